"""Standing orders that can name an area."""

import re
from collections.abc import Sequence
from dataclasses import replace

from whitecell.engine.orders.locations import Location
from whitecell.engine.orders.order import Order
from whitecell.engine.orders.standing import Standing, standing_order
from whitecell.kits.areas.phrasing import without_zone_words
from whitecell.kits.areas.slots import places, spellings

_SAYINGS = {
    r"lose (?:my |the )?fighters last": "losses fighters last",
    r"lose (?:my |the )?(cheapest|weakest)(?: first)?": r"losses \1",
    r"ask me (?:about|for|before) losses": "losses ask",
    r"ask me (?:before (?:a |any )?retreat(?:ing)?|after each round)": "attacks ask",
    r"fight to the end|never retreat": "attacks end",
}


def _as_standing(line: str) -> str | None:
    """`in Germany, lose fighters last`."""
    for saying, setting in _SAYINGS.items():
        pattern = rf"(?:standing )?in (?P<area>.+?)(?: ,)? (?P<wish>{saying})"
        if found := re.fullmatch(pattern, without_zone_words(line), re.IGNORECASE):
            return f"standing {re.sub(saying, setting, found['wish'].casefold())} in {found['area']}"
    return None


def order(standings: Sequence[Standing]) -> Order:
    area = Location(
        name="area",
        ask="Only in one area?",
        word="in",
        options=places,
        spellings=spellings,
        accepts=lambda *_: True,
    )
    return replace(standing_order(standings, place=area), phrasing=_as_standing)

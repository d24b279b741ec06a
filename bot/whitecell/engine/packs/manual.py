"""What a game says about itself: `game.yaml` and `rules.yaml`."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, Literal

import msgspec

from whitecell.engine import names
from whitecell.engine.game import Game, Reference
from whitecell.engine.packs.bundle import about, bundled
from whitecell.engine.packs.changes import differences
from whitecell.engine.packs.rulesets import build_ruleset
from whitecell.engine.packs.schema import typed

__all__ = ["about", "bundled", "entries", "rulebook", "search"]

MOST_CHANGES_NOTED = 8


class Rule(msgspec.Struct, frozen=True):
    title: str
    text: str
    origin: Literal["rulebook", "ruling", "house"] = "rulebook"
    rulings: list[str] = []
    """Our answers where the rulebook is silent or unclear."""
    words: list[str] = []
    """What players call it, where its title does not say so: `opfire`."""
    values: list[str] = []
    """The paths in the game's data whose numbers the text states, as the full scenario has them."""


@cache
def rulebook(game: Game[Any, Any]) -> dict[str, Rule]:
    return typed(bundled(game.folder / "rules.yaml"), dict[str, Rule])


def entries(game: Game[Any, Any], data: object) -> list[Reference]:
    """The rules, cards and units. One whose numbers this data changes says so first."""
    standard, verbs = build_ruleset(game).data, dict[str | None, list[str]]()
    for order in game.orders:
        verbs.setdefault(order.rule, []).extend((order.verb, *order.aliases))
    rules = [
        Reference(
            rule.title + ("" if rule.origin == "rulebook" else f" ({rule.origin})"),
            " ".join([rule.text, *(f"Ruling: {ruling}" for ruling in rule.rulings)]),
            rule_id,
            tuple(rule.values),
            (*rule.words, *verbs.get(rule_id, ())),
        )
        for rule_id, rule in rulebook(game).items()
    ]
    return [
        entry._replace(text=_note(differences(standard, data, entry.values)) + entry.text)
        for entry in (*rules, *game.references(data))
    ]


def _note(changed: list[str]) -> str:
    if not changed:
        return ""
    return f"This game differs from the text below. {names.listing(changed, most=MOST_CHANGES_NOTED)}.\n"


def search(among: Iterable[Reference], query: str) -> list[Reference]:
    """By id, full title or the word that orders and players use for it; failing that, by words in the title,
    then in the text; then by likeness."""
    known, key = list(among), names.fold(query)
    exact = [entry for entry in known if names.fold(entry.title) == key]
    exact += [entry for entry in known if names.fold(entry.rule or "") == key][:1]
    exact += [entry for entry in known if key in map(names.fold, entry.words)]
    wanted = [word for word in names.folded_words(query) if word != names.COMMA]

    def holding(whole: bool, text_too: bool) -> Iterator[Reference]:
        for entry in known:
            have = names.folded_words(" ".join([entry.title, *entry.words, entry.text * text_too]))
            if all(part in have if whole else any(word.startswith(part) for word in have) for part in wanted):
                yield entry

    # A whole word comes first, so that `LOS` does not find losses.
    found = exact or [
        *holding(True, False),
        *holding(False, False),
        *holding(True, True),
        *holding(False, True),
    ]
    if not found and (guess := names.closest(query, [entry.title for entry in known], cutoff=0.7)):
        found = [entry for entry in known if entry.title == guess]
    return list(dict.fromkeys(found))

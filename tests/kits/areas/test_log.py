"""No unit leaves the board without a line in the log."""

from collections import Counter
from random import Random

import pytest

from tests.rigging import editing
from whitecell import Match
from whitecell.kits.areas.state import war_key

ORDERS = 120


def census(match):
    """By kind, the units that can fight. A change of owner takes none off the board."""
    view = match._umpire.view(None)
    return Counter(unit.kind for unit in view.state.everyone() if view.data.units[unit.kind].fights)


@pytest.mark.parametrize("game", ["nato-warsaw", "deluxe"])
@pytest.mark.parametrize("seed", range(2))
def test_every_kind_of_which_units_are_gone_is_named_in_what_the_order_adds_to_the_log(game, seed):
    match, rng, losses = Match.new(game, seed=seed), Random(seed), 0
    data = match._umpire.ruleset.data
    with editing(match) as position:
        pairs = (
            (one, other) for one in data.playing for other in data.playing if other not in data.allies[one]
        )
        position.state.wars = sorted({war_key(*pair) for pair in pairs})
    for _ in range(ORDERS):
        seat, before, old = rng.choice(match.waiting()), census(match), match._umpire.record.log
        match.order(seat, order := match.suggest(seat, rng))
        news = " ".join(
            line.text for line in match._umpire.record.log if not any(line is each for each in old)
        )
        for kind in before - census(match):
            losses += 1
            assert kind in news or data.plural(kind) in news, (order, kind, news)
    assert losses

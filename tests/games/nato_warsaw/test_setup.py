"""NW-1, against totals counted from the rulebook's lists."""

from collections import Counter

import pytest

from tests.games.nato_warsaw.positions import at, board, money, start
from tests.rigging import rolling
from whitecell import Match

KINDS = (
    "infantry",
    "tank",
    "fighter",
    "bomber",
    "aa",
    "factory",
    "submarine",
    "transport",
    "cruiser",
    "battleship",
    "carrier",
    "guard",
)
TOTALS = {
    "warsaw": (43, 10, 5, 4, 5, 4, 5, 3, 3, 1, 0, 2),
    # Mongolia's 2 infantry, and Italy's 3 and its tank, are rulings.
    "china": (36, 6, 2, 2, 2, 2, 1, 1, 2, 0, 0, 0),
    "nato": (38, 5, 7, 2, 5, 5, 1, 2, 2, 1, 1, 0),
    "usa": (22, 3, 10, 2, 4, 4, 4, 4, 4, 2, 2, 0),
}


@pytest.mark.parametrize("power", TOTALS)
def test_starting_units(power):
    total = Counter()
    for area in board(Match.new("nato-warsaw"))["areas"].values():
        total.update(area["units"].get(power, {}))
    assert total == +Counter(dict(zip(KINDS, TOTALS[power], strict=True)))


def test_incomes_values_and_neutral_armies():
    match = Match.new("nato-warsaw")
    assert board(match)["money"] == {"warsaw": 45, "nato": 40, "china": 25, "usa": 50}
    assert [board(match)["areas"][name]["value"] for name in ("France", "Russia", "Ukraine", "Georgia")] == [
        6,
        8,
        3,
        3,
    ]
    assert at(match, "India", "neutral") == {"infantry": 5, "tank": 1, "fighter": 1, "aa": 1}
    assert at(match, "Trans-Jordan", "neutral") == {"infantry": 2, "tank": 2, "fighter": 1, "aa": 1}


@pytest.mark.rule("NW-1")
@pytest.mark.parametrize(("power", "cost"), [("warsaw", 20), ("china", 22), ("nato", 27), ("usa", 30)])
def test_each_power_has_its_own_prices(power, cost):
    match = start(power)
    match.order(power, "buy 5 infantry, 2 tanks")
    assert money(match, power) == 100 - cost


@pytest.mark.rule("NW-1")
def test_us_tanks_defend_on_three():
    match = start(units={"Poland": "warsaw: 1 tank", "Germany": "usa: 1 tank"})
    match.order("warsaw", "move 1 tank from Poland to Germany")
    with rolling(6, 3):
        match.order("warsaw", "fight Germany")
    assert at(match, "Germany") == {"usa": {"tank": 1}}

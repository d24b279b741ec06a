"""What a player is told before an order, and orders that are drafted during the enemy's impulse."""

import pytest

from tests.games.waw85.positions import CARRIER, FOOT, GUN, TANK, battle, blue, holding, red
from whitecell import OrderError
from whitecell.engine.matches.drafts import warnings

SUPPOSING = "Supposing that your turn came now"


def warned(match, order):
    return " ".join(warnings(match._umpire, "pact", order))


@pytest.fixture
def mounted():
    units = {"c1": red(CARRIER, "C3"), "r1": red(FOOT, "C3"), "t1": red(TANK, "F3"), "e1": blue(FOOT, "N19")}
    match = holding(battle(units))
    match.order("pact", "load r1 on c1")
    return match


@pytest.mark.rule("W85-7.6")
@pytest.mark.parametrize("order", ["move t1 F4", "end"])
def test_a_transport_that_would_lose_its_move_is_named_first(mounted, order):
    assert "c1 loses its move" in warned(mounted, order)
    assert "After this" not in warned(mounted, "move c1 C4")
    mounted.order("pact", "move c1 C4")
    assert "After this" not in warned(mounted, order)


@pytest.mark.rule("W85-7.6")
@pytest.mark.parametrize(("hex_", "told"), [("C4", True), ("C9", False)])
def test_a_transport_that_could_still_unload_is_named_first(hex_, told):
    units = {"c1": red(CARRIER, "C3"), "r1": red({**FOOT, "on": "c1"}), "t1": red(TANK, "F3")}
    match = holding(battle({**units, "e1": blue(FOOT, "N19")}))
    match.order("pact", f"move c1 {hex_}")
    assert ("c1 can no longer unload r1" in warned(match, "move t1 F4")) == told
    assert not told or "After this" not in warned(match, "unload r1")


def test_shelling_an_empty_hex_is_warned_of_and_smoke_is_not():
    match = battle({"g1": red(GUN, "C1"), "e1": blue(FOOT, "N19")})
    assert "No enemy is under fire at C9" in warned(match, "shell g1 C9")
    assert "No enemy" not in warned(match, "shell g1 C9 smoke")


def test_a_side_with_one_formation_can_try_its_impulse_during_the_enemys():
    match = battle({"t1": red(TANK, "C1"), "e1": blue({**TANK, "hq": 0}, "N19")})
    assert SUPPOSING in match.ask("nato", "preview move e1 N18; end")


def test_a_side_with_two_formations_cannot_know_which_acts_next():
    units = {
        "t1": red(TANK, "C1"),
        "e1": blue({**TANK, "hq": 0}, "N19"),
        "e2": blue(TANK, "M19", formation="green"),
    }
    match = battle(units, formations={"green": {"side": "nato", "morale": 12}})
    with pytest.raises(OrderError, match="not your move"):
        match.ask("nato", "preview move e1 N18; end")

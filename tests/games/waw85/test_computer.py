"""The computer's care, its aims and its reasons. Win rates and blunders are measured in benchmarks."""

import pytest

from tests.games.waw85.positions import CARRIER, FOOT, TANK, battle, blue, holding, red, where
from tests.games.waw85.test_play import MILL, play_impulse
from whitecell.games.waw85.computer.goals import aims
from whitecell.games.waw85.computer.tempo import Tempo
from whitecell.games.waw85.field import Field

KILLER = {**TANK, "ap": [4, 6, 2], "mp": 0, "armor": [6, 2]}
"""Deadly within four hexes, and hard to hurt."""


def distance(match, one, other):
    return Field(match._umpire.view("pact")).distance(where(match, one), where(match, other))


def why(match, level="normal"):
    return match._umpire.game.reason(match._umpire.view("pact"), match.advise("pact", level))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_loaded_transport_is_not_driven_under_a_gun(level):
    units = {"c1": red(CARRIER, "G1"), "i1": red(FOOT, on="c1"), "e1": blue(KILLER, "G11")}
    match = holding(battle(units, objectives=MILL))
    while (text := match.advise("pact", level)) != "end":
        match.order("pact", text)
    for name in ("c1", "i1"):
        assert where(match, name) != "G1" and distance(match, name, "e1") > 4


def test_an_hq_is_not_walked_under_a_gun():
    match = battle(
        {"t1": red(CARRIER, "G1", hq=1), "e1": blue(KILLER, "G11", status=["done"])}, objectives=MILL
    )
    play_impulse(match)
    assert distance(match, "t1", "e1") > 4


def test_a_side_plays_for_the_easiest_objectives_that_are_enough():
    objectives = {
        name: {"hexes": [hex_], "holder": "nato"}
        for name, hex_ in {"Near": "C5", "Guarded": "K5", "Far": "G19"}.items()
    }
    units = {"t1": red(TANK, "G1"), "e1": blue(TANK, "K5")}
    match = battle(units, objectives=objectives, victory={"by": "hold", "need": 1, "attacker": "pact"})
    assert aims(Field(match._umpire.view("pact")), "pact") == {"Near"}


def test_a_formation_with_two_cards_is_expected_to_act_twice_as_often():
    match = battle({"t1": red(TANK, "G1"), "e1": blue(TANK, "K15")}, nato={"cards": 2})
    field = Field(match._umpire.view("pact"))
    assert Tempo(field, "blue").impulses == pytest.approx(2 * Tempo(field, "red").impulses)


def test_a_hint_names_the_objective_of_a_move_and_the_target_of_a_shot():
    assert "take Mill" in why(battle({"t1": red(TANK, "G1"), "e1": blue(FOOT, "N20")}, objectives=MILL))
    assert "best shot is at e1" in why(battle({"t1": red(TANK, "G1"), "e1": blue(CARRIER, "G8")}))


def test_hard_takes_opportunity_fire_at_any_range_unless_its_seat_has_chosen_otherwise():
    units = {"t1": red(TANK, "G1"), "e1": blue(CARRIER, "G8")}
    match = battle(units)
    assert "long shot" in why(match, "hard")
    match.order("pact", match.advise("pact", "hard"))
    assert match._umpire.view("pact").standing == {"range": "long"}
    assert "best shot is at e1" in why(match, "hard")
    assert "standing" not in holding(battle(units)).advise("pact", "hard")


@pytest.mark.parametrize(("due", "target"), [("blue", "e1"), ("green", "e2")])
def test_hard_shoots_first_at_the_enemy_whose_card_is_still_to_come(due, target):
    units = {"t1": red(TANK, "G1"), "e1": blue(CARRIER, "F4"), "e2": blue(CARRIER, "H4", formation="green")}
    match = holding(battle(units, formations={"green": {"side": "nato"}}))
    view = match._umpire.view("pact")
    view.state.deck[:] = [due]
    assert match._umpire.game.deliberate(view, None).endswith(target)

"""The computer's care, its aims and its reasons. Win rates and blunders are measured in benchmarks."""

import pytest

from tests.games.waw85.positions import CARRIER, FOOT, TANK, battle, blue, red, where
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
    match = battle(units, objectives=MILL)
    match.order("pact", match.advise("pact", level))
    assert distance(match, "c1", "e1") > 4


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

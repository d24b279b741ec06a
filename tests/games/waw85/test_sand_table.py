"""The sand table agrees with the rules, and `hard` does with it what a good player would."""

import pytest

from tests.games.waw85.positions import CARRIER, FOOT, TANK, battle, blue, board, holding, red, shot, where
from whitecell import Match
from whitecell.games.waw85.computer.doctrine import doctrine_of
from whitecell.games.waw85.computer.sand_table import fitted, harm, judgement, reckoning, ways
from whitecell.games.waw85.computer.sand_table.choices import Approach
from whitecell.games.waw85.computer.sand_table.layout import lay_out
from whitecell.games.waw85.computer.sand_table.orders import knows, order, plays
from whitecell.games.waw85.computer.sand_table.situation import Outlook, Situation
from whitecell.games.waw85.computer.sand_table.table import ATTACKER
from whitecell.games.waw85.computer.sand_table.terms import Blow
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire.odds import net_hits
from whitecell.games.waw85.movement.paths import destinations

STEADY = {**TANK, "ap": [8, 4, 4, "orange"], "cost": 60}
MISSILES = {**CARRIER, "ap": [12, 3, 4, "green"], "abilities": ["min_range"]}
KILLER = {**TANK, "ap": [3, 6, 2], "mp": 0, "armor": [6, 2]}


def laid_out(match, seat="pact"):
    field = Field(match._umpire.view(seat))
    table = lay_out(field, seat)
    reckoning.reckon(table)
    return field, table, dict(zip(field.units, table.pieces, strict=True))


def objectives(need=1, **hexes):
    return {
        "objectives": {name: {"hexes": each.split(), "holder": "nato"} for name, each in hexes.items()},
        "victory": {"by": "hold", "need": need, "attacker": "pact"},
    }


def play_hard(match):
    """Red's impulse."""
    given = []
    while (text := match.advise("pact", "hard")) != "end":
        match.order("pact", text)
        given.append(text)
    return given


@pytest.mark.parametrize(
    ("firer", "target", "arm", "order", "moved"),
    [
        (STEADY, TANK, "ap", "fire t1 at e1", harm.HALT),
        ({**STEADY, "hq": 2}, CARRIER, "ap", "move t1 G3 fire e1", harm.HALF_MOVE),
        (STEADY, TANK, "ap", "move t1 G6 fire e1", harm.FULL_MOVE),
        (TANK, TANK, "ap", "move t1 G2 fire e1", harm.HALF_MOVE),
        (MISSILES, {**TANK, "abilities": ["composite"]}, "ap", "fire t1 at e1", harm.HALT),
        (FOOT, FOOT, "he", "move t1 G2 fire e1", harm.HALF_MOVE),
    ],
)
@pytest.mark.parametrize("ground", ["clear", "town"])
def test_a_shot_has_the_dice_that_the_rules_give_it(firer, target, arm, order, moved, ground):
    match = battle({"t1": red(firer, "G1"), "e1": blue(target, "G9")}, terrain={"G9": ground})
    field, table, pieces = laid_out(match)
    span = field.distance(order.split()[2] if moved else "G1", "G9")
    shelter = harm.shelter_in(table.ground, pieces["e1"], pieces["e1"].hex, still=True)
    chances = harm.chances(getattr(pieces["t1"], arm), pieces["t1"], pieces["e1"], span, moved, shelter)
    assert chances == net_hits(*shot(match, order), 0, 3)


@pytest.mark.parametrize("scenario", ["breakthrough", "river-town"])
def test_a_piece_reaches_the_hexes_that_its_unit_can(scenario):
    field, table, pieces = laid_out(Match.new("waw85", scenario, seed=1))
    hexes = list(field.atlas.ordinals)
    for name in field.on_map("pact"):
        reached = {hexes[way.hex] for way in ways.ways(table, pieces[name])}
        assert reached - {field.hex(name)} == set(destinations(field, [name]))


def test_the_margin_changes_sign_when_enough_objectives_change_hands():
    match = holding(
        battle({"t1": red(TANK, "G1"), "e1": blue(FOOT, "N20")}, **objectives(2, A="G2", B="G3 G4"))
    )
    for hex_, winning in [("G2", False), ("G3", False), ("G4", True)]:
        match.order("pact", f"move t1 {hex_}")
        assert (reckoning.margin(laid_out(match)[1], ATTACKER) > 0) == winning


def test_the_defenders_table_is_the_same_whatever_the_attackers_secret_values():
    tables = [laid_out(Match.new("waw85", "breakthrough", seed=seed), "nato")[1] for seed in (1, 2)]
    known = [laid_out(Match.new("waw85", "breakthrough", seed=seed))[1] for seed in (1, 2)]
    assert tables[0].objectives == tables[1].objectives
    assert known[0].objectives != known[1].objectives
    assert known[0].ground.mined == known[1].ground.mined


def test_hard_goes_round_behind_a_wood_rather_than_past_a_gun():
    woods = dict.fromkeys(["F4", "F5", "F6", "F7", "F8"], "woods")
    units = {"t1": red({**STEADY, "mp": 10}, "F3"), "e1": blue(KILLER, "H6")}
    match = battle(units, terrain=woods, turns=1, **objectives(Mill="F10"))
    play_hard(match)
    assert board(match)["objectives"]["Mill"] == "pact"
    assert not any("opportunity fire" in line for line in match.view("pact")["log"])


def test_hard_drives_through_every_hex_of_an_objective_in_its_last_impulse():
    units = {"t1": red(STEADY, "G1"), "e1": blue(FOOT, "N20")}
    match = holding(battle(units, turns=1, **objectives(Town="F2 H2")))
    play_hard(match)
    assert board(match)["objectives"]["Town"] == "pact"


def test_hards_hq_joins_the_unit_that_has_the_shot():
    units = {
        "c1": red(CARRIER, "F1"),
        "i1": red(FOOT, on="c1"),
        "t1": red(STEADY, "G1"),
        "e1": blue(STEADY, "G9"),
    }
    match = holding(battle(units, pact={"hq": [2, 1]}))
    assert match.advise("pact", "hard") == "hq t1"


def test_hard_changes_a_set_up_that_leaves_its_troops_in_the_open_far_from_the_objective():
    units = {"t1": red(STEADY, "N10"), "e1": blue(FOOT, "H19")}
    match = battle(units, terrain={"D10": "town"}, setup={"nato": {"depth": 9}}, **objectives(Mill="D10"))
    match.order("nato", match.advise("nato", "hard"))
    assert where(match, "e1") == "D10"
    assert match.waiting() == ("pact",)


def test_a_hint_names_the_objective_that_weighed_most():
    match = holding(battle({"t1": red(CARRIER, "G1"), "e1": blue(FOOT, "N20")}, **objectives(Mill="G5")))
    text = match.advise("pact", "hard")
    assert "helps to take Mill" in match._umpire.game.reason(match._umpire.view("pact"), text)


@pytest.mark.parametrize(
    ("network", "inputs", "outputs"),
    [
        (fitted.TACTICS, len(Situation._fields), judgement.BLOW + len(Blow._fields)),
        (fitted.AIMS, len(Outlook._fields), len(Approach._fields)),
    ],
)
def test_the_weights_were_fitted_to_todays_terms(network, inputs, outputs):
    assert {len(row) for row in network.hidden} == {inputs + 1}
    assert [len(row) for row in network.output] == [len(network.hidden) + 1] * outputs


@pytest.mark.parametrize(
    ("tank", "more"),
    [
        (STEADY, {"options": {"night": True}, **objectives(Mill="G5")}),
        ({**STEADY, "mp": 30}, objectives(Mill="G5")),
        (STEADY, objectives(Mill=" ".join(f"{col}{row}" for col in "EFGH" for row in range(5, 15)))),
    ],
)
def test_hard_plays_by_its_doctrine_where_the_sand_table_does_not_suit(tank, more):
    match = holding(battle({"t1": red(tank, "G1"), "e1": blue(FOOT, "N20")}, **more))
    assert not knows(Field(match._umpire.view("pact")), "t1")
    assert play_hard(match)[0].startswith("move t1")


def test_hards_engineers_breach_the_mines_that_pen_them_in():
    sappers = {**FOOT, "abilities": ["engineer"]}
    mines = dict.fromkeys(["A2", "B1"], "nato")
    units = {"i1": red(sappers, "A1"), "e1": blue(FOOT, "N20")}
    match = holding(battle(units, markers={"mines": mines}, **objectives(Mill="A8")))
    assert match.advise("pact", "hard") == "breach i1 A2"


def under_a_gun(turn, **more):
    units = {"t1": red(CARRIER, "G1", **more), "e1": blue(KILLER, "G8", status=["done"])}
    match = battle(units, turns=3, **objectives(Mill="G5"))
    match.adjust("turn", turn)
    return Field(match._umpire.view("pact"))


def test_an_hq_is_staked_on_an_objective_only_in_the_last_turn():
    assert "G5" not in order(under_a_gun(2, hq=1), "t1")
    assert "G5" in order(under_a_gun(3, hq=1), "t1")


@pytest.mark.parametrize("turn", [1, 2, 3])
def test_a_move_does_not_leave_an_objective_only_to_come_back(turn):
    assert order(under_a_gun(turn), "t1").split().count("G5") == 1


def test_normal_takes_only_its_light_vehicles_to_the_sand_table():
    units = {"c1": red(CARRIER, "F1"), "t1": red(TANK, "G1"), "i1": red(FOOT, "H1"), "e1": blue(TANK, "G19")}
    match = battle(units, **objectives(Mill="G9"))
    field = Field(view := match._umpire.view("pact"))
    assert [name for name in ("c1", "t1", "i1") if plays(field, name, doctrine_of(view))] == ["c1"]
    assert match.advise("pact") == order(field, "c1")

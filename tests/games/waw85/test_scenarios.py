"""Setting up, leaving the map, sudden death and a scenario's own rules: W85-17.6 to 18.5."""

from random import Random

import pytest

from tests.contract.checks import check_no_leak
from tests.games.waw85.positions import (
    CARRIER,
    CHOPPER,
    FOOT,
    TANK,
    TRUCK,
    battle,
    blue,
    board,
    drawing,
    hq,
    next_turn,
    red,
    shot,
    status,
    then,
    where,
)
from tests.games.waw85.test_fire import duel, hits
from tests.games.waw85.test_generator import generated
from tests.games.waw85.test_movement import RIVER, march
from tests.rigging import log_text, refusal, rolling


def summary(match):
    return " ".join(match._umpire.game.summary(match._umpire.view(None)))


def defence(**keys):
    units = {"t1": red(TANK, "N1"), "e1": blue(TANK, "A1"), "e2": blue(FOOT, "A2")}
    units |= {"e3": blue(FOOT, "A3", formation="green"), "e4": blue(FOOT, "A4", nation="US")}
    return battle(
        units,
        {"B2": "town", "B3": "water"},
        nato={"hq": [2, 1]},
        formations={"green": {"side": "nato"}},
        setup={"nato": {"depth": 4, "mines": 2, "mine_sites": ["C1", "C2"]}},
        markers={"positions": ["D4", "M1"]},
        weapons={"w1": {"type": "mil", "formation": "blue"}, "w2": {"type": "at4", "formation": "red"}},
        leaders={"Reyes": {"unit": "e2"}, "Orlov": {"unit": "t1"}},
        **keys,
    )


@pytest.mark.rule("W85-17.7")
def test_an_hq_and_a_weapon_may_start_on_the_map_or_go_back_to_the_box():
    match = defence()
    for text in ("hq e3", "equip w1 to e1", "equip w1 to e3", "equip w2 to e2", "stow w1", "stow blue"):
        refusal(match, "nato", text)
    match.order("nato", "hq e2\nequip w1 to e2\nstow w1\nstow blue")
    assert (hq(match, "blue")["unit"], board(match)["weapons"]["w1"]["unit"]) == (None, None)
    match.order("nato", "hq e1\nequip w1 to e4\ndone")
    assert shot(match, "fire e1 at t1", "nato")[0] == 6 and board(match)["units"]["e4"]["weapon"] == "w1"


@pytest.mark.rule("W85-17.7")
def test_a_scenarios_leader_starts_with_any_unit_of_his_formation_and_nation():
    match = defence()
    for text in ("Reyes to e2", "Reyes to e3", "Reyes to e4", "Orlov to e1"):
        assert refusal(match, "nato", f"leader {text}").rule == "W85-7.2.1"
    match.order("nato", "leader Reyes to e1")
    assert board(match)["leaders"]["Reyes"]["unit"] == "e1"


@pytest.mark.rule("W85-16.2")
def test_a_minefield_may_be_laid_openly_even_in_a_town_or_a_position_and_hidden_again():
    match = defence()
    for text in ("lay C1 to B3", "lay C1 to C2", "lay C1 to E1", "lay C3 to C4", "mine C1 to B2"):
        refusal(match, "nato", text)
    match.order("nato", "lay C1 to B2\nlay C2 to D4")
    assert board(match, "pact")["markers"]["mines"] == {"B2": "nato", "D4": "nato"}
    assert not board(match, "nato")["secrets"]["mines"] and "hidden minefield" not in summary(match)
    match.order("nato", "mine B2 to C5\nlay D4 to D5")
    assert board(match)["markers"]["mines"] == {"D5": "nato"} and "C5" not in log_text(match, "pact")
    assert refusal(match, "nato", "lay B2 to C6") and "1 hidden minefield" in summary(match)
    check_no_leak(match, "pact", Random(1))
    match.order("nato", "undo")
    match.order("nato", "lay B2 to B2")


@pytest.mark.rule("W85-16.1")
def test_a_side_moves_only_its_own_positions_to_free_dry_ground_in_its_zone():
    match = defence()
    for text in ("M1 to A1", "D4 to E4", "D4 to B3", "D4 to C1", "D4 to D4"):
        refusal(match, "nato", f"dig {text}")
    match.order("nato", "dig D4 to A1\ndig A1 to A2")
    assert board(match)["markers"]["positions"] == ["A2", "M1"]


@pytest.mark.rule("W85-16.2.1")
def test_a_minefield_that_is_found_is_hidden_no_more():
    match = march(markers={"hidden": {"nato": ["A2", "K9", "K10"]}})
    with rolling(1, 1):
        match.order("pact", "move t1 A2")
    assert "2 hidden minefields" in summary(match) and board(match, "nato")["secrets"]["mines"] == [
        "K9",
        "K10",
    ]


def bought(text):
    match = generated("purchase")
    match.order("pact", f"{text}\ndone")
    match.order("nato", "done")
    return match


@pytest.mark.rule("W85-17.6")
def test_a_formation_of_morale_six_chooses_its_command_range():
    assert refusal(generated("purchase"), "pact", "buy Volga morale 7 range 5").rule == "W85-17.6"
    forces = board(bought("buy Volga range 5\nbuy Elbe range 4\nbuy Ural"))["formations"]
    assert [forces[name]["range"] for name in ("Volga", "Elbe", "Ural")] == [[5, 4], [4, 3], [4, 3]]


@pytest.mark.rule("W85-17.6")
@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("support designated", ["USSR"]),
        ("support designated for East Germany", ["East Germany"]),
        ("support designated for East Germany\nrefund designated\nsupport designated", ["USSR"]),
        ("support designated\nsupport designated for USSR", ["USSR", "East Germany"]),
    ],
)
def test_a_designated_card_is_bought_for_the_nation_that_is_named(text, cards):
    match = bought(f"buy Volga\nbuy Elbe\n{text}")
    assert [card.nation for card in match._umpire.position.state.designated] == cards


@pytest.mark.rule("W85-17.6")
def test_each_nation_has_one_designated_card():
    match = generated("purchase")
    match.order("pact", "support designated for USSR")
    for text in ("designated for USSR", "designated for US", "he for USSR", "designated\nsupport designated"):
        assert refusal(match, "pact", f"support {text}").rule == "W85-17.6"
    check_no_leak(match, "nato", Random(1))


@pytest.mark.rule("W85-17.7")
def test_a_bought_leader_joins_any_unit_of_his_side():
    match = bought("buy Volga\nbuy Elbe\nbuy Ural\nsupport leader")
    match.order("nato", "done")
    match.order("pact", "leader Major1 to t55c")
    assert board(match)["leaders"]["Major1"]["unit"] == "t55c"


def escape(more=None, pact=None, **keys):
    units = {"t1": red(TANK, "B5"), "e1": blue(FOOT, "N20"), **(more or {})}
    return battle(units, pact={"exit": ["A5", "A6"], **(pact or {})}, **keys)


@pytest.mark.rule("W85-18.4")
def test_a_unit_leaves_by_its_formations_exits_with_a_point_to_spare():
    match = escape({"t2": red(TANK, "G5"), "t3": red(TANK, "F5"), "t4": red(TANK, "A4")})
    assert "red may leave, from A5 or A6" in summary(match)
    match.order("pact", "move t2 A5")
    assert refusal(match, "pact", "exit t2") and refusal(match, "pact", "exit t4").rule == "W85-18.4"
    match.order("pact", "move t3 A6\nexit t3")
    assert board(match)["exited"] == ["t3"] and "t3" not in board(match)["units"]
    assert refusal(march(), "pact", "exit t1").rule == "W85-18.4"


@pytest.mark.rule("W85-18.4")
def test_mines_and_a_near_enemy_hinder_leaving_as_they_do_any_move():
    more = {
        "i1": red(FOOT, "A5", mp=2),
        "i2": red(FOOT, "A5"),
        "i3": red(FOOT, "A6"),
        "e2": blue(TRUCK, "A7"),
    }
    match = escape(more, markers={"mines": {"A5": "pact"}})
    match.adjust("units.i3.disrupted", "yes")
    assert [refusal(match, "pact", f"exit {name}").rule for name in ("i1", "i3")] == ["W85-18.4", "W85-10.8"]
    match.order("pact", "exit i2")


@pytest.mark.rule("W85-18.4")
def test_all_that_a_transport_carries_leaves_with_it_and_is_named():
    match = escape(
        {"b1": red(CARRIER, "A5"), "i1": red(FOOT, on="b1", hq=1)},
        leaders={"Orlov": {"unit": "i1"}},
        weapons={"w1": {"type": "at4", "formation": "red", "unit": "i1"}},
    )
    match.order("pact", "exit b1")
    for line in ("b1 leaves the map", "i1 leaves the map", "w1 leaves with i1", "Orlov leaves with i1"):
        assert line in log_text(match)
    assert (hq(match, "red")["unit"], board(match)["leaders"], board(match)["weapons"]) == (None, {}, {})


@pytest.mark.rule("W85-18.4")
def test_units_that_had_to_leave_and_have_not_are_lost():
    match = escape({"b1": red(CARRIER, "C5"), "i1": red(FOOT, on="b1")}, {"exit_by": 2})
    next_turn(match)
    match.order("pact", "move t1 A5\nexit t1")
    then(match, "blue")
    with rolling():
        then(match, "End", "End", "blue")
    assert status(match, "b1") == status(match, "i1") == {"eliminated"} and board(match)["exited"] == ["t1"]


@pytest.mark.rule("W85-18.4")
@pytest.mark.parametrize(("text", "winner"), [("exit k1", "nato"), ("move t1 A6\nexit t1", "pact")])
def test_a_scenario_may_be_won_by_the_armed_units_that_leave(text, winner):
    match = escape({"k1": red(TRUCK, "A5")}, turns=1, victory={"by": "exit", "need": 1, "rout": True})
    match.order("pact", text)
    then(match, "End", "End")
    assert match.result.winners == (winner,) and "needed 1" in match.result.reason


def test_the_computer_makes_for_the_exit():
    match = escape({"t1": red(TANK, "E5")}, victory={"by": "exit", "need": 1})
    for _ in range(2):
        match.order("pact", match.advise("pact"))
    assert board(match)["exited"] == ["t1"]


@pytest.mark.rule("W85-18.3")
@pytest.mark.parametrize(
    ("sudden", "hex_", "over"), [(True, "A3", True), (True, "A2", False), (False, "A3", False)]
)
def test_sudden_death_ends_the_game_with_the_turn_in_which_the_attacker_has_enough(sudden, hex_, over):
    match = march(
        objectives={"Mill": {"hexes": ["A3"]}}, victory={"by": "hold", "need": 1, "sudden_death": sudden}
    )
    match.order("pact", f"move t1 {hex_}")
    assert not match.result and ("any turn" in summary(match)) == sudden
    then(match, "End", "End", *["red"] * (not over))
    assert (match.result and match.result.winners) == (("pact",) if over else None)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"pact": {"exit": ["C3"]}}, "not on the edge"),
        ({"pact": {"exit": ["Z3"]}}, "no hex"),
        ({"pact": {"exit_by": 2}}, "needs exit hexes"),
        ({"nato": {"exit": ["A1"]}, "victory": {"by": "exit", "need": 1}}, "of the attacker"),
        ({"victory": {"sudden_death": True, "need": 1}}, "takes a need"),
        ({"victory": {"sudden_death": True, "by": "hold"}}, "takes a need"),
    ],
)
def test_exits_and_sudden_death_that_cannot_work_are_refused(keys, cause):
    with pytest.raises(ValueError, match=cause):
        march(**keys)


@pytest.mark.rule("W85-18.5")
@pytest.mark.parametrize(
    ("rule", "unit", "order"),
    [
        ({"noe_fire": True}, {**CHOPPER, "mode": "noe"}, "fire t1 at e1"),
        ({"fly_and_fire": 13}, {**CHOPPER, "he": [20, 1, 6]}, "move t1 B18 fire e1"),
        ({"fire_from_water": True}, {**TANK, "abilities": ["amphibious"]}, "move t1 B6 fire e1"),
        ({"wade_rivers": True}, TANK, "move t1 C5"),
    ],
)
def test_a_scenario_may_allow_what_the_core_rules_forbid(rule, unit, order):
    keys = {"more": {"e1": blue(TRUCK, "B9")}, "terrain": {"B6": "water"}, "map_": RIVER}
    core, special = march(unit, "B5", **keys), march(unit, "B5", **keys, scenario_rules=rule)
    refusal(core, "pact", order)
    special.order("pact", order)
    assert "Scenario rules" in summary(special) and "Scenario rules" not in summary(core)


@pytest.mark.rule("W85-18.5")
def test_a_scenario_may_forbid_bridging_and_add_notes():
    match = march(
        {"type": "mtu"}, "B5", map_=RIVER, scenario_rules={"no_bridging": True, "notes": ["No gas."]}
    )
    assert refusal(match, "pact", "bridge t1 C5").rule == "W85-18.5"
    assert "Scenario rules: No bridge can be laid. No gas." in summary(match)


@pytest.mark.rule("W85-18.5")
@pytest.mark.parametrize("allowed", [False, True])
def test_a_wreck_lies_in_water_only_by_a_scenario_rule_and_the_rider_drowns(allowed):
    boat, more = {**TRUCK, "abilities": ["transport", "amphibious"]}, {"e2": blue(FOOT, on="e1")}
    match = duel(
        hits(3), boat, more=more, terrain={"A7": "water"}, scenario_rules={"wrecks_in_water": allowed}
    )
    with rolling(6, 6, 6):
        match.order("pact", "fire t1 at e1")
    assert board(match)["markers"]["wrecks"] == ["A7"] * allowed and where(match, "e2") is None


@pytest.mark.rule("W85-18.5")
def test_a_scenario_may_shift_electronic_warfare_and_widen_a_designated_card():
    match = march(
        {**TANK, "hq": 1},
        more={"g1": red(TANK, "C1", formation="grey")},
        pact={"nation": "USSR"},
        formations={"grey": {"side": "pact", "nation": "GDR", "morale": 12}},
        designated=[{"nation": "USSR"}],
        options={"ew": True},
        scenario_rules={"ew_nato": 5, "designate_any": True},
    )
    with rolling(5), drawing("Electronic", "Designated"):
        match.order("pact", "end")
    assert hq(match, "red")["jam"] and refusal(match, "pact", "activate blue")
    match.order("pact", "activate grey")

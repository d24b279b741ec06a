"""Movement, opportunity fire, mines and engineers."""

import pytest

from tests.games.waw85.positions import (
    CARRIER,
    CHOPPER,
    FAIL,
    FOOT,
    GUN,
    PASS,
    TANK,
    TRUCK,
    ask,
    battle,
    blue,
    board,
    holding,
    kind_of_prompt,
    menu,
    next_turn,
    red,
    status,
    then,
    where,
)
from tests.rigging import log_text, refusal, rolling
from whitecell import Match, OrderError

FAR = {"e0": blue(TRUCK, "N20")}
RIVER = {"rivers": [" ".join(f"B{row}-C{row} B{row}-C{row + 1}" for row in range(1, 20)) + " B20-C20"]}
BARE = {**TANK, "armor": [0, 6]}
SAPPER = {**FOOT, "abilities": ["engineer"], "hq": 0}


def march(mover=TANK, start="A1", more=None, **keys):
    return battle({"t1": red(mover, start), **FAR, **(more or {})}, **keys)


def reach(match, unit="t1"):
    return set(ask(match, f"survey {unit}").reach)


@pytest.mark.rule("W85-H2")
@pytest.mark.rule("W85-9.0")
def test_a_unit_pays_for_terrain_and_climbing_by_its_class():
    match = march(more={"i1": red(FOOT, "A1")}, terrain={"A2": "woods", "A3": "rough"}, levels={"A3": 2})
    error = refusal(match, "pact", "move t1 A2 A3 A4")
    assert error.rule == "W85-9.0" and "costs 7 and it has 6" in error.reason and error.nearest
    assert "costs 4 and it has 3" in refusal(match, "pact", "move i1 A2 A3").reason
    match.order("pact", "move t1 A2 A3")
    assert where(match, "t1") == "A3" and status(match, "t1") == {"done"}


@pytest.mark.rule("W85-9.0")
def test_the_last_hex_alone_takes_the_cheapest_path():
    match = march(terrain={"A2": "woods", "A3": "woods"})
    assert ask(match, "preview move t1 A4").plan.route.path == ["B1", "B2", "B3", "A4"]


@pytest.mark.rule("W85-1.5")
def test_what_no_rule_allows_is_refused():
    match = march(more={"t2": red(TANK, "A2"), "e1": blue(TRUCK, "B1")})
    assert (
        refusal(match, "pact", "move e1 B2").rule == refusal(match, "pact", "fire t1 at t2").rule == "W85-1.5"
    )
    assert refusal(match, "pact", "move t1 B1").rule == "W85-13.0"


@pytest.mark.rule("W85-7.6")
def test_one_action_a_unit_and_only_a_stack_moves_together():
    match = march(more={"t2": red(TANK, "A1"), "t3": red(TANK, "C1"), "e1": blue(TRUCK, "A9")})
    assert refusal(match, "pact", "move t1,t3 B2").rule == "W85-7.6"
    match.order("pact", "move t1,t2 A2 A3")
    assert where(match, "t1") == where(match, "t2") == "A3"
    match.order("pact", "move t3 C2")
    assert (
        refusal(match, "pact", "move t1 A4").rule == refusal(match, "pact", "fire t2 at e1").rule == "W85-7.6"
    )


@pytest.mark.rule("W85-9.2")
def test_a_full_hex_cannot_even_be_passed_through_but_riders_are_free():
    match = march(
        more={
            "t2": red(TANK, "A2"),
            "t3": red(TANK, "A2"),
            "c1": red(CARRIER, "B1"),
            "i1": red(FOOT, on="c1"),
        }
    )
    assert refusal(match, "pact", "move t1 A2 A3").rule == "W85-9.2"
    match.order("pact", "move t1 B1")
    assert where(match, "t1") == "B1"


@pytest.mark.rule("W85-9.4")
def test_a_road_replaces_the_terrain_until_rubble_cuts_it():
    match = march(terrain={f"A{row}": "woods" for row in range(2, 15)}, map_={"roads": ["A1 A15"]})
    assert "A13" in reach(match) and "A14" not in reach(match)
    match.adjust("markers.A3.ground", "rubble")
    assert refusal(match, "pact", "move t1 A2 A3 A4").rule == "W85-9.0"
    match.adjust("markers.A3.ground", "cleared")
    match.order("pact", "move t1 A13")


@pytest.mark.rule("W85-9.5")
def test_a_river_is_crossed_by_a_bridge_or_a_ford():
    match = march(start="B5", map_={**RIVER, "bridges": ["B3-C3"], "fords": ["B7-C8"]})
    assert refusal(match, "pact", "move t1 C5 D5").rule == "W85-9.5"
    assert "for 3 MP" in match.ask("pact", "preview move t1 C3")
    assert "for 4 MP" in match.ask("pact", "preview move t1 C8")


@pytest.mark.rule("W85-9.5")
def test_an_amphibian_swims_with_its_whole_move_from_the_bank():
    duck = {**TANK, "ap": [20, 4, 4, "orange"], "abilities": ["amphibious"]}
    match = march(
        duck, "B5", {"t2": red(duck, "A5"), "t3": red(TANK, "A8")}, map_=RIVER, terrain={"A7": "water"}
    )
    for order in ("move t2 B5 C5", "move t1 C5 D5", "move t1 C5 fire e0", "move t3 A7"):
        assert refusal(match, "pact", order).rule == "W85-9.5"
    match.order("pact", "move t1 C5\nmove t2 A7")
    assert (where(match, "t1"), where(match, "t2")) == ("C5", "A7")


@pytest.mark.rule("W85-9.6")
def test_a_towed_gun_moves_only_when_loaded():
    match = march({**FOOT, "abilities": ["towed"]}, more={"c1": red(CARRIER, "A1")})
    assert refusal(match, "pact", "move t1 A2").rule == "W85-9.6"
    match.order("pact", "load t1 on c1\nmove c1 A4")
    assert where(match, "t1") == "A4"


@pytest.mark.rule("W85-10.8")
def test_a_disrupted_unit_keeps_away_from_the_enemy():
    more = {"e1": blue(TRUCK, "A8"), "t2": red(TANK, "B8"), "t3": red(TANK, "H1")}
    match = march(start="A4", more=more, terrain={"G2": "woods", "H2": "woods", "I2": "woods", "G1": "woods"})
    for name in ("t1", "t2", "t3"):
        match.adjust(f"units.{name}.disrupted", "yes")
    for order in ("move t1 A5", "fire t1 at e1", "assault t1 A8", "move t2 C8", "move t3 H2 H3"):
        assert refusal(match, "pact", order).rule == "W85-10.8"
    match.order("pact", "move t1 A3\nmove t3 H2")


@pytest.mark.rule("W85-18.0")
def test_reinforcements_enter_by_their_home_edge_in_their_turn():
    late = {"late": {"side": "pact", "morale": 1, "turn": 2}}
    match = march(more={"t2": red(TANK, formation="late")}, formations=late)
    with pytest.raises(AssertionError, match="late is not in"):
        then(match, "late")
    then(match, "End", "End", "late")
    assert refusal(match, "pact", "move t2 A5").rule == "W85-9.0"
    match.order("pact", "move t2 I5")
    assert where(match, "t2") == "I5"


@pytest.mark.rule("W85-18.0")
def test_an_objective_belongs_to_the_last_armed_ground_unit_in_all_its_hexes():
    objectives = {"Mill": {"hexes": ["A2", "A3"], "holder": "nato"}}
    match = march(more={"k1": red(TRUCK, "A1"), "i1": red(FOOT, "B1")}, objectives=objectives)
    match.order("pact", "move k1 A2 A3 A4\nmove i1 A2")
    assert board(match)["objectives"] == {"Mill": "nato"}
    match.order("pact", "move t1 A2 A3 B3")
    assert board(match)["objectives"] == {"Mill": "pact"}


def ambush(watcher=None, **more):
    watcher = {**TANK, "ap": [8, 1, 1], **(watcher or {})}
    return march(BARE, more={"e1": blue(watcher, "A11"), **more})


@pytest.mark.rule("W85-10.11")
def test_by_default_the_first_shot_in_printed_range_stops_the_mover_and_the_rest_of_the_text():
    match = ambush(t2=red(TANK, "N1"))
    match.order("pact", "move t1 A5\nmove t2 M1\nend")
    assert (where(match, "t1"), status(match, "t1"), status(match, "e1")) == (
        "A3",
        {"disrupted", "done"},
        {"done"},
    )
    assert where(match, "t2") == "N1" and "Line 2 and those after it were not played" in log_text(
        match, "pact"
    )


@pytest.mark.rule("W85-10.11")
def test_only_one_unit_fires_at_each_hex_and_each_only_once():
    match = ambush({"ap": [12, 1, 6]}, e2=blue(TANK, "A11", ap=[12, 1, 6]))
    with rolling(1, 1):
        match.order("pact", "move t1 A5")
    assert "t1 in A2" in log_text(match) and "t1 in A3" in log_text(match) and where(match, "t1") == "A5"


@pytest.mark.rule("W85-10.11")
@pytest.mark.parametrize(
    ("mate", "ends_in", "after"), [(BARE, "A2", {"disrupted", "done"}), (FOOT, "A4", {"done"})]
)
def test_example_four_hits_on_a_moving_stack(mate, ends_in, after):
    match = ambush({"ap": [9, 4, 1]}, t2=red(mate, "A1"))
    match.order("pact", "move t1,t2 A4")
    assert (status(match, "t1"), where(match, "t2"), status(match, "t2")) == ({"eliminated"}, ends_in, after)


@pytest.mark.rule("W85-10.11")
@pytest.mark.parametrize(
    ("orders", "stops"),
    [
        ("all opfire hold", "A7"),
        ("range long", "A2"),
        ("all range close", "A7"),
        ("e1 target troops", "A7"),
        ("e0 opfire hold", "A3"),
    ],
)
def test_standing_orders_limit_opportunity_fire(orders, stops):
    match = ambush({"ap": [8, 1, 1]})
    match.order("nato", f"standing {orders}")
    with rolling(*[6] * (stops != "A7" or "close" in orders)):
        match.order("pact", "move t1 A7")
    assert where(match, "t1") == stops and match.waiting() == ("pact",)


@pytest.mark.rule("W85-10.11")
def test_ask_pauses_only_where_a_shot_is_legal():
    match = ambush({"ap": [4, 1, 1], "status": ["out_of_command"]})
    match.order("nato", "standing all opfire ask")
    match.order("pact", "move t1 A6")
    assert (kind_of_prompt(match, "nato"), where(match, "t1")) == ("opfire", "A3")
    with pytest.raises(OrderError, match="An action is waiting"):
        match.adjust("units.t1.hex", "C3")
    match.order("nato", "pass")
    with rolling(6):
        match.order("nato", "fire e1 at t1")
    assert where(match, "t1") == "A4" and kind_of_prompt(match, "pact") == "action"


@pytest.mark.rule("W85-10.11")
@pytest.mark.parametrize(("setting", "deployed"), [("auto", "e1"), ("hold", None)])
def test_a_support_weapon_may_deploy_to_fire_in_its_units_place(setting, deployed):
    match = march(BARE, more={"e1": blue(FOOT, "A9")}, weapons={"w1": {"type": "mil", "formation": "blue"}})
    match.order("nato", f"standing all weapons {setting}")
    match.order("pact", "move t1 A2")
    assert board(match)["weapons"]["w1"]["unit"] == deployed and bool(status(match, "e1")) == bool(deployed)


@pytest.mark.rule("W85-10.11")
def test_a_gun_takes_opportunity_fire_through_its_hq():
    more = {"g1": blue(GUN, "A11"), "e1": blue(TRUCK, "E1", hq=0)}
    match = march(FOOT, more=more, terrain={"A10": "woods"})
    with rolling(1, 6, 1, 1):
        match.order("pact", "move t1 A3")
    assert (where(match, "t1"), status(match, "g1")) == ("A2", {"done"})


def test_a_moves_preview_says_who_can_fire_whatever_their_standing_orders():
    match = holding(ambush({"ap": [4, 1, 3]}))
    assert "(W85-10.11). A3: e1 50%; A4: e1 50%." in match.ask("pact", "preview move t1 A4")


@pytest.mark.rule("W85-16.2")
@pytest.mark.parametrize(
    ("dice", "ends_in", "after", "left"),
    [
        ((3, 1), "A3", set(), True),
        ((4, 6), "A1", {"disrupted"}, False),
        ((6, 5), "A1", {"disrupted", "reduced"}, True),
    ],
)
def test_mines_hit_without_saves_and_throw_the_unit_back(dice, ends_in, after, left):
    match = march(markers={"mines": {"A2": "nato"}})
    with rolling(*dice):
        match.order("pact", "move t1 A2 A3")
    assert (where(match, "t1"), status(match, "t1") - {"done"}, bool(board(match)["markers"]["mines"])) == (
        ends_in,
        after,
        left,
    )


@pytest.mark.rule("W85-16.2")
def test_placed_mines_spare_their_owner_but_slow_his_leaving():
    match = march(markers={"mines": {"A2": "pact"}})
    assert "costs 7" in refusal(match, "pact", "move t1 A2 A3 A4 A5 A6").reason
    with rolling():
        match.order("pact", "move t1 A2 A3")


@pytest.mark.rule("W85-16.2.1")
def test_hidden_mines_show_in_nothing_until_they_are_entered():
    match, twin = (march(markers={"hidden": {"nato": [hex_]}}) for hex_ in ("A2", "K9"))
    for query in ("preview move t1 A3", "survey t1"):
        assert match.ask("pact", query) == twin.ask("pact", query)
    assert str(refusal(match, "pact", "move t1 A12")) == str(refusal(twin, "pact", "move t1 A12"))
    assert match.view("pact") == twin.view("pact") and match.picture("pact") == twin.picture("pact")
    assert match.picture("nato") != twin.picture("nato")
    with rolling(1, 1):
        match.order("pact", "move t1 A3")
    assert board(match)["markers"]["mines"] == {"A2": "nato"}
    twin.order("pact", "move t1 A3")
    assert "no order that can be undone" in refusal(twin, "pact", "undo").reason


@pytest.mark.rule("W85-16.2.1")
def test_mines_cannot_be_hidden_in_a_town_or_a_position():
    match = Match.new("waw85", "river-town", seed=1)
    first = board(match, "nato")["secrets"]["mines"][0]
    assert {refusal(match, "nato", f"mine {first} to {hex_}").rule for hex_ in ("E5", "K8")} == {"W85-16.2.1"}
    before = match.view("pact")
    match.order("nato", f"mine {first} to H5")
    assert "H5" in board(match, "nato")["secrets"]["mines"] and match.view("pact") == before


@pytest.mark.rule("W85-16.3")
@pytest.mark.parametrize(("dice", "ends_in"), [(PASS, "A2"), (FAIL, "A1")])
@pytest.mark.parametrize("breacher", [SAPPER, {**TANK, "hq": 0}])
def test_engineers_and_plows_breach_mines_by_a_check(breacher, dice, ends_in):
    plow = {"p1": {"type": "plow", "formation": "red"}}
    match = march(
        breacher,
        more={"i2": red(FOOT, "B1")},
        markers={"mines": {"A2": "nato"}},
        pact={"morale": 7},
        weapons=plow,
    )
    assert refusal(match, "pact", "breach i2 A2").rule == "W85-16.3"
    with rolling(*dice):
        match.order("pact", "breach t1 A2")
    assert where(match, "t1") == ends_in and bool(board(match)["markers"]["mines"]) == (dice == FAIL)


@pytest.mark.rule("W85-16.3")
@pytest.mark.parametrize(("dice", "ground"), [((2, 2), "cleared"), ((2, 3), "rubble")])
def test_clearing_unmined_rubble_needs_morale_less_three(dice, ground):
    match = march(SAPPER, markers={"rubble": ["A1"], "mines": {"A1": "pact"}}, pact={"morale": 7})
    assert "must go first" in refusal(match, "pact", "clear t1").reason
    match.adjust("markers.A1.mines", "none")
    with rolling(*dice):
        match.order("pact", "clear t1")
    assert board(match)["markers"]["ground"] == {"A1": ground}


@pytest.mark.rule("W85-16.3")
def test_a_layer_stays_by_its_bridge_until_it_lifts_it():
    match = march({"type": "mtu"}, "B5", {"t2": red(TANK, "A5")}, map_=RIVER)
    match.order("pact", "bridge t1 C5\nmove t2 D5")
    next_turn(match)
    assert refusal(match, "pact", "move t1 A5").rule == "W85-16.3"
    match.order("pact", "lift t1")
    assert refusal(match, "pact", "move t2 C5 B5").rule == "W85-9.5"


@pytest.mark.rule("W85-9.4")
@pytest.mark.parametrize(
    ("keys", "cost"),
    [
        ({"map_": {"roads": ["A1 A3"]}}, 1),
        ({"map_": {"trails": ["A1 A3"]}}, 2),
        ({"map_": {"roads": ["A1 A3"]}, "weather": 3}, 1),
        ({"map_": {"trails": ["A1 A3"]}, "weather": 3}, 4),
        ({"map_": {"roads": ["A1 A3"]}, "levels": {"A2": 2, "A3": 2}}, 2),
        ({"map_": {"roads": ["A1 A3"]}, "levels": {"A1": 2}}, 1),
        ({"map_": {"roads": ["A1 A3"], "rivers": ["A1-A2"]}}, 1),
        ({"map_": {"roads": ["A1 A3"], "rivers": ["A1-A2"], "fords": ["A1-A2"]}}, 2),
        ({"map_": {"roads": ["A1 A3"]}, "markers": {"rubble": ["A1"]}}, 3.5),
        ({"map_": {"roads": ["A1 A3"]}, "terrain": {"A2": "water"}}, 1),
    ],
)
def test_what_two_hexes_of_road_or_trail_cost_a_vehicle(keys, cost):
    match = march(**{"terrain": {"A2": "woods", "A3": "woods"}, **keys})
    assert f"for {cost} MP" in match.ask("pact", "preview move t1 A2 A3")


@pytest.mark.rule("W85-18.0")
def test_a_unit_enters_only_at_its_formations_hexes_and_by_road_at_the_roads_cost():
    match = march(start=None, pact={"enter": ["N3", "N5"]}, map_={"roads": ["N5 H5"]}, levels={"N3": 2})
    assert refusal(match, "pact", "move t1 N15").reason and refusal(match, "pact", "assault t1 N20").reason
    assert [match.ask("pact", f"preview move t1 {hex_}").split()[3] for hex_ in ("N3", "N5")] == ["1", "0.5"]


@pytest.mark.rule("W85-16.2")
def test_the_bot_goes_round_known_mines_and_a_unit_thrown_back_off_the_map_is_done():
    assert "A2" not in ask(march(markers={"mines": {"A2": "random"}}), "move t1 A3").plan.route.path
    match = march(start=None, markers={"mines": {"N3": "nato"}})
    with rolling(4, 1):
        match.order("pact", "move t1 N3")
    assert (where(match, "t1"), status(match, "t1")) == (None, {"disrupted", "done"})


@pytest.mark.rule("W85-16.2")
def test_a_rider_that_unloads_onto_mines_is_thrown_back():
    match = march(CARRIER, more={"i1": red(FOOT, on="t1")}, markers={"mines": {"A2": "nato"}})
    with rolling(4, 1):
        match.order("pact", "unload i1 A2")
    assert (where(match, "i1"), status(match, "i1")) == ("A1", {"disrupted", "done"})


@pytest.mark.rule("W85-10.11")
@pytest.mark.parametrize(
    ("target", "mover", "fires"),
    [
        ("heavy", TANK, True),
        ("heavy", TRUCK, False),
        ("vehicles", TRUCK, True),
        ("vehicles", FOOT, False),
        ("troops", FOOT, True),
    ],
)
def test_opportunity_fire_may_be_kept_for_one_kind_of_target(target, mover, fires):
    match = march(mover, more={"e1": blue(TANK, "A9", he=[8, 1, 6])})
    match.order("nato", f"standing e1 target heavy\nstanding all target {target}")
    match.order("pact", "move t1 A2")
    assert ("done" in status(match, "e1")) == fires


@pytest.mark.rule("W85-10.11")
@pytest.mark.parametrize(
    ("colour", "order", "fires"),
    [
        ("blue", "aa auto", True),
        ("blue", "aa hold", False),
        ("black", "aa auto", False),
        ("black", "aa any", True),
    ],
)
def test_by_default_only_anti_aircraft_weapons_fire_at_a_passing_helicopter(colour, order, fires):
    match = march(CHOPPER, more={"e1": blue(FOOT, "A9", he=[8, 1, 6, colour])})
    match.order("nato", f"standing all {order}")
    match.order("pact", "move t1 A2")
    assert ("done" in status(match, "e1")) == fires


@pytest.mark.rule("W85-10.11")
def test_a_gun_shells_a_mover_through_an_unsure_spotter_only_when_told_to():
    more = {"g1": blue(GUN, "A11"), "e1": blue(TRUCK, "E1"), "e2": blue(TANK, "F1", status=["disrupted"])}
    auto, asked = (march(FOOT, more=more, terrain={"A10": "woods"}) for _ in range(2))
    with rolling():
        auto.order("pact", "move t1 A2")
    asked.order("nato", "standing g1 opfire ask")
    asked.order("pact", "move t1 A2")
    assert (
        menu(asked, "fire", "nato") == ["g1"] and refusal(asked, "nato", "fire e2 at t1").rule == "W85-10.11"
    )
    with rolling(1, 6, 1, 1):
        asked.order("nato", "fire g1")
    assert (status(auto, "g1"), status(asked, "t1")) == (set(), {"disrupted", "done"})


@pytest.mark.rule("W85-9.7")
def test_a_helicopter_that_is_hit_as_it_changes_mode_is_done_and_moves_only_with_its_like():
    match = march(CHOPPER, more={"t2": red(TANK, "A1"), "e1": blue(FOOT, "A9", he=[8, 1, 4, "blue"])})
    assert (
        refusal(match, "pact", "move t1,t2 A2").rule
        == refusal(match, "pact", "mode t2 noe").rule
        == "W85-9.7"
    )
    with rolling(6, 1):
        match.order("pact", "mode t1 hovering")
    assert status(match, "t1") == {"disrupted", "done"}

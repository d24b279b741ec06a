"""What hits and markers do to each unit of a stack, to riders, HQs and weapons, and who may help."""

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
    battle,
    blue,
    board,
    drawing,
    holding,
    hq,
    kind_of_prompt,
    next_turn,
    preview,
    red,
    shot,
    status,
    then,
    where,
)
from tests.games.waw85.test_assault import storm
from tests.games.waw85.test_fire import BARE, duel, hits
from tests.games.waw85.test_support import FLAK, ON_TARGET, front, jump
from tests.rigging import log_text, refusal, rolling

DUG_IN = {"positions": ["C5"]}
GREEN = {"green": {"side": "nato", "morale": 12}}
JUMPER = {**FOOT, "abilities": ["parachute"]}


def markers(match):
    return board(match)["markers"]


@pytest.mark.rule("W85-16.1")
@pytest.mark.parametrize(("dice", "hurt", "ends_in"), [((6, 6, 1), [], "C4"), ((6, 6, 6, 4), ["d2"], "C5")])
def test_each_unit_in_an_improved_position_ignores_its_first_hit_in_an_assault(dice, hurt, ends_in):
    match = storm({**FOOT, "assault": [3, 4]}, TRUCK, {"d2": blue(TRUCK, "C5")}, markers=DUG_IN)
    assert "You take C5 29.6%" in preview(match, "assault a1 C5")
    with rolling(*dice):
        match.order("pact", "assault a1 C5")
    assert [name for name in ("d1", "d2") if "disrupted" in status(match, name)] == hurt
    assert where(match, "a1") == ends_in


@pytest.mark.rule("W85-16.1")
@pytest.mark.parametrize(("die", "ends_in"), [(3, "C4"), (4, "C5")])
def test_a_helicopter_in_a_position_takes_the_hit_that_its_stackmate_would_ignore(die, ends_in):
    heli = blue({"class": "soft", "abilities": ["helicopter"]}, "C5", mode="noe")
    match = storm({**FOOT, "assault": [1, 4]}, TRUCK, {"h1": heli}, markers=DUG_IN)
    assert "You take C5 33.3%" in preview(match, "assault a1 C5")
    with rolling(6, die):
        match.order("pact", "assault a1 C5")
    assert where(match, "a1") == ends_in and "disrupted" not in status(match, "d1")


@pytest.mark.rule("W85-16.1")
@pytest.mark.parametrize(("count", "after"), [(5, set()), (6, {"disrupted"})])
def test_a_unit_in_a_position_ignores_the_first_excess_hit(count, after):
    match = duel(hits(count), BARE, more={"e2": blue(BARE, "A7")}, markers={"positions": ["A7"]})
    match.order("pact", "fire t1 at e1")
    assert (status(match, "e1"), status(match, "e2")) == ({"eliminated"}, after)


@pytest.mark.rule("W85-16.1")
@pytest.mark.parametrize(("order", "dice"), [("adm C9 only", (6, 1)), ("chemical C9", FAIL)])
def test_a_position_stops_one_hit_of_mines_or_gas(order, dice):
    match = front(markers={"positions": ["C9"]}, nato={"morale": 7})
    with rolling(ON_TARGET, *dice):
        match.order("pact", f"strike {order}")
    assert status(match, "e1") == {"disrupted"}


@pytest.mark.rule("W85-16.2")
def test_the_defenders_position_does_not_shield_an_attacker_from_mines():
    match = storm(markers={**DUG_IN, "mines": {"C5": "nato"}})
    with rolling(4, 1):
        match.order("pact", "assault a1 C5")
    assert (where(match, "a1"), status(match, "a1"), status(match, "d1")) == (
        "C4",
        {"disrupted", "done"},
        set(),
    )


@pytest.mark.rule("W85-13.2")
def test_a_repelled_attacker_meets_the_mines_that_it_falls_back_into():
    match = storm(markers={"mines": {"C4": "random"}})
    with rolling(1, 1, 1, 1, 4, 1):
        match.order("pact", "assault a1 C5")
    assert (where(match, "a1"), status(match, "a1")) == ("C4", {"disrupted", "done"})


@pytest.mark.rule("W85-13.2")
@pytest.mark.parametrize("weak", ["d1", "d2"])
def test_the_hits_that_one_defender_cannot_take_fall_on_the_other(weak):
    stack = {
        name: blue(TRUCK, "C5", **({"steps": 1, "status": ["disrupted"]} if name == weak else {}))
        for name in ("d1", "d2")
    }
    match = storm({**FOOT, "assault": [4, 1]}, more=stack)
    match.order("pact", "assault a1 C5")
    assert status(match, "d1") == status(match, "d2") == {"eliminated"}


@pytest.mark.rule("W85-18.0")
def test_a_rider_that_is_thrown_back_takes_the_objective_that_it_ends_in():
    units = {
        "k1": red(TRUCK, "C4", abilities=["transport"]),
        "a1": red(FOOT, on="k1"),
        "d1": blue(TRUCK, "C5"),
    }
    match = battle(units, objectives={"Mill": {"hexes": ["C4"], "holder": "nato"}})
    with rolling(1, 1):
        match.order("pact", "assault a1 C5")
    assert board(match)["objectives"] == {"Mill": "pact"}


@pytest.mark.rule("W85-10.8")
def test_a_disrupted_rider_unloads_but_not_towards_the_enemy():
    match = holding(battle({"b1": red(CARRIER, "A3"), "i1": red(FOOT, on="b1"), "e1": blue(TANK, "A7")}))
    for name in ("b1", "i1"):
        match.adjust(f"units.{name}.disrupted", "yes")
    assert refusal(match, "pact", "unload i1 A4").rule == "W85-10.8"
    match.order("pact", "unload i1 A2")
    assert where(match, "i1") == "A2"


@pytest.mark.rule("W85-1.9.11")
@pytest.mark.parametrize(("formation", "dice"), [("blue", 6), ("green", 4)])
def test_an_hq_that_outlives_its_unit_helps_only_its_own_formation(formation, dice):
    more = {"e2": blue(TANK, "A7", formation=formation)}
    match = duel(hits(3), {**FOOT, "hq": 2}, more=more, formations=GREEN)
    with rolling(6, 6, 6, 1):
        match.order("pact", "fire t1 at e1")
    assert hq(match, "blue")["unit"] == "e2" and shot(match, "fire e2 at t1", "nato")[0] == dice


@pytest.mark.rule("W85-1.9.11")
@pytest.mark.parametrize(("nation", "dice"), [("nato", 5), ("US", 4)])
def test_a_leader_who_outlives_his_unit_helps_only_his_own_nation(nation, dice):
    match = duel(
        hits(3), FOOT, more={"e2": blue(TANK, "A7", nation=nation)}, leaders={"Reyes": {"unit": "e1"}}
    )
    with rolling(6, 6, 6, 1):
        match.order("pact", "fire t1 at e1")
    assert (
        board(match)["leaders"]["Reyes"]["unit"] == "e2" and shot(match, "fire e2 at t1", "nato")[0] == dice
    )


@pytest.mark.rule("W85-10.7.2")
def test_a_helicopter_overhead_neither_saves_an_hq_nor_takes_excess_hits():
    match = duel(hits(4), {**FOOT, "hq": 2}, more={"h1": blue(CHOPPER, "A7")})
    match.order("pact", "fire t1 at e1")
    assert hq(match, "blue")["status"] == "suppressed" and not status(match, "h1")


@pytest.mark.rule("W85-10.7.2")
def test_a_second_loss_suppresses_a_reduced_hq_and_kills_a_wounded_leader():
    more = {"t2": red(hits(2), "B1"), "e2": blue(FOOT, "A7")}
    match = duel(hits(2), {**FOOT, "hq": 2}, more=more, leaders={"Reyes": {"unit": "e1"}})
    with rolling(*[6, 6, 4, 4] * 2):
        match.order("pact", "fire t1 at e1\nfire t2 at e2")
    assert (hq(match, "blue")["status"], hq(match, "blue")["unit"]) == ("suppressed", None)
    assert not board(match)["leaders"]


@pytest.mark.rule("W85-10.7.3")
def test_the_log_names_all_that_is_lost_with_a_transport():
    match = duel(
        hits(3),
        {**TRUCK, "abilities": ["transport"]},
        more={"e2": blue(FOOT, on="e1", hq=1)},
        leaders={"Reyes": {"unit": "e2"}},
        weapons={"w1": {"type": "mil", "formation": "blue", "unit": "e2"}},
    )
    with rolling(6, 6, 6, 4):
        match.order("pact", "fire t1 at e1")
    for line in (
        "e2 is lost with e1",
        "w1 is lost with e2",
        "Reyes is killed",
        "The HQ of blue is eliminated",
    ):
        assert line in log_text(match)
    assert not board(match)["weapons"]


@pytest.mark.rule("W85-9.7.2")
@pytest.mark.parametrize(("mode", "save_dice"), [("noe", 3), ("hovering", 1)])
def test_only_a_low_helicopter_has_cover_and_concealment(mode, save_dice):
    assert (
        shot(duel(TANK, {**CHOPPER, "mode": mode}, terrain={"A7": "woods"}), "fire t1 at e1")[2] == save_dice
    )


@pytest.mark.rule("W85-1.9")
def test_a_missile_with_he_also_fires_at_ground_targets_but_not_at_heavy_armour():
    launcher = {**TRUCK, "he": [9, 1, 4, "sam"], "status": ["low_ammo"]}
    match = duel(launcher, FOOT, more={"e2": blue(TANK, "A8")})
    assert refusal(match, "pact", "fire t1 at e2").rule == "W85-10.1"
    match.order("pact", "fire t1 at e1")
    assert status(match, "t1") == {"done", "no_ammo"}


@pytest.mark.rule("W85-10.6.10")
@pytest.mark.parametrize("mate", [{"type": "mtu"}, CARRIER, {**TANK, "status": ["disrupted"]}])
def test_only_heavy_armour_that_could_fire_joins_a_volley(mate):
    match = duel({**TANK, "hq": 0}, more={"t2": red(mate, "A1")}, pact={"morale": 1})
    assert refusal(match, "pact", "fire t1 at e1 volley").rule == "W85-10.6.10"


@pytest.mark.rule("W85-14.1")
def test_a_gun_that_sees_a_tank_cannot_shell_it_and_fires_directly_inside_its_minimum_range():
    match = battle({"g1": red(GUN, "C1"), "e1": blue(TANK, "C9"), "e2": blue(FOOT, "E1")})
    assert refusal(match, "pact", "shell g1 C9").rule == "W85-14.1"
    with rolling(3, 1, 1):
        match.order("pact", "shell g1 E1")
    assert status(match, "e2") == {"disrupted"}


def air_raid(defenders, **keys):
    match = battle(
        {"t1": red(TANK, "A1"), **defenders}, air={"jet": {"type": "su25", "side": "pact"}}, **keys
    )
    with rolling(1):
        then(match, "Air")
    return match


@pytest.mark.rule("W85-4.3")
def test_smoke_spoils_the_aim_of_air_support():
    match = air_raid({"e1": blue(TRUCK, "H8")}, markers={"smoke": ["H8"]})
    with rolling(4, 4, 4, 5, *PASS), drawing("red"):
        match.order("pact", "air H8")
    assert status(match, "e1") == {"disrupted"}


def stingers(count):
    units = {"i1": blue(FOOT, "H1"), "i2": blue(FOOT, "H8"), "i3": blue(FOOT, "H11")}
    return air_raid(
        units, weapons={f"s{number}": {"type": "sti", "formation": "blue"} for number in range(count)}
    )


@pytest.mark.rule("W85-4.2")
@pytest.mark.parametrize("count", [1, 2])
def test_each_weapon_in_the_box_serves_one_unit_and_is_then_deployed(count):
    match = stingers(count)
    with rolling(6, 6, *[1] * count), drawing("red"):
        match.order("pact", "air H1")
    units = board(match)["units"]
    assert [bool(units[name]["weapon"]) for name in ("i1", "i2", "i3")] == [True, count > 1, False]
    assert [name for name in units if "done" in status(match, name)] == ["i1", "i2"][:count]


@pytest.mark.rule("W85-4.2")
def test_a_player_cannot_name_two_units_for_one_weapon():
    match = stingers(1)
    match.order("nato", "standing all aa ask")
    match.order("pact", "air H1")
    assert refusal(match, "nato", "aa i2 with i3").rule == "W85-10.5"
    with rolling(6, 6, 1, 1), drawing("red"):
        match.order("nato", "aa i2 with i1")
    assert board(match)["weapons"]["s0"]["unit"] == "i2"


@pytest.mark.rule("W85-16.7")
def test_excess_hits_on_parachutists_spare_what_is_on_the_ground():
    match = jump({"t1": red(FOOT, "G10", hq=0), "f1": blue(FLAK, "G16", he=[8, 5, 1, "blue"])})
    with rolling(1, *[6] * 5, 1):
        match.order("pact", "drop G10")
    assert (status(match, "p1"), status(match, "t1")) == ({"eliminated"}, set())


@pytest.mark.rule("W85-16.7")
def test_the_enemy_picks_its_target_in_a_falling_stack_and_the_other_takes_the_excess():
    match = jump({"p2": red(JUMPER), "f1": blue(FLAK, "G16", he=[8, 4, 1, "blue"])})
    match.order("nato", "standing all aa ask")
    with rolling(1, 4, 1, 1):
        match.order("pact", "drop G10 G11")
    assert refusal(match, "nato", "aa f1 at e1").reason
    with rolling(6, 6, 6, 6, 1, *PASS):
        match.order("nato", "aa f1 at p2")
    assert (status(match, "p1"), status(match, "p2")) == ({"disrupted", "done"}, {"eliminated"})


@pytest.mark.rule("W85-16.7")
@pytest.mark.parametrize(
    ("setting", "answer", "lost"), [("ask", "lose p1", "p1"), ("ask", "pass", "p2"), ("auto", "", "p2")]
)
def test_their_player_chooses_which_of_three_parachutists_in_a_hex_is_lost(setting, answer, lost):
    match = jump({"p2": red(JUMPER, cost=5), "p3": red(JUMPER)})
    match.order("pact", f"standing drops {setting}")
    with rolling(4, 4, 1, 1, 4, 1, 1, *PASS * 2):
        match.order("pact", "drop G10 G11 G12")
        if answer:
            assert kind_of_prompt(match, "pact") == "overstacked"
            match.order("pact", answer)
    assert [name for name in ("p1", "p2", "p3") if where(match, name) != "G11"] == [lost]


@pytest.mark.rule("W85-16.7")
def test_the_hq_jumps_too_and_an_enemy_helicopter_in_the_hex_is_fatal():
    units = {"t1": red(TANK), "p1": red(JUMPER), "p2": red(JUMPER), "h1": blue(CHOPPER, "G12")}
    match = holding(battle(units, pact={"drop": ["G10"], "hq": [2, 1]}))
    with rolling(1, 4, 4, 1):
        match.order("pact", "drop G10 G11")
    assert (hq(match, "red")["unit"], status(match, "p2")) == ("p1", {"eliminated"})


@pytest.mark.rule("W85-14.8")
@pytest.mark.parametrize(
    ("answer", "smoke"), [("pass", {"C5"}), ("spread B5\nspread A6", {"C5", "B5", "A6"})]
)
def test_the_further_smoke_is_placed_once_the_scatter_is_known(answer, smoke):
    match = front()
    with rolling(6, 1, 1):
        match.order("pact", "strike smoke C6 C7 C8\nend")
    assert {refusal(match, "pact", f"spread {hex_}").rule for hex_ in ("C5", "C7")} == {"W85-14.8"}
    assert match.advise("pact").startswith("spread")
    match.order("pact", answer)
    assert markers(match)["smoke"].keys() == smoke and kind_of_prompt(match, "pact") == "action"


@pytest.mark.rule("W85-14.8")
@pytest.mark.parametrize(
    ("setting", "dice", "smoke"), [("auto", (6, 1, 1), {"C5", "C6"}), ("ask", (1,), {"C6"})]
)
def test_a_standing_order_keeps_the_named_pattern_or_always_asks(setting, dice, smoke):
    match = front()
    match.order("pact", f"standing screens {setting}")
    with rolling(*dice):
        match.order("pact", "strike smoke C6 C7")
    assert markers(match)["smoke"].keys() == smoke
    assert (kind_of_prompt(match, "pact") == "spread") == (setting == "ask")


@pytest.mark.rule("W85-14.10")
def test_mines_that_are_added_after_a_scatter_attack_at_once():
    match = front()
    with rolling(6, 4, 1, 4, 1):
        match.order("pact", "strike adm C7")
        match.order("pact", "spread C9")
    assert status(match, "e1") == {"disrupted"}


@pytest.mark.rule("W85-16.2")
def test_delivered_mines_that_are_used_up_leave_the_placed_ones_beneath():
    match = front(markers={"mines": {"C9": "nato"}})
    with rolling(ON_TARGET, 1, 6):
        match.order("pact", "strike adm C9 only")
    assert (markers(match)["mines"], markers(match)["more_mines"]) == ({"C9": "nato"}, {})


@pytest.mark.rule("W85-16.2")
def test_a_unit_uses_up_the_enemys_marker_in_a_hex_and_not_its_own():
    match = holding(
        front(markers={"mines": {"C2": "pact"}, "hidden": {"nato": ["C2"]}}, more={"i2": red(FOOT, "C1")})
    )
    with rolling(1, 1):
        match.order("pact", "move o1 C2")
    assert (markers(match)["mines"], markers(match)["more_mines"]) == ({"C2": "nato"}, {"C2": ["pact"]})
    with rolling(1, 6):
        match.order("pact", "move i2 C2")
    assert markers(match)["mines"] == {"C2": "pact"}


@pytest.mark.rule("W85-10.9")
@pytest.mark.parametrize("die", [5, 6])
def test_burnt_out_ground_never_burns_again_even_as_rubble(die):
    more = {"t2": red(hits(3), "B1"), "e2": blue(FOOT, "A7", status=["done"])}
    match = duel(hits(3), {**BARE, "status": ["done"]}, terrain={"A7": "woods"}, more=more)
    match.adjust("markers.A7.ground", "burnt")
    with rolling(6, 6, 6, 4, 6, 6, 6, 1, 1, die):
        match.order("pact", "fire t1 at e1\nfire t2 at e2")
    assert [markers(match)[key] for key in ("ground", "burnt_rubble", "fires")] == [
        {"A7": "rubble"},
        ["A7"],
        [],
    ]


@pytest.mark.rule("W85-2.3.4")
def test_rubble_in_a_wood_outlasts_its_fire():
    match = duel(terrain={"F5": "woods"}, markers={"fires": ["F5"], "rubble": ["F5"]})
    with rolling(6):
        next_turn(match)
    assert (markers(match)["ground"], markers(match)["burnt_rubble"]) == ({"F5": "rubble"}, ["F5"])


@pytest.mark.rule("W85-10.9")
def test_a_fire_removes_wrecks_positions_and_cleared_markers_and_drives_a_helicopter_off():
    more = {"h1": blue(CHOPPER, "A7", mode="landed")}
    lying = {"wrecks": ["F1"], "positions": ["A7", "F1"], "mines": {"A7": "nato"}}
    match = duel(hits(4), {**BARE, "status": ["done"]}, terrain={"A7": "town"}, more=more, markers=lying)
    match.adjust("markers.A7.ground", "cleared")
    with rolling(6, 6, 6, 6, 1, 5):
        match.order("pact", "fire t1 at e1")
    left = [markers(match)[key] for key in ("ground", "wrecks", "positions", "mines")]
    assert left == [{}, ["F1"], ["F1"], {"A7": "nato"}]
    assert where(match, "h1") not in ("A7", None) and board(match)["units"]["h1"]["mode"] == "noe"


@pytest.mark.rule("W85-16.3")
@pytest.mark.parametrize(("die", "ends_in"), [(1, "A2"), (4, "A1")])
def test_a_breacher_that_is_stopped_by_fire_faces_the_mines(die, ends_in):
    units = {"s1": red(FOOT, "A1", abilities=["engineer"]), "e1": blue(FOOT, "A5", he=[4, 1, 1])}
    match = battle(units, markers={"mines": {"A2": "nato"}})
    with rolling(6, die, 1):
        match.order("pact", "breach s1 A2")
    assert (where(match, "s1"), markers(match)["mines"]) == (ends_in, {"A2": "nato"})


@pytest.mark.rule("W85-16.3")
def test_disrupted_engineers_clear_rubble_but_do_not_breach():
    units = {"s1": red(FOOT, "A1", abilities=["engineer"]), "e1": blue(TRUCK, "N20")}
    match = battle(units, markers={"mines": {"A2": "nato"}, "rubble": ["A1"]})
    match.adjust("units.s1.disrupted", "yes")
    assert refusal(match, "pact", "breach s1 A2").rule == "W85-16.3"
    with rolling(*PASS):
        match.order("pact", "clear s1")
    assert markers(match)["ground"] == {"A1": "cleared"}

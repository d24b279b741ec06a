"""Direct fire and its results, W85-10 and 11."""

import pytest

from tests.games.waw85.positions import (
    CARRIER,
    CHOPPER,
    FAIL,
    FOOT,
    PASS,
    TANK,
    TRUCK,
    battle,
    blue,
    board,
    holding,
    hq,
    next_turn,
    red,
    shot,
    status,
    then,
    where,
)
from tests.rigging import log_text, refusal, rolling

ATGM = {"class": "light", "mp": 6, "ap": [12, 3, 4, "green"]}
SAM = {"class": "light", "mp": 6, "ap": [12, 3, 4, "sam"]}
SURE = {**TANK, "ap": [8, 3, 1], "he": [8, 3, 1]}
BARE = {**TANK, "armor": [0, 6]}


def duel(firer=TANK, target=TANK, at="A7", **keys):
    return battle({"t1": red(firer, "A1"), "e1": blue(target, at), **keys.pop("more", {})}, **keys)


def hits(count):
    return {**SURE, "ap": [8, count, 1], "he": [8, count, 1]}


@pytest.mark.rule("W85-10.3")
def test_example_the_bands_of_a_range_of_four():
    units = {f"e{far}": blue(FOOT, f"A{far + 1}") for far in range(1, 10)}
    match = battle({"i1": red(FOOT, "A1"), **units})
    assert [shot(match, f"fire i1 at e{far}")[1] for far in range(1, 9)] == [4, 4, 5, 5, 6, 6, 6, 6]
    assert refusal(match, "pact", "fire i1 at e9").rule == "W85-10.3"


@pytest.mark.rule("W85-10.4")
def test_saves_cancel_hits_and_the_log_shows_the_dice():
    match = duel(terrain={"A7": "woods"}, target={**TANK, "status": ["done"]})
    assert shot(match, "fire t1 at e1") == (4, 4, 4, 5)
    with rolling(4, 5, 6, 3, 5, 6, 4, 1):
        match.order("pact", "fire t1 at e1")
    assert status(match, "e1") == {"disrupted", "done"} and status(match, "t1") == {"done"}
    assert "4 5 6 3, 3 hits. Saves on 5+: 5 6 4 1, 2 saved" in log_text(match)


@pytest.mark.rule("W85-10.4")
def test_light_armour_has_one_die_and_troops_in_the_open_none():
    match = duel(SURE, {**CARRIER, "armor": [4, 6]}, more={"e2": blue(FOOT, "B6")})
    assert shot(match, "fire t1 at e1")[2:] == (1, 6) and shot(match, "fire t1 at e2")[2:] == (0, 5)


@pytest.mark.rule("W85-10.4")
def test_the_preview_gives_exact_chances_and_cites_each_modifier():
    match = duel({**TANK, "ap": [4, 2, 3]}, {**TANK, "armor": [1, 5]})
    answer = match.ask("pact", "preview fire t1 at e1")
    assert "long range +1 (W85-10.3)" in answer
    assert "No effect 41.7%, disrupted 41.7%, reduced 16.7%, eliminated 0%" in answer


@pytest.mark.rule("W85-10.1")
def test_ap_spares_troops_and_he_spares_heavy_armour():
    match = duel(SURE, more={"e2": blue(FOOT, "B6")})
    assert (
        refusal(match, "pact", "fire t1 at e2 ap").rule
        == refusal(match, "pact", "fire t1 at e1 he").rule
        == "W85-10.1"
    )


@pytest.mark.rule("W85-10.1")
def test_high_rate_he_hurts_heavy_armour_only_in_printed_range():
    match = duel({**FOOT, "abilities": ["high_rate"]}, at="A5", more={"e2": blue(TANK, "A6")})
    assert shot(match, "fire t1 at e1")[0] == 2 and refusal(match, "pact", "fire t1 at e2").rule == "W85-10.1"


@pytest.mark.rule("W85-1.9")
def test_an_atgm_takes_vehicles_and_a_sam_only_aircraft():
    more = {
        "s1": red(SAM, "A1"),
        "e2": blue(FOOT, "B6"),
        "h1": blue(CHOPPER, "C6"),
        "h2": blue(CHOPPER, "D6", mode="landed"),
    }
    match = duel(ATGM, TRUCK, more=more)
    assert all(shot(match, f"fire {pair}") for pair in ("t1 at e1", "t1 at h2", "s1 at h1"))
    assert {refusal(match, "pact", f"fire {pair}").rule for pair in ("t1 at e2", "t1 at h1", "s1 at e1")} == {
        "W85-1.9"
    }


@pytest.mark.rule("W85-10.3.5")
def test_a_minimum_range_missile_needs_three_hexes_and_is_still_point_blank():
    match = duel({**ATGM, "abilities": ["min_range"]}, at="A3", more={"e2": blue(TANK, "A4")})
    assert (
        refusal(match, "pact", "fire t1 at e1").rule == "W85-10.3.5" and shot(match, "fire t1 at e2")[1] == 3
    )


@pytest.mark.rule("W85-10.5")
def test_a_support_weapon_deploys_for_good_and_gives_a_second_shot_at_another_target():
    match = duel(
        FOOT,
        FOOT,
        "A4",
        more={"e2": blue(BARE, "B8"), "i2": red(FOOT, "C1")},
        weapons={"w1": {"type": "at4", "formation": "red"}},
    )
    with rolling(1, 1, 1, 1, 6):
        match.order("pact", "fire t1 at e1")
        match.order("pact", "fire t1 at e2")
    assert status(match, "e2") == {"disrupted"} and board(match)["weapons"]["w1"]["unit"] == "t1"
    assert refusal(match, "pact", "fire t1 at e1").rule == "W85-7.6"
    assert refusal(match, "pact", "fire i2 at e2 w1").rule == "W85-10.5"


@pytest.mark.rule("W85-10.5")
def test_a_weapon_goes_only_to_the_kind_of_unit_that_it_is_for():
    match = duel(more={"i1": red(FOOT, "C1")}, weapons={"w1": {"type": "at4", "formation": "red"}})
    assert refusal(match, "pact", "equip w1 to t1").rule == "W85-10.5"
    match.order("pact", "equip w1 to i1")
    assert board(match)["units"]["i1"]["weapon"] == "w1" and not status(match, "i1")


@pytest.mark.rule("W85-10.6.1")
def test_only_anti_aircraft_weapons_fire_well_at_aircraft():
    more = {
        "g1": red({**FOOT, "he": [8, 4, 4, "blue"]}, "A1"),
        "s1": red(SAM, "B1"),
        "h2": blue(CHOPPER, "A10"),
        "h3": blue(CHOPPER, "C5", mode="noe"),
    }
    match = duel(TANK, CHOPPER, "A3", more=more)
    assert shot(match, "fire t1 at e1")[:2] == (2, 6) and shot(match, "fire g1 at e1")[:2] == (4, 3)
    assert (
        refusal(match, "pact", "fire t1 at h2").rule
        == refusal(match, "pact", "fire s1 at h3").rule
        == "W85-10.6.1"
    )
    assert shot(match, "fire t1 at h3")[:2] == (4, 4)


@pytest.mark.rule("W85-10.6.2")
def test_an_hq_or_a_leader_adds_dice_but_not_both():
    leaders = {"Orlov": {"unit": "t1", "bonus": [1, 0]}, "Belov": {"unit": "t2", "bonus": [1, 0]}}
    match = duel({**TANK, "hq": 2}, more={"t2": red(TANK, "B1")}, leaders=leaders)
    assert [shot(match, f"fire {name} at e1")[0] for name in ("t1", "t2")] == [6, 5]


@pytest.mark.rule("W85-10.6.9")
def test_composite_armour_and_woods_both_help_against_an_atgm():
    target = {**TANK, "abilities": ["composite"], "status": ["done"]}
    match = duel(ATGM, target, terrain={"A7": "woods"}, more={"t2": red(TANK, "A1")})
    assert shot(match, "fire t1 at e1")[2:] == (5, 4) and shot(match, "fire t2 at e1")[2:] == (4, 5)


@pytest.mark.rule("W85-10.6.10")
def test_a_volley_adds_a_die_and_spends_both_tanks():
    match = duel(
        more={
            "t2": red(TANK, "A1"),
            "t3": red(TANK, "B1"),
            "t4": red(TANK, "B1", nation="GDR"),
            "e2": blue(TANK, "A7"),
        }
    )
    assert refusal(match, "pact", "fire t3 at e1 volley").rule == "W85-10.6.10"
    assert refusal(match, "nato", "preview fire e1 at t1 volley").rule == "W85-10.6.10"
    with rolling(1, 1, 1, 1, 1):
        match.order("pact", "fire t1 at e1 ap volley")
    assert status(match, "t1") == status(match, "t2") == {"done"}


@pytest.mark.rule("W85-10.6.11")
def test_a_landed_helicopter_is_an_easy_target():
    assert shot(duel(TANK, {**CHOPPER, "mode": "landed"}), "fire t1 at e1")[:2] == (5, 3)


@pytest.mark.rule("W85-10.6.13")
@pytest.mark.parametrize(
    ("target", "more", "save_dice"),
    [
        (FOOT, {}, 2),
        ({**FOOT, "status": ["done"]}, {}, 1),
        (FOOT, {"i2": red(FOOT, "A8")}, 1),
        (FOOT, {"r1": red(TRUCK, "A12", abilities=["recon"])}, 1),
        (FOOT, {"r1": red(TRUCK, "A13", abilities=["recon"])}, 2),
    ],
)
def test_concealment_needs_cover_stillness_and_no_enemy_close(target, more, save_dice):
    assert shot(duel(FOOT, target, terrain={"A7": "woods"}, more=more), "fire t1 at e1")[2] == save_dice


@pytest.mark.rule("W85-10.6.13")
def test_moving_next_to_a_target_strips_its_concealment_in_the_preview_too():
    assert shot(duel(SURE, FOOT, "A4", terrain={"A4": "woods"}), "move t1 A3 fire e1")[2] == 1


@pytest.mark.rule("W85-10.6.14")
def test_the_limits_on_cover_dice_and_hit_numbers():
    more = {"i1": red(FOOT, "B1", he=[3, 1, 6]), "e2": blue(FOOT, "A7")}
    match = duel(ATGM, terrain={"A7": "city"}, more=more)
    assert shot(match, "fire t1 at e1")[2] == 3 + 2
    assert shot(match, "move i1 B2 fire e2") == (1, 6, 4, 5)


@pytest.mark.rule("W85-10.6.17")
def test_no_fire_from_open_water():
    match = duel({**TANK, "abilities": ["amphibious"]}, terrain={"A1": "water"})
    assert refusal(match, "pact", "fire t1 at e1").rule == "W85-10.6.17"


@pytest.mark.rule("W85-1.6")
@pytest.mark.rule("W85-10.7.1")
@pytest.mark.parametrize(
    ("before", "count", "after"),
    [
        ({}, 1, {"disrupted"}),
        ({}, 2, {"disrupted", "reduced"}),
        ({}, 3, {"eliminated"}),
        ({"status": ["disrupted"]}, 1, {"disrupted", "reduced"}),
        ({"status": ["reduced"]}, 1, {"disrupted", "reduced"}),
        ({"status": ["reduced"]}, 2, {"eliminated"}),
        ({"steps": 1}, 2, {"eliminated"}),
        ({"steps": 1, "status": ["disrupted"]}, 1, {"eliminated"}),
    ],
)
def test_hits_disrupt_reduce_and_eliminate(before, count, after):
    match = duel(hits(count), {**FOOT, **before})
    match.order("pact", "fire t1 at e1")
    assert status(match, "e1") == after


@pytest.mark.rule("W85-1.6")
def test_a_reduced_unit_fires_with_its_back():
    assert shot(duel({"type": "t72", "status": ["reduced"]}), "fire t1 at e1")[0] == 3


@pytest.mark.rule("W85-10.7.1")
@pytest.mark.parametrize(("mate", "after"), [(BARE, {"disrupted"}), (FOOT, set())])
def test_example_excess_ap_hits_pass_to_a_tank_but_not_to_troops(mate, after):
    match = duel(hits(4), BARE, more={"e2": blue(mate, "A7")})
    match.order("pact", "fire t1 at e1")
    assert status(match, "e1") == {"eliminated"} and status(match, "e2") == after


@pytest.mark.rule("W85-10.7.2")
@pytest.mark.parametrize(
    ("count", "die", "reduced"), [(2, 3, False), (2, 4, True), (3, 1, False), (3, 2, True)]
)
def test_a_loss_in_the_hex_may_reduce_the_hq_and_wound_the_leader(count, die, reduced):
    match = duel(hits(count), FOOT, more={"e2": blue(TANK, "A7", hq=2)}, leaders={"Reyes": {"unit": "e2"}})
    with rolling(*[6] * count, die, die):
        match.order("pact", "fire t1 at e1")
    assert hq(match, "blue")["reduced"] == board(match)["leaders"]["Reyes"]["wounded"] == reduced


@pytest.mark.rule("W85-2.3")
@pytest.mark.rule("W85-10.7.2")
def test_an_hq_left_alone_is_suppressed_until_clean_up_and_a_leader_dies():
    match = duel(hits(3), {**FOOT, "hq": 2}, more={"e2": blue(FOOT, "N1")}, leaders={"Reyes": {"unit": "e1"}})
    match.order("pact", "fire t1 at e1")
    assert (hq(match, "blue")["status"], hq(match, "blue")["reduced"]) == ("suppressed", True)
    assert not board(match)["leaders"]
    then(match, "End", "End", "blue")
    assert (hq(match, "blue")["unit"], hq(match, "blue")["reduced"]) == ("e2", True)


@pytest.mark.rule("W85-10.7.3")
@pytest.mark.parametrize(
    ("count", "dice", "after"),
    [
        (1, (), {"disrupted", "loaded"}),
        (2, (3,), {"disrupted", "loaded"}),
        (2, (4,), {"disrupted", "reduced", "loaded"}),
        (3, (3,), {"disrupted", "reduced"}),
        (3, (4,), {"eliminated"}),
    ],
)
def test_a_rider_shares_its_transports_fate(count, dice, after):
    match = duel(hits(count), {**TRUCK, "abilities": ["transport"]}, more={"e2": blue(FOOT, on="e1")})
    assert refusal(match, "pact", "fire t1 at e2").rule == "W85-10.7.3"
    with rolling(*[6] * count, *dice):
        match.order("pact", "fire t1 at e1")
    assert status(match, "e2") == after


@pytest.mark.rule("W85-10.7.3")
def test_a_helicopter_shot_down_takes_its_rider_and_their_hq_with_it():
    match = duel(SAM, CHOPPER, more={"e2": blue(FOOT, on="e1", hq=1)})
    with rolling(6, 6, 1, 1):
        match.order("pact", "fire t1 at e1")
    assert status(match, "e2") == {"eliminated"} and hq(match, "blue")["status"] == "lost"


@pytest.mark.rule("W85-10.8")
def test_two_dead_vehicles_leave_one_wreck():
    match = duel(hits(6), BARE, more={"e2": blue(BARE, "A7")})
    match.order("pact", "fire t1 at e1")
    assert board(match)["markers"]["wrecks"] == ["A7"] and status(match, "e2") == {"eliminated"}


@pytest.mark.rule("W85-10.9")
@pytest.mark.parametrize(
    ("die", "rubble", "fire"), [(3, False, False), (4, True, False), (5, False, True), (6, True, True)]
)
def test_three_net_hits_in_a_town_may_rubble_or_burn_it(die, rubble, fire):
    match = duel(hits(3), {**FOOT, "status": ["done"]}, terrain={"A7": "town"}, more={"e2": blue(TANK, "A7")})
    with rolling(6, 6, 6, 1, 1, die):
        match.order("pact", "fire t1 at e1")
    markers = board(match)["markers"]
    assert ("A7" in markers["ground"], "A7" in markers["fires"], where(match, "e2") != "A7") == (
        rubble,
        fire,
        fire,
    )
    assert not status(match, "e2")


@pytest.mark.rule("W85-10.9")
def test_a_towed_gun_cannot_flee_a_fire():
    more = {"e2": blue(FOOT, "A7", abilities=["towed"])}
    match = duel(hits(3), {**BARE, "status": ["done"]}, terrain={"A7": "woods"}, more=more)
    with rolling(6, 6, 6, 1, 5):
        match.order("pact", "fire t1 at e1")
    assert status(match, "e2") == {"eliminated"}


@pytest.mark.rule("W85-10.10")
@pytest.mark.parametrize(
    ("before", "check", "after"),
    [([], PASS, set()), ([], FAIL, {"reloading"}), (["low_ammo"], (), {"no_ammo"})],
)
def test_a_missile_shot_checks_its_ammunition(before, check, after):
    match = duel({**ATGM, "status": before, "hq": 0}, pact={"morale": 7})
    with rolling(1, 1, 1, *check):
        match.order("pact", "fire t1 at e1")
    assert status(match, "t1") - {"done"} == after


@pytest.mark.rule("W85-7.3")
@pytest.mark.parametrize(
    ("dice", "after"), [((3, 4), set()), ((4, 4), {"reloading"}), ((5, 6), {"low_ammo"}), (FAIL, {"no_ammo"})]
)
def test_reloading_is_a_check(dice, after):
    match = duel({**ATGM, "status": ["reloading"], "hq": 0}, pact={"morale": 7})
    with rolling(*dice):
        match.order("pact", "pass")
    assert status(match, "t1") == after
    if after & {"reloading", "no_ammo"}:
        assert refusal(match, "pact", "fire t1 at e1").rule == "W85-10.10"


@pytest.mark.rule("W85-7.3")
def test_a_disrupted_unit_does_not_reload():
    match = duel({**ATGM, "status": ["reloading", "disrupted"]})
    assert status(match, "t1") == {"reloading"}
    next_turn(match)
    assert not status(match, "t1")


@pytest.mark.rule("W85-11.0")
def test_moving_fire_loses_dice_by_side_colour_and_distance():
    orange = {**TANK, "ap": [12, 4, 4, "orange"]}
    match = duel(orange, orange, "A14", more={"t2": red(TANK, "B1")})
    assert [shot(match, f"move t1 {hex_} fire e1")[0] for hex_ in ("A4", "A5")] == [3, 2]
    assert [shot(match, f"move e1 {hex_} fire t1", "nato")[0] for hex_ in ("A11", "A10")] == [4, 3]
    assert shot(match, "move t2 B4 fire e1")[0] == 2
    assert refusal(match, "pact", "move t2 B5 fire e1").rule == "W85-11.0"


@pytest.mark.rule("W85-11.0")
def test_a_stack_moves_together_and_fires_apart():
    match = holding(duel(SURE, FOOT, more={"t2": red(SURE, "A1"), "e2": blue(FOOT, "B7")}))
    match.order("pact", "move t1,t2 A2 fire e1\nfire t2 at e2")
    assert status(match, "e1") == status(match, "e2") == {"disrupted"}


@pytest.mark.rule("W85-16.1")
def test_an_improved_position_stops_the_first_hit_but_not_for_a_helicopter():
    more = {"t2": red(hits(1), "A1"), "h1": blue({**CHOPPER, "class": "soft"}, "A7", mode="noe")}
    match = duel(hits(2), FOOT, markers={"positions": ["A7"]}, more=more)
    match.order("pact", "fire t1 at e1\nfire t2 at h1")
    assert status(match, "e1") == status(match, "h1") == {"disrupted"}


@pytest.mark.rule("W85-16.6")
def test_night_shortens_sight_and_spoils_aim_beyond_the_next_hex():
    more = {"e2": blue(TANK, "A2"), "e3": blue(TANK, "A9")}
    match = duel(at="A3", more=more, options={"night": True})
    assert [shot(match, f"fire t1 at {name}")[1] for name in ("e1", "e2")] == [5, 3]
    assert refusal(match, "pact", "fire t1 at e3").rule == "W85-16.6"


@pytest.mark.rule("W85-16.6")
@pytest.mark.parametrize(
    ("abilities", "dice", "fires"),
    [([], (2, 2), True), ([], (2, 3), False), (["night_sights"], (3, 4), True)],
)
def test_at_night_a_unit_must_find_its_target_at_half_morale(abilities, dice, fires):
    match = duel({**TANK, "abilities": abilities, "hq": 0}, pact={"morale": 7}, options={"night": True})
    with rolling(*dice, *[1] * 4 * fires):
        match.order("pact", "fire t1 at e1")
    assert status(match, "t1") == {"done"} and ("t1 fires" in log_text(match)) == fires


@pytest.mark.rule("W85-10.7.3")
def test_a_low_helicopters_crash_costs_the_riders_hq_one_step_and_no_more():
    more = {"e2": blue(FOOT, on="e1", hq=2)}
    match = duel(hits(2), {**CHOPPER, "mode": "noe"}, more=more)
    with rolling(6, 6, 1, 3, 1):
        match.order("pact", "fire t1 at e1")
    assert [hq(match, "blue")[key] for key in ("unit", "reduced", "status")] == ["e2", True, "ready"]


@pytest.mark.rule("W85-10.7.2")
def test_an_hq_with_a_rider_is_at_risk_when_the_other_unit_in_the_hex_is_reduced():
    match = duel(hits(2), BARE, more={"e2": blue(CARRIER, "A7"), "e3": blue(FOOT, on="e2", hq=2)})
    with rolling(6, 6, 4):
        match.order("pact", "fire t1 at e1")
    assert hq(match, "blue")["reduced"]


@pytest.mark.rule("W85-10.9")
def test_a_transport_trapped_by_a_fire_leaves_no_rider_in_the_flames():
    terrain = {"A1": "woods", "B1": "water"}
    units = {"t1": red(hits(3), "A2"), "e1": blue(BARE, "A1", status=["done"])}
    match = battle({**units, "e2": blue(CARRIER, "A1"), "e3": blue(FOOT, on="e2")}, terrain)
    with rolling(6, 6, 6, 1, 5):
        match.order("pact", "fire t1 at e1")
    assert status(match, "e2") == status(match, "e3") == {"eliminated"}


@pytest.mark.rule("W85-18.0")
def test_a_rider_that_survives_its_truck_takes_the_objective_that_it_stands_in():
    truck, farm = {**TRUCK, "abilities": ["transport"]}, {"Farm": {"hexes": ["A7"], "holder": "pact"}}
    match = duel(hits(3), truck, more={"e2": blue(FOOT, on="e1")}, objectives=farm)
    assert board(match)["objectives"] == {"Farm": "pact"}
    with rolling(6, 6, 6, 3):
        match.order("pact", "fire t1 at e1")
    assert board(match)["objectives"] == {"Farm": "nato"}


@pytest.mark.rule("W85-10.6.1")
def test_anti_aircraft_he_reaches_a_heavy_aircraft_at_long_range():
    match = duel({**FOOT, "he": [4, 2, 4, "blue"]}, {**CHOPPER, "class": "heavy"})
    assert shot(match, "fire t1 at e1")[:2] == (2, 5)

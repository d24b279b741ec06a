"""Assaults, W85-13."""

import re

import pytest

from tests.games.waw85.positions import (
    CARRIER,
    FOOT,
    TANK,
    TRUCK,
    battle,
    blue,
    holding,
    kind_of_prompt,
    menu,
    preview,
    red,
    status,
    where,
)
from tests.rigging import refusal, rolling

RIFLES = {**FOOT, "ap": [1, 2, 4]}


def storm(attacker=FOOT, defender=FOOT, more=None, **keys):
    return holding(battle({"a1": red(attacker, "C4"), "d1": blue(defender, "C5"), **(more or {})}, **keys))


def blows(match):
    """Each unit's dice and hit number."""
    found = re.findall(r"(\w+): dice (\d+) .*hit on (\d)\+", preview(match, "assault a1 C5"))
    return {name: (int(dice), int(hit)) for name, dice, hit in found}


@pytest.mark.rule("W85-13.0")
def test_an_assault_must_pay_to_enter_the_hex():
    match = storm(more={"a2": red(FOOT, "C2"), "a3": red(FOOT, "C3")}, terrain={"C5": "woods"})
    assert "costs 4" in refusal(match, "pact", "assault a2 C5").reason
    with rolling(6, 6, 1, 1):
        match.order("pact", "assault a3 C4 C5")
    assert where(match, "a3") == "C5"


@pytest.mark.rule("W85-13.0")
def test_example_a_carrier_without_ap_neither_assaults_a_tank_nor_fights_back():
    assert refusal(storm(CARRIER, TANK), "pact", "assault a1 C5").rule == "W85-13.0"
    match = storm(TANK, CARRIER)
    with rolling(1, 1):
        match.order("pact", "assault a1 C5")
    assert blows(storm({**CARRIER, "abilities": ["high_rate"]}, TANK)).keys() == {"a1", "d1"}


@pytest.mark.rule("W85-13.0")
def test_a_unit_that_cannot_assault_halts_next_door_and_the_disrupted_hit_on_six():
    match = storm(defender={**FOOT, "status": ["disrupted"]}, more={"k1": red(TRUCK, "C4")})
    with rolling(4, 1, 5, 5):
        match.order("pact", "assault a1,k1 C5")
    assert (where(match, "a1"), status(match, "a1"), where(match, "k1")) == ("C5", {"done"}, "C4")


@pytest.mark.rule("W85-13.1")
def test_the_hq_adds_dice_and_infantry_has_the_edge_on_lone_vehicles():
    assert blows(storm({**RIFLES, "hq": 2}, TANK))["a1"] == (4, 3)
    assert blows(storm(RIFLES, TANK, {"d2": blue(FOOT, "C5", status=["disrupted"])}))["a1"] == (2, 4)
    match = storm(RIFLES, TANK, terrain={"C5": "town"})
    with rolling(3, 3, 3, 1, 1):
        match.order("pact", "assault a1 C5")
    assert status(match, "d1") == {"eliminated"}


@pytest.mark.rule("W85-13.1.3")
def test_a_river_helps_an_undisrupted_defender_even_at_a_bridge():
    river = {"rivers": ["C4-C5"], "bridges": ["C4-C5"]}
    assert blows(storm(defender={**FOOT, "status": ["disrupted"]}, map_=river))["a1"] == (2, 4)
    match = storm(map_=river)
    with rolling(4, 3, 1):
        match.order("pact", "assault a1 C5")
    assert status(match, "a1") == {"disrupted", "done"} and status(match, "d1") == {"done"}


@pytest.mark.rule("W85-16.6")
def test_night_makes_an_assault_deadlier():
    assert blows(storm(options={"night": True})) == {"a1": (2, 3), "d1": (2, 3)}


@pytest.mark.rule("W85-13.1.5")
def test_winning_vehicles_may_go_one_hex_on_without_drawing_fire():
    match = storm(TANK, more={"d2": blue(TANK, "C9"), "a2": red(TANK, "H1")})
    with rolling(6, 6):
        match.order("pact", "assault a1 C5")
    match.order("nato", "standing all opfire auto")
    assert (
        refusal(match, "pact", "advance a1 E5").rule
        == refusal(match, "pact", "advance a2 H2").rule
        == "W85-13.1.5"
    )
    with rolling():
        match.order("pact", "advance a1 D4")
    assert where(match, "a1") == "D4"


@pytest.mark.rule("W85-13.2")
def test_a_tie_repels_the_attacker_and_nothing_is_saved():
    match = storm(TANK, TANK, terrain={"C5": "city"})
    with rolling(4, 1, 4, 1):
        match.order("pact", "assault a1 C5")
    assert (where(match, "a1"), where(match, "d1")) == ("C4", "C5")
    assert status(match, "a1") == status(match, "d1") == {"disrupted", "done"}


@pytest.mark.rule("W85-13.2")
@pytest.mark.parametrize(("die", "worse"), [(3, "d1"), (4, "d2")])
def test_hits_are_shared_and_a_die_gives_the_odd_one(die, worse):
    match = storm({**FOOT, "assault": [3, 4]}, TRUCK, {"d2": blue(TRUCK, "C5")})
    with rolling(6, 6, 6, die):
        match.order("pact", "assault a1 C5")
    assert [name for name in ("d1", "d2") if "reduced" in status(match, name)] == [worse]
    assert {where(match, "d1"), where(match, "d2")} <= {"B5", "C6", "D5"}


@pytest.mark.rule("W85-13.2")
def test_a_defender_with_no_way_back_is_eliminated():
    match = storm(more={"a2": red(FOOT, "B5")}, terrain={"C6": "water", "D5": "water"})
    with rolling(6, 1, 1, 1):
        match.order("pact", "assault a1 C5")
    assert status(match, "d1") == {"eliminated"}


@pytest.mark.rule("W85-13.2")
def test_a_player_who_asks_chooses_among_the_three_far_hexes():
    match = storm()
    match.order("nato", "standing all retreats ask")
    with rolling(6, 1, 1, 1):
        match.order("pact", "assault a1 C5")
    assert (
        kind_of_prompt(match, "nato") == "retreat" and refusal(match, "nato", "retreat B4").rule == "W85-13.2"
    )
    match.order("nato", "retreat D5")
    assert where(match, "d1") == "D5" and match.waiting() == ("pact",)


@pytest.mark.rule("W85-13.2")
def test_the_preview_gives_the_exact_chance_of_winning():
    one_die = {**FOOT, "assault": [1, 4]}
    assert "You take C5 25% of the time" in preview(storm(one_die, one_die), "assault a1 C5")


@pytest.mark.rule("W85-10.7.3")
@pytest.mark.parametrize(("die", "after"), [(3, {"reduced", "disrupted", "done"}), (4, {"eliminated"})])
def test_a_rider_may_outlive_a_transport_that_is_overrun(die, after):
    match = storm({**TANK, "assault": [3, 4]}, CARRIER, {"d2": blue(FOOT, on="d1")})
    with rolling(6, 6, 6, die):
        match.order("pact", "assault a1 C5")
    assert (status(match, "d2"), where(match, "a1")) == (after, "C5")
    assert where(match, "d2") in ({"B5", "C6", "D5"} if die == 3 else {None})


@pytest.mark.rule("W85-10.7.3")
def test_the_rider_of_a_transport_lost_in_its_own_assault_is_thrown_back():
    match = storm(CARRIER, {**FOOT, "assault": [3, 4]}, {"a2": red(FOOT, on="a1")})
    assert "leaves out a2" in preview(match, "assault a1 C5")
    with rolling(1, 6, 6, 6, 3):
        match.order("pact", "assault a1 C5")
    assert (where(match, "a2"), status(match, "a2")) == ("C4", {"reduced", "disrupted", "done"})


@pytest.mark.rule("W85-13.0")
def test_a_unit_that_halts_next_door_need_not_be_able_to_enter_the_enemys_hex():
    units = {"a1": red(TANK, "C2"), "k1": red(TRUCK, "C2", mp=2), "d1": blue(TRUCK, "C5")}
    match = holding(battle(units))
    assert refusal(match, "pact", "assault a1,k1 C3 D3 D4 C5").rule == "W85-9.0"
    with rolling(6, 1):
        match.order("pact", "assault a1,k1 C5")
    assert (where(match, "a1"), where(match, "k1")) == ("C5", "C4")


def cornered(**second):
    more = {"d2": blue(TRUCK, "C5", **second), "d3": blue(TRUCK, "C6")}
    return storm(TANK, TRUCK, more, terrain={"B5": "water", "D5": "water"})


@pytest.mark.rule("W85-13.2")
@pytest.mark.parametrize(
    ("second", "after"),
    [({"cost": 50}, [None, "C6"]), ({"cost": 50, "abilities": ["amphibious"]}, ["C6", "D5"])],
)
def test_where_room_is_short_as_many_retreat_as_can_and_the_dearer_first(second, after):
    match = cornered(**second)
    with rolling(6, 6):
        match.order("pact", "assault a1 C5")
    assert [where(match, name) for name in ("d1", "d2")] == after


@pytest.mark.rule("W85-13.2")
@pytest.mark.parametrize(("answer", "after"), [("pass", ["C6", None]), ("retreat C6 with d2", [None, "C6"])])
def test_a_player_who_asks_says_which_unit_takes_the_last_place(answer, after):
    match = cornered()
    match.order("nato", "standing all retreats ask")
    with rolling(6, 6):
        match.order("pact", "assault a1 C5")
    assert refusal(match, "nato", "retreat C6 with d3").rule == "W85-13.2"
    match.order("nato", answer)
    assert [where(match, name) for name in ("d1", "d2")] == after and match.waiting() == ("pact",)


@pytest.mark.rule("W85-13.2")
@pytest.mark.parametrize(
    ("keys", "refuge"),
    [
        ({"terrain": {"B5": "woods"}}, "B5"),
        ({"terrain": {"B5": "town", "D5": "woods"}, "markers": {"mines": {"B5": "pact"}}}, "D5"),
    ],
)
def test_a_retreat_avoids_mines_and_then_seeks_cover(keys, refuge):
    match = storm(**keys)
    with rolling(6, 1, 1, 1):
        match.order("pact", "assault a1 C5")
    assert where(match, "d1") == refuge


@pytest.mark.rule("W85-13.2")
@pytest.mark.parametrize(
    "defender", [{**TRUCK, "abilities": ["helicopter"], "mode": "landed"}, {**TRUCK, "abilities": ["towed"]}]
)
def test_a_landed_helicopter_and_a_towed_gun_cannot_retreat(defender):
    match = storm(TANK, defender)
    with rolling(6, 1):
        match.order("pact", "assault a1 C5")
    assert status(match, "d1") == {"eliminated"}


@pytest.mark.rule("W85-13.0")
def test_a_low_helicopter_fights_back_with_its_he_and_none_assaults():
    heli = {**TRUCK, "abilities": ["helicopter"], "he": [4, 3, 5], "mode": "noe"}
    assert blows(storm(FOOT, heli))["d1"] == (3, 5)
    assert refusal(storm(heli), "pact", "assault a1 C5").rule == "W85-13.0"


@pytest.mark.rule("W85-13.0")
@pytest.mark.parametrize(
    ("weapon", "able"),
    [({"type": "at4", "unit": "a1"}, True), ({"type": "at4"}, False), ({"type": "sa7", "unit": "a1"}, False)],
)
def test_only_a_deployed_anti_tank_weapon_lets_infantry_assault_a_tank(weapon, able):
    match = storm(FOOT, TANK, weapons={"w1": {**weapon, "formation": "red"}})
    assert "a1" in blows(match) if able else refusal(match, "pact", "assault a1 C5").rule == "W85-13.0"


@pytest.mark.rule("W85-13.1")
def test_infantry_has_no_edge_on_guns_or_while_disrupted_and_vehicles_have_none():
    assert blows(storm(FOOT, {**FOOT, "abilities": ["towed"]}, terrain={"C5": "town"})) == {
        "a1": (2, 4),
        "d1": (2, 4),
    }
    assert blows(storm(TANK, TANK, terrain={"C5": "town"})) == {"a1": (2, 4), "d1": (2, 4)}
    assert blows(storm(TANK, {**RIFLES, "status": ["disrupted"]}, terrain={"C5": "town"}))["d1"] == (2, 6)
    assert blows(storm(TANK, RIFLES, terrain={"C5": "town"}))["d1"] == (3, 3)


@pytest.mark.rule("W85-13.1.3")
def test_a_river_leaves_an_attacker_one_die_and_does_not_help_the_disrupted():
    river, shaken = {"rivers": ["C4-C5"], "fords": ["C4-C5"]}, blue(FOOT, "C5", status=["disrupted"])
    assert blows(storm({**FOOT, "assault": [1, 6]}, more={"d2": shaken}, map_=river)) == {
        "a1": (1, 6),
        "d1": (2, 3),
        "d2": (2, 6),
    }
    assert blows(storm(map_=river))["a1"] == (1, 5)


@pytest.mark.rule("W85-13.1.5")
@pytest.mark.parametrize(("attacker", "dice"), [(FOOT, (6, 6, 1)), (TANK, (6, 6, 6))])
def test_neither_troops_nor_a_disrupted_vehicle_advance(attacker, dice):
    match = storm(attacker, {**RIFLES, "assault": [1, 4]})
    with rolling(*dice):
        match.order("pact", "assault a1 C5")
    assert where(match, "a1") == "C5" and refusal(match, "pact", "advance a1 C4").rule == "W85-13.1.5"


@pytest.mark.rule("W85-13.1.5")
def test_an_advance_needs_room_for_the_stack_crosses_no_river_and_meets_mines():
    duck = {**TANK, "abilities": ["amphibious"], "assault": [1, 4]}
    more = {"a2": red(duck, "C4"), "a3": red(TANK, "B4")}
    match = storm(
        duck, {**TRUCK, "steps": 1}, more, map_={"rivers": ["C5-C6"]}, markers={"mines": {"D5": "nato"}}
    )
    with rolling(6, 6):
        match.order("pact", "assault a1,a2 C5")
    assert {refusal(match, "pact", f"advance {text}").rule for text in ("a1,a2 B4", "a1 C6")} == {
        "W85-13.1.5"
    }
    with rolling(4, 1):
        match.order("pact", "advance a1 D5")
    match.order("pact", "advance a2 B4")
    assert (where(match, "a1"), where(match, "a2")) == ("C5", "B4")


@pytest.mark.rule("W85-13.2")
def test_the_preview_counts_a_wiped_out_defender_as_a_win_and_only_the_hits_that_can_be_felt():
    last_legs = {**FOOT, "steps": 1, "status": ["disrupted"], "assault": [2, 4]}
    text = preview(storm({**FOOT, "steps": 1, "assault": [2, 4]}, last_legs), "assault a1 C5")
    assert "72.9% of the time" in text and "0.8 given, 0.3 taken" in text


@pytest.mark.rule("W85-13.0")
def test_the_menu_offers_the_hexes_that_can_be_assaulted_and_no_others():
    more = {"d2": blue(FOOT, "C7"), "d3": blue(FOOT, "G4"), "d4": blue(TANK, "B4"), "d5": blue(FOOT, "C1")}
    match = storm(
        more={
            **more,
            "a2": red(FOOT, "N20"),
            "b1": red(TRUCK, "C8", abilities=["transport"]),
            "a3": red(FOOT, on="b1"),
        }
    )
    assert menu(match, "assault") == ["a1", "a3"]
    assert menu(match, "assault", units=["a1"]) == ["C1", "C5"] and menu(match, "assault", units=["a3"]) == [
        "C7"
    ]


@pytest.mark.rule("W85-9.8.3")
def test_riders_assault_alone_and_from_next_door():
    more = {"b1": red(CARRIER, "C4"), "a2": red(FOOT, on="b1"), "d2": blue(FOOT, "C2")}
    match = storm(more=more)
    for text in ("a1,a2 C5", "a2 B4 C5"):
        assert refusal(match, "pact", f"assault {text}").rule == "W85-9.8.3"
    assert refusal(match, "pact", "assault a2 C2").rule == "W85-9.8.2"


@pytest.mark.rule("W85-9.5")
def test_an_amphibian_on_the_bank_is_offered_an_assault_across_the_river():
    match = storm({**TANK, "abilities": ["amphibious"], "mp": 1}, map_={"rivers": ["C4-C5"]})
    assert menu(match, "assault", units=["a1"]) == ["C5"]


@pytest.mark.rule("W85-13.1.5")
def test_an_advance_enters_neither_water_nor_the_enemys_hex():
    match = storm(TANK, {**TRUCK, "steps": 1}, {"d2": blue(TRUCK, "C6")}, terrain={"B5": "water"})
    with rolling(6, 6):
        match.order("pact", "assault a1 C5")
    assert menu(match, "advance", units=["a1"]) == ["B4", "C4", "D4", "D5"]

"""Artillery, air support and parachute drops."""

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
    kind_of_prompt,
    next_turn,
    red,
    sees,
    shot,
    status,
    then,
    where,
)
from tests.rigging import log_text, refusal, rolling

ON_TARGET = 1
STOCK = {"he": [3, 2, 4], "smoke": [1], "mlrs": [1, 2, 4], "adm": [1], "dpicm": [1, 2, 4], "chemical": [1]}
FLAK = {**CARRIER, "he": [8, 2, 4, "blue"]}


def front(target=FOOT, more=None, **keys):
    units = {"o1": red(FOOT, "C1", hq=2), "e1": blue(target, "C9"), **(more or {})}
    return battle(units, strikes={"pact": STOCK}, **keys)


def hidden_gun(gun=GUN, spotter=None, **keys):
    units = {
        "g1": red(gun, "C1"),
        "o1": red(FOOT, "F9", **(spotter or {"hq": 0})),
        "e1": blue(keys.pop("target", FOOT), "C9"),
    }
    return battle(units, {"C2": "woods"}, **keys)


@pytest.mark.rule("W85-7.0")
def test_two_strikes_at_most_and_only_before_the_actions():
    match, late = front(), front()
    with rolling(*[ON_TARGET, 1, 1] * 2):
        match.order("pact", "strike he C9")
        match.order("pact", "strike he C9")
    late.order("pact", "move o1 C2")
    assert {refusal(each, "pact", "strike he C9").rule for each in (match, late)} == {"W85-7.0"}
    assert board(match)["strikes"]["pact"]["he"] == 1 and not status(match, "o1")


@pytest.mark.rule("W85-14.3")
def test_only_an_hq_or_recon_spots_for_an_off_board_strike():
    match = front(
        more={"i2": red(FOOT, "C8"), "r1": red(TRUCK, "N1", abilities=["recon"])},
        terrain={"C2": "woods", "M2": "woods", "M1": "woods"},
    )
    assert refusal(match, "pact", "strike he C9").rule == "W85-14.3"
    match.order("pact", "strike he N9 by r1")
    assert "r1 calls HE" in log_text(match)


@pytest.mark.rule("W85-14.3")
@pytest.mark.parametrize(("dice", "after"), [((*PASS, ON_TARGET, 6, 1, 1), {"disrupted"}), (FAIL, set())])
def test_another_unit_spots_for_a_gun_by_a_check_that_may_waste_it(dice, after):
    match = hidden_gun({**GUN, "hq": 0}, {"mp": 3}, pact={"morale": 7, "range": [20, 20]})
    with rolling(*dice):
        match.order("pact", "shell g1 C9")
    assert (status(match, "e1"), status(match, "g1"), status(match, "o1")) == (after, {"done"}, set())


@pytest.mark.rule("W85-14.1")
def test_a_gun_that_sees_its_target_fires_directly_and_does_not_scatter():
    seeing, blind = battle({"g1": red(GUN, "C1"), "e1": blue(FOOT, "C9")}), hidden_gun()
    with rolling(6, 1, 1):
        seeing.order("pact", "shell g1 C9")
    with rolling(ON_TARGET, 6, 1, 1):
        blind.order("pact", "shell g1 C9")
    assert status(seeing, "e1") == status(blind, "e1") == {"disrupted"}
    assert refusal(hidden_gun(FOOT), "pact", "shell g1 C9").rule == "W85-14.1"


@pytest.mark.rule("W85-14.4")
@pytest.mark.parametrize(("ability", "least"), [("indirect", 7), ("heavy_mortar", 2), ("mortar", 1)])
def test_minimum_ranges(ability, least):
    match = hidden_gun({**GUN, "abilities": [ability]})
    assert refusal(match, "pact", f"shell g1 C{least}").rule == "W85-14.4"
    match.order("pact", f"shell g1 C{least + 1}")


@pytest.mark.rule("W85-10.6.2")
@pytest.mark.rule("W85-14.4")
def test_indirect_fire_is_long_beyond_printed_range_and_has_no_hq_bonus():
    match = hidden_gun({**GUN, "he": [5, 3, 4], "hq": 2}, {"abilities": ["recon"]})
    assert refusal(match, "pact", "shell g1 C12").rule == "W85-14.4"
    with rolling(ON_TARGET, 4, 4, 5):
        match.order("pact", "shell g1 C9")
    assert status(match, "e1") == {"disrupted"}


@pytest.mark.rule("W85-14.5")
@pytest.mark.parametrize(
    ("dice", "falls"), [((5,), "C6"), ((6, 1, 3), "C5"), ((6, 4, 5, 3), "D7"), ((6, 2, 6), None)]
)
def test_scatter(dice, falls):
    match = front()
    with rolling(*dice):
        match.order("pact", "strike smoke C6 only")
    assert (
        list(board(match)["markers"]["smoke"]) == [falls] * bool(falls)
        and not board(match)["strikes"]["pact"]["smoke"]
    )


@pytest.mark.rule("W85-14.7")
def test_he_attacks_each_unit_and_armour_rolls_one_die():
    match = front(TANK, {"e2": blue(FOOT, "C9"), "h1": blue(CHOPPER, "C9")})
    with rolling(ON_TARGET, 4, 4, 5, 4, 1):
        match.order("pact", "strike he C9")
    assert status(match, "e1") == status(match, "e2") == {"disrupted"} and not status(match, "h1")


@pytest.mark.rule("W85-14.7")
def test_heavy_armour_keeps_its_dice_against_mortars():
    match = hidden_gun({**GUN, "abilities": ["mortar"]}, target=TANK)
    with rolling(ON_TARGET, 6, 6, 6, 5, 5, 5):
        match.order("pact", "shell g1 C9")
    assert not status(match, "e1")


@pytest.mark.rule("W85-2.3")
@pytest.mark.rule("W85-14.8")
def test_smoke_fills_three_hexes_until_the_second_clean_up():
    match = front(more={"i2": red(FOOT, "C8")})
    assert refusal(match, "pact", "strike smoke C9 C12").rule == "W85-14.8"
    with rolling(ON_TARGET):
        match.order("pact", "strike smoke C9 C10 C11")
    assert (
        board(match)["markers"]["smoke"].keys() == {"C9", "C10", "C11"}
        and shot(match, "fire i2 at e1")[1] == 5
    )
    next_turn(match)
    assert not sees(match, "C1", "C12")
    then(match, "blue")
    then(match, "End", "End", "red")
    assert sees(match, "C1", "C12")


@pytest.mark.rule("W85-14.8")
@pytest.mark.parametrize(("ability", "hexes"), [("indirect", 3), ("mortar", 1)])
def test_a_mortar_smokes_one_hex_and_a_gun_three(ability, hexes):
    match = hidden_gun({**GUN, "abilities": [ability]})
    with rolling(ON_TARGET):
        match.order("pact", "shell g1 C9 smoke")
    assert len(board(match)["markers"]["smoke"]) == hexes


@pytest.mark.rule("W85-14.9")
@pytest.mark.parametrize(("duds", "dice"), [((1, 2), 2), ((1, 1), 1), ((6, 6), 1)])
def test_rockets_strike_seven_hexes(duds, dice):
    match = front(more={"e2": blue(FOOT, "C10"), "e3": blue(FOOT, "C11")})
    with rolling(ON_TARGET, *duds, *[6] * 2 * dice):
        match.order("pact", "strike mlrs C9")
    assert [len(status(match, name)) for name in ("e1", "e2", "e3")] == [dice, dice, 0]


@pytest.mark.rule("W85-14.10")
def test_delivered_mines_attack_at_once_and_later_either_side():
    match = front(more={"t1": red(TANK, "E9")})
    match.order("nato", "standing all opfire hold")
    with rolling(ON_TARGET, 4, 1, 4, 1):
        match.order("pact", "strike adm C9 D9 D10")
        match.order("pact", "move t1 D9")
    assert board(match)["markers"]["mines"] == dict.fromkeys(("C9", "D9", "D10"), "random")
    assert "disrupted" in status(match, "e1") & status(match, "t1")


@pytest.mark.rule("W85-14.11")
@pytest.mark.parametrize(("duds", "dice"), [((1, 2), 1), ((5, 6), 1), ((2, 2), 2)])
def test_bomblets_fail_more_often(duds, dice):
    match = front()
    with rolling(ON_TARGET, *duds, *[6] * dice):
        match.order("pact", "strike dpicm C9")
    assert len(status(match, "e1")) == dice


@pytest.mark.rule("W85-14.12")
def test_gas_hurts_those_who_fail_a_check_and_slows_all_for_the_turn():
    more = {"e2": blue(TANK, "C10"), "e3": blue(FOOT, "D9"), "i2": red(FOOT, "C6")}
    match = front(more=more, nato={"morale": 7})
    with rolling(ON_TARGET, *FAIL, *FAIL, *PASS):
        match.order("pact", "strike chemical C9")
    assert [status(match, name) for name in ("e1", "e2", "e3")] == [
        {"disrupted", "reduced"},
        {"disrupted"},
        set(),
    ]
    assert "costs 4" in refusal(match, "pact", "move i2 C7 C8").reason
    next_turn(match)
    assert not board(match)["markers"]["gas"]


def raid(more=None, die=1):
    match = front(TANK, more, air={"jet": {"type": "su25", "side": "pact"}})
    with rolling(die):
        then(match, "Air", *["red"] * (die == 6))
    return match


def air_strike(match, *dice):
    with rolling(*dice), drawing("red"):
        match.order("pact", "air C9")


@pytest.mark.rule("W85-4.1")
def test_air_support_is_intercepted_on_a_six():
    assert not board(raid(die=6))["air"] and kind_of_prompt(raid(die=5), "pact") == "air"


@pytest.mark.rule("W85-4.3")
@pytest.mark.parametrize(("ordnance", "left"), [((3, 4), ["jet"]), ((4, 4), [])])
def test_example_air_support_takes_ap_to_the_tank_and_he_to_the_troops(ordnance, left):
    match = raid({"e2": blue(FOOT, "C9")})
    air_strike(match, 4, 3, 1, 1, 1, 1, 1, 4, 3, 1, 1, *ordnance)
    assert status(match, "e1") == status(match, "e2") == {"disrupted"} and board(match)["air"] == left
    assert "AP at e1" in log_text(match) and "HE at e2" in log_text(match)


@pytest.mark.rule("W85-4.2")
def test_one_unit_fires_at_air_support_and_two_at_most_help():
    guns = {f"f{number}": blue(FLAK, f"{column}14") for number, column in enumerate("BCDE")}
    match = raid(guns)
    air_strike(match, 1, 1, 1, 1, *[1] * 4, *PASS)
    assert sum("done" in status(match, name) for name in guns) == 3


@pytest.mark.rule("W85-4.2")
def test_a_player_who_asks_picks_the_firer_and_the_helpers():
    match = raid({"f1": blue(FLAK, "C14"), "f2": blue(FLAK, "D14")})
    match.order("nato", "standing all aa ask")
    match.order("pact", "air C9")
    with rolling(6, 6, 1, 1), drawing("red"):
        match.order("nato", "aa f2 with e1")
    assert not board(match)["air"] and status(match, "e1") == {"done"} and not status(match, "f1")


@pytest.mark.rule("W85-10.7.4")
@pytest.mark.parametrize(
    ("dice", "left", "fate"),
    [((6, 6, 1), [], "shot down"), ((6, 1, 1, 3), ["jet"], "may come again"), ((6, 1, 1, 4), [], "for good")],
)
def test_one_hit_drives_air_support_off_and_two_kill_it(dice, left, fate):
    match = raid({"f1": blue(FLAK, "C14")})
    air_strike(match, *dice)
    assert board(match)["air"] == left and fate in log_text(match) and not status(match, "e1")


def jump(more=None, **keys):
    units = {"p1": red(FOOT, abilities=["parachute"]), "e1": blue(TRUCK, "G13"), **(more or {})}
    return battle(units, {"G9": "woods", "F10": "rough"}, pact={"morale": 7, "drop": ["G10"]}, **keys)


@pytest.mark.rule("W85-16.7")
@pytest.mark.parametrize(
    ("dice", "lands"),
    [
        ((3,), "G10"),
        ((4, 4, 3), "G11"),
        ((5, 4, 4, 4), "G12"),
        ((6, 1, 2), "G7"),
        ((4, 1, 1), None),
        ((6, 4, 2), None),
    ],
)
def test_parachutists_drift_and_die_in_woods_or_on_the_enemy(dice, lands):
    match = jump()
    with rolling(*dice, *PASS * bool(lands)):
        match.order("pact", "drop G10")
    assert (where(match, "p1"), status(match, "p1")) == (lands, {"done" if lands else "eliminated"})


@pytest.mark.rule("W85-16.7")
def test_a_drop_needs_open_ground_in_the_zone_and_takes_the_support_weapons():
    match = jump(weapons={"w1": {"type": "at4", "formation": "red"}})
    assert {refusal(match, "pact", f"drop {hex_}").rule for hex_ in ("G9", "F10", "A1", "G13")} == {
        "W85-16.7"
    }
    with rolling(1, *PASS):
        match.order("pact", "drop G11")
    assert board(match)["units"]["p1"]["weapon"] == "w1"


@pytest.mark.rule("W85-16.7")
def test_he_guns_fire_at_the_drop_and_a_failed_landing_is_one_more_hit():
    match = jump({"f1": blue(FLAK, "G16"), "s1": blue({"type": "rol"}, "H16")})
    with rolling(1, 6, 6, 5, *FAIL):
        match.order("pact", "drop G10")
    assert status(match, "p1") == {"disrupted", "reduced", "done"} and not status(match, "s1")


@pytest.mark.rule("W85-14.10")
def test_delivered_mines_attack_both_units_of_a_stack_before_they_can_be_used_up():
    match = front(more={"e2": blue(FOOT, "C9")})
    with rolling(ON_TARGET, 4, 6, 6):
        match.order("pact", "strike adm C9 only")
    assert (status(match, "e1"), status(match, "e2")) == ({"disrupted"}, {"disrupted", "reduced"})
    assert not board(match)["markers"]["mines"]


@pytest.mark.rule("W85-10.6.13")
def test_a_target_next_to_the_mortar_whose_shells_stray_onto_it_is_not_concealed():
    units = {"g1": red(GUN, "C8", abilities=["mortar"]), "e1": blue(TANK, "C9")}
    match = battle(units, {"C9": "woods"})
    with rolling(6, 5, 1, 6, 1, 1, *[1] * 4):
        match.order("pact", "shell g1 D8")
    assert status(match, "e1") == {"disrupted"}


@pytest.mark.rule("W85-10.11")
def test_a_helicopter_overhead_gives_a_gun_no_opportunity_to_shell_the_ground():
    units = {"h1": red(CHOPPER, "C10"), "g1": blue(GUN, "C1"), "o1": blue(FOOT, "E9", hq=0)}
    match = battle(units, markers={"smoke": ["C2"]})
    match.order("nato", "standing all opfire ask")
    match.order("pact", "move h1 C9")
    assert refusal(match, "nato", "fire g1 at h1").rule == "W85-14.8"


@pytest.mark.rule("W85-14.7")
@pytest.mark.parametrize("hex_", ["C8", "C9"])
def test_the_log_says_when_shells_fall_on_nobody(hex_):
    match = front()
    with rolling(ON_TARGET, *[1, 1] * (hex_ == "C9")):
        match.order("pact", f"strike he {hex_}")
    assert ("empty ground" in log_text(match)) == (hex_ == "C8")

"""The other side of each condition: the case that a rule does not cover, and the number at its limit."""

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
    holding,
    hq,
    menu,
    next_turn,
    preview,
    red,
    shot,
    state_of,
    status,
    then,
    where,
)
from tests.games.waw85.test_fire import duel, hits
from tests.games.waw85.test_movement import BARE, RIVER, SAPPER, march
from tests.games.waw85.test_support import FLAK, ON_TARGET, air_strike, front, hidden_gun, jump, raid
from tests.rigging import check_refusals, log_text, refusal, rolling

TOWED = {**GUN, "abilities": ["towed"], "assault": [1, 5]}
LIGHT = {**TANK, "class": "light"}
LORRY = {**TRUCK, "abilities": ["transport"]}
SOFT = {**TRUCK, "assault": [1, 6]}
ATGM = {**CARRIER, "ap": [8, 1, 4, "green"]}
AT4 = {"w1": {"type": "at4", "formation": "red"}}
NIGHT = {"night": True}


def played(match, text, *dice, seat="pact"):
    with rolling(*dice):
        match.order(seat, text)
    return match


def prompt(match, seat="pact"):
    return match.view(seat)["prompt"]["text"]


def why(match, words):
    return next(line.why for line in match._umpire.log(None) if words in line.text)


def markers(match):
    return board(match)["markers"]


def loaded(carrier=CARRIER, rider=FOOT, more=None, **keys):
    return march(carrier, more={"i1": red(rider, on="t1"), **(more or {})}, **keys)


@pytest.mark.rule("W85-9.0")
@pytest.mark.rule("W85-18.0")
@pytest.mark.parametrize(
    ("position", "causes"),
    [
        (
            lambda: march(markers={"fires": ["A2"]}),
            {"move t1 A2": "on fire (W85-9.0)", "move t1 A1": "already"},
        ),
        (lambda: march(CHOPPER, markers={"fires": ["A2"]}), {"move t1 A2": "on fire (W85-9.7)"}),
        (lambda: march(), {"move t1 A8": "costs 7 and it has 6 (W85-9.0)", "mode t1 noe": "no helicopter"}),
        (lambda: march({**CHOPPER, "mode": "noe"}), {"move t1 A14": "costs 13 and it has 12 (W85-9.7.2)"}),
        (lambda: march(terrain={"A5": "water"}), {"move t1 A5": "no way to A5. A5 is open water"}),
        (
            lambda: march(markers={"mines": dict.fromkeys(("A2", "B1"), "nato")}),
            {"move t1 A4": "avoids known mines"},
        ),
        (lambda: duel(TOWED, FOOT, "A2"), {"assault t1 A2": "is towed"}),
        (
            lambda: duel(TANK, FOOT, "A2"),
            {
                "assault t1 A2 A1 A2": "first enemy hex",
                "assault t1 B1": "no enemy",
                "fire t1 at e1 he": "no HE to fire (W85-10.1)",
            },
        ),
        (
            lambda: duel(TRUCK, FOOT),
            {"fire t1 at e1": "no weapon to fire", "shell t1 A9": "no indirect fire"},
        ),
        (
            lambda: duel({**CHOPPER, "abilities": ["helicopter", "indirect"]}),
            {"shell t1 A9": "no indirect fire"},
        ),
        (lambda: duel({**TANK, "abilities": ["indirect"]}), {"shell t1 A9": "no indirect fire"}),
        (
            lambda: duel({**GUN, "hq": 0, "status": ["disrupted"]}, pact={"morale": 1}),
            {"shell t1 A9": "is disrupted"},
        ),
        (lambda: march(GUN, terrain={"A2": "woods"}), {"shell t1 A9": "No undisrupted unit"}),
        (lambda: duel(markers={"fires": ["A4"]}), {"fire t1 at e1": "A4 (fire) stands in the way"}),
        (
            lambda: duel(levels={"A4": 2}),
            {"fire t1 at e1": "A4 (clear, level 2) stands in the way (W85-10.2.2)"},
        ),
        (
            lambda: duel(at="A9", options=NIGHT),
            {"fire t1 at e1": "7 hexes that can be seen at night (W85-16.6)"},
        ),
        (
            lambda: duel(at="A9", weather=3, options=NIGHT),
            {"fire t1 at e1": "5 hexes that can be seen in this weather (W85-16.5)"},
        ),
        (
            lambda: march(CARRIER, more={"t2": red(TANK, "A1"), "i1": red(FOOT)}),
            {"load t2 on t1": "only troops and towed", "load i1 on t1": "not on the map"},
        ),
        (lambda: march({**TOWED, "abilities": ["towed", "transport"]}), {"load t1 on t1": "no transport"}),
        (lambda: march(CHOPPER, more={"i1": red(FOOT, "A1")}), {"load i1 on t1": "must land"}),
        (lambda: loaded(start=None), {"unload i1": "not on the map"}),
        (lambda: march(start=None, pact={"enter": ["A1"]}), {"exit t1": "cannot leave"}),
        (lambda: march(start=None, pact={"exit": ["A1"]}), {"exit t1": "not on the map"}),
        (lambda: march(TOWED, pact={"exit": ["A1"]}), {"exit t1": "is towed"}),
        (
            lambda: march({**TOWED, "abilities": ["towed", "plow"]}, markers={"mines": {"A2": "nato"}}),
            {"breach t1 A2": "is towed"},
        ),
        (lambda: march(SAPPER, None), {"clear t1": "not on the map", "breach t1 A2": "not on the map"}),
        (
            lambda: front(),
            {
                "strike he C9 C10": "Name one hex (W85-14.3)",
                "strike smoke C9 C9": "3 different hexes (W85-14.8)",
                "drop C5": "cannot",
            },
        ),
    ],
)
def test_a_refusal_names_its_own_cause(position, causes):
    check_refusals(position(), "pact", causes)


@pytest.mark.rule("W85-9.8.3")
def test_riders_assault_only_if_all_can_fight_and_fit():
    more = {"t2": red(CARRIER, "A1"), "i2": red(FOOT, on="t2"), "e1": blue(FOOT, "A2")}
    match = holding(loaded(more=more))
    check_refusals(match, "pact", {"assault i1,t2 A2": "by themselves"})
    assert "You take A2" in preview(match, "unload i1 A2") and preview(match, "unload i1 B1") is None
    played(match, "assault i1,i2 A2", 6, 6, 6, 6, 1, 1)
    assert where(match, "i1") == where(match, "i2") == "A2" and "i1 and i2 assault A2" in log_text(match)


@pytest.mark.rule("W85-13.2")
def test_an_assaults_roll_is_explained_and_a_lone_defender_needs_no_die_for_the_odd_hit():
    match = played(holding(duel(LIGHT, FOOT, "A2")), "assault t1 A2", 4, 3, 2, 2)
    assert "t1 assaults A2" in log_text(match) and "t1, hitting on 4+: 4 3, 1 hit." in log_text(match)
    assert why(match, "t1, hitting").endswith("Exactly 1 had a chance of 50%.")
    assert (where(match, "t1"), where(match, "e1")) == ("A2", "A3")
    assert "t1 may still advance" in prompt(match)


@pytest.mark.rule("W85-13.2")
@pytest.mark.parametrize(("blocked", "ends"), [("A3", "B2"), ("B2", "A3")])
def test_a_retreat_with_one_way_out_and_no_rival_is_not_asked_about(blocked, ends):
    match = holding(duel(LIGHT, FOOT, "A2", terrain={blocked: "water"}))
    match.order("nato", "standing all retreats ask")
    assert where(played(match, "assault t1 A2", 4, 3, 2, 2), "e1") == ends


@pytest.mark.rule("W85-13.2")
def test_two_defenders_with_room_for_both_are_not_rivals():
    match = holding(duel(LIGHT, SOFT, "A2", terrain={"B2": "water"}, more={"e2": blue(SOFT, "A2")}))
    match.order("nato", "standing all retreats ask")
    played(match, "assault t1 A2", 4, 4, 1, 1)
    assert where(match, "e1") == where(match, "e2") == "A3"


@pytest.mark.rule("W85-13.2")
def test_only_a_rival_that_could_go_there_is_offered_the_last_place():
    more = {"e2": blue(SOFT, "A2"), "e3": blue(SOFT, "A3")}
    match = holding(duel(LIGHT, SOFT, "A2", more=more))
    match.order("nato", "standing all retreats ask")
    played(match, "assault t1 A2", 4, 4, 1, 1)
    assert prompt(match, "nato").endswith("safest. A3 has room for one, and e2 may take it instead.")
    assert menu(match, "retreat", "nato", hex="A3") == ["e2"] and not menu(match, "retreat", "nato", hex="B2")
    check_refusals(
        match, "nato", {"retreat B2 with e2": "in place of e1", "retreat A3 with e3": "in place of e1"}
    )


@pytest.mark.rule("W85-16.2")
def test_a_unit_that_retreats_onto_mines_stays_there_and_takes_the_objective():
    keys = {"markers": {"mines": {"A3": "random"}}, "objectives": {"Farm": {"hexes": ["A3"]}}}
    match = played(
        holding(duel(LIGHT, FOOT, "A2", terrain={"B2": "water"}, **keys)), "assault t1 A2", 4, 3, 2, 2, 4, 1
    )
    assert (
        where(match, "e1") == "A3"
        and "reduced" in status(match, "e1")
        and board(match)["objectives"] == {"Farm": "nato"}
    )
    assert why(match, "Mines attack") == "The faces of the die give 0, 0, 0, 1, 1, 2 hits, each 1 in 6."


@pytest.mark.rule("W85-13.0")
def test_a_layer_at_its_bridge_cannot_retreat():
    match = holding(duel(LIGHT, SOFT, "A2"))
    with state_of(match) as state:
        state.units["e1"].bridge = ("A2", "B2")
    assert status(played(match, "assault t1 A2", 4, 1, 1), "e1") == {"eliminated"}


@pytest.mark.rule("W85-4.2")
@pytest.mark.parametrize(("setting", "fires"), [("auto", False), ("any", True), ("hold", False)])
def test_ordinary_guns_fire_at_air_support_only_when_told_to(setting, fires):
    match = raid()
    match.order("nato", f"standing all aa {setting}")
    air_strike(match, *[1, 1] * fires, 1, 1, 1, 1, *PASS)
    assert ("done" in status(match, "e1")) == fires


@pytest.mark.rule("W85-4.2")
def test_the_defence_is_offered_each_gun_once_and_one_that_holds_fire_does_not_help():
    guns = {"f1": blue(FLAK, "C14"), "f2": blue(FLAK, "D14")}
    match = raid(guns)
    match.order("nato", "standing f2 aa hold")
    air_strike(match, 1, 1, 1, 1, 1, 1, *PASS)
    assert (
        status(match, "f1") == {"done"}
        and not status(match, "f2")
        and "rolls 2, and will be back" in log_text(match)
    )
    match = raid(guns)
    match.order("nato", "standing f2 aa ask")
    match.order("pact", "air C9")
    assert prompt(match, "nato").startswith("Fire at jet over C9? f1, f2 and e1 can.")
    assert menu(match, "aa", "nato", unit="f1") == ["f2", "e1"]
    assert "Dice 4" in preview(match, "aa f1 with f2, e1", "nato")
    check_refusals(match, "nato", {"aa f1 at o1": "not coming down"})


@pytest.mark.rule("W85-4.1")
def test_air_support_waits_for_its_turn_and_needs_a_target_on_the_ground():
    air = {"jet": {"type": "su25", "side": "pact"}, "late": {"type": "su25", "side": "pact", "turn": 2}}
    match = front(CHOPPER, air=air)
    with rolling(1):
        then(match, "Air", "red")
    assert "jet finds no target" in log_text(match) and not any(
        "Air" in card for card in board(match)["deck"]
    )


@pytest.mark.rule("W85-16.5")
def test_the_card_of_air_support_that_has_gone_home_does_nothing():
    match = front(air={"jet": {"type": "su25", "side": "pact"}}, weather=2, options={"events": True})
    with rolling(3, 3, 3):
        then(match, "Event", "Air", "red")
    assert (
        not board(match)["air"] and "Designated" not in log_text(match) and log_text(match).count("mud") == 1
    )


@pytest.mark.rule("W85-7.2.2")
def test_the_hq_joins_only_a_unit_of_its_formation_that_is_on_the_map():
    more = {"t2": red(TANK), "t3": red(TANK, "A2", formation="pink"), "t4": red(TANK, "A3")}
    match = march({**TANK, "hq": 1}, more=more, formations={"pink": {"side": "pact"}})
    assert menu(match, "hq") == ["t1", "t4"]
    check_refusals(
        match, "pact", {"hq t2": "not on the map", "hq t3": "not in red", "move t3 A4": "whose impulse"}
    )
    match.order("pact", "hq t4")
    refusal(match, "pact", "hq t1")


@pytest.mark.rule("W85-7.2.4")
@pytest.mark.parametrize(("morale", "dice", "ready"), [(1, (), False), (2, PASS, True), (11, FAIL, False)])
def test_a_check_is_rolled_from_two_to_eleven(morale, dice, ready):
    match = march({**TANK, "hq": 0}, more={"t2": red(TANK, "A9")}, pact={"morale": morale})
    assert "the checks of t2 are rolled" in prompt(match)
    if not dice:
        check_refusals(match, "pact", {"move t2 A10": "out of command"})
    played(match, "move t1 A2", *dice)
    assert ("out_of_command" not in status(match, "t2")) == ready
    assert prompt(match).startswith("red: t2 can act." if ready else "red: end the impulse.")
    assert preview(match, "end") == ("Not used, and so free for opportunity fire: t2." if ready else None)


@pytest.mark.rule("W85-1.9.11")
def test_a_check_is_explained_by_its_terms_and_its_chance():
    match = played(march({**TANK, "hq": 1, "status": ["disrupted"]}, pact={"morale": 6}), "pass", 2, 5)
    assert "rolls 7, needs 7 or less. Passed" in log_text(match)
    assert why(match, "rally").endswith(
        "The dice were 2 + 5, and 58% of rolls pass."
    ) and "penalty" not in why(match, "rally")


@pytest.mark.rule("W85-7.4")
def test_a_rider_rallies_with_its_transport_or_in_one_that_is_steady():
    shaken = {**FOOT, "status": ["disrupted"]}
    match = played(
        loaded({**CARRIER, "hq": 0, "status": ["disrupted"]}, shaken, pact={"morale": 7}), "pass", *FAIL
    )
    assert "disrupted" in status(match, "i1")
    match = played(loaded({**CARRIER, "hq": 0}, shaken, pact={"morale": 7}), "pass", *PASS)
    assert "disrupted" not in status(match, "i1")


@pytest.mark.rule("W85-6.0")
@pytest.mark.parametrize(("die", "name"), [(1, "e1"), (2, "e2")])
def test_a_die_picks_the_victim_of_friction_and_a_side_is_told_its_choices(die, name):
    def position(state):
        units = {
            "t1": red(TANK, "A1"),
            "e1": blue(TANK, "N19", status=state),
            "e2": blue(TANK, "N20", status=state),
        }
        return battle(units, options={"events": True})

    with rolling(3, 4, 2, 2, 3, die):
        then(match := position([]), "Event", "red")
    assert [each for each in ("e1", "e2") if status(match, each)] == [name]
    with rolling(1, 1, 3):
        then(match := position(["reduced"]), "Event")
    assert prompt(match, "nato").startswith("One of e1 and e2 regains a step")


@pytest.mark.rule("W85-6.0")
def test_faulty_missiles_spare_a_weapon_in_the_box_and_refill_none_that_is_empty():
    foot = {**FOOT, "ap": [8, 1, 4, "green"], "status": ["no_ammo"]}
    for holder, ammo in ((None, "ready"), ("t1", "low_ammo")):
        match = march(foot, weapons={"w1": {**AT4["w1"], "unit": holder}}, options={"events": True})
        with rolling(3, 4, 1, 2, 4):
            then(match, "Event", "blue")
        assert board(match)["weapons"]["w1"]["ammo"] == ammo and "no_ammo" in status(match, "t1")


@pytest.mark.rule("W85-10.5")
def test_a_unit_between_its_two_shots_loses_the_second_when_its_stackmate_acts():
    weapons = {"w1": {**AT4["w1"], "unit": "t1"}}
    match = holding(duel(FOOT, TRUCK, "A6", weapons=weapons, more={"t2": red(FOOT, "A1")}))
    played(match, "move t1,t2 A2\nfire t1 at e1 he", 1)
    assert "t1 may still fire a support weapon." in prompt(match)
    played(match, "fire t2 at e1", 1)
    refusal(match, "pact", "fire t1 at e1 w1")


@pytest.mark.rule("W85-10.5")
def test_the_menu_shows_the_shot_of_a_weapon_at_hand_before_that_of_one_in_the_box():
    match = duel(FOOT, TRUCK, "A5", weapons=AT4, more={"e2": blue(TANK, "A6")})
    view = match._umpire.view("pact")
    fire = next(each for each in match._umpire.game.orders if each.label == "Fire")
    notes = {each.value: each.note for each in fire.slots[1].options(view, {"unit": "t1"})}
    for name in ("e1", "e2"):
        assert preview(match, f"fire t1 at {name}").lower().endswith(f"{notes[name]}.")
    assert menu(match, "equip") == ["w1"]
    match.order("pact", "equip w1 to t1")
    played(match, "fire t1 at e2", 1, 1, 1)
    assert log_text(match).count("deploys w1") == 1


@pytest.mark.rule("W85-10.6.10")
@pytest.mark.parametrize(
    ("firer", "before"),
    [(TANK, "move t2 A1"), (LIGHT, ""), (TANK, "move t1 A1")],
)
def test_no_volley_is_led_by_light_armour_or_fired_after_a_move(firer, before):
    starts = {name: "A2" if name in before else "A1" for name in ("t1", "t2")}
    match = holding(
        battle({"t1": red(firer, starts["t1"]), "t2": red(TANK, starts["t2"]), "e1": blue(TANK, "A7")})
    )
    if before:
        match.order("pact", before)
    assert refusal(match, "pact", "fire t1 at e1 volley").rule == "W85-10.6.10"


@pytest.mark.rule("W85-10.6.2")
@pytest.mark.rule("W85-14.8")
def test_smoke_round_the_firer_spoils_its_aim_and_an_hq_is_named_before_an_equal_leader():
    match = duel({**TANK, "hq": 1}, at="A2", markers={"smoke": ["A1"]}, leaders={"Orlov": {"unit": "t1"}})
    assert shot(match, "fire t1 at e1")[:2] == (5, 4) and "HQ +1" in preview(match, "fire t1 at e1")


@pytest.mark.rule("W85-9.7.4")
@pytest.mark.rule("W85-10.3.5")
def test_a_landed_helicopter_fires_its_gun_and_an_atgm_with_no_minimum_fires_next_door():
    assert shot(duel({**CHOPPER, "mode": "landed"}, FOOT, "A4"), "fire t1 at e1") == (3, 5, 0, 5)
    assert shot(duel(ATGM, TANK, "A2"), "fire t1 at e1") == (1, 3, 3, 5)


@pytest.mark.rule("W85-10.7.1")
def test_excess_hits_spare_heavy_armour_beyond_the_range_at_which_the_gun_hurts_it():
    gun = {**CARRIER, "he": [4, 5, 1], "abilities": ["high_rate"]}
    for hex_, after in (("A5", {"disrupted", "reduced"}), ("A6", set())):
        match = played(duel(gun, TRUCK, hex_, more={"e2": blue(TANK, hex_)}), "fire t1 at e1", *[6] * 5)
        assert status(match, "e1") == {"eliminated"} and status(match, "e2") == after


@pytest.mark.rule("W85-10.7.3")
@pytest.mark.parametrize("rider", [{"status": ["reduced"]}, {"steps": 1}])
def test_a_rider_on_its_last_step_does_not_outlive_a_reduction(rider):
    match = duel(hits(2), LORRY, more={"e2": blue(FOOT, on="e1", **rider)})
    assert status(played(match, "fire t1 at e1", 6, 6, 4), "e2") == {"eliminated"}


@pytest.mark.rule("W85-10.7.2")
@pytest.mark.parametrize(("die", "hurt"), [(3, False), (4, True)])
def test_a_riders_hq_and_leader_are_hurt_on_a_four_with_no_penalty(die, hurt):
    match = duel(hits(2), LORRY, more={"e2": blue(FOOT, on="e1", hq=2)}, leaders={"Reyes": {"unit": "e2"}})
    played(match, "fire t1 at e1", 6, 6, 4, die, die)
    assert hq(match, "blue")["reduced"] == board(match)["leaders"]["Reyes"]["wounded"] == hurt
    if hurt:
        assert (
            why(match, "is wounded")
            == why(match, "HQ of blue is reduced")
            == "It happens on 4 or more, 3 in 6. The die was 4."
        )


@pytest.mark.rule("W85-10.7.3")
def test_a_lost_rider_takes_no_other_units_hq_or_leader_with_it():
    more = {"e2": blue(FOOT, on="e1"), "e3": blue(FOOT, "N9", hq=2)}
    match = played(
        duel(hits(3), LORRY, more=more, leaders={"Reyes": {"unit": "e3"}}), "fire t1 at e1", 6, 6, 6, 4
    )
    assert hq(match, "blue")["unit"] == board(match)["leaders"]["Reyes"]["unit"] == "e3"


@pytest.mark.rule("W85-10.7.2")
def test_a_kill_adds_two_to_the_die_for_an_hq_in_the_hex():
    match = played(duel(hits(3), TRUCK, more={"e2": blue(FOOT, "A7", hq=2)}), "fire t1 at e1 ap", 6, 6, 6, 2)
    assert why(match, "HQ of blue") == "It happens on 4 or more with +2 to the die, 5 in 6. The die was 2."


@pytest.mark.rule("W85-18.4")
@pytest.mark.parametrize(("holder", "after"), [("t1", None), ("t2", "t2")])
def test_an_hq_leaves_the_map_only_with_its_own_unit(holder, after):
    units = {name: red(TANK, "A1", **({"hq": 1} if name == holder else {})) for name in ("t1", "t2")}
    match = battle({**units, "e1": blue(TRUCK, "N20")}, pact={"exit": ["A1"]})
    assert hq(played(match, "exit t1"), "red")["unit"] == after


@pytest.mark.rule("W85-10.9")
def test_the_rolls_for_a_fire_are_explained():
    match = played(duel(hits(3), TRUCK, "A2", terrain={"A2": "woods"}), "fire t1 at e1", 6, 6, 6, 1, 5)
    assert why(match, "catches fire") == "It happens on 5 or more, 2 in 6. The die was 5."
    assert why(match, "t1 fires").endswith("Exactly 3 unsaved hits had a chance of 66.7%.")
    with rolling(6):
        next_turn(match)
    assert why(match, "burns out") == "It happens on 6 or more, 1 in 6. The die was 6."


@pytest.mark.rule("W85-2.3.4")
def test_a_fire_does_not_spread_to_a_hex_that_burns_already():
    match = march(terrain={"H5": "woods", "H6": "woods", "H7": "woods"}, markers={"fires": ["H5", "H6"]})
    with rolling(1, 1, 4):
        next_turn(match)
    assert markers(match)["fires"] == ["H5", "H6", "H7"] and "3 in 6" in why(match, "H7 catches")


@pytest.mark.rule("W85-9.0")
@pytest.mark.parametrize(("ground", "cost"), [("rubble", 4), ("cleared", 3), ("burnt", 2)])
def test_a_marker_replaces_the_cost_of_the_terrain_beneath(ground, cost):
    with state_of(match := march()) as state:
        state.ground["A2"] = ground
    assert preview(match, "move t1 A2").startswith(f"To A2 for {cost} MP.")


@pytest.mark.rule("W85-9.0")
@pytest.mark.parametrize(
    ("start", "text", "line"),
    [
        ("A1", "move t1 A3", "t1 moves from A1 to A3 by A2."),
        ("A1", "move t1 A9", "t1 moves from A1 to A9 by A2 A3 A4 A5 A6 A7 A8."),
        ("A1", "move t1 A10", "t1 moves from A1 to A10."),
        ("A1", "move t1,t2 A2", "t1 and t2 move from A1 to A2."),
        (None, "move t1 A1", "t1 enters at A1."),
        (None, "move t1 A2", "t1 enters and makes for A2 by A1."),
    ],
)
def test_the_log_says_how_a_unit_went(start, text, line):
    fast = {**TANK, "mp": 12}
    match = holding(march(fast, start, {"t2": red(fast, start)}, pact={"enter": ["A1"]}))
    assert line in log_text(played(match, text))


@pytest.mark.rule("W85-16.2")
def test_a_unit_may_leave_the_minefield_that_it_starts_in_by_the_bots_path():
    match = march(markers={"mines": {"A1": "nato"}})
    assert preview(match, "move t1 A5").startswith("To A5 by A2 A3 A4 for 6 MP.")
    assert "Mines" not in preview(march(CHOPPER, markers={"mines": {"A2": "nato"}}), "move t1 A2")


@pytest.mark.rule("W85-10.8")
def test_a_disrupted_unit_moves_freely_out_of_sight_but_not_next_to_the_enemy():
    shaken = {**TANK, "status": ["disrupted"]}
    match = duel(
        shaken,
        TRUCK,
        "A7",
        markers={"smoke": ["A7"]},
        pact={"morale": 1},
        leaders={"Orlov": {"unit": "t1", "morale": [1, 1]}},
    )
    assert {"A4", "A5"} <= set(menu(match, "move", units=["t1"]))
    check_refusals(match, "pact", {"move t1 A5 A6": "cannot move next to the enemy"})


@pytest.mark.rule("W85-9.7.2")
@pytest.mark.rule("W85-9.7.1")
def test_a_low_helicopter_overflies_an_enemy_in_woods_and_two_may_fly_over_one_in_the_open():
    low = {**CHOPPER, "mode": "noe"}
    assert "A2" in menu(duel(low, TRUCK, "A2", terrain={"A2": "woods"}), "move", units=["t1"])
    assert "A2" not in menu(duel(low, TRUCK, "A2"), "move", units=["t1"])
    assert "A2" not in menu(duel(TANK, TRUCK, "A2", terrain={"A2": "woods"}), "move", units=["t1"])
    assert (
        where(played(duel(CHOPPER, TRUCK, "A2", more={"t2": red(CHOPPER, "A1")}), "move t1,t2 A2"), "t2")
        == "A2"
    )


@pytest.mark.rule("W85-9.7")
def test_keeping_a_mode_or_choosing_one_off_the_map_draws_no_fire():
    match = duel(CHOPPER, FLAK, more={"t2": red(CHOPPER)})
    played(match, "mode t1 flying\nmode t2 noe")
    assert "t2 is at nap of earth" in log_text(match) and not status(match, "e1")


@pytest.mark.rule("W85-9.9")
def test_a_helicopter_that_lifts_off_to_hover_goes_no_farther_and_none_lands_twice():
    match = played(holding(loaded({**CHOPPER, "mode": "landed"})), "unload i1")
    check_refusals(match, "pact", {"mode t1 landed": "landed already"})
    assert "may still" not in prompt(played(match, "mode t1 hovering"))


@pytest.mark.rule("W85-9.8.1")
def test_nothing_loads_on_a_transport_or_a_helicopter_that_came_to_it_against_the_rules():
    match = played(march(CARRIER, more={"g1": red(TOWED, "A2")}), "move t1 A2")
    check_refusals(match, "pact", {"load g1 on t1": "both began"})
    match = played(march(CARRIER, more={"i1": red(FOOT, "A2")}), "move t1 A2\nload i1 on t1")
    assert "may still" not in prompt(match)
    match = played(march({**CHOPPER, "mode": "landed"}, more={"i1": red(FOOT, "A2")}), "move i1 A1")
    check_refusals(match, "pact", {"load i1 on t1": "must begin the impulse"})


@pytest.mark.rule("W85-9.5")
def test_a_transport_that_has_unloaded_cannot_swim():
    match = played(
        loaded({**CARRIER, "abilities": ["transport", "amphibious"]}, start="B5", map_=RIVER), "unload i1"
    )
    assert "C5" not in menu(match, "move", units=["t1"])
    check_refusals(match, "pact", {"move t1 B9": "it has 3 (W85-9.8.2)"})


@pytest.mark.rule("W85-10.11")
@pytest.mark.parametrize(
    ("setting", "fires"),
    [("opfire auto", True), ("opfire hold", False), ("range close", False), ("target heavy", False)],
)
def test_a_guns_standing_orders_hold_for_its_indirect_fire(setting, fires):
    units = {"t1": red(FOOT, "C10"), "g1": blue(GUN, "C1"), "o1": blue(TRUCK, "E9", hq=0)}
    match = battle(units, {"C2": "woods"})
    match.order("nato", f"standing all {setting}")
    assert ("done" in status(played(match, "move t1 C9", *[1] * 4 * fires), "g1")) == fires


@pytest.mark.rule("W85-10.11")
def test_opportunity_fire_is_only_at_the_mover_and_a_gun_that_sees_it_fires_directly():
    match = duel(FOOT, GUN, "A10", more={"t2": red(FOOT, "B1")})
    match.order("nato", "standing all opfire ask")
    match.order("pact", "move t1 A2")
    check_refusals(match, "nato", {"fire e1 at t2": "not under way"})
    assert preview(match, "fire e1 at t1", "nato").startswith("e1 at t1 in A2, range 8.")
    assert match.advise("nato").startswith("fire e1")


@pytest.mark.rule("W85-14.4")
@pytest.mark.rule("W85-16.6")
def test_shells_are_not_long_at_printed_range_and_the_dark_spoils_them_beyond_the_next_hex():
    assert "Hit on 4+" in preview(hidden_gun({**GUN, "he": [8, 3, 4]}), "shell g1 C9")
    assert "night +1" in preview(hidden_gun(options=NIGHT), "shell g1 C9")
    match = played(hidden_gun(options=NIGHT, pact={"morale": 6, "range": [20, 20]}), "shell g1 C9", *FAIL)
    assert "done" in status(match, "g1") & status(match, "o1") and not status(match, "e1")
    assert preview(duel(GUN, FOOT, "A9"), "shell t1 A9").startswith("t1 at e1 in A9, range 8.")


@pytest.mark.rule("W85-14.3")
@pytest.mark.parametrize(
    "spotter", [red(FOOT, "F9", abilities=["no_spotting"]), red(FOOT, on="t2", abilities=["recon"])]
)
def test_a_rider_and_a_unit_that_may_not_spot_call_no_fire(spotter):
    units = {
        "g1": red(GUN, "C1"),
        "t2": red(CARRIER, "F9", abilities=["transport", "no_spotting"]),
        "o1": spotter,
        "e1": blue(FOOT, "C9"),
    }
    assert refusal(battle(units, {"C2": "woods"}), "pact", "shell g1 C9").rule == "W85-14.3"


@pytest.mark.rule("W85-14.7")
def test_a_strike_warns_only_of_shells_on_nobody_and_sums_up_three_targets():
    match = front(more={"e2": blue(FOOT, "C9"), "e3": blue(FOOT, "C10"), "i2": red(FOOT, "C5")})
    warned = {
        text: "would be spent" in match.ask("pact", f"preview strike {text}")
        for text in ("he C9", "he C5", "smoke C4")
    }
    assert warned == {"he C9": False, "he C5": True, "smoke C4": False}
    assert "Dice 2" in preview(match, "strike he C9") and "Dice 2" not in preview(match, "strike mlrs C9")


@pytest.mark.rule("W85-14.7")
def test_light_armour_has_one_die_against_a_mortar_and_a_helicopter_overhead_does_not_bar_shelling():
    assert "armour against shells" in preview(
        hidden_gun({**GUN, "abilities": ["mortar"]}, target=CARRIER), "shell g1 C9"
    )
    assert preview(duel(GUN, CHOPPER, "A9"), "shell t1 A9").startswith("HE on A9")


@pytest.mark.rule("W85-14.5")
@pytest.mark.parametrize(
    ("aim", "dice", "falls"),
    [("C6", (6, 1, 4, 1), ["C4"]), ("C1", (6, 1, 4, 4), []), ("C2", (6, 1, 1), ["C1"])],
)
def test_a_four_scatters_twice_and_what_leaves_the_map_is_lost(aim, dice, falls):
    assert list(markers(played(front(), f"strike smoke {aim} only", *dice))["smoke"]) == falls


@pytest.mark.rule("W85-14.10")
def test_delivered_mines_sink_in_water_and_spare_a_low_helicopter():
    match = played(front({**CHOPPER, "mode": "noe"}, terrain={"C8": "water"}), "strike adm C9 C8", ON_TARGET)
    assert markers(match)["mines"] == {"C9": "random"} and not status(match, "e1")
    match = played(front(), "strike adm C5", 6, 1, 1)
    assert prompt(match) == "You may put mines in 2 more hexes, next to C4."


@pytest.mark.rule("W85-16.3")
def test_a_layer_has_one_bridge_and_lifts_only_its_own():
    layer = {**TRUCK, "abilities": ["bridge"]}
    match = played(march(layer, "B5", {"t2": red(layer, "B9")}, map_=RIVER), "bridge t1 C5\nbridge t2 C9")
    check_refusals(match, "pact", {"lift t1": "is done"})
    next_turn(match)
    check_refusals(match, "pact", {"bridge t1 C6": "cannot lay"})
    assert markers(played(match, "lift t1"))["laid_bridges"] == [["B9", "C9"]]


@pytest.mark.rule("W85-16.3")
def test_a_tank_with_its_own_plow_breaches_and_one_that_is_killed_on_the_way_does_not():
    plow, mines = {**BARE, "abilities": ["plow"]}, {"mines": {"A2": "nato"}}
    assert not markers(played(march(plow, markers=mines), "breach t1 A2"))["mines"]
    match = played(duel({**TRUCK, "abilities": ["plow"]}, hits(3), markers=mines), "breach t1 A2", 6, 6, 6)
    assert status(match, "t1") == {"eliminated"} and markers(match)["mines"]


@pytest.mark.rule("W85-16.7")
def test_parachutists_need_a_drop_zone_and_are_lost_in_a_fire_or_off_the_map():
    refusal(march({**FOOT, "abilities": ["parachute"]}, None), "pact", "drop A1")
    match = jump(markers={"fires": ["G11"]})
    assert "G11" not in menu(match, "drop")
    assert "comes down in G11, and is lost" in log_text(played(match, "drop G10", 4, 4, 1))
    assert "comes down off the map" in log_text(played(jump(), "drop G7", 6, 1, 6))
    match = played(jump(), "drop G10", 1, *PASS)
    assert "p1 jumps over G10." in log_text(match)
    check_refusals(match, "pact", {"drop G11": "cannot “drop”"})


@pytest.mark.rule("W85-2.3")
def test_each_weapon_that_could_change_hands_is_asked_about():
    more = {"t2": red(FOOT, "A1"), "t3": red(FOOT, "A3"), "t4": red(FOOT, "A3")}
    weapons = {name: {**AT4["w1"], "unit": holder} for name, holder in (("w1", "t1"), ("w2", "t3"))}
    match = played(march(FOOT, more=more, weapons=weapons), "standing all swaps ask")
    then(match, "End", "End")
    assert prompt(match) == "You may hand over w1, w2 within the hex."
    assert menu(played(match, "swap w1"), "swap") == ["w2"]


@pytest.mark.rule("W85-15.0")
def test_a_designated_card_with_no_formation_to_name_does_nothing():
    late = {"pink": {"side": "pact", "nation": "USSR", "turn": 3}}
    match = march(more={"t2": red(TANK, formation="pink")}, formations=late, designated=[{"nation": "USSR"}])
    then(match, "Designated", "blue")
    assert board(match)["active"] == "blue"


@pytest.mark.rule("W85-3.0")
def test_the_card_of_a_formation_that_is_wiped_out_gives_no_impulse():
    match = duel(
        hits(3),
        TRUCK,
        more={"e2": blue(TRUCK, "N20", formation="green")},
        formations={"green": {"side": "nato"}},
    )
    then(match, "red")
    played(match, "fire t1 at e1", 6, 6, 6)
    then(match, "blue", "green")
    assert "impulse: blue" not in log_text(match)


@pytest.mark.rule("W85-H1")
def test_a_counter_that_gives_no_cost_is_worth_ten_and_no_armour_one_die_on_six():
    match = duel(hits(3), {"class": "heavy", "mp": 3}, turns=1)
    assert shot(match, "fire t1 at e1")[2:] == (1, 6)
    then(played(match, "fire t1 at e1", 6, 6, 6, 5), "End", "End")
    assert match.result.reason.endswith("by 10 points to 0.")
    assert "NATO scores 0 for the enemy's losses" in log_text(match)


@pytest.mark.rule("W85-H2")
@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ({"names": {"Z9": "Afar"}}, "no hex"),
        ({"terrain": {"A3": "wood"}}, "no terrain"),
        ({"rivers": ["A1-A3"]}, "no hexside"),
        ({"rivers": ["A1"]}, "no hexside"),
        ({"sketch": ["..?"]}, "No terrain has the letter"),
        ({"cols": 58, "rows": 69}, "4,000 hexes at most"),
        ({"roads": ["A1 A2"] * 501}, "roads and trails"),
        ({"roads": ["A1 A20 " * 264]}, "steps of road"),
        ({"rivers": ["A1-A2 " * 3000] * 4, "fords": ["A1-A2"]}, "rivers, bridges and fords"),
    ],
)
def test_a_map_that_is_wrong_or_too_large_is_refused(sheet, cause):
    with pytest.raises(ValueError, match=cause):
        march(map_=sheet)


@pytest.mark.rule("W85-H2")
def test_a_map_may_reach_its_limits_and_one_column_of_boards_may_be_odd():
    march(map_={"roads": ["A1 A2"] * 500, "rivers": ["A1-A2 " * 3000] * 4})
    match = march(
        map_={"boards": [["odd"], ["odd"]]}, boards={"odd": {"cols": 15, "rows": 10, "sketch": ["..", "W^"]}}
    )
    assert preview(match, "move t1 A2").startswith("To A2 for 4 MP") and "level 2" in match.ask(
        "pact", "show B12"
    )
    for boards in ([["odd", "odd"]], [["odd"], ["even"]]):
        with pytest.raises(ValueError, match="rectangle"):
            march(
                map_={"boards": boards},
                boards={"odd": {"cols": 15, "rows": 20}, "even": {"cols": 14, "rows": 20}},
            )


@pytest.mark.rule("W85-10.11")
def test_standing_orders_are_for_ones_own_living_units():
    match = march(more={"t2": red(TANK, "A2", status=["eliminated"])})
    assert menu(match, "standing") == ["all", "t1"]


@pytest.mark.rule("W85-10.7.3")
def test_a_riders_loss_does_not_put_its_transports_hq_at_risk_again():
    match = duel(hits(2), {**LORRY, "hq": 2}, more={"e2": blue(FOOT, on="e1")})
    assert not hq(played(match, "fire t1 at e1", 6, 6, 3, 4), "blue")["reduced"]


@pytest.mark.rule("W85-10.7.2")
def test_each_leader_in_the_hex_rolls_and_none_elsewhere():
    leaders = {name: {"unit": unit} for name, unit in (("Far", "e3"), ("Reyes", "e1"), ("Diaz", "e2"))}
    match = duel(hits(2), TRUCK, more={"e2": blue(FOOT, "A7"), "e3": blue(FOOT, "N9")}, leaders=leaders)
    played(match, "fire t1 at e1 ap", 6, 6, 3, 4)
    assert [name for name, each in board(match)["leaders"].items() if each["wounded"]] == ["Diaz"]


@pytest.mark.rule("W85-10.7.2")
def test_a_leader_keeps_his_own_nation_through_a_second_loss():
    match = duel(
        hits(3),
        {**TRUCK, "nation": "UK"},
        more={"e2": blue(FOOT, "A7", nation="US"), "t2": red(FOOT, "A4")},
        leaders={"Reyes": {"unit": "e1"}},
    )
    with state_of(match) as state:
        state.leaders["Reyes"].nation = "US"
    played(match, "fire t1 at e1 ap", 6, 6, 6, 1)
    assert shot(match, "fire e2 at t2", "nato")[0] == 3


@pytest.mark.rule("W85-2.3.4")
def test_a_fire_does_not_spread_to_burnt_out_woods_and_a_bridge_falls_on_four():
    match = march(
        terrain={"B5": "woods", "B6": "woods"},
        markers={"fires": ["B5"]},
        map_={**RIVER, "bridges": ["B5-C5"]},
    )
    with state_of(match) as state:
        state.ground["B6"] = "burnt"
        state.laid_bridges = [("B9", "C9")]
    with rolling(1, 4):
        next_turn(match)
    assert markers(match)["fires"] == ["B5"] and markers(match)["laid_bridges"] == [["B9", "C9"]]
    assert why(match, "collapses") == "It happens on 4 or more, 3 in 6. The die was 4."


@pytest.mark.rule("W85-9.7.1")
@pytest.mark.rule("W85-9.8.5")
def test_a_helicopter_fires_over_water_and_a_short_flight_lets_nobody_out():
    assert shot(duel(CHOPPER, FOOT, "A4", terrain={"A1": "water"}), "fire t1 at e1")[0] == 3
    assert "unload" not in prompt(played(loaded({**CHOPPER, "mp": 6}), "move t1 A2"))


@pytest.mark.rule("W85-9.7.4")
def test_a_helicopter_does_not_land_among_the_enemy_even_on_ground_that_would_hide_it():
    match = duel(CHOPPER, TRUCK, "A2", terrain={"A2": "woods"})
    with state_of(match) as state:
        state.units["t1"].hex = "A2"
    assert menu(match, "mode", unit="t1") == ["flying", "noe", "hovering"]


@pytest.mark.rule("W85-14.3")
@pytest.mark.rule("W85-14.8")
def test_a_spotter_that_is_named_must_see_and_a_gun_is_offered_smoke():
    check_refusals(front(more={"i2": red(FOOT, "C8")}), "pact", {"strike he C9 by i2": "i2 cannot spot C9"})
    match = hidden_gun()
    assert menu(match, "shell", unit="g1", hexes=["C9"]) == ["smoke"]
    for gun, offered in ((GUN, ["only"]), ({**GUN, "abilities": ["mortar"]}, [])):
        assert menu(hidden_gun(gun), "shell", unit="g1", hexes=["C9"], smoke=True) == offered
    assert menu(match, "shell", unit="g1", hexes=["C9"], smoke=False) == []
    assert [menu(front(), "strike", munition=each, hexes=["C9"]) for each in ("he", "adm")] == [[], ["only"]]


@pytest.mark.rule("W85-16.3")
def test_a_disrupted_unit_that_could_never_breach_is_told_that():
    match = march({**TANK, "hq": 0, "status": ["disrupted"]}, markers={"mines": {"A2": "nato"}})
    check_refusals(match, "pact", {"breach t1 A2": "t1 cannot breach mines"})


@pytest.mark.rule("W85-13.2")
def test_an_assaults_preview_names_riders_and_a_position_only_where_they_are():
    plain = preview(duel(LIGHT, FOOT, "A2"), "assault t1 A2")
    assert "leaves out" not in plain and "position" not in plain and "No enemy has" not in plain
    match = duel(LIGHT, CARRIER, "A2", more={"e2": blue(FOOT, on="e1")}, markers={"positions": ["A2"]})
    assert all(words in preview(match, "assault t1 A2") for words in ("leaves out e2", "first hit on e1"))


@pytest.mark.rule("W85-9.0")
def test_a_moves_preview_names_six_dangerous_hexes_and_a_refusal_the_nearest_in_reach():
    match = duel({**TANK, "mp": 8}, TANK, "D5", terrain={"B1": "woods", "C1": "woods"})
    assert preview(match, "move t1 A9").endswith("and 2 more hexes.") and "more hexes" not in preview(
        match, "move t1 A7"
    )
    assert refusal(match, "pact", "move t1 A12").nearest == "move t1 A9"


@pytest.mark.rule("W85-16.5")
def test_mud_comes_once_and_a_storm_leaves_a_lost_helicopter_among_the_losses():
    match = march(more={"h1": red(CHOPPER, "A2", status=["eliminated"])}, weather=3)
    next_turn(match)
    assert "turns to mud" not in log_text(match) and status(match, "h1") == {"eliminated"}


@pytest.mark.rule("W85-7.2.4")
def test_a_leader_keeps_no_enemy_in_command():
    match = duel(
        {**TANK, "hq": 0}, CHOPPER, "A9", more={"t2": red(TANK, "A8")}, leaders={"Reyes": {"unit": "e1"}}
    )
    with state_of(match) as state:
        state.units["t2"].hex = "A9"
    assert "checks of t2" in prompt(match)


@pytest.mark.rule("W85-17.7")
def test_no_unit_is_set_up_on_an_enemy_in_a_fire_or_landed_in_woods():
    units = {"t1": red(TANK, "C1"), "e1": blue(TANK, "A1"), "e2": blue({**CHOPPER, "mode": "landed"}, "A2")}
    match = battle(units, {"B2": "woods"}, setup={"nato": {"depth": 4}}, markers={"fires": ["B5"]})
    check_refusals(
        match, "nato", {"place e1 C1": "the enemy's", "place e1 B5": "on fire", "place e2 B2": "cannot land"}
    )
    assert where(played(match, "place e1 B2", seat="nato"), "e1") == "B2"


@pytest.mark.rule("W85-2.4")
@pytest.mark.parametrize(
    ("victory", "aim"),
    [
        ({"by": "hold", "need": 1}, "Pact wins by holding 1 objective at the end."),
        ({"by": "values", "need": 2}, "Pact wins by holding objectives of a secret worth of 2 at the end."),
        (
            {"by": "exit", "need": 1, "sudden_death": True},
            "Pact wins with 1 armed unit off the map at the end of any turn.",
        ),
    ],
)
def test_the_summary_states_the_aim(victory, aim):
    umpire = march(victory=victory, objectives={"Farm": {"hexes": ["A3"]}}, pact={"exit": ["A1"]})._umpire
    assert umpire.game.summary(umpire.view(None))[0] == aim


@pytest.mark.rule("W85-H2")
def test_a_map_may_have_just_as_many_hexes_as_the_limit(monkeypatch):
    monkeypatch.setattr("whitecell.games.waw85.concepts.atlas.MOST_HEXES", 14 * 20)
    assert where(march(), "t1") == "A1"


@pytest.mark.rule("W85-10.6.10")
def test_a_tank_that_is_out_of_command_joins_no_volley():
    match = duel(more={"t2": red(TANK, "A1")})
    with state_of(match) as state:
        state.units["t2"].out_of_command = True
    assert refusal(match, "pact", "fire t1 at e1 volley").rule == "W85-10.6.10"


@pytest.mark.rule("W85-13.2")
def test_an_attacker_that_wipes_out_the_defence_stays_though_the_hits_are_even():
    match = holding(duel(LIGHT, {**SOFT, "status": ["disrupted", "reduced"]}, "A2"))
    assert where(played(match, "assault t1 A2", 4, 1, 6), "t1") == "A2"


@pytest.mark.rule("W85-7.3")
def test_a_unit_that_is_reloading_has_a_check_to_make():
    assert "checks of t1" in prompt(march({**ATGM, "hq": 0, "status": ["reloading"]}))


@pytest.mark.rule("W85-2.3")
def test_a_weapon_that_has_not_entered_the_map_changes_no_hands():
    match = march(FOOT, None, {"t2": red(FOOT)}, weapons={"w1": {**AT4["w1"], "unit": "t1"}})
    next_turn(played(match, "standing all swaps ask"))
    assert board(match)["weapons"]["w1"]["unit"] == "t1"

"""The deck, command, clean-up, jamming, events, weather and victory."""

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
    hq,
    kind_of_prompt,
    menu,
    next_turn,
    preview,
    red,
    sees,
    shot,
    status,
    then,
    where,
)
from tests.rigging import log_text, refusal, rolling

FAR = {"e0": blue(TRUCK, "N20")}
GREEN = {"green": {"side": "pact", "morale": 12}}


def company(more=None, morale=7, **keys):
    return battle(
        {"t1": red(TANK, "A1", hq=2), **FAR, **(more or {})},
        pact={"morale": morale, **keys.pop("pact", {})},
        **keys,
    )


@pytest.mark.rule("W85-1.8")
def test_the_deck_holds_each_formations_cards_and_the_optional_ones():
    match = company(pact={"cards": 2}, options={"events": True, "ew": True, "third_end": True})
    then(match, "red")
    assert board(match)["deck"] == ["Electronic warfare", *["End Operations"] * 3, "Event", "blue", "red"]


@pytest.mark.rule("W85-2.1")
def test_initiative_is_a_free_impulse_in_the_order_that_the_player_likes():
    match = company({"g1": red(TANK, "C1", formation="green")}, formations=GREEN, initiative=["red", "green"])
    match.order("pact", "activate green")
    assert refusal(match, "pact", "move t1 A2").rule == "W85-7.0"
    match.order("pact", "end\nmove t1 A2")
    then(match, "red")
    match.order("pact", "move t1 A3")
    assert board(match)["turn"] == 1


@pytest.mark.rule("W85-3.0")
def test_the_second_end_card_ends_the_turn_even_of_three():
    match = company(options={"third_end": True})
    then(match, "End", "red")
    assert board(match)["turn"] == 1 and "the turn is over" not in log_text(match)
    then(match, "End", "blue")
    assert board(match)["turn"] == 2


@pytest.mark.rule("W85-2.3.7")
def test_a_missed_formation_keeps_an_end_card_out_until_it_has_acted():
    match = company()
    then(match, "red")
    then(match, "End", "End", "red")
    assert board(match)["deck"] == ["End Operations", "blue"]
    then(match, "End", "blue")
    then(match, "End", "red")
    assert board(match)["turn"] == 3 and board(match)["deck"].count("End Operations") == 2


@pytest.mark.rule("W85-7.0")
@pytest.mark.rule("W85-2.3")
def test_done_markers_go_at_the_next_impulse_or_at_clean_up():
    match = company({"e1": blue(TRUCK, "N1", status=["done", "out_of_command"])})
    match.order("pact", "move t1 A2")
    then(match, "red")
    assert not status(match, "t1") and status(match, "e1")
    then(match, "End", "End", "red")
    assert not status(match, "e1")


@pytest.mark.rule("W85-2.3")
@pytest.mark.parametrize(("setting", "holder"), [("auto", "i2"), ("hold", "i1"), ("ask", "i2")])
def test_an_infantry_weapon_may_change_hands_at_clean_up(setting, holder):
    more = {"i1": red(FOOT, "A2", status=["reduced"]), "i2": red(FOOT, "A2")}
    match = company(more, weapons={"w1": {"type": "at4", "formation": "red", "unit": "i1"}})
    match.order("pact", f"standing all swaps {setting}")
    with drawing("End", "End", "red"):
        match.order("pact", "end")
        if setting == "ask":
            match.order("pact", "swap w1")
    assert board(match)["weapons"]["w1"]["unit"] == holder


@pytest.mark.rule("W85-2.3.4")
@pytest.mark.parametrize(("terrain", "left"), [("town", "rubble"), ("woods", "burnt")])
def test_a_fire_goes_out_on_a_six(terrain, left):
    match = company(terrain={"F5": terrain}, markers={"fires": ["F5"]})
    with rolling(6):
        next_turn(match)
    assert board(match)["markers"]["ground"] == {"F5": left} and not board(match)["markers"]["fires"]


@pytest.mark.rule("W85-2.3.4")
@pytest.mark.parametrize(("dice", "worse"), [((5, 4, 6, 4), True), ((5, 3, 5, 3), False)])
def test_a_fire_drops_bridges_clears_mines_and_spreads_one_hex(dice, worse):
    match = company(
        {"e1": blue(FOOT, "F6")},
        terrain={"F5": "town", "F6": "woods", "F7": "woods"},
        map_={"rivers": ["F4-F5"], "bridges": ["F4-F5"]},
        markers={"fires": ["F5"], "mines": {"F5": "random"}},
    )
    with rolling(*dice):
        next_turn(match)
    markers = board(match)["markers"]
    assert [bool(markers["fallen_bridges"]), not markers["mines"], where(match, "e1") != "F6"] == [worse] * 3
    assert markers["fires"] == ["F5", "F6"][: 1 + worse]


@pytest.mark.rule("W85-7.2.4")
def test_example_two_tanks_beyond_range_fail_one_check_for_their_hex():
    match = company({"t2": red(TANK, "A7"), "t3": red(TANK, "A7"), "t4": red(TANK, "A6")}, morale=6)
    assert kind_of_prompt(match, "pact") == "command"
    with rolling(3, 4):
        match.order("pact", "pass")
    assert status(match, "t2") == status(match, "t3") == {"out_of_command"} and not status(match, "t4")
    assert refusal(match, "pact", "move t2 A8").rule == "W85-7.2.4"


@pytest.mark.rule("W85-7.2.4")
def test_a_reduced_hq_has_the_shorter_range_and_an_action_rolls_the_check_first():
    match = company({"t2": red(TANK, "A6")})
    match.adjust("hqs.red.reduced", "yes")
    with rolling(*FAIL):
        match.order("pact", "move t2 A7")
    assert where(match, "t2") == "A6" and "The order was not played" in log_text(match, "pact")


@pytest.mark.rule("W85-1.9.12")
@pytest.mark.rule("W85-7.2.5")
@pytest.mark.parametrize("ability", ["recon", "elite"])
def test_example_recon_stays_in_command_when_its_stackmate_does_not(ability):
    match = company({"r1": red(TRUCK, "A8", abilities=[ability]), "i1": red(FOOT, "A8")})
    with rolling(4, 4):
        match.order("pact", "pass")
    assert (status(match, "r1"), status(match, "i1")) == (set(), {"out_of_command"})


@pytest.mark.rule("W85-7.2.5")
def test_leaders_hexes_and_entering_units_need_no_check_but_an_attached_helicopter_does():
    more = {"i1": red(FOOT, "A9"), "i2": red(FOOT, "A9"), "t2": red(TANK), "h1": red(CHOPPER, "K9")}
    match = company(more, morale=1, leaders={"Orlov": {"unit": "i1"}})
    match.order("pact", "pass")
    assert [name for name in more if status(match, name)] == ["h1"]
    squadron = battle({"h1": red(CHOPPER, "A1"), **FAR}, pact={"morale": 1})
    squadron.order("pact", "move h1 A9")


@pytest.mark.rule("W85-7.2.1")
def test_a_leader_transfers_within_his_hex_and_nation():
    more = {"t2": red(TANK, "A1"), "t3": red(TANK, "A2"), "t4": red(TANK, "A2", nation="GDR")}
    match = company(more, leaders={"Orlov": {"unit": "t1"}, "Belov": {"unit": "t3"}})
    assert {refusal(match, "pact", text).rule for text in ("leader Orlov to t4", "leader Belov to t4")} == {
        "W85-7.2.1"
    }
    match.order("pact", "leader Orlov to t2")
    assert board(match)["leaders"]["Orlov"]["unit"] == "t2" and not status(match, "t2")


@pytest.mark.rule("W85-7.2.2")
def test_the_hq_moves_to_another_unit_only_by_an_open_path():
    more = {"t2": red(TANK, "A5"), "e1": blue(FOOT, "A2")}
    cut = company(more, terrain={"B1": "water"})
    assert refusal(cut, "pact", "hq t2").rule == "W85-7.2.2"
    match = company(more)
    match.order("pact", "hq t2")
    assert hq(match, "red")["unit"] == "t2"


@pytest.mark.rule("W85-1.9.11")
@pytest.mark.rule("W85-7.4")
@pytest.mark.parametrize(
    ("dice", "shaken"), [((4, 5, 5, 5, 3, 4), []), ((5, 5, 5, 6, 4, 4), ["t1", "t2", "t3"])]
)
def test_a_rally_is_helped_by_the_hqs_bonus_or_the_leaders_morale(dice, shaken):
    hit = {**TANK, "status": ["disrupted"]}
    more = {"t1": red(hit, "A1", hq=2), "t2": red(hit, "A2"), "t3": red(hit, "A1")}
    match = company(more, leaders={"Orlov": {"unit": "t2", "morale": [10, 8]}})
    with rolling(*dice):
        match.order("pact", "pass")
    assert [name for name in more if status(match, name)] == shaken


@pytest.mark.rule("W85-7.4")
def test_out_of_command_rallies_at_plus_one_and_helicopters_and_riders_need_no_roll():
    more = {
        "t2": red(TANK, "A9", status=["disrupted"]),
        "h1": red(CHOPPER, "A2", status=["disrupted"]),
        "c1": red(CARRIER, "B1", status=["disrupted"]),
        "i1": red(FOOT, on="c1", status=["disrupted"]),
    }
    match = company(more)
    with rolling(*FAIL, 3, 4, *PASS):
        match.order("pact", "pass")
    assert [name for name in more if "disrupted" in status(match, name)] == ["t2"]


@pytest.mark.rule("W85-15.0")
def test_a_designated_card_gives_any_formation_of_its_nation_an_extra_impulse():
    formations = {
        "green": {"side": "pact", "morale": 12, "nation": "USSR"},
        "grey": {"side": "pact", "nation": "GDR"},
    }
    more = {"g1": red(TANK, "C1", formation="green"), "g2": red(TANK, "D1", formation="grey")}
    match = company(
        more, pact={"nation": "USSR"}, formations=formations, designated=[{"nation": "USSR", "turns": [1, 1]}]
    )
    then(match, "Designated")
    assert refusal(match, "pact", "activate grey").rule == "W85-15.0"
    match.order("pact", "activate green\nmove g1 C2")
    assert "green" in board(match)["deck"]
    next_turn(match)
    assert "Designated USSR" not in board(match)["deck"]


def jamming(die, advantage=None, **more):
    keys = {"ew_advantage": advantage} if advantage else {}
    match = company(
        {"e1": blue(TRUCK, "N1", hq=1), **more},
        options={"ew": True},
        strikes={"pact": {"he": [1, 2, 4]}},
        **keys,
    )
    match.order("pact", "pass")
    with rolling(die):
        then(match, "Electronic", "red")
    return match


@pytest.mark.rule("W85-5.1")
@pytest.mark.parametrize(
    ("die", "advantage", "victim"),
    [(3, None, "red"), (4, None, "blue"), (4, "nato", "red"), (3, "pact", "blue")],
)
def test_a_die_and_the_advantage_say_who_jams(die, advantage, victim):
    match = jamming(die, advantage)
    assert [name for name in ("red", "blue") if hq(match, name)["jam"]] == [victim]


@pytest.mark.rule("W85-5.2")
def test_a_jammed_formation_has_no_command_range_no_artillery_and_a_harder_rally():
    match = jamming(1, g1=red(GUN, "A1"), t2=red(TANK, "A2"))
    match.adjust("units.t2.disrupted", "yes")
    with rolling(*PASS, 3, 4):
        match.order("pact", "pass")
    assert status(match, "t2") == {"disrupted"}
    assert {refusal(match, "pact", text).rule for text in ("strike he A9", "shell g1 A9")} == {"W85-5.2"}


@pytest.mark.rule("W85-5.3")
def test_jamming_fades_on_a_check_and_ends_a_turn_later():
    match, left = jamming(1), []
    for dice in (FAIL, PASS, ()):
        then(match, "blue")
        with rolling(*dice):
            next_turn(match)
        left.append(hq(match, "red")["jam"])
    assert left == [2, 1, 0]


def event(*dice, more=None, cards=("red",), **keys):
    match = company(more, morale=12, options={"events": True}, **keys)
    with rolling(*dice):
        then(match, "Event", *cards)
    return match


@pytest.mark.rule("W85-H3")
@pytest.mark.rule("W85-6.0")
def test_a_seven_is_friction_and_a_die_names_the_side():
    assert status(event(3, 4, 2, 2, 3), "e0") == {"disrupted"}
    assert not status(event(3, 4, 2, 2, 4), "e0")
    assert board(event(1, 2, 1, cards=()))["active"] == "blue"


@pytest.mark.rule("W85-6.0")
def test_a_side_chooses_who_gains_by_an_event():
    worn = {name: blue(TANK, hex_, status=["reduced"]) for name, hex_ in (("e1", "N1"), ("e2", "N2"))}
    match = event(1, 1, 1, more=worn, cards=())
    with drawing("red"):
        match.order("nato", "choose e2")
    assert (status(match, "e1"), status(match, "e2")) == ({"reduced"}, set())
    assert not status(event(2, 2, 1, more={"e1": blue({"type": "itv"}, "N1", status=["no_ammo"])}), "e1")


@pytest.mark.rule("W85-16.5")
def test_a_squall_replaces_the_weather_for_one_turn():
    match = event(2, 3, more={"e1": blue(FOOT, "A3"), "i1": red(FOOT, "A1")}, weather=1)
    assert not sees(match, "A1", "A8") and shot(match, "fire i1 at e1")[2] == 1
    next_turn(match)
    assert sees(match, "A1", "A15") and not sees(match, "A1", "A16")


@pytest.mark.rule("W85-16.5")
def test_a_storm_sends_aircraft_home_and_its_mud_stays():
    match = event(
        3, 3, 6, more={"h1": red(CHOPPER, "C1")}, weather=1, air={"jet": {"type": "su25", "side": "pact"}}
    )
    assert "h1" not in board(match)["units"] and not board(match)["air"]
    match.adjust("weather", 0)
    assert "costs 8" in refusal(match, "pact", "move t1 A2 A3 A4 A5").reason


@pytest.mark.rule("W85-2.4")
def test_a_kill_scores_its_cost_and_a_reduction_half_rounded_up():
    more = {
        "t2": red(TANK, "A2", cost=45, status=["reduced"]),
        "e1": blue(FOOT, "A5", cost=30),
        "i1": red(FOOT, "A1", he=[4, 3, 1]),
    }
    match = company(more, turns=1)
    match.order("pact", "fire i1 at e1")
    then(match, "End", "End")
    assert match.result.winners == ("pact",) and "30 points to 23" in match.result.reason


@pytest.mark.rule("W85-18.0")
@pytest.mark.parametrize(("move", "winner"), [("A3", "pact"), ("A2", "nato")])
def test_example_the_attacker_needs_objectives_of_a_secret_worth(move, winner):
    keys = {"objectives": {"Mill": {"hexes": ["A3"]}}, "victory": {"by": "values", "need": 1}}
    match = company(turns=1, **keys)
    assert board(match, "pact")["secrets"]["values"]["Mill"] in (1, 2, 3, 4)
    assert not board(match, "nato")["secrets"]["values"] and "Mill" not in log_text(match, "nato")
    match.order("pact", f"move t1 {move}")
    then(match, "End", "End")
    assert match.result.winners == (winner,)


@pytest.mark.rule("W85-7.2.5")
def test_an_attached_helicopter_still_checks_command_once_the_ground_units_are_lost():
    units = {"h1": red(CHOPPER, "A1"), "t1": red(TANK, "A2", status=["eliminated"]), **FAR}
    assert refusal(battle(units, pact={"morale": 1}), "pact", "move h1 A9").rule == "W85-7.2.4"


@pytest.mark.rule("W85-2.3.7")
def test_a_missed_formations_hq_leaves_the_map_and_cannot_be_jammed_until_it_has_acted():
    match = company({"e1": blue(TANK, "N1", hq=2)}, options={"ew": True})
    then(match, "red")
    with rolling(6):
        then(match, "End", "End", "Electronic", "red")
    assert [hq(match, "blue")[key] for key in ("unit", "jam")] == [None, 0] and hq(match, "red")[
        "unit"
    ] == "t1"
    then(match, "blue")
    match.order("nato", "hq e0")
    assert hq(match, "blue")["unit"] == "e0"


@pytest.mark.rule("W85-2.3.7")
@pytest.mark.parametrize(("third", "ends"), [(True, [1, 2, 3]), (False, [1, 1, 2])])
def test_each_side_returns_the_end_card_that_it_holds(third, ends):
    match = company(options={"third_end": third}, pact={"cards": 2})
    counts = []
    for cards in (("End", "End", "red"), ("blue",), ("red",)):
        then(match, *cards)
        counts.append(board(match)["deck"].count("End Operations"))
    assert counts == ends


@pytest.mark.rule("W85-7.2.2")
def test_an_hq_in_the_box_may_stay_there_and_one_on_the_map_may_not_leave():
    assert refusal(company(), "pact", "stow").rule == "W85-7.2.2"
    match = battle({"t1": red(TANK, "A1"), **FAR}, pact={"morale": 7, "hq": [2, 1]})
    with rolling(*FAIL):
        match.order("pact", "stow")
    assert (hq(match, "red")["unit"], status(match, "t1")) == (None, {"out_of_command"})


def reloading(setting):
    match = company({"t2": red(TANK, "A2", status=["reloading"])}, strikes={"pact": {"smoke": [1]}})
    with rolling():
        match.order("pact", f"standing t2 reloads {setting}\npass")
    return match


@pytest.mark.rule("W85-7.3")
def test_a_player_may_decline_to_reload_or_be_asked():
    assert refusal(reloading("hold"), "pact", "reload t2").rule == "W85-7.3"
    match = reloading("ask")
    with rolling(4, 4):
        match.order("pact", match.advise("pact"))
    assert status(match, "t2") == {"reloading"} and refusal(match, "pact", "reload t2").rule == "W85-7.3"


@pytest.mark.rule("W85-7.3")
@pytest.mark.parametrize("order", ["move t1 B1", "move t2 B1", "strike smoke C3 only"])
def test_it_is_too_late_to_reload_after_a_strike_or_an_action(order):
    match = reloading("ask")
    match.order("pact", order)
    assert refusal(match, "pact", "reload t2").rule == "W85-7.3"


@pytest.mark.rule("W85-5.1")
@pytest.mark.parametrize(("answer", "jam"), [("pass", 0), ("jam red", 2)])
def test_a_player_who_asks_may_decline_to_jam(answer, jam):
    match = company(options={"ew": True})
    match.order("nato", "standing jamming ask")
    with rolling(1):
        then(match, "Electronic")
    with drawing("red"):
        match.order("nato", answer)
    assert hq(match, "red")["jam"] == jam


@pytest.mark.rule("W85-2.1")
def test_passing_gives_the_impulse_to_the_first_formation_and_then_to_the_next():
    match = company({"g1": red(TANK, "C1", formation="green")}, formations=GREEN, initiative=["red", "green"])
    assert "red or green" in match.view("pact")["prompt"]["text"]
    match.order("pact", "pass")
    assert board(match)["active"] == "red" and preview(match, "end").endswith("opportunity fire: t1.")
    match.order("pact", "end")
    assert board(match)["active"] == "green"


@pytest.mark.rule("W85-6.0")
def test_a_boon_that_is_left_to_the_bot_goes_to_the_dearest_unit():
    worn = {name: blue(TANK, "N1", status=["reduced"], cost=cost) for name, cost in (("e1", 9), ("e2", 20))}
    match = event(1, 1, 1, more=worn, cards=())
    with drawing("red"):
        match.order("nato", "pass")
    assert (status(match, "e1"), status(match, "e2")) == ({"reduced"}, set())


@pytest.mark.rule("W85-6.0")
@pytest.mark.parametrize(
    ("dice", "before", "after"),
    [
        ((4, 4, 1), ["disrupted", "reduced", "low_ammo"], {"reduced", "low_ammo"}),
        ((1, 1, 1), ["disrupted", "reduced", "done"], {"disrupted", "done"}),
        ((2, 2, 1), ["disrupted", "reloading"], {"disrupted"}),
        ((3, 4, 1, 2, 1), ["reduced"], {"reduced", "low_ammo"}),
        ((3, 4, 1, 2, 1), ["no_ammo"], {"no_ammo"}),
        ((3, 4, 2, 3, 1, 2), ["low_ammo"], {"low_ammo", "done"}),
        ((3, 4, 2, 2, 1, 2), [], {"disrupted"}),
        ((3, 4, 2, 2, 1, 1), [], set()),
        ((3, 4, 3, 4), [], set()),
    ],
)
def test_an_event_changes_one_thing_about_one_unit(dice, before, after):
    match = event(*dice, more={"e1": blue({"type": "itv"}, "N1", status=before)})
    assert status(match, "e1") == after and board(match)["weather"] == {
        "level": 0,
        "squall": False,
        "mud": False,
    }


@pytest.mark.rule("W85-6.0")
def test_friction_may_jam_an_hq_and_a_rally_takes_in_the_rider():
    assert hq(event(3, 4, 1, 1, 4), "red")["jam"] == 2
    shaken = {
        "e1": blue(CARRIER, "N1", status=["disrupted"]),
        "e2": blue(FOOT, on="e1", status=["disrupted"]),
    }
    assert status(event(4, 4, 1, more=shaken), "e2") == {"loaded"}


@pytest.mark.rule("W85-16.5")
@pytest.mark.parametrize(("before", "die", "after"), [(0, 1, 0), (2, 1, 1), (0, 6, 2), (2, 6, 3)])
def test_the_weather_stays_on_its_track_and_a_loaded_helicopter_in_the_game(before, die, after):
    match = event(3, 3, die, weather=before, more={"h1": red(CHOPPER, "C1"), "i1": red(FOOT, on="h1")})
    assert board(match)["weather"] == {"level": after, "squall": False, "mud": after == 3}
    assert where(match, "h1") == "C1"


@pytest.mark.rule("W85-5.1")
def test_with_two_hqs_the_player_chooses_which_to_jam():
    more = {"g1": red(TANK, "C1", formation="green", hq=1)}
    match = company(more, formations=GREEN, options={"ew": True})
    with rolling(1):
        then(match, "Electronic")
    with drawing("red"):
        match.order("nato", "jam green")
    assert (hq(match, "red")["jam"], hq(match, "green")["jam"]) == (0, 2)


@pytest.mark.rule("W85-7.2.2")
@pytest.mark.parametrize(
    ("blocker", "markers", "open_"),
    [
        (TRUCK, {}, True),
        ({**TRUCK, "assault": [1, 6]}, {}, False),
        ({**TRUCK, "he": [1, 1, 6]}, {}, False),
        (None, {"fires": ["A2"]}, False),
    ],
)
def test_only_an_enemy_that_can_fight_or_a_fire_cuts_the_hqs_path(blocker, markers, open_):
    more = {"t2": red(TANK, "A5"), "t3": red(TANK), **({"e1": blue(blocker, "A2")} if blocker else {})}
    match = company(more, terrain={"B1": "water"}, markers=markers)
    assert menu(match, "hq") == ["t1", "t2"][: 1 + open_]


@pytest.mark.rule("W85-7.2.2")
def test_an_hq_from_the_box_joins_the_unit_from_which_it_commands_most_and_needs_no_path():
    units = {"t1": red(TANK, "A1"), "t2": red(TANK, "A8"), "t3": red(TANK, "A13"), **FAR}
    match = battle(units, {"A2": "water", "B1": "water"}, pact={"hq": [2, 1]})
    assert hq(match, "red")["unit"] == "t2"
    match.order("pact", "hq t1")


@pytest.mark.rule("W85-7.2.1")
def test_a_leader_joins_no_unit_that_has_one_and_only_in_an_impulse_of_either():
    more = {"t2": red(TANK, "A1"), "t3": red(TANK, "C1"), "g1": red(TANK, "C1", formation="green")}
    more |= {name: red(TANK, "E1", formation="green") for name in ("g2", "g3")}
    hosts = {"Orlov": "t1", "Belov": "t2", "Popov": "g1", "Rykov": "g2"}
    match = company(more, formations=GREEN, leaders={name: {"unit": unit} for name, unit in hosts.items()})
    assert menu(match, "leader") == ["Popov"]


@pytest.mark.rule("W85-2.3")
@pytest.mark.parametrize(
    "other",
    [red(FOOT, "A2", status=["reduced"]), red(TANK, "A2"), red(FOOT, "A3")],
    ids=["no fitter", "tank", "apart"],
)
def test_a_weapon_stays_put_without_fitter_infantry_in_its_hex(other):
    more = {"i1": red(FOOT, "A2", status=["reduced"]), "i2": other}
    match = company(more, weapons={"w1": {"type": "at4", "formation": "red", "unit": "i1"}})
    next_turn(match)
    assert board(match)["weapons"]["w1"]["unit"] == "i1"


@pytest.mark.rule("W85-2.3")
def test_an_armour_weapon_never_changes_hands():
    more = {"t2": red(TANK, "A2", status=["reduced"]), "t3": red(TANK, "A2")}
    match = company(more, weapons={"w1": {"type": "plow", "formation": "red", "unit": "t2"}})
    next_turn(match)
    assert board(match)["weapons"]["w1"]["unit"] == "t2"


@pytest.mark.rule("W85-18.0")
@pytest.mark.parametrize(("enemy", "over"), [(TRUCK, True), (CHOPPER, True), (FOOT, False)])
def test_a_side_with_no_armed_ground_unit_is_routed(enemy, over):
    match = company(
        {"e1": blue(enemy, "N1"), "e2": blue(TANK, status=["eliminated"])}, victory={"rout": True}
    )
    then(match, "End", "End", *["red"] * (not over))
    assert (match.result and match.result.winners) == (("pact",) if over else None)


@pytest.mark.rule("W85-2.4")
@pytest.mark.parametrize(
    ("lost", "verdict"),
    [(49, "a decisive"), (50, "a clear"), (79, "a clear"), (80, "a narrow"), (100, "A draw")],
)
def test_the_degree_of_a_victory_is_the_losers_share_of_the_winners_score(lost, verdict):
    dead = {"status": ["eliminated"]}
    match = company({"t2": red(TANK, cost=lost, **dead), "e1": blue(TANK, cost=100, **dead)}, turns=1)
    then(match, "End", "End")
    assert verdict in match.result.reason and match.result.winners == ("pact",) * (lost < 100)


@pytest.mark.rule("W85-2.3.4")
def test_a_laid_bridge_that_burns_frees_its_layer():
    match = company(
        {"m1": red({"type": "mtu"}, "A3")}, map_={"rivers": ["A3-A4"]}, markers={"fires": ["A4"]}, morale=12
    )
    match.order("pact", "bridge m1 A4")
    with rolling(1, 4):
        next_turn(match)
    match.order("pact", "move m1 A2")
    assert not board(match)["markers"]["laid_bridges"]

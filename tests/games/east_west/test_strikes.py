"""Missiles and aircraft. The sandbox's tables say which totals hit."""

import pytest

from tests.games.east_west.positions import A1, board, condition, preview, real, sandbox, skip_to
from tests.rigging import log_text, refusal, rolling
from whitecell.games.east_west.maps.sheets import Gate

HIT, MISS = (3, 4), (1, 1)
BASES = "Base USA base 1 0505, Other USA base 1 0515, Site USSR base 1 2005"
FIELDS = (
    "Home USA airfield 2 0505, Away USA airfield 2 0515, Red USSR airfield 2 2005, Far USSR airfield 2 2015"
)
TANK = "T USSR armour 8 1505"


def exchange(match, west, east, *dice):
    """Both sides give their orders for the phase, and these dice are rolled."""
    match.order("west", f"{west}\ndone")
    if east:
        match.order("east", east)
    with rolling(*dice):
        match.order("east", "done")
    return match


@pytest.mark.rule("EW-11")
def test_a_base_has_one_target_within_twenty_hexes():
    match = sandbox(f"{BASES}, Near USSR mech 6 0525, Far USSR mech 6 0526", "missiles")
    assert "21 hexes" in str(error := refusal(match, "west", "missile Base at Far")) and error.rule == "EW-11"
    assert refusal(match, "east", "missile Site at Base")
    match.order("west", "missile Base at Near")
    assert refusal(match, "west", "missile Base at Site").rule == "EW-11"
    assert condition(exchange(match, "", "", *HIT), "Near") == "reduced"


@pytest.mark.rule("EW-11")
def test_a_base_that_is_hit_has_still_fired_with_all_its_numbers():
    match = exchange(sandbox(BASES, "missiles"), "missile Base at Site", "missile Site at Base", *HIT, *HIT)
    assert condition(match, "Site") == condition(match, "Base") == "reduced"


@pytest.mark.rule("EW-12")
def test_a_hit_falls_on_every_unit_of_one_type_and_two_eliminate():
    match = sandbox(f"{BASES}, {TANK}, U USSR armour 8 1505, M USSR mech 6 1505", "missiles")
    exchange(match, "missile Base at 1505\nmissile Other at 1505", "", 1, 2, *HIT)
    assert [condition(match, name) for name in "TUM"] == ["lost", "lost", "reduced"]


@pytest.mark.rule("EW-13")
def test_launchers_and_cities_are_struck_as_armour():
    match = sandbox(
        f"{BASES}, L USSR launcher 2 1505, I USSR infantry 3 1505", "missiles", towns={"Jena": "1505"}
    )
    exchange(match, "missile Base at Jena", "", 1, 2)
    assert (condition(match, "L"), condition(match, "I"), board(match)["hits"]) == (
        "reduced",
        "full",
        {"1505": 1},
    )


@pytest.mark.rule("EW-13")
def test_the_aircraft_of_an_entry_hex_cannot_be_struck():
    match = sandbox(BASES, "missiles", entries={"Minsk": Gate("1510", "east", air="USSR")})
    assert refusal(match, "west", "missile Base at Minsk").rule == "EW-13"


@pytest.mark.rule("EW-14")
@pytest.mark.parametrize(
    ("warhead", "dice", "fate"), [("", (3, 3), "full"), ("nbc", (3, 3), "reduced"), ("nbc", (6, 6), "lost")]
)
def test_nbc_hits_on_more_numbers_and_may_clear_the_hex(warhead, dice, fate):
    match = sandbox(f"{BASES}, {TANK}, M USSR mech 6 1505", "missiles")
    exchange(match, f"missile Base at 1505 {warhead}", "", *dice)
    assert condition(match, "T") == condition(match, "M") == fate


@pytest.mark.rule("EW-15")
def test_the_first_user_of_nbc_pays_for_each_launch_and_the_answer_is_free():
    match = sandbox(BASES, "missiles")
    exchange(
        match, "missile Base at Site nbc\nmissile Other at Site nbc", "missile Site at Base nbc", *MISS * 3
    )
    assert board(match)["points"] == {"west": -2, "east": 0}
    skip_to(match, "missiles", "east", turn=2).order("east", "missile Site at Base nbc")
    assert board(match)["points"] == {"west": -2, "east": -1}


@pytest.mark.rule("EW-O1")
def test_an_nbc_hit_closes_the_hex_and_spoils_a_lost_city():
    match = sandbox(f"{BASES}, A USA armour 8 0707", "missiles", towns={"Fulda": "0708"}, contamination=True)
    match.adjust("places.Fulda.marker", "east")
    exchange(match, "missile Base at Fulda nbc", "", *HIT)
    assert board(match)["points"] == {"west": -1, "east": 0}
    assert refusal(skip_to(match, "move"), "west", "move A to Fulda").rule == "EW-O1"


def test_a_strike_is_previewed_with_its_numbers_and_chance():
    text = preview(sandbox(f"{BASES}, {TANK}", "missiles"), "west", "missile Base at T")
    assert "even line" in text and "hit on 3, 5, 7, 8, 47%" in text


@pytest.mark.rule("EW-16")
def test_bombers_fly_twenty_hexes_and_interceptors_twenty_five():
    match = sandbox("Home USA airfield 2 0501, T USSR armour 8 0522, U USSR armour 8 0921", "air")
    assert "range is 20" in str(refusal(match, "west", "bomb 0522 from Home"))
    assert refusal(match, "west", "intercept 0827 from Home").rule == "EW-16"
    match.order("west", "intercept 0522 from Home")
    assert refusal(match, "west", "intercept 0510 from Home").rule == "EW-16"


@pytest.mark.rule("EW-16")
def test_no_route_crosses_an_enemy_ground_unit():
    units = "Home USA airfield 2 0501, T USSR armour 8 0521"
    sandbox(units, "air").order("west", "bomb 0521 from Home")
    error = refusal(sandbox(f"{units}, U USSR mech 6 0510", "air"), "west", "bomb 0521 from Home")
    assert "crosses an enemy" in str(error)


@pytest.mark.rule("EW-17")
@pytest.mark.parametrize(("escort", "defence", "bombers"), [(0, 1, 1), (0, 2, 0), (1, 1, 2), (1, 2, 1)])
def test_each_interceptor_left_over_stops_one_bomber(escort, defence, bombers):
    match = sandbox(f"{FIELDS}, {TANK}", "air")
    west = "bomb T from Home\nbomb T from Away" + "\nintercept T from Home" * escort
    exchange(
        match,
        west,
        "\n".join(f"intercept T from {base}" for base in ("Red", "Far")[:defence]),
        *HIT * bombers,
    )
    assert condition(match, "T") == ("full", "reduced", "lost")[bombers]
    skip_to(match, "air", "west", turn=2).order("west", "bomb Red from Home\nbomb Red from Away")


@pytest.mark.rule("EW-18")
def test_both_sides_bomb_at_once():
    match = sandbox(FIELDS, "air")
    match.adjust("units.Red.reduced", "yes")
    exchange(match, "bomb Red from Home\nescort 1010 from Home", "bomb Home from Red", *HIT, *HIT)
    assert (condition(match, "Red"), condition(match, "Home")) == ("lost", "reduced")


@pytest.mark.rule("EW-19")
@pytest.mark.parametrize(
    ("base", "bombing", "odds"),
    [("0501", False, "6 to 3"), ("0501", True, "4 to 3"), ("0510", False, "4 to 3")],
)
def test_a_bomber_left_at_home_supports_an_attack_within_four_hexes(base, bombing, odds):
    match = sandbox(f"Home USA airfield 2 {base}, A USA mech 4 0505, B USSR mech 3 0605", "air")
    exchange(match, "bomb B from Home" * bombing, "", *MISS * bombing)
    with rolling(A1):
        match.order("west", "attack B")
    assert odds in log_text(match)


@pytest.mark.rule("EW-19")
def test_the_defender_may_be_asked_and_supports_every_combat_in_range():
    match = sandbox(
        "Red USSR airfield 2 0808, A USA mech 6 0505, C USA mech 6 0510, "
        "B USSR mech 3 0605, D USSR mech 3 0609"
    )
    match.order("east", "standing support ask")
    match.order("west", "attack B")
    with rolling(A1, A1):
        match.order("east", "support Red")
        match.order("west", "attack D")
        match.order("east", "support Red")
    assert log_text(match).count("6 to 5") == 2


@pytest.mark.rule("EW-19")
@pytest.mark.rule("EW-36")
def test_the_defenders_support_counts_towards_the_lowest_odds():
    units = "Red USSR airfield 2 0808, A USA mech 3 0505, B USSR mech {} 0605"
    assert "3 to 7 with air support" in str(refusal(sandbox(units.format(5)), "west", "attack B"))
    with rolling(A1):
        sandbox(units.format(4)).order("west", "attack B")


@pytest.mark.rule("EW-17")
def test_interceptors_that_stay_at_home_defend_their_airfield():
    assert "Home turn back" in log_text(exchange(sandbox(FIELDS, "air"), "bomb Red from Home", ""))
    match = exchange(sandbox(FIELDS, "air"), "bomb Red from Home", "intercept 1010 from Red", *HIT)
    assert condition(match, "Red") == "reduced"
    match = sandbox(FIELDS, "air", first="east")
    match.order("east", "done")
    assert "1 more escort" in preview(match, "west", "bomb Red from Home")


@pytest.mark.rule("EW-17")
@pytest.mark.rule("EW-19")
@pytest.mark.parametrize(("sent", "odds"), [(["Home"], "6 to 5"), (["Home", "Away"], "6 to 3")])
def test_a_spare_interceptor_over_an_airfield_stops_its_ground_support(sent, odds):
    match = sandbox(f"{FIELDS}, A USA mech 6 1905, B USSR mech 3 1906", "air")
    exchange(match, "\n".join(f"intercept Red from {base}" for base in sent), "")
    with rolling(A1):
        match.order("west", "attack B")
    assert odds in log_text(match)
    assert ("Red can give no support" in log_text(match)) == (len(sent) == 2)
    skip_to(match, "air", "east", turn=2).order("east", "bomb A from Red")


@pytest.mark.rule("EW-20")
def test_a_vstol_has_one_mission_within_ten_hexes_of_the_border():
    match = sandbox("V USA vstol 0 off, Near USSR mech 6 2005, Deep USSR mech 6 2109", "air")
    assert refusal(match, "west", "bomb Deep from V").rule == "EW-20"
    match.order("west", "bomb Near from V")
    refusal(match, "west", "intercept Near from V")


@pytest.mark.rule("EW-20")
def test_a_vstol_gives_no_ground_support():
    match = sandbox("V USA vstol 0 off, A USA mech 4 0505, B USSR mech 3 0605")
    with rolling(A1):
        match.order("west", "attack B")
    assert "4 to 3" in log_text(match)


@pytest.mark.rule("EW-35")
def test_a_launcher_that_has_not_moved_fires_after_movement():
    match = sandbox(
        "L USA launcher 2 0505, M USA launcher 2 0606, A USA mech 6 0101, "
        "T USSR armour 8 0511, U USSR armour 8 0512"
    )
    match.order("west", "move M to 0607")
    assert refusal(match, "west", "missile M at T").rule == "EW-35"
    assert refusal(match, "west", "missile L at U").rule == "EW-35"
    with rolling(*HIT):
        match.order("west", "missile L at T")
    assert condition(match, "T") == "reduced"
    refusal(match, "west", "move A to 0102")


BATTERY = (
    "L USA launcher 2 0505, M USA launcher 2 0606, N USA launcher 2 0707, "
    "A USA mech 6 0510, T USSR armour 8 0511"
)


@pytest.mark.rule("EW-35")
def test_launchers_all_name_their_targets_before_any_rolls():
    match = sandbox(BATTERY)
    with rolling():
        match.order("west", "missile L at T\nmissile M at T")
    with rolling(*HIT, *HIT, *MISS):
        match.order("west", "missile N at T")
    assert condition(match, "T") == "lost"


@pytest.mark.rule("EW-35")
@pytest.mark.parametrize(("text", "more"), [("fire", ()), ("done", ()), ("attack T", (A1,))])
def test_aimed_launchers_fire_when_told_or_before_what_follows_and_the_rest_cannot_wait(text, more):
    match = sandbox(BATTERY)
    match.order("west", "missile L at T")
    with rolling(*HIT, *more):
        match.order("west", text)
    assert condition(match, "T") == "reduced"
    refusal(match, "west", "missile M at T")


@pytest.mark.rule("EW-35")
def test_no_attack_is_made_on_a_hex_that_the_launchers_have_emptied():
    match = sandbox(BATTERY)
    match.order("west", "missile L at T\nmissile M at T")
    with rolling(*HIT, *HIT):
        match.order("west", "attack T\ndone")
    assert "Nothing is left to attack" in log_text(match) and match.waiting() == ("west",)


@pytest.mark.rule("EW-O2")
def test_the_log_names_the_aircraft_that_go_down_with_the_carrier():
    match = real("middle-east", "missiles", carrier=True)
    match.adjust("units.Nimitz.reduced", "yes")
    hit = match._umpire.ruleset.data.strikes.missile["even"]["worse"]["base"].conventional[-1]
    exchange(match, "", "missile Site4 at Nimitz", hit // 2, hit - hit // 2)
    assert "Nimitz is eliminated with Hornet1 and Hornet2 aboard" in log_text(match)


@pytest.mark.rule("EW-O3")
@pytest.mark.parametrize("kind", ["bomber", "interceptor"])
def test_the_owner_of_a_launcher_chooses_which_kind_of_aircraft_it_fires_at(kind):
    match = sandbox(f"Home USA airfield 2 0505, {TANK}, L USSR launcher 2 1508", "air", flak=True)
    match.order("east", "standing flak ask")
    exchange(match, "bomb T from Home\nescort T from Home", "")
    with rolling(6, *HIT * (kind != "bomber")):
        match.order("east", f"flak {kind}")
    assert f"at the {kind}s from Home: they turn back" in log_text(match)


@pytest.mark.rule("EW-42")
@pytest.mark.parametrize(("dice", "fate"), [((3, 4), "full"), ((4, 4), "full"), ((1, 2), "reduced")])
def test_a_reduced_base_loses_its_first_two_numbers(dice, fate):
    match = sandbox(f"{BASES}, {TANK}", "missiles")
    match.adjust("units.Base.reduced", "yes")
    assert condition(exchange(match, "missile Base at T", "", *dice), "T") == fate


@pytest.mark.rule("EW-42")
def test_a_reduced_airfield_keeps_one_group_and_a_lost_one_none():
    match = sandbox(f"Base USA base 1 0606, {FIELDS}", "missiles")
    match.order("east", "standing airfields ask")
    exchange(match, "missile Base at Red", "", *HIT).order("east", "keep interceptor")
    match.adjust("units.Far.status", "lost")
    skip_to(match, "air", "east")
    assert refusal(match, "east", "bomb Home from Red").rule == "EW-42"
    assert refusal(match, "east", "intercept 1505 from Far").rule == "EW-42"
    match.order("east", "intercept 1505 from Red")


@pytest.mark.rule("EW-O2")
def test_a_patrol_over_the_carrier_cancels_one_missile_hit():
    assert "Nimitz" not in board(real("middle-east"))["units"]
    match = real("middle-east", "missiles", carrier=True)
    match.adjust("units.Site5.hex", "6711")
    hit = match._umpire.ruleset.data.strikes.missile["even"]["worse"]["base"].conventional[-1]
    also = match._umpire.ruleset.data.strikes.missile["even"]["better"]["base"].conventional[-1]
    dice = [die for total in (hit, also) for die in (total // 2, total - total // 2)]
    exchange(match, "guard Hornet1", "missile Site4 at Nimitz\nmissile Site5 at Nimitz", *dice)
    assert condition(match, "Nimitz") == "reduced"
    refusal(match, "west", "bomb Latakia from Hornet1")
    match.order("west", "bomb Latakia from Hornet2")


@pytest.mark.rule("EW-O2")
def test_the_carriers_aircraft_give_ground_support():
    match = real("middle-east", carrier=True)
    match.order("west", "standing support ask")
    match.order("west", "attack Daraa with 36IL")
    match.order("west", "support Hornet1")
    assert "Hornet1 give ground support" in log_text(match)


@pytest.mark.rule("EW-O3")
@pytest.mark.parametrize(("die", "stopped"), [(5, False), (6, True)])
def test_flak_stops_the_better_band_on_a_six(die, stopped):
    match = sandbox(f"Home USA airfield 2 0505, {TANK}, L USSR launcher 2 1508", "air", flak=True)
    exchange(match, "bomb T from Home", "", die, *HIT * (not stopped))
    assert condition(match, "T") == ("full" if stopped else "reduced")


@pytest.mark.rule("EW-O3")
def test_flak_stops_the_worse_band_on_a_five_and_only_within_three_hexes():
    units = "Red USSR airfield 2 1505, A USA armour 8 0505, L USA launcher 2"
    exchange(sandbox(f"{units} 0508", "air", flak=True), "", "bomb A from Red", 5)
    exchange(sandbox(f"{units} 0509", "air", flak=True), "", "bomb A from Red", *MISS)


@pytest.mark.rule("EW-42")
@pytest.mark.parametrize(("dice", "fate"), [((1, 1), "full"), ((6, 6), "full"), ((1, 2), "lost")])
def test_the_numbers_that_a_reduced_base_has_lost_do_not_clear_a_hex(dice, fate):
    match = real("europe", "missiles")
    match.adjust("units.Base1.reduced", "yes")
    assert condition(exchange(match, "missile Base1 at 39MR nbc", "", *dice), "39MR") == fate


OUTNUMBERED = "Home USA airfield 2 0501, A USA mech 3 0505, B USSR mech {} 0605"


@pytest.mark.rule("EW-19")
@pytest.mark.rule("EW-36")
@pytest.mark.parametrize("setting", ["auto", "never"])
def test_ground_support_counts_towards_the_lowest_odds(setting):
    assert refusal(sandbox(OUTNUMBERED.format(11)), "west", "attack B").rule == "EW-36"
    match = sandbox(OUTNUMBERED.format(10))
    match.order("west", f"standing support {setting}")
    assert "Odds 1:2" in preview(match, "west", "attack B")
    assert "Could be attacked: 0605" in preview(match, "west", "done")
    with rolling(A1):
        match.order("west", "attack B")
    assert "5 to 10 is 1:2" in log_text(match)


@pytest.mark.rule("EW-19")
def test_support_that_an_attack_needs_cannot_be_held_back():
    match = sandbox(f"Away USA airfield 2 0508, {OUTNUMBERED.format(14)}")
    match.order("west", "standing support ask")
    match.order("west", "attack B")
    refusal(match, "west", "done")
    refusal(match, "west", "support Home")
    with rolling(A1):
        match.order("west", "support Home, Away")
    assert "7 to 14 is 1:2" in log_text(match)

"""Each power's special units: NW-16 to NW-19, and NW-21 to NW-38."""

from random import Random

import pytest

from tests.contract.checks import check_no_leak
from tests.games.nato_warsaw.positions import at, board, buttons, money, owner, preview, skip_to, start
from tests.rigging import log_text, refusal, rolling

CHINESE_WAR = ("china and usa",)


def fight(match, seat, move, *dice):
    """One round, or more if the attacker has no choice."""
    match.order(seat, f"move {move}")
    with rolling(*dice):
        match.order(seat, f"fight {move.split(' to ')[1].split(' by ')[0]}")


@pytest.mark.rule("NW-16")
@pytest.mark.parametrize(
    ("dice", "stolen", "spies"),
    [((6,), True, 2), ((5, 1), True, 1), ((5, 2), True, 2), ((4, 2), False, 1), ((4, 3), False, 2)],
)
def test_theft(dice, stolen, spies):
    match = start()
    match.adjust("technologies.usa.stealth", True)
    with rolling(*dice):
        match.order("warsaw", "steal stealth")
    assert board(match)["technologies"]["warsaw"] == ["stealth"] * stolen
    assert board(match)["stock"]["warsaw"]["spy"] == spies


@pytest.mark.rule("NW-17")
def test_sabotage_costs_a_die_and_the_spy_dies_on_a_one():
    match = start(units={"Germany": "nato: 1 factory"})
    with rolling(2, 4, 1):
        match.order("warsaw", "sabotage Germany")
        match.order("warsaw", "sabotage Germany")
    assert money(match, "nato") == 36 and board(match)["stock"]["warsaw"]["spy"] == 1
    assert "Spy: sabotage" not in buttons(match, "warsaw")


@pytest.mark.rule("NW-18")
def test_defection_costs_half_and_needs_a_six():
    match = start(units={"Finland": "usa: 1 fighter"})
    with rolling(5, 6):
        match.order("warsaw", "defect in Finland fighter")
        match.order("warsaw", "defect in Finland fighter")
    assert money(match, "warsaw") == 100 - 2 * 6
    assert (at(match, "Finland"), at(match, "Karelia")) == ({}, {"warsaw": {"fighter": 1}})


@pytest.mark.rule("NW-19")
def test_guards_stay_in_the_capital_and_defend_on_four():
    match = start(units={"Russia": "warsaw: 1 guard", "Komi": "nato: 1 tank"}, owners={"Komi": "nato"})
    refusal(match, "warsaw", "buy 6 guards")
    match.order("warsaw", "buy 1 guard")
    refusal(match, "warsaw", "move 1 guard from Russia to Orel")
    skip_to(match, "warsaw", "place")
    refusal(match, "warsaw", "place 1 guard in Orel")
    skip_to(match, "nato")
    fight(match, "nato", "1 tank from Komi to Russia", 6, 4)
    assert at(match, "Russia") == {"warsaw": {"guard": 1}}


@pytest.mark.rule("NW-19")
def test_dear_guards_are_four_at_four():
    match = start(options={"dear_guards": True})
    refusal(match, "warsaw", "buy 5 guards")
    match.order("warsaw", "buy 4 guards")
    assert money(match, "warsaw") == 84


@pytest.mark.rule("NW-19")
@pytest.mark.parametrize(
    ("move", "left"),
    [("1 spetsnaz from Poland to Germany", 1), ("1 spetsnaz, 1 helicopter from Poland to Germany by air", 0)],
)
def test_spetsnaz_hit_on_four_only_by_air(move, left):
    match = start(units={"Poland": "warsaw: 1 spetsnaz, 1 helicopter", "Germany": "nato: 1 infantry"})
    refusal(match, "warsaw", "buy 2 spetsnaz")
    fight(match, "warsaw", move, 4, 6)
    assert at(match, "Germany", "nato").get("infantry", 0) == left


@pytest.mark.rule("NW-21")
@pytest.mark.parametrize(("defender", "left"), [("nato", {}), ("usa", {"submarine": 1})])
def test_nato_defends_better_against_submarines(defender, left):
    match = start(units={"Baltic Sea": "warsaw: 1 submarine", "North Sea": f"{defender}: 1 cruiser"})
    fight(match, "warsaw", "1 submarine from Baltic Sea to North Sea", 6, 4)
    assert at(match, "North Sea", "warsaw") == left


@pytest.mark.rule("NW-22")
def test_nato_places_three_units_without_a_factory_and_buys_most_of_africa():
    match = start("nato")
    assert refusal(match, "nato", "court Libya").rule == refusal(match, "nato", "court Egypt").rule == "NW-22"
    match.order("nato", "court Kenya")
    match.order("nato", "buy 4 tanks")
    skip_to(match, "nato", "place")
    match.order("nato", "place 2 tanks in Spain\nplace 1 tank in Norway")
    refusal(match, "nato", "place 1 tank in Greece")


@pytest.mark.rule("NW-23")
def test_china_places_twice_the_value_and_twice_that_at_a_factory():
    match = start("china", {"Kwangsi": "china: 1 factory"}, owners={"Pakistan": "china"})
    match.order("china", "buy 30 infantry")
    skip_to(match, "china", "place")
    for area, most in (("Shensi", 4), ("Kwangsi", 12), ("Pakistan", 2)):
        refusal(match, "china", f"place {most + 1} infantry in {area}")
        match.order("china", f"place {most} infantry in {area}")


@pytest.mark.rule("NW-24")
def test_chinese_infantry_attack_their_own_land_on_two_and_tanks_crawl():
    units = {"Hopeh": "china: 1 infantry, 1 tank", "Manchuria": "usa: 1 infantry"}
    match = start("china", units, owners={"Manchuria": "usa"}, wars=CHINESE_WAR)
    refusal(match, "china", "move 1 tank from Hopeh to Tibet")
    fight(match, "china", "1 infantry from Hopeh to Manchuria", 2, 6)
    assert owner(match, "Manchuria") == "china"


@pytest.mark.rule("NW-25")
def test_chinese_cruisers_move_three_and_run_before_the_reply():
    units = {"South China Sea": "china: 2 cruiser", "Philippine Sea": "usa: 2 battleship"}
    match = start("china", units, wars=CHINESE_WAR)
    match.order("china", "move 1 cruiser from South China Sea to Midway Rise")
    fight(match, "china", "1 cruiser from South China Sea to Philippine Sea", 1)
    with rolling():
        match.order("china", "run to Yellow Sea")
    assert at(match, "Yellow Sea", "china") == {"cruiser": 1} and at(match, "Philippine Sea") == {
        "usa": {"battleship": 1}
    }


@pytest.mark.rule("NW-26")
def test_the_one_seal_rides_any_ship_and_lands_on_five():
    units = {"Norway": "usa: 1 seal", "Barents Sea": "usa: 1 submarine", "Komi": "warsaw: 1 infantry"}
    match = start("usa", units)
    refusal(match, "usa", "buy 1 seal")
    fight(match, "usa", "1 seal from Norway to Komi", 5, 6)
    assert owner(match, "Komi") == "usa"


@pytest.mark.rule("NW-26")
def test_the_seal_raids_a_submarine_only_in_port():
    units = {
        "Norwegian Sea": "usa: 1 cruiser",
        "Barents Sea": "warsaw: 1 submarine",
        "North Sea": "warsaw: 1 submarine",
    }
    match = start("usa", units)
    match.adjust("areas.Norwegian Sea.units.usa.seal", 1)
    match.order("usa", "done")
    assert "only in port" in refusal(match, "usa", "assault North Sea").reason
    match.order("usa", "assault Barents Sea")
    with rolling(5, 6):
        match.order("usa", "fight Barents Sea")
    assert at(match, "Barents Sea") == {} and at(match, "Norwegian Sea", "usa", "usa") == {
        "cruiser": 1,
        "seal": 1,
    }


@pytest.mark.rule("NW-26")
def test_the_seal_does_not_defend_at_sea_and_shows_itself_as_it_dies():
    match = start(units={"Norwegian Sea": "usa: 1 transport", "Barents Sea": "warsaw: 1 cruiser"})
    match.adjust("areas.Norwegian Sea.units.usa.seal", 1)
    fight(match, "warsaw", "1 cruiser from Barents Sea to Norwegian Sea", 1, 6)
    assert "hidden seal in Norwegian Sea" in log_text(match)


@pytest.mark.rule("NW-27")
def test_only_the_usa_knows_where_the_seal_is():
    match = start("usa", {"Alaska": "usa: 2 infantry", "Gulf of Alaska": "usa: 1 transport"})
    match.order("usa", "buy 1 seal\ndone\ndone\nplace 1 seal in Alaska")
    skip_to(match, "usa")
    match.order("usa", "move 2 infantry, 1 seal from Alaska to Hawaii")
    assert "seal" in at(match, "Hawaii", "usa", "usa")
    for seat in ("warsaw", "nato", None):
        assert at(match, "Hawaii", "usa", seat) == {"infantry": 2}
        assert [
            line
            for line in log_text(match, seat).splitlines()
            if "seal" in line and ("Alaska" in line or "Hawaii" in line)
        ] == []
        check_no_leak(match, seat, Random(0), pictures=seat == "warsaw")


@pytest.mark.rule("NW-27")
def test_a_hidden_seal_changes_no_odds_but_defends():
    match = start(units={"Poland": "warsaw: 1 tank", "Germany": "usa: 1 seal"})
    assert "No defender is to be seen" in preview(match, "warsaw", "move 1 tank from Poland to Germany")
    fight(match, "warsaw", "1 tank from Poland to Germany", 6, 3)
    assert at(match, "Germany") == {"usa": {"seal": 1}}


@pytest.mark.rule("NW-27")
def test_neither_moving_the_seal_nor_taking_that_back_shows():
    match = start("usa", {"Western United States": "usa: 1 seal"})
    match.order("usa", "done")
    before = match.view("warsaw")
    match.order("usa", "move 1 seal from Western United States to Mexico")
    match.order("usa", "undo")
    assert match.view("warsaw") == before


@pytest.mark.rule("NW-28")
def test_marines_hit_on_two_and_are_limited():
    match = start(
        "usa", {"Germany": "usa: 4 marine", "France": "usa: 4 marine", "Poland": "warsaw: 1 infantry"}
    )
    refusal(match, "usa", "buy 2 marines")
    assert refusal(match, "usa", "move 1 marine from France to Germany").rule == "NW-28"
    fight(match, "usa", "1 marine from Germany to Poland", 2, 6)
    assert owner(match, "Poland") == "usa"


@pytest.mark.rule("NW-30")
def test_satellites_help_one_attack():
    match = start(
        "usa",
        {
            "Germany": "usa: 2 infantry",
            "Poland": "warsaw: 1 infantry",
            "Northern Balkans": "warsaw: 1 infantry",
        },
    )
    match.order("usa", "1 inf Germany -> Poland\n1 inf Germany -> Northern Balkans\nsatellites Poland")
    refusal(match, "usa", "satellites Northern Balkans")
    with rolling(2, 1, 2, 1):
        match.order("usa", "fight Poland")
        match.order("usa", "fight Northern Balkans")
    assert (at(match, "Poland"), at(match, "Northern Balkans")) == ({}, {"warsaw": {"infantry": 1}})


@pytest.mark.rule("NW-32")
def test_a_joint_attack_starts_from_a_shared_area_and_takes_the_land_for_nato():
    units = {
        "Germany": "nato: 1 infantry; usa: 1 tank, 1 fighter",
        "Italy": "usa: 1 tank",
        "Northern Balkans": "warsaw: 1 infantry",
    }
    match = start("nato", units)
    for text in ("1 usa tank from Italy", "1 infantry, 1 usa fighter from Germany"):
        assert refusal(match, "nato", f"move {text} to Northern Balkans").rule == "NW-32"
    fight(match, "nato", "1 infantry, 1 usa tank, 1 usa fighter from Germany to Northern Balkans", 6, 1, 6, 1)
    assert owner(match, "Northern Balkans") == "nato"
    skip_to(match, "usa")
    refusal(match, "usa", "move 1 tank from Northern Balkans to Poland")


@pytest.mark.rule("NW-32")
def test_a_joint_attack_at_sea_needs_a_nato_warship():
    units = {"North Sea": "nato: 1 submarine, 1 cruiser; usa: 1 cruiser", "Baltic Sea": "warsaw: 1 cruiser"}
    match = start("nato", units)
    assert (
        refusal(match, "nato", "move 1 submarine, 1 usa cruiser from North Sea to Baltic Sea").rule == "NW-32"
    )
    match.order("nato", "move 1 cruiser, 1 usa cruiser from North Sea to Baltic Sea")


@pytest.mark.rule("NW-33")
def test_nato_aircraft_use_us_carriers_and_not_the_reverse():
    match = start("usa", {"France": "usa: 1 fighter", "North Sea": "nato: 1 carrier"})
    assert refusal(match, "usa", "move 1 fighter from France to North Sea").rule == "NW-B5"
    match = start(
        "nato",
        {"France": "nato: 1 fighter", "North Sea": "usa: 1 carrier", "Baltic Sea": "warsaw: 1 cruiser"},
    )
    match.order("nato", "move 1 fighter from France to North Sea")
    skip_to(match, "warsaw")
    fight(match, "warsaw", "1 cruiser from Baltic Sea to North Sea", 6, 4, 6)
    assert at(match, "North Sea", "warsaw") == {}


@pytest.mark.rule("NW-34")
def test_a_carrier_holds_three_helicopters_which_defend_on_one():
    units = {
        "Poland": "warsaw: 4 helicopter, 1 fighter",
        "Baltic Sea": "warsaw: 1 carrier",
        "North Sea": "nato: 1 cruiser",
    }
    match = start(units=units)
    for load in ("4 helicopters", "2 helicopters, 1 fighter"):
        refusal(match, "warsaw", f"move {load} from Poland to Baltic Sea")
    match.order("warsaw", "move 3 helicopters from Poland to Baltic Sea")
    skip_to(match, "nato")
    fight(match, "nato", "1 cruiser from North Sea to Baltic Sea", 6, 2, 2, 2, 6)
    assert at(match, "Baltic Sea", "nato") == {"cruiser": 1}


@pytest.mark.rule("NW-34")
def test_a_helicopter_chases_a_submarine():
    match = start("nato", {"Germany": "nato: 1 helicopter", "Baltic Sea": "warsaw: 1 submarine"})
    fight(match, "nato", "1 helicopter from Germany to Baltic Sea", 4, 4)
    assert at(match, "North Sea") == {"warsaw": {"submarine": 1}}
    with rolling(3):
        match.order("nato", "chase")
    assert at(match, "North Sea") == {"nato": {"helicopter": 1}}


@pytest.mark.rule("NW-35")
@pytest.mark.parametrize(
    ("power", "origin", "target", "heavy", "load"),
    [
        ("usa", "France", "Norway", "chinook", "1 tank"),
        ("warsaw", "Poland", "Russia", "troop helicopter", "2 infantry"),
    ],
)
def test_a_helicopter_carries_one_infantry_and_the_designated_one_more(power, origin, target, heavy, load):
    match = start(power, {origin: f"{power}: 3 helicopter, 3 infantry, 1 tank"})
    refusal(match, power, f"move 1 helicopter, {load} from {origin} to {target}")
    match.order(power, f"designate {origin}\nmove 1 {heavy}, {load} from {origin} to {target}")
    match.order(power, f"move 1 helicopter, 1 infantry from {origin} to {target}")
    assert sum(at(match, target, power).values()) == 3 + int(load[0])
    assert "Heavy helicopter" not in buttons(match, power)


@pytest.mark.rule("NW-36")
def test_western_fighters_fly_free_over_friendly_land():
    match = start("usa", {"Panama": "usa: 1 fighter"})
    match.order("usa", "move 1 fighter from Panama to Turkey")
    refusal(start(units={"Poland": "warsaw: 1 fighter"}), "warsaw", "move 1 fighter from Poland to Kamchatka")


@pytest.mark.rule("NW-36")
@pytest.mark.parametrize(("power", "reach"), [("warsaw", 10), ("nato", 8), ("usa", 8), ("china", 6)])
def test_bomber_ranges(power, reach):
    match = start(power, {"Poland": f"{power}: 1 bomber"}, owners={"Poland": power})
    way = [
        "Baltic Sea",
        "North Sea",
        "Bay of Biscay",
        "Iberian Coast",
        "Cape Verde Basin",
        "Gulf of Guinea",
        "Angola Basin",
        "Cape of Good Hope",
        "Mozambique Channel",
        "Somali Basin",
    ]
    ends = {6: ("Gold Coast", "Nigeria"), 8: ("Angola", "South Africa"), 10: ("Madagascar", "Somaliland")}[
        reach
    ]
    for area in ends:
        match.adjust(f"areas.{area}.owner", power)
    refusal(match, power, f"move 1 bomber from Poland to {ends[1]} via {', '.join(way[:reach])}")
    match.order(power, f"move 1 bomber from Poland to {ends[0]} via {', '.join(way[: reach - 1])}")


@pytest.mark.rule("NW-37")
def test_escorts_fall_first_and_then_bombers_fight_on_two_against_three():
    match = start(
        units={
            "Poland": "warsaw: 1 fighter, 1 bomber",
            "Germany": "nato: 1 fighter",
            "France": "nato: 1 infantry",
        }
    )
    text = "move 1 fighter, 1 bomber from Poland to France via Germany"
    assert "Germany can intercept" in preview(match, "warsaw", text)
    with rolling(4, 4, 3, 4, 2, 4):
        match.order("warsaw", text)
    assert at(match, "Germany") == {} and at(match, "France", "warsaw") == {"bomber": 1}


@pytest.mark.rule("NW-37")
def test_the_bot_flies_around_fighters_and_a_defender_can_ask_to_choose():
    match = start(
        units={"Poland": "warsaw: 2 bomber", "Germany": "nato: 1 fighter", "France": "nato: 1 infantry"}
    )
    match.order("nato", "standing interception ask")
    with rolling():
        match.order("warsaw", "move 1 bomber from Poland to France")
        match.order("warsaw", "move 1 bomber from Poland to France via Germany")
        match.order("nato", "pass")
    assert at(match, "France", "warsaw") == {"bomber": 2}


@pytest.mark.rule("NW-38")
def test_a_submarine_runs_deep_on_three_or_less():
    match = start(units={"Poland": "warsaw: 2 fighter", "Baltic Sea": "nato: 2 submarine"})
    fight(match, "warsaw", "2 fighters from Poland to Baltic Sea", 3, 4, 1, 1)
    assert at(match, "Baltic Sea", "nato") == {"submarine": 1}


@pytest.mark.rule("NW-38")
def test_aircraft_whose_targets_all_run_deep_lose_their_other_move_and_are_landed():
    match = start(units={"Poland": "warsaw: 1 fighter", "Baltic Sea": "nato: 2 submarine"})
    fight(match, "warsaw", "1 fighter from Poland to Baltic Sea", 1, 3)
    refusal(match, "warsaw", "move 1 fighter from Baltic Sea to Poland")
    assert "Land your aircraft" not in match.view("warsaw")["prompt"]["text"]
    skip_to(match, "warsaw")
    (base,) = (name for name, area in board(match)["areas"].items() if "warsaw" in area["units"])
    match.order("warsaw", f"move 1 fighter from {base} to Russia")


@pytest.mark.rule("NW-38")
def test_aircraft_that_find_one_submarine_keep_their_other_move():
    match = start(units={"Poland": "warsaw: 1 fighter", "Baltic Sea": "nato: 2 submarine"})
    fight(match, "warsaw", "1 fighter from Poland to Baltic Sea", 1, 4, 1)
    match.order("warsaw", "move 1 fighter from Baltic Sea to Poland")


@pytest.mark.rule("NW-38")
def test_a_helicopter_does_not_chase_a_submarine_that_ran_deep():
    units = {"Poland": "warsaw: 1 helicopter", "Baltic Sea": "warsaw: 1 cruiser; nato: 1 submarine"}
    match = start(units=units, owners={"Norway": "warsaw"})
    match.order("nato", "standing submarines withdraw")
    fight(match, "warsaw", "1 helicopter from Poland to Baltic Sea", 1, 6, 6)
    assert board(match)["phase"] == "other moves"


@pytest.mark.rule("NW-28")
def test_marines_do_not_retreat_into_land_that_is_full_of_marines():
    units = {"Germany": "usa: 1 marine", "France": "usa: 4 marine", "Poland": "warsaw: 1 infantry"}
    match = start("usa", units)
    match.order("usa", "move 1 marine from Germany to Poland\nmove 4 marines from France to Germany")
    with rolling(6, 6, 1, 6):
        match.order("usa", "fight Poland")
    assert at(match, "Germany") == {"usa": {"marine": 4}} and at(match, "Poland") == {"usa": {"marine": 1}}


@pytest.mark.rule("NW-32")
def test_a_borrowed_ship_takes_along_the_seal_that_nato_cannot_see():
    units = {"Norwegian Sea": "nato: 1 cruiser; usa: 1 cruiser", "Barents Sea": "warsaw: 1 cruiser"}
    match = start("nato", units)
    match.adjust("areas.Norwegian Sea.units.usa.seal", 1)
    match.order("nato", "move 1 cruiser, 1 usa cruiser from Norwegian Sea to Barents Sea")
    assert at(match, "Norwegian Sea", seat="usa") == {}
    assert at(match, "Barents Sea", "usa", "usa") == {"cruiser": 1, "seal": 1}
    assert at(match, "Barents Sea", "usa", "nato") == {"cruiser": 1}

"""Both sides of the rules' boundaries, and the cases that they do not cover."""

import pytest

from tests.games.nato_warsaw.positions import at, board, buttons, money, owner, preview, skip_to, start
from tests.rigging import log_text, refusal, rolling


def placing(power, units, purchase, **position):
    match = start(power, units, **position)
    match.order(power, f"buy {purchase}")
    skip_to(match, power, "place")
    return match


@pytest.mark.rule("NW-28")
def test_marines_are_placed_only_up_to_four_in_an_area():
    match = placing("usa", {"Eastern United States": "usa: 1 factory, 1 marine, 1 infantry"}, "6 marine")
    assert refusal(match, "usa", "place 4 marines in EUS")
    match.order("usa", "place 1 marine in EUS\nplace 2 marines in EUS")
    assert refusal(match, "usa", "place 1 marine in EUS") and refusal(
        match, "usa", "place 2 marines in Panama"
    )


@pytest.mark.rule("NW-28")
def test_marines_count_those_that_are_landing_and_are_free_at_sea():
    units = {"Germany": "usa: 6 marine", "Baltic Sea": "usa: 3 transport"}
    match = start("usa", units)
    match.order("usa", "move 6 marine from Germany to Baltic Sea\nmove 3 marine from Baltic Sea to Poland")
    assert refusal(match, "usa", "move 2 marine from Baltic Sea to Poland").rule == "NW-28"
    match.order("usa", "move 1 marine from Baltic Sea to Poland")


@pytest.mark.rule("NW-B9")
def test_a_factory_that_is_not_an_original_raises_its_value_beside_the_lands_infantry():
    match = placing("warsaw", {"Poland": "warsaw: 1 factory"}, "9 infantry, 5 tank, 3 factory")
    assert refusal(match, "warsaw", "place 4 tank in Poland") and refusal(
        match, "warsaw", "place 7 infantry in Poland"
    )
    match.order("warsaw", "place 4 infantry, 1 tank in Poland")
    assert refusal(match, "warsaw", "place 2 tank in Poland") and refusal(
        match, "warsaw", "place 2 infantry in Poland"
    )
    assert refusal(match, "warsaw", "place 1 factory in Poland") and refusal(
        match, "warsaw", "place 2 factory in Orel"
    )
    match.order("warsaw", "place 1 tank in Poland\nplace 1 factory in Orel")
    assert refusal(match, "warsaw", "place 1 tank in Orel") and refusal(
        match, "warsaw", "place 3 infantry in Orel"
    )
    match.order("warsaw", "place 2 infantry in Orel")
    assert "no cruiser to place" in refusal(match, "warsaw", "place 1 cruiser in Poland").reason


@pytest.mark.rule("NW-B9")
def test_a_captured_original_factory_is_limited_and_worthless_land_takes_none():
    owners = {"Italy": "warsaw", "Malta": "warsaw"}
    match = placing("warsaw", {"Italy": "warsaw: 1 factory"}, "5 tank, 1 factory", owners=owners)
    assert refusal(match, "warsaw", "place 5 tank in Italy") and refusal(
        match, "warsaw", "place 1 factory in Malta"
    )
    assert "Only ships" in refusal(match, "warsaw", "place 1 tank in Central Mediterranean").reason
    match.order("warsaw", "place 4 tank in Italy")


@pytest.mark.rule("NW-22")
def test_natos_three_loose_units_leave_out_infantry_factories_and_what_a_factory_raises():
    match = placing("nato", {"Germany": "nato: 1 factory"}, "7 tank, 2 infantry, 1 factory")
    match.order(
        "nato",
        "place 2 tank in Germany\nplace 1 infantry, 1 factory, 1 tank in Spain\nplace 1 tank in Norway",
    )
    assert refusal(match, "nato", "place 2 tank in Portugal")
    match.order("nato", "place 1 tank in Portugal")
    assert refusal(match, "nato", "place 1 tank in Spain")
    match.order("nato", "place 1 tank in Germany")


@pytest.mark.rule("NW-23")
def test_chinas_doubling_is_for_infantry_in_its_own_land():
    units = {"Manchuria": "china: 1 factory"}
    match = placing("china", units, "25 infantry, 5 tank", owners={"Thailand": "china"})
    assert refusal(match, "china", "place 3 infantry in Thailand") and refusal(
        match, "china", "place 1 tank in Tibet"
    )
    match.order("china", "place 10 infantry, 3 tank in Manchuria\nplace 6 infantry in Manchuria")
    assert refusal(match, "china", "place 1 infantry in Manchuria") and refusal(
        match, "china", "place 2 tank in Manchuria"
    )
    match.order("china", "place 1 tank in Manchuria")


@pytest.mark.rule("NW-43")
def test_industry_leaves_infantry_and_missiles_at_their_price():
    match = start(knows=["industry"])
    match.order("warsaw", "buy 1 infantry, 1 missile, 1 factory")
    assert money(match, "warsaw") == 100 - 2 - 20 - 14


@pytest.mark.rule("NW-32")
def test_the_usa_can_forbid_joint_attacks_and_allow_them_again():
    match = start("nato", {"Germany": "nato: 1 tank; usa: 1 tank"})
    attack = "move 1 tank, 1 usa tank from Germany to Poland"
    assert "Forbid joint attacks" not in buttons(match, "nato") and "Allow joint attacks" not in buttons(
        match, "usa"
    )
    match.order("usa", "withhold")
    assert refusal(match, "nato", attack) and "Forbid joint attacks" not in buttons(match, "usa")
    assert "Allow joint attacks" not in buttons(match, "nato")
    match.order("usa", "lend")
    match.order("nato", attack)


@pytest.mark.rule("NW-14")
@pytest.mark.parametrize(("round", "wars"), [(1, ["nato", "usa"]), (2, [])])
def test_the_war_begins_in_round_one_even_if_warsaw_has_nothing_to_attack_with(round, wars):
    match = start(units={"Poland": "warsaw: 1 aa, 1 fighter"}, round=round, wars=())
    skip_to(match, "warsaw", "other moves")
    assert board(match)["wars"]["warsaw"] == wars


@pytest.mark.rule("NW-14")
def test_korea_is_paid_for_once_with_the_full_price_and_only_in_peace():
    def offered(**position):
        return "Pay for Korea" in buttons(start(**{"round": 1, "wars": (), "money": 25} | position), "warsaw")

    assert offered() and not offered(money=24) and not offered(round=2)
    assert not offered(wars=["usa and warsaw"]) and not offered(owners={"South Korea": "china"})
    match = start(units={"Poland": "warsaw: 1 tank"}, round=1, wars=())
    match.order("warsaw", "pay")
    assert "Pay for Korea" not in buttons(match, "warsaw")
    match.order("warsaw", "move 1 tank from Poland to Germany\ndone")
    assert board(match)["wars"]["warsaw"] == ["nato", "usa"]


@pytest.mark.rule("NW-15")
def test_the_second_attack_fails_on_four_is_rolled_once_and_must_be_named_plainly():
    units = {"Northern Balkans": "warsaw: 2 tank", "Italy": "nato: 1 infantry", "Germany": "nato: 1 infantry"}
    match = start(units=units, round=1, wars=())
    match.order("warsaw", "move 1 tank from Balkans to Italy\nmove 1 tank from Balkans to Germany")
    for area in ("Italy", "Germany"):
        with rolling(6, 6):
            match.order("warsaw", f"fight {area}\nretreat")
    assert "several attacks" in refusal(match, "warsaw", "press from Balkans").reason
    with rolling(4):
        match.order("warsaw", "press from Italy")
    assert board(match)["phase"] == "other moves" and "Second attack" not in buttons(match, "warsaw")


@pytest.mark.rule("NW-26")
def test_a_seal_whose_ship_is_gone_after_its_raid_is_lost():
    units = {"Germany": "usa: 1 seal", "Baltic Sea": "usa: 1 transport", "North Sea": "warsaw: 1 transport"}
    match = start("usa", units)
    match.order("usa", "move 1 seal from Germany to Baltic Sea")
    assert "1 seal against 1 transport" in preview(match, "usa", "assault North Sea")
    match.order("usa", "assault North Sea")
    match.adjust("areas.Baltic Sea.units.usa.transport", 0)
    with rolling(5, 6):
        match.order("usa", "fight North Sea")
    assert not at(match, "North Sea", seat="usa") and "no ship to return to" in log_text(match)


@pytest.mark.rule("NW-18")
def test_a_carrier_defects_to_open_water_beside_warsaws_land_and_its_aircraft_divert():
    units = {"North Sea": "usa: 1 carrier, 1 fighter", "Baltic Sea": "nato: 1 submarine"}
    match = start(units=units, money=8)
    assert preview(match, "warsaw", "defect in North Sea carrier") == "This costs 8 IPC, and needs a 6."
    with rolling(6):
        match.order("warsaw", "defect in North Sea carrier")
    (zone,) = (area for area in board(match)["areas"].values() if "warsaw" in area["units"])
    assert zone["sea"] and zone["units"] == {"warsaw": {"carrier": 1}} and not at(match, "North Sea")
    assert any(owner(match, area) == "warsaw" for area in zone["neighbours"]) and "and lands in" in log_text(
        match
    )
    assert refusal(start(units=units, money=7), "warsaw", "defect in North Sea carrier")


@pytest.mark.rule("NW-17")
def test_a_spy_has_one_mission_a_turn_and_respects_the_truce():
    units = {"Germany": "nato: 1 factory", "Hopeh": "china: 1 factory", "Russia": "warsaw: 1 factory"}
    match = start(units=units)
    for area in ("Hopeh", "Russia", "France"):
        assert refusal(match, "warsaw", f"sabotage {area}")
    with rolling(2, 1, 2, 1):
        match.order("warsaw", "sabotage Germany\nsabotage Germany")
    assert "Spy: sabotage" not in buttons(match, "warsaw")
    with rolling(2, 1):
        start(units=units, round=4).order("warsaw", "sabotage Hopeh")


@pytest.mark.rule("NW-8")
def test_no_arab_attack_is_made_on_a_trans_jordan_that_warsaw_holds():
    match = start(owners={"Trans-Jordan": "warsaw"})
    with rolling(1):
        match.order("warsaw", "court Egypt")
    assert owner(match, "Egypt") == owner(match, "Trans-Jordan") == "warsaw"


@pytest.mark.rule("NW-31")
def test_japans_fleet_passes_to_the_usa_and_other_ships_there_do_not():
    match = start("china", {"Japan Trench": "neutral: 1 submarine; nato: 1 cruiser"}, wars=())
    with rolling(6, 1):
        match.order("china", "launch at Japan")
    assert at(match, "Japan Trench") == {"usa": {"submarine": 1}, "nato": {"cruiser": 1}}
    assert board(match)["wars"]["china"] == ["usa"]


@pytest.mark.rule("NW-40")
def test_a_missile_calls_off_the_landing_on_its_target_and_no_other():
    match = start(units={"Poland": "warsaw: 2 infantry", "Baltic Sea": "warsaw: 1 transport"})
    match.order("usa", "standing retaliation never")
    match.order("warsaw", "move 1 infantry from Poland to Sweden\nmove 1 infantry from Poland to Finland")
    with rolling(1):
        match.order("warsaw", "launch at Sweden")
    match.order("warsaw", "done")
    assert (owner(match, "Sweden"), owner(match, "Finland")) == ("nato", "warsaw")
    assert at(match, "Baltic Sea", "warsaw") == {"transport": 1, "infantry": 1}


@pytest.mark.rule("NW-42")
@pytest.mark.parametrize(
    ("setting", "wars", "answered"),
    [
        ("war", ["china and usa"], True),
        ("war", [], False),
        ("always", [], True),
        ("never", ["china and usa"], False),
    ],
)
def test_the_standing_order_decides_the_answer_for_a_neutral(setting, wars, answered):
    match = start("china", {"Tibet": "china: 5 tank", "Sinkiang": "china: 1 tank"}, wars=wars)
    match.order("usa", f"standing retaliation {setting}")
    with rolling(1, 5, *[1] * answered):
        match.order("china", "launch at Afghanistan")
    assert ("Tibet" in board(match)["closed"]) == answered


@pytest.mark.rule("NW-42")
def test_an_answer_names_the_attackers_land_within_the_value_and_a_dud_uses_none_of_it():
    match = start()
    match.order("usa", "standing retaliation ask")
    with rolling(1):
        match.order("warsaw", "launch at Spain")
    assert "worth from 1 to 2 IPC" in refusal(match, "usa", "retaliate at Poland").reason
    with rolling(6, 1):
        match.order("usa", "retaliate Orel\nretaliate Orel")
    assert match.waiting() == ("warsaw",)


@pytest.mark.rule("NW-12")
def test_nato_may_choose_what_it_gives_up_for_britain():
    units = {
        "North Sea": "warsaw: 1 transport",
        "Norway": "warsaw: 1 tank",
        "Spain": "nato: 6 infantry, 1 tank",
    }
    match = start(units=units | {"Italy": "nato: 2 tank; usa: 1 infantry"}, owners={"Norway": "warsaw"})
    match.order("nato", "standing disbanding ask")
    match.order("warsaw", "move 1 tank from Norway to Great Britain\ndone")
    assert "Remove 5 infantry, 2 tanks" in match.view("nato")["prompt"]["text"]
    for order in ("Portugal 1 tank", "Italy 1 infantry", "Spain 6 infantry"):
        assert refusal(match, "nato", f"disband in {order}")
    match.order("nato", "disband in Spain 5 infantry, 1 tank")
    assert refusal(match, "nato", "disband in Italy 2 tank")
    match.order("nato", "disband in Italy 1 tank")
    assert match.waiting() == ("warsaw",) and at(match, "Spain") == {"nato": {"infantry": 1}}


@pytest.mark.rule("NW-11")
def test_a_power_that_is_out_cannot_resign_and_its_factories_stay():
    match = start(units={"Hopeh": "china: 1 factory, 2 tank"})
    match.order("china", "resign")
    assert at(match, "Hopeh") == {"china": {"factory": 1}} and "China removes 2 tanks." in log_text(match)
    assert refusal(match, "china", "resign")


@pytest.mark.rule("NW-10")
def test_the_last_side_in_the_game_wins():
    match = start("china", owners={"Hopeh": "usa"})
    match.order("warsaw", "resign")
    skip_to(match, "usa")
    assert set(match.result.winners) == {"nato", "usa"}


@pytest.mark.rule("NW-B6")
def test_troops_stay_aboard_while_enemy_ships_are_left_in_their_zone():
    units = {
        "Baltic Sea": "warsaw: 1 transport, 1 submarine; nato: 1 carrier, 1 fighter",
        "Poland": "warsaw: 1 infantry",
    }
    match = start(units=units | {"North Sea": "warsaw: 1 cruiser"})
    match.order(
        "warsaw", "move 1 cruiser from North Sea to Baltic Sea\nmove 1 infantry from Poland to Finland"
    )
    with rolling(6, 6, 6, 6):
        match.order("warsaw", "fight Baltic Sea\nretreat")
    match.order("warsaw", "done")
    assert owner(match, "Finland") == "nato" and at(match, "North Sea", "warsaw")["infantry"] == 1


@pytest.mark.rule("NW-B5")
def test_a_defender_whose_carrier_sinks_far_from_land_is_lost():
    owners = dict.fromkeys(("Finland", "Germany", "Sweden"), "warsaw")
    units = {"North Sea": "warsaw: 1 submarine", "Baltic Sea": "nato: 1 carrier, 1 fighter"}
    match = start(units=units, owners=owners)
    with rolling(1, 1):
        match.order("warsaw", "move 1 submarine from North Sea to Baltic Sea\nfight Baltic Sea")
    assert not at(match, "Baltic Sea", "nato") and "has no deck in Baltic Sea, and is lost" in log_text(match)


@pytest.mark.rule("NW-3")
def test_troops_go_ashore_without_a_fight_in_a_pakistan_that_has_joined_them():
    units = {"Sinkiang": "china: 1 infantry", "India": "neutral: 1 tank", "Pakistan": "neutral: 1 tank"}
    match = start(
        "china",
        units | {"Persia": "china: 1 infantry", "Persian Gulf": "china: 1 transport"},
        owners={"Persia": "china"},
    )
    match.order(
        "china", "move 1 infantry from Sinkiang to India\nmove 1 infantry from Persia to Pakistan by sea"
    )
    with rolling(6, 1):
        match.order("china", "fight India\nfight Pakistan")
    assert at(match, "Pakistan") == {"china": {"infantry": 1, "tank": 1}}


@pytest.mark.rule("NW-44")
def test_a_cruise_missile_needs_a_war_a_launcher_in_range_and_natos_leave_to_attack():
    units = {"Poland": "warsaw: 1 bomber", "Germany": "nato: 1 tank", "France": "nato: 1 tank"}
    knows = ["cruise missiles"]
    assert "at war" in refusal(start(units=units, knows=knows, wars=()), "warsaw", "cruise Germany").reason
    assert "out of range" in refusal(start(units=units, knows=knows), "warsaw", "cruise France").reason
    match = start("nato", units | {"Germany": "nato: 1 bomber"}, knows=knows, round=1)
    assert refusal(match, "nato", "cruise Poland").rule == "NW-20"


@pytest.mark.rule("NW-45")
def test_stealth_is_for_two_of_ones_own_aircraft_or_submarines_and_lasts_a_turn():
    units = {
        "Poland": "warsaw: 1 helicopter, 1 tank, 3 fighter",
        "Russia": "warsaw: 1 factory",
        "Germany": "nato: 1 fighter",
    }
    match = start(units=units, knows=["stealth"])
    for order in ("Poland 1 helicopter", "Poland 1 tank", "Germany 1 fighter", "Poland 3 fighter"):
        assert refusal(match, "warsaw", f"stealth in {order}")
    match.order("warsaw", "stealth in Poland 1 fighter\nstealth in Poland 1 fighter")
    assert "Stealth" not in buttons(match, "warsaw") and "Stealth" not in buttons(
        start(units=units), "warsaw"
    )
    skip_to(match, "warsaw")
    match.order("warsaw", "stealth in Poland 2 fighter")


@pytest.mark.rule("NW-B12")
def test_a_neutral_is_tried_once_a_turn_with_the_money_in_hand():
    match = start(money=4)
    assert "not neutral" in refusal(match, "warsaw", "court Poland").reason
    assert "costs 15 IPC" in refusal(match, "warsaw", "court Brazil").reason
    assert "sea zone" in refusal(match, "warsaw", "court Baltic Sea").reason
    with rolling(4):
        match.order("warsaw", "court Argentina")
    assert "once this turn" in refusal(match, "warsaw", "court Argentina").reason
    with rolling(3):
        match.order("warsaw", "court Libya")
    assert money(match, "warsaw") == 0

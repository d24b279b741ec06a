"""Wars that begin, and land that changes hands, in the middle of a turn."""

import pytest

from tests.games.nato_warsaw.positions import at, board, owner, preview, skip_to, start
from tests.rigging import log_text, refusal, rolling


def two_wars():
    units = {"Sinkiang": "china: 2 tank", "India": "neutral: 1 infantry", "Pakistan": "neutral: 1 infantry"}
    match = start("china", units | {"Timor Sea": "china: 1 cruiser; nato: 1 transport"}, wars=())
    match.order("china", "move 1 tank from Sinkiang to Pakistan\nmove 1 tank from Sinkiang to India")
    with rolling(1, 6):
        match.order("china", "fight Pakistan")
    return match


@pytest.mark.rule("NW-3")
def test_fighting_on_in_an_india_that_has_joined_nato_means_war_on_land_and_sea():
    match = two_wars()
    assert owner(match, "India") == "nato" and not board(match)["wars"]["china"]
    assert "means war with NATO" in preview(match, "china", "fight India")
    with rolling(1, 6):
        match.order("china", "fight India")
    assert board(match)["wars"]["china"] == ["nato"] and board(match)["battles"] == ["Timor Sea"]


@pytest.mark.rule("NW-14")
def test_the_war_over_afghanistan_brings_fleets_that_share_a_zone_to_battle():
    units = {"Uzbek": "warsaw: 1 tank", "Baltic Sea": "warsaw: 1 cruiser; nato: 1 transport"}
    match = start(units=units, round=1, wars=())
    match.order("warsaw", "move 1 tank from Uzbek to Afghanistan\ndone")
    assert board(match)["battles"] == ["Baltic Sea"]


@pytest.mark.rule("NW-B14")
@pytest.mark.parametrize(("die", "holder"), [(3, None), (4, "warsaw")])
def test_afghans_defend_on_three(die, holder):
    match = start(units={"Uzbek": "warsaw: 1 tank", "Afghanistan": "neutral: 1 infantry"})
    with rolling(1, die):
        match.order("warsaw", "move 1 tank from Uzbek to Afghanistan\nfight Afghanistan")
    assert owner(match, "Afghanistan") == holder
    if not holder:
        assert refusal(match, "warsaw", "launch at Afghanistan").rule == "NW-14"


@pytest.mark.rule("NW-B14")
def test_an_occupier_of_afghanistan_defends_as_usual():
    match = start(
        units={"Uzbek": "warsaw: 1 tank", "Afghanistan": "nato: 1 infantry"}, owners={"Afghanistan": "nato"}
    )
    with rolling(1, 3):
        match.order("warsaw", "move 1 tank from Uzbek to Afghanistan\nfight Afghanistan")
    assert owner(match, "Afghanistan") == "warsaw"


def israel_falls(units, owners, arabs=13):
    match = start(units=units, owners=owners)
    with rolling(1, *[1] * arabs, *[6] * 9):
        match.order("warsaw", "court Egypt")
    return match


@pytest.mark.rule("NW-8")
def test_western_troops_withdraw_when_israel_falls_to_land_that_has_room():
    units = {"Trans-Jordan": "usa: 4 marine, 1 seal, 1 factory", "Saudi Arabia": "usa: 1 marine"}
    match = israel_falls(units, {"Trans-Jordan": "nato", "Saudi Arabia": "nato"}, arabs=11)
    assert at(match, "Trans-Jordan", seat="usa") == {"neutral": {"factory": 1}}
    havens = {
        name: area
        for name, area in board(match, "usa")["areas"].items()
        if "seal" in area["units"].get("usa", {})
    }
    ((haven, area),) = havens.items()
    assert area["units"]["usa"]["marine"] == 4 and area["owner"] == "nato" and haven != "Saudi Arabia"
    assert f"USA withdraws 4 marines from Trans-Jordan to {haven}." in log_text(match)


@pytest.mark.rule("NW-8")
def test_the_army_of_trans_jordan_disbands_with_a_line_in_the_log():
    match = israel_falls({"Trans-Jordan": "neutral: 2 tank"}, {})
    assert not at(match, "Trans-Jordan") and "disbands. NATO loses 2 tanks." in log_text(match)


@pytest.mark.rule("NW-44")
def test_cargo_that_sinks_outside_a_battle_is_told_of():
    units = {
        "Germany": "nato: 2 infantry",
        "North Sea": "nato: 1 transport",
        "Barents Sea": "warsaw: 1 cruiser",
    }
    match = start("nato", units)
    match.order("nato", "move 2 infantry from Germany to North Sea")
    match.adjust("technologies.warsaw.cruise missiles", "yes")
    skip_to(match, "warsaw")
    with rolling(4):
        match.order("warsaw", "cruise North Sea")
    assert "NATO loses 2 infantry" in log_text(match)


@pytest.mark.rule("NW-32")
@pytest.mark.parametrize(("force", "holder"), [("1 infantry, 1 usa infantry", "nato"), ("1 infantry", "usa")])
def test_a_joint_conquest_is_natos_even_of_american_land(force, holder):
    match = start(
        "nato", {"Western Canada": "nato: 1 infantry; usa: 1 infantry"}, owners={"Alaska": "warsaw"}
    )
    match.order("nato", f"move {force} from Western Canada to Alaska\ndone")
    assert owner(match, "Alaska") == holder


@pytest.mark.rule("NW-32")
@pytest.mark.parametrize("unit", ["fighter", "submarine", "transport"])
def test_only_a_nato_warship_in_the_us_fleet_makes_it_a_joint_one(unit):
    fleet = {"Norwegian Sea": f"usa: 1 carrier, 1 cruiser; nato: 1 {unit}"}
    match = start("nato", fleet | {"North Sea": "nato: 1 cruiser", "Barents Sea": "warsaw: 1 transport"})
    match.order("nato", "move 1 cruiser from North Sea to Barents Sea")
    assert (
        refusal(match, "nato", f"move 1 {unit}, 1 usa cruiser from Norwegian Sea to Barents Sea").rule
        == "NW-32"
    )


@pytest.mark.rule("NW-32")
def test_a_joint_attack_from_afar_can_be_given_as_two_orders():
    match = start("nato", {"France": "nato: 1 tank, 1 fighter; usa: 2 tank", "Poland": "warsaw: 1 infantry"})
    assert refusal(match, "nato", "move 1 usa tank from France to Poland").rule == "NW-32"
    match.order("nato", "move 1 fighter from France to Poland\nmove 1 usa tank from France to Poland")
    assert refusal(match, "nato", "move 1 tank, 1 usa tank from France to Germany").rule == "NW-32"


def repulsed():
    units = {"Poland": "warsaw: 2 tank, 1 fighter, 1 infantry", "Germany": "nato: 1 infantry"}
    match = start(units=units | {"Karelia": "warsaw: 1 tank"}, round=1, wars=())
    match.order(
        "warsaw", "move 1 tank from Karelia to Finland\nmove 2 tank, 1 fighter from Poland to Germany"
    )
    with rolling(6, 6, 6, 6):
        match.order("warsaw", "fight Germany")
    match.order("warsaw", "retreat")
    return match


@pytest.mark.rule("NW-15")
@pytest.mark.parametrize("name", ["Germany", "Poland"])
def test_the_second_attack_can_follow_a_retreat_and_is_only_for_its_survivors(name):
    match = repulsed()
    assert "No survivor" in refusal(match, "warsaw", "press from Karelia").reason
    with rolling(5):
        match.order("warsaw", f"press from {name}")
    assert refusal(match, "warsaw", "move 1 infantry from Poland to Germany")
    assert refusal(match, "warsaw", "move 1 tank from Finland to Sweden")
    with rolling(1, 6, 6, 6):
        match.order("warsaw", "move 2 tank from Poland to Germany\nfight Germany")
    assert owner(match, "Germany") == "warsaw"


@pytest.mark.rule("NW-15")
def test_aircraft_of_another_attack_take_no_part_in_the_second():
    match = repulsed()
    with rolling(6):
        match.order("warsaw", "press from Finland")
    match.adjust("areas.Poland.units.warsaw.tank", 0)
    match.adjust("areas.Baltic Sea.units.warsaw.transport", 1)
    with rolling(1, 6):
        match.order("warsaw", "move 1 tank from Finland to Germany by sea\nfight Germany")
    assert "Warsaw attacks with 1 tank." in log_text(match)


@pytest.mark.rule("NW-4")
def test_an_attack_from_south_america_is_refused_in_two_legs_too():
    owners = {"Colombia": "warsaw", "Panama": "warsaw"}
    match = start(
        units={"Colombia": "warsaw: 1 tank", "Panama": "warsaw: 1 infantry"}, owners=owners, round=3
    )
    assert refusal(match, "warsaw", "move 1 tank from Colombia to Central America").rule == "NW-4"
    match.order("warsaw", "move 1 tank from Colombia to Panama")
    assert refusal(match, "warsaw", "move 1 tank from Panama to Central America").rule == "NW-4"
    match.order("warsaw", "move 1 infantry from Panama to Central America")

"""The computer's longer aims: where its armies go, what it builds for the sea, and whom it turns on."""

import pytest

from tests.games.nato_warsaw.positions import at, owner, start
from tests.games.nato_warsaw.test_computer import (
    danger,
    planner,
    play_turn,
    threatened,
    where,
    without_missiles,
)
from whitecell.kits.areas.computer.estimate import joined

WASHINGTON = "Eastern United States"
EUROPE = ("Germany", "France", "Italy", "Spain", "Portugal", "Gibraltar", "Greece", "Turkey")
NORTH = ("Norway", "Sweden", "Finland", "Switzerland")
ASIA = ("Persia", "Iraq", "Syria", "Saudi Arabia", "Afghanistan")
BESIDE_CHINA = ("South Korea", "Thailand", "India", "Pakistan", "French Indo-China")
SOUTH_AMERICA = ("Venezuela", "Colombia", "Peru", "Chile", "Argentina")
PACIFIC = ("Dutch East Indies", "Borneo-Celebes", "New Guinea", "New Zealand", "Formosa")


def warsaws(*lands):
    return dict.fromkeys(lands, "warsaw")


def test_a_small_landing_does_not_turn_a_whole_army_back():
    units = {"Finland": "usa: 1 infantry", "Karelia": "warsaw: 60 infantry", "Poland": "warsaw: 60 infantry"}
    owners = warsaws(*EUROPE, *NORTH, *ASIA) | {"Finland": "usa"}
    match = without_missiles(units=units, owners=owners, money=0)
    play_turn(match)
    assert owner(match, "Finland") == "warsaw" and at(match, "Finland", "warsaw")["infantry"] < 30
    assert at(match, "Northern Balkans", "warsaw") or at(match, "Romania", "warsaw")


@pytest.mark.parametrize(("troops", "attacks"), [(20, False), (120, True)])
def test_a_great_army_pays_to_clear_a_neutral_out_of_its_way(troops, attacks):
    units = {"Syria": f"warsaw: {troops} infantry", "Trans-Jordan": "neutral: 4 infantry, 2 tank, 1 fighter"}
    match = without_missiles(units=units, owners=warsaws(*EUROPE, *NORTH, *ASIA), money=0)
    match.order("warsaw", "done")
    assert ("to Trans-Jordan" in match.advise("warsaw")) == attacks


def test_afghanistan_is_no_aim_once_it_is_closed():
    match = without_missiles(units={"Kazak": "warsaw: 2 infantry"}, owners={"Afghanistan": "nato"})
    assert "Afghanistan" in planner(match).targets
    match.adjust("events.afghanistan_held_out", "yes")
    assert "Afghanistan" not in planner(match).targets


def test_it_builds_transports_for_an_army_that_waits_far_from_a_factory():
    units = {"Brazil": "usa: 16 infantry", WASHINGTON: "usa: 1 factory, 2 fighter"}
    owners = dict.fromkeys(("Brazil", *SOUTH_AMERICA, *PACIFIC), "usa") | dict.fromkeys(BESIDE_CHINA, "china")
    match = start("usa", units, owners=owners | warsaws("France"), money=27)
    assert "3 transports" in match.advise("usa")


def test_it_buys_no_submarines_to_escort_a_convoy_under_aircraft():
    units = {WASHINGTON: "usa: 1 factory, 8 infantry, 1 fighter", "Germany": "warsaw: 2 bomber"}
    match = start("usa", units, owners=warsaws("Germany") | dict.fromkeys(SOUTH_AMERICA, "usa"), money=48)
    orders = play_turn(match)
    assert "cruiser" in orders and "submarine" not in orders


def test_it_buys_aircraft_and_turns_its_warships_against_a_convoy():
    units = {
        "Western United States": "usa: 1 factory, 20 infantry, 2 fighter",
        "Fiji Basin": "usa: 2 cruiser",
    }
    match = start("usa", units | {"Laptev Sea": "warsaw: 6 transport"}, money=45)
    orders = play_turn(match)
    assert "fighter" in next(line for line in orders.splitlines() if line.startswith("buy"))
    assert set(where(match, "usa", "cruiser")) <= {"Midway Rise", "Gulf of Alaska", "Sea of Okhotsk"}


def test_a_transport_whose_escort_has_sailed_counts_as_alone():
    usa = planner(start("usa", {"North Sea": "usa: 1 transport, 1 cruiser", "Poland": "warsaw: 5 bomber"}))
    transport, cruiser = (usa.policy.force([unit], "North Sea") for unit in usa.world.at("North Sea"))
    together = usa.garrison("North Sea")
    left = joined([together, joined([cruiser], -1)])
    assert usa.risk("North Sea", left) == usa.risk("North Sea", transport) > usa.risk("North Sea", together)


def test_it_loads_no_troops_on_a_transport_that_cannot_escape():
    fleets = dict.fromkeys(
        ("Sargasso Sea", "Gulf of Panama", "Brazil Basin", "Iberian Coast"), "usa: 3 cruiser"
    )
    match = cuba("warsaw", fleets | {"Caribbean Sea": "warsaw: 1 transport"})
    match.order("warsaw", "done\ndone")
    play_turn(match)
    assert at(match, "West Indies", "warsaw") == {"infantry": 3, "tank": 1}


def cuba(turn, units):
    match = start(
        turn, {"West Indies": "warsaw: 3 infantry, 1 tank"} | units, owners=warsaws("West Indies"), money=0
    )
    match.adjust("cuba_joined_in", 2)
    return match


@pytest.mark.rule("NW-5")
def test_the_transport_that_cuba_is_about_to_launch_is_a_threat():
    match = cuba("usa", {})
    assert "West Indies by sea" in match.ask("usa", f"threats {WASHINGTON}")
    assert WASHINGTON in threatened(match)
    match.adjust("cuba_joined_in", 1)
    assert "No enemy can reach" in match.ask("usa", f"threats {WASHINGTON}")


def test_it_fears_troops_that_a_transport_could_fetch_on_its_way_to_the_capital():
    match = cuba("usa", {"Grand Banks": "warsaw: 1 transport"})
    match.adjust("cuba_joined_in", 1)
    assert danger(match, "warsaw", WASHINGTON) > 0 and WASHINGTON in threatened(match)


@pytest.mark.parametrize(
    ("round", "ahead", "hemmed_in", "attacks"),
    [
        (3, True, True, False),
        (5, False, True, False),
        (5, True, False, False),
        (5, True, True, True),
        (29, True, False, True),
    ],
)
def test_china_turns_on_a_leading_warsaw_when_it_has_no_other_hope(round, ahead, hemmed_in, attacks):
    owners = warsaws(*(EUROPE + NORTH + ASIA) * ahead, "Afghanistan", *BESIDE_CHINA * hemmed_in)
    match = start("china", {"Manchuria": "china: 9 infantry"}, round=round, owners=owners, money=0)
    play_turn(match)
    assert ("china" in {owner(match, area) for area in ("Soviet Far East", "Buryat")}) == attacks


def test_a_china_that_is_hemmed_in_and_ahead_guards_its_border_rather_than_wait_for_ships():
    owners = warsaws("Afghanistan", *BESIDE_CHINA)
    match = start("china", {"Kwangtung": "china: 40 infantry"}, round=5, owners=owners, money=0)
    play_turn(match)
    assert at(match, "Kwangtung", "china").get("infantry", 0) < 10

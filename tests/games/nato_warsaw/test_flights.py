"""Aircraft and their landing places: NW-B5 and NW-36."""

import pytest

from tests.games.nato_warsaw.positions import at, board, preview, skip_to, start
from tests.rigging import log_text, refusal, rolling

pytestmark = pytest.mark.rule("NW-B5")

# A fighter from Poland reaches the Labrador Sea, by the Denmark Strait, with no range left.
FAR = {
    "Poland": "warsaw: 3 fighter",
    "Labrador Sea": "nato: 1 transport",
    "Denmark Strait": "warsaw: 1 carrier",
}


def strike(count):
    return f"move {count} fighter from Poland to Labrador Sea"


def win(match, fighters):
    with rolling(*[1] * fighters, 6):
        match.order("warsaw", "fight Labrador Sea")


@pytest.mark.parametrize("first", ["", "move 1 carrier from Denmark Strait to Labrador Sea"])
def test_no_more_fighters_are_sent_than_the_decks_hold(first):
    match = start(units=FAR)
    if first:
        match.order("warsaw", first)
    assert "no room for all" in refusal(match, "warsaw", strike(3)).reason
    match.order("warsaw", f"{strike(1)}\n{strike(1)}")
    assert refusal(match, "warsaw", strike(1)).rule == "NW-B5"


def test_the_carrier_may_follow_after_the_battle_and_done_warns_until_it_has():
    match = start(units=FAR)
    match.order("warsaw", strike(2))
    win(match, 2)
    assert "2 fighters over Labrador Sea" in refusal(match, "warsaw", "done").reason
    match.order("warsaw", "move 1 carrier from Denmark Strait to Labrador Sea\ndone")
    assert at(match, "Labrador Sea") == {"warsaw": {"fighter": 2, "carrier": 1}}


def test_the_carrier_cannot_be_sent_elsewhere_before_the_battles_in_either_order():
    away = "move 1 carrier from Denmark Strait to Norwegian Sea"
    match = start(units=FAR)
    match.order("warsaw", strike(1))
    assert "a fighter over Labrador Sea" in refusal(match, "warsaw", away).reason
    match.order("warsaw", "undo")
    match.order("warsaw", away)
    assert "0 range left, and no place to land" in refusal(match, "warsaw", strike(1)).reason


def test_after_the_battles_the_fighter_may_be_given_up():
    match = start(units=FAR)
    match.order("warsaw", strike(1))
    win(match, 1)
    match.order("warsaw", "move 1 carrier from Denmark Strait to Norwegian Sea\ndone anyway")
    assert not at(match, "Labrador Sea") and "has nowhere to land, and is lost" in log_text(match)


def test_one_carrier_cannot_be_in_two_zones():
    match = start(units=FAR | {"Barents Sea": "warsaw: 1 fighter", "North Atlantic": "nato: 1 transport"})
    other = "move 1 fighter from Barents Sea to North Atlantic"
    match.order("warsaw", other)
    match.order("warsaw", "undo")
    match.order("warsaw", strike(1))
    assert refusal(match, "warsaw", other).rule == "NW-B5"


def test_a_carrier_that_must_fight_or_is_too_far_off_cannot_follow():
    pinned = start(units=FAR | {"Denmark Strait": "warsaw: 1 carrier; nato: 1 cruiser"})
    assert refusal(pinned, "warsaw", strike(1)).rule == "NW-B5"
    start(units=FAR | {"Denmark Strait": "warsaw: 1 cruiser", "North Sea": "warsaw: 1 carrier"}).order(
        "warsaw", strike(1)
    )
    far = start(units=FAR | {"Denmark Strait": "warsaw: 1 cruiser", "Baltic Sea": "warsaw: 1 carrier"})
    assert refusal(far, "warsaw", strike(1)).rule == "NW-B5"


def test_a_carrier_counts_on_passing_only_the_enemies_that_are_attacked():
    guarded = {"Denmark Strait": "nato: 1 transport", "Western Approaches": "nato: 1 transport"}
    match = start(units=FAR | guarded | {"North Sea": "warsaw: 1 carrier, 1 cruiser"})
    assert refusal(match, "warsaw", strike(1)).rule == "NW-B5"
    match.order("warsaw", f"move 1 cruiser from North Sea to Denmark Strait\n{strike(1)}")


def test_a_fighter_that_can_fly_to_land_gives_up_its_deck():
    units = {"Denmark Strait": "warsaw: 1 carrier, 2 fighter", "Labrador Sea": "warsaw: 1 cruiser"}
    match = start(units=FAR | units | {"Western Approaches": "nato: 1 transport"})
    match.order("warsaw", "move 2 fighter from Poland to Western Approaches")
    with rolling(1, 1, 6):
        match.order("warsaw", "fight Western Approaches")
    match.order("warsaw", "done")
    assert at(match, "Denmark Strait", "warsaw") == {"carrier": 1, "fighter": 2}
    assert (
        sum(area["units"].get("warsaw", {}).get("fighter", 0) for area in board(match)["areas"].values()) == 5
    )


def test_an_allys_fighter_keeps_its_deck():
    units = {"Kara Sea": "usa: 1 carrier; nato: 1 fighter", "Norway": "usa: 2 fighter"}
    match = start("usa", units)
    assert refusal(match, "usa", "move 2 fighter from Norway to Kara Sea").rule == "NW-B5"
    match.order("usa", "move 1 fighter from Norway to Kara Sea")


def test_a_fighter_may_fly_to_a_zone_before_its_carrier_does():
    match = start(units={"Poland": "warsaw: 3 fighter", "Denmark Strait": "warsaw: 1 carrier"})
    skip_to(match, "warsaw", "other moves")
    assert "none can come" in refusal(match, "warsaw", "move 1 fighter from Poland to Black Sea").reason
    assert "none can come" in refusal(match, "warsaw", strike(3)).reason
    match.order("warsaw", f"{strike(2)}\nmove 1 carrier from Denmark Strait to Labrador Sea\ndone")
    assert at(match, "Labrador Sea") == {"warsaw": {"fighter": 2, "carrier": 1}}


def waiting_for_a_new_carrier():
    match = start(units={"Karelia": "warsaw: 1 factory", "Poland": "warsaw: 3 fighter"})
    assert refusal(match, "warsaw", "move 1 fighter from Poland to Baltic Sea").rule == "NW-B5"
    match.order("warsaw", "buy 1 carrier\ndone\ndone")
    assert refusal(match, "warsaw", "move 3 fighter from Poland to Baltic Sea").rule == "NW-B5"
    match.order("warsaw", "move 2 fighter from Poland to Baltic Sea")
    return match


@pytest.mark.parametrize(
    "ending",
    [
        "done\nplace 1 carrier in Baltic Sea",
        "done\nplace 1 carrier in Karelia",
        "done\ndone",
        "place 1 carrier in Karelia",
    ],
)
def test_a_new_carrier_takes_on_the_fighters_that_wait_for_it(ending):
    match = waiting_for_a_new_carrier()
    match.order("warsaw", ending)
    assert (
        at(match, "Baltic Sea") == {"warsaw": {"fighter": 2, "carrier": 1}} and board(match)["turn"] == "nato"
    )


def test_the_new_carrier_cannot_be_placed_elsewhere():
    match = waiting_for_a_new_carrier()
    match.order("warsaw", "done")
    assert (
        refusal(match, "warsaw", "place 1 carrier in Barents Sea").nearest == "place 1 carrier in Baltic Sea"
    )
    assert match.advise("warsaw") == "place 1 carrier in Baltic Sea"


def test_aircraft_may_follow_troops_into_empty_land():
    match = start(units={"Poland": "warsaw: 1 infantry, 1 fighter"})
    flight = "move 1 fighter from Poland to Germany"
    assert "nothing to attack" in refusal(match, "warsaw", flight).reason
    match.order("warsaw", f"move 1 infantry from Poland to Germany\n{flight}")


def test_aircraft_join_the_sea_battle_of_a_landing_that_starts_the_war():
    units = {"Poland": "warsaw: 1 infantry, 2 fighter", "Baltic Sea": "warsaw: 1 transport; nato: 1 cruiser"}
    match = start(units=units | {"North Sea": "nato: 1 transport"}, wars=())
    flight = "move 1 fighter from Poland to Baltic Sea"
    assert "at peace with NATO" in refusal(match, "warsaw", flight).reason
    match.order("warsaw", "move 1 infantry from Poland to Sweden")
    assert "1 fighter, 1 transport against 1 cruiser" in preview(match, "warsaw", flight)
    match.order("warsaw", f"{flight}\nmove 1 fighter from Poland to North Sea\ndone")
    assert set(board(match)["battles"]) == {"Baltic Sea", "North Sea", "Sweden"}


@pytest.mark.rule("NW-36")
def test_a_western_fighter_with_no_range_left_flies_on_over_friendly_land():
    match = start("usa", {"Labrador Sea": "usa: 1 carrier, 1 fighter", "Poland": "warsaw: 1 infantry"})
    match.order("usa", "move 1 fighter from Labrador Sea to Poland via Denmark Strait, North Sea, Baltic Sea")
    with rolling(1, 6):
        match.order("usa", "fight Poland")
    assert refusal(match, "usa", "move 1 fighter from Poland to Iceland").rule
    match.order("usa", "move 1 fighter from Poland to Germany\nmove 1 fighter from Germany to Spain")
    assert at(match, "Spain") == {"usa": {"fighter": 1}}

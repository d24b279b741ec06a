"""A formation's move in one order."""

import pytest

from tests.games.waw85.positions import (
    CARRIER,
    CHOPPER,
    FOOT,
    TANK,
    TRUCK,
    battle,
    blue,
    kind_of_prompt,
    preview,
    red,
    status,
    where,
)
from tests.rigging import refusal, rolling
from whitecell import Match

FAR = {"e0": blue(TRUCK, "N20")}
BARE = {**TANK, "armor": [0, 6]}


def column(more=FAR, tank=TANK, **keys):
    return battle({"t1": red(tank, "A1"), "t2": red(tank, "A2"), "t3": red(tank, "A3"), **more}, **keys)


def hexes(match, *units):
    return [where(match, unit) for unit in units or ("t1", "t2", "t3")]


@pytest.mark.rule("W85-9.0")
@pytest.mark.parametrize("text", ["move all to A16", "Move all A16", "move all -> a16"])
def test_each_unit_goes_as_far_as_it_can(text):
    match = column()
    match.order("pact", text)
    assert hexes(match) == ["A7", "A8", "A9"]


@pytest.mark.rule("W85-9.2")
def test_the_nearest_go_first_and_the_rest_stop_short_of_a_full_hex():
    match = column()
    match.order("pact", "move all to A5")
    assert hexes(match) == ["A4", "A5", "A5"]


def test_it_is_the_same_as_the_moves_one_by_one():
    together, apart = column(), column()
    together.order("pact", "move all to A16")
    apart.order("pact", "move t3 A9\nmove t2 A8\nmove t1 A7")
    assert together.view("pact")["board"] == apart.view("pact")["board"]


def test_units_that_have_acted_and_helicopters_stay_and_a_rider_rides():
    more = {
        "b1": red(CARRIER, "C1"),
        "i1": red(FOOT, "C1", status=["loaded"]),
        "h1": red(CHOPPER, "E1"),
        **FAR,
    }
    match = column(more)
    match.order("pact", "move t3 B3\nmove all to C16")
    assert hexes(match, "t3", "h1", "b1", "i1") == ["B3", "E1", "C7", "C7"]


def test_the_way_round_water_counts_and_not_the_straight_line():
    match = column(terrain={f"{letter}6": "water" for letter in "ABCDEFGH"})
    match.order("pact", "move all to A7")
    assert all(hex_[0] >= "F" for hex_ in hexes(match))


def test_nobody_is_led_into_known_mines():
    match = column(markers={"mines": {"A5": "nato"}})
    with rolling():
        match.order("pact", "move all to A5")
    assert "A5" not in hexes(match)


@pytest.mark.rule("W85-10.11")
def test_when_one_is_stopped_the_rest_keep_their_actions():
    match = column({"e1": blue(TANK, "A12", ap=[8, 1, 1])}, BARE)
    with rolling(6):
        match.order("pact", "move all to A11")
    assert hexes(match) == ["A1", "A2", "A4"]
    assert not status(match, "t2") and kind_of_prompt(match, "pact") == "action"


@pytest.mark.parametrize(
    ("answer", "dice", "ends"), [("pass", (), ["A4", "A4"]), ("fire e1 at t2", (6,), ["A1", "A3"])]
)
def test_it_waits_through_the_enemys_choice_and_a_restart(answer, dice, ends):
    match = battle({"t1": red(BARE, "A1"), "t2": red(BARE, "A2"), "e1": blue(TANK, "A9", ap=[8, 1, 1])})
    match.order("nato", "standing all opfire ask")
    match.order("pact", "move all to A4")
    while match.waiting() == ("nato",) and kind_of_prompt(match, "nato") == "opfire":
        match = Match.loads(match.dumps())
        with rolling(*dice):
            match.order("nato", answer)
    assert hexes(match, "t1", "t2") == ends


def test_the_preview_gives_each_units_hex_and_risk():
    text = preview(column({"e1": blue(TANK, "A12", ap=[4, 1, 4])}, BARE), "move all to A11")
    assert "t3 to A9 for 6 MP: unhurt" in text and "t1 to A7 for 6 MP:" in text


def test_it_is_refused_where_nobody_would_move():
    match = battle({"t1": red(TANK, "A1"), "t2": red(TANK, "A1"), **FAR})
    assert "No unit that has yet to act can get nearer to A1" in str(refusal(match, "pact", "move all to A1"))


def test_it_is_undone_as_one_order():
    match = column()
    match.order("pact", "move all to A16")
    match.order("pact", "undo")
    assert hexes(match) == ["A1", "A2", "A3"]

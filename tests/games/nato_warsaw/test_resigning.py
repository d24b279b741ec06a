"""Resigning while another power's fight waits for an answer."""

import pytest

from tests.games.nato_warsaw.positions import at, board, owner, start
from tests.rigging import rolling

pytestmark = pytest.mark.rule("NW-11")
GERMANY = {"Poland": "warsaw: 2 tank", "Germany": "nato: 1 infantry, 1 tank"}


@pytest.mark.rule("NW-11")
def test_a_bystander_resigns_and_the_battle_goes_on():
    match = start(units=GERMANY)
    match.order("warsaw", "move 2 tanks from Poland to Germany")
    with rolling(6, 6, 6, 6):
        match.order("warsaw", "fight Germany")
    match.order("china", "resign")
    match.order("warsaw", "retreat Poland")
    assert board(match)["out"] == ["china"] and at(match, "Poland") == {"warsaw": {"tank": 2}}


@pytest.mark.parametrize("setting", ["ask", "cheapest"])
def test_the_ally_takes_over_a_choice_of_losses_by_its_own_standing_order(setting):
    match = start(units=GERMANY)
    match.order("nato", "standing losses ask")
    match.order("usa", f"standing losses {setting}")
    match.order("warsaw", "move 2 tanks from Poland to Germany")
    with rolling(1, 6, 6, 6):
        match.order("warsaw", "fight Germany")
    match.order("nato", "resign")
    if setting == "ask":
        match.order("usa", "lose 1 infantry")
    assert at(match, "Germany", "usa") == {"tank": 1} and match.waiting() == ("warsaw",)


@pytest.mark.rule("NW-11")
def test_a_defender_without_an_ally_leaves_the_field_to_the_attacker():
    match = start(units={"Buryat": "warsaw: 2 tank", "Manchuria": "china: 1 infantry, 1 tank"}, round=4)
    match.order("china", "standing losses ask")
    match.order("warsaw", "move 2 tanks from Buryat to Manchuria")
    with rolling(1, 6, 6, 6):
        match.order("warsaw", "fight Manchuria")
    match.order("china", "resign")
    assert owner(match, "Manchuria") == "warsaw" and board(match)["phase"] == "other moves"


@pytest.mark.rule("NW-11")
def test_borrowed_units_fight_on_for_the_ally():
    units = {"Germany": "nato: 1 tank; usa: 1 tank", "Poland": "warsaw: 1 infantry"}
    match = start("nato", units)
    match.order("nato", "move 1 tank, 1 usa tank from Germany to Poland")
    with rolling(6, 6, 6):
        match.order("nato", "fight Poland")
    match.order("usa", "resign")
    with rolling(6, 1, 6):
        match.order("nato", "fight")
    assert at(match, "Poland") == {"nato": {"tank": 2}}


@pytest.mark.rule("NW-11")
def test_the_ally_decides_whether_submarines_withdraw():
    match = start(units={"Barents Sea": "warsaw: 1 cruiser", "North Sea": "nato: 1 submarine"})
    for seat in ("nato", "usa"):
        match.order(seat, "standing submarines ask")
    match.order("warsaw", "move 1 cruiser from Barents Sea to North Sea")
    with rolling(6, 6):
        match.order("warsaw", "fight North Sea")
    match.order("nato", "resign")
    match.order("usa", "withdraw Baltic Sea")
    assert at(match, "Baltic Sea") == {"usa": {"submarine": 1}}


@pytest.mark.rule("NW-11")
def test_the_ally_decides_an_interception():
    match = start(
        units={"Poland": "warsaw: 1 bomber", "Germany": "nato: 1 fighter", "France": "nato: 1 infantry"}
    )
    for seat in ("nato", "usa"):
        match.order(seat, "standing interception ask")
    match.order("warsaw", "move 1 bomber from Poland to France via Germany")
    match.order("nato", "resign")
    match.order("usa", "pass")
    assert match.waiting() == ("warsaw",) and at(match, "France", "warsaw") == {"bomber": 1}


@pytest.mark.rule("NW-11")
def test_a_free_missile_lapses():
    match = start()
    match.order("usa", "standing retaliation ask")
    with rolling(1):
        match.order("warsaw", "launch France")
    assert match.waiting() == ("usa",)
    match.order("usa", "resign")
    assert match.waiting() == ("warsaw",)


@pytest.mark.rule("NW-12")
def test_the_price_of_britain_is_paid_first():
    units = {"Poland": "warsaw: 1 tank", "Baltic Sea": "warsaw: 1 transport", "Spain": "nato: 6 infantry"}
    match = start(units=units)
    match.order("nato", "standing disbanding ask")
    match.order("warsaw", "move 1 tank from Poland to Great Britain\ndone")
    match.order("nato", "resign")
    assert match.waiting() == ("warsaw",) and at(match, "Spain") == {"usa": {"infantry": 1}}

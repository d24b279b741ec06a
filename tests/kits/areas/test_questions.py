"""Questions, briefings, warnings, reasons, and the orders that begin with a goal."""

import pytest

from tests.games.deluxe import positions as deluxe
from tests.games.nato_warsaw.positions import at, menu, owner, skip_to, start
from tests.rigging import editing, refusal, rolling
from whitecell import Match, OrderError
from whitecell.engine.matches.drafts import try_orders, warnings
from whitecell.games.nato_warsaw.world import ColdWar

FRONT = {"Poland": "warsaw: 3 infantry, 1 tank, 1 fighter", "Germany": "nato: 2 infantry"}


def warned(match, seat, text):
    return " ".join(warnings(match._umpire, seat, text))


def test_show_lists_units_cargo_and_neighbours():
    match = start(units=FRONT | {"Baltic Sea": "warsaw: 1 transport"})
    match.order("warsaw", "move 2 inf from Poland to Baltic Sea")
    before = match.dumps()
    poland = match.ask(None, "show Poland")
    assert "Poland: Warsaw, worth" in poland and "- 1 tank (attack 3, defence 2, move 2)" in poland
    assert all(name in poland for name in match.view(None)["board"]["areas"]["Poland"]["neighbours"])
    assert "carrying 2 infantry" in match.ask("nato", "show baltic")
    assert "Yours: 1 in Poland" in match.ask("warsaw", "show tanks")
    assert "At war with: NATO and USA" in match.ask(None, "show warsaw")
    assert "2 units worth 6 IPC" in match.ask(None, "values")
    assert "Fighter:" in match.ask(None, "units") and match.dumps() == before


@pytest.mark.parametrize("seat", [None, "warsaw", "nato"])
def test_no_answer_depends_on_a_hidden_unit(seat):
    plain, secret = start(units=FRONT), start(units=FRONT | {"Germany": "nato: 2 infantry; usa: 1 seal"})
    for question in ("show Germany", "show usa", "show seal", "values", "threats Poland", "threats Germany"):
        assert plain.ask(seat, question) == secret.ask(seat, question)
    assert "1 seal" in secret.ask("usa", "show Germany")


def test_threats_count_only_what_transports_can_carry_and_aircraft_that_can_return():
    units = {
        "Poland": "warsaw: 5 infantry",
        "Baltic Sea": "warsaw: 1 transport",
        "Kamchatka": "warsaw: 1 fighter",
    }
    match = start("nato", units | {"Russia": "warsaw: 1 bomber", "Great Britain": "nato: 1 infantry"})
    told = match.ask("nato", "threats Great Britain")
    assert "- Poland by sea: 2 infantry\n" in told and "% to take it" in told and "fighter" not in told
    assert "No enemy can reach" in match.ask("nato", "threats Eastern Australia")


def test_an_aircraft_with_no_way_home_is_no_threat():
    units = {"Poland": "warsaw: 1 fighter", "Germany": "nato: 1 infantry"}
    match = start(units=units)
    assert "1 fighter" in match.ask("nato", "threats Germany")
    with editing(match) as position:
        position.state.units["Poland"][0].moved = 3
    assert "No enemy can reach" in match.ask("nato", "threats Germany")


def test_units_that_have_moved_threaten_again_in_their_next_turn():
    match = start(units={"Germany": "nato: 1 infantry"})
    rear = next(
        area for area in match._umpire.ruleset.data.land_beside("Poland") if owner(match, area) == "warsaw"
    )
    match.adjust(f"areas.{rear}.units.warsaw.infantry", 1)
    skip_to(match, "warsaw", "other moves")
    match.order("warsaw", f"move 1 inf from {rear} to Poland")
    assert "- Poland: 1 infantry" in match.ask("nato", "threats Germany")


def test_odds_by_areas_are_those_of_the_move():
    match = start(units=FRONT | {"Romania": "warsaw: 5 tank"})
    told = match.ask(None, "odds Germany from Poland")
    chances = next(line for line in told.splitlines() if line.startswith("The attacker wins"))
    assert chances in match.ask("warsaw", "preview move all from Poland to Germany")
    assert "6 tanks" in match.ask("warsaw", "odds Germany")
    with pytest.raises(OrderError, match="Nothing in Germany"):
        match.ask("nato", "odds France from Germany")


def test_a_briefing_tells_what_was_lost_and_bought_and_what_is_threatened():
    match = start("nato", {"Poland": "warsaw: 6 tank", "Germany": "nato: 1 infantry"})
    skip_to(match, "warsaw")
    with rolling(*[1] * 6, 1):
        match.order("warsaw", "buy 2 inf; move 6 tank from Poland to Germany; fight Germany")
    match.order("warsaw", "place 2 inf in Russia")
    told = match.ask("nato", "briefing")
    for fact in ("You lost: Germany to Warsaw.", "Your losses: 1 infantry.", "Their losses: Warsaw 1 tank."):
        assert fact in told
    assert "new units: Warsaw 2 infantry." in told and "France (Warsaw 100%)" in told


@pytest.mark.parametrize("game", ["deluxe", "nato-warsaw"])
def test_a_turn_tried_ahead_is_the_turn_that_comes(game):
    match = Match.new(game, seed=1)
    last = list(match._umpire.ruleset.seats)[-1]
    first = match.waiting()[0]
    if game == "nato-warsaw":
        match.order(first, "move 1 inf from Poland to Germany; fight Germany to the end")
    lines = ["buy 1 infantry", "done"]
    ahead = try_orders(match._umpire, last, lines, True)
    assert ahead.ahead and ahead.sound and not try_orders(match._umpire, first, [], True).ahead
    while not match._umpire.in_turn(last):
        match.order(match.waiting()[0], "done")
    now = try_orders(match._umpire, last, lines, True)
    assert not now.ahead and now.basis == ahead.basis


def test_only_money_that_could_buy_a_unit_is_warned_of():
    match = start(units=FRONT, money=8)
    for text in ("done", "move 1 inf from Poland to Germany", "Warsaw moves 1inf Poland -> Germany"):
        assert "8 IPC unspent" in warned(match, "warsaw", text)
    assert not warned(match, "warsaw", "buy 1 tank, 1 inf; done; done")


def test_a_free_reserve_and_unplaced_units_are_warned_of():
    match = start(units=FRONT, round=1, money=3)
    match.order("warsaw", "buy 1 inf; move 1 fighter from Poland to Germany")
    assert "not deployed" in warned(match, "warsaw", "done") and warned(match, "warsaw", "fight Germany")
    match.order("warsaw", "deploy all in Poland")
    assert not warned(match, "warsaw", "done")
    skip_to(match, "warsaw", "place")
    assert "not placed 1 infantry" in warned(match, "warsaw", "done")


def test_sailing_a_carrier_away_from_waiting_aircraft_is_warned_of():
    match = start("warsaw", {"South Pacific": "warsaw: 1 carrier, 1 fighter"})
    skip_to(match, "warsaw", "other moves")
    data = match._umpire.ruleset.data
    zone = data.coast("South Pacific")[0]
    with editing(match) as position:
        position.state.units[zone].append(plane := position.state.units["South Pacific"].pop())
        plane.moved = ColdWar(data, position.state).range_left(plane)
        position.state.units["South Pacific"][0].moved = 1
    away = next(each for each in data.coast("South Pacific") if each != zone)
    assert "1 fighter with nowhere to land" in warned(
        match, "warsaw", f"move 1 carrier from South Pacific to {away}"
    )
    assert not warned(match, "warsaw", f"move 1 carrier from South Pacific to {zone}")
    assert "You lose 1 fighter" in warned(match, "warsaw", "done anyway")


def test_why_gives_the_chance_and_each_modifiers_rule():
    match = start(units={"Poland": "warsaw: 2 tank", "Germany": "nato: 1 infantry"}, knows=["infra-red"])
    with rolling(1, 4, 6):
        match.order("warsaw", "move 2 tank from Poland to Germany; fight Germany")
    told = match.ask(None, "why")
    assert "Round 1.\nWarsaw: tank ≤4 (infra-red) [1 4], 2 hits.\nNATO: infantry ≤2 [6]" in told
    assert "2 of 2 dice; 1.3 expected, 44% for 2 or more. With infra-red (NW-43)." in told
    assert "NATO: 0 of 1 die; 0.3 expected, 67% for none." in told
    match, _ = deluxe.first_round("1 infantry, 1 artillery", "1 infantry")
    assert "+1 artillery (DX-12)" in match.ask(None, "why")


def test_a_menu_tells_my_attackers_from_the_enemy():
    match = start(units=FRONT)
    match.order("warsaw", "move 2 inf from Poland to Germany")
    (first, note), *_ = menu(match, "warsaw", "Move", "Poland", "tank", None).items()
    assert first == "Germany" and note.endswith("NATO 2 infantry; Warsaw 2 infantry")


@pytest.mark.parametrize(("place", "left"), [("Germany", "fighter"), ("France", "bomber")])
def test_a_standing_order_for_a_place_holds_only_there(place, left):
    match = start(units={"Poland": "warsaw: 1 tank", "Germany": "nato: 1 fighter, 1 bomber"})
    match.order("nato", f"in {place}, lose fighters last, and ask me before a retreat")
    assert match.view("nato")["board"]["standing"][f"attacks in {place}"] == "ask"
    with rolling(1, 1, 1):
        match.order("warsaw", "move 1 tank from Poland to Germany; fight Germany")
    assert at(match, "Germany", "nato") == {left: 1}


def test_i_am_asked_in_the_place_named_though_i_fight_on_elsewhere():
    match = start(units={"Poland": "warsaw: 1 tank", "Germany": "nato: 1 infantry"})
    match.order("warsaw", "standing attacks end; standing attacks ask in Germany")
    with rolling(6, 6):
        match.order("warsaw", "move 1 tank from Poland to Germany; fight Germany")
    assert match.view("warsaw")["prompt"]["kind"] == "retreat"


def test_an_attack_begins_with_its_target():
    match = start(units=FRONT | {"Romania": "warsaw: 2 tank, 1 aa", "Kamchatka": "warsaw: 1 tank"})
    match.order("warsaw", "done")
    assert next(iter(menu(match, "warsaw", "Attack"))) == "Germany"
    origins = menu(match, "warsaw", "Attack", "Germany")
    assert origins == {"Poland": "3 infantry, 1 tank, 1 fighter", "Romania": "2 tanks"}
    assert "Nothing in Kamchatka" in str(refusal(match, "warsaw", "converge on Germany from Kamchatka"))
    match.order("warsaw", "converge on Germany from Romania")
    assert at(match, "Germany", "warsaw") == {"tank": 2}
    match.order("warsaw", "undo")
    match.order("warsaw", "converge on Germany")
    assert at(match, "Germany", "warsaw") == {"infantry": 3, "tank": 3, "fighter": 1}


def test_land_all_brings_aircraft_from_every_battle():
    units = {"Germany": "germany: 2 fighter", "France": "france: 1 infantry", "Poland": "ussr: 1 infantry"}
    match = deluxe.start(units=units, owners={"Poland": "ussr"})
    match.order("germany", "move 1 ftr from Germany to France; move 1 ftr from Germany to Poland; done")
    with deluxe.loaded(fighter=1):
        match.order("germany", "done")
    assert "“from France” or" in str(refusal(match, "germany", "land 1 ftr in Germany")).replace(
        "Poland", "France"
    )
    assert "Western Germany" in menu(match, "germany", "Land aircraft", "fighter", "2")
    match.order("germany", "land all in Western Germany")
    assert at(match, "Western Germany", "germany") == {"fighter": 2}


def test_the_end_lists_how_each_point_was_scored():
    match = start("usa", owners={"Germany": "warsaw"}, options={"max_rounds": 2})
    skip_to(match, "warsaw")
    value = match.view(None)["board"]["areas"]["Germany"]["value"]
    assert any(f"income: Germany +{value}." in line["text"] for line in match.view(None)["log"])
    match = deluxe.start()
    for seat in deluxe.AXIS:
        match.order(seat, "resign")
    assert any("victory cities: Berlin" in line["text"] for line in match.view(None)["log"])

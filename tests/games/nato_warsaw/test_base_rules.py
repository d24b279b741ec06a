"""NW-B1 to NW-B13."""

import pytest

from tests.games.nato_warsaw.positions import at, board, buttons, money, owner, skip_to, start
from tests.rigging import log_text, refusal, rolling
from whitecell.engine.matches.drafts import warnings

FRONT = {"Poland": "warsaw: 2 infantry, 1 tank", "Germany": "nato: 2 infantry"}


@pytest.mark.rule("NW-B1")
def test_a_turn_runs_through_its_phases_and_ends_with_income():
    match, phases = start(units=FRONT, money=10), []
    for text in ("buy 1 infantry\ndone", "move 1 tank from Poland to Germany\ndone"):
        phases.append(board(match)["phase"])
        match.order("warsaw", text)
    phases.append(board(match)["phase"])
    with rolling(6, 1, 1):
        match.order("warsaw", "fight Germany")
    for text in ("done", "place 1 infantry in Poland"):
        phases.append(board(match)["phase"])
        match.order("warsaw", text)
    assert phases == ["buy", "combat moves", "battles", "other moves", "place"]
    assert (money(match, "warsaw"), match.waiting()) == (10 - 2 + 45, ("nato",))


@pytest.mark.rule("NW-B1")
def test_a_whole_turn_as_a_forum_post_needs_no_answer_from_the_defender():
    match = start(units=FRONT | {"Ukraine": "warsaw: 1 infantry"})
    post = """buy 2 inf
        2 inf, 1 arm Poland -> Germany
        fight Germany to the end
        1 inf Ukraine → Poland
        place 2 inf in Pol"""
    match.adjust("areas.Germany.units.nato.infantry", 0)
    match.order("warsaw", post)
    assert owner(match, "Germany") == "warsaw" and at(match, "Poland", "warsaw") == {"infantry": 3}
    assert match.waiting() == ("nato",)


def test_moves_can_be_undone_until_dice_are_rolled():
    match = start(units=FRONT)
    match.order("warsaw", "move 1 tank from Poland to Germany")
    match.order("warsaw", "undo")
    assert at(match, "Germany") == {"nato": {"infantry": 2}}
    match.order("warsaw", "move 1 tank from Poland to Germany\nfight Germany")
    assert "consent" in refusal(match, "warsaw", "undo").reason


@pytest.mark.rule("NW-B2")
def test_units_hit_on_their_numbers_and_move_their_distance():
    match = start(
        units={"Poland": "warsaw: 1 infantry, 1 tank, 1 fighter, 1 bomber", "Germany": "nato: 5 infantry"}
    )
    assert refusal(match, "warsaw", "move 1 infantry from Poland to Orel").rule == "NW-B2"
    match.order("warsaw", "move 1 infantry, 1 tank, 1 fighter, 1 bomber from Poland to Germany")
    with rolling(2, 3, 4, 4, 2, 3, 3, 3, 3):
        match.order("warsaw", "fight Germany")
    assert at(match, "Germany") == {"nato": {"infantry": 3}, "warsaw": {"tank": 1, "fighter": 1, "bomber": 1}}
    assert "infantry ≤1 [2], tank ≤3 [3], fighter ≤3 [4], bomber ≤4 [4], 2 hits" in log_text(match)


@pytest.mark.rule("NW-B3")
def test_hit_defenders_fire_back_and_the_attacker_retreats_the_way_it_came():
    match = start(units=FRONT)
    with rolling(1, 6, 6, 2, 6):
        match.order("warsaw", "move 2 infantry, 1 tank from Poland to Germany\ndone")
        match.order("warsaw", "fight")
    assert refusal(match, "warsaw", "retreat Northern Balkans").rule == "NW-B3"
    match.order("warsaw", "retreat Poland")
    assert at(match, "Poland", "warsaw") == {"infantry": 1, "tank": 1}
    assert at(match, "Germany") == {"nato": {"infantry": 1}}


@pytest.mark.rule("NW-B3")
def test_a_defender_who_says_ask_me_is_asked_only_when_the_choice_matters():
    match = start(units={"Poland": "warsaw: 1 tank", "Germany": "nato: 2 infantry, 1 tank"})
    match.order("nato", "standing losses ask")
    match.order("warsaw", "move 1 tank from Poland to Germany")
    with rolling(1, 6, 6, 6):
        match.order("warsaw", "fight Germany to the end")
    assert match.waiting() == ("nato",) and "at most 1" in refusal(match, "nato", "lose 2 infantry").reason
    with rolling(1, 6, 6, 1, 6):
        match.order("nato", "lose 1 tank")
    assert owner(match, "Germany") == "warsaw"


@pytest.mark.parametrize("limit", ["until I have 2 left", "while my odds are over 60%"])
def test_an_attacker_can_say_when_to_stop(limit):
    match = start(units=FRONT)
    match.order("warsaw", "move 2 infantry, 1 tank from Poland to Germany")
    with rolling(6, 6, 6, 6, 6, 6, 6, 6, 1, 6):
        match.order("warsaw", f"fight Germany {limit}")
    assert at(match, "Poland", "warsaw") == {"infantry": 1, "tank": 1}


@pytest.mark.rule("NW-B4")
def test_a_tank_takes_empty_land_on_its_way_and_aircraft_take_none():
    match = start(units={"Poland": "warsaw: 1 tank, 1 fighter", "Greece": "nato: 1 infantry"})
    match.order("warsaw", "move 1 tank from Poland to France\nmove 1 fighter from Poland to Greece")
    with rolling(1, 6):
        match.order("warsaw", "fight Greece")
    assert [owner(match, area) for area in ("Germany", "France", "Greece")] == ["warsaw", "warsaw", "nato"]
    assert refusal(start(units=FRONT), "warsaw", "move 1 tank from Poland to France").rule == "NW-B4"


@pytest.mark.rule("NW-B5")
def test_aircraft_keep_the_range_to_land_and_the_bot_lands_them():
    match = start(
        units={"Orel": "warsaw: 1 fighter", "France": "nato: 1 infantry", "Germany": "nato: 1 infantry"}
    )
    assert refusal(match, "warsaw", "move 1 fighter from Orel to France").rule == "NW-B5"
    match.order("warsaw", "move 1 fighter from Orel to Germany")
    with rolling(1, 6):
        match.order("warsaw", "fight Germany")
    match.order("warsaw", "done")
    assert "fighter" in at(match, "Poland", "warsaw") | at(match, "Northern Balkans", "warsaw")


@pytest.mark.rule("NW-B5")
def test_no_aircraft_is_stranded_without_a_warning():
    match = start(units={"North Atlantic": "warsaw: 1 carrier, 1 fighter"})
    match.order("warsaw", "done\ndone")
    match.adjust("areas.North Atlantic.units.warsaw.carrier", 0)
    match.adjust("areas.North Atlantic.units.warsaw.fighter", 0)
    match.adjust("areas.South Atlantic.units.warsaw.fighter", 1)
    warning = refusal(match, "warsaw", "done")
    assert "1 fighter over South Atlantic" in warning.reason
    match.order("warsaw", warning.nearest)
    assert at(match, "South Atlantic") == {}


@pytest.mark.rule("NW-B5")
def test_a_carrier_holds_two_fighters_and_takes_them_along():
    match = start(units={"Baltic Sea": "warsaw: 1 carrier", "Poland": "warsaw: 3 fighter"})
    assert refusal(match, "warsaw", "move 3 fighters from Poland to Baltic Sea").rule == "NW-B5"
    match.order(
        "warsaw", "move 2 fighters from Poland to Baltic Sea\nmove 1 carrier from Baltic Sea to North Sea"
    )
    assert at(match, "North Sea", "warsaw") == {"carrier": 1, "fighter": 2}


@pytest.mark.rule("NW-B6")
def test_a_landing_finds_its_transport_is_bombarded_for_and_cannot_retreat():
    units = {"Poland": "warsaw: 3 infantry", "Baltic Sea": "warsaw: 1 transport, 1 battleship"}
    match = start(units=units | {"Sweden": "nato: 2 infantry"})
    assert refusal(match, "warsaw", "move 3 infantry from Poland to Sweden").rule == "NW-B6"
    match.order("warsaw", "move 2 infantry from Poland to Sweden")
    with rolling(6, 6, 4, 6, 6, 1, 6, 6):
        match.order("warsaw", "fight Sweden")
    assert at(match, "Sweden") == {"warsaw": {"infantry": 2}}


@pytest.mark.rule("NW-B6")
def test_a_transport_makes_one_trip_a_turn_and_its_cargo_sinks_with_it():
    units = {
        "Poland": "warsaw: 5 infantry",
        "Baltic Sea": "warsaw: 2 transport",
        "North Sea": "nato: 2 cruiser",
    }
    match = start(units=units)
    match.order("warsaw", "move 2 infantry from Poland to Karelia\nmove 2 infantry from Poland to Baltic Sea")
    refusal(match, "warsaw", "move 1 infantry from Poland to Karelia")
    skip_to(match, "nato")
    match.order("nato", "move 2 cruisers from North Sea to Baltic Sea")
    with rolling(1, 1, 6, 6):
        match.order("nato", "fight Baltic Sea")
    assert at(match, "Baltic Sea", "warsaw") == {}


@pytest.mark.rule("NW-B7")
def test_attacking_submarines_strike_first_spare_aircraft_and_may_withdraw():
    match = start(
        units={"Baltic Sea": "warsaw: 3 submarine", "North Sea": "usa: 1 carrier, 1 fighter, 1 battleship"}
    )
    match.order("warsaw", "move 3 subs from Baltic Sea to North Sea")
    with rolling(1, 6, 6, 6, 6):
        match.order("warsaw", "fight North Sea")
    assert at(match, "North Sea", "usa") == {"fighter": 1, "battleship": 1}
    match.order("warsaw", "withdraw")
    assert at(match, "Baltic Sea", "warsaw") == {"submarine": 3}


@pytest.mark.rule("NW-B8")
def test_aa_fires_once_at_each_aircraft_and_is_captured():
    match = start(
        units={"Poland": "warsaw: 1 tank, 2 fighter", "Germany": "nato: 1 infantry, 1 aa, 1 factory"}
    )
    match.order("warsaw", "move 1 tank, 2 fighters from Poland to Germany")
    with rolling(1, 2, 6, 6, 6, 1, 6, 6):
        match.order("warsaw", "fight Germany to the end")
    assert at(match, "Germany") == {"warsaw": {"aa": 1, "factory": 1, "tank": 1, "fighter": 1}}


@pytest.mark.rule("NW-B8")
def test_a_bombing_run_costs_one_die():
    match = start(units={"Poland": "warsaw: 2 bomber", "Germany": "nato: 3 infantry, 1 aa, 1 factory"})
    match.order("warsaw", "raid 2 bombers from Poland to Germany")
    with rolling(1, 2, 5):
        match.order("warsaw", "done")
    assert money(match, "nato") == 35 and at(match, "Germany", "warsaw") == {"bomber": 1}


@pytest.mark.rule("NW-B9")
def test_placing_is_limited_by_value_except_at_a_starting_factory():
    match = start(units={"Karelia": "warsaw: 1 factory", "Orel": "warsaw: 1 factory"})
    match.order("warsaw", "buy 8 tanks, 4 infantry, 1 cruiser")
    skip_to(match, "warsaw", "place")
    for text in ("3 tanks in Orel", "1 tank in Poland", "4 infantry in Poland", "1 infantry in Germany"):
        assert refusal(match, "warsaw", f"place {text}").rule == "NW-B9"
    match.order(
        "warsaw", "place 2 tanks in Orel; place 6 tanks, 1 cruiser in Karelia; place 3 infantry in Poland"
    )
    assert at(match, "Barents Sea", "warsaw") == {"cruiser": 1}
    assert "not placed 1 infantry" in warnings(match._umpire, "warsaw", "done")[0]


@pytest.mark.rule("NW-B10")
def test_a_lost_capital_stops_buying_and_income():
    match = start(owners={"Russia": "nato"})
    assert "Buy" not in buttons(match, "warsaw")
    skip_to(match, "nato")
    assert money(match, "warsaw") == 100


@pytest.mark.rule("NW-B10")
def test_an_ally_frees_land_and_a_canal_needs_both_banks():
    units = {"France": "usa: 1 tank", "Eastern Mediterranean": "usa: 1 cruiser"}
    match = start("usa", units, owners={"Germany": "warsaw", "Egypt": "nato"})
    assert refusal(match, "usa", "move 1 cruiser from Eastern Med to Red Sea").rule == "NW-B10"
    match.adjust("areas.Trans-Jordan.owner", "nato")
    match.order("usa", "move 1 cruiser from Eastern Med to Red Sea; move 1 tank from France to Germany; done")
    assert owner(match, "Germany") == "nato"


@pytest.mark.rule("NW-B11")
def test_research_costs_five_a_die_and_needs_a_six():
    match = start()
    with rolling(5, 6, 4):
        match.order("warsaw", "research 2")
    assert money(match, "warsaw") == 90 and board(match)["technologies"]["warsaw"] == ["industry"]


@pytest.mark.rule("NW-B12")
def test_economic_conquest_wins_land_and_army_on_three_or_less():
    match = start("usa", {"Brazil": "neutral: 3 infantry"})
    with rolling(4, 3):
        match.order("usa", "court Peru")
        match.order("usa", "court Brazil")
    refusal(match, "usa", "court Peru")
    assert (owner(match, "Peru"), money(match, "usa")) == (None, 96)
    assert at(match, "Brazil") == {"usa": {"infantry": 3}}


@pytest.mark.rule("NW-B13")
def test_a_bomber_drops_a_paratrooper_but_not_infantry():
    match = start(units={"Poland": "warsaw: 1 bomber, 1 paratrooper, 1 infantry"})
    refusal(match, "warsaw", "move 1 bomber, 1 infantry from Poland to Spain")
    match.order("warsaw", "move 1 bomber, 1 paratrooper from Poland to Spain\ndone")
    assert owner(match, "Spain") == "warsaw"

"""Missiles and technologies: NW-39 to NW-45."""

import pytest

from tests.games.nato_warsaw.positions import at, board, buttons, money, owner, skip_to, start
from tests.rigging import refusal, rolling


def value(match, area):
    return board(match)["areas"][area]["value"]


def missiles(match, power):
    return board(match)["stock"][power]["missile"]


@pytest.mark.rule("NW-39")
def test_one_missile_a_turn_which_fails_on_a_six():
    match = start(units={"France": "nato: 1 tank"})
    assert [missiles(match, power) for power in ("usa", "warsaw", "china")] == [4, 2, 2]
    match.order("usa", "standing retaliation never")
    with rolling(6):
        match.order("warsaw", "launch at France")
    assert at(match, "France", "nato") == {"tank": 1} and "Launch a missile" not in buttons(match, "warsaw")
    match.order("warsaw", "buy 1 missile")
    assert money(match, "warsaw") == 80
    skip_to(match, "nato")
    assert missiles(match, "warsaw") == 2


@pytest.mark.rule("NW-39")
def test_chinas_missile_reaches_four_areas_and_half_works_on_five():
    match = start("china", {"Thailand": "usa: 5 infantry"})
    assert "more than 4" in refusal(match, "china", "launch at Spain").reason
    with rolling(5):
        match.order("china", "launch at Thailand")
    assert at(match, "Thailand", "usa") == {"infantry": 3} and value(match, "Thailand") == 2


@pytest.mark.rule("NW-40")
def test_a_strike_closes_france_for_two_rounds_and_it_climbs_back_to_four():
    match, values = start(units={"France": "nato: 3 tank, 1 factory", "Spain": "nato: 1 tank"}), []
    match.order("usa", "standing retaliation never")
    with rolling(5):
        match.order("warsaw", "launch France")
    assert at(match, "France") == {}
    for rounds in range(8):
        skip_to(match, "nato")
        values.append(value(match, "France"))
        if rounds < 2:
            assert refusal(match, "nato", "move 1 tank from Spain to France").rule == "NW-40"
        elif rounds == 2:
            match.order("nato", "move 1 tank from Spain to France")
    assert values == [0, 0, 0, 1, 2, 3, 4, 4]


@pytest.mark.rule("NW-41")
def test_the_usa_launches_only_in_war_and_on_a_six_and_warsaw_answers_free():
    match = start("usa")
    assert refusal(match, "usa", "launch at Hopeh").rule == "NW-41"
    with rolling(5):
        match.order("usa", "launch at Poland")
    assert missiles(match, "usa") == 4
    skip_to(match, "usa")
    with rolling(6, 1, 1):
        match.order("usa", "launch at Poland")
    assert board(match)["closed"] == ["Poland", "Eastern United States"]
    assert (missiles(match, "usa"), missiles(match, "warsaw")) == (3, 2)


@pytest.mark.rule("NW-41")
def test_an_eastern_launch_declares_war():
    match = start("china", wars=())
    with rolling(6):
        match.order("china", "launch at Thailand")
    assert board(match)["wars"]["china"] == ["usa"]


@pytest.mark.rule("NW-42")
def test_the_usa_answers_for_france_on_ukraine_and_georgia_but_not_russia():
    match = start()
    match.order("usa", "standing retaliation ask")
    with rolling(1, 1, 1):
        match.order("warsaw", "launch at France")
        assert refusal(match, "usa", "retaliate Russia").rule == "NW-42"
        match.order("usa", "retaliate Ukraine")
        match.order("usa", "retaliate Georgia")
    assert match.waiting() == ("warsaw",) and missiles(match, "usa") == 4


@pytest.mark.rule("NW-42")
@pytest.mark.parametrize(("die", "asked"), [(4, "warsaw"), (5, "usa")])
def test_the_usa_answers_for_a_neutral_only_on_five_or_six(die, asked):
    match = start()
    match.order("usa", "standing retaliation ask")
    with rolling(1, die):
        match.order("warsaw", "launch at India")
    assert match.waiting() == (asked,)


@pytest.mark.rule("NW-43")
def test_industry_heavy_bombers_and_infra_red():
    units = {"Poland": "warsaw: 1 tank, 1 bomber", "Germany": "nato: 4 infantry"}
    match = start(units=units, knows=("industry", "heavy bombers", "infra-red"))
    match.order("warsaw", "buy 1 infantry, 1 tank\nmove 1 tank, 1 bomber from Poland to Germany")
    with rolling(4, 4, 4, 4, 6, 6, 6, 6):
        match.order("warsaw", "fight Germany")
    assert (money(match, "warsaw"), owner(match, "Germany")) == (100 - 2 - 4, "warsaw")


@pytest.mark.rule("NW-43")
def test_phalanx_helps_surface_ships_and_not_submarines():
    match = start(units={"Baltic Sea": "warsaw: 2 cruiser", "North Sea": "usa: 1 submarine, 1 cruiser"})
    match.adjust("technologies.usa.phalanx", True)
    match.order("warsaw", "move 2 cruisers from Baltic Sea to North Sea")
    with rolling(6, 6, 3, 4):
        match.order("warsaw", "fight North Sea")
    assert at(match, "North Sea", "warsaw") == {"cruiser": 1}


@pytest.mark.rule("NW-44")
def test_a_cruise_missile_a_turn_from_a_cruiser_or_a_bomber():
    units = {"Baltic Sea": "warsaw: 1 cruiser", "Poland": "warsaw: 1 bomber", "Germany": "nato: 1 factory"}
    match = start(
        units=units | {"Spain": "nato: 1 tank", "Portugal": "nato: 1 tank", "Gibraltar": "nato: 1 tank"},
        knows=["cruise missiles"],
    )
    refusal(match, "warsaw", "cruise Gibraltar at tank")
    with rolling(4):
        match.order("warsaw", "cruise Spain at tank")
    assert at(match, "Spain") == {} and "Cruise missile" not in buttons(match, "warsaw")
    skip_to(match, "warsaw")
    before = money(match, "nato")
    with rolling(3, 6):
        match.order("warsaw", "cruise Germany at industry")
    assert money(match, "nato") == before - 9


@pytest.mark.rule("NW-45")
def test_stealth_aircraft_pass_aa_and_fighters():
    units = {
        "Poland": "warsaw: 3 bomber, 1 helicopter",
        "Germany": "nato: 1 fighter",
        "France": "nato: 1 infantry, 1 aa",
    }
    match = start(units=units, knows=["stealth"])
    for text in ("3 bombers", "1 helicopter"):
        refusal(match, "warsaw", f"stealth in Poland {text}")
    match.order("warsaw", "stealth in Poland 2 bombers")
    with rolling(1, 1, 6):
        match.order("warsaw", "move 2 bombers from Poland to France via Germany")
        match.order("warsaw", "fight France")
    assert at(match, "France", "warsaw") == {"bomber": 2}


@pytest.mark.rule("NW-45")
@pytest.mark.parametrize(("dice", "cruisers"), [((3,), {}), ((4, 4), {"cruiser": 1})])
def test_stealth_submarines_hit_on_three_and_deny_nato_its_bonus(dice, cruisers):
    match = start(
        units={"Baltic Sea": "warsaw: 1 submarine", "North Sea": "nato: 1 cruiser"}, knows=["stealth"]
    )
    match.order("warsaw", "stealth in Baltic Sea 1 sub\nmove 1 sub from Baltic Sea to North Sea")
    with rolling(*dice):
        match.order("warsaw", "fight North Sea")
    assert at(match, "North Sea", "nato") == cruisers and at(match, "North Sea", "warsaw") == {"submarine": 1}

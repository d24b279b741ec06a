"""Leaving a battle, and the choices that a battle gives."""

import pytest

from tests.games.nato_warsaw.positions import at, board, buttons, owner, preview, start
from tests.rigging import log_text, refusal, rolling


def asked(match):
    return [(seat, match.view(seat)["prompt"]["kind"]) for seat in match.waiting()]


def attack_at_sea(attack, defence, dice, standing=(), how=""):
    match = start(units={"Baltic Sea": f"warsaw: {attack}", "North Sea": defence})
    for seat, setting in standing:
        match.order(seat, f"standing {setting}")
    with rolling(*dice):
        match.order("warsaw", f"move {attack} from Baltic Sea to North Sea\nfight North Sea {how}")
    return match


@pytest.mark.rule("NW-B7")
def test_some_attacking_submarines_withdraw_while_the_rest_fight():
    match = attack_at_sea("3 submarine", "usa: 1 cruiser", [6] * 4)
    assert preview(match, "warsaw", "withdraw") == "You take 3 submarines to Baltic Sea."
    match.order("warsaw", "withdraw 2 submarines to Baltic Sea")
    assert at(match, "Baltic Sea", "warsaw") == {"submarine": 2} and asked(match) == [("warsaw", "retreat")]
    assert at(match, "North Sea", "warsaw") == {"submarine": 1}
    match.order("warsaw", "withdraw")
    assert refusal(match, "warsaw", "move 1 submarine from Baltic Sea to North Sea").rule


@pytest.mark.rule("NW-B7")
def test_each_defender_decides_for_its_own_submarines():
    settings = [("nato", "submarines ask"), ("usa", "submarines withdraw")]
    match = attack_at_sea("1 cruiser", "nato: 2 submarine; usa: 1 submarine", [6] * 4, settings)
    assert asked(match) == [("nato", "withdraw")]
    assert refusal(match, "nato", "withdraw to Baltic Sea")
    match.order("nato", "withdraw 1 submarine to Norwegian Sea")
    assert at(match, "North Sea") == {"warsaw": {"cruiser": 1}, "nato": {"submarine": 1}}
    assert at(match, "Norwegian Sea", "nato") == {"submarine": 1} and not at(match, "Baltic Sea")
    assert asked(match) == [("warsaw", "retreat")]


@pytest.mark.rule("NW-B7")
def test_by_default_submarines_stay_while_they_have_something_to_fire_at():
    match = attack_at_sea("1 cruiser", "nato: 1 submarine", [6] * 2)
    assert at(match, "North Sea", "nato") == {"submarine": 1}


@pytest.mark.rule("NW-B3")
def test_ships_may_retreat_from_a_defender_that_cannot_hit_them_and_every_power_is_named():
    match = attack_at_sea("2 cruiser", "nato: 1 transport; usa: 1 transport, 1 cruiser", [1, 1, 6, 6, 6])
    report = log_text(match)
    assert "NATO has 1 transport. USA has 1 transport, 1 cruiser." in report and "NATO and USA: " in report
    assert "NATO loses 1 transport. USA loses 1 transport." in report
    match.order("warsaw", "retreat")
    assert "is over: USA has 1 cruiser left" in log_text(match)


def hunt(setting, dice, how=""):
    match = start(
        units={"Poland": "warsaw: 2 helicopter", "Baltic Sea": "nato: 2 submarine"},
        owners={"Germany": "warsaw"},
    )
    match.order("warsaw", f"standing chases {setting}")
    with rolling(*dice):
        match.order("warsaw", f"move 2 helicopter from Poland to Baltic Sea\nfight Baltic Sea {how}")
    return match


@pytest.mark.rule("NW-34")
def test_a_chase_is_asked_or_follows_the_standing_order():
    match = hunt("ask", [4, 4, 6, 6])
    with rolling(3):
        match.order("warsaw", "chase 1 helicopter")
    assert at(match, "North Sea") == {"nato": {"submarine": 1}, "warsaw": {"helicopter": 1}}
    assert at(hunt("always", [4, 4, 6, 6, 3, 4], "to the end"), "North Sea", "nato") == {"submarine": 1}
    for match in (hunt("never", [4, 4, 6, 6]), hunt("ask", [4, 4, 6, 6], "to the end")):
        assert at(match, "North Sea") == {"nato": {"submarine": 2}} and board(match)["phase"] == "other moves"


@pytest.mark.rule("NW-38")
def test_a_chase_cannot_sink_the_submarine_that_ran_deep():
    assert at(hunt("always", [3, 4, 6, 6, 1, 1]), "North Sea", "nato") == {"submarine": 1}


def raid(setting, dice, how=""):
    units = {"Baltic Sea": "china: 2 cruiser", "North Sea": "nato: 1 battleship"}
    match = start("china", units, wars=["china and nato"])
    match.order("china", f"standing runs {setting}")
    with rolling(*dice):
        match.order("china", f"move 2 cruiser from Baltic Sea to North Sea\nfight North Sea {how}")
    return match


@pytest.mark.rule("NW-25")
def test_some_cruisers_run_as_far_as_they_have_movement_left():
    match = raid("ask", [6, 6])
    assert refusal(match, "china", "run to Kara Sea")
    with rolling(6):
        match.order("china", "run 1 cruiser to Barents Sea")
    assert at(match, "Barents Sea") == {"china": {"cruiser": 1}} and asked(match) == [("china", "retreat")]
    with rolling(6, 6):
        match.order("china", "fight on")
    assert asked(match) == [("china", "retreat")]


@pytest.mark.rule("NW-25")
def test_a_standing_order_runs_or_stays():
    assert not at(raid("always", [6, 6], "to the end"), "North Sea", "china")
    assert asked(raid("never", [6, 6, 6])) == [("china", "retreat")]


LANDINGS = "move 2 infantry from Baltic Sea to Sweden\nmove 2 infantry from Baltic Sea to Finland"
FLEET = {"Baltic Sea": "warsaw: 2 transport, 2 battleship", "Poland": "warsaw: 4 infantry"}


def two_landings(defenders):
    match = start(units=FLEET | dict.fromkeys(defenders, "nato: 1 infantry"))
    match.order("warsaw", LANDINGS.replace("Baltic Sea", "Poland"))
    return match


@pytest.mark.rule("NW-B6")
def test_an_empty_beach_takes_no_bombardment_and_a_ship_that_has_fired_stays():
    match = two_landings(["Finland"])
    with rolling(6, 6, 4, 5, 6):
        match.order("warsaw", "fight Finland")
    assert owner(match, "Sweden") == owner(match, "Finland") == "warsaw"
    assert "Move" not in buttons(match, "warsaw")


@pytest.mark.rule("NW-B6")
def test_the_bombardment_can_be_shared_between_landings():
    match = two_landings(["Finland", "Sweden"])
    assert preview(match, "warsaw", "fight Finland") != preview(
        match, "warsaw", "fight Finland with 1 battleship"
    )
    for order in ("fight Finland with 1 battleship", "fight Sweden"):
        with rolling(6, 6, 4, 6):
            match.order("warsaw", order)
    assert owner(match, "Sweden") == owner(match, "Finland") == "warsaw"


@pytest.mark.rule("NW-37")
@pytest.mark.parametrize(("answer", "rising"), [("intercept", "NATO and USA"), ("pass", "NATO")])
def test_each_power_decides_for_its_own_interceptors(answer, rising):
    units = {
        "Poland": "warsaw: 1 fighter",
        "Germany": "nato: 1 fighter; usa: 1 fighter",
        "France": "nato: 1 tank",
    }
    match = start(units=units)
    match.order("usa", "standing interception ask")
    match.order("warsaw", "move 1 fighter from Poland to France via Germany")
    assert match.view("usa")["prompt"]["text"].endswith("Intercept with 1 fighter?")
    with rolling(6, *[4] * len(rising.split(" and "))):
        match.order("usa", answer)
    assert f"\n{rising}: fighter" in log_text(match) and "Warsaw loses 1 fighter" in log_text(match)


@pytest.mark.rule("NW-37")
@pytest.mark.parametrize(("ally", "dice"), [("never", []), ("even", [6, 6, 1, 1])])
def test_fighters_that_rise_unless_outnumbered_count_only_those_that_would_come(ally, dice):
    units = {
        "Poland": "warsaw: 2 fighter",
        "Germany": "nato: 1 fighter; usa: 1 fighter",
        "France": "nato: 1 tank",
    }
    match = start(units=units)
    match.order("nato", "standing interception even")
    match.order("usa", f"standing interception {ally}")
    with rolling(*dice):
        match.order("warsaw", "move 2 fighter from Poland to France via Germany")
    assert bool(at(match, "France", "warsaw")) == (not dice)

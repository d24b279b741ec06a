"""Nuclear bombs (NW-B15), and what an attack with any nuclear weapon brings about."""

import pytest

from tests.games.nato_warsaw.positions import at, board, buttons, money, preview, skip_to, start
from tests.rigging import log_text, refusal, rolling

pytestmark = pytest.mark.rule("NW-B15")


def armed(units, power="warsaw", **position):
    match = start(power, {"Poland": f"{power}: 1 bomber"} | units, owners={"Poland": power}, **position)
    match.adjust(f"stock.{power}.nuclear bomb", 2)
    match.order("usa", "standing retaliation ask")
    match.order(power, "done")
    return match


def bombs(match, power="warsaw"):
    return board(match)["stock"][power]["nuclear bomb"]


@pytest.mark.parametrize(("power", "price"), [("warsaw", 12), ("china", 9), ("usa", 12)])
def test_a_bomb_is_ready_the_turn_after_it_is_bought(power, price):
    match = start(
        power, {"Russia": "warsaw: 1 factory", "Poland": f"{power}: 1 bomber"}, owners={"Poland": power}
    )
    match.order(power, "buy 1 nuclear bomb\ndone")
    assert money(match, power) == 100 - price and "Drop a nuclear bomb" not in buttons(match, power)
    skip_to(match, power, "combat moves")
    assert "Drop a nuclear bomb" in buttons(match, power)


def test_nato_has_none_and_a_short_name_still_buys_a_bomber():
    assert refusal(start("nato"), "nato", "buy 1 nuclear bomb")
    match = start()
    match.order("warsaw", "buy 1 bomb")
    assert board(match)["bought"]["warsaw"] == {"bomber": 1}


def test_a_bomb_clears_the_area_means_war_is_answered_and_the_bomber_flies_home():
    match = armed({"Germany": "nato: 2 tank, 1 aa; usa: 1 infantry"}, wars=())
    assert "The AA fires at it first" in preview(match, "warsaw", "drop bomb on Germany")
    with rolling(2, 5):
        match.order("warsaw", "drop bomb on Germany")
    assert at(match, "Germany") == {"warsaw": {"bomber": 1}} and board(match)["closed"] == ["Germany"]
    assert "USA loses 1 infantry" in log_text(match) and "lost with its bomber" not in log_text(match)
    assert board(match)["wars"]["warsaw"] == ["nato", "usa"] and bombs(match) == 1
    assert "up to 6 IPC" in match.view("usa")["prompt"]["text"]
    match.order("usa", "pass")
    assert {"Launch a missile", "Drop a nuclear bomb"}.isdisjoint(buttons(match, "warsaw"))
    skip_to(match, "nato")
    assert not at(match, "Germany") and "nowhere to land" not in log_text(match)


@pytest.mark.parametrize(
    ("units", "dice"), [({"Germany": "nato: 1 tank, 1 aa"}, [1]), ({"Germany": "nato: 1 tank"}, [6])]
)
def test_the_aa_or_a_six_wastes_the_bomb_and_only_a_drop_is_answered(units, dice):
    match = armed(units)
    with rolling(*dice):
        match.order("warsaw", "drop bomb on Germany from Poland")
    assert at(match, "Germany", "nato")["tank"] == 1 and bombs(match) == 1
    assert match.waiting() == (("usa",) if dice == [6] else ("warsaw",))


def test_fighters_on_the_way_can_stop_it():
    screen = dict.fromkeys(("Germany", "Baltic Sea", "Northern Balkans"), "nato: 1 fighter")
    match = armed(
        screen
        | {"Poland": "warsaw: 1 bomber", "Ukraine": "nato: 1 fighter", "White Russia": "nato: 1 fighter"}
    )
    assert "can intercept" in preview(match, "warsaw", "drop bomb on France")
    with rolling(3, 3):
        match.order("warsaw", "drop bomb on France")
    assert not board(match)["closed"] and "lost with its bomber" in log_text(match)


def test_it_needs_a_bomber_that_can_come_back_and_a_target_that_may_be_struck():
    match = armed({})
    assert refusal(match, "warsaw", "drop bomb on Hopeh").rule == "NW-13"
    assert "own side" in refusal(match, "warsaw", "drop bomb on Ukraine").reason
    assert "Russia has no bomber" in refusal(match, "warsaw", "drop bomb on France from Russia").reason
    assert refusal(armed({}, "china"), "china", "drop bomb on Iceland").rule == "NW-B5"
    match.adjust("areas.Poland.units.warsaw.bomber", 0)
    assert "no bomber" in refusal(match, "warsaw", "drop bomb on France").reason


def test_the_usa_needs_its_six_and_keeps_the_bomb_without_it():
    match = armed({}, "usa")
    with rolling(5):
        match.order("usa", "drop bomb on Ukraine")
    assert bombs(match, "usa") == 2 and at(match, "Poland") == {"usa": {"bomber": 1}}


@pytest.mark.rule("NW-42")
@pytest.mark.parametrize(("die", "waiting"), [(4, "warsaw"), (5, "usa")])
@pytest.mark.parametrize("attack", ["drop bomb on Switzerland", "launch at Japan"])
def test_the_usa_answers_for_any_neutral_only_on_five_or_six(attack, die, waiting):
    match = armed({})
    with rolling(1, die):
        match.order("warsaw", attack)
    assert match.waiting() == (waiting,)


@pytest.mark.rule("NW-42")
def test_a_missile_that_fails_is_answered():
    match = armed({})
    with rolling(6):
        match.order("warsaw", "launch at France")
    assert "up to 6 IPC" in match.view("usa")["prompt"]["text"]

"""Typed orders, menus and autocomplete."""

from random import Random
from types import SimpleNamespace

import pytest

from tests.games.ww3.positions import board, crisis, war
from tests.rigging import log_text, refusal
from whitecell import Match, OrderError
from whitecell.engine.orders.completion import completions
from whitecell.engine.orders.forms import forms
from whitecell.engine.orders.order import Order, random_order
from whitecell.engine.orders.parser import resolve
from whitecell.engine.orders.slots import Amounts, Count, Option, Pick, Several

HAND = [
    "Ambush",
    "American Tanks",
    "Artillery & Self Propelled Guns",
    "Attack Helicopters",
    "Attack Choke Points",
]


@pytest.mark.parametrize(
    "text",
    [
        "play Ambush, Artillery & Self Propelled Guns",
        "PLAY  ambush ,artillery and self-propelled guns.",
        "\ufeffplay\u00a0“Ambush” and ‘Artillery’\r\n",
        "play amb + art",
        "commit Ämbush, art & self,",
        "ｐｌａｙ Ambush, Artil\u200blery;",
    ],
)
def test_orders_as_people_type_them(text):
    match = war("ground1", nato=HAND)
    match.order("NATO", text)
    assert board(match, "nato")["commitment"] == ["Ambush", "Artillery & Self Propelled Guns"]


@pytest.mark.parametrize(
    ("text", "cause", "nearest"),
    [
        ("play Attack", "could be Attack Choke Points or Attack Helicopters", "play Attack Choke Points"),
        ("play Ambsuh", "Did you mean “Ambush”", "play Ambush"),
        ("paly Ambush", "There is no order “paly”", "play Ambush"),
        ("play Allied Tanks", "You do not hold Allied Tanks", "play American Tanks"),
        ("play Ambush US Carriers", "not in your deck", None),
        ("play Ambush, ambush", "Ambush twice", None),
        ("play", "missing", None),
        ("pass Ambush", "does not belong", "pass"),
        ("strike ground", "You cannot “strike” now", None),
        ("", "empty", None),
    ],
)
def test_a_refusal_names_the_cause_and_offers_only_a_near_order(text, cause, nearest):
    match = war("ground1", nato=HAND)
    error = refusal(match, "nato", text)
    assert cause in str(error) and error.nearest == nearest
    match.order("nato", nearest or "pass")


def test_a_name_may_hold_a_lead_word_or_an_and():
    match = crisis("pact", "Pride and Anger")
    match.order("pact", "play pride and anger")
    match = war(pact=["Requests for Orders", "ECM and ECCM"])
    match.order("pact", "play Requests for Orders and ECM and ECCM")
    assert len(board(match, "pact")["commitment"]) == 2


def test_limits_on_a_text():
    match = war()
    assert "4,000" in str(refusal(match, "nato", "pass" + " " * 3997))
    assert "200 at most" in str(refusal(match, "nato", "pass;" * 201))
    match.order("nato", "pass" + " " * 3996)


def test_an_unknown_seat_is_an_order_error():
    with pytest.raises(OrderError, match="no seat “china”"):
        Match.new("ww3").order("china", "pass")


def test_a_bad_line_is_named_and_nothing_is_applied_or_rolled():
    match = war("nuclear", pact=["ICBM's"])
    assert str(refusal(match, "pact", "nuke ICBM at air\n\nxyzzy")).startswith("Line 3:")
    assert str(refusal(Match.new("ww3"), "pact", "pass\npass")).startswith("Line 2: It is not your move")


def test_lines_before_a_refusal_that_hung_on_a_secret_stand():
    match = war("air", nato=["Jet Fighters"], pact=["Attrition"])
    match.order("pact", "play Attrition")
    match.order("nato", "play Jet Fighters\nstrike ground")
    assert board(match)["phase"] == "ground1"
    assert "Line 2 and those after it were not played" in log_text(match, "nato")
    assert "Line 2" not in log_text(match, "pact")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("", "pass"),
        ("pl", "play Ambush"),
        ("play am", "play American Tanks"),
        ("play Ambush, ", "play Ambush, American Tanks"),
        ("standing nukes ", "standing nukes hold"),
        ("plan ground2 with amb", "plan ground2 with Ambush"),
        ("standing quick; pa", "standing quick; pass"),
    ],
)
def test_autocomplete(typed, offered):
    umpire = war("ground1", nato=HAND)._umpire
    assert offered in completions(umpire.game.orders, umpire.view("nato"), typed, 25)


def listed(*values):
    return lambda view, args: [Option(value) for value in values]


SIGHT = SimpleNamespace(seat="a", result=None)
MOVE = Order(
    verb="move",
    label="Move",
    help="",
    apply=None,
    slots=(
        Amounts(
            name="units",
            in_all=lambda view, kind: True,
            ask="",
            options=listed("infantry", "tank"),
            most=lambda s, a, so_far, k: 3 - so_far.get(k, 0),
        ),
        Pick(name="place", ask="", word="to", options=listed("1412", "1413"), whole=True),
        Several(name="path", ask="", word="via", options=listed("1410", "1411"), extra=True, spaced=True),
        Count(name="speed", ask="", word="at", bounds=lambda view, args: (1, 9), optional=True),
    ),
)


def test_amounts_counts_and_paths():
    args = resolve([MOVE], SIGHT, "move 3 inf, tank → 1412 via 1410 1411 at 5").args
    assert args == {
        "units": {"infantry": 3, "tank": 1},
        "place": "1412",
        "path": ["1410", "1411"],
        "speed": 5,
    }
    for seed in range(20):
        text = random_order([MOVE], SIGHT, Random(seed))
        assert resolve([MOVE], SIGHT, text).text == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("move 4 inf to 1412", "at most 3 infantry"),
        ("move 2 inf, 2 inf to 1412", "at most 1 infantry"),
        ("move -1 inf to 1412", "not -1"),
        ("move tank to 141", "no place “141”"),
        ("move tank to 1412 at -5", "from 1 to 9, not “-5”"),
        ("move tank to 1412 at 2.5", "not “2.5”"),
    ],
)
def test_numbers_are_never_misread(text, cause):
    with pytest.raises(OrderError, match=cause):
        resolve([MOVE], SIGHT, text)


def test_what_can_be_typed_can_be_tapped():
    (form,) = forms([MOVE], SIGHT)
    form = form.choose(["tank"]).choose(["2"]).finish_slot().type_in("1413").choose(["4"])
    assert form.text == "move 2 tank to 1413 at 4" and [slot.name for slot in form.extras()] == ["path"]
    form = form.open_extra("path").choose(["1411"], more=True).choose(["1410"], more=True)
    assert form.text == "move 2 tank to 1413 via 1411, 1410 at 4"


def test_menus_take_everything_in_one_tap_and_do_not_ask_for_a_count_of_one():
    (form,) = forms([MOVE], SIGHT)
    assert form.take_all().text == "move 3 infantry, 3 tank"
    assert form.choose(["tank"]).choose(["2"]).choose(["tank"]).text == "move 3 tank"

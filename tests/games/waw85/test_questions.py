"""Questions read a view, and change nothing."""

import msgspec
import pytest

from tests.games.waw85.positions import CARRIER, FOOT, TANK, battle, blue, red
from tests.rigging import rolling
from whitecell import Match, OrderError
from whitecell.engine.matches.record import decode_position, encode
from whitecell.engine.packs import manual

QUESTIONS = ("los leo1 tank1", "survey tank1", "preview move leo1 D2", "los A1 A6; survey leo1")


@pytest.fixture
def match():
    return Match.new("waw85", "tutorial", seed=1)


def log(match, seat):
    return "\n".join(line["text"] for line in match.view(seat)["log"])


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_question_changes_nothing_whether_asked_or_typed_as_an_order(match, question):
    before = match.dumps()
    assert match.order("nato", question) == match.ask("nato", question) != ""
    assert match.dumps() == before


def test_undo_takes_back_the_order_before_a_question(match):
    match.order("nato", "standing all opfire hold")
    match.order("nato", "survey leo1")
    match.order("nato", "undo")
    assert "You took back: standing all opfire hold" in log(match, "nato")


def test_a_spectator_may_ask_and_so_may_anybody_after_the_end(match):
    answer = match.ask("nato", "los leo1 tank1")
    assert match.ask(None, "los leo1 tank1") == answer
    match.order("pact", "resign")
    assert match.ask("pact", "los leo1 tank1") == answer


def test_a_question_among_orders_is_answered_in_the_askers_log_alone(match):
    answer = match.ask("nato", "los leo1 tank1")
    match.order("nato", "los leo1 tank1; standing all opfire hold")
    assert answer in log(match, "nato") and answer not in log(match, "pact")


def test_an_order_is_no_question(match):
    with pytest.raises(
        OrderError, match=r"no question “end”\. You can ask: show, threats, values, units, los"
    ):
        match.ask("nato", "end")


def test_show_takes_an_empty_hex_a_rider_and_a_unit_off_the_map():
    units = {"apc": red(CARRIER, "B2"), "foot": red(FOOT, on="apc"), "m1": blue(TANK, "H9")}
    match = battle(units | {"late": red(TANK)}, terrain={"B3": "woods"})
    shown = match.ask(None, "show foot")
    assert (
        "carries foot" in shown
        and "in apc" in shown
        and "HE 2 dice on 5+ to 4" in shown
        and "B3 woods" in shown
    )
    assert "blocks sight" in match.ask("nato", "show B3") and "No unit is there" in match.ask(
        "nato", "show b3"
    )
    assert "off the map" in match.ask("nato", "show late")


def test_threats_give_each_enemys_best_shot_after_a_move_too_and_its_assault():
    units = {"t1": red(TANK, "B2"), "t2": red(TANK, "D2"), "m1": blue(TANK, "B5")}
    match = battle(units, terrain={"B3": "woods"})
    answer = match.ask("nato", "threats m1")
    assert "t1, after moving to" in answer and "assaulted by t1 (" in answer
    chances = match.ask("pact", "preview fire t2 at m1").splitlines()[-1].lower()
    assert f"t2, from where it is: {chances}" in answer
    assert "in sight of t1 and t2, and in reach of t1 and t2" in match.ask("nato", "threats C2")
    assert "B3 (woods) stands in the way" in match.ask(None, "los t1 m1")


def test_a_shot_has_its_why_and_the_briefing_its_result():
    match = battle({"t1": red(TANK, "B2"), "m1": blue(TANK, "B5")})
    match.order("nato", "standing all opfire hold")
    with rolling(6, 1, 1, 1, 1, 1, 1):
        match.order("pact", "fire t1 at m1")
    assert (
        "point blank −1 (W85-10.3)" in (why := match.ask(None, "why"))
        and "1 unsaved hit had a chance of" in why
    )
    briefing = match.ask("nato", "briefing")
    assert "Your losses: m1 disrupted." in briefing and "m1 from t1" in briefing
    assert "NATO: 1 unit worth 10, and 0 lost" in match.ask(None, "values")


def test_a_strike_on_an_empty_hex_warns():
    strikes = {"pact": {"he": [3, 2, 4]}}
    match = battle({"t1": red(TANK, "B2", hq=2), "m1": blue(TANK, "B5")}, strikes=strikes)
    assert "No enemy is under fire at D5" in match.ask("pact", "preview strike he D5")
    assert "No enemy" not in match.ask("pact", "preview strike he B5")


@pytest.mark.parametrize(
    ("word", "rule"), [("opfire", "W85-10.11"), ("LOS", "W85-10.2"), ("shell", "W85-14.1")]
)
def test_a_rule_is_found_by_the_word_that_orders_and_players_use(match, word, rule):
    ruleset = match._umpire.ruleset
    assert manual.search(manual.entries(ruleset.game, ruleset.data), word)[0].rule == rule


def test_a_stored_answer_is_dropped(match):
    umpire = match._umpire
    stored = msgspec.msgpack.decode(umpire.record.position) | {"format": 2}
    stored["state"]["secrets"]["nato"]["answer"] = {"text": "clear"}
    umpire.game.migrations[1].position(migrated := msgspec.msgpack.decode(encode(stored)))
    assert "answer" not in migrated["state"]["secrets"]["nato"]
    assert decode_position(umpire.game, encode(stored)) == umpire.position

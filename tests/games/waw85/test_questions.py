"""Questions read a view, and change nothing."""

import msgspec
import pytest

from whitecell import Match, OrderError
from whitecell.engine.matches.record import decode_position, encode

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
    with pytest.raises(OrderError, match=r"no question “end”\. You can ask: los, survey, preview fire or"):
        match.ask("nato", "end")
    with pytest.raises(OrderError, match="This game has none"):
        Match.new("ww3").ask("nato", "los A1 A6")


def test_a_stored_answer_is_dropped(match):
    umpire = match._umpire
    stored = msgspec.msgpack.decode(umpire.record.position) | {"format": 2}
    stored["state"]["secrets"]["nato"]["answer"] = {"text": "clear"}
    umpire.game.migrations[1].position(migrated := msgspec.msgpack.decode(encode(stored)))
    assert "answer" not in migrated["state"]["secrets"]["nato"]
    assert decode_position(umpire.game, encode(stored)) == umpire.position

"""Every lesson can be won whatever the dice do, and a slip gets its own reply."""

import re

import pytest

from whitecell import Match, OrderError
from whitecell.engine.packs.rulesets import lessons
from whitecell.engine.registry import installed_games

LESSONS = [(game.id, name) for game in installed_games() for name in lessons(game)]


@pytest.mark.parametrize(("game", "name"), LESSONS)
def test_its_answers_win_it(game, name):
    for seed in range(4):
        match, asked = Match.new(game, name, seed=seed), []
        lesson = match._umpire.ruleset.lesson
        while not match.result:
            seat = match.waiting()[0]
            asked += re.findall(r"step (\d) of", match.view(seat)["prompt"]["text"])
            match.order(seat, match.advise(seat))
            match = Match.loads(match.dumps())
        assert match.result.winners == (lesson.seat,) and lesson.moral in match.result.reason
        assert asked == [str(number + 1) for number in range(len(lesson.tasks))]


@pytest.mark.parametrize(
    ("game", "name", "slip", "reply"),
    [
        ("waw85", "lesson 1", "move leo1 B3", "fourth column"),
        ("waw85", "lesson 1", "end", "not this step. The map is cut into hexes"),
        ("east-west", "lesson 2", "attack 1618", "Not yet"),
        ("nato-warsaw", "lesson 2", "move 1 infantry from Poland to Germany", "only feeds the enemy"),
        ("deluxe", "lesson 1", "buy 1 infantry", "Finish from the queue"),
        ("ww3", "lesson 2", "play Battlefield Interdiction", "also counts on the ground"),
    ],
)
def test_a_slip_is_answered_and_changes_nothing(game, name, slip, reply):
    match = Match.new(game, name, seed=1)
    before = match.dumps()
    with pytest.raises(OrderError, match=reply):
        match.order(match._umpire.ruleset.lesson.seat, slip)
    assert match.dumps() == before


def test_undo_takes_back_a_step_and_the_other_side_is_not_taught():
    match = Match.new("east-west", "lesson 1", seed=1)
    match.order("west", "move 3Arm to Kassel")
    assert (
        "cheapest way" in match.view("west")["log"][-1]["text"]
        and "step 2" in match.view("west")["prompt"]["text"]
    )
    match.order("west", "undo")
    assert "step 1" in match.view("west")["prompt"]["text"] and match.view("east")["prompt"] is None

"""Lessons in Discord."""

import pytest

from tests.chat.thumb import Thumb
from whitecell.engine.orders.parser import resolve, split_lines
from whitecell.engine.packs.rulesets import lessons
from whitecell.engine.registry import installed_games

LESSONS = [
    (game.id, str(number)) for game in installed_games() for number in range(1, len(lessons(game)) + 1)
]


@pytest.mark.parametrize(("game", "lesson"), LESSONS)
async def test_each_lesson_is_played_by_taps(club, game, lesson):
    thumb = Thumb(club.first, await club.first.slash("learn", game=game, lesson=lesson))
    while not (umpire := (await club.match())._umpire).result:
        seat = umpire.ruleset.lesson.seat
        line = split_lines(umpire.advise(seat))[0][1]
        await thumb.give(umpire, seat, resolve(umpire.game.orders, umpire.view(seat), line))
        assert (await club.match())._umpire.record.seq > umpire.record.seq
        thumb.message = await club.first.slash("hand")
    assert "You win the lesson" in club.said


async def test_a_lesson_starts_at_once_answers_a_slip_and_counts_for_nothing(club):
    panel = await club.first.slash("learn", game="East & West", lesson="odds")
    assert "Odds, step 1 of 2" in panel.text and "Time runs out" not in panel.text
    assert "Not yet" in (await club.first.order("attack 1618\nhalt")).text
    await club.play()
    assert (
        "You win the lesson" in club.said
        and "No game has been finished" in (await club.first.slash("stats")).text
    )
    assert "/learn has the next" in (await club.first.press(club.latest("Rematch"), "Rematch")).text


async def test_a_lesson_beside_a_game_gets_a_thread(club):
    await club.start()
    assert "Firing, step 1" in (await club.onlooker.slash("learn", game="waw85", lesson="2")).text
    assert (await club.table()).game == "ww3"
    assert "Hexes and movement" in (await club.onlooker.slash("learn", game="waw85", lesson="9")).text

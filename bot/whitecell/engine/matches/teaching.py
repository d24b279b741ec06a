"""Running a lesson inside a match."""

from functools import partial
from typing import Any

from whitecell.engine.matches.procedure import advance, give, read, view_of, waiting_for
from whitecell.engine.matches.texts import Lines
from whitecell.engine.orders.parser import Resolved, split_lines
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.rules.adjustments import Setting, adjust
from whitecell.engine.rules.lessons import PROGRESS, Task
from whitecell.engine.rules.play import Play, Position

MOST_OPENING_TEXTS = 200


def _done(position: Position, seat: str) -> int:
    return int(position.standing.get(seat, {}).get(PROGRESS, 0))


def task_for(ruleset: Ruleset, position: Position, seat: str | None) -> Task | None:
    """If the seat is the learner, and stands before its next task."""
    if not (lesson := ruleset.lesson) or seat != lesson.seat or seat not in waiting_for(position):
        return None
    task = lesson.tasks[min(_done(position, seat), len(lesson.tasks) - 1)]
    return task if position.stack[-1].prompt(view_of(ruleset, position, seat)).kind == task.prompt else None


def asking(ruleset: Ruleset, position: Position, task: Task) -> str:
    assert ruleset.lesson
    title, seat, count = ruleset.lesson.title, ruleset.lesson.seat, len(ruleset.lesson.tasks)
    return f"{title}, step {_done(position, seat) + 1} of {count}. {task.ask}"


def set_up(ruleset: Ruleset, play: Play[Any, Any]) -> None:
    """The learner is told nothing of how the position came about."""
    assert ruleset.lesson
    game, lesson = ruleset.game, ruleset.lesson
    advance(ruleset, play)
    for _ in range(MOST_OPENING_TEXTS):
        if task_for(ruleset, play.position, lesson.seat):
            break
        seat = waiting_for(play.position)[0]
        give(ruleset, play, seat, split_lines(game.advise(view_of(ruleset, play.position, seat)))[0][1])
        advance(ruleset, play, seat)
    adjust(partial(game.adjustables, play), [Setting(*each) for each in lesson.position.items()])
    game.review(play)
    play.lines.clear()
    play.say(f"A lesson: {lesson.title}", tone="heading")


def play_lines(ruleset: Ruleset, play: Play[Any, Any], seat: str, lines: Lines) -> list[Resolved]:
    """The learner's text. Whatever follows a roll in it is left out."""
    assert ruleset.lesson
    lesson, given = ruleset.lesson, []
    for _, line in lines:
        resolved = read(ruleset, play.position, seat, line)
        if task := task_for(ruleset, play.position, seat) if resolved.order.step else None:
            task.check(resolved.text)
        given.append(give(ruleset, play, seat, line))
        advance(ruleset, play, seat)
        if task:
            play.say(task.reply)
            play.standing(seat)[PROGRESS] = str(done := _done(play.position, seat) + 1)
            if done >= len(lesson.tasks):
                play.finish([seat], f"You win the lesson. {lesson.moral} /learn has more.")
        if play.over or not play.certain:
            break
    return given

"""A lesson: a small position, and a few orders to find in it, with replies to right and wrong."""

import re

from msgspec import Struct

from whitecell.engine.errors import OrderError

PROGRESS = "lesson"
"""It is kept among the learner's standing orders, so that undo and rewind take it back too."""


class Task(Struct, frozen=True):
    prompt: str
    """The kind of prompt at which it is set. At any other, the learner plays freely."""
    ask: str
    answer: str
    reply: str
    right: tuple[str, ...] = ()
    """Patterns for other good orders, as the referee writes them."""
    wrong: dict[str, str] = {}
    """Patterns for likely slips, each with its reply."""

    def check(self, given: str) -> None:
        """A slip is refused, so the position stays as the lesson needs it."""
        if given == self.answer or any(re.search(pattern, given) for pattern in self.right):
            return
        replies = (reply for pattern, reply in self.wrong.items() if re.search(pattern, given))
        raise OrderError(next(replies, f"That is legal, but it is not this step. {self.ask}"))


class Lesson(Struct, frozen=True):
    title: str
    seat: str
    tasks: tuple[Task, ...]
    moral: str
    """The one idea, said again at the end."""
    position: dict[str, str] = {}
    """Adjustments, made once the computer has played up to the first task's prompt."""

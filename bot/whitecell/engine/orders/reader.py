"""The words of one typed order, and the most telling way in which reading them has failed."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from whitecell.engine import names
from whitecell.engine.errors import OrderError

Args = dict[str, Any]
"""The values of an order's slots, by name."""

MOST_LOOKUPS = 3000


@dataclass(frozen=True, slots=True)
class Failure:
    rank: tuple[int, int]
    """How many words were understood, then how many slots."""
    error: Callable[[], OrderError]
    mended: Callable[[], Args]
    """The slots so far, with the likeliest value in place of the bad one."""


class Reader:
    def __init__(self, typed: Sequence[str], trusting: bool = False) -> None:
        self.trusting = trusting
        """A first, quick reading, whose failures nobody is told of."""
        self.typed = typed
        self.words = [word.casefold() for word in typed]
        self.end = len(typed)
        self.failure: Failure | None = None
        self.lookups = 0
        self.stop_words: frozenset[str] = frozenset()

    def word(self, at: int) -> str:
        return self.words[at] if at < self.end else ""

    def text(self, start: int, end: int) -> str:
        return " ".join(self.typed[start:end]).replace(" ,", ",")

    def phrase_end(self, start: int) -> int:
        """Where a name that starts here would seem to end: at a comma, or a later slot's lead word."""
        stops = (at for at in range(start + 1, self.end) if self.words[at] in self.stop_words)
        return next(stops, self.end)

    def past(self, filler: Container[str], at: int) -> int:
        while self.word(at) in filler:
            at += 1
        return at

    def keys(self, start: int) -> list[str]:
        """Each name that could begin here, folded, the shortest first."""
        return list(accumulate(self.words[start : start + names.LONGEST_NAME_WORDS]))

    def full_name(self, start: int, known: Iterable[str]) -> tuple[str, int] | None:
        """The longest of these names that is spelt out from here, and where it ends."""
        by_key = {names.fold(name): name for name in known}
        found = [(by_key[key], end) for end, key in enumerate(self.keys(start), start + 1) if key in by_key]
        return found[-1] if found else None

    def spend(self) -> None:
        self.lookups += 1
        if self.lookups > MOST_LOOKUPS:
            raise OrderError("That order can be read in too many ways. Put commas between the names.")

    def fail(
        self,
        reach: int,
        args: Args,
        error: Callable[[], OrderError],
        mended: Callable[[], Args] | None = None,
    ) -> None:
        rank = (reach, len(args))
        if self.failure is None or rank > self.failure.rank:
            self.failure = Failure(rank, error, mended or (lambda: args))

    def refuse(self, reach: int, args: Args, reason: str, mended: Callable[[], Args] | None = None) -> None:
        self.fail(reach, args, lambda: OrderError(reason), mended)

    def number(self, at: int) -> int | None:
        digits = self.word(at).removeprefix("-")
        return int(self.word(at)) if names.is_digits(digits) and len(digits) < 10 else None

    def quote(self, start: int, end: int) -> str:
        return names.quote(self.text(start, end))

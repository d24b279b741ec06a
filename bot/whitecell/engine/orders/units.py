"""Slots for units that have names of their own. Units that are only counted are `Amounts`."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.reader import Args, Reader
from whitecell.engine.orders.slots import Kind, Pick, Reading, V


@dataclass(frozen=True, kw_only=True)
class Unit(Pick[V]):
    """A unit's full name. Only the one that is typed is looked at, so typing never pays for a menu."""

    roster: Callable[[V], Collection[str]]
    fault: Callable[[V, Args, str], OrderError | None]
    """Why a unit cannot be named here."""
    kind: Kind = "unit"

    def read(self, view: V, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        if exact and self.extra:
            return
        roster = self.roster(view)
        if not (found := reader.full_name(start, roster)):
            text = reader.text(start, start + 1)
            reader.fail(start + 1, args, lambda: OrderError(names.unknown("unit", text, roster)))
        elif fault := self.fault(view, args, found[0]):
            reader.fail(found[1], args, lambda: fault)
        else:
            yield Reading(*found)


@dataclass(frozen=True, kw_only=True)
class Stack(Unit[V]):
    """Units that act together. Its value is a `list[str]`, and each option is a whole stack: `t1,t2`."""

    def read(self, view: V, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        stack: list[str] = []
        while reading := next(super().read(view, args, reader, start, exact), None):
            if reading.value in stack:
                reader.refuse(reading.end, args, f"You named {reading.value} twice.")
                return
            stack.append(reading.value)
            if reader.word(reading.end) not in (names.COMMA, "and"):
                yield Reading(stack, reading.end)
                return
            start = reading.end + 1

    def write(self, value: Any) -> str:
        return ",".join(value)

    def random(self, view: V, args: Args, rng: Random) -> Any:
        chosen = super().random(view, args, rng)
        return chosen and self.value([chosen])

    def value(self, taken: Sequence[str]) -> Any:
        return taken[0].split(",")

    def choices(self, value: Any) -> list[str]:
        return [self.write(value)]

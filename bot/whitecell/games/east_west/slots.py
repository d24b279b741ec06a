"""The slots that this game's orders share: hexes by number or name, and units."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.reader import Args, Reader
from whitecell.engine.orders.slots import Named, Option, Pick, Reading, Several
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.state import SeatView
from whitecell.kits.hexes.grid import Hex

MOST_WAYPOINTS = 12


@dataclass(frozen=True, kw_only=True)
class Place(Pick):
    """A hex. Its menu lists the legal ones, but it reads any, so that the order's check can teach."""

    by_unit: bool = True
    """A unit's name stands for its hex."""

    def read(self, view: Any, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        return _read_hex(self, view, args, reader, start, exact, self.by_unit)


@dataclass(frozen=True, kw_only=True)
class Waypoints(Several):
    def read(self, view: Any, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        found: list[Hex] = []
        while not exact and start < reader.end and len(found) < MOST_WAYPOINTS:
            readings = list(_read_hex(self, view, args, reader, start, False, by_unit=False))
            if not readings:
                return
            found.append(readings[-1].value)
            yield Reading(list(found), readings[-1].end)
            start = readings[-1].end + (reader.word(readings[-1].end) == names.COMMA)


@dataclass(frozen=True, kw_only=True)
class Digits(Pick):
    """A code. It reads any digits, spaced or not, and the order's check refuses those that are no code."""

    def read(self, view: Any, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        yield Reading("".join(reader.words[start:]).replace(names.COMMA, ""), reader.end)


@dataclass(frozen=True, kw_only=True)
class Word(Pick):
    """A single word. A wrong one is refused by itself, without the words that follow it."""

    def read(self, view: Any, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        reader.stop_words |= {reader.word(start + 1)}
        # A flag that is absent says nothing, so that it cannot hide what is wrong with the slot before it.
        return super().read(view, args, reader, start, exact or self.extra)


@dataclass(frozen=True, kw_only=True)
class Units(Several):
    """Some of a seat's units. Random play takes few, since a crowd seldom makes a legal order."""

    def random(self, view: Any, args: Args, rng: Random) -> Any:
        options = self.options(view, args)
        count = min(len(options), 1 + (rng.random() < 0.1))
        return [option.value for option in rng.sample(options, count)] or None


def _read_hex(
    slot: Named, view: SeatView, args: Args, reader: Reader, start: int, exact: bool, by_unit: bool
) -> Iterator[Reading]:
    atlas = view.data.atlas
    if (number := reader.word(start).zfill(4)) in atlas.terrain:
        yield Reading(number, start + 1)
        return
    named = dict(atlas.hexes)
    if by_unit:
        named |= {name: unit.hex for name, unit in view.state.units.items() if unit.hex}
    if reader.word(start).isdigit() and len(reader.word(start)) > 2:
        refusal = OrderError(f"There is no hex {reader.quote(start, start + 1)} on the map.")
        reader.fail(start + 1, args, lambda: refusal)
        return
    # The names are matched on a reader of their own, whose guess at a misspelt one would be no hex.
    aside = Reader(reader.typed)
    aside.stop_words = reader.stop_words
    for reading in slot.match(view, args, aside, start, exact, [Option(name) for name in named]):
        yield reading._replace(value=named[reading.value])
    if failure := aside.failure:
        reader.fail(failure.rank[0], args, failure.error)


def hex_options(field: Field, hexes: Iterable[Hex], note: Callable[[Hex], str] | None = None) -> list[Option]:
    """Named places first, then by number."""
    atlas = field.atlas
    return [
        Option(hex_, atlas.label(hex_), note(hex_) if note else contents(field, hex_))
        for hex_ in sorted(hexes, key=lambda hex_: (hex_ not in atlas.names, atlas.names.get(hex_, hex_)))
    ]


def contents(field: Field, hex_: Hex) -> str:
    units = ", ".join(f"{name} {field.strength(name)}" for name in field.stacks.get(hex_, ()))
    return f"{units}; {field.atlas.describe(hex_)}" if units else field.atlas.describe(hex_)


def unit_options(field: Field, units: Iterable[str]) -> list[Option]:
    def note(name: str) -> str:
        hex_ = field.units[name].hex
        return f"{field.describe(name)}, at {field.atlas.label(hex_)}" if hex_ else field.describe(name)

    return [Option(name, name, note(name)) for name in units]


Fault = Callable[[Field, SeatView, Args, str], tuple[str, str] | None]
"""Why one of the seat's units cannot be named in a slot, and the rule. None if it can."""


def unit_fields(fault: Fault) -> dict[str, Any]:
    """The fields of a slot whose menu and whose refusals both come from one function."""

    def options(view: SeatView, args: Args) -> Sequence[Option]:
        field = Field(view)
        own = (name for name in field.units if field.sides[name] == view.seat)
        return unit_options(field, [name for name in own if not fault(field, view, args, name)])

    def why_not(view: SeatView, args: Args, name: str) -> OrderError:
        field = Field(view)
        if field.sides[name] != view.seat:
            return OrderError(f"{name} is not yours.")
        if field.units[name].status == "lost":
            return OrderError(f"{name} has been eliminated.")
        reason, rule = fault(field, view, args, name) or ("cannot be named here", None)
        return OrderError(f"{name} {reason}.", rule)

    return {"options": options, "why_not": why_not, "known": lambda view: map(Option, view.state.units)}


def flag(name: str, ask: str, label: str, note: str) -> Word:
    """A word that may end an order."""
    return Word(name=name, ask=ask, extra=True, options=lambda view, args: [Option(name, label, note)])

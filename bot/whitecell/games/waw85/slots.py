"""The slots that this game's orders share.

A menu lists what is legal, but typing reads any unit or hex, so that the refusal can say what is wrong with
it and a typed order never pays for a menu.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import Any

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.reader import Args, Reader
from whitecell.engine.orders.slots import Option, Pick, Reading
from whitecell.games.waw85.field import Fault, Field
from whitecell.games.waw85.state import SeatView
from whitecell.games.waw85.wording import unit_note
from whitecell.kits.hexes.grid import Hex

UnitFault = Callable[[Field, Args, str], Fault | None]
MOST_WAYPOINTS = 60
NAME_WORDS = 3


def _read_name(reader: Reader, start: int, known: Iterable[str]) -> Reading | None:
    by_key = {names.fold(name): name for name in known}
    for end in range(min(reader.end, start + NAME_WORDS), start, -1):
        if name := by_key.get("".join(reader.words[start:end])):
            return Reading(name, end)
    return None


def _fail(reader: Reader, end: int, args: Args, fault: Fault) -> None:
    reader.fail(end, args, lambda: OrderError(*fault))


@dataclass(frozen=True, kw_only=True)
class OneUnit(Pick):
    fault: UnitFault
    own: bool
    obvious: bool = False
    """A menu skips the question when it has one answer."""

    def unasked(self, view: Any, args: Args) -> Any:
        options = self.options(view, args) if self.obvious else ()
        return options[0].value if len(options) == 1 else self.implied(view, args)

    def read(self, view: Any, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        if exact and self.extra:
            return
        units = view.state.units
        if not (reading := _read_name(reader, start, units)):
            text = reader.text(start, start + 1)
            reader.fail(start + 1, args, lambda: OrderError(names.unknown("unit", text, units)))
        elif (units[reading.value].side == view.seat) != self.own:
            _fail(reader, reading.end, args, (f"{reading.value} is {'not ' * self.own}yours.", "W85-1.5"))
        elif units[reading.value].eliminated:
            _fail(reader, reading.end, args, (f"{reading.value} has been eliminated.", "W85-10.7.1"))
        elif fault := self.fault(Field(view), args, reading.value):
            _fail(reader, reading.end, args, fault)
        else:
            yield reading


@dataclass(frozen=True, kw_only=True)
class Stack(OneUnit):
    """A unit, or two with a comma. Its value is a `list[str]`, and a menu offers each pair as one choice."""

    def read(self, view: Any, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        stack: list[str] = []
        while reading := next(OneUnit.read(self, view, args, reader, start, exact), None):
            if reading.value in stack:
                _fail(reader, reading.end, args, (f"You named {reading.value} twice.", None))
                return
            stack.append(reading.value)
            if reader.word(reading.end) not in (names.COMMA, "and"):
                yield Reading(stack, reading.end)
                return
            start = reading.end + 1

    def write(self, value: Any) -> str:
        return ",".join(value)

    def random(self, view: Any, args: Args, rng: Random) -> Any:
        chosen = super().random(view, args, rng)
        return chosen and self.value([chosen])

    def value(self, taken: Sequence[str]) -> Any:
        return taken[0].split(",")

    def choices(self, value: Any) -> list[str]:
        return [self.write(value)]


def _unit_options(fault: UnitFault, own: bool, useful: Callable[[Field, str], object] | None) -> Any:
    def options(view: SeatView, args: Args) -> list[Option]:
        field = Field(view)
        return [
            Option(name, name, unit_note(field, name))
            for name, unit in field.units.items()
            if (unit.side == view.seat) == own and not unit.eliminated and not fault(field, args, name)
            if not useful or useful(field, name)
        ]

    return options


def unit_slot(
    name: str,
    ask: str,
    fault: UnitFault,
    useful: Callable[[Field, str], object] | None = None,
    own: bool = True,
    **more: Any,
) -> OneUnit:
    """`useful` keeps out of the menu a unit that could go no further with the order."""
    more.setdefault("options", _unit_options(fault, own, useful))
    return OneUnit(name=name, ask=ask, fault=fault, own=own, **more)


def stack_slot(ask: str, fault: UnitFault, useful: Callable[[Field, str], object] | None = None) -> Stack:
    singles = _unit_options(fault, True, useful)

    def options(view: SeatView, args: Args) -> list[Option]:
        found: list[Option] = singles(view, args)
        units = view.state.units
        return found + [
            Option(f"{one.value},{other.value}", f"{one.value} and {other.value}", f"Together from {hex_}")
            for one, other in combinations(found, 2)
            if (hex_ := units[one.value].hex) and hex_ == units[other.value].hex
        ]

    return Stack(name="units", ask=ask, fault=fault, own=True, options=options)


@dataclass(frozen=True, kw_only=True)
class Place(Pick):
    """A hex, by its name, its village or a unit in it."""

    def read(self, view: Any, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        if exact and self.extra:
            return
        start += not self.word and reader.word(start) in ("to", "at", names.ARROW)
        atlas, word = view.data.atlas, reader.word(start).upper()
        if word in atlas.terrain:
            yield Reading(word, start + 1)
            return
        named = {name: hex_ for hex_, name in atlas.names.items()}
        named |= {name: unit.hex for name, unit in view.state.units.items() if unit.hex}
        if reading := _read_name(reader, start, named):
            yield reading._replace(value=named[reading.value])
        else:
            _fail(
                reader,
                start + 1,
                args,
                (f"There is no hex {reader.quote(start, start + 1)} on the map.", None),
            )


@dataclass(frozen=True, kw_only=True)
class Path(Place):
    """Hexes with spaces between. Its value is a `list[Hex]`, and a menu asks for one."""

    among: Callable[[Field, Args], Iterable[Hex]] | None = None
    """The options' hexes alone, where their notes are costly."""

    def blank(self) -> Any:
        return []

    def read(self, view: Any, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        path: list[Hex] = []
        while (
            start < reader.end
            and len(path) < MOST_WAYPOINTS
            and not (path and reader.word(start) in reader.stop_words)
        ):
            if not (reading := next(Place.read(self, view, args, reader, start, exact), None)):
                break
            path.append(reading.value)
            start = reading.end + (reader.word(reading.end) == names.COMMA)
        if path:
            yield Reading(path, start)

    def write(self, value: Any) -> str:
        return " ".join(value)

    def random(self, view: Any, args: Args, rng: Random) -> Any:
        if self.among:
            hexes = list(self.among(Field(view), args))
            return [rng.choice(hexes)] if hexes else None
        chosen = super().random(view, args, rng)
        return chosen and [chosen]

    def value(self, taken: Sequence[str]) -> Any:
        return list(taken)

    def choices(self, value: Any) -> list[str]:
        return list(value)


@dataclass(frozen=True, kw_only=True)
class Spot(Pick):
    """A unit or a hex. Where a unit is called `b1`, that spelling is the unit and `B1` the hex."""

    def read(self, view: Any, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        start += reader.word(start) == "to"
        unit = _read_name(reader, start, view.state.units)
        if unit and (
            reader.text(start, unit.end) == unit.value or unit.value.upper() not in view.data.atlas.terrain
        ):
            yield unit
        else:
            yield from Place(name=self.name, ask="", options=self.options).read(
                view, args, reader, start, False
            )


def hex_options(field: Field, hexes: Iterable[Hex], note: Callable[[Hex], str] | None = None) -> list[Option]:
    """Objectives first, then column by column."""
    atlas = field.atlas
    goals = {hex_ for objective in field.state.objectives.values() for hex_ in objective.hexes}
    return [
        Option(hex_, atlas.label(hex_), (note or field.describe)(hex_))
        for hex_ in sorted(hexes, key=lambda hex_: (hex_ not in goals, atlas.index[hex_]))
    ]


def hexes_of(find: Callable[[Field, Args], Iterable[Hex]]) -> Callable[[SeatView, Args], list[Option]]:
    def options(view: SeatView, args: Args) -> list[Option]:
        field = Field(view)
        return hex_options(field, find(field, args))

    return options


def flag(name: str, ask: str, offered: Callable[[Field, Args], object]) -> Pick:
    """A word that may end an order. Where it is out of place, the order's check says why."""

    def options(view: SeatView, args: Args) -> list[Option]:
        return [Option(name, ask)] if offered(Field(view), args) else []

    return Word(name=name, ask=ask, extra=True, options=options, words=lambda view: [name])


@dataclass(frozen=True, kw_only=True)
class Word(Pick):
    words: Callable[[SeatView], Iterable[str]]

    def read(self, view: Any, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        if reading := _read_name(reader, start + (reader.word(start) == "with"), self.words(view)):
            yield reading


def legal(check: Callable[..., object], *values: Any) -> bool:
    try:
        check(*values)
    except OrderError:
        return False
    return True

"""Slots and options that the area games' orders share."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from threading import Lock
from typing import Any, TypeVar

import msgspec
from cachetools import LRUCache, cached

from whitecell.engine.errors import OrderError
from whitecell.engine.names import LONGEST_NAME_WORDS
from whitecell.engine.orders.reader import Args, Reader
from whitecell.engine.orders.slots import Amounts, Count, Option, Pick, Question, Reading
from whitecell.kits.areas.world import World

T = TypeVar("T")


@cached(LRUCache(24), lambda search, view, args, asked: (search, id(view.data), view.seat, asked), Lock())
def _recall(search: Callable[[Any, Args], Any], view: Any, args: Args, asked: bytes) -> tuple[Any, object]:
    """The game's data is kept with the answer, so that its id cannot be reused."""
    return search(view, args), view.data


def remembered(search: Callable[[Any, Args], T]) -> Callable[[Any, Args], T]:
    """For a search of the whole map. One tap or keystroke asks the same question several times."""

    def recall(view: Any, args: Args) -> T:
        # A digest, as a position late in a long game is large.
        asked = hashlib.sha256(msgspec.msgpack.encode((view.state, args))).digest()
        answer: T = _recall(search, view, args, asked)[0]
        return answer

    return recall


def area_option(world: World, area: str, note: str | None = None) -> Option:
    aliases = world.data.land[area].aliases if area in world.data.land else ()
    return Option(area, note=brief(world, area) if note is None else note, aliases=tuple(aliases))


def brief(world: World, area: str) -> str:
    """Who holds it and what is there, for a menu."""
    units = world.describe(world.at(area)) or "empty"
    return (
        f"{world.name(world.owner(area))}, {world.value(area)} IPC: {units}"
        if area in world.data.land
        else units
    )


def all_areas(view: Any) -> list[Option]:
    options: list[Option] = view.data.area_options
    return options


def unit_option(world: World, name: str, note: str = "") -> Option:
    """`name` is a kind, or an ally's kind such as `usa tank`."""
    ally, kind = ("", name) if name in world.data.units else name.split(" ", 1)
    others = (world.data.plural(kind), *world.data.units[kind].aliases)
    return Option(name, note=note, aliases=tuple(f"{ally} {other}".strip() for other in others))


def all_units(view: Any) -> list[Option]:
    world = World.of(view)
    return [unit_option(world, kind) for kind in world.data.units]


def area_slot(
    ask: str,
    bar: Callable[[Any, str, Args, str], OrderError | None],
    word: str = "",
    name: str = "area",
    among: Callable[[Any, str], Iterable[str]] | None = None,
) -> Pick:
    """An area to which `bar` has no objection. It takes the world, the seat, the slots so far and the area.

    `among` narrows the search: `bar` must object to every other area too. Without it, all land is tried.
    """

    def options(view: Any, args: Args) -> list[Option]:
        world = World.of(view)
        areas = among(world, view.seat) if among else (a for a in world.data.links if a in world.data.land)
        return [area_option(world, area) for area in areas if not bar(world, view.seat, args, area)]

    def why_not(view: Any, args: Args, area: str) -> OrderError:
        world = World.of(view)
        if not among and area not in world.data.land:
            return OrderError(f"{area} is a sea zone. Name a land area.")
        return bar(world, view.seat, args, area) or OrderError(f"You cannot name {area} here.")

    return Pick(name=name, ask=ask, word=word, options=remembered(options), known=all_areas, why_not=why_not)


@dataclass(frozen=True, kw_only=True)
class Basket(Amounts):
    """Amounts whose menu shows a running total."""

    total: Callable[[Any, dict[str, int]], str]
    typed_most: int = 0
    """If set, typing may name up to so many, and the order's check says why that is too many."""

    def read(self, view: Any, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        slot = replace(self, most=lambda *_: self.typed_most) if self.typed_most else self
        return Amounts.read(slot, view, args, reader, start, exact)

    def question(self, view: Any, args: Args, taken: Sequence[str]) -> Question:
        question = super().question(view, args, taken)
        return question._replace(text=f"{question.text} {self.total(view, self.value(taken))}")


@dataclass(frozen=True, kw_only=True)
class VerblessAmounts(Amounts):
    """For a line that begins with its first count, which the parser has taken for the verb."""

    def read(self, view: Any, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        return super().read(view, args, reader, start if reader.number(0) is None else 0, exact)


@dataclass(frozen=True, kw_only=True)
class Place(Pick):
    """An area out of many. One that is typed in full is tried by itself, which saves searching the map."""

    accepts: Callable[[Any, Args, str], bool]

    def read(self, view: Any, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        end, spellings = reader.phrase_end(start), view.data.spellings
        if (area := spellings.get("".join(reader.words[start:end]))) and self.accepts(view, args, area):
            return iter([Reading(area, end)])
        if exact and spellings.keys().isdisjoint(
            accumulate(reader.words[start : start + LONGEST_NAME_WORDS])
        ):
            return iter(())
        return super().read(view, args, reader, start, exact)


@dataclass(frozen=True, kw_only=True)
class Origin(Place):
    """Forum posts leave out the `from`, and still shorten the name."""

    def read(self, view: Any, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        return super().read(view, args, reader, start, False)


@dataclass(frozen=True, kw_only=True)
class WordyCount(Count):
    """A number amid small words: `until I have 3 left`."""

    filler: frozenset[str]
    offered: Callable[[Any, Args], Iterable[int]] | None = None
    """What a menu lists, if not every number."""

    def read(self, view: Any, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        if exact:
            return
        for reading in super().read(view, args, reader, self._past_filler(reader, start), exact):
            yield reading._replace(end=self._past_filler(reader, reading.end))

    def question(self, view: Any, args: Args, taken: Sequence[str]) -> Question:
        question = super().question(view, args, taken)
        if self.offered:
            return question._replace(options=[Option(str(number)) for number in self.offered(view, args)])
        return question

    def _past_filler(self, reader: Reader, at: int) -> int:
        while reader.word(at) in self.filler:
            at += 1
        return at

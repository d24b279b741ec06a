"""Slots for places on a map."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.names import COMMA
from whitecell.engine.orders.reader import Args, Reader
from whitecell.engine.orders.slots import Kind, Option, Pick, Reading, Several, V


@dataclass(frozen=True, kw_only=True)
class Location(Pick[V]):
    """A named place out of many. One that is typed in full is tried by itself, which saves a search.

    If it is `trusted`, that place is not even tried: the order's `resolve` must refuse what is no option.
    """

    spellings: Callable[[V], Mapping[str, str]]
    """Every place on the map, by each of its folded names."""
    accepts: Callable[[V, Args, str], bool]
    """Whether one place is among the options. False only costs the search."""
    kind: Kind = "location"

    def read(self, view: V, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        end, spellings = reader.phrase_end(start), self.spellings(view)
        place = spellings.get("".join(reader.words[start:end]))
        if place and ((self.trusted and reader.trusting) or self.accepts(view, args, place)):
            yield Reading(place, end)
        elif not exact or spellings.keys() & reader.keys(start):
            # A place that is named in full and refused is no abbreviation: North Sea is not North by sea.
            readings = super().read(view, args, reader, start, exact)
            yield from (each for each in readings if not (place and each.guesses))


@dataclass(frozen=True, kw_only=True)
class Cell(Pick[V]):
    """A hex, by number or name. Menus list the legal ones, but typing reads any and the order refuses."""

    numbered: Callable[[V, str], str | None]
    """The hex that a word numbers."""
    landmarks: Callable[[V], Mapping[str, str]]
    """The names that stand for hexes. With `whole`, they must be spelt in full."""
    units: Callable[[V], Collection[str]] | None = None
    """Names that are read as themselves. Where a unit is `b1`, that spelling is the unit and `B1` the hex."""
    kind: Kind = "location"

    def read(self, view: V, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        if exact and self.extra:
            return
        start = reader.past(self.filler, start)
        word = reader.word(start)
        hex_ = self.numbered(view, word)
        unit = reader.full_name(start, self.units(view)) if self.units else None
        if unit and (reader.text(start, unit[1]) == unit[0] or not self.numbered(view, unit[0])):
            yield Reading(*unit)
        elif hex_:
            yield Reading(hex_, start + 1)
        elif self.whole and (found := reader.full_name(start, self.landmarks(view))):
            yield Reading(self.landmarks(view)[found[0]], found[1])
        elif self.whole or (word.isdigit() and len(word) > 2):
            reader.refuse(start + 1, args, f"There is no hex {reader.quote(start, start + 1)} on the map.")
        else:
            yield from self._shortened(view, args, reader, start, exact)

    def _shortened(self, view: V, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        # The names get a reader of their own, whose guess at a misspelt one would be no hex.
        landmarks, aside = self.landmarks(view), Reader(reader.typed)
        aside.stop_words = reader.stop_words
        for reading in self.match(view, args, aside, start, exact, [*map(Option, landmarks)]):
            yield reading._replace(value=landmarks[reading.value])
        if failure := aside.failure:
            reader.fail(failure.rank[0], args, failure.error)


@dataclass(frozen=True, kw_only=True)
class Path(Several[V]):
    """Hexes in order, with spaces or commas between. Its `bounds` hold only in menus."""

    cell: Cell[V]
    """Reads each of them."""
    longest: int
    separator: str = ", "
    kind: Kind = "location"

    def read(self, view: V, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        path: list[str] = []
        while not exact and start < reader.end and len(path) < self.longest:
            if path and reader.word(start) in reader.stop_words:
                return
            if not (readings := list(self.cell.read(view, args, reader, start, False))):
                return
            hex_, end, _ = readings[-1]
            path = [*path, hex_]
            yield Reading(path, end)
            start = end + (reader.word(end) == COMMA)

    def write(self, value: Any) -> str:
        return self.separator.join(value)


def find_place(places: Sequence[Option], typed: str) -> str:
    """By its name or an alias, or by the beginning of only one."""
    known = {name: option.value for option in places for name in (option.value, *option.aliases)}
    if found := names.find(typed, known):
        return known[found]
    begun = sorted({known[name] for name in known if names.fold(name).startswith(names.fold(typed))})
    if len(begun) == 1:
        return begun[0]
    if begun and names.fold(typed):
        raise OrderError(f"{names.quote(typed)} could be {names.listing(begun, 'or')}. Say which.")
    raise OrderError(names.unknown("place", typed, known) if known else "This board has no close-ups.")

"""Slots for places on a map."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate

from whitecell.engine.names import LONGEST_NAME_WORDS
from whitecell.engine.orders.reader import Args, Reader
from whitecell.engine.orders.slots import Kind, Pick, Reading, V


@dataclass(frozen=True, kw_only=True)
class Location(Pick[V]):
    """A named place out of many. One that is typed in full is tried by itself, which saves a search."""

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
        elif not exact or spellings.keys() & accumulate(reader.words[start : start + LONGEST_NAME_WORDS]):
            yield from super().read(view, args, reader, start, exact)

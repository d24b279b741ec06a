"""Slots for a game's own words and codes. Typing may read more than a menu offers."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from whitecell.engine.names import COMMA
from whitecell.engine.orders.reader import Args, Reader
from whitecell.engine.orders.slots import Kind, Pick, Reading, V


@dataclass(frozen=True, kw_only=True)
class Word(Pick[V]):
    """A word spelt in full. One that is absent says nothing, so it cannot hide a slip in the slot before."""

    words: Callable[[V], Iterable[str]] | None = None
    """All that may be typed, if that is more than the options."""

    def read(self, view: V, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        words = self.words(view) if self.words else (option.value for option in self.options(view, args))
        if found := reader.full_name(reader.past(self.filler, start), words):
            yield Reading(*found)


@dataclass(frozen=True, kw_only=True)
class Flag(Word[V]):
    """A word that may end an order. Its value is that word, or None."""

    kind: Kind = "flag"
    extra: bool = True


@dataclass(frozen=True, kw_only=True)
class Code(Pick[V]):
    """The rest of the line, without its spaces and commas: `1 2 3` is `123`."""

    typed: bool = True

    def read(self, view: V, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        yield Reading("".join(reader.words[start:]).replace(COMMA, ""), reader.end)

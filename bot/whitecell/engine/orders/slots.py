"""The typed parts of an order.

A slot lists its legal values from one seat's view and the slots before it. From that list it can read typed
words, write them, pick at random, and ask for its value by menu.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any, Generic, Literal, NamedTuple, NotRequired, TypedDict

from typing_extensions import TypeVar

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.reader import Args, Reader

V = TypeVar("V", contravariant=True, default=Any)
"""The game's `SeatView`."""

ALL = "all"
LIKELIEST = 25
UNDER_WAY = "Under way"
"""The group of options that go on with something begun, such as an attack. A few of them get buttons."""
Kind = Literal["choice", "unit", "location", "card", "count", "flag"]


class Option(NamedTuple):
    value: str
    """What is typed."""
    label: str = ""
    """What a menu shows, if not the value."""
    note: str = ""
    aliases: tuple[str, ...] = ()
    location: str | None = None
    """Where it is on the map. A location's own is filled in."""
    kind: Kind | None = None
    """Filled in from the slot."""
    group: str = ""
    """Its heading, such as a region, in a list that is too long for one menu."""


def likeliest_first(ranked: Sequence[Option]) -> list[Option]:
    """The best of a ranked list make a group of their own."""
    return [*(option._replace(group="Likeliest") for option in ranked[:LIKELIEST]), *ranked[LIKELIEST:]]


class Reading(NamedTuple):
    value: Any
    end: int
    guesses: int = 0
    """How many names were matched by prefix. The reading with the fewest wins."""


class Picker(NamedTuple):
    """One menu. `least` and `most` count the options that may be ticked together."""

    text: str
    options: Sequence[Option]
    least: int = 1
    most: int = 1
    can_finish: bool = False
    """The slot may be left as it stands."""
    typed: bool = False
    """Ask by a text box rather than a menu."""
    without: str = ""
    """Filled in from the slot."""


@dataclass(frozen=True, kw_only=True)
class Slot(Generic[V]):
    name: str
    ask: str
    """What a menu asks."""
    word: str = ""
    """The word that leads the value when typed: `at`, `to`, `with`."""
    optional: bool = False
    without: str = "Leave it out"
    """The button that leaves an optional slot empty. It says what then happens."""
    extra: bool = False
    """Optional, and seldom wanted: menus offer it only beside the order's preview."""
    shortcut: str = ""
    """For an extra that is often wanted: a button that gives the order with it. `{}` is the value."""
    usual: tuple[str, ...] = ()
    """The values that get such a button, if not the first few."""
    needed: Callable[[V, Args], bool] | None = None
    """Whether the slot applies at all, given those before it."""
    kind: Kind = "choice"
    loose: bool = False
    """A name may be shortened even where its lead word is left out."""
    trusted: bool = False
    """The order is first read from names typed in full alone, without listing the options."""
    filler: frozenset[str] = frozenset()
    """Small words that may stand beside a count, a hex or a flag: `until I have 3 left`."""

    def applies(self, view: V, args: Args) -> bool:
        return self.needed is None or self.needed(view, args)

    def blank(self) -> Any:
        return None

    def read(self, view: V, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        raise NotImplementedError

    def write(self, value: Any) -> str:
        return str(value)

    def random(self, view: V, args: Args, rng: Random) -> Any:
        """A legal value, or None when there is none."""
        raise NotImplementedError

    def picker(self, view: V, args: Args, taken: Sequence[str] = ()) -> Picker:
        """The next menu, after the choices in `taken`."""
        picker = self._picker(view, args, taken)
        return picker._replace(
            options=[self._marked(option) for option in picker.options], without=self.without
        )

    def _marked(self, option: Option) -> Option:
        kind = option.kind or self.kind
        location = option.value if kind == "location" else option.location
        return Option(*option[:4], location, kind, option.group)

    def _picker(self, view: V, args: Args, taken: Sequence[str]) -> Picker:
        raise NotImplementedError

    def value(self, taken: Sequence[str]) -> Any:
        return taken[0]

    def choices(self, value: Any) -> list[str]:
        """The reverse of `value`."""
        return [] if value is None else [str(value)]

    def ends_at_once(self) -> bool:
        """Whether one answer to `picker` fills the slot."""
        return True

    def implied(self, view: V, args: Args) -> Any:
        """The value when the slot is left out, or None if it must be given."""
        return None

    def unasked(self, view: V, args: Args) -> Any:
        """The value that a menu takes without asking, or None."""
        return self.implied(view, args)


@dataclass(frozen=True, kw_only=True)
class Named(Slot[V]):
    """A slot whose values are names."""

    options: Callable[[V, Args], Sequence[Option]]
    known: Callable[[V], Iterable[Option]] | None = None
    """Everything of this kind, legal or not, so that a refusal can teach through `why_not`."""
    why_not: Callable[[V, Args, str], OrderError] | None = None
    whole: bool = False
    """No prefixes: for hex numbers and codes."""
    one_word: bool = False
    """A wrong name is quoted without the words that follow it."""
    spellings: Callable[[V], Mapping[str, str]] | None = None
    """Everything of this kind, by each of its folded names. It is for a `trusted` slot."""
    accepts: Callable[[V, Args, str], bool] = lambda view, args, name: True
    """Whether one of the `spellings` is among the options."""

    def legal(self, view: V, args: Args, reader: Reader, start: int) -> Sequence[Option]:
        """The options that the words from `start` are matched with."""
        if not (reader.trusting and self.trusted and self.spellings):
            return self.options(view, args)
        spellings = self.spellings(view)
        typed = {key for at in range(start, reader.end) for key in reader.keys(at) if key in spellings}
        return [
            Option(spellings[key], aliases=(key,))
            for key in typed
            if self.accepts(view, args, spellings[key])
        ]

    def match(
        self, view: V, args: Args, reader: Reader, start: int, exact: bool, legal: Sequence[Option]
    ) -> Iterator[Reading]:
        """Each way that the words from `start` begin with a legal name."""
        exact |= reader.trusting and self.trusted
        phrase_end, phrase_read = start + 1 if self.one_word else reader.phrase_end(start), False
        for end in range(start + 1, min(reader.end, start + names.LONGEST_NAME_WORDS) + 1):
            if reader.word(end - 1) == names.COMMA:
                break
            reader.spend()
            typed = reader.words[start:end]
            spelled = _spelled(typed, legal)
            found = spelled or ([] if exact or self.whole else _begun(typed, legal))
            # The full name of something illegal is no abbreviation of something legal.
            if len(found) == 1 and (spelled or not (self.known and _spelled(typed, self.known(view)))):
                phrase_read |= end >= phrase_end
                yield Reading(found[0], end, int(not spelled))
        if phrase_read or start >= reader.end:
            return
        needed = not (self.optional or self.extra or reader.trusting)
        if not exact or (
            needed and self.known and _spelled(reader.words[start:phrase_end], self.known(view))
        ):
            self._note_failure(view, args, reader, start, phrase_end, legal)

    def _note_failure(
        self, view: V, args: Args, reader: Reader, start: int, end: int, legal: Sequence[Option]
    ) -> None:
        typed, text = reader.words[start:end], reader.text(start, end)

        def error() -> OrderError:
            known = list(self.known(view)) if self.known else []
            meant = _spelled(typed, known)
            if not meant and not self.whole:
                meant = _begun(typed, legal) or _begun(typed, known)
            if len(meant) > 1:
                return OrderError(f"{names.quote(text)} could be {names.listing(meant, 'or')}. Say which.")
            if not meant and (leading := reader.full_name(start, (option.value for option in known))):
                meant = [leading[0]] * all(option.value != leading[0] for option in legal)
            if meant and self.why_not:
                return self.why_not(view, args, meant[0])
            return OrderError(
                names.unknown(self.name.removesuffix("s"), text, [option.value for option in legal])
            )

        def mended() -> Args:
            guess = names.closest(text, [option.value for option in legal])
            return {**args, self.name: value} if guess and (value := self.value([guess])) else args

        reader.fail(end, args, error, mended)


class Source(TypedDict, Generic[V]):
    """The fields of a `Named` slot that say where its names come from, for a game to make them together."""

    kind: Kind
    options: Callable[[V, Args], Sequence[Option]]
    known: Callable[[V], Iterable[Option]]
    why_not: Callable[[V, Args, str], OrderError]
    trusted: NotRequired[bool]
    spellings: NotRequired[Callable[[V], Mapping[str, str]]]
    accepts: NotRequired[Callable[[V, Args, str], bool]]


# Reading an order spends most of its time here. Options are short, unlike what people type.
_folded = lru_cache(maxsize=16384)(names.fold)


def _spelled(typed: Sequence[str], options: Iterable[Option]) -> list[str]:
    key = "".join(typed)
    for option in options:
        if _folded(option.value) == key or (option.aliases and key in map(_folded, option.aliases)):
            return [option.value]
    return []


def _begun(typed: Sequence[str], options: Iterable[Option]) -> list[str]:
    """The options that the words abbreviate: `Superi`, or `sup fight`."""
    key = "".join(typed)

    def abbreviates(name: str) -> bool:
        parts = names.folded_words(name)
        by_word = len(typed) <= len(parts) and all(map(str.startswith, parts, typed))
        return by_word or names.fold(name).startswith(key)

    return [option.value for option in options if any(map(abbreviates, (option.value, *option.aliases)))]


@dataclass(frozen=True, kw_only=True)
class Pick(Named[V]):
    """One name: a card, a unit, a place or a code. Its value is a `str`."""

    typed: bool = False
    """Too many options for a menu: ask by a text box."""
    implied_if_only: bool = False
    obvious: bool = False
    """A menu does not ask when there is only one option, though typing must name it."""
    leads_on: Callable[[V, str], bool] = lambda view, name: True
    """A menu leaves out an option that no order can follow from. One who types it is told why."""

    def read(self, view: V, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        return self.match(view, args, reader, start, exact, self.legal(view, args, reader, start))

    def random(self, view: V, args: Args, rng: Random) -> Any:
        options = self.options(view, args)
        return rng.choice(options).value if options else None

    def _picker(self, view: V, args: Args, taken: Sequence[str]) -> Picker:
        options = [option for option in self.options(view, args) if self.leads_on(view, option.value)]
        return Picker(self.ask, options, can_finish=self.optional or self.extra, typed=self.typed)

    def implied(self, view: V, args: Args) -> Any:
        options = self.options(view, args) if self.implied_if_only else ()
        return options[0].value if len(options) == 1 else None

    def unasked(self, view: V, args: Args) -> Any:
        options = self.options(view, args) if self.obvious or self.implied_if_only else ()
        return options[0].value if len(options) == 1 else None


@dataclass(frozen=True, kw_only=True)
class Several(Named[V]):
    """Different names, with commas between. Its value is a `list[str]`, in the order given."""

    bounds: Callable[[V, Args], tuple[int, int]] | None = None
    """The least and the most that may be named. Without it, one or more."""
    spaced: bool = False
    """Spaces may stand for the commas: for a path of hexes."""
    draw: Callable[[V, Args, Random], list[str] | None] | None = None
    """How random play picks them, if not a few of the options."""

    def blank(self) -> Any:
        return []

    def _bounds(self, view: V, args: Args, options: Sequence[Option]) -> tuple[int, int]:
        least, most = self.bounds(view, args) if self.bounds else (1, len(options))
        return least, min(most, len(options))

    def read(self, view: V, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        options = self.legal(view, args, reader, start)
        least, most = self._bounds(view, args, options)
        wanted = str(most) if least == most else f"from {least} to {most}"
        pending = [Reading([], start)]
        while pending:
            chosen, at, guesses = pending.pop()
            for name, end, guess in self.match(view, args, reader, at, exact and not chosen, options):
                if name in chosen:
                    reader.refuse(end, args, f"You named {name} twice.")
                    continue
                so_far = Reading([*chosen, name], end, guesses + guess)
                if least <= len(so_far.value) <= most:
                    yield so_far
                else:
                    reader.refuse(end, args, f"Name {wanted}, not {len(so_far.value)}.")
                after = _past_separator(reader, end)
                if after < reader.end and (after > end or self.spaced):
                    pending.append(so_far._replace(end=after))

    def write(self, value: Any) -> str:
        return ", ".join(value)

    def random(self, view: V, args: Args, rng: Random) -> Any:
        if self.draw:
            return self.draw(view, args, rng)
        options = self.options(view, args)
        least, most = self._bounds(view, args, options)
        if max(least, 1) > most:
            return None
        count = rng.randint(max(least, 1), min(most, max(least, 1) + 2))
        return [option.value for option in rng.sample(options, count)]

    def _picker(self, view: V, args: Args, taken: Sequence[str]) -> Picker:
        options = self.options(view, args)
        least, most = self._bounds(view, args, options)
        enough = len(taken) >= least or (not taken and (self.optional or self.extra))
        left = [option for option in options if option.value not in taken]
        return Picker(self.ask, left, max(1, least - len(taken)), most - len(taken), enough)

    def value(self, taken: Sequence[str]) -> Any:
        return list(taken)

    def choices(self, value: Any) -> list[str]:
        return list(value)


@dataclass(frozen=True, kw_only=True)
class Count(Slot[V]):
    """A whole number. Its value is an `int`."""

    bounds: Callable[[V, Args], tuple[int, int]]
    kind: Kind = "count"
    offered: Callable[[V, Args], Iterable[int]] | None = None
    """What a menu lists, if not every number."""

    def read(self, view: V, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        if exact and self.filler:
            return
        least, most = self.bounds(view, args)
        start = reader.past(self.filler, start)
        number = reader.number(start)
        if number is not None and least <= number <= most:
            yield Reading(number, reader.past(self.filler, start + 1))
        elif not exact:
            reason = f"The {self.name} must be from {least} to {most}, not {reader.quote(start, start + 1)}."
            nearest = {**args, self.name: max(least, min(most, number or 0))}
            reader.refuse(start + 1, args, reason, lambda: nearest)

    def random(self, view: V, args: Args, rng: Random) -> Any:
        least, most = self.bounds(view, args)
        return rng.randint(least, most) if least <= most else None

    def _picker(self, view: V, args: Args, taken: Sequence[str]) -> Picker:
        least, most = self.bounds(view, args)
        numbers = self.offered(view, args) if self.offered else range(least, most + 1)
        options = [Option(str(number)) for number in numbers]
        return Picker(self.ask, options, can_finish=self.optional or self.extra)

    def value(self, taken: Sequence[str]) -> Any:
        return int(taken[0])


@dataclass(frozen=True, kw_only=True)
class Amounts(Named[V]):
    """So many of each kind: `3 infantry, 1 tank`. Its value is a `dict[str, int]`."""

    most: Callable[[V, Args, dict[str, int], str], int]
    """How many of a kind may be added to the amounts so far."""
    in_all: Callable[[V, str], bool] | None = None
    """With this, `all` and a menu's button take as many as there are of each kind that it accepts."""
    total: Callable[[V, dict[str, int]], str] | None = None
    """A running total, which menus show after what they ask."""
    typed_most: int = 0
    """If set, typing may name up to so many, and the order says why that is too many."""
    verbless: bool = False
    """The line may begin with the first count, which the order lists among its aliases."""
    kind: Kind = "unit"

    def blank(self) -> Any:
        return {}

    def read(self, view: V, args: Args, reader: Reader, start: int, exact: bool) -> Iterator[Reading]:
        options = self.options(view, args)
        pending = [Reading({}, 0 if self.verbless and reader.number(0) is not None else start)]
        if reader.word(start) == ALL and (everything := self._everything(view, args, options)):
            yield Reading(everything, start + 1)
        while pending:
            chosen, at, guesses = pending.pop()
            number = reader.number(at)
            every = bool(self.in_all) and reader.word(at) == ALL
            at += every or number is not None
            for name, end, guess in self.match(view, args, reader, at, exact and not chosen, options):
                most = self.typed_most or self.most(view, args, chosen, name)
                count = most if every else 1 if number is None else number
                if not 1 <= count <= most:
                    reason = f"You can name at most {most} {name} here, not {count}."
                    fewer = {**args, self.name: {**chosen, name: most + chosen.get(name, 0)}}
                    reader.refuse(end, args, reason, fewer.copy if count > most > 0 else None)
                    continue
                so_far = Reading({**chosen, name: chosen.get(name, 0) + count}, end, guesses + guess)
                yield so_far
                after = _past_separator(reader, end)
                if after < reader.end and (after > end or reader.number(end) is not None):
                    pending.append(so_far._replace(end=after))

    def _everything(self, view: V, args: Args, options: Sequence[Option]) -> dict[str, int]:
        chosen: dict[str, int] = {}
        for name in (each.value for each in options if self.in_all and self.in_all(view, each.value)):
            if most := self.most(view, args, chosen, name):
                chosen[name] = most
        return chosen

    def write(self, value: Any) -> str:
        return ", ".join(f"{count} {name}" for name, count in value.items())

    def random(self, view: V, args: Args, rng: Random) -> Any:
        options = self.options(view, args)
        chosen: dict[str, int] = {}
        for option in rng.sample(options, min(len(options), rng.randint(1, 3))):
            if (most := self.most(view, args, chosen, option.value)) > 0:
                chosen[option.value] = rng.randint(1, most)
        return chosen or None

    def _picker(self, view: V, args: Args, taken: Sequence[str]) -> Picker:
        """Asks for a kind and for its count by turns."""
        chosen = self.value(taken)
        total = f" {self.total(view, chosen)}" if self.total else ""
        if len(taken) % 2:
            most = self.most(view, args, chosen, taken[-1])
            counts = [Option(str(count + 1), kind="count") for count in range(most)]
            return Picker(f"How many {taken[-1]}?{total}", counts)
        options = self.options(view, args)
        left = [option for option in options if self.most(view, args, chosen, option.value) > 0]
        return Picker(self.ask + total, left, can_finish=bool(chosen) or self.optional or self.extra)

    def value(self, taken: Sequence[str]) -> Any:
        amounts: dict[str, int] = {}
        for name, count in zip(taken[::2], taken[1::2], strict=False):
            amounts[name] = amounts.get(name, 0) + int(count)
        return amounts

    def choices(self, value: Any) -> list[str]:
        return [part for name, count in value.items() for part in (name, str(count))]

    def ends_at_once(self) -> bool:
        return False


def _past_separator(reader: Reader, at: int) -> int:
    at += reader.word(at) == names.COMMA
    return at + (reader.word(at) == "and")

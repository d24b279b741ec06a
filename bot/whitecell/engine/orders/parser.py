"""Typed text to a legal order, or to a refusal that teaches."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.lines import order_lines
from whitecell.engine.orders.order import Args, Order, open_orders
from whitecell.engine.orders.reader import Failure, Reader
from whitecell.engine.orders.slots import Amounts, Reading, Slot
from whitecell.engine.orders.wording import plain_counts, plain_verb, without_subject
from whitecell.engine.rules.play import SeatView

MOST_CHARACTERS = 4000
MOST_LINES = 200
NEAR = 0.7
"""How like a verb a misspelt word must be, for an order to be offered in its place."""


class Resolved(NamedTuple):
    """A legal order. Its action holds only for the position that it was read in."""

    order: Order
    args: Args
    action: Any

    @property
    def text(self) -> str:
        return self.order.write(self.args)

    def preview(self, view: SeatView[Any, Any]) -> str | None:
        return self.order.preview(view, self.action) if self.order.preview else None

    def warning(self, view: SeatView[Any, Any]) -> str | None:
        return self.order.warning(view, self.action) if self.order.warning else None


def split_lines(text: str) -> list[tuple[int, str]]:
    """The orders in a text, each with its number. A semicolon parts orders where Enter cannot."""
    if len(text) > MOST_CHARACTERS:
        raise OrderError(f"That is {len(text):,} characters. An order can have {MOST_CHARACTERS:,} at most.")
    lines = order_lines(text)
    if len(lines) > MOST_LINES:
        raise OrderError(f"That is {len(lines)} orders. Send {MOST_LINES} at most in one text.")
    return lines or [(1, "")]


def only_word(text: str) -> str:
    """A text of one line, folded: for `undo` and `resign`, which are no game's orders."""
    lines = split_lines(text)
    return names.fold(lines[0][1]) if len(lines) == 1 else ""


def resolve(orders: Sequence[Order], view: SeatView[Any, Any], line: str) -> Resolved:
    """The line is read as it stands, and only then in other words, so no wording takes another's meaning."""
    typed = names.words(line)
    while typed and typed[-1] == names.COMMA:
        typed.pop()
    try:
        return _resolve(orders, view, typed)
    except OrderError as error:
        open_first = sorted(orders, key=lambda order: not order.is_open(view))
        plain, *others = _reworded(open_first, without_subject(typed, view.seat))
        if not plain or isinstance(error, _UnderstoodError) or plain == typed:
            raise
    for words in others:
        with suppress(OrderError):
            return _resolve(orders, view, words)
    return _resolve(orders, view, plain)


class _UnderstoodError(OrderError):
    """Every word was read, and the rules refuse the order."""


def _reworded(orders: Sequence[Order], typed: Sequence[str]) -> list[list[str]]:
    """The words as one of the orders has them, the likeliest way first. Empty if none would know them."""
    verbs = {verb[0] for order in orders for verb in order.spellings}
    line = " ".join(plain_verb(typed, verbs))
    meant = [order for order, _ in _by_verb(orders, line.split())]
    for order in (*meant, *orders):
        plain = plain_counts(line) if any(isinstance(slot, Amounts) for slot in order.slots) else line
        ways = [way.split() for way in ((order.phrasing and order.phrasing(plain)) or plain).split("\n")]
        if _by_verb(orders if order in meant else [order], ways[0]):
            return ways
    return [[]]


def _resolve(orders: Sequence[Order], view: SeatView[Any, Any], typed: Sequence[str]) -> Resolved:
    meant = _by_verb(orders, typed)
    failures: list[tuple[Failure, Order]] = []
    longest = 0
    for order, start in meant:
        if not order.is_open(view):
            continue
        if any(slot.trusted for slot in order.slots):
            # Only a refusal needs the careful reading, to say which word is wrong.
            with suppress(OrderError):
                if (args := _read_args(order, view, Reader(typed, trusting=True), start)) is not None:
                    return Resolved(order, args, order.action(view, args))
        reader = Reader(typed)
        if (args := _read_args(order, view, reader, start)) is not None:
            return _resolved(order, view, typed, args)
        assert reader.failure
        # A longer verb that fits is what was meant, however far another order could read.
        if not failures or start == longest:
            longest = start
            failures.append((reader.failure, order))
    if failures:
        failure, order = max(failures, key=lambda pair: pair[0].rank)
        error = failure.error()
        nearest = error.nearest or _nearest(order, view, typed, failure.mended())
        raise OrderError(error.reason, error.rule or order.rule, nearest)
    raise _not_open(orders, view, typed, [order for order, _ in meant])


def could_mean(orders: Sequence[Order], line: str) -> list[Order]:
    """By its verb alone. An order's verb may follow a seat's name."""
    typed = names.words(line)
    given = [order for order in orders if not order.asks]
    for known, words in ((orders, typed), (given, typed[1:]), (given, typed[2:])):
        if found := _by_verb(known, words) or _by_verb(known, _reworded(known, words)[0]):
            return [order for order, _ in found]
    return []


def parse_slot(order: Order, slot: Slot, view: SeatView[Any, Any], args: Args, text: str) -> Any:
    """The value of one slot, typed into a text box."""
    reader = Reader(names.words(f"{slot.word} {text[:MOST_CHARACTERS]}"))
    if readings := list(_read_slots([slot], view, args, reader, 0)):
        return min(readings, key=lambda reading: reading.guesses).value[slot.name]
    assert reader.failure
    error = reader.failure.error()
    raise OrderError(error.reason, error.rule or order.rule)


def _by_verb(orders: Sequence[Order], typed: Sequence[str]) -> list[tuple[Order, int]]:
    """The orders whose verb begins the words, longest verb first, each with its verb's length."""
    begun = tuple(word.casefold() for word in typed[:4])
    found = [(order, len(verb)) for order in orders for verb in order.spellings if begun[: len(verb)] == verb]
    return sorted(found, key=lambda pair: -pair[1])


def _read_args(order: Order, view: SeatView[Any, Any], reader: Reader, start: int) -> Args | None:
    readings = sorted(_read_slots(order.slots, view, {}, reader, start), key=lambda found: found.guesses)
    if not readings:
        return None
    best = readings[0]
    for other in readings[1:]:
        if other.guesses == best.guesses and other.value != best.value:
            both = f"“{order.write(best.value)}” or “{order.write(other.value)}”"
            raise OrderError(f"That could mean {both}. Spell the names out.")
    args: Args = best.value
    return args


def _resolved(order: Order, view: SeatView[Any, Any], typed: Sequence[str], args: Args) -> Resolved:
    try:
        return Resolved(order, args, order.action(view, args))
    except OrderError as error:
        nearest = error.nearest or _nearest(order, view, typed, dict(list(args.items())[:-1]))
        raise _UnderstoodError(error.reason, error.rule or order.rule, nearest) from None


def _read_slots(
    slots: Sequence[Slot], view: SeatView[Any, Any], args: Args, reader: Reader, at: int
) -> Iterator[Reading]:
    """Every way to read all the remaining words. Names may hold lead words, so there can be several."""
    if not slots:
        if at == reader.end:
            yield Reading(args, at)
        else:
            reader.refuse(at, args, f"{reader.quote(at, reader.end)} does not belong there.")
        return
    slot, *rest = slots
    reader.stop_words = frozenset({names.COMMA, *(word for later in rest for word in _lead_words(later))})
    for value, end, guesses in list(_read_slot(slot, view, args, reader, at)):
        for whole in _read_slots(rest, view, {**args, slot.name: value}, reader, end):
            yield whole._replace(guesses=whole.guesses + guesses)


def _lead_words(slot: Slot) -> tuple[str, ...]:
    return (slot.word, names.ARROW) if slot.word == "to" else (slot.word,)


def _read_slot(
    slot: Slot, view: SeatView[Any, Any], args: Args, reader: Reader, at: int
) -> Iterator[Reading]:
    if not slot.applies(view, args):
        yield Reading(slot.blank(), at)
        return
    start = at + (bool(args) and reader.word(at) == names.COMMA)
    led = bool(slot.word) and reader.word(start) in _lead_words(slot)
    start += led
    if start < reader.end:
        # Without its lead word, only a name spelt in full is taken for the slot's value.
        unled = bool(slot.word) and not led
        exact = unled and (not slot.loose or reader.word(start) in reader.stop_words)
        for reading in slot.read(view, args, reader, start, exact):
            yield reading._replace(guesses=reading.guesses + unled)
    if slot.optional or slot.extra:
        yield Reading(slot.blank(), at)
    elif (implied := slot.implied(view, args)) is not None:
        yield Reading(implied, at)
    else:
        reader.fail(start, args, _missing(slot, view, args))


def _missing(slot: Slot, view: SeatView[Any, Any], args: Args) -> Callable[[], OrderError]:
    def error() -> OrderError:
        values = [f"{slot.word} {option.value}".strip() for option in slot.picker(view, args).options]
        verb = "are" if slot.name.endswith("s") else "is"
        if not values:
            return OrderError(f"There {verb} no {slot.name} that you can name now.")
        return OrderError(f"The {slot.name} {verb} missing: {names.listing(values, 'or', 8)}.")

    return error


def _nearest(order: Order, view: SeatView[Any, Any], typed: Sequence[str], given: Args) -> str | None:
    """What was understood, mended, with the rest of the words. Nothing is made up to fill a gap."""
    tail = next(
        (at for at, word in enumerate(typed) if word.casefold() in _leads_after(order, given)), len(typed)
    )
    begun = names.words(order.write(given))
    for words in ([*begun, *typed[tail:]], begun):
        with suppress(OrderError):
            if (args := _read_args(order, view, Reader(words), len(order.spellings[0]))) is not None:
                order.action(view, args)
                return order.write(args)
    return None


def _leads_after(order: Order, given: Args) -> set[str]:
    return {word for slot in order.slots if slot.name not in given for word in _lead_words(slot)}


def _not_open(
    orders: Sequence[Order], view: SeatView[Any, Any], typed: Sequence[str], meant: Sequence[Order]
) -> OrderError:
    available = [order for order in open_orders(orders, view) if order.listed]
    given = list(dict.fromkeys(order.verb for order in available if not order.asks))
    offer = f" Your orders now: {names.listing(given, 'or')}." if given else ""
    if not typed:
        return OrderError(f"The order is empty.{offer}")
    if not meant:
        typeable = open_orders(orders, view)
        guess = names.closest(typed[0], [order.verb for order in typeable], NEAR)
        alike = [order for order in typeable if order.verb == guess]
        nearest = _retyped(alike, view, typed)
        return OrderError(f"There is no order {names.quote(typed[0])}.{offer}", None, nearest)
    here = [order for order in meant if order.step and isinstance(view.step, order.step)]
    rule = (here or meant)[0].rule
    if view.seat not in view.waiting and all(order.step for order in meant):
        return OrderError(f"It is not your move.{offer}", rule if here else None)
    return OrderError(f"You cannot “{meant[0].verb}” now.{offer}", rule)


def _retyped(orders: Sequence[Order], view: SeatView[Any, Any], typed: Sequence[str]) -> str | None:
    """The same words after a verb that is spelt right."""
    for order in orders:
        try:
            return resolve([order], view, " ".join([order.verb, *typed[1:]])).text
        except OrderError as error:
            if error.nearest:
                return error.nearest
    return None

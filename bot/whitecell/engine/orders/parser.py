"""Typed text to a legal order, or to a refusal that teaches."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args, Order, open_orders, random_order
from whitecell.engine.orders.reader import Failure, Reader
from whitecell.engine.orders.slots import Reading, Slot
from whitecell.engine.rules.play import SeatView

MOST_CHARACTERS = 4000
MOST_LINES = 200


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
    numbered = enumerate(re.split(r"\r\n|[\r\n;\u2028]", text), 1)
    lines = [(number, line) for number, line in numbered if names.words(line)]
    if len(lines) > MOST_LINES:
        raise OrderError(f"That is {len(lines)} orders. Send {MOST_LINES} at most in one text.")
    return lines or [(1, "")]


def only_word(text: str) -> str:
    """A text of one line, folded: for `undo` and `resign`, which are no game's orders."""
    lines = split_lines(text)
    return names.fold(lines[0][1]) if len(lines) == 1 else ""


def resolve(orders: Sequence[Order], view: SeatView[Any, Any], line: str) -> Resolved:
    typed = names.words(line)
    while typed and typed[-1] == names.COMMA:
        typed.pop()
    meant = _by_verb(orders, typed)
    failures: list[tuple[Failure, Order]] = []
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
            return _resolved(order, view, args)
        assert reader.failure
        failures.append((reader.failure, order))
    if failures:
        failure, order = max(failures, key=lambda pair: pair[0].rank)
        error = failure.error()
        kin = [other for other in orders if other.verb.split()[0] == order.verb.split()[0]]
        nearest = error.nearest or _nearest(order, view, failure.mended()) or _any_answer(kin, view)
        nearest = nearest or _any_answer([other for other in orders if not other.slots], view)
        raise OrderError(error.reason, error.rule or order.rule, nearest)
    raise _not_open(orders, view, typed, [order for order, _ in meant])


def could_mean(orders: Sequence[Order], line: str) -> list[Order]:
    """By its verb alone."""
    return [order for order, _ in _by_verb(orders, names.words(line))]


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


def _resolved(order: Order, view: SeatView[Any, Any], args: Args) -> Resolved:
    try:
        return Resolved(order, args, order.action(view, args))
    except OrderError as error:
        nearest = error.nearest or _nearest(order, view, dict(list(args.items())[:-1]))
        raise OrderError(error.reason, error.rule or order.rule, nearest) from None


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
        for reading in slot.read(view, args, reader, start, unled and not slot.loose):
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


def _nearest(order: Order, view: SeatView[Any, Any], given: Args) -> str | None:
    rng = Random(0)
    for _ in range(5):
        if (args := order.complete(view, given, rng)) is not None and _reads_back(order, view, args):
            return order.write(args)
    return None


def _reads_back(order: Order, view: SeatView[Any, Any], args: Args) -> bool:
    reader = Reader(names.words(order.write(args)))
    start = len(names.folded_words(order.verb))
    return next(_read_slots(order.slots, view, {}, reader, start), None) is not None


def _any_answer(orders: Sequence[Order], view: SeatView[Any, Any]) -> str | None:
    return random_order([order for order in orders if order.step], view, Random(0))


def _not_open(
    orders: Sequence[Order], view: SeatView[Any, Any], typed: Sequence[str], meant: Sequence[Order]
) -> OrderError:
    available = [order for order in open_orders(orders, view) if order.listed]
    verbs = list(dict.fromkeys(order.verb for order in available))
    given = list(dict.fromkeys(order.verb for order in available if not order.asks))
    offer = f" Your orders now: {names.listing(given, 'or')}." if given else ""
    if not typed:
        return OrderError(f"The order is empty.{offer}", None, _any_answer(orders, view))
    if not meant:
        guess = names.closest(typed[0], verbs)
        alike = [order for order in available if order.verb == guess]
        nearest = _retyped(alike, view, typed) or _any_answer(orders, view)
        return OrderError(f"There is no order {names.quote(typed[0])}.{offer}", None, nearest)
    here = [order for order in meant if order.step and isinstance(view.step, order.step)]
    rule = (here or meant)[0].rule
    if view.seat not in view.waiting and all(order.step for order in meant):
        return OrderError(f"It is not your move.{offer}", rule if here else None)
    return OrderError(f"You cannot “{meant[0].verb}” now.{offer}", rule, _any_answer(orders, view))


def _retyped(orders: Sequence[Order], view: SeatView[Any, Any], typed: Sequence[str]) -> str | None:
    """The same words after a verb that is spelt right."""
    for order in orders:
        try:
            return resolve([order], view, " ".join([order.verb, *typed[1:]])).text
        except OrderError as error:
            if error.nearest:
                return error.nearest
    return None

"""An order is declared once. Typing, autocomplete, menus, help and random play all come from this."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Generic, NotRequired, TypedDict

from typing_extensions import TypeVar

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.reader import Args
from whitecell.engine.orders.slots import Slot
from whitecell.engine.rules.play import Play, SeatView, Step

__all__ = ["A", "Args", "D", "Declared", "Order", "S", "open_orders", "random_order"]

RANDOM_TRIES = 30

S = TypeVar("S", default=Any)
D = TypeVar("D", default=Any)
A = TypeVar("A", default=Any)
"""An order's action: what it comes to in the present position, such as the units and their route."""


def _as_given(view: object, args: Args) -> Any:
    return args


@dataclass(frozen=True, kw_only=True)
class Order(Generic[S, D, A]):
    """Typing or menus fill the slots, `resolve` makes an action of them, and the rest read that."""

    verb: str
    """One or more lower-case words. Several orders may share a verb."""
    label: str
    """The button's text. No two orders that are open together may share one."""
    help: str
    resolve: Callable[[SeatView[S, D], Args], A] = _as_given
    """Gives the action or raises `OrderError`, and changes nothing. Without it, the `Args` are the action."""
    apply: Callable[[Play[S, D], str, A], None]
    """Takes the play, the seat and the action, which was resolved from that very position."""
    rule: str | None = None
    slots: tuple[Slot[SeatView[S, D]], ...] = ()
    step: type[Step] | tuple[type[Step], ...] | None = None
    """Open to a seat that such a step waits for. None: at any time, also while waiting."""
    when: Callable[[SeatView[S, D]], bool] | None = None
    """A further condition on the seat's view."""
    check: Callable[[SeatView[S, D], A], None] | None = None
    """Raises `OrderError` at an action that no single slot can refuse."""
    preview: Callable[[SeatView[S, D], A], str | None] | None = None
    """What the order would do. Menus show it first, unless nothing is at stake."""
    warning: Callable[[SeatView[S, D], A], str | None] | None = None
    """What the seat would lose by giving it now, such as money unspent. Discord then asks first."""
    confirm: bool = False
    """Always show the preview first, also when the order is typed on its own."""
    aliases: tuple[str, ...] = ()
    phrasing: Callable[[str], str | None] | None = None
    """For a line that is not read as it stands: the same in this order's words, if it is a way to say it.

    Where only the names can tell how the words divide, it gives a line for each way.
    """
    weight: float = 1
    """How often `suggest` picks it. 0 keeps it out of random play."""
    listed: bool = True
    """False for another way to type a listed order."""
    asks: ClassVar[bool] = False
    """True for a `Question`."""

    @cached_property
    def spellings(self) -> list[tuple[str, ...]]:
        return [names.folded_words(verb) for verb in (self.verb, *self.aliases)]

    def is_open(self, view: SeatView[S, D]) -> bool:
        if not view.seat or view.result:
            return False
        if self.step and not (view.seat in view.waiting and isinstance(view.step, self.step)):
            return False
        return self.when is None or self.when(view)

    def action(self, view: SeatView[S, D], args: Args) -> A:
        action = self.resolve(view, args)
        if self.check:
            self.check(view, action)
        return action

    def write(self, args: Args) -> str:
        parts = [self.verb]
        for slot in self.slots:
            if args.get(slot.name, slot.blank()) != slot.blank():
                parts += [slot.word, slot.write(args[slot.name])]
        return " ".join(filter(None, parts))

    def usage(self) -> str:
        parts = [self.verb]
        for slot in self.slots:
            part = f"{slot.word} {slot.name.upper()}".strip()
            parts.append(f"[{part}]" if slot.optional or slot.extra or slot.needed else part)
        return " ".join(parts)

    def complete(self, view: SeatView[S, D], given: Args, rng: Random) -> Args | None:
        """Fill the slots that are not given at random. None if that made no legal order."""
        args: Args = {}
        for slot in self.slots:
            if slot.name in given:
                args[slot.name] = given[slot.name]
            elif not slot.applies(view, args) or rng.random() < 0.9 * slot.extra + 0.3 * slot.optional:
                args[slot.name] = slot.blank()
            elif (value := slot.random(view, args, rng)) is not None:
                args[slot.name] = value
            elif slot.optional or slot.extra:
                args[slot.name] = slot.blank()
            else:
                return None
        try:
            self.action(view, args)
        except OrderError:
            return None
        return args


class Declared(TypedDict, Generic[S, D]):
    """The fields that do not depend on the action, for a game's function that makes a family of orders."""

    verb: str
    label: str
    help: str
    rule: NotRequired[str]
    slots: NotRequired[tuple[Slot[SeatView[S, D]], ...]]
    when: NotRequired[Callable[[SeatView[S, D]], bool]]
    confirm: NotRequired[bool]
    weight: NotRequired[float]


def open_orders(orders: Iterable[Order], view: SeatView[Any, Any]) -> list[Order]:
    """What a seat is offered. A spectator, or a game that is over, takes only typed questions."""
    return [order for order in orders if order.is_open(view)] if view.seat and not view.result else []


def random_order(
    orders: Iterable[Order], view: SeatView[Any, Any], rng: Random, least_weight: float = 0
) -> str | None:
    """A random legal order. Tests raise `least_weight` to reach the orders that random play leaves out."""
    candidates = [order for order in orders if max(order.weight, least_weight) and order.is_open(view)]
    candidates *= RANDOM_TRIES
    weights = [max(order.weight, least_weight) for order in candidates]
    while candidates:
        (index,) = rng.choices(range(len(candidates)), weights)
        order = candidates.pop(index)
        del weights[index]
        if (args := order.complete(view, {}, rng)) is not None:
            return order.write(args)
    return None

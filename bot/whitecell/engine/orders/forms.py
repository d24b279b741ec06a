"""An order built up by menus, one at a time. Whatever can be typed can be tapped."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args, Order, open_orders
from whitecell.engine.orders.parser import Resolved, parse_slot
from whitecell.engine.orders.slots import Amounts, Picker, Several, Slot
from whitecell.engine.rules.play import SeatView


class Answers(msgspec.Struct, frozen=True, omit_defaults=True):
    """The choices made so far for the open order with this label."""

    label: str
    filled: dict[str, list[str]] = {}
    taken: list[str] = []
    """Choices for the slot that is being asked for."""
    extra: str = ""
    """An extra slot that the player has opened."""


@dataclass(frozen=True)
class Form:
    """An order as it stands: waiting on `picker`, or complete."""

    view: SeatView[Any, Any]
    order: Order
    answers: Answers
    args: Args
    slot: Slot | None = None
    picker: Picker | None = None

    @property
    def text(self) -> str:
        """The order so far, as it would be typed."""
        if self.slot and self.answers.taken:
            return self.order.write({**self.args, self.slot.name: self.slot.value(self.answers.taken)})
        return self.order.write(self.args)

    @property
    def named(self) -> list[str]:
        """The names that have been chosen so far."""
        values = (each if isinstance(each, list) else [each] for each in self.args.values())
        return [value for each in values for value in each if isinstance(value, str)]

    @property
    def locations(self) -> list[str]:
        """Where the options of the present menu are."""
        options = self.picker.options if self.picker else ()
        return list(dict.fromkeys(option.location for option in options if option.location))

    @cached_property
    def action(self) -> Any:
        """Of a complete form. Raises `OrderError` if the choices do not go together."""
        return self.order.action(self.view, self.args)

    def preview(self) -> str | None:
        return Resolved(self.order, self.args, self.action).preview(self.view)

    def warning(self) -> str | None:
        return Resolved(self.order, self.args, self.action).warning(self.view)

    def extras(self) -> list[Slot]:
        return [
            slot
            for slot in self.order.slots
            if slot.extra and slot.applies(self.view, self.args)
            if slot.picker(self.view, self.args).options
        ]

    def choose(self, values: Sequence[str], more: bool = False) -> "Form":
        """Answer the picker. `more` keeps a list open, for one that runs over several menus."""
        assert self.slot and self.picker
        legal = {option.value for option in self.picker.options}
        if not set(values) <= legal or len(values) > self.picker.most:
            raise OrderError("That choice is no longer open to you.")
        taken = [*self.answers.taken, *values]
        more = isinstance(self.slot, Several) and (more or len(values) < self.picker.least)
        if self.slot.ends_at_once() and not (more and len(values) < self.picker.most):
            return self.finish_slot(taken)
        form = self._with(taken=taken)
        if form.slot is self.slot and form.picker and form._is_forced:
            return form.choose([form.picker.options[0].value])
        return form

    @property
    def offers_all(self) -> bool:
        return not self.answers.taken and bool(self._everything())

    def take_all(self, kinds: Sequence[str] = ()) -> "Form":
        """All there are of these kinds, or else of each kind that goes with the rest."""
        assert self.slot
        return self.finish_slot(self.slot.choices(self._everything(kinds)))

    def _everything(self, kinds: Sequence[str] = ()) -> dict[str, int]:
        amounts: dict[str, int] = {}
        if isinstance(self.slot, Amounts) and self.slot.in_all and self.picker:
            for kind, *_ in self.picker.options:
                if (kind in kinds if kinds else self.slot.in_all(self.view, kind)) and (
                    most := self.slot.most(self.view, self.args, amounts, kind)
                ):
                    amounts[kind] = most
        return amounts

    def add(self, amounts: Sequence[tuple[str, int]]) -> "Form":
        """Kinds with their counts, in one answer. The slot stays open while there is more to add."""
        assert isinstance(self.slot, Amounts)
        taken = list(self.answers.taken)
        for kind, count in amounts:
            if count > (most := self.slot.most(self.view, self.args, self.slot.value(taken), kind)):
                raise OrderError(
                    f"With the rest that you ticked, there can be {most} more {kind}, not {count}."
                )
            taken += [kind, str(count)]
        return self._with(taken=taken)

    def reopened(self) -> "Form | None":
        """The list that was last filled, with what it holds. None if nothing can be added to it."""
        filled = dict(self.answers.filled)
        if not filled or self.answers.taken or self.answers.extra:
            return None
        name, taken = filled.popitem()
        slot = next(slot for slot in self.order.slots if slot.name == name)
        if not (taken and isinstance(slot, Several | Amounts)):
            return None
        form = self._with(filled=filled, taken=taken, extra=name * slot.extra)
        return form if form.slot is slot and form.picker and form.picker.most > 0 else None

    def type_in(self, text: str) -> "Form":
        """Answer the picker by typing."""
        assert self.slot
        return self.finish_slot(
            self.slot.choices(parse_slot(self.order, self.slot, self.view, self.args, text))
        )

    def finish_slot(self, taken: list[str] | None = None) -> "Form":
        assert self.slot
        filled = {**self.answers.filled, self.slot.name: self.answers.taken if taken is None else taken}
        return self._with(filled=filled, taken=[], extra="")

    def open_extra(self, name: str) -> "Form":
        filled = {other: taken for other, taken in self.answers.filled.items() if other != name}
        return self._with(filled=filled, extra=name)

    def back(self) -> "Form | None":
        """As it was at the last real choice. None if none has been made."""
        form = self
        while form.answers.extra or form.answers.taken or form.answers.filled:
            filled, taken = dict(form.answers.filled), form.answers.taken
            if form.answers.extra and not taken:
                return form._with(extra="")
            name = form.answers.extra
            if not taken:
                name, taken = filled.popitem()
            slot = next((slot for slot in self.order.slots if slot.name == name), form.slot)
            assert slot
            kept = taken[:-1] if not slot.ends_at_once() or form.answers.taken else []
            answers = Answers(self.answers.label, filled, kept, slot.name * slot.extra)
            earlier = _form(self.view, self.order, answers)
            if earlier.picker and earlier.answers == answers and not earlier._is_forced:
                return earlier
            form = Form(self.view, self.order, answers, earlier.args, slot)
        return None

    @property
    def _is_forced(self) -> bool:
        picker = self.picker
        return bool(self.answers.taken and picker and len(picker.options) == 1 and not picker.can_finish)

    def _with(self, **changes: Any) -> "Form":
        return _form(self.view, self.order, msgspec.structs.replace(self.answers, **changes))


def forms(orders: Sequence[Order], view: SeatView[Any, Any]) -> list[Form]:
    """A fresh form for each order that the seat can give now."""
    begun = (fresh(order, view) for order in open_orders(orders, view) if order.listed)
    return [form for form in begun if not _is_stuck(form.picker)]


def fresh(order: Order, view: SeatView[Any, Any]) -> Form:
    return _form(view, order, Answers(order.label))


def resume(orders: Sequence[Order], view: SeatView[Any, Any], answers: Answers) -> Form:
    for order in orders:
        if order.listed and order.label == answers.label and order.is_open(view):
            return _form(view, order, answers)
    raise OrderError("That order is no longer open to you.")


def filled_in(order: Order, view: SeatView[Any, Any], args: Args) -> Form:
    """The complete form of an order that was typed."""
    filled = {slot.name: slot.choices(args[slot.name]) for slot in order.slots}
    return Form(view, order, Answers(order.label, filled), args)


def _is_stuck(picker: Picker | None) -> bool:
    return picker is not None and len(picker.options) < picker.least and not picker.can_finish


def _form(view: SeatView[Any, Any], order: Order, answers: Answers) -> Form:
    args: Args = {}
    for slot in order.slots:
        if not slot.applies(view, args):
            args[slot.name] = slot.blank()
        elif slot.name in answers.filled:
            taken = answers.filled[slot.name]
            args[slot.name] = slot.value(taken) if taken else slot.blank()
        elif slot.extra and slot.name != answers.extra:
            args[slot.name] = slot.blank()
        elif (implied := slot.unasked(view, args)) is not None:
            args[slot.name] = implied
        else:
            picker = slot.picker(view, args, answers.taken)
            if picker.options or not picker.can_finish:
                return Form(view, order, answers, args, slot, picker)
            return Form(view, order, answers, args, slot).finish_slot()
    return Form(view, order, answers, args)

"""An order built up by menus, one question at a time. Whatever can be typed can be tapped."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args, Order, open_orders
from whitecell.engine.orders.parser import parse_slot
from whitecell.engine.orders.slots import Amounts, Question, Several, Slot
from whitecell.engine.rules.play import SeatView


class Draft(msgspec.Struct, frozen=True, omit_defaults=True):
    """The choices made so far for the open order with this label."""

    label: str
    filled: dict[str, list[str]] = {}
    taken: list[str] = []
    """Choices for the slot that is being asked for."""
    extra: str = ""
    """An extra slot that the player has opened."""


@dataclass(frozen=True)
class Form:
    """A draft as it stands: waiting on `question`, or complete."""

    view: SeatView[Any, Any]
    order: Order
    draft: Draft
    args: Args
    slot: Slot | None = None
    question: Question | None = None

    @property
    def text(self) -> str:
        """The order so far, as it would be typed."""
        if self.slot and self.draft.taken:
            return self.order.write({**self.args, self.slot.name: self.slot.value(self.draft.taken)})
        return self.order.write(self.args)

    def preview(self) -> str | None:
        """For a complete form. Raises `OrderError` if the choices do not go together."""
        if self.order.check:
            self.order.check(self.view, self.args)
        return self.order.preview(self.view, self.args) if self.order.preview else None

    def extras(self) -> list[Slot]:
        return [
            slot
            for slot in self.order.slots
            if slot.extra and slot.applies(self.view, self.args)
            if slot.question(self.view, self.args, ()).options
        ]

    def choose(self, values: Sequence[str], more: bool = False) -> "Form":
        """Answer the question. `more` keeps a list open, for one that runs over several pages."""
        assert self.slot and self.question
        legal = {option.value for option in self.question.options}
        if not set(values) <= legal or len(values) > self.question.most:
            raise OrderError("That choice is no longer open to you.")
        taken = [*self.draft.taken, *values]
        more = isinstance(self.slot, Several) and (more or len(values) < self.question.least)
        if self.slot.ends_at_once() and not (more and len(values) < self.question.most):
            return self.finish_slot(taken)
        form = self._with(taken=taken)
        if (
            form.slot is self.slot
            and (asked := form.question)
            and len(asked.options) == 1
            and not asked.can_finish
        ):
            return form.choose([asked.options[0].value])
        return form

    @property
    def offers_all(self) -> bool:
        return not self.draft.taken and bool(self._everything())

    def take_all(self) -> "Form":
        assert self.slot
        return self.finish_slot(self.slot.choices(self._everything()))

    def _everything(self) -> dict[str, int]:
        amounts: dict[str, int] = {}
        if isinstance(self.slot, Amounts) and self.slot.in_all and self.question:
            for kind, *_ in self.question.options:
                if self.slot.in_all(self.view, kind) and (
                    most := self.slot.most(self.view, self.args, amounts, kind)
                ):
                    amounts[kind] = most
        return amounts

    def type_in(self, text: str) -> "Form":
        """Answer the question by typing."""
        assert self.slot
        return self.finish_slot(
            self.slot.choices(parse_slot(self.order, self.slot, self.view, self.args, text))
        )

    def finish_slot(self, taken: list[str] | None = None) -> "Form":
        assert self.slot
        filled = {**self.draft.filled, self.slot.name: self.draft.taken if taken is None else taken}
        return self._with(filled=filled, taken=[], extra="")

    def open_extra(self, name: str) -> "Form":
        filled = {other: taken for other, taken in self.draft.filled.items() if other != name}
        return self._with(filled=filled, extra=name)

    def _with(self, **changes: Any) -> "Form":
        return _form(self.view, self.order, msgspec.structs.replace(self.draft, **changes))


def forms(orders: Sequence[Order], view: SeatView[Any, Any]) -> list[Form]:
    """A fresh form for each order that the seat can give now."""
    fresh = (_form(view, order, Draft(order.label)) for order in open_orders(orders, view) if order.listed)
    return [form for form in fresh if not _is_stuck(form.question)]


def resume(orders: Sequence[Order], view: SeatView[Any, Any], draft: Draft) -> Form:
    for order in orders:
        if order.listed and order.label == draft.label and order.is_open(view):
            return _form(view, order, draft)
    raise OrderError("That order is no longer open to you.")


def filled_in(order: Order, view: SeatView[Any, Any], args: Args) -> Form:
    """The complete form of an order that was typed."""
    filled = {slot.name: slot.choices(args[slot.name]) for slot in order.slots}
    return Form(view, order, Draft(order.label, filled), args)


def _is_stuck(question: Question | None) -> bool:
    return question is not None and len(question.options) < question.least and not question.can_finish


def _form(view: SeatView[Any, Any], order: Order, draft: Draft) -> Form:
    args: Args = {}
    for slot in order.slots:
        if not slot.applies(view, args):
            args[slot.name] = slot.blank()
        elif slot.name in draft.filled:
            taken = draft.filled[slot.name]
            args[slot.name] = slot.value(taken) if taken else slot.blank()
        elif slot.extra and slot.name != draft.extra:
            args[slot.name] = slot.blank()
        elif (implied := slot.unasked(view, args)) is not None:
            args[slot.name] = implied
        else:
            question = slot.question(view, args, draft.taken)
            if question.options or not question.can_finish:
                return Form(view, order, draft, args, slot, question)
            return Form(view, order, draft, args, slot).finish_slot()
    return Form(view, order, draft, args)

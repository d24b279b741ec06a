"""Autocomplete: the orders that a half-typed text may be on its way to."""

from collections.abc import Iterator, Sequence
from typing import Any

from whitecell.engine import names
from whitecell.engine.orders.forms import Form, forms
from whitecell.engine.orders.order import Order
from whitecell.engine.orders.slots import Several
from whitecell.engine.rules.play import SeatView

MOST_FORMS = 60


def completions(orders: Sequence[Order], view: SeatView[Any, Any], typed: str, most: int) -> list[str]:
    return continued(forms(orders, view), typed, most)


def continued(begun: Sequence[Form], typed: str, most: int) -> list[str]:
    """Walk the menus as far as the text has gone, and list the next step from there."""
    earlier, mark, last = typed.rpartition(";")
    key, listing = names.fold(last), last.rstrip().endswith(names.COMMA)
    pending = list(begun)
    found: dict[str, None] = {}
    for _ in range(MOST_FORMS):
        if not pending or len(found) >= most:
            break
        for text, form in _next_steps(pending.pop(0), key, most):
            folded = names.fold(text)
            if key.startswith(folded) and form.picker:
                pending.append(form)
            if folded.startswith(key) and not (listing and folded == key):
                found[text] = None
    # Whole orders with no choices come first, so that a long hand cannot crowd out `pass`.
    ordered = sorted(found, key=lambda text: " " in text)
    return [f"{earlier}{mark}{' ' * bool(mark)}{text}" for text in ordered[:most]]


def _next_steps(form: Form, key: str, most: int) -> Iterator[tuple[str, Form]]:
    """The form's answers that agree with the text typed so far."""
    if not (form.picker and form.slot):
        yield form.text, form
        return
    begun = names.fold(form.text)
    if not key.startswith(begun) and not begun.startswith(key):
        return
    if form.picker.can_finish:
        yield form.text, form.finish_slot()
    for option in form.picker.options:
        value = form.slot.value([*form.answers.taken, option.value])
        folded = names.fold(text := form.order.write({**form.args, form.slot.name: value}))
        if key.startswith(folded):
            yield text, form.choose([option.value], more=isinstance(form.slot, Several))
        elif folded.startswith(key) and (most := most - 1) >= 0:
            yield text, form

"""An order as one form, in which any answer can be changed and a tap on the map is an answer too.

The answers come from a browser, so each is checked against its options before it is used.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.forms import Form, forms
from whitecell.engine.orders.order import Order
from whitecell.engine.orders.questions import question_forms
from whitecell.engine.orders.slots import Amounts, Option, Picker, Several
from whitecell.engine.rules.play import SeatView

MOST_LISTED = 400
"""A longer list of options is tapped on the map or typed."""


class Intent(Struct, frozen=True):
    label: str = ""
    filled: dict[str, list[str]] = {}
    at: str = ""
    """The place where it began. Units there that have not been chosen among all go, if they can."""
    aim: str = ""
    """The place where it is to end. Only what can get there is offered."""


class Choice(Struct):
    value: str
    label: str
    note: str
    location: str | None
    most: int = 1


class Field(Struct):
    name: str
    ask: str
    shape: Literal["one", "many", "amounts", "typed"]
    choices: list[Choice]
    chosen: list[str]
    most: int
    without: str
    """If it can be left empty, the button for that."""
    extra: bool
    seldom: bool
    """An extra that need not be shown. A shot on arrival or a special warhead must be."""
    on_map: bool
    answered: bool = False
    implied: list[str] = []
    """Unless it is answered these go, or those of them that can."""


class Filling:
    """Takes the answers as far as they hold. `tap` is a place that has just been pointed at."""

    def __init__(self, form: Form, intent: Intent, tap: str = "") -> None:
        self.form, self.intent, self._tap = form, intent, tap
        self.fields: list[Field] = []
        self.lit: list[str] = []
        self.began = self.took_tap = self.aimed = False
        while self.form.picker and self._step():
            pass
        for slot in () if self.form.picker else self.form.extras():
            opened = self.form.open_extra(slot.name)
            if opened.slot is slot and (field := self._add(opened)) and intent.filled.get(slot.name):
                self._take(opened, field, intent.filled[slot.name])
        kept = {field.name: field.chosen for field in self.fields if field.chosen or field.answered}
        self.intent = replace(intent, label=form.order.label, filled=kept)

    def _step(self) -> bool:
        form, intent, first = self.form, self.intent, not self.fields
        field, target = self._add(form), intent.aim or ("" if self.took_tap else self._tap)
        here = _located(form, intent.at) if first else []
        if (parties := _parties(form, intent.at)) and first:
            field.choices = [each for each in field.choices if each.location == intent.at]
        self.began |= bool(here)
        if first and intent.aim and not intent.at and not _located(form, intent.aim):
            field.choices = [each for each in field.choices if _reaches(form, [each.value], intent.aim)]
            self.aimed = bool(field.choices)
        if field.name in intent.filled and self._take(form, field, self._with_tap(form, field)):
            return True
        if parties:
            return self._send_party(form, field, parties, target)
        if first and intent.at:
            return self._point(form, field, intent.at) and self._note("began")
        if target and self._point(form, field, target):
            return self._note("aimed" if intent.aim else "took_tap")
        self.lit = [each.location for each in field.choices if each.location] or form.locations
        return False

    def _note(self, event: Literal["began", "aimed", "took_tap"]) -> bool:
        setattr(self, event, True)
        return True

    def _with_tap(self, form: Form, field: Field) -> list[str]:
        """A list of places goes on growing."""
        values = self.intent.filled[field.name]
        if field.shape == "many" and field.on_map and len(values) < field.most:
            self.lit = form.locations
            if self._tap in self.lit and self._tap not in values:
                self.took_tap = True
                return [*values, self._tap]
        return values

    def _point(self, form: Form, field: Field, place: str) -> bool:
        if len(there := _located(form, place)) == 1:
            return self._take(form, field, [there[0].value])
        with suppress(OrderError):
            # A question can be about any place.
            if form.order.asks and field.shape != "amounts":
                self.form, field.chosen, field.answered = form.type_in(place), [place], True
                return True
        if there:
            field.choices = [each for each in field.choices if each.location == place]
            self.took_tap = place == self._tap
        return False

    def _send_party(self, form: Form, field: Field, parties: list[list[str]], target: str) -> bool:
        """All of them, or else all that can reach the target."""
        reach = [(party, _answer(form, party)) for party in parties]
        onward = [after for _, after in reach if after]
        if target and (able := [party for party, after in reach if after and _located(after, target)]):
            joined = [value for party in able for value in party]
            whole = able[0] is not parties[0] and _reaches(form, joined, target)
            return self._take(form, field, joined if whole else able[0])
        if not any(after.locations for after in onward):
            return field.shape != "one" and self._take(form, field, parties[0])
        field.implied, self.lit = (
            parties[0],
            list(dict.fromkeys(p for after in onward for p in after.locations)),
        )
        options = {each.value: each for after in onward if after.picker for each in after.picker.options}
        ahead = self._add(next(after for after in onward if after.locations))
        ahead.choices = _choices([each for each in options.values() if each.location])
        return False

    def _take(self, form: Form, field: Field, values: list[str]) -> bool:
        assert form.slot and form.picker
        if after := _answer(form, values):
            self.form, field.chosen, field.answered = after, values, True
        elif field.shape == "many":
            field.chosen = [each.value for each in form.picker.options if each.value in values][: field.most]
        if isinstance(form.slot, Amounts) and after:
            field.ask, amounts = form.slot.picker(form.view, form.args, values).text, form.slot.value(values)
            for each in field.choices:
                others = {kind: count for kind, count in amounts.items() if kind != each.value}
                each.most = form.slot.most(form.view, form.args, others, each.value)
        return bool(after)

    def _add(self, form: Form) -> Field:
        slot, picker = form.slot, form.picker
        assert slot and picker
        field = Field(
            slot.name,
            picker.text,
            _shape(form, picker),
            _choices(picker.options) if _shape(form, picker) != "typed" else [],
            [],
            picker.most,
            picker.without * picker.can_finish,
            slot.extra,
            slot.extra and slot.kind not in ("unit", "flag"),
            slot.kind == "location" or (form.order.asks and len(picker.options) > MOST_LISTED),
        )
        for each in field.choices if isinstance(slot, Amounts) else ():
            assert isinstance(slot, Amounts)
            each.most = slot.most(form.view, form.args, {}, each.value)
        self.fields.append(field)
        return field


def fillings(
    orders: Sequence[Order], view: SeatView[Any, Any], intent: Intent, tap: str = ""
) -> list[Filling]:
    """The one that is meant, and then the other orders that can begin or end at the same place."""
    begun = [*forms([order for order in orders if not order.asks], view), *question_forms(orders, view)]
    meant = [Filling(form, intent, tap) for form in begun if form.order.label == intent.label]
    if not (intent.at or intent.aim) or any(each.form.order.asks for each in meant):
        return meant
    blank = Intent(at=intent.at, aim=intent.aim)
    rest = [
        Filling(form, blank, tap) for form in begun if form.order.step and form.order.label != intent.label
    ]
    rest = sorted((each for each in rest if each.began or each.aimed), key=lambda each: not each.lit)
    return sorted([*meant, *rest], key=lambda each: not each.took_tap)


def questions_at(orders: Sequence[Order], view: SeatView[Any, Any], place: str) -> Iterator[Filling]:
    asked = (Filling(form, Intent(at=place)) for form in question_forms(orders, view))
    return (each for each in asked if each.began)


def _shape(form: Form, picker: Picker) -> Literal["one", "many", "amounts", "typed"]:
    if picker.typed or (len(picker.options) > MOST_LISTED and form.order.asks):
        return "typed"
    return "amounts" if isinstance(form.slot, Amounts) else "many" if picker.most > 1 else "one"


def _choices(options: Sequence[Option]) -> list[Choice]:
    return [Choice(each.value, each.label or each.value, each.note, each.location) for each in options]


def _located(form: Form, place: str) -> list[Option]:
    return [each for each in form.picker.options if place and each.location == place] if form.picker else []


def _reaches(form: Form, values: list[str], place: str) -> bool:
    after = _answer(form, values)
    return bool(after and _located(after, place))


def _parties(form: Form, at: str) -> list[list[str]]:
    """The units at the place where the order began: all together, and then each alone."""
    slot, picker = form.slot, form.picker
    assert slot and picker
    if not at or slot.kind != "unit" or form.order.asks:
        return []
    if isinstance(slot, Amounts):
        if not (form.offers_all and at in form.named):
            return []
        each = [slot.choices(form.take_all([kind.value]).args[slot.name]) for kind in picker.options]
        usual = [party for party in each if party and slot.in_all and slot.in_all(form.view, party[0])]
        return [slot.choices(form.take_all().args[slot.name]), *usual]
    there = [option.value for option in _located(form, at)] if not form.answers.filled else []
    if isinstance(slot, Several) and there:
        return [there[: picker.most], *([value] for value in there)]
    return [[value] for value in sorted(there, key=lambda value: -value.count(","))]


def _answer(form: Form, values: list[str]) -> Form | None:
    """None unless these fill the slot."""
    slot, picker = form.slot, form.picker
    assert slot and picker
    offered = {option.value for option in picker.options}
    if not values:
        return form.finish_slot([]) if picker.can_finish else None
    if _shape(form, picker) == "typed" or (form.order.asks and values[0] not in offered):
        return form.type_in(values[0])
    if not isinstance(slot, Amounts):
        legal = set(values) <= offered and picker.least <= len(values) == len(set(values)) <= picker.most
        return form.finish_slot(values) if legal else None
    amounts: dict[str, int] = {}
    for kind, count in zip(values[::2], values[1::2], strict=False):
        most = slot.most(form.view, form.args, amounts, kind) if kind in offered - amounts.keys() else 0
        if not (count.isdecimal() and len(count) < 9 and 0 < int(count) <= most):
            return None
        amounts[kind] = int(count)
    return form.finish_slot(slot.choices(amounts)) if len(values) == 2 * len(amounts) else None

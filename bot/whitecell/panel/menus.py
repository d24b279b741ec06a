"""What a panel offers, and what a tap on it leads to."""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from whitecell.engine.errors import OrderError
from whitecell.engine.matches.drafts import try_orders
from whitecell.engine.orders.forms import Answers, Form, forms, resume
from whitecell.engine.orders.questions import question_forms
from whitecell.engine.orders.slots import Amounts, Option, Picker, Several
from whitecell.engine.orders.standing import VERB
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.rules.play import Prompt, SeatView
from whitecell.panel.sections import MENU_OPTIONS
from whitecell.referee.workers.jobs import umpire_at

VALUE_CHARACTERS = 100
"""How much of a value comes back from a menu."""
MOST_LOTS = 100
MOST_SHORTCUTS = 4
WHOLE = "All of a kind"
NO_LONGER_OPEN = "That order is no longer open to you. /hand shows those that are."
QUESTION = "q"
"""Begins the reference to a fresh question."""


class Offer(NamedTuple):
    """An order that the seat can give now."""

    label: str
    help: str
    of_step: bool
    """False for one that may be given at any time."""
    bare: bool
    """It has nothing to ask or to show."""
    question: bool
    """Its preview is the answer, so there is nothing to confirm."""

    @property
    def ref(self) -> str:
        return _ref(self.label, self.question)


class Shortcut(NamedTuple):
    """Gives a complete order with one of its extras filled in."""

    label: str
    note: str
    action: str


class Menu(NamedTuple):
    """A form, as a screen needs it."""

    order: Offer
    answers: Answers
    text: str
    begun: bool
    """Whether the text is more than its verb."""
    picker: Picker | None
    offers_all: bool
    preview: str | None = None
    extras: tuple[tuple[str, str], ...] = ()
    """Each slot that may still be opened, and what it asks."""
    warning: str | None = None
    onward: Picker | None = None
    """The menu that follows if this one is answered with “all”, or is left empty. It can be used at once."""
    can_add: bool = False
    """The list that was last filled has room for more."""
    shortcuts: tuple[Shortcut, ...] = ()
    free: bool = False
    """It is complete, nothing is at stake, and Undo takes it back, so it needs no confirming."""


class Home(NamedTuple):
    headline: str
    prompt: Prompt | None
    notes: list[str]
    offers: list[tuple[Offer, Menu | None]]
    """With its first menu, if it is one of the step's orders and that menu must be answered."""


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):x}"


def _ref(label: str, question: bool) -> str:
    return f"{QUESTION if question else 'o'}{checksum(label)}"


def home(ruleset: Ruleset, position: bytes, seat: str, playing: bool) -> Home:
    umpire, game = umpire_at(ruleset, position), ruleset.game
    view = umpire.view(seat)
    orders = [order for order in game.orders if not order.asks]
    offers = [
        (_offer(form), _menu(form) if form.order.step and _begins_with_menu(form) else None)
        for form in (forms(orders, view) if playing else ())
    ]
    return Home(game.headline(view), umpire.prompt(seat) if playing else None, game.notes(view), offers)


def questions(ruleset: Ruleset, position: bytes, seat: str) -> list[Offer]:
    return [
        _offer(form) for form in question_forms(ruleset.game.orders, umpire_at(ruleset, position).view(seat))
    ]


def standing(ruleset: Ruleset, position: bytes, seat: str) -> list[Menu]:
    orders = [order for order in ruleset.game.orders if order.verb.startswith(VERB)]
    return [_menu(form) for form in forms(orders, umpire_at(ruleset, position).view(seat))]


def stepped_back(ruleset: Ruleset, position: bytes, seat: str, start: Answers | str) -> Menu | None:
    """The menu before. None if there was none."""
    form = _form_of(ruleset, umpire_at(ruleset, position).view(seat), start).back()
    # A kind and its count that were chosen together go together.
    if form and len(form.answers.taken) % 2 and (earlier := form.back()) and _lots(earlier):
        form = earlier
    return _asking(form) if form else None


def tapped(
    ruleset: Ruleset, position: bytes, seat: str, start: Answers | str, action: str, values: list[str]
) -> Menu:
    """`start` is a half-built order, or a fresh one's reference."""
    umpire = umpire_at(ruleset, position)
    operation, _, detail = action.partition(".")
    form = _answered(_form_of(ruleset, umpire.view(seat), start), operation, detail, values)
    if form.picker:
        return _asking(form)
    if operation == "go":
        return _menu(form)
    menu = _menu(form)._replace(
        preview=form.preview(),
        warning=form.warning(),
        extras=tuple((slot.name, slot.ask) for slot in form.extras()),
        can_add=bool(form.reopened()),
        shortcuts=tuple(_shortcuts(form)),
    )
    order = form.order
    # Somebody who has opened an extra may want another.
    particular = any(slot.extra and slot.name in form.answers.filled for slot in order.slots)
    if order.asks or order.confirm or particular or menu.warning or menu.shortcuts:
        return menu
    shown = bool(menu.preview or menu.extras)
    return menu._replace(free=shown and try_orders(umpire, seat, [menu.text], False).lines[0].settled)


def _form_of(ruleset: Ruleset, view: SeatView[Any, Any], start: Answers | str) -> Form:
    if isinstance(start, Answers):
        return resume(ruleset.game.orders, view, start)
    meant = [order for order in ruleset.game.orders if _ref(order.label, order.asks) == start]
    if not (found := question_forms(meant, view) or forms(meant, view)):
        raise OrderError(NO_LONGER_OPEN)
    return found[0]


def _answered(form: Form, operation: str, detail: str, values: list[str]) -> Form:
    if operation == "extra":
        return form.open_extra(detail)
    if operation == "add":
        return form.reopened() or form
    if operation == "with" and not form.picker:
        name, _, detail = detail.partition(".")
        return _answered(form.open_extra(name), "pick", detail, [])
    if form.picker is None or operation in ("open", "page"):
        return form
    if operation == "box":
        return form.type_in(values[0]) if values else form
    if operation == "all" and form.offers_all:
        return form.take_all()
    if operation == "finish" and form.picker.can_finish:
        return form.finish_slot()
    if operation == "onward" and (after := _passed(form)):
        return _answered(after, "select" if values else "pick", detail, values)
    lots = _lots(form)
    offered = [option.value for option in (lots or form.picker).options]
    if operation == "pick":
        chosen = [value for value in offered if checksum(value) == detail]
    else:
        chosen = [value for picked in values for value in offered if value[:VALUE_CHARACTERS] == picked]
    if not chosen or len(chosen) < len(values):
        raise OrderError("That choice is no longer open to you.")
    return _with_lots(form, chosen, len(offered)) if lots else _with_names(form, chosen)


def _with_names(form: Form, chosen: list[str]) -> Form:
    """The last list of an order stays open if it runs over several menus, as nothing could be added later."""
    assert form.picker
    after, divided = form.choose(chosen), len(form.picker.options) > MENU_OPTIONS
    return (
        form.choose(chosen, more=True)
        if divided and isinstance(form.slot, Several) and not after.picker
        else after
    )


def _with_lots(form: Form, chosen: list[str], offered: int) -> Form:
    added = form.add([(kind, int(count)) for lot in chosen for count, kind in [lot.split(" ", 1)]])
    if added.slot is not form.slot:
        return added
    after = added.finish_slot()
    return added if offered > MENU_OPTIONS and not after.picker else after


def _lots(form: Form) -> Picker | None:
    """Each kind with each count, to be ticked together. None where that would be too many to look through."""
    slot, picker = form.slot, form.picker
    if not (isinstance(slot, Amounts) and picker) or len(form.answers.taken) % 2:
        return None
    chosen = slot.value(form.answers.taken)
    most = {kind: slot.most(form.view, form.args, chosen, kind.value) for kind in picker.options}
    if not 0 < sum(most.values()) <= (MENU_OPTIONS if slot.total else MOST_LOTS):
        return None

    def lot(kind: Option, count: int, group: str) -> Option:
        every = " (all)" * (bool(slot.in_all) and count == most[kind] > 1)
        return kind._replace(
            value=f"{count} {kind.value}", label=f"{count} × {kind.label or kind.value}{every}", group=group
        )

    lots = [lot(kind, count, WHOLE) for kind, count in most.items()]
    lots += [
        lot(kind, fewer, f"Fewer {kind.value}") for kind, count in most.items() for fewer in range(1, count)
    ]
    return picker._replace(options=lots, most=len(most))


def _passed(form: Form) -> Form | None:
    """After the answer that needs no choosing: all of them, or none."""
    assert form.picker
    if form.offers_all:
        return form.take_all()
    untouched = not (form.answers.taken or form.answers.extra)
    return form.finish_slot() if form.picker.can_finish and untouched else None


def _shortcuts(form: Form) -> Iterator[Shortcut]:
    for slot in (slot for slot in form.extras() if slot.shortcut and slot.name not in form.answers.filled):
        opened = form.open_extra(slot.name)
        assert opened.picker
        options = [each for each in opened.picker.options if not slot.usual or each.value in slot.usual]
        for option in options[:MOST_SHORTCUTS]:
            with suppress(OrderError):
                if not (whole := opened.choose([option.value])).picker and whole.warning() == form.warning():
                    action = f"with.{slot.name}.{checksum(option.value)}"
                    note = f"{option.label or option.value}: {option.note}" * bool(option.note)
                    yield Shortcut(slot.shortcut.format(option.value), note, action)


def _offer(form: Form) -> Offer:
    order = form.order
    bare = not (order.slots or order.preview or order.warning)
    return Offer(order.label, order.help, order.step is not None, bare, order.asks)


def _menu(form: Form) -> Menu:
    text = form.text
    picker = _lots(form) or form.picker
    return Menu(_offer(form), form.answers, text, text != form.order.verb, picker, form.offers_all)


def _asking(form: Form) -> Menu:
    """On a screen of its own, where there is room for more than the one menu."""
    after = _passed(form)
    onward = after.picker if after and not isinstance(after.slot, Amounts) else None
    usable = onward and onward.options and onward.most == 1 and not onward.typed
    return _menu(form)._replace(onward=onward if usable else None, can_add=bool(form.reopened()))


def _begins_with_menu(form: Form) -> bool:
    return bool(form.picker and not form.picker.typed and not form.picker.can_finish)

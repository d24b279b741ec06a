"""What a panel offers, and what a tap on it leads to."""

import zlib
from typing import Any, NamedTuple

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.forms import Answers, Form, forms, resume
from whitecell.engine.orders.questions import question_forms
from whitecell.engine.orders.slots import Picker, Several
from whitecell.engine.orders.standing import VERB
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.rules.play import Prompt, SeatView
from whitecell.referee.workers.jobs import umpire_at

PAGE, VALUE_CHARACTERS = 25, 100
"""The options in one menu, and how much of a value comes back from it."""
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


class Home(NamedTuple):
    headline: str
    prompt: Prompt | None
    notes: list[str]
    offers: list[tuple[Offer, Menu | None]]
    """With its first menu, if it is one of the step's orders and that fits in one menu."""


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):x}"


def _ref(label: str, question: bool) -> str:
    return f"{QUESTION if question else 'o'}{checksum(label)}"


def home(ruleset: Ruleset, position: bytes, seat: str, playing: bool) -> Home:
    umpire, game = umpire_at(ruleset, position), ruleset.game
    view = umpire.view(seat)
    orders = [order for order in game.orders if not order.asks]
    offers = [
        (_offer(form), _menu(form) if form.order.step and _fits_in_one_menu(form) else None)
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
    return _menu(form) if form else None


def tapped(
    ruleset: Ruleset, position: bytes, seat: str, start: Answers | str, action: str, values: list[str]
) -> Menu:
    """`start` is a half-built order, or a fresh one's reference."""
    form = _form_of(ruleset, umpire_at(ruleset, position).view(seat), start)
    operation, _, detail = action.partition(".")
    if operation == "page" or (operation == "go" and not form.picker):
        return _menu(form)
    form = _answered(form, operation, detail, values)
    if form.picker:
        return _menu(form)
    preview = form.preview()
    return _menu(form)._replace(
        preview=preview, warning=form.warning(), extras=tuple((slot.name, slot.ask) for slot in form.extras())
    )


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
    if form.picker is None or operation == "open":
        return form
    if operation == "box":
        return form.type_in(values[0]) if values else form
    if operation == "all" and form.offers_all:
        return form.take_all()
    if operation == "finish" and form.picker.can_finish:
        return form.finish_slot()
    offered = [option.value for option in form.picker.options]
    if operation == "pick":
        chosen = [value for value in offered if checksum(value) == detail]
    else:
        chosen = [value for picked in values for value in offered if value[:VALUE_CHARACTERS] == picked]
    if not chosen or len(chosen) < len(values):
        raise OrderError("That choice is no longer open to you.")
    if operation == "whole" and form.offers_all:
        return form.take_all(chosen)
    return form.choose(chosen, more=_runs_over_pages(form))


def _offer(form: Form) -> Offer:
    order = form.order
    bare = not (order.slots or order.preview or order.warning)
    return Offer(order.label, order.help, order.step is not None, bare, order.asks)


def _menu(form: Form) -> Menu:
    text = form.text
    return Menu(_offer(form), form.answers, text, text != form.order.verb, form.picker, form.offers_all)


def _fits_in_one_menu(form: Form) -> bool:
    picker = form.picker
    return bool(picker and not picker.typed and not picker.can_finish and not _runs_over_pages(form))


def _runs_over_pages(form: Form) -> bool:
    """A list that is chosen over several pages stays open until the player closes it."""
    assert form.picker
    return len(form.picker.options) > PAGE or (isinstance(form.slot, Several) and bool(form.answers.taken))

"""A panel's controls. Their ids carry the seat's number and the prompt that they were made for."""

from collections.abc import Awaitable, Callable

import msgspec

from whitecell.chat import asking, turns
from whitecell.chat.actions.click import Click, Handler, whole_number
from whitecell.chat.screen import Button
from whitecell.chat.screens.forms import (
    answer_box,
    form_screen,
)
from whitecell.chat.screens.home import briefing_screen, panel_screen, recap_screen
from whitecell.chat.screens.panel import DRAFTING, MEMO, Panel
from whitecell.chat.screens.reference import help_screen
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.forms import Answers
from whitecell.engine.orders.questions import questions_in
from whitecell.panel.menus import NO_LONGER_OPEN, QUESTION, Menu, stepped_back
from whitecell.referee.errors import RefusedError
from whitecell.referee.seats import require_running

PanelHandler = Callable[[Click, Panel], Awaitable[None]]


def for_seat(handler: PanelHandler, any_time: bool = False) -> Handler:
    async def checked(click: Click) -> None:
        seats = list((await click.call.desk.table(click.table_id, click.call.caller)).seats)
        if not 0 <= click.number(0) < len(seats):
            raise RefusedError("That seat is not yours.")
        panel = await turns.panel_of(click.call, click.table_id, seats[click.number(0)])
        if click.part(1).startswith(DRAFTING):
            panel = await panel.drafting()
        if not any_time and click.part(1) != panel.token:
            await click.call.show(await turns.home_screen(panel, turns.MOVED_ON))
            return
        try:
            await handler(click, panel)
        except OrderError as error:
            await turns.show_refusal(click.call, panel, error)

    return checked


async def _hand(click: Click) -> None:
    await click.call.show(
        await panel_screen(await turns.panel_of(click.call, click.table_id, click.value or None))
    )


async def _home(click: Click, panel: Panel) -> None:
    await click.call.show(await turns.home_screen(panel))


async def _recap(click: Click, panel: Panel) -> None:
    await click.call.show_drawn(await recap_screen(panel))


async def _ask(click: Click, panel: Panel) -> None:
    await click.call.show(await asking.questions_screen(panel))


async def _brief(click: Click, panel: Panel) -> None:
    await click.call.show_drawn(await briefing_screen(panel))


async def _why(click: Click, panel: Panel) -> None:
    await click.call.show(await asking.why_screen(panel, click.number(2)))


async def _help(click: Click, panel: Panel) -> None:
    screen = await help_screen("", panel.desk, panel.snapshot, panel.seat)
    await click.call.show(screen.buttons(Button("Back", panel.id("home"))))


async def _type(click: Click, panel: Panel) -> None:
    if click.values:
        await turns.give_typed(click.call, panel, click.value)
    else:
        refused = await panel.recall(click.part(2)) or b""
        await click.call.ask(panel.orders_box(refused.decode()))


async def _hint(click: Click, panel: Panel) -> None:
    await turns.show_hint(click.call, panel)


async def _follow(click: Click, panel: Panel) -> None:
    if (order := await panel.recall(click.part(2))) is None:
        raise RefusedError("That button is too old. Give the order again, or ask for a fresh /hint.")
    await turns.give(click.call, panel, order.decode(), click.part(1))


async def _undo(click: Click, panel: Panel) -> None:
    await turns.undo(click.call, panel, click.part(1))


async def _amend(click: Click, panel: Panel) -> None:
    if not isinstance(answers := await _start(panel, click.part(2)), Answers):
        raise RefusedError(NO_LONGER_OPEN)
    await turns.amend(click.call, panel, answers, click.part(1))


async def _resign(click: Click, panel: Panel) -> None:
    await turns.give(click.call, panel, "resign", click.part(1))


async def _more(click: Click, panel: Panel) -> None:
    await _go_on(click, panel, await panel.tapped(await _start(panel, click.value)))


async def _form(click: Click, panel: Panel) -> None:
    start = await _start(panel, click.part(2))
    if click.part(3) == "back":
        before = await panel.desk.workers.rules.run(stepped_back, panel.snapshot, panel.seat, start)
        await click.call.show(await (form_screen(panel, before) if before else turns.home_screen(panel)))
        return
    try:
        menu = await panel.tapped(start, click.part(3), click.values)
    except OrderError as error:
        # The choices before it are kept.
        await click.call.show(
            await form_screen(panel, await panel.tapped(start, "page"), notice=turns.refusal(error))
        )
        return
    operation, _, detail = click.part(3).partition(".")
    if operation in ("go", "with") and not menu.picker:
        await turns.give(click.call, panel, menu.text, click.part(1))
    elif operation == "page":
        await click.call.show(await form_screen(panel, menu, whole_number(click.value or detail)))
    elif menu.picker and operation == "box" and not click.values:
        await click.call.ask(await answer_box(panel, menu))
    else:
        await _go_on(click, panel, menu)


async def _go_on(click: Click, panel: Panel, menu: Menu) -> None:
    """Show the next menu, show the preview, or give the order."""
    # Discord lets a click open a text box, but not another text box.
    if menu.picker and menu.picker.typed and not menu.picker.can_finish and click.call.is_click:
        await click.call.ask(await answer_box(panel, menu))
    elif menu.picker or _needs_a_look(panel, menu):
        await click.call.show(await form_screen(panel, menu))
    else:
        unseen = menu if menu.free or panel.drafted else None
        await turns.give(click.call, panel, menu.text, click.part(1), unseen=unseen)


def _needs_a_look(panel: Panel, menu: Menu) -> bool:
    """A draft shows each order's preview, and any line can be removed again."""
    if panel.drafted and not menu.order.question:
        return bool(menu.extras) and not menu.free
    return bool(menu.preview or menu.warning or menu.extras) and not menu.free


async def _start(panel: Panel, ref: str) -> Answers | str:
    """Questions and drafts need no running game."""
    body = await panel.recall(ref) if ref.startswith(MEMO) else None
    answers = msgspec.json.decode(body, type=Answers) if body else None
    labels = [question.label for question in questions_in(panel.snapshot.game.orders)]
    if not (panel.drafted or ref.startswith(QUESTION) or (answers and answers.label in labels)):
        require_running(panel.table)
    if ref.startswith(MEMO) and not answers:
        raise RefusedError(NO_LONGER_OPEN)
    return answers or ref


HANDLERS: dict[str, Handler] = {
    "hand": _hand,
    "home": for_seat(_home, any_time=True),
    "recap": for_seat(_recap, any_time=True),
    "ask": for_seat(_ask, any_time=True),
    "brief": for_seat(_brief, any_time=True),
    "why": for_seat(_why, any_time=True),
    "help": for_seat(_help, any_time=True),
    # What was typed is judged as it stands, and not thrown away because the prompt has changed.
    "type": for_seat(_type, any_time=True),
    "hint": for_seat(_hint),
    "follow": for_seat(_follow),
    "undo": for_seat(_undo),
    "amend": for_seat(_amend),
    "resign": for_seat(_resign),
    "more": for_seat(_more),
    "form": for_seat(_form),
}

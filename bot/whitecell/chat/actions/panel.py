"""A panel's controls. Their ids carry the seat's number and the prompt that they were made for."""

import asyncio
from collections.abc import Awaitable, Callable

import msgspec

from whitecell.chat import limits, turns
from whitecell.chat.actions.click import Click, Handler, whole_number
from whitecell.chat.screen import Button
from whitecell.chat.screens.panel import MEMO, Panel, checksum, fresh, runs_over_pages
from whitecell.chat.screens.reference import help_screen
from whitecell.engine.errors import OrderError
from whitecell.engine.forms import Draft, Form, resume
from whitecell.referee.errors import RefusedError
from whitecell.referee.playing import require_running

PanelHandler = Callable[[Click, Panel], Awaitable[None]]


def _for_seat(handler: PanelHandler, any_time: bool = False) -> Handler:
    async def checked(click: Click) -> None:
        seats = list((await click.call.desk.table(click.table_id, click.call.caller)).seats)
        if not 0 <= click.number(0) < len(seats):
            raise RefusedError("That seat is not yours.")
        panel = await turns.panel_of(click.call, click.table_id, seats[click.number(0)])
        if any_time or click.part(1) == panel.token:
            await handler(click, panel)
        else:
            await click.call.show(await panel.home(turns.MOVED_ON))

    return checked


async def _hand(click: Click) -> None:
    await click.call.show(
        await (await turns.panel_of(click.call, click.table_id, click.value or None)).home()
    )


async def _home(click: Click, panel: Panel) -> None:
    await click.call.show(await panel.home())


async def _recap(click: Click, panel: Panel) -> None:
    await click.call.show(await panel.recap())


async def _help(click: Click, panel: Panel) -> None:
    await click.call.show(help_screen("", panel.umpire, panel.seat).buttons(Button("Back", panel.id("home"))))


async def _type(click: Click, panel: Panel) -> None:
    if click.values:
        await turns.give_typed(click.call, panel, click.value)
    else:
        refused = await panel.recall(click.part(2)) or b""
        await click.call.ask(panel.orders_box(refused.decode()))


async def _hint(click: Click, panel: Panel) -> None:
    await turns.show_hint(click.call, panel)


async def _follow_hint(click: Click, panel: Panel) -> None:
    if (order := await panel.recall(click.part(2))) is None:
        raise RefusedError("That hint is too old. /hint gives a fresh one.")
    await turns.give(click.call, panel, order.decode(), click.part(1))


async def _undo(click: Click, panel: Panel) -> None:
    await turns.undo(click.call, panel, click.part(1))


async def _resign(click: Click, panel: Panel) -> None:
    await turns.give(click.call, panel, "resign", click.part(1))


async def _more(click: Click, panel: Panel) -> None:
    await _go_on(click, panel, await _form_of(panel, click.value))


async def _form(click: Click, panel: Panel) -> None:
    form = await _form_of(panel, click.part(2))
    operation, _, detail = click.part(3).partition(".")
    question = form.question
    if operation == "go" and not question:
        await turns.give(click.call, panel, form.text, click.part(1))
    elif operation == "page":
        await click.call.show(await panel.form(form, whole_number(detail)))
    elif question and operation == "box" and not click.values:
        await click.call.ask(await panel.answer_box(form))
    else:
        await _go_on(click, panel, await asyncio.to_thread(_answered, form, operation, detail, click.values))


def _answered(form: Form, operation: str, detail: str, values: list[str]) -> Form:
    if operation == "extra":
        return form.open_extra(detail)
    if form.question is None or operation == "open":
        return form
    if operation == "box":
        return form.type_in(values[0])
    if operation == "all" and form.offers_all:
        return form.take_all()
    if operation == "finish" and form.question.can_finish:
        return form.finish_slot()
    offered = [option.value for option in form.question.options]
    if operation == "pick":
        chosen = [value for value in offered if checksum(value) == detail]
    else:
        chosen = [
            value for picked in values for value in offered if value[: limits.OPTION_CHARACTERS] == picked
        ]
    if not chosen or len(chosen) < len(values):
        raise OrderError("That choice is no longer open to you.")
    return form.choose(chosen, more=runs_over_pages(form))


async def _go_on(click: Click, panel: Panel, form: Form) -> None:
    """Ask the next question, show the preview, or give the order."""
    # Discord lets a click open a text box, but not another text box.
    if form.question and form.question.typed and not form.question.can_finish and click.call.is_click:
        await click.call.ask(await panel.answer_box(form))
        return
    preview = None if form.question else await asyncio.to_thread(form.preview)
    extras = [] if form.question else await asyncio.to_thread(form.extras)
    if form.question or preview or extras:
        await click.call.show(await panel.form(form, preview=preview))
    else:
        await turns.give(click.call, panel, form.text, click.part(1))


async def _form_of(panel: Panel, ref: str) -> Form:
    require_running(panel.table)
    if not ref.startswith(MEMO):
        for form in await panel.forms():
            if fresh(form) == ref:
                return form
    elif body := await panel.recall(ref):
        draft = msgspec.json.decode(body, type=Draft)
        return await asyncio.to_thread(
            resume, panel.umpire.game.orders, panel.umpire.sight(panel.seat), draft
        )
    raise RefusedError("That order is no longer open to you. /hand shows those that are.")


HANDLERS: dict[str, Handler] = {
    "hand": _hand,
    "home": _for_seat(_home, any_time=True),
    "recap": _for_seat(_recap, any_time=True),
    "help": _for_seat(_help, any_time=True),
    # What was typed is judged as it stands, and not thrown away because the prompt has changed.
    "type": _for_seat(_type, any_time=True),
    "hint": _for_seat(_hint),
    "follow": _for_seat(_follow_hint),
    "undo": _for_seat(_undo),
    "resign": _for_seat(_resign),
    "more": _for_seat(_more),
    "form": _for_seat(_form),
}

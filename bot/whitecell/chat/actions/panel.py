"""A panel's controls. Their ids carry the seat's number and the prompt that they were made for."""

from collections.abc import Awaitable, Callable

import msgspec

from whitecell.chat import turns
from whitecell.chat.actions.click import Click, Handler, whole_number
from whitecell.chat.menus import NO_LONGER_OPEN, Menu
from whitecell.chat.screen import Button
from whitecell.chat.screens.panel import MEMO, Panel
from whitecell.chat.screens.reference import help_screen
from whitecell.engine.orders.forms import Answers
from whitecell.referee.errors import RefusedError
from whitecell.referee.seats import require_running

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
    await click.call.show_drawn(await panel.recap())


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


async def _follow_hint(click: Click, panel: Panel) -> None:
    if (order := await panel.recall(click.part(2))) is None:
        raise RefusedError("That hint is too old. /hint gives a fresh one.")
    await turns.give(click.call, panel, order.decode(), click.part(1))


async def _undo(click: Click, panel: Panel) -> None:
    await turns.undo(click.call, panel, click.part(1))


async def _resign(click: Click, panel: Panel) -> None:
    await turns.give(click.call, panel, "resign", click.part(1))


async def _more(click: Click, panel: Panel) -> None:
    await _go_on(click, panel, await panel.tapped(await _start(panel, click.value)))


async def _form(click: Click, panel: Panel) -> None:
    menu = await panel.tapped(await _start(panel, click.part(2)), click.part(3), click.values)
    operation, _, detail = click.part(3).partition(".")
    if operation == "go" and not menu.picker:
        await turns.give(click.call, panel, menu.text, click.part(1))
    elif operation == "page":
        await click.call.show(await panel.form(menu, whole_number(detail)))
    elif menu.picker and operation == "box" and not click.values:
        await click.call.ask(await panel.answer_box(menu))
    else:
        await _go_on(click, panel, menu)


async def _go_on(click: Click, panel: Panel, menu: Menu) -> None:
    """Show the next menu, show the preview, or give the order."""
    # Discord lets a click open a text box, but not another text box.
    if menu.picker and menu.picker.typed and not menu.picker.can_finish and click.call.is_click:
        await click.call.ask(await panel.answer_box(menu))
    elif menu.picker or menu.preview or menu.extras:
        await click.call.show(await panel.form(menu))
    else:
        await turns.give(click.call, panel, menu.text, click.part(1))


async def _start(panel: Panel, ref: str) -> Answers | str:
    require_running(panel.table)
    if panel.table.status == "playing" and not ref.startswith(MEMO):
        return ref
    if ref.startswith(MEMO) and (body := await panel.recall(ref)):
        return msgspec.json.decode(body, type=Answers)
    raise RefusedError(NO_LONGER_OPEN)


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

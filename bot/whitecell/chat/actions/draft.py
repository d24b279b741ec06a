"""A draft's own controls. Its orders come from the panel's, which work on it as they do on the game."""

from whitecell.chat import turns
from whitecell.chat.actions.click import Click, Handler
from whitecell.chat.actions.panel import PanelHandler, for_seat
from whitecell.chat.screen import text_box
from whitecell.chat.screens.draft import EVERYTHING
from whitecell.chat.screens.panel import Panel
from whitecell.referee.drafting import orders_in
from whitecell.referee.errors import StaleError

CHANGED = "**The position has changed since you looked.** Look again before you set it to go."


def _of_draft(handler: PanelHandler, any_time: bool = False) -> Handler:
    async def checked(click: Click, panel: Panel) -> None:
        await (handler if panel.drafted else _open)(click, panel)

    return for_seat(checked, any_time)


async def _open(click: Click, panel: Panel) -> None:
    await turns.show_draft(click.call, panel)


async def _strike(click: Click, panel: Panel) -> None:
    def without(lines: list[str]) -> list[str]:
        kept = [line for number, line in enumerate(lines, 1) if str(number) not in click.values]
        return [] if EVERYTHING in click.values else kept

    await turns.redraft(click.call, panel, without)


async def _edit(click: Click, panel: Panel) -> None:
    assert panel.drafted
    if click.values:
        await turns.redraft(click.call, panel, lambda lines: orders_in(click.value))
    else:
        written = "\n".join(panel.drafted.draft.lines)
        await click.call.ask(text_box(panel.id("edit"), "Your draft", "One order a line", "", written))


async def _send(click: Click, panel: Panel) -> None:
    await turns.send_draft(click.call, panel)


async def _arm(click: Click, panel: Panel) -> None:
    try:
        await click.call.app.dispatcher.arm(click.call.caller, panel.owner, click.part(2))
    except StaleError:
        await turns.show_draft(click.call, panel, CHANGED)
    else:
        await turns.show_draft(click.call, panel)


async def _disarm(click: Click, panel: Panel) -> None:
    await turns.redraft(click.call, panel, lambda lines: lines)


HANDLERS: dict[str, Handler] = {
    "draft": for_seat(_open, any_time=True),
    "strike": _of_draft(_strike),
    # What was typed is not thrown away because the prompt has changed.
    "edit": _of_draft(_edit, any_time=True),
    "send": _of_draft(_send),
    "arm": _of_draft(_arm),
    "disarm": _of_draft(_disarm, any_time=True),
}

"""Giving an order from Discord, and answering with the seat's panel."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from whitecell.chat.asking import show_answer
from whitecell.chat.call import Call
from whitecell.chat.markup import plain, render
from whitecell.chat.screen import WARNING, Button, Screen, Style
from whitecell.chat.screens.common import where
from whitecell.chat.screens.draft import draft_screen
from whitecell.chat.screens.forms import (
    form_screen,
    hint_screen,
    warning_screen,
)
from whitecell.chat.screens.home import panel_screen
from whitecell.chat.screens.panel import Panel
from whitecell.chat.screens.votes import question_screen
from whitecell.engine.errors import OrderError
from whitecell.engine.matches.asking import kind_of
from whitecell.engine.orders.forms import Answers
from whitecell.engine.orders.parser import only_word
from whitecell.panel.menus import Menu
from whitecell.referee import drafting, playing, proposals
from whitecell.referee.computer import STILL_LOOKING_SECONDS
from whitecell.referee.errors import RepeatedError, StaleError
from whitecell.referee.proposals import Question
from whitecell.referee.seats import held_seats, prompt_token, require_open
from whitecell.store import outbox
from whitecell.store.records import Text

Sequel = Callable[[Panel], Awaitable[Screen]]

COMPUTER_SECONDS = 0.3
MOVED_ON = "**The game has moved on since that button was made.** This is where it stands now."


async def panel_of(call: Call, table_id: int, seat: str | None = None) -> Panel:
    """The caller's panel. This is the only way from an interaction to a seat's secrets."""
    table, snapshot = await call.desk.look(table_id, call.caller)
    return Panel(call.desk, table, snapshot, held_seats(table, call.user_id, seat)[0], call.user_id)


async def give(
    call: Call, panel: Panel, text: str, token: str | None, confirmed: bool = True, unseen: Menu | None = None
) -> None:
    """On a draft's panel, the text goes into the draft. `unseen` is its form, if no preview was shown."""

    async def action() -> None:
        order = (panel.table.id, panel.seat, text, token, confirmed)
        await playing.give_order(call.desk, call.caller, *order, call.acknowledge)

    if kind_of(panel.snapshot.game.orders, text):
        await show_answer(call, panel, text)
    elif panel.drafted:
        await redraft(call, panel, lambda lines: [*lines, *drafting.orders_in(text)], unseen)
    else:
        await _act(call, panel, action(), unseen and partial(panel_screen, given=unseen))


async def redraft(
    call: Call, panel: Panel, edit: Callable[[list[str]], list[str]], given: Menu | None = None
) -> None:
    await drafting.rewrite(call.desk, call.caller, panel.owner, edit)
    await show_draft(call, panel, given=given)


async def show_draft(call: Call, panel: Panel, notice: str = "", given: Menu | None = None) -> None:
    fresh = await panel_of(call, panel.table.id, panel.seat)
    await call.show(await draft_screen(await fresh.drafting(), notice, given))


async def send_draft(call: Call, panel: Panel) -> None:
    assert panel.drafted
    order = (panel.drafted.draft.lines, prompt_token(panel.table, panel.snapshot, panel.seat))
    await _act(
        call, panel, drafting.send(call.desk, call.caller, panel.owner, *order, when_safe=call.acknowledge)
    )


async def undo(call: Call, panel: Panel, token: str | None) -> None:
    await _act(call, panel, proposals.undo(call.desk, call.caller, panel.table.id, panel.seat, token))


async def amend(call: Call, panel: Panel, answers: Answers, token: str) -> None:
    """Take back the last order, and show its preview."""

    async def preview(before: Panel) -> Screen:
        return await form_screen(before, await before.tapped(answers))

    if panel.drafted:
        await drafting.rewrite(call.desk, call.caller, panel.owner, lambda lines: lines[:-1])
        await call.show(await preview(await (await panel_of(call, panel.table.id, panel.seat)).drafting()))
    else:
        undone = proposals.undo(call.desk, call.caller, panel.table.id, panel.seat, token)
        await _act(call, panel, undone, preview)


async def answer(call: Call, table_id: int, outcome: Question | Text | None, done: str) -> None:
    """What has come of a motion: a question to its maker, a wait for others, or the deed."""
    if isinstance(outcome, Question):
        await call.show(question_screen(table_id, outcome))
    elif outcome:
        await call.show(Screen(f"It is asked in the channel. {render(outcome)}"))
    else:
        await call.say(done)


async def give_typed(call: Call, panel: Panel, text: str) -> None:
    word = "" if panel.drafted else only_word(text)
    if word == "undo":
        await undo(call, panel, None)
    elif word == "resign":
        await ask_to_resign(call, panel)
    else:
        try:
            await give(call, panel, text, None, confirmed=False)
        except playing.UnconfirmedError as unconfirmed:
            panel = await panel_of(call, panel.table.id, panel.seat)
            if isinstance(shown := unconfirmed.shown, list):
                await call.show(await warning_screen(panel, text, shown))
            else:
                await call.show(await form_screen(panel, await panel.tapped(shown)))
        except OrderError as error:
            # A whole turn is too much to type again for one slip.
            mend = Button("Edit it", panel.id("type", await panel.remember(text.encode(errors="replace"))))
            await show_refusal(call, panel, error, mend)


async def home_screen(panel: Panel, notice: str = "") -> Screen:
    return await (draft_screen(panel, notice) if panel.drafted else panel_screen(panel, notice))


async def show_refusal(call: Call, panel: Panel, error: OrderError, *mend: Button) -> None:
    """Beside the controls, where the next screen clears it."""
    if panel.drafted:
        await show_draft(call, panel, refusal(error))
    else:
        await call.show(
            await panel_screen(await panel_of(call, panel.table.id, panel.seat), refusal(error), mend=mend)
        )


def refusal(error: OrderError) -> str:
    return f"**Refused.** {plain(str(error))}"


async def show_hint(call: Call, panel: Panel) -> None:
    call.spend(playing.HINT_COST)
    await call.show(
        await hint_screen(panel, await playing.hint(call.desk, panel.table, panel.snapshot, panel.seat))
    )


async def ask_to_resign(call: Call, panel: Panel) -> None:
    require_open(panel.table)
    seat = plain(panel.snapshot.ruleset.seats[panel.seat])
    screen = Screen(f"Resign as **{seat}** in {where(panel.table)}?", WARNING)
    await call.show(
        screen.buttons(
            Button("Resign", panel.id("resign"), Style.danger), Button("Play on", panel.id("home"))
        )
    )


async def _act(
    call: Call, panel: Panel, action: Awaitable[Question | Text | None], then: Sequel | None = None
) -> None:
    """The order is on disk before Discord hears anything of it. If all goes well, `then` answers it."""
    courier, table_id, notice = call.app.courier, panel.table.id, ""
    with courier.holding(table_id, call.user_id):
        with courier.holding(table_id):
            try:
                if isinstance(waiting := await action, Question):
                    await call.show(question_screen(table_id, waiting))
                    return
                if waiting:
                    notice = (
                        f"**That cannot be undone freely, so the other players are asked.** {render(waiting)}"
                    )
            except (StaleError, RepeatedError):
                notice = MOVED_ON
            # A slow acknowledgement must not keep the table's letters back.
            acknowledged = call.acknowledge()
            settled = await call.app.computer.settle(table_id, COMPUTER_SECONDS)
        await acknowledged
        shown = await _show_panel(call, call.show, table_id, panel.seat, notice, then)
        if not settled:
            await call.app.computer.settle(table_id, STILL_LOOKING_SECONDS)
            shown = await _show_panel(call, call.update, table_id, panel.seat, notice, then)
    if shown:
        await call.keep_in_view(panel.table, shown)


async def _show_panel(
    call: Call,
    show: Callable[[Screen], Awaitable[bool]],
    table_id: int,
    seat: str,
    notice: str,
    then: Sequel | None,
) -> Screen | None:
    """Returns the screen, if the person has more to do on it."""
    async with call.app.replying:
        written = await outbox.waiting(call.desk.db, outbox.Lane(table_id, call.user_id))
        shown = await panel_of(call, table_id)
        if seat in shown.table.waits or shown.seat not in shown.table.waits:
            shown = replace(shown, seat=held_seats(shown.table, call.user_id, seat)[0])
        screen = await (
            then(shown) if then and not notice and shown.seat == seat else panel_screen(shown, notice)
        )
    if await show(screen) and call.in_dm:
        done = [row_id for row_id, _, letter in written if letter.kind == "panel" and not letter.shown]
        await outbox.delivered(call.desk.db, done)
    return screen if shown.must_move else None

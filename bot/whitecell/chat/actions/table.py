"""Controls that concern the whole table: votes, confirmations, the log and the records."""

import json
import secrets

from whitecell.chat import turns
from whitecell.chat.actions.click import Click, Handler
from whitecell.chat.commands import look, moderate, records
from whitecell.chat.directory import games_screen
from whitecell.chat.markup import plain
from whitecell.chat.screen import WARNING, Button, Screen, Style, component_id
from whitecell.chat.screens.accounts import full_account
from whitecell.chat.screens.home import panel_screen
from whitecell.chat.screens.reference import log_screen
from whitecell.chat.screens.votes import taken_back_screen
from whitecell.engine.errors import OrderError
from whitecell.engine.rules.adjustments import read_settings
from whitecell.referee import attendance, forgetting, library, lobbies, proposals, seats, votes
from whitecell.referee.errors import AnsweredError, RefusedError
from whitecell.referee.motions.players import Undo
from whitecell.referee.motions.rulings import Adjust
from whitecell.referee.motions.seating import TakeOver
from whitecell.referee.motions.take_back import TakeBack
from whitecell.store import ledger
from whitecell.store.letters import Span

MOST_ENTRIES_A_TURN = 5000


async def _vote(click: Click) -> None:
    call, agrees = click.call, click.part(1) == "1"
    vote = await votes.answer(call.desk, call.caller, click.table_id, click.number(0), agrees)
    if call.on_private_message:
        refusal = "You have withdrawn it." if vote.mover == call.user_id else "You have said no."
        await _panel_or(click, "You have agreed." if agrees else refusal)
    else:
        await call.acknowledge()


async def _panel_or(click: Click, text: str) -> None:
    """A panel that has been answered becomes a panel again."""
    call = click.call
    table = await call.desk.table(click.table_id, call.caller)
    if table.match_id and table.seats_of(call.user_id):
        await call.show(await panel_screen(await turns.panel_of(call, table.id), text))
    else:
        await call.say(text)


async def _taken_back(click: Click) -> None:
    call = click.call
    table = await call.desk.table(click.table_id, call.caller)
    if (vote := next((vote for vote in table.votes if vote.id == click.number(0)), None)) is None:
        raise RefusedError(votes.SETTLED)
    screen = await taken_back_screen(call.desk, table, vote, call.user_id, click.number(1))
    await (call.show(screen) if click.number(1) else call.show_apart(screen))


async def _confirm(click: Click) -> None:
    call = click.call
    motion, waiting = await proposals.confirm(call.desk, call.caller, click.table_id, click.part(0))
    if isinstance(motion, Undo):
        await _panel_or(click, "The other players are asked." if waiting else "It is taken back.")
    else:
        await turns.answer(call, click.table_id, waiting, moderate.DONE)


async def _cancel(click: Click) -> None:
    call = click.call
    if click.part(0) and not await ledger.take_memo(
        call.desk.db, click.part(0), click.table_id, call.user_id
    ):
        raise AnsweredError
    await call.say("Nothing was changed.")


async def _which(click: Click) -> None:
    """Give a command again, now that its game is known."""
    call = click.call
    if (memo := await ledger.take_memo(call.desk.db, click.part(0), 0, call.user_id)) is None:
        raise AnsweredError
    name, options = json.loads(memo)
    command = next(
        each for each in call.interaction.client.tree.walk_commands() if each.qualified_name == name
    )
    await command.callback.__wrapped__(call, **options | {"game": click.value})


async def _replace_pack(click: Click) -> None:
    call = click.call
    async with call.heavy():
        await call.announce(await library.confirm_pack(call.desk, call.caller, click.part(0)))


async def _adjust(click: Click) -> None:
    call = click.call
    why = await ledger.memo(call.desk.db, click.part(0), click.table_id, call.user_id) or b""
    try:
        await moderate.ask_first(call, click.table_id, Adjust(read_settings(click.value)), why.decode())
    except OrderError as error:
        # Discord closes the box, so the text is kept for another try.
        key = secrets.token_hex(8)
        body = json.dumps([click.part(0), click.value]).encode()
        await ledger.save_memo(call.desk.db, key, click.table_id, call.user_id, call.desk.uptime.wall(), body)
        again = Button("Correct it", component_id("readjust", click.table_id, key), Style.primary)
        await call.show(Screen(plain(str(error)), WARNING).buttons(again))


async def _readjust(click: Click) -> None:
    call = click.call
    if (memo := await ledger.memo(call.desk.db, click.part(0), click.table_id, call.user_id)) is None:
        raise AnsweredError
    await call.ask(moderate.adjusting_box(click.table_id, *json.loads(memo)))


async def _take_back(click: Click) -> None:
    await moderate.ask_first(click.call, click.table_id, TakeBack(click.number(0)), "")


async def _full_account(click: Click, why: bool = False) -> None:
    call = click.call
    table = await call.desk.table(click.table_id, call.caller)
    if click.number(0) != table.match_id:
        raise RefusedError("The game has been reset since that turn.")
    first, skipped, last = (max(0, click.number(index)) for index in (1, 2, 3))
    kept = click.number(4) if click.part(4) else None
    span = Span(click.number(0), "", first, skipped, min(last, first + MOST_ENTRIES_A_TURN), kept)
    screen = await full_account(call.desk, table, span, click.number(5), why)
    await (call.show(screen) if click.part(6) else call.show_apart(screen))


async def _story(click: Click) -> None:
    await look.show_story(click.call, click.table_id)


async def _games(click: Click) -> None:
    await click.call.show(await games_screen(click.call, click.number(0)))


async def _take_over(click: Click) -> None:
    call = click.call
    holders = (await call.desk.table(click.table_id, call.caller)).people_in(click.part(0))
    if call.user_id in holders:
        await _back(click)
    else:
        await moderate.ask_first(call, click.table_id, TakeOver(click.part(0), next(iter(holders), 0)), "")


async def _back(click: Click) -> None:
    await attendance.come_back(click.call.desk, click.call.caller, click.table_id)
    await _panel_or(click, "Welcome back.")


async def _log(click: Click) -> None:
    call = click.call
    table = await call.desk.table(click.table_id, call.caller)
    held = table.seats_of(call.user_id)
    seat = next(
        (seat for index, seat in enumerate(table.seats) if index == click.number(0) and seat in held), None
    )
    await call.show(await log_screen(call.desk, table, seat, click.number(1)))


async def _unfollow(click: Click) -> None:
    await seats.unfollow(click.call.desk, click.call.user_id, click.table_id)
    await click.call.show_apart(Screen("You no longer follow that game."))


async def _rematch(click: Click) -> None:
    await lobbies.rematch(click.call.desk, click.call.caller, click.table_id)
    await click.call.acknowledge()


async def _replay(click: Click) -> None:
    await records.send_replay(click.call, await click.call.desk.table(click.table_id, click.call.caller))


async def _report(click: Click) -> None:
    await records.send_report(click.call, await click.call.desk.table(click.table_id, click.call.caller))


async def _export(click: Click) -> None:
    await records.send_export(click.call, await click.call.desk.table(click.table_id, click.call.caller))


async def _forget(click: Click) -> None:
    async with click.call.heavy():
        await forgetting.forget(click.call.desk, click.call.user_id)
    await click.call.say("Your id is no longer stored. Messages already in Discord are not touched.")


HANDLERS: dict[str, Handler] = {
    "vote": _vote,
    "taken": _taken_back,
    "confirm": _confirm,
    "cancel": _cancel,
    "which": _which,
    "pack": _replace_pack,
    "adjust": _adjust,
    "readjust": _readjust,
    "takeback": _take_back,
    "turn": _full_account,
    "reasons": lambda click: _full_account(click, why=True),
    "story": _story,
    "games": _games,
    "take": _take_over,
    "back": _back,
    "log": _log,
    "unfollow": _unfollow,
    "rematch": _rematch,
    "report": _report,
    "replay": _replay,
    "export": _export,
    "forget": _forget,
}

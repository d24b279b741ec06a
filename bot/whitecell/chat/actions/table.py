"""Controls that concern the whole table: votes, confirmations, the log and the records."""

from whitecell.chat.actions.click import Click, Handler
from whitecell.chat.commands import moderate, records
from whitecell.chat.screens.reference import log_screen
from whitecell.referee import forgetting, lobbies, proposals, votes


async def _vote(click: Click) -> None:
    call = click.call
    await votes.answer(call.desk, call.caller, click.table_id, click.number(0), click.part(1) == "1")
    await call.acknowledge()


async def _confirm(click: Click) -> None:
    await proposals.confirm(click.call.desk, click.call.caller, click.table_id, click.part(0))
    await click.call.say(moderate.DONE)


async def _cancel(click: Click) -> None:
    await click.call.say("Nothing was changed.")


async def _take_back(click: Click) -> None:
    await moderate.ask_first(click.call, click.table_id, proposals.TakeBack(click.number(0)), "")


async def _log(click: Click) -> None:
    call = click.call
    table = await call.desk.table(click.table_id, call.caller)
    held = table.seats_of(call.user_id)
    if not held:
        records.require_here(call, table)
    seat = next(
        (seat for index, seat in enumerate(table.seats) if index == click.number(0) and seat in held), None
    )
    await call.show(await log_screen(call.desk, table, seat, click.number(1)))


async def _rematch(click: Click) -> None:
    await lobbies.rematch(click.call.desk, click.call.caller, click.table_id)
    await click.call.acknowledge()


async def _replay(click: Click) -> None:
    await records.send_replay(click.call, await click.call.desk.table(click.table_id, click.call.caller))


async def _export(click: Click) -> None:
    await records.send_export(click.call, await click.call.desk.table(click.table_id, click.call.caller))


async def _forget(click: Click) -> None:
    async with click.call.heavy():
        await forgetting.forget(click.call.desk, click.call.user_id)
    await click.call.say("Your id is no longer stored. Messages already in Discord are not touched.")


HANDLERS: dict[str, Handler] = {
    "vote": _vote,
    "confirm": _confirm,
    "cancel": _cancel,
    "takeback": _take_back,
    "log": _log,
    "rematch": _rematch,
    "replay": _replay,
    "export": _export,
    "forget": _forget,
}

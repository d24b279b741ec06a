"""New games from old ones: a position saved as a scenario, and a fork of a finished game."""

from whitecell.engine.matches.record import decode_result
from whitecell.referee import going_back, lobbies
from whitecell.referee.change import Caller
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError
from whitecell.referee.workers import rulings
from whitecell.store.records import Fork, Table


async def saved(desk: Desk, table: Table, name: str) -> bytes:
    snapshot = await desk.snapshot(table)
    if snapshot.result:
        raise RefusedError("This game is over. /fork plays on from any point of it.")
    text = await desk.workers.packs.run(rulings.saved_position, snapshot, snapshot.record.copy(), name)
    return text.encode()


async def draft_fork(desk: Desk, caller: Caller, table_id: int, seq: int) -> Table:
    """A lobby that has been checked, and is not yet stored."""
    old = await desk.table(table_id, caller)
    change = await desk.start(old, None)
    if old.status != "over" or old.roster.lesson:
        raise RefusedError(
            "Only a finished game can be forked. /save makes a scenario of one that is running."
        )
    if decode_result(change.snapshot.game, await going_back.position(desk, change, seq)):
        raise RefusedError(f"The game was over at #{seq}. Pick a point before that.")
    return await lobbies.draft_table(
        desk, caller, old.game, old.scenario, None, {}, Fork(old.roster.match_id, seq)
    )


async def open_fork(desk: Desk, caller: Caller, table_id: int, table: Table) -> None:
    """Its players will see the old game's hands, so that game's secrets are out, as after an export."""
    assert table.fork
    async with desk.change(table_id) as change:
        if change.table.status != "over" or change.table.match_id != table.fork.match_id:
            raise RefusedError("That game is being played again, so it cannot be forked.")
        if not change.table.roster.published:
            change.publish()
    await lobbies.open_lobby(desk, caller, table)

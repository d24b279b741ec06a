"""New games from old ones: a position saved as a scenario, and a fork of a finished game."""

import asyncio
from typing import NamedTuple

from whitecell.engine.matches import journal
from whitecell.engine.matches.record import decode_result
from whitecell.referee import going_back, lobbies
from whitecell.referee.change import Caller
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError
from whitecell.referee.workers import rulings
from whitecell.store import matches
from whitecell.store.records import Fork, Table

ENTRIES_SEARCHED = 200


class Saved(NamedTuple):
    content: bytes
    note: str
    """Which moment it holds."""


async def saved(desk: Desk, table: Table, name: str, point: int | None = None) -> Saved:
    """In mid-battle, say, it is the last moment before that which a scenario can begin from."""
    change = await desk.start(table, None)
    snapshot, match_id = change.snapshot, table.roster.match_id
    last = snapshot.record.seq if point is None else point
    await going_back.position(desk, change, last)
    page = range(max(1, last - ENTRIES_SEARCHED), last + 1)
    entries = [entry for entry, _ in await matches.entries(desk.db, match_id, page)]
    stood = {last, *(entry.seq for entry in journal.standing(entries))}
    stored = zip(page, await matches.positions(desk.db, match_id, page), strict=True)
    points = await asyncio.to_thread(lambda: [each for each in stored if each[0] in stood][::-1])
    positions = [position for _, position in points]
    index, text = await desk.workers.packs.run(rulings.saved_position, snapshot, positions, name)
    reason = ", since a scenario cannot begin at a later moment than that" * bool(index)
    return Saved(text.encode(), f"It is the position just after #{points[index][0]}{reason}.")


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

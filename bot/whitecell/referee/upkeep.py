"""Clearing away what is no longer needed."""

from whitecell.referee.desk import Desk
from whitecell.referee.pace import DAY
from whitecell.store import ledger, retention, tables
from whitecell.store.letters import Letter

LOBBY_DAYS = 7


async def sweep(desk: Desk) -> None:
    now = desk.uptime.wall()
    await ledger.prune(desk.db, now)
    for table in await tables.lobbies(desk.db):
        # In uptime, so that no lobby is closed for the days when the bot was away.
        if table.touched is None or desk.uptime.now() - table.touched > LOBBY_DAYS * DAY:
            await _expire(desk, table.id)
    days = desk.limits.retention_days
    for table_id in await retention.expired(desk.db, now - days * DAY if days else None):
        async with desk.change(table_id) as change:
            if not change.table.open:
                await retention.remove(desk.db, change.batch, change.table)


async def _expire(desk: Desk, table_id: int) -> None:
    async with desk.change(table_id) as change:
        table = change.table
        if table.status == "lobby" and table.touched is None:
            table.touched = change.uptime
        elif table.status == "lobby" and change.uptime - (table.touched or 0) > LOBBY_DAYS * DAY:
            table.current = False
            text = f"The lobby has closed, as nobody has touched it for {LOBBY_DAYS} days."
            change.send(Letter("notice", [text], silent=True))

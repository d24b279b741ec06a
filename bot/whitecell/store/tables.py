"""Tables, and who belongs to them."""

import msgspec

from whitecell.store.database import Batch, Database
from whitecell.store.records import Table

_DECODER = msgspec.json.Decoder(Table)


async def _select(db: Database, where: str, *values: object) -> list[Table]:
    return [_DECODER.decode(body) for (body,) in await db.rows(f"SELECT body FROM tables {where}", *values)]


async def by_id(db: Database, table_id: int) -> Table | None:
    return next(iter(await _select(db, "WHERE id = ?", table_id)), None)


async def in_channel(db: Database, channel_id: int) -> Table | None:
    return next(iter(await _select(db, "WHERE channel_id = ?", channel_id)), None)


async def open_in_server(db: Database, server_id: int) -> list[Table]:
    return await _select(db, "WHERE server_id = ? AND open = 1", server_id)


async def count_open(db: Database) -> int:
    return int((await db.many_rows("SELECT count(*) FROM tables WHERE open = 1"))[0][0])


async def played_by(db: Database, user_id: int) -> list[Table]:
    """The open tables at which the user has a seat."""
    return await _select(db, "JOIN members ON table_id = id WHERE user_id = ? AND playing = 1", user_id)


async def naming(db: Database, user_id: int) -> list[int]:
    """Every table that holds the user's id."""
    return [row[0] for row in await db.many_rows("SELECT table_id FROM members WHERE user_id = ?", user_id)]


async def due(db: Database, uptime: float) -> list[int]:
    return [row[0] for row in await db.many_rows("SELECT id FROM tables WHERE due <= ?", uptime)]


def save(batch: Batch, table: Table, before: Table | None) -> None:
    batch.add(
        """INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5, ?6)
        ON CONFLICT (id) DO UPDATE SET channel_id = ?3, open = ?4, due = ?5, body = ?6""",
        table.id,
        table.server_id,
        table.channel_id if table.current else None,
        table.open,
        table.due,
        msgspec.json.encode(table),
    )
    if before is None or _members(before) != _members(table):
        batch.add("DELETE FROM members WHERE table_id = ?", table.id)
        for user_id, playing in _members(table).items():
            batch.add("INSERT INTO members VALUES (?, ?, ?)", user_id, table.id, playing)


def _members(table: Table) -> dict[int, bool]:
    others = [*table.followers, *table.insiders, *([table.host] if table.host else [])]
    return dict.fromkeys(others, False) | dict.fromkeys(table.players, table.open)

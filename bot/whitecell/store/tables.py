"""Tables, and who belongs to them."""

from pathlib import Path

import msgspec

from whitecell.store import files
from whitecell.store.database import Batch, Database
from whitecell.store.records import Table

FINISHED_LISTED = 25
_DECODER = msgspec.json.Decoder(Table)


async def _select(db: Database, where: str, *values: object) -> list[Table]:
    return [_DECODER.decode(body) for (body,) in await db.rows(f"SELECT body FROM tables {where}", *values)]


async def by_id(db: Database, table_id: int) -> Table | None:
    return next(iter(await _select(db, "WHERE id = ?", table_id)), None)


async def in_channel(db: Database, channel_id: int) -> Table | None:
    return next(iter(await _select(db, "WHERE channel_id = ?", channel_id)), None)


async def open_in_server(db: Database, server_id: int) -> list[Table]:
    return await _select(db, "WHERE server_id = ? AND open = 1", server_id)


async def lobbies(db: Database) -> list[Table]:
    sql = "SELECT body FROM tables WHERE open = 1 AND json_extract(CAST(body AS TEXT), '$.status') = 'lobby'"
    return [_DECODER.decode(body) for (body,) in await db.many_rows(sql)]


async def count_open(db: Database) -> int:
    return int((await db.many_rows("SELECT count(*) FROM tables WHERE open = 1"))[0][0])


async def played_by(db: Database, user_id: int) -> list[Table]:
    """The open tables at which the user has a seat."""
    return await _select(db, "JOIN members ON table_id = id WHERE user_id = ? AND playing = 1", user_id)


async def finished_in(db: Database, channel_id: int) -> list[Table]:
    """The latest first."""
    return await _select(db, "WHERE ended_in = ? ORDER BY ended_at DESC LIMIT ?", channel_id, FINISHED_LISTED)


async def finished_in_server(db: Database, server_id: int) -> list[Table]:
    where = "WHERE server_id = ? AND ended_in ORDER BY ended_at DESC LIMIT ?"
    return await _select(db, where, server_id, FINISHED_LISTED)


async def finished_by(db: Database, user_id: int) -> list[Table]:
    """Those at which the user has had a seat, the latest first."""
    where = "JOIN members ON table_id = id WHERE user_id = ? AND ended_in ORDER BY ended_at DESC LIMIT ?"
    found = await _select(db, where, user_id, 2 * FINISHED_LISTED)
    return [table for table in found if table.roster.seats_held(user_id)][:FINISHED_LISTED]


async def followed_by(db: Database, user_id: int) -> list[Table]:
    found = await _select(db, "JOIN members ON table_id = id WHERE user_id = ? AND open = 1", user_id)
    return [table for table in found if user_id in table.followers]


async def naming(db: Database, user_id: int) -> list[int]:
    """Every table that holds the user's id."""
    sql = "SELECT id FROM tables WHERE instr(CAST(body AS TEXT), ?)"
    return [row[0] for row in await db.many_rows(sql, str(user_id))]


async def every(db: Database) -> list[Table]:
    return [_DECODER.decode(body) for (body,) in await db.many_rows("SELECT body FROM tables")]


def every_in(copy: Path) -> list[Table]:
    """Those of another file, and those that its moderators' acts could have brought back."""
    with files.existing(copy, f"{copy} cannot be read") as connection:
        files.format_of(connection, copy)
        bodies = connection.execute(
            "SELECT json_extract(CAST(body AS TEXT), '$.before') FROM audit UNION ALL SELECT body FROM tables"
        )
        return [_DECODER.decode(body) for (body,) in bodies if body]


def renamed(table: Table, user_id: int, alias: int) -> Table:
    return _DECODER.decode(msgspec.json.encode(table).replace(b"%d" % user_id, b"%d" % alias))


async def due(db: Database, uptime: float) -> list[int]:
    return [row[0] for row in await db.many_rows("SELECT id FROM tables WHERE due <= ?", uptime)]


def save(batch: Batch, table: Table, before: Table | None) -> None:
    batch.add(
        """INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (id) DO
        UPDATE SET channel_id = ?3, open = ?4, due = ?5, body = ?6, ended_in = ?7, ended_at = ?8""",
        table.id,
        table.server_id,
        table.channel_id if table.current else None,
        table.open,
        table.due,
        msgspec.json.encode(table),
        None if table.ended_at is None else table.channel_id,
        table.ended_at,
    )
    if before is None or _members(before) != _members(table):
        batch.add("DELETE FROM members WHERE table_id = ?", table.id)
        for user_id, playing in _members(table).items():
            batch.add("INSERT INTO members VALUES (?, ?, ?)", user_id, table.id, playing)


def _members(table: Table) -> dict[int, bool]:
    others = [*table.followers, *(tenure.user for tenure in table.roster.tenures if tenure.user > 0)]
    return dict.fromkeys(others, False) | dict.fromkeys(table.players, table.open)

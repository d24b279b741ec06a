"""Letters that must reach Discord. Each table has a lane to its channel, and one to each person."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from whitecell.store.database import Batch, Database
from whitecell.store.letters import Letter

_DECODER = msgspec.json.Decoder(Letter)


class Lane(NamedTuple):
    table_id: int
    user_id: int


class Posted(NamedTuple):
    id: int
    nonce: str
    letter: Letter


async def lanes(db: Database, table_id: int | None = None) -> list[Lane]:
    """Those with letters waiting: of one table, or of all."""
    where, values = ("", ()) if table_id is None else ("WHERE table_id = ?", (table_id,))
    return [
        Lane(*row) for row in await db.rows(f"SELECT DISTINCT table_id, user_id FROM outbox {where}", *values)
    ]


async def first_ids(db: Database) -> dict[Lane, int]:
    """Of each lane that has letters waiting."""
    rows = await db.rows("SELECT table_id, user_id, min(id) FROM outbox GROUP BY table_id, user_id")
    return {Lane(table_id, user_id): row_id for table_id, user_id, row_id in rows}


async def waiting(db: Database, lane: Lane) -> list[Posted]:
    sql = "SELECT id, nonce, body FROM outbox WHERE table_id = ? AND user_id = ? ORDER BY id"
    return [Posted(row_id, nonce, _DECODER.decode(body)) for row_id, nonce, body in await db.rows(sql, *lane)]


async def backlog(db: Database) -> int:
    return int(await db.value("SELECT count(*) FROM outbox"))


async def latest_id(db: Database) -> int:
    return int(await db.value("SELECT coalesce(max(id), 0) FROM outbox"))


def post(batch: Batch, lane: Lane, letter: Letter) -> None:
    sql = "INSERT INTO outbox (table_id, user_id, nonce, body) VALUES (?, ?, ?, ?)"
    batch.add(sql, *lane, secrets.token_hex(12), msgspec.json.encode(letter))


def rewrite(batch: Batch, row_id: int, letter: Letter) -> None:
    batch.add("UPDATE outbox SET body = ? WHERE id = ?", msgspec.json.encode(letter), row_id)


def remove(batch: Batch, row_ids: Sequence[int]) -> None:
    for row_id in row_ids:
        batch.add("DELETE FROM outbox WHERE id = ?", row_id)


async def delivered(db: Database, row_ids: Sequence[int]) -> None:
    batch = Batch(durable=False)
    remove(batch, row_ids)
    await db.commit(batch)

"""The keys that sign links to the live map: one for each person at each table. Deleting it revokes them."""

import secrets

from whitecell.store.database import Batch, Database

SPECTATORS = 0
"""In place of a person's id."""


async def find(db: Database, table_id: int, user_id: int) -> bytes | None:
    sql = "SELECT key FROM link_keys WHERE table_id = ? AND user_id = ?"
    key: bytes | None = await db.value(sql, table_id, user_id)
    return key


async def obtain(db: Database, table_id: int, user_id: int) -> bytes:
    while not (key := await find(db, table_id, user_id)):
        await db.write(
            "INSERT OR IGNORE INTO link_keys VALUES (?, ?, ?)", table_id, user_id, secrets.token_bytes()
        )
    return key


async def tables_of(db: Database, user_id: int) -> list[int]:
    return [row[0] for row in await db.many_rows("SELECT table_id FROM link_keys WHERE user_id = ?", user_id)]


def remove(batch: Batch, table_id: int, user_id: int) -> None:
    batch.add("DELETE FROM link_keys WHERE table_id = ? AND user_id = ?", table_id, user_id)


async def remove_all(db: Database) -> None:
    await db.write("DELETE FROM link_keys")

"""The bot's own bookkeeping: named values, interactions already applied, and memos behind buttons."""

from whitecell.store.database import Batch, Database

KEPT_SECONDS = {"interactions": 86400, "memos": 30 * 86400}
"""An interaction cannot come again once Discord's session is over. A memo's button stays in the chat."""


async def get(db: Database, key: str) -> str | None:
    value: str | None = await db.value("SELECT value FROM meta WHERE key = ?", key)
    return value


async def put(db: Database, key: str, value: str) -> None:
    await db.write("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, value)


async def remove(db: Database, key: str) -> None:
    await db.write("DELETE FROM meta WHERE key = ?", key)


async def was_applied(db: Database, interaction_id: str) -> bool:
    return bool(await db.value("SELECT 1 FROM interactions WHERE id = ?", interaction_id))


def mark_applied(batch: Batch, interaction_id: str, at: float) -> None:
    batch.add("INSERT INTO interactions VALUES (?, ?)", interaction_id, at)


async def save_memo(db: Database, key: str, table_id: int, user_id: int, at: float, body: bytes) -> None:
    """What a button means, where that does not fit in its id: a half-built order, an act to confirm."""
    await db.write("INSERT OR REPLACE INTO memos VALUES (?, ?, ?, ?, ?)", key, table_id, user_id, at, body)


async def memo(db: Database, key: str, table_id: int, user_id: int) -> bytes | None:
    sql = "SELECT body FROM memos WHERE key = ? AND table_id = ? AND user_id = ?"
    body: bytes | None = await db.value(sql, key, table_id, user_id)
    return body


async def take_memo(db: Database, key: str, table_id: int, user_id: int) -> bytes | None:
    """Of two taps at once, only one gets it."""
    async with db.taking:
        if body := await memo(db, key, table_id, user_id):
            await db.write("DELETE FROM memos WHERE key = ?", key)
        return body


def remove_memo(batch: Batch, key: str) -> None:
    batch.add("DELETE FROM memos WHERE key = ?", key)


async def prune(db: Database, now: float) -> None:
    batch = Batch()
    for table, seconds in KEPT_SECONDS.items():
        batch.add(f"DELETE FROM {table} WHERE at < ?", now - seconds)
    await db.commit(batch)

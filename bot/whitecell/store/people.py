"""Each person's preferences and DM channel, and the erasing of their id."""

from typing import NamedTuple

import msgspec

from whitecell.store import ledger
from whitecell.store.database import Batch, Database
from whitecell.store.records import Preferences


class DirectChannel(NamedTuple):
    id: int | None = None
    closed_at: float | None = None


async def preferences(db: Database, user_id: int) -> Preferences:
    body = await db.value("SELECT body FROM people WHERE id = ?", user_id)
    return msgspec.json.decode(body, type=Preferences) if body else Preferences()


async def save_preferences(db: Database, user_id: int, chosen: Preferences) -> None:
    await db.write("INSERT OR REPLACE INTO people VALUES (?, ?)", user_id, msgspec.json.encode(chosen))


async def direct_channel(db: Database, user_id: int) -> DirectChannel:
    rows = await db.rows("SELECT channel_id, closed_at FROM direct_channels WHERE user_id = ?", user_id)
    return DirectChannel(*rows[0]) if rows else DirectChannel()


async def save_direct_channel(db: Database, user_id: int, channel: DirectChannel) -> None:
    await db.write("INSERT OR REPLACE INTO direct_channels VALUES (?, ?, ?)", user_id, *channel)


async def keep_direct_channels_of(db: Database, application_id: int) -> None:
    """A DM channel belongs to one bot, so a database that is handed to another must open new ones."""
    if (last := await ledger.get(db, "application")) != str(application_id):
        if last:
            await db.write("DELETE FROM direct_channels")
        await ledger.put(db, "application", str(application_id))


def erase(batch: Batch, user_id: int) -> None:
    """Takes the id out of every column. Bodies that hold it are rewritten by their owners."""
    batch.add("DELETE FROM people WHERE id = ?", user_id)
    for table in ("direct_channels", "outbox", "memos"):
        batch.add(f"DELETE FROM {table} WHERE user_id = ?", user_id)
    batch.add("DELETE FROM memos WHERE instr(CAST(body AS TEXT), ?)", str(user_id))
    for table in ("journal", "results"):
        batch.add(f"UPDATE {table} SET user_id = NULL WHERE user_id = ?", user_id)

"""Each person's preferences and DM channel."""

from typing import NamedTuple

import msgspec

from whitecell.store import ledger
from whitecell.store.database import Database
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

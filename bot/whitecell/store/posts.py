"""The messages that a lane keeps up to date."""

from typing import NamedTuple

import msgspec

from whitecell.store.database import Batch, Database
from whitecell.store.outbox import Lane


class Post(NamedTuple):
    channel_id: int
    message_id: int


class Posts(msgspec.Struct, omit_defaults=True):
    kept: dict[str, Post] = {}
    """By name: the board, a person's panel, and each page of the latest turn."""
    turn: str = ""
    """The key of that turn's span."""
    full_pages: int = 0
    """So many of its pages will not change again."""
    pinned: Post | None = None
    pings: list[tuple[Post, list[str]]] = []
    """Each with the seats that it calls."""
    buried: bool = False
    """Another message has come below the panel."""
    latest: int = 0
    """The id of the last message that the lane has sent."""
    litter: list[Post] = []
    """To be deleted, or in a DM shrunk to a line, as a notification may still lead there."""

    def discard(self, name: str) -> None:
        if post := self.kept.pop(name, None):
            self.litter.append(post)


async def of(db: Database, lane: Lane) -> Posts:
    body = await db.value("SELECT body FROM posts WHERE table_id = ? AND user_id = ?", *lane)
    return msgspec.json.decode(body, type=Posts) if body else Posts()


async def save(db: Database, lane: Lane, posts: Posts) -> None:
    batch = Batch(durable=False)
    batch.add("INSERT OR REPLACE INTO posts VALUES (?, ?, ?)", *lane, msgspec.json.encode(posts))
    await db.commit(batch)

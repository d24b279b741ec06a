"""Orders that a person has gathered for a seat, and not yet given."""

from typing import NamedTuple

import msgspec

from whitecell.store.database import Batch, Database


class Owner(NamedTuple):
    table_id: int
    user_id: int
    seat: str


class Draft(msgspec.Struct, frozen=True, omit_defaults=True):
    match_id: int
    lines: list[str] = []
    ahead: bool = False
    """It was begun before the turn that it is for."""
    basis: str = ""
    """Set if it is to go by itself when that turn comes: the digest that its trial must still have."""
    cause: str = ""
    """The interaction that asked for that, on which its dice depend."""


async def of(db: Database, owner: Owner, match_id: int | None) -> Draft | None:
    """One that was made for an earlier match at the table is none."""
    body = await db.value("SELECT body FROM drafts WHERE table_id = ? AND user_id = ? AND seat = ?", *owner)
    draft = msgspec.json.decode(body, type=Draft) if body else None
    return draft if draft and draft.match_id == match_id else None


async def armed(db: Database, table_id: int) -> list[tuple[Owner, Draft]]:
    rows = await db.rows("SELECT user_id, seat, body FROM drafts WHERE table_id = ? AND armed", table_id)
    return [(Owner(table_id, user, seat), msgspec.json.decode(body, type=Draft)) for user, seat, body in rows]


async def tables_with_armed(db: Database) -> set[int]:
    return {row[0] for row in await db.many_rows("SELECT table_id FROM drafts WHERE armed")}


def save(batch: Batch, owner: Owner, draft: Draft) -> None:
    """An empty one is deleted."""
    if draft.lines:
        row = (*owner, bool(draft.basis), msgspec.json.encode(draft))
        batch.add("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?)", *row)
    else:
        batch.add("DELETE FROM drafts WHERE table_id = ? AND user_id = ? AND seat = ?", *owner)

"""Orders that have been acknowledged and are not applied yet. A table has one at most."""

import msgspec

from whitecell.store.database import Batch, Database


class Received(msgspec.Struct, frozen=True):
    table_id: int
    user_id: int
    interaction_id: str
    seat: str
    text: str
    confirmed: bool
    """False if it was typed, and must be shown to its player first where the game asks for that."""
    given_at: tuple[int | None, int]
    """The match and its latest entry. The order holds for no other position."""


_DECODER = msgspec.msgpack.Decoder(Received)


async def put(db: Database, order: Received) -> None:
    body = msgspec.msgpack.encode(order)
    await db.write("INSERT OR REPLACE INTO inbox VALUES (?, ?)", order.table_id, body)


async def waiting(db: Database) -> list[Received]:
    return [_DECODER.decode(body) for (body,) in await db.rows("SELECT body FROM inbox")]


def remove(batch: Batch, table_id: int) -> None:
    batch.add("DELETE FROM inbox WHERE table_id = ?", table_id)


async def discard(db: Database, table_id: int) -> None:
    batch = Batch(durable=False)
    remove(batch, table_id)
    await db.commit(batch)

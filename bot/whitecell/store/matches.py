"""Snapshots, the rulesets that they began with, and the journal."""

import zlib
from functools import lru_cache
from typing import NamedTuple

import msgspec

from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.record import Outcome, Record, decode_record, encode
from whitecell.store.database import Batch, Database

_DECODER = msgspec.msgpack.Decoder(Outcome)


class Journalled(NamedTuple):
    outcome: Outcome
    user_id: int | None


async def snapshot(db: Database, match_id: int) -> tuple[str, Record]:
    """The digest of the match's ruleset, and its record."""
    ((digest, stored),) = await db.rows("SELECT ruleset, snapshot FROM matches WHERE id = ?", match_id)
    return digest, _unpacked(stored).copy()


@lru_cache(maxsize=4)
def _unpacked(stored: bytes) -> Record:
    """One order reads its snapshot several times."""
    return decode_record(zlib.decompress(stored))


async def ruleset(db: Database, digest: str) -> Ruleset:
    return Ruleset.decode(
        zlib.decompress(await db.value("SELECT body FROM rulesets WHERE digest = ?", digest))
    )


async def journal(db: Database, match_id: int, latest: int = -1) -> list[Journalled]:
    """Oldest first. `latest` keeps only so many from the end."""
    sql = "SELECT entry, user_id FROM journal WHERE match_id = ? ORDER BY seq DESC LIMIT ?"
    rows = await (db.many_rows if latest < 0 else db.rows)(sql, match_id, latest)
    return [Journalled(_DECODER.decode(entry), user_id) for entry, user_id in reversed(rows)]


async def position(db: Database, match_id: int, seq: int) -> bytes | None:
    """As it stood after an entry."""
    stored = await db.value("SELECT position FROM journal WHERE match_id = ? AND seq = ?", match_id, seq)
    return zlib.decompress(stored) if stored else None


async def positions(db: Database, match_id: int) -> list[bytes]:
    rows = await db.many_rows("SELECT position FROM journal WHERE match_id = ? ORDER BY seq", match_id)
    return [zlib.decompress(stored) for (stored,) in rows]


def create(batch: Batch, match_id: int, rules: Ruleset) -> None:
    batch.add("INSERT OR IGNORE INTO rulesets VALUES (?, ?)", rules.digest, zlib.compress(rules.encoded))
    batch.add("INSERT INTO matches VALUES (?, ?, x'')", match_id, rules.digest)


def save(batch: Batch, match_id: int, record: Record) -> None:
    batch.add("UPDATE matches SET snapshot = ? WHERE id = ?", zlib.compress(encode(record), 1), match_id)


def append(batch: Batch, match_id: int, entry: Journalled, at: float, after: bytes) -> None:
    values = (match_id, entry.outcome.seq, entry.user_id, at, encode(entry.outcome), zlib.compress(after, 1))
    batch.add("INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?)", *values)

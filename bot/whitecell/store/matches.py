"""Snapshots, the rulesets that they began with, and the journal."""

import asyncio
import secrets
import zlib
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, suppress
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from whitecell.engine.errors import FileError
from whitecell.engine.matches.record import JournalEntry, Record, decode_record, encode
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.store import packing
from whitecell.store.database import Batch, Database
from whitecell.store.errors import StoreError

KEY_FRAME_EVERY = 128
"""Entries. The positions between are stored as differences, so this many at most are read to get one."""
PAGE_ENTRIES = 2 * KEY_FRAME_EVERY
MOST_STAGED_BYTES = 64 * 2**20
_COLUMNS = "match_id, seq, user_id, at, entry, position"
PackedRow = tuple[int, bytes, bytes]


class Journalled(NamedTuple):
    outcome: JournalEntry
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
    return _journalled(reversed(rows))


def pages(last: int) -> list[range]:
    """The entries' numbers up to `last`, in runs that are small enough to hold at once."""
    return [range(first, min(first + PAGE_ENTRIES, last + 1)) for first in range(0, last + 1, PAGE_ENTRIES)]


async def entries(db: Database, match_id: int, page: range) -> list[Journalled]:
    sql = "SELECT entry, user_id FROM journal WHERE match_id = ? AND seq >= ? AND seq < ? ORDER BY seq"
    return _journalled(await db.many_rows(sql, match_id, page.start, page.stop))


async def scan(
    db: Database, match_id: int, newest_first: bool = False, before: int | None = None
) -> AsyncIterator[Journalled]:
    """The whole journal, read a page at a time."""
    step = -1 if newest_first else 1
    last = await db.value("SELECT max(seq) FROM journal WHERE match_id = ?", match_id)
    for page in pages(last or 0 if before is None else min(last or 0, before - 1))[::step]:
        for entry in (await entries(db, match_id, page))[::step]:
            yield entry


async def packed_rows(db: Database, match_id: int, last: int) -> list[tuple[bytes, bytes]]:
    """Each entry and its position, still packed, for a worker to read."""
    sql = "SELECT entry, position FROM journal WHERE match_id = ? AND seq <= ? ORDER BY seq"
    return [(entry, position) for entry, position in await db.many_rows(sql, match_id, last)]


def _journalled(rows: Iterable[tuple[bytes, int | None]]) -> list[Journalled]:
    return [Journalled(packing.unpack_entry(entry), user_id) for entry, user_id in rows]


async def time_of(db: Database, match_id: int, seq: int) -> float | None:
    """When an entry was made. None if it was imported from a file that did not say."""
    return await db.value("SELECT at FROM journal WHERE match_id = ? AND seq = ?", match_id, seq) or None


async def position(db: Database, match_id: int, seq: int) -> bytes | None:
    """As it stood after an entry."""
    return next(await positions(db, match_id, range(seq, seq + 1)), None)


async def positions(db: Database, match_id: int, page: range) -> Iterator[bytes]:
    """Each is unpacked only when it is reached, which needs no database."""
    sql = """SELECT seq, position FROM journal WHERE match_id = ?1 AND seq < ?3 AND seq >= coalesce((
        SELECT seq FROM journal WHERE match_id = ?1 AND seq <= ?2 AND substr(position, 1, 1) != ?4
        ORDER BY seq DESC LIMIT 1
    ), ?2) ORDER BY seq"""
    rows = await db.many_rows(sql, match_id, page.start, page.stop, packing.DELTA)
    earlier = sum(seq < page.start for seq, _ in rows)
    return islice(packing.unpack_positions(stored for _, stored in rows), earlier, None)


def create(batch: Batch, match_id: int, rules: Ruleset) -> None:
    batch.add("INSERT OR IGNORE INTO rulesets VALUES (?, ?)", rules.digest, zlib.compress(rules.encoded))
    batch.add("INSERT INTO matches VALUES (?, ?, x'')", match_id, rules.digest)


def save(batch: Batch, match_id: int, record: Record) -> None:
    batch.add("UPDATE matches SET snapshot = ? WHERE id = ?", zlib.compress(encode(record), 1), match_id)


def append(
    batch: Batch, match_id: int, entry: Journalled, at: float, after: bytes, before: bytes | None = None
) -> None:
    """With `before`, only the difference is stored, provided that the row before does hold that position."""
    seq = entry.outcome.seq
    batch.add(
        f"""INSERT INTO journal ({_COLUMNS}) VALUES (?1, ?2, ?3, ?4, ?5, coalesce((
            SELECT ?6 FROM journal WHERE match_id = ?1 AND seq = ?2 - 1 AND substr(position, -length(?7)) = ?7
        ), ?8))""",
        match_id,
        seq,
        entry.user_id,
        at,
        packing.pack_entry(entry.outcome),
        packing.delta(after, before) if before and seq % KEY_FRAME_EVERY else None,
        packing.checksum(before or b""),
        packing.key_frame(after),
    )


class Staged(NamedTuple):
    """A journal that belongs to no match yet."""

    table: str

    def attach(self, batch: Batch, match_id: int, at: float | None) -> None:
        rows = f"SELECT ?, seq, NULL, ?, entry, position FROM {self.table}"
        batch.add(f"INSERT INTO journal ({_COLUMNS}) {rows}", match_id, at or 0)


@asynccontextmanager
async def staging(db: Database, journal: Iterable[PackedRow]) -> AsyncIterator[Staged]:
    """Writes a journal, a page at a time, into a temporary table, of which a crash leaves nothing."""
    table, rows = f"temp.staged_{secrets.token_hex(8)}", iter(journal)
    await db.write(f"CREATE TABLE {table} (seq INTEGER PRIMARY KEY, entry BLOB, position BLOB)")
    try:
        while page := list(islice(rows, PAGE_ENTRIES)):
            batch = Batch(durable=False)
            for row in page:
                batch.add(f"INSERT INTO {table} VALUES (?, ?, ?)", *row)
            await db.commit(batch)
            await asyncio.sleep(0)
        yield Staged(table)
    finally:
        # By now the import may be committed, and must not be reported as failed.
        with suppress(StoreError):
            await db.write(f"DROP TABLE {table}")


def packed(history: Iterable[tuple[JournalEntry, bytes]]) -> Iterator[PackedRow]:
    """Of consecutive entries and the position after each."""
    before, size = b"", 0
    for outcome, after in history:
        follows = before and outcome.seq % KEY_FRAME_EVERY
        entry = packing.pack_entry(outcome)
        stored = packing.delta(after, before) if follows else packing.key_frame(after)
        before, size = after, size + len(entry) + len(stored)
        if size > MOST_STAGED_BYTES:
            raise FileError(f"This game would take over {MOST_STAGED_BYTES // 2**20} MB in the database.")
        yield outcome.seq, entry, stored

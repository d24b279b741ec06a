"""The SQLite file: opening it safely, reading, and writing a batch as one transaction."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import aiosqlite
import filelock

from whitecell.store import schema


class StoreError(OSError):
    """The database could not be opened, read or written. A failed write has changed nothing."""


class ConflictError(StoreError):
    """A batch broke a uniqueness rule: the same interaction twice, or two games in a channel."""


class Batch:
    """Statements that are committed together or not at all."""

    def __init__(self) -> None:
        self.statements: list[tuple[str, tuple[object, ...]]] = []

    def add(self, sql: str, *values: object) -> None:
        self.statements.append((sql, values))


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        # On a connection of its own, a read never sees half a transaction or waits for the disk to sync.
        self._reader = reader
        self._writing = asyncio.Lock()

    async def rows(self, sql: str, *values: object) -> list[Any]:
        with _translated():
            return list(await self._reader.execute_fetchall(sql, values))

    async def value(self, sql: str, *values: object) -> Any:
        rows = await self.rows(sql, *values)
        return rows[0][0] if rows else None

    async def write(self, sql: str, *values: object) -> None:
        batch = Batch()
        batch.add(sql, *values)
        await self.commit(batch)

    async def commit(self, batch: Batch) -> None:
        if not batch.statements:
            return
        async with self._writing:
            try:
                with _translated():
                    await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                    for sql, values in batch.statements:
                        await self._writer.execute_fetchall(sql, values)
                    await self._writer.commit()
            except BaseException:
                with suppress(sqlite3.Error):
                    await self._writer.rollback()
                raise

    async def purge_log(self) -> None:
        """Empty the write-ahead log, so that what was deleted is in no file."""
        async with self._writing:
            with _translated():
                await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Make the file if it is missing, and migrate it if it is old. Only one process can have it open."""
    path = await asyncio.to_thread(path.resolve)
    async with AsyncExitStack() as stack:
        stack.enter_context(_sole_owner(path))
        with _translated(f"The database {path} cannot be opened"):
            await asyncio.to_thread(_migrate, path)
            writer = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
            await writer.executescript("PRAGMA synchronous=FULL; PRAGMA secure_delete=ON")
            reader = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
        yield Database(writer, reader)


def back_up(path: Path, copy: Path) -> None:
    """A consistent copy, also while the bot runs."""
    if not path.is_file():
        raise StoreError(f"There is no database at {path}.")
    if copy.exists():
        raise StoreError(f"{copy} exists already, and a backup overwrites nothing.")
    with _translated(f"The backup {copy} cannot be made"), closing(sqlite3.connect(path)) as source:
        source.execute("VACUUM INTO ?", (str(copy),))
    copy.chmod(0o600)


@contextmanager
def _sole_owner(path: Path) -> Iterator[None]:
    lock = filelock.FileLock(f"{path}.lock", thread_local=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise StoreError(f"Another Whitecell is already running on {path}. Stop it first.") from None
    except OSError as error:
        raise StoreError(f"The database {path} cannot be opened: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()


def _migrate(path: Path) -> None:
    if not path.exists():
        # Whoever can read the file can read every hand.
        path.touch(0o600)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        (owner,) = connection.execute("PRAGMA application_id").fetchone()
        if owner != schema.APPLICATION_ID and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise StoreError(f"{path} is some other program's database. It was left untouched.")
        if version > len(schema.MIGRATIONS):
            raise StoreError(f"{path} is from a newer Whitecell (format {version}). It was left untouched.")
        copy = path.with_name(f"{path.name}.format{version}")
        if 0 < version < len(schema.MIGRATIONS) and not copy.exists():
            back_up(path, copy)
        connection.execute("PRAGMA journal_mode=WAL")
        for number, script in enumerate(schema.MIGRATIONS[version:], version + 1):
            stamp = f"PRAGMA user_version={number}; PRAGMA application_id={schema.APPLICATION_ID}"
            connection.executescript(f"BEGIN; {script}; {stamp}; COMMIT")


@contextmanager
def _translated(doing: str = "The database failed") -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise ConflictError(f"{doing}: {error}.") from None
    except sqlite3.Error as error:
        raise StoreError(f"{doing}: {error}.") from None

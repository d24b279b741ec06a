"""The SQLite file: opening it safely, reading, and writing a batch as one transaction."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from pathlib import Path
from typing import Any

import aiosqlite

from whitecell.store import schema
from whitecell.store.errors import translated
from whitecell.store.files import back_up, format_of, sole_owner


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
        with translated():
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
                with translated():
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
            with translated():
                await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Make the file if it is missing, and migrate it if it is old. Only one process can have it open."""
    path = await asyncio.to_thread(path.resolve)
    async with AsyncExitStack() as stack:
        stack.enter_context(sole_owner(path))
        with translated(f"The database {path} cannot be opened"):
            await asyncio.to_thread(_migrate, path)
            writer = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
            await writer.executescript("PRAGMA synchronous=FULL; PRAGMA secure_delete=ON")
            reader = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
        yield Database(writer, reader)


def _migrate(path: Path) -> None:
    if not path.exists():
        # Whoever can read the file can read every hand.
        path.touch(0o600)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        version = format_of(connection, path)
        copy = path.with_name(f"{path.name}.format{version}")
        if 0 < version < len(schema.MIGRATIONS) and not copy.exists():
            back_up(path, copy)
        connection.execute("PRAGMA journal_mode=WAL")
        for number, script in enumerate(schema.MIGRATIONS[version:], version + 1):
            stamp = f"PRAGMA user_version={number}; PRAGMA application_id={schema.APPLICATION_ID}"
            connection.executescript(f"BEGIN; {script}; {stamp}; COMMIT")

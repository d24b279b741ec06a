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
from whitecell.store.files import BACKUP_FOLDER, back_up, check_not_lost, format_of, sole_owner

LOCK_TRIES, LOCK_PAUSE_SECONDS = 100, 0.05
SYNCED, UNSYNCED = "PRAGMA synchronous=FULL", "PRAGMA synchronous=NORMAL"
CHECKPOINT_PAGES = 1000
"""Only a durable commit checkpoints, so it is in a thread and under the write lock. SQLite up to 3.51.2 can
corrupt a database if one connection writes while another checkpoints."""


class Batch:
    """Statements that are committed together or not at all."""

    def __init__(self, durable: bool = True) -> None:
        self.durable = durable
        """One that is not outlives a crash of the bot, but perhaps not a power cut."""
        self.statements: list[tuple[str, tuple[object, ...]]] = []

    def add(self, sql: str, *values: object) -> None:
        self.statements.append((sql, values))


class Database:
    """Whatever waits for the disk runs in a thread. The rest takes less time than reaching one would."""

    def __init__(
        self,
        path: Path,
        backup_folder: Path,
        writer: sqlite3.Connection,
        syncer: aiosqlite.Connection,
        reader: sqlite3.Connection,
        scanner: aiosqlite.Connection,
    ) -> None:
        self.path = path
        self.backup_folder = backup_folder
        self._writer = writer
        self._syncer = syncer
        """The writer's connection, in its thread."""
        # On connections of their own, reads never see half a transaction or wait for the disk to sync.
        self._reader = reader
        self._scanner = scanner
        self._unsynced: dict[Batch, asyncio.Future[None]] = {}
        self._syncing: asyncio.Task[None] | None = None
        self._free = asyncio.Event()
        self._free.set()
        self.taking = asyncio.Lock()
        """Held from reading a row until it is deleted."""

    async def rows(self, sql: str, *values: object) -> list[Any]:
        """A few, found by an index."""
        with translated():
            return self._reader.execute(sql, values).fetchall()

    async def many_rows(self, sql: str, *values: object) -> list[Any]:
        with translated():
            return list(await self._scanner.execute_fetchall(sql, values))

    async def value(self, sql: str, *values: object) -> Any:
        rows = await self.rows(sql, *values)
        return rows[0][0] if rows else None

    async def write(self, sql: str, *values: object) -> None:
        batch = Batch()
        batch.add(sql, *values)
        await self.commit(batch)

    async def commit(self, batch: Batch) -> None:
        if batch.statements and batch.durable:
            self._unsynced[batch] = done = asyncio.Future[None]()
            self._syncing = self._syncing or asyncio.create_task(self._sync_all())
            await done
        elif batch.statements:
            await self._transact([batch], durable=False)

    async def drain(self) -> None:
        """Before it is closed."""
        if self._syncing:
            await asyncio.wait([self._syncing])

    async def _sync_all(self) -> None:
        """Those that come during one sync share the next."""
        try:
            while self._unsynced:
                group, self._unsynced = self._unsynced, {}
                await self._sync(group)
                # The quick writes that have waited go first.
                await asyncio.sleep(0)
        finally:
            self._syncing = None

    async def _sync(self, group: dict[Batch, asyncio.Future[None]]) -> None:
        try:
            await self._transact([batch for batch, done in group.items() if not done.done()], durable=True)
        except Exception as error:
            for batch, done in group.items():
                if len(group) > 1:
                    # Only the batch that is at fault may fail.
                    await self._sync({batch: done})
                elif not done.done():
                    done.set_exception(error)
        for done in group.values():
            if not done.done():
                done.set_result(None)

    async def _transact(self, batches: list[Batch], durable: bool) -> None:
        async with self._writing():
            try:
                with translated():
                    self._writer.execute(SYNCED if durable else UNSYNCED)
                    self._writer.execute(f"PRAGMA wal_autocheckpoint={CHECKPOINT_PAGES * durable}")
                    await self._begin()
                    for sql, values in (each for batch in batches for each in batch.statements):
                        self._writer.execute(sql, values)
                    if durable:
                        await self._syncer.commit()
                    else:
                        self._writer.commit()
            except BaseException:
                with suppress(sqlite3.Error):
                    await self._syncer.rollback()
                raise

    async def purge_log(self) -> None:
        """Empty the write-ahead log, so that what was deleted is in no file."""
        async with self._writing():
            await self.many_rows("PRAGMA wal_checkpoint(TRUNCATE)")

    @asynccontextmanager
    async def _writing(self) -> AsyncIterator[None]:
        """The write lock. It has no queue, in which each quick write would cost a turn of the loop."""
        while not self._free.is_set():
            await self._free.wait()
        self._free.clear()
        try:
            yield
        finally:
            self._free.set()

    async def _begin(self) -> None:
        """Waits for another program's lock without stopping the bot."""
        for tries_left in reversed(range(LOCK_TRIES)):
            try:
                self._writer.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                if not tries_left or not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                    raise
            await asyncio.sleep(LOCK_PAUSE_SECONDS)


@asynccontextmanager
async def open_database(path: Path, backup_folder: Path | None = None) -> AsyncIterator[Database]:
    """Make the file if it is missing, and migrate it if it is old. Only one process can have it open."""
    path = await asyncio.to_thread(path.resolve)
    folder = backup_folder or path.parent / BACKUP_FOLDER
    async with AsyncExitStack() as stack:
        stack.enter_context(sole_owner(path))
        await asyncio.to_thread(check_not_lost, path, folder)
        with translated(f"The database {path} cannot be opened"):
            await asyncio.to_thread(_migrate, path)
            writer = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
            syncer = await stack.enter_async_context(aiosqlite.Connection(lambda: writer, 1))
            # On macOS a plain sync leaves the data in the drive's cache.
            await syncer.executescript("PRAGMA secure_delete=ON; PRAGMA fullfsync=ON")
            reader = stack.enter_context(closing(sqlite3.connect(path, isolation_level=None)))
            scanner = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
        database = Database(path, folder, writer, syncer, reader, scanner)
        stack.push_async_callback(database.drain)
        yield database


def _migrate(path: Path) -> None:
    if not path.exists():
        # Whoever can read the file can read every hand.
        path.touch(0o600)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        version = format_of(connection, path)
        copy = path.with_name(f"{path.name}.format{version}")
        if 0 < version < len(schema.MIGRATIONS) and not copy.exists():
            back_up(path, copy)
        connection.executescript("PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON")
        for number, script in enumerate(schema.MIGRATIONS[version:], version + 1):
            stamp = f"PRAGMA user_version={number}; PRAGMA application_id={schema.APPLICATION_ID}"
            connection.executescript(f"BEGIN; {script}; {stamp}")
            if rewrite := schema.REWRITES.get(number):
                rewrite(connection)
            connection.commit()

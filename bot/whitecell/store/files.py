"""The database as a file: who has it open, whether it is sound, and copies of it."""

import re
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from typing import NamedTuple

import filelock

from whitecell.store import schema
from whitecell.store.errors import StoreError, translated

BACKUP_FOLDER = "backups"
COPIED_AT = "copied_at"
"""In `meta`, of a copy alone: however it comes to be the database, the bot knows that time has gone back."""
REPLACED = "replaced"
"""In `meta`: the file whose place a restored copy has taken."""
STEPS_BETWEEN_REPORTS = 50_000
_COMPANIONS = ("-wal", "-shm")


class Contents(NamedTuple):
    format: int
    open_tables: int


@contextmanager
def sole_owner(path: Path) -> Iterator[None]:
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


def format_of(connection: sqlite3.Connection, path: Path) -> int:
    """0 for an empty file. Refuses what this release must not touch."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    (owner,) = connection.execute("PRAGMA application_id").fetchone()
    if owner != schema.APPLICATION_ID and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise StoreError(f"{path} is some other program's database. It was left untouched.")
    if version > len(schema.MIGRATIONS):
        raise StoreError(f"{path} is from a newer Whitecell (format {version}). It was left untouched.")
    return version


def examine(path: Path) -> Contents:
    """Read all of a database, also while the bot runs."""
    with existing(path, f"{path} cannot be read") as connection:
        version = format_of(connection, path)
        (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise StoreError(f"{path} is damaged: {verdict.splitlines()[-1]}.")
        sql = "SELECT count(*) FROM tables WHERE open = 1"
        return Contents(version, connection.execute(sql).fetchone()[0] if version else 0)


def back_up(path: Path, copy: Path, progress: Callable[[int], None] = lambda written: None) -> None:
    """A consistent copy, also while the bot runs. It gets its name only once it is whole."""
    part = copy.with_name(f"{copy.name}.part")
    with existing(path, f"The backup {copy} cannot be made") as source:
        if copy.exists():
            raise StoreError(f"{copy} exists already, and a backup overwrites nothing.")
        try:
            part.unlink(missing_ok=True)
            part.touch(0o600)
        except OSError as error:
            raise StoreError(f"The backup {copy} cannot be made: {error.strerror}.") from None
        try:
            source.set_progress_handler(lambda: progress(part.stat().st_size), STEPS_BETWEEN_REPORTS)
            source.execute("VACUUM INTO ?", (str(part),))
            _note(part, COPIED_AT, repr(time.time()))
            part.replace(copy)
        finally:
            part.unlink(missing_ok=True)


def daily_backups(path: Path, folder: Path) -> list[Path]:
    """Oldest first. No other file in the folder is ever touched."""
    pattern = re.compile(rf"{re.escape(path.stem)}-\d{{4}}-\d\d-\d\d\.db")
    return sorted(file for file in folder.glob("*.db") if pattern.fullmatch(file.name))


def own_copies(path: Path, folder: Path) -> list[Path]:
    """Those that the bot has made unasked: each day, before a migration and at a restore."""
    pattern = re.compile(rf"{re.escape(path.name)}\.(format|replaced)\d+")
    beside = sorted(file for file in path.parent.iterdir() if pattern.fullmatch(file.name))
    return [*daily_backups(path, folder), *beside]


def check_not_lost(path: Path, folder: Path) -> None:
    """Copies of a new, empty database would push out every good one."""
    if (not path.exists() or not path.stat().st_size) and (made := daily_backups(path, folder)):
        raise StoreError(
            f"The database {path} is missing or empty, but there are backups of it. To get its games back, "
            f'run: whitecell restore "{made[-1]}". To start afresh, move the backups out of {folder}.'
        )


def back_up_daily(path: Path, folder: Path, today: date, kept: int) -> Path | None:
    """Returns the copy, unless today's was there already."""
    copy = folder / f"{path.stem}-{today}.db"
    if copy.exists():
        return None
    folder.mkdir(0o700, parents=True, exist_ok=True)
    back_up(path, copy)
    for old in [file for file in daily_backups(path, folder) if file != copy][::-1][kept - 1 :]:
        old.unlink()
    return copy


def restore(copy: Path, path: Path) -> Path | None:
    """Put a backup in the database's place. Returns where the file that it replaces is kept."""
    if not examine(copy).format:
        raise StoreError(f"{copy} is empty, so nothing was restored.")
    path = path.resolve()
    with sole_owner(path):
        fresh = _unused(path, "restoring")
        back_up(copy, fresh)
        aside = _unused(path, "replaced")
        replaces = path.exists()
        _note(fresh, REPLACED, aside.name)
        # The log belongs to the old file, and holds its latest orders.
        for suffix in (*_COMPANIONS, ""):
            if (file := path.with_name(path.name + suffix)).exists():
                file.replace(aside.with_name(aside.name + suffix))
        fresh.replace(path)
    return aside if replaces else None


def _note(path: Path, key: str, value: str) -> None:
    """The first time of copying is kept, as that is where the games in it stand."""
    with existing(path, f"{path} cannot be written") as connection, connection:
        if format_of(connection, path):
            verb = "IGNORE" if key == COPIED_AT else "REPLACE"
            connection.execute(f"INSERT OR {verb} INTO meta VALUES (?, ?)", (key, value))


def _unused(path: Path, word: str) -> Path:
    names = (path.with_name(f"{path.name}.{word}{number}") for number in range(1, 10**6))
    return next(name for name in names if not name.exists())


@contextmanager
def existing(path: Path, doing: str) -> Iterator[sqlite3.Connection]:
    if not path.is_file():
        raise StoreError(f"There is no database at {path}.")
    with translated(doing), closing(sqlite3.connect(path)) as connection:
        yield connection

"""Taking a person's id out of the database and its copies, and keeping it out.

What stays is a one-way mark and a time. Each file lists the marks that it has been cleared of, and all of
them stand in `NAME.forgotten`, which no restore replaces.
"""

import hashlib
import logging
import os
import re
import secrets
from collections.abc import Iterable
from pathlib import Path

from whitecell.store import files
from whitecell.store.database import Batch, Database
from whitecell.store.errors import StoreError
from whitecell.store.schema import MIGRATIONS

logger = logging.getLogger(__name__)

Marks = dict[str, float]
"""When each person asked."""

_PREFIX = "forgotten "
_CLEARED = (
    f"SELECT substr(key, {len(_PREFIX) + 1}), CAST(value AS REAL) FROM meta WHERE key GLOB '{_PREFIX}*'"
)
_BODIES = ("tables", "audit", "outbox")
_HOLDING_IDS = " UNION ".join(
    [
        "SELECT id FROM people",
        *(f"SELECT user_id FROM {name}" for name in ("direct_channels", "memos", "journal", "results")),
        *(f"SELECT CAST(body AS TEXT) FROM {name}" for name in _BODIES),
    ]
)
_ID = re.compile(r"\d{15,20}")
_LINE = re.compile(r"^([0-9a-f]{32}) (\d+\.\d+)$", re.MULTILINE)


def mark_of(user_id: int) -> str:
    return hashlib.sha256(f"{_PREFIX}{user_id}".encode()).hexdigest()[:32]


def new_alias() -> int:
    """Stands for the person in results, so that their opponents' ratings stay as they are."""
    return -1 - secrets.randbelow(2**48)


def note(database: Path, user_id: int, at: float) -> Marks:
    """Do this first: a start after a crash then finishes the work."""
    with open(_list_of(database), "a", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(f"\n{mark_of(user_id)} {at:f}\n")
        file.flush()
        os.fsync(file.fileno())
    return {mark_of(user_id): float(f"{at:f}")}


async def everybody(db: Database) -> Marks:
    cleared = dict(await db.many_rows(_CLEARED))
    return cleared | _owed(_noted(db.path), cleared)


async def owed(db: Database) -> tuple[Marks, list[int]]:
    """The marks that the database has not been cleared of, and the ids in it that have them."""
    marks = _owed(_noted(db.path), dict(await db.many_rows(_CLEARED)))
    return marks, _marked(await db.many_rows(_HOLDING_IDS), marks) if marks else []


def erase(batch: Batch, user_id: int, alias: int, version: int = len(MIGRATIONS)) -> None:
    """All but the tables and the inbox, which a running bot changes under their own locks."""
    batch.add("DELETE FROM people WHERE id = ?", user_id)
    for name in (
        "direct_channels",
        "outbox",
        "memos",
        *["posts"] * (version > 2),
        *["drafts", "link_keys"] * (version > 3),
    ):
        batch.add(f"DELETE FROM {name} WHERE user_id = ?", user_id)
    batch.add("DELETE FROM memos WHERE instr(CAST(body AS TEXT), ?)", str(user_id))
    batch.add("UPDATE journal SET user_id = NULL WHERE user_id = ?", user_id)
    for name in ("results", "members"):
        batch.add(f"UPDATE {name} SET user_id = ? WHERE user_id = ?", alias, user_id)
    for name in ("audit", "outbox"):
        _rename(batch, name, user_id, alias)


def mark_cleared(batch: Batch, marks: Marks) -> None:
    for mark, at in marks.items():
        batch.add("INSERT OR REPLACE INTO meta VALUES (?, ?)", _PREFIX + mark, f"{at:f}")


def clear_copies(db: Database) -> None:
    """In whichever format each is, so that an older release can still open its own."""
    marks = _noted(db.path)
    for copy in files.own_copies(db.path, db.backup_folder):
        try:
            _clear(copy, marks)
        except StoreError as error:
            logger.warning("%s It may still name somebody who asked to be forgotten, so delete it.", error)


def _clear(copy: Path, noted: Marks) -> None:
    with files.existing(copy, f"{copy} cannot be read") as connection:
        version = files.format_of(connection, copy)
        if not (marks := _owed(noted, dict(connection.execute(_CLEARED)))):
            return
        batch, found = Batch(), _marked(connection.execute(_HOLDING_IDS), marks)
        for user_id in found:
            erase(batch, user_id, alias := new_alias(), version)
            _rename(batch, "tables", user_id, alias)
            if version > 1:
                batch.add("DELETE FROM inbox WHERE instr(body, ?)", user_id.to_bytes(8))
        mark_cleared(batch, marks)
        connection.execute("PRAGMA secure_delete=ON")
        with connection:
            for sql, values in batch.statements:
                connection.execute(sql, values)


def _rename(batch: Batch, name: str, user_id: int, alias: int) -> None:
    renamed = "CAST(replace(CAST(body AS TEXT), ?1, ?2) AS BLOB)"
    sql = f"UPDATE {name} SET body = {renamed} WHERE instr(CAST(body AS TEXT), ?1)"
    batch.add(sql, str(user_id), str(alias))


def _marked(rows: Iterable[tuple[object]], marks: Marks) -> list[int]:
    ids = {int(digits) for (value,) in rows for digits in _ID.findall(str(value))}
    return sorted(user_id for user_id in ids if mark_of(user_id) in marks)


def _owed(noted: Marks, cleared: Marks) -> Marks:
    return {mark: at for mark, at in noted.items() if at > cleared.get(mark, 0)}


def _noted(database: Path) -> Marks:
    file = _list_of(database)
    return {mark: float(at) for mark, at in _LINE.findall(file.read_text() if file.exists() else "")}


def _list_of(database: Path) -> Path:
    return database.with_name(f"{database.name}.forgotten")

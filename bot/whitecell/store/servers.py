"""What belongs to a server: its settings, packs, audit trail and results."""

import hashlib
from typing import NamedTuple

import msgspec

from whitecell.engine.packs.nodes import key_of
from whitecell.engine.packs.rulesets import PACK_FORMAT
from whitecell.store.database import Batch, Database
from whitecell.store.records import Audit, ServerSettings


class PackListing(NamedTuple):
    name: str
    game: str
    about: str
    base: str | None


class PackFile(NamedTuple):
    """As it was uploaded."""

    content: bytes
    name: str
    format: int = PACK_FORMAT
    """That which a file that names none had then."""
    attachments: bytes = b""
    """The files that came with it, by name, in MessagePack."""

    @property
    def digest(self) -> bytes:
        return hashlib.sha256(msgspec.msgpack.encode(self)).digest()


class Score(NamedTuple):
    match_id: int
    game: str
    seat: str
    user_id: int | None
    score: float
    side: str
    credited: bool
    """It goes on the person's own record."""
    began: bool
    """They began the game in the seat, so the opponents are rated against them."""


async def settings(db: Database, server_id: int) -> ServerSettings:
    body = await db.value("SELECT body FROM servers WHERE id = ?", server_id)
    return msgspec.json.decode(body, type=ServerSettings) if body else ServerSettings()


def save_settings(batch: Batch, server_id: int, chosen: ServerSettings) -> None:
    batch.add("INSERT OR REPLACE INTO servers VALUES (?, ?)", server_id, msgspec.json.encode(chosen))


async def packs(db: Database, server_id: int) -> list[PackListing]:
    sql = "SELECT name, game, about, base FROM packs WHERE server_id = ? ORDER BY key"
    return [PackListing(*row) for row in await db.rows(sql, server_id)]


async def pack_file(db: Database, server_id: int, name: str) -> PackFile | None:
    sql = "SELECT content, name, format, attachments FROM packs WHERE server_id = ? AND key = ?"
    for content, own_name, version, attachments in await db.rows(sql, server_id, key_of(name)):
        return PackFile(content, f"{own_name}.yaml", version, attachments or b"")
    return None


def save_pack(batch: Batch, server_id: int, listing: PackListing, file: PackFile) -> None:
    sql = "INSERT OR REPLACE INTO packs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
    batch.add(sql, server_id, key_of(listing.name), *listing, file.content, file.format, file.attachments)


def remove_pack(batch: Batch, server_id: int, name: str) -> None:
    batch.add("DELETE FROM packs WHERE server_id = ? AND key = ?", server_id, key_of(name))


async def _audits(db: Database, where: str, *values: object) -> list[Audit]:
    rows = await db.many_rows(f"SELECT body FROM audit WHERE {where}", *values)
    return [msgspec.json.decode(body, type=Audit) for (body,) in rows]


async def audit_trail(db: Database, server_id: int, skip: int, most: int) -> list[Audit]:
    """Newest first."""
    return await _audits(
        db, "server_id = ? ORDER BY at DESC, id DESC LIMIT ? OFFSET ?", server_id, most, skip
    )


async def audit(db: Database, audit_id: int) -> Audit | None:
    return next(iter(await _audits(db, "id = ?", audit_id)), None)


async def reversible_audits(db: Database) -> list[Audit]:
    return await _audits(db, "instr(CAST(body AS TEXT), ?)", '"before":')


def save_audit(batch: Batch, entry: Audit) -> None:
    values = (entry.id, entry.server_id, entry.at, msgspec.json.encode(entry))
    batch.add("INSERT OR REPLACE INTO audit VALUES (?, ?, ?, ?)", *values)


async def scores(db: Database, server_id: int) -> list[Score]:
    """Oldest first."""
    sql = f"SELECT {', '.join(Score._fields)} FROM results WHERE server_id = ? ORDER BY at, rowid"
    return [Score(*row) for row in await db.many_rows(sql, server_id)]


def save_scores(batch: Batch, server_id: int, match_id: int, at: float, final: list[Score]) -> None:
    """Replaces the match's scores. An empty list withdraws them."""
    batch.add("DELETE FROM results WHERE match_id = ?", match_id)
    for _, game, *rest in final:
        sql = "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        batch.add(sql, match_id, server_id, game, at, *rest)

"""Deleting tables for good. Their results and moderators' acts stay."""

from whitecell.store import servers
from whitecell.store.database import Batch, Database
from whitecell.store.records import Table


async def expired(db: Database, ended_before: float | None) -> list[int]:
    """Games that ended before then, and closed lobbies that never had one and have nothing left to say."""
    sql = """SELECT id FROM tables WHERE NOT open AND (ended_at < ? OR (
        ended_at IS NULL AND json_extract(CAST(body AS TEXT), '$.status') = 'lobby'
        AND id NOT IN (SELECT table_id FROM outbox)
        AND id NOT IN (SELECT coalesce(json_extract(CAST(body AS TEXT), '$.table_id'), 0) FROM audit)
    ))"""
    return [row[0] for row in await db.many_rows(sql, ended_before)]


async def remove(db: Database, batch: Batch, table: Table) -> None:
    """With the matches that a reset has set aside there."""
    match_ids = {table.match_id}
    for entry in await servers.reversible_audits(db):
        if entry.table_id == table.id and entry.before:
            match_ids |= {entry.before.match_id, entry.after_match}
            entry.before = None
            servers.save_audit(batch, entry)
    for match_id in match_ids:
        batch.add("DELETE FROM journal WHERE match_id = ?", match_id)
        batch.add("DELETE FROM matches WHERE id = ?", match_id)
    for name in ("members", "memos", "outbox", "inbox", "posts", "drafts", "link_keys"):
        batch.add(f"DELETE FROM {name} WHERE table_id = ?", table.id)
    batch.add("DELETE FROM tables WHERE id = ?", table.id)
    batch.add("DELETE FROM rulesets WHERE digest NOT IN (SELECT ruleset FROM matches)")

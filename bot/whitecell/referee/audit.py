"""Every moderator's act is announced and kept."""

import itertools
import time

from whitecell.referee.change import Caller, Change
from whitecell.referee.desk import Desk
from whitecell.store import servers, tables
from whitecell.store.database import Batch
from whitecell.store.records import Audit, Person, Table, Text

REASON_CHARACTERS = 200
READ_AT_ONCE = 100


def announcement(entry: Audit) -> Text:
    return [
        "Moderator ",
        Person(entry.moderator),
        " ",
        *entry.what,
        f". Reason: {entry.why}" if entry.why else ".",
    ]


def new_audit(moderator: int, server_id: int, channel_id: int, at: float, what: Text, why: str) -> Audit:
    why = " ".join(why.split())[:REASON_CHARACTERS]
    return Audit(time.time_ns(), server_id, at, moderator, what, why, channel_id=channel_id)


def log_act(change: Change, moderator: int, what: Text, why: str, reversible: bool = False) -> Audit:
    """Call this before acting. For a reversible act, call `seal` after it."""
    table = change.table
    entry = new_audit(moderator, table.server_id, table.channel_id, change.at, what, why)
    entry.table_id = table.id
    if reversible:
        entry.before = table.copy()
        entry.before_seq = change.match.record.seq if change.match else 0
    servers.save_audit(change.batch, entry)
    change.announce(announcement(entry), entry.id if reversible else None)
    return entry


def seal(batch: Batch, entry: Audit, after: Table) -> None:
    entry.after_match = after.match_id
    servers.save_audit(batch, entry)


async def trail(desk: Desk, caller: Caller, skip: int, most: int) -> list[Audit]:
    """Newest first, without what was done in a channel or to a game that the caller cannot see."""
    await desk.require_moderator(caller)
    shown: list[Audit] = []
    for offset in itertools.count(0, READ_AT_ONCE):
        entries = await servers.audit_trail(desk.db, caller.server_id or 0, offset, READ_AT_ONCE)
        shown += [entry for entry in entries if await _is_open_to(desk, entry, caller)]
        if len(shown) >= skip + most or len(entries) < READ_AT_ONCE:
            break
    return shown[skip : skip + most]


async def _is_open_to(desk: Desk, entry: Audit, caller: Caller) -> bool:
    table = await tables.by_id(desk.db, entry.table_id) if entry.table_id else None
    if table and not await desk.is_open_to(table, caller):
        return False
    if entry.channel_id in (None, caller.channel_id):
        return True
    return (
        await desk.access.can_see(entry.server_id, entry.channel_id or 0, caller.user_id, True) is not False
    )

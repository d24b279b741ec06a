"""Every moderator's act is announced and kept."""

import time

from whitecell.referee.change import Caller, Change
from whitecell.store import servers
from whitecell.store.database import Batch
from whitecell.store.records import Audit, Person, Table, Text

REASON_CHARACTERS = 200


def announcement(caller: Caller, what: Text, why: str) -> Text:
    return ["Moderator ", Person(caller.user_id), " ", *what, f". Reason: {why}" if why else "."]


def new_audit(caller: Caller, at: float, what: Text, why: str) -> Audit:
    assert caller.server_id
    why = " ".join(why.split())[:REASON_CHARACTERS]
    return Audit(
        time.time_ns(), caller.server_id, at, caller.user_id, what, why, channel_id=caller.channel_id
    )


def log_act(change: Change, caller: Caller, what: Text, why: str, reversible: bool = False) -> Audit:
    """Call this before acting. For a reversible act, call `seal` after it."""
    entry = new_audit(caller, change.at, what, why)
    entry.table_id, entry.channel_id = change.table.id, change.table.channel_id
    if reversible:
        entry.before = change.table.copy()
        entry.before_seq = change.match.record.seq if change.match else 0
    servers.save_audit(change.batch, entry)
    change.announce(announcement(caller, what, entry.why), entry.id if reversible else None)
    return entry


def seal(batch: Batch, entry: Audit, after: Table) -> None:
    entry.after_match = after.match_id
    servers.save_audit(batch, entry)

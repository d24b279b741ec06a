"""What an undo, a rewind or a take-back would take back, and doing it."""

from collections.abc import Sequence

from whitecell.engine.matches import journal
from whitecell.engine.matches.record import JournalEntry
from whitecell.engine.names import counted, listing
from whitecell.engine.rules.log import Line, readable
from whitecell.referee import recording
from whitecell.referee.change import Change
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError
from whitecell.referee.workers import rulings
from whitecell.store import matches
from whitecell.store.letters import Letter

ENTRIES_SEARCHED = 500
LINES_TOLD = 10


async def last_order(desk: Desk, match_id: int, seat: str) -> tuple[int, int | None]:
    """The number of the seat's last order that still stands, and the person who gave it."""
    sieve = journal.Sieve()
    for entry, user_id in reversed(await matches.journal(desk.db, match_id, ENTRIES_SEARCHED)):
        if sieve.stands(entry) and entry.seat == seat and not entry.target:
            return entry.seq, user_id
    raise RefusedError("You have given no order that could be taken back.")


async def entries_after(desk: Desk, match_id: int, latest: int, target: int) -> list[JournalEntry]:
    """Oldest first, without the orders that have been undone already."""
    entries = [entry for entry, _ in await matches.journal(desk.db, match_id, max(0, latest - target))]
    return [entry for entry in journal.standing(entries) if not entry.target]


def account(entries: Sequence[JournalEntry], seats: Sequence[str]) -> list[Line]:
    """As somebody with these seats may read it."""
    return [
        line
        for entry in entries
        for line in entry.lines
        if line.audience is None or set(line.audience) & set(seats)
    ]


def adjustments(entries: Sequence[JournalEntry]) -> list[str]:
    return [readable(entry.lines, None)[0].text for entry in entries if entry.kind == "adjust"]


async def position(desk: Desk, change: Change, seq: int) -> bytes:
    known = 0 < seq <= change.snapshot.record.seq
    stored = await matches.position(desk.db, change.table.roster.match_id, seq) if known else None
    if stored is None:
        raise RefusedError(f"The log has no point #{seq}. /log shows the numbers.")
    return stored


async def go_back(desk: Desk, change: Change, target: int, opening: str) -> None:
    """Nothing goes unannounced: a moderator's adjustment in public, and a secret order to its own seat."""
    table, snapshot = change.table, change.snapshot
    entries = await entries_after(desk, table.roster.match_id, snapshot.record.seq, target)
    reason = f"{opening} goes back to just after #{target}."
    if undone := adjustments(entries):
        reason += f" That reverses {counted(len(undone), 'adjustment')}: {' '.join(undone[:LINES_TOLD])}"
    if snapshot.result and table.roster.published:
        reason += " Its secrets have been public since it ended, so the dice get a new secret."
    for seat in table.seats:
        secret = [entry.text for entry in entries if entry.seat == seat and not readable(entry.lines, None)]
        if given := [text for text in secret if text]:
            text = f"Going back has also taken back your secret orders: {listing(given, most=LINES_TOLD)}"
            for holder in table.people_in(seat):
                change.send(Letter("notice", [text], seat=seat, silent=True), holder)
    earlier = await position(desk, change, target)
    recording.record(
        change,
        await desk.consult(rulings.rewind, snapshot, target, earlier, reason, change.cause),
        ruled=True,
    )

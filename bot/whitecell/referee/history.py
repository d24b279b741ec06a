"""Reading the journal: the log, what a player has missed, luck, exports and replays."""

import asyncio
import math
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from typing import NamedTuple, TypeVar

import msgspec

from whitecell.engine import exports
from whitecell.engine.matches import journal
from whitecell.engine.matches.asking import Since
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.rules.log import Line, Loss, readable
from whitecell.referee.desk import Desk
from whitecell.referee.errors import NotStartedError, RefusedError
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.workers import reviews
from whitecell.store import matches
from whitecell.store.records import Table

RECAP_ENTRIES = (6, 150)
"""How far back to look. The first is nearly always enough."""
T = TypeVar("T")


class Point(NamedTuple):
    seq: int
    lines: list[Line]


class LastTurn(NamedTuple):
    seq: int
    since: Since
    next_begun: bool
    """Whether the seat has already given an order of its next turn."""


class Luck(NamedTuple):
    faces: list[int]
    """How many of each face, from 1 to 6."""

    @property
    def rolled(self) -> int:
        return sum(self.faces)

    @property
    def mean(self) -> float:
        return sum(face * count for face, count in enumerate(self.faces, 1)) / self.rolled

    @property
    def as_extreme(self) -> float:
        """How often fair dice end at least this far from 3.5, by the normal approximation."""
        surplus = max(0, abs(self.mean - 3.5) * self.rolled - 0.5)
        return math.erfc(surplus / math.sqrt(2 * self.rolled * 35 / 12))


def _match_id(table: Table) -> int:
    if table.match_id is None:
        raise NotStartedError
    return table.match_id


async def points(
    desk: Desk, table: Table, seat: str | None, newest_first: bool = False, before: int | None = None
) -> AsyncIterator[Point]:
    """The entries of which the seat may read something. The journal is read only as far as they are."""
    async for outcome, _ in matches.scan(desk.db, _match_id(table), newest_first, before):
        if lines := readable(outcome.lines, seat):
            yield Point(outcome.seq, lines)


async def as_it_was(
    desk: Desk, table: Table, snapshot: Snapshot, seat: str | None, seq: int
) -> tuple[Snapshot, list[Line]]:
    """The match after an entry of which the seat may read something, and that."""
    entries = await matches.entries(desk.db, _match_id(table), range(seq, seq + 1))
    lines = [line for outcome, _ in entries for line in readable(outcome.lines, seat)]
    if not (lines and (position := await matches.position(desk.db, _match_id(table), seq))):
        raise RefusedError("Your log has no such entry.")
    record = msgspec.structs.replace(snapshot.record, position=position, trail=[])
    return Snapshot(table.id, snapshot.ruleset, record), lines


async def log(desk: Desk, table: Table, seat: str | None) -> list[Point]:
    return [point async for point in points(desk, table, seat)]


async def since_last_order(desk: Desk, table: Table, seat: str, user_id: int) -> list[Line]:
    """What the seat may read, from the person's own last order for it on."""
    for latest in RECAP_ENTRIES:
        entries = await matches.journal(desk.db, _match_id(table), latest)
        own = [index for index, (outcome, by) in enumerate(entries) if (by, outcome.seat) == (user_id, seat)]
        if own or len(entries) < latest:
            break
    return [line for outcome, _ in entries[own[-1] if own else 0 :] for line in readable(outcome.lines, seat)]


async def last_turn(desk: Desk, table: Table, seat: str) -> LastTurn:
    """Of the seat's turns, the latest that is over. Before its first, the game's beginning."""
    match_id, sieve, losses = _match_id(table), journal.Sieve(), list[Loss]()
    over, begun, end = seat not in table.waits, False, 1
    async for entry, _ in matches.scan(desk.db, match_id, newest_first=True):
        if not sieve.stands(entry):
            continue
        if entry.kind == "order" and not entry.aside:
            if entry.seat == seat and over:
                end = entry.seq
                break
            over, begun = over or entry.seat != seat, begun or entry.seat == seat
        losses += reversed(entry.losses)
    position = await matches.position(desk.db, match_id, end)
    assert position
    return LastTurn(end, Since(position, losses[::-1]), begun)


async def luck(desk: Desk, table: Table) -> dict[str | None, Luck]:
    """Six-sided dice by seat. Until its secrets are out, an entry with no public line is left out."""
    faces: dict[str | None, list[int]] = defaultdict(lambda: [0] * 6)
    async for outcome, _ in matches.scan(desk.db, _match_id(table)):
        if (table.status == "over" and table.roster.published) or readable(outcome.lines, None):
            for roll in outcome.rolls:
                if roll.drawn is None and roll.sides == 6 and 1 <= roll.value <= 6:
                    faces[roll.seat][roll.value - 1] += 1
    return {seat: Luck(counts) for seat, counts in faces.items()}


async def export(desk: Desk, table_id: int) -> tuple[bytes, bool]:
    """The file, and whether it is complete."""
    async with desk.change(table_id) as change:
        table, snapshot = change.table, change.snapshot
        if snapshot.result and not table.roster.published:
            change.publish()
    # Rows are only ever added, so those up to the snapshot's can be read while the game goes on.
    db, match_id, last = desk.db, _match_id(table), snapshot.record.seq
    ended_at = await matches.time_of(db, match_id, last)
    writer = await asyncio.to_thread(
        lambda: exports.ExportWriter(Umpire(snapshot.ruleset, snapshot.record), table.seats, ended_at)
    )
    for page in matches.pages(last):
        journal = [outcome for outcome, _ in await matches.entries(db, match_id, page)]
        positions = await matches.positions(db, match_id, page) if writer.complete else ()
        await asyncio.to_thread(writer.add, journal, positions)
    return await asyncio.to_thread(writer.finish), writer.complete


async def replay(desk: Desk, table: Table, most_bytes: int) -> bytes:
    """A GIF of the game as it finally went."""
    return await _look_back(desk, table, "replay", reviews.replay, most_bytes)


async def report(desk: Desk, table: Table, title: str) -> reviews.Review:
    return await _look_back(desk, table, "report", reviews.review, title)


async def _look_back(desk: Desk, table: Table, name: str, job: Callable[..., T], detail: object) -> T:
    snapshot = await desk.snapshot(table)
    if not snapshot.result:
        raise RefusedError(f"A {name} can be made once the game is over.")
    return await desk.workers.records.run(
        job, snapshot, await matches.packed_rows(desk.db, _match_id(table), snapshot.record.seq), detail
    )

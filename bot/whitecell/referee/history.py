"""Reading the journal: the log, what a player has missed, luck, exports and replays."""

import asyncio
import math
from collections import defaultdict
from typing import NamedTuple

from whitecell.engine import exports
from whitecell.engine.log import Line, readable
from whitecell.referee.desk import Desk
from whitecell.referee.errors import NotStartedError, RefusedError
from whitecell.referee.workers import jobs
from whitecell.store import matches
from whitecell.store.records import Table

RECAP_ENTRIES = (6, 150)
"""How far back to look. The first is nearly always enough."""
REPLAY_FRAMES = 80


class Point(NamedTuple):
    seq: int
    lines: list[Line]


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


async def _journal(desk: Desk, table: Table, latest: int = -1) -> list[matches.Journalled]:
    if table.match_id is None:
        raise NotStartedError
    return await matches.journal(desk.db, table.match_id, latest)


async def log(desk: Desk, table: Table, seat: str | None) -> list[Point]:
    points = (Point(outcome.seq, readable(outcome.lines, seat)) for outcome, _ in await _journal(desk, table))
    return [point for point in points if point.lines]


async def since_last_order(desk: Desk, table: Table, seat: str, user_id: int) -> list[Line]:
    """What the seat may read, from the person's own last order for it on."""
    for latest in RECAP_ENTRIES:
        entries = await _journal(desk, table, latest)
        own = [index for index, (outcome, by) in enumerate(entries) if (by, outcome.seat) == (user_id, seat)]
        if own or len(entries) < latest:
            break
    return [line for outcome, _ in entries[own[-1] if own else 0 :] for line in readable(outcome.lines, seat)]


async def luck(desk: Desk, table: Table) -> dict[str | None, Luck]:
    """Six-sided dice by seat. While the game runs, an entry with no public line is left out."""
    faces: dict[str | None, list[int]] = defaultdict(lambda: [0] * 6)
    for outcome, _ in await _journal(desk, table):
        if table.status == "over" or readable(outcome.lines, None):
            for roll in outcome.rolls:
                if roll.drawn is None and roll.sides == 6 and 1 <= roll.value <= 6:
                    faces[roll.seat][roll.value - 1] += 1
    return {seat: Luck(counts) for seat, counts in faces.items()}


async def export(desk: Desk, table_id: int) -> tuple[bytes, bool]:
    """The file, and whether it is complete."""
    async with desk.change(table_id) as change:
        table, umpire = change.table, change.umpire
        assert table.match_id
        journal = [outcome for outcome, _ in await _journal(desk, table)]
        positions = await matches.positions(desk.db, table.match_id) if umpire.result else []
    content = await asyncio.to_thread(exports.write_export, umpire, table.seats, journal, positions)
    if len(content) > exports.MOST_BYTES:
        raise RefusedError(
            f"This game makes a file of {len(content) / 2**20:.1f} MB, more than Discord takes."
        )
    return content, umpire.result is not None


async def replay(desk: Desk, table: Table, most_bytes: int) -> bytes:
    """A GIF of the game as it finally went, without the moves that were rewound."""
    umpire = await desk.umpire(table)
    if not umpire.result:
        raise RefusedError("A replay can be made once the game is over.")
    assert table.match_id
    shown: list[int] = []
    horizon = umpire.record.seq
    for outcome, _ in reversed(await _journal(desk, table)):
        if outcome.seq <= horizon:
            horizon = outcome.target or outcome.seq
            if not outcome.target and any(line.tone != "minor" for line in readable(outcome.lines, None)):
                shown.append(outcome.seq)
    shown = shown[:: math.ceil(len(shown) / REPLAY_FRAMES)][::-1]
    stored = [await matches.position(desk.db, table.match_id, seq) for seq in shown]
    return await desk.workers.searches.run(jobs.replay, umpire, [each for each in stored if each], most_bytes)

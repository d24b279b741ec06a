"""The bot's own moves: for the computer's seats, and for players who are skipped or out of time."""

import asyncio
import logging

from whitecell.engine.players.levels import SEARCH_SECONDS
from whitecell.referee import recording
from whitecell.referee.change import Change
from whitecell.referee.desk import Desk
from whitecell.referee.errors import report_bug
from whitecell.referee.pace import automatic_seats
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.workers import jobs, rulings
from whitecell.store.errors import StoreError
from whitecell.store.records import COMPUTER, Table

logger = logging.getLogger(__name__)

STILL_LOOKING_SECONDS = 5


class Computer:
    """Runs a task for a table while the bot has moves to make there."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._causes: dict[int, str] = {}
        self._present: dict[int, tuple[int, float]] = {}
        desk.listeners.append(self._notice)

    async def settle(self, table_id: int, seconds: float) -> bool:
        """Wait a little for its moves, so that a reply can show them. False if it has more to make."""
        if task := self._tasks.get(table_id):
            await asyncio.wait([task], timeout=seconds)
        return table_id not in self._tasks

    async def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def _notice(self, change: Change) -> None:
        table = change.table
        if automatic_seats(table) and table.due is not None:
            self._causes[table.id] = change.cause
            if change.present:
                self._present.setdefault(table.id, (change.present, change.at))
            if table.id not in self._tasks:
                self._tasks[table.id] = asyncio.create_task(self._run(table.id))

    async def _run(self, table_id: int) -> None:
        try:
            while (cause := self._causes.pop(table_id, None)) is not None:
                try:
                    await self._move(table_id, cause)
                except StoreError:
                    raise
                except Exception as error:
                    await self._give_up(table_id, report_bug(error, table_id))
        except StoreError as error:
            # The table is still due, so the clocks will try again.
            logger.error("%s", error)
        finally:
            del self._tasks[table_id]
            self._present.pop(table_id, None)

    async def _move(self, table_id: int, cause: str) -> None:
        table, seen = await self._desk.look(table_id)
        if not (seats := automatic_seats(table)):
            return
        # It works without the table's lock, so that people at the same table are not kept waiting.
        seat = seats[0]
        applied = await self._play(table, seen, seat, cause)
        async with self._desk.change(table_id, cause=cause) as change:
            unchanged = (
                change.table.match_id == table.match_id and change.snapshot.record.seq == seen.record.seq
            )
            if unchanged and seat in automatic_seats(change.table):
                user_id, acted_at = self._present.get(table_id, (None, 0))
                change.present = user_id if change.at - acted_at < STILL_LOOKING_SECONDS else None
                recording.record(change, applied)

    async def _play(self, table: Table, snapshot: Snapshot, seat: str, cause: str) -> rulings.Applied:
        """A weak move is better than a game that is stuck."""
        try:
            text = await self._choose(table, snapshot, seat)
            return await self._desk.workers.moves.run(
                rulings.order, snapshot, snapshot.record, seat, text, cause
            )
        except Exception as error:
            report_bug(error, table.id)
        rules = self._desk.workers.rules
        text = await rules.run(jobs.any_move, snapshot, seat)
        return await rules.run(rulings.order, snapshot, snapshot.record, seat, text, cause)

    async def _choose(self, table: Table, snapshot: Snapshot, seat: str) -> str:
        workers, loop = self._desk.workers, asyncio.get_running_loop()
        began = loop.time()
        if table.seats[seat] == [COMPUTER]:
            choice = await workers.thinking(table.level).run(jobs.move, snapshot, seat, table.level)
        else:
            choice = await workers.moves.run(jobs.stand_in, snapshot, seat)
        if choice.searched:
            # A quick answer would show that its hand left it nothing to think about.
            await asyncio.sleep(began + SEARCH_SECONDS - loop.time())
        return choice.order

    async def _give_up(self, table_id: int, reference: str) -> None:
        async with self._desk.change(table_id) as change:
            change.table.due = None
            advice = "A moderator can /mod replace its seat, or /mod rewind."
            change.announce([f"The computer cannot move because of a bug (reference {reference}). {advice}"])

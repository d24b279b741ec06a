"""Empties the outbox. Each lane has its own task while it has letters, so none can delay another."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

import discord

from whitecell.chat.delivery.sending import ParkedError, Sender
from whitecell.chat.painter import Painter
from whitecell.chat.screen import PanelMark
from whitecell.referee.change import Change
from whitecell.referee.desk import Desk
from whitecell.store import outbox, posts
from whitecell.store.database import Batch
from whitecell.store.errors import StoreError
from whitecell.store.letters import CHANNEL, PANELS, Letter
from whitecell.store.outbox import Lane, Posted

logger = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 0.5
LONGEST_RETRY_SECONDS = 120
LETTERS_AT_ONCE = 32
"""The others wait before anything is made, so they hold no memory, and later letters join them."""
STALLED_SECONDS = 60
DUE_SECONDS = 3
PAUSES, PAUSE_SECONDS = 5, 0.2


class Courier:
    def __init__(self, client: discord.Client, desk: Desk, painter: Painter) -> None:
        self._db, self._rules = desk.db, desk.workers.rules
        self._sender = Sender(client, desk, painter)
        self._sending = asyncio.Semaphore(LETTERS_AT_ONCE)
        self._moved_at = time.monotonic()
        self._tasks: set[asyncio.Task[None]] = set()
        self._busy: dict[Lane, bool] = {}
        """Lanes with a task, and whether more has come since it last looked."""
        self._running: dict[Lane, asyncio.Task[None]] = {}
        self._held: Counter[tuple[int, int | None]] = Counter()
        self._parked: set[Lane] = set()
        self._reprieved: set[Lane] = set()
        """Those that were sending when the bot's access changed, so that a refusal may be out of date."""
        self._tried: dict[Lane, int] = {}
        """The letter that an earlier process or task may have sent. Only a lane's first can have been."""
        self._gathering: set[Lane] = set()
        self._ripe = 0
        """Unhurried letters up to this id have waited long enough."""
        desk.listeners.append(self._notice)

    async def start(self) -> None:
        self._ripe = await outbox.latest_id(self._db)
        self._tried = await outbox.first_ids(self._db)
        for lane in list(self._tried):
            self._wake(lane)

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def send_unhurried(self) -> None:
        if self._gathering:
            self._ripe = await outbox.latest_id(self._db)
        while self._gathering:
            self._wake(self._gathering.pop())

    def retry_parked(self, table_ids: set[int] | None = None) -> None:
        """One more try for each parked lane, or for those of these tables."""
        for lane in [lane for lane in self._parked if table_ids is None or lane.table_id in table_ids]:
            self._parked.discard(lane)
            self._wake(lane)

    def note_access_change(self) -> None:
        self._reprieved = set(self._busy)

    @property
    def has_parked(self) -> bool:
        return bool(self._parked)

    @property
    def stalled(self) -> bool:
        """Whether it has been trying for a while, and has delivered nothing."""
        return bool(self._busy) and time.monotonic() - self._moved_at > STALLED_SECONDS

    @contextmanager
    def holding(self, table_id: int, user_id: int | None = None) -> Iterator[None]:
        """Keep back a table's letters, or one person's, while a reply that may replace them is made."""
        self._held[table_id, user_id] += 1
        try:
            yield
        finally:
            self._held -= Counter([(table_id, user_id)])
            self._spawn(self._wake_table(table_id))

    async def note_panel(self, user_id: int, message_id: int, mark: PanelMark) -> None:
        """An answer in a DM has shown somebody's panel, which is from now on their only one."""
        lane = Lane(mark.table_id, user_id)
        self._sender.building[lane] = mark.building
        if message_id not in [post.message_id for post in (await posts.of(self._db, lane)).kept.values()]:
            outbox.post(batch := Batch(durable=False), lane, Letter("panel", shown=(message_id, mark.seq)))
            await self._db.commit(batch)
            self._wake(lane)

    async def latest_in_channel(self, table_id: int) -> int:
        """The id of the table's last message there, once those that are due have gone."""
        self._wake(lane := Lane(table_id, CHANNEL))
        if running := self._running.get(lane):
            await asyncio.wait([running], timeout=DUE_SECONDS)
        return (await posts.of(self._db, lane)).latest

    def _notice(self, change: Change) -> None:
        for lane in change.lanes:
            self._parked.discard(lane)
            self._wake(lane)

    async def _wake_table(self, table_id: int) -> None:
        try:
            for lane in await outbox.lanes(self._db, table_id):
                self._wake(lane)
        except StoreError as error:
            logger.error("%s", error)

    def _wake(self, lane: Lane) -> None:
        if lane in self._busy:
            self._busy[lane] = True
        elif lane not in self._parked and not self._is_held(lane):
            if not self._busy:
                self._moved_at = time.monotonic()
            self._busy[lane] = True
            self._running[lane] = self._spawn(self._run(lane))

    def _is_held(self, lane: Lane) -> bool:
        return (lane.table_id, None) in self._held or tuple(lane) in self._held

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _run(self, lane: Lane) -> None:
        pause, tried, sent = FIRST_RETRY_SECONDS, self._tried.pop(lane, 0), 0
        try:
            while self._busy[lane] and not self._is_held(lane):
                self._busy[lane] = False
                try:
                    async with self._sending:
                        await self._give_way()
                        if not (rows := await self._ready(lane, tried)):
                            continue
                        head, tried = rows[0], rows[0].id
                        if head.id != sent:
                            await self._sender.send(lane, head)
                    sent = head.id
                    await outbox.delivered(self._db, [head.id])
                    self._moved_at = time.monotonic()
                    self._busy[lane] |= len(rows) > 1
                    pause = FIRST_RETRY_SECONDS
                except ParkedError:
                    if lane not in self._reprieved:
                        self._parked.add(lane)
                        return
                    self._reprieved.discard(lane)
                    self._busy[lane] = True
                except Exception as error:
                    cause = error if isinstance(error, StoreError) else type(error).__name__
                    fields = {"table": lane.table_id}
                    logger.warning("Delivery is tried again in %g s (%s)", pause, cause, extra=fields)
                    await asyncio.sleep(pause)
                    pause, self._busy[lane] = min(2 * pause, LONGEST_RETRY_SECONDS), True
        finally:
            del self._busy[lane], self._running[lane]
            self._reprieved.discard(lane)
            if tried != sent:
                self._tried[lane] = tried

    async def _give_way(self) -> None:
        """Somebody who has just given an order is looking, so its answer goes before any letter."""
        for _ in range(PAUSES):
            if self._rules.backlog:
                await asyncio.sleep(PAUSE_SECONDS)

    async def _ready(self, lane: Lane, tried: int) -> list[Posted]:
        rows = [] if self._is_held(lane) else await self._due(lane, tried)
        # One that may have reached Discord is sent again as it was, so that its nonce finds the message.
        return await self._merged(rows) if rows and rows[0].id > tried else rows

    async def _due(self, lane: Lane, tried: int) -> list[Posted]:
        rows = await outbox.waiting(self._db, lane)
        fresh = rows and rows[0].id > max(tried, self._ripe)
        if fresh and all(row.letter.unhurried for row in rows):
            self._gathering.add(lane)
            return []
        return rows

    async def _merged(self, rows: list[Posted]) -> list[Posted]:
        """Drop the letters at the head of the lane that later ones make needless."""
        letters = [row.letter for row in rows]
        dropped = next(
            index for index, letter in enumerate(letters) if not _is_overtaken(letter, letters[index + 1 :])
        )
        await outbox.delivered(self._db, [row.id for row in rows[:dropped]])
        return rows[dropped:]


def _is_overtaken(letter: Letter, later: list[Letter]) -> bool:
    if letter.kind == "board":
        return any(other.kind == "board" for other in later)
    if letter.kind == "panel" and not (letter.ping or letter.shown):
        return any(other.kind in PANELS for other in later)
    if letter.kind == "turn" and letter.span:
        # Not past a notice, which would then come before what led to it.
        ahead = next((other for other in later if other.kind not in ("board", "ping")), None)
        return bool(ahead and ahead.kind == "turn" and ahead.span and ahead.span.key == letter.span.key)
    return False

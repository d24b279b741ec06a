"""Draws screens' pictures. No message waits long for one, and a player who must move gets theirs later."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from whitecell.chat.screen import Screen, Sketch
from whitecell.chat.uploads import UNDELIVERED
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError, report_bug
from whitecell.render.picture import Picture
from whitecell.store import people
from whitecell.store.errors import StoreError
from whitecell.store.letters import CHANNEL

logger = logging.getLogger(__name__)

MOST_WAITING = 3
"""Behind so many, a picture is not waited for at all."""
MOST_OWED = 5000
COMING = "-# The picture is on its way."
LEFT_OUT = "-# The bot is busy, so it left out the picture. /board draws it."

Edit = Callable[[Screen], Awaitable[object]]


@dataclass
class _Debt:
    """It holds no position, as many may wait."""

    screen: Screen
    edit: Edit
    table_id: int
    prompt: tuple[str, int]
    """The seat and the question that the picture was for."""
    job: Callable[..., Picture | None]
    detail: object
    name: str
    editing: "asyncio.Task[None] | None" = None


class Painter:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._pool = desk, desk.workers.pictures
        self._debts: dict[int, _Debt] = {}
        """By message, the oldest first."""
        self._drawing: set[asyncio.Task[Picture | None]] = set()
        self._paying: asyncio.Task[None] | None = None
        self.left_out = 0

    @property
    def owed(self) -> int:
        return len(self._debts)

    async def paint(self, screen: Screen, patience: float | None, reader: int = CHANNEL) -> None:
        """Fill the screen's frame, if that takes no more than so many seconds. `reader` alone will see it."""
        if (sketch := screen.sketch) is None:
            return
        screen.in_words = reader != CHANNEL and (await people.preferences(self._desk.db, reader)).in_words
        patience = patience if self._pool.size else None
        if patience is None or len(self._drawing) + self.owed < MOST_WAITING:
            self._drawing.add(drawing := asyncio.create_task(self._draw(sketch)))
            drawing.add_done_callback(self._drawing.discard)
            # It is not cancelled: that would end its worker, and lose the map that it has just drawn.
            await asyncio.wait([drawing], timeout=patience)
            if drawing.done():
                screen.fill(drawing.result(), sketch.name).sketch = None
                return
        if sketch.owed and self.owed < MOST_OWED:
            screen.excuse(COMING)
        else:
            screen.excuse(LEFT_OUT)
            screen.sketch, self.left_out = None, self.left_out + 1

    def follow_up(self, screen: Screen, message_id: int, edit: Edit) -> None:
        """Edit the picture into the message, if the screen went without it."""
        sketch, screen.sketch = screen.sketch, None
        if sketch and (seat := sketch.seat):
            job, snapshot, _, detail, name, _ = sketch
            prompt = (seat, snapshot.record.prompts[seat])
            self._debts[message_id] = _Debt(screen, edit, snapshot.table_id, prompt, job, detail, name)
            self._paying = self._paying or asyncio.create_task(self._pay())

    async def withdraw(self, message_id: int) -> None:
        """Before the message is replaced, or its late picture would bring the old screen back."""
        if (debt := self._debts.pop(message_id, None)) and debt.editing:
            await asyncio.wait([debt.editing])

    async def stop(self) -> None:
        tasks = [
            *self._drawing,
            *filter(None, [self._paying, *(each.editing for each in self._debts.values())]),
        ]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _draw(self, sketch: Sketch) -> Picture | None:
        """A bug in a picture costs only the picture."""
        try:
            return await self._pool.run(sketch.job, sketch.snapshot, sketch.seat, sketch.detail)
        except Exception as error:
            report_bug(error, sketch.snapshot.table_id)
            return None

    async def _pay(self) -> None:
        try:
            while due := next((each for each in self._debts.items() if not each[1].editing), None):
                message_id, debt = due
                debt.screen.fill(await self._draw_late(debt), debt.name)
                if self._debts.get(message_id) is debt:
                    debt.editing = asyncio.create_task(self._edit(message_id, debt))
        finally:
            self._paying = None

    async def _draw_late(self, debt: _Debt) -> Picture | None:
        """None if the seat has gone on to another question, whose panel has its own."""
        try:
            snapshot = await self._desk.snapshot(await self._desk.table(debt.table_id))
        except (RefusedError, StoreError):
            return None
        seat, prompt = debt.prompt
        if snapshot.record.prompts.get(seat) != prompt:
            return None
        return await self._draw(Sketch(debt.job, snapshot, seat, debt.detail))

    async def _edit(self, message_id: int, debt: _Debt) -> None:
        try:
            await debt.edit(debt.screen)
        except UNDELIVERED as error:
            logger.warning("A late picture was not delivered (%s)", type(error).__name__)
        finally:
            if self._debts.get(message_id) is debt:
                del self._debts[message_id]

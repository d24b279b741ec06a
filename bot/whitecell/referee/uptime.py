"""Two kinds of time. Players' clocks run on uptime, which stands still while the bot is away."""

from collections.abc import Callable

from whitecell.store import ledger
from whitecell.store.database import Database

TICK_SECONDS = 30
TICKS_COUNTED = 3


class Uptime:
    def __init__(self, wall: Callable[[], float], saved: float) -> None:
        self.wall = wall
        self._counted, self._counted_at = saved, wall()

    @classmethod
    async def load(cls, db: Database, wall: Callable[[], float]) -> "Uptime":
        return cls(wall, float(await ledger.get(db, "uptime") or 0))

    def now(self) -> float:
        # A longer gap between ticks means a lost connection or a sleeping host.
        return self._counted + min(max(0, self.wall() - self._counted_at), TICKS_COUNTED * TICK_SECONDS)

    async def tick(self, db: Database) -> None:
        counted, counted_at = self.now(), self.wall()
        await ledger.put(db, "uptime", repr(counted))
        self._counted, self._counted_at = counted, counted_at

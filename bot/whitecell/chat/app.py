"""The running parts that every command and click can reach."""

import asyncio
from dataclasses import dataclass, field

from whitecell.chat.access import DiscordAccess
from whitecell.chat.delivery.courier import Courier
from whitecell.chat.lateness import Lateness
from whitecell.chat.metrics import Metrics
from whitecell.chat.painter import Painter
from whitecell.referee.computer import Computer
from whitecell.referee.desk import Desk
from whitecell.referee.drafting import Dispatcher
from whitecell.referee.limits import Throttle
from whitecell.referee.locks import Locks

REPLIES_AT_ONCE = 24
HEAVY_AT_ONCE = 4


@dataclass(frozen=True)
class App:
    desk: Desk
    access: DiscordAccess
    courier: Courier
    painter: Painter
    computer: Computer
    dispatcher: Dispatcher
    actions: Throttle
    keystrokes: Throttle
    """Autocomplete has an allowance of its own, so that typing does not use up a player's orders."""
    metrics: Metrics = field(default_factory=Metrics)
    lateness: Lateness = field(default_factory=Lateness)
    replying: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(REPLIES_AT_ONCE))
    """Under overload an answer to an order waits here, where it holds almost no memory."""
    heavy_work: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(HEAVY_AT_ONCE))
    heavy_turns: Locks = field(default_factory=Locks)
    """A server's replays, exports and uploads go one at a time."""

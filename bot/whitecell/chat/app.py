"""The running parts that every command and click can reach."""

import asyncio
from dataclasses import dataclass, field

from whitecell.chat.access import DiscordAccess
from whitecell.chat.delivery.courier import Courier
from whitecell.chat.metrics import Metrics
from whitecell.referee.computer import Computer
from whitecell.referee.desk import Desk
from whitecell.referee.limits import Throttle


@dataclass(frozen=True)
class App:
    desk: Desk
    access: DiscordAccess
    courier: Courier
    computer: Computer
    actions: Throttle
    keystrokes: Throttle
    """Autocomplete has an allowance of its own, so that typing does not use up a player's orders."""
    metrics: Metrics = field(default_factory=Metrics)
    heavy_work: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(1))
    """Replays, exports and uploads go one at a time, leaving the other threads to the games."""

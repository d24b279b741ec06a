"""Keeps the outbox under Discord's global limit.

discord.py only reacts to it. A backlog would draw a 429 for most requests, and 10,000 of those ban the host.
"""

import asyncio

from whitecell.chat import limits

SHARE = 0.8
"""The rest is for bunching on the way, and for threads and new DMs."""
AT_ONCE = 8


class Pace:
    def __init__(self) -> None:
        self._interval = 1 / (SHARE * limits.REQUESTS_A_SECOND)
        self._next = 0.0

    async def turn(self) -> None:
        now = asyncio.get_running_loop().time()
        self._next = max(self._next, now) + self._interval
        await asyncio.sleep(self._next - now - AT_ONCE * self._interval)

"""Lets an order on its way to an acknowledgement go before work that nobody is timing."""

import asyncio
from contextlib import suppress

MOST_SECONDS = 0.25
"""That other work stands aside at one point, so that a stream of orders cannot starve it."""


class Rush:
    def __init__(self) -> None:
        self._hurrying: set[object] = set()
        self._calm = asyncio.Event()
        self._calm.set()
        self._queue = asyncio.Lock()

    def begin(self, who: object) -> None:
        self._hurrying.add(who)
        self._calm.clear()

    def end(self, who: object) -> None:
        self._hurrying.discard(who)
        if not self._hurrying:
            self._calm.set()

    async def give_way(self) -> None:
        if self._hurrying:
            with suppress(TimeoutError):
                async with asyncio.timeout(MOST_SECONDS):
                    await self._calm.wait()

    async def queue_up(self) -> None:
        """Before new work is begun. Under overload it waits here, where it holds almost no memory."""
        async with self._queue:
            await self.give_way()
            await asyncio.sleep(0)

"""Shares some worker processes among tables, so that no table's job holds up another's for long."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar, cast

from pebble import ProcessExpired

from whitecell.referee.errors import TooLargeError, WorkerBugError
from whitecell.referee.locks import Locks
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.workers import process
from whitecell.referee.workers.worker import Caps, MovedError, Worker

logger = logging.getLogger(__name__)
T = TypeVar("T")

MOST_SLOW_JOBS = 3
"""In one pool, beside its usual workers."""


class WorkerLostError(Exception):
    """Two workers in a row died on one job, or could not start."""


class Pool:
    """With a size of 0, jobs run in threads with no caps: the simulated Discord cannot wait for processes."""

    def __init__(self, size: int, caps: Caps) -> None:
        self.size, self.caps = size, caps
        self._owners = Locks()
        self._places = asyncio.Semaphore(size * caps.depth)
        self._room = asyncio.Semaphore(size + MOST_SLOW_JOBS)
        self._choosing = asyncio.Lock()
        self._workers: list[Worker] = []
        self._ending: set[asyncio.Future[None]] = set()
        self.backlog = self.lost = 0

    async def run(self, job: Callable[..., T], snapshot: Snapshot, *arguments: Any) -> T:
        """The job is given the snapshot's ruleset and position first."""
        ruleset, arguments = snapshot.ruleset, (snapshot.record.position, *arguments)
        if not self.size:
            return await asyncio.to_thread(job, ruleset, *arguments)
        async with self._owners[snapshot.table_id]:
            answer = await self._ask(process.with_ruleset, job, ruleset.digest, b"", *arguments)
            if isinstance(answer, process.UnknownRuleset):
                answer = await self._ask(
                    process.with_ruleset, job, ruleset.digest, ruleset.encoded, *arguments
                )
        return cast(T, answer)

    async def call(self, owner: int, job: Callable[..., T], *arguments: Any) -> T:
        """For a job with no match. `owner` is a table, a server or a person, and has one job at a time."""
        if not self.size:
            return await asyncio.to_thread(job, *arguments)
        async with self._owners[owner]:
            return cast(T, await self._ask(job, *arguments))

    async def stop(self) -> None:
        for worker in list(self._workers):
            self._retire(worker)
        await asyncio.gather(*self._ending)

    async def _ask(self, *request: object) -> object:
        self.backlog += 1
        try:
            await self._places.acquire()
        finally:
            self.backlog -= 1
        held = [self._places]

        def give_up_place() -> None:
            if held:
                held.pop().release()

        try:
            try:
                answer = await self._ask_any(request, give_up_place)
            except WorkerLostError:
                answer = await self._ask_any(request, give_up_place)
        finally:
            give_up_place()
        if not isinstance(answer, process.Failure):
            return answer
        if answer.out_of_memory:
            raise TooLargeError(f"{self.caps.megabytes} MB of memory")
        if answer.refusal:
            raise answer.refusal from WorkerBugError(answer.trace)
        raise WorkerBugError(answer.trace)

    async def _ask_any(self, request: tuple[object, ...], when_slow: Callable[[], None]) -> object:
        while True:
            with suppress(MovedError):
                return await self._ask_one(await self._least_busy(), request, when_slow)

    async def _ask_one(
        self, worker: Worker, request: tuple[object, ...], when_slow: Callable[[], None]
    ) -> object:
        keep = False
        try:
            answer = await worker.ask(request, when_slow)
            spent = isinstance(answer, process.Failure) and answer.out_of_memory
            keep = self.caps.resident and not spent
            return answer
        except MovedError:
            keep = True
            raise
        except (TimeoutError, ProcessExpired, BrokenProcessPool, RuntimeError) as error:
            self.lost += 1
            if isinstance(error, TimeoutError) or getattr(error, "exitcode", 0) == process.OUT_OF_TIME:
                raise TooLargeError(f"{self.caps.seconds:g} s") from None
            logger.warning("A worker process is replaced (%s)", type(error).__name__)
            raise WorkerLostError from error
        finally:
            if not keep:
                self._retire(worker)

    async def _least_busy(self) -> Worker:
        async with self._choosing:
            usable = self._usable()[: self.size]
            best = min(usable, key=lambda worker: len(worker.jobs), default=None)
            if best and not (best.jobs and len(usable) < self.size):
                return best
            await self._room.acquire()
            self._workers.append(worker := Worker(self.caps, self._retire_spares))
            try:
                await worker.start()
            except (BrokenProcessPool, OSError) as error:
                self._retire(worker)
                raise WorkerLostError from error
            return worker

    def _usable(self) -> list[Worker]:
        """The oldest first, as their caches are the fullest."""
        return [worker for worker in self._workers if not worker.slow]

    def _retire_spares(self) -> None:
        for worker in self._usable()[self.size :]:
            if not (worker.jobs or self._choosing.locked()):
                self._retire(worker)

    def _retire(self, worker: Worker) -> None:
        if worker in self._workers:
            self._workers.remove(worker)
            self._room.release()
            self._ending.add(ending := worker.stop())
            ending.add_done_callback(self._ending.discard)

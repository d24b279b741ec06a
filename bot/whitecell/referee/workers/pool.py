"""Shares some worker processes among tables, so that no table's job holds up another's for long.

Pebble runs each worker, and ends or replaces one that overruns or dies. A worker has a Pebble pool to
itself, as a pool cannot grow while one of its jobs is slow.
"""

import asyncio
import logging
import multiprocessing
import os
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import asynccontextmanager
from functools import cache
from multiprocessing.context import BaseContext
from typing import Any, NamedTuple, TypeVar, cast

from pebble import ProcessExpired, ProcessPool

from whitecell.referee.errors import TooLargeError, WorkerBugError
from whitecell.referee.locks import Locks
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.workers import process

logger = logging.getLogger(__name__)
T = TypeVar("T")
Ask = Callable[..., Awaitable[object]]

MOST_SLOW_JOBS = 3
"""In one pool, beside its usual workers."""
HUNG_AFTER = 10
"""Times its cap, on the clock."""
_ENVIRONMENT = {
    # Nothing in the working folder may pass for a module.
    "PYTHONSAFEPATH": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",
    # Handing each picture's buffers back to the system, to ask for them again, took a quarter of its time.
    # Small blocks, all of one size, can be used again without waste.
    "PILLOW_BLOCK_SIZE": "1m",
    "MALLOC_MMAP_THRESHOLD_": str(2**21),
    "MALLOC_TRIM_THRESHOLD_": str(2**26),
}


class Caps(NamedTuple):
    seconds: float
    """Of processor time."""
    megabytes: int
    slow_after: float
    """Seconds after which a job gives up its place, and the next gets a worker of its own."""
    niceness: int = 10
    resident: bool = True
    """Whether a worker is kept for the next job."""


class WorkerLostError(Exception):
    """Two workers in a row died on one job, or could not start."""


@cache
def _context() -> BaseContext:
    """No worker is forked from the bot, whose memory holds the token."""
    os.environ.pop("DISCORD_TOKEN", None)
    os.environ.update(_ENVIRONMENT)
    if sys.platform != "linux":
        return multiprocessing.get_context("spawn")
    multiprocessing.set_forkserver_preload(["whitecell.referee.workers.preload"])
    return multiprocessing.get_context("forkserver")


class Pool:
    """With a size of 0, jobs run in threads with no caps: the simulated Discord cannot wait for processes."""

    def __init__(self, size: int, caps: Caps) -> None:
        self.size, self.caps = size, caps
        self._owners = Locks()
        self._places = asyncio.Semaphore(size)
        self._room = asyncio.Semaphore(size + MOST_SLOW_JOBS)
        self._idle: list[ProcessPool] = []
        self._workers: set[ProcessPool] = set()
        self._ending: set[asyncio.Task[None]] = set()
        self.backlog = self.lost = 0

    async def run(self, job: Callable[..., T], snapshot: Snapshot, *arguments: Any) -> T:
        """The job is given the snapshot's ruleset and position first."""
        ruleset, arguments = snapshot.ruleset, (snapshot.record.position, *arguments)
        if not self.size:
            return await asyncio.to_thread(job, ruleset, *arguments)
        async with self._turn(snapshot.table_id) as ask:
            answer = await ask(process.with_ruleset, job, ruleset.digest, b"", *arguments)
            if isinstance(answer, process.UnknownRuleset):
                answer = await ask(process.with_ruleset, job, ruleset.digest, ruleset.encoded, *arguments)
        return cast(T, answer)

    async def call(self, owner: int, job: Callable[..., T], *arguments: Any) -> T:
        """For a job with no match. `owner` is a table, a server or a person, and has one job at a time."""
        if not self.size:
            return await asyncio.to_thread(job, *arguments)
        async with self._turn(owner) as ask:
            return cast(T, await ask(job, *arguments))

    async def stop(self) -> None:
        self._idle.clear()
        for worker in list(self._workers):
            self._retire(worker)
        await asyncio.gather(*self._ending)

    @asynccontextmanager
    async def _turn(self, owner: int) -> AsyncIterator[Ask]:
        async with self._owners[owner]:
            self.backlog += 1
            try:
                await self._places.acquire()
            finally:
                self.backlog -= 1
            place = _Place(self._places)
            try:
                async with self._room:
                    yield lambda *request: self._ask(place, request)
            finally:
                place.give_up()

    async def _ask(self, place: "_Place", request: tuple[object, ...]) -> object:
        try:
            answer = await self._ask_one(place, request)
        except WorkerLostError:
            answer = await self._ask_one(place, request)
        if not isinstance(answer, process.Failure):
            return answer
        if answer.out_of_memory:
            raise TooLargeError(f"{self.caps.megabytes} MB of memory")
        if answer.refusal:
            raise answer.refusal from WorkerBugError(answer.trace)
        raise WorkerBugError(answer.trace)

    async def _ask_one(self, place: "_Place", request: tuple[object, ...]) -> object:
        caps, keep = self.caps, False
        worker = self._idle.pop() if self._idle else await self._start()
        slow = asyncio.get_running_loop().call_later(caps.slow_after, place.give_up)
        try:
            job = worker.schedule(process.answer, (caps.seconds, *request), timeout=HUNG_AFTER * caps.seconds)
            answer = await asyncio.wrap_future(job)
            spent = isinstance(answer, process.Failure) and answer.out_of_memory
            keep = caps.resident and not spent and (place.held or len(self._workers) <= self.size)
            return answer
        except (TimeoutError, ProcessExpired, BrokenProcessPool, RuntimeError) as error:
            self.lost += 1
            if isinstance(error, TimeoutError) or getattr(error, "exitcode", 0) == process.OUT_OF_TIME:
                raise TooLargeError(f"{caps.seconds:g} s") from None
            logger.warning("A worker process is replaced (%s)", type(error).__name__)
            raise WorkerLostError from error
        finally:
            slow.cancel()
            if keep:
                self._idle.append(worker)
            else:
                self._retire(worker)

    async def _start(self) -> ProcessPool:
        limits = (self.caps.niceness, self.caps.megabytes)
        worker = ProcessPool(1, initializer=process.prepare, initargs=limits, context=cast(Any, _context()))
        self._workers.add(worker)
        try:
            # Pebble starts the process when it is first asked about it, and waits for that.
            await asyncio.to_thread(lambda: worker.active)
        except (BrokenProcessPool, OSError) as error:
            self._workers.discard(worker)
            raise WorkerLostError from error
        return worker

    def _retire(self, worker: ProcessPool) -> None:
        if worker in self._workers:
            self._workers.remove(worker)
            worker.stop()  # type: ignore[no-untyped-call]
            self._ending.add(ending := asyncio.create_task(asyncio.to_thread(worker.join)))
            ending.add_done_callback(self._ending.discard)


class _Place:
    def __init__(self, places: asyncio.Semaphore) -> None:
        self._places, self.held = places, True

    def give_up(self) -> None:
        if self.held:
            self.held = False
            self._places.release()

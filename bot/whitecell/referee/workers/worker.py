"""One worker process, in a Pebble pool of its own, which ends it if it overruns."""

import asyncio
import multiprocessing
import os
import sys
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from multiprocessing.context import BaseContext
from typing import Any, NamedTuple, cast

from pebble import ProcessPool

from whitecell.referee.workers import process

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
    """Seconds after which a job is left alone with its worker, and the others get a new one."""
    niceness: int = 10
    resident: bool = True
    """Whether a worker is kept for the next job."""
    depth: int = 1
    """Jobs that a worker is given at once, so that it need not wait for a busy event loop between them."""


class MovedError(Exception):
    """The job must be given to another worker. No job changes anything, so it may well run twice."""


class _Job(NamedTuple):
    answer: "Future[object]"
    moved: "asyncio.Future[None]"
    when_slow: Callable[[], None]


@cache
def _context() -> BaseContext:
    """No worker is forked from the bot, whose memory holds the token."""
    os.environ.pop("DISCORD_TOKEN", None)
    os.environ.update(_ENVIRONMENT)
    # A job passes through two of Pebble's threads, each of which would wait 5 ms for a busy event loop.
    sys.setswitchinterval(0.0005)
    if sys.platform != "linux":
        return multiprocessing.get_context("spawn")
    multiprocessing.set_forkserver_preload(["whitecell.referee.workers.preload"])
    return multiprocessing.get_context("forkserver")


class Worker:
    def __init__(self, caps: Caps, when_done: Callable[[], None]) -> None:
        """`when_done` is called after each job."""
        self._when_done = when_done
        self._caps, limits = caps, (caps.niceness, caps.megabytes)
        self._pool = ProcessPool(
            1, initializer=process.prepare, initargs=limits, context=cast(Any, _context())
        )
        self._timer: asyncio.TimerHandle | None = None
        self.jobs: list[_Job] = []
        self.slow = False

    async def start(self) -> None:
        # Pebble starts the process when it is first asked about it, and waits for that.
        await asyncio.to_thread(lambda: self._pool.active)

    async def ask(self, request: tuple[object, ...], when_slow: Callable[[], None]) -> object:
        seconds = self._caps.seconds
        scheduled = self._pool.schedule(process.answer, (seconds, *request), timeout=HUNG_AFTER * seconds)
        job, answer = _Job(scheduled, asyncio.Future(), when_slow), asyncio.wrap_future(scheduled)
        self.jobs.append(job)
        if len(self.jobs) == 1:
            self._time_first()
        answer.add_done_callback(lambda done: self._finish(job, done))
        try:
            either: list[asyncio.Future[Any]] = [answer, job.moved]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        except asyncio.CancelledError:
            answer.cancel()
            raise
        if not answer.done():
            # It runs here too: to cancel it Pebble would end the process, and with it all that it has cached.
            raise MovedError
        return answer.result()

    def stop(self) -> "asyncio.Future[None]":
        self._move(self.jobs)
        self._pool.stop()  # type: ignore[no-untyped-call]
        return asyncio.ensure_future(asyncio.to_thread(self._pool.join))

    def _finish(self, job: _Job, answer: "asyncio.Future[object]") -> None:
        if not answer.cancelled():
            # Nobody else looks at a moved job's error.
            answer.exception()
        was_first = job is self.jobs[0]
        self.jobs.remove(job)
        if was_first:
            self.slow = False
            self._time_first()
        self._when_done()

    def _time_first(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self.jobs:
            self._timer = asyncio.get_running_loop().call_later(self._caps.slow_after, self._leave_alone)

    def _leave_alone(self) -> None:
        first, *others = self.jobs
        if not first.answer.done():
            self.slow = True
            self._move(others)
            first.when_slow()

    def _move(self, jobs: list[_Job]) -> None:
        for job in jobs:
            if not job.moved.done():
                job.moved.set_result(None)

"""A few worker processes, started when needed and replaced when they die or overrun."""

import asyncio
import logging
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.umpire import Umpire
from whitecell.referee.errors import WorkerBugError
from whitecell.referee.workers import process, wire

logger = logging.getLogger(__name__)
T = TypeVar("T")

_LEAN = {
    "OPENBLAS_NUM_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",
    # Handing each picture's buffers back to the system, to ask for them again, took a quarter of its time.
    # Small blocks, all of one size, can be used again without waste.
    "PILLOW_BLOCK_SIZE": "1m",
    "MALLOC_MMAP_THRESHOLD_": str(2**21),
    "MALLOC_TRIM_THRESHOLD_": str(2**26),
}


class WorkerLostError(Exception):
    """The worker died, could not start, or ran out of time."""


class OverloadError(Exception):
    """The job waited behind too many others, and was dropped."""


class Pool:
    """With a size of 0, jobs run in threads: the simulated Discord cannot wait for other processes."""

    def __init__(
        self, size: int, seconds: float, most_waiting: int | None = None, niceness: int = 10
    ) -> None:
        self._niceness = niceness
        self._size, self._seconds, self._most_waiting = size, seconds, most_waiting
        self._free = size
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._idle: list[Process] = []
        self.processes: set[Process] = set()
        self.lost = self.dropped = 0

    @property
    def backlog(self) -> int:
        return len(self._waiting)

    async def run(self, job: Callable[..., T], umpire: Umpire, *arguments: Any) -> T:
        """A worker that is lost gets one successor for the same job."""
        arguments = (umpire.record.position, *arguments)
        if not self._size:
            return await asyncio.to_thread(job, umpire.ruleset, *arguments)
        await self._take_turn()
        try:
            try:
                answer = await self._ask(job, umpire.ruleset, arguments)
            except WorkerLostError:
                answer = await self._ask(job, umpire.ruleset, arguments)
        finally:
            self._pass_turn()
        if isinstance(answer, wire.Failure):
            if answer.refusal:
                raise answer.refusal from WorkerBugError(answer.trace)
            raise WorkerBugError(answer.trace)
        return cast(T, answer)

    async def stop(self) -> None:
        self._idle.clear()
        for worker in list(self.processes):
            await self._end(worker)

    async def _take_turn(self) -> None:
        if self._free:
            self._free -= 1
            return
        self._waiting.append(turn := asyncio.get_running_loop().create_future())
        if self._most_waiting is not None and len(self._waiting) > self._most_waiting:
            self.dropped += 1
            self._drop_stalest()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled() and turn.exception() is None:
                self._pass_turn()
            raise
        finally:
            # Through its error, a dropped turn would keep the caller's match alive until a collection.
            del turn

    def _drop_stalest(self) -> None:
        if not (stalest := self._waiting.popleft()).done():
            stalest.set_exception(OverloadError())

    def _pass_turn(self) -> None:
        while self._waiting:
            if not (turn := self._waiting.popleft()).done():
                turn.set_result(None)
                return
        self._free += 1

    async def _ask(self, job: object, ruleset: Ruleset, arguments: object) -> object:
        worker = None
        try:
            async with asyncio.timeout(self._seconds):
                worker = self._idle.pop() if self._idle else await self._start()
                answer = await _exchange(worker, job, ruleset.digest, b"", arguments)
                if isinstance(answer, wire.UnknownRuleset):
                    answer = await _exchange(worker, job, ruleset.digest, ruleset.encoded, arguments)
        except BaseException as error:
            if worker:
                await self._end(worker)
            if not isinstance(error, OSError | EOFError):
                raise
            self.lost += 1
            logger.warning("A worker process is replaced (%s)", type(error).__name__)
            raise WorkerLostError from error
        self._idle.append(worker)
        return answer

    async def _start(self) -> Process:
        environment = {name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"}
        worker = await asyncio.create_subprocess_exec(
            # -P: nothing in the working folder may pass for a module.
            *(sys.executable, "-P", "-m", process.__name__, str(self._niceness)),
            stdin=PIPE,
            stdout=PIPE,
            env=environment | _LEAN,
            limit=2**21,
        )
        self.processes.add(worker)
        return worker

    async def _end(self, worker: Process) -> None:
        self.processes.discard(worker)
        with suppress(ProcessLookupError):
            worker.kill()
        await worker.communicate()


async def _exchange(worker: Process, *request: object) -> object:
    assert worker.stdin and worker.stdout
    worker.stdin.write(wire.framed(request))
    await worker.stdin.drain()
    length = int.from_bytes(await worker.stdout.readexactly(wire.LENGTH_BYTES))
    return pickle.loads(await worker.stdout.readexactly(length))

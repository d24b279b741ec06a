"""What runs inside a worker process, around each job."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from cachetools import LRUCache

from whitecell.engine.errors import FileError, OrderError
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.referee.errors import RefusedError, trace_of

OBJECTS_BETWEEN_SWEEPS = 30_000
"""More than most jobs make, so that what they drop is never searched for garbage."""
OUT_OF_TIME = None if sys.platform == "win32" else -signal.SIGPROF
"""A worker's exit code."""
_rulesets: LRUCache[str, Ruleset] = LRUCache(16)


class Failure(NamedTuple):
    """In place of an error, whose message could name a card."""

    trace: str
    refusal: Exception | None
    out_of_memory: bool


class UnknownRuleset(NamedTuple):
    """Asks for the job again with its ruleset, which is larger than most positions."""


def prepare(niceness: int, megabytes: int) -> None:
    gc.set_threshold(OBJECTS_BETWEEN_SWEEPS)
    if sys.platform != "win32":
        import resource

        os.nice(niceness)
        # Some hosts allow neither, and the worker is of use even so.
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 2**20,) * 2)
        if sys.platform == "linux":
            # As a batch process, a worker that gets a job does not interrupt the bot.
            with suppress(OSError):
                os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def answer(seconds: float, job: Callable[..., object], *arguments: object) -> object:
    if sys.platform != "win32":
        # It counts processor time, so a busy host makes no job too large. Its signal ends the process.
        signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        return job(*arguments)
    except MemoryError:
        return Failure("", None, True)
    except Exception as error:
        refused = isinstance(error, OrderError | FileError | RefusedError)
        return Failure(trace_of(error), error if refused else None, False)


def with_ruleset(job: Callable[..., object], digest: str, encoded: bytes, *arguments: object) -> object:
    if encoded:
        _rulesets[digest] = Ruleset.decode(encoded)
    return job(_rulesets[digest], *arguments) if digest in _rulesets else UnknownRuleset()

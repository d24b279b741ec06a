"""A worker process: answers jobs from its standard input, and ends when that closes."""

import gc
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import BinaryIO

from whitecell.engine.errors import OrderError
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.referee.errors import trace_of
from whitecell.referee.workers.wire import LENGTH_BYTES, Failure, UnknownRuleset, framed

RULESETS_KEPT = 16
OBJECTS_BETWEEN_SWEEPS = 30_000
"""More than most jobs make, so that what they drop is never searched for garbage."""
PIPE_BYTES = 2**20


def main(niceness: int) -> None:
    # Ctrl+C reaches the whole group of processes, and is the bot's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _stand_back(niceness)
    jobs, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    _widen(jobs, answers)
    gc.set_threshold(OBJECTS_BETWEEN_SWEEPS)
    rulesets: dict[str, Ruleset] = {}
    while length := int.from_bytes(jobs.read(LENGTH_BYTES)):
        answers.write(framed(_answer(rulesets, *pickle.loads(jobs.read(length)))))
        answers.flush()


def _answer(
    rulesets: dict[str, Ruleset],
    job: Callable[..., object],
    digest: str,
    encoded: bytes,
    arguments: tuple[object, ...],
) -> object:
    if digest not in rulesets and not encoded:
        return UnknownRuleset()
    try:
        rulesets[digest] = ruleset = rulesets.pop(digest, None) or Ruleset.decode(encoded)
        if len(rulesets) > RULESETS_KEPT:
            del rulesets[next(iter(rulesets))]
        return job(ruleset, *arguments)
    except Exception as error:
        return Failure(trace_of(error), error if isinstance(error, OrderError) else None)


def _stand_back(niceness: int) -> None:
    """The bot comes first. As a batch process, a worker that gets a job does not interrupt it either."""
    with suppress(OSError):
        if hasattr(os, "nice"):
            os.nice(niceness)
        if sys.platform == "linux":
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def _widen(*pipes: BinaryIO) -> None:
    """So that a position or a picture passes in one write."""
    if sys.platform == "linux":
        import fcntl

        for pipe in pipes:
            with suppress(OSError):
                fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, PIPE_BYTES)


if __name__ == "__main__":
    try:
        main(int(sys.argv[1]))
    except (BrokenPipeError, pickle.UnpicklingError, EOFError):
        # The bot was killed in the middle of a job.
        os._exit(0)

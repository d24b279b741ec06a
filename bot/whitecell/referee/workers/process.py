"""A worker process: answers jobs from its standard input, and ends when that closes."""

import os
import pickle
import signal
import sys
from functools import lru_cache

from whitecell.engine.packs.rulesets import Ruleset
from whitecell.referee.errors import WorkerBugError, trace_of

LENGTH_BYTES = 4
RULESETS_KEPT = 8
NICENESS = 10


def framed(value: object) -> bytes:
    body = pickle.dumps(value)
    return len(body).to_bytes(LENGTH_BYTES) + body


def main() -> None:
    # Ctrl+C reaches the whole group of processes, and is the bot's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    jobs, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    decoded = lru_cache(maxsize=RULESETS_KEPT)(Ruleset.decode)
    while length := int.from_bytes(jobs.read(LENGTH_BYTES)):
        job, ruleset, arguments = pickle.loads(jobs.read(length))
        try:
            answer = job(decoded(ruleset), *arguments)
        except Exception as error:
            answer = WorkerBugError(trace_of(error))
        answers.write(framed(answer))
        answers.flush()


if __name__ == "__main__":
    try:
        main()
    except (BrokenPipeError, pickle.UnpicklingError, EOFError):
        # The bot was killed in the middle of a job.
        os._exit(0)

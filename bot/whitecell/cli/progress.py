"""A line that shows how far a long command has got."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

TERMINAL_SECONDS, LOG_SECONDS = 0.2, 10
_WIPE = "\r\x1b[K"


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """A terminal gets one line that changes, and a log a line now and then. A quick command shows none."""
    terminal = sys.stderr.isatty()
    interval = TERMINAL_SECONDS if terminal else LOG_SECONDS
    shown_at = time.monotonic()

    def show(text: str) -> None:
        nonlocal shown_at
        if time.monotonic() - shown_at >= interval:
            shown_at = time.monotonic()
            print(_WIPE + text if terminal else f"{text}\n", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        print(_WIPE * terminal, end="", file=sys.stderr, flush=True)

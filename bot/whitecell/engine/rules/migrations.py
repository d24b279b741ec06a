"""Bringing what an earlier release stored of a game into today's shape."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from whitecell.engine.errors import FileError

Change = Callable[[dict[str, Any]], None]
"""Edits plain dicts and lists in place, so that no old class has to be kept."""


class Migration(NamedTuple):
    """From one of a game's formats to the next. A part that needs no change is left out."""

    position: Change | None = None
    """Gets `state`, `standing` and `stack`, in which each step has its tag under `step`."""
    data: Change | None = None
    """Gets the data that the match began with."""


def migrate(stored: Any, changes: Sequence[Change | None]) -> None:
    try:
        for change in filter(None, changes):
            change(stored)
    except (LookupError, TypeError, AttributeError) as error:
        # An old shape has no schema to check it first, and an imported file may hold anything.
        raise FileError("This game was saved by an earlier Whitecell, and it is damaged.") from error


def refuse_newer(stored: int, known: int) -> None:
    if stored > known:
        raise FileError(f"This game was saved by a newer Whitecell (format {stored}). Upgrade to open it.")

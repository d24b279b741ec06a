"""How the database fails."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager


class StoreError(OSError):
    """The database could not be opened, read or written. A failed write has changed nothing."""


class ConflictError(StoreError):
    """A batch broke a uniqueness rule: the same interaction twice, or two games in a channel."""


@contextmanager
def translated(doing: str = "The database failed") -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise ConflictError(f"{doing}: {error}.") from None
    except sqlite3.Error as error:
        raise StoreError(f"{doing}: {error}.") from None

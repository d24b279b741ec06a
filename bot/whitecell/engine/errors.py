"""What the engine raises at bad input."""

from collections.abc import Callable, Sequence
from typing import TypeVarTuple

Values = TypeVarTuple("Values")


class OrderError(ValueError):
    """An order or adjustment was refused, and nothing changed. `rule` is a rule's id, or None."""

    def __init__(self, reason: str, rule: str | None = None, nearest: str | None = None) -> None:
        super().__init__(reason, rule, nearest)
        self.reason = reason
        self.rule = rule
        self.nearest = nearest

    def __str__(self) -> str:
        cited = f"{self.reason.removesuffix('.')} ({self.rule})." if self.rule else self.reason
        return f"{cited} Try: {self.nearest}" if self.nearest else cited


def passes(check: Callable[[*Values], object], *values: *Values) -> bool:
    """Whether a check lets these through. Menus list what passes, so they agree with the refusals."""
    try:
        check(*values)
    except OrderError:
        return False
    return True


class FileError(ValueError):
    """A pack, scenario, snapshot or export cannot be used. It speaks for all the faults that were found."""

    def __init__(
        self, cause: str, file: str = "", line: int | None = None, others: Sequence["FileError"] = ()
    ) -> None:
        super().__init__(cause, file, line, others)
        self.cause = cause
        self.file = file
        self.line = line
        self.others = others
        self.path: tuple[str | int, ...] = ()
        """Of the value at fault, in a pack."""

    @property
    def faults(self) -> list["FileError"]:
        """Each by itself."""
        first = FileError(self.cause, self.file, self.line)
        first.path = self.path
        return [first, *self.others]

    def __str__(self) -> str:
        place = f"{self.file}, line {self.line}" if self.line else self.file
        return "\n".join([f"{place}: {self.cause}" if place else self.cause, *map(str, self.others)])


def raise_all(faults: Sequence[FileError]) -> None:
    if faults:
        first, *others = faults
        error = FileError(first.cause, first.file, first.line, others)
        error.path = first.path
        raise error


class DataError(ValueError):
    """A game's data fits its schema but makes no sense. The loader turns `path` into a file and line."""

    def __init__(self, path: Sequence[str | int], cause: str) -> None:
        super().__init__(cause)
        self.path = tuple(path)
        self.cause = cause


def check_total(path: Sequence[str | int], total: int, most: int, what: str) -> None:
    """Refuse data that passes a limit. `what` is a plural, such as `units on the map`."""
    if total > most:
        raise DataError(path, f"There can be {most:,} {what} at most, and this makes {total:,}.")

"""Many adjustments made as one. The order in which they are written does not matter."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.rules.adjustables import Adjustables, Finder, Found

MOST_TYPED = 60
MOST_PASSES = 6
_SETTING = re.compile(r"(?:[-*•]\s+)?([^:=\t]+?)\s*(?:[:=\t]\s*|\s(?=[+−-]?[0-9]+$))(.+)")


class Setting(NamedTuple):
    """As it was written."""

    path: str
    value: object
    line: int = 0


class Adjustment(NamedTuple):
    path: str
    was: int | str
    value: int | str
    secret: bool


class SettingsError(OrderError):
    """Every setting that cannot be made, each with its cause."""

    def __init__(self, faults: Sequence[tuple[Setting, OrderError]]) -> None:
        self.faults = sorted(faults, key=lambda fault: fault[0].line)
        (first, error), *others = self.faults
        if others or first.line:
            super().__init__("\n".join(f"Line {setting.line}: {cause}" for setting, cause in self.faults))
        else:
            super().__init__(error.reason, error.rule, error.nearest)

    def __reduce__(self) -> tuple[type[OrderError], tuple[object, ...]]:
        return OrderError, self.args


def read_settings(text: str) -> list[Setting]:
    """One to a line, as `path: value` or `path = value`."""
    settings, faults = [], []
    for number, written in enumerate(text.lstrip("\ufeff").splitlines(), 1):
        line = written.strip()
        if not line or line.startswith(("#", "```")) or names.fold(line) == "position":
            continue
        if found := _SETTING.fullmatch(line[:400].partition(" #")[0].rstrip()):
            settings.append(Setting(found[1], found[2].strip("\"'“”‘’"), number))
        else:
            cause = f"{names.quote(line)} needs a path, a colon and a value."
            faults.append((Setting(line, "", number), OrderError(cause)))
    if faults:
        raise SettingsError(faults)
    if not 0 < len(settings) <= MOST_TYPED:
        raise OrderError(f"Give from 1 to {MOST_TYPED} changes, one to a line, such as “path: value”.")
    return settings


@dataclass
class _Task:
    setting: Setting
    adjustment: Adjustment | None = None
    """Once its path has been found, which may take another setting first."""
    order: tuple[bool, tuple[int, ...]] = (False, ())
    fault: OrderError | None = None
    restarted: bool = False

    def find(self, finder: Finder) -> Found | None:
        """`+5` is added once, to the value that is first found."""
        try:
            if self.adjustment:
                found = finder.find(self.adjustment.path)
                # Its choices may have changed too.
                found.adjustable.read(found.path, self.adjustment.value)
                return found
            path, adjustable, rank = found = finder.find(self.setting.path, self.setting.value)
            value = adjustable.read(path, self.setting.value)
        except OrderError as error:
            gone = self.adjustment and OrderError(
                f"The other changes leave no {self.adjustment.path} to set."
            )
            self.fault = gone or error
            return None
        self.adjustment = Adjustment(path, adjustable.now, value, adjustable.secret)
        self.order, self.fault = (adjustable.restarts, rank), None
        return found


def secret_settings(adjustables: Adjustables, settings: Iterable[Setting]) -> dict[Setting, Adjustment]:
    """Read without being tried, since a trial could tell the secret."""
    finder, tasks = Finder(adjustables), map(_Task, settings)
    return {
        task.setting: task.adjustment
        for task in tasks
        if task.find(finder) and task.adjustment and task.adjustment.secret
    }


def adjust(adjustables: Callable[[], Adjustables], settings: Iterable[Setting]) -> list[Adjustment]:
    """They are made in the tree's order, and again until all hold. After an error, discard the position."""
    tasks = [_Task(setting) for setting in settings]
    if len(tasks) == 1:
        if alone := tasks[0].find(Finder(adjustables())):
            _make(tasks[0], alone)
        return _outcome(tasks)
    for _, found in _due(Finder(adjustables()), tasks):
        if found.adjustable.vacate:
            found.adjustable.vacate()
    _settle(adjustables, tasks)
    while restart := _next_restart(Finder(adjustables()), tasks):
        _make(*restart)
        restart[0].restarted = True
    if any(task.restarted for task in tasks):
        _settle(adjustables, tasks)
    return _outcome(tasks)


def _due(finder: Finder, tasks: Sequence[_Task]) -> list[tuple[_Task, Found]]:
    """Those that do not hold yet, but for the ones that restart a turn."""
    due = []
    for task in tasks:
        if task.restarted or not (found := task.find(finder)) or found.adjustable.restarts:
            continue
        assert task.adjustment
        if found.adjustable.now == task.adjustment.value:
            task.fault = None
        else:
            due.append((task, found))
    return sorted(due, key=lambda each: each[0].order)


def _next_restart(finder: Finder, tasks: Sequence[_Task]) -> tuple[_Task, Found] | None:
    """One may bring about the path of the next."""
    open_ = (task for task in tasks if not task.restarted and (task.order[0] or not task.adjustment))
    found = [(task, each) for task in open_ if (each := task.find(finder)) and each.adjustable.restarts]
    return min(found, key=lambda each: each[1].rank, default=None)


def _settle(adjustables: Callable[[], Adjustables], tasks: Sequence[_Task]) -> None:
    for _ in range(MOST_PASSES):
        if not sum(_make(task, found) for task, found in _due(Finder(adjustables()), tasks)):
            return
    for task, found in _due(Finder(adjustables()), tasks):
        task.fault = task.fault or OrderError(f"{found.path} cannot have this value beside the others.")


def _make(task: _Task, found: Found) -> bool:
    assert task.adjustment
    try:
        found.adjustable.set(task.adjustment.value)
    except OrderError as error:
        task.fault = error
    else:
        task.fault = None
    return task.fault is None


def _outcome(tasks: Sequence[_Task]) -> list[Adjustment]:
    first: dict[str, _Task] = {}
    for task in tasks:
        if task.adjustment and (other := first.setdefault(task.adjustment.path, task)) is not task:
            cause = OrderError(f"{task.adjustment.path} is set twice: here and on line {other.setting.line}.")
            other.fault, task.fault = None, cause
    if faults := [(task.setting, task.fault) for task in tasks if task.fault]:
        raise SettingsError(faults)
    return [task.adjustment for task in sorted(tasks, key=lambda task: task.order) if task.adjustment]


def secret_branches(made: Iterable[Adjustment]) -> str:
    """All that is told of secret changes."""
    return names.listing(list(dict.fromkeys(each.path.partition(".")[0] for each in made if each.secret)))


def announcement(made: Sequence[Adjustment]) -> str:
    told = [f"{each.path} to {each.value} (it was {each.was})" for each in made if not each.secret]
    deeds = [f"sets {names.listing(told, most=len(told))}"] * bool(told)
    deeds += [f"makes a secret change to {secret_branches(made)}"] * (len(told) < len(made))
    return f"The referee {', and '.join(deeds)}."

"""A long list of options, divided into menus that a player can tell apart by their titles."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whitecell.engine.orders.slots import Option

MENU_OPTIONS = 25


class Section(NamedTuple):
    title: str
    options: list[Option]


def sections(options: Sequence[Option]) -> list[Section]:
    """Groups keep the order in which they first appear, and small ones share a menu."""
    if len(options) <= MENU_OPTIONS:
        return [Section("", list(options))] * bool(options)
    groups: dict[str, list[Option]] = {}
    for option in options:
        groups.setdefault(option.group, []).append(option)
    found: list[Section] = []
    for part in (part for name, group in groups.items() for part in _divided(name, group)):
        if roomy := [at for at, each in enumerate(found) if len(each.options + part.options) <= MENU_OPTIONS]:
            title, held = found[roomy[0]]
            found[roomy[0]] = Section(" · ".join(filter(None, [title, part.title])), held + part.options)
        else:
            found.append(part)
    return found


def _divided(name: str, group: list[Option]) -> Iterator[Section]:
    """A group that is too long for one menu is sorted, so that a range can say what each part holds."""
    if len(group) <= MENU_OPTIONS:
        yield Section(name or "Others", group)
        return
    ordered = sorted(group, key=_natural)
    size = math.ceil(len(group) / math.ceil(len(group) / MENU_OPTIONS))
    for start in range(0, len(ordered), size):
        part = ordered[start : start + size]
        yield Section(f"{name}, " * bool(name) + f"{part[0].value} to {part[-1].value}", part)


def _natural(option: Option) -> list[str]:
    """M7 comes before M18."""
    return [part.zfill(9) if part.isdigit() else part.casefold() for part in re.split(r"(\d+)", option.value)]

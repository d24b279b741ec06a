"""The values that a moderator can set, each under a path such as `tokens.nato.ground`."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from whitecell.engine import names
from whitecell.engine.errors import OrderError

MOST_CHARACTERS = 400
YES_NO = ("yes", "no")
NOBODY = "nobody"
"""Whose turn it is, in a phase that has no turns."""
_TRUTHS = {"yes": ("true", "on"), "no": ("false", "off")}
_NUMBER = re.compile(r"(=?)\s*([+-]?)\s*([0-9]+)")

Aliases: TypeAlias = Mapping[str, Sequence[str]]
"""The other names that orders accept for each name."""


@dataclass(frozen=True)
class Adjustable:
    now: int | str
    choices: range | Sequence[str]
    set: Callable[..., None]
    """Takes one of the choices. Raises `OrderError` if that would break the game."""
    secret: bool = False
    """The path, the value or a refusal could tell something that not every seat knows."""
    aliases: Aliases = field(default_factory=dict)
    known: bool = False
    """Although it is secret, everybody knows its present value."""
    restarts: bool = False
    """It begins a turn or a phase afresh, so among several changes it is made last."""
    vacate: Callable[[], None] | None = None
    """Makes room before several changes, so that two pieces can change places."""
    spelt: Callable[[str], str] | None = None
    """For a value that is free text: its one right spelling. Raises `OrderError`."""
    for_names: str = ""
    """The path that is meant when this number is given a name, as in `turn: east`."""

    def read(self, path: str, value: object) -> int | str:
        """The value to set. The text `+5` adds and `-5` subtracts; `5`, `=-5` and any `int` set."""
        text = YES_NO[not value] if isinstance(value, bool) else str(value).strip()[:MOST_CHARACTERS]
        if self.spelt:
            return self.spelt(text.removeprefix("="))
        if isinstance(self.choices, range):
            return self._number(path, f"={text}" if isinstance(value, int) else text, self.choices)
        return one_of(text, self.choices, self.aliases, f"value for {path} called")

    def _number(self, path: str, text: str, span: range) -> int:
        wanted = f"{path} must be a whole number from {span[0]} to {span[-1]}"
        if not (found := _NUMBER.fullmatch(text.replace("−", "-"))):
            raise OrderError(f"{wanted}, not {names.quote(text.removeprefix('='))}.")
        number, shown = int(found[2] + found[3]), names.quote(text.removeprefix("="))
        if found[2] and not found[1]:
            if self.secret:
                # The sum would tell what is there now.
                raise OrderError(f"{path} is secret, so give its new value, with no + or -.")
            number += int(self.now)
            shown = f"{number} ({self.now} {found[2]} {found[3]})"
        if number not in span:
            raise OrderError(f"{wanted}, not {shown}.")
        return number


def yes_no(now: object, change: Callable[[bool], None], secret: bool = False) -> Adjustable:
    return Adjustable(YES_NO[not now], YES_NO, lambda answer: change(answer == YES_NO[0]), secret, _TRUTHS)


def attribute(holder: object, name: str, choices: range | Sequence[str] | None = None) -> Adjustable:
    """One that is simply set. Without choices it is a `bool`."""
    now, change = getattr(holder, name), partial(setattr, holder, name)
    return yes_no(now, change) if choices is None else Adjustable(now, choices, change)


Adjustables: TypeAlias = Mapping[str, "Adjustable | Adjustables | Callable[[], Adjustables]"]
"""A tree. A branch can be a function, so that a large one is built only when it is entered."""


class Branch(dict[str, "Adjustable | Adjustables | Callable[[], Adjustables]"]):
    """A branch of the tree whose keys have other names too."""

    def __init__(self, adjustables: Adjustables, aliases: Aliases) -> None:
        super().__init__(adjustables)
        self.aliases = aliases


def switch(members: list[Any], name: object) -> Adjustable:
    """Whether something is in a list."""

    def turn(present: bool) -> None:
        members[:] = [each for each in members if each != name] + [name] * present

    return yes_no(name in members, turn)


class Found(NamedTuple):
    path: str
    """Spelt right."""
    adjustable: Adjustable
    rank: tuple[int, ...]
    """Its place in the tree."""


class Finder:
    """Finds paths as they are typed. It builds each branch once, so it shows the moment of its making."""

    def __init__(self, adjustables: Adjustables) -> None:
        self._root = adjustables
        self._built: dict[tuple[str, ...], Adjustables] = {}

    def find(self, path: str, value: object = "") -> Found:
        walked, node, rank = self.walk(path[:MOST_CHARACTERS].split("."))
        if not isinstance(node, Adjustable):
            raise OrderError(f"{'.'.join(walked)} needs one more part: {names.listing(list(node), 'or')}.")
        if node.for_names and str(value).strip()[:1].isalpha():
            return self.find(node.for_names)
        return Found(".".join(walked), node, rank)

    def walk(self, parts: Sequence[str]) -> tuple[list[str], Adjustable | Adjustables, tuple[int, ...]]:
        node: Adjustable | Adjustables = self._root
        walked: list[str] = []
        rank = []
        for part in parts:
            if isinstance(node, Adjustable):
                raise OrderError(f"{'.'.join(walked)} is a value, and has no part {names.quote(part)}.")
            keys = list(node)
            key = one_of(part, keys, _aliases(node), f"part of {'.'.join(walked) or 'the game'} called")
            walked.append(key)
            rank.append(keys.index(key))
            if callable(child := node[key]):
                child = self._built[tuple(walked)] = self._built.get(tuple(walked)) or child()
            node = child
        return walked, node, tuple(rank)


def leaves(adjustables: Adjustables, above: str = "") -> Iterator[tuple[str, Adjustable]]:
    for key, child in adjustables.items():
        if isinstance(child, Adjustable):
            yield above + key, child
        else:
            yield from leaves(child() if callable(child) else child, f"{above}{key}.")


def complete_path(adjustables: Adjustables, typed: str) -> list[str]:
    *parts, last = typed[:MOST_CHARACTERS].split(".")
    try:
        walked, node, _ = Finder(adjustables).walk(parts)
    except OrderError:
        return []
    if isinstance(node, Adjustable):
        return [".".join(walked)]
    if (whole := names.find(last, node)) and not isinstance(node[whole], Adjustable):
        return complete_path(adjustables, ".".join([*walked, whole, ""]))
    meant = names.meant(last, node, _aliases(node))
    matching = [key for key in node if key in meant or names.fold(last) in names.fold(key)]
    return [".".join([*walked, key]) + ("" if isinstance(node[key], Adjustable) else ".") for key in matching]


def _aliases(adjustables: Adjustables) -> Aliases:
    return adjustables.aliases if isinstance(adjustables, Branch) else {}


def one_of(text: str, legal: Sequence[str], aliases: Aliases, kind: str) -> str:
    meant = [text] if text in legal else names.meant(text, legal, aliases)
    if len(meant) > 1:
        raise OrderError(f"{names.quote(text)} could be {names.listing(meant, 'or')}. Say which.")
    if not meant:
        raise OrderError(names.unknown(kind, text, legal))
    return meant[0]

"""The values that a moderator can set, each under a path such as `tokens.nato.ground`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from whitecell.engine import names
from whitecell.engine.errors import OrderError

MOST_CHARACTERS = 200
YES_NO = ("yes", "no")


@dataclass(frozen=True)
class Dial:
    now: int | str
    choices: range | Sequence[str]
    set: Callable[..., None]
    """Takes one of the choices. Raises `OrderError` if that would break the game."""
    secret: bool = False
    """The path, the value or a refusal could tell something that not every seat knows."""

    def read(self, path: str, value: object) -> int | str:
        text = YES_NO[not value] if isinstance(value, bool) else str(value).strip()[:MOST_CHARACTERS]
        if isinstance(self.choices, range):
            digits = text[1:] if text[:1] in ("+", "-") else text
            if names.is_digits(digits) and int(text) in self.choices:
                return int(text)
            span = f"from {self.choices[0]} to {self.choices[-1]}"
            raise OrderError(f"{path} must be a whole number {span}, not {names.quote(text)}.")
        if (choice := names.find(text, self.choices)) is None:
            raise OrderError(names.unknown(f"value for {path} called", text, self.choices))
        return choice


Dials: TypeAlias = Mapping[str, "Dial | Dials | Callable[[], Dials]"]
"""A tree. A branch can be a function, so that a large one is built only when it is entered."""


def find_dial(dials: Dials, path: str) -> tuple[str, Dial]:
    """The dial at a path as typed, and the path spelt right."""
    walked, node = _walk(dials, path[:MOST_CHARACTERS].split("."))
    if not isinstance(node, Dial):
        raise OrderError(f"{'.'.join(walked)} needs one more part: {names.listing(list(node), 'or')}.")
    return ".".join(walked), node


def complete_path(dials: Dials, typed: str) -> list[str]:
    *parts, last = typed[:MOST_CHARACTERS].split(".")
    try:
        walked, node = _walk(dials, parts)
    except OrderError:
        return []
    if isinstance(node, Dial):
        return [".".join(walked)]
    if (whole := names.find(last, node)) and not isinstance(node[whole], Dial):
        return complete_path(dials, ".".join([*walked, whole, ""]))
    matching = [key for key in node if names.fold(last) in names.fold(key)]
    return [".".join([*walked, key]) + ("" if isinstance(node[key], Dial) else ".") for key in matching]


def _walk(dials: Dials, parts: Sequence[str]) -> tuple[list[str], Dial | Dials]:
    node: Dial | Dials = dials
    walked: list[str] = []
    for part in parts:
        if isinstance(node, Dial):
            raise OrderError(f"{'.'.join(walked)} is a value, and has no part {names.quote(part)}.")
        if (key := names.find(part, node)) is None:
            raise OrderError(names.unknown(f"part of {'.'.join(walked) or 'the game'} called", part, node))
        child = node[key]
        node = child() if callable(child) else child
        walked.append(key)
    return walked, node

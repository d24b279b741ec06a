"""The account of a match. Each line names who may read it."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

import msgspec

LINES_KEPT = 40

Tone = Literal["minor", "plain", "heading"]
"""A `minor` line changes nothing on the board, so it needs no new picture."""


class Loss(msgspec.Struct, frozen=True, array_like=True):
    owner: str
    count: int
    unit: str
    units: str


class News(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a line adds to the summary of its turn."""

    told: bool = True
    """False if only its losses are wanted, which the summary adds up."""
    place: str | None = None
    losses: tuple[Loss, ...] = ()
    landmark: bool = False
    """It belongs in the story of the whole game."""


class Line(msgspec.Struct, frozen=True, omit_defaults=True):
    text: str
    rule: str | None = None
    audience: tuple[str, ...] | None = None
    """The seats that may read it. None is everybody."""
    tone: Tone = "plain"
    news: News | None = None


def readable(lines: Iterable[Line], seat: str | None) -> list[Line]:
    return [line for line in lines if line.audience is None or seat in line.audience]


def trimmed(lines: list[Line]) -> list[Line]:
    """The latest lines of each audience. Counted apart, a secret line never pushes out a public one."""
    if len(lines) <= LINES_KEPT:
        return lines
    seen: Counter[tuple[str, ...] | None] = Counter()
    kept = []
    for line in reversed(lines):
        seen[line.audience] += 1
        if seen[line.audience] <= LINES_KEPT:
            kept.append(line)
    return kept[::-1]

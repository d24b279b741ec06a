"""The account of a match. Each line names who may read it."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

import msgspec

LINES_KEPT = 40

Tone = Literal["minor", "plain", "heading"]
"""A `minor` line changes nothing on the board, so it needs no new picture."""


News = Literal["turn", "story"]
"""A line that belongs in its turn's summary, or in that and the story of the whole game too."""


class Loss(msgspec.Struct, frozen=True, array_like=True):
    """One unit, for a game whose lines do not name each. A turn's summary adds them up."""

    owner: str
    unit: str
    units: str


class Line(msgspec.Struct, frozen=True, omit_defaults=True):
    text: str
    rule: str | None = None
    audience: tuple[str, ...] | None = None
    """The seats that may read it. None is everybody."""
    tone: Tone = "plain"
    news: News | None = None
    why: str = ""
    """For a result: each die, number and modifier with its rule, and the chance that it had."""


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

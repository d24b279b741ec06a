"""A turn's public lines, in full or as a summary, and the story of a whole game."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from whitecell.engine.matches import journal
from whitecell.engine.matches.record import JournalEntry
from whitecell.engine.names import listing
from whitecell.engine.rules.log import Line, Loss, readable
from whitecell.store import matches
from whitecell.store.database import Database
from whitecell.store.letters import Span

SHORT_TURN_CHARACTERS = 500
"""A turn that takes no more is told in full."""
STORY_LINES = 40


class Passage(NamedTuple):
    """One entry's share of a turn."""

    entry: JournalEntry
    lines: list[Line]
    losses: list[Loss]


class Story(NamedTuple):
    landmarks: list[Line]
    lately: list[Line]


async def passages(db: Database, span: Span) -> list[Passage]:
    found = []
    for entry, _ in await matches.entries(db, span.match_id, range(span.first, span.last + 1)):
        lines = readable(entry.lines, None)[: span.kept if entry.seq == span.last else None]
        skipped = span.skipped if entry.seq == span.first else 0
        found.append(Passage(entry, lines[skipped:], [] if skipped else entry.losses))
    return found


def in_full(turn: Iterable[Passage]) -> list[Line]:
    return [line for passage in turn for line in passage.lines]


def summary(turn: Sequence[Passage]) -> list[Line]:
    """What was bought, won and lost, and whatever a moderator did."""
    if sum(len(line.text) for line in in_full(turn)) <= SHORT_TURN_CHARACTERS:
        return in_full(turn)
    kept = {entry.seq for entry in journal.standing([passage.entry for passage in turn])}
    standing = [passage for passage in turn if passage.entry.seq in kept]
    told = [
        Line(line.text)
        for entry, lines, _ in standing
        for index, line in enumerate(lines)
        if line.news or (index == 0 and entry.kind != "order" and line.tone != "heading")
    ]
    return [*told, *_losses(standing)] or [Line("Nothing was bought, won or lost.", tone="minor")]


async def story(db: Database, match_id: int) -> Story:
    landmarks: deque[Line] = deque()
    lately: deque[Line] = deque()
    sieve = journal.Sieve()
    async for entry, _ in matches.scan(db, match_id, newest_first=True):
        if not sieve.stands(entry):
            continue
        for line in reversed(readable(entry.lines, None)):
            if line.news == "story":
                landmarks.appendleft(line)
            elif line.news and len(lately) < STORY_LINES:
                lately.appendleft(line)
    return Story(list(landmarks), list(lately))


def _losses(turn: Iterable[Passage]) -> list[Line]:
    lost: dict[str, Counter[tuple[str, str]]] = {}
    for loss in (loss for passage in turn for loss in passage.losses):
        lost.setdefault(loss.owner, Counter())[loss.unit, loss.units] += 1
    return [
        Line(
            f"{owner} lost {listing([f'{n} {unit[n != 1]}' for unit, n in units.items()], most=len(units))}."
        )
        for owner, units in lost.items()
    ]

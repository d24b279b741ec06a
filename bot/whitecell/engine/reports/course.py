"""How a game went: the score after each round, and the turns in which the lead moved most."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from whitecell.engine.game import Score
from whitecell.engine.matches.procedure import view_of, waiting_for
from whitecell.engine.matches.record import JournalEntry, decode_position
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.rules.log import Line, readable
from whitecell.engine.rules.play import Position

Moment = tuple[JournalEntry, bytes]
"""An entry that has not been taken back, and the position after it."""


class Stretch(NamedTuple):
    """Some entries in a row: a turn, or an order with the answers that it called for."""

    name: str
    before: bytes
    entries: list[JournalEntry]
    after: bytes
    was: Score
    now: Score

    @property
    def lines(self) -> list[Line]:
        return [line for entry in self.entries for line in readable(entry.lines, None)]

    @property
    def news(self) -> list[str]:
        """What belongs in the game's story first."""
        told = [line for line in self.lines if line.news and line.tone != "minor"]
        return [line.text for line in sorted(told, key=lambda line: line.news != "story")]

    def gain(self, side: str) -> float:
        return lead(self.now, side) - lead(self.was, side)


def lead(score: Score, side: str) -> float:
    """Over the mean of the other sides, in forces."""
    worth = {each: score.forces[each] + score.point_worth * score.points[each] for each in score.points}
    own = worth.pop(side, 0)
    return own - sum(worth.values()) / max(1, len(worth))


def score_at(ruleset: Ruleset, position: Position) -> Score:
    score = ruleset.game.score(view_of(ruleset, position, None))
    assert score
    return score


def is_at_rest(ruleset: Ruleset, position: Position) -> bool:
    """Nobody has still to answer for what another seat has done."""
    return bool(position.result) or any(
        ruleset.game.in_turn(position.stack, seat) for seat in waiting_for(position)
    )


def deeds(ruleset: Ruleset, history: Iterable[Moment]) -> Iterator[Stretch]:
    """Each order with its answers, named by its turn. Orders that roll and show nothing go with the next."""
    game, moments = ruleset.game, iter(history)
    _, before = next(moments)
    position, entries = decode_position(game, before), []
    name, was = game.turn(view_of(ruleset, position, None)), score_at(ruleset, position)
    for entry, after in moments:
        entries.append(entry)
        if not is_at_rest(ruleset, position := decode_position(game, after)):
            continue
        turn = "" if position.result else game.turn(view_of(ruleset, position, None))
        eventful = turn != name or any(
            each.rolls or each.revealed or each.kind != "order" for each in entries
        )
        now = score_at(ruleset, position) if eventful else was
        yield Stretch(name, before, entries, after, was, now)
        name, before, entries, was = turn, after, [], now


class Course:
    """Is shown each deed in turn, and holds only what the report needs."""

    def __init__(self, most_swings: int) -> None:
        self._most, self._turn = most_swings, list[Stretch]()
        self._swings: list[Stretch] = []
        self._rounds: dict[int, Score] = {}
        self._opening: list[Score] = []

    def note(self, deed: Stretch) -> None:
        self._opening = self._opening or [deed.was._replace(round=deed.was.round - 1)]
        self._rounds[deed.was.round] = deed.now._replace(round=deed.was.round)
        if self._turn and self._turn[0].name == deed.name:
            (turn,) = self._turn
            deed = turn._replace(entries=turn.entries + deed.entries, after=deed.after, now=deed.now)
        else:
            self._swings = self._largest()
        self._turn = [deed]

    def _largest(self) -> list[Stretch]:
        moved = [turn for turn in (*self._swings, *self._turn) if turn.gain(gainer(turn)) > 0 and turn.news]
        return sorted(moved, key=lambda turn: -turn.gain(gainer(turn)))[: self._most]

    @property
    def rounds(self) -> list[Score]:
        """At the start, and at the end of each."""
        return [*self._opening, *self._rounds.values()]

    @property
    def swings(self) -> list[Stretch]:
        return sorted(self._largest(), key=lambda turn: turn.entries[0].seq)


def gainer(stretch: Stretch) -> str:
    return max(stretch.now.points, key=stretch.gain)

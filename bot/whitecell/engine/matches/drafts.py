"""Trying a seat's orders without giving them. It is done on a redeal, up to the first roll or reveal."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from whitecell.engine.errors import OrderError
from whitecell.engine.matches.procedure import advance, check_running, read, view_of, waiting_for
from whitecell.engine.matches.record import decode_position, encode
from whitecell.engine.matches.umpire import AnyPlay, Umpire
from whitecell.engine.orders.parser import Resolved, could_mean, split_lines
from whitecell.engine.orders.questions import all_questions, answer
from whitecell.engine.rules.log import readable
from whitecell.engine.rules.play import Play, SeatView

UNTRIED = "It cannot be checked until the orders before it have been played."


class Tried(NamedTuple):
    text: str
    """In the referee's own words, if it could be read."""
    note: str = ""
    """What it would do, or its chances."""
    warning: str = ""
    refusal: OrderError | None = None
    settled: bool = False
    """Its outcome is certain, and the seat is still the one to move after it."""


class Trial(NamedTuple):
    lines: list[Tried]
    outlook: list[str]
    position: bytes
    """After the orders whose outcome is certain. It is a redeal, fit only for the seat's own view."""
    ahead: bool
    """It supposes that the seat's turn has come."""
    basis: str
    """A digest of all that the orders touch. While it stays the same, they mean what they meant."""

    @property
    def sound(self) -> bool:
        return not any(line.refusal for line in self.lines)


class _ChanceError(Exception):
    """The next thing to happen is a roll or a reveal."""


def _stop() -> None:
    raise _ChanceError


class _Rehearsal:
    def __init__(self, umpire: Umpire, seat: str, ahead: bool) -> None:
        self._ruleset, self._seat = umpire.ruleset, seat
        self.play = umpire.rehearsal(seat, 0)
        self.ahead = ahead and umpire.game.open_turn(self.play, seat)
        if self.ahead:
            advance(self._ruleset, self.play, seat)
        self.play.dice.before_chance = _stop
        self._certain = True
        self.touched: list[str] = []

    @property
    def view(self) -> SeatView[Any, Any]:
        return view_of(self._ruleset, self.play.position, self._seat)

    def take(self, line: str) -> Tried:
        """Past a roll, a line is read against the position before that, and is not refused."""
        try:
            resolved = read(self._ruleset, self.play.position, self._seat, line)
        except OrderError as error:
            return Tried(line.strip(), refusal=error) if self._certain else Tried(line.strip(), UNTRIED)
        view = self.view
        note, warning = resolved.preview(view), resolved.warning(view) if self._certain else None
        self.touched += _named(resolved)
        told = self._apply(resolved) if self._certain else ""
        return Tried(resolved.text, note or told, warning or "", settled=self._certain)

    def _apply(self, resolved: Resolved) -> str:
        play, before, said = self.play, encode(self.play.position), len(self.play.lines)
        try:
            resolved.order.apply(play, self._seat, resolved.action)
            told = readable(play.lines[said:], self._seat)
            advance(self._ruleset, play, self._seat)
        except _ChanceError:
            self.play, self._certain = self._back_at(before), False
            return ""
        if play.over or play.halted or self._seat not in waiting_for(play.position):
            # What follows is another player's to decide, and no draft shows how a game ends.
            self.play, self._certain = self._back_at(before), False
        return " ".join(line.text for line in told if not play.over)

    def _back_at(self, position: bytes) -> AnyPlay:
        return Play(self.play.data, decode_position(self._ruleset.game, position), self.play.dice)


def _named(resolved: Resolved) -> Iterator[str]:
    for slot in resolved.order.slots:
        if slot.kind in ("location", "unit") and not isinstance(value := resolved.args[slot.name], dict):
            yield from slot.choices(value)


def try_orders(umpire: Umpire, seat: str, lines: Sequence[str], ahead: bool) -> Trial:
    """With `ahead`, they are for the seat's next turn."""
    check_running(umpire.position)
    rehearsal, game = _Rehearsal(umpire, seat, ahead), umpire.game
    opening = encode(rehearsal.play.position)
    tried = [rehearsal.take(line) for line in lines]
    outlook, start = (
        game.outlook(rehearsal.view),
        view_of(umpire.ruleset, decode_position(game, opening), seat),
    )
    shown = [line[:3] for line in tried], outlook, list(_described(umpire, start, rehearsal.touched))
    basis = hashlib.sha256(encode(shown)).hexdigest()
    return Trial(tried, outlook, encode(rehearsal.play.position), rehearsal.ahead, basis)


def _described(umpire: Umpire, view: SeatView[Any, Any], touched: Sequence[str]) -> Iterator[str]:
    for question in (f"show {name}" for name in dict.fromkeys(touched)):
        with suppress(OrderError):
            if all_questions(umpire.game.orders, question):
                yield answer(umpire.game.orders, view, question)


def warnings(umpire: Umpire, seat: str, text: str) -> list[str]:
    """What a text would lose if it were given now. One that would be refused has none."""
    lines, wary = (
        [line for _, line in split_lines(text)],
        [each for each in umpire.game.orders if each.warning],
    )
    if umpire.result or not any(could_mean(wary, line) for line in lines):
        return []
    if len(lines) == 1:
        try:
            warning = read(umpire.ruleset, umpire.position, seat, lines[0]).warning(umpire.view(seat))
        except OrderError:
            return []
        return [warning] if warning else []
    rehearsal = _Rehearsal(umpire, seat, False)
    tried = [rehearsal.take(line) for line in lines]
    return [] if any(line.refusal for line in tried) else [line.warning for line in tried if line.warning]

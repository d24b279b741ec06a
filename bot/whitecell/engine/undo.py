"""Free undo: play the moves since the last roll or reveal again, leaving one out."""

from typing import Any

from whitecell.engine.dice import Dice
from whitecell.engine.errors import OrderError
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.parser import split_lines
from whitecell.engine.play import Play, Position
from whitecell.engine.procedure import advance, give
from whitecell.engine.record import Move, Record, decode_position

MOST_MOVES = 200


class UndoNeedsConsentError(OrderError):
    def __init__(self) -> None:
        super().__init__(
            "You have no order that can be undone freely. Once it has rolled a die, shown a secret or "
            "been answered, taking it back needs the other players' consent or a moderator."
        )

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return type(self), ()


def without_last_move(ruleset: Ruleset, record: Record, seat: str) -> tuple[Position, list[Move], Move]:
    """The position and the trail without the seat's last move, and that move."""
    own = [index for index, move in enumerate(record.trail) if move.seat == seat]
    if not own:
        raise UndoNeedsConsentError
    undone, later = record.trail[own[-1]], record.trail[own[-1] + 1 :]
    if undone.answer and any(move.answer and move.seat not in undone.beside for move in later):
        raise UndoNeedsConsentError
    trail = record.trail[: own[-1]] + later
    position = decode_position(ruleset.game, record.checkpoint)
    play: Play[Any, Any] = Play(ruleset.data, position, Dice("", 0, ""))
    try:
        for move in trail:
            for _, line in split_lines(move.text):
                give(ruleset, play, move.seat, line)
                advance(ruleset, play, move.seat)
    except OrderError:
        raise UndoNeedsConsentError from None
    if play.dice.rolls or play.revealed:
        raise UndoNeedsConsentError
    return position, trail, undone

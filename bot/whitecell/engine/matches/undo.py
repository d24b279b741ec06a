"""Free undo: step back to before the seat's last move, and play the others' later moves again."""

from typing import Any, NamedTuple

import zstandard
from msgspec.structs import replace

from whitecell.engine.errors import OrderError
from whitecell.engine.matches.procedure import advance, give
from whitecell.engine.matches.record import FreeOrder, Record, decode_position, encode
from whitecell.engine.orders.parser import MOST_LINES, split_lines
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.rules.dice import Dice
from whitecell.engine.rules.play import Play

MOST_MOVES = 200


class UndoNeedsConsentError(OrderError):
    def __init__(self) -> None:
        super().__init__(
            "You have no order that can be undone freely. Once it has rolled a die, shown a secret or "
            "been answered, taking it back needs the other players' consent or a moderator."
        )

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return type(self), ()


class Undone(NamedTuple):
    move: FreeOrder
    position: bytes
    trail: list[FreeOrder]
    """The other moves, which lead to the position."""


def delta(before: bytes, after: bytes) -> bytes:
    """A move's `back`. It takes some tens of bytes, as a move changes little."""
    return zstandard.ZstdCompressor(dict_data=_dictionary(after), write_checksum=True).compress(before)


def patched(back: bytes, after: bytes) -> bytes:
    return zstandard.ZstdDecompressor(dict_data=_dictionary(after)).decompress(back)


def without_last_move(ruleset: Ruleset, record: Record, seat: str) -> Undone:
    own = [index for index, move in enumerate(record.trail) if move.seat == seat]
    if not own:
        raise UndoNeedsConsentError
    earlier, (undone, *later) = record.trail[: own[-1]], record.trail[own[-1] :]
    if undone.answer and any(move.answer and move.seat not in undone.beside for move in later):
        raise UndoNeedsConsentError
    if not undone.back:
        # A trail that was saved with a checkpoint gets its deltas from this one replay.
        return Undone(undone, *_replayed(ruleset, record.checkpoint, earlier + later))
    # However much the others have done, an undo costs no more than one text can.
    if sum(len(split_lines(move.text)) for move in later) > MOST_LINES:
        raise UndoNeedsConsentError
    position = record.position
    for move in reversed([undone, *later]):
        position = _before(move, position)
    position, later = _replayed(ruleset, position, later)
    return Undone(undone, position, earlier + later)


def trail_to(position: bytes, undone: Undone) -> list[FreeOrder]:
    """A delta needs the very bytes that it was made from, and a newer release may encode them otherwise."""
    if position == undone.position or not (undone.trail and undone.trail[-1].back):
        return undone.trail
    *earlier, last = undone.trail
    return [*earlier, replace(last, back=delta(_before(last, undone.position), position))]


def _replayed(ruleset: Ruleset, position: bytes, moves: list[FreeOrder]) -> tuple[bytes, list[FreeOrder]]:
    trail = []
    for move in moves:
        play: Play[Any, Any] = Play(ruleset.data, decode_position(ruleset.game, position), Dice("", 0, ""))
        try:
            for _, line in split_lines(move.text):
                give(ruleset, play, move.seat, line)
                advance(ruleset, play, move.seat)
        except OrderError:
            raise UndoNeedsConsentError from None
        if not play.certain:
            raise UndoNeedsConsentError
        before, position = position, encode(play.position)
        trail.append(replace(move, back=delta(before, position)))
    return position, trail


def _before(move: FreeOrder, after: bytes) -> bytes:
    try:
        return patched(move.back, after)
    except zstandard.ZstdError:
        # An imported game's trail is whatever its file says.
        raise UndoNeedsConsentError from None


def _dictionary(position: bytes) -> zstandard.ZstdCompressionDict:
    return zstandard.ZstdCompressionDict(position, dict_type=zstandard.DICT_TYPE_RAWCONTENT)

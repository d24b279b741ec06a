"""What is saved of a match, and how."""

from collections.abc import Callable
from functools import cache, reduce
from operator import or_
from typing import Any, Literal

import msgspec

from whitecell.engine.dice import Key, Roll
from whitecell.engine.errors import FileError
from whitecell.engine.game import Game
from whitecell.engine.log import Line
from whitecell.engine.play import Position

SNAPSHOT_FORMAT = 1
MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}
"""By format: rewrites a decoded snapshot of that format into the next."""

Kind = Literal["start", "order", "undo", "resign", "adjust", "rewind", "end"]


class Move(msgspec.Struct, frozen=True):
    """An order that rolled nothing and showed nothing, so that it can be played again."""

    seat: str
    text: str
    beside: tuple[str, ...]
    """The seats that were waited for when it was given. Their orders do not answer it."""
    answer: bool
    """False for an order that may be given at any time."""


class Record(msgspec.Struct):
    """A snapshot: everything about a match but its ruleset."""

    format: int
    position: bytes
    keys: list[Key]
    seq: int = 0
    """The latest journal entry's number. An undo or a rewind is an entry too, so none is reused."""
    log: list[Line] = []
    prompts: dict[str, int] = {}
    """For each seat, a number that changes whenever its buttons go stale."""
    checkpoint: bytes = b""
    trail: list[Move] = []
    """The moves from the checkpoint to the position: what can be undone freely."""


class Outcome(msgspec.Struct, omit_defaults=True):
    """One entry of the journal."""

    seq: int
    kind: Kind
    seat: str | None
    text: str
    cause: str
    lines: list[Line] = []
    rolls: list[Roll] = []
    prompted: list[str] = []
    """The seats that have a new question to answer."""


def encode(value: object) -> bytes:
    return msgspec.msgpack.encode(value)


def decode_record(encoded: bytes) -> Record:
    try:
        stored = msgspec.msgpack.decode(encoded, type=dict[str, Any])
        version = msgspec.convert(stored.get("format"), int)
        if version > SNAPSHOT_FORMAT:
            raise FileError(
                f"This game was saved by a newer Whitecell (format {version}). Upgrade to open it."
            )
        for older in range(version, SNAPSHOT_FORMAT):
            stored = MIGRATIONS[older](stored)
        return msgspec.convert({**stored, "format": SNAPSHOT_FORMAT}, Record)
    except (msgspec.MsgspecError, KeyError):
        raise FileError("This is not a saved Whitecell game, or it is damaged.") from None


def decode_position(game: Game[Any, Any], encoded: bytes) -> Position:
    position: Position = _position_decoder(game).decode(encoded)
    return position


@cache
def _position_decoder(game: Game[Any, Any]) -> msgspec.msgpack.Decoder[Any]:
    step: Any = reduce(or_, game.steps)
    fields = [("state", game.state_type), ("stack", list[step])]
    return msgspec.msgpack.Decoder(msgspec.defstruct("Position", fields, bases=(Position,)))

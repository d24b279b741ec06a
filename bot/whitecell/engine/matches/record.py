"""What is saved of a match, and how."""

from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Literal

import msgspec

from whitecell.engine.game import Game
from whitecell.engine.rules.dice import Key, Roll
from whitecell.engine.rules.log import Line, Loss
from whitecell.engine.rules.migrations import migrate, refuse_newer
from whitecell.engine.rules.play import Position, Result

SNAPSHOT_FORMAT = 1
"""Of a `Record`, which may only gain fields that have defaults. A position has its game's format."""

Kind = Literal["start", "order", "undo", "resign", "adjust", "rewind", "end"]


class FreeOrder(msgspec.Struct, frozen=True):
    """An order that rolled nothing and showed nothing, so that it can be played again."""

    seat: str
    text: str
    beside: tuple[str, ...]
    """The seats that were waited for when it was given. Their orders do not answer it."""
    answer: bool
    """False for an order that may be given at any time."""
    public: bool
    """Whether the others were told of it, and so must be told if it is taken back."""
    back: bytes = b""
    """The position before it, compressed against the one after it."""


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
    """Where the trail begins, if it was saved before moves had `back`."""
    trail: list[FreeOrder] = []
    """The moves since the last roll or reveal: what can be undone freely."""
    unsettled: list[list[int]] = []
    """The entries of each question that is still open: those that a rewind left, and last the present one."""

    def copy(self) -> "Record":
        """Only the keys are ever changed in place."""
        return msgspec.structs.replace(self, keys=list(self.keys))


class JournalEntry(msgspec.Struct, omit_defaults=True):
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
    target: int | None = None
    """The entry that a rewind went back to."""
    winners: tuple[str, ...] = ()
    """Of a game that was ended by agreement or by a moderator."""
    revealed: bool = False
    """Whether it showed something that had been secret."""
    released: bool = False
    """Of a rewind: whether its question had been settled since, so that shown choices were released."""
    losses: list[Loss] = []
    aside: bool = False
    """Of an order: whether it was given outside its seat's own turn, or may be given at any time."""


def encode(value: object) -> bytes:
    return msgspec.msgpack.encode(value)


def decode_record(encoded: bytes) -> Record:
    refuse_newer(format_of(encoded), SNAPSHOT_FORMAT)
    return msgspec.msgpack.decode(encoded, type=Record)


def upgraded(game: Game[Any, Any], record: Record) -> Record:
    """In the game's present format. An upgrade ends free undo, as the trail leads to the old position."""
    if format_of(record.position) == game.format:
        return record
    position = encode(decode_position(game, record.position))
    return msgspec.structs.replace(record, position=position, checkpoint=b"", trail=[])


def decode_position(game: Game[Any, Any], encoded: bytes) -> Position:
    """Journals and exports keep old positions, so each is migrated as it is read."""
    if (version := format_of(encoded)) != game.format:
        refuse_newer(version, game.format)
        stored = msgspec.msgpack.decode(encoded)
        migrate(stored, [each.position for each in game.migrations[version - 1 :]])
        encoded = encode({**stored, "format": game.format})
    position: Position = _position_decoder(game).decode(encoded)
    return position


def decode_result(game: Game[Any, Any], encoded: bytes) -> Result | None:
    """Much quicker than the whole position."""
    ending = msgspec.msgpack.decode(encoded, type=_Ending)
    return ending.result if ending.format == game.format else decode_position(game, encoded).result


def position_type(game: Game[Any, Any]) -> Any:
    step: Any = reduce(or_, game.steps)
    fields = [("state", game.state_type), ("stack", list[step])]
    return msgspec.defstruct("Position", fields, bases=(Position,))


class _Ending(msgspec.Struct):
    format: int
    result: Result | None = None


class _Versioned(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


def format_of(encoded: bytes) -> int:
    return msgspec.msgpack.decode(encoded, type=_Versioned).format


@cache
def _position_decoder(game: Game[Any, Any]) -> msgspec.msgpack.Decoder[Any]:
    return msgspec.msgpack.Decoder(position_type(game))

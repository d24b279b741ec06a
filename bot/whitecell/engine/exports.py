"""A game as one JSON file. docs/records.md describes the format."""

import lzma
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

import msgspec

from whitecell.engine import names
from whitecell.engine.dice import Key
from whitecell.engine.errors import FileError
from whitecell.engine.files import decode_text
from whitecell.engine.log import readable
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.record import Outcome, decode_position, decode_record, encode
from whitecell.engine.umpire import Umpire

EXPORT_FORMAT = 1
MOST_BYTES = 10 * 2**20
MOST_UNPACKED_BYTES = 256 * 2**20


class _Head(msgspec.Struct):
    whitecell_export: int


class Export(_Head, omit_defaults=True):
    made_by: str
    complete: bool
    """False for a running game, whose secrets are left out."""
    players: dict[str, list[str]]
    """Each seat's Discord user ids. The computer's is 0."""
    keys: list[Key]
    board: dict[str, Any]
    journal: list[Outcome]
    ruleset: msgspec.Raw
    states: bytes = b""
    """The final snapshot and the position after each entry, packed."""


@dataclass(frozen=True)
class FullExport:
    export: Export
    umpire: Umpire
    positions: list[bytes]


def write_export(
    umpire: Umpire,
    players: Mapping[str, Sequence[int]],
    journal: Sequence[Outcome],
    positions: Sequence[bytes],
) -> bytes:
    complete = umpire.result is not None
    states = encode([encode(umpire.record), *positions]) if complete else b""
    if len(states) > MOST_UNPACKED_BYTES:
        raise FileError(
            f"This game is too long to export: its positions pass {MOST_UNPACKED_BYTES // 2**20} MB."
        )
    export = Export(
        EXPORT_FORMAT,
        version("whitecell"),
        complete,
        {seat: [str(user) for user in users] for seat, users in players.items()},
        [key if complete else Key(key.first, "", key.commitment) for key in umpire.record.keys],
        umpire.game.board(umpire.sight(None)),
        list(journal) if complete else [public for entry in journal if (public := _public(entry))],
        msgspec.Raw(umpire.ruleset.encoded),
        lzma.compress(states, preset=2) if complete else b"",
    )
    return msgspec.json.format(msgspec.json.encode(export), indent=1)


def _public(entry: Outcome) -> Outcome | None:
    """Only the account: an order's text, and even the number of dice, can tell a secret."""
    lines = readable(entry.lines, None)
    return Outcome(entry.seq, entry.kind, None, "", entry.cause, lines) if lines else None


def read_export(content: bytes, file: str) -> FullExport:
    text = decode_text(content, file, MOST_BYTES)
    try:
        if (found := msgspec.json.decode(text, type=_Head).whitecell_export) > EXPORT_FORMAT:
            raise FileError(f"This export has format {found}, from a newer Whitecell. Upgrade to open it.")
        export = msgspec.json.decode(text, type=Export)
        if not export.complete:
            raise FileError("This is a running game with its secrets left out. Export it again once it ends.")
        return _unpack(export)
    except FileError as error:
        raise FileError(error.cause, file) from None
    except (ValueError, LookupError, RecursionError, lzma.LZMAError, msgspec.MsgspecError) as error:
        raise FileError(f"This is not a Whitecell export, or it is damaged: {error}", file) from None


def _unpack(export: Export) -> FullExport:
    ruleset = Ruleset.decode(bytes(export.ruleset))
    ruleset.game.check_data(ruleset.data)
    unpacker = lzma.LZMADecompressor(memlimit=MOST_UNPACKED_BYTES)
    packed = unpacker.decompress(export.states, MOST_UNPACKED_BYTES)
    if not unpacker.eof:
        raise FileError(f"Its states are cut short, or unpack to over {MOST_UNPACKED_BYTES // 2**20} MB.")
    snapshot, *positions = msgspec.msgpack.decode(packed, type=list[bytes])
    umpire = Umpire(ruleset, decode_record(snapshot))
    for position in positions:
        decode_position(ruleset.game, position)
    numbers = [entry.seq for entry in export.journal]
    for expected, number in enumerate([*numbers, umpire.record.seq + 1], 1):
        if number != expected:
            raise FileError(f"Entry {expected} of its journal is missing or out of place.")
    if len(positions) != len(numbers) or not export.keys or not umpire.result:
        raise FileError("Its parts do not belong together.")
    if set(export.players) != set(ruleset.seats) or not all(
        names.is_digits(user) and int(user) < 2**63 for users in export.players.values() for user in users
    ):
        raise FileError("Its players must give each seat a list of Discord ids.")
    return FullExport(export, umpire, positions)

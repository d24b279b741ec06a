"""Opening a finished game's export. Its journal and positions stay in the file until they are asked for."""

import base64
import gzip
import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import msgspec

from whitecell.engine import names
from whitecell.engine.errors import FileError
from whitecell.engine.exports import states
from whitecell.engine.exports.format import EXPORT_FORMAT, MOST_BYTES, MOST_ENTRIES, Export
from whitecell.engine.exports.members import members
from whitecell.engine.matches.record import JournalEntry, decode_position, decode_record
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.packs.rulesets import Ruleset

_LONG_LISTS = ("journal", "states")
_DAMAGE = (
    ValueError,
    LookupError,
    EOFError,
    RecursionError,
    gzip.BadGzipFile,
    lzma.LZMAError,
    zlib.error,
    msgspec.MsgspecError,
)


@dataclass(frozen=True)
class FullExport:
    export: Export
    umpire: Umpire
    last_rewinds: dict[int, int]
    """For each entry that was gone back to, the last entry that did so."""
    file: str
    content: bytes = field(repr=False)
    packed_states: bytes = field(repr=False)

    def entries(self) -> Iterator[tuple[JournalEntry, bytes]]:
        """Each entry with the position after it. A damaged position raises FileError when it is reached."""
        journal = (item for key, item in members(self.content, _LONG_LISTS) if key == "journal")
        positions = islice(states.unpack(self.packed_states, self.export.whitecell_export), 1, None)
        with _blaming(self.file):
            for position, item in zip(positions, journal, strict=False):
                decode_position(self.umpire.game, position)
                yield msgspec.convert(item, JournalEntry), position


def read_export(content: bytes, file: str) -> FullExport:
    with _blaming(file):
        outline = _Outline()
        for key, value in members(content, _LONG_LISTS):
            outline.add(key, value)
        export = msgspec.convert(outline.head, Export)
        if not export.complete:
            raise FileError("This is a running game with its secrets left out. Export it again once it ends.")
        packed = bytes(outline.states)
        return FullExport(
            export, _umpire(export, outline, packed), outline.last_rewinds, file, content, packed
        )


@contextmanager
def _blaming(file: str) -> Iterator[None]:
    try:
        yield
    except FileError as error:
        raise FileError(error.cause, file) from None
    except _DAMAGE as error:
        raise FileError(f"This is not a Whitecell export, or it is damaged: {error}", file) from None


class _Outline:
    """What one pass over the file finds. Its keys may come in any order."""

    def __init__(self) -> None:
        self.head: dict[str, Any] = {}
        self.states = bytearray()
        self.entries = 0
        self.in_order = 0
        """How many entries have their right numbers before the first that has not."""
        self.last_rewinds: dict[int, int] = {}
        self._lines = 0

    def add(self, key: str, value: Any) -> None:
        if key == "journal":
            self._add_entry(value)
        elif key == "states":
            self._lines += 1
            self.states += base64.b64decode(msgspec.convert(value, str), validate=True)
            if len(self.states) > MOST_BYTES or self._lines > MOST_ENTRIES:
                raise ValueError("its states are far too large.")
        elif key == "whitecell_export" and msgspec.convert(value, int) > EXPORT_FORMAT:
            raise FileError(f"This export has format {value}, from a newer Whitecell. Upgrade to open it.")
        else:
            self.head[key] = value

    def _add_entry(self, item: object) -> None:
        self.entries += 1
        try:
            entry = msgspec.convert(item, JournalEntry)
        except msgspec.ValidationError as error:
            raise ValueError(f"entry {self.entries} of its journal: {error}") from None
        if self.entries > MOST_ENTRIES:
            raise FileError(f"Its journal has over {MOST_ENTRIES:,} entries, the most that are read.")
        if entry.seq == self.entries == self.in_order + 1:
            self.in_order += 1
        if entry.kind == "rewind" and entry.target and 0 < entry.target < entry.seq:
            self.last_rewinds[entry.target] = entry.seq


def _umpire(export: Export, outline: _Outline, packed: bytes) -> Umpire:
    # No export holds a picture, and one that was put in has not been checked.
    ruleset = Ruleset.decode(msgspec.json.encode(export.ruleset)).exported(complete=True)
    ruleset.game.check_data(ruleset.data)
    stored = states.unpack(packed, export.whitecell_export)
    umpire = Umpire(ruleset, decode_record(next(stored, b"")))
    if not outline.in_order == outline.entries == umpire.record.seq:
        raise FileError(f"Entry {outline.in_order + 1} of its journal is missing or out of place.")
    if set(export.players) != set(ruleset.seats) or not all(
        names.is_digits(user) and int(user) < 2**63 for users in export.players.values() for user in users
    ):
        raise FileError("Its players must give each seat a list of Discord ids.")
    # Counting them finds a cut or a bomb now, and not minutes into a replay.
    positions = sum(1 for _ in islice(stored, outline.entries + 1))
    if positions != outline.entries or not positions or not export.keys or not umpire.result:
        raise FileError("Its parts do not belong together.")
    return umpire

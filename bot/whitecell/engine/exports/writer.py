"""Writing an export. Only the compressed file is held, whatever the game's length."""

import base64
import gzip
import zlib
from collections.abc import Iterable, Mapping, Sequence
from importlib.metadata import version
from io import BytesIO

import msgspec

from whitecell.engine.errors import FileError
from whitecell.engine.exports import states
from whitecell.engine.exports.format import EXPORT_FORMAT, MOST_BYTES, MOST_ENTRIES, MOST_JSON_BYTES, Export
from whitecell.engine.matches.record import JournalEntry, encode
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.rules.dice import Key
from whitecell.engine.rules.log import readable

STATES_LINE_BYTES = 3 * 2**10
_GZIP = zlib.MAX_WBITS | 16


class ExportWriter:
    """Takes the journal in order, in as many parts as suits the caller."""

    def __init__(self, umpire: Umpire, players: Mapping[str, Sequence[int]], ended_at: float | None) -> None:
        self.complete = complete = umpire.result is not None
        head = Export(
            EXPORT_FORMAT,
            version("whitecell"),
            complete,
            {seat: [str(user) for user in users] for seat, users in players.items()},
            [key if complete else Key(key.first, "", key.commitment) for key in umpire.record.keys],
            umpire.game.board(umpire.view(None)),
            msgspec.json.decode(umpire.ruleset.exported(complete).encoded),
            ended_at if complete else None,
        )
        self._file = BytesIO()
        self._json = gzip.GzipFile(fileobj=self._file, mode="wb", compresslevel=6, mtime=0)
        self._json.write(msgspec.json.format(msgspec.json.encode(head), indent=1).removesuffix(b"\n}"))
        self._json.write(b',\n "journal": [')
        self._items = 0
        self._states = states.Packer()
        if complete:
            self._states.add(encode(umpire.record))

    def add(self, journal: Iterable[JournalEntry], positions: Iterable[bytes]) -> None:
        for entry in journal:
            if shown := entry if self.complete else _public(entry):
                self._write_item(msgspec.json.encode(shown))
        for position in positions if self.complete else ():
            self._states.add(position)
        self._check_size()

    def finish(self) -> bytes:
        """Plain JSON if Discord takes that, and otherwise gzipped."""
        if self.complete:
            self._json.write(b'\n ],\n "states": [')
            self._items, packed = 0, self._states.finish()
            for start in range(0, len(packed), STATES_LINE_BYTES):
                self._write_item(b'"%s"' % base64.b64encode(packed[start : start + STATES_LINE_BYTES]))
        self._json.write(b"\n ]\n}\n")
        self._check_size()
        size = self._json.tell()
        self._json.close()
        self._check_file()
        zipped = self._file.getvalue()
        return zlib.decompress(zipped, _GZIP, size) if size <= MOST_BYTES else zipped

    def _write_item(self, item: bytes) -> None:
        self._json.write((b",\n  " if self._items else b"\n  ") + item)
        self._items += 1

    def _check_size(self) -> None:
        if self._items > MOST_ENTRIES or self._json.tell() > MOST_JSON_BYTES:
            most = f"{MOST_ENTRIES:,} entries or {MOST_JSON_BYTES // 2**20} MB"
            raise FileError(f"This game is too long to export: its journal passes {most}.")
        self._check_file()

    def _check_file(self) -> None:
        if max(self._file.tell(), len(self._states.packed)) > MOST_BYTES:
            raise FileError(
                f"This game is too long to export: compressed, it passes the {MOST_BYTES // 2**20} MB "
                "that Discord takes."
            )


def write_export(
    umpire: Umpire,
    players: Mapping[str, Sequence[int]],
    journal: Iterable[JournalEntry],
    positions: Iterable[bytes],
    ended_at: float | None = None,
) -> bytes:
    writer = ExportWriter(umpire, players, ended_at)
    writer.add(journal, positions)
    return writer.finish()


def _public(entry: JournalEntry) -> JournalEntry | None:
    """Only the account: an order's text, and even the number of dice, can tell a secret."""
    lines = readable(entry.lines, None)
    return JournalEntry(entry.seq, entry.kind, None, "", entry.cause, lines) if lines else None

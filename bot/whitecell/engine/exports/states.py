"""An export's `states`: the final snapshot, then each position, as MessagePack binaries in one xz stream."""

import lzma
from collections.abc import Iterator

from whitecell.engine.errors import FileError
from whitecell.engine.exports.format import MOST_STATE_BYTES, MOST_STATES_BYTES
from whitecell.engine.matches.record import encode

XZ_PRESET = 1
"""Its window of 1 MiB holds the position before, which is nearly all that there is to gain."""
MOST_XZ_MEMORY = 16 * 2**20
# By MessagePack's first byte: how many bytes of length follow it.
_BINARY = {0xC4: 1, 0xC5: 2, 0xC6: 4}
_ARRAY = {0xDC: 2, 0xDD: 4}


class Packer:
    def __init__(self) -> None:
        self.packed = bytearray()
        self._xz = lzma.LZMACompressor(preset=XZ_PRESET)
        self._size = 0

    def add(self, state: bytes) -> None:
        self._size += len(state)
        _check_size(len(state), self._size)
        self.packed += self._xz.compress(encode(state))

    def finish(self) -> bytearray:
        self.packed += self._xz.flush()
        return self.packed


def unpack(packed: bytes, export_format: int) -> Iterator[bytes]:
    xz = lzma.LZMADecompressor(memlimit=MOST_XZ_MEMORY)
    xz.decompress(packed, 0)

    def read(size: int, may_end: bool = False) -> bytes:
        found = b"" if xz.eof else xz.decompress(b"", size)
        if len(found) < size and not (may_end and xz.eof):
            raise FileError("Its states are cut short.")
        return found

    if export_format == 1:
        # There the binaries are the items of one array.
        read(_ARRAY.get(read(1)[0], 0))
    total = 0
    while first := read(1, may_end=True):
        if first[0] not in _BINARY:
            raise FileError("Its states are damaged.")
        size = int.from_bytes(read(_BINARY[first[0]]))
        total += size
        _check_size(size, total)
        yield read(size)


def _check_size(size: int, total: int) -> None:
    if size > MOST_STATE_BYTES:
        raise FileError(f"A position is over {MOST_STATE_BYTES // 2**20} MB, the most that an export holds.")
    if total > MOST_STATES_BYTES:
        raise FileError(f"The positions pass {MOST_STATES_BYTES // 2**30} GB, the most that an export holds.")

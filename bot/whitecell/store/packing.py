"""A journal row's entry and position as they are stored. The first byte of each says how to unpack it."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress

import msgspec
import zstandard

from whitecell.engine.matches.record import JournalEntry, encode
from whitecell.store.errors import StoreError

KEY_FRAME, DELTA, DEFLATED = b"K", b"D", b"E"
ZLIB = b"x"
"""How a position begins in a row from before database format 3. Its entry is plain MessagePack."""
CHECKSUM_BYTES = 4
LEVEL = 6

# An entry is too short to repeat itself, so it is compressed against what most entries hold.
# Stored rows depend on these bytes: others would need another first byte.
_COMMON = (
    b" attacks  defends  retreats  takes  loses  hits  from  and has  left. with  for  the "
    b"\xa6target\xa7winners\xa8revealed\xc3\xa5drawn\xa8audience\x91\xa4tone\xa7heading\xa8prompted\x91"
    b"\xa5rolls\x91\x84\xa5sides\x06\xa5value\x01\xa4seat\xa7purpose"
    b"\xa4tone\xa5plain\x83\xa4text\xa4rule\xa4tone\xa5minor"
    b"\x86\xa3seq\xcd\xa4kind\xa5order\xa4seat\xa4text\xa5cause\xb31\xa5lines\x91\x83\xa4text\xd9"
)
_DECODER = msgspec.msgpack.Decoder(JournalEntry)


def pack_entry(outcome: JournalEntry) -> bytes:
    deflater = zlib.compressobj(wbits=-zlib.MAX_WBITS, zdict=_COMMON)
    return DEFLATED + deflater.compress(encode(outcome)) + deflater.flush()


def unpack_entry(stored: bytes) -> JournalEntry:
    if stored.startswith(DEFLATED):
        stored = zlib.decompressobj(-zlib.MAX_WBITS, _COMMON).decompress(stored[1:])
    return _DECODER.decode(stored)


def checksum(position: bytes) -> bytes:
    """What a packed position ends with."""
    return zlib.crc32(position).to_bytes(CHECKSUM_BYTES)


def key_frame(position: bytes) -> bytes:
    return KEY_FRAME + zstandard.compress(position, 1) + checksum(position)


def delta(position: bytes, before: bytes) -> bytes:
    compressor = zstandard.ZstdCompressor(LEVEL, _prefix(before))
    return DELTA + compressor.compress(position) + checksum(position)


def unpack_positions(rows: Iterable[bytes]) -> Iterator[bytes]:
    """Of consecutive rows, of which the first is not a delta."""
    position = b""
    for stored in rows:
        position = zlib.decompress(stored) if stored.startswith(ZLIB) else _unpack_position(stored, position)
        yield position


def _unpack_position(stored: bytes, before: bytes) -> bytes:
    decompressor = zstandard.ZstdDecompressor(_prefix(before) if stored.startswith(DELTA) else None)
    with suppress(zstandard.ZstdError):
        position = decompressor.decompress(stored[1:-CHECKSUM_BYTES])
        if stored.endswith(checksum(position)):
            return position
    raise StoreError("A position in this game's journal is damaged.")


def _prefix(position: bytes) -> zstandard.ZstdCompressionDict:
    return zstandard.ZstdCompressionDict(position, zstandard.DICT_TYPE_RAWCONTENT)

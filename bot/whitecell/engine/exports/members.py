"""An export's JSON, read one member at a time and within limits that no real export nears."""

import gzip
import json
from collections.abc import Container, Iterator
from io import BytesIO, TextIOWrapper
from typing import Any

import ijson

from whitecell.engine.errors import FileError
from whitecell.engine.exports.format import GZIP_MAGIC, MOST_BYTES, MOST_JSON_BYTES

CHUNK_CHARACTERS = 2**15
MOST_DEPTH = 64
MOST_TOKENS = 500_000
"""In one item of a long list, or in all the other members together."""

Token = tuple[str, Any]
_NESTING = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}


def members(content: bytes, long_lists: Container[str]) -> Iterator[tuple[str, Any]]:
    """Each key of the file's object with its value. One of `long_lists` comes once for each of its items."""
    tokens = _tokens(content)
    if next(tokens)[0] != "start_map":
        raise ValueError("it is not a JSON object.")
    rest, seen = _Builder(tokens), set()
    for kind, key in tokens:
        if kind == "end_map":
            continue
        if key in seen:
            raise ValueError(f"it has the key {key[:40]!r} twice.")
        seen.add(key)
        rest.count(key)
        first = next(tokens)
        if key in long_lists and first[0] == "start_array":
            while (first := next(tokens))[0] != "end_array":
                yield key, _Builder(tokens).value(first)
        else:
            yield key, rest.value(first)


class _Builder:
    def __init__(self, tokens: Iterator[Token]) -> None:
        self._tokens = tokens
        self._count = self._characters = 0

    def value(self, first: Token) -> Any:
        builder, (kind, value), depth = ijson.ObjectBuilder(), first, 0
        while True:
            self.count(value)
            builder.event(kind, value)
            depth += _NESTING.get(kind, 0)
            if depth > MOST_DEPTH:
                raise ValueError(f"it is nested over {MOST_DEPTH} deep.")
            if not depth:
                return builder.value
            kind, value = next(self._tokens)

    def count(self, value: object) -> None:
        self._count += 1
        self._characters += len(value) if isinstance(value, str) else 0
        if self._count > MOST_TOKENS or self._characters > MOST_BYTES:
            raise ValueError("one of its parts is far too large.")


def _tokens(content: bytes) -> Iterator[Token]:
    stream = gzip.GzipFile(fileobj=BytesIO(content)) if content.startswith(GZIP_MAGIC) else BytesIO(content)
    encoding = json.detect_encoding(stream.read(4))
    stream.seek(0)
    text, found = TextIOWrapper(stream, encoding, newline=""), ijson.sendable_list()
    parser = ijson.basic_parse_coro(found, use_float=True)
    unfinished = 0
    try:
        # The parser goes over an unfinished string again with each chunk, so chunks grow with it.
        while chunk := text.read(CHUNK_CHARACTERS + unfinished // 8):
            if stream.tell() > MOST_JSON_BYTES:
                raise FileError(f"It unpacks to over {MOST_JSON_BYTES // 2**20} MB, the most that is read.")
            if unfinished > MOST_BYTES:
                raise ValueError("one of its parts is far too large.")
            parser.send(chunk.encode())
            unfinished = 0 if found else unfinished + len(chunk)
            yield from found
            found.clear()
        parser.close()
    except UnicodeDecodeError:
        raise FileError("The text cannot be decoded. Save the file as UTF-8.") from None
    except ijson.JSONError as error:
        raise ValueError(str(error).partition("\n")[0]) from None
    yield from found

"""The pictures that a pack names."""

import base64
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from msgspec import inspect as types
from PIL import Image, ImageOps

from whitecell.engine import names
from whitecell.engine.errors import FileError
from whitecell.engine.game import Game
from whitecell.engine.packs.files import Attached
from whitecell.engine.packs.nodes import Node, key_of
from whitecell.engine.packs.schema import type_info
from whitecell.engine.rules.uploads import Upload

MOST_BYTES = 8 * 2**20
MOST_PIXELS = 25_000_000
KEPT_SIDE, KEPT_QUALITY = 2400, 72
FORMATS = ("PNG", "JPEG", "WEBP")
LOADED = ("jpeg", "size")


def picture_keys(game: Game[Any, Any]) -> Iterator[str]:
    kind = type_info(game.data_type)
    assert isinstance(kind, types.StructType)
    for field in kind.fields:
        kinds = field.type.types if isinstance(field.type, types.UnionType) else ()
        if any(isinstance(each, types.StructType) and issubclass(each.cls, Upload) for each in kinds):
            yield field.encode_name


def loaded(node: Node, attached: Attached) -> Node:
    """`map.jpg` is short for `{file: map.jpg}`."""
    given = node.value if isinstance(node.value, dict) else {"file": node}
    name = next((each.value for key, each in given.items() if key_of(key) == "file"), None)
    if not isinstance(name, str) or set(map(key_of, given)) & set(LOADED):
        raise node.error("A picture is given by the name of its file, such as “file: map.jpg”.")
    try:
        jpeg, size = _reduced(attached(name.strip(), MOST_BYTES))
    except FileError as error:
        raise node.error(f"{names.quote(name)}: {error.cause}") from None
    parts = {
        "jpeg": Node(base64.b64encode(jpeg).decode(), node.file, node.line),
        "size": Node([Node(str(side), node.file, node.line) for side in size], node.file, node.line),
    }
    return Node(given | parts, node.file, node.line)


def _reduced(content: bytes) -> tuple[bytes, tuple[int, int]]:
    """Upright, and without what a camera writes into a file."""
    too_large = FileError(f"A picture can have {MOST_PIXELS // 10**6} million pixels at most.")
    try:
        opened = Image.open(BytesIO(content), formats=FORMATS)
        if opened.width * opened.height > MOST_PIXELS:
            raise too_large
        ImageOps.exif_transpose(opened, in_place=True)
        image = opened.convert("RGB")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError):
        raise FileError("This is not a PNG, JPEG or WebP picture, or it is damaged.") from None
    size, saved = image.size, BytesIO()
    image.thumbnail((KEPT_SIDE, KEPT_SIDE))
    image.info.clear()
    image.save(saved, "JPEG", quality=KEPT_QUALITY)
    return saved.getvalue(), size

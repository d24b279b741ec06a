"""A sheet and its washes. The sheet is painted in tiles, which all pictures of all games share."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from threading import Lock

import zstandard
from cachetools import LRUCache
from PIL import Image, ImageDraw

from whitecell.engine.scenes.colours import FRAME, INK, mix
from whitecell.engine.scenes.scene import WIDTH, Pattern, Sheet, Wash
from whitecell.render.canvas import Canvas
from whitecell.render.windows import TALLEST, Window

TILE = 256
PATTERN_STRENGTHS: dict[Pattern, float] = {"dots": 0.22, "rules": 0.22, "stripes": 0.45}

_tiles: LRUCache[tuple[Sheet, bool, float, int, int], bytes] = LRUCache(16 * 2**20, getsizeof=len)
"""Compressed, as a tile takes a tenth as much that way."""
_lock = Lock()


def ground(window: Window, washes: Mapping[str, Wash]) -> Image.Image:
    sheet = window.sheet
    image = Image.new("RGB", (WIDTH, window.height), FRAME)
    for tile, at in _layer(window, False):
        image.paste(tile, at)
    for corner in window.corners() if washes else ():
        _wash(Canvas(image, window.scale, corner), window, washes)
    for tile, at in _layer(window, True) if sheet.above else ():
        image.paste(tile, at, tile)
    return image


def _layer(window: Window, above: bool) -> Iterator[tuple[Image.Image, tuple[int, int]]]:
    mode, unpacker = "RGBA" if above else "RGB", zstandard.ZstdDecompressor()
    rows = range(window.top // TILE, (window.top + window.height - 1) // TILE + 1)
    for x, _ in window.corners():
        left = round(x * window.scale)
        columns = range(max(0, left) // TILE, (min(left + WIDTH, window.girth) - 1) // TILE + 1)
        for (column, row), packed in _packed(window, above, list(product(columns, rows))).items():
            size = (min(TILE, window.girth - column * TILE), TILE)
            tile = Image.frombytes(mode, size, unpacker.decompress(packed))
            yield tile, (column * TILE - left, row * TILE - window.top)


def _packed(window: Window, above: bool, wanted: list[tuple[int, int]]) -> dict[tuple[int, int], bytes]:
    """The tiles that are missing are painted as one."""
    sheet, scale = window.sheet, window.scale
    with _lock:
        found = {each: packed for each in wanted if (packed := _tiles.get((sheet, above, scale, *each)))}
    if not (missing := [each for each in wanted if each not in found]):
        return found
    columns, rows = zip(*missing, strict=True)
    left, top = min(columns) * TILE, min(rows) * TILE
    size = ((max(columns) + 1) * TILE - left, (max(rows) + 1) * TILE - top)
    image = Image.new("RGBA", size) if above else Image.new("RGB", size, sheet.colour)
    Canvas(image, scale, (left / scale, top / scale)).paint(sheet.above if above else sheet.below)
    for column, row in missing:
        x, y = column * TILE - left, row * TILE - top
        tile = image.crop((x, y, min(x + TILE, window.girth - left), y + TILE))
        # The copy sheds the spare room that the compressor leaves.
        found[column, row] = packed = bytes(memoryview(zstandard.compress(tile.tobytes(), 1)))
        with _lock:
            _tiles[sheet, above, scale, column, row] = packed
    return found


def _wash(canvas: Canvas, window: Window, washes: Mapping[str, Wash]) -> None:
    for place, wash in washes.items():
        for ring in canvas.placed(window.sheet.places[place].rings):
            left, top, right, bottom = box = canvas.bounds([ring], 1)
            if not wash.patterns:
                canvas.pen.polygon(ring.path, wash.colour)
                continue
            ring.path.transform((1, 0, -left, 0, 1, -top))
            ImageDraw.Draw(mask := Image.new("1", (right - left, bottom - top))).polygon(ring.path, 1)
            canvas.image.paste(_cloth(wash, box), box, mask)


def _cloth(wash: Wash, box: tuple[int, int, int, int]) -> Image.Image:
    cloth = Image.new("RGB", (box[2] - box[0], box[3] - box[1]), wash.colour)
    for pattern in wash.patterns:
        cloth.paste(mix(wash.colour, INK, PATTERN_STRENGTHS[pattern]), mask=_pattern(pattern).crop(box))
    return cloth


@cache
def _pattern(pattern: Pattern) -> Image.Image:
    """As large as any window."""
    pen = ImageDraw.Draw(image := Image.new("1", (WIDTH, 2 * TALLEST)))
    if pattern == "stripes":
        for x in range(0, WIDTH + image.height, 20):
            pen.line((x + 9, -9, x - image.height - 9, image.height + 9), 1, 4)
    for row, y in enumerate(range(0, image.height, 9)):
        if pattern == "rules":
            pen.line((0, y, WIDTH, y), 1, 2)
        for x in range(row % 2 * 9, WIDTH, 18) if pattern == "dots" else ():
            pen.ellipse((x, y, x + 3, y + 3), 1)
    return image

"""A sheet and its washes, painted in tiles that all pictures of all games share.

A tile is kept with the washes that it shows, so a conquest has only the tiles around it painted again.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import product
from threading import Lock

import zstandard
from cachetools import LRUCache
from PIL import Image, ImageDraw, ImagePath

from whitecell.engine.scenes.colours import FRAME, INK, mix
from whitecell.engine.scenes.scene import WIDTH, Pattern, Sheet, Wash
from whitecell.render.canvas import Canvas
from whitecell.render.windows import Window

TILE = 192
PATTERN_STRENGTHS: dict[Pattern, float] = {"dots": 0.22, "rules": 0.22, "stripes": 0.45}
Tile = tuple[int, int]
"""Its column and row."""
Washes = tuple[tuple[str, Wash], ...]

_kept: LRUCache[tuple[Sheet, float, Tile, str | Washes], bytes] = LRUCache(20 * 2**20, getsizeof=len)
"""Compressed, as a tile takes a tenth as much that way."""
_lock, _unpacker = Lock(), zstandard.ZstdDecompressor()


def ground(window: Window, washes: Mapping[str, Wash]) -> Image.Image:
    laps = []
    rows = range(window.top // TILE, (window.top + window.height - 1) // TILE + 1)
    for x, _ in window.corners():
        left = round(x * window.scale)
        columns = range(max(0, left) // TILE, (min(left + WIDTH, window.girth) - 1) // TILE + 1)
        laps.append((left, _tiles(window, list(product(columns, rows)), washes)))
    image = Image.new("RGB", (WIDTH, window.height), FRAME if window.girth < WIDTH else None)
    for left, tiles in laps:
        for (column, row), packed in tiles.items():
            tile, inside = _unpacked(packed), window.girth - column * TILE
            shown = tile.crop((0, 0, inside, TILE)) if inside < TILE else tile
            image.paste(shown, (column * TILE - left, row * TILE - window.top))
    return image


def _tiles(window: Window, wanted: Sequence[Tile], washes: Mapping[str, Wash]) -> dict[Tile, bytes]:
    """They stay compressed until they are used, so that no layer is held whole beside another."""
    sheet, scale = window.sheet, window.scale
    if not washes and not sheet.above:
        return _printed(window, wanted, "below")
    touching = _places_by_tile(sheet, scale)
    own = {tile: tuple((each, washes[each]) for each in touching[tile] if each in washes) for tile in wanted}
    found = {tile: packed for tile in wanted if (packed := _recall(window, tile, own[tile]))}
    missing = [tile for tile in wanted if tile not in found]
    below, above = _printed(window, missing, "below"), _printed(window, missing, "above")
    for tile in missing:
        corner = tile[0] * TILE / scale, tile[1] * TILE / scale
        canvas, lines = Canvas(_unpacked(below[tile]).convert("RGB"), scale, corner), _unpacked(above[tile])
        for place, wash in own[tile]:
            _wash(canvas, sheet.places[place].rings, wash)
        canvas.image.paste(lines, mask=lines)
        found[tile] = _keep(window, tile, own[tile], canvas.image)
    return found


def _printed(window: Window, wanted: Sequence[Tile], layer: str) -> dict[Tile, bytes]:
    """The tiles that are missing are painted as one."""
    sheet, scale = window.sheet, window.scale
    found = {tile: packed for tile in wanted if (packed := _recall(window, tile, layer))}
    if not (missing := [tile for tile in wanted if tile not in found]):
        return found
    columns, rows = zip(*missing, strict=True)
    left, top = min(columns) * TILE, min(rows) * TILE
    size = ((max(columns) + 1) * TILE - left, (max(rows) + 1) * TILE - top)
    image = Image.new("RGB", size, sheet.colour) if layer == "below" else Image.new("RGBA", size)
    Canvas(image, scale, (left / scale, top / scale)).paint(sheet.below if layer == "below" else sheet.above)
    for tile in missing:
        x, y = tile[0] * TILE - left, tile[1] * TILE - top
        found[tile] = _keep(window, tile, layer, image.crop((x, y, x + TILE, y + TILE)))
    return found


def _recall(window: Window, tile: Tile, version: str | Washes) -> bytes | None:
    with _lock:
        return _kept.get((window.sheet, window.scale, tile, version))


def _unpacked(packed: bytes) -> Image.Image:
    with _lock:
        return Image.frombuffer("RGBA", (TILE, TILE), _unpacker.decompress(packed))


def _keep(window: Window, tile: Tile, version: str | Washes, image: Image.Image) -> bytes:
    # The copy sheds the spare room that the compressor leaves.
    packed = bytes(memoryview(zstandard.compress(image.convert("RGBA").tobytes(), 1)))
    with _lock:
        _kept[window.sheet, window.scale, tile, version] = packed
    return packed


@lru_cache(maxsize=32)
def _places_by_tile(sheet: Sheet, scale: float) -> defaultdict[Tile, dict[str, None]]:
    found: defaultdict[Tile, dict[str, None]] = defaultdict(dict)
    for name, place in sheet.places.items():
        for ring in place.rings:
            left, top, right, bottom = (int(edge * scale // TILE) for edge in ImagePath.Path(ring).getbbox())
            for tile in product(range(left, right + 1), range(top, bottom + 1)):
                found[tile][name] = None
    return found


def _wash(canvas: Canvas, rings: Sequence[Sequence[float]], wash: Wash) -> None:
    """Its edges are rough, as a border covers them."""
    pen = ImageDraw.Draw(mask := Image.new("1", (TILE, TILE)))
    for ring in canvas.placed(rings):
        pen.polygon(ring.path, 1)
    canvas.image.paste(_cloth(wash) if wash.patterns else wash.colour, mask=mask)


@lru_cache(maxsize=8)
def _cloth(wash: Wash) -> Image.Image:
    cloth = Image.new("RGB", (TILE, TILE), wash.colour)
    for pattern in wash.patterns:
        cloth.paste(mix(wash.colour, INK, PATTERN_STRENGTHS[pattern]), mask=_pattern(pattern))
    return cloth


@cache
def _pattern(pattern: Pattern) -> Image.Image:
    """It runs on from tile to tile."""
    pen = ImageDraw.Draw(image := Image.new("1", (TILE, TILE)))
    for x in range(0, 2 * TILE + 1, 16) if pattern == "stripes" else ():
        pen.line((x + 9, -9, x - TILE - 9, TILE + 9), 1, 3)
    for row, y in enumerate(range(2, TILE, 8)):
        if pattern == "rules":
            pen.line((0, y, TILE, y), 1, 2)
        for x in range(row % 2 * 8, TILE, 16) if pattern == "dots" else ():
            pen.ellipse((x, y, x + 3, y + 3), 1)
    return image

"""The silhouettes in `images/icons.yaml`, and the unit symbols in `images/units.yaml`."""

from functools import cache, lru_cache

import msgspec
from PIL import Image, ImageChops, ImageDraw, ImageOps

from whitecell.engine.packs.manual import bundled
from whitecell.engine.packs.schema import typed
from whitecell.engine.resources import IMAGES
from whitecell.engine.scenes.shapes import points_of

SCALE = 5
SIDE = 100 * SCALE
UNIT = "unit/"
SHARED_ICONS = ("tank", "factory")


class _Part(msgspec.Struct):
    polygon: list[float] = []
    disc: list[float] = []
    wedge: list[float] = []
    cut: bool = False


class Symbol(msgspec.Struct):
    polygons: list[list[float]] = []
    strokes: list[list[float]] = []
    discs: list[list[float]] = []
    mirror: bool = False


@cache
def _icons() -> dict[str, list[_Part]]:
    return typed(bundled(IMAGES / "icons.yaml"), dict[str, list[_Part]])


@cache
def symbols(file: str = "units.yaml") -> dict[str, Symbol]:
    return typed(bundled(IMAGES / file), dict[str, Symbol])


def known_icon(name: str) -> str:
    """One that has no drawing, as a pack's new unit may, is a flag."""
    unit = name.removeprefix(UNIT)
    if name in _icons() or (unit != name and unit in symbols()):
        return name
    return unit if unit in SHARED_ICONS else "flag"


@lru_cache(maxsize=256)
def icon_mask(name: str, size: int) -> Image.Image:
    name = known_icon(name)
    mask = _icon(_icons()[name]) if name in _icons() else _symbol(symbols()[name.removeprefix(UNIT)])
    return mask.resize((size, size), Image.Resampling.LANCZOS, reducing_gap=3)


def _large(numbers: list[float]) -> list[float]:
    return [number * SCALE for number in numbers]


def _icon(parts: list[_Part]) -> Image.Image:
    pen = ImageDraw.Draw(mask := Image.new("L", (SIDE, SIDE)))
    for part in parts:
        ink = 0 if part.cut else 255
        if part.polygon:
            pen.polygon(_large(part.polygon), ink)
        else:
            x, y, radius = _large((part.disc or part.wedge)[:3])
            start, end = part.wedge[3:] or (0, 360)
            pen.pieslice((x - radius, y - radius, x + radius, y + radius), start, end, ink)
    return mask


def _symbol(symbol: Symbol) -> Image.Image:
    pen = ImageDraw.Draw(mask := Image.new("L", (SIDE, SIDE)))
    for polygon in symbol.polygons:
        pen.polygon(_large(polygon), 255)
    for width, *path in map(_large, symbol.strokes):
        pen.line(path, 255, round(width))
        for point in points_of(path):
            pen.circle(point, width / 2, 255)
    for x, y, radius in map(_large, symbol.discs):
        pen.circle((x, y), radius, 255)
    return ImageChops.add(mask, ImageOps.mirror(mask)) if symbol.mirror else mask

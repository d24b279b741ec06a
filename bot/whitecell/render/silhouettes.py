"""The unit symbols in `images/units.yaml`."""

from functools import cache, lru_cache

import msgspec
from PIL import Image, ImageChops, ImageOps

from whitecell.engine.packs.manual import bundled
from whitecell.engine.packs.schema import typed
from whitecell.engine.resources import IMAGES
from whitecell.render.canvas import Canvas, Colour, Point
from whitecell.render.icons import draw_icon

SIDE = 100
WHITE = "#ffffff"
SHARED_ICONS = ("tank", "factory")


class _Figure(msgspec.Struct):
    polygons: list[list[float]] = []
    strokes: list[list[float]] = []
    discs: list[list[float]] = []
    mirror: bool = False


def draw_silhouette(canvas: Canvas, name: str, centre: Point, size: int, colour: Colour) -> None:
    """A name that has no symbol, as a pack's new unit may, is drawn as a flag."""
    if name in _figures():
        canvas.stamp(_mask(name, size), (centre[0] - size / 2, centre[1] - size / 2), colour)
    else:
        draw_icon(canvas, name if name in SHARED_ICONS else "flag", centre, size, colour)


@cache
def _figures() -> dict[str, _Figure]:
    return typed(bundled(IMAGES / "units.yaml"), dict[str, _Figure])


def _points(numbers: list[float]) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


@lru_cache(maxsize=128)
def _mask(name: str, size: int) -> Image.Image:
    figure, canvas = _figures()[name], Canvas.blank(SIDE, SIDE, "#000000")
    for polygon in figure.polygons:
        canvas.polygon(_points(polygon), WHITE)
    for width, *path in figure.strokes:
        canvas.line(_points(path), WHITE, width)
    for x, y, radius in figure.discs:
        canvas.disc((x, y), radius, WHITE)
    mask = canvas.image.convert("L")
    if figure.mirror:
        mask = ImageChops.add(mask, ImageOps.mirror(mask))
    return mask.resize((size, size), Image.Resampling.LANCZOS)

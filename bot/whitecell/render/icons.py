"""The silhouettes in `images/icons.yaml`."""

from functools import cache, lru_cache

import msgspec
from PIL import Image, ImageDraw

from whitecell.engine.packs.manual import bundled
from whitecell.engine.packs.schema import typed
from whitecell.engine.resources import IMAGES
from whitecell.render.canvas import Canvas, Colour, Point

SCALE = 5


class _Shape(msgspec.Struct):
    polygon: list[float] = []
    disc: list[float] = []
    wedge: list[float] = []
    cut: bool = False


def draw_icon(canvas: Canvas, name: str, centre: Point, size: int, colour: Colour) -> None:
    canvas.stamp(_mask(name, size), (centre[0] - size / 2, centre[1] - size / 2), colour)


@cache
def _icons() -> dict[str, list[_Shape]]:
    return typed(bundled(IMAGES / "icons.yaml"), dict[str, list[_Shape]])


@lru_cache(maxsize=256)
def _mask(name: str, size: int) -> Image.Image:
    mask = Image.new("L", (100 * SCALE, 100 * SCALE))
    pen = ImageDraw.Draw(mask)
    for shape in _icons()[name]:
        ink = 0 if shape.cut else 255
        if shape.polygon:
            pen.polygon([number * SCALE for number in shape.polygon], ink)
        else:
            x, y, radius = (number * SCALE for number in (shape.disc or shape.wedge)[:3])
            start, end = shape.wedge[3:] or (0, 360)
            pen.pieslice((x - radius, y - radius, x + radius, y + radius), start, end, ink)
    return mask.resize((size, size), Image.Resampling.LANCZOS)

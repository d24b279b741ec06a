"""The map without its units. The lines are drawn once for a window; a position adds only a palette."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

from whitecell.kits.areas.pictures.atlas import Line, Shape, Window, load_atlas
from whitecell.render.backgrounds import passing_background
from whitecell.render.canvas import Canvas, Colour

SEA, SHALLOWS, SEA_LINE, BORDER, RIVER = "#a9c6d6", "#d3e5ea", "#6f96b0", "#3d3a34", "#6f9fc0"
LARGE = 2
"""Everything is drawn this much larger, and scaled down for smooth edges."""
STRIPE = 14
BAND = 64
"""Rows that are coloured at a time, so that the large map is never whole in full colour."""
MOST_COLOURED = 255
Fills = tuple[tuple[str, Colour], ...]


class Terrain(NamedTuple):
    numbers: Image.Image
    """Each pixel is its area's number in `names`, plus 1. Large."""
    names: list[str]
    lines: Image.Image
    """What lies over the colours: shallows, relief, rivers and borders."""


@lru_cache(maxsize=3)
def _terrain(folder: str, window: Window, lands: frozenset[str]) -> Terrain:
    atlas, size = load_atlas(folder), (window.width * LARGE, window.height * LARGE)

    def placed(shapes: Iterable[Shape]) -> list[Line]:
        scale, left, top = window.scale * LARGE, window.left, window.top
        return [
            [((x - left) * scale, (y - top) * scale) for x, y in zip(xs, ys, strict=True)]
            for xs, ys, box in shapes
            if window.overlaps(box)
        ]

    def mask(shapes: Iterable[Line], width: float = 0) -> Image.Image:
        image = Image.new("L", size)
        pen = ImageDraw.Draw(image)
        for shape in shapes:
            if width:
                pen.line(shape, 255, max(1, round(width * LARGE)))
            else:
                pen.polygon(shape, 255)
        return image.reduce(LARGE)

    rings = {name: shown for name, each in atlas.rings.items() if (shown := placed(each))}
    names = sorted(rings, key=lambda name: name in lands)
    index = Image.new("P", size)
    # A palette is too small for a whole world. Only a close-up ever colours the sea.
    numbered = names[-MOST_COLOURED:]
    for number, name in enumerate(numbered, 1):
        for ring in rings[name]:
            ImageDraw.Draw(index).polygon(ring, number)
    coasts = [ring for name in names if name in lands for ring in rings[name]]
    land, lakes, weight = mask(coasts), placed(atlas.lakes), min(1.0, 0.25 + window.scale / 2.5)
    zones = mask((ring for name in names if name not in lands for ring in rings[name]), 2 * weight)
    shallows = land.filter(ImageFilter.BoxBlur(9 * weight)).filter(ImageFilter.BoxBlur(7 * weight))
    relief = mask(placed(atlas.mountains)).filter(ImageFilter.BoxBlur(5 * weight))
    shadow = ImageChops.subtract(ImageChops.offset(relief, round(6 * weight)), relief)
    offshore = shallows.point([255 * (level < 60) for level in range(256)])
    layers: Sequence[tuple[Image.Image, Colour, float]] = (
        (ImageChops.subtract(shallows, land), SHALLOWS, 1.7),
        (ImageChops.multiply(zones, offshore), SEA_LINE, 1),
        (ImageChops.multiply(relief, land), "#5b4a32", 0.11),
        (ImageChops.multiply(shadow, land), "#3a2e1e", 0.25),
        (mask(placed(atlas.rivers), 1.8 * weight), RIVER, 0.7 * weight),
        (mask(lakes), SHALLOWS, 1),
        (mask(coasts, 2.2 * weight), BORDER, 0.85),
    )
    lines = Image.new("RGBA", (window.width, window.height))
    for shape, colour, strength in layers:
        layer = Image.new("RGBA", lines.size, colour)
        layer.putalpha(shape.point([min(255, round(level * strength)) for level in range(256)]))
        lines.alpha_composite(layer)
    return Terrain(index, numbered, lines)


@lru_cache(maxsize=256)
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """`share` of the other."""
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def is_light(colour: Colour) -> bool:
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return 0.3 * red + 0.6 * green + 0.1 * blue > 150


def draw_terrain(
    folder: str,
    window: Window,
    lands: frozenset[str],
    colours: Mapping[str, Colour],
    stripes: Mapping[str, Colour],
) -> Canvas:
    """An area without a colour is sea. Those in `stripes` are striped with a second colour."""
    return _coloured(folder, window, lands, tuple(colours.items()), tuple(stripes.items()))


@passing_background
def _coloured(folder: str, window: Window, lands: frozenset[str], filled: Fills, striped: Fills) -> Canvas:
    terrain, colours, stripes = _terrain(folder, window, lands), dict(filled), dict(striped)

    def painted(colours: Mapping[str, Colour]) -> Image.Image:
        image = terrain.numbers.copy()
        fills = [SEA, *(colours.get(name, SEA) for name in terrain.names)]
        image.putpalette([level for fill in fills for level in ImageColor.getrgb(fill)[:3]])
        whole = Image.new("RGB", (window.width, window.height))
        for top in range(0, window.height, BAND):
            band = image.crop((0, top * LARGE, image.width, (top + BAND) * LARGE))
            whole.paste(band.convert("RGB").reduce(LARGE), (0, top))
        return whole

    image = painted(colours)
    if not stripes.keys().isdisjoint(terrain.names):
        period = STRIPE * (2 if window.scale > 1 else 1)
        image.paste(painted({**colours, **stripes}), mask=_stripes(image.size, period))
    image.paste(terrain.lines, mask=terrain.lines)
    return Canvas(image)


@lru_cache(maxsize=4)
def _stripes(size: tuple[int, int], period: int) -> Image.Image:
    image = Image.new("L", size)
    for x in range(0, sum(size), period):
        ImageDraw.Draw(image).line((x + 9, -9, x - size[1] - 9, size[1] + 9), 255, period // 4)
    return image

"""The map without its units. The lines are drawn once for a window; a position adds only a palette."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

from whitecell.kits.areas.pictures.atlas import Line, Shape, Window, load_atlas
from whitecell.render.backgrounds import passing_background
from whitecell.render.canvas import Canvas, Colour

SEA, SHALLOWS, SEA_LINE, BORDER, RIVER = "#a9c6d6", "#d3e5ea", "#5f88a5", "#3d3a34", "#6f9fc0"
ICE = "#f3f7f9"
LARGE = 2
"""Everything is drawn this much larger, and scaled down for smooth edges."""
STRIPE = 14
BAND = 64
"""Rows that are coloured at a time, so that the large map is never whole in full colour."""
MOST_COLOURED = 255
Fills = tuple[tuple[str, Colour], ...]
Pattern = Literal["stripes", "dots", "rules"]


class Terrain(NamedTuple):
    numbers: Image.Image
    """Each pixel is its area's number in `names`, plus 1. Large."""
    names: list[str]
    lines: Image.Image
    """What lies over the colours: shallows, ice, relief, rivers and borders."""


@lru_cache(maxsize=3)
def _terrain(sheet: str, window: Window, lands: frozenset[str]) -> Terrain:
    atlas, size = load_atlas(sheet), (window.width * LARGE, window.height * LARGE)

    def placed(shapes: Iterable[Shape]) -> list[Line]:
        scale, left, top = window.scale * LARGE, window.left, window.top
        return [
            [((x + shift - left) * scale, (y - top) * scale) for x, y in zip(xs, ys, strict=True)]
            for xs, ys, box in shapes
            for shift in window.shifts(box)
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
    outlines = [line for name in names if name in lands for line in atlas.outlines(name)]
    edge = Shape((0, 0), (0, atlas.size[1]), (0, 0, 0, atlas.size[1]))
    zones, floes = mask(placed([*atlas.borders, edge]), 2.4 * weight), placed(atlas.ice)
    shallows = land.filter(ImageFilter.BoxBlur(9 * weight)).filter(ImageFilter.BoxBlur(7 * weight))
    relief = mask(placed(atlas.mountains)).filter(ImageFilter.BoxBlur(5 * weight))
    shadow = ImageChops.subtract(ImageChops.offset(relief, round(6 * weight)), relief)
    layers: Sequence[tuple[Image.Image, Colour, float]] = (
        (ImageChops.subtract(shallows, land), SHALLOWS, 1.7),
        (ImageChops.subtract(zones, land), SEA_LINE, 1),
        (ImageChops.subtract(mask(floes, 5 * weight), land), SEA_LINE, 0.6),
        (ImageChops.subtract(mask(floes), land), ICE, 1),
        (ImageChops.multiply(relief, land), "#5b4a32", 0.11),
        (ImageChops.multiply(shadow, land), "#3a2e1e", 0.25),
        (mask(placed(atlas.rivers), 1.8 * weight), RIVER, 0.7 * weight),
        (mask(lakes), SHALLOWS, 1),
        (mask(placed(outlines), 2.2 * weight), BORDER, 0.85),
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
    sheet: str,
    window: Window,
    lands: frozenset[str],
    colours: Mapping[str, Colour],
    patterns: Mapping[Pattern, Mapping[str, Colour]],
) -> Canvas:
    """An area without a colour is sea. Each pattern is printed on its areas, in a second colour."""
    printed = tuple((pattern, tuple(inks.items())) for pattern, inks in patterns.items())
    return _coloured(sheet, window, lands, tuple(colours.items()), printed)


@passing_background
def _coloured(
    sheet: str,
    window: Window,
    lands: frozenset[str],
    filled: Fills,
    printed: tuple[tuple[Pattern, Fills], ...],
) -> Canvas:
    terrain, colours, size = _terrain(sheet, window, lands), dict(filled), (window.width, window.height)
    numbers = terrain.numbers.copy()
    numbers.putpalette(_palette([SEA, *(colours.get(name, SEA) for name in terrain.names)]))
    image = Image.new("RGB", size)
    for top in range(0, window.height, BAND):
        band = numbers.crop((0, top * LARGE, numbers.width, (top + BAND) * LARGE))
        image.paste(band.convert("RGB").reduce(LARGE), (0, top))
    numbers = numbers.resize(size, Image.Resampling.NEAREST)
    for pattern, fills in printed:
        if not (inks := dict(fills)).keys().isdisjoint(terrain.names):
            numbers.putpalette(_palette(["#000", *("#fff" if n in inks else "#000" for n in terrain.names)]))
            where = ImageChops.multiply(numbers.convert("L"), _pattern(pattern, size, window.scale > 1))
            numbers.putpalette(_palette([SEA, *(inks.get(name, SEA) for name in terrain.names)]))
            image.paste(numbers.convert("RGB"), mask=where)
    image.paste(terrain.lines, mask=terrain.lines)
    return Canvas(image)


def _palette(colours: Iterable[Colour]) -> list[int]:
    return [level for colour in colours for level in ImageColor.getrgb(colour)[:3]]


@lru_cache(maxsize=6)
def _pattern(pattern: Pattern, size: tuple[int, int], coarse: bool) -> Image.Image:
    image, period = Image.new("L", size), STRIPE * (1 + coarse)
    pen, (width, height) = ImageDraw.Draw(image), size
    if pattern == "stripes":
        for x in range(0, width + height, period):
            pen.line((x + 9, -9, x - height - 9, height + 9), 255, period // 4)
        return image
    step = 9 + 3 * coarse
    for row, y in enumerate(range(0, height, step)):
        if pattern == "rules":
            pen.line((0, y, width, y), 255, 2)
        else:
            for x in range(row % 2 * step, width, 2 * step):
                pen.ellipse((x, y, x + 3 + coarse, y + 3 + coarse), 255)
    return image

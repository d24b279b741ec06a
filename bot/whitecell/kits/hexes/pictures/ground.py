"""Kinds of ground: a wash of colour that runs from hex to hex, and small marks on it."""

import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageFilter

from whitecell.kits.hexes.grid import Hex, Point
from whitecell.kits.hexes.pictures.window import Window
from whitecell.render.canvas import Canvas, Colour

Mark = Callable[[Canvas, Point, float], None]
"""Draws one mark at a point, for a hex of the given size in pixels."""


@dataclass(frozen=True)
class Ground:
    wash: Colour
    mark: Mark
    spots: tuple[Point, ...]
    """Where the marks go, from a hex's centre, back to front."""


def _tree(canvas: Canvas, at: Point, size: float) -> None:
    canvas.disc((at[0] + size * 0.015, at[1] + size * 0.02), size * 0.085, "#6f9462")
    canvas.disc(at, size * 0.07, "#8db079")


def _peak(lit: Colour, shaded: Colour, height: float) -> Mark:
    def draw(canvas: Canvas, at: Point, size: float) -> None:
        x, foot, top = at[0], at[1] + size * 0.1, at[1] - size * height
        canvas.polygon([(x - size * 0.2, foot), (x, top), (x + size * 0.2, foot)], lit)
        canvas.polygon(
            [(x + size * 0.04, foot), (x - size * 0.02, at[1]), (x, top), (x + size * 0.2, foot)], shaded
        )

    return draw


def _dune(canvas: Canvas, at: Point, size: float) -> None:
    crest = [(-0.09, 0.02), (-0.03, -0.015), (0.02, -0.02), (0.09, 0.02)]
    canvas.line([(at[0] + dx * size, at[1] + dy * size) for dx, dy in crest], "#d3b97f", max(1, size / 50))


def _tuft(canvas: Canvas, at: Point, size: float) -> None:
    (x, y), width = at, max(1, size / 45)
    canvas.line([(x - size * 0.11, y), (x + size * 0.11, y)], "#5b8f8c", width)
    for lean in (-0.06, 0, 0.06):
        canvas.line([(x + size * lean / 2, y), (x + size * lean, y - size * 0.09)], "#5b8f8c", width)


_THREE = ((0.0, -0.1), (-0.22, 0.16), (0.2, 0.22))
WOODS = Ground(
    "#b7cd9b",
    _tree,
    ((-0.2, -0.16), (0.14, -0.18), (-0.02, 0.02), (0.3, 0.06), (-0.3, 0.12), (0.1, 0.28), (-0.14, 0.32)),
)
MOUNTAIN = Ground("#cfbb98", _peak("#e2d3b6", "#9c8460", 0.17), _THREE)
HIGH_MOUNTAIN = Ground("#a9a3a8", _peak("#ffffff", "#77738a", 0.26), _THREE)
DESERT = Ground("#eedca9", _dune, ((-0.14, -0.06), (0.16, 0.22)))
MARSH = Ground("#bcd6c4", _tuft, _THREE)


def draw_ground(canvas: Canvas, window: Window, hexes: Iterable[Hex], ground: Ground) -> None:
    shown = [hex_ for hex_ in hexes if window.shows(hex_)]
    if not shown:
        return
    mask = Image.new("L", (window.width, window.height))
    pen = ImageDraw.Draw(mask)
    for hex_ in shown:
        pen.polygon(window.outline(hex_), 255)
    # Blurring and then sharpening rounds the outline without moving it.
    soft = mask.filter(ImageFilter.BoxBlur(window.scale * 0.14))
    canvas.stamp(
        soft.point([min(255, max(0, (level - 112) * 7)) for level in range(256)]), (0, 0), ground.wash
    )
    for hex_ in shown:
        for index, (dx, dy) in enumerate(ground.spots):
            noise = zlib.crc32(f"{hex_}{index}".encode())
            shift_x, shift_y = (noise % 9 - 4) / 100, (noise // 9 % 9 - 4) / 100
            ground.mark(canvas, window.centre(hex_, dx + shift_x, dy + shift_y), window.scale)


def draw_swatch(canvas: Canvas, centre: Point, size: float, ground: Ground) -> None:
    """A sample for a terrain key."""
    x, y = centre
    canvas.box((x - size / 2, y - size / 2, x + size / 2, y + size / 2), ground.wash, round(size / 6))
    for dx, dy in ground.spots:
        ground.mark(canvas, (x + dx * size, y + dy * size), size)

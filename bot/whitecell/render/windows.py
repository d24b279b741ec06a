"""Which parts of a sheet a picture shows, and how large."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from whitecell.engine.scenes.scene import WIDTH, Scene, Sheet, nearest_x
from whitecell.engine.scenes.shapes import Point

STEP = 0.8
"""From one scale to the next. With few scales, the ground that was painted for one picture serves others."""
CLOSE_UP, TALLEST, INSET = 860, 1250, 640
MARGIN = 85


class Window(NamedTuple):
    sheet: Sheet
    scale: float
    left: int
    top: int
    """In pixels of the whole sheet at this scale."""
    height: int

    @property
    def readable(self) -> bool:
        return self.scale >= self.sheet.legible

    @property
    def girth(self) -> int:
        return round(self.sheet.size[0] * self.scale)

    def corners(self) -> list[Point]:
        """The point at the top left, once for each time round the world that shows."""
        laps = range(self.left // self.girth, (self.left + WIDTH - 1) // self.girth + 1)
        return [
            ((self.left - lap * self.girth) / self.scale, self.top / self.scale)
            for lap in (laps if self.sheet.wraps else [0])
        ]

    def pixel(self, point: Point) -> Point:
        x = point[0] * self.scale - self.left
        x = nearest_x(x, WIDTH / 2, self.girth) if self.sheet.wraps else x
        return x, point[1] * self.scale - self.top

    def shows(self, point: Point, inset: float = 0) -> bool:
        x, y = self.pixel(point)
        return inset <= x <= WIDTH - inset and inset <= y <= self.height - inset


def windows(scene: Scene) -> list[Window]:
    """One, or a wide one that cannot be read above a close one that can."""
    sheet, focus, lit = scene.sheet, scene.focus, scene.lit
    if focus or lit:
        wide = around(sheet, [*focus, *lit])
        if not wide.readable and lit and focus and (close := around(sheet, focus, sheet.legible)).readable:
            return [around(sheet, [*focus, *lit], shortest=400, tallest=INSET), close]
        if wide.readable or not scene.action or not set(scene.action) <= {*focus, *lit}:
            return [wide]
        wide = around(sheet, [*focus, *lit], shortest=400, tallest=CLOSE_UP)
    else:
        wide = around(sheet, scene.extent, shortest=400) if scene.extent else whole(sheet)
    if wide.readable or not scene.action:
        return [wide]
    # Discord narrows a picture that is very tall.
    return [
        whole(sheet, CLOSE_UP) if wide.height > CLOSE_UP else wide,
        around(sheet, scene.action, sheet.closest * STEP**2, INSET),
    ]


def whole(sheet: Sheet, tallest: int = 2 * TALLEST) -> Window:
    width, height = sheet.size
    scale = min(WIDTH / width, tallest / height)
    return Window(sheet, scale, round((width * scale - WIDTH) / 2), 0, round(height * scale))


def around(
    sheet: Sheet,
    places: Sequence[str],
    enough: float = math.inf,
    shortest: int = CLOSE_UP,
    tallest: int = TALLEST,
) -> Window:
    """As close as frames them all, but no closer than the first scale that is `enough`."""
    xs, ys = zip(*(sheet.places[place].at for place in places), strict=True)
    left, right = _narrowest(xs, sheet.size[0]) if sheet.wraps else (min(xs), max(xs))
    top, bottom = min(ys), max(ys)
    fits = min((WIDTH - 2 * MARGIN) / (right - left + 1), (tallest - 2 * MARGIN) / (bottom - top + 1))
    scale = sheet.closest
    while scale > fits or scale * STEP >= enough:
        scale *= STEP
    # A whole number of pixels goes round the world.
    scale = max(round(scale * sheet.size[0]) / sheet.size[0], whole(sheet).scale)
    across, down = (round(side * scale) for side in sheet.size)
    height = min(down, max(shortest, round((bottom - top) * scale) + 2 * MARGIN))
    x = round(((left + right) * scale - WIDTH) / 2)
    if not sheet.wraps:
        x = min(max(0, x), across - WIDTH) if across >= WIDTH else (across - WIDTH) // 2
    y = min(max(0, round(((top + bottom) * scale - height) / 2)), down - height)
    return Window(sheet, scale, x, y, height)


def _narrowest(xs: Iterable[float], girth: float) -> tuple[float, float]:
    """The shortest span that holds them all. It may run on past the map's right edge."""
    ordered = sorted(xs)
    spans = [(ordered[0], ordered[-1]), *((b, a + girth) for a, b in pairwise(ordered))]
    return min(spans, key=lambda span: span[1] - span[0])

"""Lettering that keeps clear of counters and of other lettering."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product

from whitecell.render.canvas import Box, Canvas, Colour, Point
from whitecell.render.text import Weight, text_width

SQUARE = 160


class Lettering:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._taken: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)
        """By each square of the picture that they touch."""

    def reserve(self, centre: Point, width: float, height: float) -> None:
        self._take(_box(centre, width, height))

    def write(
        self,
        spots: Iterable[Point],
        text: str,
        size: int,
        colour: Colour,
        weight: Weight = "Regular",
        halo: Colour | None = None,
    ) -> bool:
        """Centre the text on the first free spot. With none free, write nothing."""
        width = text_width(text, size, weight) + 2
        for spot in spots:
            if self._free(box := _box(spot, width, size * 0.86)):
                self._take(box)
                self.canvas.text(spot, text, size, colour, weight, "mm", halo)
                return True
        return False

    def beside(self, centre: Point, gap: float, text: str, size: int, colour: Colour, halo: Colour) -> bool:
        """Name something that reaches `gap` pixels from its centre."""
        (x, y), across, down = centre, gap + text_width(text, size, "Bold") / 2 + 2, gap + size * 0.46
        slide = max(0, across - 2 * gap)
        offsets = [(0, down), (0, -down), (across, 0), (-across, 0)]
        offsets += [(dx, dy) for dx in (slide, -slide) for dy in (down, -down)]
        return self.write([(x + dx, y + dy) for dx, dy in offsets], text, size, colour, "Bold", halo)

    def _free(self, box: Box) -> bool:
        left, top, right, bottom = box
        width, height = self.canvas.image.size
        if left < 0 or top < 0 or right > width or bottom > height:
            return False
        return not any(
            left < x1 and x0 < right and top < y1 and y0 < bottom
            for square in _squares(box)
            for x0, y0, x1, y1 in self._taken[square]
        )

    def _take(self, box: Box) -> None:
        for square in _squares(box):
            self._taken[square].append(box)


def _squares(box: Box) -> Iterable[tuple[int, int]]:
    left, top, right, bottom = box
    columns = range(int(left // SQUARE), int(right // SQUARE) + 1)
    return product(columns, range(int(top // SQUARE), int(bottom // SQUARE) + 1))


def _box(centre: Point, width: float, height: float) -> Box:
    return centre[0] - width / 2, centre[1] - height / 2, centre[0] + width / 2, centre[1] + height / 2

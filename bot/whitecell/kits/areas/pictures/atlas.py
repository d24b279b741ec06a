"""The shapes of a map, and the window through which a picture shows them."""

from array import array
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import msgspec

from whitecell.engine.resources import IMAGES
from whitecell.kits.areas.data import AreaData
from whitecell.render.canvas import Box, Point

Line = list[Point]


class Shape(NamedTuple):
    """A line or a ring, in a tenth of the memory of its points."""

    xs: Sequence[float]
    ys: Sequence[float]
    box: Box


class _Area(msgspec.Struct):
    at: tuple[float, float]
    rings: list[list[int]]


class _File(msgspec.Struct):
    size: tuple[int, int]
    areas: dict[str, _Area]
    borders: list[list[int]]
    ice: list[list[int]]
    rivers: list[list[int]]
    lakes: list[list[int]]
    mountains: list[list[int]]


class Atlas(NamedTuple):
    size: tuple[int, int]
    anchors: dict[str, Point]
    rings: dict[str, list[Shape]]
    borders: list[Shape]
    """The lines between sea zones."""
    ice: list[Shape]
    rivers: list[Shape]
    lakes: list[Shape]
    mountains: list[Shape]

    def outlines(self, area: str) -> list[Shape]:
        """Its rings. If it runs on across the map's edge, they are left open there."""
        rings, girth = self.rings[area], self.size[0]
        if min(ring.box[0] for ring in rings) > 1 or max(ring.box[2] for ring in rings) < girth - 1:
            return rings
        lines = []
        for xs, ys, box in rings:
            cuts = [n for n in range(1, len(xs)) if not (1 < xs[n - 1] < girth - 1 or 1 < xs[n] < girth - 1)]
            lines += [Shape(xs[a:b], ys[a:b], box) for a, b in pairwise([0, *cuts, len(xs)]) if b - a > 1]
        return lines


def sheet_of(folder: str, data: AreaData) -> str:
    """The file of shapes that goes with a match's neighbours."""
    return f"{folder}/world-{data.edition}.json"


@cache
def load_atlas(sheet: str) -> Atlas:
    stored = msgspec.json.decode((IMAGES / sheet).read_bytes(), type=_File)
    return Atlas(
        stored.size,
        {name: area.at for name, area in stored.areas.items()},
        {name: _lines(area.rings) for name, area in stored.areas.items()},
        *map(_lines, (stored.borders, stored.ice, stored.rivers, stored.lakes, stored.mountains)),
    )


def _lines(packed: Sequence[Sequence[int]]) -> list[Shape]:
    return [_shape(steps) for steps in packed if len(steps) > 2]


def _shape(steps: Sequence[int]) -> Shape:
    """Stored in half units, each point as a step from the one before."""
    xs, ys = (array("f", [half / 2 for half in accumulate(steps[axis::2])]) for axis in (0, 1))
    return Shape(xs, ys, (min(xs), min(ys), max(xs), max(ys)))


def nearest_x(x: float, other: float, girth: float) -> float:
    """`x`, or the same place once round the world, whichever is nearer to `other`."""
    return x + girth * round((other - x) / girth)


def _narrowest(xs: Iterable[float], girth: float) -> tuple[float, float]:
    """The shortest span that holds them all. It may run on past the map's right edge."""
    ordered = sorted(xs)
    spans = [(ordered[0], ordered[-1]), *((b, a + girth) for a, b in pairwise(ordered))]
    return min(spans, key=lambda span: span[1] - span[0])


class Window(NamedTuple):
    left: float
    top: float
    scale: float
    """Pixels to a map unit."""
    width: int
    height: int
    girth: int
    """The map's width. Past one edge, a window shows the other."""

    @classmethod
    def around(
        cls, atlas: Atlas, areas: Iterable[str], width: int, height: int, closest: float, margin: int
    ) -> "Window":
        """Shows each area's anchor with `margin` pixels to spare, and stays between the poles."""
        xs, ys = zip(*(atlas.anchors[area] for area in areas), strict=True)
        (left, right), top, bottom = _narrowest(xs, atlas.size[0]), min(ys), max(ys)
        scale = min(
            closest, (width - 2 * margin) / (right - left + 1), (height - 2 * margin) / (bottom - top + 1)
        )
        scale = round(max(scale, width / atlas.size[0] + 0.005, height / atlas.size[1] + 0.005), 2)
        wide, high = width / scale, height / scale
        y = min(max(0, (top + bottom - high) / 2), atlas.size[1] - high)
        return cls(round((left + right - wide) / 2), round(y), scale, width, height, atlas.size[0])

    def place(self, point: Point) -> Point:
        x = nearest_x(point[0], self.left + self.width / self.scale / 2, self.girth)
        return (x - self.left) * self.scale, (point[1] - self.top) * self.scale

    def shifts(self, box: Box) -> list[int]:
        """What to add to the box's x, for each time that the window shows it."""
        right, bottom = self.left + self.width / self.scale, self.top + self.height / self.scale
        return [
            shift
            for shift in (-self.girth, 0, self.girth)
            if box[2] + shift > self.left and box[0] + shift < right and box[3] > self.top and box[1] < bottom
        ]

    def shows(self, point: Point, inset: float = 0) -> bool:
        x, y = self.place(point)
        return inset <= x <= self.width - inset and inset <= y <= self.height - inset

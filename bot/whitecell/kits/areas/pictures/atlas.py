"""The shapes of a map, and the window through which a picture shows them."""

from array import array
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import msgspec

from whitecell.engine.resources import IMAGES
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
    rivers: list[list[int]]
    lakes: list[list[int]]
    mountains: list[list[int]]


class Atlas(NamedTuple):
    size: tuple[int, int]
    anchors: dict[str, Point]
    rings: dict[str, list[Shape]]
    rivers: list[Shape]
    lakes: list[Shape]
    mountains: list[Shape]


@cache
def load_atlas(folder: str) -> Atlas:
    stored = msgspec.json.decode((IMAGES / folder / "world.json").read_bytes(), type=_File)
    return Atlas(
        stored.size,
        {name: area.at for name, area in stored.areas.items()},
        {name: _lines(area.rings) for name, area in stored.areas.items()},
        *map(_lines, (stored.rivers, stored.lakes, stored.mountains)),
    )


def _lines(packed: Sequence[Sequence[int]]) -> list[Shape]:
    return [_shape(steps) for steps in packed if len(steps) > 2]


def _shape(steps: Sequence[int]) -> Shape:
    """Stored in half units, each point as a step from the one before."""
    xs, ys = (array("f", [half / 2 for half in accumulate(steps[axis::2])]) for axis in (0, 1))
    return Shape(xs, ys, (min(xs), min(ys), max(xs), max(ys)))


def bounds(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


class Window(NamedTuple):
    left: float
    top: float
    scale: float
    """Pixels to a map unit."""
    width: int
    height: int

    @classmethod
    def around(
        cls, atlas: Atlas, areas: Iterable[str], width: int, height: int, closest: float, margin: int
    ) -> "Window":
        """Shows each area's anchor with `margin` pixels to spare, and stays on the map."""
        left, top, right, bottom = bounds(atlas.anchors[area] for area in areas)
        scale = min(
            closest, (width - 2 * margin) / (right - left + 1), (height - 2 * margin) / (bottom - top + 1)
        )
        scale = round(max(scale, width / atlas.size[0] + 0.005, height / atlas.size[1] + 0.005), 2)
        wide, high = width / scale, height / scale
        x = min(max(0, (left + right - wide) / 2), atlas.size[0] - wide)
        y = min(max(0, (top + bottom - high) / 2), atlas.size[1] - high)
        return cls(round(x), round(y), scale, width, height)

    def place(self, point: Point) -> Point:
        return (point[0] - self.left) * self.scale, (point[1] - self.top) * self.scale

    def overlaps(self, box: Box) -> bool:
        (left, top), (right, bottom) = self.place(box[:2]), self.place(box[2:])
        return right > 0 and left < self.width and bottom > 0 and top < self.height

    def shows(self, point: Point, inset: float = 0) -> bool:
        x, y = self.place(point)
        return inset <= x <= self.width - inset and inset <= y <= self.height - inset

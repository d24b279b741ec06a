"""The shapes of a map, and the window through which a picture shows them."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import msgspec

from whitecell.engine.resources import IMAGES
from whitecell.render.canvas import Box, Point

Line = list[Point]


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
    rings: dict[str, list[Line]]
    rivers: list[Line]
    lakes: list[Line]
    mountains: list[Line]


@cache
def load_atlas(folder: str) -> Atlas:
    stored = msgspec.json.decode((IMAGES / folder / "world.json").read_bytes(), type=_File)
    return Atlas(
        stored.size,
        {name: area.at for name, area in stored.areas.items()},
        {name: _lines(area.rings) for name, area in stored.areas.items()},
        *map(_lines, (stored.rivers, stored.lakes, stored.mountains)),
    )


def _lines(packed: Sequence[Sequence[int]]) -> list[Line]:
    """Stored in half units, each point as a step from the one before."""
    return [
        [(x / 2, y / 2) for x, y in zip(accumulate(steps[::2]), accumulate(steps[1::2]), strict=True)]
        for steps in packed
        if len(steps) > 2
    ]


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

    def shows(self, point: Point, inset: float = 0) -> bool:
        x, y = self.place(point)
        return inset <= x <= self.width - inset and inset <= y <= self.height - inset

"""Snaps a line, such as a river, to an unbroken chain of hexsides."""

from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from whitecell.kits.hexes.grid import Grid, Hexside
from whitecell.kits.hexes.paths import cheapest


class Lattice:
    """The corners of a grid, joined by its hexsides."""

    def __init__(self, grid: Grid) -> None:
        self._points: dict[str, shapely.Point] = {}
        self._sides: dict[str, dict[str, Hexside]] = {}
        for side in grid.hexsides():
            one, other = (self._corner(*end) for end in grid.ends(side))
            self._sides[one][other] = self._sides[other][one] = side
        self._names = list(self._points)
        self._index = shapely.STRtree(list(self._points.values()))

    def snap(self, lines: BaseGeometry) -> set[Hexside]:
        return {side for line in shapely.get_parts(shapely.line_merge(lines)) for side in self._follow(line)}

    def _follow(self, line: shapely.LineString) -> list[Hexside]:
        def steps(corner: str) -> list[tuple[str, int]]:
            # Straying costs by its square, so the chain keeps to the bends without doubling back.
            return [
                (other, 5 + round(100 * line.distance(self._points[other]) ** 2))
                for other in self._sides[corner]
            ]

        start, end = (self._names[self._index.nearest(shapely.get_point(line, at))] for at in (0, -1))
        corners = cheapest([start], steps, goal=end).path(end)
        return [self._sides[one][other] for one, other in pairwise(corners)]

    def _corner(self, x: float, y: float) -> str:
        name = f"{x + 1:.2f} {y + 1:.2f}"
        self._points.setdefault(name, shapely.Point(x, y))
        self._sides.setdefault(name, {})
        return name

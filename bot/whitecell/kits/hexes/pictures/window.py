"""Which part of a grid a picture shows, and how large."""

from collections.abc import Iterable
from dataclasses import dataclass

from whitecell.kits.hexes.grid import Grid, Hex, Point


@dataclass(frozen=True)
class Window:
    grid: Grid
    corner: Point
    """The grid point at the picture's top left."""
    scale: float
    """Pixels between neighbouring centres."""
    width: int
    height: int

    @classmethod
    def whole(cls, grid: Grid, width: int) -> "Window":
        scale = width / grid.size[0]
        return cls(grid, (0, 0), scale, width, round(grid.size[1] * scale))

    @classmethod
    def around(cls, grid: Grid, hexes: Iterable[Hex], width: int, least: float, most: float) -> "Window":
        """A square that frames the hexes, between `least` and `most` hexes wide, kept on the map."""
        xs, ys = zip(*map(grid.centre, hexes), strict=True)
        span = min(max(max(xs) - min(xs) + 1.5, max(ys) - min(ys) + 1.5, least), most, grid.size[0])
        tall = min(span, grid.size[1])
        left = min(max(0, (max(xs) + min(xs) - span) / 2), grid.size[0] - span)
        top = min(max(0, (max(ys) + min(ys) - tall) / 2), grid.size[1] - tall)
        return cls(grid, (left, top), width / span, width, round(tall * width / span))

    def pixel(self, point: Point) -> Point:
        return (point[0] - self.corner[0]) * self.scale, (point[1] - self.corner[1]) * self.scale

    def centre(self, hex_: Hex, dx: float = 0, dy: float = 0) -> Point:
        """A hex's centre in pixels, moved by a fraction of a hex."""
        x, y = self.grid.centre(hex_)
        return self.pixel((x + dx, y + dy))

    def outline(self, hex_: Hex, scale: float = 1.0) -> list[Point]:
        return [self.pixel(corner) for corner in self.grid.corners(hex_, scale)]

    def shows(self, hex_: Hex, margin: float = 0.6) -> bool:
        """Whether the centre is in the picture, or within `margin` hexes of it."""
        if hex_ not in self.grid:
            return False
        (x, y), slack = self.centre(hex_), margin * self.scale
        return -slack <= x <= self.width + slack and -slack <= y <= self.height + slack

    def hexes(self) -> list[Hex]:
        return [hex_ for hex_ in self.grid if self.shows(hex_)]

"""The shapes that a scene is made of. They are measured in map units, or in a figure's own."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Literal, TypeAlias

from msgspec import Struct

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, right, bottom."""
Path = Sequence[float]
"""x, y, x, y and so on: a tuple, or on a large map an `array` of `f`."""
Colour = str
"""`#rrggbb`, or `#rrggbbaa` for a tint."""
Weight = Literal["Regular", "Bold", "Italic"]


class _Shape(Struct, frozen=True, array_like=True, tag=str.lower):
    pass


class Fill(_Shape, frozen=True):
    """Polygons that do not overlap."""

    rings: tuple[Path, ...]
    colour: Colour
    holes: tuple[Path, ...] = ()


class Stroke(_Shape, frozen=True):
    paths: tuple[Path, ...]
    colour: Colour
    width: float
    widest: float = 0
    """If set, it grows no wider than so many pixels as the map comes closer."""


class Glow(_Shape, frozen=True):
    """Polygons whose edges fade out over `width`."""

    rings: tuple[Path, ...]
    colour: Colour
    width: float


class Plate(_Shape, frozen=True):
    """A rectangle or a disc, or only its edge when `outline` gives a width."""

    box: Box
    colour: Colour
    radius: float = 0
    outline: float = 0


class Text(_Shape, frozen=True):
    at: Point
    text: str
    size: float
    colour: Colour
    weight: Weight = "Regular"
    anchor: str = "lm"
    """`l`, `m` or `r`, and then `m` for the middle of the line or `b` for its bottom."""
    halo: Colour | None = None


class Icon(_Shape, frozen=True):
    """One of `images/icons.yaml`, or after `unit/` one of `images/units.yaml`."""

    name: str
    centre: Point
    size: float
    colour: Colour


class Arrow(_Shape, frozen=True):
    """With a pale edge. Its tip stops `short` of the last point."""

    path: Path
    colour: Colour
    width: float
    widest: float = 0
    short: float = 0


class Stamps(_Shape, frozen=True):
    """One figure, centred on each of the points."""

    figure: "Figure"
    points: Path


class Clip(_Shape, frozen=True):
    """Shapes that show only within the rings."""

    rings: tuple[Path, ...]
    shapes: tuple["Shape", ...]
    holes: tuple[Path, ...] = ()


class Photo(_Shape, frozen=True):
    """A pack's picture, stretched to fill the box."""

    box: Box
    jpeg: bytes


Shape: TypeAlias = Fill | Stroke | Glow | Plate | Text | Icon | Arrow | Stamps | Clip | Photo


class Figure(Struct, frozen=True, array_like=True, cache_hash=True):
    """A counter, a label or a card. Equal ones are painted once."""

    width: float
    height: float
    shapes: tuple[Shape, ...]


def path_of(points: Iterable[Point]) -> tuple[float, ...]:
    return tuple(chain.from_iterable(points))


def points_of(path: Path) -> list[Point]:
    return list(zip(path[::2], path[1::2], strict=True))


class Drawing(list[Shape]):
    """Shapes, from the bottom up."""

    def box(self, box: Box, colour: Colour, radius: float = 0, outline: float = 0) -> None:
        self.append(Plate(box, colour, radius, outline))

    def disc(self, centre: Point, radius: float, colour: Colour, outline: float = 0) -> None:
        x, y = centre
        self.box((x - radius, y - radius, x + radius, y + radius), colour, radius, outline)

    def polygon(self, points: Iterable[Point], colour: Colour, holes: Iterable[Iterable[Point]] = ()) -> None:
        self.append(Fill((path_of(points),), colour, tuple(map(path_of, holes))))

    def line(self, points: Iterable[Point], colour: Colour, width: float) -> None:
        self.append(Stroke((path_of(points),), colour, width))

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        colour: Colour,
        weight: Weight = "Regular",
        anchor: str = "lm",
        halo: Colour | None = None,
    ) -> None:
        if text:
            self.append(Text(at, text, size, colour, weight, anchor, halo))

    def icon(self, name: str, centre: Point, size: float, colour: Colour) -> None:
        self.append(Icon(name, centre, size, colour))

    def put(self, figure: Figure, corner: Point) -> None:
        self.append(Stamps(figure, (corner[0] + figure.width / 2, corner[1] + figure.height / 2)))

    def figure(self, width: float, height: float) -> Figure:
        """Whatever lies outside that size is cut off."""
        return Figure(width, height, tuple(self))

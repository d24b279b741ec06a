"""A rectangle of flat-topped hexes. Even columns sit half a hex lower than odd ones."""

import math
from collections.abc import Callable, Iterable, Iterator

Hex = str
"""A hex's printed name, such as `0412` or `D12`."""
Hexside = tuple[Hex, Hex]
"""The two hexes that share the side, in name order."""
Point = tuple[float, float]
"""East and south, in units of the distance between neighbouring centres."""
Cube = tuple[int, int, int]

COLUMN_STEP = math.sqrt(3) / 2
CORNER_RADIUS = 1 / math.sqrt(3)
DIRECTIONS: tuple[Cube, ...] = ((0, -1, 1), (1, -1, 0), (1, 0, -1), (0, 1, -1), (-1, 1, 0), (-1, 0, 1))
"""Clockwise from north."""


def numbered(column: int, row: int) -> Hex:
    return f"{column:02}{row:02}"


def lettered(column: int, row: int) -> Hex:
    """A1 to Z9, then AA1, BB1 and so on."""
    repeats, letter = divmod(column - 1, 26)
    return f"{chr(ord('A') + letter) * (repeats + 1)}{row}"


def hexside(one: Hex, other: Hex) -> Hexside:
    return (one, other) if one < other else (other, one)


class Grid:
    def __init__(self, columns: range, rows: range, name: Callable[[int, int], Hex] = numbered) -> None:
        self.columns, self.rows = columns, rows
        self.positions = {name(column, row): (column, row) for column in columns for row in rows}
        self._cubes = {hex_: _cube(*position) for hex_, position in self.positions.items()}
        self._names = {cube: hex_ for hex_, cube in self._cubes.items()}
        self.neighbours = {
            hex_: tuple(found for way in range(6) if (found := self.towards(hex_, way))) for hex_ in self
        }

    def __contains__(self, hex_: object) -> bool:
        return hex_ in self.positions

    def __iter__(self) -> Iterator[Hex]:
        return iter(self.positions)

    @property
    def size(self) -> Point:
        return (len(self.columns) - 1) * COLUMN_STEP + 2 * CORNER_RADIUS, len(self.rows) + 0.5

    def cube(self, hex_: Hex) -> Cube:
        return self._cubes[hex_]

    def shifted(self, hex_: Hex, start: Hex, end: Hex) -> Hex | None:
        """The hex that lies from this one as `end` lies from `start`, or None off the edge."""
        (q, r, s), (q1, r1, s1), (q2, r2, s2) = self._cubes[hex_], self._cubes[start], self._cubes[end]
        return self._names.get((q + q2 - q1, r + r2 - r1, s + s2 - s1))

    def towards(self, hex_: Hex, direction: int) -> Hex | None:
        """The neighbour in one of the six `DIRECTIONS`, or None off the edge."""
        (q, r, s), (dq, dr, ds) = self._cubes[hex_], DIRECTIONS[direction]
        return self._names.get((q + dq, r + dr, s + ds))

    def distance(self, one: Hex, other: Hex) -> int:
        (q, r, s), (q2, r2, s2) = self._cubes[one], self._cubes[other]
        return (abs(q - q2) + abs(r - r2) + abs(s - s2)) // 2

    def within(self, centre: Hex, radius: int) -> list[Hex]:
        q, r, s = self._cubes[centre]
        return [
            found
            for dq in range(-radius, radius + 1)
            for dr in range(max(-radius, -dq - radius), min(radius, radius - dq) + 1)
            if (found := self._names.get((q + dq, r + dr, s - dq - dr)))
        ]

    def line(self, start: Hex, end: Hex) -> list[tuple[Hex, ...]]:
        """What a line crosses between two centres: a hex a step, or two where it runs along a side."""
        steps = self.distance(start, end)
        (q, r, _), (q2, r2, _) = self._cubes[start], self._cubes[end]
        crossed = []
        for step in range(1, steps):
            at_q, at_r = q + (q2 - q) * step / steps, r + (r2 - r) * step / steps
            sides = {self._names.get(_rounded(at_q + nudge, at_r + 2 * nudge)) for nudge in (1e-6, -1e-6)}
            crossed.append(tuple(sorted(filter(None, sides))))
        return crossed

    def centre(self, hex_: Hex) -> Point:
        """Measured from the map's north-west corner."""
        column, row = self.positions[hex_]
        return (
            (column - self.columns.start) * COLUMN_STEP + CORNER_RADIUS,
            row - self.rows.start + (0.5 if column % 2 else 1.0),
        )

    def corners(self, hex_: Hex, scale: float = 1.0) -> list[Point]:
        x, y = self.centre(hex_)
        radius = CORNER_RADIUS * scale
        return [
            (x + radius * math.cos(turn * math.pi / 3), y + radius * math.sin(turn * math.pi / 3))
            for turn in range(6)
        ]

    def ends(self, side: Hexside) -> tuple[Point, Point]:
        """The two corners that a hexside joins."""
        (x, y), (x2, y2) = self.centre(side[0]), self.centre(side[1])
        across_x, across_y = (y2 - y) * CORNER_RADIUS / 2, (x - x2) * CORNER_RADIUS / 2
        middle_x, middle_y = (x + x2) / 2, (y + y2) / 2
        return (middle_x + across_x, middle_y + across_y), (middle_x - across_x, middle_y - across_y)

    def hexsides(self) -> list[Hexside]:
        return [(hex_, other) for hex_ in self for other in self.neighbours[hex_] if hex_ < other]

    def rim(self, region: Iterable[Hex]) -> list[Hexside]:
        """The hexsides between a region and the rest of the map."""
        inside = set(region)
        return [
            hexside(hex_, other)
            for hex_ in sorted(inside)
            for other in self.neighbours[hex_]
            if other not in inside
        ]


def _cube(column: int, row: int) -> Cube:
    r = row - (column + 1) // 2
    return column, r, -column - r


def _rounded(q: float, r: float) -> Cube:
    s = -q - r
    whole_q, whole_r, whole_s = round(q), round(r), round(s)
    off_q, off_r, off_s = abs(whole_q - q), abs(whole_r - r), abs(whole_s - s)
    if off_q > off_r and off_q > off_s:
        whole_q = -whole_r - whole_s
    elif off_r > off_s:
        whole_r = -whole_q - whole_s
    return whole_q, whole_r, -whole_q - whole_r

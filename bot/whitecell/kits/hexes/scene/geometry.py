"""Hexes, hexsides and regions as paths."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from whitecell.engine.scenes.scene import Place
from whitecell.engine.scenes.shapes import Colour, Fill, Path, Point, Stroke, path_of
from whitecell.kits.hexes.grid import Grid, Hex, Hexside

HEX = 100


def scaled(point: Point) -> Point:
    """Rounded, so that the corners of two hexes meet."""
    return round(point[0] * HEX + 0.001, 1), round(point[1] * HEX + 0.001, 1)


def centre(grid: Grid, hex_: Hex, dx: float = 0, dy: float = 0) -> Point:
    x, y = scaled(grid.centre(hex_))
    return x + dx, y + dy


def outline(grid: Grid, hex_: Hex, share: float = 1.0) -> list[Point]:
    return [scaled(corner) for corner in grid.corners(hex_, share)]


def packed(points: Iterable[Point]) -> Path:
    """For a sheet, in an eighth of the memory."""
    return array("f", path_of(points))


def places(grid: Grid) -> dict[Hex, Place]:
    return {hex_: Place(centre(grid, hex_), (packed(outline(grid, hex_)),)) for hex_ in grid}


def grid_lines(grid: Grid, colour: Colour) -> Stroke:
    """Each hex has its lower sides, and one on the edge all of them."""
    rings = ((outline(grid, hex_), len(grid.neighbours[hex_]) < 6) for hex_ in grid)
    return Stroke(tuple(packed([*ring, ring[0]] if edge else ring[:4]) for ring, edge in rings), colour, 1.5)


def region(grid: Grid, hexes: Iterable[Hex], colour: Colour, soft: bool = False) -> Fill:
    """A soft one has its corners rounded."""
    sides = {side for hex_ in hexes for ring in [outline(grid, hex_)] for side in pairwise([*ring, ring[0]])}
    onward = {start: end for start, end in sorted(sides) if (end, start) not in sides}
    rings: list[Path] = []
    holes: list[Path] = []
    while onward:
        ring = list(onward.popitem())
        while ring[-1] != ring[0]:
            ring.append(onward.pop(ring[-1]))
        clockwise = sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise(ring)) > 0
        for _ in range(2 * soft):
            ring = [*(cut := _rounded(ring)[1:-1]), cut[0]]
        (rings if clockwise else holes).append(packed(ring))
    return Fill(tuple(rings), colour, tuple(holes))


def hexsides(grid: Grid, sides: Iterable[Hexside], flowing: bool = False) -> tuple[Path, ...]:
    """Joined end to end, and broken where three meet. A flowing line has its corners rounded."""
    joined: defaultdict[Point, list[Point]] = defaultdict(list)
    for side in sorted({(min(side), max(side)) for side in sides if side[0] in grid}):
        one, other = map(scaled, grid.ends(side))
        joined[one].append(other)
        joined[other].append(one)
    through = {corner for corner, others in joined.items() if len(others) == 2}
    chains = []
    for start in sorted(joined, key=through.__contains__):
        while joined[start]:
            chain = [start]
            while joined[chain[-1]] and (len(chain) == 1 or chain[-1] in through):
                following = joined[chain[-1]].pop()
                joined[following].remove(chain[-1])
                chain.append(following)
            chains.append(winding(chain) if flowing else packed(chain))
    return tuple(chains)


def winding(points: Sequence[Point]) -> Path:
    return packed(_rounded(_rounded(points)))


def _rounded(points: Sequence[Point]) -> list[Point]:
    """One round of corner cutting, which keeps both ends."""
    cut = [
        (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
        for (x0, y0), (x1, y1) in pairwise(points)
        for share in (0.25, 0.75)
    ]
    return [points[0], *cut, points[-1]]

"""The printed world: its coasts, seas, rivers and mountains."""

from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, chain, pairwise

import msgspec

from whitecell.engine.resources import IMAGES
from whitecell.engine.scenes.scene import Place, Sheet
from whitecell.engine.scenes.shapes import Clip, Figure, Fill, Glow, Path, Shape, Stamps, Stroke, points_of
from whitecell.kits.areas.data import AreaData

SEA, SHALLOWS, SEA_LINE, BORDER, RIVER, ICE = "#a9c6d6", "#d3e5ea", "#5f88a5", "#3d3a34", "#6f9fc0", "#f3f7f9"
CLOSEST, LEGIBLE_FROM = 2.2, 1.05
PEAK = Figure(14, 8, (Fill(((0, 8, 7, 0, 14, 8),), "#5b4a321c"), Fill(((7, 0, 14, 8, 8, 8),), "#3a2e1e30")))


class _Area(msgspec.Struct):
    at: tuple[float, float]
    rings: list[list[int]]


class _File(msgspec.Struct):
    size: tuple[int, int]
    areas: dict[str, _Area]
    borders: list[list[int]]
    """The lines between sea zones."""
    ice: list[list[int]]
    rivers: list[list[int]]
    lakes: list[list[int]]
    mountains: list[list[int]]


def sheet_of(folder: str, data: AreaData) -> Sheet:
    """The one that goes with a match's neighbours."""
    return _sheet(f"{folder}/world-{data.edition}.json", frozenset(data.land))


@lru_cache(maxsize=6)
def _sheet(file: str, lands: frozenset[str]) -> Sheet:
    stored = msgspec.json.decode((IMAGES / file).read_bytes(), type=_File)
    # A sea zone's ring takes in its islands, so land comes last and is what a tap there finds.
    names = sorted(stored.areas, key=lands.__contains__)
    places = {name: Place(stored.areas[name].at, _paths(stored.areas[name].rings)) for name in names}
    coasts = tuple(ring for name in names if name in lands for ring in places[name].rings)
    ice, (width, height) = _paths(stored.ice), stored.size
    edges = ((0, 0, 0, height), (width, 0, width, height))
    below: list[Shape] = [
        Glow(coasts, SHALLOWS, 16),
        Stroke((*_paths(stored.borders), *edges), SEA_LINE, 2.4, 2.2),
        Stroke(ice, SEA_LINE + "99", 5, 4.5),
        Fill(ice, ICE),
    ]
    peaks = array("f", chain.from_iterable(chain.from_iterable(map(_lattice, _paths(stored.mountains)))))
    above: list[Shape] = [
        Clip(coasts, (Stamps(PEAK, peaks),)),
        Stroke(_paths(stored.rivers), RIVER + "a0", 1.2, 1.8),
        Fill(_paths(stored.lakes), SHALLOWS),
        Stroke(coasts, BORDER + "d8", 2.2, 2),
    ]
    return Sheet(stored.size, SEA, below, above, places, True, CLOSEST, LEGIBLE_FROM)


def _paths(packed: Sequence[Sequence[int]]) -> tuple[Path, ...]:
    """Stored in half units, each point as a step from the one before."""
    points = (
        zip(accumulate(steps[::2]), accumulate(steps[1::2]), strict=True) for steps in packed if steps[2:]
    )
    return tuple(array("f", [half / 2 for point in each for half in point]) for each in points)


def _lattice(ring: Path) -> Iterator[tuple[float, float]]:
    """Evenly spread points inside it."""
    points, across, down = points_of(ring), 18, 9
    for row in range(int(min(ring[1::2]) // down), int(max(ring[1::2]) // down) + 1):
        y = row * down + 0.25
        sides = ((a, b) for a, b in pairwise([*points, points[0]]) if (a[1] < y) != (b[1] < y))
        crossings = sorted(x0 + (x1 - x0) * (y - y0) / (y1 - y0) for (x0, y0), (x1, y1) in sides)
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            first = round(left) + (row * 7 - round(left)) % across
            yield from ((x, row * down) for x in range(first, round(right), across))

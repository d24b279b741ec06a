"""Kinds of ground: a wash of colour that runs from hex to hex, and small marks on it."""

import zlib
from collections.abc import Collection
from typing import NamedTuple

from whitecell.engine.scenes.colours import INK
from whitecell.engine.scenes.scene import LEGIBLE
from whitecell.engine.scenes.shapes import Colour, Drawing, Figure, Fill, Plate, Point, Shape, Stamps, Stroke
from whitecell.kits.hexes.grid import Grid, Hex
from whitecell.kits.hexes.scene.geometry import centre, packed, region
from whitecell.render.text import text_width

SAMPLE = 34


class Ground(NamedTuple):
    wash: Colour
    mark: Figure
    spots: tuple[Point, ...]
    """Where the marks go, from a hex's centre, back to front."""


def _peak(lit: Colour, shaded: Colour, height: int) -> Figure:
    foot = height + 10
    faces = Fill(((0, foot, 20, 0, 40, foot),), lit), Fill(((24, foot, 18, height, 20, 0, 40, foot),), shaded)
    return Figure(40, foot, faces)


_TREE = Figure(20, 20, (Plate((3, 3, 20, 20), "#6f9462", 8.5), Plate((3, 2.5, 17, 16.5), "#8db079", 7)))
_DUNE = Figure(22, 8, (Stroke(((2, 6, 8, 2.5, 13, 2, 20, 6),), "#d3b97f", 2),))
_BLADES = ((2, 11, 24, 11), (10, 11, 7, 2), (13, 11, 13, 2), (16, 11, 19, 2))
_THREE = ((0, -12), (-22, 14), (20, 19))
WOODS = Ground("#b7cd9b", _TREE, ((-20, -16), (14, -18), (-2, 2), (30, 6), (-30, 12), (10, 28), (-14, 32)))
MOUNTAIN = Ground("#cfbb98", _peak("#e2d3b6", "#9c8460", 17), _THREE)
HIGH_MOUNTAIN = Ground("#a9a3a8", _peak("#ffffff", "#77738a", 26), _THREE)
DESERT = Ground("#eedca9", _DUNE, ((-14, -6), (16, 22)))
MARSH = Ground("#bcd6c4", Figure(26, 13, (Stroke(_BLADES, "#5b8f8c", 2.2),)), _THREE)


def covered(grid: Grid, hexes: Collection[Hex], ground: Ground) -> list[Shape]:
    spots = []
    for hex_ in hexes:
        for index, (dx, dy) in enumerate(ground.spots):
            noise = zlib.crc32(f"{hex_}{index}".encode())
            spots.append(centre(grid, hex_, dx + noise % 9 - 4, dy + noise // 9 % 9 - 4))
    return [region(grid, hexes, ground.wash, soft=True), Stamps(ground.mark, packed(spots))] if hexes else []


def patch(colour: Colour) -> Drawing:
    return Drawing([Plate((0, 0, SAMPLE, SAMPLE), colour, 5)])


def swatch(ground: Ground) -> Drawing:
    return Drawing([*patch(ground.wash), Stamps(ground.mark, (SAMPLE / 2, SAMPLE / 2))])


def legend_entry(name: str, sample: Drawing) -> Figure:
    """The sample lies in a square of `SAMPLE`."""
    entry = Drawing()
    entry.put(sample.figure(SAMPLE, SAMPLE), (0, 0))
    entry.text((SAMPLE + 6, SAMPLE / 2), name, LEGIBLE, INK)
    return entry.figure(SAMPLE + 8 + text_width(name, LEGIBLE), SAMPLE)

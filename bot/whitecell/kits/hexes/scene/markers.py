"""Small things that lie on hexes: numbers, arrows, crosses and bursts."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from whitecell.engine.scenes.colours import INK, PAPER
from whitecell.engine.scenes.scene import Look, Piece
from whitecell.engine.scenes.shapes import Arrow, Colour, Drawing, Figure, Point, Shape, Stamps, Text, path_of
from whitecell.kits.hexes.grid import Grid, Hex
from whitecell.kits.hexes.scene.geometry import centre
from whitecell.render.text import text_width

NUMBER_UP, NUMBER_SIZE = 38, 21


def printed_numbers(grid: Grid, colour: Colour) -> list[Shape]:
    return [Text(centre(grid, hex_, 0, -NUMBER_UP), hex_, NUMBER_SIZE, colour, anchor="mm") for hex_ in grid]


def numbers(grid: Grid, hexes: Iterable[Hex], legible: float) -> list[Piece]:
    """Over the printed ones, and large enough to read from afar."""
    return [Piece(centre(grid, hex_, 0, -NUMBER_UP), _number(hex_, legible)) for hex_ in dict.fromkeys(hexes)]


@lru_cache(maxsize=1024)
def _number(hex_: Hex, legible: float) -> tuple[Look, ...]:
    plate, width = Drawing(), text_width(hex_, 28, "Bold") + 5
    plate.box((0, 0, width, 25), PAPER, 6)
    plate.text((width / 2, 12.5), hex_, 28, INK, "Bold", "mm")
    figure = plate.figure(width, 25)
    return Look(figure, NUMBER_SIZE / 28, 28 / NUMBER_SIZE), Look(figure, least=legible)


def arrow(grid: Grid, path: Sequence[Hex], colour: Colour, width: float, short: float = 36) -> Arrow:
    return Arrow(path_of(centre(grid, hex_) for hex_ in path), colour, width, width, short)


def burst(at: Point, radius: float, colour: Colour, edge: Colour) -> Stamps:
    return Stamps(_burst(radius, colour, edge), at)


@lru_cache(maxsize=32)
def _burst(radius: float, colour: Colour, edge: Colour) -> Figure:
    star = Drawing()
    for ink, size in ((edge, radius), (colour, radius * 0.76)):
        spikes = [(size * (0.55 if at % 2 else 1), at * math.pi / 8) for at in range(16)]
        star.polygon(
            [(radius + far * math.sin(turn), radius - far * math.cos(turn)) for far, turn in spikes], ink
        )
    return star.figure(2 * radius, 2 * radius)


def cross(drawing: Drawing, at: Point, arm: float, colour: Colour, width: float) -> None:
    for lean in (arm, -arm):
        drawing.line([(at[0] - arm, at[1] - lean), (at[0] + arm, at[1] + lean)], colour, width)

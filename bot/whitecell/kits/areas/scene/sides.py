"""How each side looks, so that sides can be told apart without seeing colour."""

import math
from typing import NamedTuple

from whitecell.engine.scenes.scene import Pattern
from whitecell.engine.scenes.shapes import Box, Colour, Drawing, Point
from whitecell.kits.areas.world import World

NEUTRAL_COLOUR = "#e9e2cf"


class Livery(NamedTuple):
    pattern: Pattern | None
    """Printed on its land."""
    corners: int
    """Of the marker for an army."""
    rounding: int
    """Of a counter's corners, in pixels. Less than 0 cuts them off."""


LIVERIES = (Livery("dots", 4, 0), Livery(None, 24, 11), Livery("rules", 3, -9))
"""For the sides, in the order of the powers."""
NEUTRAL_LIVERY = Livery(None, 24, 6)


def colour_of(world: World, power: str) -> Colour:
    return world.data.powers[power].colour if power in world.data.powers else NEUTRAL_COLOUR


def livery_of(world: World, power: str) -> Livery:
    powers = world.data.powers
    if power not in powers:
        return NEUTRAL_LIVERY
    sides = list(dict.fromkeys(each.side for each in powers.values()))
    return LIVERIES[sides.index(powers[power].side) % len(LIVERIES)]


def draw_counter(drawing: Drawing, box: Box, colour: Colour, livery: Livery) -> None:
    if livery.rounding >= 0:
        drawing.box(box, colour, livery.rounding)
        return
    (left, top, right, bottom), cut = box, -livery.rounding
    west = [(left + cut, bottom), (left, bottom - cut), (left, top + cut), (left + cut, top)]
    drawing.polygon([*west, *((left + right - x, y) for x, y in reversed(west))], colour)


def marker_outline(livery: Livery, centre: Point, radius: float, on_land: bool) -> list[Point]:
    """A fleet's is its army's, turned and drawn out. Each covers about as much as a disc of this radius."""
    step = 2 * math.pi / livery.corners
    reach = radius * math.sqrt(step / math.sin(step))
    angles = ((corner + 0.5 * on_land) * step for corner in range(livery.corners))
    wide = 1 if on_land else 1.2
    return [(centre[0] + reach * wide * math.sin(a), centre[1] + reach / wide * math.cos(a)) for a in angles]

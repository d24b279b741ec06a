"""How each side looks, so that sides can be told apart without seeing colour."""

import math
from typing import NamedTuple

from whitecell.kits.areas.pictures.terrain import Pattern
from whitecell.kits.areas.world import World
from whitecell.render.canvas import Box, Canvas, Colour, Point

NEUTRAL_COLOUR = "#e9e2cf"


class Look(NamedTuple):
    pattern: Pattern | None
    """Printed on its land."""
    corners: int
    """Of the marker for an army."""
    rounding: int
    """Of a counter's corners, in pixels. Less than 0 cuts them off."""


LOOKS = (Look("dots", 4, 0), Look(None, 24, 13), Look("rules", 3, -11))
"""For the sides, in the order of the powers."""
NEUTRAL_LOOK = Look(None, 24, 6)


def colour_of(world: World, power: str) -> Colour:
    return world.data.powers[power].colour if power in world.data.powers else NEUTRAL_COLOUR


def look_of(world: World, power: str) -> Look:
    powers = world.data.powers
    if power not in powers:
        return NEUTRAL_LOOK
    sides = list(dict.fromkeys(each.side for each in powers.values()))
    return LOOKS[sides.index(powers[power].side) % len(LOOKS)]


def draw_counter(canvas: Canvas, box: Box, colour: Colour, look: Look) -> None:
    if look.rounding >= 0:
        canvas.box(box, colour, look.rounding)
        return
    (left, top, right, bottom), cut = box, -look.rounding
    west = [(left + cut, bottom), (left, bottom - cut), (left, top + cut), (left + cut, top)]
    canvas.polygon([*west, *((left + right - x, y) for x, y in reversed(west))], colour)


def marker_outline(look: Look, centre: Point, radius: float, on_land: bool) -> list[Point]:
    """A fleet's is its army's, turned and drawn out. Each covers about as much as a disc of this radius."""
    step = 2 * math.pi / look.corners
    reach = radius * math.sqrt(step / math.sin(step))
    angles = ((corner + 0.5 * on_land) * step for corner in range(look.corners))
    wide = 1 if on_land else 1.2
    return [(centre[0] + reach * wide * math.sin(a), centre[1] + reach / wide * math.cos(a)) for a in angles]

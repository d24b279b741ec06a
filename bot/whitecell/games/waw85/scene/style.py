"""Colours and sizes. NATO is dark and rounded and the Pact light and square, so hue is not all."""

from typing import NamedTuple

from whitecell.engine.scenes.shapes import Colour
from whitecell.games.waw85.concepts.counters import Side

CLOSEST, LEGIBLE_FROM, VALUES_FROM = 1.6, 0.8, 1.5
"""Scales. Below the second a counter's name cannot be read, and below the third its values."""

FIELD, INK, FAINT, WHITE = "#e4e6c8", "#23252a", "#6f7460", "#ffffff"
RIVER, ROAD, ROAD_EDGE = "#5d9bc7", "#fbf7ea", "#8b8371"
NIGHT, BLOCKED, SEEN = "#1a2a7024", "#d61f1f", "#178a3c"
BANDS = ("#ffd84a", "#59d0f0", "#ffffff", "#7be07b", "#b6c22e", "#e08cf0", "#ff9d3c", "#a08a6a")
"""A formation's colour, by its place among its side's."""


class Livery(NamedTuple):
    counter: Colour
    text: Colour
    strong: Colour
    """For arrows and markers."""
    spent: Colour
    """The counter of a unit that is done."""
    rounding: float


LIVERIES: dict[Side, Livery] = {
    "nato": Livery("#1d4585", WHITE, "#1d55b0", "#5873a6", 0.14),
    "pact": Livery("#f0705a", "#1c0a07", "#cf2e1f", "#eaa392", 0.02),
}

"""Colours and sizes. West is dark with round corners and East light with square ones, so hue is not all."""

from typing import NamedTuple

from whitecell.engine.scenes.shapes import Colour
from whitecell.games.east_west.maps.sheets import Side

CLOSEST, LEGIBLE_FROM, STRIPS_FROM = 1.5, 0.74, 1.35
"""Scales. Below the second a hex has no room for its number, and below the third none for units' names."""

PAPER, INK, FAINT = "#f5f0e1", "#26282d", "#8c897e"
SEA, SHALLOWS, SHORE, RIVER, SEA_TEXT = "#a9c9da", "#c3dde8", "#6f9ab3", "#5d9bc7", "#4c7c99"
NEUTRAL_LAND, FRONTIER, BORDER = "#d6d4cb", "#c2312b", "#6b625acc"
STRAIT = "#173a5e"


class Livery(NamedTuple):
    counter: Colour
    text: Colour
    strong: Colour
    """For arrows and markers."""
    land: Colour
    rounding: float


LIVERIES: dict[Side, Livery] = {
    "west": Livery("#1d4585", "#ffffff", "#1d55b0", "#e0e9d8", 0.2),
    "east": Livery("#f0705a", "#1c0a07", "#cf2e1f", "#f4e3cd", 0.02),
}
NATION_FILLS = {
    "USA": "#bcd9a2",
    "West Germany": "#d9dde2",
    "Britain": "#ecd6a4",
    "France": "#a9d3f5",
    "Netherlands": "#ffc58a",
    "Israel": "#cfe6ff",
    "Egypt": "#f4dd8c",
    "Turkey": "#f3bcbc",
    "Jordan": "#cdbfe8",
    "China": "#ffe27a",
    "USSR": "#ffe9a8",
    "East Germany": "#d9dde2",
    "Czechoslovakia": "#bfdcf5",
    "Hungary": "#c5e5b4",
    "Syria": "#c5e5b4",
    "Cuba": "#bfdcf5",
}
"""The ground of a unit's symbol. Other nations' is white."""

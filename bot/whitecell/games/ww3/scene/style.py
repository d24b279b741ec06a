"""Colours and symbols. The sides differ in lightness and emblem as well as in hue."""

WIDTH, HEIGHT, MAP_TOP = 1000, 1330, 230
MARGIN = 24
SMALL = 28
"""The least text size: 11 pixels when the picture is 400 wide."""

NIGHT = "#141b24"
PANEL = "#202a37"
EMPTY = "#334152"
PALE = "#f3eee0"
MUTED = "#a3b0c0"
INK = "#1a2029"
AMBER = "#f5b83d"

SIDE_COLOURS = {"nato": "#8cc4f5", "pact": "#e2574c"}
SIDE_DARK = {"nato": "#1f5591", "pact": "#92241f"}
EMBLEMS = {"nato": "compass", "pact": "star"}
ICONS = {
    "ground": "tank",
    "air": "jet",
    "naval": "ship",
    "intelligence": "eye",
    "nuke": "radiation",
    "event": "bolt",
    "superpower": "factory",
    "europe": "flag",
}

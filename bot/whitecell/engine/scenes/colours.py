"""Mixing colours, and those that all games share."""

from functools import lru_cache

from whitecell.engine.scenes.shapes import Colour

FRAME, FRAME_TEXT, HEADING = "#1c2530", "#f2eee2", "#ffd479"
INK, PAPER, WHITE = "#1d1c1a", "#fbf7ec", "#ffffff"
FOCUS, SHADE = "#ffd21f", "#1c223066"


def channels(colour: Colour) -> bytes:
    """Red, green, blue and opacity."""
    return bytes.fromhex(colour[1:].ljust(8, "f"))


@lru_cache(maxsize=256)
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """`share` of the other."""
    pairs = zip(channels(colour)[:3], channels(other)[:3], strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def ink_on(colour: Colour) -> Colour:
    red, green, blue, _ = channels(colour)
    return INK if 0.3 * red + 0.6 * green + 0.1 * blue > 150 else PAPER

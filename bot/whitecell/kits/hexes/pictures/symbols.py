"""Draws a military map symbol."""

from collections.abc import Iterable

from whitecell.kits.hexes.symbols import STROKES
from whitecell.render.canvas import Box, Canvas, Colour


def draw_symbol(canvas: Canvas, frame: Box, parts: Iterable[str], ink: Colour, fill: Colour) -> None:
    left, top, right, bottom = map(round, frame)
    width = max(1.0, (right - left) / 20)
    canvas.box((left, top, right, bottom), fill)
    canvas.box((left, top, right, bottom), ink, outline=round(width))
    across, down = right - left - 2 * width, bottom - top - 2 * width
    for part in parts:
        for stroke in STROKES[part]:
            canvas.line([(left + width + x * across, top + width + y * down) for x, y in stroke], ink, width)

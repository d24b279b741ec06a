"""A military map symbol in its frame."""

from collections.abc import Iterable

from whitecell.engine.scenes.shapes import Box, Colour, Drawing, Stroke, path_of
from whitecell.kits.hexes.symbols import STROKES


def draw_symbol(drawing: Drawing, frame: Box, parts: Iterable[str], ink: Colour, fill: Colour) -> None:
    left, top, right, bottom = frame
    width = (right - left) / 20
    drawing.box(frame, fill)
    drawing.box(frame, ink, outline=width)
    across, down = right - left - 2 * width, bottom - top - 2 * width
    strokes = (stroke for part in parts for stroke in STROKES[part])
    paths = [
        path_of((left + width + x * across, top + width + y * down) for x, y in each) for each in strokes
    ]
    drawing.append(Stroke(tuple(paths), ink, width))

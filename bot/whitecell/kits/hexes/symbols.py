"""The shapes of the standard military map symbols, as strokes in a frame."""

import math

from whitecell.kits.hexes.grid import Point


def _arc(x: float, y: float, across: float, down: float, start: int, end: int) -> list[Point]:
    turns = [math.radians(start + (end - start) * step / 8) for step in range(9)]
    return [(x + across * math.cos(turn), y + down * math.sin(turn)) for turn in turns]


STROKES: dict[str, list[list[Point]]] = {
    "infantry": [[(0, 0), (1, 1)], [(0, 1), (1, 0)]],
    "armour": [[*_arc(0.34, 0.5, 0.17, 0.25, 90, 270), *_arc(0.66, 0.5, 0.17, 0.25, -90, 90), (0.34, 0.75)]],
    "airborne": [[*_arc(0.39, 0.92, 0.11, 0.16, 180, 360), *_arc(0.61, 0.92, 0.11, 0.16, 180, 360)]],
    "amphibious": [[(step / 16, 0.55 + 0.13 * math.cos(step * math.pi * 3 / 8)) for step in range(17)]],
    "missile": [
        [(0.36, 0.88), *_arc(0.5, 0.42, 0.14, 0.28, 180, 360), (0.64, 0.88)],
        [(0.5, 0.34), (0.5, 0.88)],
    ],
    "engineer": [[(0.24, 0.7), (0.24, 0.34), (0.76, 0.34), (0.76, 0.7)], [(0.5, 0.34), (0.5, 0.7)]],
    "anti-tank": [[(0, 1), (0.5, 0), (1, 1)]],
    "mortar": [
        [(0.36, 0.36), (0.5, 0.14), (0.64, 0.36)],
        [(0.5, 0.14), *_arc(0.5, 0.75, 0.08, 0.12, -90, 270)],
    ],
    "installation": [[(0.12, 0.88), (0.88, 0.88)]],
    "fixed wing": [[(0.16, 0.26), (0.84, 0.74), (0.84, 0.26), (0.16, 0.74), (0.16, 0.26)]],
    "ship": [
        [(0.12, 0.42), (0.88, 0.42), (0.72, 0.78), (0.26, 0.78), (0.12, 0.42)],
        [(0.6, 0.42), (0.6, 0.18)],
    ],
    "irregular": [[(0.4, 0.85), (0.4, 0.18), *_arc(0.5, 0.36, 0.16, 0.18, -90, 90), (0.4, 0.54)]],
}
"""Each part's lines, across a frame that runs from 0 to 1. Mechanized infantry is `infantry` and `armour`."""

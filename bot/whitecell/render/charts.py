"""A game's scores by round, as a scene."""

import math
from collections.abc import Mapping, Sequence

from whitecell.engine.game import Score
from whitecell.engine.scenes.colours import INK, PAPER, mix
from whitecell.engine.scenes.scene import LEGIBLE, WIDTH, Scene, Sheet
from whitecell.engine.scenes.shapes import Drawing, Point
from whitecell.render.text import shorten

PANEL, LEFT, RIGHT, TOP, BOTTOM = 400, 90, 790, 70, 345
GRID, QUIET = "#ddd6c3", "#5f5c54"
SHEET = Sheet((WIDTH, 2 * PANEL), PAPER)


def chart(title: str, rounds: Sequence[Score]) -> Scene:
    """Each line has a mark of its own, and its side's name at its end."""
    drawing, numbers, sides = Drawing(), [each.round for each in rounds], list(rounds[0].points)
    panels = {
        rounds[0].measure: {side: [each.points.get(side, 0) for each in rounds] for side in sides},
        "Forces": {side: [each.forces.get(side, 0) for each in rounds] for side in sides},
    }
    told = []
    for row, (name, series) in enumerate(panels.items()):
        drawing.text((24, row * PANEL + 34), f"{name}, by round", LEGIBLE + 2, INK, "Bold")
        _plot(drawing, row * PANEL, numbers, series, rounds[0].colours)
        told += [
            f"{name} of {side}: from {values[0]:g} to {values[-1]:g}." for side, values in series.items()
        ]
    return Scene(SHEET, " ".join(["A chart.", *told]), title, markers=drawing)


def _plot(
    drawing: Drawing,
    top: int,
    rounds: Sequence[int],
    series: Mapping[str, Sequence[float]],
    colours: Mapping[str, str],
) -> None:
    values = [value for each in series.values() for value in each]
    step = _step((max(*values, 1) - min(*values, 0)) / 4)
    low, high = math.floor(min(*values, 0) / step), math.ceil(max(*values, 1) / step)

    def at(index: int, value: float) -> Point:
        x = LEFT + (RIGHT - LEFT) * index / max(1, len(rounds) - 1)
        return x, top + BOTTOM - (BOTTOM - TOP) * (value / step - low) / (high - low)

    for level in range(low, high + 1):
        _, y = at(0, level * step)
        drawing.box((LEFT, y - 1, RIGHT, y + 1), GRID)
        drawing.text((LEFT - 14, y), str(level * step), LEGIBLE, QUIET, anchor="rm")
    for index in range(0, len(rounds), math.ceil(len(rounds) / 13)):
        drawing.text(
            (at(index, 0)[0], top + BOTTOM + 28),
            str(rounds[index]) if index else "Start",
            LEGIBLE,
            QUIET,
            anchor="mm",
        )
    free = 0.0
    for side in sorted(series, key=lambda side: -series[side][-1]):
        number = list(series).index(side)
        ink, points = (
            mix(colours[side], INK, 0.12),
            [at(index, value) for index, value in enumerate(series[side])],
        )
        drawing.line(points, ink, 5)
        for x, y in points[:: math.ceil(len(points) / 25)]:
            drawing.box((x - 8, y - 8, x + 8, y + 8), ink, 8 * (number % 2 == 0))
            drawing.disc((x, y), 4 * (number > 1), PAPER)
        free = max(free + LEGIBLE, points[-1][1])
        name = f"{shorten(side, 125, LEGIBLE, 'Bold')} {series[side][-1]:g}"
        drawing.text((RIGHT + 16, free), name, LEGIBLE, ink, "Bold")


def _step(least: float) -> int:
    """1, 2 or 5, times a power of ten."""
    power = int(10 ** max(0, math.floor(math.log10(least))))
    return next(power * each for each in (1, 2, 5, 10) if power * each >= least)

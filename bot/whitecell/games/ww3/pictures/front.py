"""The map of central Europe, with the front where the Europe tokens put it."""

from functools import cache

import msgspec

from whitecell.engine.resources import IMAGES
from whitecell.games.ww3.pictures.style import INK, PALE, SIDE_DARK, SMALL, WIDTH
from whitecell.render.backgrounds import passing_background
from whitecell.render.canvas import Canvas, Point
from whitecell.render.icons import draw_icon

HEIGHT = 480
SEA, COAST, NEUTRAL, RIVER = "#22384d", "#2e4b66", "#8d8f88", "#6f9cc4"
NATO_LAND, PACT_LAND, TAKEN = "#cfdfea", "#9c3f37", "#c46a58"
Paths = list[list[Point]]


class _Belt(msgspec.Struct):
    held: Paths
    front: Paths
    marker: Point


class _Europe(msgspec.Struct):
    land: Paths
    nato: Paths
    pact: Paths
    borders: Paths
    rivers: Paths
    curtain: Paths
    belts: list[_Belt]
    towns: list[tuple[str, Point, str]]


def front_map(taken: int, total: int) -> Canvas:
    """Shared between pictures: paste it, and do not draw on it."""
    belts = len(_europe().belts)
    return _with_front(belts * taken // total if total else 0)


@cache
def _europe() -> _Europe:
    return msgspec.json.decode((IMAGES / "ww3" / "europe.json").read_bytes(), type=_Europe)


@cache
def _land() -> Canvas:
    europe, canvas = _europe(), Canvas.blank(WIDTH, HEIGHT, SEA)
    for ring in europe.land:
        canvas.line(ring, COAST, 9)
    for rings, colour in ((europe.land, NEUTRAL), (europe.nato, NATO_LAND), (europe.pact, PACT_LAND)):
        for ring in rings:
            canvas.polygon(ring, colour)
    return canvas


@passing_background
def _with_front(taken: int) -> Canvas:
    europe, canvas = _europe(), _land().copy()
    for ring in europe.belts[taken - 1].held if taken else ():
        canvas.polygon(ring, TAKEN)
    strokes = [(europe.rivers, RIVER, 2), (europe.borders, "#1a202955", 2), (europe.curtain, "#1a2029aa", 3)]
    strokes += [(belt.front, "#1f559130", 2) for belt in europe.belts[taken:]]
    front = europe.belts[taken - 1].front if taken else europe.curtain
    for paths, colour, width in [*strokes, (front, INK, 11), (front, "#ffd35c", 5)]:
        for path in paths:
            canvas.line(path, colour, width)
    for number, belt in enumerate(europe.belts):
        side = "pact" if number < taken else "nato"
        canvas.disc(belt.marker, 18, PALE)
        canvas.disc(belt.marker, 16, SIDE_DARK[side])
        draw_icon(canvas, "star" if side == "pact" else "compass", belt.marker, 25, PALE)
    for name, (x, y), anchor in europe.towns:
        canvas.disc((x, y), 7, PALE)
        canvas.disc((x, y), 5, INK)
        dx, dy = {"lm": (13, 0), "rm": (-13, 0), "mb": (0, -12)}[anchor]
        canvas.text((x + dx, y + dy), name, SMALL, PALE, "Bold", anchor, halo=INK)
    return canvas

"""The map of central Europe, with the front where the Europe tokens put it."""

from array import array
from functools import cache

import msgspec

from whitecell.engine.resources import IMAGES
from whitecell.engine.scenes.scene import Sheet
from whitecell.engine.scenes.shapes import Clip, Drawing, Fill, Path, Point, Shape, Stroke, path_of
from whitecell.games.ww3.scene.style import HEIGHT, INK, MAP_TOP, NIGHT, PALE, SIDE_DARK, SMALL, WIDTH

MAP_HEIGHT = 480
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


def sheet(taken: int, total: int) -> Sheet:
    """The board has one for each place that the front can be in."""
    return _with_front(len(_europe().belts) * taken // total if total else 0)


@cache
def _europe() -> _Europe:
    return msgspec.json.decode((IMAGES / "ww3" / "europe.json").read_bytes(), type=_Europe)


def _paths(paths: Paths) -> tuple[Path, ...]:
    return tuple(array("f", path_of((x, y + MAP_TOP) for x, y in path)) for path in paths)


@cache
def _land() -> tuple[Shape, ...]:
    europe, land = _europe(), _paths(_europe().land)
    return (
        Stroke(land, COAST, 9),
        Fill(land, NEUTRAL),
        Fill(_paths(europe.nato), NATO_LAND),
        Fill(_paths(europe.pact), PACT_LAND),
    )


@cache
def _with_front(taken: int) -> Sheet:
    europe, frame = _europe(), _paths([[(0, 0), (WIDTH, 0), (WIDTH, MAP_HEIGHT), (0, MAP_HEIGHT)]])
    drawing = Drawing([Fill(frame, SEA), *_land()])
    drawing.append(Fill(_paths(europe.belts[taken - 1].held if taken else []), TAKEN))
    strokes = [(europe.rivers, RIVER, 2), (europe.borders, "#1a202955", 2), (europe.curtain, "#1a2029aa", 3)]
    strokes += [(belt.front, "#1f559130", 2) for belt in europe.belts[taken:]]
    front = europe.belts[taken - 1].front if taken else europe.curtain
    strokes += [(front, INK, 11), (front, "#ffd35c", 5)]
    drawing += [Stroke(_paths(paths), colour, width) for paths, colour, width in strokes]
    for number, belt in enumerate(europe.belts):
        side, at = "pact" if number < taken else "nato", (belt.marker[0], belt.marker[1] + MAP_TOP)
        drawing.disc(at, 18, PALE)
        drawing.disc(at, 16, SIDE_DARK[side])
        drawing.icon("star" if side == "pact" else "compass", at, 25, PALE)
    for name, (x, y), anchor in europe.towns:
        drawing.disc((x, y + MAP_TOP), 7, PALE)
        drawing.disc((x, y + MAP_TOP), 5, INK)
        dx, dy = {"lm": (13, 0), "rm": (-13, 0), "mb": (0, -12)}[anchor]
        drawing.text((x + dx, y + dy + MAP_TOP), name, SMALL, PALE, "Bold", anchor, halo=INK)
    return Sheet((WIDTH, HEIGHT), NIGHT, [Clip(frame, tuple(drawing))])

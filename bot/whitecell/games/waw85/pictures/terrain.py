"""The printed map: everything that never changes during a match."""

import math

from whitecell.games.waw85.concepts.atlas import Atlas
from whitecell.games.waw85.pictures import style
from whitecell.kits.hexes.grid import Hex, Hexside, Point
from whitecell.kits.hexes.pictures.ground import WOODS, Ground, draw_ground
from whitecell.kits.hexes.pictures.overlays import draw_grid, draw_hexsides, draw_ways
from whitecell.kits.hexes.pictures.window import Window
from whitecell.render.backgrounds import background
from whitecell.render.canvas import Canvas, Colour

HILLS = ("#dcd3a4", "#d4c391", "#c7b07c", "#b99e6a")


def _house(roof: Colour, wide: float) -> Ground:
    def draw(canvas: Canvas, at: Point, size: float) -> None:
        x, y, across, down = *at, size * wide, size * 0.06
        canvas.box((x - across + 1, y - down + 2, x + across + 2, y + down + 2), "#00000040")
        canvas.box((x - across, y - down, x + across, y + down), roof)
        canvas.box((x - across, y - down, x + across, y), "#ffffff38")

    return Ground(
        "#d6cdbd", draw, ((-0.2, -0.2), (0.16, -0.22), (-0.3, 0.06), (0.3, 0.03), (-0.14, 0.28), (0.17, 0.27))
    )


def _furrow(canvas: Canvas, at: Point, size: float) -> None:
    canvas.line(
        [(at[0] - size * 0.3, at[1]), (at[0] + size * 0.3, at[1] - size * 0.06)], "#d2c27e", max(1, size / 36)
    )


def _stone(canvas: Canvas, at: Point, size: float) -> None:
    x, y = at
    canvas.polygon(
        [
            (x - size * 0.07, y + size * 0.04),
            (x - size * 0.02, y - size * 0.05),
            (x + size * 0.07, y + size * 0.04),
        ],
        "#8f8a6c",
    )


def _wave(canvas: Canvas, at: Point, size: float) -> None:
    canvas.line([(at[0] - size * 0.1, at[1]), (at[0] + size * 0.1, at[1])], "#c9e2f0", max(1, size / 45))


_SCATTER = ((-0.2, -0.14), (0.16, -0.18), (0.0, 0.04), (-0.22, 0.22), (0.22, 0.2))
ROUGH = Ground("#cbc8a6", _stone, _SCATTER)
GROUNDS = {
    "cultivated": Ground("#ebe0a4", _furrow, tuple((0, row * 0.13) for row in range(-2, 4))),
    "rough": ROUGH,
    "water": Ground("#8dbbd8", _wave, _SCATTER[::2]),
    "woods": WOODS,
    "jungle": Ground("#8fb47e", WOODS.mark, WOODS.spots),
    "town": _house("#b5654a", 0.085),
    "city": _house("#77737a", 0.115),
}


def _ground_of(atlas: Atlas, terrain: str) -> Ground | None:
    """A pack's own terrain is drawn as whatever it most resembles."""
    row = atlas.chart[terrain]
    like = (
        "water"
        if row.water
        else "town"
        if row.built
        else "woods"
        if row.height
        else "rough"
        if any(row.cover)
        else ""
    )
    return GROUNDS.get(terrain) or GROUNDS.get(like)


def _way(atlas: Atlas, chain: list[Hex]) -> list[Point]:
    """A road that ends at the edge of the map runs off it."""
    junctions = {hex_ for other in (*atlas.roads, *atlas.trails) if other is not chain for hex_ in other}
    # A point given twice is not rounded away, so roads still meet.
    points = [atlas.grid.centre(hex_) for hex_ in chain for _ in range(1 + (hex_ in junctions))]
    for end, hex_ in ((0, chain[0]), (len(points) + 1, chain[-1])):
        x, y = atlas.grid.centre(hex_)
        beyond = {"west": (x - 1, y), "east": (x + 1, y), "north": (x, y - 1.2), "south": (x, y + 1.2)}
        points[end:end] = [
            beyond[edge] for edge in ("west", "east", "north", "south") if atlas.depth(hex_, edge) == 1
        ][:1]
    return points


def draw_crossing(canvas: Canvas, window: Window, side: Hexside, deck: Colour, rails: Colour | None) -> None:
    (x0, y0), (x1, y1) = window.centre(side[0]), window.centre(side[1])
    dx, dy, x, y = x1 - x0, y1 - y0, (x0 + x1) / 2, (y0 + y1) / 2
    for colour, half in ((rails, 0.12), (deck, 0.07)):
        if colour:
            corners = [(along * 0.2, aside * half) for along, aside in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
            canvas.polygon(
                [(x + dx * along - dy * aside, y + dy * along + dx * aside) for along, aside in corners],
                colour,
            )


@background
def printed_map(atlas: Atlas, window: Window, night: bool) -> Canvas:
    canvas = Canvas.blank(window.width, window.height, style.FIELD)
    shown = window.hexes()
    for level in sorted(set(atlas.levels.values()) - {0}):
        high = [hex_ for hex_ in atlas.grid if atlas.levels[hex_] >= level]
        draw_ground(canvas, window, high, Ground(HILLS[min(level, len(HILLS)) - 1], _wave, ()))
    for terrain in atlas.chart:
        if ground := _ground_of(atlas, terrain):
            draw_ground(canvas, window, (hex_ for hex_ in shown if atlas.terrain[hex_] == terrain), ground)
    draw_grid(canvas, window, "#4a4f3a38")
    slopes = [side for side in atlas.grid.hexsides() if atlas.levels[side[0]] != atlas.levels[side[1]]]
    draw_hexsides(canvas, window, slopes, "#96773f", 0.05, flowing=True)
    draw_hexsides(canvas, window, atlas.rivers, style.RIVER, 0.17, flowing=True)
    draw_ways(canvas, window, (_way(atlas, chain) for chain in atlas.trails), "#a08c64", 0.04)
    roads = [_way(atlas, chain) for chain in atlas.roads]
    draw_ways(canvas, window, roads, style.ROAD_EDGE, 0.12)
    draw_ways(canvas, window, roads, style.ROAD, 0.07)
    for side in sorted(atlas.bridges):
        draw_crossing(canvas, window, side, style.ROAD, style.INK)
    for side in sorted(atlas.fords):
        draw_crossing(canvas, window, side, "#d9c48e", None)
    size = min(style.LEGIBLE, math.ceil(window.scale * 0.24))
    for hex_ in shown:
        canvas.text(window.centre(hex_, 0, -0.37), hex_, size, style.FAINT, anchor="mm")
    if night:
        canvas.box((0, 0, window.width, window.height), style.NIGHT)
    return canvas

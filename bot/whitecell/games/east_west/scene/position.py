"""What has happened on one map: markers, arrows, fighting, and missions that are still to be rolled."""

from collections import Counter
from collections.abc import Iterator

from whitecell.engine.scenes.colours import FOCUS, WHITE
from whitecell.engine.scenes.shapes import Arrow, Drawing, Shape
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.scene import style
from whitecell.games.east_west.strikes.effects import is_ruin
from whitecell.kits.hexes.grid import Grid, Hex
from whitecell.kits.hexes.scene.geometry import centre, outline
from whitecell.kits.hexes.scene.markers import arrow, burst, cross

DUTY_LETTERS = {"missile": "M", "bomber": "B", "interceptor": "I"}
GAS = "#e6f55a"


def holdings(field: Field, grid: Grid) -> Drawing:
    state, drawing = field.state, Drawing()
    for hex_ in filter(grid.__contains__, state.markers):
        drawing.polygon(outline(grid, hex_, 0.96), style.LIVERIES[state.markers[hex_]].strong + "88")
    for hex_ in filter(grid.__contains__, state.contaminated):
        drawing.polygon(outline(grid, hex_), "#b7d41cb0")
        drawing.append(burst(centre(grid, hex_), 40, GAS, style.INK))
    for hex_ in filter(grid.__contains__, state.hits):
        if is_ruin(field, hex_):
            cross(drawing, centre(grid, hex_), 26, "#111111", 7)
        elif state.hits[hex_]:
            drawing.line([centre(grid, hex_, -26, 26), centre(grid, hex_, 26, -26)], "#111111", 7)
    return drawing


def moves(field: Field, grid: Grid) -> Iterator[Shape]:
    for mark in field.state.marks:
        if mark.kind in ("move", "transfer", "retreat") and mark.path[-1] in grid:
            colour = "#55524c" if mark.kind == "retreat" else style.LIVERIES[mark.side].strong
            width, path = 6 if mark.kind == "transfer" else 9, [hex_ for hex_ in mark.path if hex_ in grid]
            if len(path) > 1:
                yield arrow(grid, path, colour, width)
            else:
                yield Arrow(
                    (*centre(grid, path[0], -70, -90), *centre(grid, path[0])), colour, width, width, 36
                )


def fighting(field: Field, grid: Grid) -> Iterator[Shape]:
    for mark in (mark for mark in field.state.marks if mark.path[-1] in grid):
        if mark.kind == "attack":
            (x0, y0), (x1, y1) = centre(grid, mark.path[0]), centre(grid, mark.path[-1])
            ends = [end for share in (0.34, 0.68) for end in (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)]
            yield Arrow(tuple(ends), "#111111", 8)
        elif mark.kind == "hit":
            yield burst(centre(grid, mark.path[-1], 42, -16), 20, FOCUS, style.LIVERIES[mark.side].strong)


def missions(field: Field, grid: Grid) -> Drawing:
    """M, B and I on the side's colour."""
    in_the_air, drawing = field.state.phase in ("missiles", "air"), Drawing()
    placed: Counter[Hex] = Counter()
    for mission in field.state.missions:
        if not mission.spent and (in_the_air or mission.duty == "missile") and mission.target in grid:
            spot = centre(grid, mission.target, 30 * placed[mission.target] - 38, 38)
            placed[mission.target] += 1
            drawing.disc(spot, 19, GAS if mission.nbc else WHITE)
            drawing.disc(spot, 16, style.LIVERIES[mission.side].strong)
            drawing.text(spot, DUTY_LETTERS[mission.duty], 28, WHITE, "Bold", "mm")
    return drawing

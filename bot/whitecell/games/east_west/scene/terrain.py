"""The printed map: everything that never changes."""

from collections.abc import Iterator
from functools import cache, lru_cache

import msgspec

from whitecell.engine.resources import IMAGES
from whitecell.engine.scenes.scene import LEGIBLE, Look, Piece, Sheet
from whitecell.engine.scenes.shapes import Clip, Drawing, Fill, Glow, Point, Shape, Stroke, points_of
from whitecell.games.east_west.maps.atlas import Atlas
from whitecell.games.east_west.maps.sheets import SIDES, Gate, Town
from whitecell.games.east_west.scene import style
from whitecell.kits.hexes.grid import Grid, Hex
from whitecell.kits.hexes.scene import ground
from whitecell.kits.hexes.scene.geometry import centre, grid_lines, hexsides, packed, places, region, scaled
from whitecell.kits.hexes.scene.markers import printed_numbers
from whitecell.render.text import label

GROUNDS = {
    "desert": ground.DESERT,
    "marsh": ground.MARSH,
    "woods": ground.WOODS,
    "mountain": ground.MOUNTAIN,
    "high mountain": ground.HIGH_MOUNTAIN,
}
HALO = style.PAPER + "e0"
_ROOF = ((-20, 15), (-20, -22), (-11, -22), (-11, 0), (4, -11), (4, 0), (20, -11), (20, 15))
_HALF_JET = ((0, -27), (4, -6), (25, 7), (4, 7), (3, 16), (11, 24), (0, 21))


class Label(msgspec.Struct):
    text: str
    style: str
    at: tuple[int, int]


class Art(msgspec.Struct):
    """Built by tools/maps, in map units."""

    size: tuple[int, int]
    land: list[list[list[int]]]
    labels: list[Label]


@cache
def _bundled_art() -> dict[str, Art]:
    return {
        path.stem: msgspec.json.decode(path.read_bytes(), type=Art)
        for path in (IMAGES / "east_west").glob("*.json")
    }


def _art(map_: str, grid: Grid) -> Art | None:
    """None for a map from a pack, whose coast then follows its hexes."""
    art = _bundled_art().get(map_)
    return art if art and art.size == (len(grid.columns), len(grid.rows)) else None


@lru_cache(maxsize=8)
def sheet(atlas: Atlas, map_: str) -> Sheet:
    grid, country = atlas.grids[map_], atlas.country
    dry = region(grid, [hex_ for hex_ in grid if hex_ in country], style.PAPER)
    if art := _art(map_, grid):
        rings = [[packed(points_of(ring)) for ring in each] for each in art.land]
        dry = Fill(tuple(each[0] for each in rings), dry.colour, tuple(r for each in rings for r in each[1:]))
    borders = [
        (a, b) for a, b in grid.hexsides() if a in country and b in country and country[a] != country[b]
    ]
    frontier, rivers = hexsides(grid, atlas.frontier), hexsides(grid, atlas.rivers, flowing=True)
    printed = Drawing(
        [
            Glow(dry.rings, style.SHALLOWS, 40),
            Clip(dry.rings, (dry, *_land(atlas, grid)), dry.holes),
            Stroke((*dry.rings, *dry.holes), style.SHORE, 2.2),
            Stroke(hexsides(grid, atlas.straits), style.STRAIT, 6),
            grid_lines(grid, "#5a564a38"),
            Stroke(hexsides(grid, borders), style.BORDER, 4.5),
            Stroke(frontier, style.FRONTIER + "40", 26),
            Stroke(frontier, style.FRONTIER, 6),
            Stroke(rivers, "#ffffff90", 13),
            Stroke(rivers, style.RIVER, 8.5),
            *printed_numbers(grid, style.FAINT),
        ]
    )
    for hex_ in (hex_ for hex_ in grid if hex_ in atlas.towns):
        draw_town(printed, centre(grid, hex_), 1, atlas.towns[hex_])
    for gate in (gate for gate in atlas.gates.values() if gate.hex in grid):
        draw_gate(printed, centre(grid, gate.hex), 1, gate)
    return Sheet(
        scaled(grid.size),
        style.SEA,
        printed,
        places=places(grid),
        closest=style.CLOSEST,
        legible=style.LEGIBLE_FROM,
    )


def _land(atlas: Atlas, grid: Grid) -> Iterator[Shape]:
    # The coast runs into water hexes, and what it encloses there takes after the land beside it.
    like: dict[Hex, Hex] = {
        hex_: next((each for each in (hex_, *grid.neighbours[hex_]) if each in atlas.country), hex_)
        for hex_ in grid
    }
    for side in SIDES:
        yield region(grid, [h for h in grid if atlas.owner.get(like[h]) == side], style.LIVERIES[side].land)
    for terrain, kind in GROUNDS.items():
        yield from ground.covered(grid, [h for h in grid if atlas.terrain[like[h]] == terrain], kind)
    yield region(grid, [h for h in grid if like[h] not in atlas.owner], style.NEUTRAL_LAND + "b4")


@lru_cache(maxsize=8)
def names(atlas: Atlas, map_: str) -> list[Piece]:
    """From afar, a town's is shown only where there is room right beside it."""
    grid, pieces = atlas.grids[map_], []
    for name, hex_ in atlas.hexes.items():
        if hex_ in grid:
            figure = label(name, LEGIBLE, style.INK, halo=HALO)
            looks = Look(figure, least=1.1, reach=130), Look(figure, least=0.5, reach=60)
            pieces.append(Piece(centre(grid, hex_), looks, beside=20 if hex_ in atlas.towns else 36))
    for each in art.labels if (art := _art(map_, grid)) else ():
        if each.style == "sea":
            figure = label(each.text, LEGIBLE + 2, style.SEA_TEXT, "Italic")
        else:
            figure = label(each.text, LEGIBLE, "#5a5448b0")
        pieces.append(Piece(each.at, (Look(figure, reach=50),)))
    return pieces


def draw_town(drawing: Drawing, at: Point, size: float, town: Town) -> None:
    if town.kind == "industry":
        drawing.polygon([(at[0] + dx * size, at[1] + dy * size) for dx, dy in _ROOF], "#4a4641")
    else:
        drawing.disc(at, 17 * size, "#4a4641")
        drawing.disc(at, 11.5 * size, "#f3d477")
    if town.port:
        drawing.disc(at, 27 * size, style.SEA_TEXT, 4.5 * size)


def draw_gate(drawing: Drawing, at: Point, size: float, gate: Gate) -> None:
    (x, y), colour = at, style.LIVERIES[gate.side].strong
    drawing.disc(at, 36 * size, "#ffffffc0")
    drawing.disc(at, 36 * size, colour, 4.5 * size)
    if gate.air:
        jet = (*_HALF_JET, *((-dx, dy) for dx, dy in reversed(_HALF_JET)))
        drawing.polygon([(x + dx * size, y + dy * size) for dx, dy in jet], colour)
    for index in range(0 if gate.air else min(gate.capacity, 3)):
        left, top = x + (index * 8 - 20) * size, y + (index * 8 - 18) * size
        box = (left, top, left + 27 * size, top + 22 * size)
        drawing.box(box, "#ffffff")
        drawing.box(box, colour, outline=3.5 * size)

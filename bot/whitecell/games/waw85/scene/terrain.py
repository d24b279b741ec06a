"""The printed map: everything that never changes during a match."""

from functools import lru_cache

from whitecell.engine.scenes.scene import Sheet
from whitecell.engine.scenes.shapes import Colour, Drawing, Figure, Fill, Path, Photo, Plate, Stroke
from whitecell.games.waw85.concepts.atlas import Atlas
from whitecell.games.waw85.data import MapPicture
from whitecell.games.waw85.scene import style
from whitecell.kits.hexes.grid import Grid, Hex, Hexside
from whitecell.kits.hexes.scene.geometry import centre, grid_lines, hexsides, places, region, scaled, winding
from whitecell.kits.hexes.scene.ground import WOODS, Ground, covered
from whitecell.kits.hexes.scene.markers import printed_numbers

HILLS = ("#dcd3a4", "#d4c391", "#c7b07c", "#b99e6a")


def _houses(roof: Colour, wide: int) -> Ground:
    parts = Plate((1, 2, wide + 2, 14), "#00000040"), Plate((0, 0, wide, 12), roof)
    house = Figure(wide + 2, 14, (*parts, Plate((0, 0, wide, 6), "#ffffff38")))
    return Ground("#d6cdbd", house, ((-20, -17), (16, -19), (-30, 6), (30, 3), (-14, 28), (17, 27)))


_SCATTER = ((-20, -14), (16, -18), (0, 4), (-22, 22), (22, 20))
_FURROW = Figure(64, 10, (Stroke(((2, 8, 62, 2),), "#d2c27e", 2.8),))
ROUGH = Ground("#cbc8a6", Figure(14, 9, (Fill(((0, 9, 5, 0, 14, 9),), "#8f8a6c"),)), _SCATTER)
GROUNDS = {
    "cultivated": Ground("#ebe0a4", _FURROW, tuple((0, row * 13) for row in range(-2, 4))),
    "rough": ROUGH,
    "water": Ground("#8dbbd8", Figure(24, 4, (Stroke(((2, 2, 22, 2),), "#c9e2f0", 2.2),)), _SCATTER[::2]),
    "woods": WOODS,
    "jungle": WOODS._replace(wash="#8fb47e"),
    "town": _houses("#b5654a", 17),
    "city": _houses("#77737a", 23),
}


def ground_of(atlas: Atlas, terrain: str) -> Ground | None:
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


def _way(atlas: Atlas, chain: list[Hex]) -> Path:
    """A road that ends at the edge of the map runs off it."""
    junctions = {hex_ for other in (*atlas.roads, *atlas.trails) if other is not chain for hex_ in other}
    # A point given twice is not rounded away, so roads still meet.
    points = [centre(atlas.grid, hex_) for hex_ in chain for _ in range(1 + (hex_ in junctions))]
    for end, hex_ in ((0, chain[0]), (len(points) + 1, chain[-1])):
        x, y = centre(atlas.grid, hex_)
        beyond = {"west": (x - 100, y), "east": (x + 100, y), "north": (x, y - 120), "south": (x, y + 120)}
        points[end:end] = [
            beyond[edge] for edge in ("west", "east", "north", "south") if atlas.depth(hex_, edge) == 1
        ][:1]
    return winding(points)


def draw_crossing(drawing: Drawing, grid: Grid, side: Hexside, deck: Colour, rails: Colour | None) -> None:
    (x0, y0), (x1, y1) = centre(grid, side[0]), centre(grid, side[1])
    dx, dy, x, y = x1 - x0, y1 - y0, (x0 + x1) / 2, (y0 + y1) / 2
    for colour, half in ((rails, 0.12), (deck, 0.07)):
        if colour:
            corners = [(along * 0.2, aside * half) for along, aside in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
            drawing.polygon([(x + dx * a - dy * b, y + dy * a + dx * b) for a, b in corners], colour)


def photo_of(grid: Grid, picture: MapPicture) -> Photo:
    """Stretched so that its two hexes lie under the grid's."""
    if not picture.hexes:
        return Photo((0, 0, *scaled(grid.size)), picture.jpeg)
    (one, at_one), (other, at_other) = ((centre(grid, hex_), pixel) for hex_, pixel in picture.hexes.items())
    wide, high = ((other[axis] - one[axis]) / (at_other[axis] - at_one[axis]) for axis in (0, 1))
    left, top = one[0] - at_one[0] * wide, one[1] - at_one[1] * high
    return Photo((left, top, left + picture.size[0] * wide, top + picture.size[1] * high), picture.jpeg)


def _traced(grid: Grid, photo: Photo) -> Drawing:
    """A little paler, so that numbers and counters stand out."""
    return Drawing([photo, Plate((0, 0, *scaled(grid.size)), "#ffffff38"), grid_lines(grid, "#20242070")])


def _drawn(atlas: Atlas) -> Drawing:
    grid, printed = atlas.grid, Drawing()
    for level in sorted(set(atlas.levels.values()) - {0}):
        high = [hex_ for hex_ in grid if atlas.levels[hex_] >= level]
        printed.append(region(grid, high, HILLS[min(level, len(HILLS)) - 1], soft=True))
    for terrain in atlas.chart:
        if ground := ground_of(atlas, terrain):
            printed += covered(grid, [hex_ for hex_ in grid if atlas.terrain[hex_] == terrain], ground)
    slopes = [side for side in grid.hexsides() if atlas.levels[side[0]] != atlas.levels[side[1]]]
    roads = tuple(_way(atlas, chain) for chain in atlas.roads)
    printed += [
        grid_lines(grid, "#4a4f3a38"),
        Stroke(hexsides(grid, slopes, flowing=True), "#96773f", 5),
        Stroke(hexsides(grid, atlas.rivers, flowing=True), style.RIVER, 17),
        Stroke(tuple(_way(atlas, chain) for chain in atlas.trails), "#a08c64", 4),
        Stroke(roads, style.ROAD_EDGE, 12),
        Stroke(roads, style.ROAD, 7),
    ]
    for side in sorted(atlas.bridges):
        draw_crossing(printed, grid, side, style.ROAD, style.INK)
    for side in sorted(atlas.fords):
        draw_crossing(printed, grid, side, "#d9c48e", None)
    return printed


@lru_cache(maxsize=8)
def sheet(atlas: Atlas, night: bool, photo: Photo | None) -> Sheet:
    grid = atlas.grid
    printed = _traced(grid, photo) if photo else _drawn(atlas)
    printed += printed_numbers(grid, style.INK if photo else style.FAINT)
    if night:
        printed.box((0, 0, *scaled(grid.size)), style.NIGHT)
    return Sheet(
        scaled(grid.size),
        style.FIELD,
        printed,
        places=places(grid),
        closest=style.CLOSEST,
        legible=style.LEGIBLE_FROM,
    )

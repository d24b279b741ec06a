"""The printed map: everything that never changes. Drawn once for each window, and cached."""

from collections.abc import Iterator
from functools import cache

import msgspec
from PIL import Image, ImageChops, ImageFilter

from whitecell.engine.resources import IMAGES
from whitecell.games.east_west.maps.atlas import Atlas
from whitecell.games.east_west.maps.sheets import SIDES, Gate, Town
from whitecell.games.east_west.pictures import style
from whitecell.kits.hexes.grid import Hex, Point
from whitecell.kits.hexes.pictures import ground
from whitecell.kits.hexes.pictures.overlays import Stencil, draw_grid, draw_hexsides, tint
from whitecell.kits.hexes.pictures.window import Window
from whitecell.render.backgrounds import background
from whitecell.render.canvas import Canvas

GROUNDS = {
    "desert": ground.DESERT,
    "marsh": ground.MARSH,
    "woods": ground.WOODS,
    "mountain": ground.MOUNTAIN,
    "high mountain": ground.HIGH_MOUNTAIN,
}


class Label(msgspec.Struct):
    text: str
    style: str
    at: tuple[int, int]


class Art(msgspec.Struct):
    """Built by tools/maps, in hundredths of a hex."""

    size: tuple[int, int]
    land: list[list[list[int]]]
    labels: list[Label]


@cache
def _bundled_art() -> dict[str, Art]:
    return {
        path.stem: msgspec.json.decode(path.read_bytes(), type=Art)
        for path in (IMAGES / "east_west").glob("*.json")
    }


def art_for(map_: str, window: Window) -> Art | None:
    """None for a map from a pack, whose coast then follows its hexes."""
    art = _bundled_art().get(map_)
    return art if art and art.size == (len(window.grid.columns), len(window.grid.rows)) else None


@background
def printed_map(atlas: Atlas, map_: str, window: Window, numbered: bool) -> Canvas:
    hexes = window.hexes()
    canvas = _land(atlas, window, hexes)
    _flood(canvas, atlas, map_, window, hexes)
    draw_grid(canvas, window, "#5a564a38")
    country = atlas.country
    borders = [
        (hex_, other)
        for hex_ in hexes
        for other in atlas.neighbours[hex_]
        if hex_ < other and hex_ in country and other in country and country[hex_] != country[other]
    ]
    draw_hexsides(canvas, window, borders, style.BORDER, 0.045)
    draw_hexsides(canvas, window, atlas.frontier, style.FRONTIER + "40", 0.26)
    draw_hexsides(canvas, window, atlas.frontier, style.FRONTIER, 0.06)
    rivers = [side for side in atlas.rivers if side[0] < side[1]]
    draw_hexsides(canvas, window, rivers, "#ffffff90", 0.13, flowing=True)
    draw_hexsides(canvas, window, rivers, style.RIVER, 0.085, flowing=True)
    for hex_ in hexes:
        if numbered:
            canvas.text(
                window.centre(hex_, 0, -0.34), hex_, round(window.scale * 0.23), style.FAINT, anchor="mm"
            )
        if town := atlas.towns.get(hex_):
            draw_town(canvas, window.centre(hex_), window.scale, town)
    for gate in atlas.gates.values():
        if window.shows(gate.hex):
            draw_gate(canvas, window.centre(gate.hex), window.scale, gate)
    return canvas


def _land(atlas: Atlas, window: Window, hexes: list[Hex]) -> Canvas:
    def like(hex_: Hex) -> Hex:
        """The coast runs into water hexes, and what it encloses there takes after the land beside it."""
        return next((each for each in (hex_, *atlas.neighbours[hex_]) if each in atlas.country), hex_)

    canvas = Canvas.blank(window.width, window.height, style.PAPER)
    for side in SIDES:
        tint(
            canvas,
            window,
            [hex_ for hex_ in hexes if atlas.owner.get(like(hex_)) == side],
            style.LIVERIES[side].land,
        )
    for terrain, kind in GROUNDS.items():
        ground.draw_ground(
            canvas, window, [hex_ for hex_ in hexes if atlas.terrain[like(hex_)] == terrain], kind
        )
    tint(canvas, window, [hex_ for hex_ in hexes if like(hex_) not in atlas.owner], style.NEUTRAL_LAND + "b4")
    return canvas


def _coasts(art: Art, window: Window) -> Iterator[tuple[list[Point], bool]]:
    """Each ring, and whether it is a lake's."""
    for rings in art.land:
        for index, ring in enumerate(rings):
            points = zip(ring[::2], ring[1::2], strict=True)
            yield [window.pixel((x / 100, y / 100)) for x, y in points], index > 0


def _dry_land(atlas: Atlas, art: Art | None, window: Window, hexes: list[Hex]) -> Image.Image:
    dry = Stencil(window)
    if art:
        for points, lake in _coasts(art, window):
            dry.polygon(points, cut=lake)
    else:
        for hex_ in hexes:
            if hex_ in atlas.country:
                dry.polygon(window.outline(hex_, 1.02))
    return dry.mask()


def _draw_shore(canvas: Canvas, art: Art, window: Window) -> None:
    shore = Stencil(window)
    for points, _ in _coasts(art, window):
        shore.line(points, max(1.0, window.scale / 45))
    shore.paint(canvas, style.SHORE)


def _flood(canvas: Canvas, atlas: Atlas, map_: str, window: Window, hexes: list[Hex]) -> None:
    art = art_for(map_, window)
    land = _dry_land(atlas, art, window, hexes)
    shallows = land.filter(ImageFilter.BoxBlur(window.scale / 4)).point(lambda level: min(255, 2 * level))
    sea = Canvas.blank(window.width, window.height, style.SEA)
    sea.stamp(shallows, (0, 0), style.SHALLOWS)
    canvas.image.paste(sea.image, (0, 0), ImageChops.invert(land))
    # A stencil is as large as the picture, so only one such thing is held at a time.
    del sea
    if art:
        _draw_shore(canvas, art, window)
    draw_hexsides(canvas, window, [side for side in atlas.straits if side[0] < side[1]], style.STRAIT, 0.06)


def draw_town(canvas: Canvas, centre: Point, size: float, town: Town) -> None:
    x, y = centre
    if town.kind == "industry":
        roof = [
            (-0.2, 0.15),
            (-0.2, -0.22),
            (-0.11, -0.22),
            (-0.11, 0),
            (0.04, -0.11),
            (0.04, 0),
            (0.2, -0.11),
            (0.2, 0.15),
        ]
        canvas.polygon([(x + dx * size, y + dy * size) for dx, dy in roof], "#4a4641")
    else:
        canvas.disc(centre, size * 0.17, "#4a4641")
        canvas.disc(centre, size * 0.115, "#f3d477")
    if town.port:
        canvas.disc(centre, size * 0.27, style.SEA_TEXT, max(2, round(size / 22)))


def draw_gate(canvas: Canvas, centre: Point, size: float, gate: Gate) -> None:
    (x, y), colour = centre, style.LIVERIES[gate.side].strong
    canvas.disc(centre, size * 0.36, "#ffffffc0")
    canvas.disc(centre, size * 0.36, colour, max(2, round(size / 22)))
    if gate.air:
        half = [
            (0.0, -0.27),
            (0.04, -0.06),
            (0.25, 0.07),
            (0.04, 0.07),
            (0.03, 0.16),
            (0.11, 0.24),
            (0.0, 0.21),
        ]
        canvas.polygon(
            [(x + dx * size, y + dy * size) for dx, dy in (*half, *((-dx, dy) for dx, dy in reversed(half)))],
            colour,
        )
    else:
        for index in range(min(gate.capacity, 3)):
            left, top = (x + (index * 0.08 - 0.2) * size, y + (index * 0.08 - 0.18) * size)
            box = (left, top, left + 0.27 * size, top + 0.22 * size)
            canvas.box(box, "#ffffff")
            canvas.box(box, colour, outline=max(1, round(size / 28)))

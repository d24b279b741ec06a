"""A position on the map: the whole world at a glance, or a close-up with every unit."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import pairwise

from PIL import Image

from whitecell.kits.areas.battles.muster import claimed, pending_attacks
from whitecell.kits.areas.pictures.atlas import Atlas, Window, load_atlas
from whitecell.kits.areas.pictures.stacks import INK, PAPER, Stack, colour_of, draw_stack, find_room, stack_of
from whitecell.kits.areas.pictures.terrain import SEA, draw_terrain, is_light, mix
from whitecell.kits.areas.state import ATTACK, with_cargo
from whitecell.kits.areas.world import World
from whitecell.render.canvas import Box, Canvas, Colour, sprite
from whitecell.render.icons import draw_icon

THEATRE_ZOOM = 1.45
WILDERNESS = "#f5efdc"
NEUTRAL_LAND, OUT_OF_PLAY, FALLOUT, ALARM = "#e6dfca", "#c3c3bd", "#55524c", "#ff7a1a"


def _ground(folder: str, world: World, window: Window, lit: Collection[str]) -> Canvas:
    colours: dict[str, Colour] = {}
    for area in world.data.land:
        owner = world.owner(area)
        colours[area] = mix(colour_of(world, owner), PAPER, 0.52) if owner else NEUTRAL_LAND
        if area not in world.data.links:
            colours[area] = OUT_OF_PLAY
        elif world.bar_to_entering(area):
            colours[area] = mix(colours[area], FALLOUT, 0.75) if owner or world.value(area) else WILDERNESS
    stripes = {area: mix(colours[area], INK, 0.45) for area in world.state.changed}
    if lit:
        colours = {
            area: mix(colours.get(area, SEA), "#6d7680", 0.6 * (area not in lit))
            for area in world.data.neighbours
        }
    canvas = draw_terrain(folder, window, frozenset(world.data.land), colours, stripes)
    atlas = load_atlas(folder)
    for trail in sorted(world.state.trails, key=lambda trail: trail.attack):
        weight = (1.0 if window.scale > 0.6 else 0.55) * (13 if trail.attack else 6)
        _arrow(canvas, atlas, window, trail.path, colour_of(world, trail.power), weight)
    return canvas


def _arrow(
    canvas: Canvas, atlas: Atlas, window: Window, path: Sequence[str], colour: Colour, width: float
) -> None:
    """A leg that crosses the map's edge is left out."""
    points = [atlas.anchors[area] for area in path if area in atlas.anchors]
    legs = [
        (window.place(a), window.place(b))
        for a, b in pairwise(points)
        if abs(a[0] - b[0]) < atlas.size[0] / 2
    ]
    if not legs or not any(window.shows(point) for point in points):
        return
    (x0, y0), (x1, y1) = legs.pop()
    length = math.hypot(x1 - x0, y1 - y0) or 1
    dx, dy, short = (x1 - x0) / length, (y1 - y0) / length, min(length * 0.3, 40 * window.scale)
    for ink, grown in ((PAPER, 3), (colour, 0)):
        tip, head = (x1 - dx * (short - grown), y1 - dy * (short - grown)), width * 2.4 + 2 * grown
        neck = (tip[0] - dx * head, tip[1] - dy * head)
        for leg in [*legs, ((x0, y0), neck)]:
            canvas.line(leg, ink, width + grown)
        wing = (dy * head * 0.62, -dx * head * 0.62)
        canvas.polygon(
            [tip, (neck[0] + wing[0], neck[1] + wing[1]), (neck[0] - wing[0], neck[1] - wing[1])], ink
        )


def hot_spots(world: World) -> list[str]:
    state = world.state
    planned = pending_attacks(world, state.mover) if state.phase == ATTACK else []
    own, other = (
        [turn.battle.area] if turn and turn.battle else [] for turn in (world.state, world.state.beside)
    )
    return [*own, *world.state.battles, *other, *claimed(world), *planned]


def overview(folder: str, world: World, width: int, lit: Collection[str] = ()) -> Canvas:
    """Who holds what. A disc is an army and a diamond a fleet, sized by their numbers."""
    atlas = load_atlas(folder)
    scale = width / atlas.size[0]
    window = Window(0, 0, scale, width, round(atlas.size[1] * scale))
    if world.data.theatre and (marks := [area for area in world.landmarks() if area in atlas.anchors]):
        window = Window.around(atlas, marks, width, round(window.height * THEATRE_ZOOM), scale, 0)
    canvas = _ground(folder, world, window, lit)
    for area in (area for area in world.data.links if area in atlas.anchors):
        units = [unit.power for unit in with_cargo(world.at(area)) if world.type(unit).fights]
        powers = [power for power in world.data.playing if power in units]
        for place, power in enumerate(powers):
            marker = _marker(units.count(power), colour_of(world, power), area in world.data.land)
            x, y = window.place(atlas.anchors[area])
            x += (place - (len(powers) - 1) / 2) * 14
            canvas.stick(marker, (x - marker.width / 2, y - marker.height / 2))
    for area in (area for area in hot_spots(world) if area in atlas.anchors):
        canvas.disc(window.place(atlas.anchors[area]), 22, ALARM, 5)
    for area in (area for area in world.landmarks() if area in atlas.anchors):
        ink = INK if is_light(colour_of(world, world.owner(area))) else PAPER
        draw_icon(canvas, "star", window.place(atlas.anchors[area]), 13, ink)
    return canvas


@lru_cache(maxsize=256)
def _marker(count: int, colour: Colour, on_land: bool) -> Image.Image:
    radius = min(20, 2 + 2.3 * math.sqrt(count))
    x = y = math.ceil(1.4 * radius) + 4

    def draw(canvas: Canvas) -> None:
        for ink, size in ((PAPER, radius + 1.5), (colour, radius)):
            if on_land:
                canvas.disc((x, y), size, ink)
            else:
                canvas.polygon(
                    [(x - size * 1.4, y), (x, y - size * 1.2), (x + size * 1.4, y), (x, y + size * 1.2)], ink
                )

    return sprite(2 * x, 2 * y, draw)


def layout(atlas: Atlas, world: World, window: Window, first: Sequence[str]) -> dict[str, tuple[Stack, Box]]:
    """The areas asked for, then the strongest, get the best places. A crowded area shows only totals."""
    shown = [
        area for area in world.data.links if area in atlas.anchors and window.shows(atlas.anchors[area], 6)
    ]
    shown.sort(
        key=lambda area: (
            area not in first[:1],
            area not in world.data.land,
            not world.at(area),
            -len(world.at(area)),
        )
    )
    pins = {area: window.place(atlas.anchors[area]) for area in shown}
    # Every area keeps its own anchor clear, so that a label is never pushed off its area by a neighbour's.
    clear = {
        area: (x - 12, y - 8, x + 12, y + 8)
        for area, (x, y) in pins.items()
        if area in world.data.land or world.at(area)
    }
    placed: dict[str, tuple[Stack, Box]] = {}
    for area in shown:
        taken = [
            *(box for _, box in placed.values()),
            *(box for other, box in clear.items() if other != area),
        ]
        tries = [(True, 144), (False, 144), (False, 264)] if area in clear else [(True, 72)]
        for detailed, reach in tries:
            stack = stack_of(world, area, detailed)
            if box := find_room(pins[area], stack.size, taken, (window.width, window.height), reach):
                placed[area] = stack, box
                break
    return placed


def close_up(
    folder: str, world: World, window: Window, first: Sequence[str], lit: Collection[str] = ()
) -> Canvas:
    atlas, canvas = load_atlas(folder), _ground(folder, world, window, lit)
    placed, hot = layout(atlas, world, window, first), hot_spots(world)
    for area, (_, box) in placed.items():
        x, y = window.place(atlas.anchors[area])
        edge = (min(max(x, box[0] + 14), box[2] - 14), min(max(y, box[1] + 6), box[3] - 6))
        if math.dist(edge, (x, y)) > 10 and (area in world.data.land or world.at(area)):
            canvas.line([(x, y), edge], INK, 2.5)
            canvas.disc((x, y), 6, INK)
    for area, (stack, box) in placed.items():
        if area in hot:
            frame = (box[0] - 6, box[1] - 3, box[2] + 4, box[3] + 3)
            canvas.box(frame, "#fff3dccc", 12)
            canvas.box(frame, ALARM, 12, 4)
        draw_stack(canvas, stack, box)
    return canvas

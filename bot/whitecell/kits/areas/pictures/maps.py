"""A position on the map: the whole world at a glance, or a close-up with every unit."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import pairwise

from PIL import Image

from whitecell.kits.areas.battles.muster import claimed, pending_attacks
from whitecell.kits.areas.pictures.atlas import Atlas, Window, load_atlas
from whitecell.kits.areas.pictures.sides import Look, colour_of, look_of, marker_outline
from whitecell.kits.areas.pictures.stacks import (
    INK,
    PAPER,
    Stack,
    draw_list,
    draw_stack,
    find_room,
    rearranged,
    stack_of,
    tally_of,
)
from whitecell.kits.areas.pictures.terrain import SEA, Pattern, draw_terrain, is_light, mix
from whitecell.kits.areas.state import ATTACK, with_cargo
from whitecell.kits.areas.world import World
from whitecell.render.canvas import Box, Canvas, Colour, Point, sprite
from whitecell.render.icons import draw_icon

THEATRE_ZOOM = 1.45
LISTED = 10
"""How many stacks a theatre's picture spells out."""
WILDERNESS = "#f5efdc"
NEUTRAL_LAND, OUT_OF_PLAY, FALLOUT, ALARM = "#e6dfca", "#c3c3bd", "#55524c", "#ff7a1a"


def _ground(sheet: str, world: World, window: Window, lit: Collection[str]) -> Canvas:
    colours: dict[str, Colour] = {}
    for area in world.data.land:
        owner = world.owner(area)
        colours[area] = mix(colour_of(world, owner), PAPER, 0.52) if owner else NEUTRAL_LAND
        if area not in world.data.links:
            colours[area] = OUT_OF_PLAY
        elif world.bar_to_entering(area):
            colours[area] = mix(colours[area], FALLOUT, 0.75) if owner or world.value(area) else WILDERNESS
    patterns: dict[Pattern, dict[str, Colour]] = {}
    for area in colours:
        if pattern := look_of(world, world.owner(area)).pattern:
            patterns.setdefault(pattern, {})[area] = mix(colours[area], INK, 0.22)
    patterns["stripes"] = {area: mix(colours[area], INK, 0.45) for area in world.state.changed}
    if lit:
        colours = {
            area: mix(colours.get(area, SEA), "#6d7680", 0.6 * (area not in lit))
            for area in world.data.neighbours
        }
    canvas = draw_terrain(sheet, window, frozenset(world.data.land), colours, patterns)
    atlas = load_atlas(sheet)
    for trail in sorted(world.state.trails, key=lambda trail: trail.attack):
        weight = (1.0 if window.scale > 0.6 else 0.55) * (13 if trail.attack else 6)
        _arrow(canvas, atlas, window, trail.path, colour_of(world, trail.power), weight)
    return canvas


def _arrow(
    canvas: Canvas, atlas: Atlas, window: Window, path: Sequence[str], colour: Colour, width: float
) -> None:
    """A leg that would run off one side of the picture and on at the other is left out."""
    points = [atlas.anchors[area] for area in path if area in atlas.anchors]
    placed = pairwise(map(window.place, points))
    legs = [(a, b) for a, b in placed if abs(a[0] - b[0]) < window.girth * window.scale / 2]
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


def overview(sheet: str, world: World, width: int, lit: Collection[str] = ()) -> Canvas:
    """Who holds what. Each army and fleet is a marker of its side's shape, sized by its numbers."""
    atlas = load_atlas(sheet)
    scale = width / atlas.size[0]
    window = Window(0, 0, scale, width, round(atlas.size[1] * scale), atlas.size[0])
    if world.data.theatre and (marks := [area for area in world.landmarks() if area in atlas.anchors]):
        window = Window.around(atlas, marks, width, round(window.height * THEATRE_ZOOM), 1.45 * scale, 120)
    canvas = _ground(sheet, world, window, lit)
    _mark_forces(canvas, atlas, world, window, [area for area in world.data.links if area in atlas.anchors])
    _mark_action(canvas, atlas, world, window)
    for area in (area for area in world.landmarks() if area in atlas.anchors):
        ink = INK if is_light(colour_of(world, world.owner(area))) else PAPER
        draw_icon(canvas, "star", window.place(atlas.anchors[area]), 13, ink)
    return canvas


def theatre(sheet: str, world: World, window: Window) -> list[Canvas]:
    """Too wide for every unit: each force as a number, the chief places named, and the largest listed."""
    atlas, canvas = load_atlas(sheet), _ground(sheet, world, window, ())
    armed = [area for area in occupied(atlas, world, window) if world.at(area)[0].power in world.data.powers]
    armed.sort(key=lambda area: -len(world.at(area)))
    placed: list[tuple[str, Stack, Box]] = []

    def fit(area: str, stack: Stack, reach: int) -> bool:
        pin, taken = window.place(atlas.anchors[area]), [box for *_, box in placed]
        if box := find_room(pin, stack.size, taken, (window.width, window.height), reach):
            placed.append((area, stack, box))
        return bool(box)

    unplaced = [area for area in armed if not fit(area, tally_of(world, area), 24)]
    for area in (area for area in _shown(atlas, world, window) if area in world.landmarks()):
        fit(area, stack_of(world, area)._replace(rows=[], value="", star=False), 120)
    _mark_forces(canvas, atlas, world, window, unplaced)
    _mark_action(canvas, atlas, world, window)
    for area, stack, box in placed:
        if stack.name:
            _point(canvas, box, window.place(atlas.anchors[area]))
    for _, stack, box in placed:
        draw_stack(canvas, stack, box)
    return [canvas, draw_list(world, armed[:LISTED], window.width)] if armed else [canvas]


def _mark_forces(canvas: Canvas, atlas: Atlas, world: World, window: Window, areas: Sequence[str]) -> None:
    for area in areas:
        units = [unit.power for unit in with_cargo(world.at(area)) if world.type(unit).fights]
        powers = [power for power in world.data.playing if power in units]
        for place, power in enumerate(powers):
            marker = _marker(
                units.count(power), colour_of(world, power), look_of(world, power), area in world.data.land
            )
            x, y = window.place(atlas.anchors[area])
            x += (place - (len(powers) - 1) / 2) * 14
            canvas.stick(marker, (x - marker.width / 2, y - marker.height / 2))


def _mark_action(canvas: Canvas, atlas: Atlas, world: World, window: Window) -> None:
    for area in (area for area in hot_spots(world) if area in atlas.anchors):
        canvas.disc(window.place(atlas.anchors[area]), 22 + 14 * (window.scale > 0.5), ALARM, 5)


def _point(canvas: Canvas, box: Box, pin: Point) -> None:
    """A line from a label to its area, unless it lies there."""
    edge = (min(max(pin[0], box[0] + 14), box[2] - 14), min(max(pin[1], box[1] + 6), box[3] - 6))
    if math.dist(edge, pin) > 10:
        canvas.line([pin, edge], INK, 2.5)
        canvas.disc(pin, 6, INK)


@lru_cache(maxsize=256)
def _marker(count: int, colour: Colour, look: Look, on_land: bool) -> Image.Image:
    radius = min(20, 2 + 2.3 * math.sqrt(count))
    middle = math.ceil(1.7 * radius) + 4

    def draw(canvas: Canvas) -> None:
        for ink, size in ((PAPER, radius + 1.5), (colour, radius)):
            canvas.polygon(marker_outline(look, (middle, middle), size, on_land), ink)

    return sprite(2 * middle, 2 * middle, draw)


def layout(atlas: Atlas, world: World, window: Window, first: Sequence[str]) -> dict[str, tuple[Stack, Box]]:
    """The areas asked for, then the strongest, get the best places. A crowded area shows only totals."""
    shown = _shown(atlas, world, window)
    shown.sort(
        key=lambda area: (
            area not in first[:1],
            not world.at(area),
            area not in first,
            area not in world.data.land,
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
        blocks = rearranged(stack_of(world, area))
        tries = [(block, reach) for reach in ((72, 168) if area in clear else (72,)) for block in blocks]
        if world.at(area):
            tries += [(blocks[0], 228), (stack_of(world, area, detailed=False), 168)]
        for stack, reach in tries:
            if box := find_room(pins[area], stack.size, taken, (window.width, window.height), reach):
                placed[area] = stack, box
                break
    return placed


def close_up(
    sheet: str, world: World, window: Window, first: Sequence[str], lit: Collection[str] = ()
) -> list[Canvas]:
    """The map, and under it a list of the stacks that it had no room to show in full."""
    atlas, canvas = load_atlas(sheet), _ground(sheet, world, window, lit)
    placed, hot = layout(atlas, world, window, first), hot_spots(world)
    for area, (_, box) in placed.items():
        if area in world.data.land or world.at(area):
            _point(canvas, box, window.place(atlas.anchors[area]))
    for area, (stack, box) in placed.items():
        if area in hot:
            frame = (box[0] - 6, box[1] - 3, box[2] + 4, box[3] + 3)
            canvas.box(frame, "#fff3dccc", 12)
            canvas.box(frame, ALARM, 12, 4)
        draw_stack(canvas, stack, box)
    crowded = sorted(
        area
        for area in occupied(atlas, world, window)
        if area not in placed or not placed[area][0].rows[0][0].icon
    )
    return [canvas, draw_list(world, crowded, window.width)] if crowded else [canvas]


def occupied(atlas: Atlas, world: World, window: Window) -> list[str]:
    return [area for area in _shown(atlas, world, window) if world.at(area)]


def _shown(atlas: Atlas, world: World, window: Window) -> list[str]:
    return [
        area for area in world.data.links if area in atlas.anchors and window.shows(atlas.anchors[area], 6)
    ]

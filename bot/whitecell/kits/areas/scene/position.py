"""What a position lays on the world: each area's colour, the latest moves, every stack, and the purses."""

from collections.abc import Iterator
from functools import lru_cache

from whitecell.engine.scenes.colours import HEADING, INK, PAPER, ink_on, mix
from whitecell.engine.scenes.scene import LEGIBLE, WIDTH, Look, Pattern, Piece, Sheet, Wash, nearest_x
from whitecell.engine.scenes.shapes import Arrow, Colour, Drawing, Figure, path_of
from whitecell.kits.areas.battles.muster import claimed, pending_attacks
from whitecell.kits.areas.scene.sides import Livery, colour_of, draw_counter, livery_of
from whitecell.kits.areas.scene.stacks import TOTALS_FROM, Heading, kit_of, stack
from whitecell.kits.areas.scene.terrain import LEGIBLE_FROM
from whitecell.kits.areas.state import ATTACK, with_cargo
from whitecell.kits.areas.world import World
from whitecell.render.text import label, shorten

WILDERNESS, NEUTRAL_LAND, OUT_OF_PLAY, FALLOUT = "#f5efdc", "#e6dfca", "#c3c3bd", "#55524c"
PURSE_ROW = 68


def washes(sheet: Sheet, world: World) -> dict[str, Wash]:
    """Land that has just changed hands is striped."""
    found = {}
    for area in filter(sheet.places.__contains__, world.data.land):
        owner = world.owner(area)
        colour = mix(colour_of(world, owner), PAPER, 0.52) if owner else NEUTRAL_LAND
        if area not in world.data.links:
            colour = OUT_OF_PLAY
        elif world.bar_to_entering(area):
            colour = mix(colour, FALLOUT, 0.75) if owner or world.value(area) else WILDERNESS
        patterns: list[Pattern | None] = [livery_of(world, owner).pattern]
        patterns.append("stripes" if area in world.state.changed else None)
        found[area] = Wash(colour, tuple(filter(None, patterns)))
    return found


def trails(sheet: Sheet, world: World) -> Iterator[Arrow]:
    for trail in sorted(world.state.trails, key=lambda trail: trail.attack):
        points = [sheet.places[area].at for area in trail.path if area in sheet.places]
        for number in range(1, len(points)):
            x, y = points[number]
            points[number] = nearest_x(x, points[number - 1][0], sheet.size[0]), y
        width = 11 if trail.attack else 5.5
        if points[1:]:
            yield Arrow(path_of(points), colour_of(world, trail.power), width, width, 40)


def hot_spots(world: World) -> list[str]:
    state = world.state
    planned = pending_attacks(world, state.mover) if state.phase == ATTACK else []
    own, other = ([turn.battle.area] if turn and turn.battle else [] for turn in (state, state.beside))
    return [*own, *state.battles, *other, *claimed(world), *planned]


def pieces(sheet: Sheet, world: World) -> list[Piece]:
    """The strongest get the best spots. From afar, only the chief places are named."""
    hot, areas = set(hot_spots(world)), [area for area in world.data.links if area in sheet.places]
    areas.sort(key=lambda area: (not world.at(area), area not in world.data.land, -len(world.at(area))))
    kit, captions, landmarks, found = (
        kit_of(world),
        world.remember(("markings",), world.markings).captions,
        world.landmarks(),
        [],
    )
    for area in areas:
        land = world.data.land.get(area)
        name, value, owner = (
            (land.label or area, world.value(area), world.owner(area)) if land else (area, 0, "")
        )
        heading = Heading(name, captions.get(area, ""), str(value or ""), not land, area in landmarks, owner)
        units = tuple([(unit.power, unit.kind, unit.damage) for unit in with_cargo(world.at(area))])
        found.append(stack(kit, area, sheet.places[area].at, heading, units, area in hot))
    for area in filter(sheet.places.__contains__, landmarks):
        title = label(world.data.land[area].label or area, LEGIBLE, INK, halo=PAPER + "dd")
        looks = Look(Figure(0, 0, ()), least=LEGIBLE_FROM), Look(title, least=TOTALS_FROM, reach=90)
        found.append(Piece(sheet.places[area].at, looks))
    return found


def purses(world: World) -> list[Figure]:
    """The key to the colours, with each power's money and income."""
    playing, score = world.data.playing, world.remember(("markings",), world.markings).score
    cells = len(playing) + bool(score)
    width, found = WIDTH // (3 if cells == 6 else min(4, cells)), []
    for power in playing:
        nation = world.nation(power)
        money = "out" if nation.out else f"{nation.money} IPC, +{world.income(power)}"
        colour, livery = colour_of(world, power), livery_of(world, power)
        found.append(_purse((world.name(power), money), width, colour, livery, power in world.movers()))
    return [*found, _purse(tuple(score), width)] if score else found


@lru_cache(maxsize=128)
def _purse(
    lines: tuple[str, ...],
    width: int,
    colour: Colour = "",
    livery: Livery | None = None,
    moving: bool = False,
) -> Figure:
    drawing = Drawing()
    for ink, edge in ((PAPER, 2), (colour, 5.5)) if moving else ((colour, 2),):
        if livery:
            draw_counter(drawing, (edge, edge - 2, width - edge, PURSE_ROW - edge + 2), ink, livery)
    for line, drop in zip(lines, (20, 49), strict=True):
        text, ink = shorten(line, width - 10, LEGIBLE, "Bold"), ink_on(colour) if colour else HEADING
        drawing.text((width / 2, drop), text, LEGIBLE, ink, "Bold" if drop == 20 else "Regular", "mm")
    return drawing.figure(width, PURSE_ROW)

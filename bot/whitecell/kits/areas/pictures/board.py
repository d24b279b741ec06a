"""The pictures that players get: the board, its close-ups, and the map above a seat's menus."""

import textwrap
from collections.abc import Collection, Sequence

from whitecell.render.picture import Picture
from whitecell.engine.orders.forms import Form
from whitecell.kits.areas.pictures.alt import alt_text
from whitecell.kits.areas.pictures.atlas import Window, load_atlas, nearest_x
from whitecell.kits.areas.pictures.maps import close_up, hot_spots, occupied, overview, theatre
from whitecell.kits.areas.pictures.sides import colour_of, draw_counter, look_of
from whitecell.kits.areas.pictures.stacks import INK, PAPER, TEXT
from whitecell.kits.areas.pictures.terrain import is_light
from whitecell.kits.areas.situation import AreaView
from whitecell.kits.areas.view import headline
from whitecell.kits.areas.world import World
from whitecell.render.canvas import Canvas, png_of
from whitecell.render.text import Weight, shorten

WIDTH, HEADER, PURSE_ROW, CLOSE_UP, INSET = 1200, 72, 92, 1200, 780
CLOSEST, MARGIN = 2.6, 130
MOST_STACKS = 32
"""A region with more than this has no room to show every unit."""
MOST_LABELLED = 60
"""A theatre with more areas than this is shown as the whole world is."""
NEAR = 420
"""Map units: how far from its subject a close-up looks."""
NIGHT, AMBER = "#1c2530", "#ffd479"
_SCORE_WEIGHTS: tuple[Weight, Weight] = ("Bold", "Regular")


def draw_board(sheet: str, view: AreaView, place: str | None) -> Picture:
    world = World.of(view)
    if place and _drawable(sheet, areas := world.data.regions.get(place) or [place]):
        return _close(
            sheet,
            view,
            place,
            areas if place in world.data.regions else _with_neighbours(sheet, world, place),
        )
    if 0 < len(world.data.theatre) <= MOST_LABELLED:
        return _close(
            sheet,
            view,
            "",
            [area for area in world.data.theatre if world.at(area) and area in world.data.land]
            or world.data.theatre,
        )
    focus = _action(world, view.seat)
    parts = [overview(sheet, world, WIDTH), _purses(world)]
    if _drawable(sheet, [focus]):
        window = Window.around(load_atlas(sheet), [focus], WIDTH, INSET, 2.0, MARGIN)
        parts += close_up(sheet, world, window, [focus])
    changed = f" Changed hands: {', '.join(world.state.changed)}." * bool(world.state.changed)
    opening = textwrap.shorten(f"World map. {headline(world)}.{changed}", 300, placeholder=" and more.")
    return Picture(_framed(view, "", parts), alt_text(world, opening, [], world.data.links))


def draw_panel(sheet: str, view: AreaView, form: Form | None) -> Picture:
    """While a move is built: its origin, with the areas that can be chosen lit."""
    world = World.of(view)
    named = [
        value
        for value in (form.args.values() if form else ())
        if isinstance(value, str) and value in world.data.links
    ]
    options = [option.value for option in form.picker.options] if form and form.picker else []
    lit = [area for area in options if area in world.data.links]
    if not named or not _drawable(sheet, named):
        return draw_board(sheet, view, world.state.battle.area if world.state.battle else None)
    subject = named[-1]
    return _close(sheet, view, subject, _with_neighbours(sheet, world, subject), lit)


def _drawable(sheet: str, areas: Sequence[str]) -> bool:
    """A pack may add an area that has no shape."""
    return all(area in load_atlas(sheet).anchors for area in areas)


def _with_neighbours(sheet: str, world: World, area: str) -> list[str]:
    atlas = load_atlas(sheet)

    def near(other: str) -> bool:
        (x, y), (other_x, other_y) = atlas.anchors[area], atlas.anchors[other]
        return max(abs(nearest_x(other_x, x, atlas.size[0]) - x), abs(other_y - y)) < NEAR

    return [area, *(other for other in world.data.links[area] if other in atlas.anchors and near(other))]


def _action(world: World, seat: str) -> str:
    """The battle at hand, or the largest attack of the latest turn, or the busiest move, or the capital."""
    state = world.state
    # Where two powers play at once, each looks at its own front.
    apart = seat in world.movers() and len(world.movers()) > 1
    trails = [trail for trail in state.trails if trail.power == seat or not apart]
    attacked = [trail.path[-1] for trail in trails if trail.attack]
    for areas in (
        [state.battle.area] if state.battle else [],
        state.battles if apart else hot_spots(world),
        attacked,
        [t.path[-1] for t in trails],
        [] if apart else state.changed,
    ):
        if areas:
            return max(areas, key=lambda area: len(world.at(area)) + 2 * attacked.count(area))
    return world.data.powers[state.mover or world.data.playing[0]].capital


def _close(
    sheet: str, view: AreaView, title: str, areas: Sequence[str], lit: Collection[str] = ()
) -> Picture:
    world, atlas = World.of(view), load_atlas(sheet)
    areas = [area for area in areas if area in atlas.anchors]
    window = Window.around(atlas, areas, WIDTH, CLOSE_UP, CLOSEST, MARGIN)
    shown = occupied(atlas, world, window)
    if title in world.data.regions and len(shown) > MOST_STACKS:
        parts, areas = theatre(sheet, world, window), []
    else:
        parts = close_up(sheet, world, window, areas, lit)
    alt = alt_text(world, f"Map of {title or 'the theatre'}.", areas, shown)
    return Picture(_framed(view, title, [*parts, _purses(world)]), alt)


def _purses(world: World) -> Canvas:
    """The key to the colours, with each power's money and income."""
    playing = world.data.playing
    score = world.markings().score
    cells = len(playing) + bool(score)
    across = 3 if cells == 6 else min(4, cells)
    canvas = Canvas.blank(WIDTH, PURSE_ROW * -(-cells // across), NIGHT)
    for number, power in enumerate(playing):
        left, top = number % across * WIDTH / across, number // across * PURSE_ROW
        colour, nation = colour_of(world, power), world.nation(power)
        box = (left + 4, top + 4, left + WIDTH / across - 4, top + PURSE_ROW - 4)
        if power in world.movers():
            draw_counter(canvas, box, PAPER, look_of(world, power))
            box = (box[0] + 4, box[1] + 4, box[2] - 4, box[3] - 4)
        draw_counter(canvas, box, colour, look_of(world, power))
        ink, middle = INK if is_light(colour) else PAPER, (box[0] + box[2]) / 2
        canvas.text((middle, top + 28), world.name(power), 38, ink, "Bold", "mm")
        purse = "out" if nation.out else f"{nation.money} IPC, +{world.income(power)}"
        canvas.text((middle, top + 65), purse, TEXT, ink, "Regular", "mm")
    if score:
        middle, top = (len(playing) % across + 0.5) * WIDTH / across, len(playing) // across * PURSE_ROW
        for line, drop, weight in zip(score, (28, 65), _SCORE_WEIGHTS, strict=True):
            canvas.text((middle, top + drop), line, TEXT, AMBER, weight, "mm")
    return canvas


def _framed(view: AreaView, title: str, parts: Sequence[Canvas]) -> bytes:
    bar = Canvas.blank(WIDTH, HEADER, NIGHT)
    heading = "Game over" if view.result else headline(World.of(view))
    bar.text((20, HEADER / 2), heading.upper(), 40, AMBER, "Bold")
    bar.text((WIDTH - 20, HEADER / 2), shorten(title, 440, 40, "Bold"), 40, PAPER, "Bold", "rm")
    return png_of([bar, *parts])

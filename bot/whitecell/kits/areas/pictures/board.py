"""The pictures that players get: the board, its close-ups, and the map above a seat's menus."""

from collections.abc import Collection, Sequence

from whitecell.render.picture import Picture
from whitecell.engine.orders.forms import Form
from whitecell.kits.areas.pictures.atlas import Window, load_atlas
from whitecell.kits.areas.pictures.maps import close_up, hot_spots, overview
from whitecell.kits.areas.pictures.stacks import INK, PAPER, TEXT, colour_of
from whitecell.kits.areas.pictures.terrain import is_light
from whitecell.kits.areas.situation import AreaView
from whitecell.kits.areas.view import area_text, headline, summary
from whitecell.kits.areas.world import World
from whitecell.render.canvas import Canvas, png_of
from whitecell.render.text import Weight, shorten

WIDTH, HEADER, PURSE_ROW, CLOSE_UP, INSET = 1200, 72, 92, 1200, 780
CLOSEST, MARGIN = 2.6, 130
MOST_LABELLED = 60
"""A theatre with more areas than this is shown as the whole world is."""
NEAR = 420
"""Map units: how far from its subject a close-up looks."""
NIGHT, AMBER = "#1c2530", "#ffd479"
ALT_CHARACTERS = 1000
_SCORE_WEIGHTS: tuple[Weight, Weight] = ("Bold", "Regular")


def draw_board(folder: str, view: AreaView, place: str | None) -> Picture:
    world = World.of(view)
    if place and _drawable(folder, areas := world.data.regions.get(place) or [place]):
        return _close(
            folder,
            view,
            place,
            areas if place in world.data.regions else _with_neighbours(folder, world, place),
        )
    if 0 < len(world.data.theatre) <= MOST_LABELLED:
        return _close(
            folder,
            view,
            "",
            [area for area in world.data.theatre if world.at(area) and area in world.data.land]
            or world.data.theatre,
        )
    focus = _action(world, view.seat)
    parts = [overview(folder, world, WIDTH), _purses(world)]
    if _drawable(folder, [focus]):
        window = Window.around(load_atlas(folder), [focus], WIDTH, INSET, 1.7, MARGIN)
        parts.append(close_up(folder, world, window, [focus]))
    changed = f" Changed hands: {', '.join(world.state.changed)}." * bool(world.state.changed)
    alt = f"World map. {headline(world)}. {' '.join(summary(world))}{changed}"
    return Picture(_framed(view, "", parts), alt[:ALT_CHARACTERS])


def draw_panel(folder: str, view: AreaView, form: Form | None) -> Picture:
    """While a move is built: its origin, with the areas that can be chosen lit."""
    world = World.of(view)
    named = [
        value
        for value in (form.args.values() if form else ())
        if isinstance(value, str) and value in world.data.links
    ]
    options = [option.value for option in form.picker.options] if form and form.picker else []
    lit = [area for area in options if area in world.data.links]
    if not named or not _drawable(folder, named):
        return draw_board(folder, view, world.state.battle.area if world.state.battle else None)
    subject = named[-1]
    return _close(folder, view, subject, _with_neighbours(folder, world, subject), lit)


def _drawable(folder: str, areas: Sequence[str]) -> bool:
    """A pack may add an area that has no shape."""
    return all(area in load_atlas(folder).anchors for area in areas)


def _with_neighbours(folder: str, world: World, area: str) -> list[str]:
    anchors = load_atlas(folder).anchors
    x, y = anchors[area]
    others = (other for other in world.data.links[area] if other in anchors)
    return [
        area,
        *(other for other in others if max(abs(anchors[other][0] - x), abs(anchors[other][1] - y)) < NEAR),
    ]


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
    folder: str, view: AreaView, title: str, areas: Sequence[str], lit: Collection[str] = ()
) -> Picture:
    world, atlas = World.of(view), load_atlas(folder)
    areas = [area for area in areas if area in atlas.anchors]
    window = Window.around(atlas, areas, WIDTH, CLOSE_UP, CLOSEST, MARGIN)
    parts = [close_up(folder, world, window, areas, lit), _purses(world)]
    alt = " ".join([f"Map of {title or 'the theatre'}.", *(area_text(world, area) for area in areas)])
    return Picture(_framed(view, title, parts), alt[:ALT_CHARACTERS])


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
        canvas.box(box, colour, 10)
        if power in world.movers():
            canvas.box(box, PAPER, 10, 4)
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

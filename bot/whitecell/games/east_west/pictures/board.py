"""Which picture to show: a whole map, a close-up of a place, or the choices of the order being built."""

from collections.abc import Collection, Sequence

from whitecell.engine.errors import OrderError
from whitecell.engine.game import Picture
from whitecell.engine.orders.forms import Form
from whitecell.engine.orders.locations import Cell
from whitecell.games.east_west.combat.retreat import Retreat
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, SIDES
from whitecell.games.east_west.movement.orders import chosen_units
from whitecell.games.east_west.movement.paths import Mover
from whitecell.games.east_west.pictures import margins, style
from whitecell.games.east_west.pictures.position import draw_position
from whitecell.games.east_west.slots import contents
from whitecell.games.east_west.state import SeatView
from whitecell.games.east_west.view import headline, summary, whole_map
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.pictures.window import Window
from whitecell.render.canvas import Canvas, png_of, stacked

NEAREST, WIDEST = 6.6, 13.5
"""How many hexes a close-up spans. Any wider, and a hex has no room for its number."""
SMALL_MAP_COLUMNS = 15
MOST_IN_ROSTER = 8


def picture(view: SeatView, place: str | None = None) -> Picture:
    field, theatres = Field(view), list(view.data.theatres)
    unit = field.units.get(place or "")
    hex_ = unit.hex if unit else field.atlas.hexes.get(place or "", place)
    if hex_ and hex_ in field.atlas.terrain:
        return _close_up(view, field, [hex_], f"{field.atlas.label(hex_)}: {field.atlas.describe(hex_)}")
    maps = [map_ for map_ in theatres if whole_map(map_) == place] or _busiest_first(view)
    return Picture(png_of(_together(view, field, maps)), _alt(view))


def panel_picture(view: SeatView, form: Form | None) -> Picture:
    field = Field(view)
    if not form:
        focus = _hex_at_issue(view, field)
        return _close_up(view, field, [focus], field.atlas.label(focus)) if focus else picture(view)
    named = [value for each in form.args.values() for value in (each if isinstance(each, list) else [each])]
    hexes = [field.units[each].hex if each in field.units else each for each in named]
    focus_hexes = [hex_ for hex_ in hexes if hex_ in field.atlas.terrain]
    if isinstance(view.step, Retreat):
        focus_hexes.append(field.hex(view.step.unit))
    asking = form.picker and isinstance(form.slot, Cell)
    lit = [option.value for option in form.picker.options] if form.picker and asking else []
    if not focus_hexes and not lit:
        return picture(view)
    return _close_up(view, field, focus_hexes, form.text, lit, _planned_path(view, field, form))


def _hex_at_issue(view: SeatView, field: Field) -> Hex | None:
    if isinstance(view.step, Retreat):
        return field.units[view.step.unit].hex
    return view.state.battle.target if view.state.battle else None


def _planned_path(view: SeatView, field: Field, form: Form) -> list[Hex] | None:
    if form.order.verb != "move" or not form.args.get("hex") or not (units := chosen_units(view, form.args)):
        return None
    try:
        return Mover(field, units[0]).way(form.args["hex"], form.args.get("via", ())).path
    except OrderError:
        return None


def _overview(
    view: SeatView, field: Field, map_: str, lit: Collection[Hex], focus: Collection[Hex], halved: bool
) -> list[Canvas]:
    grid = field.atlas.grids[map_]
    small = len(grid.columns) <= SMALL_MAP_COLUMNS
    width = style.CLOSE_UP_WIDTH if small else style.OVERVIEW_WIDTH
    title = margins.title_bar(view, map_, view.data.theatres[map_].title, width)
    if halved:
        title = Canvas(title.image.reduce(2))
    window = Window.whole(grid, title.image.width)
    return [title, draw_position(field, map_, window, small and bool(lit), lit, focus)]


def _busiest_first(view: SeatView) -> list[str]:
    """The map of the latest mark leads, unless the side that is playing has nothing to do there."""
    atlas, marks = view.data.atlas, view.state.marks
    latest = atlas.map_of[marks[-1].path[-1]] if marks else None
    playing = getattr(view.step, "maps", ())
    return sorted(view.data.theatres, key=lambda map_: (map_ not in playing, map_ != latest))


def _together(
    view: SeatView,
    field: Field,
    maps: Sequence[str],
    lit: Collection[Hex] = (),
    focus: Collection[Hex] = (),
) -> list[Canvas]:
    """The first map in full with its key, and the others at half size below it."""
    first = _overview(view, field, maps[0], lit, focus, False)
    halves = [stacked(_overview(view, field, map_, lit, focus, True)) for map_ in maps[1:]]
    width = first[0].image.width
    parts = [*first, margins.terrain_key(field, maps[0], width)]
    if halves:
        row = Canvas.blank(width, max(each.image.height for each in halves), style.FRAME)
        left = (row.image.width - sum(each.image.width for each in halves)) // 2
        for each in halves:
            row.paste(each, (left, 0))
            left += each.image.width
        parts.append(row)
    return parts


def _close_up(
    view: SeatView,
    field: Field,
    focus: Sequence[Hex],
    caption: str,
    lit: Sequence[Hex] = (),
    path: list[Hex] | None = None,
) -> Picture:
    """Choices that are too far apart for a close-up are shown on the whole map."""
    map_ = field.atlas.map_of[(focus or lit)[-1 if focus else 0]]
    grid = field.atlas.grids[map_]
    framed = [hex_ for hex_ in (*focus, *lit, *(path or ())) if hex_ in grid]
    window = Window.around(grid, framed, style.CLOSE_UP_WIDTH, NEAREST, WIDEST)
    if not all(window.shows(hex_, 0) for hex_ in framed):
        maps = [
            each
            for each in view.data.theatres
            if any(field.atlas.map_of[hex_] == each for hex_ in (*focus, *lit))
        ]
        wide = _together(view, field, maps, lit, focus)
        return Picture(png_of(wide), f"{caption}. {_alt(view)}")
    units = [name for hex_ in dict.fromkeys(focus) for name in field.at(hex_)][:MOST_IN_ROSTER]
    parts = [
        margins.title_bar(view, map_, view.data.theatres[map_].title, window.width),
        draw_position(field, map_, window, True, lit, focus, path),
        margins.roster(field, units, caption, window.width),
    ]
    held = "; ".join(
        f"{hex_}, {field.sides[field.stacks[hex_][0]].title()}: {contents(field, hex_)}"
        for hex_ in sorted(field.stacks)
        if window.shows(hex_, 0)
    )
    return Picture(png_of(parts), f"A close-up of the map. {caption}. {held}")


def _alt(view: SeatView) -> str:
    """The stacks nearest to the enemy come first, as Discord cuts a long text."""
    field, rows = Field(view), [f"{headline(view)}."]
    for side in SIDES:
        foes = field.manned(ENEMY[side])
        own = (hex_ for hex_ in field.stacks if field.holder(hex_) == side)
        ranked = sorted(own, key=lambda hex_: (foes.isdisjoint(field.atlas.neighbours[hex_]), hex_))
        stacks = ", ".join(f"{'/'.join(field.at(hex_))} {hex_}" for hex_ in ranked)
        rows.append(f"{side.title()}: {stacks or 'no unit'}.")
    return " ".join([*rows, *summary(view)])

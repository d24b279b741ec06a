"""Which picture to show: the whole map, a close-up, or the answer to what a player is asking."""

from collections.abc import Sequence
from contextlib import suppress

from whitecell.engine.errors import OrderError
from whitecell.engine.game import Picture
from whitecell.engine.orders.forms import Form
from whitecell.games.waw85.cards.impulse import Action
from whitecell.games.waw85.concepts.counters import TITLES
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire.direct import Fire
from whitecell.games.waw85.fire.opportunity import dangers
from whitecell.games.waw85.movement.orders import Move
from whitecell.games.waw85.pictures import counters, style
from whitecell.games.waw85.pictures.position import Emphasis, draw_position
from whitecell.games.waw85.questions import Sighting, Survey
from whitecell.games.waw85.state import SeatView
from whitecell.games.waw85.view import conditions, headline, summary
from whitecell.games.waw85.wording import statuses, unit_note
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.pictures.window import Window
from whitecell.render.canvas import Canvas
from whitecell.render.text import shorten, text_width, wrap

NEAREST, WIDEST = 8.5, 15
"""How many hexes a close-up spans."""
SMALL_MAP_COLUMNS = 14
KEY = "Yellow name: disrupted · White corner: reduced · Pale: done · +: rider · ?: out of command"


def picture(view: SeatView, place: str | None = None) -> Picture:
    field = Field(view)
    named = {name: hex_ for hex_, name in field.atlas.names.items()}
    hex_ = field.units[place].hex if place in field.units else named.get(place or "", place)
    if hex_ and hex_ in field.atlas.grid:
        there = [
            f"{name}, {unit_note(field, name)}" for name, unit in field.units.items() if unit.hex == hex_
        ]
        caption = "; ".join([f"{field.atlas.label(hex_)}: {field.describe(hex_)}", *there])
        return _compose(view, field, Emphasis(ringed=[hex_]), caption)
    return _compose(view, field, Emphasis(), "")


def panel_picture(view: SeatView, form: Form | None) -> Picture:
    field = Field(view)
    if form:
        return _compose(view, field, _of_form(field, form), form.text)
    if moving := [field.hex(name) for name in view.state.moving]:
        return _compose(view, field, Emphasis(ringed=moving), f"{', '.join(view.state.moving)} under way")
    return picture(view)


def _of_action(field: Field, action: object) -> Emphasis | None:
    match action:
        case Sighting(one, other, block):
            return Emphasis(line=[one.hex, other.hex], blocked_by=block.hex if block else None)
        case Survey(name, reach, _, threats):
            seen, here = [hex_ for hex_ in field.atlas.grid if field.sees(name, hex_)], field.hex(name)
            return Emphasis(seen, [here], reach, threats=[(field.hex(foe), here) for foe in threats])
        case Action(Fire(shot)):
            return Emphasis(line=[field.hex(shot.firer), shot.mark.hex])
        case Action(Move(stack, route, shot)):
            exposed = reversed(dangers(field, stack, route.path).items())
            first = {each.firer: hex_ for hex_, shots in exposed for each in shots}
            return Emphasis(
                path=[*filter(None, [field.units[stack[0]].hex]), *route.path],
                threats=[(field.hex(foe), hex_) for foe, hex_ in first.items()],
                line=[route.path[-1], shot.mark.hex] if shot else (),
            )
    return None


def _of_form(field: Field, form: Form) -> Emphasis:
    with suppress(OrderError):
        if not form.picker and (emphasis := _of_action(field, form.action)):
            return emphasis
    offered = [option.value for option in form.picker.options] if form.picker else []
    chosen = [value for each in form.args.values() for value in (each if isinstance(each, list) else [each])]
    if form.slot and form.slot.kind == "location":
        return Emphasis([*offered, *_hexes(field, chosen)], _hexes(field, chosen))
    return Emphasis(ringed=_hexes(field, [*chosen, *(name for name in offered if name in field.units)]))


def _hexes(field: Field, spots: Sequence[str]) -> list[Hex]:
    hexes = [field.units[spot].hex if spot in field.units else spot for spot in spots]
    return [hex_ for hex_ in hexes if hex_ and hex_ in field.atlas.grid]


def _window(field: Field, emphasis: Emphasis) -> Window:
    """A close-up if all that is pointed out fits in one."""
    grid, framed = (
        field.atlas.grid,
        [*emphasis.hexes, *(emphasis.lit or ()), *(firer for firer, _ in emphasis.threats)],
    )
    if len(grid.columns) <= SMALL_MAP_COLUMNS and not framed:
        return Window.whole(
            grid, min(style.CLOSE_UP_WIDTH, style.CLOSE_UP_WIDTH * 2 * len(grid.columns) // len(grid.rows))
        )
    if framed:
        window = Window.around(grid, framed, style.CLOSE_UP_WIDTH, NEAREST, WIDEST)
        if all(window.shows(hex_, 0) for hex_ in framed):
            return window
    wide = max(style.OVERVIEW_WIDTH, 45 * len(grid.columns))
    return Window.whole(grid, min(wide, round(2 * style.OVERVIEW_WIDTH * grid.size[0] / grid.size[1])))


def _compose(view: SeatView, field: Field, emphasis: Emphasis, caption: str) -> Picture:
    window = _window(field, emphasis)
    size = max(12, round(window.width * style.LEGIBLE / style.CLOSE_UP_WIDTH))
    lines = wrap(caption or _waiting(field), window.width - size, size, most=3) + [KEY] * (not caption)
    bar, line = 2 * size, round(size * 1.3)
    canvas = Canvas.blank(window.width, bar + window.height + line * len(lines) + size // 2, style.FRAME)
    canvas.paste(draw_position(field, window, view.seat, emphasis), (0, bar))
    _draw_title(canvas, view, field, size)
    for number, text in enumerate(lines):
        small = round(size * (0.85 if text is KEY else 1))
        canvas.text(
            (size / 2, bar + window.height + size / 4 + line * (number + 0.5)), text, small, style.FRAME_TEXT
        )
    alt = [f"{headline(view)}.", caption]
    for side, title in TITLES.items():
        shown = (name for name in field.on_map(side) if window.shows(field.hex(name), 0))
        units = [
            " ".join([name, field.hex(name), *statuses(field, name)]).replace("_", " ") for name in shown
        ]
        alt.append(f"{title}: {', '.join(units) or 'no unit here'}.")
    alt += summary(view)[:3]
    return Picture(canvas.png(), " ".join(filter(None, alt)))


def _waiting(field: Field) -> str:
    due = [
        name
        for name, unit in field.units.items()
        if unit.formation == field.state.active and not (unit.hex or unit.eliminated)
    ]
    return f"To enter the map: {', '.join(due)}" if due else ""


def _draw_title(canvas: Canvas, view: SeatView, field: Field, size: int) -> None:
    left, width = size / 2, canvas.image.width
    if active := view.state.active:
        canvas.box(
            (left, size * 0.4, left + size * 1.6, size * 1.6), style.LIVERIES[field.side_of(active)].counter
        )
        canvas.box((left, size * 0.4, left + size * 0.45, size * 1.6), counters.band_of(field, active))
        left += 2 * size
    title = shorten("Game over" if view.result else headline(view), width * 0.55, size, "Bold")
    canvas.text((left, size), title, size, style.FRAME_TEXT, "Bold")
    room = width - left - text_width(title, size, "Bold") - 2 * size
    where = ", ".join(conditions(field)).capitalize() or field.atlas.title
    canvas.text((width - size / 2, size), shorten(where, room, size), size, style.FRAME_TEXT, anchor="rm")

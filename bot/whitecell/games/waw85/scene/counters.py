"""A unit's counter. Vehicles are drawn from the side, and troops by their map symbol."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from whitecell.engine.scenes.scene import LEGIBLE, Look, Piece
from whitecell.engine.scenes.shapes import Box, Colour, Drawing, Figure, Point, points_of
from whitecell.games.waw85.concepts.counters import Kind, Side
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.scene import style
from whitecell.games.waw85.wording import statuses
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.scene.geometry import centre
from whitecell.kits.hexes.scene.symbols import draw_symbol
from whitecell.kits.hexes.symbols import STROKES
from whitecell.render.icons import symbols
from whitecell.render.text import label, shorten, text_width

VEHICLES = "waw85/vehicles.yaml"
DISRUPTED = "#ffd21f"
ACROSS, DOWN = 124, 96
"""The room for a stack and its tags."""
_MODES = {"flying": "F", "noe": "N", "hovering": "H", "landed": "L"}
_AMMO = {"reloading": "R", "low_ammo": "1", "no_ammo": "0"}
_WEAPON_GROUNDS = {"orange": "#ffb35c", "green": "#8fe08f", "blue": "#aee3f5", "sam": "#aee3f5"}
Tag = tuple[str, Colour]


class Counter(NamedTuple):
    name: str
    side: Side
    symbol: str
    band: Colour
    done: bool
    disrupted: bool
    reduced: bool
    active: bool
    weapons: tuple[Tag, ...]
    """`AP 4/3/12`, on the colour of its kind."""
    mp: int
    others: str
    tags: tuple[Tag, ...]


def stack(field: Field, hex_: Hex, units: Sequence[str]) -> Piece:
    counters = tuple(_counter(field, name) for name in units)
    states = ([status for status in statuses(field, name) if status != "done"] for name in units)
    words = ", ".join(
        " ".join([name, *state]).replace("_", " ") for name, state in zip(units, states, strict=True)
    )
    listing = (label(hex_, LEGIBLE, style.INK), *map(_row, counters))
    at = centre(field.atlas.grid, hex_, 0, 10)
    return Piece(at, _looks(counters), hex_, words, tuple({each.side: 0 for each in counters}), listing)


def band_of(field: Field, formation: str) -> Colour:
    own = [name for name in field.state.formations if field.side_of(name) == field.side_of(formation)]
    return style.BANDS[own.index(formation) % len(style.BANDS)]


def _counter(field: Field, name: str) -> Counter:
    unit, kind = field.units[name], field.kind(name)
    spent = unit.done or unit.out_of_command
    weapons = [
        (f"{title} {each.dice}/{each.hit}/{each.range}", _WEAPON_GROUNDS.get(each.colour, ""))
        for title, each in (("AP", kind.ap), ("HE", kind.he))
        if each
    ]
    others = [f"Aslt {kind.assault.dice}/{kind.assault.hit}"] if kind.assault else []
    others += [f"Arm {kind.armor.dice}/{kind.armor.save}"] if kind.armor else []
    return Counter(
        name,
        unit.side,
        _symbol(kind),
        band_of(field, unit.formation),
        spent,
        unit.disrupted,
        unit.reduced,
        unit.formation == field.state.active and not spent,
        tuple(weapons),
        kind.mp,
        "  ".join(others),
        tuple(_tags(field, name)),
    )


def _symbol(kind: Kind) -> str:
    own = kind.printed.symbol
    if own and (own in symbols(VEHICLES) or set(own.split()) <= STROKES.keys()):
        return own
    by_class = {"heavy": "tank", "light": "apc", "soft": "truck"}
    return "helicopter" if kind.helicopter else by_class.get(kind.target, "infantry")


def _tags(field: Field, name: str) -> list[Tag]:
    unit, rider = field.units[name], field.rider(name)
    staff = [each for each in (name, rider) if each]
    hqs = [force.hq for force in field.state.formations.values() if force.hq and force.hq.unit in staff]
    found = [("HQ", "#e08cf0" if hq.jam else style.WHITE) for hq in hqs]
    found += [("L", style.WHITE) for leader in field.state.leaders.values() if leader.unit in staff]
    found += [("+", "#7be07b")] * bool(rider) + [("?", "#ff9d3c")] * unit.out_of_command
    found += [(_MODES[unit.mode], "#aee3f5")] if unit.mode else []
    return found + ([(_AMMO[unit.ammo], "#ffc9c2")] if unit.ammo in _AMMO else [])


@lru_cache(maxsize=256)
def _looks(counters: tuple[Counter, ...]) -> tuple[Look, ...]:
    """From close by, one or two in a hex show their weapons. Only the list has all of the values."""
    looks = []
    for least in (style.VALUES_FROM, 0):
        drawing, height = Drawing(), 70 if len(counters) == 1 else max(22, 76 / len(counters))
        width = 84 if len(counters) == 1 else 92
        for row, counter in enumerate(counters):
            top = (DOWN - height * len(counters)) / 2 + row * height
            drawing.put(_plate(counter, width, height, bool(least)), ((ACROSS - width) / 2, top))
            for number, (text, colour) in enumerate(counter.tags[:4]):
                down = len(counters) == 1
                left = ACROSS - 24 - (0 if down else number * 21)
                _draw_tag(drawing, text, colour, (left, top + 2 + down * number * 19))
        looks.append(Look(drawing.figure(ACROSS, DOWN), 1, least, brief=not least or len(counters) > 1))
    return tuple(looks)


def _draw_tag(drawing: Drawing, text: str, colour: Colour, corner: Point) -> None:
    left, top = corner
    drawing.box((left, top, left + 23, top + 19), style.INK, 5)
    drawing.box((left + 1, top + 1, left + 22, top + 18), colour, 4)
    drawing.text((left + 11.5, top + 9.5), text, 17, style.INK, "Bold", "mm")


def _card(counter: Counter, width: float, height: float) -> Drawing:
    """A reduced unit has a split band, as at the table, and a white corner."""
    card, livery = Drawing(), style.LIVERIES[counter.side]
    fill, radius = livery.spent if counter.done else livery.counter, livery.rounding * min(width, height)
    edge = 2.5 if counter.active else 1
    card.box((0, 0, width, height), style.WHITE if counter.active else style.INK, radius)
    card.box((edge, edge, width - edge, height - edge), fill, radius)
    card.box((edge, edge, 8, height - edge), counter.band, min(radius, 3))
    if counter.reduced:
        card.box((edge, height * 0.3, 8, height * 0.7), fill)
        card.polygon(
            [(width - 1, height - 1), (width - 14, height - 1), (width - 1, height - 14)], style.WHITE
        )
    return card


def _plate(counter: Counter, width: float, height: float, values: bool) -> Figure:
    plate, ink, lines = _card(counter, width, height), style.LIVERIES[counter.side].text, 0
    if values:
        lines = min(len(counter.weapons), int(height // 18) - 1)
        for row, (text, colour) in enumerate(counter.weapons[:lines]):
            middle = height - 10 - 16 * (lines - 1 - row)
            _draw_value(plate, (9, middle - 8, width - 3, middle + 8), text, 17, colour, ink)
    room = height - 16 * lines - 2 * bool(lines)
    art: Box
    name: Box
    if room < 50:
        art, name = (9, 2, width * 0.46, room - 1), (width * 0.46, 2, width - 2, room - 1)
        if room > 34 and values:
            art, name = (9, 18, width - 32, room), (9, 2, width - 3, 20)
            plate.text((width - 8, (room + 19) / 2), f"{counter.mp}mp", 17, ink, "Bold", "rm")
    else:
        art, name = (11, 4, width - 4, room * 0.56), (9, room * 0.56, width - 3, room - 2)
    _draw_art(plate, counter, art)
    _draw_value(
        plate, name, counter.name, min(33, (name[3] - name[1]) * 1.15), DISRUPTED * counter.disrupted, ink
    )
    return plate.figure(width, height)


@lru_cache(maxsize=256)
def _row(counter: Counter) -> Figure:
    """For the list: all of its values."""
    parts = [(shorten(counter.name, 160, LEGIBLE, "Bold"), DISRUPTED * counter.disrupted), *counter.weapons]
    parts += [(f"{counter.others}  MP {counter.mp}".strip(), ""), *counter.tags[:4]]
    widths = [text_width(text, LEGIBLE, "Bold") + 12 for text, _ in parts]
    row, left = _card(counter, 76 + sum(widths), 36), 68.0
    _draw_art(row, counter, (12, 3, 66, 33))
    for (text, colour), width in zip(parts, widths, strict=True):
        _draw_value(
            row, (left, 4, left + width - 3, 32), text, LEGIBLE, colour, style.LIVERIES[counter.side].text
        )
        left += width
    return row.figure(left + 8, 36)


def _draw_value(drawing: Drawing, box: Box, text: str, size: float, ground: Colour, ink: Colour) -> None:
    """It shrinks by up to a third to fit."""
    left, top, right, bottom = box
    if ground:
        drawing.box(box, ground, 3)
    fitted = round(max(size * 2 / 3, min(size, 100 * (right - left - 2) / text_width(text, 100, "Bold"))))
    middle = ((left + right) / 2, (top + bottom) / 2)
    drawing.text(
        middle,
        shorten(text, right - left + 2, fitted, "Bold"),
        fitted,
        style.INK if ground else ink,
        "Bold",
        "mm",
    )


def _draw_art(drawing: Drawing, counter: Counter, frame: Box) -> None:
    (left, top, right, bottom), livery = frame, style.LIVERIES[counter.side]
    scale, ink = min((right - left) / 100, (bottom - top) / 50), livery.text
    x, y = (left + right) / 2, (top + bottom) / 2
    if not (vehicle := symbols(VEHICLES).get(counter.symbol)):
        box = (x - 37 * scale, y - 22 * scale, x + 37 * scale, y + 22 * scale)
        draw_symbol(drawing, box, counter.symbol.split(), ink, "#00000000")
        return
    facing = 1 if counter.side == "nato" else -1

    def placed(numbers: list[float]) -> list[Point]:
        return [
            (x + (across - 50) * scale * facing, y + (down - 25) * scale)
            for across, down in points_of(numbers)
        ]

    for polygon in vehicle.polygons:
        drawing.polygon(placed(polygon), ink)
    for width, *path in vehicle.strokes:
        drawing.line(placed(path), ink, max(1, width * scale))
    for *middle, radius in vehicle.discs:
        drawing.disc(placed(middle)[0], radius * scale, ink)

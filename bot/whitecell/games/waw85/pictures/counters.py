"""A unit's counter. Vehicles are drawn from the side, and troops by their map symbol."""

from functools import cache, lru_cache
from typing import NamedTuple

import msgspec

from whitecell.engine.packs.manual import bundled
from whitecell.engine.packs.schema import typed
from whitecell.engine.resources import IMAGES
from whitecell.games.waw85.concepts.counters import Kind, Side
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.pictures import style
from whitecell.kits.hexes.pictures.symbols import draw_symbol
from whitecell.kits.hexes.symbols import STROKES
from whitecell.render.canvas import Box, Canvas, Colour, Point
from whitecell.render.text import shorten, text_width

DISRUPTED = "#ffd21f"
_MODES = {"flying": "F", "noe": "N", "hovering": "H", "landed": "L"}
_AMMO = {"reloading": "R", "low_ammo": "1", "no_ammo": "0"}


class _Figure(msgspec.Struct):
    polygons: list[list[float]] = []
    strokes: list[list[float]] = []
    discs: list[list[float]] = []


class CounterArt(NamedTuple):
    name: str
    side: Side
    symbol: str
    band: Colour
    done: bool
    disrupted: bool
    reduced: bool
    active: bool


@cache
def _figures() -> dict[str, _Figure]:
    return typed(bundled(IMAGES / "waw85" / "vehicles.yaml"), dict[str, _Figure])


def _symbol(kind: Kind) -> str:
    own = kind.printed.symbol
    if own and (own in _figures() or set(own.split()) <= STROKES.keys()):
        return own
    return (
        "helicopter"
        if kind.helicopter
        else {"heavy": "tank", "light": "apc", "soft": "truck"}.get(kind.target, "infantry")
    )


def band_of(field: Field, formation: str) -> Colour:
    own = [name for name in field.state.formations if field.side_of(name) == field.side_of(formation)]
    return style.BANDS[own.index(formation) % len(style.BANDS)]


def face_of(field: Field, name: str) -> CounterArt:
    unit = field.units[name]
    spent = unit.done or unit.out_of_command
    active = unit.formation == field.state.active and not spent
    band = band_of(field, unit.formation)
    return CounterArt(
        name, unit.side, _symbol(field.kind(name)), band, spent, unit.disrupted, unit.reduced, active
    )


def _draw_figure(canvas: Canvas, face: CounterArt, frame: Box, ink: Colour, fill: Colour) -> None:
    left, top, right, bottom = frame
    scale = min((right - left) / 100, (bottom - top) / 50)
    x, y = (left + right) / 2, (top + bottom) / 2
    if face.symbol not in _figures():
        draw_symbol(
            canvas,
            (x - 37 * scale, y - 24 * scale, x + 37 * scale, y + 24 * scale),
            face.symbol.split(),
            ink,
            fill,
        )
        return
    figure, facing = _figures()[face.symbol], 1 if face.side == "nato" else -1

    def placed(numbers: list[float]) -> list[Point]:
        pairs = zip(numbers[::2], numbers[1::2], strict=True)
        return [(x + (across - 50) * scale * facing, y + (down - 25) * scale) for across, down in pairs]

    for polygon in figure.polygons:
        canvas.polygon(placed(polygon), ink)
    for width, *path in figure.strokes:
        canvas.line(placed(path), ink, max(1, width * scale))
    for *centre, radius in figure.discs:
        canvas.disc(placed(centre)[0], radius * scale, ink)


@lru_cache(maxsize=256)
def _plate(face: CounterArt, width: int, height: int) -> Canvas:
    """A reduced unit has a split band, as at the table, and a disrupted one a yellow name."""
    livery = style.LIVERIES[face.side]
    fill = livery.spent if face.done else livery.counter
    canvas, band = Canvas.blank(width, height, fill), max(4, width // 9)
    canvas.box((0, 0, band, height), face.band)
    if face.reduced:
        canvas.box((0, height * 0.3, band, height * 0.7), fill)
        canvas.polygon([(width, 0), (width - 2.2 * band, 0), (width, 2.2 * band)], style.WHITE)
    flat = height < 0.7 * width
    label: Box = (width * 0.46, 0, width, height) if flat else (band, height * 0.58, width, height)
    art: Box = (band + 1, 2, width * 0.47, height - 2) if flat else (band + 3, 3, width - 3, height * 0.6)
    _draw_figure(canvas, face, art, livery.text, fill)
    if face.disrupted:
        canvas.box(label, DISRUPTED)
    room, size = label[2] - label[0] - 2, round(min((label[3] - label[1]) * 0.92, width * 0.33))
    size = max(size * 2 // 3, min(size, int(size * room / text_width(face.name, size, "Bold"))))
    centre = ((label[0] + label[2]) / 2, (label[1] + label[3]) / 2)
    canvas.text(
        centre,
        shorten(face.name, room + 2, size, "Bold"),
        size,
        style.INK if face.disrupted else livery.text,
        "Bold",
        "mm",
    )
    return canvas


def draw_counter(canvas: Canvas, face: CounterArt, centre: Point, width: int, height: int) -> None:
    left, top = round(centre[0] - width / 2), round(centre[1] - height / 2)
    radius, edge = (
        round(style.LIVERIES[face.side].rounding * min(width, height)),
        max(1, width // (18 if face.active else 45)),
    )
    canvas.box(
        (left - edge, top - edge, left + width + edge, top + height + edge),
        style.WHITE if face.active else style.INK,
        radius + edge,
    )
    canvas.paste(_plate(face, width, height), (left, top), radius)


def tags(field: Field, name: str) -> list[tuple[str, Colour]]:
    """The small discs beside a counter."""
    unit, rider = field.units[name], field.rider(name)
    staff = [each for each in (name, rider) if each]
    hqs = [force.hq for force in field.state.formations.values() if force.hq and force.hq.unit in staff]
    found = [("HQ", "#e08cf0" if hq.jam else style.WHITE) for hq in hqs]
    found += [("Ldr", style.WHITE) for leader in field.state.leaders.values() if leader.unit in staff]
    found += [("+", "#7be07b")] * bool(rider) + [("?", "#ff9d3c")] * unit.out_of_command
    found += [(_MODES[unit.mode], "#aee3f5")] if unit.mode else []
    return found + ([(_AMMO[unit.ammo], "#ffc9c2")] if unit.ammo in _AMMO else [])


def draw_tags(canvas: Canvas, found: list[tuple[str, Colour]], corner: Point, size: int) -> None:
    x, y = corner
    for text, colour in found:
        width = max(size, text_width(text, size, "Bold") + size * 0.3)
        canvas.box((x - 1, y - size * 0.55 - 1, x + width + 1, y + size * 0.55 + 1), style.INK, size // 3)
        canvas.box((x, y - size * 0.55, x + width, y + size * 0.55), colour, size // 3)
        canvas.text((x + width / 2, y), text, size, style.INK, "Bold", "mm")
        x += width + 2

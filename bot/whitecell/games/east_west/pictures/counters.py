"""Counters: a pile where hexes are small, and a strip for each unit where they are large."""

from whitecell.games.east_west.field import Field
from whitecell.games.east_west.pictures import style
from whitecell.kits.hexes.grid import Point
from whitecell.kits.hexes.pictures.symbols import draw_symbol
from whitecell.render.canvas import Box, Canvas
from whitecell.render.text import shorten

STRIP_HEIGHT = 32
STRIP_WIDTH = 138
STRIPS_FROM = 135
"""The least hex size, in pixels, at which a stack is spelt out."""
WOUND = "#ffe14d"


def _card(canvas: Canvas, field: Field, name: str, box: Box) -> None:
    livery = style.LIVERIES[field.sides[name]]
    left, top, right, bottom = box
    radius = round(min(right - left, bottom - top) * livery.rounding)
    canvas.box((left + 1, top + 2, right + 2, bottom + 3), "#00000055", radius)
    canvas.box(box, livery.counter, radius)
    canvas.box(box, "#10131a", radius, outline=1)


def _symbol(canvas: Canvas, field: Field, name: str, frame: Box) -> None:
    fill = style.NATION_FILLS.get(field.data.units[name].nation, "#ffffff")
    draw_symbol(canvas, frame, field.kinds[name].symbol, style.INK, fill)


def top_first(field: Field, units: list[str]) -> list[str]:
    return sorted(units, key=lambda name: (not field.kinds[name].move, -field.strength(name)))


def draw_pile(canvas: Canvas, field: Field, units: list[str], centre: Point, size: float) -> float:
    """The top unit's symbol over the stack's whole strength, on a yellow band if any is reduced.

    Returns the pile's width.
    """
    units = top_first(field, units)[:4]
    shift = size * 0.09
    for depth in reversed(range(len(units))):
        offset = (depth - (len(units) - 1) / 2) * shift
        left, top = centre[0] - size / 2 + offset, centre[1] - size / 2 + offset
        _card(canvas, field, units[depth], (left, top, left + size, top + size))
    _symbol(
        canvas, field, units[0], (left + size * 0.17, top + size * 0.09, left + size * 0.83, top + size * 0.5)
    )
    wounded = any(field.units[name].reduced for name in units)
    if wounded:
        canvas.box((left + 2, top + size * 0.55, left + size - 2, top + size - 3), WOUND, round(size * 0.08))
    ink = style.INK if wounded else style.LIVERIES[field.sides[units[0]]].text
    canvas.text(
        (left + size / 2, top + size * 0.75),
        str(sum(map(field.strength, units))),
        round(size * 0.5),
        ink,
        "Bold",
        "mm",
    )
    return size + shift * (len(units) - 1)


def draw_strip(
    canvas: Canvas, field: Field, name: str, left: float, top: float, width: float = STRIP_WIDTH
) -> None:
    """Symbol, name and strength in a row. A reduced unit's strength is on yellow."""
    right, bottom, middle = left + width, top + STRIP_HEIGHT, top + STRIP_HEIGHT / 2
    ink, reduced = style.LIVERIES[field.sides[name]].text, field.units[name].reduced
    _card(canvas, field, name, (left, top, right, bottom))
    _symbol(canvas, field, name, (left + 3, top + 5, left + 33, bottom - 5))
    canvas.text((left + 36, middle), shorten(name, width - 56, style.LEGIBLE), style.LEGIBLE, ink)
    if reduced:
        canvas.box((right - 20, top + 2, right - 2, bottom - 2), WOUND, 3)
    canvas.text(
        (right - 4, middle),
        str(field.strength(name)),
        style.LEGIBLE,
        style.INK if reduced else ink,
        "Bold",
        "rm",
    )


def draw_strips(canvas: Canvas, field: Field, units: list[str], centre: Point, width: float) -> float:
    """Returns their height."""
    height = STRIP_HEIGHT * len(units)
    for index, name in enumerate(top_first(field, units)):
        draw_strip(
            canvas, field, name, centre[0] - width / 2, centre[1] - height / 2 + index * STRIP_HEIGHT, width
        )
    return height

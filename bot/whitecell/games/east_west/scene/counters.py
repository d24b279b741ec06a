"""A stack: a strip for each unit from close by, a pile from further off, and a block from afar."""

from functools import lru_cache
from typing import NamedTuple

from whitecell.engine.scenes.scene import LEGIBLE, Look, Piece
from whitecell.engine.scenes.shapes import Box, Colour, Drawing, Figure
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import Side
from whitecell.games.east_west.scene import style
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.scene.geometry import centre
from whitecell.kits.hexes.scene.symbols import draw_symbol
from whitecell.render.text import label, shorten, text_width

STRIP_WIDTH, STRIP_HEIGHT = 140, 31
PILE, SHIFT = 60, 5
WOUND = "#ffe14d"


class Counter(NamedTuple):
    name: str
    side: Side
    symbol: tuple[str, ...]
    ground: Colour
    strength: int
    reduced: bool


def stack(field: Field, hex_: Hex) -> Piece:
    units = sorted(field.stacks[hex_], key=lambda name: (not field.kinds[name].move, -field.strength(name)))
    counters = tuple(
        Counter(
            name,
            field.sides[name],
            tuple(field.kinds[name].symbol),
            style.NATION_FILLS.get(field.data.units[name].nation, "#ffffff"),
            field.strength(name),
            field.units[name].reduced,
        )
        for name in units
    )
    side = counters[0].side
    words = f"{side.title()}: {', '.join(f'{each.name} {each.strength}' for each in counters)}"
    listing = (label(hex_, LEGIBLE, style.INK), *map(_strip, counters))
    at = centre(field.atlas.grid(hex_), hex_, 0, 10)
    return Piece(at, _looks(counters), hex_, words, (side,), listing)


@lru_cache(maxsize=512)
def _looks(counters: tuple[Counter, ...]) -> tuple[Look, ...]:
    strips = Drawing()
    for row, counter in enumerate(counters):
        strips.put(_strip(counter, STRIP_WIDTH), (0, row * (STRIP_HEIGHT - 1)))
    spelt = strips.figure(STRIP_WIDTH, (STRIP_HEIGHT - 1) * len(counters) + 1)
    return (
        Look(spelt, min(94 / STRIP_WIDTH, 84 / spelt.height), style.STRIPS_FROM),
        Look(_pile(counters), 1, 0.55, brief=True),
        Look(_block(counters[0].side, sum(each.strength for each in counters)), 1, brief=True),
    )


def _card(drawing: Drawing, side: Side, box: Box) -> None:
    livery = style.LIVERIES[side]
    radius = min(box[2] - box[0], box[3] - box[1]) * livery.rounding
    drawing.box(box, livery.counter, radius)
    drawing.box(box, "#10131a", radius, outline=1)


@lru_cache(maxsize=512)
def _strip(counter: Counter, width: float = 0) -> Figure:
    """Symbol, name and strength in a row. A reduced unit's strength is on yellow."""
    digits = text_width(str(counter.strength), LEGIBLE, "Bold") + 7
    width = width or min(400, 44 + text_width(counter.name, LEGIBLE) + digits)
    strip, ink, middle = Drawing(), style.LIVERIES[counter.side].text, STRIP_HEIGHT / 2
    _card(strip, counter.side, (0, 0, width, STRIP_HEIGHT))
    draw_symbol(strip, (3, 5, 33, STRIP_HEIGHT - 5), counter.symbol, style.INK, counter.ground)
    strip.text((36, middle), shorten(counter.name, width - 36 - digits, LEGIBLE), LEGIBLE, ink)
    if counter.reduced:
        strip.box((width - digits, 2, width - 2, STRIP_HEIGHT - 2), WOUND, 3)
    strip.text(
        (width - 4, middle),
        str(counter.strength),
        LEGIBLE,
        style.INK if counter.reduced else ink,
        "Bold",
        "rm",
    )
    return strip.figure(width, STRIP_HEIGHT)


def _pile(counters: tuple[Counter, ...]) -> Figure:
    """The top unit's symbol over the stack's whole strength, on a yellow band if any is reduced."""
    pile, top, under = Drawing(), counters[0], min(3, len(counters) - 1)
    for depth in range(under, -1, -1):
        _card(pile, top.side, (depth * SHIFT, depth, depth * SHIFT + PILE, depth + PILE))
    draw_symbol(pile, (11, 4, PILE - 11, 27), top.symbol, style.INK, top.ground)
    if wounded := any(each.reduced for each in counters):
        pile.box((2, 30, PILE - 2, PILE - 2), WOUND, 5)
    ink = style.INK if wounded else style.LIVERIES[top.side].text
    pile.text((PILE / 2, 44), str(sum(each.strength for each in counters)), 36, ink, "Bold", "mm")
    return pile.figure(PILE + under * SHIFT, PILE + under)


def _block(side: Side, strength: int) -> Figure:
    block = Drawing()
    _card(block, side, (0, 0, 86, 86))
    block.text((43, 43), str(strength), 72, style.LIVERIES[side].text, "Bold", "mm")
    return block.figure(86, 86)

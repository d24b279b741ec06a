"""An area's name, value and units: one block from close by, totals from afar, and dots on the world."""

import math
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from whitecell.engine.scenes.colours import INK, PAPER, ink_on, mix
from whitecell.engine.scenes.scene import LEGIBLE, Look, Piece
from whitecell.engine.scenes.shapes import Colour, Drawing, Figure, Point
from whitecell.kits.areas.scene.sides import (
    NEUTRAL_COLOUR,
    NEUTRAL_LIVERY,
    Livery,
    colour_of,
    draw_counter,
    livery_of,
    marker_outline,
)
from whitecell.kits.areas.scene.terrain import LEGIBLE_FROM
from whitecell.kits.areas.world import World
from whitecell.render.text import label, text_width, wrap

ROW, ICON, GAP = 34, 32, 2
NAME_WIDTH, LINE, STAR = 175, 28, 28
TOTALS_FROM = 0.42
DAMAGE, SEA_INK, ALARM = "#d21f10", "#28506e", "#ff7a1a"
Counted = tuple[str, str, int]
"""A unit's power, kind and damage."""


class Chip(NamedTuple):
    icon: str
    text: str
    colour: Colour
    livery: Livery
    damage: str = ""


class Heading(NamedTuple):
    name: str
    caption: str
    value: str
    at_sea: bool
    star: bool
    owner: str


class Kit(Struct, frozen=True, cache_hash=True):
    """How a game's powers and kinds of unit look."""

    powers: tuple[tuple[str, str, Colour, Livery], ...]
    """Each one's id and name too."""
    kinds: tuple[tuple[str, str, bool], ...]
    """Each one's name, its icon and whether it fights."""


def kit_of(world: World) -> Kit:
    owners = [*world.data.powers, *sorted(set(map(world.owner, world.data.land)) - world.data.powers.keys())]
    powers = tuple(
        (each, world.name(each), colour_of(world, each), livery_of(world, each)) for each in owners
    )
    kinds = tuple(
        (kind, f"unit/{unit.icon or 'flag'}", unit.fights) for kind, unit in world.data.units.items()
    )
    return _shared(Kit(powers, kinds))


@lru_cache(maxsize=16)
def _shared(kit: Kit) -> Kit:
    """Telling that two are the same object is quick."""
    return kit


@lru_cache(maxsize=2048)
def stack(kit: Kit, area: str, at: Point, heading: Heading, units: tuple[Counted, ...], hot: bool) -> Piece:
    """A `hot` one has a battle to come."""
    powers = {each[0]: each[1:] for each in kit.powers}
    chips, totals, forces = [], [], []
    for power in dict.fromkeys(unit[0] for unit in units):
        name, colour, livery = powers.get(power, (power.capitalize(), NEUTRAL_COLOUR, NEUTRAL_LIVERY))
        own, fighting = [], 0
        for kind, icon, fights in kit.kinds:
            if harm := [unit[2] for unit in units if unit[:2] == (power, kind)]:
                damage = f"−{sum(harm)}" * any(harm)
                chips.append(Chip(icon, str(len(harm)) * (len(harm) > 1 or fights), colour, livery, damage))
                own.append(f"{len(harm)} {kind} {damage}".strip())
                fighting += len(harm) * fights
        totals += [Chip("", str(fighting), colour, livery)] * bool(fighting and colour != NEUTRAL_COLOUR)
        forces.append(f"{name} {', '.join(own)}")
    looks, listing = _looks(heading, tuple(chips), tuple(totals), hot)
    words = "; ".join([*([] if heading.at_sea else [f"Held by {powers[heading.owner][0]}"]), *forces])
    seats = tuple(dict.fromkeys([heading.owner, *(unit[0] for unit in units)]))
    return Piece(at, looks, area, words, seats, listing, bool(units) or not heading.at_sea)


def _looks(
    heading: Heading, chips: tuple[Chip, ...], totals: tuple[Chip, ...], hot: bool
) -> tuple[tuple[Look, ...], tuple[Figure, ...]]:
    title, row = _title(heading), [*map(chip_figure, chips)]
    if not chips:
        return (Look(title, least=LEGIBLE_FROM, reach=60 if heading.at_sea else 130),), ()
    widths = dict.fromkeys(min(across, len(row)) for across in (max(3, math.ceil(len(row) ** 0.5)), 2, 5))
    blocks = [_block(title, row, across, hot) for across in widths]
    looks = [Look(block, least=LEGIBLE_FROM, reach=reach) for reach in (60, 170) for block in blocks]
    looks.append(Look(_block(title, [], 1, hot), least=LEGIBLE_FROM, reach=140, brief=True))
    if totals:
        tally = _block(None, [*map(chip_figure, totals)], 3, hot)
        looks += [Look(tally, least=TOTALS_FROM, reach=20, brief=True)]
        looks += [Look(_dots(totals, not heading.at_sea, hot), brief=True)]
    return tuple(looks), (label(heading.name, LEGIBLE, INK), *row)


@lru_cache(maxsize=512)
def chip_figure(chip: Chip) -> Figure:
    drawing, ink = Drawing(), ink_on(chip.colour)
    right = round(ICON * bool(chip.icon) + text_width(chip.text, LEGIBLE, "Bold") + (8 if chip.icon else 15))
    width = right + (round(text_width(chip.damage, LEGIBLE, "Bold")) + 8 if chip.damage else 0)
    draw_counter(drawing, (0, 0, width, ROW), mix(chip.colour, INK, 0.6), chip.livery)
    draw_counter(drawing, (1, 1, width - 1, ROW - 2), chip.colour, chip.livery)
    if chip.icon:
        drawing.icon(chip.icon, (3 + ICON / 2, ROW / 2), ICON - 2, ink)
    if chip.damage:
        drawing.box((right, 0, width, ROW), PAPER, 7)
        drawing.box((right, 0, width, ROW), DAMAGE, 7, 2.5)
        drawing.text(((right + width) / 2, ROW / 2), chip.damage, LEGIBLE, DAMAGE, "Bold", "mm")
    drawing.text((right - (4 if chip.icon else 7), ROW / 2), chip.text, LEGIBLE, ink, "Bold", "rm")
    return drawing.figure(width, ROW)


@lru_cache(maxsize=1024)
def _title(heading: Heading) -> Figure:
    texts = [heading.name, *[f"({heading.caption})"] * bool(heading.caption)]
    lines = [line for text in texts for line in wrap(text, NAME_WIDTH, LEGIBLE, "Bold", 4)]
    across = max(text_width(line, LEGIBLE, "Italic" if heading.at_sea else "Bold") for line in lines) + 7
    badge, height, drawing = 32 * bool(heading.value), len(lines) * LINE + 4, Drawing()
    for number, line in enumerate(lines):
        at = (badge + across / 2, 2 + (number + 0.5) * LINE)
        if heading.at_sea:
            drawing.text(at, line, LEGIBLE, SEA_INK, "Italic", "mm", "#c4dae4")
        else:
            drawing.text(at, line, LEGIBLE, INK, "Bold", "mm", PAPER + "dd")
    if heading.value:
        drawing.disc((16, height / 2), 15.5, INK)
        drawing.text(
            (16, height / 2), heading.value, LEGIBLE - 2 * len(heading.value), "#ffe9a8", "Bold", "mm"
        )
    for size, ink in ((STAR + 3, INK), (STAR - 7, "#ffd23e")) if heading.star else ():
        drawing.icon("star", (badge + across + STAR / 2 - 2, height / 2), size, ink)
    return drawing.figure(round(badge + across + STAR * heading.star), height)


def _block(title: Figure | None, chips: list[Figure], across: int, hot: bool) -> Figure:
    rows = [[title]] if title else []
    rows += [chips[start : start + across] for start in range(0, len(chips), across)]
    widths, edge = [sum(each.width + GAP for each in row) - GAP for row in rows], 5 * hot
    width, height = max(widths) + 2 * edge, sum(row[0].height + GAP for row in rows) - GAP + 2 * edge
    drawing, top = Drawing(), float(edge)
    if hot:
        drawing.box((0, 0, width, height), "#fff3dccc", 10)
        drawing.box((0, 0, width, height), ALARM, 10, 3.5)
    for row, own in zip(rows, widths, strict=True):
        left = (width - own) / 2
        for figure in row:
            drawing.put(figure, (left, top))
            left += figure.width + GAP
        top += row[0].height + GAP
    return drawing.figure(width, height)


@lru_cache(maxsize=256)
def _dots(totals: tuple[Chip, ...], on_land: bool, hot: bool) -> Figure:
    """Each is of its side's shape, and sized by its numbers."""
    radii = [min(16, 1.5 + 1.9 * math.sqrt(int(chip.text))) for chip in totals]
    middle, drawing = max(math.ceil(1.7 * max(radii)) + 3, 20 * hot), Drawing()
    for number, (chip, radius) in enumerate(zip(totals, radii, strict=True)):
        for ink, size in ((PAPER, radius + 1.3), (chip.colour, radius)):
            drawing.polygon(marker_outline(chip.livery, (middle + 11 * number, middle), size, on_land), ink)
    width = 2 * middle + 11 * (len(totals) - 1)
    if hot:
        drawing.disc((width / 2, middle), 19, ALARM, 4)
    return drawing.figure(width, 2 * middle)

"""An area's name, value and units as one block, and finding each block a place where it hides no other."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from whitecell.kits.areas.pictures.sides import Look, colour_of, draw_counter, look_of
from whitecell.kits.areas.pictures.terrain import is_light, mix
from whitecell.kits.areas.state import with_cargo
from whitecell.kits.areas.view import counts
from whitecell.kits.areas.world import World
from whitecell.render.canvas import Box, Canvas, Colour, Point, sprite
from whitecell.render.icons import draw_icon
from whitecell.render.silhouettes import draw_silhouette
from whitecell.render.text import Weight, shorten, text_width, wrap

TEXT = 33
"""11 pixels on a phone, where a picture 1200 wide is shown at 400."""
ROW, ICON, GAP = 40, 38, 3
NAME_WIDTH, LINE, STAR = 205, 33, 34
INDENT, LIST_ROW = 12, 48
DAMAGE = "#d21f10"
INK, PAPER, SEA_INK = "#1d1c1a", "#fbf7ec", "#28506e"


class Chip(NamedTuple):
    icon: str
    text: str
    colour: Colour
    look: Look
    damage: str = ""

    @property
    def width(self) -> int:
        own = ICON * bool(self.icon) + text_width(self.text, TEXT, "Bold") + (10 if self.icon else 18)
        return round(own) + self.damage_width

    @property
    def damage_width(self) -> int:
        return round(text_width(self.damage, TEXT, "Bold")) + 10 if self.damage else 0


class Stack(NamedTuple):
    name: list[str]
    value: str
    at_sea: bool
    rows: list[list[Chip]]
    star: bool = False

    @property
    def name_width(self) -> float:
        weight: Weight = "Italic" if self.at_sea else "Bold"
        widest = max((text_width(line, TEXT, weight) for line in self.name), default=0)
        return widest + (ROW + 2) * bool(self.value) + STAR * self.star

    @property
    def size(self) -> tuple[float, float]:
        widths = [self.name_width, *(sum(chip.width + GAP for chip in row) for row in self.rows)]
        return max(widths), len(self.name) * LINE + 3 + len(self.rows) * (ROW + GAP)


def tally_of(world: World, area: str) -> Stack:
    """Only how many fighting units each power has."""
    powers = Counter(unit.power for unit in with_cargo(world.at(area)) if world.type(unit).fights)
    chips = [Chip("", str(count), colour_of(world, p), look_of(world, p)) for p, count in powers.items()]
    return Stack([], "", False, _rows(chips, 3))


def rearranged(stack: Stack) -> list[Stack]:
    """The stack, then the same in narrower and wider blocks, for where it does not fit."""
    chips = [chip for row in stack.rows for chip in row]
    widths = [across for across in (3, 2, 5) if chips and len(stack.rows[0]) != min(across, len(chips))]
    return [stack, *(stack._replace(rows=_rows(chips, across)) for across in widths)]


def _rows(chips: list[Chip], across: int) -> list[list[Chip]]:
    return [chips[start : start + across] for start in range(0, len(chips), across)]


def label_of(world: World, area: str) -> str:
    return (area in world.data.land and world.data.land[area].label) or area


def stack_of(world: World, area: str, detailed: bool = True) -> Stack:
    """Without detail, each power's units are one total."""
    chips, units = [], world.data.units
    for power, kinds in counts(world.at(area)).items():
        colour, look = colour_of(world, power), look_of(world, power)
        if not detailed:
            chips.append(Chip("", f"×{sum(kinds.values())}", colour, look))
            continue
        for kind in (kind for kind in units if kind in kinds):
            harm = sum(unit.damage for unit in world.at(area) if (unit.power, unit.kind) == (power, kind))
            lone_site = kinds[kind] == 1 and not units[kind].fights
            chips.append(
                Chip(
                    units[kind].icon or "flag",
                    "" if lone_site else str(kinds[kind]),
                    colour,
                    look,
                    f"−{harm}" * bool(harm),
                )
            )
    rows = _rows(chips, max(3, math.ceil(math.sqrt(len(chips)))))
    on_land = area in world.data.land
    name = wrap(label_of(world, area), NAME_WIDTH, TEXT, "Bold")
    if caption := world.remember(("markings",), world.markings).captions.get(area):
        name += wrap(f"({caption})", NAME_WIDTH, TEXT, "Bold")
    return Stack(
        name, str(world.value(area) or "") if on_land else "", not on_land, rows, area in world.landmarks()
    )


@lru_cache(maxsize=256)
def _chip_sprite(chip: Chip) -> Image.Image:
    return sprite(chip.width + 1, ROW + 2, lambda canvas: draw_chip(canvas, chip, (0, 0)))


def draw_chip(canvas: Canvas, chip: Chip, at: Point) -> None:
    left, top = at
    ink = INK if is_light(chip.colour) else PAPER
    box = (left, top, left + chip.width, top + ROW)
    draw_counter(canvas, (left + 1, top + 2, box[2] + 1, box[3] + 2), "#00000055", chip.look)
    draw_counter(canvas, box, mix(chip.colour, INK, 0.6), chip.look)
    draw_counter(canvas, (left + 1, top + 1, box[2] - 1, box[3] - 1), chip.colour, chip.look)
    if chip.icon:
        draw_silhouette(canvas, chip.icon, (left + 4 + ICON / 2, top + ROW / 2), ICON - 2, ink)
    right = box[2] - chip.damage_width
    if chip.damage:
        canvas.box((right, top, box[2], box[3]), PAPER, 8)
        canvas.box((right, top, box[2], box[3]), DAMAGE, 8, 3)
        canvas.text(((right + box[2]) / 2, top + ROW / 2), chip.damage, TEXT, DAMAGE, "Bold", "mm")
    canvas.text((right - (5 if chip.icon else 9), top + ROW / 2), chip.text, TEXT, ink, "Bold", "rm")


def draw_stack(canvas: Canvas, stack: Stack, box: Box) -> None:
    middle, top = (box[0] + box[2]) / 2, box[1]
    badge = (ROW + 2) * bool(stack.value)
    for number, line in enumerate(stack.name):
        at = (middle + (badge - STAR * stack.star) / 2, top + (number + 0.5) * LINE)
        if stack.at_sea:
            canvas.text(at, line, TEXT, SEA_INK, "Italic", "mm", "#c4dae4")
        else:
            canvas.text(at, line, TEXT, INK, "Bold", "mm", "#fbf7ecdd")
    if stack.value:
        centre = (middle - stack.name_width / 2 + ROW / 2 - 1, top + len(stack.name) * LINE / 2)
        canvas.disc(centre, ROW / 2 - 2, INK)
        canvas.text(centre, stack.value, TEXT, "#ffe9a8", "Bold", "mm")
    if stack.star:
        for size, ink in ((STAR + 4, INK), (STAR - 8, "#ffd23e")):
            centre = (middle + stack.name_width / 2 - STAR / 2 + 2, top + len(stack.name) * LINE / 2)
            draw_icon(canvas, "star", centre, size, ink)
    top += len(stack.name) * LINE + 3
    for row in stack.rows:
        left = middle - sum(chip.width + GAP for chip in row) / 2
        for chip in row:
            canvas.stick(_chip_sprite(chip), (left, top))
            left += chip.width + GAP
        top += ROW + GAP


def draw_list(world: World, areas: Sequence[str], width: int) -> Canvas:
    """Each area's name and every unit in it, run on like text."""
    names: list[tuple[Point, str]] = []
    chips: list[tuple[Point, Chip]] = []
    left, top = float(INDENT), INDENT
    for area in areas:
        own = [chip for row in stack_of(world, area).rows for chip in row]
        name = shorten(label_of(world, area), width / 2, TEXT, "Bold")
        lead = text_width(name, TEXT, "Bold") + 8
        if left > INDENT and left + lead + sum(chip.width + GAP for chip in own) > width - INDENT:
            left, top = INDENT, top + LIST_ROW
        names.append(((left, top + ROW / 2), name))
        left += lead
        for chip in own:
            if left + chip.width > width - INDENT:
                left, top = 4 * INDENT, top + LIST_ROW
            chips.append(((left, top), chip))
            left += chip.width + GAP
        left += 2 * INDENT
    canvas = Canvas.blank(width, top + ROW + INDENT, PAPER)
    for at, name in names:
        canvas.text(at, name, TEXT, INK, "Bold")
    for at, chip in chips:
        canvas.stick(_chip_sprite(chip), at)
    return canvas


@cache
def _offsets(reach: int) -> list[Point]:
    steps = range(-reach, reach + 1, 12)
    return sorted(
        ((x, y) for x in steps for y in steps if math.hypot(x, y) <= reach), key=lambda xy: math.hypot(*xy)
    )


def find_room(
    anchor: Point, size: tuple[float, float], taken: Sequence[Box], limits: tuple[int, int], reach: int
) -> Box | None:
    """The nearest free place to the anchor, within the picture."""
    width, height = size
    # Each box, grown to cover every top left corner that it rules out.
    barred = [(b[0] - 6 - width, b[1] - 3 - height, b[2] + 6, b[3] + 3) for b in taken]
    x, y = anchor[0] - width / 2, anchor[1] - height / 2
    near = [b for b in barred if b[0] - reach < x < b[2] + reach and b[1] - reach < y < b[3] + reach]
    for dx, dy in _offsets(reach):
        left, top = x + dx, y + dy
        if 4 <= left <= limits[0] - 4 - width and 4 <= top <= limits[1] - 4 - height:
            for b in near:
                if b[0] < left < b[2] and b[1] < top < b[3]:
                    break
            else:
                return left, top, left + width, top + height
    return None

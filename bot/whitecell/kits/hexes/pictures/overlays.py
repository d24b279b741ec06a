"""What is drawn along and across hexes: the grid, rivers and borders, tints and arrows."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from PIL import Image, ImageDraw

from whitecell.kits.hexes.grid import Hex, Hexside, Point
from whitecell.kits.hexes.pictures.window import Window
from whitecell.render.canvas import Canvas, Colour

OVERSAMPLING = 2


class Stencil:
    """Many shapes painted in one colour at once, so that a tint does not darken where they overlap."""

    def __init__(self, window: Window) -> None:
        self._image = Image.new("L", (window.width * OVERSAMPLING, window.height * OVERSAMPLING))
        self._pen = ImageDraw.Draw(self._image)

    def polygon(self, points: Iterable[Point], cut: bool = False) -> None:
        self._pen.polygon(_enlarged(points), 0 if cut else 255)

    def line(self, points: Iterable[Point], width: float) -> None:
        thickness = max(1, round(width * OVERSAMPLING))
        self._pen.line(_enlarged(points), 255, thickness, joint="curve" if thickness > 6 else None)

    def disc(self, centre: Point, radius: float) -> None:
        self._pen.circle(_enlarged([centre])[0], radius * OVERSAMPLING, 255)

    def mask(self) -> Image.Image:
        return self._image.reduce(OVERSAMPLING)

    def paint(self, canvas: Canvas, colour: Colour) -> None:
        if box := self._image.getbbox():
            left, top = box[0] // OVERSAMPLING, box[1] // OVERSAMPLING
            used = self._image.reduce(OVERSAMPLING, (left * OVERSAMPLING, top * OVERSAMPLING, *box[2:]))
            canvas.stamp(used, (left, top), colour)


def tint(canvas: Canvas, window: Window, hexes: Iterable[Hex], colour: Colour) -> None:
    stencil = Stencil(window)
    for hex_ in hexes:
        if window.shows(hex_):
            stencil.polygon(window.outline(hex_))
    stencil.paint(canvas, colour)


def draw_grid(canvas: Canvas, window: Window, colour: Colour) -> None:
    stencil = Stencil(window)
    for hex_ in window.hexes():
        corners = window.outline(hex_)
        stencil.line([*corners, corners[0]], max(1, window.scale / 70))
    stencil.paint(canvas, colour)


def draw_hexsides(
    canvas: Canvas,
    window: Window,
    sides: Iterable[Hexside],
    colour: Colour,
    width: float,
    flowing: bool = False,
) -> None:
    """`width` is a fraction of a hex. A flowing line has its corners rounded, as a river's are."""
    stencil = Stencil(window)
    for chain in _chains(window, [side for side in sides if window.shows(side[0], 2)]):
        stencil.line(_rounded(_rounded(chain)) if flowing else chain, width * window.scale)
    stencil.paint(canvas, colour)


def draw_ways(
    canvas: Canvas, window: Window, chains: Iterable[Sequence[Point]], colour: Colour, width: float
) -> None:
    """Roads or tracks through grid points, with their bends rounded. `width` is a fraction of a hex."""
    stencil = Stencil(window)
    for chain in chains:
        stencil.line(_rounded(_rounded(list(map(window.pixel, chain)))), width * window.scale)
    stencil.paint(canvas, colour)


def draw_arrow(
    canvas: Canvas, points: Sequence[Point], colour: Colour, width: float, short: float = 0
) -> None:
    """An arrow with a pale edge, whose tip stops `short` pixels before the last point."""
    (x0, y0), (x1, y1) = points[-2:]
    length = math.hypot(x1 - x0, y1 - y0)
    if not length:
        return
    dx, dy = (x1 - x0) / length, (y1 - y0) / length
    head = min(2.6 * width, length - short)
    neck = (x1 - dx * (short + head), y1 - dy * (short + head))
    shaft = _rounded([*points[:-1], neck])
    for ink, extra in (("#ffffffb0", width / 4), (colour, 0)):
        wing = 1.5 * width + 1.6 * extra
        canvas.line(shaft, ink, width + 2 * extra)
        canvas.polygon(
            [
                (x1 - dx * (short - 2 * extra), y1 - dy * (short - 2 * extra)),
                (neck[0] - dy * wing - dx * extra, neck[1] + dx * wing - dy * extra),
                (neck[0] + dy * wing - dx * extra, neck[1] - dx * wing - dy * extra),
            ],
            ink,
        )


def draw_burst(canvas: Canvas, centre: Point, radius: float, colour: Colour, edge: Colour) -> None:
    for ink, size in ((edge, radius), (colour, radius * 0.76)):
        spikes = [(size * (0.55 if at % 2 else 1), at * math.pi / 8) for at in range(16)]
        canvas.polygon(
            [(centre[0] + far * math.sin(turn), centre[1] - far * math.cos(turn)) for far, turn in spikes],
            ink,
        )


def _chains(window: Window, sides: list[Hexside]) -> list[list[Point]]:
    """Hexsides joined end to end, in pixels, broken where three meet."""
    joined: defaultdict[Point, list[Point]] = defaultdict(list)
    for side in sorted(sides):
        one, other = ((round(x, 3), round(y, 3)) for x, y in window.grid.ends(side))
        joined[one].append(other)
        joined[other].append(one)
    through = {corner for corner, others in joined.items() if len(others) == 2}
    chains = []
    for start in sorted(joined, key=through.__contains__):
        while joined[start]:
            chain = [start]
            while joined[chain[-1]] and (len(chain) == 1 or chain[-1] in through):
                following = joined[chain[-1]].pop()
                joined[following].remove(chain[-1])
                chain.append(following)
            chains.append([window.pixel(corner) for corner in chain])
    return chains


def _rounded(points: Sequence[Point]) -> list[Point]:
    """One round of corner cutting, which keeps both ends."""
    cut = [
        (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
        for (x0, y0), (x1, y1) in pairwise(points)
        for share in (0.25, 0.75)
    ]
    return [points[0], *cut, points[-1]]


def _enlarged(points: Iterable[Point]) -> list[Point]:
    return [(x * OVERSAMPLING, y * OVERSAMPLING) for x, y in points]

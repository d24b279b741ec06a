"""A scene as a PNG: a title bar, the map, what the map had no room for, and the key."""

import math
from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from whitecell.engine.scenes.colours import FOCUS, FRAME, FRAME_TEXT, HEADING, INK, PAPER, SHADE
from whitecell.engine.scenes.scene import LEGIBLE, WIDTH, Scene
from whitecell.engine.scenes.shapes import Colour, Drawing, Figure, Stroke
from whitecell.render.canvas import Canvas
from whitecell.render.ground import ground
from whitecell.render.layout import Laid, lay_out
from whitecell.render.text import label, shorten, text_width, wrap
from whitecell.render.windows import Window, windows

BAR, TITLE, INDENT, GAP = 60, 33, 10, 3
LONGEST_LIST = 420
"""Pixels."""
PALETTE_STRIDE = 4
"""Choosing colours from every fourth pixel each way gives the same picture in much less time."""


class Picture(NamedTuple):
    png: bytes
    alt: str


def paint(scene: Scene) -> Picture:
    parts = [_title_bar(scene)] if scene.title else []
    shown = windows(scene)
    for window in shown:
        laid = lay_out(window, scene.pieces, scene.focus or scene.action)
        parts.append(_map(scene, window, laid, shown[-1]))
        if window is shown[0] and scene.key:
            parts.append(_rows([[figure] for figure in scene.key], FRAME, 0))
    if (window.readable or scene.focus) and (left_out := listed(scene, window, laid)):
        parts.append(_rows(left_out, PAPER, 20, LONGEST_LIST // len(shown)))
    if scene.legend and not (scene.focus or scene.lit):
        parts.append(_rows([[figure] for figure in scene.legend], PAPER, 12))
    if lines := wrap(scene.caption, WIDTH - 4 * INDENT, LEGIBLE, most=3):
        parts.append(_rows([[label(line, LEGIBLE, FRAME_TEXT, "Regular")] for line in lines], FRAME, WIDTH))
    return Picture(_png(parts), scene.alt)


def _title_bar(scene: Scene) -> Image.Image:
    bar, title = Drawing(), shorten(scene.title, 0.7 * WIDTH, TITLE, "Bold")
    room = WIDTH - text_width(title, TITLE, "Bold") - 60
    bar.text((16, BAR / 2), title, TITLE, HEADING, "Bold")
    bar.text((WIDTH - 16, BAR / 2), shorten(scene.subject, room, TITLE), TITLE, FRAME_TEXT, anchor="rm")
    return Canvas(Image.new("RGB", (WIDTH, BAR), FRAME)).paint(bar).image


def _map(scene: Scene, window: Window, laid: Sequence[Laid], close: Window) -> Image.Image:
    image, places = ground(window, scene.washes), scene.sheet.places
    laps = [Canvas(image, window.scale, corner, hurried=True) for corner in window.corners()]
    for lap in laps:
        lap.paint(scene.markers if scene.lit else [*scene.markers, *scene.traces])
    if scene.lit:
        _shade(laps, [ring for place in {*scene.lit, *scene.ringed} for ring in places[place].rings])
    rings = [ring for place in scene.ringed for ring in places[place].rings]
    for lap in laps:
        for colour, pixels in ((INK, 8.5), (FOCUS, 5.4)) if window.readable else ((INK, 5.4), (FOCUS, 3)):
            lap.paint(Stroke(((*ring, *ring[:2]),), colour, pixels / window.scale) for ring in rings)
    canvas = Canvas(image, hurried=True).paint(_leaders(laid))
    for each in laid:
        canvas.stick(each.look.figure, each.centre, each.scale)
    for lap in laps:
        lap.paint(scene.flashes)
    if window is not close:
        (x, y), share = (
            window.pixel((close.left / close.scale, close.top / close.scale)),
            window.scale / close.scale,
        )
        canvas.pen.rectangle((x, y, x + WIDTH * share, y + close.height * share), None, INK, 3)
        canvas.pen.rectangle((0, window.height - 4, WIDTH, window.height), FRAME)
    return image


def _shade(laps: Sequence[Canvas], bright: Sequence[Sequence[float]]) -> None:
    mask = Image.new("L", laps[0].image.size, 255)
    for lap in laps:
        Canvas(mask, lap.scale, lap.corner).erase(bright)
    laps[0].stamp(mask, (0, 0), SHADE)


def _leaders(laid: Iterable[Laid]) -> Drawing:
    lines = Drawing()
    for each in (each for each in laid if each.piece.pinned):
        (x, y), (left, top, right, bottom) = each.spot, each.box
        edge = (min(max(x, left + 12), right - 12), min(max(y, top + 6), bottom - 6))
        if math.dist(edge, each.spot) > 10:
            lines.line([each.spot, edge], INK, 2.2)
            lines.disc(each.spot, 5, INK)
    return lines


def listed(scene: Scene, window: Window, laid: Iterable[Laid]) -> list[Sequence[Figure]]:
    """The pieces that are not shown in full, in a close-up those nearest to its subject first."""
    full = {id(each.piece) for each in laid if not each.look.brief}
    subjects = [scene.sheet.places[place].at for place in (scene.focus or scene.action)[:6]]
    spots = [*map(window.pixel, subjects)] or [(WIDTH / 2, window.height / 2)]
    left_out = [
        piece for piece in scene.pieces if piece.listing and id(piece) not in full and window.shows(piece.at)
    ]
    if window.readable:
        left_out.sort(key=lambda piece: min(math.dist(window.pixel(piece.at), spot) for spot in spots))
    return [piece.listing for piece in left_out]


def _rows(groups: Sequence[Sequence[Figure]], colour: Colour, gap: int, tallest: int = 2000) -> Image.Image:
    """Figures run on like text. A group stays on one line if it can."""
    drawing, indent = Drawing(), INDENT * bool(gap)
    left, top, bottom = float(indent), 4.0, 4.0
    for number, group in enumerate(groups):
        if left > indent and left + sum(each.width + GAP for each in group) - GAP > WIDTH - indent + 1:
            left, top = indent, bottom + GAP
        if top > tallest:
            rest = label(f"and {len(groups) - number} more: zoom in to see them", LEGIBLE, INK, "Italic")
            drawing.put(rest, (left, top))
            bottom = top + rest.height
            break
        height = max(figure.height for figure in group)
        for figure in group:
            if left > indent and left + figure.width > WIDTH - indent + 1:
                left, top = 4 * indent, bottom + GAP
            drawing.put(figure, (left, top + (height - figure.height) / 2))
            left, bottom = left + figure.width + GAP * bool(gap), max(bottom, top + height)
        left += gap
    return Canvas(Image.new("RGB", (WIDTH, round(bottom) + 4), colour)).paint(drawing).image


def _png(parts: Sequence[Image.Image]) -> bytes:
    """With a palette it is smaller and quicker. The parts are joined when a pixel takes one byte."""
    samples = [
        part.resize([-(-side // PALETTE_STRIDE) for side in part.size], Image.Resampling.NEAREST)
        for part in parts
    ]
    palette, saved = _joined(samples).quantize(256, Image.Quantize.FASTOCTREE), BytesIO()
    whole = _joined([part.quantize(palette=palette, dither=Image.Dither.NONE) for part in parts])
    whole.save(saved, "PNG", compress_level=1)
    return saved.getvalue()


def _joined(parts: Sequence[Image.Image]) -> Image.Image:
    whole, top = parts[0].crop((0, 0, parts[0].width, sum(part.height for part in parts))), parts[0].height
    for part in parts[1:]:
        whole.paste(part, (0, top))
        top += part.height
    return whole

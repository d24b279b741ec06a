"""A surface with smooth edges.

Each shape is drawn large on a mask of its own and scaled down, so adding one to a cached background costs
only its own area.
"""

import math
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from io import BytesIO

from PIL import Image, ImageChops, ImageColor, ImageDraw

from whitecell.render.text import Weight, text_mask

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, right, bottom."""
Colour = str
"""`#rrggbb`, or `#rrggbbaa` for a tint."""

OVERSAMPLING = 3
PALETTE_STRIDE = 3
"""Choosing colours from every third pixel each way gives the same picture in a third of the time."""
CACHED_PIXELS, CACHED_POINTS = 4096, 40


class Canvas:
    def __init__(self, image: Image.Image) -> None:
        self.image = image

    @classmethod
    def blank(cls, width: int, height: int, colour: Colour) -> "Canvas":
        return cls(Image.new("RGB", (width, height), colour))

    @cached_property
    def _pen(self) -> ImageDraw.ImageDraw:
        return ImageDraw.Draw(self.image)

    def copy(self) -> "Canvas":
        return Canvas(self.image.copy())

    def paste(self, other: "Canvas", at: Point, radius: int = 0) -> None:
        mask = _rounded_mask(*other.image.size, radius, 0) if radius else None
        self.image.paste(other.image, (round(at[0]), round(at[1])), mask)

    def stamp(self, mask: Image.Image, at: Point, colour: Colour) -> None:
        """Paint the colour through a mask whose top left corner is at `at`."""
        red, green, blue, *alpha = ImageColor.getrgb(colour)
        if alpha:
            mask = ImageChops.multiply(mask, Image.new("L", mask.size, alpha[0]))
        self._pen.bitmap((round(at[0]), round(at[1])), mask, (red, green, blue))

    def stick(self, sprite: Image.Image, at: Point) -> None:
        self.image.paste(sprite, (round(at[0]), round(at[1])), sprite)

    def box(self, box: Box, colour: Colour, radius: int = 0, outline: int = 0) -> None:
        """A filled rectangle, or only its edge when `outline` gives a width."""
        left, top, right, bottom = map(round, box)
        if right > left and bottom > top:
            self.stamp(_rounded_mask(right - left, bottom - top, radius, outline), (left, top), colour)

    def disc(self, centre: Point, radius: float, colour: Colour, outline: int = 0) -> None:
        x, y = round(centre[0] - radius), round(centre[1] - radius)
        size = round(2 * radius)
        self.box((x, y, x + size, y + size), colour, math.ceil(radius), outline)

    def polygon(self, points: Sequence[Point], colour: Colour, holes: Sequence[Sequence[Point]] = ()) -> None:
        self._shape([points, *holes], 0, colour)

    def line(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        """A line with round joints and ends."""
        self._shape([points], width, colour)

    def text(
        self,
        at: Point,
        text: str,
        size: int,
        colour: Colour,
        weight: Weight = "Regular",
        anchor: str = "lm",
        halo: Colour | None = None,
    ) -> None:
        """One line of text. `anchor` is Pillow's: `lm` is left and middle, `mm` the centre."""
        for ink, stroke in ((halo, max(2, size // 9)), (colour, 0)):
            if ink and text:
                mask, (dx, dy) = text_mask(text, size, weight, anchor, stroke)
                self.stamp(mask, (at[0] + dx, at[1] + dy), ink)

    def png(self) -> bytes:
        return png_of([self])

    def with_palette(self) -> Image.Image:
        return _with_palette([self.image])

    def _shape(self, paths: Sequence[Sequence[Point]], width: float, colour: Colour) -> None:
        """With a width, a line. Without, a polygon and its holes."""
        xs, ys = zip(*paths[0], strict=True)
        margin = width or 1
        left, top = max(0, math.floor(min(xs) - margin)), max(0, math.floor(min(ys) - margin))
        right = min(self.image.width, math.ceil(max(xs) + margin))
        bottom = min(self.image.height, math.ceil(max(ys) + margin))
        if right <= left or bottom <= top:
            return
        placed = tuple(
            tuple((int((x - left) * OVERSAMPLING), int((y - top) * OVERSAMPLING)) for x, y in path)
            for path in paths
        )
        small = (right - left) * (bottom - top) <= CACHED_PIXELS and len(xs) <= CACHED_POINTS
        thickness = max(1, round(width * OVERSAMPLING)) if width else 0
        mask = (_small_mask if small else _mask)(right - left, bottom - top, placed, thickness)
        self.stamp(mask, (left, top), colour)


def sprite(width: int, height: int, draw: Callable[[Canvas], None]) -> Image.Image:
    """A small drawing that is worth keeping. Where it looks alike on black and on white, it is opaque."""
    on_black, on_white = (Canvas.blank(width, height, ground) for ground in ("#000000", "#ffffff"))
    draw(on_black)
    draw(on_white)
    alpha = ImageChops.invert(ImageChops.subtract(on_white.image, on_black.image).convert("L"))
    return Image.merge("RGBa", (*on_black.image.split(), alpha)).convert("RGBA")


def stacked(parts: Sequence[Canvas]) -> Canvas:
    """Parts of one width, from the top down."""
    return Canvas(_joined([part.image for part in parts]))


def png_of(parts: Sequence[Canvas]) -> bytes:
    """Of the parts `stacked`. With a palette it is smaller, and several times quicker."""
    saved = BytesIO()
    _with_palette([part.image for part in parts]).save(saved, "PNG", compress_level=2)
    return saved.getvalue()


def _with_palette(parts: Sequence[Image.Image]) -> Image.Image:
    """They are joined last, when a pixel takes one byte and not four."""
    samples = [
        part.resize([-(-side // PALETTE_STRIDE) for side in part.size], Image.Resampling.NEAREST)
        for part in parts
    ]
    palette = _joined(samples).quantize(256, Image.Quantize.FASTOCTREE)
    return _joined([part.quantize(palette=palette, dither=Image.Dither.NONE) for part in parts])


def _joined(parts: Sequence[Image.Image]) -> Image.Image:
    if len(parts) == 1:
        return parts[0]
    whole, top = parts[0].crop((0, 0, parts[0].width, sum(part.height for part in parts))), parts[0].height
    for part in parts[1:]:
        whole.paste(part, (0, top))
        top += part.height
    return whole


def _mask(width: int, height: int, paths: tuple[tuple[Point, ...], ...], thickness: int) -> Image.Image:
    mask = Image.new("L", (width * OVERSAMPLING, height * OVERSAMPLING))
    pen, (outline, *holes) = ImageDraw.Draw(mask), paths
    if thickness:
        pen.line(outline, 255, thickness, joint="curve")
        for end in (outline[0], outline[-1]):
            pen.circle(end, thickness / 2 - 0.5, 255)
    else:
        pen.polygon(outline, 255)
    for hole in holes:
        pen.polygon(hole, 0)
    return mask.reduce(OVERSAMPLING)


# Symbols and silhouettes come again and again.
_small_mask = lru_cache(maxsize=1536)(_mask)


@lru_cache(maxsize=256)
def _rounded_mask(width: int, height: int, radius: int, outline: int) -> Image.Image:
    scale = OVERSAMPLING if radius else 1
    mask = Image.new("L", (width * scale, height * scale))
    ImageDraw.Draw(mask).rounded_rectangle(
        (0, 0, mask.width - 1, mask.height - 1),
        radius * scale,
        fill=None if outline else 255,
        outline=255,
        width=outline * scale,
    )
    return mask.reduce(scale)

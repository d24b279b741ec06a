"""Paints shapes on an image. For smooth edges each is drawn large on a mask of its own, and scaled down."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from io import BytesIO
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImagePath

from whitecell.engine.scenes import shapes
from whitecell.engine.scenes.colours import channels
from whitecell.engine.scenes.shapes import Box, Colour, Figure, Path, Point, Shape, path_of, points_of
from whitecell.render.icons import icon_mask
from whitecell.render.text import text_mask

SMALL, LARGE = 10_000, 20_000
"""Pixels. A small mask is drawn 3 times as large, and others twice. A hurried canvas skips a large one."""
PALE_EDGE = "#f4f0e4"


class Placed(NamedTuple):
    path: ImagePath.Path
    box: Box
    ink: int


class Canvas:
    """`corner` is the point at the image's top left."""

    def __init__(
        self, image: Image.Image, scale: float = 1, corner: Point = (0, 0), hurried: bool = False
    ) -> None:
        self.image, self.scale, self.corner, self.hurried = image, scale, corner, hurried

    @cached_property
    def pen(self) -> ImageDraw.ImageDraw:
        return ImageDraw.Draw(self.image, "RGBA" if self.image.mode == "RGB" else None)

    def pixel(self, point: Point) -> Point:
        return (point[0] - self.corner[0]) * self.scale, (point[1] - self.corner[1]) * self.scale

    def paint(self, drawing: Iterable[Shape]) -> "Canvas":
        for shape in drawing:
            match shape:
                case shapes.Text():
                    self._text(shape)
                case shapes.Plate():
                    self._plate(shape)
                case shapes.Fill(rings, colour, holes):
                    self._shape(self.placed(rings, holes), colour)
                case shapes.Stroke(paths, colour, width, widest):
                    thickness = min(width * self.scale, widest or math.inf)
                    self._shape(self.placed(paths, margin=thickness), colour, thickness)
                case shapes.Icon(name, centre, size, colour):
                    (x, y), side = self.pixel(centre), max(1, round(size * self.scale))
                    self.stamp(icon_mask(name, side), (x - side / 2, y - side / 2), colour)
                case shapes.Stamps(figure, points):
                    for point in points_of(points):
                        self.stick(figure, self.pixel(point), self.scale)
                case shapes.Arrow() if self.placed([shape.path], margin=40):
                    self.paint(_arrow_parts(shape, self.scale))
                case shapes.Glow() | shapes.Clip() | shapes.Photo():
                    self._ground(shape)
        return self

    def _ground(self, shape: shapes.Glow | shapes.Clip | shapes.Photo) -> None:
        match shape:
            case shapes.Glow():
                self._glow(shape)
            case shapes.Clip():
                self._clip(shape)
            case shapes.Photo():
                self._photo(shape)

    def stamp(self, mask: Image.Image, at: Point, colour: Colour) -> None:
        """Paint the colour through a mask whose top left corner is at this pixel."""
        red, green, blue, opacity = channels(colour)
        if opacity < 255:
            mask = ImageChops.multiply(mask, Image.new("L", mask.size, opacity))
        if self.image.mode == "RGB":
            self.pen.bitmap((round(at[0]), round(at[1])), mask, (red, green, blue))
        else:
            layer = Image.new("RGBA", mask.size, (red, green, blue))
            layer.putalpha(mask)
            self._lay(layer, at)

    def stick(self, figure: Figure, centre: Point, scale: float = 1) -> None:
        """Centred on a pixel."""
        (x, y), across, down = centre, figure.width * scale / 2, figure.height * scale / 2
        if not (-across < x < self.image.width + across and -down < y < self.image.height + down):
            return
        if parts := _parts_of(figure):
            for part, (dx, dy) in parts:
                self.stick(part, (x - across + dx * scale, y - down + dy * scale), scale)
        else:
            self._lay(_sprite(figure, round(scale, 4)), (x - across, y - down))

    def erase(self, rings: Sequence[Path]) -> None:
        """On a mask."""
        for each in self.placed(rings):
            self.pen.polygon(each.path, 0)

    def _lay(self, layer: Image.Image, at: Point) -> None:
        corner = round(at[0]), round(at[1])
        if self.image.mode == "RGB":
            self.image.paste(layer, corner, layer)
        else:
            self.image.alpha_composite(layer, corner)

    def _text(self, text: shapes.Text) -> None:
        (x, y), size = self.pixel(text.at), round(text.size * self.scale)
        reach = size * len(text.text)
        if size < 9 or not (-reach < x < self.image.width + reach and -size < y < self.image.height + size):
            return
        for ink, stroke in ((text.halo, max(2, size // 9)), (text.colour, 0)):
            if ink:
                mask, (dx, dy) = text_mask(text.text, size, text.weight, text.anchor, stroke)
                self.stamp(mask, (x + dx, y + dy), ink)

    def _plate(self, plate: shapes.Plate) -> None:
        left, top, right, bottom = map(round, (*self.pixel(plate.box[:2]), *self.pixel(plate.box[2:])))
        radius, outline = round(plate.radius * self.scale), math.ceil(plate.outline * self.scale - 0.2)
        if min(right, self.image.width) <= max(left, 0) or min(bottom, self.image.height) <= max(top, 0):
            return
        if radius or plate.outline or self.image.mode != "RGB":
            mask = _rounded_mask(right - left, bottom - top, radius, max(outline, bool(plate.outline)))
            self.stamp(mask, (left, top), plate.colour)
        else:
            self.pen.rectangle((left, top, right - 1, bottom - 1), plate.colour)

    def placed(self, paths: Sequence[Path], holes: Sequence[Path] = (), margin: float = 0) -> list[Placed]:
        """Those that show, in pixels, each after any that is around it."""
        (x, y), (width, height), placed = self.pixel((0, 0)), self.image.size, []
        for ink, group in ((255, paths), (0, holes)):
            for numbers in group:
                path = ImagePath.Path(numbers)
                path.transform((self.scale, 0, x, 0, self.scale, y))
                left, top, right, bottom = box = path.getbbox()
                if right > -margin and bottom > -margin and left < width + margin and top < height + margin:
                    placed.append(Placed(path, box, ink))
        if holes:
            placed.sort(key=lambda each: (each.box[0] - each.box[2]) * (each.box[3] - each.box[1]))
        return placed

    def bounds(self, placed: Sequence[Placed], margin: float) -> tuple[int, int, int, int]:
        lefts, tops, rights, bottoms = zip(*(each.box for each in placed), strict=True)
        return (
            max(0, math.floor(min(lefts) - margin)),
            max(0, math.floor(min(tops) - margin)),
            min(self.image.width, math.ceil(max(rights) + margin)),
            min(self.image.height, math.ceil(max(bottoms) + margin)),
        )

    def _shape(self, placed: Sequence[Placed], colour: Colour, thickness: float = 0) -> None:
        if not placed:
            return
        left, top, right, bottom = box = self.bounds(placed, thickness + 1)
        pixels = (right - left) * (bottom - top)
        if not (self.hurried and pixels > LARGE):
            self.stamp(_mask(placed, box, thickness, 3 if pixels < SMALL else 2), (left, top), colour)
        elif thickness:
            for each in placed:
                _stroke(self.pen, each.path, colour, thickness)
        else:
            self.stamp(_mask(placed, box, 0, 1), (left, top), colour)

    def _glow(self, glow: shapes.Glow) -> None:
        blur = glow.width * self.scale / 2
        margin = math.ceil(2 * blur) + 2
        if placed := self.placed(glow.rings, margin=margin):
            box = (-margin, -margin, self.image.width + margin, self.image.height + margin)
            mask = _mask(placed, box, 0, 1).filter(ImageFilter.BoxBlur(blur))
            self.stamp(mask.filter(ImageFilter.BoxBlur(blur)), box[:2], glow.colour)

    def _photo(self, photo: shapes.Photo) -> None:
        image, corners = _decoded(photo.jpeg), (*self.pixel(photo.box[:2]), *self.pixel(photo.box[2:]))
        left, top, right, bottom = (round(each) for each in corners)
        shown = max(left, 0), max(top, 0), min(right, self.image.width), min(bottom, self.image.height)
        if shown[0] < shown[2] and shown[1] < shown[3]:
            x0, x1 = (image.width * (x - left) / (right - left) for x in shown[::2])
            y0, y1 = (image.height * (y - top) / (bottom - top) for y in shown[1::2])
            size = shown[2] - shown[0], shown[3] - shown[1]
            self.image.paste(image.resize(size, box=(x0, y0, x1, y1)), shown[:2])

    def _clip(self, clip: shapes.Clip) -> None:
        if placed := self.placed(clip.rings, clip.holes):
            inside = Canvas(self.image.copy(), self.scale, self.corner).paint(clip.shapes)
            self.image.paste(inside.image, mask=_mask(placed, (0, 0, *self.image.size), 0, 2))


@lru_cache(maxsize=1)
def _decoded(jpeg: bytes) -> Image.Image:
    return Image.open(BytesIO(jpeg), formats=["JPEG"]).convert("RGB")


def _mask(placed: Iterable[Placed], box: tuple[int, int, int, int], width: float, large: int) -> Image.Image:
    """With a width, lines. Without, polygons."""
    left, top, right, bottom = box
    mask = Image.new("L", ((right - left) * large, (bottom - top) * large))
    pen = ImageDraw.Draw(mask)
    for path, _, ink in placed:
        path.transform((large, 0, -left * large, 0, large, -top * large))
        if width:
            _stroke(pen, path, ink, width * large)
        else:
            pen.polygon(path, ink)
    return mask.reduce(large) if large > 1 else mask


def _stroke(pen: ImageDraw.ImageDraw, path: ImagePath.Path, ink: Colour | int, width: float) -> None:
    # Points that are closer together than this change nothing that shows, and each costs a joint.
    path.compact(width * 0.9 * (len(path) > 30))
    pen.line(path, ink, max(1, round(width)))
    # Pillow leaves a notch at each bend of a wide line.
    for x, y in points_of(path.tolist(True)) if width > 5.5 else ():
        pen.circle((x, y), width / 2 - 1, ink)


def _arrow_parts(arrow: shapes.Arrow, scale: float) -> Iterable[Shape]:
    *points, (x1, y1) = points_of(arrow.path)
    if not points or not (length := math.dist(points[-1], (x1, y1))):
        return
    widest = arrow.widest / scale
    width = min(max(arrow.width, 0.45 * widest), widest or math.inf)
    dx, dy = (x1 - points[-1][0]) / length, (y1 - points[-1][1]) / length
    short = min(arrow.short, length * 0.4)
    back = short + min(2.6 * width, length - short)
    x, y = neck = (x1 - dx * back, y1 - dy * back)
    for ink, edge in ((PALE_EDGE, width / 5), (arrow.colour, 0)):
        yield shapes.Stroke((path_of([*points, neck]),), ink, width + 2 * edge)
        wing, tip = 1.5 * width + 1.8 * edge, short - 2 * edge
        wings = [(x - dx * edge - dy * side, y - dy * edge + dx * side) for side in (wing, -wing)]
        yield shapes.Fill((path_of([(x1 - dx * tip, y1 - dy * tip), *wings]),), ink)


@lru_cache(maxsize=1024)
def _parts_of(figure: Figure) -> list[tuple[Figure, Point]]:
    """Of one that is made only of others. They come again and again, but it does not."""
    stamps = [shape for shape in figure.shapes if isinstance(shape, shapes.Stamps)]
    parts = [(each.figure, point) for each in stamps for point in points_of(each.points)]
    return parts if len(stamps) == len(figure.shapes) else []


@cached(LRUCache(2_000_000, getsizeof=lambda image: image.width * image.height), lock=Lock())
def _sprite(figure: Figure, scale: float) -> Image.Image:
    size = math.ceil(figure.width * scale), math.ceil(figure.height * scale)
    return Canvas(Image.new("RGBA", size), scale).paint(figure.shapes).image


@lru_cache(maxsize=128)
def _rounded_mask(width: int, height: int, radius: int, outline: int) -> Image.Image:
    large = 3 if radius else 1
    mask = Image.new("L", (width * large, height * large))
    box = (0, 0, mask.width - 1, mask.height - 1)
    ImageDraw.Draw(mask).rounded_rectangle(
        box, radius * large, None if outline else 255, 255, outline * large
    )
    return mask.reduce(large)

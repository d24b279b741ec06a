"""Fonts, measuring and wrapping."""

from bisect import bisect_right
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from whitecell.engine.resources import IMAGES
from whitecell.engine.scenes.scene import WIDTH
from whitecell.engine.scenes.shapes import Colour, Figure, Text, Weight

LONGEST_LINE = 400
"""Characters: more than fit across any picture."""


@lru_cache(maxsize=32)
def font(size: int, weight: Weight = "Regular") -> ImageFont.FreeTypeFont:
    # The basic layout gives the same pixels whether or not the host has libraqm.
    path = IMAGES / "fonts" / f"RobotoCondensed-{weight}.ttf"
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def text_width(text: str, size: int, weight: Weight = "Regular") -> float:
    return font(size, weight).getlength(text)


@lru_cache(maxsize=2048)
def text_mask(
    text: str, size: int, weight: Weight, anchor: str, stroke: int
) -> tuple[Image.Image, tuple[int, int]]:
    """The text as a mask, and the mask's offset from the anchor."""
    face, text = font(size, weight), text[:LONGEST_LINE].replace("\n", " ")
    left, top, right, bottom = map(int, face.getbbox(text, anchor=anchor, stroke_width=stroke))
    mask = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, face, anchor, stroke_width=stroke)
    return mask, (left, top)


def shorten(text: str, width: float, size: int, weight: Weight = "Regular") -> str:
    if text_width(text, size, weight) <= width:
        return text
    fits = bisect_right(
        range(1, len(text)), width, key=lambda end: text_width(f"{text[:end]}…", size, weight)
    )
    return text[:fits].rstrip() + "…"


def wrap(text: str, width: float, size: int, weight: Weight = "Regular", most: int = 99) -> list[str]:
    """Break the text into at most `most` lines, none wider than `width`."""
    lines: list[str] = []
    for word in text.split():
        if lines and (len(lines) == most or text_width(f"{lines[-1]} {word}", size, weight) <= width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return [shorten(line, width, size, weight) for line in lines]


@lru_cache(maxsize=1024)
def label(
    text: str, size: int, colour: Colour, weight: Weight = "Bold", halo: Colour | None = None
) -> Figure:
    """One line, with no more room around it than it needs."""
    text = shorten(text, WIDTH - 32, size, weight)
    width, height = round(text_width(text, size, weight)) + 8, round(size * 1.1)
    return Figure(width, height, (Text((width / 2, height / 2), text, size, colour, weight, "mm", halo),))

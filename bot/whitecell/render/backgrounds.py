"""Caches for every game's large backgrounds, so that memory does not grow with the number of games."""

import functools
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import ParamSpec

from PIL import Image

from whitecell.render.canvas import Canvas

P = ParamSpec("P")


class Shelf:
    """A pixel takes one byte: a picture ends with a palette, so its background may as well have one."""

    def __init__(self, most_pixels: int) -> None:
        self._most_pixels = most_pixels
        self._kept: OrderedDict[Hashable, Image.Image] = OrderedDict()
        self._lock = threading.Lock()

    def __call__(self, draw: Callable[P, Canvas]) -> Callable[P, Canvas]:
        """Caches by the arguments. Each call gets a canvas of its own to draw on."""

        @functools.wraps(draw)
        def fresh(*args: P.args, **named: P.kwargs) -> Canvas:
            key = draw, args, tuple(named.items())
            with self._lock:
                image = self._kept.pop(key, None)
            image = image or draw(*args, **named).with_palette()
            with self._lock:
                self._kept[key] = image
                while sum(each.width * each.height for each in self._kept.values()) > self._most_pixels:
                    self._kept.popitem(last=False)
            return Canvas(image.convert("RGB"))

        return fresh


background = Shelf(18_000_000)
"""For printed maps, which take up to a second to draw."""
passing_background = Shelf(6_000_000)
"""For those that follow the position, so that they do not push the others out."""

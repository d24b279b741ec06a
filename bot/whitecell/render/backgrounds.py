"""Caches for every game's large backgrounds, so that memory does not grow with the number of games."""

import functools
import threading
from collections.abc import Callable, Hashable
from typing import ParamSpec

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from PIL import Image

from whitecell.render.canvas import Canvas

P = ParamSpec("P")


class Shelf:
    """A pixel takes one byte: a picture ends with a palette, so its background may as well have one."""

    def __init__(self, most_pixels: int) -> None:
        self._kept: LRUCache[Hashable, Image.Image] = LRUCache(
            most_pixels, getsizeof=lambda image: image.width * image.height
        )
        self._lock = threading.Lock()

    def __call__(self, draw: Callable[P, Canvas]) -> Callable[P, Canvas]:
        """Caches by the arguments. Each call gets a canvas of its own to draw on."""

        @cached(self._kept, key=functools.partial(hashkey, draw), lock=self._lock)
        def kept(*args: P.args, **named: P.kwargs) -> Image.Image:
            return draw(*args, **named).with_palette()

        @functools.wraps(draw)
        def fresh(*args: P.args, **named: P.kwargs) -> Canvas:
            return Canvas(kept(*args, **named).convert("RGB"))

        return fresh


background = Shelf(18_000_000)
"""For printed maps, which take up to a second to draw."""
passing_background = Shelf(6_000_000)
"""For those that follow the position, so that they do not push the others out."""

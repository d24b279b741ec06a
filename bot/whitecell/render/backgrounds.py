"""One cache for every game's large backgrounds, so that memory does not grow with the number of games."""

import functools
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import ParamSpec

from PIL import Image

from whitecell.render.canvas import Canvas

P = ParamSpec("P")
MOST_PIXELS = 32_000_000
"""Each takes one byte: a picture ends with a palette, so its background may as well have one."""

_kept: OrderedDict[Hashable, Image.Image] = OrderedDict()
_lock = threading.Lock()


def background(draw: Callable[P, Canvas]) -> Callable[P, Canvas]:
    """Caches by the arguments. Each call gets a canvas of its own to draw on."""

    @functools.wraps(draw)
    def fresh(*args: P.args, **named: P.kwargs) -> Canvas:
        key = draw, args, tuple(named.items())
        with _lock:
            image = _kept.pop(key, None)
        image = image or draw(*args, **named).with_palette()
        with _lock:
            _kept[key] = image
            while sum(each.width * each.height for each in _kept.values()) > MOST_PIXELS:
                _kept.popitem(last=False)
        return Canvas(image.convert("RGB"))

    return fresh

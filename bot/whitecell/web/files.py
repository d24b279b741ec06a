"""The files of the page: its own, Leaflet, the fonts and the icons. Nothing comes from another site."""

import gzip
import hashlib
from functools import cache
from importlib.resources import files
from io import BytesIO
from pathlib import PurePath
from typing import NamedTuple

from PIL import Image

from whitecell.engine.resources import IMAGES
from whitecell.render.icons import icon_mask, known_icon

TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".ttf": "font/ttf",
    ".svg": "image/svg+xml",
}
ICON_PIXELS = 160


class File(NamedTuple):
    """Compressed."""

    body: bytes
    type: str
    tag: str


def _file(content: bytes, media_type: str) -> File:
    return File(gzip.compress(content, mtime=0), media_type, hashlib.sha256(content).hexdigest()[:16])


def page_files() -> dict[str, File]:
    leaflet = files("xstatic.pkg.leaflet") / "data"
    found = [*(files("whitecell.web") / "page").iterdir(), leaflet / "leaflet.js", leaflet / "leaflet.css"]
    found += [IMAGES / "fonts" / f"RobotoCondensed-{weight}.ttf" for weight in ("Regular", "Bold")]
    suffixes = ((each, PurePath(each.name).suffix) for each in found)
    return {
        each.name: _file(each.read_bytes(), TYPES[suffix]) for each, suffix in suffixes if suffix in TYPES
    }


def icon_file(name: str) -> File:
    return _icon_file(known_icon(name))


@cache
def _icon_file(name: str) -> File:
    """The page gives it its colour."""
    image, saved = Image.new("LA", (ICON_PIXELS, ICON_PIXELS)), BytesIO()
    image.putalpha(icon_mask(name, ICON_PIXELS))
    image.save(saved, "PNG")
    return _file(saved.getvalue(), "image/png")

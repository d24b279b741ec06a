"""A scene as JSON, in parts that are named by their content, so that a page is sent only what it lacks."""

import hashlib
from array import array
from collections.abc import Collection
from functools import lru_cache

import msgspec

from whitecell.engine.scenes.scene import Piece, Scene, Sheet

PRECISION = 10
"""A sheet's paths are sent in tenths of a map unit."""


class Parts:
    def __init__(self, held: Collection[str]) -> None:
        self._held = held
        self.missing: dict[str, msgspec.Raw] = {}

    def name(self, value: object) -> str:
        return self._kept(digest(encoded := msgspec.json.encode(value)), encoded)

    def scene(self, scene: Scene) -> dict[str, object]:
        layers = ("washes", "markers", "traces", "flashes", "key", "legend", "extent")
        return {
            "map": scene.map,
            "alt": self.name(scene.alt),
            "start": list(scene.focus or scene.action),
            "sheet": self._kept(*_sheet(scene.sheet)),
            "pieces": [self._piece(piece) for piece in scene.pieces],
        } | {layer: self.name(getattr(scene, layer)) for layer in layers}

    def _piece(self, piece: Piece) -> str:
        name = _piece_name(piece)
        return name if name in self._held else self._kept(name, msgspec.json.encode(piece))

    def _kept(self, name: str, encoded: bytes) -> str:
        if name not in self._held:
            self.missing[name] = msgspec.Raw(encoded)
        return name


def digest(encoded: bytes) -> str:
    return hashlib.blake2b(encoded, digest_size=5).hexdigest()


@lru_cache(maxsize=4096)
def _piece_name(piece: Piece) -> str:
    return digest(msgspec.json.encode(piece))


@lru_cache(maxsize=8)
def _sheet(sheet: Sheet) -> tuple[str, bytes]:
    """A long path is listed once, as steps from point to point, and shapes give its number."""
    numbers: dict[int, int] = {}
    paths: list[list[int]] = []

    def number_of(path: "array[float]") -> int:
        if id(path) not in numbers:
            numbers[id(path)], whole = len(paths), [round(each * PRECISION) for each in path]
            paths.append([each - before for each, before in zip(whole, [0, 0, *whole], strict=False)])
        return numbers[id(path)]

    # A list keeps the order of the places, which an object would lose for those named by a number.
    fields = vars(sheet) | {"places": [[name, *place] for name, place in sheet.places.items()]}
    drawn = {
        name: msgspec.Raw(msgspec.json.encode(value, enc_hook=number_of)) for name, value in fields.items()
    }
    encoded = msgspec.json.encode(drawn | {"paths": paths})
    return digest(encoded), encoded

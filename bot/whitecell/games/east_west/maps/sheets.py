"""The schema of a map: its printed sheet, and the theatre of war that is fought on it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from whitecell.engine.packs.schema import ANY_LENGTH
from whitecell.kits.hexes.grid import Hex

Side = Literal["west", "east"]
SIDES: tuple[Side, Side] = ("west", "east")
ENEMY: dict[Side, Side] = {"west": "east", "east": "west"}
SEATS: dict[str, Side] = {side: side for side in SIDES}

TERRAINS = {
    "~": "sea",
    "o": "lake",
    ".": "clear",
    "w": "woods",
    "m": "mountain",
    "H": "high mountain",
    "d": "desert",
    "s": "marsh",
}
Number = Annotated[int, Meta(ge=0, le=99)]
Rows = Annotated[tuple[Annotated[str, Meta(min_length=1)], ...], Meta(min_length=1)]
Sides = Annotated[tuple[Annotated[str, Meta(pattern=r"^\d{4}-\d{4}$")], ...], ANY_LENGTH]


class Town(Struct, frozen=True, omit_defaults=True):
    hex: Hex
    kind: Literal["city", "industry"]
    port: bool = False


class Sheet(Struct, frozen=True):
    first: tuple[Number, Number]
    """The column and row of the north-west hex. No two maps share a hex number."""
    terrain: Rows
    country: Rows
    letters: dict[str, str]
    places: dict[str, Town]
    rivers: Sides = ()
    straits: Sides = ()


class Gate(Struct, frozen=True, omit_defaults=True):
    """An entry hex: for reserves from `origins`, or for the aircraft of the nation `air`."""

    hex: Hex
    side: Side
    origins: tuple[str, ...] = ()
    capacity: Number = 2
    air: str | None = None


class Channel(Struct, frozen=True):
    """A way between seas that belongs to whoever holds a country."""

    country: str
    ends: tuple[Hex, ...]


class Theatre(Struct, frozen=True, omit_defaults=True):
    title: str
    moral: Number
    actual: Number
    territory: dict[Side, tuple[str, ...]]
    better_band: tuple[str, ...]
    """Sides or nations."""
    first: Side | None = None
    closed: dict[Side, tuple[str, ...]] = {}
    """Neutral countries that a side enters only in retreat."""
    neutral: tuple[str, ...] = ()
    """Neutral countries that may be entered at a price."""
    entries: dict[str, Gate] = {}
    channel: Channel | None = None
    partisans: bool = False
    carrier_seas: dict[str, Hex] = {}
    """The seas where a carrier may start, each with one of its hexes. With none, any sea will do."""

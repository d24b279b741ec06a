"""A scene: a printed sheet, the layers that a position lays on it, and what is pointed out.

Pixels are those of a picture `WIDTH` wide, which a phone shows at 400. A scale is pixels to a map unit.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from msgspec import Struct

from whitecell.engine.scenes.shapes import Colour, Figure, Path, Point, Shape

WIDTH = 1000
LEGIBLE = 28
"""The size of text that is 11 pixels high on a phone."""
Pattern = Literal["stripes", "dots", "rules"]


class Place(NamedTuple):
    """An area or a hex. It can be tapped, lit and coloured."""

    at: Point
    rings: tuple[Path, ...]


@dataclass(frozen=True, eq=False)
class Sheet:
    """All that never changes. What is painted of it is kept by its identity, so a game makes each once."""

    size: Point
    colour: Colour
    below: Sequence[Shape] = ()
    above: Sequence[Shape] = ()
    """The washes lie between the two."""
    places: Mapping[str, Place] = field(default_factory=dict)
    wraps: bool = False
    """East joins west."""
    closest: float = 1
    """The scale of the nearest close-up."""
    legible: float = 0
    """The least scale at which its counters can be read."""


class Wash(Struct, frozen=True, array_like=True):
    colour: Colour
    patterns: tuple[Pattern, ...] = ()


class Look(Struct, frozen=True, array_like=True):
    """A piece at one level of detail."""

    figure: Figure
    size: float = 0
    """Map units to one of the figure's. At 0 it is measured in pixels, however close the map is."""
    least: float = 0
    """The scale below which it is not used."""
    reach: int | None = None
    """So many pixels it may be pushed to find room, and without room the next look is tried."""
    brief: bool = False
    """It leaves something out, so a picture lists the piece under the map."""


class Piece(Struct, frozen=True, array_like=True):
    """A stack, a card or a label. The earlier of two gets the better spot."""

    at: Point
    looks: tuple[Look, ...]
    """The fullest first."""
    place: str = ""
    words: str = ""
    """What is there. A place has changed when these have."""
    seats: tuple[str, ...] = ()
    """Who has something there."""
    listing: tuple[Figure, ...] = ()
    """All of it in a row, in pixels."""
    pinned: bool = False
    """Others keep off its spot, and a line leads there if it is pushed away."""
    beside: float = 0
    """It names something of this radius, which nothing may be pushed onto."""


@dataclass
class Scene:
    sheet: Sheet
    alt: str
    """The picture in words."""
    title: str = ""
    subject: str = ""
    map: str = ""
    """Which of `Game.maps` it is."""
    washes: dict[str, Wash] = field(default_factory=dict)
    markers: Sequence[Shape] = ()
    traces: Sequence[Shape] = ()
    """The latest moves, which are left out while a choice is lit."""
    pieces: Sequence[Piece] = ()
    flashes: Sequence[Shape] = ()
    """What lies over the counters: shots, and lines of sight."""
    lit: Sequence[str] = ()
    """If there are any, all other places are shaded."""
    ringed: Sequence[str] = ()
    focus: Sequence[str] = ()
    """What a close-up frames. With none, the picture has the whole map."""
    action: Sequence[str] = ()
    """What is shown close up under a whole map that cannot be read."""
    extent: Sequence[str] = ()
    """The part of the sheet that is in play, if not all."""
    caption: str = ""
    key: Sequence[Figure] = ()
    """Scores and purses, in pixels."""
    legend: Sequence[Figure] = ()
    """What the symbols mean. A close-up goes without."""


def nearest_x(x: float, other: float, girth: float) -> float:
    """`x`, or the same place once round the world, whichever is nearer to `other`."""
    return x + girth * round((other - x) / girth)

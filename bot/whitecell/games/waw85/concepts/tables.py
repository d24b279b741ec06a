"""The schema of the charts: movement, weather, events and the Battle Generator's prices."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from whitecell.games.waw85.concepts.atlas import Cost
from whitecell.games.waw85.concepts.counters import Pips, Points, Reach, Side, Small

Morale = Annotated[int, Meta(ge=1, le=12)]
Turn = Annotated[int, Meta(ge=1, le=99)]
Total = Annotated[int, Meta(ge=2, le=12)]
Munition = Literal["he", "smoke", "mlrs", "adm", "dpicm", "chemical"]
Battle = Literal["meeting", "offensive", "counterattack"]
Effect = Literal[
    "nothing",
    "weather",
    "squall",
    "impulse",
    "step",
    "missiles",
    "rally",
    "disrupt",
    "halt",
    "low ammo",
    "jam",
]


class Costs(Struct, frozen=True):
    """Movement points. Pairs are for troops, then vehicles."""

    road: tuple[Cost, Cost]
    trail: tuple[Cost, Cost]
    climb: Small
    ford: Small
    mud: tuple[Small, Small]


class Weather(Struct, frozen=True, omit_defaults=True):
    title: str
    sight: Reach = 99
    conceals: bool = False
    no_aircraft: bool = False
    mud: bool = False


class Event(Struct, frozen=True, array_like=True):
    effect: Effect
    title: str


class Leader(Struct, frozen=True, omit_defaults=True):
    unit: str = ""
    bonus: tuple[Small, Small] = (1, 0)
    """Whole, then wounded."""
    morale: tuple[Morale, Morale] = (8, 7)


class Tables(Struct, frozen=True):
    costs: Costs
    wreck_cover: tuple[Small, Small]
    """The least cover in a hex with a wreck, for troops and for vehicles."""
    fire_height: Small
    reload: dict[Total, Literal["low_ammo", "no_ammo"]]
    weather: Annotated[tuple[Weather, ...], Meta(min_length=1)]
    weather_change: dict[Pips, Annotated[int, Meta(ge=-9, le=9)]]
    squall: Weather
    events: dict[Total, Event]
    friction: dict[Total, Event]
    objective_cards: Annotated[tuple[Small, ...], Meta(min_length=10)]
    degrees: dict[Points, str]
    """By the most that the loser has, in per cent of the winner's score."""


MOST_STRIKES = 30
"""Of one kind: all that a stored `Battery` can count."""


class Battery(Struct, frozen=True, array_like=True):
    """A side's off-board strikes of one kind."""

    count: Small
    dice: Small = 0
    hit: Pips = 4


class Size(Struct, frozen=True):
    maps: str
    turns: Annotated[int, Meta(ge=3, le=97)]
    points: dict[Battle, dict[Side, Points]]


class Company(Struct, frozen=True, omit_defaults=True):
    """A formation that can be bought. One with no units is a scratch force."""

    side: Side
    nation: str
    title: str = ""
    units: tuple[str, ...] = ()
    morale: Morale = 7
    range: tuple[Small, Small] = (5, 4)
    cards: Annotated[int, Meta(ge=1, le=2)] = 1


class Prices(Struct, frozen=True):
    hq: dict[Morale, Points]
    leader: Points
    designated: Points
    position: Points
    minefield: Points
    strikes: dict[Munition, Points]


class Generator(Struct, frozen=True):
    sizes: dict[str, Size]
    companies: dict[str, Company]
    reserves: dict[Side, tuple[str, str]]
    """The scratch forces that are the defender's bonus formations (W85-17.4)."""
    prices: Prices
    strikes: dict[Munition, Battery]
    """The most that a side may buy, and their strength."""
    hq: tuple[Small, Small]
    """The bonus of a bought HQ: whole, then reduced."""
    shopping: dict[Side, tuple[str, ...]]
    """The computer's purchase: formations, attachments and support, for as long as the points last."""
    stock: Small
    """How many of one type or marker a side may add."""
    needed: dict[Small, tuple[Small, Small, Small, Small, Small]]
    """Objectives that the attacker needs: by the defender's bonus, for each length from the shortest."""
    ranges: dict[Morale, tuple[tuple[Small, Small], ...]] = {}
    """The command ranges that a formation of this morale may choose from."""

"""What stands on the sand table. Hexes, pieces and formations are known by their numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

NONE = -1
ATTACKER, DEFENDER = 0, 1
TROOPS, LIGHT, HEAVY, ALOFT = range(4)
"""The classes of target."""
TANK = 60
"""The points of cost in one unit of worth."""


@dataclass(slots=True)
class Arm:
    """With no dice, it is not there."""

    range: int = 0
    dice: int = 0
    hit: int = 6
    minimum: int = 0
    reach: tuple[int, int, int, int] = (0, 0, 0, 0)
    """At each class of target."""
    stabilised: bool = False
    guided: bool = False
    anti_air: bool = False


@dataclass(slots=True)
class Piece:
    number: int
    side: int
    formation: int
    hex: int
    """For one that has yet to enter, about where it will."""
    alive: bool
    present: bool
    """On the map, and not riding."""
    carrier: int
    rider: int
    steps: int
    reduced: bool
    disrupted: bool
    done: bool
    cost: int
    mp: int
    gait: int
    target: int
    armour: int
    save: int
    composite: bool
    infantry: bool
    recon: bool
    indirect: bool
    holds_ground: bool
    ap: Arm
    he: Arm
    support: Arm
    assault_dice: int
    assault_hit: int
    unsteady: int
    """The dice that half a move costs its stabilised guns."""
    hq: int
    leader: int

    # The rest is worked out by `reckoning`.
    life: int = 0
    worth: float = 0
    strength: float = 0
    """Its worth as it stands, hurt or not."""
    one_hit: float = 0
    two_hits: float = 0
    whole: float = 0
    """The shares of its worth that one hit, two and a kill would take."""
    impulses: float = 0
    """How many more it can expect."""
    menace: float = 0
    """For an enemy of the unit that is choosing: how likely it is to attack that one first."""
    threat: float = 0
    """For such an enemy: what its best shot would take."""


@dataclass(slots=True)
class Formation:
    side: int
    cards: int
    due: int
    """Its cards that are still in this turn's deck."""
    delay: int
    """The turns until they join it."""
    morale: int
    hq: int
    """Its HQ's bonus."""
    range: int
    host: int
    """The piece that has its HQ."""


@dataclass(slots=True)
class Objective:
    """One hex of one. What it is worth is as one seat knows it, and is about 1 from holder to holder."""

    hex: int
    control: int
    whole: int
    """The number of the objective that it is part of. That changes hands when all its hexes do."""
    parts: int
    holder: int
    won: float
    """What the whole adds to the attacker's margin if the attacker holds it."""
    kept: float
    """What it takes off if the defender does."""


@dataclass(slots=True)
class Stakes:
    margin: float
    """The attacker's, before objectives and losses. It wins with more than 0."""
    kills: float
    """What each point of the enemy's losses adds."""


@dataclass(slots=True)
class Clock:
    turns: int
    """After this one."""
    draw_now: float
    """The chance that a card in the deck is drawn before the turn ends."""
    draw_later: float
    strikes: tuple[int, int]
    """That each side has left."""
    setting_up: bool


class Ground(NamedTuple):
    neighbours: Sequence[Sequence[int]]
    """Six a hex, or NONE."""
    costs: Sequence[Sequence[Sequence[int]]]
    """By gait, hex and neighbour, in half points. 0 where there is no way."""
    marches: Sequence[Sequence[Sequence[int]]]
    """By gait, objective and hex, in half points."""
    cover: Sequence[Sequence[int]]
    """For troops, then vehicles."""
    levels: Sequence[int]
    dug_in: Sequence[bool]
    mined: Sequence[Sequence[float]]
    """The chance of mines against each side."""
    spans: Mapping[int, Sequence[int]]
    sight: Mapping[int, Sequence[bool]]
    """From a hex to each other. A row is worked out when it is asked for, so start from a piece."""


class Table(NamedTuple):
    pieces: Sequence[Piece]
    formations: Sequence[Formation]
    objectives: Sequence[Objective]
    stakes: Stakes
    clock: Clock
    ground: Ground

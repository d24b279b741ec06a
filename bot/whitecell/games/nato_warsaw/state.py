"""What NATO vs. WARSAW adds to an area game's state, and the facts that all its chapters ask about."""

from typing import TypeVar

from msgspec import field

from whitecell.engine.orders import order
from whitecell.engine.rules import play
from whitecell.games.nato_warsaw.data import TOPICS, WARSAW, Data
from whitecell.kits.areas.state import AreaState
from whitecell.kits.areas.world import World

STEALTH, RESTING, SECOND_WAVE, FLYING_ON = "stealth", "resting", "second wave", "flying on"
"""Marks on units."""
FOUGHT_IN = "fought in "
"""With an area's name, the mark of the units that made one of Warsaw's first attacks."""
IRAQ_CLOSED = "Iraq is an ordinary neutral"


class State(AreaState, kw_only=True):
    nato_roused: int = 0
    """The round in which NATO was first attacked."""
    events: list[str] = field(default_factory=list)
    """What can happen only once, and has."""
    used: list[str] = field(default_factory=list)
    """What may be done only so often in a turn, once for each use."""
    reserve: dict[str, int] = field(default_factory=dict)
    """Warsaw's extra units for round 1."""
    second_wave: bool = False
    satellites: str = ""
    cuba_tried: int = 0
    cuba_joined: int = 0
    """Rounds."""
    blasts: dict[str, int] = field(default_factory=dict)
    """When a missile last destroyed each area, by `GameWorld.clock`."""
    conquerors: dict[str, str] = field(default_factory=dict)
    """The last power to take land from each power."""
    lending: bool = True
    """Whether NATO may order US units into joint attacks."""


Play = play.Play[State, Data]
SeatView = play.SeatView[State, Data]
A = TypeVar("A")
Order = order.Order[State, Data, A]


class GameWorld(World[State, Data]):
    """The chapters are written against this. `ColdWar` ties them to the area kit."""

    data_type = Data
    rules = TOPICS

    def knows(self, power: str, technology: str) -> bool:
        return power in self.state.nations and technology in self.nation(power).technologies

    def first_time(self, event: str) -> bool:
        """True once in a game."""
        if event in self.state.events:
            return False
        self.state.events.append(event)
        return True

    def clock(self) -> int:
        """Turns since the game began."""
        turns = self.data.playing
        return self.state.round * len(turns) + (turns.index(self.state.mover) if self.state.mover else 0)

    def rounds_since_blast(self, area: str) -> int | None:
        if area not in self.state.blasts:
            return None
        return (self.clock() - self.state.blasts[area]) // len(self.data.playing)

    def land_income(self, power: str) -> int:
        """With NW-14's bonus for Afghanistan, and without China's for the truce."""
        afghan = power == WARSAW and self.owner("Afghanistan") == WARSAW
        return sum(map(self.value, self.lands(power))) + afghan * self.data.opening.afghan_bonus

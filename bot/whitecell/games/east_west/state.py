"""Everything that changes in a match."""

from typing import Literal, Protocol

from msgspec import Struct, msgpack

from whitecell.engine.rules import play
from whitecell.games.east_west.data import Data
from whitecell.games.east_west.maps.sheets import Side
from whitecell.kits.hexes.grid import Hex

CodeKind = Literal["attack", "defence"]
CODE_KINDS: tuple[CodeKind, CodeKind] = ("attack", "defence")
Status = Literal["map", "reserve", "transit", "lost"]
Duty = Literal["missile", "bomber", "interceptor"]
Stage = Literal["move", "launch", "combat"]


class Unit(Struct, omit_defaults=True):
    status: Status = "map"
    hex: Hex | None = None
    reduced: bool = False
    reduced_on: int = 0
    """The turn in which that happened."""
    since: int = 0
    """The turn in which it came to its hex."""
    route: str | None = None
    leg: int = 0
    grounded: Duty | None = None
    """The air group that a reduced airfield has lost."""
    moved: bool = False
    attacked: bool = False
    weakened: bool = False
    """Fights on its reduced side for the rest of the turn."""
    retreated: bool = False
    landed: bool = False
    """A marine that came ashore this turn, and so did not begin it in its hex."""


class Guess(Struct, frozen=True):
    guess: str
    reply: str


class Code(Struct, omit_defaults=True):
    digits: str = ""
    """Secret until it is broken."""
    guesses: list[Guess] = []
    """The enemy's."""
    broken: int | None = None
    """The turn in which it was broken."""
    open: bool = False
    """Its owner is asked to choose it."""
    guessable: bool = False
    """The enemy has this turn's guess in hand."""


class Mission(Struct, omit_defaults=True):
    side: Side
    source: str
    duty: Duty
    target: Hex
    nbc: bool = False
    spent: bool = False


class Battle(Struct):
    side: Side
    target: Hex
    attackers: list[str]
    follow_up: bool
    support: dict[Side, int]
    """How many fighter-bombers each side has committed."""


class Mark(Struct, frozen=True, array_like=True):
    """What the picture shows of the latest turn."""

    kind: Literal["move", "transfer", "retreat", "attack", "hit", "miss"]
    side: Side
    path: list[Hex]


class State(Struct):
    units: dict[str, Unit]
    codes: dict[Side, dict[CodeKind, Code]]
    penalties: dict[str, dict[Side, int]]
    """By map."""
    turn: int = 1
    phase: str = "set-up"
    initiative: dict[str, Side] = {}
    control: dict[Side, list[int]] = {}
    sealed: dict[Side, list[int]] = {}
    """Transport points that have not been shown yet. Secret."""
    allocating: list[Side] = []
    missions: list[Mission] = []
    first_nbc: dict[str, Side] = {}
    used: dict[str, int] = {}
    """How much of each allowance this turn has spent: an entry hex's room, a sector's departures."""
    battle: Battle | None = None
    won: Battle | None = None
    """The latest attack, while its units may still advance."""
    markers: dict[Hex, Side] = {}
    hits: dict[Hex, int] = {}
    contaminated: list[Hex] = []
    marks: list[Mark] = []

    def copy(self) -> "State":
        return msgpack.decode(msgpack.encode(self), type=State)


class HasState(Protocol):
    """What a play and a view have in common."""

    @property
    def data(self) -> Data: ...

    @property
    def state(self) -> State: ...


Play = play.Play[State, Data]
SeatView = play.SeatView[State, Data]

"""All that changes during a match."""

from typing import Literal, TypeAlias

from msgspec import Struct

from whitecell.engine.rules import play
from whitecell.games.waw85.concepts.counters import Side
from whitecell.games.waw85.concepts.tables import Battery, Leader, Munition
from whitecell.games.waw85.data import (
    AirSupport,
    Ammo,
    Data,
    Designated,
    Formation,
    Mines,
    Mode,
    Objective,
)
from whitecell.kits.hexes.grid import Hex, Hexside

Sequel = Literal[
    "go on", "move", "meet", "unload", "own shot", "weapon shot", "fired", "advance", "lift off", "reload"
]
"""What a unit may still do as part of its action.

`go on` is the rest of a move, and `move` that of a transport which has loaded or unloaded. `fired` marks a
unit between its two shots.
"""
MOST_TRACES = 14


class Unit(Struct, omit_defaults=True):
    kind: str
    side: Side
    formation: str
    nation: str
    hex: Hex | None = None
    """None before it enters and after it is lost. A rider has its transport's."""
    disrupted: bool = False
    reduced: bool = False
    eliminated: bool = False
    done: bool = False
    out_of_command: bool = False
    ammo: Ammo = "ready"
    carrier: str | None = None
    mode: Mode | None = None
    mode_chosen: bool = False
    spent: int = 0
    """Half movement points, in this impulse."""
    sequels: tuple[Sequel, ...] = ()
    bridge: Hexside | None = None


HqStatus = Literal["ready", "suppressed", "lost"]


class Hq(Struct, omit_defaults=True):
    bonus: tuple[int, int]
    unit: str | None = None
    reduced: bool = False
    status: HqStatus = "ready"
    jam: int = 0
    """2 under an EW marker, 1 when it is reducing."""


class FormationState(Struct, omit_defaults=True):
    card: Formation
    hq: Hq | None = None
    acted: bool = False
    reserve: int = 0
    """1 or 2 for a bonus formation that has not yet been shown to be real (W85-17.4)."""


class LeaderState(Struct, omit_defaults=True):
    card: Leader
    unit: str
    wounded: bool = False
    nation: str = ""
    """His own, once a loss has left him with another nation's unit."""


class WeaponState(Struct, omit_defaults=True):
    """A support weapon. With no unit, it is in the holding box."""

    kind: str
    formation: str
    unit: str | None = None
    ammo: Ammo = "ready"


class Trace(Struct, frozen=True, array_like=True):
    """A recent move, shot or strike, for the picture."""

    kind: Literal["move", "fire", "assault", "burst"]
    side: Side
    path: tuple[Hex, ...]


class Bought(Struct, omit_defaults=True):
    morale: int
    cards: int
    items: list[str] = []
    range: tuple[int, int] | None = None
    """Of its HQ, if it is not the formation's usual one."""


class Secrets(Struct, omit_defaults=True):
    """What only one side knows."""

    mines: list[Hex] = []
    values: dict[str, int] = {}
    bid: int | None = None
    term: int | None = None
    """The attacker's game length, or the defender's bonus in per cent."""
    companies: dict[str, Bought] = {}
    support: list[str] = []
    nations: list[str] = []
    """Those named for the designated formation cards in `support`."""


class State(Struct, omit_defaults=True):
    secrets: dict[str, Secrets]
    attacker: Side
    turn: int = 1
    units: dict[str, Unit] = {}
    exited: dict[str, Unit] = {}
    """The units that have left the map by an exit (W85-18.4)."""
    formations: dict[str, FormationState] = {}
    leaders: dict[str, LeaderState] = {}
    weapons: dict[str, WeaponState] = {}
    air: dict[str, AirSupport] = {}
    strikes: dict[Side, dict[Munition, Battery]] = {}
    designated: list[Designated] = []
    ew_advantage: Side | None = None

    deck: list[str] = []
    ends_drawn: int = 0
    ends_held: int = 0
    missed: list[str] = []
    active: str | None = None
    stage: Literal["command", "strikes", "actions"] = "actions"
    strikes_called: int = 0
    hq_from_box: bool = False
    overhead: str | None = None
    """Air support on its run, until it is driven off."""
    moving: list[str] = []
    """The units under way. One that is stopped leaves the list."""
    falling: list[str] = []
    """The parachutists of a drop, until they touch down."""

    ground: dict[Hex, str] = {}
    """Rubble, cleared and burnt out: rows of the terrain chart that replace a hex's own."""
    burnt_rubble: list[Hex] = []
    """Burnt Out markers that share a hex with a Rubble or Cleared one."""
    fires: list[Hex] = []
    smoke: dict[Hex, int] = {}
    """2 when fresh, 1 when thinning."""
    gas: list[Hex] = []
    wrecks: list[Hex] = []
    positions: list[Hex] = []
    mines: dict[Hex, Mines] = {}
    more_mines: dict[Hex, list[Mines]] = {}
    """The markers under that in `mines`, where a hex has several."""
    hidden_mines: dict[Side, int] = {}
    laid_bridges: list[Hexside] = []
    fallen_bridges: list[Hexside] = []
    weather: int = 0
    squall: bool = False
    mud: bool = False

    objectives: dict[str, Objective] = {}
    control: dict[Hex, Side] = {}
    air_losses: dict[Side, int] = {}
    handicap: dict[Side, int] = {}
    """Victory points from a bid."""
    points: dict[Side, int] = {}
    """What each side may spend in a generated battle."""
    deciding: list[Side] = []
    """The sides that have yet to finish a step which both take at once."""
    bonuses: tuple[int, ...] = (0, 10, 20)
    """What the defender's secret bonus may still be, as far as the attacker knows."""
    traces: list[Trace] = []

    def trace(self, trace: Trace) -> None:
        """A step that begins where the last move ended lengthens it."""
        last = next((each for each in reversed(self.traces[-3:]) if each.kind == "move"), None)
        if last and trace.kind == "move" and (last.side, last.path[-1]) == (trace.side, trace.path[0]):
            self.traces.remove(last)
            trace = Trace("move", trace.side, last.path + trace.path[1:])
        self.traces = [*self.traces, trace][-MOST_TRACES:]


Play: TypeAlias = play.Play[State, Data]
SeatView: TypeAlias = play.SeatView[State, Data]

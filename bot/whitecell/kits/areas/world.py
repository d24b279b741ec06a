"""The questions that the kit's rules ask, and that each area game answers in its own way."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import ClassVar, NamedTuple, cast

from whitecell.engine.errors import OrderError
from whitecell.engine.rules.play import Play, Step
from whitecell.kits.areas.battles.combat import Combat, Combatant
from whitecell.kits.areas.data import NEUTRAL
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.situation import D, S, Situation
from whitecell.kits.areas.state import ATTACK, BUY, Battle, Unit

UNLIMITED = 999


class Relation(Enum):
    """What a land area is to a power."""

    FRIENDLY = auto()
    ENEMY = auto()
    TARGET = auto()
    """Neutral or at peace: it can be attacked, but not passed through or flown over."""
    CLOSED = auto()


class Passage(NamedTuple):
    """What an area means to a unit that moves through it."""

    halts: bool = False
    """The terrain ends a land unit's move."""
    clear: bool = False
    """A ship may pass this zone, or a land unit this enemy land."""
    overrun: bool = False
    """A land unit that passes takes the land."""
    free: bool = False
    """An aircraft spends no range on it."""
    hazard: bool = False
    """Interceptors may rise against an aircraft."""


class Deck(NamedTuple):
    room: int
    powers: Container[str]
    """Whose aircraft may land."""


class Markings(NamedTuple):
    """What a game writes on the map."""

    captions: Mapping[str, str]
    """A word under an area's name."""
    score: tuple[str, str] | None = None
    """A title and a figure, for the key."""


class Way(NamedTuple):
    """A means by which troops leave a land area. `movement.ways` has the kit's."""

    name: str
    """An order names it after `by`."""
    reach: Callable[["World", str, str, list[Unit]], Iterable[str]]
    """Where it might take a power's troops from an origin, for menus."""
    plan: Callable[["World", Move, list[Unit], Sequence[str], str | None], list[Unit]]
    """Takes the troops, and the order's `via` and `by`. Adds some to the move, and returns the rest."""
    carry: Callable[["World", Move], None] | None = None
    """What it does once the move's units have followed their routes."""


class World(Situation[S, D], ABC):
    battle_type: ClassVar[type[Battle]] = Battle
    bystanders: ClassVar[tuple[str, ...]] = (NEUTRAL,)
    """Who can own land and units without a seat."""
    ways: ClassVar[tuple[Way, ...]]
    """How troops can travel, in the order tried. The last refuses those that are left."""
    landing_leader: ClassVar[str] = ""
    """The kind of unit that must be in every load of troops in the combat moves, if any."""
    submarines_submerge: ClassVar[bool]
    """They can leave a battle without a way to retreat."""
    neutral_airfields: ClassVar[bool]
    """Aircraft can land in a friendly neutral."""
    shared_units: ClassVar[bool]
    """An order can name an ally's units."""

    def relation(self, power: str, area: str) -> Relation:
        if (found := self._known.get(key := ("relation", power, area))) is None:
            found = self._known[key] = self.find_relation(power, area)
        return cast("Relation", found)

    def usual_relation(self, power: str, area: str, welcome: bool) -> Relation:
        """`welcome`: the land is a neutral that the power may use as its own."""
        owner = self.owner(area)
        if self.bar_to_entering(area):
            return Relation.CLOSED
        if welcome or self.allied(power, owner):
            return Relation.FRIENDLY
        if self.bar_to_attacking(power, area):
            return Relation.CLOSED
        return Relation.ENEMY if self.at_war(power, owner) else Relation.TARGET

    def is_attack(self, power: str, area: str) -> bool:
        if area in self.data.land:
            return self.relation(power, area) is not Relation.FRIENDLY
        return bool(self.foes(power, area))

    def leader(self) -> str:
        """The `landing_leader`, while it is needed."""
        return self.landing_leader if self.state.phase in (BUY, ATTACK) else ""

    # Politics

    @abstractmethod
    def find_relation(self, power: str, area: str) -> Relation: ...

    @abstractmethod
    def bar_to_attacking(self, power: str, area: str) -> OrderError | None:
        """Why the power may not attack this land or sea zone now, if it may not."""

    @abstractmethod
    def bar_to_entering(self, area: str) -> OrderError | None:
        """Why nobody may enter this land."""

    @abstractmethod
    def attack_declared(self, play: Play[S, D], power: str, area: str) -> None:
        """Start the wars that an attack brings about. Previews do this too, on a copy."""

    @abstractmethod
    def land_taken(self, play: Play[S, D], power: str, area: str, former: str) -> None: ...

    # Movement

    @abstractmethod
    def may_move(self, power: str, unit: Unit, area: str) -> bool:
        """Whether the power may give the unit an order now, its range aside."""

    @abstractmethod
    def passage(self, unit: Unit, area: str) -> Passage: ...

    @abstractmethod
    def deck(self, carrier: Unit) -> Deck: ...

    @abstractmethod
    def check_move(self, move: Move) -> None:
        """Raise `OrderError` at a move or a retreat that the game's own rules forbid."""

    @abstractmethod
    def steps_in_flight(self, move: Move) -> list[Step]:
        """What befalls the move's units on their way."""

    # Battles

    @abstractmethod
    def engage(self, area: str, until: int | None = None, least_odds: int | None = None) -> Step:
        """The game's step that begins a battle, and lists the steps of it."""

    @abstractmethod
    def is_attacker(self, power: str, unit: Unit) -> bool:
        """Whether the unit fights for the power, in an area that the power attacks."""

    @abstractmethod
    def combatant(self, unit: Unit, area: str, attacking: bool, enemies: Sequence[Unit]) -> Combatant: ...

    @abstractmethod
    def prepare(self, combat: Combat, area: str) -> Combat:
        """Add what the place does to a battle that is about to be fought, or to have its odds worked out.

        That includes defenders who will not fight, and those who are elsewhere but could still come.
        """

    # Money

    @abstractmethod
    def value(self, area: str) -> int: ...

    @abstractmethod
    def income(self, power: str) -> int: ...

    @abstractmethod
    def has_government(self, power: str) -> bool:
        """Whether it can buy, and collect its income."""

    @abstractmethod
    def worth(self, power: str, kind: str) -> int:
        """What losing one costs."""

    @abstractmethod
    def for_sale(self, power: str) -> Mapping[str, int]:
        """The kinds that it can buy, each with the most that it may have. 0 is no limit."""

    @abstractmethod
    def price(self, power: str, kind: str) -> int: ...

    @abstractmethod
    def room_to_place(
        self, power: str, area: str, kind: str, pending: Mapping[str, Mapping[str, int]]
    ) -> int:
        """How many more this land can raise. `pending` is `state.placed` as the order in hand leaves it."""

    # What players are shown

    @abstractmethod
    def skip_to_turn(self, power: str) -> None:
        """On a copy: the start of the power's next turn, as it would be if nobody did anything first."""

    @abstractmethod
    def forfeits(self, power: str) -> list[str]:
        """What the mover loses by ending its combat moves now, for a warning."""

    @abstractmethod
    def points(self) -> list[str]:
        """The score, with where each point comes from."""

    def under_construction(self, power: str) -> Counter[str]:
        """What is partly paid for, and cannot be placed yet."""
        return Counter()

    @abstractmethod
    def reminders(self, power: str) -> list[str]:
        """What the mover must or may do now and could overlook, for its prompt."""

    @abstractmethod
    def consequences(self, power: str, area: str) -> list[str]:
        """What an attack here would bring about, for its preview."""

    @abstractmethod
    def landmarks(self) -> list[str]:
        """The land that decides the game. The map marks it with a star."""

    @abstractmethod
    def markings(self) -> Markings: ...

"""What changes in an area game."""

from collections.abc import Iterable

from msgspec import Struct

from whitecell.kits.areas.battles.combat import Combat

BUY, ATTACK, BATTLES, REGROUP, PLACE = "buy", "combat moves", "battles", "other moves", "place"


ESCAPED = "escaped"
"""The mark of a ship that has left a battle and stays in its zone, out of reach."""


def war_key(power: str, other: str) -> str:
    return " and ".join(sorted((power, other)))


class Unit(Struct, omit_defaults=True, eq=False, gc=False):
    power: str
    kind: str
    moved: int = 0
    spent: bool = False
    """It can move no further this turn."""
    fought: bool = False
    came_from: str = ""
    wake: tuple[str, ...] = ()
    """Where it has been in this phase, if it has moved, or as a ship has loaded or unloaded."""
    arrived_by: str = ""
    """`sea` or `air`, if it was carried into its battle."""
    bound: str = ""
    """For cargo: the land that it is to attack. For an aircraft: the zone where it waits for a deck."""
    cargo: list["Unit"] = []
    carried: tuple[str, ...] = ()
    """What it has set down this turn, which still counts against its hold."""
    raiding: bool = False
    lent: bool = False
    """It follows an ally's orders this turn."""
    hidden: bool = False
    damage: int = 0
    boost: int = 0
    """Extra range for this turn."""
    marks: tuple[str, ...] = ()
    """For a game's own use."""
    tag: int = 0
    """Its number in the battle or the flight in progress."""


class Nation(Struct, omit_defaults=True):
    money: int = 0
    first_income: int = 0
    bought: dict[str, int] = {}
    """Paid for and not yet placed."""
    stock: dict[str, int] = {}
    technologies: list[str] = []
    out: bool = False


class Trail(Struct, frozen=True, array_like=True):
    """A move, for the picture."""

    power: str
    path: list[str]
    attack: bool


class Battle(Struct):
    area: str
    attacker: str
    defender: str
    """The power that answers for the defence."""
    combat: Combat
    origins: list[str]
    """Where the attackers may retreat to. A landing has none."""
    until: int | None = None
    """Fight on without asking until so few are left."""
    least_odds: int | None = None
    report: list[str] = []
    """The round so far, to be told in one entry of the log."""
    reasons: list[str] = []
    """The chances that the report's dice had."""
    joint: bool = False
    """The attacker has borrowed units for it."""

    @property
    def unattended(self) -> bool:
        return self.until is not None or self.least_odds is not None


class OtherTurn(Struct):
    """Where two powers play at once: the second's turn, in the fields that the state has for the first's."""

    mover: str
    phase: str = BUY
    battles: list[str] = []
    battle: Battle | None = None
    contested: list[str] = []


class AreaState(Struct, kw_only=True):
    nations: dict[str, Nation]
    owners: dict[str, str]
    """Of land. A neutral has none."""
    units: dict[str, list[Unit]]
    wars: list[str] = []
    """Each as `war_key` writes it."""
    round: int = 0
    mover: str = ""
    phase: str = BUY
    taken: list[str] = []
    """The land that has changed hands this turn."""
    placed: dict[str, dict[str, int]] = {}
    battles: list[str] = []
    battle: Battle | None = None
    contested: list[str] = []
    """The sea zones that have seen a battle this turn."""
    beside: OtherTurn | None = None
    trails: list[Trail] = []
    changed: list[str] = []
    """With `trails`, what the picture shows. Both are cleared by the next turn's first move."""
    old_news: bool = False

    @property
    def combat(self) -> Combat:
        """Of the battle in progress."""
        assert self.battle
        return self.battle.combat

    def everyone(self) -> list[Unit]:
        """All the units on the map, with those aboard."""
        return with_cargo(unit for units in self.units.values() for unit in units)

    def begin_turn(self, power: str) -> None:
        self.mover, self.phase, self.old_news = power, BUY, True
        self.taken, self.placed, self.contested = [], {}, []

    def fresh_news(self) -> None:
        if self.old_news:
            self.trails, self.changed, self.old_news = [], [], False


def with_cargo(units: Iterable[Unit]) -> list[Unit]:
    return [each for unit in units for each in (unit, *unit.cargo)]


def start_of(unit: Unit, area: str) -> str:
    """Where a unit that is now in the area began this phase."""
    return unit.wake[0] if unit.wake else area

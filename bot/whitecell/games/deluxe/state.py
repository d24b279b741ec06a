"""What A&A Deluxe adds to an area game's state, and the facts that all its chapters ask about."""

from typing import TypeVar

from msgspec import field

from whitecell.engine.orders import order
from whitecell.engine.rules import play
from whitecell.games.deluxe.combat.odds import DeluxeCombat
from whitecell.games.deluxe.data import CRATER, FACTORIES, OIL, TOPICS, VICHY, Advantage, Data, Profile
from whitecell.kits.areas.data import NEUTRAL
from whitecell.kits.areas.state import AreaState, Battle, OtherTurn, Unit
from whitecell.kits.areas.world import World

SCRAMBLED, CAPTURED = "scrambled", "captured"
"""Marks on units."""
MISSIONS, FINISHED = "special missions", "finished"
"""Phases."""


class DeluxeBattle(Battle):
    combat: DeluxeCombat


class BlockTurn(OtherTurn):
    battle: DeluxeBattle | None = None
    asked: list[str] = field(default_factory=list)


class State(AreaState, kw_only=True):
    battle: DeluxeBattle | None = None
    asked: list[str] = field(default_factory=list)
    """Whom the mover's turn waits for."""
    beside: BlockTurn | None = None
    queues: dict[str, dict[str, int]] = field(default_factory=dict)
    """What has waited its turn in each build queue."""
    entering: dict[str, dict[str, int]] = field(default_factory=dict)
    """What has gone into each queue this turn."""
    assigned: dict[str, dict[str, int]] = field(default_factory=dict)
    """By land, what it is to build this turn."""
    upgrades: list[str] = field(default_factory=list)
    railed: dict[str, int] = field(default_factory=dict)
    """The units that each station has moved this turn."""
    partisans: int = 0
    kamikaze: int = 0
    handovers: list[tuple[str, str, str, int, str]] = field(default_factory=list)
    """The giver, area, kind, number and receiver of the transports that are to change hands."""
    advantages: list[str] = field(default_factory=list)
    bomb: str = ""
    """Where the atom bomb is."""
    bomb_flown: int = 0
    """The round in which it last moved."""
    vichy_settled: bool = False
    """Vichy has been formed, or never will be."""
    blocks_played: int = 0
    leading: dict[str, int] = field(default_factory=dict)
    """For each front where the Axis have enough cities, `blocks_played` when they got them."""

    def swap(self) -> None:
        """Turn to the block's other power."""
        other, names = self.beside, BlockTurn.__struct_fields__
        self.beside = BlockTurn(*(getattr(self, name) for name in names))
        for name in names:
            setattr(self, name, getattr(other, name))


Play = play.Play[State, Data]
SeatView = play.SeatView[State, Data]
A = TypeVar("A")
Order = order.Order[State, Data, A]


class GameWorld(World[State, Data]):
    """The chapters are written against this. `WorldWar` ties them to the area kit."""

    data_type = Data
    rules = TOPICS
    battle_type = DeluxeBattle
    bystanders = (NEUTRAL, VICHY)

    def type(self, unit: Unit) -> Profile:
        return self.data.units[unit.kind]

    def side(self, power: str) -> str:
        return self.data.powers[power].side if power in self.data.powers else ""

    def is_warship(self, unit: Unit) -> bool:
        return self.type(unit).domain == "sea" and self.type(unit).attack > 0

    def facilities(self, area: str) -> list[Unit]:
        """With the bunker, and without the crater."""
        return [unit for unit in self.at(area) if self.type(unit).most_damage and unit.kind != CRATER]

    def unwrecked(self, area: str) -> list[Unit]:
        """The facilities that can take more damage."""
        return [unit for unit in self.facilities(area) if unit.damage < self.most_damage(unit, area)]

    def find(self, area: str, *kinds: str) -> Unit | None:
        return next((unit for unit in self.at(area) if unit.kind in kinds), None)

    def factory(self, area: str) -> Unit | None:
        return self.find(area, *FACTORIES)

    def serves(self, power: str, area: str, kind: str) -> bool:
        """DX-8: whether a friend has had this base there since the turn began, and it is whole."""
        base = self.find(area, kind)
        return (
            bool(base and not base.damage and self.allied(power, base.power)) and area not in self.state.taken
        )

    def most_damage(self, unit: Unit, area: str) -> int:
        if unit.kind in (OIL, CRATER):
            return self.data.land[area].value if area in self.data.land else 0
        return self.type(unit).most_damage or self.type(unit).lives - 1

    def combat(self) -> DeluxeCombat:
        """Of the battle in progress."""
        assert self.state.battle
        return self.state.battle.combat

    def advantages(self, power: str) -> dict[str, Advantage]:
        known = self.data.advantages
        return {name: known[name] for name in self.state.advantages if known[name].power == power}

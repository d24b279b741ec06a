"""What a game tells the computer: whom to fight, what land is worth beyond income, and how units fight."""

from collections import Counter
from collections.abc import Iterable
from typing import Generic

from typing_extensions import TypeVar

from whitecell.kits.areas.computer.estimate import Force, Piece
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import UNLIMITED, World

W = TypeVar("W", bound=World, default=World, covariant=True)
TRANSPORT_WORTH = 2.5
"""Times its price, since an army waits while it is replaced."""


class Policy(Generic[W]):
    """One power's, in one position."""

    queueing = 0.0
    """The steps that a voyage seems longer, for each of the side's troops to a seat on its transports."""
    hazardous = False
    """Whether there is any `hazard` to allow for."""

    def __init__(self, world: W, power: str) -> None:
        self.world, self.power = world, power
        self._pieces: dict[tuple[object, ...], Force] = {}

    def wants(self, area: str) -> bool:
        """Whether it means to take this land, now or as soon as it may."""
        return self.world.at_war(self.power, self.world.owner(area))

    def rivals(self) -> list[str]:
        """The powers that may attack it before its next turn."""
        return self.world.enemies(self.power)

    def frontier(self) -> list[str]:
        """Its own lands where an army that has nothing to attack should stand guard."""
        return []

    def arrivals(self) -> dict[str, list[Unit]]:
        """By area, the units that a rule will give to somebody before its next turn."""
        return {}

    def rounds_left(self) -> int:
        """After this one."""
        return UNLIMITED

    def stake(self, area: str) -> float:
        """What the land means for victory, in IPC."""
        return 0

    def bonus(self, area: str) -> float:
        """What it gains by ending the turn with troops in this friendly land, or a warship in this zone."""
        return 0

    def hazard(self, area: str, force: Force) -> float:
        """What so large a force can expect to lose there to a weapon that needs no army, in IPC."""
        return 0

    def pips(self, unit: Unit, hit: float, attacking: bool) -> float:
        """With an allowance for the rules that an estimate leaves out."""
        return hit

    def reach(self, unit: Unit, area: str) -> int:
        """How far it could go in its next turn."""
        return self.world.range_left(Unit(unit.power, unit.kind))

    def force(self, units: Iterable[Unit], area: str, attacking: bool = False) -> dict[Piece, float]:
        """Those that fight. A ship's cargo adds to its cost."""
        total: dict[Piece, float] = {}
        for (power, kind, damage, cargo), count in Counter(
            [(u.power, u.kind, u.damage, self._aboard(u) if u.cargo else 0) for u in units]
        ).items():
            if (pieces := self._pieces.get(key := (power, kind, damage, cargo, area, attacking))) is None:
                pieces = self._pieces[key] = self._of(
                    Unit(power, kind, damage=damage), cargo, area, attacking
                )
            for piece, share in pieces.items():
                total[piece] = total.get(piece, 0) + share * count
        return total

    def _aboard(self, ship: Unit) -> int:
        return sum(self.world.worth(unit.power, unit.kind) for unit in ship.cargo)

    def _of(self, unit: Unit, cargo: int, area: str, attacking: bool) -> Force:
        kind = self.world.type(unit)
        if not kind.fights:
            return {}
        card = self.world.combatant(unit, area, attacking, ())
        cost = card.cost * (TRANSPORT_WORTH if kind.hold and kind.domain == "sea" else 1) + cargo
        hit = self.pips(unit, card.hit * card.dice * card.kills, attacking)
        armour = {Piece(0, 0, "armour"): card.lives - 1} if card.lives > 1 else {}
        return {Piece(cost * card.crowd, hit, card.layer): 1 / card.crowd, **armour}

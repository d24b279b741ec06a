"""What the enemy's reply would cost in a land area, by the exact odds of its best attack there."""

import math
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from whitecell.kits.areas.battles.combat import Combat, Combatant
from whitecell.kits.areas.movement.routes import distances
from whitecell.kits.areas.odds.solver import odds_of
from whitecell.kits.areas.state import Unit, with_cargo
from whitecell.kits.areas.world import World

MOST_RECKONED = 12
"""Units a side. A larger battle is scaled down to this."""
SAILING = 2
"""Sea zones."""
OTHERS = 2
"""Enemy powers attack one at a time, so only one in this many of the weaker ones' units is counted."""


class Piece(NamedTuple):
    """Pieces sort into their order of loss."""

    cost: int
    hit: int


Force = tuple[Piece, ...]


class Counterattack:
    def __init__(self, world: World, power: str) -> None:
        self._world, self._power = world, power
        self._pieces: dict[tuple[str, str, str, bool], Piece] = {}
        self._raiders: dict[str, dict[str, list[Unit]]] = {}
        """By the area that they could attack, and their power."""
        self._force_against = cache(self._pooled)
        enemies, reach = world.enemies(power), cache(self._reach)
        for origin, units in world.state.units.items():
            for unit in with_cargo(units):
                kind = world.type(unit)
                if unit.power in enemies and kind.attack and kind.domain != "sea" and not unit.hidden:
                    for area in reach(origin, kind.domain, kind.move):
                        self._raiders.setdefault(area, {}).setdefault(unit.power, []).append(unit)

    def defenders(self, units: Iterable[Unit], area: str) -> list[Piece]:
        world = self._world
        own = (unit for unit in units if world.allied(self._power, unit.power) and world.type(unit).fights)
        return [self._piece(unit, area, attacking=False) for unit in own]

    def raiders(self, area: str) -> list[str]:
        """The powers that have troops in reach."""
        near = self._raiders.get(area, {})
        return [power for power in near if any(self._world.domain(unit) == "land" for unit in near[power])]

    def loss(self, area: str, defenders: Iterable[Piece], prize: float) -> float:
        """In IPC, less the enemy's own."""
        if not (raiders := self._force_against(area)):
            return 0
        exchange, takes = _battle(raiders, tuple(sorted(defenders)))
        return max(0, exchange + takes * prize)

    def _piece(self, unit: Unit, area: str, attacking: bool) -> Piece:
        if (key := (unit.power, unit.kind, area, attacking)) not in self._pieces:
            fighter = self._world.combatant(unit, area, attacking, ())
            self._pieces[key] = Piece(fighter.cost, fighter.hit)
        return self._pieces[key]

    def _pooled(self, area: str) -> Force:
        able = [
            sorted(self._piece(unit, area, attacking=True) for unit in units)
            for units in self._raiders.get(area, {}).values()
            if any(self._world.domain(unit) == "land" for unit in units)
        ]
        strongest, *others = sorted(able, key=len, reverse=True) or [[]]
        return tuple(sorted(strongest + [piece for force in others for piece in force[::OTHERS]]))

    def _reach(self, origin: str, domain: str, move: int) -> list[str]:
        world = self._world
        if domain == "air":
            near = [area for area, steps in distances(world, origin).items() if steps <= move // 2 + 1]
        elif origin in world.data.land:
            near = list(self._overland(origin, move))
        else:
            zones = [
                zone for zone, steps in distances(world, origin, sea_only=True).items() if steps <= SAILING
            ]
            near = [area for zone in zones for area in world.data.links[zone]]
        return [area for area in dict.fromkeys(near) if area in world.data.land and area != origin]

    def _overland(self, origin: str, move: int) -> Iterator[str]:
        world = self._world
        for area in world.data.links[origin] if move else ():
            if area in world.data.land:
                yield area
                if world.at_war(self._power, world.owner(area)):
                    yield from self._overland(area, move - 1)


@lru_cache(maxsize=1024)
def _battle(attackers: Force, defenders: Force) -> tuple[float, float]:
    """The attacker's gain in units, and its chance of taking the land."""
    if not defenders:
        return 0, 1
    scale = max(1, max(len(attackers), len(defenders)) / MOST_RECKONED)
    sides = _thinned(attackers, scale), _thinned(defenders, scale)
    odds = odds_of(Combat(sides))
    weights = [len(whole) / len(side) for whole, side in zip((attackers, defenders), sides, strict=True)]
    return weights[1] * odds.defender_loss - weights[0] * odds.attacker_loss, odds.attacker


def _thinned(force: Force, scale: float) -> list[Combatant]:
    count = math.ceil(len(force) / scale - 0.5) or 1
    picked = (force[int((at + 0.5) * len(force) / count)] for at in range(count))
    return [Combatant("", hit, "", "land", cost) for cost, hit in picked]

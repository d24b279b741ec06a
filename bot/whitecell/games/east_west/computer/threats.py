"""Who could attack whom next turn, and what they would gain by it."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache

from whitecell.games.east_west.computer.values import ENOUGH_ODDS, STEPS, Values
from whitecell.games.east_west.data import Costs, UnitType
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.atlas import Atlas
from whitecell.games.east_west.maps.sheets import ENEMY, Side
from whitecell.games.east_west.movement.costs import exits
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.paths import cheapest

HORIZON = 8
"""Movement points: farther than any unit goes in a turn."""
EASE = (0.4, 0.75, 1.0)
"""How likely a unit is to get into an attack, by the movement points that it would have to spare."""

Hunters = Sequence[tuple[int, float]]
"""The possible attackers of a stack, as (index, ease). Enemy stack n has 2n for vehicles, 2n + 1 for foot."""


@lru_cache(maxsize=1024)
def distances_to(
    atlas: Atlas, costs: Costs, foot: bool, side: Side, goal: Hex, most: float = math.inf
) -> dict[Hex, int]:
    """What the ground alone costs from each hex to a goal, keeping out of neutral countries."""
    return cheapest([goal], _ground(atlas, costs, foot, side).__getitem__, most).costs


@lru_cache(maxsize=16)
def _ground(atlas: Atlas, costs: Costs, foot: bool, side: Side) -> dict[Hex, list[tuple[Hex, int]]]:
    ways = exits(atlas, costs, UnitType("", (), foot=foot, marsh=0 if foot else 2))
    open_ = atlas.owner.keys() - atlas.closed_to[side]
    return {here: [step for step in ways.get(here, ()) if step[0] in open_] for here in atlas.terrain}


@lru_cache(maxsize=2048)
def _in_reach(atlas: Atlas, costs: Costs, foot: bool, side: Side, start: Hex, move: int) -> dict[Hex, float]:
    found: dict[Hex, float] = {}
    most = move - costs.beside_enemy
    posts = cheapest([start], _ground(atlas, costs, foot, side).__getitem__, most).costs
    for post in sorted(posts, key=posts.__getitem__, reverse=True):
        ease = EASE[-1 if post == start else min(most - posts[post], len(EASE) - 1)]
        found |= dict.fromkeys(atlas.neighbours[post], ease)
    return found


def threats(field: Field, side: Side, map_: str) -> dict[Hex, float]:
    """The enemy strength that could attack each hex next turn, each unit by its ease."""
    found: dict[Hex, float] = defaultdict(float)
    atlas, costs, own = field.atlas, field.data.movement.costs, field.manned(side)
    for name in field.on_map(ENEMY[side], [map_]):
        kind, start = field.kinds[name], field.hex(name)
        if kind.move and start in atlas.country:
            move = kind.move - costs.leaving_enemy * (not own.isdisjoint(atlas.neighbours[start]))
            strength = field.strength(name)
            for hex_, ease in _in_reach(atlas, costs, kind.foot, ENEMY[side], start, move).items():
                found[hex_] += strength * ease
    return found


class Threats:
    def __init__(self, values: Values, side: Side, enemies: Sequence[Hex]) -> None:
        self.field, self.side, self.enemies = values.field, side, enemies
        self.odds, self.strength = values.odds, values.strength
        self.ease, self.hunters = cache(self._ease), cache(self._hunters)

    def raids(self, force: list[float], prey: Sequence[tuple[float, float, float, Hunters]]) -> float:
        """A side's expected gain if it attacks each stack in turn, with just enough of its unused force."""
        gains, table, best, strength = 0.0, self.odds, len(self.odds) - 1, self.strength
        for _, worth, defence, hunters in prey:
            attack = 0.0
            for hunter, ease in hunters:
                attack += force[hunter] * ease
            if attack < defence:
                continue
            used = attack if attack < ENOUGH_ODDS * defence else ENOUGH_ODDS * defence
            step = int(STEPS * (attack + used) / 2 / defence)
            lost, slain, _ = table[step if step < best else best]
            if (gain := slain * worth - lost * used * strength) > 0:
                gains += gain
                spent = used / attack
                for hunter, ease in hunters:
                    force[hunter] *= 1 - ease * spent
        return gains

    def _ease(self, foot: bool, move: int, hex_: Hex, target: Hex) -> float:
        """How likely a unit in either of the two hexes is to get into an attack on the other."""
        atlas, costs = self.field.atlas, self.field.data.movement.costs
        if atlas.distance(hex_, target) > move:
            return 0
        around = distances_to(atlas, costs, foot, self.side, target, HORIZON)
        spare = move - min(around.get(near, HORIZON) for near in atlas.neighbours[hex_]) - costs.beside_enemy
        return 0 if spare < 0 else EASE[min(spare, len(EASE) - 1)]

    def _hunters(self, hex_: Hex) -> Hunters:
        found = {
            2 * number + kind.foot: ease
            for number, enemy in enumerate(self.enemies)
            for kind in map(self.field.kinds.__getitem__, self.field.troops(enemy))
            if (ease := self.ease(kind.foot, kind.move, hex_, enemy))
        }
        return list(found.items())

"""Who could attack whom next turn, and what they would gain by it."""

from collections.abc import Sequence
from functools import cache

from whitecell.games.east_west.computer.march import distances_to
from whitecell.games.east_west.computer.values import STEPS, blurred
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import Side
from whitecell.kits.hexes.grid import Hex

HORIZON = 8
"""Movement points: farther than any unit goes in a turn."""
ENOUGH_ODDS = 3.3
EASE = (0.4, 0.75, 1.0)
"""How likely a unit is to get into an attack, by the movement points that it would have to spare."""

Hunters = Sequence[tuple[int, float]]
"""The possible attackers of a stack, as (index, ease). Enemy stack n has 2n for vehicles, 2n + 1 for foot."""


class Threats:
    def __init__(self, field: Field, side: Side, enemies: Sequence[Hex], strength: float) -> None:
        """`strength` is what a combat point is worth."""
        self.field, self.side, self.enemies, self.strength = field, side, enemies, strength
        self.ease, self.hunters = cache(self._ease), cache(self._hunters)
        columns = field.data.combat.columns
        self.odds = blurred(tuple((each.attack / each.defence, tuple(each.results)) for each in columns))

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

"""Chooses attacks by the combat table: first the one that gains most for the strength that it ties up."""

from whitecell.engine.rules.modifiers import total
from whitecell.games.east_west.combat import odds
from whitecell.games.east_west.combat.attacks import open_attacks
from whitecell.games.east_west.combat.battle import advancers, crosses_river, full_totals, most_advancing
from whitecell.games.east_west.computer.doctrine import Doctrine
from whitecell.games.east_west.computer.values import Values, chances
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.neutrals import trespasses
from whitecell.games.east_west.maps.sheets import Side
from whitecell.games.east_west.turn.stages import Operations
from whitecell.games.east_west.victory import is_prize
from whitecell.kits.hexes.grid import Hex


class Objective:
    """An enemy stack, and what an attack on it is worth."""

    def __init__(self, values: Values, doctrine: Doctrine, side: Side, hex_: Hex) -> None:
        self.data, self.doctrine = values.field.data, doctrine
        self.worth, self.ground = values.units(values.field.at(hex_)), values.clearing(side, hex_)

    def gain(self, attack: int, defence: int, risked: float) -> float:
        if not (column := odds.column_for(self.data, attack, defence)):
            return 0
        lost, slain, cleared = chances(tuple(column.results))
        return slain * self.worth + cleared * self.ground - lost * self.doctrine.self_regard * risked

    def rate(self, gain: float, attack: int, defence: int) -> float:
        return float(gain / (attack + defence) ** self.doctrine.thrift)


def best_attack(field: Field, doctrine: Doctrine, step: Operations) -> str | None:
    attacks, values = open_attacks(field, step), Values(field, doctrine.towns)
    best, most = None, 0.0
    for hex_, able in attacks.items():
        others = {name: sum(name in each for each in attacks.values()) - 1 for name in able}
        able.sort(key=lambda name: (others[name], -field.strength(name)))
        objective, (attack, defence) = (
            Objective(values, doctrine, step.side, hex_),
            full_totals(field, able, hex_),
        )
        for count in range(len(able), 0, -1):
            # Units with no other target cost nothing to use.
            shared = sum(field.strength(name) for name in able[:count] if others[name])
            rate = objective.rate(
                objective.gain(attack, defence, values.units(able[:count])), shared, defence + 1
            )
            if rate > 0 and rate >= most and _is_allowed(field, able[:count], hex_):
                best, most = f"attack {hex_} with {', '.join(able[:count])}", rate
            attack -= total(odds.attack_value(field, able[count - 1], hex_))
    return best


def _is_allowed(field: Field, units: list[str], hex_: Hex) -> bool:
    """Air support can change with the attackers' hexes."""
    return bool(odds.column_for(field.data, *full_totals(field, units, hex_)))


def follow_up(field: Field) -> str | None:
    """It advances into a town that it can score, and otherwise keeps its stacks together."""
    won = field.state.won
    if not won or not is_prize(field, won.side, won.target):
        return None
    free = [
        name
        for name in sorted(advancers(field, won), key=field.strength, reverse=True)
        if not is_prize(field, won.side, field.hex(name)) and not trespasses(field, name, won.target)
    ]
    going = [name for name in free if not crosses_river(field, won, name)] or free[:1]
    return f"advance {', '.join(going[: most_advancing(field, won)])}" if going else None

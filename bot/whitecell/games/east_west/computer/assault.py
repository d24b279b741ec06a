"""Chooses attacks: by the combat table, the fewest units that give each target its best odds."""

from collections.abc import Sequence

from whitecell.games.east_west.combat import odds
from whitecell.games.east_west.combat.attacks import open_attacks
from whitecell.games.east_west.combat.battle import advancers, crosses_river, full_totals, most_advancing
from whitecell.games.east_west.computer.doctrine import Doctrine
from whitecell.games.east_west.data import Column, Outcome
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.neutrals import trespasses
from whitecell.games.east_west.turn.stages import Operations
from whitecell.games.east_west.victory import is_prize
from whitecell.kits.hexes.grid import Hex

LOSS: dict[Outcome, float] = {
    "AE": 1,
    "A2/3R": 0.55,
    "A2": 0.1,
    "A1": 0.05,
    "N": 0,
    "D1": 0.1,
    "D2": 0.15,
    "D2/3R": 0.6,
    "DE": 1,
}
"""The share of its worth that the loser gives up."""
INSTALLATION = 7.0
"""Worth in combat points."""


def stake(field: Field, hex_: Hex) -> float:
    """What the enemy stands to lose in a hex."""
    return sum(
        field.strength(name) + 2 if field.kinds[name].role in ("troops", "partisan") else INSTALLATION
        for name in field.at(hex_)
    )


def gain(column: Column, risked: float, at_stake: float, ground: float) -> float:
    """What an attack is worth on average. `ground` is the worth of emptying the hex."""
    return (
        sum(
            LOSS[result] * -risked if result[0] == "A" else LOSS[result] * at_stake + ground * (result != "N")
            for result in column.results
        )
        / 6
    )


def ground_worth(field: Field, doctrine: Doctrine, hex_: Hex) -> float:
    """A town that either side could score is worth pushing the enemy out of."""
    return doctrine.town_attack * (is_prize(field, "west", hex_) or is_prize(field, "east", hex_))


def best_attack(field: Field, doctrine: Doctrine, step: Operations) -> str | None:
    attacks = open_attacks(field, step)
    best, most = None, 0.0
    for hex_, able in attacks.items():
        # Units with no other target go in first.
        able.sort(
            key=lambda name: (sum(name in others for others in attacks.values()), -field.strength(name))
        )
        column = _column(field, able, hex_)
        units = next(
            able[:count] for count in range(1, len(able) + 1) if _column(field, able[:count], hex_) is column
        )
        assert column
        value = gain(
            column,
            doctrine.self_regard * sum(map(field.strength, units)),
            stake(field, hex_),
            ground_worth(field, doctrine, hex_),
        )
        if value > most:
            best, most = f"attack {hex_} with {', '.join(units)}", value
    return best


def _column(field: Field, units: Sequence[str], hex_: Hex) -> Column | None:
    return odds.column_for(field.data, *full_totals(field, units, hex_))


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

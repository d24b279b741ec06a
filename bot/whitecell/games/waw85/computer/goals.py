"""Where each unit is bound, and how urgently."""

from typing import NamedTuple

from whitecell.games.waw85.computer.doctrine import Doctrine
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.movement.costs import POINT, move_costs_of
from whitecell.games.waw85.movement.paths import NOE_POINTS, entry_hexes
from whitecell.games.waw85.victory import lengths
from whitecell.kits.hexes.grid import Hex

FAR = 60
"""In MP: the distance to a hex that cannot be reached."""
IMPULSE_CHANCE = 0.75


class Goal(NamedTuple):
    hex: Hex
    held: bool
    urgency: float
    """From 0 with time to spare, to 1 when every move is needed."""


def turns_left(field: Field, side: str) -> int:
    state = field.state
    known = field.data.scoring == "length" and side == state.attacker and state.secrets[side].term
    last = known or next(
        (turn for turn in lengths(field)[len(lengths(field)) // 2 :] if turn >= state.turn), state.turn
    )
    return max(1, last - state.turn + 1)


def pace(field: Field, name: str) -> int:
    """The unit's allowance, in half movement points."""
    return (NOE_POINTS if field.units[name].mode else max(1, field.kind(name).mp)) * POINT


def foot_of(field: Field, name: str) -> Hex:
    entries = () if field.units[name].hex else entry_hexes(field, name)
    return field.units[name].hex or entries[len(entries) // 2]


def way_out(field: Field, name: str) -> tuple[Hex, ...]:
    """A unit's exit hexes, if it must leave or its side wins by leaving."""
    card = field.state.formations[field.units[name].formation].card
    wins = field.data.scoring == "exit" and card.side == field.state.attacker
    return card.exit if wins or card.exit_by else ()


def goal_of(field: Field, name: str, doctrine: Doctrine) -> Goal:
    """The objective that is soonest reached and most in need, or failing that the nearest enemy."""
    unit, state, here = field.units[name], field.state, foot_of(field, name)
    foes = [
        field.hex(foe) for foe in field.enemies(name) if field.kind(foe).armed and not field.units[foe].mode
    ]
    move_costs, speed = move_costs_of(field, name), pace(field, name)
    moves_left = turns_left(field, unit.side) * state.formations[unit.formation].card.cards * IMPULSE_CHANCE
    if exits := way_out(field, name):
        hex_ = min(exits, key=lambda hex_: field.distance(here, hex_))
        return Goal(hex_, False, 1.0)
    friends = [
        field.hex(other) for other in field.on_map(unit.side) if other != name and field.kind(other).armed
    ]
    choices = []
    for title, objective in state.objectives.items():
        lacking = [hex_ for hex_ in objective.hexes if state.control.get(hex_) != unit.side]
        hex_ = min(lacking or objective.hexes, key=lambda hex_: field.distance(here, hex_))
        away = move_costs.distances(hex_).get(here, FAR * POINT) / speed
        near = [field.distance(hex_, foe) for foe in foes]
        cost = away - 0.3 * state.secrets[unit.side].values.get(title, 0) + 4 * (away > moves_left + 1)
        if lacking:
            cost += 0.3 * sum(distance <= 1 for distance in near) + 2 * (objective.holder == unit.side)
        else:
            guards = sum(field.distance(hex_, friend) <= 1 for friend in friends)
            cost += 0.6 + doctrine.complacency * min(near, default=20) + 1.5 * guards
        choices.append((cost, Goal(hex_, not lacking, min(1.0, (away + 1) / moves_left))))
    if choices:
        return min(choices)[1]
    return Goal(min(foes, key=lambda foe: field.distance(here, foe), default=here), not foes, 0)

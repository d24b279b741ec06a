"""Where each unit is bound, and how urgently."""

from typing import NamedTuple

from whitecell.games.waw85.computer.doctrine import Doctrine
from whitecell.games.waw85.concepts.counters import ENEMY, Side
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.movement.costs import POINT, move_costs_of
from whitecell.games.waw85.movement.paths import NOE_POINTS, entry_hexes
from whitecell.kits.hexes.grid import Hex

FAR = 60
"""In MP: the distance to a hex that cannot be reached."""
GUARDED = 0.06
"""The hexes of marching that a point of the enemy's cost in an objective is as bad as."""
HELD = 0.4
"""Keeping an objective is this share of the effort of taking it."""


class Goal(NamedTuple):
    hex: Hex
    held: bool
    urgency: float
    """From 0 with time to spare, to 1 when every move is needed."""
    title: str = ""
    """The objective's, if it is one."""


def aims(field: Field, side: Side) -> set[str]:
    """The objectives that all the side's formations play for: the easiest that are enough to win."""
    state, data = field.state, field.data
    attacking = side == state.attacker
    if data.scoring == "hold":
        values = dict.fromkeys(state.objectives, 1)
        need = data.victory.need if attacking else len(values) - data.victory.need + 1
    elif data.scoring == "values" and data.victory.need and attacking:
        values, need = state.secrets[side].values, data.victory.need
    else:
        return set(state.objectives)
    own, foes = (
        [(field.hex(name), field.kind(name).cost) for name in field.on_map(each)]
        for each in (side, ENEMY[side])
    )

    def effort(title: str) -> float:
        objective = state.objectives[title]
        hex_ = objective.hexes[0]
        march = sum(cost * field.distance(hex_, at) for at, cost in own) / max(
            1, sum(cost for _, cost in own)
        )
        guards = sum(cost / (1 + field.distance(hex_, at)) for at, cost in foes)
        return (march + GUARDED * guards) * (HELD if objective.holder == side else 1)

    chosen: list[str] = []
    efforts = {title: effort(title) for title in state.objectives if values.get(title)}
    while need > 0 and efforts:
        chosen.append(title := min(efforts, key=lambda each: efforts[each] / min(need, values[each])))
        need -= values[title]
        del efforts[title]
    return set(chosen)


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


def goal_of(field: Field, name: str, doctrine: Doctrine, wanted: set[str], impulses: float) -> Goal:
    """The objective that is soonest reached and most in need, or failing that the nearest enemy."""
    unit, state, here = field.units[name], field.state, foot_of(field, name)
    foes = [
        field.hex(foe) for foe in field.enemies(name) if field.kind(foe).armed and not field.units[foe].mode
    ]
    move_costs, speed = move_costs_of(field, name), pace(field, name)
    moves_left = impulses + 1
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
        cost = away - 0.3 * state.secrets[unit.side].values.get(title, 0) + 4 * (away > moves_left)
        cost += doctrine.focus * (title not in wanted)
        if lacking:
            cost += 0.3 * sum(distance <= 1 for distance in near) + 2 * (objective.holder == unit.side)
        else:
            guards = sum(field.distance(hex_, friend) <= 1 for friend in friends)
            cost += 0.6 + doctrine.complacency * min(near, default=20) + 1.5 * guards
        choices.append((cost, Goal(hex_, not lacking, min(1.0, (away + 1) / moves_left), title)))
    if choices:
        return min(choices)[1]
    return Goal(min(foes, key=lambda foe: field.distance(here, foe), default=here), not foes, 0)

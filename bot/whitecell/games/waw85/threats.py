"""What a side could do to a unit or a hex in its next impulses."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from msgspec import msgpack

from whitecell.games.waw85.assault import dice as assault_dice
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire.shots import Shot, Stance, best, mark_of, shots_at
from whitecell.games.waw85.fire.weapons import arms_of
from whitecell.games.waw85.movement.paths import Mover, destinations, immobile
from whitecell.games.waw85.state import SeatView, State
from whitecell.kits.hexes.grid import Hex


class Threat(NamedTuple):
    shot: Shot
    origin: Hex | None
    """Where the firer must move to first, if anywhere."""


def rested(view: SeatView) -> Field:
    """The position with every unit free to act again. Disrupted ones stay so."""
    state = msgpack.decode(msgpack.encode(view.state), type=State)
    state.moving = []
    for unit in state.units.values():
        unit.done, unit.spent, unit.sequels = False, 0, ()
    return Field(replace(view, state=state))


def shots_on(field: Field, name: str, moving: bool = True) -> list[Threat]:
    """Each enemy's best shot, the most harmful first."""
    mark, found = mark_of(field, name), []
    for foe in field.enemies(name):
        arms, here = arms_of(field, foe), field.hex(foe)
        reach = destinations(field, [foe]) if moving and arms and not immobile(field, foe) else {}
        options = [
            Threat(best(shots), hex_ if hex_ != here else None)
            for hex_, cost in {here: 0, **reach}.items()
            if (shots := shots_at(field, Stance(foe, hex_, cost), arms, mark))
        ]
        found += [max(options, key=lambda threat: threat.shot.harm)] if options else []
    return sorted(found, key=lambda threat: -threat.shot.harm)


def assaults_on(field: Field, name: str) -> Iterator[tuple[str, float]]:
    """Each enemy that could assault the unit's hex by itself, with its chance of taking it."""
    target = field.hex(name)
    defenders = field.holders(target, field.units[name].side)
    for foe in field.enemies(name) if defenders else ():
        unfit = field.units[foe].disrupted or field.units[foe].mode or immobile(field, foe)
        if unfit or assault_dice.blow_fault(field, foe, defenders):
            continue
        reach = Mover(field, foe, [foe], target).reach()
        if target in reach.costs:
            yield (
                foe,
                assault_dice.outlook(
                    field, assault_dice.clash(field, [foe], reach.path(target)[-2], target)
                ).win,
            )

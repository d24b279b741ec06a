"""Where the HQ and the leaders go."""

from itertools import product

from whitecell.games.waw85.cards import command
from whitecell.games.waw85.cards.impulse import transfer_fault
from whitecell.games.waw85.computer.appraisal import Appraisal
from whitecell.games.waw85.computer.doctrine import Doctrine
from whitecell.games.waw85.computer.estimates import (
    FARTHEST,
    by_range,
    expected,
    losses,
    moving_dice,
    nearest_sight,
)
from whitecell.games.waw85.computer.foes import firing_posts
from whitecell.games.waw85.computer.sand_table import orders as sand_table
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire.damage import life
from whitecell.games.waw85.fire.shots import SOFT_SAVE, mark_of

RALLYING = 0.12
"""The share of a disrupted unit's worth that the HQ's help with its rally earns."""
AFTER_MOVING = 0.7
"""A shot that needs a move first may not be taken."""


def transfer(field: Field) -> str | None:
    """A leader leaves a unit that is worse off than the other in his hex."""
    for leader, state in field.state.leaders.items():
        for name in field.members(field.state.active):
            if not transfer_fault(field, leader, name) and not field.units[name].carrier:
                fitter = life(field, name) > life(field, state.unit)
                if fitter and field.kind(name).cost >= field.kind(state.unit).cost:
                    return f"leader {leader} to {name}"
    return None


def placing(field: Field, doctrine: Doctrine) -> str | None:
    formation = field.state.active or ""
    if not command.ready_hq(field, formation):
        return None
    found = hosts(field, doctrine)
    ranked = sorted(found, key=lambda name: -sum(found[name].values()))
    return next((f"hq {name}" for name in ranked if not command.hq_fault(field, name)), None)


def hosts(field: Field, doctrine: Doctrine) -> dict[str, dict[str, float]]:
    """What the HQ gains by joining each unit, by the kind of gain."""
    if doctrine.thorough and (found := sand_table.hosts(field)):
        return {name: each._asdict() for name, each in found.items()}
    return {name: _merits(field, doctrine, name) for name in field.members(field.state.active)}


def _merits(field: Field, doctrine: Doctrine, name: str) -> dict[str, float]:
    unit, kind = field.units[name], field.kind(name)
    found = {
        "command": doctrine.command * command.in_range(field, unit.formation, name),
        "safety": kind.cost / 20,
    }
    if not unit.hex or unit.carrier:
        return found
    look = Appraisal(field, name, doctrine)
    here = look.view(unit.hex)
    found["safety"] -= doctrine.staff * here.danger / look.lost[-1]
    found["rally"] = RALLYING * look.worth * unit.disrupted
    found["fire"] = _more_fire(look)
    found["spotting"] = 0 if unit.disrupted else _spotting(look)
    return found


def _spotting(look: Appraisal) -> float:
    field, doctrine = look.field, look.doctrine
    stock = [each for each in field.state.strikes.get(look.unit.side, {}).values() if each.count]
    seen = [foe for foe in look.foes if stock and field.sees(look.name, foe.hex)]
    harms = []
    for foe, battery in product(seen, stock):
        armor, lost = field.kind(foe.name).armor, losses(field, foe.name, doctrine.shock)
        saves, save = (armor.dice, armor.save) if armor else (foe.shelter[0], SOFT_SAVE)
        harms.append(foe.worth * expected(battery.dice, battery.hit, saves, save, foe.shelter[1], lost))
    return max(harms, default=0)


def _more_fire(look: Appraisal) -> float:
    """What the HQ's dice add to the unit's best shot."""
    field, name, hq = look.field, look.name, command.ready_hq(look.field, look.unit.formation)
    assert hq
    best, plain = [0.0, 0.0], field.leader_bonus(name)
    around = firing_posts(field, name, look.arms)
    for foe in look.foes if look.arms else ():
        mark, shots = mark_of(field, foe.name), []
        if field.sees(name, foe.hex, foe.height):
            shots.append((min(FARTHEST, field.distance(look.here, foe.hex)), 0, 1.0))
        if far := nearest_sight(field, around, foe.hex, foe.height):
            shots.append((far, moving_dice(field, name, look.arms), AFTER_MOVING))
        lost, night = losses(field, foe.name, look.doctrine.shock), field.data.options.night
        for far, dice, weight in shots:
            for at, bonus in enumerate((plain, max(plain, hq.bonus[hq.reduced]))):
                table = by_range(look.arms, bonus + dice, mark.kind, mark.posture, foe.shelter, lost, night)
                best[at] = max(best[at], weight * table[far] * foe.worth)
    return best[1] - best[0]

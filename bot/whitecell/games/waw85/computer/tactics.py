"""One unit's choices of action, each with its worth beside doing nothing."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from whitecell.engine.errors import passes
from whitecell.games.waw85.assault import assaults, dice
from whitecell.games.waw85.computer.appraisal import PERIL, Appraisal
from whitecell.games.waw85.computer.estimates import is_stabilised, losses
from whitecell.games.waw85.computer.foes import bounty
from whitecell.games.waw85.computer.gunnery import best_shelling, fire_order, hit_chance, shot_worth
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.fire.damage import life
from whitecell.games.waw85.fire.direct import shots_from
from whitecell.games.waw85.fire.shots import Shot, Stance, stance_of
from whitecell.games.waw85.movement.costs import POINT, SWIM
from whitecell.games.waw85.movement.paths import NOE_POINTS, Mover, half_move, immobile
from whitecell.games.waw85.series_rules import engineers
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.paths import Reach

STOPPED = 2
"""A mover is stopped about this many times as often as the share of it that is lost."""
CLEARING = 3
"""What open roads are worth to engineers with nothing better to do."""


class Choice(NamedTuple):
    gain: float
    text: str


class Risk(NamedTuple):
    """Of the opportunity fire on the way to a hex."""

    cost: float
    arrives: float


def choices(look: Appraisal) -> list[Choice]:
    """The best first. Only those that beat doing nothing."""
    idle = idling(look)
    return sorted((Choice(gain - idle, text) for gain, text in options(look) if gain > idle), reverse=True)


def idling(look: Appraisal) -> float:
    if not (hex_ := look.unit.hex):
        return -math.inf
    fresh = not look.unit.done
    return look.closely(hex_, still=fresh) + look.doctrine.patience * look.view(hex_).shot * fresh + 1


def options(look: Appraisal) -> Iterator[Choice]:
    field, name, unit = look.field, look.name, look.unit
    if unit.hex and not unit.done:
        yield from _at_the_halt(look)
    if not immobile(field, name):
        mover = Mover(field, name)
        reach = mover.reach(NOE_POINTS * POINT if unit.mode else None)
        risks = _gauntlets(look, reach)
        yield from _moves(look, mover, reach, risks)
        if not (unit.done or unit.disrupted or unit.mode or field.rider(name)):
            yield from _assaults(look, mover, reach, risks)


def best_shot(look: Appraisal, stance: Stance) -> Shot | None:
    shots = shots_from(look.field, stance)
    return max(shots, key=lambda shot: shot_worth(look.field, shot, look.doctrine), default=None)


def _firing(look: Appraisal, hex_: Hex, shot: Shot, arrives: float = 1) -> float:
    """A hit also spares the firer some of the target's answer."""
    place = look.closely(hex_, target=shot.mark.name, hit=arrives * hit_chance(look.field, shot))
    return place + arrives * shot_worth(look.field, shot, look.doctrine)


def _at_the_halt(look: Appraisal) -> Iterator[Choice]:
    field, name = look.field, look.name
    if look.view(look.here).shot and (shot := best_shot(look, stance_of(field, name))):
        yield Choice(_firing(look, look.here, shot), fire_order(field, name, shot.mark.name))
    if shelling := best_shelling(field, name, look.doctrine):
        yield Choice(look.view(look.here).place + shelling[0], shelling[1])
    if not engineers.clearer_fault(field, {}, name) and look.here in field.atlas.paved:
        yield Choice(look.view(look.here).place + CLEARING, f"clear {name}")
    for hex_ in (
        () if engineers.breacher_fault(field, {}, name) else engineers.breaches(field, {"unit": name})
    ):
        if field.mined(hex_, look.unit.side) and look.progress(hex_) > look.progress(look.here):
            yield Choice(look.view(hex_).place + look.worth, f"breach {name} {hex_}")
    for hex_ in () if engineers.layer_fault(field, {}, name) else engineers.far_banks(field, {"unit": name}):
        if field.distance(hex_, look.goal.hex) < field.distance(look.here, look.goal.hex):
            yield Choice(look.view(look.here).place + look.worth, f"bridge {name} {hex_}")


def _gauntlets(look: Appraisal, reach: Reach[Hex]) -> dict[Hex, Risk]:
    """Each enemy fires once on the way to a hex, where it can do most."""
    watchers: dict[Hex, dict[str, float]] = {}
    risks, doctrine = {}, look.doctrine
    for hex_ in sorted(reach.costs, key=reach.costs.__getitem__):
        if (before := reach.previous.get(hex_)) is None:
            watchers[hex_], risks[hex_] = {}, Risk(0, 1)
        elif here := look.view(hex_).watchers:
            passed = watchers[before]
            watchers[hex_] = passed | {foe: max(loss, passed.get(foe, 0)) for foe, loss in here.items()}
            share = look.gauntlet(watchers[hex_])
            rash = look.precious * max(0, share - PERIL * look.lost[-1]) * doctrine.prudence
            arrives = max(0, 1 - STOPPED * share / look.lost[-1])
            risks[hex_] = Risk(look.worth * (look.fear * share * doctrine.gauntlet + rash), arrives)
        else:
            watchers[hex_], risks[hex_] = watchers[before], risks[before]
    return risks


def _moves(look: Appraisal, mover: Mover, reach: Reach[Hex], risks: dict[Hex, Risk]) -> Iterator[Choice]:
    field, name, unit = look.field, look.name, look.unit
    half = NOE_POINTS * POINT if unit.mode else half_move(field, name)
    may_fire, stabilised = not unit.done and unit.mode in (None, "flying"), is_stabilised(look.arms)
    costs, plain, armed = {}, {}, {}
    for hex_, cost in reach.costs.items():
        if not cost:
            continue
        view = look.view(hex_)
        stranded = unit.mode and field.rider(name) and not field.ground(hex_).landing
        costs[hex_] = risks[hex_].cost + look.worth * bool(stranded)
        plain[hex_] = view.place - costs[hex_]
        if view.snapshot and may_fire and cost >= POINT and (cost <= half or stabilised):
            armed[hex_] = plain[hex_] + view.snapshot * risks[hex_].arrives * (1 if cost <= half else 0.7)
    if best := max(plain, key=plain.__getitem__, default=None):
        yield Choice(plain[best], f"move {name} {best}")
    for hex_ in sorted(armed, key=armed.__getitem__, reverse=True)[: look.doctrine.looks]:
        swims = mover.move_costs.cost(mover.start, reach.path(hex_)[1]) == SWIM
        if not swims and (shot := best_shot(look, Stance(name, hex_, reach.costs[hex_]))):
            gain = _firing(look, hex_, shot, risks[hex_].arrives) - costs[hex_]
            yield Choice(gain, f"move {name} {hex_} fire {shot.mark.name}")


def assault_worth(look: Appraisal, stack: list[str], origin: Hex, target: Hex) -> float:
    field, doctrine = look.field, look.doctrine
    fight = dice.clash(field, stack, origin, target)
    win, dealt, taken = dice.outlook(field, fight)
    theirs, own = (
        sum(bounty(field, name, doctrine) * losses(field, name, doctrine.shock)[-1] for name in units)
        / sum(life(field, name) for name in units)
        for units in (fight.defenders, stack)
    )
    won = look.closely(target, target=fight.defenders[0], hit=1)
    return (
        win * won
        + (1 - win) * look.view(origin).place
        + doctrine.boldness * dealt * theirs
        - look.fear * taken * own
    )


def _assaults(look: Appraisal, mover: Mover, reach: Reach[Hex], risks: dict[Hex, Risk]) -> Iterator[Choice]:
    field, name = look.field, look.name
    for target in dict.fromkeys(foe.hex for foe in look.foes):
        origins = [hex_ for hex_ in field.atlas.neighbours[target] if hex_ in reach.costs]
        foes = field.holders(target, ENEMY[look.unit.side]) if origins else []
        if not foes or dice.blow_fault(field, name, foes):
            continue
        for origin in sorted(origins, key=lambda hex_: (risks[hex_].cost, reach.costs[hex_])):
            step = mover.move_costs.cost(origin, target)
            if not isinstance(step, int) or reach.costs[origin] + step > mover.budget + SWIM * (step == SWIM):
                continue
            path = [*reach.path(origin)[1:], target]
            mates = [
                other for other in field.at(look.here, look.unit.side) if other != name and look.unit.hex
            ]
            stacks = [
                [name],
                *(
                    [name, other]
                    for other in mates
                    if not (assaults.attacker_fault(field, {}, other) or dice.blow_fault(field, other, foes))
                ),
            ]
            for stack in stacks:
                if passes(assaults.plan, field, {"units": stack, "path": path}):
                    cost, arrives = risks[origin]
                    gain = arrives * assault_worth(look, stack, origin, target) - cost - 5 * len(stack[1:])
                    gain += (1 - arrives) * look.view(origin).place
                    yield Choice(gain, f"assault {','.join(stack)} {' '.join(path)}")
            break

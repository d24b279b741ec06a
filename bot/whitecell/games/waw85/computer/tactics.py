"""One unit's choices of action, each with its worth beside doing nothing."""

from collections.abc import Iterator
from typing import NamedTuple

from whitecell.engine.errors import passes
from whitecell.games.waw85.assault import assaults, dice
from whitecell.games.waw85.computer.appraisal import Appraisal, worth
from whitecell.games.waw85.computer.gunnery import best_shelling, shot_worth
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.fire.damage import life
from whitecell.games.waw85.fire.direct import shots_from, volley_partner
from whitecell.games.waw85.fire.shots import Stance, stance_of
from whitecell.games.waw85.movement.costs import POINT, SWIM
from whitecell.games.waw85.movement.paths import NOE_POINTS, Mover, half_move, immobile
from whitecell.games.waw85.series_rules import engineers
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.paths import Reach

EXACT_LOOKS = 4
"""The likeliest hexes, whose shots are then worked out in full."""


class Choice(NamedTuple):
    gain: float
    text: str


def choices(look: Appraisal) -> list[Choice]:
    """The best first. Only those that beat doing nothing."""
    field, name, unit = look.field, look.name, look.unit
    found: list[Choice] = []
    if unit.hex and not unit.done:
        here = look.view(unit.hex)
        found += _at_the_halt(look, here.place)
        idle = here.place + look.doctrine.patience * here.shot + 1
    else:
        idle = look.view(unit.hex).place + 1 if unit.hex else -1e6
    if not immobile(field, name):
        mover = Mover(field, name)
        reach = mover.reach(NOE_POINTS * POINT if unit.mode else None)
        risks = _gauntlets(look, reach)
        found += _moves(look, mover, reach, risks)
        if not (unit.done or unit.disrupted or unit.mode or field.rider(name)):
            found += _assaults(look, mover, reach, risks)
    return sorted((Choice(gain - idle, text) for gain, text in found if gain > idle), reverse=True)


def best_shot(look: Appraisal, stance: Stance) -> Choice | None:
    """The choice's text is only the target's name."""
    field = look.field
    found = [
        Choice(look.doctrine.aggression * shot_worth(field, shot), shot.mark.name)
        for shot in shots_from(field, stance)
    ]
    return max(found, default=None)


def _at_the_halt(look: Appraisal, place: float) -> Iterator[Choice]:
    field, name = look.field, look.name
    if look.view(look.here).shot and (shot := best_shot(look, stance_of(field, name))):
        partner = volley_partner(field, name)
        # A volley adds one die, so it pays only if the partner has no shot of its own.
        volley = partner and not shots_from(field, stance_of(field, partner))
        yield Choice(place + shot.gain, f"fire {name} at {shot.text}{' volley' * bool(volley)}")
    if shelling := best_shelling(field, name):
        yield Choice(place + shelling[0], shelling[1])
    for hex_ in (
        () if engineers.breacher_fault(field, {}, name) else engineers.breaches(field, {"unit": name})
    ):
        if field.mined(hex_, look.unit.side) and look.progress(hex_) > look.progress(look.here):
            yield Choice(look.view(hex_).place + look.worth, f"breach {name} {hex_}")
    for hex_ in () if engineers.layer_fault(field, {}, name) else engineers.far_banks(field, {"unit": name}):
        if field.distance(hex_, look.goal.hex) < field.distance(look.here, look.goal.hex):
            yield Choice(place + look.worth, f"bridge {name} {hex_}")


def _gauntlets(look: Appraisal, reach: Reach[Hex]) -> dict[Hex, float]:
    """The opportunity fire on the way to each hex. An enemy fires only once, so the worst counts."""
    risks: dict[Hex, float] = {}
    for hex_ in sorted(reach.costs, key=reach.costs.__getitem__):
        before = reach.previous.get(hex_)
        risks[hex_] = 0 if before is None else max(risks[before], look.view(hex_).opfire)
    return risks


def _moves(look: Appraisal, mover: Mover, reach: Reach[Hex], risks: dict[Hex, float]) -> Iterator[Choice]:
    field, name, unit = look.field, look.name, look.unit
    half, stabilised = half_move(field, name), any(arm.weapon.colour == "orange" for arm in look.arms)
    plain, armed = {}, {}
    for hex_, cost in reach.costs.items():
        if not cost:
            continue
        view = look.view(hex_)
        stranded = unit.mode and field.rider(name) and not field.ground(hex_).landing
        plain[hex_] = view.place - risks[hex_] - look.worth * bool(stranded)
        if view.snapshot and not (unit.done or unit.mode) and cost >= POINT and (cost <= half or stabilised):
            armed[hex_] = plain[hex_] + view.snapshot * (1 if cost <= half else 0.7)
    for hex_ in sorted(plain, key=plain.__getitem__, reverse=True)[:2]:
        yield Choice(plain[hex_], f"move {name} {hex_}")
    for hex_ in sorted(armed, key=armed.__getitem__, reverse=True)[:EXACT_LOOKS]:
        swims = mover.move_costs.cost(mover.start, reach.path(hex_)[1]) == SWIM
        if not swims and (shot := best_shot(look, Stance(name, hex_, reach.costs[hex_]))):
            yield Choice(plain[hex_] + shot.gain, f"move {name} {hex_} fire {shot.text}")


def assault_worth(look: Appraisal, stack: list[str], origin: Hex, target: Hex) -> float:
    field = look.field
    fight = dice.clash(field, stack, origin, target)
    win, dealt, taken = dice.outlook(field, fight)
    theirs, own = (
        sum(worth(field, name) for name in units) / sum(life(field, name) for name in units)
        for units in (fight.defenders, stack)
    )
    after = win * look.view(target).place + (1 - win) * look.view(origin).place
    return after + look.doctrine.aggression * dealt * theirs - taken * own


def _assaults(look: Appraisal, mover: Mover, reach: Reach[Hex], risks: dict[Hex, float]) -> Iterator[Choice]:
    field, name = look.field, look.name
    for target in dict.fromkeys(foe.hex for foe in look.foes):
        origins = [hex_ for hex_ in field.atlas.neighbours[target] if hex_ in reach.costs]
        foes = field.holders(target, ENEMY[look.unit.side]) if origins else []
        if not foes or dice.blow_fault(field, name, foes):
            continue
        for origin in sorted(origins, key=lambda hex_: (risks[hex_], reach.costs[hex_])):
            cost = mover.move_costs.cost(origin, target)
            if not isinstance(cost, int) or reach.costs[origin] + cost > mover.budget + SWIM * (cost == SWIM):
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
                    gain = assault_worth(look, stack, origin, target) - risks[origin] - 5 * len(stack[1:])
                    yield Choice(gain, f"assault {','.join(stack)} {' '.join(path)}")
            break

"""World at War 85's blunders. Threats come from real shots and real odds, not from the computer's guess."""

from math import prod

from whitecell.games.waw85.cards.impulse import Impulse, unready
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire import odds
from whitecell.games.waw85.fire.direct import choose_shot
from whitecell.games.waw85.fire.opportunity import dangers
from whitecell.games.waw85.fire.shots import Stance
from whitecell.games.waw85.movement.paths import destinations, immobile, route
from whitecell.games.waw85.threats import rested, shots_on
from whitecell.games.waw85.victory import has_need, held

LIKELY = 0.5
REAR = 12
"""Hexes from the nearest enemy."""
SETTLED = 2
"""The turn by which units should be on their way."""


def count(umpire, turn):
    view, (verb, *words) = umpire.view(turn.seat), turn.text.split()
    if not isinstance(view.step, Impulse):
        return
    field = Field(view)
    last = field.state.turn >= field.data.length
    if verb == "move" and not last:
        target = words[-1] if "fire" in words else None
        yield from _move(view, field, words[0], words[1 : -2 if target else None], target)
    if verb == "end":
        fresh = [name for name in field.members(field.state.active) if _is_free(field, name)]
        if last:
            yield from (("objectives left open that could be held", each) for each in _open(view, fresh))
        elif field.state.turn >= SETTLED:
            for name in field.members(field.state.active):
                yield "units idle in the rear", name in fresh and _is_idle(field, name)


def _chance(shot, hits):
    return odds.net_hits(shot.dice, shot.hit, shot.save_dice, shot.save, shot.ignored, hits)[-1]


def _move(view, field, name, path, target):
    """It takes two hits to cost an undisrupted unit a step."""
    way, hex_ = route(field, [name], path), path[-1]
    if field.rider(name) and field.units[name].hex:
        worst = {}
        for shots in dangers(field, [name], way.path).values():
            for shot in (shot for shot in shots if shot.distance <= shot.arm.weapon.range):
                worst[shot.firer] = max(worst.get(shot.firer, 0), _chance(shot, 2))
        yield "loaded transports driven into fire", 1 - prod(1 - each for each in worst.values()) >= LIKELY
    if field.hq_with(name) and field.units[name].hex:
        unhurt = 1
        if target:
            stance = Stance(name, hex_, way.spent[name])
            unhurt = 1 - _chance(choose_shot(field, stance, target, None), 1)
        after = rested(view)
        after.relocate(name, hex_)
        after.units[name].done = True
        peril = _peril(after, name, target, unhurt)
        yield "HQs moved into a likely loss", peril >= LIKELY and _peril(rested(view), name) < peril


def _peril(field, name, target=None, unhurt=1):
    threats = shots_on(field, name, moving=False)
    return max((_chance(shot, 2) * (unhurt if shot.firer == target else 1) for shot, _ in threats), default=0)


def _is_free(field, name):
    unit, kind = field.units[name], field.kind(name)
    able = not (unready(field, name) or immobile(field, name) or unit.disrupted)
    return able and kind.assault and kind.armed and not kind.helicopter


def _is_idle(field, name):
    if not (hex_ := field.units[name].hex):
        return True
    posts = [each for objective in field.state.objectives.values() for each in objective.hexes]
    guarding = any(field.distance(hex_, each) <= 2 for each in posts)
    return not guarding and all(field.distance(hex_, field.hex(foe)) > REAR for foe in field.enemies(name))


def _open(view, fresh):
    """In the last turn: empty, in reach of an enemy with a card to come, and of a unit that did nothing."""
    field, side = rested(view), view.seat
    coming = [
        foe
        for foe in field.on_map(ENEMY[side])
        if field.units[foe].formation in field.state.deck and field.kind(foe).armed
        if not (field.units[foe].mode or immobile(field, foe))
    ]
    objectives = field.state.objectives
    posts = {hex_ for objective in objectives.values() for hex_ in objective.hexes}
    spare = [name for name in fresh if field.units[name].hex not in posts]
    for title in held(field, side) if has_need(field.data) else ():
        hexes = set(objectives[title].hexes)
        empty = not any(field.holders(hex_, side) for hex_ in hexes)
        yield empty and all(
            any(hexes & destinations(field, [name]).keys() for name in each) for each in (coming, spare)
        )

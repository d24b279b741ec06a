"""Blunders in the area games. Threats come from real moves and real odds, not from the computer's guess."""

from whitecell.engine.orders.parser import split_lines
from whitecell.kits.areas.battles.muster import sandbox
from whitecell.kits.areas.computer.counterattack import is_troop
from whitecell.kits.areas.computer.parties import transports
from whitecell.kits.areas.movement.landing import airborne
from whitecell.kits.areas.movement.routes import distances
from whitecell.kits.areas.questions.threats import worst_threat
from whitecell.kits.areas.turn.done import stranded
from whitecell.kits.areas.turn.phases import Buying, OtherMoves, step_of
from whitecell.kits.areas.world import World

LIKELY = 0.5
SPARE_MONEY = 15
SETTLED = 4
"""The round by which troops should have left the rear."""
HOME_GUARD = 6
REAR = 3
"""Areas from the nearest enemy."""
CALLING = 4
"""The sea zones from which a transport could fetch troops in two turns."""
UNLIKELY = 0.1


def count(umpire, turn, decisive):
    """`decisive` gives the land whose loss a power cannot afford."""
    seat, step = turn.seat, step_of(umpire.view(turn.seat))
    lines = [line for _, line in split_lines(turn.text)]
    if not (isinstance(step, Buying | OtherMoves) and lines[-1].startswith("done")):
        return
    ahead = umpire.copy()
    if lines[:-1]:
        ahead.order(seat, "\n".join(lines[:-1]))
    world = World.of(ahead.view(seat))
    if not isinstance(step_of(ahead.view(seat)), type(step)):
        return
    if isinstance(step, Buying):
        if world.has_government(seat):
            yield "turns with money unspent", world.nation(seat).money >= SPARE_MONEY
        return
    if any(airborne(World.of(umpire.view(seat)), seat)):
        yield "turns that strand aircraft", bool(stranded(world, seat))
    ahead.order(seat, lines[-1])
    while ahead.in_turn(seat) and World.of(ahead.view(seat)).state.phase == "place":
        ahead.order(seat, ahead.advise(seat))
    if not ahead.result:
        before, after = World.of(umpire.view(seat)), World.of(ahead.view(seat))
        for area in decisive(after, seat):
            yield "capitals left open that could be held", _left_open(before, after, seat, area)
        if before.state.round == before.data.options.max_rounds:
            return  # No troops that are carried or marched now could fight.
        yield from (("transports alone in reach of the enemy", each) for each in _transports(after, seat))
        if before.state.round >= SETTLED:
            yield from (("troops idle in the rear", each) for each in _idle(before, world, after, seat))


def _danger(world, seat, area):
    threats = (worst_threat(world, enemy, area) for enemy in world.enemies(seat))
    return max((chance for chance, _ in filter(None, threats)), default=0)


def _left_open(before, after, seat, area):
    """It could be held if the troops next to it, which were free to come, would have turned the odds."""
    if after.owner(area) != seat or _danger(after, seat, area) < LIKELY:
        return False
    held = sandbox(after)
    for near in filter(after.data.land.get, after.data.links[area]):
        for unit in before.at(near):
            if unit.power == seat and before.domain(unit) == "land" and before.range_left(unit) > 0:
                held.add(area, seat, {unit.kind: 1})
    came = len(after.at(area)) - len(before.at(area)) - sum(before.nation(seat).bought.values())
    held.take(area, held.at(area)[len(held.at(area)) - max(0, came) :])
    return _danger(held, seat, area) < LIKELY


def _transports(world, seat):
    for zone, units in world.state.units.items():
        friends = [unit for unit in units if world.allied(seat, unit.power) and zone not in world.data.land]
        if ships := [u for u in friends if u.power == seat and u.kind == "transport"]:
            alone = not any(world.type(unit).attack for unit in friends)
            yield from [alone and _danger(world, seat, zone) >= LIKELY] * len(ships)


def _idle(before, moved, after, seat):
    """Beyond a garrison, those that stay where they are, far from any enemy or with no way to reach one."""
    for area in before.lands(seat):
        troops = [unit for unit in moved.at(area) if unit.power == seat and is_troop(moved, unit)]
        spare = sum(not (unit.moved or unit.spent) for unit in troops) - HOME_GUARD
        idle = spare > 0 and (_is_rear(before, seat, area) or _is_marooned(after, seat, area, spare))
        yield from (idle and number < spare for number in range(len(troops)))


def _is_rear(world, seat, area):
    near = (other for other, steps in distances(world, area).items() if steps <= REAR)
    rivals = (unit for other in near for unit in world.at(other) if unit.power in world.data.playing)
    return bool(world.enemies(seat)) and all(world.allied(seat, unit.power) for unit in rivals)


def _is_marooned(world, seat, area, spare):
    """They guard no border, cannot walk to an enemy, expect no transport, and are not needed there."""
    beside = (world.owner(near) for near in world.data.land_beside(area))
    if any(owner in world.data.playing and not world.allied(seat, owner) for owner in beside):
        return False
    walk = [area]
    for here in walk:
        if world.allied(seat, world.owner(here)):
            walk += [near for near in world.data.land_beside(here) if near not in walk]
    if not world.enemies(seat) or any(world.at_war(seat, world.owner(each)) for each in walk):
        return False
    for zone, _ in transports(world, seat):
        if any(
            distances(world, zone, True).get(port, CALLING + 1) <= CALLING for port in world.data.coast(area)
        ):
            return False
    without = sandbox(world)
    without.take(area, [u for u in without.at(area) if u.power == seat and is_troop(world, u)][:spare])
    return _danger(without, seat, area) < UNLIKELY

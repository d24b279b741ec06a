"""W85-13: moving into an assault, resolving it, and the winner's advance."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whitecell.engine import names
from whitecell.engine.errors import OrderError, passes
from whitecell.engine.orders.order import Args
from whitecell.engine.rules.play import Step
from whitecell.games.waw85.assault import dice as assault_dice
from whitecell.games.waw85.assault.dice import AssaultDice, AssaultRound
from whitecell.games.waw85.assault.retreat import fall_back, open_hexes, return_to
from whitecell.games.waw85.cards.impulse import action, begin, finish, unready
from whitecell.games.waw85.concepts import morale
from whitecell.games.waw85.concepts.control import take_control
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.field import Fault, Field, refuse
from whitecell.games.waw85.fire import odds
from whitecell.games.waw85.fire.damage import take_hits
from whitecell.games.waw85.fire.firing import terms
from whitecell.games.waw85.fire.odds import percent, successes
from whitecell.games.waw85.movement.costs import SWIM, move_costs_of
from whitecell.games.waw85.movement.execution import SetOut, travel
from whitecell.games.waw85.movement.orders import describe_dangers, unhurt_on_the_way
from whitecell.games.waw85.movement.passengers import dismount, exit_fault, unloading_fault
from whitecell.games.waw85.movement.paths import Mover, check_stack, immobile, route
from whitecell.games.waw85.prompts import Onward
from whitecell.games.waw85.series_rules.mines import enter
from whitecell.games.waw85.slots import hex_slot, hexes_of, path_slot, stack_slot
from whitecell.games.waw85.state import Play, Trace
from whitecell.kits.hexes.grid import Hex


def attacker_fault(field: Field, args: Args, name: str) -> Fault | None:
    unit = field.units[name]
    if unit.mode or (unit.carrier and field.units[unit.carrier].mode):
        return "Neither a helicopter nor its riders can assault.", "W85-9.8.5" if unit.carrier else "W85-13.0"
    if unit.carrier and field.kind(name).has("towed"):
        return f"{name} is towed, and cannot unload into an assault.", "W85-9.8.3"
    if (
        fault := unloading_fault(field, name)
        if unit.carrier
        else unready(field, name, "go on") or immobile(field, name)
    ):
        return fault
    return (f"{name} is disrupted, and cannot assault.", "W85-10.8") if unit.disrupted else None


class Assault(NamedTuple):
    stack: list[str]
    path: list[Hex]
    """With the enemy's hex last."""
    fight: AssaultRound


def plan(field: Field, args: Args) -> Assault:
    """A unit that cannot fight goes along as far as the hex before."""
    stack, target = args["units"], args["path"][-1]
    check_stack(field, stack)
    first = field.units[stack[0]]
    if not (foes := field.holders(target, ENEMY[first.side])):
        raise OrderError(f"There is no enemy on the ground in {target}.", "W85-13.0")
    if not (fighters := [name for name in stack if not assault_dice.blow_fault(field, name, foes)]):
        refuse(assault_dice.blow_fault(field, stack[0], foes))
    if riding := [name for name in stack if field.units[name].carrier]:
        if riding != fighters or riding != stack or len(args["path"]) > 1:
            raise OrderError("Riders assault by themselves, from the hex next to the enemy.", "W85-9.8.3")
        for name in riding:
            refuse(exit_fault(field, name, target))
        if field.room(target, first.side) < len(stack):
            raise OrderError(f"{target} has no room for {names.listing(stack)}.", "W85-9.2")
        path = [target]
    else:
        path = _approach(field, stack, fighters, args["path"])
    if target in path[:-1]:
        raise OrderError("An assault's path ends in the first enemy hex that it enters.", "W85-13.0")
    if not (origin := path[-2] if path[1:] else first.hex):
        raise OrderError("A unit must enter the map before it assaults.", "W85-13.0")
    return Assault(stack, path, assault_dice.clash(field, fighters, origin, target))


def _approach(field: Field, stack: Sequence[str], fighters: Sequence[str], named: Sequence[Hex]) -> list[Hex]:
    """A unit that cannot fight pays only as far as the hex where it halts."""
    try:
        return route(field, stack, named, named[-1]).path
    except OrderError:
        if len(fighters) == len(stack):
            raise
    path = route(field, fighters, named, named[-1]).path
    for name in stack:
        Mover(field, name, stack).price(path[:-1])
    return path


def _targets(field: Field, args: Args) -> Iterator[Hex]:
    """One search of the first unit's reach spares most hexes the full check."""
    stack = args["units"]
    name, here, riding = stack[0], field.units[stack[0]].hex, field.units[stack[0]].carrier
    farthest = 1 if riding else 2 * field.kind(name).mp
    held = dict.fromkeys(field.hex(foe) for foe in field.enemies(name) if field.grounded(foe))
    if not (near := [hex_ for hex_ in held if not here or field.distance(here, hex_) <= farthest]):
        return
    mover = Mover(field, name, stack)
    costs = mover.reach(0 if riding else None).costs
    for hex_ in near:
        steps = [
            (costs[by], mover.move_costs.cost(by, hex_)) for by in field.atlas.neighbours[hex_] if by in costs
        ]
        paid = any(
            isinstance(step, int) and (not spent or spent + step <= mover.budget) for spent, step in steps
        )
        if paid and passes(plan, field, {"units": stack, "path": [hex_]}):
            yield hex_


def describe(field: Field, assault: Assault) -> str:
    stack, path, fight = assault
    lines = describe_dangers(field, stack, path[:-1]) if path[1:] else []
    for blow in (*fight.attack, *fight.defence):
        dice, hit = terms(blow.dice_terms), terms(blow.hit_terms)
        lines.append(f"{blow.unit}: dice {blow.dice} ({dice}), hit on {blow.hit}+ ({hit}).")
    lines += [f"An improved position stops the first hit on {name} (W85-16.1)." for name in fight.dug_in]
    win, dealt, taken = assault_dice.outlook(field, fight)
    unhurt = unhurt_on_the_way(field, stack, path[:-1])
    takes = f"You take {path[-1]} {odds.percent(unhurt * win)} of the time"
    if unhurt < 1:
        takes += f", counting a hit on the way as a failure, and {odds.percent(win)} if you arrive unhurt"
    lines.append(f"{takes}.")
    if riders := list(filter(None, map(field.rider, (*fight.attackers, *fight.defenders)))):
        lines.append(f"That leaves out {names.listing(riders)}, who may outlive a transport (W85-10.7.3).")
    return "\n".join([*lines, f"Hits expected: {dealt:.1f} given, {taken:.1f} taken."])


def launch(play: Play, assault: Assault) -> None:
    field, stack, path = Field(play), tuple(assault.stack), assault.path
    if field.units[stack[0]].carrier:
        for name in stack:
            dismount(play, name, f"to assault {path[-1]}")
        play.push(SetOut(stack), ResolveAssault(stack, path[-1]))
        return
    begin(play, stack)
    if path[1:]:
        play.push(*travel(field, stack, path[:-1]), Charge(stack, path[-1]))
    else:
        play.state.moving = list(stack)
        play.push(ResolveAssault(stack, path[-1]))


class Charge(Onward, tag="Charge"):
    """After the approach, those go in that were not stopped and can still pay for the hex."""

    units: tuple[str, ...]
    target: Hex

    def run(self, play: Play) -> None:
        field = Field(play)
        for name in self.units:
            if "go on" in field.units[name].sequels:
                mover = Mover(field, name, [name], self.target)
                if passes(mover.price, [self.target]):
                    play.state.moving.append(name)
        if not play.state.moving:
            play.say(f"The assault on {self.target} does not go in.", "W85-13.0")
        play.push(ResolveAssault(self.units, self.target))


class ResolveAssault(Step, tag="Storm"):
    units: tuple[str, ...]
    target: Hex

    def run(self, play: Play) -> None:
        field, state = Field(play), play.state
        foes = field.holders(self.target, ENEMY[field.units[self.units[0]].side])
        able = [
            name
            for name in state.moving
            if self.target not in state.fires and not assault_dice.blow_fault(field, name, foes)
        ]
        origin = field.hex(able[0]) if able else None
        inside = [name for name in able if enter(play, name, self.target)]
        state.moving = []
        for name in self.units:
            finish(field, name)
            if name not in inside:
                return_to(play, name, origin if name in able else field.units[name].hex, "W85-16.2")
        if inside and origin and foes:
            _resolve(play, assault_dice.clash(field, inside, origin, self.target), origin, self.target)


def _roll(play: Play, blows: Sequence[AssaultDice]) -> int:
    hits = 0
    for blow in blows:
        dice = morale.roll(play, play.state.units[blow.unit].side, f"{blow.unit} in an assault", blow.dice)
        scored = sum(die >= blow.hit for die in dice)
        play.say(
            f"{blow.unit}, hitting on {blow.hit}+: {morale.shown(dice)}, {names.counted(scored, 'hit')}.",
            "W85-13.2",
            why=f"Dice {blow.dice}: {terms(blow.dice_terms)}. Hit on {blow.hit}+: {terms(blow.hit_terms)}. "
            f"Exactly {scored} had a chance of {percent(successes(blow.dice, blow.hit)[scored])}.",
        )
        hits += scored
    return hits


def _share(play: Play, units: Sequence[str], hits: int, dug_in: Sequence[str] = ()) -> int:
    """A die gives the odd hit, and what a unit cannot take falls on the other. Returns those not ignored."""
    order = list(units)
    if hits % 2 and order[1:] and play.dice.roll(None, "the odd hit") >= 4:
        order.reverse()
    due = assault_dice.shares(order, hits)
    for name in dug_in:
        if due[name]:
            due[name] -= 1
            play.say(f"The improved position stops one hit on {name}.", "W85-16.1")
    left = 0
    for name in order:
        left = take_hits(play, name, due[name] + left, melee=True)
    take_hits(play, order[0], left, melee=True)
    return sum(due.values())


def _resolve(play: Play, fight: AssaultRound, origin: Hex, target: Hex) -> None:
    field, side = Field(play), play.state.units[fight.attackers[0]].side
    play.say(
        f"{names.listing(fight.attackers)} assault{'s' * (len(fight.attackers) == 1)} {target}.", "W85-13.0"
    )
    play.state.trace(Trace("assault", side, (origin, target)))
    dealt, taken = _roll(play, fight.attack), _roll(play, fight.defence)
    dealt = _share(play, fight.defenders, dealt, fight.dug_in)
    _share(play, fight.attackers, taken)
    attackers, defenders = field.holders(target, side), field.holders(target, ENEMY[side])
    for name in (*attackers, *defenders):
        finish(field, name)
    if defenders and dealt <= taken:
        for name in attackers:
            return_to(play, name, origin, "W85-13.2")
            if not field.units[name].eliminated:
                enter(play, name, origin)
        for name in defenders:
            take_control(play, name)
        return
    grid = field.atlas.grid
    ahead = next(way for way in range(6) if grid.towards(origin, way) == target)
    beyond = tuple(filter(None, (grid.towards(target, (ahead + turn) % 6) for turn in (0, -1, 1))))
    play.push(*fall_back(field, defenders, beyond, "W85-13.2"), Occupy(tuple(attackers)))


class Occupy(Step, tag="Occupy"):
    units: tuple[str, ...]

    def run(self, play: Play) -> None:
        field = Field(play)
        for name in self.units:
            take_control(play, name)
            if field.kind(name).vehicle and not field.units[name].disrupted:
                finish(field, name, "advance")


def _advance_fault(field: Field, args: Args, name: str) -> Fault | None:
    won = "advance" in field.units[name].sequels
    return (
        None if won else ("Only an undisrupted vehicle that has just won an assault advances.", "W85-13.1.5")
    )


def onward_hexes(field: Field, args: Args) -> list[Hex]:
    stack = args["units"]
    here, side = field.hex(stack[0]), field.units[stack[0]].side
    return [
        hex_
        for hex_ in field.atlas.neighbours[here]
        if field.room(hex_, side) >= len(stack)
        if all(
            open_hexes(field, name, [hex_]) and move_costs_of(field, name).cost(here, hex_) != SWIM
            for name in stack
        )
    ]


def _plan_advance(field: Field, args: Args) -> tuple[list[str], Hex]:
    check_stack(field, args["units"])
    if args["hex"] not in onward_hexes(field, args):
        raise OrderError("The advance is one hex, into ground with room and no enemy.", "W85-13.1.5")
    return args["units"], args["hex"]


def _advance(play: Play, advance: tuple[list[str], Hex]) -> None:
    field, (stack, hex_) = Field(play), advance
    begin(play, stack)
    for name in stack:
        start = field.hex(name)
        finish(field, name)
        play.say(f"{name} advances to {hex_}.", "W85-13.1.5")
        if not enter(play, name, hex_):
            return_to(play, name, start, "W85-16.2")


ORDERS = (
    action(
        plan,
        launch,
        describe,
        verb="assault",
        label="Assault",
        help="Move into an enemy's hex and fight for it. There are no saves.",
        rule="W85-13.0",
        slots=(
            stack_slot(
                "Assault with which unit?",
                attacker_fault,
                lambda field, name: any(_targets(field, {"units": [name]})),
            ),
            path_slot("path", "Assault which hex?", hexes_of(_targets)),
        ),
        confirm=True,
    ),
    action(
        _plan_advance,
        _advance,
        verb="advance",
        label="Advance",
        help="Vehicles that have won an assault go one hex farther, and draw no fire.",
        rule="W85-13.1.5",
        slots=(
            stack_slot("Advance with which unit?", _advance_fault),
            hex_slot("hex", "To which hex?", hexes_of(onward_hexes)),
        ),
        weight=3,
    ),
)

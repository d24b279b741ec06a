"""W85-9 and 11: the order to move, with or without a shot at the end."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from math import prod
from typing import NamedTuple

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.slots import Option
from whitecell.games.waw85.cards.impulse import action, begin, unready
from whitecell.games.waw85.field import Fault, Field
from whitecell.games.waw85.fire import firing, odds, opportunity
from whitecell.games.waw85.fire.direct import choose_shot, open_fire, target_slot, weapon_slot
from whitecell.games.waw85.fire.shots import Shot, Stance, stance_of
from whitecell.games.waw85.movement.costs import points
from whitecell.games.waw85.movement.execution import travel_by, via
from whitecell.games.waw85.movement.paths import Mover, Route, check_stack, destinations, immobile, route
from whitecell.games.waw85.prompts import Onward
from whitecell.games.waw85.slots import hex_options, path_slot, stack_slot
from whitecell.games.waw85.state import Play, SeatView
from whitecell.kits.hexes.grid import Hex

MOST_DANGERS_NAMED = 6


class Move(NamedTuple):
    stack: list[str]
    route: Route
    shot: Shot | None = None
    weapon: str | None = None
    """As it was named. The shot is aimed afresh on arrival."""


def _mover_fault(field: Field, args: Args, name: str) -> Fault | None:
    return unready(field, name, "go on", "move") or immobile(field, name)


def _hexes(view: SeatView, args: Args) -> list[Option]:
    field, stack = Field(view), args["units"]
    costs, foes = destinations(field, stack), field.enemies(stack[0])

    def note(hex_: Hex) -> str:
        watchers = sum(field.sees(foe, hex_, field.height(stack[0], hex_)) for foe in foes)
        seen = f"seen by {watchers}" if watchers else "out of sight"
        return f"{points(costs[hex_])} MP, {field.describe(hex_)}, {seen}"

    return hex_options(field, costs, note)


def _route(field: Field, args: Args) -> Route:
    stack, goal = args["units"], args["path"][-1]
    check_stack(field, stack)
    try:
        return route(field, stack, args["path"])
    except OrderError as error:
        nearest = None
        if within := destinations(field, stack):
            hex_ = min(within, key=lambda hex_: (field.distance(hex_, goal), within[hex_]))
            with suppress(OrderError):
                route(field, stack, [hex_])
                nearest = f"move {','.join(stack)} {hex_}"
        raise OrderError(error.reason, error.rule, nearest) from None


def _arrival(field: Field, args: Args) -> Stance | None:
    """Where the first unit named would fire from."""
    name = args["units"][0]
    try:
        way = route(field, args["units"], args["path"])
    except OrderError:
        return None
    return (
        None
        if way.swims or "move" in field.units[name].sequels
        else Stance(name, way.path[-1], way.spent[name])
    )


def plan(field: Field, args: Args) -> Move:
    way, name = _route(field, args), args["units"][0]
    if not args["target"]:
        return Move(args["units"], way)
    if way.swims:
        raise OrderError("A unit that swims a river cannot also fire.", "W85-9.5")
    if "move" in field.units[name].sequels:
        raise OrderError("A transport that has loaded or unloaded cannot also fire.", "W85-7.6")
    shot = choose_shot(field, Stance(name, way.path[-1], way.spent[name]), args["target"], args["weapon"])
    return Move(args["units"], way, shot, args["weapon"])


def describe_dangers(field: Field, stack: Sequence[str], path: Sequence[Hex]) -> list[str]:
    lines = [
        f"Mines in {hex_} will attack."
        for hex_ in path
        if not field.units[stack[0]].mode and field.mined(hex_, field.units[stack[0]].side)
    ]
    exposed = [
        f"{hex_}: "
        + ", ".join(
            f"{shot.firer} {odds.percent(1 - firing.chances(field, shot)['no effect'])}" for shot in shots[:4]
        )
        for hex_, shots in opportunity.dangers(field, stack, path).items()
    ]
    if len(exposed) > MOST_DANGERS_NAMED:
        exposed[MOST_DANGERS_NAMED:] = [f"and {len(exposed) - MOST_DANGERS_NAMED} more hexes"]
    if exposed:
        return [*lines, f"Who could fire, and the chance of stopping you (W85-10.11). {'; '.join(exposed)}."]
    return [*lines, "No enemy has a direct shot along the way."]


def unhurt_on_the_way(field: Field, stack: Sequence[str], path: Sequence[Hex]) -> float:
    """The chance of no effect if every enemy that can takes its best shot along the path (W85-10.11)."""
    misses: dict[str, float] = {}
    for shot in (shot for shots in opportunity.dangers(field, stack, path).values() for shot in shots):
        misses[shot.firer] = min(misses.get(shot.firer, 1), firing.chances(field, shot)["no effect"])
    return prod(misses.values())


def describe(field: Field, move: Move) -> str:
    stack, way, shot, _ = move
    lines = [f"To {way.path[-1]}{via(way.path)} for {points(max(way.spent.values()))} MP."]
    lines += describe_dangers(field, stack, way.path)
    if not shot:
        return "\n".join(lines)
    if (unhurt := unhurt_on_the_way(field, stack, way.path)) < 1:
        lines.append(f"If they all fire, you arrive unhurt {odds.percent(unhurt)} of the time. Then:")
    return "\n".join([*lines, firing.describe(field, shot)])


def _move(play: Play, move: Move) -> None:
    stack, way, shot, weapon = move
    begin(play, stack)
    if shot:
        play.push(FireOnArrival(shot.firer, shot.mark.name, weapon))
    play.push(*travel_by(Field(play), stack, way))


class FireOnArrival(Onward, tag="FireOnArrival"):
    unit: str
    target: str
    weapon: str | None

    def run(self, play: Play) -> None:
        field = Field(play)
        if not (field.units[self.unit].sequels and field.units[self.target].hex):
            return
        try:
            shot = choose_shot(field, stance_of(field, self.unit), self.target, self.weapon)
        except OrderError as error:
            play.say(error.reason, error.rule)
        else:
            open_fire(play, shot)


MOVE_SLOTS = (
    stack_slot("Move which unit?", _mover_fault, lambda field, name: Mover(field, name).has_a_step()),
    path_slot(
        "path",
        "To which hex?",
        _hexes,
        among=lambda field, args: destinations(field, args["units"]),
    ),
    replace(target_slot(_arrival, "Fire on arrival", "fire", extra=True), shortcut="Go, and fire at {}"),
    weapon_slot(_arrival),
)
MOVE = action(
    plan,
    _move,
    describe,
    verb="move",
    label="Move",
    help="The bot finds the path, and shows who could fire on it. The unit may then go on, or shoot.",
    rule="W85-9.0",
    slots=MOVE_SLOTS,
    weight=4,
)

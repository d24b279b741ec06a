"""One order for a formation's moves towards a hex. Each is an ordinary move (W85-9.0), made in turn."""

from contextlib import suppress
from copy import copy
from typing import NamedTuple

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args
from whitecell.games.waw85.cards.impulse import action, begin, unready
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire import odds
from whitecell.games.waw85.movement.costs import move_costs_of, points
from whitecell.games.waw85.movement.execution import travel_by
from whitecell.games.waw85.movement.orders import unhurt_on_the_way
from whitecell.games.waw85.movement.paths import Route, destinations, immobile, route
from whitecell.games.waw85.prompts import NextInLine, break_off
from whitecell.games.waw85.slots import hex_slot, hexes_of
from whitecell.games.waw85.state import Play
from whitecell.kits.hexes.grid import Hex


class March(NamedTuple):
    routes: dict[str, Route]
    """In the order in which the units set out."""
    staying: list[str]


def marchers(field: Field) -> list[str]:
    """Helicopters choose a mode first, so they are left out."""
    return [
        name
        for name in field.members(field.state.active)
        if not (unready(field, name) or immobile(field, name) or field.kind(name).helicopter)
    ]


def _remoteness(field: Field, name: str, hex_: Hex | None, goal: Hex) -> tuple[bool, int]:
    """By the ground that is still to cover, and from where there is no way, as the crow flies."""
    if not hex_:
        return True, len(field.atlas.terrain)
    costs = move_costs_of(field, name).distances(goal)
    return (False, costs[hex_]) if hex_ in costs else (True, field.distance(hex_, goal))


def _nearer(field: Field, name: str, goal: Hex) -> Route | None:
    costs, side = destinations(field, [name]), field.units[name].side
    now = _remoteness(field, name, field.units[name].hex, goal)
    ranked = sorted((_remoteness(field, name, hex_, goal), cost, hex_) for hex_, cost in costs.items())
    for left, _, hex_ in ranked:
        if left < now and not field.mined(hex_, side):
            with suppress(OrderError):
                return route(field, [name], [hex_])
    return None


def _plan(field: Field, args: Args) -> March:
    goal, routes = args["hex"], {}
    units = sorted(marchers(field), key=lambda name: _remoteness(field, name, field.units[name].hex, goal))
    trial = copy(field)
    trial.units = {name: copy(unit) for name, unit in field.units.items()}
    for name in units:
        if way := _nearer(trial, name, goal):
            routes[name], trial.units[name].hex = way, way.path[-1]
    if not routes:
        raise OrderError(f"No unit that has yet to act can get nearer to {goal}.", "W85-9.0")
    return March(routes, [name for name in units if name not in routes])


def _describe(field: Field, march: March) -> str:
    lines = []
    for name, way in march.routes.items():
        unhurt = unhurt_on_the_way(field, [name], way.path)
        risk = f"unhurt {odds.percent(unhurt)} if all fire on it" if unhurt < 1 else "no enemy has a shot"
        lines.append(f"{name} to {way.path[-1]} for {points(way.spent[name])} MP: {risk}.")
    lines += [f"{name} can get no nearer, and keeps its action." for name in march.staying]
    return "\n".join([*lines, "They move one at a time. If one is stopped, the rest wait for you."])


class Follow(NextInLine, tag="Follow"):
    unit: str
    path: tuple[Hex, ...]

    def run(self, play: Play) -> None:
        field = Field(play)
        try:
            if fault := unready(field, self.unit):
                raise OrderError(*fault)
            way = route(field, [self.unit], self.path)
        except OrderError as error:
            break_off(play, error.reason, error.rule or "W85-9.0")
            return
        begin(play, [self.unit])
        play.push(*travel_by(field, [self.unit], way))


def _march(play: Play, march: March) -> None:
    play.push(*(Follow(name, tuple(way.path)) for name, way in march.routes.items()))


MARCH = action(
    _plan,
    _march,
    _describe,
    verb="move all",
    label="Move all",
    help="Every ground unit that has yet to act goes as far towards one hex as it can, the nearest first.",
    rule="W85-9.0",
    slots=(hex_slot("hex", "Towards which hex?", hexes_of(lambda field, args: field.atlas.grid)),),
    when=lambda view: len(marchers(Field(view))) > 1,
    weight=0.2,
)

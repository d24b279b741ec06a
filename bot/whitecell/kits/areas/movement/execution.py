"""Carrying out a planned move, and telling of it."""

from collections.abc import Sequence

from whitecell.engine.rules.play import Step
from whitecell.kits.areas.battles.conquest import capture
from whitecell.kits.areas.movement.landing import without_deck
from whitecell.kits.areas.movement.move import Move, Voyage
from whitecell.kits.areas.movement.routes import attacks_allowed, can_pass
from whitecell.kits.areas.situation import AreaPlay
from whitecell.kits.areas.state import Trail, Unit
from whitecell.kits.areas.world import World

IN_FLIGHT = -1
"""The tag of aircraft between take-off and arrival."""


class Arrival(Step, tag="Arrival"):
    """The aircraft that came through set down their passengers, unless those are to drop into a battle."""

    area: str

    def run(self, play: AreaPlay) -> None:
        arrive(World.of(play), self.area)


def arrive(world: World, area: str) -> None:
    for plane in [unit for unit in world.at(area) if unit.tag == IN_FLIGHT]:
        plane.tag = 0
        if not world.is_attack(plane.power, area):
            _set_down(world, plane, list(plane.cargo), area)


def make_move(play: AreaPlay, world: World, move: Move) -> None:
    in_flight = world.steps_in_flight(move)
    overrun = blitzed(world, move)
    if public := account(world, move, secrets=False):
        play.say(f"{world.name(move.power)}: {public}.")
    if (private := account(world, move, secrets=True)) != public:
        play.tell(move.power, f"In secret: {private}.")
    execute(world, move)
    for area in overrun:
        capture(play, world, move.power, area, any(unit.lent for unit in move.units))
    if play.over:
        play.halt("The game is over.")
    play.push(*in_flight, Arrival(move.destination))


def blitzed(world: World, move: Move) -> list[str]:
    passed = (
        area
        for unit, route in move.routes.items()
        if world.domain(unit) == "land"
        for area in route.path[0 if unit.came_from else 1 : -1]
        if world.passage(unit, area).overrun
    )
    return [area for area in dict.fromkeys(passed) if world.is_attack(move.power, area)]


def account(world: World, move: Move, secrets: bool) -> str:
    """`3 infantry from Poland to Germany, by transport through Baltic Sea`."""
    units = [unit for unit in move.units if secrets or unit.kind not in world.data.secret_kinds]
    voyages = [
        each for each in move.voyages if any(unit in units for unit in (*each.boarding, *each.leaving))
    ]
    parts = []
    if units:
        verb = "to bomb" if move.raid else "to attack" if move.attack and attacks_allowed(world) else "to"
        text = f"{world.describe(units)} from {move.origin} {verb} {move.destination}"
        if voyages:
            zones = dict.fromkeys(zone for voyage in voyages for zone in voyage.path)
            text += f", on {world.describe(each.ship for each in voyages)} through {', '.join(zones)}"
        if riders := [unit for load in move.lifts.values() for unit in load if unit in units]:
            text += f", with {world.describe(riders)} carried by air"
        for way in dict.fromkeys(move.hauled.values()):
            text += f", with {world.describe(u for u, own in move.hauled.items() if own == way)} {way}"
        parts.append(text)
    # A ship that carries only a secret unit is logged as if it had sailed empty.
    sailing = [(each.ship, each.path) for each in move.voyages if each not in voyages]
    sailing += [(ship, route.path) for ship, route in move.routes.items() if ship not in move.units]
    for ship, path in sailing:
        if len(path) > 1:
            verb = "to attack" if world.foes(move.power, path[-1]) else "to"
            parts.append(f"1 {ship.kind} from {path[0]} {verb} {path[-1]}")
    return "; ".join(parts)


def execute(world: World, move: Move) -> None:
    """Everything but the dice and the taking of land."""
    for unit in move.units:
        unit.lent = unit.power != move.power
    # Aircraft take off first, so that a carrier brings along only those left on its deck.
    for unit, route in sorted(move.routes.items(), key=lambda pair: world.domain(pair[0]) != "air"):
        _travel(world, move, unit, route.path, route.cost)
    for way in world.ways:
        if way.carry:
            way.carry(world, move)
    if any(world.domain(unit) == "air" for unit in move.routes):
        _wait_for_decks(world, move)
    world.forget()


def _wait_for_decks(world: World, move: Move) -> None:
    """Where decks are short, all that have flown in are to land there, whichever order sent them."""
    zone, there = move.destination, world.at(move.destination)
    landing = zone not in world.data.land and not (move.attack and attacks_allowed(world))
    waits = landing and without_deck(world, there)
    for unit in there:
        if world.domain(unit) == "air" and unit.wake and world.commands(move.power, unit):
            unit.bound = zone if waits else ""


def _travel(world: World, move: Move, unit: Unit, path: Sequence[str], cost: int) -> None:
    if len(path) < 2:
        return
    kind, end = world.type(unit), path[-1]
    attack = attacks_allowed(world) and world.is_attack(move.power, end)
    unit.moved, unit.came_from = unit.moved + cost, path[-2]
    unit.wake, unit.hidden = (*unit.wake[:-1], *path), unit.kind in world.data.secret_kinds
    if kind.domain == "air":
        unit.tag, unit.raiding = IN_FLIGHT, move.raid
    else:
        stopped = attack and not can_pass(world, unit, end)
        unit.spent = stopped or world.passage(unit, path[0]).halts or world.passage(unit, end).halts
    for plane in sail_with_aircraft(world, [unit], path[0], end):
        plane.moved += cost * world.commands(move.power, plane)
    if not unit.hidden:
        world.state.fresh_news()
        if (trail := Trail(move.power, list(path), attack)) not in world.state.trails:
            world.state.trails.append(trail)


def sail_with_aircraft(world: World, units: Sequence[Unit], origin: str, destination: str) -> list[Unit]:
    """Move the units. Returns the aircraft that came too, since their decks were leaving."""
    riders = []
    if any(world.type(unit).deck for unit in units):
        homeless = without_deck(world, world.at(origin))
        staying = [unit for unit in world.at(origin) if unit not in units]
        riders = [plane for plane in without_deck(world, staying) if plane not in homeless]
    world.shift([*units, *riders], origin, destination)
    return riders


def sail(world: World, move: Move, voyage: Voyage) -> None:
    ship, secret = voyage.ship, world.data.secret_kinds
    world.take(move.origin, voyage.boarding)
    ship.cargo += voyage.boarding
    for unit in voyage.boarding:
        unit.wake, unit.hidden = (move.origin,), unit.kind in secret
    if any(unit.kind not in secret for unit in (*voyage.boarding, *voyage.leaving)):
        ship.wake = ship.wake or voyage.path[:1]
    _travel(world, move, ship, voyage.path, len(voyage.path) - 1)
    if any(not unit.hidden for unit in voyage.leaving):
        ship.spent = True
        world.state.fresh_news()
        world.state.trails.append(Trail(move.power, [voyage.path[-1], move.destination], move.attack))
    for unit in voyage.leaving:
        unit.spent = True
        if move.attack:
            unit.bound, unit.arrived_by = move.destination, "sea"
    if not move.attack:
        _set_down(world, ship, voyage.leaving, move.destination)


def _set_down(world: World, carrier: Unit, passengers: Sequence[Unit], area: str) -> None:
    for unit in passengers:
        carrier.cargo.remove(unit)
        carrier.carried += (unit.kind,) * (not unit.hidden)
        world.state.units[area].append(unit)

"""DX-29: sending aircraft on a bombing raid. They stay where they stand, marked with their target."""

from collections.abc import Collection, Iterator
from itertools import takewhile
from typing import NamedTuple

from msgspec import field

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.slots import Amounts, Option, Pick
from whitecell.engine.rules.play import Prompt
from whitecell.games.deluxe.missions.common import Mission
from whitecell.games.deluxe.movement import base_bonus
from whitecell.games.deluxe.state import GameWorld, Order, Play, SeatView
from whitecell.kits.areas.movement.move import Route
from whitecell.kits.areas.movement.routes import distances, nearest_first
from whitecell.kits.areas.slots import all_units, area_choice, unit_option
from whitecell.kits.areas.state import Trail, Unit
from whitecell.kits.areas.turn.phases import with_advice


class Sorties(Mission, tag="Sorties"):
    called: list[str] = field(default_factory=list)

    def call_up(self, world: GameWorld) -> None:
        """Each power is asked once: at the start if it has bombers, or when there is a raid to escort."""
        others = (
            power for power in world.data.playing if power not in self.called and world.at_war_with(power)
        )
        able = [power for power in others if any(squadrons(world, power))]
        self.seats, self.called = self.seats + able, self.called + able

    def prompt(self, view: SeatView) -> Prompt:
        text = "Bombing raids. Send bombers against enemy facilities. They can still fight in your turn."
        return Prompt("raid", with_advice(view, text))


def raiders(world: GameWorld) -> dict[str, dict[Unit, str]]:
    """By target, each aircraft and where it flies from."""
    found: dict[str, dict[Unit, str]] = {}
    for origin, units in world.state.units.items():
        for unit in units:
            if unit.raiding:
                found.setdefault(unit.bound, {})[unit] = origin
    return found


def interceptors(world: GameWorld, power: str, area: str) -> list[Unit]:
    return [
        unit
        for unit in world.at(area)
        if world.type(unit).escort and not unit.raiding and world.at_war(power, unit.power)
    ]


def bombable(world: GameWorld, plane: Unit, area: str) -> list[Unit]:
    heavy = "raider" in world.type(plane).traits
    return [each for each in world.unwrecked(area) if heavy or not world.type(each).hardened]


def targets(world: GameWorld, plane: Unit, origin: str) -> dict[str, Route]:
    """It must get there and back. An escort goes only where a friend's bombers do."""
    found = {route.path[-1]: route for route in _raid_routes(world, plane, origin)}
    listed = world.state.owners if world.type(plane).bombs else _raided(world)
    return {area: found[area] for area in listed if area in found}


def _raided(world: GameWorld) -> Collection[str]:
    return world.remember(("raided",), lambda: raiders(world))


def _raid_routes(world: GameWorld, plane: Unit, origin: str) -> Iterator[Route]:
    if not (world.type(plane).bombs or _raided(world)):
        return
    steps, radius = distances(world, origin), _radius(world, plane, origin)
    near = takewhile(lambda area: steps[area] <= radius, steps)
    if goals := {area for area in near if _is_goal(world, plane, area)}:
        scout = Unit(plane.power, plane.kind, moved=world.type(plane).move - radius)
        yield from (route for route in nearest_first(world, scout, origin) if route.path[-1] in goals)


def _is_goal(world: GameWorld, plane: Unit, area: str) -> bool:
    if not world.at_war(plane.power, world.owner(area)):
        return False
    return bool(bombable(world, plane, area)) if world.type(plane).bombs else area in _raided(world)


def _radius(world: GameWorld, plane: Unit, origin: str) -> int:
    return (world.type(plane).move + base_bonus(world, plane, origin)) // 2


def squadrons(world: GameWorld, power: str) -> Iterator[tuple[str, list[Unit]]]:
    """Each area's aircraft that have not been sent, and have somewhere to go."""
    able = {kind for kind, card in world.data.units.items() if card.bombs or card.escort}
    for origin, units in world.state.units.items():
        idle = units and [u for u in units if u.power == power and u.kind in able and not u.raiding]
        if idle and any(
            any(_raid_routes(world, unit, origin)) for unit in {unit.kind: unit for unit in idle}.values()
        ):
            yield origin, idle


def _flight(world: GameWorld, seat: str, args: Args) -> list[Unit]:
    return world.pick(
        [unit for unit in world.at(args["origin"]) if unit.power == seat and not unit.raiding], args["units"]
    )


def _kinds(view: SeatView, args: Args) -> list[Option]:
    world = GameWorld.of(view)
    kinds = {unit.kind for _, idle in squadrons(world, view.seat) for unit in idle}
    return [unit_option(world, kind) for kind in world.data.units if kind in kinds]


def _most(view: SeatView, args: Args, chosen: dict[str, int], kind: str) -> int:
    world = GameWorld.of(view)
    flights = (
        idle
        for _, idle in squadrons(world, view.seat)
        if len(world.pick(idle, chosen)) == sum(chosen.values())
    )
    return max((sum(unit.kind == kind for unit in idle) for idle in flights), default=0) - chosen.get(kind, 0)


def _facilities(world: GameWorld, flight: list[Unit], area: str) -> list[Unit]:
    """Those that all the flight's bombers can harm."""
    lists = [bombable(world, plane, area) for plane in flight if world.type(plane).bombs]
    return min(lists, key=len, default=[])


def _reach(world: GameWorld, flight: list[Unit], origin: str) -> list[str]:
    """Where the leading bomber can go, and the rest can follow."""
    lead, radius = _lead(world, flight), min(_radius(world, plane, origin) for plane in flight)
    near = (area for area, route in targets(world, lead, origin).items() if route.cost <= radius)
    return [area for area in near if not world.type(lead).bombs or _facilities(world, flight, area)]


def _lead(world: GameWorld, flight: list[Unit]) -> Unit:
    return max(flight, key=lambda plane: world.type(plane).bombs)


def _origins(view: SeatView, args: Args) -> dict[str, str]:
    world, notes = GameWorld.of(view), {}
    for origin, idle in squadrons(world, view.seat):
        flight = world.pick(idle, args["units"])
        if len(flight) == sum(args["units"].values()) and _reach(world, flight, origin):
            notes[origin] = world.describe(idle)
    return notes


def _areas(view: SeatView, args: Args) -> dict[str, str]:
    world, seat = GameWorld.of(view), view.seat
    areas = _reach(world, _flight(world, seat, args), args["origin"])
    return {to: world.describe([*world.unwrecked(to), *interceptors(world, seat, to)]) for to in areas}


def _aims(view: SeatView, args: Args) -> list[Option]:
    world, area = GameWorld.of(view), args["target"]
    return [
        unit_option(world, each.kind, f"{each.damage} damage of {world.most_damage(each, area)}", area)
        for each in _facilities(world, _flight(world, view.seat, args), area)
    ]


def _no_target(view: SeatView, args: Args, name: str) -> OrderError:
    return OrderError(
        f"That raid cannot be flown with {name}. Each aircraft must reach an enemy's facility and come back, "
        "and tactical bombers cannot harm a major factory or a complex."
    )


class Sortie(NamedTuple):
    flight: list[Unit]
    path: tuple[str, ...]
    facility: str | None
    """None for an escort."""


def _sortie(view: SeatView, args: Args) -> Sortie:
    world = GameWorld.of(view)
    flight = _flight(world, view.seat, args)
    return Sortie(
        flight, targets(world, _lead(world, flight), args["origin"])[args["target"]].path, args["facility"]
    )


def _send(play: Play, seat: str, sortie: Sortie) -> None:
    world, (flight, path, facility) = GameWorld.of(play), sortie
    for plane in flight:
        plane.raiding, plane.bound = True, path[-1]
        plane.marks = (facility,) if facility and world.type(plane).bombs else ()
    play.current(Sorties).call_up(world)
    world.state.fresh_news()
    world.state.trails.append(Trail(seat, list(path), True))
    aim = f"to bomb the {facility} in" if facility else "to escort the raid on"
    told = f"{world.name(seat)} sends {world.describe(flight)} from {path[0]} {aim} {path[-1]}."
    play.say(told, "DX-29", "minor")


ORDERS = (
    Order[Sortie](
        verb="raid",
        aliases=("bomb", "escort"),
        label="Bombing raid",
        help="Send bombers against a facility, or fighters to escort them. They fly when all are done.",
        rule="DX-29",
        step=Sorties,
        slots=(
            Amounts(
                name="units",
                ask="Raid with which aircraft?",
                options=_kinds,
                most=_most,
                known=all_units,
                why_not=_no_target,
            ),
            area_choice("From where?", _origins, "from", _no_target, name="origin"),
            area_choice("Against which land?", _areas, "to", _no_target, name="target", implied=False),
            Pick(
                name="facility",
                kind="unit",
                ask="Aim at what?",
                word="at",
                needed=lambda view, args: any(view.data.units[kind].bombs for kind in args["units"]),
                options=_aims,
                known=all_units,
                why_not=_no_target,
                implied_if_only=True,
            ),
        ),
        resolve=_sortie,
        apply=_send,
        weight=0.7,
    ),
)

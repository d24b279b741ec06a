"""Who would fight in an area, as a `Combat`. Previews, battles and the computer all start from this."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from whitecell.engine.orders.standing import Standing
from whitecell.kits.areas.battles.combat import DEFENDER, Combat, Combatant, Layer
from whitecell.kits.areas.state import ATTACK, BATTLES, Unit
from whitecell.kits.areas.world import World

W = TypeVar("W", bound=World)

LOSSES = Standing(
    "losses",
    "Order of losses",
    {
        "cheapest": "Lose the cheapest first",
        "weakest": "Lose the weakest first",
        "hold": "Lose the cheapest first, but one land unit last",
        "fighters last": "Lose the cheapest first, but fighters last",
        "ask": "Ask me when the choice matters",
    },
    local=True,
)
_SORT_KEYS: dict[str, Callable[[Combatant], tuple[int, ...]]] = {
    "cheapest": lambda each: (each.cost * each.crowd, each.hit),
    "weakest": lambda each: (each.hit * each.dice * each.kills, each.cost),
    "fighters last": lambda each: (each.kind == "fighter", each.cost * each.crowd, each.hit),
}


class Muster(NamedTuple):
    combat: Combat
    units: dict[int, Unit]
    """By tag."""

    @property
    def absent(self) -> list[Combatant]:
        """The defenders that are counted on, and are not there yet."""
        return [each for each in self.combat.sides[DEFENDER] if each.tag not in self.units]


def order_of_loss(side: Iterable[Combatant], setting: str = "cheapest") -> list[Combatant]:
    ordered = sorted(side, key=_SORT_KEYS.get(setting, _SORT_KEYS["cheapest"]))
    if setting == "hold" and (troops := [each for each in ordered if each.layer == "land"]):
        ordered.remove(troops[-1])
        ordered.append(troops[-1])
    return ordered


def landing_parties(world: World, area: str) -> dict[str, list[Unit]]:
    """By sea zone, the ships with troops bound for this land."""
    zones = world.data.coast(area) if area in world.data.land else []
    found = {
        zone: [ship for ship in world.at(zone) if any(u.bound == area for u in ship.cargo)] for zone in zones
    }
    return {zone: ships for zone, ships in found.items() if ships}


def landing_troops(world: World, area: str) -> list[Unit]:
    ships = (ship for party in landing_parties(world, area).values() for ship in party)
    return [unit for ship in ships for unit in ship.cargo if unit.bound == area]


def attackers_in(world: World, power: str, area: str) -> list[Unit]:
    return [unit for unit in world.at(area) if world.is_attacker(power, unit)]


def pending_attacks(world: World, power: str) -> list[str]:
    """Sea zones first, since landings wait for them."""
    seas, lands = [], []
    lending = power == world.state.mover
    for area, units in world.state.units.items():
        own = units and [u for u in units if (u.power == power or (u.lent and lending)) and not u.raiding]
        if not own:
            continue
        if area not in world.data.land:
            lands += [each.bound for ship in own for each in ship.cargo if each.bound]
            fresh = any(not unit.fought for unit in own)
            if fresh and world.foes(power, area) and not world.bar_to_attacking(power, area):
                seas.append(area)
        elif any(unit.came_from and not unit.fought for unit in own) and world.is_attack(power, area):
            lands.append(area)
    return [area for area in (*seas, *dict.fromkeys(lands)) if not world.is_engaged(area)]


def list_new_battles(world: World, zones: Iterable[str]) -> None:
    """Where a war that began after the combat moves has found two fleets together, they fight."""
    state = world.state
    unlisted = [zone for zone in zones if zone not in state.battles and zone not in state.contested]
    if hostile := [
        zone for zone in unlisted if zone not in world.data.land and world.foes(state.mover, zone)
    ]:
        state.battles[:0] = [zone for zone in pending_attacks(world, state.mover) if zone in hostile]


def claimed(world: World) -> list[str]:
    """Where the other mover has an attack that is still to be fought."""
    beside = world.state.beside
    if not beside or beside.phase not in (ATTACK, BATTLES):
        return []
    if beside.phase == BATTLES:
        return beside.battles
    return world.remember(("claimed",), lambda: pending_attacks(world, beside.mover))


def bombarding(world: World, power: str, area: str, wanted: Mapping[str, int] | None = None) -> list[Unit]:
    """Ships beside a landing that have no sea battle of their own: all, or so many of each kind."""
    ships = [
        ship
        for zone in landing_parties(world, area)
        if not world.foes(power, zone)
        for ship in attackers_in(world, power, zone)
        if "bombard" in world.type(ship).traits and not ship.fought
    ]
    return world.pick(ships, wanted) if wanted else ships


def muster(world: World, power: str, area: str, guns: Mapping[str, int] | None = None) -> Muster:
    """As things stand, with every landing ashore."""
    attackers = [*attackers_in(world, power, area), *landing_troops(world, area)]
    defenders = [unit for unit in world.foes(power, area) if world.type(unit).fights]
    return line_up(world, area, attackers, defenders, bombarding(world, power, area, guns))


def printed_combatant(world: World, unit: Unit, hit: int) -> Combatant:
    """A ship's loss also costs the cargo that is known to be aboard."""
    kind = world.type(unit)
    layer: Layer = (
        "submarine" if "submarine" in kind.traits else "land" if kind.domain == "stock" else kind.domain
    )
    aboard = [each for each in unit.cargo if not each.hidden] if kind.domain == "sea" else []
    cost = sum(world.worth(each.power, each.kind) for each in (unit, *aboard))
    return Combatant(unit.kind, hit, unit.power, layer, cost)


def line_up(
    world: World,
    area: str,
    attackers: Sequence[Unit],
    defenders: Sequence[Unit],
    bombard: Sequence[Unit] = (),
) -> Muster:
    units: dict[int, Unit] = {}
    sides: tuple[list[Combatant], list[Combatant]] = ([], [])

    def enter(unit: Unit, attacking: bool, ferry: bool = False, rides: int = 0) -> int:
        units[tag := len(units) + 1] = unit
        fighter = world.combatant(unit, area, attacking, defenders if attacking else attackers)

        sides[not attacking].append(replace(fighter, tag=tag, ferry=ferry, rides=rides))
        return tag

    for unit in attackers:
        passengers = unit.cargo if world.domain(unit) == "air" else []
        ferry = enter(unit, True, ferry=bool(passengers))
        for passenger in passengers:
            enter(passenger, True, rides=ferry)
    for unit in defenders:
        enter(unit, False)
    combat = Combat(
        (order_of_loss(sides[0]), order_of_loss(sides[1])),
        [world.combatant(ship, area, True, defenders) for ship in bombard],
    )
    return Muster(world.prepare(combat, area), units)


def sandbox(world: W) -> W:
    """A copy to try things on."""
    state = msgspec.msgpack.decode(msgspec.msgpack.encode(world.state), type=type(world.state))
    return type(world)(world.data, state)

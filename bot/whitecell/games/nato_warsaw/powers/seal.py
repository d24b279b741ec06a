"""NW-26 and NW-27: the SEAL's raids on ships, and keeping its place from every seat but the USA."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from whitecell.engine.errors import OrderError
from whitecell.engine.rules.play import Step
from whitecell.games.nato_warsaw.data import USA, Data
from whitecell.games.nato_warsaw.powers.advantages import in_port
from whitecell.games.nato_warsaw.state import GameWorld, Order, Play, SeatView, State
from whitecell.kits.areas.battles.conquest import destroy
from whitecell.kits.areas.battles.muster import LOSSES, sandbox
from whitecell.kits.areas.odds.forecast import battle_forecast
from whitecell.kits.areas.slots import area_slot, named
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.turn.phases import CombatMoves


def whereabouts(state: State) -> Iterator[tuple[str, Unit | None, Unit]]:
    """Each SEAL, with its area and its carrier."""
    for area, units in state.units.items():
        for unit in units:
            if unit.kind == "seal":
                yield area, None, unit
            elif unit.cargo:
                yield from ((area, unit, each) for each in unit.cargo if each.kind == "seal")


def conceal(data: Data, state: State, seat: str) -> State:
    areas = [area for area, _, seal in whereabouts(state) if seal.hidden and seal.power != seat]
    if not areas:
        return state

    def in_sight(units: list[Unit]) -> list[Unit]:
        return [
            replace(unit, cargo=in_sight(unit.cargo))
            for unit in units
            if not unit.hidden or unit.power == seat
        ]

    return replace(state, units=state.units | {area: in_sight(state.units[area]) for area in areas})


def redeal(play: Play, seat: str, rng: Random) -> None:
    """That a SEAL exists is public. It may be in any friendly land or aboard any US ship."""
    world = GameWorld.of(play)
    powers = [seal.power for _, _, seal in whereabouts(play.state) if seal.hidden and seal.power != seat]
    play.state.units = conceal(play.data, play.state, seat).units
    for power in powers:
        quiet = [area for area in world.data.links if area not in play.state.battles]
        places = [play.state.units[area] for area in quiet if world.allied(power, world.owner(area))]
        places += [
            u.cargo for area in quiet for u in world.at(area) if u.power == power and world.domain(u) == "sea"
        ]
        anywhere = [play.state.units[area] for area in quiet if area in world.data.land]
        rng.choice(places or anywhere).append(Unit(power, "seal", hidden=True))


def notes(view: SeatView) -> list[str]:
    return [
        f"Your SEAL is {f'aboard a {carrier.kind} ' if carrier else ''}in {area}"
        + (". Nobody else knows." if seal.hidden else ", and has been seen.")
        for area, carrier, seal in whereabouts(view.state)
        if seal.power == view.seat
    ]


def _afloat(world: GameWorld) -> tuple[str, Unit, Unit] | None:
    ready = (
        (zone, ship, seal)
        for zone, ship, seal in whereabouts(world.state)
        if ship and seal.power == USA and zone not in world.data.land and not seal.spent
    )
    return next(ready, None)


def within_reach(world: GameWorld, seat: str) -> list[str]:
    return [afloat[0], *world.data.coast(afloat[0])] if (afloat := _afloat(world)) else []


def bar_to_assault(world: GameWorld, seat: str, zone: str) -> OrderError | None:
    ships = [unit for unit in world.foes(seat, zone) if world.domain(unit) == "sea"]
    if zone not in within_reach(world, seat) or not ships:
        return OrderError("The SEAL attacks enemy ships in its own ship's zone, or in one beside it.")
    if all("submarine" in world.type(ship).traits and not in_port(world, ship.power, zone) for ship in ships):
        return OrderError("The SEAL can reach a submarine only in port: beside its own side's land.")
    return None


def _swim(world: GameWorld, zone: str) -> None:
    afloat = _afloat(world)
    assert afloat
    origin, ship, seal = afloat
    ship.cargo.remove(seal)
    seal.spent, seal.came_from = True, origin * (origin != zone)
    world.state.units[zone].append(seal)


def _assault_preview(view: SeatView, zone: str) -> str:
    world = sandbox(GameWorld.of(view))
    _swim(world, zone)
    return "\n".join(battle_forecast(world, view.seat, zone, LOSSES.of(view.standing, zone)))


def _assault(play: Play, seat: str, zone: str) -> None:
    _swim(GameWorld.of(play), zone)
    play.tell(seat, f"Your SEAL slips into {zone}. It is seen when the battles begin.", "NW-26")


class RecoverSeal(Step, tag="RecoverSeal"):
    """After the battles a SEAL in the water boards a US ship in its zone or the next, or is lost."""

    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        for zone, carrier, seal in list(whereabouts(world.state)):
            if carrier or zone in world.data.land:
                continue
            near = [unit for area in (zone, *world.data.coast(zone)) for unit in world.at(area)]
            if ship := next((u for u in near if u.power == seal.power and world.domain(u) == "sea"), None):
                world.take(zone, [seal])
                ship.cargo.append(seal)
                seal.hidden = True
            else:
                destroy(play, world, zone, [seal])
                play.say(f"The SEAL in {zone} has no ship to return to, and is lost.", "NW-26")


ORDERS = (
    Order[str](
        verb="assault",
        label="SEAL assault",
        help="Send the SEAL from its ship against enemy ships.",
        rule="NW-26",
        step=CombatMoves,
        when=lambda view: view.seat == USA and _afloat(GameWorld.of(view)) is not None,
        slots=(area_slot("Against the ships where?", bar_to_assault, among=within_reach),),
        resolve=named("area"),
        preview=_assault_preview,
        apply=_assault,
    ),
)

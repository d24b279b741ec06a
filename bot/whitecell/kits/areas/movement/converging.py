"""Orders that begin with the goal, and move units to it from several places."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from msgspec import structs

from whitecell.engine.errors import OrderError
from whitecell.engine.names import listing
from whitecell.engine.orders.locations import Location
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Several, likeliest_first
from whitecell.engine.rules.memory import remembered
from whitecell.engine.rules.play import Step
from whitecell.kits.areas.battles.muster import LOSSES, sandbox
from whitecell.kits.areas.movement.execution import arrive, execute, make_move
from whitecell.kits.areas.movement.gathering import Party, describe_parties, gather
from whitecell.kits.areas.movement.landing import airborne, is_airfield
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.movement.planning import choose, destinations, movable, plan
from whitecell.kits.areas.movement.routes import routes
from whitecell.kits.areas.odds.forecast import battle_forecast
from whitecell.kits.areas.phrasing import as_landing, without_zone_words
from whitecell.kits.areas.situation import AreaOrder, AreaPlay, AreaView
from whitecell.kits.areas.slots import Pool, all_areas, area_option, spellings, units_slot
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.turn.phases import CombatMoves, OtherMoves
from whitecell.kits.areas.world import World


class Converge(Step, tag="Converge"):
    """One move at a time, since each may be intercepted or may take land on its way."""

    parties: list[Party]

    def run(self, play: AreaPlay) -> None:
        world, (party, *rest) = World.of(play), self.parties
        if rest:
            play.push(structs.replace(self, parties=rest))
        try:
            move = _planned(world, world.state.mover, party)
        except OrderError as error:
            play.say(f"The units in {party.origin} stay. {error.reason}", error.rule, "minor")
        else:
            make_move(play, world, move)


def _planned(world: World, power: str, party: Party) -> Move:
    units = choose(world, power, party.origin, party.units)
    return plan(world, power, party.origin, party.destination, units, by=party.by)


def _tried(view: AreaView, parties: Sequence[Party]) -> World:
    """Raises `OrderError` at the first that cannot go."""
    trial = sandbox(World.of(view))
    for party in parties:
        execute(trial, _planned(trial, view.seat, party))
        arrive(trial, party.destination)
    return trial


class Convergence(NamedTuple):
    area: str
    parties: list[Party]


def _converge(play: AreaPlay, seat: str, action: Convergence) -> None:
    play.push(Converge(action.parties))


def _in_reach(world: World, seat: str) -> Iterator[str]:
    """Once for each unit that could get there, transports and decks aside. Aircraft only join in."""
    for origin, there in world.state.units.items():
        ready = movable(world, seat, origin) if any(unit.power == seat for unit in there) else {}
        for like in (like for like in ready.values() if world.type(like[0]).attack):
            yield from _reach(world, seat, origin, like[0]) * len(like)


def _reach(world: World, seat: str, origin: str, unit: Unit) -> list[str]:
    """Where troops need a leader aboard, only the leader shows where they can land."""
    ashore, domain = origin in world.data.land, world.domain(unit)
    if domain == "air" or unit.hidden or unit.power != seat:
        return []
    if domain == "sea" or world.leader() not in ("", unit.kind):
        return list(routes(world, unit, origin)) if domain == "sea" or ashore else []
    if ashore:
        return [area for way in world.ways for area in way.reach(world, seat, origin, [unit])]
    return [move.destination for move in destinations(world, seat, origin, [unit])]


def _targets(view: AreaView, args: Args) -> list[Option]:
    """Enemies come before powers at peace and neutrals, and then what most units can reach."""
    world, seat = World.of(view), view.seat
    found = [
        area
        for area, _ in Counter(_in_reach(world, seat)).most_common()
        if world.is_attack(seat, area) and not world.bar_to_attacking(seat, area)
    ]
    found.sort(key=lambda area: area in world.data.land and not world.at_war(seat, world.owner(area)))
    return likeliest_first([area_option(world, area) for area in found])


def _parties(view: AreaView, area: str, origins: Sequence[str] = ()) -> list[Party]:
    return gather(sandbox(World.of(view)), view.seat, area, origins or None)


def _origins(view: AreaView, args: Args) -> list[Option]:
    world, forces = World.of(view), dict[str, Counter[str]]()
    for party in _parties(view, args["area"]):
        forces.setdefault(party.origin, Counter()).update(party.units)
    return [area_option(world, origin, world.describe(units)) for origin, units in forces.items()]


def _attack(view: AreaView, args: Args) -> Convergence:
    world, area, origins = World.of(view), args["area"], args["origins"]
    if not world.is_attack(view.seat, area):
        raise OrderError(f"There is no enemy to attack in {area}.")
    if bar := world.bar_to_attacking(view.seat, area):
        raise bar
    parties = _parties(view, area, origins)
    idle = [origin for origin in origins if all(party.origin != origin for party in parties)]
    if idle or not parties:
        raise OrderError(
            f"Nothing{f' in {listing(idle)}' * bool(idle)} can join an attack on {area} like that."
        )
    return Convergence(area, parties)


def _attack_preview(view: AreaView, action: Convergence) -> str:
    world, area = World.of(view), action.area
    forecast = battle_forecast(_tried(view, action.parties), view.seat, area, LOSSES.of(view.standing, area))
    forces = describe_parties(world, area, action.parties)
    return "\n".join([*forces, *world.consequences(view.seat, area), *forecast])


def _flights(view: AreaView) -> dict[str, Counter[str]]:
    """The aircraft that have yet to land, by where they are."""
    world, found = World.of(view), dict[str, Counter[str]]()
    for area, plane in airborne(world, view.seat):
        for name, like in movable(world, view.seat, area).items():
            if plane in like:
                found.setdefault(area, Counter())[name] += 1
    return found


def _flying(view: AreaView, args: Args) -> Pool:
    return Pool(sum(_flights(view).values(), Counter[str]()))


def _landing(view: AreaView, args: Args) -> Convergence:
    area, wanted, flights = args["area"], args["units"], _flights(view)
    for name, count in wanted.items():
        places = [origin for origin in flights if flights[origin][name]]
        if len(places) > 1 and count < sum(flights[origin][name] for origin in places):
            choices = listing([f"“from {origin}”" for origin in places], "or")
            raise OrderError(f"Which {name}? Move them to {area} {choices}.")
    shares = {origin: dict(flight & Counter(wanted)) for origin, flight in flights.items()}
    parties = [Party(origin, area, units) for origin, units in shares.items() if units]
    _tried(view, parties)
    return Convergence(area, parties)


def _can_land(view: AreaView, args: Args, area: str) -> bool:
    try:
        _landing(view, {**args, "area": area})
    except OrderError:
        return False
    return True


def _airfields(view: AreaView, args: Args) -> list[Option]:
    """Where each of the aircraft named has the range to go."""
    world, seat = World.of(view), view.seat
    ranges = [
        routes(world, plane, area)
        for area, plane in airborne(world, seat)
        if plane.kind in args["units"] and world.may_move(seat, plane, area)
    ]
    shared = (area for area in (ranges[0] if ranges else ()) if all(area in each for each in ranges))
    return [
        area_option(world, area)
        for area in shared
        if is_airfield(world, seat, area) or (world.at(area) and _can_land(view, args, area))
    ]


def _why_not(
    resolve: Callable[[AreaView, Args], Convergence], view: AreaView, args: Args, area: str
) -> OrderError:
    try:
        resolve(view, {"origins": [], **args, "area": area})
    except OrderError as error:
        return error
    return OrderError(f"Name {area} in full.")


def orders(rules: dict[str, str]) -> tuple[AreaOrder, ...]:
    target = Location(
        name="area",
        ask="Attack what?",
        options=remembered(_targets),
        known=all_areas,
        why_not=partial(_why_not, _attack),
        spellings=spellings,
        accepts=lambda view, args, area: True,
    )
    attack = Order(
        verb="converge on",
        label="Attack",
        help="Choose a target, and send all that can reach it from the places that you tick.",
        rule=rules["move"],
        step=CombatMoves,
        slots=(
            target,
            Several(
                name="origins",
                kind="location",
                ask="With the units from where?",
                word="from",
                optional=True,
                without="All of them",
                options=remembered(_origins),
                known=all_areas,
                why_not=lambda view, args, origin: OrderError(
                    f"Nothing in {origin} can reach {args['area']}."
                ),
            ),
        ),
        resolve=_attack,
        preview=_attack_preview,
        apply=_converge,
        phrasing=without_zone_words,
        confirm=True,
        weight=0,
    )
    land = Order(
        verb="land",
        label="Land aircraft",
        help="Land aircraft in one place, from all the battles that they are in.",
        rule=rules["landing"],
        step=OtherMoves,
        when=lambda view: bool(_flights(view)),
        slots=(
            replace(units_slot("Land which aircraft?", _flying, "{} in the air"), in_all=lambda *_: True),
            replace(
                target,
                ask="Land where?",
                word="in",
                options=remembered(_airfields),
                why_not=partial(_why_not, _landing),
            ),
        ),
        resolve=_landing,
        apply=_converge,
        phrasing=as_landing,
        weight=0,
    )
    return attack, land

"""The orders that move units."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from whitecell.engine.errors import OrderError
from whitecell.engine.names import listing
from whitecell.engine.orders.locations import Location
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import UNDER_WAY, Amounts, Option, Pick, Several, Slot, likeliest_first
from whitecell.engine.rules.memory import remembered
from whitecell.kits.areas.battles.muster import LOSSES, pending_attacks, sandbox
from whitecell.kits.areas.data import MOST_UNITS
from whitecell.kits.areas.movement.decks import doomed
from whitecell.kits.areas.movement.execution import account, blitzed, execute, make_move
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.movement.planning import choose, destinations, movable, plan
from whitecell.kits.areas.movement.routes import attacks_allowed, distances, routes
from whitecell.kits.areas.odds.forecast import move_forecast
from whitecell.kits.areas.phrasing import as_move, without_zone_words
from whitecell.kits.areas.situation import AreaOrder, AreaPlay, AreaView
from whitecell.kits.areas.slots import (
    Pool,
    all_areas,
    area_option,
    spellings,
    unit_option,
    units_slot,
)
from whitecell.kits.areas.state import ATTACK, BUY, AreaState, Unit, with_cargo
from whitecell.kits.areas.turn.phases import Buying, CombatMoves, OtherMoves
from whitecell.kits.areas.turn.warnings import unspent
from whitecell.kits.areas.world import World

Forecast = Callable[[World, Move, str], list[str]]
"""What an attack would come to. Takes a copy on which it has been made, and the mover's order of losses."""


class PlannedMove(NamedTuple):
    move: Move
    seen: AreaState
    """The seat's view, whose units the move names."""

    def in_position(self, state: AreaState) -> Move:
        """For the whole position or a copy, where the same units are other objects."""
        move = self.move
        if state.units is self.seen.units:
            return move
        twins: dict[Unit, Unit] = {}
        for area in (move.origin, *(voyage.path[0] for voyage in move.voyages)):
            known = (
                unit for unit in with_cargo(state.units[area]) if not unit.hidden or unit.power == move.power
            )
            twins.update(zip(with_cargo(self.seen.units[area]), known, strict=True))
        return move.with_units(twins)


def _ready(world: World, seat: str, area: str, raid: bool) -> dict[str, list[Unit]]:
    ready = movable(world, seat, area)
    return {
        name: units for name, units in ready.items() if not raid or "raider" in world.type(units[0]).traits
    }


def _origins(raid: bool, view: AreaView, args: Args) -> list[Option]:
    world, options = World.of(view), []
    friends = world.data.allies[view.seat]
    for area, there in world.state.units.items():
        if any(unit.power in friends for unit in there) and (ready := _ready(world, view.seat, area, raid)):
            units = [unit for like in ready.values() for unit in like]
            if not raid or _has_target(world, view.seat, area, units[0]):
                options.append(area_option(world, area, world.describe(units)))
    return options


def _has_a_way_out(raid: bool, view: AreaView, area: str) -> bool:
    """Troops on an island need a ship, and an ally's bomber flies no raid. The rest are not searched."""
    world = World.of(view)
    units = [like[0] for like in _ready(world, view.seat, area, raid).values()]
    if raid:
        return any(unit.power == view.seat for unit in units)
    if world.data.land_beside(area) or any(world.domain(unit) != "land" for unit in units):
        return True
    return any(destinations(world, view.seat, area, [unit]) for unit in units)


def _has_target(world: World, seat: str, area: str, bomber: Unit) -> bool:
    def factories() -> list[str]:
        lands = (
            land for land in world.state.owners if world.is_attack(seat, land) and world.has(land, "factory")
        )
        return [land for land in lands if not world.bar_to_attacking(seat, land)]

    targets = world.remember(("factories", seat), factories)
    return bool(targets) and any(target in routes(world, bomber, area) for target in targets)


def _no_origin(view: AreaView, args: Args, area: str) -> OrderError:
    return World.of(view).refusal(f"You have nothing in {area} that can make such a move now.", "move")


def _units(raid: bool, view: AreaView, args: Args) -> Pool:
    ready = _ready(World.of(view), view.seat, args["origin"], raid)
    return Pool({name: len(units) for name, units in ready.items()}, args["origin"])


def _no_unit(view: AreaView, args: Args, kind: str) -> OrderError:
    return World.of(view).refusal(f"{args['origin']} has no {kind} that can make such a move now.", "move")


def _any_units(view: AreaView, args: Args) -> list[Option]:
    world = World.of(view)
    others = [power for power in world.data.playing if power != view.seat and world.shared_units]
    allies = [power for power in others if world.allied(view.seat, power)]
    kinds = [kind for kind, unit in world.data.units.items() if unit.domain != "stock"]
    return [unit_option(world, f"{ally} {kind}".strip()) for ally in ("", *allies) for kind in kinds]


def _destinations(raid: bool, view: AreaView, args: Args) -> list[Option]:
    world = World.of(view)
    try:
        units = choose(world, view.seat, args["origin"], args["units"])
    except OrderError:
        return []
    begun = pending_attacks(world, view.seat)

    def rank(move: Move) -> tuple[bool, bool, bool]:
        """Attacks that are under way, then other attacks, then the front."""
        front = any(world.foes(view.seat, area) for area in world.data.links[move.destination])
        return move.destination not in begun, not move.attack, not front

    moves = sorted(destinations(world, view.seat, args["origin"], units, raid), key=rank)
    options = likeliest_first([area_option(world, move.destination) for move in moves])
    return [each._replace(group=UNDER_WAY) if each.value in begun else each for each in options]


def _resolve(raid: bool, view: AreaView, args: Args) -> PlannedMove:
    world, seat, origin = World.of(view), view.seat, args["origin"]
    units = choose(world, seat, origin, args["units"])
    if raid and any("raider" not in world.type(unit).traits for unit in units):
        raise world.refusal("Only bombers can fly a bombing run.", "raid")
    area = args["destination"]
    if raid and not (world.is_attack(seat, area) and world.owner(area) and world.has(area, "factory")):
        raise world.refusal(f"{area} has no enemy factory to bomb.", "raid")
    move = plan(world, seat, origin, area, units, args.get("via", ()), args.get("way"), raid)
    return PlannedMove(move, view.state)


def _no_destination(raid: bool, view: AreaView, args: Args, area: str) -> OrderError:
    try:
        _resolve(raid, view, {**args, "destination": area})
    except OrderError as error:
        near = [option.value for option in _destinations(raid, view, args)]
        reach = f" They can reach {listing(near, 'or', 6)}." if near else ""
        return OrderError(error.reason + reach, error.rule)
    return OrderError(f"They cannot go to {area} together.")


def _waypoints(view: AreaView, args: Args) -> list[Option]:
    world, ends = World.of(view), (args["origin"], args["destination"])
    out, back = (distances(world, end) for end in ends)
    if ends[1] not in out:
        return []
    longest = max(world.range_left(unit) for unit in choose(world, view.seat, ends[0], args["units"]))
    limit = max(longest, out[ends[1]] + 2)
    areas = sorted((area for area in out if area not in ends), key=lambda area: out[area] + back[area])
    return [area_option(world, area) for area in areas if out[area] + back[area] <= limit]


def _is_destination(raid: bool, view: AreaView, args: Args, area: str) -> bool:
    if area == args["origin"]:
        return True  # There and back, if a `via` follows.
    try:
        _resolve(raid, view, {**args, "destination": area})
    except OrderError:
        return False
    return True


def _preview(forecast: Forecast, view: AreaView, planned: PlannedMove) -> str:
    world, seat = sandbox(World.of(view)), view.seat
    move = planned.in_position(world.state)
    area, told = move.destination, account(world, move, secrets=True)
    lines = [f"{told}."]
    if overrun := blitzed(world, move):
        lines.append(f"On the way you take {listing(overrun)}.")
    passed = ((unit, at) for unit, route in move.routes.items() if route.hazards for at in route.path[1:-1])
    if hazards := list(dict.fromkeys(at for unit, at in passed if world.passage(unit, at).hazard)):
        lines.append(f"Fighters in {listing(hazards)} can intercept.")
    attack = move.attack and attacks_allowed(world)
    lines += world.consequences(seat, area) if attack else []
    execute(world, move)
    if attack:
        lines += forecast(world, move, LOSSES.of(view.standing, area))
    return "\n".join(lines)


def _warning(view: AreaView, planned: PlannedMove) -> str | None:
    """Before the battles, a move that strands aircraft is refused."""
    world, move = World.of(view), planned.move
    if attacks_allowed(world) or not any(world.type(unit).deck for unit in move.routes):
        return unspent(view)
    trial = sandbox(world)
    execute(trial, planned.in_position(trial.state))
    if len(lost := doomed(trial, view.seat)) <= len(doomed(world, view.seat)):
        return None
    return f"This leaves {world.describe(each.plane for each in lost)} with nowhere to land."


def _move(play: AreaPlay, seat: str, planned: PlannedMove) -> None:
    world = World.of(play)
    if world.state.phase == BUY:
        play.skip_to(CombatMoves)
        world.state.phase = ATTACK
    make_move(play, world, planned.in_position(world.state))


def _goes_with_all(view: AreaView, name: str) -> bool:
    """An ally's units are borrowed on purpose, and a gun that cannot attack would hold an attack back."""
    kind = view.data.units.get(name)
    if not kind or view.state.phase not in (BUY, ATTACK):
        return bool(kind)
    return kind.attack > 0 or (kind.domain != "land" and "unarmed" not in kind.traits)


def _slots(raid: bool) -> dict[str, Slot[AreaView]]:
    units = units_slot("Which units?", partial(_units, raid), "{} can move", _no_unit)
    return {
        "origin": Location(
            name="origin",
            ask="From where?",
            options=remembered(partial(_origins, raid)),
            leads_on=partial(_has_a_way_out, raid),
            known=all_areas,
            why_not=_no_origin,
            spellings=spellings,
            loose=True,
            trusted=not raid,
            accepts=lambda view, args, area: not raid and bool(movable(World.of(view), view.seat, area)),
        ),
        "units": replace(units, word="with", in_all=_goes_with_all),
        "destination": Location(
            name="destination",
            ask="Where to?",
            word="to",
            options=remembered(partial(_destinations, raid)),
            known=all_areas,
            why_not=partial(_no_destination, raid),
            spellings=spellings,
            accepts=partial(_is_destination, raid),
            trusted=True,
        ),
        "via": Several(
            name="via",
            kind="location",
            ask="By way of which areas, in order?",
            word="via",
            extra=True,
            options=_waypoints,
            known=all_areas,
        ),
        "way": Pick(
            name="way",
            ask="How should the troops go?",
            word="by",
            extra=True,
            needed=lambda view, args: not raid and args["origin"] in view.data.land,
            options=lambda view, args: [Option(way.name) for way in World.of(view).ways],
        ),
    }


def _both_forms(
    verb: str, label: str, about: str, topic: str, rules: dict[str, str], forecast: Forecast
) -> tuple[AreaOrder, ...]:
    """Menus ask for the origin first. People type the units first, and on forums leave out the verb."""
    raid, slots = topic == "raid", _slots(topic == "raid")
    tapped = Order(
        verb=f"{verb} from",
        label=label,
        help=about,
        rule=rules[topic],
        step=CombatMoves if raid else (CombatMoves, OtherMoves),
        slots=tuple(slots.values()),
        resolve=partial(_resolve, raid),
        preview=partial(_preview, forecast),
        warning=_warning,
        apply=_move,
        phrasing=without_zone_words if raid else as_move,
        weight=0.3 if raid else 4,
    )
    units = Amounts(
        name="units", verbless=True, ask="Which units?", options=_any_units, most=lambda *_: MOST_UNITS
    )
    typed = replace(
        tapped,
        verb=verb,
        aliases=() if raid else ("attack", *map(str, range(1, 100))),
        step=(Buying, CombatMoves) if raid else (Buying, CombatMoves, OtherMoves),
        slots=(units, replace(slots["origin"], word="from"), *list(slots.values())[2:]),
        weight=0,
        listed=False,
    )
    return tapped, typed, replace(tapped, step=Buying, weight=0, listed=False)


def orders(rules: dict[str, str], forecast: Forecast = move_forecast) -> tuple[AreaOrder, ...]:
    return _both_forms(
        "move", "Move", "Move units. The bot finds the path and the transports.", "move", rules, forecast
    )


def raid_orders(rules: dict[str, str], forecast: Forecast) -> tuple[AreaOrder, ...]:
    about = "Send bombers against a factory, to cost its owner money."
    return _both_forms("raid", "Bombing run", about, "raid", rules, forecast)

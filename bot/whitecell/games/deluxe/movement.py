"""Block points, bases, rail, towing and what transports may carry: DX-8, DX-9, DX-20 to DX-22 and DX-24."""

from collections.abc import Sequence

from whitecell.engine.errors import OrderError
from whitecell.games.deluxe.data import AIR_BASE, ELITE, NAVAL_BASE, RAIL
from whitecell.games.deluxe.state import GameWorld
from whitecell.kits.areas.movement.move import Move, Route
from whitecell.kits.areas.movement.routes import attacks_allowed, routes
from whitecell.kits.areas.movement.ways import BY_AIR, BY_LAND, BY_SEA, board_aircraft
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import Deck, Passage, Relation, Way, World

BY_RAIL, IN_TOW = "by rail", "in tow"
_OPEN_SKY = Passage()


def passage(world: GameWorld, unit: Unit, area: str) -> Passage:
    """Block points close the way (DX-24), and troops stop in a neutral that joins them (DX-B5)."""
    card = world.type(unit)
    if card.domain == "air":
        return _OPEN_SKY
    foes = [world.type(each) for each in world.foes(unit.power, area)]
    return Passage(
        halts=card.domain == "land" and area in world.data.land and not world.owner(area),
        clear=sum(each.block for each in foes) < world.data.works.blocks_at,
        overrun="blitz" in card.traits
        and not any(each.fights for each in foes)
        and not world.is_engaged(area),
    )


def deck(world: GameWorld, carrier: Unit) -> Deck:
    """DX-B2 and DX-25."""
    room, powers = world.type(carrier).deck, world.data.allies.get(carrier.power, (carrier.power,))
    if not room or carrier.damage:
        return Deck(min(room, 1), powers)
    advantages = world.advantages(carrier.power).values()
    return Deck(room + sum(each.deck for each in advantages if each.unit == carrier.kind), powers)


def base_bonus(world: GameWorld, unit: Unit, area: str) -> int:
    """DX-8."""
    domain = world.domain(unit)
    if domain == "sea":
        based = any(world.serves(unit.power, land, NAVAL_BASE) for land in world.data.links[area])
    else:
        based = domain == "air" and world.serves(unit.power, area, AIR_BASE)
    return world.data.works.base_range * based


def fuel(world: GameWorld, power: str) -> None:
    """For the units that have yet to move."""
    for area, units in world.state.units.items():
        for unit in units:
            if unit.power == power and not unit.moved:
                unit.boost = base_bonus(world, unit, area)


def rail_room(world: GameWorld, power: str, area: str) -> int:
    if attacks_allowed(world) or not world.serves(power, area, RAIL):
        return 0
    return world.data.works.rail_units - world.state.railed.get(area, 0)


def railway(world: GameWorld, power: str, origin: str) -> dict[str, tuple[str, ...]]:
    """DX-9: the shortest way to each friendly land in a station's reach."""
    paths: dict[str, tuple[str, ...]] = {origin: (origin,)}
    pending = [origin] if rail_room(world, power, origin) > 0 else []
    for here in pending:
        for there in world.data.links[here] if len(paths[here]) <= world.data.works.rail_range else ():
            if (
                there not in paths
                and world.owner(there)
                and world.relation(power, there) is Relation.FRIENDLY
            ):
                paths[there] = (*paths[here], there)
                pending.append(there)
    return paths


def _hauling_reach(world: World, power: str, origin: str, troops: list[Unit]) -> list[str]:
    """Where a train could go, and where a gun could be towed."""
    assert isinstance(world, GameWorld)
    tractors = [unit for unit in world.at(origin) if unit.power == power and world.type(unit).tows]
    towed = routes(world, max(tractors, key=world.range_left), origin) if tractors else ()
    return [*railway(world, power, origin), *towed]


def _haul(world: World, move: Move, troops: list[Unit], via: Sequence[str], by: str | None) -> list[Unit]:
    """Guns go in tow where they can, and the rest by rail."""
    assert isinstance(world, GameWorld)
    pairs = _tractors(world, move, [u for u in troops if not u.moved]) if by in (None, "land") else {}
    towed = {gun: move.routes[tractor] for gun, tractor in pairs.items()}
    riders = [unit for unit in troops if unit not in towed]
    path = railway(world, move.power, move.origin).get(move.destination, ()) if riders else ()
    room = rail_room(world, move.power, move.origin) if path and set(via) <= set(path) else 0
    if riders and (by not in (None, "rail") or len(riders) > room or any(unit.moved for unit in riders)):
        if by == "rail" or (by is None and room and not world.data.coast(move.origin)):
            raise _no_train(world)
        return troops
    move.routes |= towed | dict.fromkeys(riders, Route(0, len(path) - 1, path))
    move.hauled = dict.fromkeys(towed, IN_TOW) | dict.fromkeys(riders, BY_RAIL)
    return []


def _count_hauled(world: World, move: Move) -> None:
    assert isinstance(world, GameWorld)
    guns = [unit for unit, way in move.hauled.items() if way == IN_TOW]
    for gun, tractor in _tractors(world, move, guns).items():
        tractor.carried = (gun.kind,)
    for unit, way in move.hauled.items():
        unit.spent = True
        if way == BY_RAIL:
            world.state.railed[move.origin] = world.state.railed.get(move.origin, 0) + 1


def _lift(world: World, move: Move) -> None:
    """DX-22: outside a drop, an air transport lands where its cargo does."""
    board_aircraft(world, move)
    for plane in () if move.attack else move.lifts:
        plane.spent = True


WAYS = (BY_LAND, Way("rail", _hauling_reach, _haul, _count_hauled), BY_AIR._replace(carry=_lift), BY_SEA)


def _no_train(world: GameWorld) -> OrderError:
    works = world.data.works
    return OrderError(
        f"After the battles, an undamaged rail station can send {works.rail_units} land units that have not "
        f"moved up to {works.rail_range} areas, through friendly land.",
        "DX-9",
    )


def _tractors(world: GameWorld, move: Move, guns: list[Unit]) -> dict[Unit, Unit]:
    """DX-20: what tows each gun. A unit tows only one in a turn."""
    free = [] if attacks_allowed(world) else [unit for unit in move.routes if not unit.carried]
    pairs = {}
    for gun in guns:
        if able := [unit for unit in free if gun.kind in world.type(unit).tows]:
            free.remove(able[0])
            pairs[gun] = able[0]
    return pairs


def check_loads(world: GameWorld, move: Move) -> None:
    """DX-21 and DX-22. An empty transport may leave for a quiet place."""
    if not attacks_allowed(world):
        return
    loads = {unit: move.lifts.get(unit, []) for unit in move.routes if world.type(unit).hold}
    for carrier, boarding in (loads | {each.ship: list(each.boarding) for each in move.voyages}).items():
        kinds = [*carrier.carried, *(unit.kind for unit in (*carrier.cargo, *boarding))]
        rule = "DX-21" if world.domain(carrier) == "sea" else "DX-22"
        if heavy := [kind for kind in kinds if world.data.units[kind].heavy]:
            raise OrderError(
                f"A {heavy[0]} cannot be carried in the combat moves. Ship it after the battles.", rule
            )
        if ELITE not in kinds and (kinds or move.attack):
            raise OrderError(f"In the combat moves each {carrier.kind} must have one {ELITE} aboard.", rule)

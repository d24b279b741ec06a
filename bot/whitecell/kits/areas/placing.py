"""Placing new units."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Order
from whitecell.engine.orders.reader import Args
from whitecell.engine.rules.play import Step
from whitecell.kits.areas.situation import AreaOrder, AreaPlay, AreaView
from whitecell.kits.areas.slots import Pool, site_slot, units_slot
from whitecell.kits.areas.turn.done import check_landings
from whitecell.kits.areas.turn.phases import OtherMoves, Placing
from whitecell.kits.areas.world import World


class Placement(NamedTuple):
    area: str
    units: Mapping[str, int]
    raised: list[tuple[str, str]]
    """For each unit, the land that raises it and its kind."""


def sites(world: World, power: str, area: str) -> list[str]:
    """The land that would raise units placed here: itself, or for a sea zone its shores."""
    lands = [area] if area in world.data.land else world.data.links[area]
    return [
        land
        for land in lands
        if world.owner(land) == power and land not in world.state.taken and not world.bar_to_entering(land)
    ]


def allot(world: World, power: str, area: str, units: Mapping[str, int]) -> Placement:
    """Raises `OrderError` if there is no room."""
    if not (lands := sites(world, power, area)):
        raise world.refusal(
            f"New units need land that you have held since the turn began, and {area} has none.", "place"
        )
    placed = {land: dict(world.state.placed.get(land, {})) for land in lands}
    allotted: list[tuple[str, str]] = []
    for kind, count in units.items():
        ship = world.data.units[kind].domain == "sea"
        if not ship and area not in world.data.land:
            raise world.refusal(f"Only ships can be placed at sea, not {kind}.", "place")
        if ship and area in world.data.land and not world.data.port(area):
            raise world.refusal(f"{area} has no coast.", "place")
        for done in range(count):
            free = [land for land in lands if world.room_to_place(power, land, kind, placed) > 0]
            if not free:
                raise world.refusal(f"{area} has room for {done or 'no'} more {kind} this turn.", "place")
            land = max(free, key=lambda land: world.has(land, "factory"))
            allotted.append((land, kind))
            if kind not in world.data.secret_kinds:
                placed[land][kind] = placed[land].get(kind, 0) + 1
    return Placement(area, units, allotted)


def bar_to_placing(world: World, seat: str, units: Mapping[str, int], area: str) -> OrderError | None:
    try:
        allot(world, seat, area, units)
    except OrderError as error:
        return error
    return None


def _own_shores(world: World, seat: str) -> list[str]:
    lands = sorted(world.lands(seat), key=lambda land: not world.has(land, "factory"))
    return [*lands, *dict.fromkeys(zone for land in lands for zone in world.data.coast(land))]


def _waiting(view: AreaView, args: Args) -> Pool:
    bought = view.state.nations[view.seat].bought
    return Pool({kind: count for kind, count in bought.items() if view.data.units[kind].domain != "stock"})


def _not_waiting(view: AreaView, args: Args, kind: str) -> OrderError:
    return OrderError(f"You have no {kind} to place.")


def put_down(world: World, power: str, placement: Placement) -> None:
    bought, area = world.nation(power).bought, placement.area
    for land, kind in placement.raised:
        at_sea = world.data.units[kind].domain == "sea" and area == land
        world.add((at_sea and world.data.port(area)) or area, power, {kind: 1})
        if kind not in world.data.secret_kinds:
            placed = world.state.placed.setdefault(land, {})
            placed[kind] = placed.get(kind, 0) + 1
        bought[kind] -= 1
        if not bought[kind]:
            del bought[kind]


def place_units(play: AreaPlay, seat: str, placement: Placement) -> None:
    world, area, rule = World.of(play), placement.area, World.of(play).rules["place"]
    put_down(world, seat, placement)
    secret = {kind: count for kind, count in placement.units.items() if kind in world.data.secret_kinds}
    if public := {kind: count for kind, count in placement.units.items() if kind not in secret}:
        play.say(f"{world.name(seat)} places {world.describe(public)} in {area}.", rule)
    if secret:
        play.say(
            f"{world.name(seat)} places {world.describe(secret)} in secret.", world.rules["secret"], "minor"
        )
        play.tell(seat, f"Your {world.describe(secret)} is in {area}.", world.rules["secret"])


class FirstPlacement(Step, tag="FirstPlacement"):
    """A `place` that was typed during the moves, kept until the aircraft have landed."""

    area: str
    units: dict[str, int]

    def run(self, play: AreaPlay) -> None:
        power = play.state.mover
        place_units(play, power, allot(World.of(play), power, self.area, self.units))


def _placement(view: AreaView, args: Args) -> Placement:
    return allot(World.of(view), view.seat, args["area"], args["units"])


def _end_moves_and_place(play: AreaPlay, seat: str, placement: Placement) -> None:
    play.end_step()
    play.push_before(Placing, FirstPlacement(placement.area, dict(placement.units)))


def _unplaced(view: AreaView, args: Args) -> str:
    world = World.of(view)
    waiting = world.describe(world.nation(view.seat).bought)
    return f"You have not placed {waiting}. They wait until your next turn."


def _end_placing(play: AreaPlay, seat: str, args: Args) -> None:
    world = World.of(play)
    waiting = world.describe(world.nation(seat).bought)
    told = f"{world.name(seat)} has not placed {waiting}. They wait until its next turn."
    play.say(told, world.rules["place"], "minor")
    play.end_step()


def place_orders(
    rules: dict[str, str],
    bar: Callable[[World, str, Mapping[str, int], str], OrderError | None] = bar_to_placing,
) -> tuple[AreaOrder, ...]:
    place = Order(
        verb="place",
        label="Place",
        help="Place new units. Ships named with a land area go to its home sea zone.",
        rule=rules["place"],
        step=Placing,
        slots=(
            units_slot("Place which units?", _waiting, "{} to place", _not_waiting),
            replace(site_slot("Where?", bar, "in", _own_shores), trusted=True),
        ),
        resolve=_placement,
        apply=place_units,
        weight=12,
    )
    early = replace(
        place, step=OtherMoves, check=check_landings, apply=_end_moves_and_place, weight=0, listed=False
    )
    return place, early


def end_placing(rules: dict[str, str]) -> AreaOrder:
    return Order(
        verb="done",
        label="End the turn",
        help="End your turn, keeping the unplaced units for the next.",
        rule=rules["place"],
        step=Placing,
        preview=_unplaced,
        apply=_end_placing,
    )

"""Mending facilities, ships and heavy tanks: DX-B3 and DX-8 to DX-11."""

from collections.abc import Iterator
from typing import NamedTuple

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.slots import Count, Option
from whitecell.engine.rules.play import Step
from whitecell.games.deluxe.data import CRATER, IMPASSABLE, NAVAL_BASE, RAIL
from whitecell.games.deluxe.movement import fuel
from whitecell.games.deluxe.state import CAPTURED, GameWorld, Order, Play, SeatView
from whitecell.kits.areas.economy import governs
from whitecell.kits.areas.slots import area_choice, unit_choice, unit_option
from whitecell.kits.areas.state import BUY, Unit
from whitecell.kits.areas.turn.phases import Buying, OtherMoves


def damaged(world: GameWorld, power: str) -> Iterator[tuple[str, Unit]]:
    for area, units in world.state.units.items():
        yield from ((area, unit) for unit in units if unit.damage and unit.power == power)


def bill(world: GameWorld, unit: Unit, points: int) -> int:
    """DX-11: a captured bunker is restored whole, at its full price."""
    return world.type(unit).cost if CAPTURED in unit.marks else points


def broken_works(world: GameWorld, power: str) -> list[tuple[str, Unit]]:
    """The facilities that it can afford to start on."""
    money = world.nation(power).money
    works = (pair for pair in damaged(world, power) if world.type(pair[1]).most_damage)
    return [
        (area, unit)
        for area, unit in works
        if bill(world, unit, 1) <= money and area not in world.state.taken
    ]


def ships_in_neutral_ports(world: GameWorld, power: str) -> list[tuple[str, Unit]]:
    def is_port(land: str) -> bool:
        return land in world.data.land and not world.owner(land) and world.group(land) != IMPASSABLE

    if world.nation(power).money < world.data.works.neutral_port:
        return []
    ships = (
        pair
        for pair in damaged(world, power)
        if pair[0] not in world.data.land and not world.is_engaged(pair[0])
    )
    return [(zone, ship) for zone, ship in ships if any(map(is_port, world.data.links[zone]))]


def _candidates(view: SeatView) -> list[tuple[str, Unit]]:
    world = GameWorld.of(view)
    return (broken_works if world.state.phase == BUY else ships_in_neutral_ports)(world, view.seat)


def _chosen(view: SeatView, args: Args) -> Unit:
    return next(unit for area, unit in _candidates(view) if (area, unit.kind) == (args["area"], args["unit"]))


def _kinds(view: SeatView, args: Args) -> list[Option]:
    """A lone option is a button, which must say what it spends."""
    world = GameWorld.of(view)

    def price(unit: Unit) -> str:
        if world.state.phase != BUY:
            return f"{world.data.works.neutral_port} IPC"
        return f"{bill(world, unit, 1)} IPC" + " a point" * (CAPTURED not in unit.marks)

    kinds = {unit.kind: unit for _, unit in _candidates(view)}
    return [
        unit_option(world, kind)._replace(label=f"{kind} ({price(unit)})") for kind, unit in kinds.items()
    ]


def _places(view: SeatView, args: Args) -> dict[str, str]:
    return {area: f"{unit.damage} damage" for area, unit in _candidates(view) if unit.kind == args["unit"]}


def _no_kind(view: SeatView, args: Args, kind: str) -> OrderError:
    return OrderError(f"You have no damaged {kind} that you can pay to repair now.")


def _no_place(view: SeatView, args: Args, area: str) -> OrderError:
    return OrderError(f"{area} has no {args['unit']} that you can pay to repair now.")


def _most_points(view: SeatView, args: Args) -> int:
    return min(_chosen(view, args).damage, view.state.nations[view.seat].money)


class Repair(NamedTuple):
    area: str
    unit: Unit
    points: int
    price: int


def _works(view: SeatView, args: Args) -> Repair:
    unit, points = _chosen(view, args), args["points"] or _most_points(view, args)
    return Repair(
        args["area"], unit, unit.damage if unit.marks else points, bill(GameWorld.of(view), unit, points)
    )


def _repair(play: Play, seat: str, repair: Repair) -> None:
    world, (area, unit, points, price) = GameWorld.of(play), repair
    rule = "DX-11" if unit.marks else "DX-B3"
    world.nation(seat).money -= price
    unit.damage, unit.marks = unit.damage - points, ()
    if unit.kind == CRATER and not unit.damage:
        world.take(area, [unit])
    fuel(world, seat)
    left = f", leaving {unit.damage} damage" * bool(unit.damage)
    play.say(f"{world.name(seat)} repairs the {unit.kind} in {area} for {price} IPC{left}.", rule)


def _docking(view: SeatView, args: Args) -> Repair:
    ship = _chosen(view, args)
    return Repair(args["area"], ship, ship.damage, view.data.works.neutral_port)


def _dock(play: Play, seat: str, repair: Repair) -> None:
    world, (zone, ship, _, price) = GameWorld.of(play), repair
    world.nation(seat).money -= price
    ship.damage, ship.spent = 0, True
    told = f"{world.name(seat)} pays a neutral port {price} IPC to repair {names.a(ship.kind)} in {zone}."
    play.say(told, "DX-8")


class Refit(Step, tag="Refit"):
    """Ships beside a naval base and heavy tanks at a rail station are mended free."""

    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        power = world.state.mover
        for area, unit in damaged(world, power):
            at_sea = area not in world.data.land
            base, lands = (NAVAL_BASE, world.data.links[area]) if at_sea else (RAIL, [area])
            if (
                world.type(unit).fights
                and not unit.tag
                and any(world.serves(power, land, base) for land in lands)
            ):
                unit.damage = 0
                told = f"{names.a(unit.kind, capital=True)} in {area} is repaired at the {base}."
                play.say(told, "DX-8" if at_sea else "DX-9")


_SLOTS = unit_choice("Repair what?", _kinds, _no_kind), area_choice("Where?", _places, "in", _no_place)
ORDERS = (
    Order[Repair](
        verb="repair",
        aliases=("restore",),
        label="Repair",
        help="Take damage off a facility, at 1 IPC a point. It works again at once.",
        rule="DX-B3",
        step=Buying,
        when=governs,
        slots=(
            *_SLOTS,
            Count(
                name="points",
                ask="How many points?",
                word="by",
                optional=True,
                without="As many as I can pay for",
                needed=lambda view, args: not _chosen(view, args).marks,
                bounds=lambda view, args: (1, _most_points(view, args)),
            ),
        ),
        resolve=_works,
        apply=_repair,
        weight=0.3,
    ),
    Order[Repair](
        verb="repair",
        label="Repair in a neutral port",
        help="Pay to mend a ship that lies beside neutral land. It moves no further this turn.",
        rule="DX-8",
        step=OtherMoves,
        slots=_SLOTS,
        resolve=_docking,
        apply=_dock,
        weight=0.1,
    ),
)

"""The orders of land movement: one unit, a group or a stack, to a hex or towards it."""

from collections.abc import Sequence
from dataclasses import replace

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps import neutrals
from whitecell.games.east_west.maps.sheets import ENEMY, SEATS, Side
from whitecell.games.east_west.movement.paths import Mover, Surroundings, Way, check_room
from whitecell.games.east_west.slots import (
    contents,
    hex_options,
    hex_slot,
    units_slot,
    waypoints,
)
from whitecell.games.east_west.state import Mark, Play, SeatView
from whitecell.games.east_west.turn.stages import Operations, is_moving, moving_fault
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.paths import cheapest


def marching_fault(field: Field, view: SeatView, args: Args, name: str) -> tuple[str, str] | None:
    if fault := moving_fault(field, view, name):
        return fault
    if field.hex(name) not in field.atlas.country:
        return "is at sea, and must first sail to a coast", "EW-29"
    if args.get("stack") not in (None, field.hex(name)):
        return f"is not at {args['stack']}", "EW-25"
    return None


def chosen_units(view: SeatView, args: Args) -> list[str]:
    """The units named, or else all of the stack that can move."""
    if args.get("units") or not args.get("stack"):
        return list(args.get("units", ()))
    field = Field(view)
    own = (name for name in field.at(args["stack"]) if field.sides[name] == view.seat)
    return [name for name in own if not marching_fault(field, view, args, name)]


def common_reach(field: Field, units: Sequence[str]) -> dict[Hex, int]:
    """EW-25: where all of them can go and fit, with the highest of their costs."""
    if not units:
        return {}
    around = Surroundings(field, field.sides[units[0]])
    first, *rest = (Mover(field, name, around).reach() for name in units)
    return {
        hex_: max([cost, *(other[hex_] for other in rest)])
        for hex_, cost in first.items()
        if all(hex_ in other for other in rest) and (not rest or field.room(hex_) >= len(units))
    }


def walk(play: Play, field: Field, name: str, way: Way) -> None:
    field.put(name, way.path[-1])
    field.units[name].moved = True
    mark = Mark("move", field.sides[name], way.path)
    if mark not in play.state.marks:
        play.state.marks.append(mark)
    neutrals.charge_for_path(play, field, name, way.path)


def leave_neutrals(play: Play, side: Side, maps: Sequence[str]) -> None:
    """EW-51: a unit that was driven into a closed country, and has been left there, walks out if it can."""
    field = Field(play)
    for name in list(field.on_map(side, maps)):
        if neutrals.is_closed(field, side, field.hex(name)) and not field.units[name].moved:
            mover = Mover(field, name)
            if reach := mover.reach():
                end = min(
                    reach,
                    key=lambda hex_: (mover.halts.get(hex_, 0), hex_ in mover.priced, reach[hex_], hex_),
                )
                play.say(
                    f"{name} must leave {field.atlas.country[mover.start]}, and moves to {end}.",
                    "EW-51",
                )
                walk(play, field, name, mover.way(end))


def _ways(view: SeatView, args: Args) -> dict[str, Way]:
    field = Field(view)
    if not (units := chosen_units(view, args)):
        raise OrderError(
            f"You have nothing at {field.atlas.label(args['stack'])} that can still move.", "EW-21"
        )
    around, ways = Surroundings(field, field.sides[units[0]]), {}
    # As if they went one by one: a unit that leaves a full hex opens it to those behind.
    ahead = field.copy() if around.full.intersection(map(field.hex, units[:-1])) else None
    for name in units:
        ways[name] = Mover(ahead or field, name, around).way(args["hex"], args["via"])
        if ahead:
            ahead.lift(name, "map")
            around.full.discard(field.hex(name))
    check_room(field, args["hex"], len(units))
    return ways


def _preview(view: SeatView, ways: dict[str, Way]) -> str:
    field, lines = Field(view), []
    for name, way in ways.items():
        neutral = " It enters a neutral, for a political point." * bool(
            neutrals.violations(field, name, way.path)
        )
        lines.append(f"{name}: {' → '.join(way.path)}, {way.cost} of {way.allowance} points.{neutral}")
    return "\n".join(lines)


def _move(play: Play, seat: str, ways: dict[str, Way]) -> None:
    field, units = Field(play), list(ways)
    verb = "moves" if len(units) == 1 else "move"
    play.say(f"{names.listing(units)} {verb} to {field.atlas.label(ways[units[0]].path[-1])}.", "EW-21")
    for name, way in ways.items():
        walk(play, field, name, way)


def _destinations(view: SeatView, args: Args) -> list[Option]:
    field = Field(view)
    reach = common_reach(field, chosen_units(view, args))
    options = hex_options(field, reach, lambda hex_: f"costs {reach[hex_]}; {contents(field, hex_)}")
    held = field.manned(ENEMY[SEATS[view.seat]])
    front = {hex_ for hex_ in reach if not held.isdisjoint(field.atlas.neighbours[hex_])}
    return [
        *(each._replace(group="Next to the enemy") for each in options if each.value in front),
        *(each for each in options if each.value not in front),
    ]


def _stacks(view: SeatView, args: Args) -> list[Option]:
    field = Field(view)
    free = (name for name in field.on_map(SEATS[view.seat]) if not marching_fault(field, view, {}, name))
    return hex_options(field, {field.hex(name) for name in free})


def _heading(field: Field, name: str, goal: Hex) -> Way | None:
    """As near to the goal as a unit can get this turn, judged by the ground that would be left to cross."""
    mover = Mover(field, name)
    left = cheapest(
        [goal], lambda here: [step for step in mover.exits.get(here, ()) if step[0] not in mover.closed]
    ).costs
    reach = {hex_: cost for hex_, cost in mover.free_reach().items() if hex_ in left}
    end = min(reach, key=lambda hex_: (left[hex_], reach[hex_], hex_), default=None)
    return mover.way(end) if end and left[end] < left.get(mover.start, left[end] + 1) else None


def _check_march(view: SeatView, args: Args) -> None:
    field = Field(view)
    if not any(_heading(field, name, args["hex"]) for name in args["units"]):
        raise OrderError(f"None of them can get any nearer to {field.atlas.label(args['hex'])}.", "EW-21")


def _march(play: Play, seat: str, args: Args) -> None:
    field, goal = Field(play), args["hex"]
    # The leaders go first, which makes room for those behind.
    for name in sorted(args["units"], key=lambda name: field.atlas.distance(field.hex(name), goal)):
        if way := _heading(field, name, goal):
            play.say(f"{name} moves to {field.atlas.label(way.path[-1])}.", "EW-21")
            walk(play, field, name, way)
        else:
            play.say(
                f"{name} can get no nearer to {field.atlas.label(goal)}, and has not moved.", "EW-21", "minor"
            )


def _landmarks(view: SeatView, args: Args) -> list[Option]:
    field = Field(view)
    grid = field.atlas.grid(field.hex(args["units"][0]))
    return hex_options(field, [hex_ for hex_ in {*field.atlas.towns, *field.stacks} if hex_ in grid])


UNITS = units_slot("Move which units?", marching_fault)
ROUTE = (
    hex_slot("hex", "Where to?", _destinations, word="to"),
    waypoints("Through which hexes?", _destinations),
)
ORDERS = (
    Order(
        verb="move",
        label="Move units",
        help="Move units to one hex, each by its cheapest path, or via the hexes that you name.",
        rule="EW-21",
        step=Operations,
        slots=(UNITS, *ROUTE),
        resolve=_ways,
        preview=_preview,
        apply=_move,
        weight=3,
    ),
    Order(
        verb="move",
        label="Move a stack",
        help="Move the units in a hex, or only some of them, by the cheapest path.",
        rule="EW-21",
        step=Operations,
        when=is_moving,
        slots=(
            hex_slot("stack", "Move which stack?", _stacks, by_unit=False),
            replace(
                UNITS,
                word="only",
                ask="Only some of them?",
                without="Move them all",
                optional=True,
                needed=lambda view, args: len(chosen_units(view, {"stack": args["stack"]})) > 1,
            ),
            *ROUTE,
        ),
        resolve=_ways,
        preview=_preview,
        apply=_move,
        weight=2,
    ),
    Order(
        verb="march",
        label="March on a place",
        help="Send any number of units as far as they can go towards a place.",
        rule="EW-21",
        step=Operations,
        when=is_moving,
        slots=(UNITS, hex_slot("hex", "Towards where?", _landmarks, word="to")),
        check=_check_march,
        apply=_march,
    ),
)

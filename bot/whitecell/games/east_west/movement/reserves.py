"""Reserves: by land to an entry hex, or along an air-sea route to a city."""

from whitecell.engine import names
from whitecell.engine.errors import OrderError, passes
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick
from whitecell.games.east_west.data import Route
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps import neutrals
from whitecell.games.east_west.maps.sheets import ENEMY
from whitecell.games.east_west.movement.paths import check_ground, check_room
from whitecell.games.east_west.movement.transfers import holds_channel
from whitecell.games.east_west.preparation.transport import sector_of
from whitecell.games.east_west.slots import hex_options, hex_slot, unit_fields, units_slot
from whitecell.games.east_west.state import Mark, Play, SeatView, State
from whitecell.games.east_west.strikes.effects import is_ruin
from whitecell.games.east_west.turn.stages import Operations, check_moving, is_moving
from whitecell.kits.hexes.grid import Hex

HOME = "reserve"


def spend(state: State, key: str, count: int) -> None:
    state.used[key] = state.used.get(key, 0) + count


def reserve_fault(field: Field, name: str) -> tuple[str, str] | None:
    counter, unit = field.data.units[name], field.units[name]
    if unit.status != "reserve" or not field.kinds[name].move:
        return "is not a unit in reserve", "EW-32"
    if counter.turn > field.state.turn:
        return f"is not ready until turn {counter.turn}", "EW-32"
    return ("has made its move this turn", "EW-34") if unit.moved else None


def gates_for(field: Field, name: str) -> list[str]:
    origin = field.data.units[name].origin
    return [
        key
        for key, gate in field.atlas.gates.items()
        if gate.side == field.sides[name] and origin in gate.origins
    ]


def routes_for(field: Field, name: str) -> list[str]:
    return [key for key, route in field.data.routes.items() if field.data.units[name].origin in route.origins]


def _entering_fault(field: Field, view: SeatView, args: Args, name: str) -> tuple[str, str] | None:
    return reserve_fault(field, name) or (
        None if gates_for(field, name) else ("has no way in by land", "EW-32")
    )


def _shipping_fault(field: Field, view: SeatView, args: Args, name: str) -> tuple[str, str] | None:
    return reserve_fault(field, name) or (
        None if routes_for(field, name) else ("has no air-sea route", "EW-33")
    )


def gate_room(field: Field, key: str) -> int:
    return field.atlas.gates[key].capacity - field.state.used.get(f"entry {key}", 0)


def check_entry(field: Field, view: SeatView, units: list[str], key: str) -> None:
    gate = field.atlas.gates[key]
    check_moving(view, gate.hex)
    for name in units:
        if key not in gates_for(field, name):
            raise OrderError(
                f"{name} enters by {names.listing(gates_for(field, name), 'or')}, not {key}.", "EW-32"
            )
        check_ground(field, name, gate.hex)
    if len(units) > (room := gate_room(field, key)):
        raise OrderError(f"{key} takes {gate.capacity} units a turn, and has room for {room} more.", "EW-32")
    check_room(field, gate.hex, len(units))


def _gates(view: SeatView, args: Args) -> list[Option]:
    field = Field(view)
    return [
        Option(key, f"{key} ({gate.hex})", f"room for {gate_room(field, key)}", (gate.hex,), gate.hex)
        for key, gate in field.atlas.gates.items()
        if gate.origins and passes(check_entry, field, view, args["units"], key)
    ]


def _why_not_gate(view: SeatView, args: Args, key: str) -> OrderError:
    try:
        check_entry(Field(view), view, args["units"], key)
    except OrderError as error:
        return error
    return OrderError(f"{key} is not open to them.", "EW-32")


def _enter(play: Play, seat: str, args: Args) -> None:
    field, gate = Field(play), play.data.atlas.gates[args["entry"]]
    spend(play.state, f"entry {args['entry']}", len(args["units"]))
    for name in args["units"]:
        field.put(name, gate.hex)
        field.units[name].moved = True
    play.state.marks.append(Mark("transfer", gate.side, [gate.hex]))
    play.say(f"{names.listing(args['units'])} came in at {args['entry']} ({gate.hex}).", "EW-32", news="turn")


def departures_left(field: Field, name: str, route: Route) -> int:
    return field.data.movement.departures - field.state.used.get(f"{field.sides[name]} {route.sectors[0]}", 0)


def _route_option(field: Field, key: str) -> Option:
    route = field.data.routes[key]
    return Option(key, key, f"{' → '.join(route.sectors)} → {names.listing(route.ports, 'or', 4)}")


def _routes(view: SeatView, args: Args) -> list[Option]:
    field = Field(view)
    shared = (
        key for key in view.data.routes if all(key in routes_for(field, name) for name in args["units"])
    )
    return [_route_option(field, key) for key in shared]


def _check_ship(view: SeatView, args: Args) -> None:
    route = view.data.routes[args["route"]]
    if len(args["units"]) > (left := departures_left(Field(view), args["units"][0], route)):
        most = view.data.movement.departures
        raise OrderError(
            f"{most} units a turn may leave for the {route.sectors[0]}, and you have {left} left.", "EW-33"
        )


def _ship(play: Play, seat: str, args: Args) -> None:
    sector = play.data.routes[args["route"]].sectors[0]
    spend(play.state, f"{seat} {sector}", len(args["units"]))
    for name in args["units"]:
        unit = play.state.units[name]
        unit.status, unit.route, unit.leg, unit.moved = "transit", args["route"], 0, True
    play.say(
        f"{names.listing(args['units'])} left for the {sector}, on the {args['route']} route.",
        "EW-33",
        "minor",
    )


def usable_ports(field: Field, name: str) -> list[Hex]:
    """EW-33, EW-52: the route's cities that are not in enemy hands, destroyed or full."""
    route, side = field.data.routes[field.units[name].route or ""], field.sides[name]
    ports = [field.atlas.hexes[port] for port in route.ports]
    if holds_channel(field, side, field.atlas.map_of[ports[0]]):
        ports += [field.atlas.hexes[port] for port in route.beyond_channel]
    return [
        hex_
        for hex_ in ports
        if field.state.markers.get(hex_) != ENEMY[side]
        and not is_ruin(field, hex_)
        and passes(check_ground, field, name, hex_)
    ]


def beaches(field: Field, name: str) -> list[Hex]:
    """EW-34: a marine may also land on the coast beside a usable city."""
    atlas, ports = field.atlas, usable_ports(field, name)
    beside = [hex_ for port in ports for hex_ in atlas.neighbours[port] if field.kinds[name].marine]
    coast = (
        hex_ for hex_ in beside if any(atlas.terrain[other] == "sea" for other in atlas.neighbours[hex_])
    )
    return list(dict.fromkeys([*ports, *(hex_ for hex_ in coast if passes(check_ground, field, name, hex_))]))


def landing_fault(field: Field, view: SeatView, args: Args, name: str) -> tuple[str, str] | None:
    unit = field.units[name]
    if not unit.route:
        return "is not on an air-sea route", "EW-33"
    if unit.moved or unit.leg < len(field.data.routes[unit.route].sectors) - 1:
        return f"stays in the {sector_of(view, name)} this turn", "EW-33"
    return None


def ways_in(field: Field, view: SeatView, name: str) -> list[Hex]:
    """Where a reserve could enter by land now, or a convoy come ashore."""
    if not landing_fault(field, view, {}, name):
        return beaches(field, name)
    keys = [] if reserve_fault(field, name) else gates_for(field, name)
    return [field.atlas.gates[key].hex for key in keys if passes(check_entry, field, view, [name], key)]


def _landings(view: SeatView, args: Args) -> list[Option]:
    field = Field(view)
    first, *rest = (beaches(field, name) for name in args["units"])
    shared = (hex_ for hex_ in first if all(hex_ in other for other in rest))
    return hex_options(field, [hex_ for hex_ in shared if passes(check_moving, view, hex_)])


def _check_land(view: SeatView, args: Args) -> None:
    field, hex_ = Field(view), args["hex"]
    check_moving(view, hex_)
    for name in args["units"]:
        if hex_ not in beaches(field, name):
            route = view.data.routes[field.units[name].route or ""]
            usable = names.listing([field.atlas.names[port] for port in usable_ports(field, name)], "or")
            rule = "EW-52" if field.atlas.names.get(hex_) in route.beyond_channel else "EW-33"
            raise OrderError(
                f"{name} cannot land at {field.atlas.label(hex_)}. Open to it: {usable or 'nothing'}.", rule
            )
    check_room(field, hex_, len(args["units"]))


def _land(play: Play, seat: str, args: Args) -> None:
    field, hex_ = Field(play), args["hex"]
    for name in args["units"]:
        field.put(name, hex_)
        if field.kinds[name].marine:
            field.units[name].landed = True
            play.say(f"{name} lands at {field.atlas.label(hex_)} at full strength, and may move on.", "EW-34")
        else:
            field.units[name].moved = field.units[name].weakened = True
            play.say(f"{name} lands at {field.atlas.label(hex_)}, and is weakened for the turn.", "EW-33")
        neutrals.charge_for_path(play, field, name, [None, hex_])
    play.state.marks.append(Mark("transfer", field.sides[args["units"][0]], [hex_]))


def diverting_fault(field: Field, view: SeatView, args: Args, name: str) -> tuple[str, str] | None:
    if not field.units[name].route:
        return "is not on an air-sea route", "EW-34"
    return (
        ("must keep to its route while one of its cities is open", "EW-34")
        if usable_ports(field, name)
        else None
    )


def _diversions(view: SeatView, args: Args) -> list[Option]:
    field, name = Field(view), args["unit"]
    others = (key for key in routes_for(field, name) if key != field.units[name].route)
    crossing = [key for key in others if sector_of(view, name) in view.data.routes[key].sectors]
    return [Option(HOME, "Back to the reserve"), *(_route_option(field, key) for key in crossing)]


def _divert(play: Play, seat: str, args: Args) -> None:
    name, key = args["unit"], args["route"]
    unit = play.state.units[name]
    if key == HOME:
        Field(play).lift(name, "reserve")
        unit.moved = True
    else:
        unit.leg, unit.route = play.data.routes[key].sectors.index(sector_of(play, name)), key
    play.say(f"{name} turns to the {key}{' route' * (key != HOME)}.", "EW-34", "minor")


ORDERS = (
    Order(
        verb="enter",
        label="Reserves by land",
        help="Bring reserves in at an entry hex, where they stop.",
        rule="EW-32",
        step=Operations,
        when=is_moving,
        slots=(
            units_slot("Which reserves come by land?", _entering_fault),
            Pick(
                name="entry",
                word="at",
                ask="At which entry hex?",
                options=_gates,
                known=lambda view: (
                    Option(key, aliases=(gate.hex,)) for key, gate in view.data.atlas.gates.items()
                ),
                why_not=_why_not_gate,
                implied_if_only=True,
            ),
        ),
        apply=_enter,
        weight=0.6,
    ),
    Order(
        verb="ship",
        label="Reserves by air-sea",
        help="Send reserves along an air-sea route, one sector a turn.",
        rule="EW-33",
        step=Operations,
        when=is_moving,
        slots=(
            units_slot("Which reserves go by air-sea?", _shipping_fault),
            Pick(name="route", word="by", ask="By which route?", options=_routes, implied_if_only=True),
        ),
        check=_check_ship,
        apply=_ship,
        weight=0.6,
    ),
    Order(
        verb="land",
        label="Land a convoy",
        help="Bring units from the last sector of their route into one of its cities.",
        rule="EW-33",
        step=Operations,
        when=is_moving,
        slots=(
            units_slot("Which units land?", landing_fault),
            hex_slot("hex", "Where?", _landings, word="at"),
        ),
        check=_check_land,
        apply=_land,
    ),
    Order(
        verb="divert",
        label="Divert a convoy",
        help="Turn a unit back, or onto another route, when every city of its own is closed.",
        rule="EW-34",
        step=Operations,
        when=is_moving,
        slots=(
            Pick(name="unit", ask="Divert which unit?", **unit_fields(diverting_fault)),
            Pick(name="route", word="to", ask="Where to?", options=_diversions),
        ),
        apply=_divert,
        weight=0.3,
    ),
)

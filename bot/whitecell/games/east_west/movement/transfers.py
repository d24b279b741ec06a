"""Moving by sea and by air: tactical sea transfer, marines and airborne drops."""

from collections.abc import Iterator

from whitecell.engine import names
from whitecell.engine.errors import OrderError, passes
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick
from whitecell.games.east_west.combat.damage import eliminate
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps import neutrals
from whitecell.games.east_west.maps.sheets import ENEMY, Side
from whitecell.games.east_west.movement.paths import check_ground, check_room
from whitecell.games.east_west.slots import hex_options, hex_slot, unit_fields
from whitecell.games.east_west.state import Mark, Play, SeatView
from whitecell.games.east_west.strikes.air_groups import cover
from whitecell.games.east_west.turn.stages import Operations, is_moving, maps_to_come, moving_fault
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.paths import cheapest


def holds_channel(field: Field, side: Side, map_: str) -> bool:
    """EW-52: the Danish straits are open to the side that has Denmark, with no enemy ground unit in it."""
    channel = field.data.theatres[map_].channel
    land = field.atlas.lands.get(channel.country, frozenset()) if channel else frozenset()
    own = channel is not None and channel.country in field.data.theatres[map_].territory.get(side, ())
    return (own or bool(land & field.manned(side))) and not land & field.manned(ENEMY[side])


def sea_lanes(field: Field, side: Side, start: Hex, open_channel: bool = False) -> dict[Hex, int]:
    """How many sea hexes lie between a start and each sea or coast hex beyond it."""
    atlas = field.atlas
    channel = atlas.theatre(start).channel
    ends = (
        channel.ends if channel and (open_channel or holds_channel(field, side, atlas.map_of[start])) else ()
    )

    def steps(here: Hex) -> Iterator[tuple[Hex, int]]:
        if atlas.terrain[here] == "sea":
            yield from ((there, 0) for there in atlas.neighbours[here] if there in atlas.country)
        if atlas.terrain[here] == "sea" or here == start:
            afloat = (there for there in atlas.neighbours[here] if atlas.terrain[there] == "sea")
            yield from ((there, 1) for there in afloat if field.holder(there) != ENEMY[side])
        if here in ends:
            yield from ((there, atlas.distance(here, there)) for there in ends)

    return cheapest([start], steps).costs


def _sea_key(field: Field, name: str) -> str:
    return f"sea {field.sides[name]} {field.atlas.map_of[field.hex(name)]}"


def sailing_fault(field: Field, view: SeatView, args: Args, name: str) -> tuple[str, str] | None:
    if fault := moving_fault(field, view, name):
        return fault
    if field.hex(name) in field.atlas.country and not field.atlas.is_port(field.hex(name)):
        return "is not in a port", "EW-28"
    if field.state.used.get(_sea_key(field, name), 0) >= field.data.movement.sea_transfers:
        return "must wait: this turn's sea transfer has been made", "EW-28"
    if field.units[name].landed:
        return "did not begin the turn in its port", "EW-28"
    return None


def check_landfall(field: Field, name: str, hex_: Hex, lanes: dict[Hex, int]) -> None:
    atlas, most, place = field.atlas, field.data.movement.sea_range, field.atlas.label(hex_)
    if not (field.kinds[name].marine or atlas.is_port(hex_)):
        raise OrderError(f"{place} is no port, and only marines land elsewhere or stay at sea.", "EW-28")
    if hex_ == field.hex(name):
        raise OrderError(f"{name} is at {place} already.", "EW-28")
    if hex_ not in lanes:
        raise OrderError(f"No open sea leads from {atlas.label(field.hex(name))} to {place}.", "EW-28")
    if lanes[hex_] > most:
        raise OrderError(f"{place} is {lanes[hex_]} sea hexes away, and the limit is {most}.", "EW-28")
    if hex_ in atlas.country:
        check_ground(field, name, hex_)
    else:
        check_room(field, hex_, 1)


def _check_sail(view: SeatView, args: Args) -> None:
    field, name, hex_ = Field(view), args["unit"], args["hex"]
    side, start = field.sides[name], field.hex(name)
    lanes = sea_lanes(field, side, start)
    if hex_ not in lanes and hex_ in sea_lanes(field, side, start, open_channel=True):
        raise OrderError(
            "That way lies through the Danish straits, and you do not hold Denmark alone.", "EW-52"
        )
    check_landfall(field, name, hex_, lanes)


def _landfalls(view: SeatView, args: Args) -> list[Option]:
    field, name = Field(view), args["unit"]
    lanes = sea_lanes(field, field.sides[name], field.hex(name))
    return hex_options(field, [hex_ for hex_ in lanes if passes(check_landfall, field, name, hex_, lanes)])


def _sail(play: Play, seat: str, args: Args) -> None:
    field, name, hex_ = Field(play), args["unit"], args["hex"]
    unit, start, key = field.units[name], field.hex(name), _sea_key(field, name)
    play.state.used[key] = play.state.used.get(key, 0) + 1
    play.state.marks.append(Mark("transfer", field.sides[name], [start, hex_]))
    field.put(name, hex_)
    if not field.kinds[name].marine:
        unit.moved = unit.weakened = True
        play.say(f"{name} sails to {field.atlas.label(hex_)}, and is weakened for the turn.", "EW-28")
    elif hex_ in field.atlas.country:
        unit.landed = True
        play.say(f"{name} lands at {field.atlas.label(hex_)} at full strength, and may move on.", "EW-29")
    else:
        unit.moved = True
        play.say(f"{name} stays at sea in {hex_}.", "EW-29")
    neutrals.charge_for_path(play, field, name, [start, hex_])


def airfields_beside(field: Field, name: str) -> list[str]:
    """EW-30: those in or beside a unit's hex: the friendly ones, and then an enemy's that have no guard."""
    start, side = field.units[name].hex, field.sides[name]
    usable = [
        other
        for hex_ in ((start, *field.atlas.neighbours[start]) if start else ())
        for other in field.at(hex_)
        if field.kinds[other].role == "airfield" and (field.sides[other] == side or not field.troops(hex_))
    ]
    return sorted(usable, key=lambda other: field.sides[other] != side)


def captured_field(field: Field, name: str, chosen: str | None = None) -> str | None:
    """The enemy airfield that a unit would destroy by taking off."""
    airfield = chosen or next(iter(airfields_beside(field, name)), None)
    return airfield if airfield and field.sides[airfield] != field.sides[name] else None


def dropping_fault(field: Field, view: SeatView, args: Args, name: str) -> tuple[str, str] | None:
    unit = field.units[name]
    if not field.kinds[name].airborne:
        return "is not airborne", "EW-30"
    if unit.status == "reserve":
        if unit.moved:
            return "has made its move this turn", "EW-34"
        ready = field.data.units[name].turn
        return None if ready <= field.state.turn else (f"is not ready until turn {ready}", "EW-32")
    early = unit.hex and not unit.moved and field.atlas.map_of[unit.hex] in maps_to_come(view)
    if not early and (fault := moving_fault(field, view, name)):
        return fault
    return (
        None if airfields_beside(field, name) else ("is not beside a friendly or captured airfield", "EW-30")
    )


def drop_maps(field: Field, view: SeatView, name: str) -> list[str]:
    """EW-30, EW-36: a drop is ordered while moving on one of its two maps, and before that ends on either."""
    moving, start = view.current(Operations).moving, field.units[name].hex
    return moving + (maps_to_come(view) if start and field.atlas.map_of[start] in moving else [])


def drop_rolls(field: Field, side: Side, hex_: Hex) -> int:
    """EW-31, EW-O8."""
    surplus = max(0, cover(field, ENEMY[side], hex_) - cover(field, side, hex_))
    return surplus if field.data.options.risky_drops else min(1, surplus)


def _check_drop(view: SeatView, args: Args) -> None:
    field, name = Field(view), args["unit"]
    if field.units[name].hex == args["hex"]:
        raise OrderError(f"{name} is at {field.atlas.label(args['hex'])} already.", "EW-30")
    if field.atlas.map_of[args["hex"]] not in drop_maps(field, view, name):
        raise OrderError(
            f"You are not moving on the {field.atlas.theatre(args['hex']).title} map now.", "EW-36"
        )
    check_ground(field, name, args["hex"])


def _airfields(view: SeatView, args: Args) -> list[Option]:
    field = Field(view)
    return [
        Option(
            name, name, "friendly" if field.sides[name] == view.seat else "captured: taking off destroys it"
        )
        for name in airfields_beside(field, args["unit"])
    ]


def _has_choice(view: SeatView, args: Args) -> bool:
    airfields = airfields_beside(Field(view), args["unit"])
    return len(airfields) > 1 and view.data.sides[airfields[-1]] != view.seat


def _drop_zones(view: SeatView, args: Args) -> list[Option]:
    field, name = Field(view), args["unit"]
    side, start = field.sides[name], field.units[name].hex
    taken = {hex_ for hex_ in field.stacks if not passes(check_ground, field, name, hex_)}
    free = (
        field.atlas.country.keys() - field.atlas.closed_to[side] - taken - {start, *field.state.contaminated}
    )
    maps = drop_maps(field, view, name)
    return hex_options(
        field, [hex_ for hex_ in free if field.atlas.map_of[hex_] in maps], field.atlas.describe
    )


def _drop_risk(field: Field, name: str, hex_: Hex) -> str:
    side, lost_on = field.sides[name], field.data.movement.drop_lost_on
    own, enemy = cover(field, side, hex_), cover(field, ENEMY[side], hex_)
    risk = 1 - ((lost_on - 1) / 6) ** drop_rolls(field, side, hex_)
    return (
        f"{names.counted(own, 'friendly interceptor')} in range against {enemy}: "
        f"{risk:.0%} to lose {name}{f', on a {lost_on}' * bool(risk)} (EW-31)."
    )


def _drop_preview(view: SeatView, args: Args) -> str:
    risk = _drop_risk(Field(view), args["unit"], args["hex"])
    return f"{risk} Once down it is weakened, and cannot move or attack this turn."


def _drop(play: Play, seat: str, args: Args) -> None:
    field, name, hex_ = Field(play), args["unit"], args["hex"]
    side, unit, start = field.sides[name], field.units[name], field.units[name].hex
    if airfield := captured_field(field, name, args["airfield"]):
        eliminate(field, airfield)
        play.say(f"{name} takes off from captured {airfield}, and destroys it.", "EW-30")
    dice = [play.dice.roll(side, f"{name} drop") for _ in range(drop_rolls(field, side, hex_))]
    rolled = f" ({names.listing(list(map(str, dice)))} against the interceptors)" if dice else ""
    why = _drop_risk(field, name, hex_) * bool(dice)
    if any(die >= play.data.movement.drop_lost_on for die in dice):
        eliminate(field, name)
        play.say(f"{name} is shot down over {field.atlas.label(hex_)}{rolled}.", "EW-31", why=why)
        return
    field.put(name, hex_)
    unit.moved = unit.attacked = unit.weakened = True
    same_map = start and start in field.atlas.grid(hex_)
    play.state.marks.append(Mark("transfer", side, [start, hex_] if start and same_map else [hex_]))
    play.say(f"{name} drops on {field.atlas.label(hex_)}{rolled}.", "EW-30" if start else "EW-32", why=why)
    neutrals.charge_for_path(play, field, name, [start, hex_])


ORDERS = (
    Order(
        verb="sail",
        label="Sea transfer",
        help="Carry one unit from port to port. A marine may land on any coast, or stay at sea.",
        rule="EW-28",
        step=Operations,
        when=is_moving,
        slots=(
            Pick(name="unit", ask="Which unit sails?", **unit_fields(sailing_fault)),
            hex_slot("hex", "Where to?", _landfalls, word="to"),
        ),
        check=_check_sail,
        apply=_sail,
        weight=0.3,
    ),
    Order(
        verb="drop",
        label="Airborne drop",
        help="Fly an airborne unit from the reserve, or from beside an airfield, to any hex of any map.",
        rule="EW-30",
        step=Operations,
        when=is_moving,
        slots=(
            Pick(name="unit", ask="Which unit drops?", **unit_fields(dropping_fault)),
            hex_slot("hex", "Where does it land?", _drop_zones, word="at"),
            Pick(
                name="airfield",
                word="from",
                ask="From which airfield?",
                without="A friendly one, if there is one",
                kind="unit",
                options=_airfields,
                optional=True,
                needed=_has_choice,
            ),
        ),
        check=_check_drop,
        preview=_drop_preview,
        confirm=True,
        apply=_drop,
        weight=0.3,
    ),
)

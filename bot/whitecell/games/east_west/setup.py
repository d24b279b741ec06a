"""Setting up: the ready positions, and each side's chance to change them."""

from whitecell.engine import names
from whitecell.engine.errors import OrderError, passes
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.rules.play import Prompt
from whitecell.games.east_west.data import Data
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import SIDES
from whitecell.games.east_west.movement.paths import check_ground
from whitecell.games.east_west.prompts import Asked, prompt, where
from whitecell.games.east_west.slots import hex_options, hex_slot, unit_fields
from whitecell.games.east_west.state import CODE_KINDS, Code, Play, SeatView, State, Unit
from whitecell.kits.hexes.grid import Hex

FIXED = ("missile base", "airfield")


def new_state(data: Data) -> State:
    def in_play(name: str) -> bool:
        return data.options.carrier or not (data.kinds[name].role == "carrier" or data.units[name].aboard)

    return State(
        {
            name: Unit("map" if counter.at else "reserve", counter.at)
            for name, counter in data.units.items()
            if in_play(name)
        },
        {side: {kind: Code(open=True) for kind in CODE_KINDS} for side in SIDES},
        {name: dict.fromkeys(SIDES, 0) for name in data.theatres},
    )


class SetUp(Asked, tag="SetUp"):
    maps: list[str]

    def prompt(self, view: SeatView) -> Prompt:
        maps = where(view.data, self.maps)
        text = f"Your units stand in the ready set-up{maps}. Accept it, or place some anew."
        return prompt(view, "setup", text)


def check_site(field: Field, name: str, hex_: Hex) -> None:
    """EW-1, EW-2: whether a unit may start in a hex."""
    atlas, role = field.atlas, field.kinds[name].role
    if atlas.map_of[hex_] != atlas.map_of[field.hex(name)]:
        raise OrderError(f"{name} belongs to the {atlas.theatre(field.hex(name)).title} map.", "EW-1")
    if role == "carrier":
        if atlas.terrain[hex_] != "sea":
            raise OrderError(f"{name} needs a sea hex, and {hex_} is {atlas.describe(hex_)}.", "EW-O2")
        if (seas := atlas.theatre(hex_).carrier_seas) and hex_ not in atlas.carrier_waters:
            raise OrderError(f"{name} starts in the {names.listing(list(seas), 'or')}.", "EW-O2")
        return
    check_ground(field, name, hex_)
    _check_country(field, name, hex_)
    if role in FIXED:
        _check_base(field, name, hex_)


def _check_country(field: Field, name: str, hex_: Hex) -> None:
    nation, country = field.nation(name), field.atlas.country
    if country[hex_] in nation.home:
        return
    if not (field.data.options.forward_allies and country[hex_] == nation.forward and field.kinds[name].move):
        homes = [home for home in nation.home if home in field.atlas.lands]
        raise OrderError(f"{name} starts in {names.listing(homes, 'or')}, not {country[hex_]}.", "EW-1")
    for other in field.on_map(nation.side):
        if other != name and field.nation(other) is nation and country[field.hex(other)] == nation.forward:
            raise OrderError(f"{other} is already that army's one division in {nation.forward}.", "EW-O14")


def _check_base(field: Field, name: str, hex_: Hex) -> None:
    atlas = field.atlas
    if hex_ in atlas.hexes.values():
        raise OrderError(f"{name} cannot stand on a city, an industry or an entry hex.", "EW-2")
    for other in field.on_map(field.sides[name]):
        if other != name and field.kinds[other].role in FIXED:
            least = max(1, field.data.base_spacing)
            if (apart := atlas.distance(hex_, field.hex(other))) < least:
                far = names.counted(apart, "hex", "hexes")
                raise OrderError(
                    f"{hex_} is {far} from {other}, and must be {least} or more.",
                    "EW-2",
                )


def _placing_fault(field: Field, view: SeatView, args: Args, name: str) -> tuple[str, str] | None:
    hex_ = field.units[name].hex
    return (
        None
        if hex_ and field.atlas.map_of[hex_] in view.current(SetUp).maps
        else ("is not set up now", "EW-1")
    )


def _sites(view: SeatView, args: Args) -> list[Option]:
    field, name = Field(view), args["unit"]
    countries = (*field.nation(name).home, field.nation(name).forward, None)
    near = (hex_ for hex_ in field.atlas.grid(field.hex(name)) if field.atlas.country.get(hex_) in countries)
    return hex_options(field, [hex_ for hex_ in near if passes(check_site, field, name, hex_)])


def _place(play: Play, seat: str, args: Args) -> None:
    play.state.units[args["unit"]].hex = args["hex"]
    play.say(f"{args['unit']} sets up at {play.data.atlas.label(args['hex'])}.", "EW-1")


def _accept(play: Play, seat: str, args: Args) -> None:
    play.say(f"{seat.title()} has set up{where(play.data, play.current(SetUp).maps)}.", "EW-1")
    play.end_step()


ORDERS = (
    Order(
        verb="done",
        label="Accept the set-up",
        help="Start with your units where they stand.",
        rule="EW-1",
        step=SetUp,
        apply=_accept,
    ),
    Order(
        verb="place",
        label="Place a unit",
        help="Start a unit somewhere else in its country.",
        rule="EW-1",
        step=SetUp,
        slots=(
            Pick(name="unit", ask="Place which unit anew?", **unit_fields(_placing_fault)),
            hex_slot("hex", "Where does it start?", _sites, word="at"),
        ),
        check=lambda view, args: check_site(Field(view), args["unit"], args["hex"]),
        apply=_place,
    ),
)

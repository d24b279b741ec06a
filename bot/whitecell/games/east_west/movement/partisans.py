"""EW-53: raising partisans."""

from whitecell.engine.errors import OrderError, passes
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import SEATS, Side
from whitecell.games.east_west.movement.reserves import spend
from whitecell.games.east_west.slots import hex_options, hex_slot
from whitecell.games.east_west.state import Play, SeatView
from whitecell.games.east_west.turn.stages import Operations, check_moving
from whitecell.kits.hexes.grid import Hex


def partisans_in_hand(field: Field, side: Side) -> list[str]:
    """EW-53: a few on each odd turn, while the counters last."""
    if field.state.turn % 2 == 0:
        return []
    waiting = [
        name
        for name, unit in field.units.items()
        if field.kinds[name].role == "partisan" and field.sides[name] == side and unit.status == "reserve"
    ]
    return waiting[: max(0, field.data.movement.partisans - field.state.used.get(f"{side} partisans", 0))]


def check_hideout(field: Field, view: SeatView, hex_: Hex) -> None:
    atlas = field.atlas
    check_moving(view, hex_)
    if not atlas.theatre(hex_).partisans or atlas.owner.get(hex_) != view.seat:
        raise OrderError(f"{atlas.label(hex_)} is not Western territory in Europe.", "EW-53")
    if hex_ in field.stacks or hex_ in field.state.contaminated:
        raise OrderError(f"{atlas.label(hex_)} is not vacant.", "EW-53")


def _can_raise(view: SeatView) -> bool:
    on_map = any(view.data.theatres[name].partisans for name in view.current(Operations).moving)
    return on_map and bool(partisans_in_hand(Field(view), SEATS[view.seat]))


def _hideouts(view: SeatView, args: Args) -> list[Option]:
    field = Field(view)
    own = (hex_ for hex_, side in field.atlas.owner.items() if side == view.seat)
    return hex_options(
        field, [hex_ for hex_ in own if passes(check_hideout, field, view, hex_)], field.atlas.describe
    )


def _raise(play: Play, seat: str, args: Args) -> None:
    field = Field(play)
    name = partisans_in_hand(field, SEATS[seat])[0]
    field.put(name, args["hex"])
    spend(play.state, f"{seat} partisans", 1)
    play.say(f"Partisans ({name}) rise at {field.atlas.label(args['hex'])}.", "EW-53")


ORDERS = (
    Order(
        verb="partisan",
        aliases=("partisans",),
        label="Raise partisans",
        help="Block a vacant Western hex. Odd turns only.",
        rule="EW-53",
        step=Operations,
        when=_can_raise,
        slots=(hex_slot("hex", "Raise partisans where?", _hideouts, word="at"),),
        check=lambda view, args: check_hideout(Field(view), view, args["hex"]),
        apply=_raise,
        weight=0.3,
    ),
)

"""EW-41: two reduced units become one at full strength."""

from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Pick
from whitecell.games.east_west.combat.damage import eliminate
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.slots import unit_fields
from whitecell.games.east_west.state import Play, SeatView
from whitecell.games.east_west.turn.stages import Operations, is_moving, moving_fault


def army(field: Field, name: str) -> str:
    """EW-54: the Soviet Union's allies count as one nation."""
    return "pact" if field.nation(name).bloc == "pact" else field.data.units[name].nation


def merging_fault(field: Field, view: SeatView, args: Args, name: str) -> tuple[str, str] | None:
    """EW-41."""
    if not field.units[name].reduced:
        return "is not reduced", "EW-41"
    if fault := moving_fault(field, view, name):
        return fault
    if field.units[name].since >= field.state.turn:
        return "has not been in its hex since last turn", "EW-41"
    if field.units[name].reduced_on >= field.state.turn:
        return "was reduced only this turn", "EW-41"
    if not (first := args.get("unit")):
        partnered = any(
            not merging_fault(field, view, {"unit": name}, other) for other in field.at(field.hex(name))
        )
        return (
            None
            if partnered
            else ("has not spent a turn with a reduced unit of its type and nation", "EW-41")
        )
    if first == name or field.hex(first) != field.hex(name):
        return f"is not another unit in {first}'s hex", "EW-41"
    alike = field.data.units[first].type == field.data.units[name].type and army(field, first) == army(
        field, name
    )
    return None if alike else (f"is not of {first}'s type and nation", "EW-41")


def _merge(play: Play, seat: str, args: Args) -> None:
    field = Field(play)
    kept, gone = sorted((args["unit"], args["partner"]), key=lambda name: play.data.units[name].strength)
    eliminate(field, gone)
    field.units[kept].reduced = False
    play.say(f"{gone} is merged into {kept}, which is at full strength again.", "EW-41")


ORDERS = (
    Order(
        verb="merge",
        aliases=("reconstitute",),
        label="Merge two units",
        help="Make one full unit of two reduced ones that have spent a turn together.",
        rule="EW-41",
        step=Operations,
        when=is_moving,
        slots=(
            Pick(name="unit", ask="Merge which unit?", **unit_fields(merging_fault)),
            Pick(
                name="partner",
                word="with",
                ask="With which?",
                implied_if_only=True,
                **unit_fields(merging_fault),
            ),
        ),
        apply=_merge,
    ),
)

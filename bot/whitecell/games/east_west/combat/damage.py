"""Steps and eliminations, and the air group that a damaged airfield gives up."""

from collections.abc import Sequence

from whitecell.engine import names
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import Side
from whitecell.games.east_west.prompts import prompt
from whitecell.games.east_west.standing import AIRFIELDS, ASK
from whitecell.games.east_west.state import Play, SeatView, State


def eliminate(field: Field, name: str) -> str:
    """Returns the words for the log."""
    aboard = [
        other
        for other, unit in field.units.items()
        if field.data.units[other].aboard == name and unit.status != "lost"
    ]
    for lost in (name, *aboard):
        field.lift(lost, "lost")
    return f"{name} is eliminated" + (f" with {names.listing(aboard)} aboard" if aboard else "")


def lose_step(play: Play, field: Field, name: str) -> str:
    """EW-12: the first step reduces a unit and the second eliminates it. Returns which, for the log."""
    unit = field.units[name]
    if unit.reduced:
        return eliminate(field, name)
    unit.reduced, unit.reduced_on = True, play.state.turn
    if field.kinds[name].role == "airfield":
        play.push(KeepAirGroup(field.sides[name], name))
    return f"{name} is reduced"


class KeepAirGroup(Step, tag="KeepAirGroup"):
    """EW-42."""

    side: Side
    airfield: str

    def waiting(self, state: State) -> Sequence[str]:
        unit = state.units[self.airfield]
        return (self.side,) if unit.hex and unit.reduced and not unit.grounded else ()

    def prompt(self, view: SeatView) -> Prompt:
        return prompt(view, "airfield", f"{self.airfield} is damaged and can keep one air group. Which?")

    def standing(self, view: SeatView) -> str | None:
        setting = AIRFIELDS.of(view.standing)
        return None if setting == ASK else f"keep {setting}"


def _keep(play: Play, seat: str, args: Args) -> None:
    name = play.current(KeepAirGroup).airfield
    unit = play.state.units[name]
    unit.grounded = "interceptor" if args["group"] == "bomber" else "bomber"
    play.say(f"{name} loses its {unit.grounded}s for the rest of the game.", "EW-42")


GROUPS = (Option("bomber", "Fighter-bombers"), Option("interceptor", "Interceptors"))
ORDERS = (
    Order(
        verb="keep",
        label="Keep an air group",
        help="Choose the air group that a damaged airfield keeps.",
        rule="EW-42",
        step=KeepAirGroup,
        slots=(Pick(name="group", ask="Which group stays?", options=lambda view, args: GROUPS),),
        apply=_keep,
    ),
)

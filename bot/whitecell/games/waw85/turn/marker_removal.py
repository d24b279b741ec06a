"""W85-2.3: the marker removal phase."""

from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.waw85 import standing
from whitecell.games.waw85.cards import command
from whitecell.games.waw85.cards.events import JAMMED
from whitecell.games.waw85.concepts import morale
from whitecell.games.waw85.concepts.counters import SIDES, Side
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire import rubble
from whitecell.games.waw85.fire.damage import life
from whitecell.games.waw85.fire.weapons import carried_by, fits
from whitecell.games.waw85.prompts import Offer, prompt
from whitecell.games.waw85.state import Play, SeatView


class ClearMarkers(Step, tag="ClearMarkers"):
    def run(self, play: Play) -> None:
        state = play.state
        for unit in state.units.values():
            command.refresh(unit)
        state.smoke = {hex_: left - 1 for hex_, left in state.smoke.items() if left > 1}
        for name, force in state.formations.items():
            if not (hq := force.hq) or not hq.jam:
                continue
            if hq.jam < JAMMED:
                hq.jam = 0
                play.say(f"{name} is jammed no more.", "W85-5.3")
            elif morale.check_against(
                play, force.card.side, force.card.morale, f"{name}, against jamming", "W85-5.3"
            ):
                hq.jam -= 1
        rubble.burn_on(play)


class Regroup(Step, tag="Regroup"):
    """What follows once any units have fled the fires."""

    def run(self, play: Play) -> None:
        field, state = Field(play), play.state
        state.squall, state.gas = False, []
        for force in state.formations.values():
            if force.hq and force.hq.status == "suppressed":
                force.hq.status = "ready"
        for side in SIDES:
            asked = []
            for weapon, heir in swaps(field, side).items():
                holder = state.weapons[weapon].unit or ""
                said = standing.setting(play.standing(side), standing.SWAPS, holder)
                if said == standing.ASK:
                    asked.append(weapon)
                elif said == standing.AUTO and life(field, heir) > life(field, holder):
                    _swap(play, weapon, heir)
            if asked:
                play.push(Swaps(side, asked))


def swaps(field: Field, side: Side) -> dict[str, str]:
    """Each infantry weapon that could change hands, and the unit in its hex that could take it."""
    return {
        name: other
        for name, weapon in field.state.weapons.items()
        if weapon.unit and field.data.kinds[weapon.kind].role == "infantry weapon"
        if (unit := field.units[weapon.unit]).side == side and unit.hex and not unit.carrier
        for other in field.at(unit.hex, side)
        if fits(field, name, other) and not carried_by(field, other)
    }


def _swap(play: Play, weapon: str, heir: str) -> None:
    play.say(f"{play.state.weapons[weapon].unit} hands {weapon} to {heir}.", "W85-2.3")
    play.state.weapons[weapon].unit = heir


class Swaps(Offer, tag="Swaps"):
    weapons: list[str]

    def prompt(self, view: SeatView) -> Prompt:
        return prompt(view, "swap", f"You may hand over {', '.join(self.weapons)} within the hex.")


def _choices(view: SeatView, args: Args) -> list[Option]:
    step = view.current(Swaps)
    heirs = swaps(Field(view), step.side)
    return [Option(weapon, f"{weapon} to {heirs[weapon]}") for weapon in step.weapons if weapon in heirs]


def _hand_over(play: Play, seat: str, args: Args) -> None:
    step, weapon = play.current(Swaps), args["weapon"]
    _swap(play, weapon, swaps(Field(play), step.side)[weapon])
    step.weapons.remove(weapon)
    if not step.weapons:
        play.end_step()


ORDERS = (
    Order(
        verb="swap",
        label="Hand over a weapon",
        help="Give an infantry weapon to the other infantry in its hex.",
        rule="W85-2.3",
        step=Swaps,
        slots=(Pick(name="weapon", ask="Hand over which weapon?", options=_choices),),
        apply=_hand_over,
    ),
)

"""W85-4: the close air support card."""

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.rules.modifiers import Modifier
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.waw85.cards.air_defence import Flak, flak, gets_through
from whitecell.games.waw85.concepts import morale
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.concepts.morale import one_die
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire import firing, odds
from whitecell.games.waw85.fire.shots import SMOKE, Shot, against, best, harmless, mark_of
from whitecell.games.waw85.fire.weapons import printed_arms
from whitecell.games.waw85.indirect_fire.munitions import bombard
from whitecell.games.waw85.prompts import Offer, prompt
from whitecell.games.waw85.slots import hex_options, hex_slot
from whitecell.games.waw85.state import Play, SeatView, Trace
from whitecell.kits.hexes.grid import Hex

ORDNANCE = 7


def runs(field: Field, flight: str, hex_: Hex) -> list[Shot]:
    """W85-4.3: at each enemy in the hex, with whichever weapon suits it."""
    sortie, found = field.state.air[flight], []
    for name in field.at(hex_, ENEMY[sortie.side]):
        mark = mark_of(field, name)
        if shots := [
            against(
                field,
                flight,
                arm,
                mark,
                0,
                [Modifier(arm.weapon.dice, arm.title)],
                [Modifier(arm.weapon.hit, arm.title), *[SMOKE] * (hex_ in field.state.smoke)],
            )
            for arm in printed_arms(field.data.kinds[sortie.type])
            if not (mark.airborne or harmless(arm, mark))
        ]:
            found.append(best(shots))
    return found


def targets(field: Field, flight: str) -> list[Hex]:
    held = dict.fromkeys(map(field.hex, field.on_map(ENEMY[field.state.air[flight].side])))
    return [hex_ for hex_ in held if runs(field, flight, hex_)]


def card_drawn(play: Play, flight: str) -> None:
    sortie = play.state.air[flight]
    if play.dice.roll(sortie.side, f"interception of {flight}") == 6:
        del play.state.air[flight]
        play.say(
            f"Air support: {flight} is intercepted, and will not come again.", "W85-4.1", why=one_die(6, 6)
        )
    elif targets(Field(play), flight):
        play.say(f"Air support: {flight} arrives.", "W85-4.1", "heading")
        play.push(CallAir(sortie.side, flight))
    else:
        play.say(f"Air support: {flight} finds no target.", "W85-4.1", "minor")


class CallAir(Offer, tag="CallAir"):
    flight: str

    def prompt(self, view: SeatView) -> Prompt:
        title = view.data.kinds[view.state.air[self.flight].type].title
        return prompt(view, "air", f"{self.flight} ({title}) can attack every enemy in one hex.")


class AirAttack(Step, tag="AirAttack"):
    hex: Hex

    def run(self, play: Play) -> None:
        state = play.state
        flight, state.overhead = state.overhead, None
        if not flight:
            return
        side = state.air[flight].side
        state.trace(Trace("burst", side, (self.hex,)))
        bombard(play, side, runs(Field(play), flight, self.hex), "W85-4.3")
        total = sum(morale.roll(play, side, f"the ordnance of {flight}", 2))
        if total > ORDNANCE:
            del state.air[flight]
        play.say(
            f"{flight} rolls {total}, and {'has nothing left' if total > ORDNANCE else 'will be back'}.",
            "W85-4.3",
        )


def _describe(view: SeatView, hex_: Hex) -> str:
    field, flight = Field(view), view.current(CallAir).flight
    lines = [firing.describe(field, shot) for shot in runs(field, flight, hex_)]
    if not (shots := flak(field, flight, hex_)):
        return "\n".join([*lines, "Nothing can fire at it."])
    guns, chance = (
        ", ".join(dict.fromkeys(shot.firer for shot in shots)),
        odds.percent(gets_through(field, shots)),
    )
    return "\n".join(
        [f"These could fire at it first: {guns}. It gets through {chance} of the time. Then:", *lines]
    )


def _target(view: SeatView, args: Args) -> Hex:
    hex_: Hex = args["hex"]
    if not runs(Field(view), view.current(CallAir).flight, hex_):
        raise OrderError(f"{hex_} holds no enemy that it can attack.", "W85-4.3")
    return hex_


def _call(play: Play, seat: str, hex_: Hex) -> None:
    step = play.current(CallAir)
    play.end_step()
    play.state.overhead = step.flight
    play.say(f"{step.flight} runs in on {hex_}.", "W85-4.1")
    play.push(Flak(step.side, step.flight, hex_), AirAttack(hex_))


ORDERS = (
    Order(
        verb="air",
        aliases=("cas",),
        label="Air strike",
        help="The enemy may fire at it first.",
        rule="W85-4.1",
        step=CallAir,
        slots=(
            hex_slot(
                "hex",
                "Strike which hex?",
                lambda view, args: hex_options(
                    field := Field(view),
                    targets(field, view.current(CallAir).flight),
                    lambda hex_: ", ".join(field.at(hex_)),
                ),
            ),
        ),
        resolve=_target,
        preview=_describe,
        apply=_call,
    ),
)

"""W85-4.2 and 16.7: one attack on air support or on falling parachutists, with up to two helpers."""

from collections.abc import Mapping, Sequence

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick, Several
from whitecell.engine.rules.modifiers import Modifier
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.waw85 import standing
from whitecell.games.waw85.concepts.counters import ENEMY, Side
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire import firing
from whitecell.games.waw85.fire.opportunity import shots_on
from whitecell.games.waw85.fire.shots import Mark, Shot, best, mark_of
from whitecell.games.waw85.prompts import Interruption, prompt
from whitecell.games.waw85.state import Play, SeatView
from whitecell.kits.hexes.grid import Hex

RULE = "W85-4.2"
MOST_HELPERS = 2


def _mark(field: Field, target: str, hex_: Hex) -> Mark:
    height = field.altitude(hex_, "flying")
    if sortie := field.state.air.get(target):
        return Mark(target, field.data.kinds[sortie.type], sortie.side, hex_, height, "aloft")
    return mark_of(field, target, hex_)._replace(height=height, posture="parachute")


def flak(field: Field, target: str, hex_: Hex) -> list[Shot]:
    """The best shot of each unit that has one, the best first."""
    shots = shots_on(field, [_mark(field, target, hex_)])
    each = [
        best(shot for shot in shots if shot.firer == firer)
        for firer in dict.fromkeys(shot.firer for shot in shots)
    ]
    return sorted(each, key=lambda shot: -shot.harm)


def _helped(shot: Shot, helpers: Sequence[str]) -> Shot:
    return shot._replace(dice_terms=[*shot.dice_terms, *(Modifier(1, name, RULE) for name in helpers)])


def gets_through(field: Field, shots: Sequence[Shot]) -> float:
    """The chance of no effect, if the first of these fires and all the others that may help do."""
    helpers = [shot.firer for shot in shots[1 : 1 + MOST_HELPERS]]
    return firing.chances(field, _helped(shots[0], helpers))["no effect"]


def _willing(field: Field, settings: Mapping[str, str], shot: Shot) -> bool:
    said = standing.setting(settings, standing.AA, shot.firer)
    suited = said == "any" or (said == standing.AUTO and shot.arm.weapon.anti_air)
    return suited and standing.may_deploy(field, settings, shot)


class Flak(Step, tag="Flak"):
    side: Side
    """The side in the air."""
    target: str
    hex: Hex

    def run(self, play: Play) -> None:
        field, settings = Field(play), play.standing(ENEMY[self.side])
        shots = flak(field, self.target, self.hex)
        if any(standing.setting(settings, standing.AA, shot.firer) == standing.ASK for shot in shots):
            play.push(AirDefence(ENEMY[self.side], self.target, self.hex))
            play.halt("The enemy is deciding whether to fire.")
        elif willing := [shot for shot in shots if _willing(field, settings, shot)]:
            _engage(play, willing[0], [shot.firer for shot in willing[1 : 1 + MOST_HELPERS]])


def _engage(play: Play, shot: Shot, helpers: Sequence[str]) -> None:
    state, shot = play.state, _helped(shot, helpers)
    for name in helpers:
        state.units[name].done = True
        play.say(f"{name} adds its fire.", RULE)
    if not firing.aim(play, shot):
        return
    hits = firing.roll_hits(play, ENEMY[shot.mark.side], shot, RULE)
    if shot.mark.posture == "parachute":
        firing.apply_hits(play, shot, hits)
    elif hits:
        _hit_aircraft(play, shot.mark, hits)
    firing.check_missiles(play, shot)


def _hit_aircraft(play: Play, mark: Mark, hits: int) -> None:
    """W85-10.7.4."""
    state = play.state
    state.overhead = None
    if hits > 1:
        state.air_losses[mark.side] = state.air_losses.get(mark.side, 0) + mark.kind.cost
        fate = "is shot down"
    elif play.dice.roll(mark.side, f"{mark.name} breaking off") >= 4:
        fate = "breaks off, and goes home for good"
    else:
        play.say(f"{mark.name} breaks off, and may come again.", "W85-10.7.4")
        return
    del state.air[mark.name]
    play.say(f"{mark.name} {fate}.", "W85-10.7.4")


class AirDefence(Interruption, tag="AirDefence"):
    target: str
    hex: Hex

    def prompt(self, view: SeatView) -> Prompt:
        firers = names.listing([shot.firer for shot in _shots(view)])
        return prompt(
            view, "aa", f"Fire at {self.target} over {self.hex}? {firers} can. One fires, and two may help."
        )


def _shots(view: SeatView) -> list[Shot]:
    step = view.current(AirDefence)
    return flak(Field(view), step.target, step.hex)


def _firers(view: SeatView, args: Args) -> list[Option]:
    field = Field(view)
    return [
        Option(shot.firer, shot.firer, firing.outlook(field, shot), location=field.hex(shot.firer))
        for shot in _shots(view)
        if shot.firer != args.get("unit")
    ]


def _plan(view: SeatView, args: Args) -> tuple[Shot, list[str]]:
    return next(shot for shot in _shots(view) if shot.firer == args["unit"]), args["helpers"]


def _fire(play: Play, seat: str, plan: tuple[Shot, list[str]]) -> None:
    play.end_step()
    _engage(play, *plan)


ORDERS = (
    Order(
        verb="aa",
        label="Anti-aircraft fire",
        help="One unit fires, and each helper adds a die. All are then done.",
        rule=RULE,
        step=AirDefence,
        slots=(
            Pick(
                name="unit",
                ask="Which unit fires?",
                kind="unit",
                options=_firers,
                known=lambda view: map(Option, view.state.units),
                why_not=lambda view, args, name: OrderError(f"{name} has no shot at it.", RULE),
            ),
            Several(
                name="helpers",
                ask="Which units help?",
                word="with",
                optional=True,
                kind="unit",
                options=_firers,
                bounds=lambda view, args: (1, MOST_HELPERS),
            ),
        ),
        resolve=_plan,
        preview=lambda view, plan: firing.describe(Field(view), _helped(*plan)),
        apply=_fire,
    ),
)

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
from whitecell.games.waw85.field import Fault, Field, refuse
from whitecell.games.waw85.fire import firing
from whitecell.games.waw85.fire.opportunity import shots_on
from whitecell.games.waw85.fire.shots import Mark, Shot, mark_of
from whitecell.games.waw85.fire.weapons import equip, in_box
from whitecell.games.waw85.prompts import Interruption, prompt
from whitecell.games.waw85.slots import unit_option, unit_slot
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
    """Every shot at it, the best first. Of two equal ones, that which uses no missile."""
    shots = shots_on(field, [_mark(field, target, hex_)])
    return sorted(shots, key=lambda shot: (-shot.harm, shot.arm.weapon.missile))


def crew(field: Field, shots: Sequence[Shot]) -> list[Shot]:
    """The first shot, and those of its helpers. W85-10.5: a weapon from the box serves one unit only."""
    chosen = [shots[0]]
    for shot in sorted(shots, key=lambda shot: in_box(field, shot.arm)):
        taken = shot.arm.support and any(each.arm.name == shot.arm.name for each in chosen)
        if not taken and all(each.firer != shot.firer for each in chosen):
            chosen.append(shot)
    return chosen[: 1 + MOST_HELPERS]


def _helped(shots: Sequence[Shot]) -> Shot:
    shot, *helpers = shots
    return shot._replace(dice_terms=[*shot.dice_terms, *(Modifier(1, each.firer, RULE) for each in helpers)])


def gets_through(field: Field, shots: Sequence[Shot]) -> float:
    """The chance of no effect, if the first of these fires and all the others that may help do."""
    return firing.chances(field, _helped(crew(field, shots)))["no effect"]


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
            _engage(play, crew(field, willing))


def _engage(play: Play, shots: Sequence[Shot]) -> None:
    shot = _helped(shots)
    for helper in shots[1:]:
        play.state.units[helper.firer].done = True
        if helper.arm.support:
            equip(play, helper.arm.name, helper.firer)
        play.say(f"{helper.firer} adds its fire.", RULE)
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
        firers = names.listing([option.value for option in _firers(view, {})])
        return prompt(
            view, "aa", f"Fire at {self.target} over {self.hex}? {firers} can. One fires, and two may help."
        )


def _firers(view: SeatView, args: Args) -> list[Option]:
    field, step = Field(view), view.current(AirDefence)
    firsts: dict[str, Shot] = {}
    for shot in flak(field, step.target, step.hex):
        firsts.setdefault(shot.firer, shot)
    return [
        Option(name, name, firing.outlook(field, shot), location=field.hex(name))
        for name, shot in firsts.items()
        if name != args.get("unit")
    ]


def _target_fault(field: Field, step: AirDefence, name: str) -> Fault | None:
    falling = name in field.state.falling and field.units[name].hex == step.hex
    return None if falling else (f"{name} is not coming down over {step.hex}.", "W85-16.7")


def _other_targets(view: SeatView, args: Args) -> list[Option]:
    field, step = Field(view), view.current(AirDefence)
    others = [name for name in view.state.falling if name != step.target]
    return [unit_option(field, name) for name in others if not _target_fault(field, step, name)]


def _plan(view: SeatView, args: Args) -> list[Shot]:
    """The firer takes its best shot that leaves each helper a weapon."""
    field, step = Field(view), view.current(AirDefence)
    refuse(args["target"] and _target_fault(field, step, args["target"]))
    shots = flak(field, args["target"] or step.target, step.hex)
    helping = [shot for shot in shots if shot.firer in args["helpers"]]
    for shot in shots:
        if shot.firer == args["unit"] and len(chosen := crew(field, [shot, *helping])) > len(args["helpers"]):
            return chosen
    raise OrderError("Each needs a weapon of its own, and one from the box serves only one unit.", "W85-10.5")


def _fire(play: Play, seat: str, shots: list[Shot]) -> None:
    play.end_step()
    _engage(play, shots)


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
                without="Fire alone",
                word="with",
                optional=True,
                kind="unit",
                options=_firers,
                bounds=lambda view, args: (1, MOST_HELPERS),
            ),
            unit_slot(
                "target",
                "At the other parachutists",
                lambda field, args, name: None,
                own=False,
                word="at",
                extra=True,
                options=_other_targets,
            ),
        ),
        resolve=_plan,
        preview=lambda view, plan: firing.describe(Field(view), _helped(plan)),
        apply=_fire,
    ),
)

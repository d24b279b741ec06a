"""W85-10.11: opportunity fire, taken by standing orders unless a player wants to be asked."""

from collections.abc import Mapping, Sequence

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.waw85 import standing
from whitecell.games.waw85.cards.impulse import finish
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.field import Fault, Field
from whitecell.games.waw85.fire import firing
from whitecell.games.waw85.fire.damage import life
from whitecell.games.waw85.fire.direct import choose_shot, weapon_slot
from whitecell.games.waw85.fire.shots import Mark, Shot, Stance, best, mark_of, shots_at
from whitecell.games.waw85.fire.weapons import arms_of
from whitecell.games.waw85.indirect_fire import missions
from whitecell.games.waw85.indirect_fire.missions import Mission
from whitecell.games.waw85.prompts import Interruption, break_off, prompt
from whitecell.games.waw85.slots import unit_slot
from whitecell.games.waw85.standing import ASK, AUTO, HOLD, setting
from whitecell.games.waw85.state import Play, SeatView
from whitecell.kits.hexes.grid import Hex

RULE = "W85-10.11"


def shots_on(field: Field, marks: Sequence[Mark]) -> list[Shot]:
    """Every direct shot that the enemy's ready units have at any of these."""
    shots: list[Shot] = []
    for firer in field.ready(ENEMY[marks[0].side]) if marks else ():
        for mark in marks:
            if field.sees(firer, mark.hex, mark.height):
                shots += shots_at(field, Stance(firer, field.hex(firer)), arms_of(field, firer), mark)
    return shots


def dangers(field: Field, stack: Sequence[str], path: Sequence[Hex]) -> dict[Hex, list[Shot]]:
    """Along a path, the best shot of each enemy that could fire. Standing orders are secret, and left out."""
    found = {}
    for hex_ in path:
        if shots := shots_on(field, [mark_of(field, name, hex_) for name in stack]):
            firers = dict.fromkeys(shot.firer for shot in shots)
            found[hex_] = [best(shot for shot in shots if shot.firer == firer) for firer in firers]
    return found


def _marks(field: Field) -> list[Mark]:
    return [mark_of(field, name) for name in field.state.moving if field.units[name].hex]


def _shellings(field: Field, marks: Sequence[Mark]) -> list[Mission]:
    """W85-7.6: guns that cannot see the mover may fire on it through a spotter."""
    found = []
    for gun in field.ready(ENEMY[marks[0].side]) if marks and not marks[0].airborne else ():
        if field.kind(gun).has("indirect") and not field.sees(gun, marks[0].hex):
            try:
                found.append(missions.shelling(field, gun, [marks[0].hex]))
            except OrderError:
                continue
    return found


def _stance(settings: Mapping[str, str], firer: str, mark: Mark) -> str:
    said = {setting(settings, standing.OPFIRE, firer)}
    if mark.airborne:
        said.add(setting(settings, standing.AA, firer))
    return HOLD if HOLD in said else ASK if ASK in said else AUTO


def _in_limits(settings: Mapping[str, str], firer: str, mark: Mark, distance: int, printed: int) -> bool:
    reach = {"printed": printed, "close": printed // 2, "long": 2 * printed}
    kinds = {
        "heavy": mark.kind.target == "heavy",
        "vehicles": mark.kind.vehicle,
        "troops": not mark.kind.vehicle,
    }
    wanted = kinds.get(setting(settings, standing.TARGET, firer), True)
    return wanted and distance <= reach[setting(settings, standing.RANGE, firer)]


def _wanted(field: Field, settings: Mapping[str, str], shot: Shot) -> bool:
    firer, mark, weapon = shot.firer, shot.mark, shot.arm.weapon
    return (
        _stance(settings, firer, mark) == AUTO
        and _in_limits(settings, firer, mark, shot.distance, weapon.range)
        and (not mark.airborne or weapon.anti_air or setting(settings, standing.AA, firer) == "any")
        and standing.may_deploy(field, settings, shot)
    )


def _worth_shelling(field: Field, settings: Mapping[str, str], mission: Mission, mark: Mark) -> bool:
    gun = mission.firer
    return (
        _stance(settings, gun, mark) == AUTO
        and not mission.unsure
        and _in_limits(
            settings, gun, mark, field.distance(field.hex(gun), mark.hex), mission.arm.weapon.range
        )
    )


def offer(play: Play) -> None:
    """One attack on the units under way, if the enemy has one and wants it."""
    field = Field(play)
    marks = _marks(field)
    shots, shellings = shots_on(field, marks), _shellings(field, marks)
    if not (shots or shellings):
        return
    # Fire withheld shows the enemy's standing orders, so the move can no longer be taken back.
    play.reveal()
    side = ENEMY[marks[0].side]
    settings = play.standing(side)
    firers = [shot.firer for shot in shots] + [mission.firer for mission in shellings]
    if any(_stance(settings, firer, marks[0]) == ASK for firer in firers):
        play.push(Opportunity(side))
        play.halt("The enemy is deciding whether to fire.")
    elif wanted := [shot for shot in shots if _wanted(field, settings, shot)]:
        _take(play, best(wanted))
    elif called := [each for each in shellings if _worth_shelling(field, settings, each, marks[0])]:
        _take(play, called[0])


def _take(play: Play, attack: Shot | Mission) -> None:
    field = Field(play)
    play.say(f"{attack.firer} takes opportunity fire.", RULE, "minor")
    play.push(UnderFire())
    before = {name: life(field, name) for name, unit in field.units.items() if unit.hex}
    if isinstance(attack, Shot):
        firing.shoot(play, attack, RULE)
    else:
        missions.carry_out(play, attack)
    for name, hits in before.items():
        if life(field, name) < hits:
            finish(field, name)


class UnderFire(Step, tag="UnderFire"):
    """Units that come through the fire unhurt may go on, and need not."""

    def run(self, play: Play) -> None:
        field, movers = Field(play), play.state.moving
        said = [setting(play.standing(field.units[name].side), standing.MISSES, name) for name in movers]
        if ASK in said and field.units[movers[0]].sequels:
            verb = "pause" + "s" * (len(movers) == 1)
            break_off(play, f"{names.listing(movers)} {verb} in {field.hex(movers[0])}.", RULE)


class Opportunity(Interruption, tag="Opportunity"):
    def prompt(self, view: SeatView) -> Prompt:
        field = Field(view)
        movers = names.listing([f"{mark.name} in {mark.hex}" for mark in _marks(field)])
        firers = names.listing([option.value for option in _firers(view, {})], "or")
        return prompt(view, "opfire", f"Opportunity fire at {movers}? {firers} can fire, and is then done.")


def _firers(view: SeatView, args: Args) -> list[Option]:
    field = Field(view)
    marks = _marks(field)
    notes = {each.firer: f"Indirect fire, spotted by {each.spotter}" for each in _shellings(field, marks)}
    for shot in sorted(shots_on(field, marks), key=lambda shot: shot.harm):
        notes[shot.firer] = firing.outlook(field, shot)
    return [Option(firer, firer, note, location=field.hex(firer)) for firer, note in notes.items()]


def best_shot(field: Field) -> Shot | None:
    shots = shots_on(field, _marks(field))
    return best(shots) if shots else None


def _firer_fault(field: Field, args: Args, name: str) -> Fault | None:
    if name in field.ready(field.units[name].side):
        return None
    return f"{name} must be on the map, unloaded, undisrupted and not done to take opportunity fire.", RULE


def _target_fault(field: Field, args: Args, name: str) -> Fault | None:
    return None if name in field.state.moving else (f"{name} is not under way.", RULE)


def _attack(view: SeatView, args: Args) -> Shot | Mission:
    field, firer, target = Field(view), args["unit"], args["target"]
    indirect = field.kind(firer).has("indirect") and not field.aloft(target)
    if indirect and not field.sees(firer, field.hex(target), field.height(target)):
        return missions.shelling(field, firer, [field.hex(target)])
    return choose_shot(field, Stance(firer, field.hex(firer)), target, args["weapon"])


def _preview(view: SeatView, attack: Shot | Mission) -> str:
    field = Field(view)
    return firing.describe(field, attack) if isinstance(attack, Shot) else missions.describe(field, attack)


def _fire(play: Play, seat: str, attack: Shot | Mission) -> None:
    play.end_step()
    _take(play, attack)


ORDERS = (
    Order(
        verb="fire",
        aliases=("opfire",),
        label="Opportunity fire",
        help="One unit fires at the mover, and is then done.",
        rule=RULE,
        step=Opportunity,
        slots=(
            unit_slot("unit", "Which unit fires?", _firer_fault, options=_firers, obvious=True),
            unit_slot("target", "At which unit?", _target_fault, own=False, word="at", implied_if_only=True),
            weapon_slot(lambda field, args: Stance(args["unit"], field.hex(args["unit"]))),
        ),
        resolve=_attack,
        preview=_preview,
        apply=_fire,
    ),
)

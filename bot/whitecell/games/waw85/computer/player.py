"""The computer's answer to each question. In an impulse it gives one action at a time."""

from collections.abc import Sequence

from whitecell.games.waw85.assault.assaults import onward_hexes
from whitecell.games.waw85.cards import command
from whitecell.games.waw85.cards.air_defence import AirDefence, crew, flak
from whitecell.games.waw85.cards.air_support import CallAir
from whitecell.games.waw85.cards.events import ChooseFormation, ChooseJam
from whitecell.games.waw85.cards.impulse import Impulse, inactive
from whitecell.games.waw85.computer import carriers, gunnery, staff, tactics
from whitecell.games.waw85.computer.appraisal import Appraisal
from whitecell.games.waw85.computer.doctrine import Doctrine, doctrine_of
from whitecell.games.waw85.computer.goals import way_out
from whitecell.games.waw85.computer.sand_table import orders as sand_table
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire import opportunity
from whitecell.games.waw85.fire.direct import SHOTS, shots_from
from whitecell.games.waw85.fire.shots import stance_of
from whitecell.games.waw85.generator.purchase import Purchase
from whitecell.games.waw85.indirect_fire import artillery
from whitecell.games.waw85.indirect_fire.screens import Spread
from whitecell.games.waw85.movement.exits import exit_fault
from whitecell.games.waw85.movement.passengers import unloading_fault
from whitecell.games.waw85.prompts import Ready
from whitecell.games.waw85.series_rules import engineers
from whitecell.games.waw85.state import SeatView


def advise(view: SeatView, doctrine: Doctrine | None = None) -> str:
    field, step, doctrine = Field(view), view.step, doctrine or doctrine_of(view)
    if isinstance(step, Impulse):
        return _impulse(field, view.seat, doctrine)
    if isinstance(step, CallAir):
        return gunnery.best_air_strike(field, step.flight, doctrine)
    if isinstance(step, ChooseFormation | ChooseJam):
        verb = "jam" if isinstance(step, ChooseJam) else "activate"
        return f"{verb} {_strongest(field, step.among)}"
    if isinstance(step, opportunity.Opportunity) and (shot := opportunity.best_shot(field)):
        return f"fire {shot.firer} at {shot.mark.name} {shot.arm.name}"
    if isinstance(step, AirDefence) and (shots := flak(field, step.target, step.hex)):
        firer, *helpers = (shot.firer for shot in crew(field, shots))
        return f"aa {firer}" + f" with {', '.join(helpers)}" * bool(helpers)
    if isinstance(step, Spread) and (
        hexes := [each for each in step.beside(field) if not field.at(each, view.seat)]
    ):
        return f"spread {max(hexes, key=lambda hex_: len(field.at(hex_)))}"
    return "done" if isinstance(step, Ready | Purchase) else "pass"


def _strongest(field: Field, formations: Sequence[str]) -> str:
    return max(
        formations, key=lambda formation: sum(field.kind(name).cost for name in field.members(formation))
    )


def _impulse(field: Field, side: str, doctrine: Doctrine) -> str:
    state = field.state
    if state.stage == "command":
        first = staff.transfer(field) or staff.placing(field, doctrine)
        if first or command.rolls_due(field):
            return first or "pass"
    if due := [name for name in field.members(state.active) if "reload" in field.units[name].sequels]:
        return f"reload {due[0]}"
    if artillery.may_strike(field) and (strike := gunnery.best_strike(field, side, doctrine)):
        return strike
    members = [
        name
        for name in field.members(state.active)
        if not (field.units[name].carrier or inactive(field, name))
    ]
    for name in members:
        if way_out(field, name) and not exit_fault(field, {}, name):
            return f"exit {name}"
        if field.units[name].sequels and (text := _follow_through(field, name, doctrine)):
            return text
    return carriers.jump(field, doctrine) or _next_action(field, members, doctrine) or "end"


def _next_action(field: Field, members: list[str], doctrine: Doctrine) -> str | None:
    """Guns soften first and troops go in last. Those before the last mover have chosen to do nothing.

    They get a second look, since the others may have opened a way for them.
    """
    members.sort(key=lambda name: (not field.kind(name).has("indirect"), not field.kind(name).vehicle))
    last_mover = max((at for at, name in enumerate(members) if field.units[name].spent), default=0)
    free = (name for name in members[last_mover:] + members[:last_mover] if not field.units[name].done)
    return next(filter(None, (_action(field, name, doctrine) for name in free)), None)


def _action(field: Field, name: str, doctrine: Doctrine) -> str | None:
    if sand_table.plays(field, name, doctrine):
        gain, shelling = gunnery.best_shelling(field, name, doctrine) or (0, "")
        if gain > 0:
            return shelling
        return sand_table.order(field, name) or _unloading(field, name) or _breaching(field, name, doctrine)
    look = Appraisal(field, name, doctrine)
    text = carriers.flight_mode(look) or carriers.unloading(look) or carriers.loading(look)
    return text or next((choice.text for choice in tactics.choices(look)), None)


def _unloading(field: Field, carrier: str) -> str | None:
    """As the sand table judges it."""
    rider = field.rider(carrier)
    return sand_table.order(field, rider) if rider and not unloading_fault(field, rider) else None


def _breaching(field: Field, name: str, doctrine: Doctrine) -> str | None:
    """For a unit that the sand table has nothing for. Clearing rubble would cost it its opportunity fire."""
    if engineers.breacher_fault(field, {}, name):
        return None
    texts = (choice.text for choice in tactics.choices(Appraisal(field, name, doctrine)))
    return next((text for text in texts if text.startswith("breach ")), None)


def _follow_through(field: Field, name: str, doctrine: Doctrine) -> str | None:
    unit = field.units[name]
    sequels = unit.sequels
    if "unload" in sequels and sand_table.plays(field, name, doctrine):
        if text := _unloading(field, name):
            return text
    elif {"advance", "lift off", "unload"} & set(sequels) or ("move" in sequels and not unit.spent):
        look = Appraisal(field, name, doctrine)
        if "advance" in sequels:
            hexes = [look.here, *onward_hexes(field, {"units": [name]})]
            hex_ = max(hexes, key=lambda hex_: look.view(hex_).place)
            return f"advance {name} {hex_}" if hex_ != look.here else None
        if "move" in sequels:
            return next((choice.text for choice in tactics.choices(look)), None)
        if text := carriers.flight_mode(look) or carriers.unloading(look):
            return text
    if set(SHOTS) & set(sequels) and (shots := shots_from(field, stance_of(field, name))):
        best = max(shots, key=lambda shot: gunnery.shot_worth(field, shot, doctrine))
        return f"fire {name} at {best.mark.name}"
    return None

"""When riders get in and out, how helicopters fly, and where parachutists jump."""

from copy import copy

from msgspec import structs

from whitecell.games.waw85.cards.impulse import unready
from whitecell.games.waw85.computer.appraisal import Appraisal
from whitecell.games.waw85.computer.doctrine import Doctrine
from whitecell.games.waw85.computer.goals import way_out
from whitecell.games.waw85.computer.tactics import assault_worth, idling, options
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.data import Mode
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.movement import transport
from whitecell.games.waw85.movement.helicopters import mode_fault
from whitecell.games.waw85.movement.passengers import ride_fault, unloading_fault
from whitecell.games.waw85.series_rules import parachutes
from whitecell.kits.hexes.grid import Hex

WALK = 2
"""Hexes from its goal at which a rider gets out."""
LONG_WAY = 8
WORTH_HOVERING = 3


def _arrived(look: Appraisal, rider: str) -> bool:
    field, kind = look.field, look.field.kind(rider)
    if way_out(field, look.name):
        return False
    weapon = kind.ap or kind.he
    reach = weapon.range * 2 // 3 if weapon and kind.has("towed") else look.doctrine.dismount
    walk = WALK + bool(look.unit.mode) + (look.tempo.impulses < 1)
    threatened = look.nearest_foe() <= reach or look.view(look.here).peril > look.doctrine.bail
    return field.distance(look.here, look.goal.hex) <= walk or (threatened and not look.unit.mode)


def unloading(look: Appraisal) -> str | None:
    field = look.field
    if not (rider := field.rider(look.name)) or unloading_fault(field, rider):
        return None
    if not (_arrived(look, rider) or look.unit.mode):
        return None
    afoot = Appraisal(field, rider, look.doctrine)

    def merit(hex_: Hex) -> float:
        if field.holders(hex_, ENEMY[look.unit.side]):
            return assault_worth(afoot, [rider], look.here, hex_) - afoot.opfire(look.here)
        return afoot.view(hex_).place - afoot.opfire(hex_)

    hexes = transport.exits(field, {"unit": rider})
    return f"unload {rider} {max(hexes, key=merit)}" if hexes else None


def loading(look: Appraisal) -> str | None:
    field, name, unit = look.field, look.name, look.unit
    if unit.done or unit.disrupted or unit.mode or not unit.hex or not look.kind.has("transport"):
        return None
    if (
        min(field.distance(unit.hex, look.goal.hex), look.nearest_foe() + 2) < LONG_WAY
        or look.view(unit.hex).peril > look.doctrine.bail / 2
    ):
        return None
    for rider in field.at(unit.hex, unit.side):
        fresh = not (unready(field, rider) or field.units[rider].disrupted or ride_fault(field, rider, name))
        if (
            fresh
            and field.kind(rider).infantry
            and not any(unit.hex in each.hexes for each in field.state.objectives.values())
        ):
            return f"load {rider} on {name}"
    return None


def _in_mode(look: Appraisal, mode: Mode) -> Appraisal:
    if look.unit.mode == mode:
        return look
    field = copy(look.field)
    field.units = field.units | {look.name: structs.replace(look.unit, mode=mode)}
    field.state = structs.replace(field.state, units=field.units)
    return Appraisal(field, look.name, look.doctrine)


def _strafes(look: Appraisal) -> bool:
    """Whether a run with its guns is better than anything that it could do while keeping low."""
    if not look.kind.he:
        return False
    runs = [gain for gain, text in options(_in_mode(look, "flying")) if "fire" in text.split()]
    low = _in_mode(look, "noe")
    return bool(runs) and max(runs) > max([idling(low), *(gain for gain, _ in options(low))])


def flight_mode(look: Appraisal) -> str | None:
    """Gunships hover or fly where that gives a shot, transports land at their goal, and all else keep low."""
    field, name, unit = look.field, look.name, look.unit
    lifting = "lift off" in unit.sequels
    if not unit.mode or (unit.mode_chosen and not lifting):
        return None
    wishes = ["noe", "flying"]
    if unit.hex and not lifting:
        if rider := field.rider(name):
            wishes = ["landed"] * _arrived(look, rider) + wishes
        elif _in_mode(look, "noe").view(unit.hex).shot > WORTH_HOVERING:
            wishes = ["hovering"]
        elif _strafes(look):
            wishes = ["flying"]
    mode = next(mode for mode in wishes if not mode_fault(field, name, mode))
    return f"mode {name} {mode}" if mode != unit.mode else None


def jump(field: Field, doctrine: Doctrine) -> str | None:
    """Onto the most open ground, near an objective and not too near the enemy."""
    if not (units := parachutes.jumpers(field)) or not (hexes := parachutes.landing_hexes(field)):
        return None
    look, side = Appraisal(field, units[0], doctrine), field.units[units[0]].side
    goals = [each.hexes[0] for each in field.state.objectives.values() if each.holder != side] or [
        look.goal.hex
    ]

    def merit(hex_: Hex) -> float:
        room = sum(parachutes.safe_ground(field, near, side) for near in field.atlas.neighbours[hex_])
        return 2 * room - min(field.distance(hex_, goal) for goal in goals) - look.opfire(hex_)

    return f"drop {' '.join(sorted(hexes, key=merit, reverse=True)[: len(units)])}"

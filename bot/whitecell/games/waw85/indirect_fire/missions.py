"""W85-14: planning indirect fire, spotting for it, and where it falls."""

from collections.abc import Sequence
from typing import NamedTuple

from whitecell.engine.errors import OrderError
from whitecell.engine.rules.modifiers import Modifier
from whitecell.games.waw85 import standing
from whitecell.games.waw85.concepts import morale
from whitecell.games.waw85.concepts.counters import ENEMY, TITLES, Kind, Side, UnitType, Weapon
from whitecell.games.waw85.concepts.tables import Battery, Munition
from whitecell.games.waw85.field import Fault, Field, refuse
from whitecell.games.waw85.fire import firing, odds
from whitecell.games.waw85.fire.shots import Stance, posture_fault
from whitecell.games.waw85.fire.weapons import Armament
from whitecell.games.waw85.indirect_fire import munitions
from whitecell.games.waw85.indirect_fire.munitions import NAMES, Salvo
from whitecell.games.waw85.indirect_fire.screens import SCREEN, Spread
from whitecell.games.waw85.state import Play, Trace
from whitecell.kits.hexes.grid import Hex

GUN_MINIMUM, HEAVY_MORTAR_MINIMUM = 7, 2
BATTERY = Kind("battery", UnitType())


class Mission(NamedTuple):
    side: Side
    salvo: Salvo
    spotter: str
    unsure: bool
    """The spotter must pass a check."""
    hexes: Sequence[Hex]
    """The target, then the rest of a smoke screen or a minefield."""

    @property
    def firer(self) -> str:
        return self.salvo.firer

    @property
    def arm(self) -> Armament:
        return self.salvo.arm


def expert(field: Field, name: str) -> bool:
    return bool(field.hq_with(name)) or (field.kind(name).has("recon") and not field.units[name].carrier)


def spotters(field: Field, formation: str, on_board: bool) -> list[str]:
    """W85-14.3: those that need no check come first."""
    able = [
        name for name in field.members(formation) if field.units[name].hex and not field.units[name].disrupted
    ]
    others = [name for name in able if not (field.units[name].carrier or field.kind(name).has("no_spotting"))]
    return list(dict.fromkeys([name for name in able if expert(field, name)] + others * on_board))


def jam_fault(field: Field, formation: str) -> Fault | None:
    return (
        (f"{formation} is jammed, and has no indirect fire.", "W85-5.2") if field.jammed(formation) else None
    )


def _spotter(field: Field, formation: str, hex_: Hex, on_board: bool, named: str | None) -> str:
    able = [name for name in spotters(field, formation, on_board) if named in (None, name)]
    if not (seeing := [name for name in able if field.sees(name, hex_)]):
        who = "unit" if on_board else "HQ or recon unit"
        cause = (
            f"{named} cannot spot {hex_}." if named else f"No undisrupted {who} of {formation} sees {hex_}."
        )
        raise OrderError(cause, "W85-14.3")
    return seeing[0]


def _pattern(
    field: Field, side: str, eye: Hex, hexes: Sequence[Hex], most: int, alone: bool
) -> Sequence[Hex]:
    """A lone target is widened across the spotter's line of sight, clear of his own units."""
    target = hexes[0]
    if len(hexes) > most or len(set(hexes)) < len(hexes):
        raise OrderError(
            "Name one hex." if most == 1 else f"Name up to {most} different hexes.",
            "W85-14.8" if most > 1 else None,
        )
    for count, hex_ in enumerate(hexes[1:], 1):
        if all(field.distance(hex_, before) > 1 for before in hexes[:count]):
            raise OrderError(f"{hex_} must be next to a hex named before it.", "W85-14.8")
    if alone or len(hexes) > 1:
        return hexes
    beside = [hex_ for hex_ in field.atlas.neighbours[target] if not field.at(hex_, side)]
    beside.sort(key=lambda hex_: abs(field.distance(eye, hex_) - field.distance(eye, target)))
    return [target, *beside[: most - 1]]


def strike(
    field: Field, munition: Munition, hexes: Sequence[Hex], spotter: str | None = None, alone: bool = False
) -> Mission:
    """An off-board strike for the active formation."""
    formation = field.state.active
    assert formation
    side = field.side_of(formation)
    refuse(jam_fault(field, formation))
    if not (battery := field.state.strikes.get(side, {}).get(munition, Battery(0))).count:
        raise OrderError(f"{TITLES[side]} has no {NAMES[munition]} strike left.", "W85-7.0")
    eye = _spotter(field, formation, hexes[0], False, spotter)
    arm = Armament("he", "he", Weapon(99, battery.dice, battery.hit), BATTERY)
    most = SCREEN if munition in ("smoke", "adm") else 1
    pattern = _pattern(field, side, field.hex(eye), hexes, most, alone)
    return Mission(side, Salvo(f"{TITLES[side]} artillery", munition, arm), eye, False, pattern)


def gun_fault(field: Field, gun: str) -> Fault | None:
    kind = field.kind(gun)
    if not (kind.has("indirect") and kind.he) or kind.helicopter:
        return f"{gun} has no indirect fire.", "W85-14.1"
    return posture_fault(field, Stance(gun, field.hex(gun))) or jam_fault(field, field.units[gun].formation)


def gun_range(kind: Kind) -> range:
    least = HEAVY_MORTAR_MINIMUM if kind.has("heavy_mortar") else 1 if kind.has("mortar") else GUN_MINIMUM
    return range(least, 2 * kind.he.range + 1 if kind.he else 0)


def foes_under(field: Field, side: str, hex_: Hex) -> list[str]:
    """The side's enemies that shells on a hex would reach."""
    return [foe for foe in field.at(hex_, ENEMY[side]) if not field.aloft(foe)]


def shelling(
    field: Field,
    gun: str,
    hexes: Sequence[Hex],
    smoke: bool = False,
    spotter: str | None = None,
    alone: bool = False,
) -> Mission:
    refuse(gun_fault(field, gun))
    unit, kind, target = field.units[gun], field.kind(gun), hexes[0]
    assert kind.he
    if (distance := field.distance(field.hex(gun), target)) not in (reach := gun_range(kind)):
        cause = f"{target} is {distance} hexes away, and {gun} shells from {reach.start} to {reach.stop - 1}."
        raise OrderError(cause, "W85-14.4")
    if not smoke and field.sees(gun, target) and (foes := foes_under(field, unit.side, target)):
        raise OrderError(f"{gun} sees {foes[0]}, so it can only fire at it directly.", "W85-14.1")
    eye = gun if field.sees(gun, target) else _spotter(field, unit.formation, target, True, spotter)
    late = [Modifier(1, "long range", "W85-10.3")] * (distance > kind.he.range)
    if field.data.options.night and distance > 1:
        late = [Modifier(1, "night", "W85-16.6")]
    salvo = Salvo(gun, "smoke" if smoke else "he", Armament("he", "he", kind.he, kind), late)
    most = SCREEN if smoke and not kind.has("mortar") else 1
    pattern = _pattern(field, unit.side, field.hex(eye), hexes, most, alone)
    return Mission(unit.side, salvo, eye, eye != gun and not expert(field, eye), pattern)


def _spotter_needs(field: Field, name: str) -> int:
    return field.morale(name) + max(field.hq_bonus(name), field.leader_bonus(name))


def describe(field: Field, mission: Mission) -> str:
    salvo, eye = mission.salvo, mission.spotter
    lines = [
        f"{NAMES[salvo.munition]} on {', '.join(mission.hexes)}, spotted by {eye}.",
        "It scatters 1 time in 6 (W85-14.5).",
    ]
    if mission.unsure:
        chance = morale.chance_of(_spotter_needs(field, eye))
        lines.append(f"{eye} must pass a check: {odds.percent(chance)} (W85-14.3).")
    if field.data.options.night:
        needed = morale.night_needs(field, eye, field.distance(field.hex(eye), mission.hexes[0]))
        lines.append(
            f"{eye} must find the target in the dark: {odds.percent(morale.chance_of(needed))} (W85-16.6)."
        )
    struck = munitions.struck(field, salvo.munition, mission.hexes)
    if own := [name for name in struck if field.units[name].side == mission.side]:
        lines.append(f"Your own {', '.join(own)} would be under it.")
    if salvo.munition in munitions.EXPLOSIVE:
        shots = [munitions.shot_at(field, salvo, name) for name in struck]
        lines += [
            firing.describe(field, shot)
            if len(shots) < 3
            else f"{shot.mark.name}: {firing.outlook(field, shot)}."
            for shot in shots
        ]
    return "\n".join(lines)


def waste(field: Field, mission: Mission) -> str | None:
    """Of shells that could hurt no enemy where they are aimed."""
    if mission.salvo.munition not in munitions.EXPLOSIVE:
        return None
    struck = munitions.struck(field, mission.salvo.munition, mission.hexes)
    if any(field.units[name].side != mission.side for name in struck):
        return None
    return f"No enemy is under fire at {', '.join(mission.hexes)}, and the fire would be spent."


def carry_out(play: Play, mission: Mission) -> None:
    field, salvo, eye, target = Field(play), mission.salvo, mission.spotter, mission.hexes[0]
    play.say(f"{eye} calls {NAMES[salvo.munition]} from {salvo.firer} on {target}.", "W85-14.3")
    on_board = salvo.arm.kind is not BATTERY
    if on_board:
        field.units[salvo.firer].done = True
    if not morale.finds_target(play, eye, field.distance(field.hex(eye), target)):
        return
    if mission.unsure and not morale.check_against(
        play, mission.side, _spotter_needs(field, eye), f"{eye}, spotting", "W85-14.3"
    ):
        return
    if not on_board:
        battery = play.state.strikes[mission.side][salvo.munition]
        play.state.strikes[mission.side][salvo.munition] = Battery(
            battery.count - 1, battery.dice, battery.hit
        )
    if fall := _scatter(play, mission.side, target):
        _land(play, mission, fall)


def _land(play: Play, mission: Mission, fall: Hex) -> None:
    target, said = mission.hexes[0], standing.SCREENS.of(play.standing(mission.side))
    hexes = [hex_ for each in mission.hexes if (hex_ := play.data.atlas.grid.shifted(each, target, fall))]
    if mission.hexes[1:] and (said == standing.ASK or (said != standing.AUTO and fall != target)):
        hexes = [fall]
        play.push(Spread(mission.side, mission.salvo.munition, [fall]))
        play.halt("You may place more markers.")
    play.state.trace(Trace("burst", mission.side, tuple(hexes)))
    munitions.land(play, mission.side, mission.salvo, hexes)


def stray(play: Play, side: str, hex_: Hex | None, wild: bool = False) -> Hex | None:
    """One hex, or if wild 1d6+1, in a direction by die with 1 for north. None is off the map."""
    direction = play.dice.roll(side, "direction") - 1
    for _ in range(play.dice.roll(side, "distance") + 1 if wild else 1):
        hex_ = hex_ and play.data.atlas.grid.towards(hex_, direction)
    return hex_


def _scatter(play: Play, side: str, target: Hex) -> Hex | None:
    if play.dice.roll(side, "scatter") < 6:
        return target
    fall = stray(play, side, target)
    if (again := play.dice.roll(side, "more scatter")) >= 4:
        fall = None if again == 6 else stray(play, side, fall)
    why = f"Fire scatters on a 6. Then 1 to 3 is one hex, 4 or 5 two, and 6 a loss. It was a {again}."
    play.say(
        f"The fire scatters to {fall}." if fall else "The fire goes astray, and is lost.", "W85-14.5", why=why
    )
    return fall

"""W85-10 and 11: whether a shot is allowed, and its dice. One `Shot` gives preview, roll and log."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from whitecell.engine.rules.modifiers import Modifier, total
from whitecell.games.waw85.concepts.counters import ENEMY, Kind, Side
from whitecell.games.waw85.field import Fault, Field
from whitecell.games.waw85.fire import odds
from whitecell.games.waw85.fire.damage import life
from whitecell.games.waw85.fire.weapons import Armament, magazine
from whitecell.games.waw85.movement.costs import POINT
from whitecell.games.waw85.movement.paths import half_move
from whitecell.kits.hexes.grid import Hex

SOFT_SAVE = 5
MOST_ARMOUR_BONUS = 2
RECON_RANGE = 5
MISSILE_MINIMUM = 3
SMOKE = Modifier(1, "smoke", "W85-14.8")
Posture = Literal["ground", "landed", "noe", "aloft", "parachute"]
_POSTURES: dict[str | None, Posture] = {None: "ground", "landed": "landed", "noe": "noe"}


class Mark(NamedTuple):
    """What is shot at: a unit, air support, or parachutists in the air."""

    name: str
    kind: Kind
    side: Side
    hex: Hex
    height: int
    posture: Posture
    still: bool = False
    life: int = 2

    @property
    def airborne(self) -> bool:
        return self.posture in ("aloft", "parachute")


class Stance(NamedTuple):
    """Where a unit fires from, and the half points that it spent to get there."""

    name: str
    hex: Hex
    spent: int = 0


class Shot(NamedTuple):
    firer: str
    arm: Armament
    mark: Mark
    distance: int
    dice_terms: Sequence[Modifier]
    hit_terms: Sequence[Modifier]
    save_terms: Sequence[Modifier]
    save: int
    ignored: int
    """1 in an improved position."""

    @property
    def dice(self) -> int:
        return max(1, total(self.dice_terms))

    @property
    def hit(self) -> int:
        return max(1, min(6, total(self.hit_terms)))

    @property
    def save_dice(self) -> int:
        return total(self.save_terms)

    @property
    def harm(self) -> float:
        return odds.harm(self.dice, self.hit, self.save_dice, self.save, self.ignored, self.mark.life)


def mark_of(field: Field, name: str, passing: Hex | None = None) -> Mark:
    """With `passing`, as it would be while moving through that hex."""
    unit = field.units[name]
    hex_ = passing or field.hex(name)
    still = not (passing or unit.done or name in field.state.moving)
    posture = _POSTURES.get(unit.mode, "aloft")
    return Mark(
        name, field.kind(name), unit.side, hex_, field.height(name, hex_), posture, still, life(field, name)
    )


def stance_of(field: Field, name: str) -> Stance:
    return Stance(name, field.hex(name), field.units[name].spent if field.units[name].sequels else 0)


def harmless(arm: Armament, mark: Mark) -> Fault | None:
    """W85-10.1: why a weapon cannot hurt this kind of target at any range."""
    colour = arm.weapon.colour
    if mark.posture == "parachute":
        usable = arm.firepower == "he" and not arm.weapon.missile
        return None if usable else ("Only HE guns fire at parachutists.", "W85-16.7")
    if arm.weapon.missile and mark.posture == "noe":
        return "No missile can be fired at a helicopter at nap of earth.", "W85-10.6.1"
    if colour == "sam" and arm.firepower == "ap" and mark.posture != "aloft":
        return "A SAM with AP fires only at aircraft in the air.", "W85-1.9"
    if colour == "green" and (mark.posture == "aloft" or not mark.kind.vehicle):
        return "An ATGM fires only at vehicles and landed helicopters.", "W85-1.9"
    if arm.firepower == "ap" and not mark.kind.vehicle:
        return f"AP cannot hurt troops such as {mark.name}.", "W85-10.1"
    if (
        arm.firepower == "he"
        and mark.kind.target == "heavy"
        and not (mark.airborne or arm.kind.has("high_rate"))
    ):
        return f"HE cannot hurt heavy armour such as {mark.name}.", "W85-10.1"
    return None


def posture_fault(field: Field, stance: Stance) -> Fault | None:
    """Why a unit could fire nothing from there."""
    name, unit = stance.name, field.units[stance.name]
    if unit.disrupted:
        return f"{name} is disrupted, and cannot fire.", "W85-10.8"
    rules = field.data.scenario_rules
    if unit.mode == "noe" and not rules.noe_fire:
        return f"{name} cannot fire at nap of earth.", "W85-9.7.2"
    if unit.mode and stance.spent > rules.fly_and_fire * POINT:
        return f"{name} cannot fire after flying more than {rules.fly_and_fire} hexes.", "W85-9.7.1"
    if not unit.mode and field.ground(stance.hex).water and not rules.fire_from_water:
        return f"{name} cannot fire from open water.", "W85-10.6.17"
    return None


def arm_fault(field: Field, stance: Stance, arm: Armament) -> Fault | None:
    name, mode = stance.name, field.units[stance.name].mode
    if arm.weapon.missile and (ammo := magazine(field, name, arm).ammo) in ("reloading", "no_ammo"):
        return f"{name} {'is reloading its' if ammo == 'reloading' else 'has no more'} missiles.", "W85-10.10"
    if mode == "landed" and arm.weapon.colour == "green":
        return f"{name} cannot fire an ATGM while landed.", "W85-9.7.4"
    if stance.spent and not mode:
        if stance.spent < POINT:
            return f"{name} must spend at least 1 MP to move and fire.", "W85-11.0"
        if stance.spent > half_move(field, name) and arm.weapon.colour != "orange":
            return (
                f"{name} can fire its {arm.title} only after {field.kind(name).mp // 2} MP or fewer.",
                "W85-11.0",
            )
    return None


def range_fault(arm: Armament, mark: Mark, distance: int) -> Fault | None:
    weapon, most, rule = arm.weapon, 2 * arm.weapon.range, "W85-10.3"
    if mark.airborne and not weapon.anti_air:
        most, rule = weapon.range, "W85-10.6.1"
    elif arm.firepower == "he" and mark.kind.target == "heavy" and not mark.airborne:
        most, rule = weapon.range, "W85-10.1"
    if distance > most:
        return f"{mark.name} is {distance} hexes away, and this {arm.title} shot reaches {most}.", rule
    if distance < MISSILE_MINIMUM and weapon.colour == "green" and arm.kind.has("min_range"):
        return (
            f"This ATGM needs a range of {MISSILE_MINIMUM}, and {mark.name} is at {distance}.",
            "W85-10.3.5",
        )
    return None


def sight_fault(field: Field, stance: Stance, mark: Mark) -> Fault | None:
    if block := field.block(stance.hex, field.height(stance.name, stance.hex), mark.hex, mark.height):
        return f"{stance.name} cannot see {mark.name}: {block.hex} {block.why}.", block.rule
    return None


def aim_fault(field: Field, stance: Stance, arm: Armament, mark: Mark) -> Fault | None:
    distance = max(1, field.distance(stance.hex, mark.hex))
    return harmless(arm, mark) or arm_fault(field, stance, arm) or range_fault(arm, mark, distance)


def shots_at(field: Field, stance: Stance, arms: Iterable[Armament], mark: Mark) -> list[Shot]:
    """Each legal shot at a target."""
    origin = stance.hex
    if not field.clear(origin, field.height(stance.name, origin), mark.hex, mark.height) or posture_fault(
        field, stance
    ):
        return []
    return [direct(field, stance, arm, mark) for arm in arms if not aim_fault(field, stance, arm, mark)]


def best(shots: Iterable[Shot]) -> Shot:
    """Of two equal shots, the one that uses no missile."""
    return max(shots, key=lambda shot: (shot.harm, not shot.arm.weapon.missile))


def direct(field: Field, stance: Stance, arm: Armament, mark: Mark, extra: Sequence[Modifier] = ()) -> Shot:
    name, weapon, distance = stance.name, arm.weapon, max(1, field.distance(stance.hex, mark.hex))
    dice, hit = [Modifier(weapon.dice, arm.title), *extra], [Modifier(weapon.hit, arm.title)]
    hq, leader = field.hq_bonus(name), field.leader_bonus(name)
    if hq or leader:
        dice.append(Modifier(max(hq, leader), "HQ" if hq >= leader else "leader", "W85-10.6.2"))
    if lost := _moving_penalty(field, stance, arm):
        dice.append(Modifier(-lost, "moving fire", "W85-11.0"))
    if mark.airborne and not weapon.anti_air:
        dice.append(Modifier(-2, "no AA weapon", "W85-10.6.1"))
        hit.append(Modifier(6 - weapon.hit, "no AA weapon", "W85-10.6.1"))
    elif field.data.options.night and distance > 1:
        hit.append(Modifier(1, "night", "W85-16.6"))
    elif distance > weapon.range:
        hit.append(Modifier(1, "long range", "W85-10.3"))
    elif distance <= weapon.range // 2:
        hit.append(Modifier(-1, "point blank", "W85-10.3"))
    if stance.hex in field.state.smoke or mark.hex in field.state.smoke:
        hit.append(SMOKE)
    if _gives_away(field, name, distance):
        mark = mark._replace(still=False)
    return against(field, name, arm, mark, distance, dice, hit)


def _moving_penalty(field: Field, stance: Stance, arm: Armament) -> int:
    unit = field.units[stance.name]
    if not stance.spent or unit.mode:
        return 0
    if arm.weapon.colour != "orange":
        return 2
    return (unit.side == "pact") + (stance.spent > half_move(field, stance.name))


def against(
    field: Field,
    firer: str,
    arm: Armament,
    mark: Mark,
    distance: int,
    dice: list[Modifier],
    hit: list[Modifier],
    overhead: bool = False,
) -> Shot:
    """Adds all that depends on the target. Against `overhead` shells, armour gives only one die."""
    if mark.posture == "landed":
        dice.append(Modifier(1, "landed helicopter", "W85-10.6.11"))
        hit.append(Modifier(-1, "landed helicopter", "W85-10.6.11"))
    armor, atgm = mark.kind.armor, arm.weapon.colour == "green"
    save = armor.save - (atgm and mark.kind.has("composite")) if armor else SOFT_SAVE
    bonuses = _shelter(field, mark, atgm, firer)
    if armor and overhead:
        bonuses.append(Modifier(1, "armour against shells", "W85-14.7"))
    if armor and total(bonuses) > MOST_ARMOUR_BONUS:
        bonuses.append(Modifier(MOST_ARMOUR_BONUS - total(bonuses), "armour's limit", "W85-10.6.14"))
    saves = [Modifier(armor.dice, "armour", "W85-10.4"), *bonuses] if armor and not overhead else bonuses
    dug_in = mark.posture == "ground" and mark.hex in field.state.positions
    return Shot(firer, arm, mark, distance, dice, hit, saves, max(1, save), int(dug_in))


def _shelter(field: Field, mark: Mark, atgm: bool, firer: str) -> list[Modifier]:
    if mark.posture == "parachute":
        return [Modifier(1, "in the air", "W85-16.7")]
    bonuses = []
    cover = field.cover(mark.hex, mark.kind.vehicle) * (not mark.airborne)
    if cover:
        bonuses.append(Modifier(cover, field.terrain(mark.hex), "W85-10.4"))
    if field.weather.conceals:
        bonuses.append(Modifier(1, "concealed by the weather", "W85-16.5"))
    elif cover and mark.still and not spotted(field, mark, firer):
        bonuses.append(Modifier(1, "concealed", "W85-10.6.13"))
    if atgm and field.ground(mark.hex).burns:
        bonuses.append(Modifier(1, "ATGM into close terrain", "W85-10.6.9"))
    return bonuses


def _gives_away(field: Field, observer: str, distance: int) -> bool:
    return distance <= 1 or (distance <= RECON_RANGE and field.kind(observer).has("recon"))


def spotted(field: Field, mark: Mark, firer: str | None = None) -> bool:
    """By any enemy but a direct firer, who counts from where it fires."""
    others = (foe for foe in field.on_map(ENEMY[mark.side]) if foe != firer)
    return any(_gives_away(field, foe, field.distance(field.hex(foe), mark.hex)) for foe in others)

"""Rough harm at every range, so that hundreds of hexes can be weighed. The shot taken is an exact one."""

from functools import lru_cache

from whitecell.games.waw85.concepts.counters import Kind
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire import odds
from whitecell.games.waw85.fire.shots import (
    MOST_ARMOUR_BONUS,
    SOFT_SAVE,
    Mark,
    Posture,
    harmless,
    range_fault,
)
from whitecell.games.waw85.fire.weapons import Armament, arms_of, magazine, printed_arms

FARTHEST = 30
NIGHT_SIGHTS, NAKED_EYE = 0.65, 0.25
"""About how often a target is found in the dark."""


def loaded_arms(field: Field, name: str) -> tuple[Armament, ...]:
    """A helicopter is rated by its hovering values."""
    kind = field.kind(name)
    arms = printed_arms(kind.back) if kind.helicopter else arms_of(field, name)
    return tuple(
        arm
        for arm in arms
        if not arm.weapon.missile or magazine(field, name, arm).ammo in ("ready", "low_ammo")
    )


@lru_cache(maxsize=8192)
def by_range(
    arms: tuple[Armament, ...],
    more_dice: int,
    target: Kind,
    posture: Posture,
    cover: int,
    life: int,
    night: bool,
) -> tuple[float, ...]:
    """The share of the target that the best of the arms should take, at each range up to `FARTHEST`."""
    mark, shares = Mark("", target, "nato", "", 0, posture), [0.0] * (FARTHEST + 1)
    armor = target.armor
    saves = armor.dice + min(cover, MOST_ARMOUR_BONUS) if armor else cover
    for arm in arms:
        weapon = arm.weapon
        save = armor.save - (weapon.colour == "green" and target.has("composite")) if armor else SOFT_SAVE
        for distance in range(1, 1 if harmless(arm, mark) else min(FARTHEST, 2 * weapon.range) + 1):
            if range_fault(arm, mark, distance):
                continue
            dice, dark = weapon.dice + more_dice, night and distance > 1
            hit = weapon.hit + (1 if dark or distance > weapon.range else -(distance <= weapon.range // 2))
            if mark.airborne and not weapon.anti_air:
                dice, hit = dice - 2, 6
            share = odds.harm(max(1, dice), max(1, min(6, hit)), saves, max(1, save), 0, life)
            found = NIGHT_SIGHTS if arm.kind.has("night_sights") else NAKED_EYE
            shares[distance] = max(shares[distance], share * (found if dark else 1))
    return (shares[1], *shares[1:])

"""Rough harm at every range, so that hundreds of hexes can be weighed. The shot taken is an exact one."""

from functools import cache, lru_cache
from itertools import accumulate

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
from whitecell.games.waw85.movement.costs import MoveCosts
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.paths import cheapest

FARTHEST = 30
NIGHT_SIGHTS, NAKED_EYE = 0.65, 0.25
"""About how often a target is found in the dark."""
REDUCED = 0.6
"""The share of its worth that a reduced unit keeps."""

Table = tuple[float, ...]
"""A value at each range up to `FARTHEST`."""
Losses = tuple[float, ...]
"""The share of a whole unit's worth that each number of unsaved hits takes, from none to a kill."""


def losses(field: Field, name: str, shock: float) -> Losses:
    """`shock` is the share that disruption takes, which a rally gives back."""
    unit = field.units[name]
    left = [REDUCED] if unit.reduced else [1, REDUCED][: field.kind(name).steps]
    stages = [*left[: not unit.disrupted], *(each * (1 - shock) for each in left), 0]
    return tuple(stages[0] - stage for stage in stages)


@cache
def expected(dice: int, hit: int, saves: int, save: int, ignored: int, lost: Losses) -> float:
    chances = odds.net_hits(dice, hit, saves, save, ignored, len(lost) - 1)
    return sum(chance * loss for chance, loss in zip(chances, lost, strict=True))


def loaded_arms(field: Field, name: str) -> tuple[Armament, ...]:
    """A helicopter is rated by its hovering values."""
    kind = field.kind(name)
    arms = printed_arms(kind.back) if kind.helicopter else arms_of(field, name)
    return tuple(
        arm
        for arm in arms
        if not arm.weapon.missile or magazine(field, name, arm).ammo in ("ready", "low_ammo")
    )


def is_stabilised(arms: tuple[Armament, ...]) -> bool:
    return any(arm.weapon.colour == "orange" for arm in arms)


def moving_dice(field: Field, name: str, arms: tuple[Armament, ...]) -> int:
    """W85-11.0: what half a move costs its shot."""
    unit = field.units[name]
    return 0 if unit.mode else -(unit.side == "pact") if is_stabilised(arms) else -2


@lru_cache(maxsize=16384)
def by_range(
    arms: tuple[Armament, ...],
    more_dice: int,
    target: Kind,
    posture: Posture,
    shelter: tuple[int, bool],
    lost: Losses,
    night: bool,
) -> Table:
    """What the best of the arms should take. `shelter` is the cover, and whether it is dug in."""
    mark, shares = Mark("", target, "nato", "", 0, posture), [0.0] * (FARTHEST + 1)
    armor, (cover, dug_in) = target.armor, shelter
    saves = armor.dice + min(cover, MOST_ARMOUR_BONUS) if armor else cover
    for arm in arms:
        weapon = arm.weapon
        save = armor.save - (weapon.colour == "green" and target.has("composite")) if armor else SOFT_SAVE
        found = NIGHT_SIGHTS if arm.kind.has("night_sights") else NAKED_EYE
        for distance in range(1, 1 if harmless(arm, mark) else min(FARTHEST, 2 * weapon.range) + 1):
            if range_fault(arm, mark, distance):
                continue
            dice, dark = weapon.dice + more_dice, night and distance > 1
            hit = weapon.hit + (1 if dark or distance > weapon.range else -(distance <= weapon.range // 2))
            if mark.airborne and not weapon.anti_air:
                dice, hit = dice - 2, 6
            share = expected(max(1, dice), max(1, min(6, hit)), saves, max(1, save), dug_in, lost)
            shares[distance] = max(shares[distance], share * (found if dark else 1))
    return (shares[1], *shares[1:])


@lru_cache(maxsize=4096)
def or_farther(table: Table) -> Table:
    """For a firer that can choose its range."""
    return tuple(accumulate(reversed(table), max))[::-1]


@lru_cache(maxsize=1024)
def posts(move_costs: MoveCosts, start: Hex, budget: int) -> dict[Hex, int]:
    """Where a unit could go, by the ground alone."""
    return cheapest([start], move_costs.links, budget).costs


def nearest_sight(field: Field, among: dict[Hex, int], hex_: Hex, height: int) -> int | None:
    """The shortest range at which one of these hexes sees another."""
    distance, clear, levels = field.distance, field.clear, field.atlas.levels
    for far, post in sorted([(distance(hex_, post), post) for post in among]):
        if far > FARTHEST:
            break
        if far and clear(hex_, height, post, levels[post]):
            return far
    return None

"""W85-13: each unit's dice in an assault, and the exact chances of the whole."""

from collections.abc import Sequence
from typing import NamedTuple

from whitecell.engine.rules.modifiers import Modifier, total
from whitecell.games.waw85.concepts.counters import ENEMY, AssaultFactor
from whitecell.games.waw85.field import Fault, Field
from whitecell.games.waw85.fire import odds
from whitecell.games.waw85.fire.damage import life
from whitecell.games.waw85.fire.weapons import arms_of, in_box
from whitecell.kits.hexes.grid import Hex, hexside


class AssaultDice(NamedTuple):
    unit: str
    dice_terms: Sequence[Modifier]
    hit_terms: Sequence[Modifier]

    @property
    def dice(self) -> int:
        return max(1, total(self.dice_terms))

    @property
    def hit(self) -> int:
        return max(1, min(6, total(self.hit_terms)))


class AssaultRound(NamedTuple):
    attackers: Sequence[str]
    defenders: Sequence[str]
    attack: Sequence[AssaultDice]
    defence: Sequence[AssaultDice]
    dug_in: Sequence[str]
    """The defenders that each ignore one hit (W85-16.1)."""


class AssaultOdds(NamedTuple):
    win: float
    dealt: float
    taken: float
    """Hits expected, as far as they can be felt."""


def _value(field: Field, name: str) -> AssaultFactor | None:
    kind = field.kind(name)
    if kind.helicopter:
        return AssaultFactor(kind.he.dice, kind.he.hit) if kind.he else None
    return kind.assault


def blow_fault(field: Field, name: str, foes: Sequence[str]) -> Fault | None:
    if not _value(field, name):
        return f"{name} has no assault value.", "W85-13.0"
    heavy = next((foe for foe in foes if field.kind(foe).target == "heavy"), None)
    arms = [arm for arm in arms_of(field, name) if not in_box(field, arm) and arm.weapon.colour != "sam"]
    if heavy and not (field.kind(name).has("high_rate") or any(arm.firepower == "ap" for arm in arms)):
        return f"{name} needs AP or high-rate HE to assault heavy armour such as {heavy}.", "W85-13.0"
    return None


def _blow(field: Field, name: str, foes: Sequence[str], target: Hex) -> AssaultDice:
    value = _value(field, name)
    assert value
    dice, hit = [Modifier(value.dice, "assault")], [Modifier(value.hit, "assault")]
    if bonus := field.hq_bonus(name):
        dice.append(Modifier(bonus, "HQ", "W85-13.1"))
    if field.units[name].disrupted:
        return AssaultDice(name, dice, [*hit, Modifier(6 - value.hit, "disrupted", "W85-13.0")])
    kinds = [field.kind(foe) for foe in foes]
    if (
        field.kind(name).infantry
        and any(kind.vehicle for kind in kinds)
        and not any(kind.infantry for kind in kinds)
    ):
        hit.append(Modifier(-1, "unescorted vehicles", "W85-13.1"))
        dice += [Modifier(1, "vehicles in town", "W85-13.1")] * field.ground(target).built
    return AssaultDice(name, dice, hit + [Modifier(-1, "night", "W85-16.6")] * field.data.options.night)


def clash(field: Field, attackers: Sequence[str], origin: Hex, target: Hex) -> AssaultRound:
    defenders = field.holders(target, ENEMY[field.units[attackers[0]].side])
    attack, defence = (
        [_blow(field, name, foes, target) for name in own if not blow_fault(field, name, foes)]
        for own, foes in ((attackers, defenders), (defenders, attackers))
    )
    steady = [name for name in defenders if not field.units[name].disrupted]
    if steady and hexside(origin, target) in field.atlas.rivers:
        less, more = (Modifier(amount, "across a river", "W85-13.1.3") for amount in (-1, 1))
        attack = [AssaultDice(name, [*dice, less], [*hit, more]) for name, dice, hit in attack]
        defence = [
            AssaultDice(name, dice, [*hit, less] if name in steady else hit) for name, dice, hit in defence
        ]
    return AssaultRound(attackers, defenders, attack, defence, list(filter(field.dug_in, defenders)))


def shares(units: Sequence[str], hits: int) -> dict[str, int]:
    """W85-13.2: one each in turn, from the first."""
    return {name: len(range(place, hits, len(units))) for place, name in enumerate(units)}


def _spread(blows: Sequence[AssaultDice]) -> list[float]:
    chances = [1.0]
    for blow in blows:
        before, chances = chances, [0.0] * (len(chances) + blow.dice)
        for hits, chance in enumerate(before):
            for more, other in enumerate(odds.successes(blow.dice, blow.hit)):
                chances[hits + more] += chance * other
    return chances


def outlook(field: Field, fight: AssaultRound) -> AssaultOdds:
    """The attackers win if one of them is left holding the hex."""
    own, theirs = (sum(life(field, name) for name in side) for side in (fight.attackers, fight.defenders))
    win = dealt = taken = 0.0
    replies = _spread(fight.defence)
    felt = [
        (rolled - sum(bool(shares(order, rolled)[name]) for name in fight.dug_in), chance / 2)
        for rolled, chance in enumerate(_spread(fight.attack))
        for order in (fight.defenders, fight.defenders[::-1])
    ]
    for hits, chance in felt:
        for reply, other in enumerate(replies):
            win += chance * other * (reply < own and (hits > reply or hits >= theirs))
            dealt += chance * other * min(hits, theirs)
            taken += chance * other * min(reply, own)
    return AssaultOdds(win, dealt, taken)

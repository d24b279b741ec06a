"""The dice of a battle, with no map and no players. Real battles and the odds both run on this."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

ATTACKER, DEFENDER = 0, 1
Layer = Literal["land", "sea", "submarine", "deep", "air", "stealth"]
AIRBORNE: tuple[Layer, ...] = ("air", "stealth")
_ALL_BUT_AIR: tuple[Layer, ...] = ("land", "sea", "submarine", "deep", "stealth")
Stage = Literal["flak", "dive", "first strike", "attack", "defence"]
Roller = Callable[[str, str], int]
"""Takes the power and the purpose."""


class Combatant(Struct, frozen=True, omit_defaults=True):
    kind: str
    hit: int
    power: str = ""
    layer: Layer = "land"
    cost: int = 0
    dice: int = 1
    kills: int = 1
    """Units destroyed by each hit."""
    blind: tuple[Layer, ...] = ()
    """What it cannot hit."""
    first: bool = False
    """Its victims do not fire back."""
    ferry: bool = False
    """It only brings passengers, and leaves after the AA has fired."""
    rides: int = 0
    """The tag of the ferry that it is aboard."""
    tag: int = 0
    lives: int = 1
    """The hits that it takes to destroy it."""
    crowd: int = 1
    """So many like it are lost together to one hit."""
    why: str = ""
    """What has changed its printed numbers."""


class Hits(Struct, frozen=True, array_like=True):
    count: int
    blind: tuple[Layer, ...] = ()


class Shots(NamedTuple):
    """The dice of like units."""

    side: int
    kind: str
    hit: int
    dice: list[int]
    hits: int
    why: str = ""
    """How the hit number comes about, where that is not plain."""


Ending = tuple[Sequence[Combatant], Sequence[Combatant], tuple[int, int], float]
"""The attackers and the defenders left, the worth of each side's units that got away, and the chance."""


class Combat(Struct):
    sides: tuple[list[Combatant], list[Combatant]]
    """Each in its order of loss."""
    bombard: list[Combatant] = []
    flak: int = 0
    """What the AA hits on."""
    dive: int = 0
    """What a defending submarine needs to run deep from aircraft."""
    round: int = 1
    suffered: tuple[list[Hits], list[Hits]] = field(default_factory=lambda: ([], []))

    def copy(self) -> "Combat":
        return replace(self, sides=(list(self.sides[0]), list(self.sides[1])), suffered=([], []))

    def can_hit(self, side: int) -> bool:
        layers = {each.layer for each in self.sides[1 - side]}
        return any(each.hit and not layers.issubset(each.blind) for each in self.sides[side])

    @property
    def over(self) -> bool:
        return not (self.can_hit(ATTACKER) or self.can_hit(DEFENDER))

    @property
    def futile(self) -> bool:
        """Whether attackers that were left to themselves should break off."""
        return False

    def fight(self, roll: "Roller") -> tuple[int, int]:
        """To the end. Returns the worth of each side's units that got away."""
        saved = sum(each.cost for each in self.sides[ATTACKER] if each.ferry)
        for _, lost in fight_out(self, roll):
            saved -= sum(each.cost for each in lost[ATTACKER] if each.ferry)
        return saved, 0

    def endings(self, trials: int, exact: bool) -> tuple[Iterable["Ending"], int]:
        """For a subclass with its own dice: the ways to end, and how many battles were sampled."""
        raise NotImplementedError

    def plain(self) -> "Combat":
        """An approximation whose exact odds are quick to work out, for the computer and for retreats."""
        return self

    def exposed(self) -> int:
        """How many aircraft the AA can fire at."""
        return sum(each.layer == "air" for each in self.sides[ATTACKER]) if self.flak else 0


def fire(combat: Combat, stage: Stage, roll: Roller) -> list[Shots]:
    """Roll one stage's dice, and note the hits against each side."""
    if stage == "flak":
        return _flak(combat, roll)
    if stage == "dive":
        return _dive(combat, roll)
    if stage == "first strike":
        return [
            shots
            for side in (ATTACKER, DEFENDER)
            for shots in _volley(combat, side, [each for each in combat.sides[side] if each.first], roll)
        ]
    side = ATTACKER if stage == "attack" else DEFENDER
    firing = [each for each in combat.sides[side] if not each.first]
    if side == ATTACKER and combat.round == 1 and combat.sides[ATTACKER]:
        firing += combat.bombard
    return _volley(combat, side, firing, roll)


def flak_hits(count: int) -> Hits:
    return Hits(count, _ALL_BUT_AIR)


def _flak(combat: Combat, roll: Roller) -> list[Shots]:
    power = next((each.power for each in combat.sides[DEFENDER]), "")
    dice = [roll(power, "AA") for _ in range(combat.exposed())]
    if hits := sum(die <= combat.flak for die in dice):
        combat.suffered[ATTACKER].append(flak_hits(hits))
    return [Shots(DEFENDER, "AA", combat.flak, dice, hits)] if dice else []


def _dive(combat: Combat, roll: Roller) -> list[Shots]:
    if not (combat.dive and any(each.layer in AIRBORNE for each in combat.sides[ATTACKER])):
        return []
    defenders, dice = combat.sides[DEFENDER], []
    for index, each in enumerate(defenders):
        if each.layer == "submarine":
            dice.append(roll(each.power, "running deep"))
            if dice[-1] <= combat.dive:
                defenders[index] = replace(each, layer="deep")
    deep = sum(die <= combat.dive for die in dice)
    return [Shots(DEFENDER, "submarine", combat.dive, dice, deep)] if dice else []


def _volley(combat: Combat, side: int, firing: Sequence[Combatant], roll: Roller) -> list[Shots]:
    layers = {each.layer for each in combat.sides[1 - side]}
    groups: Counter[tuple[str, str, int, int, tuple[Layer, ...], str]] = Counter()
    for each in firing:
        if each.hit and not layers.issubset(each.blind):
            groups[each.power, each.kind, each.hit, each.kills, each.blind, each.why] += each.dice
    volley = []
    for (power, kind, hit, kills, blind, why), count in groups.items():
        dice = [roll(power, kind) for _ in range(count)]
        hits = kills * sum(die <= hit for die in dice)
        volley.append(Shots(side, kind, hit, dice, hits, why))
        if hits:
            combat.suffered[1 - side].append(Hits(hits, () if layers.isdisjoint(blind) else blind))
    return volley


def can_absorb(layers: Counter[Layer], hits: Sequence[Hits]) -> bool:
    """Whether each of these casualties can be given a hit of its own (Hall's condition)."""
    return all(
        sum(layers[layer] for layer in some)
        <= sum(each.count for each in hits if not set(some).issubset(each.blind))
        for size in range(1, len(layers) + 1)
        for some in combinations(layers, size)
    )


def targets(side: Sequence[Combatant]) -> list[Combatant]:
    """An entry for each hit that the side can take: first those that only damage, then those that destroy."""
    armour, bodies, crowded = [], [], 0
    for each in side:
        if each.lives > 1:
            armour += [each] * (each.lives - 1)
        if each.crowd == 1 or crowded % each.crowd == 0:
            bodies.append(each)
        crowded += each.crowd > 1
    return armour + bodies


def casualties(candidates: Sequence[Combatant], hits: Sequence[Hits]) -> list[Combatant]:
    """As many as the hits can reach, the earliest first."""
    total = sum(each.count for each in hits)
    if not any(each.blind for each in hits):
        return list(candidates[:total])
    lost: list[Combatant] = []
    layers: Counter[Layer] = Counter()
    full: set[Layer] = set()
    for each in candidates:
        if len(lost) < total and each.layer not in full:
            layers[each.layer] += 1
            if can_absorb(layers, hits):
                lost.append(each)
            else:
                layers[each.layer] -= 1
                full.add(each.layer)
    return lost


def remove(combat: Combat, side: int, lost: Iterable[Combatant]) -> list[Combatant]:
    """Take the side's losses. Returns them, with the passengers of lost ferries."""
    combat.suffered[side].clear()
    return strike_off(combat.sides[side], lost)


def strike_off(side: list[Combatant], hit: Iterable[Combatant]) -> list[Combatant]:
    """Give each of these entries of `targets` its hit. Returns the destroyed."""
    gone: list[Combatant] = []
    for each in hit:
        if each.crowd > 1:
            dead = [other for other in side if other.crowd > 1][: each.crowd]
        elif each.lives > 1:
            place = next(place for place, other in enumerate(side) if other.tag == each.tag)
            dead = [side[place]] if side[place].lives == 1 else []
            if not dead:
                side[place] = replace(side[place], lives=side[place].lives - 1)
        else:
            dead = [each]
        for other in dead:
            side.remove(other)
        gone += dead
    if ferries := {each.tag for each in gone if each.ferry}:
        gone += [each for each in side if each.rides in ferries]
        side[:] = [each for each in side if each.rides not in ferries]
    return gone


def release_ferries(combat: Combat) -> list[Combatant]:
    ferries = [each for each in combat.sides[ATTACKER] if each.ferry]
    combat.sides[ATTACKER][:] = [each for each in combat.sides[ATTACKER] if not each.ferry]
    return ferries


def fight_out(combat: Combat, roll: Roller) -> Iterator[tuple[list[Shots], list[list[Combatant]]]]:
    """Fight to the end by the orders of loss. Yields each exchange's dice, and each side's losses."""

    def exchange(*stages: Stage) -> tuple[list[Shots], list[list[Combatant]]]:
        shots = [each for stage in stages for each in fire(combat, stage, roll)]
        lost = [casualties(combat.sides[side], combat.suffered[side]) for side in (ATTACKER, DEFENDER)]
        return shots, [remove(combat, side, lost[side]) for side in (ATTACKER, DEFENDER)]

    yield exchange("flak")
    release_ferries(combat)
    yield exchange("dive")
    while not combat.over:
        yield exchange("first strike")
        yield exchange("attack", "defence")
        combat.round += 1

"""The dice of this edition's battles, with no map and no players: DX-11 to DX-20 and DX-23.

What a unit hits on depends on who else is left, so it is worked out afresh for every stage of every round.
Real battles, the exact odds and the simulated ones all run on `StagedCombat.volleys`.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, Self

from msgspec import field
from msgspec.structs import replace

from whitecell.games.deluxe.data import DESTROYER, INFANTRY, Profile
from whitecell.kits.areas.battles.combat import (
    ATTACKER,
    DEFENDER,
    Combat,
    Combatant,
    Hits,
    Layer,
    Roller,
    Shots,
    casualties,
    release_ferries,
    remove,
    targets,
)

Stage = Literal["first strike", "escape", "dogfight", "air strike", "general combat"]
FIRST_ROUND: tuple[Stage, ...] = ("first strike", "escape", "dogfight", "air strike", "general combat")
LATER_ROUNDS: tuple[Stage, ...] = ("first strike", "escape", "general combat")
SIDES = (ATTACKER, DEFENDER)
SURFACE: tuple[Layer, ...] = ("land", "sea", "submarine")
SURE = 6
Group = tuple[str, str, int, Layer]
"""Like units: their power, kind, printed value and layer."""


class Volley(NamedTuple):
    """The dice that like units are about to roll."""

    side: int
    power: str
    kind: str
    dice: int
    hit: int
    blind: tuple[Layer, ...] = ()
    why: str = ""
    layer: Layer = "land"
    """For an escape: that of the units."""
    dives: bool = False
    """For an escape: those that fail stay submerged."""


class CombatBonus(NamedTuple):
    """A national advantage in this battle."""

    name: str
    power: str
    kind: str
    attack: int
    defence: int
    dogfight: int


class StagedCombat(Combat):
    """`Combatant.hit` is the printed value for the unit's role."""

    cards: dict[str, Profile] = field(default_factory=dict)
    edges: list[CombatBonus] = field(default_factory=list)
    bunker: int = 0
    """How many defending infantry it shelters."""
    unhindered: str = ""
    """The power whose submarines need not mind destroyers."""
    escapes: str = "helpless"
    """Which defenders try: `helpless`, `always` or `never`."""
    struck: tuple[tuple[int, str, str], ...] = ()
    """The side, power and kind of those that have struck first in this round."""
    way_back: bool = False
    """The attacking ships have a zone to retreat to."""

    @property
    def stages(self) -> tuple[Stage, ...]:
        return FIRST_ROUND if self.round == 1 else LATER_ROUNDS

    def can_hit(self, side: int) -> bool:
        layers = {each.layer for each in self.sides[1 - side]}
        if self.round == 1 and any(each.side == side for each in self._dogfight()):
            return True
        return any(self._can_fire(each.kind, each.hit, side, layers) for each in self.sides[side])

    @property
    def futile(self) -> bool:
        return not self.can_hit(ATTACKER)

    @property
    def broken_off(self) -> bool:
        """Between rounds: whether attackers that were told to fight to the end would leave now."""
        free = self.way_back or all(each.layer == "air" for each in self.sides[ATTACKER])
        return self.round > 1 and free and self.futile and self.can_hit(DEFENDER)

    def volleys(self, stage: Stage, sides: Sequence[int] = SIDES) -> list[Volley]:
        if not all(self.sides):
            return []
        if stage == "dogfight":
            return [volley for volley in self._dogfight() if volley.side in sides]
        if stage == "escape":
            willing = self.runaways(self.escapes) if DEFENDER in sides else []
            return [*(volley for side in sides for volley in self.submerged(side)), *willing]
        return [volley for side in sides for volley in self._fire(side, stage)]

    def hindered(self, power: str, side: int) -> bool:
        """DX-15: whether its submarines face a destroyer that counts."""
        return power != self.unhindered and any(each.kind == DESTROYER for each in self.sides[1 - side])

    def runaways(self, setting: str) -> list[Volley]:
        """DX-19: the defenders that choose to try to get away, and what they need."""
        if setting == "never":
            return []
        layers = {each.layer for each in self.sides[ATTACKER]}
        return [
            self.attempt(DEFENDER, power, kind, count, layer)
            for (power, kind, hit, layer), count in _groups(self.sides[DEFENDER]).items()
            if self.cards[kind].escape and layer != "deep"
            if setting == "always" or not self._can_fire(kind, hit, DEFENDER, layers)
        ]

    def submerged(self, side: int) -> list[Volley]:
        """DX-19: submarines that are hunted below try again in every round."""
        below = _groups(each for each in self.sides[side] if each.layer == "deep")
        return [self.attempt(side, power, kind, count, "deep") for (power, kind, *_), count in below.items()]

    def attempt(self, side: int, power: str, kind: str, count: int, layer: Layer) -> Volley:
        dives = layer in ("submarine", "deep") and self.round > 1
        needs = SURE if dives and not self.hindered(power, side) else self.cards[kind].escape
        return Volley(side, power, kind, count, needs, layer=layer, dives=dives)

    def _can_fire(self, kind: str, hit: int, side: int, layers: set[Layer]) -> bool:
        card = self.cards[kind]
        if card.salvo and (self.round > 1 or (side == DEFENDER and "land" not in layers)):
            return False
        return bool(hit) and not card.shots and not layers.issubset(self._blind(kind, layers))

    def _blind(self, kind: str, layers: set[Layer]) -> tuple[Layer, ...]:
        """DX-18 and DX-19: only a destroyer reaches a submerged submarine."""
        blind = self.cards[kind].blind
        return (*blind, "deep") if "deep" in layers and kind != DESTROYER else blind

    def _dogfight(self) -> list[Volley]:
        """DX-16. The AA rolls together with the aircraft, so its victims still fire."""
        aircraft = [[each for each in side if each.layer == "air"] for side in self.sides]
        found = []
        for side in SIDES:
            for (power, kind, *_), count in _groups(aircraft[side] if aircraft[1 - side] else ()).items():
                if value := self.cards[kind].dogfight[side]:
                    bonuses = [(e.dogfight, e.name) for e in self.edges if (e.power, e.kind) == (power, kind)]
                    found.append(_volley(side, power, kind, count, value, SURFACE, bonuses))
        exposed = len(aircraft[ATTACKER])
        for (power, kind, hit, _), count in _groups(self.sides[DEFENDER] if exposed else ()).items():
            if shots := min(exposed, count * self.cards[kind].shots):
                found.append(
                    _volley(DEFENDER, power, kind, shots, hit, SURFACE, self._edges(DEFENDER, power, kind))
                )
                exposed -= shots
        return found

    def _strikes_first(self, side: int, group: Group, stage: Stage, enemies: set[str]) -> bool:
        """DX-14. In the first round aircraft must dogfight before they strike."""
        power, kind, _, layer = group
        foil = self.cards[kind].first_without
        if not foil or (stage == "air strike") != (layer == "air" and self.round == 1):
            return False
        return foil not in enemies or (layer == "submarine" and power == self.unhindered)

    def _fire(self, side: int, stage: Stage) -> Iterator[Volley]:
        groups, enemies = _groups(self.sides[side]), self.sides[1 - side]
        if stage == "general combat":
            firing = [group for group in groups if (side, *group[:2]) not in self.struck]
        else:
            kinds = {each.kind for each in enemies}
            firing = [group for group in groups if self._strikes_first(side, group, stage, kinds)]
        layers = {each.layer for each in enemies}
        helped = self._helped(side, groups) if firing else {}
        for group in firing:
            power, kind, hit, layer = group
            if not self._can_fire(kind, hit, side, layers):
                continue
            card, bonuses = self.cards[kind], self._edges(side, power, kind)
            if card.superiority and not any(
                e.hit > hit and self.cards[e.kind].domain == card.domain for e in enemies
            ):
                bonuses.append((1, f"{'ground' if layer == 'land' else layer} superiority"))
            blind = () if layers.isdisjoint(blind := self._blind(kind, layers)) else blind
            for helper, count in helped.get(group, {"": groups[group]}).items():
                own = [*bonuses, (1, helper)] if helper else bonuses
                yield _volley(side, power, kind, count * (card.salvo or 1), hit, blind, own)
        if stage == "general combat" and side == ATTACKER and self.round == 1:
            for (power, kind, hit, _), count in _groups(self.bombard).items():
                yield Volley(side, power, kind, count, hit, why="bombarding")

    def _edges(self, side: int, power: str, kind: str) -> list[tuple[int, str]]:
        return [
            (each.defence if side == DEFENDER else each.attack, each.name)
            for each in self.edges
            if (each.power, each.kind) == (power, kind)
        ]

    def _helped(self, side: int, groups: Counter[Group]) -> dict[Group, dict[str, int]]:
        """DX-11 and DX-12: how many of a group each helper gives +1 to, and under `""` the rest."""
        free = Counter({"bunker": self.bunker})
        for (_, kind, *_), count in groups.items():
            free[kind] += count
        helped = {}
        # The weakest units are paired first, as the fewest kinds can support them.
        for group in sorted(groups, key=lambda group: group[2]):
            kind, left, shares = group[1], groups[group], {}
            for helper in self.cards[kind].support if side == ATTACKER else ["bunker"] * (kind == INFANTRY):
                if paired := min(left, free[helper]):
                    shares[helper], free[helper], left = paired, free[helper] - paired, left - paired
            if shares:
                helped[group] = shares | ({"": left} if left else {})
        return helped

    def note_stage(self, stage: Stage, volleys: Iterable[Volley]) -> None:
        if stage == "general combat":
            self.struck = ()
        elif stage in ("first strike", "air strike"):
            self.struck += tuple(dict.fromkeys(each[:3] for each in volleys))

    def shoot(self, stage: Stage, roll: Roller) -> list[Shots]:
        """Roll a stage's dice, and note the hits against each side."""
        volleys, shots = self.volleys(stage), []
        for side, power, kind, count, hit, blind, why, *_ in volleys:
            dice = [roll(power, kind) for _ in range(count)]
            shots.append(Shots(side, kind, hit, dice, hits := sum(die <= hit for die in dice), why))
            if hits:
                self.suffered[1 - side].append(Hits(hits, blind))
        self.note_stage(stage, volleys)
        return shots

    def flee(self, tries: Sequence[Volley], roll: Roller) -> tuple[list[Shots], list[list[Combatant]]]:
        """Returns the dice, and those that have left each side."""
        shots, gone = [], []
        for side, power, kind, count, needs, *_ in tries:
            dice = [] if needs == SURE else [roll(power, "escape") for _ in range(count)]
            shots.append(Shots(side, kind, needs, dice, count - sum(die > needs for die in dice)))
        for side, units in enumerate(self.sides):
            results = [(each, own.hits) for each, own in zip(tries, shots, strict=True) if each.side == side]
            units[:], away = after_escapes(units, results)
            gone.append(away)
        return shots, gone

    def copy(self) -> Self:
        return replace(self, sides=(list(self.sides[0]), list(self.sides[1])), suffered=([], []))

    def fight(self, roll: Roller) -> tuple[int, int]:
        saved = [0, 0]
        while not self.over:
            if self.broken_off:
                saved[ATTACKER] += sum(each.cost for each in self.sides[ATTACKER])
                self.sides[ATTACKER].clear()
                break
            for stage in self.stages:
                if stage == "escape":
                    for side, gone in enumerate(self.flee(self.volleys(stage), roll)[1]):
                        saved[side] += sum(each.cost for each in gone)
                elif self.shoot(stage, roll):
                    for side in SIDES:
                        remove(self, side, casualties(targets(self.sides[side]), self.suffered[side]))
                if stage == "dogfight":
                    saved[ATTACKER] += sum(each.cost for each in release_ferries(self))
            self.round += 1
        return saved[ATTACKER] + sum(each.cost for each in release_ferries(self)), saved[DEFENDER]

    def plain(self) -> Combat:
        """Hit numbers are frozen. Extra lives become extra units, and a salvo a bombardment."""
        sides: tuple[list[Combatant], list[Combatant]] = ([], [])
        opening = [Combatant("", each.hit) for each in self.bombard]
        for side, units in enumerate(self.sides):
            numbers: dict[str, list[int]] = {}
            for volley in replace(self, struck=(), bombard=[])._fire(side, "general combat"):
                numbers.setdefault(volley.kind, []).extend([volley.hit] * volley.dice)
            foils = {each.kind for each in self.sides[1 - side]}
            bodies = targets([each for each in units if not each.ferry])
            spare = sum(each.lives - 1 for each in units)
            sides[side].extend([Combatant("", 0, layer="sea")] * spare)
            for each in bodies[spare:]:
                card, own = self.cards[each.kind], numbers.get(each.kind)
                hit = own.pop() if own else 0
                if card.salvo and side == ATTACKER:
                    opening += [Combatant("", hit)] * card.salvo
                first = bool(card.first_without) and card.first_without not in foils
                sides[side].append(
                    Combatant("", 0 if card.salvo else hit, "", each.layer, each.cost, first=first)
                )
        guns = any(self.cards[each.kind].shots for each in self.sides[DEFENDER])
        aircraft = [sum(each.layer == "air" for each in side) for side in sides]
        if self.round == 1 and (downed := round(aircraft[ATTACKER] * guns / 6 + aircraft[DEFENDER] / 4)):
            for each in [each for each in sides[ATTACKER] if each.layer == "air"][:downed]:
                sides[ATTACKER].remove(each)
                sides[ATTACKER].insert(0, replace(each, hit=0))
        return Combat(sides, opening, round=self.round)


def after_escapes(
    side: Sequence[Combatant], results: Iterable[tuple[Volley, int]]
) -> tuple[list[Combatant], list[Combatant]]:
    """Those that stay and those that go, given how many of each try get away. The dearest go first."""
    gone, below = set[int](), set[int]()
    for each, away in results:
        like = (each.power, each.kind, each.layer)
        places = [place for place, u in enumerate(side) if (u.power, u.kind, u.layer) == like][::-1]
        gone.update(places[:away])
        below.update(places[away : each.dice] if each.dives else ())
    units = [replace(unit, layer="deep") if place in below else unit for place, unit in enumerate(side)]
    return [unit for place, unit in enumerate(units) if place not in gone], [
        units[place] for place in sorted(gone)
    ]


def _groups(units: Iterable[Combatant]) -> Counter[Group]:
    return Counter([(each.power, each.kind, each.hit, each.layer) for each in units])


def _volley(
    side: int,
    power: str,
    kind: str,
    dice: int,
    value: int,
    blind: tuple[Layer, ...],
    bonuses: Sequence[tuple[int, str]],
) -> Volley:
    """The reason reads `3, +1 ground superiority`."""
    terms = [f"+{amount} {name}" for amount, name in bonuses if amount]
    why = ", ".join([str(value), *terms]) if terms else ""
    return Volley(side, power, kind, dice, min(6, value + sum(amount for amount, _ in bonuses)), blind, why)

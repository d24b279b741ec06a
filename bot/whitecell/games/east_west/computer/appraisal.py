"""What a deployment on one map is worth: its attacks, the towns, and what each side could strike next."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from whitecell.engine.rules.modifiers import total
from whitecell.games.east_west.combat import odds
from whitecell.games.east_west.computer.occupation import PotentialOccupation
from whitecell.games.east_west.computer.threats import Threats
from whitecell.games.east_west.computer.timing import outlook
from whitecell.games.east_west.computer.values import Values, chances
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, Side
from whitecell.games.east_west.victory import has_stayed
from whitecell.kits.hexes.grid import Hex

FEAR, HOPE = (1.0, 0.5), (0.25, 0.4)
"""The weights of the enemy's next attacks and of its own: when it moves first in the turn, and second."""
OPENING = (1.0, 0.25)
"""In a set-up, those of the side that will move first, and of the other."""
NEARNESS = {0: 0.5, 1: 0.1}
"""By turns left, the share of a point for a town that only this side could reach in its next move."""
STRAFING = 0.06
"""The share of its largest stack that each enemy base, airfield or launcher will destroy in a turn."""
MOST_STRAFERS = 5

Party = tuple[tuple[int, Hex], ...]
"""Attackers, and where each stands."""


class Post(NamedTuple):
    hex: Hex
    target: Hex | None = None


class _Enemy(NamedTuple):
    hex: Hex
    defence: int
    worth: float
    ground: float
    """The worth of driving it out."""
    attack: tuple[int, int]
    """The strength of its vehicles, and of its foot."""


class _Spot(NamedTuple):
    """What a hex means for one unit."""

    defence: int
    town: float
    banked: float
    """A town that it scores before the enemy moves again."""
    covers: int
    """The towns that it could reach next."""
    prey: list[tuple[int, tuple[int, float]]]
    """Each enemy stack that it could attack next turn: the stack's number, then (this unit, its ease)."""
    firing: float


def parties(posts: Sequence[Post]) -> dict[Hex, Party]:
    found: dict[Hex, Party] = {}
    for unit, (hex_, target) in enumerate(posts):
        if target:
            found[target] = (*found.get(target, ()), (unit, hex_))
    return found


class Appraisal:
    """Values a `Post` for each of `units`. Units and enemy stacks are referred to by their index."""

    def __init__(self, field: Field, side: Side, map_: str, units: Sequence[str]) -> None:
        self.field, self.atlas, self.side, self.units = field, field.atlas, side, units
        self.values, self.second = Values(field), field.state.initiative.get(map_, side) != side
        last, setting_up = not self.values.turns_left, field.state.phase == "set-up"
        self.fear = 0 if last and self.second else FEAR[self.second]
        self.hope = 0 if last else HOPE[self.second]
        if setting_up:
            first = field.data.theatres[map_].first
            self.hope = OPENING[first != side] if first else sum(OPENING) / 2
            self.fear = sum(OPENING) - self.hope
        self.spot, self.fight, self.mixed = cache(self._spot), cache(self._fight), cache(self._mixed)
        held = [
            hex_ for hex_ in field.stacks if self.atlas.map_of[hex_] == map_ and hex_ in self.atlas.country
        ]
        enemies = (self._enemy(hex_) for hex_ in held if field.holder(hex_) != side)
        self.enemies = sorted(enemies, key=lambda enemy: -enemy.worth / enemy.defence)
        self.number = {enemy.hex: number for number, enemy in enumerate(self.enemies)}
        self.threats = Threats(self.values, side, list(self.number))
        self.their_force = [arm for enemy in self.enemies for arm in enemy.attack]
        self.nearness = 0 if setting_up else self.values.point * NEARNESS.get(self.values.turns_left, 0)
        self.occupation = (
            PotentialOccupation(field, side, map_, units, list(self.number)) if self.nearness else None
        )
        self.fixed = {
            hex_: self._unmoving(still)
            for hex_ in held
            if field.holder(hex_) == side
            and (still := [name for name in field.at(hex_) if name not in units])
        }
        self.strafing = 0 if last else self._strafing(map_)
        self.firing = {
            name
            for name in units
            if any(
                self.atlas.distance(field.hex(name), hex_) <= field.kinds[name].range for hex_ in self.number
            )
        }
        """The launchers that have a target in range, and would lose their shot by moving."""
        self.power = [field.strength(name) for name in units]
        self.worth = [self.values.units([name]) for name in units]

    def of(self, posts: Sequence[Post]) -> float:
        """A search calls this thousands of times, so it is one flat pass."""
        alive, standing, theirs = [1.0] * len(posts), [1.0] * len(self.enemies), list[float](self.their_force)
        value = 0.0
        for target, party in parties(posts).items():
            gain, lost, slain = self.fight(target, party)
            value += gain
            standing[number := self.number[target]] = 1 - slain
            theirs[2 * number] *= 1 - slain
            theirs[2 * number + 1] *= 1 - slain
            for unit, _ in party:
                alive[unit] = 1 - lost
        stacks: dict[Hex, tuple[float, float, float, float]] = dict(self.fixed)
        hunters: list[list[tuple[int, float]]] = [[] for _ in standing]
        covered = 0
        for unit, (hex_, _) in enumerate(posts):
            defence, town, banked, covers, prey, firing = self.spot(unit, hex_)
            value += firing
            share = alive[unit]
            if stack := stacks.get(hex_):
                worth = stack[1] + self.worth[unit] * share
                stacks[hex_] = (
                    stack[0] + defence,
                    worth,
                    max(stack[2], town * share),
                    max(stack[3], banked * share),
                )
            else:
                stacks[hex_] = defence, self.worth[unit] * share, town * share, banked * share
            if share > 0.5:
                covered |= covers
            for number, hunter in prey:
                hunters[number].append(hunter)
        exposed = []
        for hex_, (held, worth, town, banked) in stacks.items():
            value += banked or town
            if self.fear and (chasing := self.threats.hunters(hex_)):
                worth += 0 if banked else town
                exposed.append((-worth / (held or 1), worth, held or 1, chasing))
        value -= self.fear * self.threats.raids(theirs, sorted(exposed))
        *_, runner_up, largest = 0, 0, *sorted([stack[1] for stack in stacks.values()])
        value -= self.strafing * (largest + runner_up / 2)
        hunted = []
        for enemy, share, chasing in zip(self.enemies, standing, hunters, strict=True):
            if chasing and share > 0.5:
                hunted.append((0, enemy.worth * share, enemy.defence, chasing))
        if hunted:
            ours = [power * share for power, share in zip(self.power, alive, strict=True)]
            value += self.hope * self.threats.raids(ours, hunted)
        return (
            value + self.nearness * self.occupation.lead(covered, stacks, standing)
            if self.occupation
            else value
        )

    def _fight(self, target: Hex, party: Party) -> tuple[float, float, float]:
        """An attack's expected gain, and the shares that the attackers and the defenders lose."""
        field, rules, enemy = self.field, self.field.data.combat, self.enemies[self.number[target]]
        attack = 0
        for unit, hex_ in party:
            wading = (hex_, target) in self.atlas.rivers and not field.kinds[self.units[unit]].foot
            mixed = self.mixed(tuple(other for other, post in party if post == hex_))
            attack += max(1, self.power[unit] - rules.river * wading - rules.mixed_nations * mixed)
        if not (column := odds.column_for(field.data, attack, enemy.defence)):
            return 0, 0, 0
        lost, slain, cleared = chances(tuple(column.results))
        ground = enemy.ground
        return (
            slain * enemy.worth + cleared * ground - lost * sum(self.worth[unit] for unit, _ in party),
            lost,
            slain,
        )

    def _mixed(self, stack: tuple[int, ...]) -> bool:
        return odds.is_mixed(self.field, [self.units[unit] for unit in stack])

    def _enemy(self, hex_: Hex) -> _Enemy:
        field, attack = self.field, [0, 0]
        for name in field.troops(hex_):
            attack[field.kinds[name].foot] += field.strength(name)
        return _Enemy(
            hex_,
            max(1, sum(map(total, odds.defence_values(field, hex_)))),
            self.values.units(field.at(hex_)),
            self.values.clearing(self.side, hex_),
            (attack[0], attack[1]),
        )

    def _strafing(self, map_: str) -> float:
        roles = [self.field.kinds[name].role for name in self.field.on_map(ENEMY[self.side], [map_])]
        strafers = min(MOST_STRAFERS, sum(role not in ("troops", "partisan") for role in roles))
        return STRAFING * strafers * (1 + outlook(self.field, ENEMY[self.side])) / 2

    def _unmoving(self, names: list[str]) -> tuple[float, float, float, float]:
        defence = sum(total(odds.defence_value(self.field, name)) for name in names)
        return defence, self.values.units(names), 0, 0

    def _spot(self, unit: int, hex_: Hex) -> _Spot:
        field, name = self.field, self.units[unit]
        kind = field.kinds[name]
        settled = hex_ == field.hex(name) and has_stayed(field, name)
        town = self.values.taking(self.side, hex_) if settled else self.values.entering(self.side, hex_)
        banked = settled and self.second
        prey = [
            (number, (unit, ease))
            for number, enemy in enumerate(self.enemies)
            if self.hope and (ease := self.threats.ease(kind.foot, kind.move, hex_, enemy.hex))
        ]
        covers = self.occupation.covers(unit, hex_) if self.occupation else 0
        if settled and town and not self.values.turns_left and hex_ not in field.state.markers:
            # It has a whole point for this town, and so no half point.
            town -= self.nearness
        firing = self.values.strike * (name in self.firing and hex_ == field.hex(name))
        return _Spot(
            total(odds.defence_value(field, name, hex_)),
            town * (not banked),
            town * banked,
            covers,
            prey,
            firing,
        )

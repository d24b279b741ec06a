"""Improves a deployment by many small changes, keeping those that its appraisal likes."""

import math
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from random import Random
from typing import NamedTuple

from whitecell.games.east_west.combat import odds
from whitecell.games.east_west.computer.appraisal import Appraisal, Post
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import Side
from whitecell.games.east_west.movement.paths import Mover, Surroundings
from whitecell.games.east_west.victory import has_stayed, is_prize
from whitecell.kits.hexes.grid import Hex

TRIES_A_CHOICE = 120
FEW_UNITS = 15
DANGEROUS_ODDS = 2
HEAT = 0.3
"""The annealing's first temperature, in political points: a change this much worse is often kept."""
STRAYING, RESITING = 0.02, 0.003
"""The cost of each hex between a unit and where the march, or the ready set-up, would have put it."""


class Effort(NamedTuple):
    work: int
    """The search's budget: tries, multiplied by the units and stacks that each try looks at."""
    rng: Random
    out_of_time: Callable[[], bool]


class Tactics:
    """With `sites` it is a set-up: each unit may stand in any of its own, and none attacks."""

    def __init__(
        self, field: Field, side: Side, map_: str, moving: bool, sites: Mapping[str, list[Hex]] | None = None
    ) -> None:
        self.field, self.side, self.straying = field, side, RESITING if sites else STRAYING
        self.units = [
            name
            for name in field.on_map(side, [map_])
            if field.kinds[name].move and field.hex(name) in field.atlas.country
        ]
        self.appraisal = Appraisal(field, side, map_, self.units)
        around = Surroundings(field, side)
        # Whether a hex is full will depend on the deployment.
        around.full = set()
        self.reach = [
            sites[name] if sites else self._reach(name, around) if moving else [field.hex(name)]
            for name in self.units
        ]
        self.posts = [
            {} if sites else self._posts(name, reach)
            for name, reach in zip(self.units, self.reach, strict=True)
        ]
        """For each unit and target, where it could attack from."""
        self.able = {
            target: able
            for target in self.appraisal.number
            if (able := [unit for unit, posts in enumerate(self.posts) if target in posts])
        }
        self.busy = [
            unit
            for unit, name in enumerate(self.units)
            if sites
            or self.posts[unit]
            or (moving and (self.appraisal.threats.hunters(field.hex(name)) or len(self.units) <= FEW_UNITS))
        ]
        """In a large army, those that are far from the enemy just march."""
        self.room = Counter({hex_: field.room(hex_) for reach in self.reach for hex_ in reach})
        self.room.update(map(field.hex, self.units))

    def _reach(self, name: str, around: Surroundings) -> list[Hex]:
        start = self.field.hex(name)
        if self.field.units[name].moved or self._is_garrison(name):
            return [start]
        reach = sorted(Mover(self.field, name, around).free_reach())
        return reach if reach and start in around.closed else [start, *reach]

    def _is_garrison(self, name: str) -> bool:
        """The weakest of those that score a town by staying this turn. Only danger moves it."""
        field, town = self.field, self.field.hex(name)
        if not is_prize(field, self.side, town):
            return False
        hunters = self.appraisal.threats.hunters(town)
        attack = sum(self.appraisal.their_force[hunter] * ease for hunter, ease in hunters)
        if attack >= DANGEROUS_ODDS * field.strength(name):
            return False
        settled = (each for each in field.troops(town) if has_stayed(field, each))
        return name == min(settled, key=field.strength, default=None)

    def _posts(self, name: str, reach: list[Hex]) -> dict[Hex, list[Hex]]:
        found: dict[Hex, list[Hex]] = {}
        for hex_ in () if self.field.units[name].attacked else reach:
            for target in self.field.atlas.neighbours[hex_]:
                if target in self.appraisal.number and not odds.attack_fault(self.field, name, hex_, target):
                    found.setdefault(target, []).append(hex_)
        return found

    def improve(self, marched: Mapping[str, Hex], effort: Effort) -> tuple[float, list[Post]]:
        """`marched` is where each unit would go otherwise. Returns the best worth and its deployment."""
        rng, wanted, tries = effort.rng, [marched[name] for name in self.units], self._tries(effort.work)
        posts = self._plainly_aimed(wanted)
        worth, astray, taken = self.appraisal.of(posts), 0.0, dict(Counter(wanted))
        best, distance = (worth, posts), cache(self.field.atlas.distance)
        for count in range(tries):
            if count % 64 == 0 and effort.out_of_time():
                break
            changes = self._changes(posts, rng)
            after, crowd, further = list(posts), dict(taken), astray
            for unit, post in changes.items():
                after[unit], left = post, posts[unit].hex
                crowd[left] -= 1
                crowd[post.hex] = crowd.get(post.hex, 0) + 1
                further += self.straying * (distance(post.hex, wanted[unit]) - distance(left, wanted[unit]))
            if after == posts or [1 for post in changes.values() if crowd[post.hex] > self.room[post.hex]]:
                continue
            value = self.appraisal.of(after) - further
            if value - worth >= HEAT * (1 - count / tries) ** 2 * math.log(1 - rng.random()):
                posts, worth, astray = after, value, further
                taken = {hex_: units for hex_, units in crowd.items() if units}
                if worth > best[0]:
                    best = worth, posts
        return best

    def _plainly_aimed(self, hexes: list[Hex]) -> list[Post]:
        """The best attack gets the units that it needs, then the next best, and so on."""
        posts, fight = [Post(hex_) for hex_ in hexes], self.appraisal.fight
        while True:
            attacks = []
            for target, able in self.able.items():
                free = [
                    unit
                    for unit in able
                    if not posts[unit].target and hexes[unit] in self.posts[unit][target]
                ]
                party = tuple(
                    (unit, hexes[unit]) for unit in sorted(free, key=lambda unit: len(self.posts[unit]))
                )
                if all(post.target != target for post in posts):
                    attacks += [
                        (fight(target, party[:count])[0], target, party[:count])
                        for count in range(1, len(party) + 1)
                    ]
            gain, target, party = max(attacks, key=lambda attack: attack[0], default=(0, "", ()))
            if gain <= 0:
                return posts
            for unit, hex_ in party:
                posts[unit] = Post(hex_, target)

    def _tries(self, work: int) -> int:
        choices = sum(len(self.reach[unit]) - 1 + len(self.posts[unit]) for unit in self.busy)
        return min(TRIES_A_CHOICE * choices, work // (len(self.units) + len(self.appraisal.enemies) + 1))

    def _some_target(self, unit: int, hex_: Hex, rng: Random) -> Hex | None:
        targets = [target for target, posts in self.posts[unit].items() if hex_ in posts]
        return rng.choice(targets) if targets else None

    def _changes(self, posts: list[Post], rng: Random) -> dict[int, Post]:
        unit, other, kind = rng.choice(self.busy), posts[rng.choice(self.busy)], rng.random()
        if kind < 0.15 and self.posts[unit]:
            return self._massed(rng.choice(list(self.posts[unit])), unit, rng)
        if kind < 0.3 and self.posts[unit]:
            target = other.target if other.target in self.posts[unit] else rng.choice(list(self.posts[unit]))
            return {unit: Post(rng.choice(self.posts[unit][target]), target)}
        if kind < 0.4:
            here = posts[unit].hex
            return {unit: Post(here, self._some_target(unit, here, rng) if kind < 0.37 else None)}
        if kind < 0.55 and other.hex in self.reach[unit]:
            return {unit: self._as(unit, other)}
        hex_ = self.reach[unit][0] if kind > 0.97 else rng.choice(self.reach[unit])
        post = Post(hex_, self._some_target(unit, hex_, rng))
        together = kind < 0.75
        return {
            each: self._as(each, post)
            for each, now in enumerate(posts)
            if each == unit or (together and now.hex == posts[unit].hex and hex_ in self.reach[each])
        }

    def _as(self, unit: int, post: Post) -> Post:
        return post if post.target and post.hex in self.posts[unit].get(post.target, ()) else Post(post.hex)

    def _massed(self, target: Hex, first: int, rng: Random) -> dict[int, Post]:
        """No unit gains by attacking alone, so they are also tried in parties."""
        others = [unit for unit in self.able[target] if unit != first]
        needed = self.appraisal.enemies[self.appraisal.number[target]].defence * rng.uniform(2, 4.5)
        party: dict[int, Post] = {}
        manned: list[Hex] = []
        for unit in (first, *rng.sample(others, len(others))):
            if free := [hex_ for hex_ in self.posts[unit][target] if manned.count(hex_) < self.room[hex_]]:
                manned.append(rng.choice([hex_ for hex_ in free if hex_ in manned] or free))
                party[unit] = Post(manned[-1], target)
                if (needed := needed - self.appraisal.power[unit]) <= 0:
                    break
        return party

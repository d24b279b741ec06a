"""Plans one map's moves: hold what is being taken, mass for attacks, and send the rest after towns."""

import math
from collections import Counter, defaultdict
from functools import lru_cache

from whitecell.engine.rules.modifiers import total
from whitecell.games.east_west.combat import odds
from whitecell.games.east_west.computer.assault import gain, ground_worth, stake
from whitecell.games.east_west.computer.doctrine import Doctrine
from whitecell.games.east_west.data import Costs, UnitType
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.atlas import Atlas
from whitecell.games.east_west.maps.sheets import ENEMY, Side
from whitecell.games.east_west.movement.costs import exits
from whitecell.games.east_west.movement.paths import Mover, Surroundings
from whitecell.games.east_west.victory import is_prize
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.paths import cheapest

MOST_ATTACKERS = 10
STRIKING_DISTANCE = 4
"""How far off an enemy unit can start and still attack a hex, in the usual ground."""
LIBERATION = 0.8
"""How many claims a lost town outweighs: taking it back also takes the enemy's point away."""
FAR = 99


@lru_cache(maxsize=1024)
def distances_to(
    atlas: Atlas, costs: Costs, foot: bool, side: Side, goal: Hex, most: float = math.inf
) -> dict[Hex, int]:
    """What the ground alone costs from each hex to a goal, keeping out of neutral countries."""
    ground, closed = (
        exits(atlas, costs, UnitType("", (), foot=foot, marsh=0 if foot else 2)),
        atlas.closed_to[side],
    )

    def steps(here: Hex) -> list[tuple[Hex, int]]:
        return [step for step in ground.get(here, ()) if step[0] in atlas.owner and step[0] not in closed]

    return cheapest([goal], steps, most).costs


def threats(field: Field, side: Side, map_: str) -> Counter[Hex]:
    """The enemy strength that could attack each hex next turn."""
    found: Counter[Hex] = Counter()
    for hex_ in sorted(field.manned(ENEMY[side])):
        if field.atlas.map_of[hex_] == map_:
            strength = sum(map(field.strength, field.troops(hex_)))
            for near in field.atlas.grids[map_].within(hex_, STRIKING_DISTANCE):
                found[near] += strength
    return found


class Plan:
    """Moves the units on a scratch copy of the state, so that each order is legal after those before it."""

    def __init__(self, field: Field, doctrine: Doctrine, side: Side, map_: str) -> None:
        self.doctrine = doctrine
        self.field, self.side, self.atlas = field, side, field.atlas
        self.around = Surroundings(field, side)
        self.orders: list[str] = []
        self.threat = threats(field, side, map_)
        self.enemy_hexes = [
            hex_ for hex_ in field.stacks if field.holder(hex_) != side and self.atlas.map_of[hex_] == map_
        ]
        self.prizes = {
            hex_
            for hex_ in self.atlas.towns
            if self.atlas.map_of[hex_] == map_ and is_prize(field, side, hex_)
        }
        own = [
            name
            for name in field.on_map(side, [map_])
            if field.kinds[name].move and field.hex(name) in self.atlas.country
        ]
        self.staying = self._garrisons(own)
        self.reach = {
            name: self._reach(name)
            for name in own
            if not field.units[name].moved and name not in self.staying
        }
        self.claims: defaultdict[Hex, float] = defaultdict(float)
        own_strength, enemy_strength = (
            sum(map(field.strength, field.on_map(each, [map_]))) for each in (side, ENEMY[side])
        )
        late = field.data.turns - field.state.turn <= self.doctrine.harvest_turns
        self.claims |= dict.fromkeys(self.prizes & field.state.markers.keys(), -LIBERATION)
        self.harvesting = late or own_strength >= self.doctrine.upper_hand * enemy_strength
        """Towns now matter more than beating the enemy's army."""

    def make(self) -> list[str]:
        if self.harvesting:
            self._seize_open_towns()
        self._mass_for_attacks()
        goals = self._goals()
        for name in sorted(self.reach, key=lambda name: -self.threat[self.field.hex(name)]):
            self._advance(name, goals)
        return self.orders

    def _garrisons(self, own: list[str]) -> set[str]:
        """One unit stays in each town that is being taken, and a launcher stays where it has a target."""
        field = self.field
        holders = {
            field.hex(name): name
            for name in sorted(own, key=field.strength, reverse=True)
            if field.hex(name) in self.prizes
        }
        firing = {
            name
            for name in own
            if field.kinds[name].range
            and any(
                self.atlas.distance(field.hex(name), hex_) <= field.kinds[name].range
                for hex_ in self.enemy_hexes
            )
        }
        return {*holders.values(), *firing}

    def _reach(self, name: str) -> dict[Hex, int]:
        mover = Mover(self.field, name, self.around)
        reach = mover.free_reach()
        return reach if mover.start in self.around.closed else reach | {mover.start: 0}

    def _go(self, name: str, hex_: Hex) -> None:
        start, costs = self.field.hex(name), self.reach.pop(name)
        if hex_ == start:
            return
        # A hex that has filled up since the reach was worked out may have closed the way.
        filled = any(costs.get(full, FAR) <= costs[hex_] for full in self.around.full if full != start)
        if filled and hex_ not in self._reach(name):
            return
        self.field.put(name, hex_)
        self.field.units[name].moved = True
        self.around.restack(start, hex_)
        self.orders.append(f"move {name} to {hex_}")

    def _seize_open_towns(self) -> None:
        """Lost towns first, then the deepest, which leaves the near ones to the units behind."""
        field = self.field
        for town in sorted(
            self.prizes, key=lambda hex_: (self.claims[hex_], -self.atlas.from_frontier.get(hex_, 0), hex_)
        ):
            able = [name for name, reach in self.reach.items() if town in reach]
            if able and town not in field.stacks:
                name = max(able, key=field.strength) if self.threat[town] else min(able, key=field.strength)
                if self.threat[town] < self.doctrine.safe_odds * field.strength(name):
                    self._go(name, town)

    def _mass_for_attacks(self) -> None:
        plans = {hex_: self._assault_on(hex_) for hex_ in self.enemy_hexes}
        while plans := {hex_: plan for hex_, plan in plans.items() if plan[0] > 0}:
            target = max(plans, key=lambda hex_: plans[hex_][0])
            _, posts = plans.pop(target)
            for name, post in posts.items():
                self._go(name, post)
            for hex_, (_, others) in plans.items():
                if posts.keys() & others.keys() or set(posts.values()) & set(others.values()):
                    plans[hex_] = self._assault_on(hex_)

    def _assault_on(self, target: Hex) -> tuple[float, dict[str, Hex]]:
        """The units to send against a hex and where each stands, with the gain for each point of strength."""
        field, beside = self.field, self.atlas.neighbours[target]
        able = [
            name
            for name, reach in self.reach.items()
            if field.kinds[name].role == "troops" and not reach.keys().isdisjoint(beside)
        ]
        defence = max(1, sum(map(total, odds.defence_values(field, target))))
        at_stake, ground = stake(field, target), ground_worth(field, self.doctrine, target)
        posts: dict[str, Hex] = {}
        best: tuple[float, dict[str, Hex]] = (0, {})
        attack = 0
        for name in sorted(able, key=lambda name: -field.strength(name)):
            if len(posts) == MOST_ATTACKERS or attack >= self.doctrine.enough_odds * defence:
                break
            if post := self._post(name, target, posts):
                posts[name] = post
                wading = (post, target) in self.atlas.rivers and not field.kinds[name].foot
                attack += max(1, field.strength(name) - field.data.combat.river * wading)
                if attack >= self.doctrine.least_odds * defence and (
                    column := odds.column_for(field.data, attack, defence)
                ):
                    value = (
                        gain(column, self.doctrine.self_regard * attack, at_stake, ground)
                        / (attack + defence) ** self.doctrine.thrift
                    )
                    best = max(best, (value, dict(posts)), key=lambda plan: plan[0])
        return best

    def _post(self, name: str, target: Hex, posts: dict[str, Hex]) -> Hex | None:
        field, reach, start = self.field, self.reach[name], self.field.hex(name)

        def fault(hex_: Hex) -> tuple[bool, bool, int, int]:
            mates = [other for other, post in posts.items() if post == hex_]
            return (
                (hex_, target) in self.atlas.rivers,
                odds.is_mixed(field, [name, *mates]),
                -len(mates),
                reach[hex_],
            )

        taken = Counter(post for other, post in posts.items() if field.hex(other) != post)
        free = (
            hex_
            for hex_ in self.atlas.neighbours[target]
            if hex_ in reach and (hex_ == start or field.room(hex_) > taken[hex_])
            if not odds.attack_fault(field, name, hex_, target)
        )
        return min(free, key=fault, default=None)

    def _goals(self) -> list[Hex]:
        """The enemy's army until it is beaten, and then the towns."""
        field = self.field
        towns = sorted(hex_ for hex_ in self.prizes if field.holder(hex_) != self.side)
        army = [hex_ for hex_ in self.enemy_hexes if field.troops(hex_) and hex_ in self.atlas.country]
        return (towns or army) if self.harvesting else (army or towns)

    def _advance(self, name: str, goals: list[Hex]) -> None:
        field, start, kind = self.field, self.field.hex(name), self.field.kinds[name]
        reach = [hex_ for hex_ in self.reach[name] if hex_ == start or hex_ not in self.around.full]
        if not goals or not reach:
            return
        near = sorted(
            goals,
            key=lambda goal: self.atlas.distance(start, goal) + self.doctrine.claimed * self.claims[goal],
        )[:4]
        ways = {
            goal: distances_to(self.atlas, field.data.movement.costs, kind.foot, self.side, goal)
            for goal in near
        }
        goal = min(
            near, key=lambda goal: ways[goal].get(start, FAR) + self.doctrine.claimed * self.claims[goal]
        )
        self.claims[goal] += 1 if self.harvesting else self.doctrine.rally
        left, strength = ways[goal], field.strength(name)
        last_turn = field.state.turn == field.data.turns

        def merit(hex_: Hex) -> float:
            mates = sum(field.strength(other) for other in field.stacks.get(hex_, ()) if other != name)
            danger = (
                0
                if last_turn
                else min(1.0, self.threat[hex_] / (strength + mates) / self.doctrine.hopeless_odds)
            )
            prize = hex_ in self.prizes and not mates
            return (
                self.doctrine.cohesion * bool(mates)
                + self.doctrine.town_move * prize
                - left.get(hex_, FAR)
                - self.doctrine.caution * danger * (1 if kind.role == "troops" else 3)
            )

        self._go(name, max(reach, key=merit))

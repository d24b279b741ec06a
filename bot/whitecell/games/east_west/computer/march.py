"""Plans one map's moves: hold what is being taken, mass for attacks, and send the rest after their goals."""

from collections import Counter, defaultdict

from whitecell.engine.rules.modifiers import total
from whitecell.games.east_west.combat import odds
from whitecell.games.east_west.computer.assault import Objective
from whitecell.games.east_west.computer.doctrine import Doctrine
from whitecell.games.east_west.computer.threats import HORIZON, distances_to, threats
from whitecell.games.east_west.computer.values import UNIT, Values
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, Side
from whitecell.games.east_west.movement.paths import Mover, Surroundings
from whitecell.games.east_west.victory import is_prize
from whitecell.kits.hexes.grid import Hex

MOST_ATTACKERS = 10
GOALS_TRIED = 3
LIBERATION = 0.8
"""How many claims a lost town outweighs: taking it back also takes the enemy's point away."""
COMPANY = 2
"""How near a unit must be to be expected to follow."""
FAR = 99


def is_harvesting(field: Field, doctrine: Doctrine, side: Side, map_: str) -> bool:
    """Whether towns now matter more than beating the enemy's army."""
    own, theirs = (sum(map(field.strength, field.on_map(each, [map_]))) for each in (side, ENEMY[side]))
    late = field.data.turns - field.state.turn <= doctrine.harvest_turns
    return late or own >= doctrine.upper_hand * theirs


class Plan:
    """Moves the units on a scratch copy of the state, so that each order is legal after those before it."""

    def __init__(self, field: Field, doctrine: Doctrine, side: Side, map_: str) -> None:
        self.doctrine, self.values = doctrine, Values(field, doctrine.towns)
        self.field, self.side, self.atlas = field, side, field.atlas
        self.around = Surroundings(field, side)
        self.orders: list[str] = []
        self.threat, self.second = threats(field, side, map_), field.state.initiative[map_] != side
        self.fear = doctrine.caution * (doctrine.daring * bool(self.values.turns_left) if self.second else 1)
        self.enemy_hexes = [
            hex_ for hex_ in field.stacks if field.holder(hex_) != side and self.atlas.map_of[hex_] == map_
        ]
        self.towns = [hex_ for hex_ in self.atlas.towns if self.atlas.map_of[hex_] == map_]
        self.prizes = {hex_ for hex_ in self.towns if is_prize(field, side, hex_)}
        self.own = [
            name
            for name in field.on_map(side, [map_])
            if field.kinds[name].move and field.hex(name) in self.atlas.country
        ]
        staying = self._garrisons()
        self.reach = {
            name: {field.hex(name): 0} if name in staying else self._reach(name)
            for name in self.own
            if not field.units[name].moved
        }
        self.claims: defaultdict[Hex, float] = defaultdict(float)
        self.claims |= dict.fromkeys(self.prizes & field.state.markers.keys(), -LIBERATION)
        self.harvesting = is_harvesting(field, doctrine, side, map_)

    def make(self) -> list[str]:
        if self.values.turns_left:
            self._seize_open_towns()
        self._mass_for_attacks()
        waiting = sorted(self.reach, key=lambda name: -self.threat[self.field.hex(name)])
        if self.values.turns_left:
            for name in waiting:
                self._advance(name)
        elif waiting:
            self._fan_out(waiting)
        return self.orders

    def _garrisons(self) -> set[str]:
        """One unit stays in each town that is being taken, and a launcher stays where it has a target."""
        field = self.field
        holders = {
            field.hex(name): name
            for name in sorted(self.own, key=field.strength, reverse=True)
            if field.hex(name) in self.prizes
        }
        firing = {
            name
            for name in self.own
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

    def _gleans(self, name: str) -> bool:
        return self.harvesting or self.field.strength(name) <= self.doctrine.gleaner

    def _risk(self, strength: float, threat: float) -> float:
        worth = self.values.strength * (strength + UNIT)
        return self.fear * self.values.risk(strength, worth, self.doctrine.focus * threat)

    def _seize_open_towns(self) -> None:
        """Lost towns first, then the deepest, which leaves the near ones to the units behind."""
        field = self.field
        for town in sorted(
            self.prizes, key=lambda hex_: (self.claims[hex_], -self.atlas.from_frontier.get(hex_, 0), hex_)
        ):
            able = [name for name, reach in self.reach.items() if town in reach and self._gleans(name)]
            if able and town not in field.stacks:
                name = min(
                    able,
                    key=lambda name: (
                        self._risk(field.strength(name), self.threat[town]),
                        field.strength(name),
                    ),
                )
                if self._risk(field.strength(name), self.threat[town]) < self.values.entering(
                    self.side, town
                ):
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
        """The units to send against a hex and where each stands, with the gain for the strength used."""
        field, beside, doctrine = self.field, self.atlas.neighbours[target], self.doctrine
        able = [
            name
            for name, reach in self.reach.items()
            if field.kinds[name].role == "troops" and not reach.keys().isdisjoint(beside)
        ]
        best: tuple[float, dict[str, Hex]] = (0, {})
        if not able:
            return best
        defence = max(1, sum(map(total, odds.defence_values(field, target))))
        objective = Objective(self.values, doctrine, self.side, target)
        posts: dict[str, Hex] = {}
        stacks: Counter[Hex] = Counter()
        attack = 0
        for name in sorted(able, key=lambda name: (len(self.reach[name]) > 1, -field.strength(name))):
            if len(posts) == MOST_ATTACKERS or attack >= doctrine.enough_odds * defence:
                break
            if not (post := self._post(name, target, posts)):
                continue
            posts[name] = post
            stacks[post] += field.strength(name)
            wading = (post, target) in self.atlas.rivers and not field.kinds[name].foot
            attack += max(1, field.strength(name) - field.data.combat.river * wading)
            if attack >= defence:
                exposure = sum(self._risk(held, self.threat[hex_] - defence) for hex_, held in stacks.items())
                gain = (
                    objective.gain(attack, defence, self.values.units(posts)) - doctrine.reprisal * exposure
                )
                if (rate := objective.rate(gain, attack, defence)) > best[0]:
                    best = rate, dict(posts)
        return best

    def _post(self, name: str, target: Hex, posts: dict[str, Hex]) -> Hex | None:
        field, reach, start = self.field, self.reach[name], self.field.hex(name)

        def fault(hex_: Hex) -> tuple[bool, bool, int, bool, float]:
            mates = [other for other, post in posts.items() if post == hex_]
            return (
                (hex_, target) in self.atlas.rivers,
                bool(mates) and odds.is_mixed(field, [name, *mates]),
                -len(mates),
                hex_ not in self.prizes,
                self.threat[hex_],
            )

        taken = [post for other, post in posts.items() if field.hex(other) != post]
        free = (
            hex_
            for hex_ in self.atlas.neighbours[target]
            if hex_ in reach and (hex_ == start or field.room(hex_) > taken.count(hex_))
            if not odds.attack_fault(field, name, hex_, target)
        )
        return min(free, key=fault, default=None)

    def _way(self, name: str) -> dict[Hex, int]:
        """The distances to a unit's goal: the enemy's army until it is beaten, and then a town."""
        field, start, claimed = self.field, self.field.hex(name), self.doctrine.claimed
        towns = sorted(hex_ for hex_ in self.prizes if field.holder(hex_) != self.side)
        army = [hex_ for hex_ in self.enemy_hexes if hex_ in self.around.enemies]
        goals = (towns or army) if self._gleans(name) else (army or towns)
        goals.sort(key=lambda goal: self.atlas.distance(start, goal) + claimed * self.claims[goal])
        ways = {
            goal: distances_to(self.atlas, field.data.movement.costs, field.kinds[name].foot, self.side, goal)
            for goal in goals[:GOALS_TRIED]
        }
        if not ways:
            return {}
        goal = min(ways, key=lambda goal: ways[goal].get(start, FAR) + claimed * self.claims[goal])
        self.claims[goal] += 1 if self._gleans(name) else self.doctrine.rally
        return ways[goal]

    def _open(self, name: str) -> list[Hex]:
        return [
            hex_ for hex_ in self.reach[name] if hex_ == self.field.hex(name) or hex_ not in self.around.full
        ]

    def _advance(self, name: str) -> None:
        if len(reach := self._open(name)) <= 1:
            self._go(name, reach[0] if reach else self.field.hex(name))
            return
        field, values, start = self.field, self.values, self.field.hex(name)
        left, strength, pull = self._way(name), field.strength(name), self.doctrine.pull * values.strength
        near = sum(self.atlas.distance(start, field.hex(other)) <= COMPANY for other in self.reach) - 1
        dearness = values.units([name]) / (values.strength * (strength + UNIT))

        def merit(hex_: Hex) -> float:
            mates = [other for other in field.stacks.get(hex_, ()) if other not in self.reach]
            value = -pull * left.get(hex_, FAR)
            if hex_ in self.prizes and not mates:
                value += values.entering(self.side, hex_)
            if threat := self.threat.get(hex_):
                held = sum(map(field.strength, mates))
                following = max(0, min(near, field.stack_limit(hex_) - len(mates) - 1))
                whole = strength + held + self.doctrine.cohesion * following * strength
                shared = self._risk(whole, threat) * (strength * dearness + held) / max(1, whole)
                value -= shared - self._risk(held, threat)
            return value

        self._go(name, max(reach, key=merit))

    def _fan_out(self, waiting: list[str]) -> None:
        """EW-48: in the last turn each unit goes where it claims or denies most half points."""
        field, foe = self.field, ENEMY[self.side]
        theirs = {town for town in self.towns for name in field.on_map(foe) if self._covers(name, town)}
        # An enemy that has yet to move may come within reach of more.
        feared = theirs if self.second else theirs | {town for town in self.towns if self.threat.get(town)}
        wanted = [
            *(
                town
                for town in self.atlas.objectives[self.side]
                if town in self.prizes and town not in theirs
            ),
            *(town for town in self.atlas.objectives[foe] if town in feared and is_prize(field, foe, town)),
        ]
        for name in self.own:
            if name not in waiting:
                wanted = [town for town in wanted if not self._covers(name, town)]
        for name in sorted(waiting, key=lambda name: len(self.reach[name])):
            start, kind = field.hex(name), field.kinds[name]
            gains = dict.fromkeys(self._open(name), 0.0)
            for town in wanted:
                if self.atlas.distance(start, town) <= 2 * kind.move:
                    for hex_, cost in self._around(name, town).items():
                        if hex_ in gains and cost < kind.move:
                            gains[hex_] += 0.5
            for hex_ in gains:
                gains[hex_] -= self._risk(field.strength(name), self.threat[hex_])
            self._go(name, max(gains, key=lambda hex_: (gains[hex_], hex_ == start), default=start))
            wanted = [town for town in wanted if not self._covers(name, town)]

    def _around(self, name: str, town: Hex) -> dict[Hex, int]:
        field = self.field
        return distances_to(
            self.atlas, field.data.movement.costs, field.kinds[name].foot, field.sides[name], town, HORIZON
        )

    def _covers(self, name: str, town: Hex) -> bool:
        """Going by the ground, with a point to spare."""
        hex_, move = self.field.hex(name), self.field.kinds[name].move
        return self.atlas.distance(hex_, town) < move and self._around(name, town).get(hex_, FAR) < move

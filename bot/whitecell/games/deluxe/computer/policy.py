"""Whom the computer fights, what the victory cities are worth, and its allowances for this edition's dice."""

from functools import cached_property

from whitecell.games.deluxe import politics
from whitecell.games.deluxe.data import ALLIES, AXIS, CHINA, FRANCE, INFANTRY, JAPAN, USA, USSR, VICHY
from whitecell.games.deluxe.movement import base_bonus
from whitecell.games.deluxe.state import GameWorld
from whitecell.games.deluxe.victory import axis_cities
from whitecell.kits.areas.computer.policy import Policy
from whitecell.kits.areas.state import ATTACK, Unit

JAPAN_STRIKES = 2
"""The round from which Japan attacks the Western powers."""
CITY, LAST_CITY, DECIDING_CITY = 20, 120, 100
"""In IPC: a victory city, what it adds in the last round, and what it adds when the Axis lack only one."""
CAPITAL_TURNS = 3
"""A capital is worth so many turns of its power's income."""
SALVO_ROUNDS = 2.5
"""The rounds over which a bomber's one salvo is spread."""
SUPERIORITY, FIRST_STRIKE, DOGFIGHT = 0.3, 0.6, 0.25
"""In pips."""


class WarPolicy(Policy[GameWorld]):
    def wants(self, area: str) -> bool:
        """Strict neutrals are left alone, and Japan keeps its peace with the USSR."""
        world, power = self.world, self.power
        owner, treaties, paris = world.owner(area), world.data.politics, world.data.powers[FRANCE].capital
        if power == CHINA and not politics.china_may_enter(world, area):
            return False
        if world.allied(power, owner) or world.at_war(power, owner):
            return world.at_war(power, owner)
        if not owner:
            strict = world.group(area) in treaties.neutral_blocks
            return not strict and not politics.is_waiting(world, power) and world.value(area) > 0
        if owner == VICHY:
            return world.side(power) != AXIS and paris in world.data.links[area]
        if world.side(power) != AXIS:
            return owner in treaties.at_peace.get(power, ())
        if power == JAPAN:
            strikes = treaties.peace_ends - 1 if owner == USA else JAPAN_STRIKES
            return world.side(owner) == ALLIES and owner != USSR and world.state.round >= strikes
        return owner == USSR and (world.owner(paris) != FRANCE or world.state.round > 1)

    def rivals(self) -> list[str]:
        world, power = self.world, self.power
        turn = {each: number for number, block in enumerate(world.data.blocks) for each in block}

        def may_strike(other: str) -> bool:
            later = turn.get(other, 0) > turn.get(power, 0)
            if not (later or self.rounds_left()):
                return False
            wakes = world.state.round + (not later) >= world.data.politics.peace_ends
            # A power that waits is roused by the attack that is being planned.
            wakes |= world.state.phase == ATTACK and self.wants(world.data.powers[other].capital)
            return world.at_war(power, other) or (
                {power, other} != {JAPAN, USSR} and (wakes or not politics.is_waiting(world, other))
            )

        others = (
            each for each in world.data.playing if world.in_game(each) and not world.allied(power, each)
        )
        return list(filter(may_strike, others))

    def rounds_left(self) -> int:
        return max(0, self.world.data.options.max_rounds - self.world.state.round)

    def stake(self, area: str) -> float:
        return self._stakes.get(area, 0)

    @cached_property
    def _stakes(self) -> dict[str, float]:
        world, left = self.world, self.rounds_left()
        stakes = dict.fromkeys(world.data.cities, CITY + LAST_CITY / (1 + left) ** 1.5)
        for front in world.data.victory.fronts.values():
            if axis_cities(world, front) + 1 >= front.needs:
                stakes |= {area: stakes[area] + DECIDING_CITY for area in front.cities.values()}
        for power in world.data.playing:
            if power != CHINA and world.in_game(power):
                capital = world.data.powers[power].capital
                stakes[capital] = stakes.get(capital, 0) + min(CAPITAL_TURNS, 1 + left) * world.income(power)
        return stakes

    def bonus(self, area: str) -> float:
        """A friendly neutral brings its income and its army, and a warship in a convoy zone raids."""
        world, power = self.world, self.power
        if area not in world.data.land:
            convoys = world.data.missions.convoys
            victims = set(map(world.owner, world.data.links[area])) if area in convoys.zones else set()
            raided = area in convoys.open_zones and world.side(power) == AXIS
            return convoys.loss * len(victims & world.at_war_with(power)) + convoys.open_loss * raided
        if politics.leans_to(world, area) != world.side(power) or world.is_attack(power, area):
            return 0
        return 3 * world.value(area) + sum(world.worth(power, unit.kind) for unit in world.at(area))

    def pips(self, unit: Unit, hit: float, attacking: bool) -> float:
        card = self.world.type(unit)
        if card.salvo:
            return hit * card.salvo / SALVO_ROUNDS
        supports = attacking and unit.kind in self.world.data.units[INFANTRY].support
        return (
            hit
            + supports
            + SUPERIORITY * card.superiority
            + FIRST_STRIKE * bool(card.first_without)
            + DOGFIGHT * card.dogfight[not attacking]
        )

    def reach(self, unit: Unit, area: str) -> int:
        return super().reach(unit, area) + base_bonus(self.world, unit, area)

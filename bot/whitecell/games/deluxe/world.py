"""The area kit's questions, each handed to the chapter that answers it."""

from collections import Counter

from whitecell.engine.rules.play import Step
from whitecell.games.deluxe import atom_bomb, movement, politics, vichy, victory, view
from whitecell.games.deluxe.combat import stages
from whitecell.games.deluxe.data import CHINA, CRATER, ELITE, OIL
from whitecell.games.deluxe.production import building, captures
from whitecell.games.deluxe.state import GameWorld, Play
from whitecell.games.deluxe.turn import partners, rounds
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.state import BUY, PLACE


class WorldWar(GameWorld):
    ways = movement.WAYS
    landing_leader = ELITE
    submarines_submerge = True
    neutral_airfields = False
    shared_units = False

    find_relation = politics.find_relation
    bar_to_attacking = politics.bar_to_going
    bar_to_entering = politics.bar_to_entering
    consequences = politics.consequences
    steps_in_flight = politics.steps_in_flight
    may_move = partners.may_move
    is_attacker = partners.is_attacker
    passage = movement.passage
    deck = movement.deck
    combatant = stages.combatant
    prepare = stages.prepare
    for_sale = building.for_sale
    price = building.price
    room_to_place = building.room_to_place
    markings = view.markings
    skip_to_turn = rounds.skip_to_turn
    points = victory.points

    def engage(self, area: str, until: int | None = None, least_odds: int | None = None) -> Step:
        return stages.BeginBattle(area, until, least_odds)

    def attack_declared(self, play: Play, power: str, area: str) -> None:
        vichy.attack_declared(play, self, power, area)
        politics.attack_declared(play, self, power, area)

    def land_taken(self, play: Play, power: str, area: str, former: str) -> None:
        captures.land_taken(play, self, power, area, former)
        atom_bomb.land_taken(play, self, area)
        vichy.land_taken(play, self, power, area, former)
        victory.check(play, self)

    def check_move(self, move: Move) -> None:
        politics.check_move(self, move)
        partners.check_move(self, move)
        movement.check_loads(self, move)

    def value(self, area: str) -> int:
        """DX-10 and DX-35."""
        lost = sum(unit.damage for unit in self.at(area) if unit.damage and unit.kind in (OIL, CRATER))
        return max(0, self.data.land[area].value - lost)

    def income(self, power: str) -> int:
        return sum(map(self.value, self.lands(power))) + sum(
            each.income for each in self.advantages(power).values()
        )

    def has_government(self, power: str) -> bool:
        return power == CHINA or self.holds_capital(power)

    def worth(self, power: str, kind: str) -> int:
        return self.data.units[kind].cost or self.data.units[kind].worth

    def under_construction(self, power: str) -> Counter[str]:
        return Counter(self.state.queues.get(power)) + Counter(self.state.entering.get(power))

    def reminders(self, power: str) -> list[str]:
        state = self.state
        if state.phase == BUY and state.queues.get(power) and self.has_government(power):
            return [f"Ready in your build queue: {self.describe(state.queues[power])}."]
        return [building.assignments(self, power)] * (state.phase == PLACE)

    def forfeits(self, power: str) -> list[str]:
        return []

    def landmarks(self) -> list[str]:
        return list(self.data.cities)

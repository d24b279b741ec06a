"""The area kit's questions, each handed to the chapter that answers it."""

from whitecell.engine.rules.play import Step
from whitecell.games.nato_warsaw import attacks, battles, economy, movement, politics, turn, victory
from whitecell.games.nato_warsaw.data import USA
from whitecell.games.nato_warsaw.powers import opening
from whitecell.games.nato_warsaw.state import GameWorld, Play
from whitecell.games.nato_warsaw.units import missiles
from whitecell.games.nato_warsaw.view import closed_land
from whitecell.kits.areas.movement.ways import BY_AIR, BY_LAND, BY_SEA
from whitecell.kits.areas.world import Markings, Relation


class ColdWar(GameWorld):
    ways = (BY_LAND, BY_AIR, BY_SEA)
    submarines_submerge = False
    neutral_airfields = True
    shared_units = True

    bar_to_attacking = politics.bar_to_attacking
    bar_to_entering = missiles.bar_to_entering
    attack_declared = attacks.attack_declared
    consequences = attacks.consequences
    may_move = movement.may_move
    is_attacker = movement.is_attacker
    passage = movement.passage
    deck = movement.deck
    check_move = movement.check_move
    steps_in_flight = movement.steps_in_flight
    combatant = battles.combatant
    prepare = battles.prepare
    value = missiles.value
    worth = economy.worth
    for_sale = economy.for_sale
    price = economy.price
    room_to_place = economy.room_to_place
    skip_to_turn = turn.skip_to_turn
    forfeits = opening.forfeits
    points = victory.points

    def find_relation(self, power: str, area: str) -> Relation:
        return self.usual_relation(
            power, area, not self.owner(area) and politics.may_stage(self, power, area)
        )

    def land_taken(self, play: Play, power: str, area: str, former: str) -> None:
        politics.break_truce(self, power, former)
        victory.land_taken(play, self, power, area, former)

    def engage(self, area: str, until: int | None = None, least_odds: int | None = None) -> Step:
        return battles.BeginBattle(area, until, least_odds)

    def income(self, power: str) -> int:
        return self.land_income(power) + politics.truce_bonus(self, power)

    def has_government(self, power: str) -> bool:
        return victory.usa_has_government(self) if power == USA else self.holds_capital(power)

    def reminders(self, power: str) -> list[str]:
        lines = opening.reminders(self)
        if victory.is_beaten(self, power):
            lines.append("Win back what you have lost this turn, or you surrender.")
        return lines

    def landmarks(self) -> list[str]:
        return [self.data.powers[power].capital for power in self.data.playing]

    def markings(self) -> Markings:
        return Markings(dict.fromkeys(closed_land(self), "fallout"))

"""A round of battle on the board: the stages of `DeluxeCombat` as steps (DX-28)."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from whitecell.engine.rules.play import Step
from whitecell.games.deluxe.combat.dice import CombatBonus, Stage
from whitecell.games.deluxe.combat.escapes import OfferEscape
from whitecell.games.deluxe.combat.odds import DeluxeCombat
from whitecell.games.deluxe.combat.scramble import cover
from whitecell.games.deluxe.data import BUNKER, GERMANY
from whitecell.games.deluxe.state import GameWorld, Play
from whitecell.games.deluxe.turn.partners import take_over_joint_battle
from whitecell.kits.areas.battles import chances
from whitecell.kits.areas.battles.combat import ATTACKER, DEFENDER, Combat, Combatant
from whitecell.kits.areas.battles.muster import attackers_in, order_of_loss, printed_combatant
from whitecell.kits.areas.battles.narration import roller, volleys
from whitecell.kits.areas.battles.retreat import (
    can_fall_back,
    current,
    side_names,
    tell_round,
)
from whitecell.kits.areas.battles.steps import Decision, Drop, EndBattle, Engage, Losses
from whitecell.kits.areas.movement.routes import attacks_allowed
from whitecell.kits.areas.state import Unit


def combatant(world: GameWorld, unit: Unit, area: str, attacking: bool, enemies: Sequence[Unit]) -> Combatant:
    card = world.type(unit)
    attack = card.attack if area in world.data.land else card.attack_at_sea or card.attack
    base = printed_combatant(world, unit, attack if attacking else card.defence)
    return replace(base, lives=card.lives - unit.damage, crowd=card.crowd)


def _count_on_scrambles(world: GameWorld, combat: Combat, area: str) -> None:
    """DX-8: until the attacks are declared, the odds suppose that every aircraft will rise."""
    planes = enumerate(cover(world, area, world.state.mover), sum(map(len, combat.sides)) + 1)
    rising = [replace(combatant(world, plane, area, False, ()), tag=tag) for tag, plane in planes]
    combat.sides[DEFENDER][:] = order_of_loss([*combat.sides[DEFENDER], *rising])


def _has_way_back(world: GameWorld, zone: str) -> bool:
    ships = [unit for unit in attackers_in(world, world.state.mover, zone) if world.domain(unit) == "sea"]
    return any(ship.came_from and can_fall_back(world, ship, zone, ship.came_from) for ship in ships)


def prepare(world: GameWorld, combat: Combat, area: str) -> DeluxeCombat:
    """With all that the dice need to know of the map and the politics."""
    if attacks_allowed(world):
        _count_on_scrambles(world, combat, area)
    units = [*combat.sides[ATTACKER], *combat.sides[DEFENDER]]
    bunker = world.find(area, BUNKER)
    return DeluxeCombat(
        combat.sides,
        combat.bombard,
        cards={each.kind: world.data.units[each.kind] for each in units},
        edges=[
            CombatBonus(name, power, each.unit, each.attack, each.defence, each.dogfight)
            for power in dict.fromkeys(each.power for each in units)
            for name, each in world.advantages(power).items()
            if each.unit and (not each.areas or area in each.areas)
        ],
        bunker=world.type(bunker).most_damage - bunker.damage if bunker else 0,
        unhindered=GERMANY if world.state.round == 1 else "",
        way_back=area not in world.data.land and _has_way_back(world, area),
    )


class BeginBattle(Engage, tag="Engage"):
    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        if self.is_due(world):
            take_over_joint_battle(play, world, self.area)
            if self.begin(play, world):
                play.push(Round(), EndBattle())


class Round(Step, tag="Round"):
    def run(self, play: Play) -> None:
        combat = GameWorld.of(play).combat()
        if not combat.over:
            dogfight = [*_exchange("dogfight"), Drop(), *_exchange("air strike")] if combat.round == 1 else []
            play.push(
                *_exchange("first strike"),
                OfferEscape(),
                *dogfight,
                *_exchange("general combat"),
                Report(),
                Decision(),
                self,
            )


def _exchange(stage: Stage) -> list[Step]:
    return [Salvo(stage), Losses(DEFENDER), Losses(ATTACKER)]


class Salvo(Step, tag="Salvo"):
    stage: Stage

    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        battle = current(world)
        if shots := world.combat().shoot(self.stage, roller(play, world)):
            title = "First strike" if self.stage == "air strike" else self.stage.capitalize()
            first, *others = volleys(side_names(world), shots)
            battle.report += [f"\n{line}" for line in (f"{title}. {first}", *others)]
            rule_of = partial(_modifier_rule, world)
            battle.reasons += chances.of_volleys(side_names(world), shots, rule_of)


def _modifier_rule(world: GameWorld, term: str) -> str:
    name = term.partition(" ")[2]
    if name.endswith("superiority"):
        return "DX-13"
    if name in world.data.advantages:
        return "DX-34"
    return "DX-11" if name == BUNKER else "DX-12" if name else "DX-25"


class Report(Step, tag="Report"):
    def run(self, play: Play) -> None:
        tell_round(play, GameWorld.of(play))


STEPS = (BeginBattle, Round, Salvo, Report)

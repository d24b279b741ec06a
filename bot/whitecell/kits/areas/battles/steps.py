"""A battle as a list of steps, which can stop wherever somebody has a choice."""

from collections import Counter
from collections.abc import Sequence

from msgspec import field
from msgspec.structs import replace

from whitecell.engine.rules.play import Prompt, Step
from whitecell.kits.areas.battles.combat import (
    AIRBORNE,
    ATTACKER,
    DEFENDER,
    Combat,
    Combatant,
    casualties,
    release_ferries,
    remove,
    targets,
)
from whitecell.kits.areas.battles.conquest import bury, capture, loss_report
from whitecell.kits.areas.battles.muster import (
    LOSSES,
    bombarding,
    landing_parties,
    list_new_battles,
    muster,
    order_of_loss,
)
from whitecell.kits.areas.battles.retreat import (
    break_off,
    can_retreat,
    current,
    odds_lines,
    retreats,
    side_power,
    submarines,
    tell_round,
    units_of,
)
from whitecell.kits.areas.data import NEUTRAL
from whitecell.kits.areas.odds.solver import MOST_UNITS, odds_of, percent
from whitecell.kits.areas.situation import AreaPlay, AreaView, by_power
from whitecell.kits.areas.state import AreaState, Battle
from whitecell.kits.areas.world import World

QUICK_TRIALS = 400
ROUGHNESS = 25
"""Percentage points by which the odds of `Combat.plain` may be out."""


class Engage(Step):
    """Each game's own `Engage` begins a battle, and pushes the steps that it is fought in."""

    area: str
    until: int | None = None
    least_odds: int | None = None
    guns: dict[str, int] = field(default_factory=dict)
    """The ships that are to bombard, if not all that can."""

    def is_due(self, world: World) -> bool:
        """A battle that the other mover has begun is no longer this one's to fight."""
        if self.area in world.state.battles and world.is_engaged(self.area):
            world.state.battles.remove(self.area)
        return self.area in world.state.battles

    def begin(self, play: AreaPlay, world: World) -> bool:
        """False if there is nothing to fight, or this step must wait for the sea battle of a landing."""
        state, area = world.state, self.area
        if area in state.taken and world.is_attack(state.mover, area):
            # It has a new owner, so this may be another attack than the one that was declared.
            wars = len(state.wars)
            world.attack_declared(play, state.mover, area)
            world.forget()
            list_new_battles(world, world.data.links if len(state.wars) > wars else ())
        list_new_battles(world, landing_parties(world, area))
        if zones := [zone for zone in landing_parties(world, area) if zone in state.battles]:
            play.push(replace(self, area=zones[0]), self)
            return False
        state.battles.remove(area)
        _call_off_landings(play, world, area)
        if area in world.data.land and not world.is_attack(state.mover, area):
            _go_ashore(world, area)
            return False
        if area not in world.data.land and not world.foes(state.mover, area):
            play.say(f"No enemy is left in {area}, so there is no battle.", world.rules["battle"])
            return False
        return _begin(play, world, self)


def _call_off_landings(play: AreaPlay, world: World, area: str) -> None:
    for zone, ships in landing_parties(world, area).items():
        if world.foes(world.state.mover, zone):
            play.say(f"{zone} was not won, so the troops for {area} stay aboard.", world.rules["transport"])
            for unit in (unit for ship in ships for unit in ship.cargo if unit.bound == area):
                unit.bound = ""


def _go_ashore(world: World, area: str) -> None:
    ships = [ship for party in landing_parties(world, area).values() for ship in party]
    for carrier in [*ships, *(unit for unit in world.at(area) if world.domain(unit) == "air")]:
        for unit in [each for each in carrier.cargo if each.bound == area or carrier not in ships]:
            carrier.cargo.remove(unit)
            carrier.carried += (unit.kind,) * (unit.kind not in world.data.secret_kinds)
            unit.bound, unit.came_from = "", ""
            world.state.units[area].append(unit)


def _begin(play: AreaPlay, world: World, plan: Engage) -> bool:
    state, area = world.state, plan.area
    combat, units = muster(world, state.mover, area, plan.guns)
    if not combat.sides[ATTACKER]:
        return False
    for ship in bombarding(world, state.mover, area, plan.guns) if combat.sides[DEFENDER] else ():
        ship.fought = ship.spent = True
    _go_ashore(world, area)
    for tag, unit in units.items():
        unit.tag, unit.hidden = tag, False
    surface = [units[each.tag] for each in combat.sides[ATTACKER] if world.domain(units[each.tag]) != "air"]
    origins = [] if any(unit.arrived_by for unit in surface) else [unit.came_from for unit in surface]
    defender = chief_defender(combat, world.owner(area))
    origins = list(filter(None, dict.fromkeys(origins)))
    state.battle = world.battle_type(
        area, state.mover, defender, combat, origins, plan.until, plan.least_odds
    )
    state.battle.joint = any(unit.lent for unit in units.values())
    if area not in world.data.land:
        state.contested.append(area)
    if combat.sides[DEFENDER]:
        play.say(f"Battle of {area}", world.rules["battle"], "heading")
        attack = _forces(world, combat.sides[ATTACKER], "attacks with")
        play.say(". ".join([*attack, *_forces(world, combat.sides[DEFENDER], "has")]) + ".")
    return True


def _forces(world: World, side: Sequence[Combatant], verb: str) -> list[str]:
    return [f"{world.name(power)} {verb} {world.describe(own)}" for power, own in by_power(side).items()]


def chief_defender(combat: Combat, otherwise: str) -> str:
    powers = Counter(each.power for each in combat.sides[DEFENDER])
    return max(powers, key=lambda power: (power != NEUTRAL, powers[power]), default=otherwise)


class Drop(Step, tag="Drop"):
    def run(self, play: AreaPlay) -> None:
        world = World.of(play)
        for unit in units_of(world, release_ferries(current(world).combat)):
            unit.tag, unit.fought = 0, True


class Losses(Step, tag="Losses"):
    side: int

    def run(self, play: AreaPlay) -> None:
        world = World.of(play)
        battle = current(world)
        hits, power = battle.combat.suffered[self.side], side_power(battle, self.side)
        if not hits:
            return
        setting = LOSSES.of(play.position.standing.get(power, {}), battle.area)
        ordered = targets(order_of_loss(battle.combat.sides[self.side], setting))
        lost = casualties(ordered, hits)
        otherwise = casualties(ordered[::-1], hits)
        if setting == "ask" and Counter(e.kind for e in lost) != Counter(e.kind for e in otherwise):
            tell_round(play, world)
            play.push(ChooseLosses(power, self.side))
        else:
            take_losses(play, world, self.side, lost)


class ChooseLosses(Step, tag="ChooseLosses"):
    power: str
    side: int

    def waiting(self, state: AreaState) -> Sequence[str]:
        return (self.power,) if state.combat.sides[self.side] else ()

    def prompt(self, view: AreaView) -> Prompt:
        world = World.of(view)
        battle = current(world)
        own = battle.combat.sides[self.side]
        count = len(casualties(targets(own), battle.combat.suffered[self.side]))
        text = f"In {battle.area} you must lose {count} of: {world.describe(own)}."
        if any(each.lives > 1 or each.crowd > 1 for each in own):
            text += f" Name one for each hit, out of: {world.describe(targets(own))}."
        return Prompt("losses", text)


def take_losses(play: AreaPlay, world: World, side: int, lost: Sequence[Combatant]) -> None:
    battle = current(world)
    lives = {each.tag: each.lives for each in battle.combat.sides[side]}
    units = units_of(world, remove(battle.combat, side, lost))
    harm = {each.tag: lives[each.tag] - each.lives for each in battle.combat.sides[side]}
    for power, damaged in by_power(unit for unit in world.at(battle.area) if harm.get(unit.tag)).items():
        for unit in damaged:
            unit.damage += harm[unit.tag]
        battle.report.append(f"{world.name(power)} has {world.describe(damaged)} damaged.")
    battle.report += loss_report(world, units)
    bury(play, world, battle.area, units)


class Decision(Step, tag="Decision"):
    """After a round: the attacker's instructions decide, or the attacker is asked."""

    def run(self, play: AreaPlay) -> None:
        world = World.of(play)
        battle = current(world)
        combat = battle.combat
        combat.round, combat.flak, combat.dive = combat.round + 1, 0, 0
        at_risk = combat.can_hit(DEFENDER)
        # Aircraft that nothing can hit gain nothing by a retreat. Troops and ships change their place.
        if combat.over or not (at_risk or any(each.layer not in AIRBORNE for each in combat.sides[ATTACKER])):
            return
        can_submerge = world.submarines_submerge and submarines(world, ATTACKER)
        if not battle.unattended and (can_retreat(world) or can_submerge):
            play.push(PressOrRetreat(battle.attacker))
        elif at_risk and can_retreat(world) and (reason := _reason_to_stop(battle)):
            play.say(reason, world.rules["battle"])
            break_off(play, world, next(iter(retreats(world)), None))


def _reason_to_stop(battle: Battle) -> str | None:
    left = len(battle.combat.sides[ATTACKER])
    if battle.combat.futile:
        return "The attackers have nothing more to fire."
    if battle.until is not None and left <= battle.until:
        return f"The attackers are down to {left}."
    if battle.least_odds and max(map(len, battle.combat.sides)) <= MOST_UNITS:
        chance = odds_of(battle.combat.plain(), QUICK_TRIALS).attacker
        if chance * 100 <= battle.least_odds + ROUGHNESS:
            chance = odds_of(battle.combat, QUICK_TRIALS).attacker
        if chance * 100 <= battle.least_odds:
            return f"The attacker's chance is down to {percent(chance)}."
    return None


class PressOrRetreat(Step, tag="Press"):
    power: str

    def waiting(self, state: AreaState) -> Sequence[str]:
        return () if state.combat.over else (self.power,)

    def prompt(self, view: AreaView) -> Prompt:
        world = World.of(view)
        battle = current(world)
        attackers, defenders = (world.describe(side) for side in battle.combat.sides)
        question = f"In {battle.area} you have {attackers} against {defenders}. Fight on, or retreat?"
        return Prompt("retreat", "\n".join([question, *odds_lines(world, battle.combat, battle.area)]))


class EndBattle(Step, tag="Outcome"):
    def run(self, play: AreaPlay) -> None:
        world = World.of(play)
        tell_round(play, world)
        battle = current(world)
        area, (attackers, defenders) = battle.area, battle.combat.sides
        troops = [each for each in attackers if each.layer == "land"]
        taken = bool(troops) and not defenders and area in world.data.land
        if attackers and defenders:
            play.say(f"Neither side can hit the other, so the battle of {area} ends.", world.rules["battle"])
            if troops and area in world.data.land:
                break_off(play, world, next(iter(retreats(world)), None))
        elif not taken:
            ending = f"{' and '.join(_forces(world, attackers or defenders, 'has')) or 'no unit is'} left"
            play.say(f"The battle of {area} is over: {ending}.", world.rules["battle"], news="turn")
        # The land goes to a partner only if none of the attacker's own troops is left.
        own = any(world.commands(battle.attacker, unit) for unit in units_of(world, troops))
        for unit in units_of(world, attackers):
            unit.fought, unit.spent = True, world.domain(unit) != "air"
        for unit in world.at(area):
            unit.tag = 0
        world.state.battle = None
        if taken:
            capture(play, world, battle.attacker if own else troops[0].power, area, battle.joint)


STEPS = (Drop, Losses, ChooseLosses, Decision, PressOrRetreat, EndBattle)

"""The computer's answer to each of the kit's steps."""

from whitecell.kits.areas.battles.attacks import Battles
from whitecell.kits.areas.battles.retreat import can_retreat, current, retreats
from whitecell.kits.areas.battles.steps import PressOrRetreat
from whitecell.kits.areas.computer import placement
from whitecell.kits.areas.computer.airlifts import plan_airlifts
from whitecell.kits.areas.computer.armies import plan_marches
from whitecell.kits.areas.computer.assault import TRIALS, plan_attacks
from whitecell.kits.areas.computer.doctrine import Doctrine
from whitecell.kits.areas.computer.fleets import plan_voyages
from whitecell.kits.areas.computer.planner import Plan, Planner
from whitecell.kits.areas.computer.policy import Policy
from whitecell.kits.areas.odds.solver import MOST_UNITS, odds_of, percent
from whitecell.kits.areas.turn.done import stranded
from whitecell.kits.areas.turn.ending import awaited_carrier
from whitecell.kits.areas.turn.phases import CombatMoves, OtherMoves, Placing

MOST_LINES = 50
LAST_STAND = 5
"""The percentage at which it retreats in the last round, when survivors are of no further use."""
ASHORE, ALL = ("land", "air"), ("land", "air", "sea")


def advise(policy: Policy, step: object, doctrine: Doctrine) -> Plan:
    """`done` is the safe answer to every step that is not named here. A game does its own buying."""
    poor_odds = doctrine.poor_odds if policy.rounds_left() else LAST_STAND
    if isinstance(step, Battles):
        return Plan(
            f"fight {policy.world.state.battles[0]} while odds over {poor_odds}",
            f"Under {poor_odds}% the survivors are worth more than the chance, so it breaks off there.",
        )
    if isinstance(step, PressOrRetreat):
        return _press(policy, poor_odds)
    if isinstance(step, CombatMoves):
        plan_attacks(planner := reinforced(policy, doctrine, ASHORE))
        return planner.finish("done")
    if isinstance(step, OtherMoves):
        return regroup(reinforced(policy, doctrine, ALL))
    return _place(Planner(policy, doctrine)) if isinstance(step, Placing) else Plan("done")


def reinforced(policy: Policy, doctrine: Doctrine, domains: tuple[str, ...]) -> Planner:
    """A planner that counts on what has been bought."""
    planner = Planner(policy, doctrine)
    placement.place(planner, domains, carriers=False)
    return planner


def regroup(planner: Planner) -> Plan:
    plan_voyages(planner)
    plan_airlifts(planner)
    plan_marches(planner)
    return planner.finish("done anyway" if stranded(planner.world, planner.power) else "done")


def _place(planner: Planner) -> Plan:
    world = planner.world
    if awaited := awaited_carrier(world, planner.power):
        return Plan(f"place {world.describe(awaited.units)} in {awaited.area}", "Aircraft wait for its deck.")
    placement.write(planner, placement.place(planner, ALL))
    del planner.lines[MOST_LINES:]
    return planner.finish() if planner.lines else Plan("done")


def _press(policy: Policy, poor_odds: int) -> Plan:
    world = policy.world
    combat, fight_on = current(world).combat, f"fight while odds over {poor_odds}"
    if max(map(len, combat.sides)) > MOST_UNITS or not can_retreat(world):
        return Plan(fight_on)
    chance = odds_of(combat, TRIALS).attacker
    if chance * 100 > poor_odds:
        return Plan(fight_on, f"The chance of winning is still about {percent(chance)}.")
    refuges = sorted(retreats(world), key=lambda area: -len(world.at(area)))
    reason = f"At about {percent(chance)} the survivors are worth more than the chance."
    return Plan(" ".join(["retreat", *refuges[:1]]), reason)

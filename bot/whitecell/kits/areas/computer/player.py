"""The computer's answer to each of the kit's steps."""

from collections.abc import Sequence

from whitecell.kits.areas.battles.attacks import Battles
from whitecell.kits.areas.battles.muster import pending_attacks
from whitecell.kits.areas.battles.retreat import can_retreat, current, retreats
from whitecell.kits.areas.battles.steps import PressOrRetreat
from whitecell.kits.areas.computer.doctrine import Doctrine
from whitecell.kits.areas.computer.logistics import plan_moves
from whitecell.kits.areas.computer.offence import TRIALS, plan_attacks
from whitecell.kits.areas.computer.planner import Appetite, Planner
from whitecell.kits.areas.computer.purchases import placements, shopping_list
from whitecell.kits.areas.odds.solver import MOST_UNITS, odds_of
from whitecell.kits.areas.situation import AreaView
from whitecell.kits.areas.turn.done import stranded
from whitecell.kits.areas.turn.ending import awaited_carrier
from whitecell.kits.areas.turn.phases import Buying, CombatMoves, OtherMoves, Placing, step_of
from whitecell.kits.areas.world import World

MOST_LINES = 50


def advise(view: AreaView, appetite: Appetite, doctrine: Doctrine, required: Sequence[str] = ()) -> str:
    """`done` is the safe answer to every step that is not named here."""
    world, step = World.of(view), step_of(view)
    if isinstance(step, Battles):
        return f"fight {world.state.battles[0]} while odds over {doctrine.poor_odds}"
    if isinstance(step, PressOrRetreat):
        return _press(world, doctrine)
    if isinstance(step, Buying | CombatMoves | OtherMoves | Placing):
        return "\n".join(phase(Planner(world, view.seat, appetite, doctrine), step, required))
    return "done"


def phase(planner: Planner, step: object, required: Sequence[str] = ()) -> list[str]:
    world = planner.world
    if isinstance(step, Buying):
        basket = shopping_list(planner) if world.has_government(planner.power) else {}
        return [*([f"buy {world.describe(basket)}"] if basket else []), "done"]
    if isinstance(step, CombatMoves):
        plan_attacks(planner, required)
        owed = required and not set(required) & set(pending_attacks(planner.world, planner.power))
        return planner.lines if owed else [*planner.lines, "done"]
    if isinstance(step, OtherMoves):
        plan_moves(planner)
        return [*planner.lines, "done anyway" if stranded(planner.world, planner.power) else "done"]
    if awaited := awaited_carrier(world, planner.power):
        return [f"place {world.describe(awaited.units)} in {awaited.area}"]
    sites = placements(planner)
    # A secret unit needs room but leaves no mark on it, so it goes first and in an order of its own.
    lines = [
        f"place {world.describe(part)} in {area}"
        for secret in (True, False)
        for area, units in sites.items()
        if (
            part := {
                kind: count for kind, count in units.items() if (kind in world.data.secret_kinds) == secret
            }
        )
    ]
    return lines[:MOST_LINES] or ["done"]


def _press(world: World, doctrine: Doctrine) -> str:
    combat = current(world).combat
    small = max(map(len, combat.sides)) <= MOST_UNITS
    if small and can_retreat(world) and odds_of(combat.plain(), TRIALS).attacker * 100 <= doctrine.poor_odds:
        return " ".join(["retreat", *retreats(world)[:1]])
    return f"fight while odds over {doctrine.poor_odds}"

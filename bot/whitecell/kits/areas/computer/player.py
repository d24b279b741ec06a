"""The computer's answer to each of the kit's steps."""

from collections.abc import Sequence
from typing import Any

from whitecell.kits.areas.battles.attacks import Battles
from whitecell.kits.areas.battles.muster import pending_attacks
from whitecell.kits.areas.battles.retreat import (
    Withdrawal,
    can_retreat,
    current,
    helpless,
    retreats,
    withdrawals,
)
from whitecell.kits.areas.battles.steps import Press
from whitecell.kits.areas.computer.doctrine import Doctrine
from whitecell.kits.areas.computer.logistics import plan_moves
from whitecell.kits.areas.computer.offence import TRIALS, plan_attacks
from whitecell.kits.areas.computer.planner import Appetite, Staff
from whitecell.kits.areas.computer.purchases import placements, shopping_list
from whitecell.kits.areas.odds.solver import MOST_UNITS, odds_of
from whitecell.kits.areas.turn.done import stranded
from whitecell.kits.areas.turn.phases import Buying, CombatMoves, OtherMoves, Placing, step_of
from whitecell.kits.areas.world import World

MOST_LINES = 50


def advise(sight: Any, appetite: Appetite, doctrine: Doctrine, required: Sequence[str] = ()) -> str:
    """`done` is the safe answer to every step that is not named here."""
    world, step = World.of(sight), step_of(sight)
    if isinstance(step, Battles):
        return f"fight {world.state.battles[0]} while odds over {doctrine.poor_odds}"
    if isinstance(step, Press):
        return _press(world, doctrine)
    if isinstance(step, Withdrawal) and helpless(world) and (zones := withdrawals(world, 1)):
        return f"withdraw to {zones[0]}"
    if isinstance(step, Buying | CombatMoves | OtherMoves | Placing):
        return "\n".join(phase(Staff(world, sight.seat, appetite, doctrine), step, required))
    return "done"


def phase(staff: Staff, step: object, required: Sequence[str] = ()) -> list[str]:
    world = staff.world
    if isinstance(step, Buying):
        basket = shopping_list(staff) if world.has_government(staff.power) else {}
        return [*([f"buy {world.describe(basket)}"] if basket else []), "done"]
    if isinstance(step, CombatMoves):
        plan_attacks(staff, required)
        owed = required and not set(required) & set(pending_attacks(staff.world, staff.power))
        return staff.lines if owed else [*staff.lines, "done"]
    if isinstance(step, OtherMoves):
        plan_moves(staff)
        return [*staff.lines, "done anyway" if stranded(staff.world, staff.power) else "done"]
    sites = placements(staff)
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

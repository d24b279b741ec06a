"""The `hard` player: a search over plans.

`normal` fears every enemy in reach of each place, though an army can attack only one. `hard` drafts a phase,
gives the battles their likely results, and plans the enemy's real reply. It then drafts again around what
that reply hit. Where there are only two powers, it plays the best drafts out.
"""

from collections.abc import Iterator
from typing import NamedTuple

from whitecell.engine.names import listing
from whitecell.engine.rules.play import SeatView
from whitecell.engine.rules.search import Search
from whitecell.kits.areas.battles.conquest import hand_over
from whitecell.kits.areas.battles.muster import attackers_in, landing_parties
from whitecell.kits.areas.computer import duels, player
from whitecell.kits.areas.computer.armies import AIR_HASTE
from whitecell.kits.areas.computer.doctrine import NORMAL, Doctrine
from whitecell.kits.areas.computer.duels import Command, is_duel
from whitecell.kits.areas.computer.estimate import Outcome
from whitecell.kits.areas.computer.offence import Offensive
from whitecell.kits.areas.computer.planner import Plan, Planner
from whitecell.kits.areas.questions.threats import at_combat_moves
from whitecell.kits.areas.situation import D, S
from whitecell.kits.areas.state import REGROUP, start_of, with_cargo
from whitecell.kits.areas.turn.phases import CombatMoves, OtherMoves, Placing, step_of
from whitecell.kits.areas.world import World

BOLD = 0.5
"""The share of its fear that a bold draft keeps."""
MOST_RIVALS = 3
WORTH_HEEDING = 3
"""IPC that a reply must gain in one place for the next draft to allow for it."""
MOST_STEPS = 3
PLAYED_OUT, TRIALS = 8, 72
"""Drafts, and rounds that are played among them."""


class Draft(NamedTuple):
    plan: Plan
    value: float
    reply: dict[str, float]
    """What the enemy would gain, by the area that it would attack."""


def deliberate(view: SeatView[S, D], search: Search, command: Command[S, D], base: Doctrine) -> str:
    drafts = []
    for draft in _drafts(view, command, base):
        drafts.append(draft)
        if search.out_of_time:
            break
    ranked = list(dict.fromkeys(draft.plan.text for draft in sorted(drafts, key=lambda draft: -draft.value)))
    if len(ranked) == 1 or not is_duel(view) or not (planner := drafts[0].plan.planner):
        return ranked[0]
    return search.best(
        ranked[:PLAYED_OUT], lambda trial: duels.after_a_round(trial, planner, command), TRIALS
    )


def reason(view: SeatView[S, D], text: str, command: Command[S, D], base: Doctrine) -> str:
    """That of the plan which has this text, as the planner gave it."""
    for doctrine in dict.fromkeys([NORMAL, base]):
        if (plan := command(view, doctrine)).text == text:
            return plan.reason
    for plan, _, reply in _drafts(view, command, base):
        if plan.text == text:
            places = listing(sorted(reply, key=lambda area: -reply[area]), most=3)
            answer = f"The enemy's best reply is at {places}, for {sum(reply.values()):.0f} IPC."
            return f"{plan.reason} {answer if reply else 'It leaves the enemy no good attack.'}".strip()
    return ""


def _drafts(view: SeatView[S, D], command: Command[S, D], base: Doctrine) -> Iterator[Draft]:
    step, first = step_of(view), command(view, base)
    searched = isinstance(step, CombatMoves | OtherMoves) or (isinstance(step, Placing) and is_duel(view))
    if not first.planner or not searched:
        yield Draft(first, 0, {})
        return
    attacking, seen = isinstance(step, CombatMoves), dict[str, Draft]()

    def tried(plan: Plan) -> Draft:
        assert first.planner
        if plan.text not in seen:
            seen[plan.text] = _judge(plan, first.planner, attacking)
        return seen[plan.text]

    yield (usual := tried(first))
    if attacking:
        yield (bold := tried(command(view, daring := base._replace(daring=1 / BOLD**2))))
        best, style = (bold, daring) if bold.value > usual.value else (usual, base)
        made = best.plan.planner.outcomes if best.plan.planner else {}
        punished = sorted((area for area in _hit(best) if area in made), key=lambda area: -best.reply[area])
        for area in punished[:2]:
            yield (draft := tried(command(view, sparing := style._replace(spared=(*style.spared, area)))))
            if draft.value > best.value:
                best, style = draft, sparing
        yield tried(command(view, style._replace(thrift=0)))
    else:
        style = base._replace(fear=base.fear * BOLD)
        for _ in range(MOST_STEPS):
            yield (draft := tried(command(view, style)))
            if not (unheeded := [area for area in _hit(draft) if area not in style.watched]):
                break
            style = style._replace(watched=(*style.watched, *unheeded))
        yield tried(command(view, base._replace(watched=tuple(_hit(usual)))))
    if is_duel(view):
        more = duels.offensives if attacking else duels.stands
        yield from (tried(command(view, doctrine)) for doctrine in more(first.planner, style))


def _hit(draft: Draft) -> list[str]:
    return [area for area, gain in draft.reply.items() if gain >= WORTH_HEEDING]


def _judge(plan: Plan, usual: Planner, attacking: bool) -> Draft:
    """`usual` has the aims that all drafts are measured by."""
    if not (planner := plan.planner):
        return Draft(plan, -float("inf"), {})
    world, spoils = planner.world, planner.spoils
    if attacking:
        for area, outcome in planner.outcomes.items():
            _settle(world, planner.power, area, outcome)
        world.state.phase = REGROUP
        world.forget()
        player.regroup(planner := Planner(type(usual.policy)(world, usual.power), usual.doctrine))
    reply = _reply(planner)
    return Draft(plan, spoils + _progress(planner.world, usual) - sum(reply.values()), reply)


def _settle(world: World, power: str, area: str, outcome: Outcome) -> None:
    """Give the battle its likeliest result."""
    ferries = [ship for party in landing_parties(world, area).values() for ship in party]
    for carrier in (*ferries, *(unit for unit in world.at(area) if world.domain(unit) == "air")):
        ashore = [unit for unit in carrier.cargo if unit.bound == area or carrier not in ferries]
        carrier.cargo = [unit for unit in carrier.cargo if unit not in ashore]
        world.state.units[area] += ashore
    attackers = sorted(attackers_in(world, power, area), key=lambda unit: -world.worth(unit.power, unit.kind))
    if outcome.wins < 0.5:
        world.take(area, attackers)
        return
    left = round(sum(count for piece, count in outcome.survivors.items() if piece.cost))
    occupier = [unit for unit in attackers if world.domain(unit) == "land"][:1]
    world.take(area, [unit for unit in attackers[max(1, left) :] if unit not in occupier])
    world.take(area, [unit for unit in world.foes(power, area) if world.type(unit).fights])
    for unit in attackers:
        unit.fought, unit.spent = True, world.domain(unit) != "air"
    if area in world.data.land:
        for unit in world.foes(power, area):
            unit.power, unit.spent = power, True
        hand_over(world, area, power)


def _reply(planner: Planner) -> dict[str, float]:
    """The attacks that the nearest rivals would choose against its land and its forces."""
    world, power = planner.world, planner.power
    own = {area for area, units in world.state.units.items() if any(unit.power == power for unit in units)}
    own.update(world.lands(power))
    gains: dict[str, float] = {}
    for rival in planner.threats.foremost(own)[:MOST_RIVALS]:
        elsewhere = tuple(area for area in world.data.links if area not in own)
        policy = type(planner.policy)(at_combat_moves(world, rival), rival)
        for attack in Offensive(Planner(policy, NORMAL._replace(spared=elsewhere))).choose():
            gains[attack.area] = max(gains.get(attack.area, 0), attack.gain)
    return gains


def _progress(world: World, usual: Planner) -> float:
    total = 0.0
    for area, units in world.state.units.items():
        for unit in with_cargo(units):
            if unit.power == usual.power and unit.wake and world.domain(unit) != "sea":
                steps = usual.aims.ashore(start_of(unit, area)).height - usual.aims.ashore(area).height
                haste = usual.doctrine.haste * (AIR_HASTE if world.domain(unit) == "air" else 1)
                total += haste * world.worth(unit.power, unit.kind) * max(-MOST_STEPS, min(MOST_STEPS, steps))
    return total

"""Ending the phases in which units move, with a last look at the odds and at the aircraft."""

from collections.abc import Callable

from whitecell.engine.errors import OrderError
from whitecell.engine.names import listing
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.rules.play import Step
from whitecell.kits.areas.battles.muster import LOSSES, pending_attacks, sandbox
from whitecell.kits.areas.movement.execution import arrive, execute
from whitecell.kits.areas.movement.landing import airborne, reaches_airfield
from whitecell.kits.areas.odds.forecast import declare_all, short_forecast
from whitecell.kits.areas.situation import AreaOrder, AreaPlay, AreaView
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.turn.ending import next_landing, without_landing
from whitecell.kits.areas.turn.phases import CombatMoves, OtherMoves
from whitecell.kits.areas.turn.warnings import unused
from whitecell.kits.areas.world import World

ANYWAY = "anyway"
Check = Callable[[AreaView, object], None]
"""Raises `OrderError` if the phase may not end like this."""


def attack_forecasts(view: AreaView) -> list[str]:
    world = World.of(view)
    at_war, lines = sandbox(world), []
    declare_all(at_war, view.seat)
    for area in pending_attacks(at_war, view.seat):
        chances = short_forecast(at_war, view.seat, area, LOSSES.of(view.standing, area))
        lines.append(" ".join([f"{area}: {chances}", *world.consequences(view.seat, area)]))
    return lines


def stranded(world: World, power: str) -> str:
    """The aircraft that would be lost if the moves ended now, in words."""
    if all(reaches_airfield(world, plane, area) for area, plane in airborne(world, power)):
        return ""
    trial = sandbox(world)
    while move := next_landing(trial, power):
        execute(trial, move)
        arrive(trial, move.destination)
    lost: dict[str, list[Unit]] = {}
    for area, plane in without_landing(trial, power):
        lost.setdefault(area, []).append(plane)
    return listing([f"{world.describe(planes)} over {area}" for area, planes in lost.items()])


def check_landings(view: AreaView, action: object) -> None:
    world = World.of(view)
    if lost := stranded(world, view.seat):
        raise OrderError(
            f"You would lose {lost}, with nowhere to land.", world.rules["landing"], f"done {ANYWAY}"
        )


def _anyway(view: AreaView, args: Args) -> list[Option]:
    lost = stranded(World.of(view), view.seat)
    return [Option(ANYWAY, "End the moves anyway", f"You lose {lost}")] if lost else []


def _end_moves(view: AreaView, args: Args) -> None:
    if not args[ANYWAY]:
        check_landings(view, None)


def _aircraft_lost(view: AreaView, action: object) -> str | None:
    lost = stranded(World.of(view), view.seat)
    return f"You lose {lost}, with nowhere to land." if lost else None


def end_step(play: AreaPlay, seat: str, action: object) -> None:
    play.end_step()


def declining(label: str, about: str, rule: str, step: type[Step], *aliases: str) -> AreaOrder:
    """The `done` that ends a step and does nothing else."""
    return Order(verb="done", aliases=aliases, label=label, help=about, rule=rule, step=step, apply=end_step)


def orders(rules: dict[str, str], check_attacks: Check | None = None) -> tuple[AreaOrder, ...]:
    return (
        Order(
            verb="done",
            label="To the battles",
            help="End your combat moves.",
            rule=rules["turn"],
            step=CombatMoves,
            check=check_attacks,
            preview=lambda view, args: "\n".join(attack_forecasts(view)) or None,
            warning=unused,
            apply=end_step,
        ),
        Order(
            verb="done",
            label="End the moves",
            help="End your moves. The bot lands the aircraft that are still up.",
            rule=rules["turn"],
            step=OtherMoves,
            slots=(
                Pick(
                    name=ANYWAY,
                    kind="flag",
                    ask="Some aircraft have nowhere to land.",
                    optional=True,
                    without="End the moves",
                    options=_anyway,
                ),
            ),
            resolve=_end_moves,
            warning=_aircraft_lost,
            apply=end_step,
            weight=1.5,
        ),
    )

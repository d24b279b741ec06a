"""The computer's answer to each kind of question."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from whitecell.games.east_west.combat.battle import GiveSupport
from whitecell.games.east_west.combat.damage import KeepAirGroup
from whitecell.games.east_west.combat.retreat import Retreat
from whitecell.games.east_west.computer import air, assault, fire
from whitecell.games.east_west.computer.codebreaker import best_guess
from whitecell.games.east_west.computer.doctrine import NORMAL, Doctrine
from whitecell.games.east_west.computer.fire import Targets
from whitecell.games.east_west.computer.march import Plan
from whitecell.games.east_west.computer.supply import Supply
from whitecell.games.east_west.computer.timing import candidates, is_too_soon
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, SEATS
from whitecell.games.east_west.preparation import transport
from whitecell.games.east_west.preparation.codes import ChooseCodes, Prepare, to_guess
from whitecell.games.east_west.state import SeatView
from whitecell.games.east_west.strikes.air import FlyMissions
from whitecell.games.east_west.strikes.flak import Flak
from whitecell.games.east_west.strikes.missiles import AimMissiles, aimed, launch_fault
from whitecell.games.east_west.turn.stages import Operations

MOST_LINES = 150
"""What fits in one text. Units beyond that are moved by the next."""


def advise(view: SeatView, doctrine: Doctrine = NORMAL) -> str:
    match view.step:
        case ChooseCodes():
            return "code random"
        case Prepare():
            return _prepare(view, doctrine)
        case AimMissiles() as step:
            return "\n".join(
                [*fire.aim_missiles(Targets(Field(scratch(view)), doctrine, step.side), step), "done"]
            )
        case FlyMissions() as step:
            return "\n".join(
                [*air.fly_missions(Targets(Field(scratch(view)), doctrine, step.side), view), "done"]
            )
        case Operations() as step:
            return _move(view, doctrine, step) if step.moving else _fight(view, doctrine, step)
        case Flak():
            return "flak bomber"
        case Retreat() | GiveSupport() as step:
            return step.best(view)
        case transport.TakeLosses() as step:
            return step.cheapest(view)
        case KeepAirGroup():
            return "keep bomber"
    return "done"


def scratch(view: SeatView) -> SeatView:
    return replace(view, state=view.state.copy())


def _prepare(view: SeatView, doctrine: Doctrine) -> str:
    field, side, positional = Field(view), SEATS[view.seat], view.data.options.positional_codes
    for kind in to_guess(view.state, side):
        left = candidates(field, view.state.codes[ENEMY[side]][kind])
        biding = doctrine.bides and is_too_soon(field, side, kind)
        # What the last guess would teach comes too late.
        guess = left[0] if view.state.turn == view.data.turns else best_guess(left, positional, wrong=biding)
        return f"guess {kind} {guess}"
    # Weight goes to the sectors with convoys in them, blurred so that games differ. The points are shown,
    # so the blur must come from nothing secret: seeded by a code, it would give that code away.
    rng = Random(f"{view.state.turn} {[code.guesses for code in view.state.codes[ENEMY[side]].values()]}")
    weights = [
        (1 + sum(len(transport.convoy(view, each, sector)) for each in ENEMY)) * rng.uniform(0.6, 1.4)
        for sector in view.data.transport.sectors
    ]
    wanted = [view.data.transport.points[side] * weight / sum(weights) for weight in weights]
    nearest = min(
        transport.allocations(view, side),
        key=lambda points: sum((share - want) ** 2 for share, want in zip(points, wanted, strict=True)),
    )
    return "control " + " ".join(map(str, nearest))


def _move(view: SeatView, doctrine: Doctrine, step: Operations) -> str:
    return movement(view, lambda field, map_: Plan(field, doctrine, step.side, map_).make())


def movement(view: SeatView, moves_on: Callable[[Field, str], list[str]]) -> str:
    """`moves_on` plans one map, and carries that out on the field."""
    field = Field(view := scratch(view))
    supply = Supply(field, view)
    orders = [*supply.merges(), *supply.voyages()]
    for map_ in view.current(Operations).moving:
        orders += moves_on(field, map_)
    # Drops come last, because their dice may leave a hex emptier than the plan supposes, but never fuller.
    orders += [*supply.arrivals(), *supply.partisans(), *supply.drops(), "halt"]
    return "\n".join(orders[:MOST_LINES])


def _fight(view: SeatView, doctrine: Doctrine, step: Operations) -> str:
    field = Field(view)
    return (
        launch(view, doctrine)
        or assault.follow_up(field)
        or assault.best_attack(field, doctrine, step)
        or "done"
    )


def launch(view: SeatView, doctrine: Doctrine) -> str | None:
    field, step = Field(view), view.current(Operations)
    for name in field.on_map(step.side, step.maps):
        ready = field.kinds[name].range and not launch_fault(field, view, {}, name)
        if ready and (order := fire.missile_order(Targets(Field(scratch(view)), doctrine, step.side), name)):
            return order
    return "fire" if aimed(view.state) else None

"""The computer's answer to each kind of question."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from whitecell.games.east_west.combat.battle import GiveSupport
from whitecell.games.east_west.combat.damage import KeepAirGroup
from whitecell.games.east_west.combat.retreat import Retreat
from whitecell.games.east_west.computer import assault, fire
from whitecell.games.east_west.computer.codebreaker import best_guess
from whitecell.games.east_west.computer.doctrine import NORMAL, Doctrine
from whitecell.games.east_west.computer.march import Plan
from whitecell.games.east_west.computer.supply import Supply
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, SEATS
from whitecell.games.east_west.preparation import transport
from whitecell.games.east_west.preparation.ciphers import fitting
from whitecell.games.east_west.preparation.codes import ChooseCodes, Prepare, to_guess
from whitecell.games.east_west.state import GameSight
from whitecell.games.east_west.strikes.air import FlyMissions
from whitecell.games.east_west.strikes.missiles import AimMissiles, launch_fault
from whitecell.games.east_west.turn.stages import Operations

MOST_LINES = 150
"""What fits in one text. Units beyond that are moved by the next."""


def advise(sight: GameSight, doctrine: Doctrine = NORMAL) -> str:
    match sight.step:
        case ChooseCodes():
            return "code random"
        case Prepare():
            return _prepare(sight)
        case AimMissiles() as step:
            return "\n".join([*fire.aim_missiles(Field(scratch(sight)), doctrine, step), "done"])
        case FlyMissions() as step:
            return "\n".join([*fire.fly_missions(Field(scratch(sight)), doctrine, step), "done"])
        case Operations() as step:
            return _move(sight, doctrine, step) if step.moving else _fight(sight, doctrine, step)
        case Retreat() | GiveSupport() as step:
            return step.best(sight)
        case transport.TakeLosses() as step:
            return step.cheapest(sight)
        case KeepAirGroup():
            return "keep bomber"
    return "done"


def scratch(sight: GameSight) -> GameSight:
    return replace(sight, state=sight.state.copy())


def _prepare(sight: GameSight) -> str:
    side, positional = SEATS[sight.seat], sight.data.options.positional_codes
    for kind in to_guess(sight.state, side):
        left = fitting(sight.state.codes[ENEMY[side]][kind].guesses, positional)
        return f"guess {kind} {best_guess(left, positional)}"
    # Weight goes to the sectors with convoys in them, blurred so that games differ. The points are shown,
    # so the blur must come from nothing secret: seeded by a code, it would give that code away.
    rng = Random(f"{sight.state.turn} {[code.guesses for code in sight.state.codes[ENEMY[side]].values()]}")
    weights = [
        (1 + sum(len(transport.convoy(sight, each, sector)) for each in ENEMY)) * rng.uniform(0.6, 1.4)
        for sector in sight.data.transport.sectors
    ]
    wanted = [sight.data.transport.points[side] * weight / sum(weights) for weight in weights]
    nearest = min(
        transport.allocations(sight, side),
        key=lambda points: sum((share - want) ** 2 for share, want in zip(points, wanted, strict=True)),
    )
    return "control " + " ".join(map(str, nearest))


def _move(sight: GameSight, doctrine: Doctrine, step: Operations) -> str:
    return movement(sight, lambda field, map_: Plan(field, doctrine, step.side, map_).make())


def movement(sight: GameSight, moves_on: Callable[[Field, str], list[str]]) -> str:
    """`moves_on` plans one map, and carries that out on the field."""
    field = Field(sight := scratch(sight))
    supply = Supply(field, sight)
    orders = [*supply.merges()]
    for map_ in sight.current(Operations).moving:
        orders += moves_on(field, map_)
    # Drops come last, because their dice may leave a hex emptier than the plan supposes, but never fuller.
    orders += [*supply.arrivals(), *supply.partisans(), *supply.drops(), "halt"]
    return "\n".join(orders[:MOST_LINES])


def _fight(sight: GameSight, doctrine: Doctrine, step: Operations) -> str:
    field = Field(sight)
    return (
        launch(sight, doctrine)
        or assault.follow_up(field)
        or assault.best_attack(field, doctrine, step)
        or "done"
    )


def launch(sight: GameSight, doctrine: Doctrine) -> str | None:
    field, step = Field(sight), sight.current(Operations)
    for name in field.on_map(step.side, step.maps):
        ready = field.kinds[name].range and not launch_fault(field, sight, {}, name)
        if ready and (order := fire.missile_order(Field(scratch(sight)), doctrine, name)):
            return order
    return None

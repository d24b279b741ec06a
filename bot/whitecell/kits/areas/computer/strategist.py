"""The `hard` player. It drafts a phase in several styles, and plays each out through the enemy's reply."""

from collections.abc import Callable

from whitecell.engine.rules.play import SeatView
from whitecell.engine.rules.search import Search, Trial
from whitecell.kits.areas.computer.doctrine import NORMAL, Doctrine
from whitecell.kits.areas.situation import AreaPlay, D, S
from whitecell.kits.areas.state import BUY, with_cargo
from whitecell.kits.areas.turn.phases import CombatMoves, OtherMoves, step_of
from whitecell.kits.areas.world import World

Command = Callable[[SeatView[S, D], Doctrine], str]

TRIALS = 48
WIN, LANDMARK = 100, 25
"""In IPC."""


def _attacking(base: Doctrine) -> list[Doctrine]:
    """As usual, with just enough, with plenty, at any price, for the kills alone, and not at all."""
    reckless = base._replace(enough=99, hopeless=0.5, good_odds=0.25, landmark=500, turns_held=30)
    return [
        base,
        base._replace(enough=NORMAL.enough),
        base._replace(enough=6),
        reckless._replace(garrison=1, wariness=0, watch=0),
        base._replace(turns_held=0, landmark=0),
        base._replace(good_odds=2),
    ]


def _moving(base: Doctrine) -> list[Doctrine]:
    covered = base._replace(air_cover=True)
    return [base, covered._replace(outposts=1), covered._replace(wariness=0.4, garrison=1)]


def deliberate(view: SeatView[S, D], search: Search, command: Command[S, D], base: Doctrine) -> str:
    """With more than two powers a reply is several turns away, which is too far to play out in time."""
    step = step_of(view)
    if len(view.data.playing) > 2 or not isinstance(step, CombatMoves | OtherMoves):
        return command(view, base)
    styles = dict.fromkeys((_attacking if isinstance(step, CombatMoves) else _moving)(base))
    plans = [command(view, style) for style in styles if style is base or not search.out_of_time]
    return search.best(plans, lambda trial: _worth(trial, view.seat, command, base), TRIALS)


def _worth(trial: Trial, seat: str, command: Command[S, D], base: Doctrine) -> float:
    def player(view: SeatView[S, D]) -> str:
        return command(view, base if view.seat == seat else NORMAL)

    def own_turn_again(play: AreaPlay) -> bool:
        return (play.state.mover, play.state.phase) == (seat, BUY)

    play = trial.play_on(own_turn_again, player)
    if result := play.position.result:
        return WIN * (1 if seat in result.winners else -1) + _lead(World.of(play), seat) / 10
    return _lead(World.of(play), seat)


def _lead(world: World, seat: str) -> float:
    def sign(power: str) -> int:
        return (power in world.data.playing) * (1 if world.allied(seat, power) else -1)

    units = (unit for there in world.state.units.values() for unit in with_cargo(there))
    return (
        sum(
            sign(unit.power) * world.worth(unit.power, unit.kind) for unit in units if world.type(unit).fights
        )
        + sum(
            sign(power) * (world.nation(power).money + NORMAL.turns_held * world.income(power))
            for power in world.data.playing
        )
        + LANDMARK * sum(sign(world.owner(area)) for area in world.landmarks())
    )

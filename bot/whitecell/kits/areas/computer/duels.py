"""`hard` against one other power. A round is then short enough to play many drafts out."""

from collections.abc import Callable, Iterator

from whitecell.engine.rules.play import SeatView
from whitecell.engine.rules.search import Trial
from whitecell.kits.areas.computer.doctrine import NORMAL, Doctrine
from whitecell.kits.areas.computer.offence import Offensive
from whitecell.kits.areas.computer.planner import Plan, Planner
from whitecell.kits.areas.questions.threats import at_combat_moves
from whitecell.kits.areas.situation import D, S
from whitecell.kits.areas.state import BUY

Command = Callable[[SeatView[S, D], Doctrine], Plan]

MOST_PLACES = 5
WIN, MARGIN = 30, 1.5
"""In IPC: a win, and at the end each one of income. The margin tells drafts apart when trials are few."""
RIPOSTE = 0.6
"""The share that counts of its next attacks. Without them, land that it could take back would seem lost."""


def is_duel(view: SeatView[S, D]) -> bool:
    return len(view.data.playing) == 2


def offensives(usual: Planner, style: Doctrine) -> Iterator[Doctrine]:
    """Rash and timid, without each of the usual attacks, and with everything against each place."""
    yield style._replace(good_odds=0.4, daring=99)
    yield style._replace(good_odds=0.95, daring=0.4)
    yield from (style._replace(spared=(area,)) for area in usual.outcomes)
    targets = list(Offensive(Planner(usual.policy, style)).sources)
    for area in targets[:MOST_PLACES]:
        others = tuple(each for each in targets if each != area)
        yield style._replace(spared=others, thrift=0, good_odds=0.5, daring=4)


def stands(usual: Planner, style: Doctrine) -> Iterator[Doctrine]:
    """Hasty and wary, and with a care for only one place."""
    yield style._replace(haste=0.5)
    yield usual.doctrine._replace(haste=0.02, fear=1)
    front = [area for area in usual.world.lands(usual.power) if usual.threats.raiders(area)]
    yield from (usual.doctrine._replace(fear=0.1, watched=(area,)) for area in front[:MOST_PLACES])


def after_a_round(trial: Trial, usual: Planner, command: Command[S, D]) -> float:
    """Its lead when its next turn begins, or the result if at most one turn would be left."""
    seat, kind = usual.power, type(usual.world)
    to_the_end = usual.policy.rounds_left() <= (seat == usual.world.data.playing[-1])
    play = trial.play_on(
        lambda play: not to_the_end and (play.state.mover, play.state.phase) == (seat, BUY),
        lambda view: command(view, usual.doctrine if view.seat == seat else NORMAL).text,
    )
    world = kind.of(play)

    def sign(power: str) -> int:
        return (power in world.data.playing) * (1 if world.allied(seat, power) else -1)

    if result := play.position.result:
        income = sum(sign(owner) * world.value(area) for area, owner in world.state.owners.items())
        return WIN * (1 if seat in result.winners else -1) + MARGIN * income
    units = (unit for unit in world.state.everyone() if world.type(unit).fights)
    attacks = Offensive(Planner(type(usual.policy)(at_combat_moves(world, seat), seat), NORMAL)).choose()
    return (
        sum(sign(unit.power) * world.worth(unit.power, unit.kind) for unit in units)
        + sum(sign(power) * world.nation(power).money for power in world.data.playing)
        + sum(sign(owner) * usual.prize(area) / 4 for area, owner in world.state.owners.items())
        + RIPOSTE * sum(attack.gain for attack in attacks)
    )

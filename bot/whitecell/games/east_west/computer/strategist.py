"""The `hard` player. Nothing on the ground is hidden, so it searches by the combat table's exact odds."""

from random import Random

from whitecell.engine.rules.search import Search
from whitecell.games.east_west.computer import manoeuvre
from whitecell.games.east_west.computer.doctrine import NORMAL
from whitecell.games.east_west.computer.player import advise, launch, movement
from whitecell.games.east_west.computer.tactics import Effort
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.state import SeatView
from whitecell.games.east_west.turn.stages import Operations

MOVING_WORK, FIGHTING_WORK = 360_000, 40_000


def deliberate(view: SeatView, search: Search) -> str:
    step, field, doctrine = view.step, Field(view), NORMAL
    if not isinstance(step, Operations):
        return advise(view, doctrine)
    work = MOVING_WORK // len(step.moving) if step.moving else FIGHTING_WORK
    effort = Effort(work, Random(0), lambda: search.out_of_time)
    if step.moving:
        return movement(view, lambda field, map_: manoeuvre.moves(field, step.side, map_, doctrine, effort))
    fights = (manoeuvre.fight(field, step.side, map_, effort) for map_ in step.maps)
    return launch(view, doctrine) or next(filter(None, fights), "done")

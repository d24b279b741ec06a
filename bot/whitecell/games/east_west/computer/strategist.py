"""The `hard` player. Nothing on the ground is hidden, so it searches by the combat table's exact odds."""

from random import Random

from whitecell.engine.rules.search import Search
from whitecell.games.east_west.computer import manoeuvre
from whitecell.games.east_west.computer.dispositions import placings
from whitecell.games.east_west.computer.doctrine import HARD
from whitecell.games.east_west.computer.player import MOST_LINES, advise, launch, movement
from whitecell.games.east_west.computer.tactics import Effort
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.setup import SetUp
from whitecell.games.east_west.state import SeatView
from whitecell.games.east_west.turn.stages import Operations

MOVING_WORK, FIGHTING_WORK = 360_000, 40_000


def deliberate(view: SeatView, search: Search) -> str:
    def effort(work: int) -> Effort:
        return Effort(work, Random(0), lambda: search.out_of_time)

    step, field = view.step, Field(view)
    if isinstance(step, SetUp):
        field, share = field.copy(), effort(MOVING_WORK // len(step.maps))
        lines = [line for map_ in step.maps for line in placings(field, step.side, map_, share)]
        return "\n".join([*lines[: MOST_LINES - 1], "done"])
    if not isinstance(step, Operations):
        return advise(view, HARD)
    if step.moving:
        share = effort(MOVING_WORK // len(step.moving))
        return movement(view, lambda field, map_: manoeuvre.moves(field, step.side, map_, HARD, share))
    fights = (manoeuvre.fight(field, step.side, map_, effort(FIGHTING_WORK)) for map_ in step.maps)
    return launch(view, HARD) or next(filter(None, fights), "done")

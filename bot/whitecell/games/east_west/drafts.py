"""Whose turn it is, and the turn that a draft is for if it is begun ahead."""

from collections.abc import Sequence

from whitecell.engine.rules.play import Step
from whitecell.games.east_west.combat.damage import KeepAirGroup
from whitecell.games.east_west.maps.sheets import SEATS
from whitecell.games.east_west.preparation.transport import TakeLosses
from whitecell.games.east_west.state import Play
from whitecell.games.east_west.strikes.flak import Flak
from whitecell.games.east_west.turn.sequence import EndTurn, refresh, sittings
from whitecell.games.east_west.turn.stages import OpenTurn, Operations


def in_turn(stack: Sequence[Step], seat: str) -> bool:
    moving = [step.side for step in stack if isinstance(step, Operations)]
    asked = not isinstance(stack[-1], KeepAirGroup | Flak | TakeLosses)
    return moving[-1] == seat if moving else asked


def open_turn(play: Play, seat: str) -> bool:
    """A draft that is begun ahead is for the seat's next movement."""
    state, side = play.state, SEATS[seat]
    halves = [step for step in reversed(play.stack) if isinstance(step, OpenTurn | Operations)]
    own = [step for step in halves if step.side == side]
    if state.phase == "set-up" or (own and own[0] is halves[0] and isinstance(own[0], Operations)):
        return False
    if own:
        maps = own[0].maps
    elif halves and state.turn >= play.data.turns:
        return False
    elif halves:
        maps = list(play.data.theatres)
        refresh(state)
        state.turn += 1
    else:
        maps = next(maps for mover, maps in sittings(state.initiative) if mover == side)
    state.phase, state.battle, state.won = "ground", None, None
    state.missions = [each for each in state.missions if each.spent or each.duty != "missile"]
    for unit in state.units.values():
        unit.retreated = False
    play.drop(lambda step: True)
    play.push(OpenTurn(side, maps), EndTurn())
    return True

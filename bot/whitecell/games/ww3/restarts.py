"""Setting the day, the phase and whose turn it is."""

from whitecell.engine.errors import OrderError
from whitecell.engine.rules.adjustables import Adjustable, Adjustables
from whitecell.games.ww3.data import ENEMY, PACT, SIDES
from whitecell.games.ww3.day import DAY, Dawn, Phase
from whitecell.games.ww3.events import EventTurn
from whitecell.games.ww3.nuclear import NuclearTurn
from whitecell.games.ww3.state import PHASES, Play, draw
from whitecell.games.ww3.threat import Opportunity, ThreatLimit, ThreatTurn, end_crisis
from whitecell.games.ww3.turns import Asked, Turn

MOST_DAYS = 999


def adjustables(play: Play) -> Adjustables:
    """The crisis is day 0. In a contest, and in the operations, both sides act at once."""
    state, step = play.state, play.stack[-1]
    day = state.day + isinstance(step, Dawn)
    tree = {
        "day": Adjustable(day, range(bool(day), MOST_DAYS + 1), lambda to: _set_day(play, to), restarts=True)
    }
    if day:
        aliases = {name: (title,) for name, title in PHASES.items()}
        tree["phase"] = Adjustable(
            state.phase, DAY, lambda to: _set_phase(play, to), aliases=aliases, restarts=True
        )
    if not day or isinstance(step, Turn):
        mover = step.side if isinstance(step, Asked | Opportunity) else PACT
        tree["turn"] = Adjustable(mover, list(SIDES), lambda to: _set_turn(play, to), restarts=True)
    return tree


def _clear(play: Play) -> None:
    if any(side.shown for side in play.state.sides.values()):
        raise OrderError("A contest is being settled. Try again after it.")
    for side in play.state.sides.values():
        side.committed = None
    play.drop(lambda step: True)


def _set_day(play: Play, day: int) -> None:
    """A war that begins so deals its opening hand to a side that has no war card yet."""
    state = play.state
    if not day:
        return
    _clear(play)
    if state.phase == "threat":
        end_crisis(state)
        for name in (name for name, side in state.sides.items() if not side.hand):
            draw(play, name, play.data.war.opening_draw, "WW3-7")
    state.day, state.phase = day - 1, DAY[0]
    play.push(Dawn())


def _set_phase(play: Play, phase: str) -> None:
    """No cards are drawn for the day."""
    state = play.state
    state.day += isinstance(play.step, Dawn)
    _clear(play)
    play.push(*map(Phase, DAY[DAY.index(phase) + 1 :]), Dawn())
    Phase(phase).run(play)


def _set_turn(play: Play, side: str) -> None:
    if isinstance(play.step, Turn):
        play.end_step()
        play.push(NuclearTurn(side) if play.state.phase == "nuclear" else EventTurn(side))
        return
    play.drop(lambda step: True)
    if play.state.sides[side].threat_hand:
        play.push(ThreatTurn(side), ThreatLimit(side), Opportunity(ENEMY[side]))
    else:
        play.push(Opportunity(side))

"""Phases in which the sides take turns until both have passed in a row."""

from collections.abc import Sequence

from whitecell.engine.orders.order import Args
from whitecell.engine.rules.play import Step
from whitecell.games.ww3.data import ENEMY, SIDES
from whitecell.games.ww3.state import Play, State


class Asked(Step):
    """A step that waits for one side."""

    side: str

    def waiting(self, state: State) -> Sequence[str]:
        return (self.side,)


class Turn(Asked):
    after_pass: bool = False


def next_turn(play: Play, passed: bool = False) -> None:
    turn = play.current(Turn)
    play.end_step()
    if not (passed and turn.after_pass):
        play.push(type(turn)(ENEMY[turn.side], passed))


def pass_turn(play: Play, side: str, args: Args) -> None:
    nuclear = play.state.phase == "nuclear"
    play.say(f"{SIDES[side]} {'holds fire' if nuclear else 'plays no event'}.", tone="minor")
    next_turn(play, passed=True)

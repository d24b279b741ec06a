"""Whose impulse it is, and the one that a draft is for if it is begun ahead."""

from collections.abc import Sequence

from whitecell.engine.rules.play import Step
from whitecell.games.waw85.cards import command, events
from whitecell.games.waw85.cards.impulse import Activate, Impulse
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.prompts import Interruption
from whitecell.games.waw85.state import Play
from whitecell.games.waw85.turn.sequence import DrawCard, EndTurn, NewTurn


def in_turn(stack: Sequence[Step], seat: str) -> bool:
    acting = [step.side for step in stack if isinstance(step, Impulse)]
    return acting[-1] == seat if acting else not isinstance(stack[-1], Interruption)


def open_turn(play: Play, seat: str) -> bool:
    """The cards decide which formation acts next, so this needs a side that has only one.

    Without its HQ, an impulse would begin with rolls.
    """
    field, state = Field(play), play.state
    begun = any(isinstance(step, NewTurn | DrawCard | EndTurn) for step in play.stack)
    if not begun or any(isinstance(step, Impulse) and step.side == seat for step in play.stack):
        return False
    own = events.in_play(field, seat)
    if len(own) != 1 or state.formations[own[0]].reserve or not command.ready_hq(field, own[0]):
        return False
    state.moving = []
    for unit in state.units.values():
        unit.sequels, unit.spent = (), 0
    play.drop(lambda step: True)
    play.push(Activate(own[0]), DrawCard())
    return True

"""Steps that ask one side a question, and the `pass` that declines any of them."""

from collections.abc import Sequence

from whitecell.engine.orders.order import Args, Order
from whitecell.engine.rules.hints import hinted
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.waw85.concepts.counters import Side
from whitecell.games.waw85.state import Play, SeatView, State


class Asked(Step):
    side: Side

    def waiting(self, state: State) -> Sequence[str]:
        return (self.side,)


class Offer(Asked):
    """A question that may be declined."""

    def decline(self, play: Play) -> None:
        """What happens instead, once the step is off the stack."""


class Interruption(Offer):
    """A question in the middle of an action, whose later steps count on the units staying put."""


class Onward(Step):
    """The rest of a move as it was ordered, which is dropped if the move is broken off."""


class NextInLine(Onward):
    """Another unit's move in the same order, which is also dropped if a unit before it is stopped."""


def break_off(play: Play, why: str, rule: str) -> None:
    """The units under way keep what is left of their action, for their player's next order."""
    play.drop(lambda step: isinstance(step, Onward))
    play.say(why, rule)
    play.halt(why)


class Simultaneous(Step):
    """A secret choice that the sides make at the same time."""

    def waiting(self, state: State) -> Sequence[str]:
        return state.deciding


def prompt(view: SeatView, kind: str, text: str) -> Prompt:
    """With the scenario's hint for this turn, the seat's own before one for both."""
    return Prompt(kind, hinted(text, view.data.hints.get(view.state.turn, {}), f"{view.seat} {kind}", kind))


def _pass(play: Play, seat: str, args: Args) -> None:
    step = play.current(Offer)
    play.end_step()
    step.decline(play)


class Ready(Offer):
    """The bot has a choice ready, which the player may change before accepting it."""


ORDERS = (
    Order(
        verb="pass",
        label="Pass",
        help="Decline, or leave it to the bot.",
        step=Offer,
        when=lambda view: not isinstance(view.step, Ready),
        apply=_pass,
        weight=0.5,
    ),
    Order(
        verb="done",
        aliases=("pass",),
        label="Accept",
        help="Go on with things as they stand.",
        step=Ready,
        apply=_pass,
    ),
)

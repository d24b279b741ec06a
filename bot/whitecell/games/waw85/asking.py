"""Steps that ask one side a question, and the `pass` that declines any of them."""

from collections.abc import Sequence

from whitecell.engine.orders import Args, Order
from whitecell.engine.play import Prompt, Step
from whitecell.games.waw85.counters import Side
from whitecell.games.waw85.state import GamePlay, GameSight, State


class Asked(Step):
    side: Side

    def waiting(self, state: State) -> Sequence[str]:
        return (self.side,)


class Offer(Asked):
    """A question that may be declined."""

    def decline(self, play: GamePlay) -> None:
        """What happens instead, once the step is off the stack."""


def prompt(sight: GameSight, kind: str, text: str) -> Prompt:
    """With the scenario's hint for this turn, the seat's own before one for both."""
    hints = sight.data.hints.get(sight.state.turn, {})
    hint = hints.get(f"{sight.seat} {kind}") or hints.get(kind)
    return Prompt(kind, f"{text}\nHint: {hint}" if hint else text)


def _pass(play: GamePlay, seat: str, args: Args) -> None:
    step = play.current(Offer)
    play.end_step()
    step.decline(play)


ORDERS = (
    Order(verb="pass", label="Pass", help="Decline, or leave it to the bot.", step=Offer, apply=_pass, weight=0.5),
)

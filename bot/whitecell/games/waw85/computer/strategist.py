"""The `hard` player. It uses the sand table wherever it can, and for the rest plays as `normal` does."""

from itertools import takewhile

from whitecell.engine.rules.search import Search
from whitecell.games.waw85.cards.impulse import Impulse
from whitecell.games.waw85.computer import reasons
from whitecell.games.waw85.computer.doctrine import doctrine_of
from whitecell.games.waw85.computer.player import advise
from whitecell.games.waw85.computer.sand_table.set_up import placings
from whitecell.games.waw85.deployment import SetUp
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.state import SeatView

LONG_FIRE = "standing all range long"


def deliberate(view: SeatView, search: Search) -> str:
    if isinstance(view.step, SetUp):
        lines = takewhile(lambda _: not search.out_of_time, placings(Field(view), view.step.side))
        return "\n".join([*lines, "done"])
    # A player who has chosen any standing order is not advised to change one.
    if isinstance(view.step, Impulse) and not view.standing:
        return LONG_FIRE
    return advise(view, doctrine_of(view, thorough=True))


def reason(view: SeatView, text: str) -> str | None:
    """By the doctrine that chose the order."""
    if text == LONG_FIRE:
        return "Opportunity fire that is not taken is lost, so even a long shot is worth having."
    return reasons.reason(view, text, doctrine_of(view, thorough=advise(view) != text))

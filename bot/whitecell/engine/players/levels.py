"""The computer's three levels. Each is given one seat's view, and nothing else."""

from random import Random
from typing import Any, Literal, NamedTuple, get_args

from whitecell.engine.errors import OrderError
from whitecell.engine.matches.record import encode
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.orders.order import open_orders
from whitecell.engine.players.monte_carlo import MonteCarlo
from whitecell.engine.rules.play import SeatView

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
SEARCH_SECONDS = 1.6
"""Leaves room within 2 s for the step that is under way when it runs out."""
LAPSES = 0.2
"""The share of its chances that `easy` lets go by."""
IDLE_VERBS = ("pass", "done", "end")


class Choice(NamedTuple):
    order: str
    searched: bool = False


def choose(umpire: Umpire, seat: str, level: Level, seconds: float = SEARCH_SECONDS) -> Choice:
    if task := umpire.task(seat):
        return Choice(task.answer)
    view = umpire.asked(seat)
    search = MonteCarlo(umpire.ruleset, umpire.record.position, seat, seconds)
    if level == "hard":
        return Choice(umpire.game.deliberate(view, search), search.used)
    return Choice((level == "easy" and _lapse(view, search)) or umpire.game.advise(view))


def _lapse(view: SeatView[Any, Any], search: MonteCarlo) -> str | None:
    """Doing nothing forgives a beginner's slips without ever looking mad, as a random order would."""
    if Random(encode([view.state, view.stack])).random() >= LAPSES:
        return None
    for order in open_orders(search.ruleset.game.orders, view):
        if order.step and order.verb in IDLE_VERBS:
            try:
                search.imagine(0).give(view.seat, order.verb)
            except OrderError:
                continue
            return order.verb
    return None

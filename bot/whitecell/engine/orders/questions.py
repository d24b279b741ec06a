"""Questions: typed and tapped like orders, but they only read a view. Anybody may ask at any time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from whitecell.engine.orders.forms import Form, fresh
from whitecell.engine.orders.order import A, D, Order, S
from whitecell.engine.orders.parser import could_mean, resolve, split_lines
from whitecell.engine.rules.play import Play, SeatView


@dataclass(frozen=True, kw_only=True)
class Question(Order[S, D, A]):
    """It is listed among a game's orders, and its `preview` is the answer."""

    preview: Callable[[SeatView[S, D], A], str]
    apply: Callable[[Play[S, D], str, A], None] = lambda play, seat, action: None
    weight: float = 0
    asks = True

    def is_open(self, view: SeatView[S, D]) -> bool:
        return self.when is None or self.when(view)


def question_forms(orders: Sequence[Order], view: SeatView[Any, Any]) -> list[Form]:
    """Also for a spectator, and when the game is over."""
    return [fresh(order, view) for order in questions_in(orders) if order.listed and order.is_open(view)]


def all_questions(orders: Sequence[Order], text: str) -> bool:
    """Whether every line is one of the game's questions, by its verb alone."""
    questions = questions_in(orders)
    return bool(questions) and all(could_mean(questions, line) for _, line in split_lines(text))


def answer(orders: Sequence[Order], view: SeatView[Any, Any], text: str) -> str:
    questions = questions_in(orders)
    return "\n".join(resolve(questions, view, line).preview(view) or "" for _, line in split_lines(text))


def questions_in(orders: Sequence[Order]) -> list[Order]:
    return [order for order in orders if order.asks]

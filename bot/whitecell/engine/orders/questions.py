"""Questions: typed and tapped like orders, but they only read a view. Anybody may ask at any time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import A, D, Order, S
from whitecell.engine.orders.parser import could_mean, resolve, split_lines
from whitecell.engine.rules.play import Play, SeatView


@dataclass(frozen=True, kw_only=True)
class Question(Order[S, D, A]):
    """It is listed among a game's orders, and its `preview` is the answer."""

    preview: Callable[[SeatView[S, D], A], str]
    apply: Callable[[Play[S, D], str, A], None] = lambda play, seat, action: None
    weight: float = 0

    def is_open(self, view: SeatView[S, D]) -> bool:
        return self.when is None or self.when(view)


def only_asks(orders: Sequence[Order], text: str) -> bool:
    """Whether every line is a question, by its verb alone."""
    questions = _questions(orders)
    return bool(questions) and all(could_mean(questions, line) for _, line in split_lines(text))


def answer(orders: Sequence[Order], view: SeatView[Any, Any], text: str) -> str:
    questions, answers = _questions(orders), []
    for _, line in split_lines(text):
        if not could_mean(questions, line):
            verbs = names.listing([question.verb for question in questions], "or")
            offer = f"You can ask: {verbs}." if verbs else "This game has none."
            raise OrderError(f"There is no question {names.quote(line.strip())}. {offer}")
        answers.append(resolve(orders, view, line).preview(view) or "")
    return "\n".join(answers)


def _questions(orders: Sequence[Order]) -> list[Order]:
    return [order for order in orders if isinstance(order, Question)]

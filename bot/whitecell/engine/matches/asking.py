"""Whatever anybody asks of a match: its game's own questions, and the three that every game answers."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.matches.drafts import try_orders
from whitecell.engine.matches.procedure import view_of
from whitecell.engine.matches.record import decode_position
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.orders.order import Order
from whitecell.engine.orders.parser import could_mean, split_lines
from whitecell.engine.orders.questions import all_questions, answer, questions_in
from whitecell.engine.rules.log import Line, Loss

Kind = Literal["game", "briefing", "why", "preview"]
COMMON = {
    "briefing": "What has changed since your last turn.",
    "why": "The dice, the numbers and the rules behind the latest results.",
    "preview": "What some orders would do, without giving them.",
}
RESULTS_EXPLAINED = 5
_PREVIEW = re.compile(r"\W*preview\b:?", re.IGNORECASE)


class Since(NamedTuple):
    """A seat's last turn: the position as that left it, and the units lost from then on."""

    position: bytes
    losses: Sequence[Loss] = ()


def kind_of(orders: Sequence[Order], text: str) -> Kind | None:
    """None for a text that is not a question."""
    if all_questions(orders, text):
        return "game"
    if _PREVIEW.match(text):
        return "preview"
    word = names.fold(text)
    return "briefing" if word in ("briefing", "brief") else "why" if word == "why" else None


def ask(umpire: Umpire, seat: str | None, text: str, since: Since | None = None) -> str:
    orders = umpire.game.orders
    if (kind := kind_of(orders, text)) == "game":
        return answer(orders, umpire.view(seat), text)
    if kind == "why":
        return why(umpire.log(seat))
    if kind is None:
        questions = questions_in(orders)
        line = next(line for _, line in split_lines(text) if not could_mean(questions, line))
        verbs = list(dict.fromkeys([*(each.verb.split()[0] for each in questions), *COMMON]))
        offer = f"You can ask: {names.listing(verbs, 'or', len(verbs))}."
        raise OrderError(f"There is no question {names.quote(line.strip())}. {offer}")
    if seat is None:
        raise OrderError(f"A {kind} is for a seat, and a spectator has none.")
    if kind == "preview":
        return preview(umpire, seat, _PREVIEW.sub("", text, 1))
    changes = briefing(umpire, seat, since or Since(umpire.record.position))
    return "\n".join(changes) or "Nothing has changed since your last turn."


def briefing(umpire: Umpire, seat: str, since: Since) -> list[str]:
    before = view_of(umpire.ruleset, decode_position(umpire.game, since.position), seat)
    return umpire.game.changes(before, umpire.view(seat), since.losses)


def why(lines: Sequence[Line]) -> str:
    explained = [f"{line.text}\n{line.why}" for line in lines if line.why][-RESULTS_EXPLAINED:]
    return "\n\n".join(explained) or "No dice or sums have decided anything lately."


def preview(umpire: Umpire, seat: str, text: str) -> str:
    numbered = split_lines(text)
    if not names.words(numbered[0][1]):
        raise OrderError("Say which orders to try: “preview”, and then the orders as you would give them.")
    trial = try_orders(
        umpire,
        seat,
        [line for _, line in numbered],
        not umpire.in_turn(seat) and _is_later(umpire, seat, numbered[0][1]),
    )
    for (number, _), line in zip(numbered, trial.lines, strict=True):
        if error := line.refusal:
            raise OrderError(
                f"Line {number}: " * (len(numbered) > 1) + error.reason, error.rule, error.nearest
            )
    rows = ["Supposing that your turn came now:"] * trial.ahead
    rows += [row for line in trial.lines for row in (line.text, line.note, line.warning) if row]
    return "\n".join([*rows, *trial.outlook])


def _is_later(umpire: Umpire, seat: str, line: str) -> bool:
    """Out of turn, an answer to the present question is tried now, and anything else in the next turn."""
    view = umpire.view(seat)
    return not any(order.step and order.is_open(view) for order in could_mean(umpire.game.orders, line))

"""Carrying out orders and steps on a position. Nothing here is saved or undone."""

from typing import Any

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.parser import Resolved, resolve
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.rules.play import Play, Position, SeatView

MOST_AUTOMATIC_STEPS = 20_000


def waiting_for(position: Position) -> tuple[str, ...]:
    return () if position.result else tuple(position.stack[-1].waiting(position.state))


def check_running(position: Position) -> None:
    if position.result:
        raise OrderError(f"The game is over. {position.result.reason}")


def view_of(ruleset: Ruleset, position: Position, seat: str | None) -> SeatView[Any, Any]:
    seat = seat or ""
    return SeatView(
        seat,
        ruleset.data,
        ruleset.game.conceal(ruleset.data, position.state, seat),
        position.stack,
        position.standing.get(seat, {}),
        waiting_for(position),
        position.result,
    )


def read(ruleset: Ruleset, position: Position, seat: str, line: str) -> Resolved:
    check_running(position)
    return resolve(ruleset.game.orders, view_of(ruleset, position, seat), line)


def give(ruleset: Ruleset, play: Play[Any, Any], seat: str, line: str) -> Resolved:
    resolved = read(ruleset, play.position, seat, line)
    if resolved.order.asks:
        # Among orders, a question has no reply of its own to go in.
        play.tell(seat, resolved.preview(view_of(ruleset, play.position, seat)) or "")
    resolved.order.apply(play, seat, resolved.action)
    return resolved


def advance(ruleset: Ruleset, play: Play[Any, Any], actor: str | None = None) -> None:
    """Run steps and standing orders until a player must be asked."""
    for _ in range(MOST_AUTOMATIC_STEPS):
        if play.over:
            return
        step = play.position.stack[-1]
        if not (waiting := step.waiting(play.state)):
            play.end_step()
            step.run(play)
            continue
        answers = ((seat, step.standing(view_of(ruleset, play.position, seat))) for seat in waiting)
        seat, line = next((answer for answer in answers if answer[1]), ("", None))
        if line is None:
            return
        if seat != actor:
            play.reveal()
        try:
            give(ruleset, play, seat, line)
        except OrderError as error:
            # Its text is another seat's secret, and must not reach the one who is acting.
            raise RuntimeError(f"A standing order in {type(step).__name__} was illegal") from error
    raise RuntimeError("The game ran on without ever asking a player")

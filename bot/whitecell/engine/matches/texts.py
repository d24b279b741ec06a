"""Playing a text of one or more orders.

A line that is bound to fail refuses the whole text, and that must be settled without the true dice and
secrets. Up to its first roll or reveal a text goes the same way whatever is hidden, as free undo also
assumes. So it is played at once, and rehearsed on redeals only if it gets there with lines still to come.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from whitecell.engine.errors import OrderError
from whitecell.engine.matches.procedure import advance, give, read
from whitecell.engine.matches.record import encode
from whitecell.engine.orders.parser import Resolved
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.rules.play import Play

REHEARSALS = 6

Lines = Sequence[tuple[int, str]]
Redeal = Callable[[int], Play[Any, Any]]
"""The match before the text, with all that the seat cannot know drawn from a seed."""


class _BoundToFailError(Exception):
    """Carries a refusal out past rule code, which may catch `OrderError`."""


def play_text(
    ruleset: Ruleset, play: Play[Any, Any], seat: str, lines: Lines, redeal: Redeal
) -> list[Resolved]:
    """Returns the orders that were given."""
    given: list[Resolved] = []

    @cache
    def foreseen() -> OrderError | None:
        return _rehearse(ruleset, seat, lines, redeal)

    def stop_if_bound_to_fail() -> None:
        if place < len(lines) and (refusal := foreseen()):
            raise _BoundToFailError(refusal)

    play.dice.before_chance = stop_if_bound_to_fail
    for place, (number, line) in enumerate(lines, 1):  # noqa: B007
        if play.halted:
            play.tell(seat, _not_played(number, play.halted))
            break
        try:
            given.append(give(ruleset, play, seat, line))
            advance(ruleset, play, seat)
        except _BoundToFailError as stopped:
            raise stopped.args[0] from None
        except OrderError as error:
            if len(lines) == 1:
                raise
            if play.certain or not given:
                raise foreseen() or _on_line(number, error) from None
            # Taking back what has been rolled or shown would be a second try at it.
            play.tell(seat, _not_played(number, str(error)))
            break
    play.dice.before_chance = lambda: None
    return given


def _rehearse(ruleset: Ruleset, seat: str, lines: Lines, redeal: Redeal) -> OrderError | None:
    """The refusal of a line that fails whatever is hidden or rolled, if there is one."""
    refusals: list[tuple[int, OrderError]] = []
    certain_in: set[bytes] = set()
    for attempt in range(REHEARSALS):
        play = redeal(attempt)
        if (dealt := encode(play.position)) in certain_in:
            continue
        if not (refusal := _first_refusal(ruleset, play, seat, lines)):
            return None
        refusals.append(refusal)
        if play.certain:
            certain_in.add(dealt)
        else:
            # After a roll, the nearest order belongs to this rehearsal and not to the match.
            refusal[1].nearest = None
    number, error = refusals[0]
    if any(other != number for other, _ in refusals):
        return None
    if any(other.reason != error.reason for _, other in refusals):
        error.reason = error.reason.partition(". ")[0]
    return _on_line(number, error)


def _first_refusal(
    ruleset: Ruleset, play: Play[Any, Any], seat: str, lines: Lines
) -> tuple[int, OrderError] | None:
    for place, (number, line) in enumerate(lines, 1):
        try:
            resolved = read(ruleset, play.position, seat, line)
        except OrderError as error:
            return number, error
        if place < len(lines):
            resolved.order.apply(play, seat, resolved.action)
            advance(ruleset, play, seat)
        if play.halted:
            break
    return None


def _not_played(number: int, cause: str) -> str:
    return f"Line {number} and those after it were not played. {cause}"


def _on_line(number: int, error: OrderError) -> OrderError:
    return OrderError(f"Line {number}: {error.reason}", error.rule, error.nearest)

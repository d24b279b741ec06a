"""The jobs that read and apply orders. Only `order` is given the dice secret."""

from typing import NamedTuple

from whitecell.engine.completion import completions
from whitecell.engine.errors import OrderError
from whitecell.engine.forms import Draft, Form, filled_in
from whitecell.engine.orders import Args, Order
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.parser import could_mean, parse, split_lines
from whitecell.engine.record import Outcome, Record
from whitecell.engine.umpire import Umpire
from whitecell.referee.lazy import Gist
from whitecell.referee.workers.jobs import umpire_at


class Applied(NamedTuple):
    outcome: Outcome
    record: Record
    gist: Gist


def order(ruleset: Ruleset, _: bytes, record: Record, seat: str, text: str, cause: str) -> Applied:
    umpire = Umpire(ruleset, record)
    outcome = umpire.order(seat, text, cause)
    return Applied(outcome, umpire.record, Gist(umpire.waiting(), umpire.headline()))


def typed_order(
    ruleset: Ruleset, position: bytes, record: Record, seat: str, text: str, cause: str
) -> Applied | Draft:
    """A draft comes back if the player must confirm it first."""
    if _may_need_confirming(ruleset, text) and (form := form_to_confirm(Umpire(ruleset, record), seat, text)):
        return form.draft
    return order(ruleset, position, record, seat, text, cause)


def able_seats(ruleset: Ruleset, position: bytes, seats: list[str], text: str) -> list[str]:
    """Those for which the text's first line is an order."""
    umpire = umpire_at(ruleset, position)
    return [seat for seat in seats if _read(umpire, seat, text)]


def complete(ruleset: Ruleset, position: bytes, seat: str, typed: str, most: int) -> list[str]:
    return completions(ruleset.game.orders, umpire_at(ruleset, position).sight(seat), typed, most)


def form_to_confirm(umpire: Umpire, seat: str, text: str) -> Form | None:
    """A typed order that its game wants looked at before it is given."""
    if not _may_need_confirming(umpire.ruleset, text) or not (read := _read(umpire, seat, text)):
        return None
    form = filled_in(read[0], umpire.sight(seat), read[1])
    return form if form.order.confirm and form.order.listed and form.preview() else None


def _may_need_confirming(ruleset: Ruleset, text: str) -> bool:
    lines = split_lines(text)
    return len(lines) == 1 and any(order.confirm for order in could_mean(ruleset.game.orders, lines[0][1]))


def _read(umpire: Umpire, seat: str, text: str) -> tuple[Order, Args] | None:
    try:
        return parse(umpire.game.orders, umpire.sight(seat), split_lines(text)[0][1])
    except OrderError:
        return None

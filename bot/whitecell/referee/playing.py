"""Players' orders."""

import asyncio

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.forms import Form, filled_in
from whitecell.engine.opponents import Level
from whitecell.engine.parser import could_mean, parse, split_lines
from whitecell.engine.umpire import Umpire
from whitecell.referee.change import Caller
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError, StaleError
from whitecell.referee.seats import held_seats, prompt_token
from whitecell.referee.workers import jobs
from whitecell.store.records import Table


def require_running(table: Table) -> None:
    if table.status == "paused":
        raise RefusedError("A moderator has paused this game.")


async def give_order(
    desk: Desk, caller: Caller, table_id: int, seat: str, text: str, token: str | None
) -> None:
    """`token` is the prompt that a button was made for. A typed order has none."""
    async with desk.change(table_id, caller) as change:
        held_seats(change.table, caller.user_id, seat)
        if token is not None and token != prompt_token(change.table, change.umpire, seat):
            raise StaleError
        require_running(change.table)
        outcome = await asyncio.to_thread(change.umpire.order, seat, text, change.cause)
        if wait := change.table.waits.get(seat):
            wait.stand_in = False
        change.record(outcome, caller.user_id)


async def hint(desk: Desk, table: Table, umpire: Umpire, seat: str) -> jobs.Hint:
    require_running(table)
    if not table.hints:
        raise RefusedError(
            "Hints are off at this table. They are chosen in the lobby, or with /mod computer."
        )
    umpire.asked(seat)
    level: Level = "hard" if table.level == "hard" else "normal"
    return await desk.workers.thinking(level).run(jobs.hint, umpire, seat, level)


async def seat_meant(table: Table, umpire: Umpire, user_id: int, name: str | None, text: str) -> str:
    """For someone with several seats, the one that can give the order."""
    held = held_seats(table, user_id, name)
    if len(held) == 1:
        return held[0]
    able = [seat for seat in held if await asyncio.to_thread(_accepts, umpire, seat, text)]
    able = [seat for seat in able if seat in table.waits] or able
    if len(able) > 1:
        raise RefusedError(
            f"That could be for {names.listing(able, 'or')}. Say which with the “seat” option."
        )
    return (able or held)[0]


def _accepts(umpire: Umpire, seat: str, text: str) -> bool:
    try:
        parse(umpire.game.orders, umpire.sight(seat), split_lines(text)[0][1])
    except OrderError:
        return False
    return True


def may_need_confirming(umpire: Umpire, text: str) -> bool:
    lines = split_lines(text)
    return len(lines) == 1 and any(order.confirm for order in could_mean(umpire.game.orders, lines[0][1]))


def form_to_confirm(umpire: Umpire, seat: str, text: str) -> Form | None:
    """A typed order that its game wants looked at before it is given."""
    if not may_need_confirming(umpire, text):
        return None
    sight = umpire.sight(seat)
    try:
        order, args = parse(umpire.game.orders, sight, split_lines(text)[0][1])
    except OrderError:
        return None
    form = filled_in(order, sight, args)
    return form if order.confirm and order.listed and form.preview() else None

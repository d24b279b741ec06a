"""Players' orders."""

from collections.abc import Callable
from contextlib import suppress

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.matches.record import JournalEntry
from whitecell.engine.orders.forms import Answers
from whitecell.engine.players.levels import Level
from whitecell.referee import recording
from whitecell.referee.change import Caller, Change
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError, StaleError, report_bug
from whitecell.referee.seats import held_seats, prompt_token, require_running
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.workers import jobs, rulings
from whitecell.store import inbox, ledger
from whitecell.store.errors import StoreError
from whitecell.store.inbox import Received
from whitecell.store.letters import Letter
from whitecell.store.records import Table

HINT_COST = 3
"""In a person's allowance of actions."""
RESTARTED = "The bot restarted before it could answer your last order, which was not played."


class UnconfirmedError(RefusedError):
    def __init__(self, shown: Answers | list[str]) -> None:
        """`shown` is the order's filled form, or what the text would lose."""
        super().__init__("Give it again, and confirm it.")
        self.shown = shown


async def give_order(
    desk: Desk,
    caller: Caller,
    table_id: int,
    seat: str,
    text: str,
    token: str | None,
    confirmed: bool = True,
    when_safe: Callable[[], object] = lambda: None,
) -> JournalEntry:
    """`token` is the prompt that a button was made for. A typed order has none.

    `when_safe` is called once no crash can lose the order, which is before the rules have seen it.
    """
    # Half of a surrogate pair cannot be stored.
    text = text.encode(errors="replace").decode()
    async with desk.change(table_id, caller) as change:
        held_seats(change.table, caller.user_id, seat)
        if token is not None and token != prompt_token(change.table, change.snapshot, seat):
            raise StaleError
        require_running(change.table)
        order = Received(table_id, caller.user_id, change.cause, seat, text, confirmed, _moment(change))
        await inbox.put(desk.db, order)
        when_safe()
        try:
            return await _apply(desk, change, order)
        except Exception:
            with suppress(StoreError):
                await inbox.discard(desk.db, table_id)
            raise


async def resume_orders(desk: Desk) -> None:
    """At the start: see to those that the last process acknowledged and did not live to apply."""
    for order in await inbox.waiting(desk.db):
        try:
            async with desk.change(order.table_id, cause=order.interaction_id) as change:
                if order.given_at == _moment(change):
                    held_seats(change.table, order.user_id, order.seat)
                    require_running(change.table)
                    await _apply(desk, change, order)
                    ledger.mark_applied(change.batch, order.interaction_id, change.at)
                else:
                    inbox.remove(change.batch, order.table_id)
        except StoreError:
            raise
        except Exception as error:
            async with desk.change(order.table_id) as change:
                inbox.remove(change.batch, order.table_id)
                if order.seat in change.table.seats_of(order.user_id):
                    text = f"{RESTARTED} {_cause(error, order)}\nIt was: {order.text}"
                    change.send(Letter("notice", [text]), order.user_id)


def _cause(error: Exception, order: Received) -> str:
    if isinstance(error, OrderError | RefusedError):
        return str(error)
    return f"It hit a bug (reference {report_bug(error, order.table_id)})."


def _moment(change: Change) -> tuple[int | None, int]:
    return change.table.match_id, change.snapshot.record.seq


async def _apply(desk: Desk, change: Change, order: Received) -> JournalEntry:
    snapshot, job = change.snapshot, rulings.order if order.confirmed else rulings.typed_order
    applied = await desk.consult(job, snapshot, order.seat, order.text, change.cause)
    if not isinstance(applied, rulings.Applied):
        raise UnconfirmedError(applied)
    if wait := change.table.waits.get(order.seat):
        wait.stand_in = False
    recording.record(change, applied, order.user_id)
    inbox.remove(change.batch, order.table_id)
    # After a power cut the inbox would give the order again, and with it the same dice.
    change.batch.durable = False
    return applied.outcome


async def hint(desk: Desk, table: Table, snapshot: Snapshot, seat: str) -> jobs.Hint:
    require_running(table)
    if not table.hints:
        raise RefusedError(
            "Hints are off at this table. They are chosen in the lobby, or with /mod computer."
        )
    level: Level = "hard" if table.level == "hard" else "normal"
    return await desk.workers.thinking(level).run(jobs.hint, snapshot, seat, level)


async def seat_meant(
    desk: Desk, table: Table, snapshot: Snapshot, user_id: int, name: str | None, text: str
) -> str:
    """For someone with several seats, the one that can give the order."""
    held = held_seats(table, user_id, name)
    if len(held) == 1:
        return held[0]
    able = await desk.workers.rules.run(rulings.able_seats, snapshot, held, text)
    able = [seat for seat in able if seat in table.waits] or able
    if len(able) > 1:
        raise RefusedError(
            f"That could be for {names.listing(able, 'or')}. Say which with the “seat” option."
        )
    return (able or held)[0]

"""What needs every player's consent: a draw, and an undo that is not free."""

from typing import Literal

from whitecell.engine.log import readable
from whitecell.engine.undo import UndoNeedsConsentError
from whitecell.referee.audit import log_act
from whitecell.referee.change import Caller, Change, new_id
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError, StaleError
from whitecell.referee.playing import require_running
from whitecell.referee.seats import held_seats, prompt_token, require_open
from whitecell.referee.workers import rulings
from whitecell.store import matches
from whitecell.store.records import COMPUTER, Letter, Person, Text, Vote

ENTRIES_SEARCHED = 500


async def undo(desk: Desk, caller: Caller, table_id: int, seat: str, token: str | None) -> bool:
    """Take back the seat's last order, or ask the others to allow it. Returns whether it is done."""
    async with desk.change(table_id, caller) as change:
        table = change.table
        held_seats(table, caller.user_id, seat)
        if token is not None and token != prompt_token(table, change.umpire, seat):
            raise StaleError
        require_open(table)
        require_running(table)
        try:
            undoing = (change.umpire.record, seat, "undo", change.cause)
            change.adopt(await desk.workers.rules.run(rulings.order, change.umpire, *undoing), caller.user_id)
            return True
        except UndoNeedsConsentError:
            target, account = await _last_order(desk, change, seat)
        asking = f" asks to take back {change.seat_name(seat)}'s last order, and all since: “{account}”"
        return await _open(desk, change, caller, "undo", [Person(caller.user_id), asking], target)


async def offer_draw(desk: Desk, caller: Caller, table_id: int) -> bool:
    """Returns whether the game is now drawn."""
    async with desk.change(table_id, caller) as change:
        table = change.table
        held_seats(table, caller.user_id)
        require_open(table)
        if table.vote and table.vote.kind == "draw" and caller.user_id in _undecided(change):
            return await _agree(desk, change, caller)
        if (
            change.umpire.waiting()
            and table.players == [caller.user_id]
            and [COMPUTER] in table.seats.values()
        ):
            raise RefusedError("The computer plays on. /resign ends the game.")
        return await _open(desk, change, caller, "draw", [Person(caller.user_id), " offers a draw."])


async def answer(desk: Desk, caller: Caller, table_id: int, vote_id: int, agrees: bool) -> None:
    async with desk.change(table_id, caller) as change:
        table, vote = change.table, change.table.vote
        if vote is None or vote.id != vote_id:
            raise RefusedError("That request is settled, or the game has moved on.")
        if not table.seats_of(caller.user_id) and vote.kind == "undo" and await desk.is_moderator(caller):
            log_act(change, caller, [f"{'allowed' if agrees else 'refused'} an undo"], "")
            table.vote = None
            if agrees:
                await _carry(desk, change, vote)
            return
        held_seats(table, caller.user_id)
        if not agrees:
            table.vote = None
            change.announce([Person(caller.user_id), f" says no to the {vote.kind}. Play goes on."])
        elif caller.user_id not in _undecided(change):
            raise RefusedError("You have agreed already. It is the others' turn to answer.")
        else:
            await _agree(desk, change, caller)


def _undecided(change: Change) -> list[int]:
    table = change.table
    agreed = table.vote.agreed if table.vote else []
    return list(
        dict.fromkeys(user for seat in table.seats if seat not in agreed for user in table.people_in(seat))
    )


async def _open(
    desk: Desk, change: Change, caller: Caller, kind: Literal["undo", "draw"], text: Text, target: int = 0
) -> bool:
    if change.table.vote:
        raise RefusedError(
            f"The {change.table.vote.kind} that was asked for must be answered first. /status shows it."
        )
    change.table.vote = vote = Vote(new_id(), kind, change.table.seats_of(caller.user_id), target)
    if waiting := _undecided(change):
        change.send(Letter("vote", text, ping=waiting, act=vote.id))
        return False
    await _carry(desk, change, vote)
    return True


async def _agree(desk: Desk, change: Change, caller: Caller) -> bool:
    vote = change.table.vote
    assert vote
    vote.agreed += change.table.seats_of(caller.user_id)
    if _undecided(change):
        change.announce([Person(caller.user_id), f" agrees to the {vote.kind}."])
        return False
    await _carry(desk, change, vote)
    return True


async def _carry(desk: Desk, change: Change, vote: Vote) -> None:
    change.table.vote = None
    if vote.kind == "draw":
        return change.record(change.umpire.end([], "The players agree a draw.", change.cause))
    assert change.table.match_id
    position = await matches.position(desk.db, change.table.match_id, vote.target)
    assert position
    reason = f"By consent, the game goes back to just after #{vote.target}."
    return change.record(change.umpire.rewind(vote.target, position, reason, change.cause))


async def _last_order(desk: Desk, change: Change, seat: str) -> tuple[int, str]:
    """The entry before the seat's last open order that still stands, and that order's first line."""
    assert change.table.match_id
    horizon, undone = change.umpire.record.seq, 0
    for outcome, _ in reversed(await matches.journal(desk.db, change.table.match_id, ENTRIES_SEARCHED)):
        if outcome.seq > horizon:
            continue
        if outcome.target:
            horizon = outcome.target
        elif outcome.seat == seat and outcome.kind == "undo":
            undone += 1
        elif outcome.seat == seat and undone:
            undone -= 1
        elif outcome.seat == seat and (public := readable(outcome.lines, None)):
            return outcome.seq - 1, public[0].text
    raise RefusedError("You have given no order that could be taken back.")

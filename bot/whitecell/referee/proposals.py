"""Making a motion: at once, or after its maker has been shown what it would do."""

import secrets
from contextlib import suppress
from typing import NamedTuple

import msgspec

from whitecell.engine.matches.undo import UndoNeedsConsentError
from whitecell.engine.rules.log import Line
from whitecell.referee import consent, going_back, recording, votes
from whitecell.referee.change import Caller, Change
from whitecell.referee.desk import Desk
from whitecell.referee.errors import AnsweredError, RefusedError, StaleError
from whitecell.referee.motions.motion import Case
from whitecell.referee.motions.players import Draw, Undo
from whitecell.referee.motions.seating import Share, TakeOver
from whitecell.referee.seats import held_seats, only_seat, prompt_token, require_open, require_running
from whitecell.referee.workers import rulings
from whitecell.store import ledger
from whitecell.store.records import COMPUTER, Text


class Question(NamedTuple):
    text: Text
    taken_back: list[Line]
    key: str
    """Confirms it."""


class _Proposal(msgspec.Struct):
    act: votes.AnyMotion
    why: str
    match_id: int | None
    taken_back: int = 0
    """How many public lines its maker was shown. More than those must not go unseen."""


async def make(
    desk: Desk, caller: Caller, table_id: int, motion: votes.AnyMotion, why: str = ""
) -> Text | None:
    """Returns whom it waits for, or None if it is done."""
    async with votes.deciding(desk, caller, table_id) as change:
        return await votes.put(await _case(desk, caller, change, motion, why), motion)


async def propose(
    desk: Desk, caller: Caller, table_id: int, motion: votes.AnyMotion, why: str = ""
) -> Question:
    """Nothing is changed."""
    change = await desk.start(await desk.table(table_id, caller), None)
    return await _question(await _case(desk, caller, change, motion, why), motion)


async def confirm(desk: Desk, caller: Caller, table_id: int, key: str) -> tuple[votes.AnyMotion, Text | None]:
    async with votes.deciding(desk, caller, table_id) as change:
        body = await ledger.memo(desk.db, key, table_id, caller.user_id)
        if body is None:
            raise AnsweredError
        proposal = msgspec.json.decode(body, type=_Proposal)
        case = await _case(desk, caller, change, proposal.act, proposal.why)
        if proposal.match_id != change.table.match_id or proposal.taken_back != await _public(
            case, proposal.act
        ):
            raise RefusedError("The game has changed since you were asked. Give the command again.")
        ledger.remove_memo(change.batch, key)
        return proposal.act, await votes.put(case, proposal.act)


async def share(
    desk: Desk, caller: Caller, table_id: int, seat: str | None, user_id: int
) -> Question | Text | None:
    """An offer to somebody who may know the other side's secrets is shown to its maker first."""
    async with votes.deciding(desk, caller, table_id) as change:
        case, motion = (
            Case(desk, change, caller.user_id),
            Share(only_seat(change.table, caller.user_id, seat), user_id),
        )
        await motion.wording(case)
        return await (_question(case, motion) if await motion.consequence(case) else votes.put(case, motion))


async def offer_draw(desk: Desk, caller: Caller, table_id: int) -> Text | None:
    """Offering one that has been offered agrees to it."""
    async with votes.deciding(desk, caller, table_id) as change:
        table, case = change.table, Case(desk, change, caller.user_id)
        held = held_seats(table, caller.user_id)
        require_open(table)
        against = [table.seats[seat] for seat in consent.opposing(change, held) if seat not in held]
        if against and all(holders == [COMPUTER] for holders in against):
            raise RefusedError("The computer plays on. /resign ends the game.")
        return await votes.put(case, Draw())


async def undo(
    desk: Desk, caller: Caller, table_id: int, seat: str, token: str | None
) -> Question | Text | None:
    """Take back the seat's last order, or ask. A tap on the button is shown what it would take back first."""
    async with votes.deciding(desk, caller, table_id) as change:
        table = change.table
        held_seats(table, caller.user_id, seat)
        if token is not None and token != prompt_token(table, change.snapshot, seat):
            raise StaleError
        require_open(table)
        require_running(table)
        case, match_id = Case(desk, change, caller.user_id), table.roster.match_id
        last, given_by = await going_back.last_order(desk, match_id, seat)
        if given_by is None:
            raise RefusedError("The bot gave that order, so it stands. Only a moderator can rewind it.")
        with suppress(UndoNeedsConsentError):
            undone = await desk.consult(rulings.order, change.snapshot, seat, "undo", change.cause)
            recording.record(change, undone, caller.user_id)
            return None
        motion = Undo(last - 1)
        entries = await going_back.entries_after(desk, match_id, change.snapshot.record.seq, motion.target)
        if token is not None or going_back.adjustments(entries) or await motion.consequence(case):
            return await _question(case, motion)
        return await votes.put(case, motion)


async def _case(desk: Desk, caller: Caller, change: Change, motion: votes.AnyMotion, why: str) -> Case:
    if motion.by_moderator:
        await desk.require_moderator(caller, change.table)
    elif not isinstance(motion, TakeOver):
        held_seats(change.table, caller.user_id)
    return Case(desk, change, caller.user_id, why)


async def _question(case: Case, motion: votes.AnyMotion) -> Question:
    first, *rest = await motion.wording(case)
    text: Text = [
        f"{str(first)[:1].upper()}{str(first)[1:]}",
        *rest,
        f"? {await motion.consequence(case)}".rstrip(),
    ]
    if asked := await votes.who_would_be_asked(case, motion):
        text += [" ", *asked]
    table, key = case.table, secrets.token_hex(8)
    body = msgspec.json.encode(_Proposal(motion, case.why, table.match_id, await _public(case, motion)))
    await ledger.save_memo(case.desk.db, key, table.id, case.mover, case.change.at, body)
    return Question(text, await _taken_back(case, motion, table.seats_of(case.mover)), key)


async def _taken_back(case: Case, motion: votes.AnyMotion, seats: list[str]) -> list[Line]:
    if (target := await motion.goes_back_to(case)) is None:
        return []
    match_id, latest = case.table.roster.match_id, case.change.snapshot.record.seq
    return going_back.account(await going_back.entries_after(case.desk, match_id, latest, target), seats)


async def _public(case: Case, motion: votes.AnyMotion) -> int:
    return len(await _taken_back(case, motion, []))

"""Putting a motion to those who must agree, taking their answers, and carrying it."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import msgspec

from whitecell.engine.errors import OrderError
from whitecell.referee import consent
from whitecell.referee.audit import log_act
from whitecell.referee.change import Caller, Change, new_id
from whitecell.referee.desk import Desk
from whitecell.referee.errors import AnnouncedRefusalError, RefusedError, StaleError, UnreachableError
from whitecell.referee.motions.agreements import Extend, Pause, Resume
from whitecell.referee.motions.motion import Case, Motion, Ruling
from whitecell.referee.motions.players import Draw, Undo
from whitecell.referee.motions.rulings import Adjust, End, Reset, Rewind
from whitecell.referee.motions.seating import Deputize, HandOn, Replace, Share, TakeOver
from whitecell.referee.motions.take_back import TakeBack
from whitecell.referee.motions.terms import SetComputer, SetPace, Skip
from whitecell.store.letters import Letter
from whitecell.store.records import Moment, Person, Text, Vote, mentions

MOST_VOTES = 6
MOST_NAMED = 5
"""So that whom a request waits for fits in the notice on a panel."""
SETTLED = "That request is settled, or the game has moved on."
_ByPlayers = Undo | Draw | Share | HandOn | TakeOver | Deputize | Pause | Resume | Extend
AnyMotion = _ByPlayers | Replace | Skip | SetPace | SetComputer | Reset | End | Rewind | Adjust | TakeBack


@asynccontextmanager
async def deciding(desk: Desk, caller: Caller, table_id: int) -> AsyncIterator[Change]:
    """A change in which a motion may be carried, and so a finished game take its channel again."""
    table, refusal = await desk.table(table_id, caller), None
    async with AsyncExitStack() as locks:
        if not table.open:
            await locks.enter_async_context(desk.seating)
        async with desk.change(table_id, caller) as change:
            if table.open and not change.table.current:
                raise StaleError
            change.present = caller.user_id
            try:
                yield change
            except AnnouncedRefusalError as error:
                refusal = str(error)
    if refusal:
        raise RefusedError(refusal)


async def put(case: Case, motion: Motion) -> Text | None:
    """Carry it, or else ask, and return who is asked."""
    change, table = case.change, case.table
    wording, stored = await motion.wording(case), msgspec.to_builtins(motion)
    mine = [vote for vote in table.votes if case.mover in (*vote.waiting, *vote.agreed)]
    same = next((vote for vote in mine if vote.motion == stored), None)
    if same and await _stands(case.desk, change, same):
        await _agree(case.desk, change, same, case.mover)
        return await _awaited(case, motion, same) if same in table.votes else None
    vote = Vote(
        new_id(), motion.noun, stored, case.mover, [], [case.mover], lasting=motion.lasting, why=case.why
    )
    if not await _count(case, motion, vote):
        await _carry(case, motion, vote)
        return None
    if len(table.votes) >= MOST_VOTES:
        raise RefusedError(f"{MOST_VOTES} requests are waiting here already. /status shows them.")
    consequence = f" {await motion.consequence(case)}".rstrip()
    reason = f" Reason: {case.why}" if case.why else ""
    title = "Moderator " * motion.by_moderator
    vote.text = [title, Person(case.mover), " asks to ", *wording, f".{consequence}{reason}"]
    vote.target = await motion.goes_back_to(case)
    table.votes.append(vote)
    if isinstance(motion, End) and not motion.winner and table.open:
        table.asked_to_close.setdefault(case.mover, change.at)
    change.send(Letter("vote", ping=vote.waiting, act=vote.id))
    for user_id in vote.waiting:
        seats = table.seats_of(user_id) if change.match and user_id != vote.candidate else []
        change.send(Letter("panel" if seats else "vote", ping=[user_id], act=vote.id), user_id)
    return await _awaited(case, motion, vote)


async def who_would_be_asked(case: Case, motion: Motion) -> Text:
    vote = Vote(0, motion.noun, {}, case.mover, [], [case.mover])
    return await _awaited(case, motion, vote) if await _count(case, motion, vote) else []


async def answer(desk: Desk, caller: Caller, table_id: int, vote_id: int, agrees: bool) -> Vote:
    async with deciding(desk, caller, table_id) as change:
        table, user_id = change.table, caller.user_id
        vote = next((vote for vote in table.votes if vote.id == vote_id), None)
        if vote is None:
            raise RefusedError(SETTLED)
        if user_id in vote.agreed and (agrees or user_id != vote.mover):
            raise RefusedError("You have agreed already. It is the others' turn to answer.")
        standing_in = user_id not in (*vote.waiting, vote.mover)
        if standing_in:
            await _require_impartial_moderator(desk, caller, change, vote)
        if agrees and not await _stands(desk, change, vote):
            raise AnnouncedRefusalError("That request has lapsed. The game's channel says why.")
        if standing_in:
            log_act(change, user_id, [f"{'allowed' if agrees else 'refused'} the {vote.noun}"], "")
            vote.allowed = agrees
        if agrees:
            await _agree(desk, change, vote, user_id)
        else:
            if user_id == vote.mover and vote.noun == End.noun:
                table.asked_to_close.pop(user_id, None)
            verb = "withdraws" if user_id == vote.mover else "says no to"
            change.close_vote(vote, [Person(user_id), f" {verb} the {vote.noun}."])
    return vote


async def count_again(desk: Desk, change: Change) -> None:
    """Somebody is gone, so a vote may have all the answers that it still needs."""
    for vote in list(change.table.votes):
        if (
            vote in change.table.votes
            and change.table.status == "playing"
            and await _stands(desk, change, vote)
        ):
            with suppress(AnnouncedRefusalError, OrderError):
                await _agree(desk, change, vote, vote.agreed[0])


async def _require_impartial_moderator(desk: Desk, caller: Caller, change: Change, vote: Vote) -> None:
    table = change.table
    if (
        not vote.moderator_may
        or consent.has_played(table, caller.user_id)
        or not await desk.is_moderator(caller, table)
    ):
        whose = "You have no seat in this game" if not table.seats_of(caller.user_id) else "You are not asked"
        raise RefusedError(f"{whose}. It waits for ", *mentions(vote.waiting), ".")


def _read(desk: Desk, change: Change, vote: Vote) -> tuple[Case, Motion]:
    return Case(desk, change, vote.mover or 0, vote.why), msgspec.convert(vote.motion, AnyMotion)


async def _stands(desk: Desk, change: Change, vote: Vote) -> bool:
    """Whether it can still be done as it was asked. If not, it lapses."""
    case, motion = _read(desk, change, vote)
    try:
        await motion.wording(case)
        if vote.candidate and not (await motion.needs(case)).seats <= set(vote.at_stake):
            raise RefusedError("They have seen or taken another seat since. Ask again.")
    except RefusedError as error:
        # These pass, and the request can wait for that.
        if change.table.status == "paused" or isinstance(error, UnreachableError):
            raise
        change.close_vote(vote, [f"The {vote.noun} that was asked for has lapsed. ", *error.text])
        return False
    return True


async def _agree(desk: Desk, change: Change, vote: Vote, user_id: int) -> None:
    case, motion = _read(desk, change, vote)
    asked, news = vote.waiting, user_id not in vote.agreed
    vote.agreed += [user_id] * news
    if not await _count(case, motion, vote):
        change.table.votes.remove(vote)
        await _carry(case, motion, vote)
    elif news:
        ping = [user for user in vote.waiting if user not in asked]
        text: Text = [
            Person(user_id),
            f" agrees to the {vote.noun}. It waits for ",
            *mentions(vote.waiting),
            ".",
        ]
        change.send(Letter("vote", text, ping=ping, act=vote.id, forced=True))


async def _count(case: Case, motion: Motion, vote: Vote) -> bool:
    """Work out afresh whom the vote waits for, since what people hold and have seen may have changed."""
    needs = await motion.needs(case)
    change, table = case.change, case.table
    firm = consent.undecided(change, needs.seats | consent.attended(table, needs.players), needs, vote.agreed)
    others = consent.undecided(change, consent.attended(table, needs.seats_or_moderator), needs, vote.agreed)
    others = [] if vote.allowed else others
    accepting = [needs.candidate] if needs.candidate and needs.candidate not in vote.agreed else []
    vote.candidate, vote.moderator_may = needs.candidate, bool(set(others) - set(firm))
    vote.at_stake = sorted(needs.seats)
    vote.waiting = list(dict.fromkeys([*accepting, *firm, *others]))
    return bool(vote.waiting)


async def _carry(case: Case, motion: Motion, vote: Vote) -> None:
    held = case.table.roster.seats_held(case.mover)
    if isinstance(motion, Ruling) and motion.helps and held and not vote.allowed:
        consent.note_help(case.change, held, case.mover)
    await motion.carry(case)


async def _awaited(case: Case, motion: Motion, vote: Vote) -> Text:
    stand_in = ", or for a moderator who has not played here" * vote.moderator_may
    text: Text = ["It waits for ", *mentions(vote.waiting, MOST_NAMED), f"{stand_in}."]
    if isinstance(motion, End) and not motion.winner and case.table.open:
        again = " Failing that, and if you give no order meanwhile, /mod end closes the game "
        text += [again, Moment(motion.closable_at(case)), "."]
    return text

"""Moderators' acts that ask first: reset, end, rewind, adjust, and taking one back."""

import asyncio
import secrets
from random import Random

import msgspec
from msgspec import Struct

from whitecell.engine.dials import find_dial
from whitecell.engine.errors import OrderError
from whitecell.engine.record import decode_position
from whitecell.referee.audit import log_act, seal
from whitecell.referee.change import Caller, Change
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError
from whitecell.referee.moderation import moderating, require_outsider
from whitecell.referee.seats import named_seat, require_open
from whitecell.store import ledger, matches, servers
from whitecell.store.records import Audit, Letter, Text, Wait


class Reset(Struct, tag=True):
    to_lobby: bool

    async def describe(self, desk: Desk, change: Change, caller: Caller) -> str:
        if change.match is None:
            raise RefusedError("This game has not started, so there is nothing to reset.")
        return (
            "Drop this game and go back to the lobby?"
            if self.to_lobby
            else "Start afresh with the same seats?"
        )

    async def apply(self, desk: Desk, change: Change, caller: Caller, why: str) -> None:
        table, ruleset = change.table, change.umpire.ruleset
        entry = log_act(
            change, caller, ["reset the game" + " to its lobby" * self.to_lobby], why, reversible=True
        )
        if self.to_lobby:
            table.clear_match()
            change.send(Letter("lobby"))
        else:
            await asyncio.to_thread(change.begin_match, ruleset)
        seal(change.batch, entry, table)


class End(Struct, tag=True):
    winner: str | None

    async def describe(self, desk: Desk, change: Change, caller: Caller) -> str:
        require_open(change.table)
        if change.match is None:
            return "Close this lobby?"
        if self.winner is None:
            return "End this game with no result? It will not count in /stats, and its secrets become public."
        return f"End this game as a win for {change.seat_name(named_seat(change.table, self.winner))}?"

    async def apply(self, desk: Desk, change: Change, caller: Caller, why: str) -> None:
        if change.match is None:
            log_act(change, caller, ["closed the lobby"], why)
            change.table.current = False
            return
        entry = log_act(change, caller, ["ended the game"], why, reversible=True)
        winners = [named_seat(change.table, self.winner)] if self.winner else []
        verdict = f"{change.seat_name(winners[0])} wins" if winners else "There is no result"
        change.record(
            change.umpire.end(winners, f"{verdict}, by a moderator's ruling.", change.cause),
            scored=bool(winners),
        )
        seal(change.batch, entry, change.table)


class Rewind(Struct, tag=True):
    seq: int

    async def describe(self, desk: Desk, change: Change, caller: Caller) -> str:
        umpire = change.umpire
        position = decode_position(umpire.game, await _position(desk, change, self.seq))
        if position.result:
            raise RefusedError(f"The game was over at #{self.seq}. Pick a point before that.")
        warning = " Its secrets have been public since it ended." if umpire.result else ""
        return f"Go back to just after #{self.seq}? Later dice and draws will be made afresh.{warning}"

    async def apply(self, desk: Desk, change: Change, caller: Caller, why: str) -> None:
        entry = log_act(change, caller, [f"rewound the game to just after #{self.seq}"], why, reversible=True)
        await _rewind(desk, change, self.seq)
        seal(change.batch, entry, change.table)


class Adjust(Struct, tag=True):
    path: str
    value: str

    async def describe(self, desk: Desk, change: Change, caller: Caller) -> str:
        require_open(change.table)
        path, dial = find_dial(change.umpire.dials(), self.path)
        value = dial.read(path, self.value)
        if dial.secret:
            # Trying it out here would answer questions about a hand with nobody the wiser.
            require_outsider(change.table, caller.user_id, "change what is secret")
            return f"Set {path} to {value}? The players are told that a secret was changed, and not which."
        # The trial runs on a spectator's redeal, so that what follows from it tells no secret.
        trial = change.umpire.redeal(None, Random(0))
        outcome = await asyncio.to_thread(trial.adjust, path, value)
        ending = None if outcome.rolls else trial.result
        return f"Change {path} from {dial.now} to {value}?" + (f" Then: {ending.reason}" if ending else "")

    async def apply(self, desk: Desk, change: Change, caller: Caller, why: str) -> None:
        path, dial = find_dial(change.umpire.dials(), self.path)
        what = f"changed {path} from {dial.now} to {dial.read(path, self.value)}"
        if dial.secret:
            what = f"made a secret change to {path.partition('.')[0]}"
            for seat in change.table.seats:
                change.mark_insider(caller.user_id, seat)
        try:
            outcome = await asyncio.to_thread(change.umpire.adjust, path, self.value, change.cause)
        except OrderError as error:
            if not dial.secret:
                raise
            log_act(change, caller, ["tried a secret change, which was refused"], why)
            raise _AnnouncedRefusalError(str(error)) from None
        log_act(change, caller, [what], why)
        change.record(outcome)


class TakeBack(Struct, tag=True):
    act: int

    async def _entry(self, desk: Desk, change: Change) -> Audit:
        entry = await servers.audit(desk.db, self.act)
        if not (entry and entry.before and entry.table_id == change.table.id):
            raise RefusedError("That has been taken back already, or cannot be.")
        if entry.after_match != change.table.match_id:
            raise RefusedError("The game has been reset or started since. Take that back first.")
        return entry

    async def describe(self, desk: Desk, change: Change, caller: Caller) -> str:
        await self._entry(desk, change)
        return "Put the game back as it was before that? Whatever has been played since is set aside."

    async def apply(self, desk: Desk, change: Change, caller: Caller, why: str) -> None:
        table, old = change.table, await self._entry(desk, change)
        before, old.before = old.before, None
        assert before
        servers.save_audit(change.batch, old)
        what: Text = ["took back an act (", *old.what, ")"]
        entry = log_act(change, caller, what, why, reversible=change.match is not None)
        if before.match_id == table.match_id:
            await _rewind(desk, change, old.before_seq)
        else:
            for field in (
                "game",
                "scenario",
                "pack",
                "options",
                "seats",
                "insiders",
                "past_players",
                "match_id",
                "rated",
            ):
                setattr(table, field, getattr(before, field))
            change.match = await desk.umpire(table)
            table.status, table.headline = "over" if change.match.result else "playing", before.headline
            table.waits = {seat: Wait(change.uptime) for seat in change.match.waiting()}
            table.vote = table.paused_at = None
            change.wind_clocks()
            change.show_table()
        seal(change.batch, entry, table)


Act = Reset | End | Rewind | Adjust | TakeBack


class _Proposal(Struct):
    act: Act
    why: str
    match_id: int | None


class _AnnouncedRefusalError(Exception):
    """A refusal that is itself committed to the audit trail."""


async def propose(desk: Desk, caller: Caller, table_id: int, act: Act, why: str) -> tuple[str, str]:
    """Returns the question to ask, and the key that confirms it. Nothing is changed."""
    await desk.require_moderator(caller)
    table = await desk.table(table_id, caller)
    question = await act.describe(desk, await desk.start(table, None), caller)
    key, body = secrets.token_hex(8), msgspec.json.encode(_Proposal(act, why, table.match_id))
    await ledger.save_memo(desk.db, key, table_id, caller.user_id, desk.uptime.wall(), body)
    return question, key


async def confirm(desk: Desk, caller: Caller, table_id: int, key: str) -> None:
    refusal = None
    async with moderating(desk, caller, table_id) as change:
        body = await ledger.memo(desk.db, key, table_id, caller.user_id)
        proposal = msgspec.json.decode(body, type=_Proposal) if body else None
        if proposal is None or proposal.match_id != change.table.match_id:
            raise RefusedError("That has been done already, or the game has changed. Give the command again.")
        ledger.remove_memo(change.batch, key)
        await proposal.act.describe(desk, change, caller)
        try:
            await proposal.act.apply(desk, change, caller, proposal.why)
        except _AnnouncedRefusalError as error:
            refusal = str(error)
    if refusal:
        raise RefusedError(refusal)


async def _position(desk: Desk, change: Change, seq: int) -> bytes:
    assert change.table.match_id
    latest = change.umpire.record.seq
    position = await matches.position(desk.db, change.table.match_id, seq) if 0 < seq <= latest else None
    if position is None:
        raise RefusedError(f"The log has no point #{seq}. /log shows the numbers.")
    return position


async def _rewind(desk: Desk, change: Change, seq: int) -> None:
    reason = f"The game goes back to just after #{seq}."
    if change.umpire.result:
        reason += " Its secrets have been public since it ended, so the dice get a new secret."
    change.record(change.umpire.rewind(seq, await _position(desk, change, seq), reason, change.cause))

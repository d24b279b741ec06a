"""Keeping people's drafts, and sending those that are to go when their turn comes."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from whitecell.engine.errors import OrderError
from whitecell.engine.matches.drafts import Trial
from whitecell.engine.orders.parser import split_lines
from whitecell.referee import playing, recording
from whitecell.referee.change import Caller, Change
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError, StaleError, report_bug
from whitecell.referee.seats import held_seats, require_open
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.workers import rulings
from whitecell.store import drafts
from whitecell.store.drafts import Draft, Owner
from whitecell.store.errors import StoreError
from whitecell.store.letters import Letter

logger = logging.getLogger(__name__)

HELD = "Your draft was not sent, as something that it touches has changed. Open it, look, and send it."


class Drafted(NamedTuple):
    draft: Draft
    trial: Trial


async def tried(desk: Desk, snapshot: Snapshot, seat: str, draft: Draft) -> Drafted:
    """An empty draft is for the seat's turn, whether that has come or not."""
    ahead = draft.ahead if draft.lines else None
    trial = await desk.workers.rules.run(rulings.try_draft, snapshot, seat, draft.lines, ahead)
    return Drafted(draft if draft.lines else replace(draft, ahead=trial.ahead), trial)


async def rewrite(desk: Desk, caller: Caller, owner: Owner, edit: Callable[[list[str]], list[str]]) -> None:
    """A draft that is changed no longer goes by itself."""
    async with desk.change(owner.table_id, caller) as change:
        draft = await _own(desk, change, owner)
        lines = edit(draft.lines)
        # Sending it must not fail for its size.
        split_lines("\n".join(lines))
        if not draft.lines:
            draft = (await tried(desk, change.snapshot, owner.seat, draft)).draft
        drafts.save(change.batch, owner, replace(draft, lines=lines, basis=""))


async def send(
    desk: Desk,
    caller: Caller,
    owner: Owner,
    lines: list[str],
    token: str,
    last: Sequence[str] = (),
    when_safe: Callable[[], object] = lambda: None,
) -> None:
    """The draft's `lines`, and then the `last`. Those that a roll stops stay in it, with any new ones."""
    text = "\n".join([*lines, *last])
    entry = await playing.give_order(desk, caller, owner.table_id, owner.seat, text, token, True, when_safe)
    played = len(entry.text.splitlines())
    async with desk.change(owner.table_id) as change:
        draft = await drafts.of(desk.db, owner, change.table.match_id)
        if lines and draft and draft.lines[: len(lines[:played])] == lines[:played]:
            left = [*draft.lines[len(lines[:played]) :], *last[max(0, played - len(lines)) :]]
            drafts.save(change.batch, owner, Draft(draft.match_id, left))


async def _own(desk: Desk, change: Change, owner: Owner) -> Draft:
    require_open(change.table)
    held_seats(change.table, owner.user_id, owner.seat)
    return await drafts.of(desk.db, owner, change.table.match_id) or Draft(change.table.match_id or 0)


class Dispatcher:
    """It must listen before the courier does, so that no ping goes out for a turn that a draft plays."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._watched: dict[int, object] = {}
        """Tables with a draft that is to go by itself, and the moment at which each was last looked at."""
        self._tasks: set[asyncio.Task[None]] = set()
        desk.listeners.append(self._notice)

    async def start(self) -> None:
        for table_id in await drafts.tables_with_armed(self._desk.db):
            self._look(table_id)

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def arm(self, caller: Caller, owner: Owner, basis: str) -> None:
        """`basis` begins the digest of the trial that its owner has seen."""
        async with self._desk.change(owner.table_id, caller) as change:
            draft, trial = await tried(
                self._desk, change.snapshot, owner.seat, await _own(self._desk, change, owner)
            )
            if not (trial.ahead and trial.basis.startswith(basis)):
                raise StaleError
            if not (draft.lines and trial.sound):
                raise RefusedError("Only a draft in which every order holds can go by itself.")
            drafts.save(change.batch, owner, replace(draft, basis=trial.basis, cause=change.cause))
            self._watched[owner.table_id] = None

    def _notice(self, change: Change) -> None:
        if change.table.id in self._watched and self._watched[change.table.id] != _moment(change):
            self._look(change.table.id)

    def _look(self, table_id: int) -> None:
        self._watched.setdefault(table_id, None)
        self._tasks.add(task := asyncio.create_task(self._run(table_id)))
        task.add_done_callback(self._tasks.discard)

    async def _run(self, table_id: int) -> None:
        try:
            async with self._desk.change(table_id) as change:
                self._watched[table_id] = _moment(change)
                if not (armed := await drafts.armed(self._desk.db, table_id)):
                    del self._watched[table_id]
                for owner, draft in armed:
                    if await self._send(change, owner, draft):
                        break
        except StoreError as error:
            logger.error("%s", error)
        except Exception as error:
            report_bug(error, table_id)

    async def _send(self, change: Change, owner: Owner, draft: Draft) -> bool:
        desk, table, seat = self._desk, change.table, owner.seat
        if not (table.open and draft.match_id == table.match_id and seat in table.seats_of(owner.user_id)):
            drafts.save(change.batch, owner, Draft(draft.match_id))
            return False
        if table.status != "playing" or seat not in table.waits:
            return False
        trial = (await tried(desk, change.snapshot, seat, draft)).trial
        if trial.ahead:
            return False
        drafts.save(change.batch, owner, replace(draft, basis=""))
        if not await desk.may_see(table, owner.user_id):
            return False
        try:
            if trial.basis != draft.basis:
                raise OrderError(HELD)
            applied = await desk.consult(
                rulings.order, change.snapshot, seat, "\n".join(draft.lines), draft.cause
            )
        except (OrderError, RefusedError):
            change.send(Letter("notice", [HELD], seat=seat, silent=True), owner.user_id)
            change.send(Letter("panel", seat=seat), owner.user_id)
            return False
        played = len(applied.outcome.text.splitlines())
        drafts.save(change.batch, owner, Draft(draft.match_id, draft.lines[played:]))
        change.send(
            Letter("notice", ["Your turn came, and your draft was sent."], seat=seat, silent=True),
            owner.user_id,
        )
        recording.record(change, applied, owner.user_id, looking=False)
        return True


def _moment(change: Change) -> object:
    table = change.table
    return table.match_id, change.match and change.match.record.seq, table.status, repr(table.seats)


def orders_in(text: str) -> list[str]:
    return [line.strip() for _, line in split_lines(text.encode(errors="replace").decode()) if line]

"""The way in to every table: one lock each, a fresh read, and one transaction."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from cachetools import LRUCache

from whitecell.engine.matches.record import SNAPSHOT_FORMAT, Record
from whitecell.engine.names import counted
from whitecell.engine.orders.forms import Answers
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.rules.dice import Key
from whitecell.referee import mirroring, recording
from whitecell.referee.access import Access, Powers
from whitecell.referee.change import Caller, Change
from whitecell.referee.errors import NotStartedError, RefusedError, RepeatedError
from whitecell.referee.limits import Limits
from whitecell.referee.locks import Locks
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.uptime import Uptime
from whitecell.referee.workers import rulings
from whitecell.referee.workers.staff import Workers
from whitecell.store import ledger, matches, servers, tables
from whitecell.store.database import Database
from whitecell.store.records import Table

T = TypeVar("T")

RULESETS_KEPT = 32


class Desk:
    """Every table is read afresh from the database, so a failed change has nothing to roll back."""

    def __init__(
        self, db: Database, uptime: Uptime, limits: Limits, workers: Workers, access: Access | None = None
    ) -> None:
        self.access = access or Access()
        self.public_url = ""
        """Where the live map is served, if it is."""
        self.db = db
        self.uptime = uptime
        self.limits = limits
        self.workers = workers
        self.listeners: list[Callable[[Change], None]] = []
        """Called after each commit."""
        self.seating = asyncio.Lock()
        """Held while channels are claimed, and before any table's lock."""
        self.copying = asyncio.Lock()
        """Held while the bot makes or changes copies of its database."""
        self.rulesets: LRUCache[object, Ruleset] = LRUCache(RULESETS_KEPT)
        """A match's by its digest, and a lobby's by all that it is built from."""
        self._locks = Locks()

    async def table(self, table_id: int, caller: Caller | None = None) -> Table:
        """A table can be reached only from its own server, or by DM, and by those who may see it."""
        table = await tables.by_id(self.db, table_id)
        if table is None or (caller and caller.server_id not in (None, table.server_id)):
            raise RefusedError("That game is not known here.")
        if caller and not await self.is_open_to(table, caller):
            raise RefusedError("That game is in a channel that you cannot see.")
        return table

    async def is_open_to(self, table: Table, caller: Caller) -> bool:
        """Discord takes a command or a click in a channel only from somebody who can see it."""
        return caller.channel_id == table.channel_id or await self.may_see(table, caller.user_id, caller)

    async def may_see(self, table: Table, user_id: int, caller: Caller | None = None) -> bool:
        """The one test for every use and every delivery. A game whose channel is lost is its own people's."""
        seen = await self.access.can_see(table.server_id, table.channel_id, user_id, caller is not None)
        if seen is not None:
            return seen
        return user_id in (table.host, *table.players) or bool(
            caller and await self.is_moderator(caller, table)
        )

    async def snapshot(self, table: Table) -> Snapshot:
        if table.match_id is None:
            raise NotStartedError
        digest, record = await matches.snapshot(self.db, table.match_id)
        ruleset = self.rulesets.get(digest) or await matches.ruleset(self.db, digest)
        self.rulesets[digest] = ruleset
        return Snapshot(table.id, ruleset, record)

    async def consult(self, job: Callable[..., T], snapshot: Snapshot, *arguments: object) -> T:
        """Run one of `rulings` that takes the whole record."""
        return await self.workers.rules.run(job, snapshot, snapshot.record.copy(), *arguments)

    async def ask(self, snapshot: Snapshot, seat: str | None, text: str) -> Answers | str:
        return await self.workers.rules.run(rulings.answer, snapshot, snapshot.record.log, seat, text)

    async def begin_match(self, change: Change, ruleset: Ruleset) -> None:
        empty = Snapshot(change.table.id, ruleset, Record(SNAPSHOT_FORMAT, b"", []))
        recording.begin_match(
            change, empty, await self.workers.rules.run(rulings.start, empty, Key.new(0), change.cause)
        )

    async def settled(self, table_id: int) -> Table:
        """The table once any change that is under way has been made."""
        async with self._locks[table_id]:
            return await self.table(table_id)

    async def look(self, table_id: int, caller: Caller | None = None) -> tuple[Table, Snapshot]:
        """A table and its match as they stood at one moment."""
        async with self._locks[table_id]:
            table = await self.table(table_id, caller)
            return table, await self.snapshot(table)

    @asynccontextmanager
    async def change(
        self, table_id: int, caller: Caller | None = None, cause: str = ""
    ) -> AsyncIterator[Change]:
        """Commits when the block ends without an error. A caller's interaction is applied only once."""
        async with self._locks[table_id]:
            table = await self.table(table_id, caller)
            before = table.copy()
            change = await self.start(table, caller, cause)
            yield change
            await self.commit(change, before)

    async def start(self, table: Table, caller: Caller | None, cause: str = "") -> Change:
        """For a table that nobody else can know of yet. Otherwise use `change`."""
        if caller and await ledger.was_applied(self.db, caller.interaction_id):
            raise RepeatedError
        snapshot = await self.snapshot(table) if table.match_id else None
        cause = caller.interaction_id if caller else cause
        change = Change(table, snapshot, cause, self.uptime.wall(), self.uptime.now())
        if caller:
            ledger.mark_applied(change.batch, caller.interaction_id, change.at)
        return change

    async def commit(self, change: Change, before: Table | None) -> None:
        mirroring.send_updates(change, before)
        if change.table != before:
            tables.save(change.batch, change.table, before)
        await self.db.commit(change.batch)
        for listener in self.listeners:
            listener(change)

    async def is_moderator(self, caller: Caller, table: Table | None = None) -> bool:
        """In a DM, of the table's server."""
        if caller.server_id:
            server_id, powers = caller.server_id, Powers(caller.manages_server, caller.role_ids)
        elif table:
            server_id, powers = table.server_id, await self.access.powers(table.server_id, caller.user_id)
        else:
            return False
        role = (await servers.settings(self.db, server_id)).moderator_role
        return powers.manages_server or role in powers.role_ids

    async def require_moderator(self, caller: Caller, table: Table | None = None) -> None:
        if not (caller.server_id or table):
            raise RefusedError("Use that in the server that it is for.")
        if not await self.is_moderator(caller, table):
            raise RefusedError(
                "Only a moderator can do that: someone with Manage Server, or the moderator role."
            )

    async def check_room(self, user_id: int, table: Table) -> None:
        others = [other for other in await tables.played_by(self.db, user_id) if other.id != table.id]
        if len(others) >= self.limits.tables_per_user:
            raise RefusedError(
                f"A person can be in {counted(self.limits.tables_per_user, 'game')} at once, and no more."
            )

"""The way in to every table: one lock each, a fresh read, and one transaction."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from whitecell.engine.names import counted
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.umpire import Umpire
from whitecell.referee.change import Caller, Change
from whitecell.referee.errors import NotStartedError, RefusedError, RepeatedError
from whitecell.referee.lazy import LazyUmpire
from whitecell.referee.limits import Limits
from whitecell.referee.rush import Rush
from whitecell.referee.uptime import Uptime
from whitecell.referee.workers.staff import Workers
from whitecell.store import ledger, matches, servers, tables
from whitecell.store.database import Database
from whitecell.store.records import Table

RULESETS_KEPT = 32


class Desk:
    """Every table is read afresh from the database, so a failed change has nothing to roll back."""

    def __init__(self, db: Database, uptime: Uptime, limits: Limits, workers: Workers) -> None:
        self.db = db
        self.uptime = uptime
        self.limits = limits
        self.workers = workers
        self.rush = Rush()
        self.listeners: list[Callable[[Change], None]] = []
        """Called after each commit."""
        self.seating = asyncio.Lock()
        """Held while channels are claimed, and before any table's lock."""
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._rulesets: OrderedDict[str, Ruleset] = OrderedDict()

    async def table(self, table_id: int, caller: Caller | None = None) -> Table:
        """A table can be reached only from its own server, or by DM."""
        table = await tables.by_id(self.db, table_id)
        if table is None or (caller and caller.server_id not in (None, table.server_id)):
            raise RefusedError("That game is not known here.")
        return table

    async def umpire(self, table: Table) -> Umpire:
        if table.match_id is None:
            raise NotStartedError
        digest, record = await matches.snapshot(self.db, table.match_id)
        ruleset = self._rulesets.pop(digest, None) or await matches.ruleset(self.db, digest)
        self._rulesets[digest] = ruleset
        if len(self._rulesets) > RULESETS_KEPT:
            self._rulesets.popitem(last=False)
        return LazyUmpire(ruleset, record)

    async def look(self, table_id: int, caller: Caller | None = None) -> tuple[Table, Umpire]:
        """A table and its match as they stood at one moment."""
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            table = await self.table(table_id, caller)
            return table, await self.umpire(table)

    @asynccontextmanager
    async def change(
        self, table_id: int, caller: Caller | None = None, cause: str = ""
    ) -> AsyncIterator[Change]:
        """Commits when the block ends without an error. A caller's interaction is applied only once."""
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            table = await self.table(table_id, caller)
            before = table.copy()
            change = await self.start(table, caller, cause)
            yield change
            await self.commit(change, before)

    async def start(self, table: Table, caller: Caller | None, cause: str = "") -> Change:
        """For a table that nobody else can know of yet. Otherwise use `change`."""
        if caller and await ledger.was_applied(self.db, caller.interaction_id):
            raise RepeatedError
        umpire = await self.umpire(table) if table.match_id else None
        cause = caller.interaction_id if caller else cause
        change = Change(table, umpire, cause, self.uptime.wall(), self.uptime.now())
        if caller:
            ledger.mark_applied(change.batch, caller.interaction_id, change.at)
        return change

    async def commit(self, change: Change, before: Table | None) -> None:
        if change.table != before:
            tables.save(change.batch, change.table, before)
        await self.db.commit(change.batch)
        for listener in self.listeners:
            listener(change)

    async def is_moderator(self, caller: Caller) -> bool:
        if caller.server_id is None:
            return False
        role = (await servers.settings(self.db, caller.server_id)).moderator_role
        return caller.manages_server or role in caller.role_ids

    async def require_moderator(self, caller: Caller) -> None:
        if not await self.is_moderator(caller):
            raise RefusedError(
                "Only a moderator can do that: someone with Manage Server, or the moderator role."
            )

    async def check_room(self, user_id: int, table: Table) -> None:
        others = [other for other in await tables.played_by(self.db, user_id) if other.id != table.id]
        if len(others) >= self.limits.tables_per_user:
            raise RefusedError(
                f"A person can be in {counted(self.limits.tables_per_user, 'game')} at once, and no more."
            )

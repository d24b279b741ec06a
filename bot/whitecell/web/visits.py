"""One request from a page: whose link it has, and what that person may see of the table at this moment."""

import hashlib
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct

from whitecell.referee import links
from whitecell.referee.change import Caller
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError
from whitecell.referee.links import Bearer
from whitecell.referee.seats import held_seats
from whitecell.referee.snapshot import Snapshot
from whitecell.store import drafts
from whitecell.store.drafts import Draft, Owner
from whitecell.store.records import Channel, Moment, Person, Table, Text
from whitecell.web.jobs import Stance

Name = Annotated[str, Meta(max_length=200)]


class Request(Struct, kw_only=True):
    seat: Name = ""
    """One of the person's. Without it, the first that must move."""
    planning: bool = False
    id: Name = ""
    """The page makes one up for each act, and sends it again when it retries."""


@dataclass(frozen=True)
class Visit:
    desk: Desk
    table: Table
    snapshot: Snapshot
    caller: Caller
    seat: str | None
    draft: Draft
    planning: bool

    @classmethod
    async def of(cls, desk: Desk, bearer: Bearer, request: Request, waiting: bool = False) -> "Visit":
        """What is sent to a page that is only `waiting` is a delivery, as a DM is."""
        # The dice depend on it and exports show it, so it must not give the person's id away.
        cause = hashlib.sha256(repr((*bearer, request.id)).encode()).hexdigest()[:20]
        caller, table = Caller(bearer.user_id, None, 0, cause), await desk.table(bearer.table_id)
        await links.admit(desk, table, bearer.user_id, None if waiting else caller)
        table, snapshot = await desk.look(table.id)
        seat, draft = None, None
        if bearer.user_id:
            # A page that only looks goes on to another of its person's seats when one is lost.
            named = request.seat if request.id or request.seat in table.seats_of(bearer.user_id) else ""
            seat = held_seats(table, bearer.user_id, named or None)[0]
            draft = await drafts.of(desk.db, Owner(table.id, bearer.user_id, seat), table.match_id)
        return cls(desk, table, snapshot, caller, seat, draft or Draft(0), request.planning and table.open)

    @property
    def owner(self) -> Owner:
        if not self.seat:
            raise RefusedError("A spectator can only look.")
        return Owner(self.table.id, self.caller.user_id, self.seat)

    @property
    def stance(self) -> Stance:
        playing = self.table.status == "playing"
        return Stance(self.seat, tuple(self.draft.lines), self.draft.ahead, self.planning, playing)


def in_words(text: Text) -> str:
    """The page knows nobody's name."""
    words = {Person: "a player", Channel: "another channel", Moment: "then"}
    return "".join(part if isinstance(part, str) else words[type(part)] for part in text)

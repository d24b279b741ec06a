"""Whose panel a screen is: its seat, its position, its heading and the ids of its controls."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

import discord
import msgspec

from whitecell.chat.markup import plain
from whitecell.chat.screen import (
    PanelMark,
    Screen,
    Sketch,
    component_id,
    text_box,
)
from whitecell.chat.screens.common import where
from whitecell.engine.orders.forms import Answers
from whitecell.panel import menus
from whitecell.panel.menus import Menu, checksum
from whitecell.referee.desk import Desk
from whitecell.referee.drafting import Drafted, tried
from whitecell.referee.seats import prompt_token, require_open
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.workers import jobs
from whitecell.store import drafts, ledger
from whitecell.store.drafts import Draft, Owner
from whitecell.store.records import Table

NOTICE_CHARACTERS = 1000
MEMO = "m"
"""Begins the reference to a half-built order. A fresh order's is `o` and its label's checksum."""
DRAFTING = "~"
"""Begins the token of a control that works on the draft."""


@dataclass(frozen=True)
class Panel:
    desk: Desk
    table: Table
    snapshot: Snapshot
    seat: str
    user_id: int
    drafted: Drafted | None = None
    """Set while orders go into a draft. The snapshot then has the position that the draft leads to."""

    @property
    def owner(self) -> Owner:
        return Owner(self.table.id, self.user_id, self.seat)

    @property
    def token(self) -> str:
        token = prompt_token(self.table, self.snapshot, self.seat)
        return f"{DRAFTING}{checksum(repr(self.drafted.draft.lines))}.{token}" if self.drafted else token

    @property
    def must_move(self) -> bool:
        return self.seat in self.table.waits and not self.drafted

    async def drafting(self) -> "Panel":
        """The same seat's panel for its draft."""
        require_open(self.table)
        draft = await drafts.of(self.desk.db, self.owner, self.table.match_id) or Draft(
            self.table.match_id or 0
        )
        drafted = await tried(self.desk, self.snapshot, self.seat, draft)
        record = msgspec.structs.replace(self.snapshot.record, position=drafted.trial.position, trail=[])
        return replace(self, snapshot=replace(self.snapshot, record=record), drafted=drafted)

    def live_id(self, action: str, *parts: object) -> str:
        """Of a control that leaves the draft."""
        return replace(self, drafted=None).id(action, *parts)

    def id(self, action: str, *parts: object) -> str:
        return component_id(
            action, self.table.id, list(self.table.seats).index(self.seat), self.token, *parts
        )

    def orders_box(self, written: str = "") -> discord.ui.Modal:
        return text_box(self.id("type"), "Type your orders", "One order a line", "", written)

    async def remember(self, body: bytes) -> str:
        """Store what is too long for a control's id, and return a reference to it."""
        key = hashlib.sha256(f"{self.id('memo')}:{self.user_id}:".encode() + body).hexdigest()[:20]
        await ledger.save_memo(self.desk.db, key, self.table.id, self.user_id, self.desk.uptime.wall(), body)
        return MEMO + key

    async def recall(self, ref: str) -> bytes | None:
        return await ledger.memo(self.desk.db, ref.removeprefix(MEMO), self.table.id, self.user_id)

    async def tapped(self, start: Answers | str, action: str = "open", values: Sequence[str] = ()) -> Menu:
        return await self.desk.workers.rules.run(
            menus.tapped, self.snapshot, self.seat, start, action, values
        )

    def heading(
        self, accent: int, role: str = "you are", headline: str = "", building: bool = True
    ) -> Screen:
        stage = "Game over" if self.snapshot.result else headline or self.table.headline
        seat = plain(self.snapshot.ruleset.seats[self.seat])
        screen = Screen(accent=accent).text(
            f"### {'Draft · ' * bool(self.drafted)}{plain(stage)}\n-# {where(self.table)} · {role} {seat}",
            300,
        )
        if self.seat in self.table.seats_of(self.user_id):
            screen.panel = PanelMark(
                self.table.id, self.snapshot.record.seq, self.live_id("building") if building else None
            )
        return screen

    def sketch(self, answers: Answers | None) -> Sketch:
        return Sketch(jobs.panel, self.snapshot, self.seat, answers, "hand.png", self.must_move)

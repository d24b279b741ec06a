"""A seat's private panel: its hand, its prompt, and controls for just what is legal now."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import discord
import msgspec

from whitecell.chat import limits
from whitecell.chat.markup import account, cut, plain
from whitecell.chat.screen import (
    NEUTRAL,
    WARNING,
    YOUR_MOVE,
    Button,
    Choice,
    PanelMark,
    Screen,
    Sketch,
    Style,
    component_id,
    room_for,
    text_box,
)
from whitecell.chat.screens.accounts import account_id
from whitecell.chat.screens.board import deadline_text
from whitecell.chat.screens.common import back_button, map_button, state_of_play, where
from whitecell.chat.screens.votes import add_vote
from whitecell.engine.orders.forms import Answers
from whitecell.engine.orders.slots import Picker
from whitecell.engine.rules.log import readable
from whitecell.panel import menus
from whitecell.panel.menus import Menu, Offer, checksum
from whitecell.referee import history, links
from whitecell.referee.attendance import is_missed
from whitecell.referee.desk import Desk
from whitecell.referee.drafting import Drafted, tried
from whitecell.referee.seats import prompt_token, require_open
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.workers import jobs, lookups
from whitecell.referee.workers.pool import Pool
from whitecell.store import drafts, ledger
from whitecell.store.drafts import Draft, Owner
from whitecell.store.letters import Span
from whitecell.store.records import Table

ACCOUNT_CHARACTERS = 1200
BRIEFED_CHARACTERS = 700
VOTE_CHARACTERS = 500
NOTICE_CHARACTERS = 1000
MOST_MENUS = 2
MOST_BUTTONS = 10
FEW_OPTIONS = 4
MEMO = "m"
"""Begins the reference to a half-built order. A fresh order's is `o` and its label's checksum."""
DRAFTING = "~"
"""Begins the token of a control that works on the draft."""


class _News(NamedTuple):
    text: str
    sketch: Sketch
    buttons: list[Button]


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

    async def answer_box(self, form: Menu) -> discord.ui.Modal:
        assert form.picker
        box_id = self.id("form", await self.remember(msgspec.json.encode(form.answers)), "box")
        return text_box(box_id, form.order.label, form.picker.text, form.picker.text)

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

    async def home(self, notice: str = "", awaited: bool = True, mend: Sequence[Button] = ()) -> Screen:
        """One that nobody is waiting for keeps out of the queue for people's orders.

        `mend` goes with the notice.
        """
        pool = self.desk.workers.rules if awaited else self.desk.workers.moves
        playing = self.table.status == "playing"
        headline, prompt, notes, offers = await pool.run(menus.home, self.snapshot, self.seat, playing)
        screen = self.heading(YOUR_MOVE if prompt else NEUTRAL, headline=headline, building=False)
        mine = [vote for vote in self.table.votes if self.user_id in (*vote.waiting, vote.mover)]
        for vote in sorted(mine, key=lambda vote: self.user_id not in vote.waiting)[:1]:
            await add_vote(screen, self.desk, self.table, vote, self.user_id, VOTE_CHARACTERS)
        news = await self._news(pool, VOTE_CHARACTERS if mine or len(notice) > 300 else ACCOUNT_CHARACTERS)
        screen.frame(news.sketch).text("\n".join(f"-# {plain(note)}" for note in notes), 1100)
        screen.text(news.text).text(notice, NOTICE_CHARACTERS).buttons(*mend)
        if prompt:
            deadline = await deadline_text(self.desk, self.table, [self.seat])
            screen.text(f"**Your move.** {plain(prompt.text)}{deadline}")
        else:
            screen.text(state_of_play(self.table, self.snapshot))
        tools = [*await self._tools(bool(prompt)), *news.buttons, Button("Help", self.id("help"))]
        tools += [back_button(self.table)] * is_missed(self.table, self.user_id)
        others = [seat for seat in self.table.seats_of(self.user_id) if seat != self.seat]
        self.orders(screen, offers, room_for(len(tools)) + 2 * bool(others))
        names = self.snapshot.ruleset.seats
        switches = [Choice(seat, names[seat], "Your move" * (seat in self.table.waits)) for seat in others]
        screen.buttons(*tools)
        return screen.select(component_id("hand", self.table.id), "Switch to another of your seats", switches)

    async def _news(self, pool: Pool, most: int) -> _News:
        """What has happened since the person's last order. Where a turn begins after much, a briefing."""
        lines = await history.since_last_order(self.desk, self.table, self.seat, self.user_id)
        if result := self.snapshot.result:
            lines = [line for line in lines if line.text != result.reason]
        why = [Button("Why?", self.id("why"))] * any(line.why for line in lines)
        if sum(len(line.text) + 16 for line in lines) > most:
            lines = [line for line in lines if line.tone != "minor"] or lines
        if self.must_move and sum(len(line.text) + 16 for line in lines) > min(most, BRIEFED_CHARACTERS):
            last = await history.last_turn(self.desk, self.table, self.seat)
            if not last.next_begun and (brief := await self._briefing(pool, last, most)).text:
                return brief._replace(buttons=brief.buttons + why)
        return _News(account(lines, most), self.sketch(None), why)

    async def _briefing(self, pool: Pool, last: history.LastTurn, most: int) -> _News:
        changes = await pool.run(lookups.briefing, self.snapshot, self.seat, last.since)
        text = cut("\n".join(["**Since your last turn**", *map(plain, changes)]), most) * bool(changes)
        sketch = Sketch(
            jobs.changes, self.snapshot, self.seat, last.since.position, "hand.png", self.must_move
        )
        span = Span(self.table.match_id or 0, "", last.seq + 1, 0, self.snapshot.record.seq)
        return _News(text, sketch, [Button("The full account", account_id(self.table, span, 0))])

    async def briefing(self) -> Screen:
        last = await history.last_turn(self.desk, self.table, self.seat)
        news = await self._briefing(self.desk.workers.rules, last, 3000)
        screen = self.heading(NEUTRAL).frame(news.sketch)
        screen.text(news.text or "Nothing has changed since your last turn.")
        return screen.buttons(*news.buttons, Button("Back", self.id("home")))

    async def _tools(self, asked: bool) -> list[Button]:
        tools = map_button(await links.for_player(self.desk, self.table, self.user_id))
        tools.append(Button("Ask", self.id("ask")))
        if self.table.open:
            draft = await drafts.of(self.desk.db, self.owner, self.table.match_id)
            state = f" ({len(draft.lines)}{', set to go' * bool(draft.basis)})" if draft else ""
            tools.append(
                Button(f"Draft{state}", self.id("draft"), Style.success if draft else Style.secondary)
            )
        if self.table.status == "playing":
            tools.append(Button("Type", self.id("type")))
            tools += [Button("Hint", self.id("hint"))] * (asked and self.table.hints)
            tools += [Button("Undo", self.id("undo"))] * bool(self.table.roster.orders.get(self.seat))
        return [*tools, Button("Board", self.id("recap"))]

    async def form(self, form: Menu, page: int = 0, others: Sequence[Offer] = (), notice: str = "") -> Screen:
        """One order: its next menu, or its preview and the button that gives it."""
        ref, screen = await self.remember(msgspec.json.encode(form.answers)), self.heading(YOUR_MOVE)
        screen.frame(self.sketch(form.answers))
        so_far = f"\n-# Typed: {plain(form.text)}" if form.begun else ""
        purpose = plain(form.order.help) if form.picker else ""
        screen.text(f"**{plain(form.order.label)}.** {purpose}{so_far}", 1200).text(notice, NOTICE_CHARACTERS)
        if form.picker:
            screen.text(
                plain(form.picker.text) if form.picker.options else "There is nothing to choose from."
            )
            buttons = self._picker(screen, form, ref, page)
        else:
            screen.text(plain(form.preview or ""), 2400).text(warned([form.warning] if form.warning else []))
            give = Button(
                "Add to the draft" if self.drafted else "Confirm", self.id("form", ref, "go"), Style.success
            )
            buttons = [give] * (not form.order.question)
            buttons += [Button(ask, self.id("form", ref, f"extra.{name}")) for name, ask in form.extras]
        buttons += [Button(other.label, self.id("form", other.ref, "open")) for other in others]
        chosen = form.answers.filled or form.answers.taken or form.answers.extra
        leave = Button("Close" if form.order.question else "Cancel", self.id("home"))
        ways_out = (
            [Button("Back", self.id("form", ref, "back")), leave]
            if chosen
            else [leave._replace(label="Back")]
        )
        return screen.buttons(*buttons[:MOST_BUTTONS], *ways_out)

    async def warning(self, text: str, warnings: Sequence[str]) -> Screen:
        """Before a typed text that would lose something."""
        ref, screen = await self.remember(text.encode(errors="replace")), self.heading(WARNING)
        screen.text(warned(warnings), 2000).text(
            "\n".join(f"> {plain(line)}" for line in text.splitlines()), 1500
        )
        return screen.buttons(
            Button("Confirm", self.id("follow", ref), Style.success),
            Button("Edit it", self.id("type", ref)),
            Button("Back", self.id("home")),
        )

    async def recap(self, opening: str = "") -> Screen:
        """What has happened since the person's last order, and one picture."""
        lines = await history.since_last_order(self.desk, self.table, self.seat, self.user_id)
        screen = self.heading(NEUTRAL, building=False).text(opening, 300).text(account(lines, 3000))
        screen.frame(Sketch(jobs.board, self.snapshot, self.seat, owed=self.must_move))
        screen.text(state_of_play(self.table, self.snapshot))
        return screen.buttons(Button("My hand and orders", self.id("home"), Style.primary))

    async def hint(self, hint: jobs.Hint) -> Screen:
        screen = self.heading(YOUR_MOVE).text(f"**Hint.** {plain(hint.reason)}", 600)
        screen.text("\n".join(f"> {plain(line)}" for line in hint.order.splitlines()))
        ref = await self.remember(hint.order.encode())
        return screen.buttons(
            Button("Do that", self.id("follow", ref), Style.success),
            Button("Edit it", self.id("type", ref)),
            Button("Back", self.id("home")),
        )

    async def peek(self) -> Screen:
        screen = self.heading(NEUTRAL, "a moderator's look at").frame(self.sketch(None))
        notes = await self.desk.workers.rules.run(lookups.notes, self.snapshot, self.seat)
        secrets = [line for line in readable(self.snapshot.record.log, self.seat) if line.audience]
        return screen.text("\n".join(map(plain, notes)), 1500).text(account(secrets, 2000))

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

    def orders(self, screen: Screen, offers: Sequence[tuple[Offer, Menu | None]], kept: int) -> None:
        """The step's own orders stand out, and the rest go in a menu. `kept` components stay free."""
        asking = [menu for _, menu in offers if menu]
        opened = asking if len(asking) <= MOST_MENUS else asking[:1]
        # The tucked menu takes two, and each opened one a row of buttons at most.
        room = screen.room - kept - 2
        opened = opened[: max(0, room) // room_for(limits.BUTTONS_IN_ROW)]
        most = min(
            MOST_BUTTONS, (room - 2 * len(opened)) * limits.BUTTONS_IN_ROW // room_for(limits.BUTTONS_IN_ROW)
        )
        buttons: list[Button] = []
        tucked = []
        style = Style.secondary if opened else Style.primary
        for offer, menu in offers:
            if menu and menu in opened:
                named = f"{offer.label}: " * (offer is not offers[0][0])
                buttons += self._picker(screen, menu, offer.ref, 0, named)
                opened = [other for other in opened if other is not menu]
            elif (offer.of_step or offer.bare) and len(buttons) + sum(map(_buttons_of, opened)) < most:
                buttons.append(Button(offer.label, self.id("form", offer.ref, "open"), style))
            else:
                tucked.append(Choice(offer.ref, offer.label, offer.help))
        screen.buttons(*buttons)
        labels = ", ".join(choice.label.lower() for choice in tucked[:3])
        screen.select(self.id("more"), f"More: {labels}…", tucked)

    def _picker(self, screen: Screen, form: Menu, ref: str, page: int, named: str = "") -> list[Button]:
        """Adds the menu, and returns its buttons. Those of a lesser order are `named` after it."""
        picker, inline = form.picker, not ref.startswith(MEMO)
        assert picker
        options, buttons = picker.options, []
        pages = math.ceil(len(options) / limits.SELECT_OPTIONS)
        if _is_brief(picker):
            return [
                *(
                    Button(
                        named + (option.label or option.value),
                        self.id("form", ref, f"pick.{checksum(option.value)}"),
                        Style.primary,
                    )
                    for option in options
                ),
                *self._finish_button(form, ref),
            ]
        if not picker.typed:
            page %= max(1, pages)
            shown = options[page * limits.SELECT_OPTIONS :][: limits.SELECT_OPTIONS]
            choices = [Choice(option.value, option.label or option.value, option.note) for option in shown]
            span = (
                f": {shown[0].value} to {shown[-1].value} (page {page + 1} of {pages})" if pages > 1 else ""
            )
            whole = form.offers_all and not inline and len(options) > 1 and pages == 1
            ask = _placeholder(form) if inline else "Some of one kind…" if whole else f"Choose{span}"
            screen.select(
                self.id("form", ref, "select"),
                ask,
                choices,
                picker.least if pages == 1 else 1,
                picker.most,
            )
            if whole:
                screen.select(
                    self.id("form", ref, "whole"), "All of each kind that I tick…", choices, 1, len(choices)
                )
            if options and options[-1].kind == "count" and form.answers.taken:
                most = options[-1].value
                buttons.append(
                    Button(f"All {most}", self.id("form", ref, f"pick.{checksum(most)}"), Style.primary)
                )
            if pages > 1:
                buttons.append(Button("Next page", self.id("form", ref, f"page.{page + 1}")))
            if pages > 2:
                buttons.append(Button("Previous page", self.id("form", ref, f"page.{page - 1}")))
        if picker.typed or pages > 1:
            buttons.append(Button("Type it", self.id("form", ref, "box"), Style.primary))
        return buttons + self._finish_button(form, ref)

    def _finish_button(self, form: Menu, ref: str) -> list[Button]:
        if form.offers_all:
            return [Button("All of them", self.id("form", ref, "all"), Style.primary)]
        if not (form.picker and form.picker.can_finish):
            return []
        label = "That is all" if form.answers.taken else form.picker.without
        return [
            Button(
                label,
                self.id("form", ref, "finish"),
                Style.success if form.answers.taken else Style.secondary,
            )
        ]


def warned(warnings: Sequence[str]) -> str:
    return "\n".join(f"⚠ **{plain(warning)}**" for warning in warnings)


def _is_brief(picker: Picker) -> bool:
    """Its options can be buttons."""
    few = len(picker.options) <= FEW_OPTIONS and not any(option.note for option in picker.options)
    return few and picker.most == 1 and not picker.typed


def _buttons_of(menu: Menu) -> int:
    assert menu.picker
    return len(menu.picker.options) * _is_brief(menu.picker) + menu.offers_all


def _placeholder(form: Menu) -> str:
    """On the panel a menu stands for its whole order, so it must name it."""
    assert form.picker
    label, text = form.order.label, form.picker.text
    return text if label.split()[0].lower() in text.lower() else f"{label}: {text}"

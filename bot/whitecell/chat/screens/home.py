"""A seat's private panel: what has happened, its prompt, and controls for just what is legal now."""

from collections.abc import Sequence
from typing import NamedTuple

from whitecell.chat.markup import account, cut, plain
from whitecell.chat.screen import (
    NEUTRAL,
    YOUR_MOVE,
    Button,
    Choice,
    Screen,
    Sketch,
    Style,
    component_id,
    room_for,
)
from whitecell.chat.screens.accounts import account_id
from whitecell.chat.screens.board import deadline_text
from whitecell.chat.screens.common import back_button, map_button, state_of_play
from whitecell.chat.screens.controls import add_orders
from whitecell.chat.screens.forms import change_button
from whitecell.chat.screens.panel import NOTICE_CHARACTERS, Panel
from whitecell.chat.screens.votes import add_vote
from whitecell.engine.rules.log import readable
from whitecell.panel import menus
from whitecell.panel.menus import Menu
from whitecell.referee import history, links
from whitecell.referee.attendance import is_missed
from whitecell.referee.workers import jobs, lookups
from whitecell.store import drafts
from whitecell.store.letters import Span

ACCOUNT_CHARACTERS = 1200
BRIEFED_CHARACTERS = 700
VOTE_CHARACTERS = 500


class _News(NamedTuple):
    text: str
    sketch: Sketch
    buttons: list[Button]


async def panel_screen(
    panel: Panel,
    notice: str = "",
    awaited: bool = True,
    mend: Sequence[Button] = (),
    given: Menu | None = None,
) -> Screen:
    """One that nobody is waiting for keeps out of the queue for people's orders.

    `mend` goes with the notice. `given` is an order that was just given without showing its preview.
    """
    pool = panel.desk.workers.rules if awaited else panel.desk.workers.moves
    playing = panel.table.status == "playing"
    headline, prompt, notes, offers = await pool.run(menus.home, panel.snapshot, panel.seat, playing)
    screen = panel.heading(YOUR_MOVE if prompt else NEUTRAL, headline=headline, building=False)
    mine = [vote for vote in panel.table.votes if panel.user_id in (*vote.waiting, vote.mover)]
    for vote in sorted(mine, key=lambda vote: panel.user_id not in vote.waiting)[:1]:
        await add_vote(screen, panel.desk, panel.table, vote, panel.user_id, VOTE_CHARACTERS)
    news = await _news(panel, VOTE_CHARACTERS if mine or given or len(notice) > 300 else ACCOUNT_CHARACTERS)
    screen.frame(news.sketch).text("\n".join(f"-# {plain(note)}" for note in notes), 1100)
    if given:
        untold = (line for line in map(plain, (given.preview or "").splitlines()) if line not in news.text)
        notice = "\n".join(untold)
        mend = [Button("Undo", panel.id("undo")), *await change_button(panel, given)]
    screen.text(news.text).text(notice, NOTICE_CHARACTERS).buttons(*mend)
    if prompt:
        deadline = await deadline_text(panel.desk, panel.table, [panel.seat])
        screen.text(f"**Your move.** {plain(prompt.text)}{deadline}")
    else:
        screen.text(state_of_play(panel.table, panel.snapshot))
    tools = [*await _tools(panel, bool(prompt)), *news.buttons, Button("Help", panel.id("help"))]
    tools += [back_button(panel.table)] * is_missed(panel.table, panel.user_id)
    tools = [tool for tool in tools if tool not in mend]
    others = [seat for seat in panel.table.seats_of(panel.user_id) if seat != panel.seat]
    add_orders(screen, panel, offers, room_for(len(tools)) + 2 * bool(others))
    names = panel.snapshot.ruleset.seats
    switches = [Choice(seat, names[seat], "Your move" * (seat in panel.table.waits)) for seat in others]
    screen.buttons(*tools)
    return screen.select(component_id("hand", panel.table.id), "Switch to another of your seats", switches)


async def _news(panel: Panel, most: int) -> _News:
    """What has happened since the person's last order. Where a turn begins after much, a briefing."""
    lines = await history.since_last_order(panel.desk, panel.table, panel.seat, panel.user_id)
    if result := panel.snapshot.result:
        lines = [line for line in lines if line.text != result.reason]
    why = [Button("Why?", panel.id("why"))] * any(line.why for line in lines)
    if sum(len(line.text) + 16 for line in lines) > most:
        lines = [line for line in lines if line.tone != "minor"] or lines
    if panel.must_move and sum(len(line.text) + 16 for line in lines) > min(most, BRIEFED_CHARACTERS):
        last = await history.last_turn(panel.desk, panel.table, panel.seat)
        if not last.next_begun and (brief := await _briefing(panel, last, most)).text:
            return brief._replace(buttons=brief.buttons + why)
    return _News(account(lines, most), panel.sketch(None), why)


async def _briefing(panel: Panel, last: history.LastTurn, most: int) -> _News:
    # It works out the enemy's attacks, which takes as long as fifty orders.
    changes = await panel.desk.workers.moves.run(lookups.briefing, panel.snapshot, panel.seat, last.since)
    text = cut("\n".join(["**Since your last turn**", *map(plain, changes)]), most) * bool(changes)
    sketch = Sketch(
        jobs.changes, panel.snapshot, panel.seat, last.since.position, "hand.png", panel.must_move
    )
    span = Span(panel.table.match_id or 0, "", last.seq + 1, 0, panel.snapshot.record.seq)
    return _News(text, sketch, [Button("The full account", account_id(panel.table, span, 0))])


async def briefing_screen(panel: Panel) -> Screen:
    last = await history.last_turn(panel.desk, panel.table, panel.seat)
    news = await _briefing(panel, last, 3000)
    screen = panel.heading(NEUTRAL).frame(news.sketch)
    screen.text(news.text or "Nothing has changed since your last turn.")
    return screen.buttons(*news.buttons, Button("Back", panel.id("home")))


async def _tools(panel: Panel, asked: bool) -> list[Button]:
    tools = map_button(await links.for_player(panel.desk, panel.table, panel.user_id))
    tools.append(Button("Ask", panel.id("ask")))
    if panel.table.open:
        draft = await drafts.of(panel.desk.db, panel.owner, panel.table.match_id)
        state = f" ({len(draft.lines)}{', set to go' * bool(draft.basis)})" if draft else ""
        tools.append(Button(f"Draft{state}", panel.id("draft"), Style.success if draft else Style.secondary))
    if panel.table.status == "playing":
        tools.append(Button("Type", panel.id("type")))
        tools += [Button("Hint", panel.id("hint"))] * (asked and panel.table.hints)
        tools += [Button("Undo", panel.id("undo"))] * bool(panel.table.roster.orders.get(panel.seat))
    return [*tools, Button("Board", panel.id("recap"))]


async def recap_screen(panel: Panel, opening: str = "") -> Screen:
    """What has happened since the person's last order, and one picture."""
    lines = await history.since_last_order(panel.desk, panel.table, panel.seat, panel.user_id)
    screen = panel.heading(NEUTRAL, building=False).text(opening, 300).text(account(lines, 3000))
    screen.frame(Sketch(jobs.board, panel.snapshot, panel.seat, owed=panel.must_move))
    screen.text(state_of_play(panel.table, panel.snapshot))
    return screen.buttons(Button("My hand and orders", panel.id("home"), Style.primary))


async def peek_screen(panel: Panel) -> Screen:
    screen = panel.heading(NEUTRAL, "a moderator's look at").frame(panel.sketch(None))
    notes = await panel.desk.workers.rules.run(lookups.notes, panel.snapshot, panel.seat)
    secrets = [line for line in readable(panel.snapshot.record.log, panel.seat) if line.audience]
    return screen.text("\n".join(map(plain, notes)), 1500).text(account(secrets, 2000))

"""What everybody may see: the account, the board and who is waited for."""

from collections.abc import Sequence

from whitecell.chat import markup
from whitecell.chat.screen import Button, Screen, Sketch, Style, component_id
from whitecell.chat.screens.common import state_of_play, where
from whitecell.engine.rules.log import Line
from whitecell.referee.clocks import runs_out
from whitecell.referee.desk import Desk
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.workers import jobs
from whitecell.store import people
from whitecell.store.records import Table

ACCOUNT_CHARACTERS = 3000


def hand_button(table: Table) -> Button:
    return Button("My hand and orders", component_id("hand", table.id), Style.primary)


async def board_screen(
    desk: Desk,
    table: Table,
    snapshot: Snapshot,
    lines: Sequence[Line],
    picture: bool,
    for_channel: bool = True,
) -> Screen:
    screen = Screen("" if for_channel else f"-# {where(table)}")
    screen.text(markup.account(lines, ACCOUNT_CHARACTERS))
    if picture:
        screen.frame(Sketch(jobs.board, snapshot, None))
    # The account tells the result in its place; a message that is sent late must not tell it early.
    if not (snapshot.result and lines):
        screen.text(await waiting_text(desk, table, snapshot))
    if for_channel and snapshot.result and picture:
        actions = ("Rematch", "rematch"), ("Replay", "replay"), ("Export", "export")
        screen.buttons(*(Button(label, component_id(action, table.id)) for label, action in actions))
    elif for_channel and not snapshot.result:
        screen.buttons(hand_button(table))
    elif not for_channel and not snapshot.result:
        screen.buttons(Button("Stop following", component_id("unfollow", table.id)))
    return screen


async def waiting_text(desk: Desk, table: Table, snapshot: Snapshot) -> str:
    text = state_of_play(table, snapshot)
    if table.status != "playing":
        return text
    if at := await runs_out(desk, table):
        text += f" Time runs out {markup.moment(at)}."
    for user_id in dict.fromkeys(user for seat in table.waits for user in table.people_in(seat)):
        if (await people.direct_channel(desk.db, user_id)).closed_at:
            text += f"\n-# {markup.person(user_id)} gets no DMs, and plays by the button below or /hand."
    return text

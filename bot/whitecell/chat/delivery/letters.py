"""A stored letter as the message to send now."""

from collections.abc import Sequence
from typing import NamedTuple

from whitecell.chat import markup
from whitecell.chat.screen import Button, Screen, component_id
from whitecell.chat.screens.board import board_screen, hand_button
from whitecell.chat.screens.common import where
from whitecell.chat.screens.lobby import lobby_screen
from whitecell.chat.screens.panel import Panel
from whitecell.chat.screens.votes import add_vote, vote_buttons
from whitecell.referee.absence import is_away, is_quiet
from whitecell.referee.desk import Desk
from whitecell.store import people
from whitecell.store.records import CHANNEL, Letter, Table


class Parcel(NamedTuple):
    screen: Screen
    ping: Sequence[int] = ()
    silent: bool = False


def wants_picture(letter: Letter) -> bool:
    return letter.kind == "board" and (not letter.lines or any(line.tone != "minor" for line in letter.lines))


async def compose(
    desk: Desk, table: Table, user_id: int, letter: Letter, later: Sequence[Letter]
) -> Parcel | None:
    """None if it is no longer wanted. `later` are the letters behind it in its lane."""
    if letter.kind == "lobby":
        return Parcel(await lobby_screen(desk, table)) if table.status == "lobby" and table.current else None
    if letter.kind == "vote":
        return await _vote(desk, table, user_id, letter)
    if letter.seat and letter.seat not in table.seats_of(user_id):
        # Checked now, not when it was written: the seat may have changed hands since.
        return None
    if letter.kind == "notice" or table.match_id is None:
        return await _notice(desk, table, user_id, letter)
    table, snapshot = await desk.look(table.id)
    if letter.kind == "board":
        if user_id != CHANNEL and user_id not in table.followers:
            return None
        # Behind a backlog, stale pictures are dropped and the account is not.
        picture = wants_picture(letter) and not any(map(wants_picture, later))
        screen = await board_screen(desk, table, snapshot, letter.lines, picture, user_id == CHANNEL)
        waited = [user for user in letter.ping if set(table.seats_of(user)) & set(table.waits)]
        ping = await _awake(desk, table, waited) if table.status == "playing" else []
        return Parcel(screen, ping, silent=not ping and not snapshot.result)
    if letter.seat not in table.seats_of(user_id) or letter.seat is None:
        return None
    if any((other.kind, other.seat) == (letter.kind, letter.seat) for other in later):
        return None
    panel = Panel(desk, table, snapshot, letter.seat, user_id)
    if letter.kind == "recap":
        return Parcel(await panel.recap(markup.render(letter.text)))
    # In a live game the ping in the channel is notice enough.
    notifies = table.pace == "post" and letter.seat in table.waits and await _awake(desk, table, [user_id])
    return Parcel(await panel.home(), silent=not notifies)


async def _vote(desk: Desk, table: Table, user_id: int, letter: Letter) -> Parcel | None:
    vote = next((vote for vote in table.votes if vote.id == letter.act), None)
    if vote is None:
        return None
    ping = [user for user in letter.ping if user in vote.waiting]
    screen = Screen(" ".join(map(markup.person, ping)) if user_id == CHANNEL else f"-# {where(table)}")
    if letter.text:
        screen.text(markup.render(letter.text)).buttons(*vote_buttons(table, vote))
    else:
        await add_vote(screen, desk, table, vote, user_id or None)
    return Parcel(screen, await _awake(desk, table, ping), letter.silent)


async def _notice(desk: Desk, table: Table, user_id: int, letter: Letter) -> Parcel | None:
    text = markup.render(letter.text) if letter.kind == "notice" else markup.account(letter.lines, 3000)
    if not text:
        return None
    ping = [user for user in letter.ping if user > 0]
    screen = Screen("" if user_id == CHANNEL else f"-# {where(table)}")
    screen.text(" ".join([*map(markup.person, ping), text]))
    if letter.act:
        screen.buttons(Button("Take this back", component_id("takeback", table.id, letter.act)))
    elif ping and table.match_id:
        screen.buttons(hand_button(table))
    return Parcel(screen, ping if letter.owed else await _awake(desk, table, ping), letter.silent)


async def _awake(desk: Desk, table: Table, users: Sequence[int]) -> list[int]:
    """Those who may be notified now. Quiet hours do not hold in a live game."""
    now, awake = desk.uptime.wall(), []
    for user_id in dict.fromkeys(users):
        chosen = await people.preferences(desk.db, user_id)
        if not is_away(chosen, now) and not (table.pace == "post" and is_quiet(chosen, now)):
            awake.append(user_id)
    return awake

"""A stored letter as the message to send now."""

from collections.abc import Sequence
from typing import NamedTuple

from whitecell.chat import markup
from whitecell.chat.screen import Button, Screen, component_id
from whitecell.chat.screens.accounts import ending_screen, story_screen, summed_turn
from whitecell.chat.screens.board import deadline_text
from whitecell.chat.screens.common import back_button, hand_button, take_button, where
from whitecell.chat.screens.lobby import lobby_screen
from whitecell.chat.screens.votes import add_vote, vote_buttons
from whitecell.referee import pace
from whitecell.referee.desk import Desk
from whitecell.referee.preferences import is_quiet, way_of
from whitecell.store import people
from whitecell.store.letters import CHANNEL, PANELS, Letter
from whitecell.store.records import Table


class Parcel(NamedTuple):
    screen: Screen
    ping: Sequence[int] = ()
    silent: bool = True


async def notified(desk: Desk, table: Table, user_id: int, letter: Letter) -> list[int]:
    """Those whom this letter is to notify now. Quiet hours do not hold in a live game."""
    way, found = "ping" if user_id == CHANNEL else "dm", []
    for user in dict.fromkeys(letter.ping):
        chosen = await people.preferences(desk.db, user)
        asleep = table.pace == "post" and is_quiet(chosen, desk.uptime.wall()) and not letter.owed
        # Those who are gone still hear that they are.
        absent = user in table.absences or (pace.is_gone(table, user) and not letter.button)
        if user > 0 and not (asleep or absent) and (letter.forced or way_of(chosen, table) == way):
            found += [user] * _concerns(table, user, letter)
    return found


def _concerns(table: Table, user_id: int, letter: Letter) -> bool:
    """Whether what they are called for is still to be done."""
    if letter.kind == "vote" or (letter.kind == "panel" and letter.act):
        return any(user_id in vote.waiting for vote in table.votes if vote.id == letter.act)
    if letter.kind == "ping" or (letter.kind in PANELS and table.status != "over"):
        return table.status == "playing" and bool(called_seats(table, [user_id]))
    return True


def called_seats(table: Table, users: Sequence[int]) -> list[str]:
    automatic = pace.automatic_seats(table)
    return [seat for seat in table.waits if seat not in automatic and set(users) & set(table.seats[seat])]


async def compose(desk: Desk, table: Table, user_id: int, letter: Letter) -> Parcel | None:
    """For a letter that becomes a message of its own. None if it is no longer wanted."""
    private, ping = user_id != CHANNEL, await notified(desk, table, user_id, letter)
    if private and letter.seat and letter.seat not in table.seats_of(user_id):
        # Checked now, not when it was written: the seat may have changed hands since.
        return None
    if private and letter.span and user_id not in table.followers:
        return None
    screen = await _screen(desk, table, user_id, letter, [] if private else ping)
    if screen is None:
        return None
    if private:
        return Parcel(screen, silent=not ping if letter.ping else letter.silent or bool(letter.span))
    return Parcel(screen, ping, silent=not ping)


async def _screen(desk: Desk, table: Table, user_id: int, letter: Letter, ping: list[int]) -> Screen | None:
    called = " ".join(map(markup.person, ping))
    if letter.kind == "lobby":
        return await lobby_screen(desk, table) if table.status == "lobby" and table.current else None
    if letter.kind == "turn" and letter.span:
        return next(iter(await summed_turn(desk, table, letter.span, followed=True)), None)
    if letter.kind == "ending":
        return (await ending_screen(desk, table, letter, user_id != CHANNEL)).text(called)
    if letter.kind == "story":
        return await story_screen(desk, *await desk.look(table.id)) if table.match_id else None
    if letter.kind == "ping":
        return await _ping(desk, table, letter, ping) if ping else None
    screen = Screen("" if user_id == CHANNEL else f"-# {where(table)}")
    if letter.kind == "vote":
        return await _vote(desk, table, user_id, letter, screen.text(called))
    return _notice(table, letter, screen, called)


async def _ping(desk: Desk, table: Table, letter: Letter, ping: list[int]) -> Screen:
    text = markup.render(letter.text) or f"Your move: {markup.plain(table.headline)}."
    deadline = "" if "<t:" in text else await deadline_text(desk, table, called_seats(table, ping))
    return Screen(" ".join([*map(markup.person, ping), text]) + deadline).buttons(hand_button(table))


async def _vote(desk: Desk, table: Table, user_id: int, letter: Letter, screen: Screen) -> Screen | None:
    vote = next((vote for vote in table.votes if vote.id == letter.act), None)
    if vote is None:
        return None
    if letter.text:
        return screen.text(markup.render(letter.text)).buttons(*vote_buttons(table, vote))
    return await add_vote(screen, desk, table, vote, user_id or None)


def _notice(table: Table, letter: Letter, screen: Screen, called: str) -> Screen | None:
    if not letter.text or (letter.owed and letter.ping and not called):
        return None
    screen.text(f"{called} {markup.render(letter.text)}".lstrip())
    if letter.act:
        return screen.buttons(Button("Take this back", component_id("takeback", table.id, letter.act)))
    if letter.button == "take" and letter.seat:
        return screen.buttons(take_button(table, letter.seat), back_button(table))
    if letter.button:
        return screen.buttons(back_button(table))
    return screen.buttons(hand_button(table)) if called and table.match_id else screen

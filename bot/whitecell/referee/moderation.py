"""Moderators' acts that favour nobody, and so take effect at once. The others are `motions`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from whitecell.referee.audit import log_act
from whitecell.referee.change import Caller, Change
from whitecell.referee.consent import has_played, require_outsider
from whitecell.referee.desk import Desk
from whitecell.referee.errors import NotStartedError, RefusedError
from whitecell.referee.lobbies import free_channel
from whitecell.referee.seats import named_seat
from whitecell.store import link_keys
from whitecell.store.letters import Letter
from whitecell.store.records import Channel, Table, Text, mentions


@asynccontextmanager
async def _moderating(desk: Desk, caller: Caller, table_id: int) -> AsyncIterator[Change]:
    async with desk.change(table_id, caller) as change:
        await desk.require_moderator(caller, change.table)
        yield change


async def pause(desk: Desk, caller: Caller, table_id: int, why: str) -> None:
    async with _moderating(desk, caller, table_id) as change:
        if change.table.status != "playing":
            raise RefusedError("Only a game that is running can be paused.")
        log_act(change, caller.user_id, ["paused the game"], why)
        change.pause()


async def resume(desk: Desk, caller: Caller, table_id: int, why: str) -> None:
    async with _moderating(desk, caller, table_id) as change:
        table = change.table
        if table.status != "paused":
            raise RefusedError("This game is not paused.")
        if table.paused_by == "players" and has_played(table, caller.user_id):
            raise RefusedError(
                "The players agreed this pause, and you are one of them. /resume asks to end it."
            )
        log_act(change, caller.user_id, ["resumed the game"], why)
        change.resume()


async def move(desk: Desk, caller: Caller, table_id: int, channel_id: int, why: str) -> None:
    async with desk.seating, _moderating(desk, caller, table_id) as change:
        table = change.table
        if table.channel_id == channel_id and table.current:
            raise RefusedError("The game is in that channel already.")
        await _check_sight(desk, caller, table, channel_id)
        await free_channel(desk, channel_id)
        what: Text = ["moved the game from ", Channel(table.channel_id), " to ", Channel(channel_id)]
        table.channel_id, table.trouble, table.current = channel_id, None, True
        log_act(change, caller.user_id, what, why)
        change.wind_clocks()
        if change.match:
            change.show_table()
        else:
            change.send(Letter("lobby"))


async def _check_sight(desk: Desk, caller: Caller, table: Table, channel_id: int) -> None:
    """A move must not take a game from its players, nor put it where its mover cannot look."""
    people = [user for user in table.players if table.open and await desk.may_see(table, user)]
    shut_out = [
        user
        for user in dict.fromkeys([caller.user_id, *people])
        if await desk.access.can_see(table.server_id, channel_id, user, True) is False
    ]
    if shut_out:
        raise RefusedError(
            Channel(channel_id), " is hidden from ", *mentions(shut_out), ". Let them in first."
        )


async def peek(desk: Desk, caller: Caller, table_id: int, seat_name: str, why: str) -> str:
    """Announce that the caller looks at a seat's secrets, and return the seat."""
    async with _moderating(desk, caller, table_id) as change:
        if change.match is None:
            raise NotStartedError
        require_outsider(change.table, caller.user_id, "look at a hand")
        seat = named_seat(change.table, seat_name)
        log_act(change, caller.user_id, [f"looked at {change.seat_name(seat)}'s hand and secrets"], why)
        change.table.roster.show(caller.user_id, seat)
        return seat


async def allow_spectators(desk: Desk, caller: Caller, table_id: int, allowed: bool, why: str) -> None:
    """A link that has been turned off never works again."""
    async with _moderating(desk, caller, table_id) as change:
        if change.table.spectators_barred != allowed:
            raise RefusedError(f"That is {'allowed' if allowed else 'turned off'} already.")
        change.table.spectators_barred = not allowed
        link_keys.remove(change.batch, table_id, link_keys.SPECTATORS)
        log_act(
            change, caller.user_id, [f"{'allowed' if allowed else 'turned off'} the spectators' link"], why
        )

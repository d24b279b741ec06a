"""Moderators' acts that take effect at once. Those that ask first are in `proposals`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from whitecell.engine.opponents import Level
from whitecell.referee.audit import log_act
from whitecell.referee.change import Caller, Change
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError
from whitecell.referee.lobbies import free_channel
from whitecell.referee.seats import named_seat, require_open, seat_person
from whitecell.store.records import COMPUTER, Channel, Letter, Pace, Person, Table, Text


@asynccontextmanager
async def moderating(desk: Desk, caller: Caller, table_id: int) -> AsyncIterator[Change]:
    await desk.require_moderator(caller)
    async with desk.change(table_id, caller) as change:
        if not change.table.current:
            raise RefusedError("That game has been put away.")
        yield change


def require_outsider(table: Table, user_id: int, doing: str) -> None:
    """A moderator's powers must not show them an opponent's secrets."""
    if table.seats_of(user_id) or user_id in table.past_players:
        raise RefusedError(
            f"You hold, or have held, a seat in this game. Only another moderator can {doing}."
        )


async def pause(desk: Desk, caller: Caller, table_id: int, why: str) -> None:
    async with moderating(desk, caller, table_id) as change:
        if change.table.status != "playing":
            raise RefusedError("Only a game that is running can be paused.")
        log_act(change, caller, ["paused the game"], why)
        change.table.status, change.table.paused_at = "paused", change.uptime
        change.wind_clocks()


async def resume(desk: Desk, caller: Caller, table_id: int, why: str) -> None:
    async with moderating(desk, caller, table_id) as change:
        table = change.table
        if table.status != "paused":
            raise RefusedError("This game is not paused.")
        log_act(change, caller, ["resumed the game"], why)
        for wait in table.waits.values():
            wait.since += change.uptime - (table.paused_at or 0)
        table.status, table.paused_at = "playing", None
        change.wind_clocks()
        change.show_table()


async def set_pace(
    desk: Desk, caller: Caller, table_id: int, pace: Pace, minutes: int | None, why: str
) -> None:
    async with moderating(desk, caller, table_id) as change:
        table = change.table
        require_open(table)
        table.pace, table.deadline_minutes = pace, minutes
        log_act(change, caller, [f"set the pace: {describe_pace(table).lower()}"], why)
        for wait in table.waits.values():
            wait.since, wait.warned = table.paused_at or change.uptime, False
        change.wind_clocks()


async def set_computer(
    desk: Desk, caller: Caller, table_id: int, level: Level | None, hints: bool | None, why: str
) -> None:
    async with moderating(desk, caller, table_id) as change:
        table = change.table
        require_open(table)
        if level is None and hints is None:
            raise RefusedError("Give a level, or say whether hints are allowed.")
        table.level, table.hints = level or table.level, table.hints if hints is None else hints
        log_act(
            change, caller, [f"set the computer to {table.level}, with{'out' * (not table.hints)} hints"], why
        )


def describe_pace(table: Table) -> str:
    return pace_label(table.pace, table.deadline_minutes)


def pace_label(pace: Pace, minutes: int | None) -> str:
    name = "Live" if pace == "live" else "By post"
    if not minutes:
        return f"{name}, no deadline"
    size, unit = next(each for each in ((1440, "day"), (60, "hour"), (1, "minute")) if minutes % each[0] == 0)
    return f"{name}, {minutes // size} {unit}{'s' * (minutes != size)} a move"


async def replace(
    desk: Desk, caller: Caller, table_id: int, seat_name: str, newcomer: int, leaver: int | None, why: str
) -> None:
    """Put a person, or the computer, in place of one holder of a seat or of all of them."""
    async with moderating(desk, caller, table_id) as change:
        table = change.table
        require_open(table)
        seat = named_seat(table, seat_name)
        if leaver is not None and leaver not in table.seats[seat]:
            raise RefusedError(Person(leaver), " is not in that seat.")
        staying = [user for user in table.people_in(seat) if leaver not in (None, user)]
        if newcomer in staying or table.seats[seat] == [newcomer]:
            raise RefusedError("They hold that seat already.")
        if newcomer == COMPUTER and staying:
            raise RefusedError("The computer cannot share a seat with people. Replace the whole seat.")
        if newcomer == caller.user_id and set(table.insiders.get(newcomer, ())) - {seat}:
            raise RefusedError(
                "You have seen another seat's secrets. Only another moderator can seat you here."
            )
        leaving = [user for user in table.people_in(seat) if user not in (*staying, newcomer)]
        label = change.seat_name(seat) if change.match else seat
        what: Text = [f"gave {label} to ", "the computer" if newcomer == COMPUTER else Person(newcomer)]
        for index, user in enumerate(leaving):
            what += [" and " if index else ", in place of ", Person(user)]
            change.send(
                Letter("notice", [f"A moderator has given your seat, {label}, to another player."]), user
            )
        log_act(change, caller, what, why)
        table.seats[seat] = staying or [COMPUTER]
        if newcomer != COMPUTER:
            await desk.check_room(newcomer, table)
            seat_person(change, seat, newcomer)
        if wait := table.waits.get(seat):
            wait.since, wait.warned, wait.stand_in = table.paused_at or change.uptime, False, False
        table.vote = None
        change.wind_clocks()


async def skip(desk: Desk, caller: Caller, table_id: int, seat_name: str | None, why: str) -> None:
    async with moderating(desk, caller, table_id) as change:
        table = change.table
        if table.status != "playing":
            raise RefusedError("Only a game that is running has a move to skip.")
        if seat_name is None and len(table.waits) > 1:
            raise RefusedError(
                f"The game is waiting for {' and '.join(table.waits)}. Say which seat to skip."
            )
        seat = named_seat(table, seat_name) if seat_name else next(iter(table.waits))
        if seat not in table.waits:
            raise RefusedError(f"The game is not waiting for {change.seat_name(seat)}.")
        log_act(change, caller, [f"had the bot answer for {change.seat_name(seat)}"], why)
        table.waits[seat].stand_in = True
        change.wind_clocks()


async def move(desk: Desk, caller: Caller, table_id: int, channel_id: int, why: str) -> None:
    async with desk.seating:
        await desk.require_moderator(caller)
        if (await desk.table(table_id, caller)).channel_id == channel_id:
            raise RefusedError("The game is in that channel already.")
        await free_channel(desk, channel_id)
        async with moderating(desk, caller, table_id) as change:
            table = change.table
            what: Text = ["moved the game from ", Channel(table.channel_id), " to ", Channel(channel_id)]
            table.channel_id, table.trouble = channel_id, None
            log_act(change, caller, what, why)
            change.wind_clocks()
            if change.match:
                change.show_table()
            else:
                change.send(Letter("lobby"))


async def peek(desk: Desk, caller: Caller, table_id: int, seat_name: str, why: str) -> str:
    """Announce that the caller looks at a seat's secrets, and return the seat."""
    async with moderating(desk, caller, table_id) as change:
        require_outsider(change.table, caller.user_id, "look at a hand")
        seat = named_seat(change.table, seat_name)
        log_act(change, caller, [f"looked at {change.seat_name(seat)}'s hand and secrets"], why)
        change.mark_insider(caller.user_id, seat)
        return seat

"""What players arrange among themselves: time, seats, and a place to talk."""

from collections.abc import Iterable
from functools import partial

import discord
from discord import app_commands

from whitecell.chat import markup, turns
from whitecell.chat.call import Call, Commands, completer, guarded
from whitecell.chat.locating import (
    GAME_OPTION,
    SEAT_OPTION,
    Short,
    all_seats,
    locate,
    matching,
    my_games,
    my_seats,
    running,
)
from whitecell.chat.permissions import FOR_TALKS, check_allowed
from whitecell.chat.screen import Screen
from whitecell.chat.screens.common import title
from whitecell.chat.uploads import UNDELIVERED
from whitecell.referee import attendance, proposals, talks
from whitecell.referee.errors import NotStartedError, RefusedError
from whitecell.referee.motions.agreements import Extend, Pause, Resume
from whitecell.referee.motions.seating import HandOn
from whitecell.referee.seats import held_seats, named_seat, only_seat
from whitecell.referee.votes import AnyMotion
from whitecell.store.records import COMPUTER, Table

THREAD_NAME_CHARACTERS = 100


async def _table(call: Call, game: str | None) -> Table:
    table = await locate(call, game, running)
    if table.match_id is None:
        raise NotStartedError
    return table


async def _ask(call: Call, table: Table, motion: AnyMotion) -> None:
    waiting = await proposals.make(call.desk, call.caller, table.id, motion)
    await turns.answer(call, table.id, waiting, "It is agreed, and announced in the channel.")


@app_commands.command(description="Ask the other players to pause the game, or agree to that")
@app_commands.describe(days="For how long; a week if you do not say", game=GAME_OPTION)
@app_commands.autocomplete(game=my_games)
@guarded
async def pause(call: Call, days: app_commands.Range[int, 1, 90] = 7, game: Short | None = None) -> None:
    await _ask(call, await _table(call, game), Pause(days))


@app_commands.command(description="Ask to end a pause early, or go on with a game that everybody had left")
@app_commands.describe(game=GAME_OPTION)
@app_commands.autocomplete(game=my_games)
@guarded
async def resume(call: Call, game: Short | None = None) -> None:
    table = await _table(call, game)
    if table.status == "paused" and table.paused_by == "absence":
        await attendance.come_back(call.desk, call.caller, table.id)
        await call.say("The game goes on.")
    else:
        await _ask(call, table, Resume())


@app_commands.command(description="Ask the other players for more time in this turn, or give it")
@app_commands.describe(
    hours="How many hours",
    minutes="How many minutes",
    seat="For whom; by default whoever must move",
    game=GAME_OPTION,
)
@app_commands.autocomplete(seat=all_seats, game=my_games)
@guarded
async def extend(
    call: Call,
    hours: app_commands.Range[int, 0, 720] = 0,
    minutes: app_commands.Range[int, 0, 600] = 0,
    seat: Short | None = None,
    game: Short | None = None,
) -> None:
    table = await _table(call, game)
    waited = [each for each in held_seats(table, call.user_id) if each in table.waits] or list(table.waits)
    if seat is None and len(waited) != 1:
        raise RefusedError("Say who gets the time, with the “seat” option.")
    more = 60 * hours + minutes or table.deadline_minutes or 0
    await _ask(call, table, Extend(named_seat(table, seat) if seat else waited[0], more, table.turn.name))


@app_commands.command(description="Hand your seat on, or ask the other players to give somebody else's away")
@app_commands.describe(
    person="Who takes it; without one, the computer", seat="Which seat; by default your own", game=GAME_OPTION
)
@app_commands.autocomplete(seat=all_seats, game=my_games)
@guarded
async def handover(
    call: Call, person: discord.User | None = None, seat: Short | None = None, game: Short | None = None
) -> None:
    table = await _table(call, game)
    if person and person.bot:
        raise RefusedError("A bot cannot take a seat. Leave “person” out to give it to the computer.")
    seat = named_seat(table, seat) if seat else only_seat(table, call.user_id, None)
    leaving = [call.user_id] if call.user_id in table.seats[seat] else table.people_in(seat)
    motion = HandOn(seat, person.id if person else COMPUTER, leaving)
    await turns.answer(call, table.id, await proposals.propose(call.desk, call.caller, table.id, motion), "")


@completer
async def _partners(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    table, (before, comma, last) = await locate(call), typed.rpartition(",")
    others = [talks.ALLIES, *(seat for seat in table.seats if call.user_id not in table.seats[seat])]
    found = matching(last, [(name, name) for name in others])
    return [(f"{before}{comma} {name}".strip(),) * 2 for name, _ in found]


async def _make_thread(call: Call, table: Table, name: str, old: int | None) -> int:
    server = call.interaction.guild
    place = call.interaction.channel
    channel = place.parent if isinstance(place, discord.Thread) else place
    if not (server and isinstance(channel, discord.TextChannel)):
        raise RefusedError(
            "Discord has private threads only under a text channel, and this game is not in one."
        )
    check_allowed(channel.permissions_for(server.me), FOR_TALKS)
    await call.acknowledge()
    try:
        if old and await _exists(server, old):
            return old
        thread = await channel.create_thread(
            name=markup.cut(f"{name} · {title(table)}", THREAD_NAME_CHARACTERS),
            type=discord.ChannelType.private_thread,
            invitable=False,
            auto_archive_duration=10080,
        )
    except UNDELIVERED:
        raise RefusedError("Discord would not open the thread. Try again.") from None
    return thread.id


async def _exists(server: discord.Guild, thread_id: int) -> bool:
    try:
        return bool(await server.fetch_channel(thread_id))
    except (discord.NotFound, discord.Forbidden):
        return False


@app_commands.command(description="Open a private thread with other seats, for allies or for a deal")
@app_commands.guild_only()
@app_commands.describe(seats="With whom, such as: allies, or: usa, china", seat=SEAT_OPTION)
@app_commands.autocomplete(seats=_partners, seat=my_seats)
@guarded
async def talk(call: Call, seats: Short = talks.ALLIES, seat: Short | None = None) -> None:
    table = await _table(call, None)
    thread_id = await talks.open_talk(
        call.desk, call.caller, table.id, seat, seats, partial(_make_thread, call)
    )
    await call.show(
        Screen(
            f"Talk in <#{thread_id}>.\n-# Discord also shows a private thread to whoever has Manage Threads."
        )
    )


COMMANDS: Commands = (pause, resume, extend, handover, talk)

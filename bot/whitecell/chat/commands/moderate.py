"""`/mod`: acts on one game.

It has no default permissions, since Discord cannot know the moderator role. The referee checks each use.
"""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from typing import Literal

import discord
from discord import app_commands

from whitecell.chat import turns
from whitecell.chat.call import Call, completer, guarded
from whitecell.chat.commands.scenarios import POINT_OPTION, points_like, read_point
from whitecell.chat.locating import (
    GAME_OPTION,
    Short,
    all_seats,
    any_of_mine,
    choices,
    known_games,
    locate,
    locate_match,
    matching,
    named,
    reachable_tables,
    the_one,
    typed_option,
    visible,
)
from whitecell.chat.permissions import Destination, DestinationOption, check_channel
from whitecell.chat.screen import Screen, component_id, text_box
from whitecell.chat.screens.home import peek_screen
from whitecell.chat.screens.panel import Panel
from whitecell.chat.uploads import UNDELIVERED
from whitecell.engine import names
from whitecell.engine.players.levels import Level
from whitecell.engine.rules.adjustments import Setting
from whitecell.referee import moderation, proposals
from whitecell.referee.audit import REASON_CHARACTERS
from whitecell.referee.errors import RefusedError
from whitecell.referee.motions.rulings import Adjust, End, Reset, Rewind
from whitecell.referee.motions.seating import Replace
from whitecell.referee.motions.terms import SetComputer, SetPace, Skip
from whitecell.referee.seats import named_seat
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.votes import AnyMotion
from whitecell.referee.workers import rulings
from whitecell.store import ledger, tables
from whitecell.store.records import COMPUTER, Pace, Person, Table

MOD = app_commands.Group(name="mod", description="For moderators")
Reason = app_commands.Range[str, 0, REASON_CHARACTERS]
WHY = "Why; it is announced and kept in the audit"
DONE = "Done. It is announced in the channel."


async def _table(call: Call, game: str | None = None, match: bool = False) -> Table:
    """With `match`, a lobby gives way to the channel's last game."""
    if not call.in_dm:
        await call.desk.require_moderator(call.caller)
    if match and call.in_dm and not game:
        started = [table for table in await reachable_tables(call) if table.match_id]
        table = the_one(call, started, "You have no game that has started.")
    else:
        table = await (locate_match(call, game) if match else locate(call, game, any_of_mine))
    await call.desk.require_moderator(call.caller, table)
    return table


async def _snapshot(call: Call) -> Snapshot:
    return await call.desk.snapshot(await _table(call))


async def ask_first(call: Call, table_id: int, motion: AnyMotion, why: str) -> None:
    await turns.answer(
        call, table_id, await proposals.propose(call.desk, call.caller, table_id, motion, why), DONE
    )


async def _make(call: Call, table: Table, motion: AnyMotion, why: str) -> None:
    await turns.answer(
        call, table.id, await proposals.make(call.desk, call.caller, table.id, motion, why), DONE
    )


@MOD.command(description="Start this game afresh. You are asked first, and can take it back")
@app_commands.describe(lobby="Go back to the lobby, rather than keep the seats", reason=WHY)
@guarded
async def reset(call: Call, lobby: bool = False, reason: Reason = "") -> None:
    await ask_first(call, (await _table(call)).id, Reset(lobby), reason)


@MOD.command(description="End a game, correct its result, or close its lobby. You are asked first")
@app_commands.describe(
    winner="The seat that wins; without one, there is no result", reason=WHY, game=GAME_OPTION
)
@app_commands.autocomplete(winner=all_seats, game=known_games)
@guarded
async def end(
    call: Call, winner: Short | None = None, reason: Reason = "", game: Short | None = None
) -> None:
    table = await _table(call, game, match=bool(winner))
    await ask_first(call, table.id, End(winner and named_seat(table, winner)), reason)


@completer
async def _points(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    return await points_like(call, await _table(call, typed_option(call, "game"), match=True), typed)


@MOD.command(description="Go back to a point in the log. You are asked first, and can take it back")
@app_commands.describe(point=POINT_OPTION, reason=WHY, game=GAME_OPTION)
@app_commands.autocomplete(point=_points, game=known_games)
@guarded
async def rewind(call: Call, point: Short, reason: Reason = "", game: Short | None = None) -> None:
    await ask_first(call, (await _table(call, game, match=True)).id, Rewind(read_point(point)), reason)


@completer
async def _paths(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    return [
        (path, path)
        for path in await call.desk.consult(rulings.adjustable_paths, await _snapshot(call), typed)
    ]


@completer
async def _values(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    path = typed_option(call, "path") or ""
    found = await call.desk.consult(rulings.adjustable_values, await _snapshot(call), path)
    if isinstance(found, list):
        return matching(typed, [(choice, choice) for choice in found])
    return [] if typed or found is None else [(f"{found} (as it is now)", str(found))]


@MOD.command(
    description="Set any value in this game, or with no path many at once. The change is shown first"
)
@app_commands.describe(
    path="Such as: tokens.nato.ground", value="Its new value, or +5 or -5 to change a number", reason=WHY
)
@app_commands.autocomplete(path=_paths, value=_values)
@guarded
async def adjust(
    call: Call,
    path: app_commands.Range[str, 1, 200] | None = None,
    value: Short | None = None,
    reason: Reason = "",
) -> None:
    table = await _table(call)
    if path and value:
        await ask_first(call, table.id, Adjust([Setting(path, value)]), reason)
    elif value:
        raise RefusedError("Give the path that is to have that value.")
    else:
        key = secrets.token_hex(8)
        await ledger.save_memo(
            call.desk.db, key, table.id, call.user_id, call.desk.uptime.wall(), reason.encode()
        )
        await call.ask(adjusting_box(table.id, key, f"{path}: " if path else ""))


def adjusting_box(table_id: int, reason_key: str, written: str) -> discord.ui.Modal:
    box = component_id("adjust", table_id, reason_key)
    return text_box(box, "Adjust the game", "One “path: value” to a line", "round: 3", written)


@MOD.command(description="Stop orders and clocks in this game")
@app_commands.describe(reason=WHY)
@guarded
async def pause(call: Call, reason: Reason = "") -> None:
    await moderation.pause(call.desk, call.caller, (await _table(call)).id, reason)
    await call.say(DONE)


@MOD.command(name="map", description="Turn this game's link for spectators off, or allow it again")
@app_commands.describe(spectators="A link that has been turned off never works again", reason=WHY)
@guarded
async def live_map(call: Call, spectators: Literal["on", "off"], reason: Reason = "") -> None:
    await moderation.allow_spectators(
        call.desk, call.caller, (await _table(call)).id, spectators == "on", reason
    )
    await call.say(DONE)


@MOD.command(description="Let a paused game go on")
@app_commands.describe(reason=WHY)
@guarded
async def resume(call: Call, reason: Reason = "") -> None:
    await moderation.resume(call.desk, call.caller, (await _table(call)).id, reason)
    await call.say(DONE)


@MOD.command(description="Offer a seat to another person, or give it to the computer")
@app_commands.describe(
    seat="Which seat",
    person="Who takes it; without one, the computer",
    instead_of="In a shared seat, who leaves; without one, everybody",
    reason=WHY,
)
@app_commands.autocomplete(seat=all_seats)
@guarded
async def replace(
    call: Call,
    seat: Short,
    person: discord.User | None = None,
    instead_of: discord.User | None = None,
    reason: Reason = "",
) -> None:
    table = await _table(call)
    if person and person.bot:
        raise RefusedError("A bot cannot take a seat. Leave “person” out to give it to the computer.")
    seat = named_seat(table, seat)
    if instead_of and instead_of.id not in table.seats[seat]:
        raise RefusedError(Person(instead_of.id), " is not in that seat.")
    leaving = [instead_of.id] if instead_of else table.people_in(seat)
    await _make(call, table, Replace(seat, person.id if person else COMPUTER, leaving), reason)


@MOD.command(description="Have a seat's plans, or else the computer, answer for it this once")
@app_commands.describe(seat="Which seat, if several are waited for", reason=WHY)
@app_commands.autocomplete(seat=all_seats)
@guarded
async def skip(call: Call, seat: Short | None = None, reason: Reason = "") -> None:
    table = await _table(call)
    if seat is None and len(table.waits) > 1:
        raise RefusedError(f"The game is waiting for {' and '.join(table.waits)}. Say which seat to skip.")
    await _make(call, table, Skip(named_seat(table, seat) if seat else next(iter(table.waits), "")), reason)


@MOD.command(description="Make this game live or by post, and set or lift its deadline")
@app_commands.describe(
    pace="Live, or by post",
    hours="Hours for each turn",
    minutes="Minutes for each turn",
    reserve="Hours that each seat can draw on in the whole game",
    reason=WHY,
)
@guarded
async def pace(
    call: Call,
    pace: Pace,
    hours: app_commands.Range[int, 0, 720] = 0,
    minutes: app_commands.Range[int, 0, 600] = 0,
    reserve: app_commands.Range[float, 0, 2400] = 0,
    reason: Reason = "",
) -> None:
    await _make(
        call, await _table(call), SetPace(pace, 60 * hours + minutes or None, round(60 * reserve)), reason
    )


@MOD.command(description="Set the computer's level in this game, or allow or forbid hints")
@app_commands.describe(level="How well the computer plays", hints="Whether /hint may be used", reason=WHY)
@guarded
async def computer(
    call: Call, level: Level | None = None, hints: bool | None = None, reason: Reason = ""
) -> None:
    table = await _table(call)
    if level is None and hints is None:
        raise RefusedError("Give a level, or say whether hints are allowed.")
    await _make(
        call, table, SetComputer(level or table.level, table.hints if hints is None else hints), reason
    )


async def _server_tables(call: Call) -> list[Table]:
    """The open games and the latest finished ones, as far as the moderator can see them."""
    await call.desk.require_moderator(call.caller)
    running = await tables.open_in_server(call.desk.db, call.caller.server_id or 0)
    finished = await tables.finished_in_server(call.desk.db, call.caller.server_id or 0)
    return await visible(call, [*running, *finished])


@completer
async def _server_games(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    return choices(call, await _server_tables(call), typed)


@MOD.command(description="Move a game to another channel")
@app_commands.describe(
    channel="Where to; without one, here", game="Which game, if not this channel's", reason=WHY
)
@app_commands.autocomplete(game=_server_games)
@guarded
async def move(
    call: Call,
    channel: app_commands.Transform[Destination, DestinationOption] | None = None,
    game: Short | None = None,
    reason: Reason = "",
) -> None:
    await call.desk.require_moderator(call.caller)
    found = named(call, await _server_tables(call), game) if game else [await _table(call)]
    found = [table for table in found if table.open] or found
    if len(found) != 1:
        raise RefusedError(
            f"{names.quote(game or '')} fits {len(found)} of this server's games. Pick one from the list."
        )
    await check_channel(call.interaction, channel)
    target = channel.id if channel else call.caller.channel_id
    await moderation.move(call.desk, call.caller, found[0].id, target, reason)
    moved = f"The game is now in <#{target}>."
    await call.show(Screen(moved))
    # Only a signpost: the old channel may be the very thing that is broken.
    with suppress(*UNDELIVERED):
        old = call.interaction.client.get_partial_messageable(found[0].channel_id)
        await old.send(view=Screen(moved).view())


@MOD.command(description="Look at a seat's hand. It is announced, and not allowed in a game that you play in")
@app_commands.describe(seat="Which seat", reason=WHY)
@app_commands.autocomplete(seat=all_seats)
@guarded
async def peek(call: Call, seat: Short, reason: Reason = "") -> None:
    table_id = (await _table(call)).id
    seat = await moderation.peek(call.desk, call.caller, table_id, seat, reason)
    table, snapshot = await call.desk.look(table_id)
    await call.show_drawn(await peek_screen(Panel(call.desk, table, snapshot, seat, call.user_id)))

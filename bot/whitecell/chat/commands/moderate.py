"""`/mod`: acts on one game.

It has no default permissions, since Discord cannot know the moderator role. The referee checks each use.
"""

from collections.abc import Iterable
from contextlib import suppress

import discord
from discord import app_commands

from whitecell.chat import markup
from whitecell.chat.call import UNDELIVERED, Call, completer, guarded
from whitecell.chat.locating import Short, all_seats, label, locate, matching, named, typed_option
from whitecell.chat.permissions import check_permissions
from whitecell.chat.screen import WARNING, Button, Screen, Style, component_id
from whitecell.chat.screens.panel import Panel
from whitecell.engine import names
from whitecell.engine.dials import complete_path, find_dial
from whitecell.engine.opponents import Level
from whitecell.engine.umpire import Umpire
from whitecell.referee import history, moderation, proposals
from whitecell.referee.audit import REASON_CHARACTERS
from whitecell.referee.errors import RefusedError
from whitecell.store import tables
from whitecell.store.records import COMPUTER, Pace, Table

MOD = app_commands.Group(name="mod", description="For moderators", guild_only=True)
Reason = app_commands.Range[str, 0, REASON_CHARACTERS]
WHY = "Why; it is announced and kept in the audit"
DONE = "Done. It is announced in the channel."


async def _table(call: Call) -> Table:
    await call.desk.require_moderator(call.caller)
    return await locate(call)


async def _umpire(call: Call) -> Umpire:
    return await call.desk.umpire(await _table(call))


async def ask_first(call: Call, table_id: int, act: proposals.Act, why: str) -> None:
    question, key = await proposals.propose(call.desk, call.caller, table_id, act, why)
    confirm = Button("Confirm", component_id("confirm", table_id, key), Style.danger)
    screen = Screen(markup.plain(question), WARNING)
    await call.show(screen.buttons(confirm, Button("Cancel", component_id("cancel", table_id))))


@MOD.command(description="Start this game afresh. You are asked first, and can take it back")
@app_commands.describe(lobby="Go back to the lobby, rather than keep the seats", reason=WHY)
@guarded
async def reset(call: Call, lobby: bool = False, reason: Reason = "") -> None:
    await ask_first(call, (await _table(call)).id, proposals.Reset(lobby), reason)


@MOD.command(description="End this game, or close its lobby. You are asked first, and can take it back")
@app_commands.describe(winner="The seat that wins; without one, there is no result", reason=WHY)
@app_commands.autocomplete(winner=all_seats)
@guarded
async def end(call: Call, winner: Short | None = None, reason: Reason = "") -> None:
    await ask_first(call, (await _table(call)).id, proposals.End(winner), reason)


@completer
async def _points(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    points = reversed(await history.log(call.desk, await _table(call), None))
    return matching(
        typed, [(f"#{seq} {' '.join(line.text for line in lines)}"[:200], str(seq)) for seq, lines in points]
    )


@MOD.command(description="Go back to a point in the log. You are asked first, and can take it back")
@app_commands.describe(point="Its number in /log; type a word to search", reason=WHY)
@app_commands.autocomplete(point=_points)
@guarded
async def rewind(call: Call, point: Short, reason: Reason = "") -> None:
    table, number = await _table(call), "".join(names.words(point)[:1])
    if not names.is_digits(number):
        raise RefusedError(
            f"{names.quote(point)} is no point in the log. Pick one, or give its number from /log."
        )
    await ask_first(call, table.id, proposals.Rewind(int(number[:12])), reason)


@completer
async def _paths(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    return [(path, path) for path in complete_path((await _umpire(call)).dials(), typed)]


@completer
async def _values(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    _, dial = find_dial((await _umpire(call)).dials(), typed_option(call, "path") or "")
    if isinstance(dial.choices, range):
        return [] if typed or dial.secret else [(f"{dial.now} (as it is now)", str(dial.now))]
    return matching(typed, [(choice, choice) for choice in dial.choices])


@MOD.command(description="Set any value in this game. The change is shown first")
@app_commands.describe(path="Such as: tokens.nato.ground", value="Its new value", reason=WHY)
@app_commands.autocomplete(path=_paths, value=_values)
@guarded
async def adjust(
    call: Call, path: app_commands.Range[str, 1, 200], value: Short, reason: Reason = ""
) -> None:
    await ask_first(call, (await _table(call)).id, proposals.Adjust(path, value), reason)


@MOD.command(description="Stop orders and clocks in this game")
@app_commands.describe(reason=WHY)
@guarded
async def pause(call: Call, reason: Reason = "") -> None:
    await moderation.pause(call.desk, call.caller, (await _table(call)).id, reason)
    await call.say(DONE)


@MOD.command(description="Let a paused game go on")
@app_commands.describe(reason=WHY)
@guarded
async def resume(call: Call, reason: Reason = "") -> None:
    await moderation.resume(call.desk, call.caller, (await _table(call)).id, reason)
    await call.say(DONE)


@MOD.command(description="Give a seat to another person, or to the computer")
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
    newcomer, leaver = person.id if person else COMPUTER, instead_of.id if instead_of else None
    await moderation.replace(call.desk, call.caller, table.id, seat, newcomer, leaver, reason)
    await call.say(DONE)


@MOD.command(description="Have a seat's plans, or else the computer, answer for it this once")
@app_commands.describe(seat="Which seat, if several are waited for", reason=WHY)
@app_commands.autocomplete(seat=all_seats)
@guarded
async def skip(call: Call, seat: Short | None = None, reason: Reason = "") -> None:
    await moderation.skip(call.desk, call.caller, (await _table(call)).id, seat, reason)
    await call.say(DONE)


@MOD.command(description="Make this game live or by post, and set or lift its deadline")
@app_commands.describe(
    pace="Live, or by post", hours="Hours for each move", minutes="Minutes for each move", reason=WHY
)
@guarded
async def pace(
    call: Call,
    pace: Pace,
    hours: app_commands.Range[int, 0, 720] = 0,
    minutes: app_commands.Range[int, 0, 600] = 0,
    reason: Reason = "",
) -> None:
    table = await _table(call)
    await moderation.set_pace(call.desk, call.caller, table.id, pace, 60 * hours + minutes or None, reason)
    await call.say(DONE)


@MOD.command(description="Set the computer's level in this game, or allow or forbid hints")
@app_commands.describe(level="How well the computer plays", hints="Whether /hint may be used", reason=WHY)
@guarded
async def computer(
    call: Call, level: Level | None = None, hints: bool | None = None, reason: Reason = ""
) -> None:
    await moderation.set_computer(call.desk, call.caller, (await _table(call)).id, level, hints, reason)
    await call.say(DONE)


async def _server_tables(call: Call, typed: str) -> list[Table]:
    await call.desk.require_moderator(call.caller)
    return named(call, await tables.open_in_server(call.desk.db, call.caller.server_id or 0), typed)


@completer
async def _server_games(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    return [(label(call, table), f"{table.id:x}") for table in await _server_tables(call, typed)]


@MOD.command(description="Move a game to another channel")
@app_commands.describe(
    channel="Where to; without one, here", game="Which game, if not this channel's", reason=WHY
)
@app_commands.autocomplete(game=_server_games)
@guarded
async def move(
    call: Call,
    channel: discord.TextChannel | discord.Thread | None = None,
    game: Short | None = None,
    reason: Reason = "",
) -> None:
    found = await _server_tables(call, game) if game else [await _table(call)]
    if len(found) != 1:
        raise RefusedError(
            f"{names.quote(game or '')} fits {len(found)} of this server's games. Pick one from the list."
        )
    if channel is None:
        check_permissions(
            call.interaction.app_permissions, isinstance(call.interaction.channel, discord.Thread)
        )
    elif channel.guild.me:
        check_permissions(channel.permissions_for(channel.guild.me), isinstance(channel, discord.Thread))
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
    table, umpire = await call.desk.look(table_id)
    await call.show(await Panel(call.desk, table, umpire, seat, call.user_id).peek())

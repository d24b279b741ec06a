"""Starting games, finding them, and sharing seats."""

from collections.abc import Iterable

import discord
from discord import app_commands

from whitecell.chat import limits, turns
from whitecell.chat.call import Call, Commands, completer, guarded
from whitecell.chat.directory import games_screen
from whitecell.chat.locating import (
    GAME_OPTION,
    SEAT_OPTION,
    Short,
    any_of_mine,
    label,
    locate,
    matching,
    my_games,
    my_seats,
    typed_option,
)
from whitecell.chat.permissions import check_channel
from whitecell.chat.screen import Button, Screen, component_id
from whitecell.chat.screens.accounts import story_screen
from whitecell.chat.screens.common import title
from whitecell.chat.screens.home import panel_screen
from whitecell.chat.turns import panel_of
from whitecell.engine import names
from whitecell.engine.packs.manual import about
from whitecell.engine.packs.rulesets import lessons, read_options
from whitecell.engine.players.levels import Level
from whitecell.engine.registry import find_game, installed_games
from whitecell.referee import lobbies, proposals, seats
from whitecell.referee.errors import RefusedError
from whitecell.store import servers, tables
from whitecell.store.records import Pace, Table

FIRST_GAME = "ww3"


def game_id(name: str | None) -> str:
    """By id or by title."""
    titles = {about(game).title: game.id for game in installed_games()}
    found = names.find(name or FIRST_GAME, [*titles, *titles.values()])
    if found is None:
        raise RefusedError(names.unknown("game", name or "", titles))
    return titles.get(found, found)


@completer
async def game_choices(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    return matching(typed, [(about(game).title, game.id) for game in installed_games()])


@completer
async def _scenarios(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    scenarios = about(find_game(game_id(typed_option(call, "game")))).scenarios
    return matching(typed, [(f"{name}: {note}", name) for name, note in scenarios.items()])


@completer
async def pack_choices(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    packs = await servers.packs(call.desk.db, call.caller.server_id or 0)
    return matching(typed, [(f"{pack.name} ({pack.game})", pack.name) for pack in packs])


@app_commands.command(description="Open a lobby for a new game")
@app_commands.guild_only()
@app_commands.describe(
    game="Which game; it can also be chosen in the lobby",
    scenario="Which scenario",
    thread="Play in a thread of its own",
    pace="Live, or by post over days",
    options="Optional rules, such as: cumulative_bonus",
    pack="One of this server's packs",
    level="How well the computer plays",
)
@app_commands.autocomplete(game=game_choices, scenario=_scenarios, pack=pack_choices)
@guarded
async def new(
    call: Call,
    game: Short | None = None,
    scenario: Short | None = None,
    thread: bool = False,
    pace: Pace = "live",
    options: app_commands.Range[str, 1, 500] | None = None,
    pack: Short | None = None,
    level: Level = "normal",
) -> None:
    channel = call.interaction.channel
    if call.in_dm:
        raise RefusedError("Games are played in a server's channel. Use /new there.")
    if thread and not isinstance(channel, discord.TextChannel):
        raise RefusedError("A thread can be opened only from a text channel. Use /new without it here.")
    await check_channel(call.interaction, new_thread=thread)
    if pack:
        stored = await servers.packs(call.desk.db, call.caller.server_id or 0)
        listed = next((each for each in stored if names.fold(each.name) == names.fold(pack)), None)
        game, pack = (game or listed.game, listed.name) if listed else (game, pack)
    table = await lobbies.draft_table(
        call.desk, call.caller, game_id(game), scenario, pack, read_options(options or "")
    )
    table.pace, table.level = pace, level
    if thread and isinstance(channel, discord.TextChannel):
        await _move_to_thread(call, table, channel)
    await lobbies.open_lobby(call.desk, call.caller, table)
    await call.show(
        Screen(f"The lobby is open in <#{table.channel_id}>. Take a seat there, then press Start.")
    )


async def _move_to_thread(call: Call, table: Table, channel: discord.TextChannel) -> None:
    await call.acknowledge()
    try:
        name = f"{title(table)} · {discord.utils.utcnow():%d %b}"
        table.channel_id = (await channel.create_thread(name=name, type=discord.ChannelType.public_thread)).id
    except discord.HTTPException:
        raise RefusedError("Discord would not open a thread here. Try again, or play without one.") from None


async def find_room(call: Call, table: Table) -> None:
    """The caller's channel, or a thread if that has a game."""
    busy, channel = await tables.in_channel(call.desk.db, call.caller.channel_id), call.interaction.channel
    aside = bool(busy and busy.open) and isinstance(channel, discord.TextChannel)
    await check_channel(call.interaction, new_thread=aside)
    if aside and isinstance(channel, discord.TextChannel):
        await _move_to_thread(call, table, channel)


@completer
async def _lessons(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    known = lessons(find_game(game_id(typed_option(call, "game"))))
    return matching(
        typed, [(f"{number}. {each.title}", each.title) for number, each in enumerate(known.values(), 1)]
    )


@app_commands.command(description="A lesson of a few minutes, against the computer")
@app_commands.guild_only()
@app_commands.describe(game="Which game", lesson="Which lesson; without one, the first")
@app_commands.autocomplete(game=game_choices, lesson=_lessons)
@guarded
async def learn(call: Call, game: Short, lesson: Short = "1") -> None:
    if call.in_dm:
        raise RefusedError("Lessons are played in a server's channel. Use /learn there.")
    known = lessons(chosen := find_game(game_id(game)))
    titles = {each.title: name for name, each in known.items()}
    name = names.find(f"lesson {lesson}", known) or titles.get(names.find(lesson, titles) or "")
    if not name:
        raise RefusedError(names.unknown("lesson", lesson, titles) if titles else "That game has no lessons.")
    table = await lobbies.draft_table(call.desk, call.caller, chosen.id, name, None, {})
    await find_room(call, table)
    await lobbies.begin_lesson(call.desk, call.caller, table)
    await call.show(await panel_screen(await panel_of(call, table.id)))


@app_commands.command(
    description="Your games and where it is your move, and this server's open seats and games"
)
@guarded
async def games(call: Call) -> None:
    await call.show(await games_screen(call, 0))


@app_commands.command(description="Offer somebody your seat to play with you. They will see its secrets")
@app_commands.guild_only()
@app_commands.describe(person="Who joins you", seat=SEAT_OPTION)
@app_commands.autocomplete(seat=my_seats)
@guarded
async def share(call: Call, person: discord.User, seat: Short | None = None) -> None:
    if person.bot:
        raise RefusedError("A bot cannot take a seat.")
    table = await locate(call)
    outcome = await proposals.share(call.desk, call.caller, table.id, seat, person.id)
    await turns.answer(call, table.id, outcome, "Done. Either of you can now give orders for the seat.")


@app_commands.command(description="Leave a lobby, or a seat that you share")
@app_commands.describe(seat=SEAT_OPTION, game=GAME_OPTION)
@app_commands.autocomplete(seat=my_seats, game=my_games)
@guarded
async def leave(call: Call, seat: Short | None = None, game: Short | None = None) -> None:
    await seats.leave(call.desk, call.caller, (await locate(call, game, any_of_mine)).id, seat)
    await call.say("You have left the seat.")


@app_commands.command(description="Get a summary of each of this game's turns by DM, or stop getting them")
@guarded
async def follow(call: Call) -> None:
    here = await tables.in_channel(call.desk.db, call.caller.channel_id)
    if here and call.user_id not in here.followers:
        await seats.follow(call.desk, call.caller, here.id)
        screen = await story_screen(call.desk, *await call.desk.look(here.id)) if here.match_id else Screen()
        await call.show(screen.text("You follow this game, and get each turn by DM. /follow again stops it."))
    elif here:
        await seats.unfollow(call.desk, call.user_id, here.id)
        await call.say("You no longer follow this game.")
    else:
        await _offer_to_stop(call)


async def _offer_to_stop(call: Call) -> None:
    if not (followed := await tables.followed_by(call.desk.db, call.user_id)):
        raise RefusedError("You follow no game. Use /follow in a game's channel.")
    stops = [
        Button(
            f"Stop: {label(call, table) if await call.desk.is_open_to(table, call.caller) else title(table)}",
            component_id("unfollow", table.id),
        )
        for table in followed[: limits.SELECT_OPTIONS]
    ]
    await call.show(Screen("You follow these games.").buttons(*stops))


COMMANDS: Commands = (new, learn, games, share, leave, follow)

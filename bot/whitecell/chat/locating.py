"""Which table a command is about. Where it could be several, the caller is asked."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from datetime import UTC, datetime

from discord import app_commands

from whitecell.chat.call import Call, WhichGameError, completer
from whitecell.chat.screens.common import title
from whitecell.engine import names
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.referee.errors import RefusedError
from whitecell.referee.lobbies import shown_ruleset
from whitecell.store import tables
from whitecell.store.records import Table

Short = app_commands.Range[str, 1, 100]
GAME_OPTION = "Which game, in a DM or if it is not this channel's"
POST_OPTION = "Show it to the whole channel, as a spectator sees it"
SEAT_OPTION = "Which seat, if you hold several"

Narrow = Callable[[Call, list[Table]], Awaitable[list[Table]]]
"""Of somebody's open games, those that a command in a DM could mean."""


async def waiting_for_me(call: Call, mine: list[Table]) -> list[Table]:
    """Enough of a guess for a command that only looks."""
    return [table for table in mine if is_my_move(call, table)]


async def any_of_mine(call: Call, mine: list[Table]) -> list[Table]:
    return mine


async def running(call: Call, mine: list[Table]) -> list[Table]:
    return [table for table in mine if table.match_id]


async def locate(call: Call, game: str | None = None, narrow: Narrow = waiting_for_me) -> Table:
    """The one named; else the channel's, or its last; else in a DM the caller's own."""
    if game:
        found = named(call, await reachable_tables(call), game)
        found = [table for table in found if table.open] or found
        missing = "There is no such game among yours or this channel's. /games lists yours."
    elif call.in_dm:
        mine = await own_tables(call)
        found = (await narrow(call, mine) if len(mine) > 1 else []) or mine
        found = found or await visible(call, await tables.finished_by(call.desk.db, call.user_id))
        missing = "You are in no game whose channel you can see. Start one with /new in a server."
    else:
        here = await tables.in_channel(call.desk.db, call.caller.channel_id)
        found = [here] if here else (await tables.finished_in(call.desk.db, call.caller.channel_id))[:1]
        missing = "There is no game in this channel. /new starts one, and /games lists yours."
    return the_one(call, found, missing)


async def locate_match(call: Call, game: str | None = None) -> Table:
    """For what a lobby does not have: it gives way to the channel's last game."""
    table = await locate(call, game)
    if table.match_id is None and not game:
        finished = await tables.finished_in(call.desk.db, table.channel_id)
        return the_one(call, finished[:1] or [table], "")
    return table


async def ruleset_here(call: Call) -> Ruleset | None:
    """The data of the game or lobby that is meant, with its pack and options."""
    found = await _of_the_kind_named(call) if call.in_dm else []
    if not found:
        try:
            found = [await locate(call)]
        except RefusedError:
            return None
    desk = call.desk
    rulesets = [
        (await desk.snapshot(table)).ruleset if table.match_id else await shown_ruleset(desk, table)
        for table in found
    ]
    if all(each.digest == rulesets[0].digest for each in rulesets[1:]):
        return rulesets[0]
    if any(table.pack or table.options for table in found):
        raise RefusedError("Your games are played by different house rules. Use that in the game's channel.")
    return None


async def _of_the_kind_named(call: Call) -> list[Table]:
    """The caller's open games that fit a `game` option such as `ww3`; of those, any that wait for them."""
    kind = typed_option(call, "game")
    mine = [
        table for table in await own_tables(call) if not kind or names.find(kind, [table.game, title(table)])
    ]
    return await waiting_for_me(call, mine) or mine


def the_one(call: Call, found: Sequence[Table], missing: str) -> Table:
    if not found:
        raise RefusedError(missing)
    if len(found) > 1:
        raise WhichGameError([(f"{table.id:x}", label(call, table)) for table in found])
    call.table_id = found[0].id
    return found[0]


async def visible(call: Call, among: Iterable[Table]) -> list[Table]:
    """In a server, only that server's. Each once."""
    near = {table.id: table for table in among if call.caller.server_id in (None, table.server_id)}
    return [table for table in near.values() if await call.desk.is_open_to(table, call.caller)]


async def own_tables(call: Call) -> list[Table]:
    return await visible(call, await tables.played_by(call.desk.db, call.user_id))


async def reachable_tables(call: Call) -> list[Table]:
    """The caller's open games, and then the finished ones of this channel and of their own."""
    db = call.desk.db
    finished = [
        *await tables.finished_in(db, call.caller.channel_id),
        *await tables.finished_by(db, call.user_id),
    ]
    return await visible(call, [*await tables.played_by(db, call.user_id), *finished])


def is_my_move(call: Call, table: Table) -> bool:
    return table.status == "playing" and any(seat in table.waits for seat in table.seats_of(call.user_id))


def label(call: Call, table: Table) -> str:
    channel = getattr(call.interaction.client.get_channel(table.channel_id), "name", None)
    ended = f" · ended {datetime.fromtimestamp(table.ended_at, UTC):%d %b %H:%M}" if table.ended_at else ""
    return f"{title(table)}{f' in #{channel}' if channel else ''}{ended} · {table.headline or 'lobby'}"


def named(call: Call, among: Sequence[Table], text: str) -> list[Table]:
    """By the value that autocomplete gives, or by words from its label."""
    key = names.fold(text)
    exact = [table for table in among if f"{table.id:x}" == key]
    return exact or [table for table in among if key in names.fold(label(call, table))]


def choices(call: Call, among: Sequence[Table], typed: str) -> list[tuple[str, str]]:
    return [(label(call, table), f"{table.id:x}") for table in named(call, among, typed)]


def typed_option(call: Call, name: str) -> str | None:
    """What has been typed so far into another option of the command being completed."""
    value = getattr(call.interaction.namespace, name, None)
    return value if isinstance(value, str) and value else None


@completer
async def my_games(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    return choices(call, await own_tables(call), typed)


@completer
async def known_games(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    return choices(call, await reachable_tables(call), typed)


@completer
async def my_seats(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    table = await locate(call, typed_option(call, "game"))
    return matching(typed, [(seat, seat) for seat in table.seats_of(call.user_id)])


@completer
async def all_seats(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    return matching(typed, [(seat, seat) for seat in (await locate(call, typed_option(call, "game"))).seats])


def matching(typed: str, choices: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    return [choice for choice in choices if names.fold(typed) in names.fold(" ".join(choice))]

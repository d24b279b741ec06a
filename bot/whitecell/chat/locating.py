"""Which table a command is about."""

from collections.abc import Iterable

from discord import app_commands

from whitecell.chat.call import Call, completer
from whitecell.chat.screens.common import title
from whitecell.engine import names
from whitecell.referee.errors import RefusedError
from whitecell.store import tables
from whitecell.store.records import Table

Short = app_commands.Range[str, 1, 100]
GAME_OPTION = "In a DM: which of your games"
SEAT_OPTION = "Which seat, if you hold several"


async def locate(call: Call, game: str | None = None) -> Table:
    """The channel's table. In a DM, the one of the caller's that is named, or that alone could be meant."""
    if call.in_dm or game:
        mine = await own_tables(call)
        chosen = named(call, mine, game) if game else [table for table in mine if is_my_move(call, table)]
        chosen = mine if not game and (len(mine) == 1 or not chosen) else chosen
        if not chosen:
            raise RefusedError(
                "You are in no such game. /games lists yours."
                if game
                else "You are in no game. Start one with /new in a server."
            )
        if len(chosen) > 1:
            raise RefusedError(
                f"That could be any of {len(chosen)} games of yours. Choose one with the “game” option."
            )
        table = chosen[0]
    elif found := await tables.in_channel(call.desk.db, call.caller.channel_id):
        table = found
    else:
        raise RefusedError("There is no game in this channel. /new starts one, and /games lists yours.")
    call.table_id = table.id
    return table


async def own_tables(call: Call) -> list[Table]:
    """In a server, only that server's."""
    mine = await tables.played_by(call.desk.db, call.user_id)
    return [table for table in mine if call.caller.server_id in (None, table.server_id)]


def is_my_move(call: Call, table: Table) -> bool:
    return table.status == "playing" and any(seat in table.waits for seat in table.seats_of(call.user_id))


def label(call: Call, table: Table) -> str:
    channel = getattr(call.interaction.client.get_channel(table.channel_id), "name", None)
    return f"{title(table)}{f' in #{channel}' if channel else ''} · {table.headline or 'lobby'}"


def named(call: Call, among: Iterable[Table], text: str) -> list[Table]:
    """By the value that autocomplete gives, or by words from its label."""
    key = names.fold(text)
    return [table for table in among if f"{table.id:x}" == key or key in names.fold(label(call, table))]


def typed_option(call: Call, name: str) -> str | None:
    """What has been typed so far into another option of the command being completed."""
    value = getattr(call.interaction.namespace, name, None)
    return value if isinstance(value, str) and value else None


@completer
async def my_games(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    return [(label(call, table), f"{table.id:x}") for table in named(call, await own_tables(call), typed)]


@completer
async def my_seats(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    table = await locate(call, typed_option(call, "game"))
    return matching(typed, [(seat, seat) for seat in table.seats_of(call.user_id)])


@completer
async def all_seats(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    return matching(typed, [(seat, seat) for seat in (await locate(call)).seats])


def matching(typed: str, choices: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    return [choice for choice in choices if names.fold(typed) in names.fold(" ".join(choice))]

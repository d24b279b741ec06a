"""Games of one's own making: a starter pack, a saved position, and a fork."""

from collections.abc import Iterable

from discord import app_commands

from whitecell.chat import limits
from whitecell.chat.call import Call, Commands, completer, guarded
from whitecell.chat.commands.tables import find_room, game_choices, game_id
from whitecell.chat.locating import GAME_OPTION, Short, known_games, locate_match, matching, typed_option
from whitecell.chat.screen import Screen
from whitecell.engine import names
from whitecell.referee import history, scenarios
from whitecell.referee.errors import RefusedError
from whitecell.referee.workers import files
from whitecell.store.records import Table

POINT_OPTION = "Its number in /log; type a word to search"
ScenarioName = app_commands.Range[str, 1, 40]


async def points_like(call: Call, table: Table, typed: str) -> list[tuple[str, str]]:
    found = []
    async for seq, lines in history.points(call.desk, table, None, newest_first=True):
        found += matching(typed, [(f"#{seq} {' '.join(line.text for line in lines)}"[:200], str(seq))])
        if len(found) >= limits.CHOICES:
            break
    return found


def read_point(typed: str) -> int:
    if not names.is_digits(number := "".join(names.words(typed)[:1])):
        raise RefusedError(
            f"{names.quote(typed)} is no point in the log. Pick one, or give its number from /log."
        )
    return int(number[:12])


@app_commands.command(description="A commented scenario to write your own from")
@app_commands.describe(game="Which game")
@app_commands.autocomplete(game=game_choices)
@guarded
async def starter(call: Call, game: Short) -> None:
    chosen = game_id(game)
    async with call.heavy():
        pack, schema = await call.desk.workers.packs.call(call.caller.server_id or 0, files.starter, chosen)
    text = (
        "Change the first file, and a moderator adds it with /mod pack. The second lets an editor check it."
    )
    await call.show(Screen(text).file(pack, f"{chosen}.yaml").file(schema, f"{chosen}.schema.json"))


@completer
async def _points(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    return await points_like(call, await locate_match(call, typed_option(call, "game")), typed)


@app_commands.command(description="The position as a scenario file, with no secret in it")
@app_commands.describe(name="What to call it", point=f"An earlier one. {POINT_OPTION}", game=GAME_OPTION)
@app_commands.autocomplete(point=_points, game=known_games)
@guarded
async def save(
    call: Call, name: ScenarioName = "Saved position", point: Short | None = None, game: Short | None = None
) -> None:
    table = await locate_match(call, game)
    async with call.heavy():
        content, note = await scenarios.saved(call.desk, table, name, read_point(point) if point else None)
    text = f"{note} Its secrets are dealt afresh. A moderator adds it with /mod pack."
    await call.show(Screen(text).file(content, f"{table.game}-position.yaml"))


@app_commands.command(description="Open a lobby that plays on from any point of a finished game, unrated")
@app_commands.guild_only()
@app_commands.describe(point=POINT_OPTION, game=GAME_OPTION)
@app_commands.autocomplete(point=_points, game=known_games)
@guarded
async def fork(call: Call, point: Short, game: Short | None = None) -> None:
    if call.in_dm:
        raise RefusedError("Games are played in a server's channel. Use /fork there.")
    old = await locate_match(call, game)
    table = await scenarios.draft_fork(call.desk, call.caller, old.id, read_point(point))
    await find_room(call, table)
    await scenarios.open_fork(call.desk, call.caller, old.id, table)
    await call.show(
        Screen(f"The lobby is open in <#{table.channel_id}>. Take a seat there, then press Start.")
    )


COMMANDS: Commands = (starter, save, fork)

"""Exports, luck, reports, replays, results, and being forgotten."""

from discord import app_commands

from whitecell.chat import limits
from whitecell.chat.call import Call, Commands, guarded
from whitecell.chat.commands.tables import game_choices, game_id
from whitecell.chat.locating import GAME_OPTION, POST_OPTION, Short, known_games, locate_match
from whitecell.chat.markup import person, plain
from whitecell.chat.screen import WARNING, Button, Screen, Style, component_id
from whitecell.chat.screens.common import title, where
from whitecell.chat.screens.report import report_screen
from whitecell.engine import exports
from whitecell.engine.names import counted
from whitecell.engine.packs.manual import about
from whitecell.engine.registry import installed_games
from whitecell.referee import history, ratings
from whitecell.render.picture import Picture
from whitecell.store import servers
from whitecell.store.records import Table

STANDINGS_SHOWN = 20


async def send_export(call: Call, table: Table) -> None:
    async with call.heavy():
        content, complete = await history.export(call.desk, table.id)
    if complete:
        text = "The whole game. `whitecell verify` checks its dice, and /mod import restores it."
    else:
        text = "The game so far, with every secret left out. The full record can be had once it ends."
    await call.show_apart(Screen(text).file(content, f"{table.game}-{table.id:x}{exports.suffix(content)}"))


async def send_replay(call: Call, table: Table, post: bool = False) -> None:
    if post:
        call.check_may_post(table)
    async with call.heavy():
        if table.status == "over":
            await call.show_apart(Screen("Drawing the replay. A long game takes up to half a minute."))
        gif = await history.replay(call.desk, table, limits.FILE_BYTES)
    picture = Picture(gif, f"An animation of the whole game of {title(table)}. {table.headline}")
    await (call.post if post else call.show_apart)(
        Screen(f"-# {where(table)}").picture(picture, "replay.gif")
    )


async def send_report(call: Call, table: Table, post: bool = False) -> None:
    if post:
        call.check_may_post(table)
    async with call.heavy():
        if table.status == "over":
            await call.show_apart(Screen("Writing the report. A long game takes a minute or two."))
        review = await history.report(call.desk, table, title(table))
    await (call.post if post else call.show_apart)(report_screen(table, review))


@app_commands.command(description="A finished game's report: charts, battles, luck, and where it swung")
@app_commands.describe(game=GAME_OPTION, post=POST_OPTION)
@app_commands.autocomplete(game=known_games)
@guarded
async def report(call: Call, game: Short | None = None, post: bool = False) -> None:
    await send_report(call, await locate_match(call, game), post)


@app_commands.command(description="The game as one file; while it runs, without its secrets")
@app_commands.describe(game=GAME_OPTION)
@app_commands.autocomplete(game=known_games)
@guarded
async def export(call: Call, game: Short | None = None) -> None:
    await send_export(call, await locate_match(call, game))


@app_commands.command(description="An animation of a finished game")
@app_commands.describe(game=GAME_OPTION, post=POST_OPTION)
@app_commands.autocomplete(game=known_games)
@guarded
async def replay(call: Call, game: Short | None = None, post: bool = False) -> None:
    await send_replay(call, await locate_match(call, game), post)


@app_commands.command(description="Each side's luck so far")
@app_commands.describe(game=GAME_OPTION)
@app_commands.autocomplete(game=known_games)
@guarded
async def dice(call: Call, game: Short | None = None) -> None:
    table, snapshot = await call.desk.look((await locate_match(call, game)).id)
    rows = [
        f"**{plain(snapshot.ruleset.seats.get(seat or '', 'The referee'))}**: "
        f"{counted(luck.rolled, 'die', 'dice')}, "
        f"averaging {luck.mean:.2f} against a fair 3.50. Fair dice are at least this far out "
        f"{luck.as_extreme:.0%} of the time.\n"
        f"-# {' · '.join(f'{face}s: {count}' for face, count in enumerate(luck.faces, 1))}"
        for seat, luck in (await history.luck(call.desk, table)).items()
    ]
    screen = Screen("\n".join(rows) or "No die has been rolled yet.")
    await call.show(screen.text(f"-# {plain(snapshot.record.keys[-1].pledge)}"))


@app_commands.command(description="This server's results and ratings")
@app_commands.guild_only()
@app_commands.describe(game="Only this game")
@app_commands.autocomplete(game=game_choices)
@guarded
async def stats(call: Call, game: Short | None = None) -> None:
    only = game and game_id(game)
    scores = [
        row
        for row in await servers.scores(call.desk.db, call.caller.server_id or 0)
        if only in (None, row.game)
    ]
    titles = {each.id: about(each).title for each in installed_games()}
    results = [
        f"**{plain(titles.get(name, name))}**: {counted(count, 'game')}. Wins: "
        + plain(", ".join(f"{seat} {won}" for seat, won in sorted(wins.items())))
        for name, (count, wins) in ratings.wins_by_seat(scores).items()
    ]
    ranks = [
        f"{rank}\\. {person(user)} **{each.rating:.0f}** · "
        f"{each.wins} won, {each.draws} drawn, {each.losses} lost"
        for rank, (user, each) in enumerate(ratings.standings(scores).items(), 1)
        if rank <= STANDINGS_SHOWN or user == call.user_id
    ]
    await call.show(
        Screen("\n".join(results) or "No game has been finished here yet.").text("\n".join(ranks))
    )


@app_commands.command(description="Remove your id from every stored game. You are asked first")
@guarded
async def forget(call: Call) -> None:
    text = (
        "Remove your id from every stored game, result and setting, in all servers? The computer takes over "
        "any seat that you hold alone, and your ratings go. This cannot be taken back."
    )
    buttons = (
        Button("Forget me", component_id("forget", 0), Style.danger),
        Button("Cancel", component_id("cancel", 0)),
    )
    await call.show(Screen(text, WARNING).buttons(*buttons))


COMMANDS: Commands = (export, report, replay, dice, stats, forget)

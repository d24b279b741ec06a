"""`/odds`: a battle calculator that needs no game in progress."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from discord import app_commands

from whitecell.calculator import games_with_odds, odds_and_account
from whitecell.chat.call import Call, Commands, completer, guarded
from whitecell.chat.locating import Short, locate, matching
from whitecell.chat.markup import plain
from whitecell.chat.screen import Screen
from whitecell.referee.errors import RefusedError

Side = app_commands.Range[str, 1, 400]


@completer
async def _games(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    return matching(typed, [(game, game) for game in games_with_odds()])


async def _likely_game(call: Call) -> str | None:
    """The one played here, if it has such battles; else the first that does."""
    games = games_with_odds()
    with suppress(RefusedError):
        if (here := (await locate(call)).game) in games:
            return here
    return next(iter(games), None)


@app_commands.command(description="The odds of a battle. Units are lost in the order given")
@app_commands.describe(
    attack="Such as: 3 infantry, 2 tanks. Or a count at a hit number: 3@1, 2@3",
    defend="Such as: 4 infantry, 1 usa tank, 1 aa",
    game="Whose units these are",
)
@app_commands.autocomplete(game=_games)
@guarded
async def odds(call: Call, attack: Side, defend: Side, game: Short | None = None) -> None:
    game = game or await _likely_game(call)
    try:
        _, lines = await asyncio.to_thread(odds_and_account, attack, defend, game)
    except ValueError as error:
        raise RefusedError(str(error)) from None
    units = f" in {plain(game)}" if game and "@" not in attack else ""
    await call.show(
        Screen(f"**{plain(attack)}** against **{plain(defend)}**{units}").text(plain("\n".join(lines)))
    )


COMMANDS: Commands = (odds,)

"""`/odds`: a battle calculator that needs no game in progress."""

import asyncio
from collections.abc import Iterable

from discord import app_commands

from whitecell.calculator import games_with_odds, odds_and_account, standard_ruleset
from whitecell.chat.call import Call, Commands, completer, guarded
from whitecell.chat.locating import Short, matching, ruleset_here
from whitecell.chat.markup import plain
from whitecell.chat.screen import Screen
from whitecell.engine.packs.manual import about
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.registry import find_game
from whitecell.kits.areas.calculator import has_names
from whitecell.referee.errors import RefusedError

Side = app_commands.Range[str, 1, 400]


@completer
async def _games(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    return matching(typed, [(game, game) for game in games_with_odds()])


def _answer(attack: str, defend: str, game: str | None, here: Ruleset | None) -> list[str]:
    if here and here.game.id in games_with_odds() and (not game or find_game(game) is here.game):
        ruleset, values = here, f"those of this game of {about(here.game).title} ({here.scenario})"
    else:
        ruleset = standard_ruleset(game or games_with_odds()[0])
        values = f"the standard ones of {about(ruleset.game).title}"
    _, lines = odds_and_account(attack, defend, ruleset)
    return [*lines, f"Unit values: {values}."] if has_names(attack, defend) else lines


@app_commands.command(
    description="The odds of a battle, with this game's values. The cheapest units are lost first"
)
@app_commands.describe(
    attack="Such as: 3 inf, 2 tanks. In order of loss: 2 tanks then 3 inf. By hit number: 3@1, 2@3",
    defend="Such as: 4 infantry, 1 usa tank, 1 aa",
    game="Whose units these are",
)
@app_commands.autocomplete(game=_games)
@guarded
async def odds(call: Call, attack: Side, defend: Side, game: Short | None = None) -> None:
    here = await ruleset_here(call)
    try:
        lines = await asyncio.to_thread(_answer, attack, defend, game, here)
    except ValueError as error:
        raise RefusedError(str(error)) from None
    await call.show(Screen(f"**{plain(attack)}** against **{plain(defend)}**").text(plain("\n".join(lines))))


COMMANDS: Commands = (odds,)

"""`/odds`: a battle calculator that needs no game in progress."""

from collections.abc import Iterable

from discord import app_commands

from whitecell.calculator import games_with_odds
from whitecell.chat.call import Call, Commands, completer, guarded
from whitecell.chat.locating import Short, matching, ruleset_here
from whitecell.chat.markup import plain
from whitecell.chat.screen import Screen
from whitecell.engine.packs.manual import about
from whitecell.engine.registry import find_game
from whitecell.kits.areas.odds.calculator import has_names
from whitecell.referee.errors import RefusedError
from whitecell.referee.workers import files

Side = app_commands.Range[str, 1, 400]


@completer
async def _games(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    return matching(typed, [(game, game) for game in games_with_odds()])


async def _answer(call: Call, attack: str, defend: str, game: str | None) -> list[str]:
    here = await ruleset_here(call)
    try:
        chosen = find_game(game) if game else None
    except ValueError as error:
        raise RefusedError(str(error)) from None
    if here and here.game.id in games_with_odds() and chosen in (None, here.game):
        chosen, encoded = here.game, here.encoded
        values = f"those of this game of {about(chosen).title} ({here.scenario})"
    else:
        chosen, encoded = chosen or find_game(games_with_odds()[0]), None
        values = f"the standard ones of {about(chosen).title}"
    lines = await call.desk.workers.packs.call(call.user_id, files.odds, attack, defend, chosen.id, encoded)
    return [*lines, f"Unit values: {values}."] if has_names(attack, defend) else lines


@app_commands.command(
    description="The odds of a battle, with this game's values. The cheapest units are lost first"
)
@app_commands.describe(
    attack="Such as: 3 inf, 2 tanks. In order of loss: 2 tanks then 3 inf. By hit number: 3@1, 2@3",
    defend="Such as: 4 infantry, 1 usa tank, 1 aa",
    game="Whose units these are",
    post="Show them to the whole channel",
)
@app_commands.autocomplete(game=_games)
@guarded
async def odds(call: Call, attack: Side, defend: Side, game: Short | None = None, post: bool = False) -> None:
    if post:
        call.check_may_post()
    lines = await _answer(call, attack, defend, game)
    await (call.post if post else call.show)(
        Screen(f"**{plain(attack)}** against **{plain(defend)}**").text(plain("\n".join(lines)))
    )


COMMANDS: Commands = (odds,)

"""`/map`: a link to the live map, and who else may have one."""

from typing import Literal

from discord import app_commands

from whitecell.chat.call import Call, Commands, guarded
from whitecell.chat.locating import GAME_OPTION, Short, known_games, locate_match
from whitecell.chat.screen import Screen
from whitecell.chat.screens.common import map_button, where
from whitecell.referee import links
from whitecell.referee.errors import RefusedError

NO_MAP = "Whoever runs this bot has not set up the live map. /board draws the board."
NO_LINK = "This game has no link for spectators. /board draws the board."
PRIVATE = f"Whoever has this link can play for you, so keep it to yourself. It lasts {links.DAYS_VALID} days."


@app_commands.command(name="map", description="Your link to the live map")
@app_commands.describe(
    revoke="Shut every link that you have been given, in all games",
    spectators="In a private channel: ask for a link that anybody can watch by",
    game=GAME_OPTION,
)
@app_commands.autocomplete(game=known_games)
@guarded
async def live_map(
    call: Call,
    revoke: bool = False,
    spectators: Literal["on", "off"] | None = None,
    game: Short | None = None,
) -> None:
    if not call.desk.public_url:
        raise RefusedError(NO_MAP)
    if revoke:
        await links.revoke(call.desk, call.user_id)
        await call.say(
            "Your links are shut, and so is every page that they opened. Your panels have new ones."
        )
        return
    table = await locate_match(call, game)
    if spectators:
        await links.invite_spectators(call.desk, call.caller, table.id, spectators == "on")
        await call.say("The channel has been told.")
    elif own := await links.for_player(call.desk, table, call.user_id):
        await call.show(Screen(f"{where(table)}. {PRIVATE}").buttons(*map_button(own)))
    elif shared := await links.for_spectators(call.desk, table):
        await call.show(Screen(where(table)).buttons(*map_button(shared, "Watch on the map")))
    else:
        raise RefusedError(NO_LINK)


COMMANDS: Commands = (live_map,)

"""The one message that the bot sends unasked: on joining a server."""

import logging

import discord

from whitecell.chat.markup import plain
from whitecell.chat.permissions import missing
from whitecell.chat.screen import Screen
from whitecell.chat.uploads import UNDELIVERED
from whitecell.engine.names import listing
from whitecell.engine.packs.manual import about
from whitecell.engine.registry import installed_games

logger = logging.getLogger(__name__)


async def welcome(server: discord.Guild) -> None:
    channels = filter(None, [server.system_channel, *server.text_channels])
    writable = (
        channel
        for channel in channels
        if not missing(channel.permissions_for(server.me), ("view_channel", "send_messages"))
    )
    if (channel := next(writable, None)) is None:
        return
    titles = plain(listing([about(game).title for game in installed_games()]))
    text = (
        f"## Whitecell\nI referee {titles}. You need not have read a rulebook.\n"
        "**To begin,** type /new in any channel, choose a tutorial, take a seat and press Start. "
        "The computer plays any seat left open.\n"
        "-# /help lists the commands. Anybody with Manage Server can moderate games with /mod."
    )
    try:
        await channel.send(view=Screen(text).view())
    except UNDELIVERED as error:
        logger.warning("The welcome to server %s was not delivered (%s)", server.id, type(error).__name__)

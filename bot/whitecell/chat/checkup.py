"""What `whitecell doctor` asks Discord. It only reads, and opens no gateway connection."""

from collections.abc import AsyncIterator
from typing import NamedTuple

import discord

from whitecell.chat.connection import connector
from whitecell.chat.permissions import FOR_A_CHANNEL, invite_link, missing
from whitecell.chat.running import log_in
from whitecell.engine.names import counted, listing, quote

MOST_SERVERS = 25


class Finding(NamedTuple):
    topic: str
    text: str
    fix: str = ""
    """Empty when all is well."""


async def check_discord(token: str) -> AsyncIterator[Finding]:
    async with discord.Client(intents=discord.Intents.none(), connector=connector()) as client:
        try:
            await log_in(client, token)
        except ValueError as error:
            yield Finding(
                "token", str(error), "Press Reset Token there, and put it after DISCORD_TOKEN= in .env."
            )
            return
        except OSError as error:
            yield Finding("token", str(error), "Check this computer's connection, and try again.")
            return
        assert client.application
        yield Finding("token", f"It belongs to {client.user}.")
        if client.application.interactions_endpoint_url:
            fix = "Clear Interactions Endpoint URL on the application's General Information page."
            yield Finding("application", "Discord sends its commands to a web address, not to the bot.", fix)
        link = invite_link(client.application.id)
        servers = [server async for server in client.fetch_guilds(limit=MOST_SERVERS)]
        if not servers:
            yield Finding("servers", "The bot is in no server.", f"Invite it with {link}")
        for server in servers:
            yield await _check_server(client, server.id, link)


async def _check_server(client: discord.Client, server_id: int, link: str) -> Finding:
    assert client.user
    try:
        server = await client.fetch_guild(server_id)
        me = await server.fetch_member(client.user.id)
        channels = [each for each in await server.fetch_channels() if isinstance(each, discord.TextChannel)]
    except discord.HTTPException as error:
        return Finding(
            "permissions", f"Server {server_id} cannot be read ({error.status}).", "Try again later."
        )
    name = quote(server.name)
    if lacking := missing(me.guild_permissions):
        fix = f"Grant that to its role in Server Settings, or invite it again with {link}"
        return Finding("permissions", f"In {name} the bot lacks {listing(lacking)}.", fix)
    closed = [each for each in channels if missing(each.permissions_for(me), FOR_A_CHANNEL)]
    if len(closed) == len(channels):
        fix = "In a channel's Permissions, allow it View Channel, Send Messages and Attach Files."
        return Finding("permissions", f"In {name} no channel is open to the bot.", fix)
    but = f", but not in {listing([quote(each.name) for each in closed], 'or', 5)}" if closed else ""
    return Finding(
        "permissions", f"In {name} it can play in {counted(len(channels) - len(closed), 'channel')}{but}."
    )

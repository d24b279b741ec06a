"""Running the bot on Discord until it is told to stop."""

import asyncio
import logging
import re
import signal
from contextlib import suppress
from pathlib import Path

import aiohttp
import discord

from whitecell.chat.bot import Whitecell
from whitecell.referee.limits import Limits

logger = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
)
WRONG_TOKEN = "DISCORD_TOKEN is not a valid bot token. Make a new one on your application's Bot page."


async def run_on_discord(token: str, database: Path, limits: Limits) -> None:
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise ValueError(WRONG_TOKEN)
    task = asyncio.current_task()
    assert task
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    with suppress(asyncio.CancelledError):
        async with Whitecell(database, limits, pace_logins=True) as bot:
            try:
                await bot.login(token)
            except discord.LoginFailure:
                raise ValueError(WRONG_TOKEN) from None
            except (aiohttp.ClientError, discord.HTTPException, TimeoutError) as error:
                raise OSError(f"Discord cannot be reached to check DISCORD_TOKEN: {error}") from None
            invite = discord.utils.oauth_url(bot.application_id or 0, permissions=PERMISSIONS)
            logger.info("Logged in as %s. Invite it to a server with %s", bot.user, invite)
            await bot.connect()

"""Running the bot on Discord until it is told to stop."""

import asyncio
import logging
import re
import signal
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

import aiohttp
import discord

from whitecell.chat.bot import ShardedWhitecell, Whitecell
from whitecell.chat.limits import BAD_TOKEN_CLOSE, SHARDING_CLOSE
from whitecell.chat.monitor import monitored
from whitecell.chat.permissions import invite_link
from whitecell.referee.limits import Limits
from whitecell.store import files
from whitecell.web.server import listen, serving

logger = logging.getLogger(__name__)

WRONG_TOKEN = "DISCORD_TOKEN is not a valid bot token. Make a new one on your application's Bot page."
NO_GATEWAY = "Discord's gateway cannot be reached: check that this computer may open WebSocket connections."
CLOSED = {
    BAD_TOKEN_CLOSE: WRONG_TOKEN,
    SHARDING_CLOSE: "The bot is in too many servers for one connection: set WHITECELL_SHARDING=on.",
}
BACKUP_CHECK_SECONDS = 3600


@dataclass(frozen=True)
class Hosting:
    workers: int
    metrics_host: str
    metrics_port: int
    """0 serves no metrics."""
    backups_kept: int
    backup_folder: Path
    sharded: bool
    public_url: str = ""
    """Without one there is no live map."""
    web_host: str = ""
    web_port: int = 0


async def log_in(client: discord.Client, token: str) -> None:
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise ValueError(WRONG_TOKEN)
    try:
        await client.login(token)
    except discord.LoginFailure:
        raise ValueError(WRONG_TOKEN) from None
    except (aiohttp.ClientError, discord.HTTPException, TimeoutError) as error:
        raise OSError(f"Discord cannot be reached: {str(error) or 'it does not answer'}") from None


async def run_on_discord(token: str, database: Path, limits: Limits, hosting: Hosting) -> None:
    task = asyncio.current_task()
    assert task
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    kind = ShardedWhitecell if hosting.sharded else Whitecell
    with suppress(asyncio.CancelledError):
        async with AsyncExitStack() as stack:
            bot = await stack.enter_async_context(
                kind(database, limits, True, hosting.workers, hosting.backup_folder, hosting.public_url)
            )
            await log_in(bot, token)
            if hosting.metrics_port:
                await stack.enter_async_context(monitored(bot, hosting.metrics_host, hosting.metrics_port))
            if hosting.public_url:
                listener = listen(hosting.web_host, hosting.web_port, "WHITECELL_WEB_PORT")
                await stack.enter_async_context(serving(bot.live_map(), listener))
            if hosting.backups_kept:
                stack.callback(asyncio.create_task(_keep_backups(bot, database, hosting)).cancel)
            link = invite_link(bot.application_id or 0)
            print(f"Logged in as {bot.user}. Invite it to a server with {link}", flush=True)
            await _stay_connected(bot)
    logger.info("Stopped")


async def _stay_connected(bot: Whitecell) -> None:
    try:
        await bot.connect()
    except discord.ConnectionClosed as error:
        raise ValueError(
            CLOSED.get(error.code, f"Discord has shut the bot out (code {error.code}).")
        ) from None
    except (discord.GatewayNotFound, discord.HTTPException, aiohttp.ClientError):
        raise OSError(NO_GATEWAY) from None
    except AttributeError:
        # discord.py tries to resume a first connection that was never made.
        if bot.ws is not None:
            raise
        raise OSError(NO_GATEWAY) from None


async def _keep_backups(bot: Whitecell, database: Path, hosting: Hosting) -> None:
    folder = hosting.backup_folder
    while True:
        try:
            today = discord.utils.utcnow().date()
            async with bot.app.desk.copying:
                copy = await asyncio.to_thread(
                    files.back_up_daily, database, folder, today, hosting.backups_kept
                )
            if copy:
                logger.info("Backed up to %s", copy)
            bot.app.metrics.last_backup.set(files.daily_backups(database, folder)[-1].stat().st_mtime)
        except OSError as error:
            logger.error("No daily backup was made. %s", error)
        await asyncio.sleep(BACKUP_CHECK_SECONDS)

"""The Discord client: starting, stopping, the clock, and the events that mend a parked table."""

import asyncio
import hashlib
import json
import logging
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

import discord
from aiohttp import web
from discord import app_commands
from discord.ext import tasks

from whitecell.chat import actions, connection, limits
from whitecell.chat.access import DiscordAccess
from whitecell.chat.app import App
from whitecell.chat.call import handle
from whitecell.chat.commands import all_commands
from whitecell.chat.delivery.courier import Courier
from whitecell.chat.painter import Painter
from whitecell.chat.welcome import welcome
from whitecell.engine.names import counted
from whitecell.engine.registry import installed_games
from whitecell.referee import clocks, forgetting, playing, restoring, upkeep, uptime
from whitecell.referee.computer import Computer
from whitecell.referee.desk import Desk
from whitecell.referee.drafting import Dispatcher
from whitecell.referee.errors import RefusedError, report_bug
from whitecell.referee.limits import Limits, Throttle
from whitecell.referee.workers.staff import Workers
from whitecell.store import ledger, people, tables
from whitecell.store.database import open_database
from whitecell.store.errors import StoreError
from whitecell.web.routes import make_app

logger = logging.getLogger(__name__)
# The bot has no use for voice, so discord.py need not warn that it is missing.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

TICKS_BETWEEN_RETRIES = 30
TICKS_BETWEEN_SWEEPS = 120
KEYSTROKES_PER_ACTION = 3
FREE_STARTS_AN_HOUR = 20
CRASH_LOOP_PAUSE_SECONDS = 2 * 86400 / limits.LOGINS_A_DAY


class _Commands(app_commands.CommandTree["Whitecell"]):
    async def on_error(
        self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError, /
    ) -> None:
        """Only what fails before a command is reached comes here."""

        async def refuse(_: object) -> None:
            if isinstance(error, app_commands.TransformerError):
                raise RefusedError("The bot cannot see the channel or the person that you named.")
            raise RefusedError("That command has changed. Reload Discord and try again.")

        if interaction.type is discord.InteractionType.application_command:
            await handle(interaction, refuse)


def _why_not_synced(error: discord.HTTPException) -> str:
    if error.code == limits.LAUNCH_COMMAND_NEEDED:
        return (
            "Discord refused the bot's commands because Activities are on for its application: turn them off."
        )
    return f"Discord refused the bot's commands (error {error.code}): {error.text.partition(chr(10))[0]}"


class Whitecell(discord.Client):
    app: App

    def __init__(
        self,
        database: Path,
        usage: Limits | None = None,
        paced: bool = False,
        workers: int = 0,
        backup_folder: Path | None = None,
        public_url: str = "",
    ) -> None:
        """`paced` keeps to the real Discord's limits on logins and requests."""
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            connector=connection.connector() if paced else None,
        )
        if paced:
            connection.limit_requests(self)
        self._database, self._usage, self._paced = database, usage or Limits(), paced
        self._backup_folder, self.public_url = backup_folder, public_url
        self._workers = Workers(workers)
        self._resources = AsyncExitStack()
        self._online = True
        self.tree = _Commands(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in all_commands():
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        db = await self._resources.enter_async_context(open_database(self._database, self._backup_folder))
        clock = await uptime.Uptime.load(db, lambda: discord.utils.utcnow().timestamp())
        access = DiscordAccess(self, clock.wall)
        desk = Desk(db, clock, self._usage, self._workers, access)
        desk.public_url = self.public_url
        await forgetting.catch_up(desk)
        await restoring.after_restore(desk)
        self._resources.push_async_callback(self._workers.stop)
        rate = self._usage.actions_per_minute
        painter, throttles = Painter(desk), (Throttle(rate), Throttle(KEYSTROKES_PER_ACTION * rate))
        dispatcher = Dispatcher(desk)
        self.app = App(
            desk, access, Courier(self, desk, painter), painter, Computer(desk), dispatcher, *throttles
        )
        self._resources.push_async_callback(dispatcher.stop)
        self._resources.push_async_callback(painter.stop)
        self._resources.push_async_callback(self.app.courier.stop)
        self._resources.push_async_callback(self.app.computer.stop)
        if self._paced:
            await self._back_off_if_crash_looping()
        await asyncio.to_thread(installed_games)
        await people.keep_direct_channels_of(db, self.application_id or 0)
        await self._sync_commands()
        await self.app.courier.start()
        await playing.resume_orders(desk)
        await dispatcher.start()
        self._tick.change_interval(seconds=uptime.TICK_SECONDS)
        self._tick.start()
        self._resources.callback(self._tick.cancel)

    def live_map(self) -> web.Application:
        """Once it has logged in."""
        return make_app(self.app.desk, self.app.dispatcher, self.app.actions)

    @property
    def online(self) -> bool:
        return self._online and self.is_ready()

    async def close(self) -> None:
        await super().close()
        await self._resources.aclose()

    async def _back_off_if_crash_looping(self) -> None:
        """Discord resets the token of a bot that logs in too often."""
        desk = self.app.desk
        now = desk.uptime.wall()
        starts = [at for at in json.loads(await ledger.get(desk.db, "starts") or "[]") if now - at < 3600]
        await ledger.put(desk.db, "starts", json.dumps([*starts, now]))
        if len(starts) >= FREE_STARTS_AN_HOUR:
            logger.warning("Started %d times in an hour: waiting %d s", len(starts), CRASH_LOOP_PAUSE_SECONDS)
            await asyncio.sleep(CRASH_LOOP_PAUSE_SECONDS)

    async def _sync_commands(self) -> None:
        """Only when they have changed: Discord limits how many may be created in a day."""
        declared = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        digest = hashlib.sha256(json.dumps([self.application_id, declared]).encode()).hexdigest()
        db = self.app.desk.db
        if await ledger.get(db, "commands") != digest or len(await self.tree.fetch_commands()) != len(
            declared
        ):
            try:
                await self.tree.sync()
            except discord.DiscordServerError:
                raise
            except discord.HTTPException as error:
                raise ValueError(_why_not_synced(error)) from None
            await ledger.put(db, "commands", digest)

    @tasks.loop()
    async def _tick(self) -> None:
        desk, count = self.app.desk, self._tick.current_loop + 1
        try:
            if self._online:
                await clocks.tick(desk)
            await self.app.courier.send_unhurried()
            if count % TICKS_BETWEEN_RETRIES == 0:
                self.app.courier.retry_parked()
            if count % TICKS_BETWEEN_SWEEPS == 1:
                await upkeep.sweep(desk)
        except StoreError as error:
            logger.error("%s", error)

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await actions.route(interaction)
        if interaction.guild_id is None:
            db, user_id = self.app.desk.db, interaction.user.id
            if (await people.direct_channel(db, user_id)).closed_at:
                await people.save_direct_channel(db, user_id, people.DirectChannel(interaction.channel_id))

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        if error := sys.exception():
            report_bug(error)

    async def on_ready(self) -> None:
        logger.info("Ready in %s", counted(len(self.guilds), "server"))

    async def on_disconnect(self) -> None:
        self._online = False

    async def on_connect(self) -> None:
        self._online = True

    on_resumed = on_connect

    async def _retry_server(self, server: discord.Guild) -> None:
        self.app.courier.note_access_change()
        if self.app.courier.has_parked:
            parked = [
                table for table in await tables.open_in_server(self.app.desk.db, server.id) if table.trouble
            ]
            self.app.courier.retry_parked({table.id for table in parked if table.trouble != "gone"})

    on_guild_available = _retry_server

    async def on_guild_join(self, server: discord.Guild) -> None:
        await self._retry_server(server)
        await welcome(server)

    async def _retry_after_update(
        self, _: object, changed: discord.abc.GuildChannel | discord.Thread | discord.Role | discord.Member
    ) -> None:
        await self._retry_server(changed.guild)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        """The bot has been added to it, or it has been unlocked after discord.py forgot it."""
        await self._retry_server(thread.guild)

    on_guild_channel_update = on_guild_role_update = on_thread_update = on_member_update = _retry_after_update


class ShardedWhitecell(Whitecell, discord.AutoShardedClient):
    """Opens as many gateway connections as Discord asks for. A bot needs it past 2,500 servers."""

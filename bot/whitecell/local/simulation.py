"""Runs a bot inside simcord, on the wall clock, one action at a time."""

import asyncio
import logging
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import discord
import simcord

from whitecell.local import world_file
from whitecell.local.world import World

SETTLE_TIMEOUT_SECONDS = 30.0
LONGEST_AWAITED_SLEEP_SECONDS = 1.0
TICK_SECONDS = 1.0

log = logging.getLogger(__name__)


class _LongRunningEnv(simcord.Env):
    """simcord's environment, which is made for short tests, fitted for a long run."""

    async def _settle_internal(self, **options: Any) -> None:
        """Wait long for work but not for sleep. simcord sits out any sleep that ends within its timeout."""
        if "_deadline" in options:
            await super()._settle_internal(**options)
            return
        options["timeout"] = LONGEST_AWAITED_SLEEP_SECONDS
        deadline = time.monotonic() + SETTLE_TIMEOUT_SECONDS
        while True:
            try:
                await super()._settle_internal(**options)
                return
            except TimeoutError:
                if time.monotonic() > deadline:
                    raise

    def _record_error(self, error: BaseException) -> None:
        # An error still being handled is on its way to the bot's handler; simcord would hide the others.
        if sys.exception() is None:
            log.error("A task of the bot failed", exc_info=error)


class Simulation:
    """A bot, the world that it lives in, and the file that keeps that world."""

    def __init__(self, bot: discord.Client, world: World, path: Path) -> None:
        self.world = world
        self.env: simcord.Env = _LongRunningEnv(bot, settle_timeout=SETTLE_TIMEOUT_SECONDS)
        self.env.backend = world
        self._path = path
        self._saved_revision = world.revision
        self._lock = asyncio.Lock()
        self._stopping = asyncio.Event()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Start the bot and the clock; on the way out, close the bot and save the world."""
        try:
            await self.env.start()
        except BaseException:
            await self.env.bot.close()
            raise
        ticker = asyncio.create_task(self._keep_time())
        try:
            yield
        finally:
            # The ticker is asked to stop, not cancelled, for it may be writing the file.
            self._stopping.set()
            await ticker
            async with self._lock:
                await self._close()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Sole use of simcord, with the clock brought up to date before and the world saved after."""
        async with self._lock:
            try:
                lag = (datetime.now(UTC) - self.env.now()).total_seconds()
                await self.env.advance_time(max(lag, 0.0))
                yield
            finally:
                self.world.forget_the_old()
                if self.world.revision != self._saved_revision:
                    await self._save()

    async def _keep_time(self) -> None:
        while not self._stopping.is_set():
            try:
                async with self.turn():
                    pass
            except Exception:
                log.exception("The bot's timers did not run cleanly")
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), TICK_SECONDS)

    async def _save(self) -> None:
        self._saved_revision = self.world.revision
        try:
            await asyncio.to_thread(world_file.write, self._path, world_file.encode(self.world))
        except OSError as error:
            log.error("Recent messages could not be saved to %s: %s", self._path, error)

    async def _close(self) -> None:
        try:
            await self.env.bot.close()
        finally:
            await self.env.shutdown()
            await self._save()

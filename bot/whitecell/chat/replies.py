"""Answering one interaction: its first response in time, and whatever follows."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord

from whitecell.chat import limits
from whitecell.chat.app import App
from whitecell.chat.screen import Screen
from whitecell.chat.uploads import UNDELIVERED, Send, seconds_for, with_or_without_files
from whitecell.store.letters import CHANNEL

logger = logging.getLogger(__name__)
T = TypeVar("T")

PICTURE_SECONDS = 0.3


class Replies:
    """A reply that is lost changes nothing: what matters is in the outbox."""

    def __init__(self, interaction: discord.Interaction[Any], app: App) -> None:
        self._interaction, self._app = interaction, app
        self._private = interaction.guild_id is not None
        self._answering = asyncio.Lock()
        self._acknowledged: bool | None = None
        """False if Discord would take no first response, or cannot be heard to."""
        self._answered, self._shown = False, 0
        self._began = time.monotonic()

    async def acknowledge(self) -> bool:
        """Tell Discord that an answer is coming. Whatever follows is private."""
        async with self._answering:
            return await self._defer()

    async def open(self, modal: discord.ui.Modal) -> bool:
        """False if it is too late for that."""
        async with self._answering:
            if self._acknowledged is not None:
                return False
            await self._first(lambda: self._interaction.response.send_modal(modal))
            self._acknowledged = True
            return True

    async def send(self, screen: Screen, replace: bool, patience: float | None = PICTURE_SECONDS) -> bool:
        """`patience` is for the screen's picture."""
        painter, clicked = self._app.painter, self._interaction.message
        public = replace and clicked and self._private and not clicked.flags.ephemeral
        await painter.paint(screen, patience, CHANNEL if public else self._interaction.user.id)
        if replace:
            await painter.withdraw(clicked.id if clicked else self._shown)
        async with self._answering:
            message_id = await self._send(screen, replace)
            self._answered, self._shown = True, message_id or 0
        if message_id and screen.panel and not self._private:
            await self._app.courier.note_panel(self._interaction.user.id, message_id, screen.panel)
        if message_id:
            painter.follow_up(screen, message_id, _editor(self._interaction.followup, message_id))
        return message_id is not None

    async def send_below(self, screen: Screen) -> None:
        """As a new message, in place of the private one that was clicked."""
        assert self._interaction.message
        await self._app.painter.withdraw(self._interaction.message.id)
        if await self.send(screen, False):
            await _attempt(Screen(), lambda *_: self._interaction.delete_original_response())

    async def announce(self, screen: Screen) -> None:
        """In front of the whole channel, after the answer."""
        await self._app.painter.paint(screen, None)
        followup = self._interaction.followup
        await _attempt(screen, lambda view, files: followup.send(view=view, files=files))

    async def _send(self, screen: Screen, replace: bool) -> int | None:
        """The id of the message that shows it."""
        interaction, response = self._interaction, self._interaction.response

        def at_once() -> Awaitable[discord.InteractionCallbackResponse[Any] | None]:
            if replace:
                return response.edit_message(view=screen.view(), attachments=[])
            return response.send_message(view=screen.view(), ephemeral=self._private)

        async def later(view: discord.ui.LayoutView, files: list[discord.File]) -> discord.Message:
            if replace or (interaction.message is None and not self._answered):
                return await interaction.edit_original_response(view=view, attachments=files)
            return await interaction.followup.send(view=view, files=files, ephemeral=self._private, wait=True)

        # An upload would count against the three seconds.
        if self._acknowledged is None and not screen.upload_bytes and (sent := await self._first(at_once)):
            return sent.message_id or (interaction.message.id if interaction.message and replace else 0)
        await self._defer()
        message = await _attempt(screen, later)
        return message.id if message else None

    async def _defer(self) -> bool:
        """If Discord's answer to it is lost, a second try shows whether the first arrived."""
        response, thinking = self._interaction.response, self._interaction.message is None
        for _ in range(2):
            if self._acknowledged is None:
                await self._first(lambda: response.defer(ephemeral=self._private, thinking=thinking))
        self._acknowledged = bool(self._acknowledged)
        return self._acknowledged

    async def _first(self, request: Callable[[], Awaitable[T]]) -> T | None:
        self._app.metrics.response_seconds.observe(time.monotonic() - self._began)
        try:
            async with asyncio.timeout(seconds_for(0)):
                answer = await request()
        except UNDELIVERED as error:
            code = getattr(error, "code", None)
            if code in (limits.ALREADY_ACKNOWLEDGED, limits.UNKNOWN_INTERACTION):
                self._acknowledged = code == limits.ALREADY_ACKNOWLEDGED
            if not self._acknowledged:
                _note_loss(error)
            return None
        self._acknowledged = True
        return answer


def _editor(webhook: discord.Webhook, message_id: int) -> Callable[[Screen], Awaitable[object]]:
    def edit(view: discord.ui.LayoutView, files: list[discord.File]) -> Awaitable[object]:
        return webhook.edit_message(message_id, view=view, attachments=files)

    return lambda screen: _attempt(screen, edit)


async def _attempt(screen: Screen, send: Send[T]) -> T | None:
    """These requests pass by discord.py's global gate, so a timeout around them is safe."""
    try:
        async with asyncio.timeout(seconds_for(screen.upload_bytes)):
            return await with_or_without_files(screen, send)
    except UNDELIVERED as error:
        _note_loss(error)
        return None


def _note_loss(error: Exception) -> None:
    logger.warning("A reply was not delivered: %s %s", type(error).__name__, getattr(error, "code", ""))

"""What every request that carries a screen has in common."""

from collections.abc import Awaitable, Callable
from io import BytesIO
from typing import TypeVar

import aiohttp
import discord

from whitecell.chat import limits
from whitecell.chat.screen import Screen

T = TypeVar("T")
Send = Callable[[discord.ui.LayoutView, list[discord.File]], Awaitable[T]]

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
REQUEST_SECONDS = 20
SLOW_LINK_BYTES_A_SECOND = 40_000
"""At this speed the largest file still fits in aiohttp's own five minutes."""


def seconds_for(upload_bytes: int) -> float:
    return REQUEST_SECONDS + upload_bytes / SLOW_LINK_BYTES_A_SECOND


async def with_or_without_files(screen: Screen, send: Send[T]) -> T:
    try:
        return await _once(screen, send)
    except discord.HTTPException as error:
        if error.code != limits.UPLOADS_LIMITED or not screen.upload_bytes:
            raise
    screen.drop_files()
    return await _once(screen, send)


async def _once(screen: Screen, send: Send[T]) -> T:
    view, buffers = screen.view(), {name: BytesIO(content) for name, content in screen.files.items()}
    try:
        return await send(view, [discord.File(buffer, name) for name, buffer in buffers.items()])
    finally:
        # discord.py ties the buffers and the controls into cycles, which only a full sweep would free.
        for buffer in buffers.values():
            BytesIO.close(buffer)
        for holder in (*view.walk_children(), view):
            if isinstance(holder, discord.ui.LayoutView | discord.ui.Container | discord.ui.ActionRow):
                holder.clear_items()

"""What every request that carries a screen has in common."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord

from whitecell.chat import limits
from whitecell.chat.screen import Screen

T = TypeVar("T")

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
REQUEST_SECONDS = 20
SLOW_LINK_BYTES_A_SECOND = 40_000
"""At this speed the largest file still fits in aiohttp's own five minutes."""


def seconds_for(upload_bytes: int) -> float:
    return REQUEST_SECONDS + upload_bytes / SLOW_LINK_BYTES_A_SECOND


async def with_or_without_files(screen: Screen, send: Callable[[Screen], Awaitable[T]]) -> T:
    try:
        return await send(screen)
    except discord.HTTPException as error:
        if error.code != limits.UPLOADS_LIMITED or not screen.upload_bytes:
            raise
    screen.drop_files()
    return await send(screen)

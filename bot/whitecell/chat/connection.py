"""Limits on the bot's own requests to the real Discord. Answers to interactions do not pass through here."""

import io
import ssl
from typing import Any

import aiohttp
import discord
import truststore
from aiolimiter import AsyncLimiter

from whitecell.chat import limits, uploads

SHARE = 0.8
"""Of the global limit. The rest is for bunching on the way."""
AT_ONCE = 8


def connector() -> aiohttp.TCPConnector:
    """Trusts what the system trusts. A Python for macOS comes with no certificates of its own."""
    return aiohttp.TCPConnector(limit=0, ssl=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))


def limit_requests(client: discord.Client) -> None:
    """Keep them under the global limit, to which discord.py only reacts, and give each try a time limit.

    A timeout around a whole request will not do. One that cancels discord.py's sleep after a global 429
    leaves its gate shut for good.
    """
    request, limiter = (
        client.http.request,
        AsyncLimiter(AT_ONCE, AT_ONCE / (SHARE * limits.REQUESTS_A_SECOND)),
    )

    async def limited(route: discord.http.Route, **options: Any) -> Any:
        size = sum(file.fp.seek(0, io.SEEK_END) - file.fp.seek(0) for file in options.get("files") or ())
        await limiter.acquire()
        return await request(route, **options, timeout=aiohttp.ClientTimeout(total=uploads.seconds_for(size)))

    client.http.request = limited  # type: ignore[method-assign]

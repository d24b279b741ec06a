"""Listens for pages. Past its limit on connections it hangs up at once, so the bot keeps its own."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

MOST_CONNECTIONS = 600
"""Well under the 1,024 open files that a process usually may have."""
IDLE_SECONDS = 40
"""Longer than a page's request waits for news."""

_unheard = logging.getLogger(f"{__name__}.requests")
# aiohttp quotes a malformed request in its log, and with it perhaps somebody's link.
_unheard.disabled = True


class _HangUp(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


def listen(host: str, port: int, setting: str) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise OSError(f"{setting} {port} cannot be opened on {host}: {error.strerror}.") from None


@asynccontextmanager
async def serving(app: web.Application, listener: socket.socket) -> AsyncIterator[None]:
    loop, silent = asyncio.get_running_loop(), set[web.RequestHandler]()

    async def heard(request: web.Request, _: web.StreamResponse) -> None:
        silent.discard(request.protocol)

    def drop_if_silent(handler: web.RequestHandler) -> None:
        """aiohttp waits for ever for a connection's first request."""
        if handler in silent:
            silent.remove(handler)
            handler.force_close()

    def accept() -> asyncio.Protocol:
        assert runner.server
        if len(runner.server.connections) >= MOST_CONNECTIONS:
            return _HangUp()
        silent.add(handler := runner.server())
        loop.call_later(IDLE_SECONDS, drop_if_silent, handler)
        return handler

    app.on_response_prepare.append(heard)
    runner = web.AppRunner(
        app,
        access_log=None,
        logger=_unheard,
        shutdown_timeout=0.2,
        keepalive_timeout=IDLE_SECONDS,
        auto_decompress=False,
    )
    await runner.setup()
    server = await loop.create_server(accept, sock=listener)
    try:
        yield
    finally:
        server.close()
        await runner.cleanup()

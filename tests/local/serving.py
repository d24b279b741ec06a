"""Runs the no-token mode inside a test."""

import asyncio
import io
import re
from contextlib import asynccontextmanager, redirect_stdout, suppress

from whitecell.local.server import serve

ADDRESS = re.compile(r"http://127\.0\.0\.1:\d+")


@asynccontextmanager
async def serving(make_bot, world_file, port=0):
    """Serve the bot, and yield the address that is printed."""
    with redirect_stdout(io.StringIO()) as printed:
        task = asyncio.create_task(serve(make_bot, world_file, port, open_browser=False))
        while not (address := ADDRESS.search(printed.getvalue())):
            if (await asyncio.wait([task], timeout=0.01))[0]:
                raise task.exception() or AssertionError("The server stopped before it printed its address")
    try:
        yield address[0]
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task

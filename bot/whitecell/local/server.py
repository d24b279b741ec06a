"""Serves the no-token page until told to stop."""

import asyncio
import errno
import signal
import socket
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import discord
from aiohttp import web

from whitecell.chat.bot import Whitecell
from whitecell.local.routes import make_app
from whitecell.local.simulation import Simulation
from whitecell.local.world_file import load

HOST, MAP_PATH = "127.0.0.1", "/map"


async def serve(
    make_bot: Callable[[], discord.Client], world_file: Path, port: int, open_browser: bool
) -> None:
    """Run the bot behind a page on loopback until cancelled, SIGINT or SIGTERM. Port 0 picks a free one."""
    with _listen(port) as listener, _stop_signal() as stop:
        port = listener.getsockname()[1]
        world = load(world_file)
        bot = make_bot()
        if isinstance(bot, Whitecell):
            bot.public_url = f"http://{HOST}:{port}{MAP_PATH}"
        simulation = Simulation(bot, world, world_file)
        async with simulation.running():
            app = make_app(simulation, port)
            if isinstance(bot, Whitecell):
                app.add_subapp(MAP_PATH, bot.live_map())
            runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
            await runner.setup()
            try:
                await web.SockSite(runner, listener).start()
                address = f"http://{HOST}:{port}/"
                print(f"Play at {address} (Ctrl+C stops it; games are kept).", flush=True)
                if open_browser:
                    # A text-mode browser would not return until it is closed.
                    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
                await stop.wait()
            finally:
                await runner.cleanup()


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OverflowError:
        raise OSError(f"{port} is not a port: use 1 to 65535, or 0 for any free one.") from None
    except OSError as error:
        cause = "is already in use" if error.errno == errno.EADDRINUSE else f"cannot be opened ({error})"
        raise OSError(f"Port {port} {cause}. Choose another with --port.") from error


@contextmanager
def _stop_signal() -> Iterator[asyncio.Event]:
    loop, stop, handled = asyncio.get_running_loop(), asyncio.Event(), []
    # Windows and other threads have no such handlers; there Ctrl+C arrives as a cancellation.
    with suppress(NotImplementedError, RuntimeError):
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, stop.set)
            handled.append(number)
    try:
        yield stop
    finally:
        for number in handled:
            loop.remove_signal_handler(number)

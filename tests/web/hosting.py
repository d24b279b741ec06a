"""The real bot in simcord with its live map on loopback, and a client that asks as the page does."""

import asyncio
import socket
from contextlib import asynccontextmanager

import aiohttp

from tests.chat.club import UNTHROTTLED, open_club
from tests.web.client import Client
from whitecell.web.server import serving


@asynccontextmanager
async def hosted_club(database, usage=UNTHROTTLED):
    listener = socket.create_server(("127.0.0.1", 0))
    address = f"http://127.0.0.1:{listener.getsockname()[1]}"
    async with (
        open_club(database, usage, address) as club,
        serving(club.env.bot.live_map(), listener),
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
    ):
        # simcord gives its time only to the bot's own tasks, and a page's request is none of them.
        club.env.bot.app.desk.uptime.wall = lambda: club.env.now().timestamp()
        club.address, club.session = address, session
        yield club


async def link_of(person):
    return (await person.slash("map")).buttons["Open map"]


async def client_of(person):
    return Client(person.club.session, await link_of(person))


async def eventually(holds):
    """What a page sets off is no task that simcord waits for."""
    async with asyncio.timeout(60):
        while not holds():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def start_moving(club):
    """East & West's tutorial, with West to move."""
    await club.start(game="east-west", scenario="tutorial")
    await club.play(
        until=lambda match: match.waiting() == ("west",) and "Movement" in match._umpire.headline()
    )

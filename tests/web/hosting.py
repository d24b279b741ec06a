"""The real bot in simcord with its live map on loopback, and a client that asks as the page does."""

import asyncio
import json
import socket
import uuid
from contextlib import asynccontextmanager

import aiohttp

from tests.chat.club import UNTHROTTLED, open_club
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


class Client:
    def __init__(self, session, link):
        self.session, (self.address, _, self.token) = session, link.partition("/#")
        self.headers = {"Origin": self.address, "Authorization": f"Bearer {self.token}"}

    async def post(self, name, **request):
        """The status and the body."""
        body = json.dumps({"id": "" if name == "view" else str(uuid.uuid4())} | request)
        async with self.session.post(f"{self.address}/api/{name}", data=body, headers=self.headers) as answer:
            return answer.status, json.loads(await answer.read() or "null")

    async def ask(self, name, **request):
        status, body = await self.post(name, **request)
        assert status == 200, body
        return body

    async def give(self, *lines):
        return await self.ask("give", token=(await self.ask("view"))["token"], lines=lines)


async def client_of(person):
    return Client(person.club.session, await link_of(person))


async def eventually(holds):
    """What a page sets off is no task that simcord waits for."""
    async with asyncio.timeout(60):
        while not holds():  # noqa: ASYNC110
            await asyncio.sleep(0.02)

"""Pages of the live map that stay open during `load`, and ask as a browser does."""

import asyncio
from contextlib import asynccontextmanager

import aiohttp

from tests.faults.hosting import free_port
from tests.web.client import Client, link_in

PAGES = 200
PORT = free_port()
SETTINGS = {"WHITECELL_PUBLIC_URL": f"http://127.0.0.1:{PORT}", "WHITECELL_WEB_PORT": str(PORT)}


@asynccontextmanager
async def open_pages(standin, tables):
    """One for the mover at each of the first tables. Yields a list that gains an item for each update."""
    updates, tasks = [], []

    async def watch(client, view):
        held = list(view.pop("parts"))
        while True:
            status, newer = await client.post("view", version=view["version"], held=held[-2000:])
            if status == 200:
                updates.append(view := newer)
                held += newer.pop("parts")
            elif status != 204:
                await asyncio.sleep(3)

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        try:
            for table in tables[:PAGES]:
                client = Client(session, link_in(await table.player.slash(table.channel, "map").reply()))
                tasks.append(asyncio.create_task(watch(client, await client.ask("view"))))
            standin.requests.clear()
            yield updates
        finally:
            for task in tasks:
                task.cancel()

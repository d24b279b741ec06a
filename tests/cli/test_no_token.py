"""The real command, a real browser, and the real bot behind the page."""

import asyncio
import os
import re
import sys
from contextlib import asynccontextmanager

import pytest

from tests.local.browser import open_page


@asynccontextmanager
async def whitecell(folder):
    env = {**os.environ, "DISCORD_TOKEN": "", "WHITECELL_DB": str(folder / "games.db")}
    command = [sys.executable, "-m", "whitecell", "--port", "0", "--no-browser"]
    process = await asyncio.create_subprocess_exec(
        *command, cwd=folder, env=env, stdout=asyncio.subprocess.PIPE
    )
    try:
        said = (await asyncio.wait_for(process.stdout.readuntil(b"games are kept"), 120)).decode()
        assert "DISCORD_TOKEN is not set" in said and "discord.com/developers" in said
        yield re.search(r"http://127\.0\.0\.1:\d+/", said)[0]
    finally:
        process.terminate()
        assert await process.wait() == 0


async def take_a_turn(page):
    """Play the first card on offer, as a newcomer might."""
    buttons, options = await page.buttons("dm"), await page.options("dm")
    cards = [option for option in options if option not in ("Standing orders", "Fewer questions")]
    if "+1 ground" in buttons:
        await page.press("+1 ground", "dm")
    elif cards:
        await page.choose(cards[0], pane="dm")
    else:
        await page.press("Pass", "dm")


@pytest.mark.long
async def test_a_game_is_started_in_the_browser_and_played_into_the_war_over_a_restart(tmp_path):
    async with whitecell(tmp_path) as address, open_page(address, width=400) as page:
        await page.command("/new")
        await page.press("Play Pact")
        await page.press("Start")
        await take_a_turn(page)
    async with whitecell(tmp_path) as address, open_page(address, width=400) as page:
        for _ in range(80):
            if "Day 1" in await page.last_message("dm"):
                break
            await take_a_turn(page)
        await page.press("Commit no card", "dm")
        assert "Intelligence:" in " ".join(await page.messages())
        await page.show("channel")
        await page.page.wait_for_function("[...document.images].some(image => image.naturalWidth === 1000)")

"""Start-up and `/games`, with many stored games and with few."""

import asyncio
import time
from contextlib import AsyncExitStack
from statistics import median

from benchmarks.load_trials import SETTINGS
from benchmarks.report import Row, chosen_games
from benchmarks.stock import stock
from tests.standins.bot_process import BotProcess
from tests.standins.server import StandIn

MANY, FEW = 10_000, 100
STARTS, ASKED = 5, 20


def measure(options, show):
    (many_starts, many_lists), (few_starts, few_lists) = asyncio.run(_run(chosen_games(options))).values()
    return [
        Row("start-up, 10,000 games against 100", median(many_starts), "ms", median(few_starts), at_most=1.5),
        Row("/games, 10,000 games against 100", median(many_lists), "ms", median(few_lists), at_most=1.5),
    ]


async def _run(games):
    async with AsyncExitStack() as stack:
        times = {}
        for count in (MANY, FEW):
            standin = await stack.enter_async_context(StandIn(checking=False))
            bot = BotProcess(standin, env=SETTINGS, connect=False)
            table, *_ = await stock(standin, bot.database, games, count)
            # Only the database differs: both bots are in the one server.
            for server in list(standin.backend.guilds)[1:]:
                standin.remove_bot(server)
            await stack.enter_async_context(bot)
            times[standin, bot, table.player, table.channel] = [], []
        for _ in range(STARTS):
            for (standin, bot, player, channel), (starts, lists) in times.items():
                await bot.kill()
                began = time.monotonic()
                await bot.start()
                await player.slash(channel, "games").reply("Your move")
                starts.append(1000 * (standin.requests[-1].time - began))
                for _ in range(ASKED):
                    began = time.monotonic()
                    await player.slash(channel, "games").reply()
                    lists.append(1000 * (standin.requests[-1].time - began))
        return times

"""A real bot process under a steady stream of orders: how soon it acknowledges, and its memory."""

import asyncio
import gc
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median, quantiles

from benchmarks.report import Row, chosen_games
from benchmarks.stock import stock
from tests.standins.bot_process import BotProcess
from tests.standins.server import StandIn

TABLES, FEW_TABLES = 1000, 10
WARMING_SHARE = 0.1
"""The first orders fill the caches, and are not timed."""
SETTINGS = {"WHITECELL_ACTIONS_PER_MINUTE": "1000000", "WHITECELL_BACKUPS_KEPT": "0"}


def measure(options, show):
    games = chosen_games(options)
    show("load: the bare bot")
    bare, *_ = asyncio.run(_run(games, TABLES, options.rate, "benchmarks.bare_bot:main"))
    show("load: Whitecell")
    waits, memory, applied, pictures = asyncio.run(_run(games, TABLES, options.rate))
    _, little_memory, *_ = asyncio.run(_run(games, FEW_TABLES, options.rate))
    note = f"{options.rate} orders a second"
    return [
        Row("acknowledgement, p99", _p99(waits), "ms", _p99(bare), at_most=3, note=note),
        Row("acknowledgement, median", median(waits), "ms", median(bare)),
        Row("acknowledgement, slowest", max(waits), "ms", at_most=3000),
        Row("orders applied", applied, at_least=TABLES),
        Row("pictures that were sent", pictures, "%"),
        Row("memory, 1,000 tables against 10", memory, "MB", little_memory, at_most=2),
        Row("memory, with workers", memory, "MB", at_most=400),
    ]


def _p99(values):
    return quantiles(values, n=100)[-1]


async def _run(games, count, rate, entry="whitecell.cli:main"):
    real = entry.startswith("whitecell")
    async with StandIn(checking=False) as standin:
        bot = BotProcess(standin, entry, env=SETTINGS, connect=False)
        tables = await stock(standin, bot.database, games, count)
        async with bot:
            await standin.wait_for(lambda: standin.gateway.connected and "Ready in" in bot.output, 120)
            if real:
                await _warm_up(tables[:FEW_TABLES], bot)
            standin.requests.clear()
            waits = await _give_orders(standin, tables, rate)
            if not real:
                return [waits]
            memory = _memory(bot)
            while bot.count("outbox"):
                await asyncio.sleep(1)
                memory = max(memory, _memory(bot))
            sent = sum(bool(request.files) for request in standin.requests)
            dropped = sum("left out the picture" in str(request.json) for request in standin.requests)
            assert "Bug " not in bot.output, bot.output
            return waits, memory, bot.count("journal WHERE user_id"), 100 * sent / (sent + dropped)


async def _warm_up(tables, bot):
    """A bot that has been up for a while has loaded every game, and started every kind of worker."""
    with closing(sqlite3.connect(bot.database)) as db, db:
        hard = "json_set(CAST(body AS TEXT), '$.level', 'hard')"
        db.execute(f"UPDATE tables SET body = CAST({hard} AS BLOB) WHERE id = 1")
    for table in tables:
        for command in ("hand", "board", "hint"):
            await table.player.slash(table.channel, command).reply()


async def _give_orders(standin, tables, rate):
    """One to each table, at random moments. Returns the milliseconds to each first response."""
    rng, sent, due = Random(0), {}, time.monotonic()
    # A pause of the stand-in would be charged to the bot.
    gc.disable()
    try:
        for table in rng.sample(tables, len(tables)):
            due += rng.expovariate(rate)
            await asyncio.sleep(due - time.monotonic())
            given = table.player.slash(table.channel, "order", text=table.position.order)
            sent[given] = time.monotonic()
        await standin.wait_for(lambda: all(given.is_acknowledged for given in sent), 120)
    finally:
        gc.enable()
    answered = {
        int(request.path.split("/")[2]): request.time
        for request in reversed(standin.requests)
        if request.path.endswith("/callback")
    }
    waits = [1000 * (answered[given.id] - at) for given, at in sent.items()]
    return waits[int(WARMING_SHARE * len(waits)) :]


def _memory(bot):
    return sum(map(_megabytes, [bot.pid, *bot.children()]))


def _megabytes(pid):
    """Proportional set size: a page that several processes share counts once."""
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024

"""A real bot process under a steady stream of orders: how soon it acknowledges, and its memory."""

import asyncio
import gc
import re
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles
from typing import NamedTuple

from benchmarks.report import Row, chosen_games
from benchmarks.stock import stock
from tests.standins.bot_process import BotProcess
from tests.standins.messages import wait_for
from tests.standins.server import StandIn

TABLES, FEW_TABLES = 1000, 10
ROUNDS = 3
"""The two bots take turns, so that a slow spell of the machine falls on both."""
WARMING_SHARE = 0.1
"""The first orders fill the caches, and are not timed."""
SETTINGS = {"WHITECELL_ACTIONS_PER_MINUTE": "1000000", "WHITECELL_BACKUPS_KEPT": "0"}


class Run(NamedTuple):
    waits: list[float]
    replies: list[float]
    memory: float = 0
    applied: int = 0
    pictures: float = 0


def measure(options, show):
    games, bare, real = chosen_games(options), [], []
    for number in range(1, ROUNDS + 1):
        show(f"load: round {number} of {ROUNDS}")
        bare += asyncio.run(_run(games, TABLES, options.rate, "benchmarks.bare_bot:main")).waits
        real.append(asyncio.run(_run(games, TABLES, options.rate)))
    little = asyncio.run(_run(games, FEW_TABLES, options.rate))
    waits, replies = (
        [each for run in real for each in run.waits],
        [each for run in real for each in run.replies],
    )
    memory, note = max(run.memory for run in real), f"{options.rate} orders a second"
    return [
        Row("acknowledgement, p99", _p99(waits), "ms", _p99(bare), at_most=3, note=note),
        Row("acknowledgement, median", median(waits), "ms", median(bare)),
        Row("acknowledgement, slowest", max(waits), "ms", at_most=3000),
        Row("the new panel, median", median(replies), "ms"),
        Row("the new panel, p99", _p99(replies), "ms"),
        Row("orders applied", sum(run.applied for run in real), at_least=ROUNDS * TABLES),
        Row("pictures that were sent", fmean(run.pictures for run in real), "%"),
        Row("memory, 1,000 tables against 10", memory, "MB", little.memory, at_most=2),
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
            given = await _give_orders(standin, tables, rate)
            waits = _delays(standin, given, "/callback")
            if not real:
                return Run(waits, [])
            for interaction in given:
                await interaction.reply()
            await wait_for(lambda: not bot.count("outbox"), "the outbox to empty", 300)
            sent = sum(bool(request.files) for request in standin.requests)
            dropped = sum("left out the picture" in str(request.json) for request in standin.requests)
            assert "Bug " not in bot.output, bot.output
            replies, applied = _delays(standin, given, "/@original"), bot.count("journal WHERE user_id")
            return Run(waits, replies, _memory(bot), applied, 100 * sent / (sent + dropped))


async def _warm_up(tables, bot):
    """A bot that has been up for a while has loaded every game, and started every kind of worker."""
    with closing(sqlite3.connect(bot.database)) as db, db:
        hard = "json_set(CAST(body AS TEXT), '$.level', 'hard')"
        db.execute(f"UPDATE tables SET body = CAST({hard} AS BLOB) WHERE id = 1")
    for table in tables:
        for command in ("hand", "board", "hint"):
            await table.player.slash(table.channel, command).reply()


async def _give_orders(standin, tables, rate):
    """One to each table, at random moments. Returns when each was given."""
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
    return sent


def _delays(standin, sent, ending):
    """Milliseconds from each order to the first request of a kind that answers it."""
    answers = [request for request in reversed(standin.requests) if request.path.endswith(ending)]
    times = {request.path.split("/")[3]: request.time for request in answers}
    delays = [1000 * (times[given.record.token] - at) for given, at in sent.items()]
    return delays[int(WARMING_SHARE * len(delays)) :]


def _memory(bot):
    return sum(map(_megabytes, [bot.pid, *bot.children()]))


def _megabytes(pid):
    """At the process's peak. A page that several processes share counts once."""
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text() + Path(f"/proc/{pid}/status").read_text()
    size = {name: int(amount) for name, amount in re.findall(r"(\w+):\s+(\d+) kB", lines)}
    return (size["Pss"] + size["VmHWM"] - size["VmRSS"]) / 1024

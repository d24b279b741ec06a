"""The trials of `load`. Each runs against whichever source is on the path, and prints its figures."""

import asyncio
import gc
import json
import os
import re
import runpy
import signal
import sqlite3
import sys
import time
from contextlib import asynccontextmanager, closing
from pathlib import Path
from random import Random

from tests.standins.bot_process import BotProcess
from tests.standins.messages import wait_for
from tests.standins.server import StandIn
from whitecell.engine.registry import find_game

TABLES, FEW_TABLES = 1000, 40
WARMED_TABLES = 10
WARMING_SHARE = 0.1
"""The first orders fill the caches, and are not timed."""
STUCK_SECONDS = 5
REPLAYED_ORDERS = 60
SETTINGS = {"WHITECELL_ACTIONS_PER_MINUTE": "1000000", "WHITECELL_BACKUPS_KEPT": "0"}


async def stream(source, games, rate):
    async with _running(source, games, TABLES) as (standin, bot, tables):
        given = await _give_orders(standin, tables, rate)
        await wait_for(lambda: not bot.count("outbox"), "the outbox to empty", 300)
        while "on its way" in "".join(panel.text for panel in _movers_panels(standin, tables, given)):  # noqa: ASYNC110
            await asyncio.sleep(3)
        warming = int(WARMING_SHARE * TABLES)
        return {
            "acknowledgements": _delays(standin, given, "/callback")[warming:],
            "panels": _delays(standin, given, "/@original")[warming:],
            "memory": [sum(map(_megabytes, [bot.pid, *bot.children()]))],
            "applied": [bot.count("journal WHERE user_id")],
            "pictured": [
                100 * bool(panel.files)
                for panel in _movers_panels(standin, tables, given)
                if panel.files or "left out" in panel.text
            ],
            "last picture": [max(each.time for each in standin.requests if each.files) - max(given.values())],
        }


async def watched(source, games, rate):
    """The same stream, with pages of the live map open."""
    # The release has no live map, so this cannot be imported beside it.
    from benchmarks.open_pages import SETTINGS, open_pages

    async with (
        _running(source, games, TABLES, SETTINGS) as (standin, bot, tables),
        open_pages(standin, tables) as updates,
    ):
        given = await _give_orders(standin, tables, rate)
        memory = sum(map(_megabytes, [bot.pid, *bot.children()]))
        panels = _delays(standin, given, "/@original")[int(WARMING_SHARE * TABLES) :]
        await asyncio.sleep(10)
        return {"panels": panels, "memory": [memory], "updates": [len(updates)]}


async def stuck(source, games, _):
    """The rules worker is frozen, as by a text that takes five seconds. That table's wait is left out."""
    async with _running(source, games, FEW_TABLES) as (standin, bot, tables):
        niceness = {pid: os.getpriority(os.PRIO_PROCESS, pid) - os.nice(0) for pid in bot.children()}
        worker = min((pid for pid in niceness if niceness[pid] > 0), key=niceness.get)
        os.kill(worker, signal.SIGSTOP)
        asyncio.get_running_loop().call_later(STUCK_SECONDS, os.kill, worker, signal.SIGCONT)
        given = await _give_orders(standin, tables, FEW_TABLES / STUCK_SECONDS)
        return {"panels": _delays(standin, given, "/@original")[1:]}


async def replay(source, _games, _rate):
    """A replay of Deluxe is drawn while `hard` takes over a seat at another table."""
    async with _running(source, [find_game("ww3"), find_game("deluxe")], FEW_TABLES) as (
        standin,
        bot,
        tables,
    ):
        server = standin.backend.get_channel(tables[0].channel).guild_id
        moderator = standin.add_user("Moderator", server, manage_server=True)
        long_game = tables[1].channel
        for seat in tables[1].position.umpire.ruleset.seats:
            await moderator.slash(long_game, "mod replace", seat=seat).reply()
        await wait_for(lambda: bot.count("journal WHERE match_id = 2") > REPLAYED_ORDERS, "a long game", 300)
        await moderator.click(await moderator.slash(long_game, "mod end").reply(), "Confirm").reply("Done")

        async def takeover(number):
            table, began = tables[number - 1], time.monotonic()
            entries = bot.count(journal := f"journal WHERE match_id = {number}")
            _make_hard(bot, number)
            moderator.slash(table.channel, "mod replace", seat=table.position.seat)
            await wait_for(lambda: bot.count(journal) > entries, "a move", 120)
            return [1000 * (time.monotonic() - began)]

        without = await takeover(3)
        await asyncio.sleep(5)
        await moderator.slash(long_game, "replay").reply("Drawing")
        return {"without": without, "during": await takeover(5)}


@asynccontextmanager
async def _running(source, games, count, more=None):
    """A bot that has been up for a while has loaded every game, and started every kind of worker."""
    stock = runpy.run_path(source / "benchmarks" / "stock.py")["stock"]
    async with StandIn(checking=False) as standin:
        settings = SETTINGS | (more or {}) | {"PYTHONPATH": os.environ["PYTHONPATH"]}
        bot = BotProcess(standin, env=settings, connect=False)
        tables = await stock(standin, bot.database, games, count)
        async with bot:
            await standin.wait_for(lambda: standin.gateway.connected and "Ready in" in bot.output, 120)
            _make_hard(bot, 1)
            for table in tables[:WARMED_TABLES]:
                for command in ("hand", "board", "hint"):
                    await table.player.slash(table.channel, command).reply()
            standin.requests.clear()
            yield standin, bot, tables
            assert "Bug " not in bot.output, bot.output


def _make_hard(bot, table_id):
    with closing(sqlite3.connect(bot.database)) as db, db:
        hard = "json_set(CAST(body AS TEXT), '$.level', 'hard')"
        db.execute(f"UPDATE tables SET body = CAST({hard} AS BLOB) WHERE id = ?", (table_id,))


async def _give_orders(standin, tables, rate):
    """One to each table, at random moments. Returns when each was given, once all are answered."""
    rng, sent, due = Random(0), {}, time.monotonic()
    # A pause of the stand-in would be charged to the bot.
    gc.disable()
    try:
        for table in rng.sample(tables, len(tables)):
            due += rng.expovariate(rate)
            await asyncio.sleep(due - time.monotonic())
            given = table.player.slash(table.channel, "order", text=table.position.order)
            sent[given] = time.monotonic()
        for given in reversed(sent):
            await given.reply()
    finally:
        gc.enable()
    return sent


def _delays(standin, sent, ending):
    """Milliseconds from each order to the first request of a kind that answers it."""
    answers = [request for request in reversed(standin.requests) if request.path.endswith(ending)]
    times = {request.path.split("/")[3]: request.time for request in answers}
    return [1000 * (times[given.record.token] - at) for given, at in sent.items()]


def _movers_panels(standin, tables, given):
    shown = [reply for each in given for reply in each.replies]
    shown += [each for player in {table.player for table in tables} for each in standin.messages(player.dm)]
    return [panel for panel in shown if "**Your move.**" in panel.text]


def _megabytes(pid):
    """At the process's peak. A page that several processes share counts once."""
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text() + Path(f"/proc/{pid}/status").read_text()
    size = {name: int(amount) for name, amount in re.findall(r"(\w+):\s+(\d+) kB", lines)}
    return (size["Pss"] + size["VmHWM"] - size["VmRSS"]) / 1024


if __name__ == "__main__":
    _, name, folder, orders_a_second, *names = sys.argv
    trial = {each.__name__: each for each in (stream, watched, stuck, replay)}[name]
    print(json.dumps(asyncio.run(trial(Path(folder), [*map(find_game, names)], int(orders_a_second)))))

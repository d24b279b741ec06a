"""Deluxe games of 12, 50 and 99 rounds: their size, and the peak memory to export, verify and import them."""

import asyncio
import contextlib
import io
import multiprocessing
import re
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.report import Row
from whitecell import cli
from whitecell.engine.errors import OrderError
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.orders.parser import split_lines
from whitecell.engine.packs.rulesets import build_ruleset
from whitecell.engine.registry import find_game, installed_games
from whitecell.engine.rules.dice import Key
from whitecell.referee import history, importing
from whitecell.referee.change import Caller
from whitecell.referee.desk import Desk
from whitecell.referee.limits import Limits
from whitecell.referee.uptime import Uptime
from whitecell.referee.workers.staff import Workers
from whitecell.store import matches, tables
from whitecell.store.database import Batch, open_database
from whitecell.store.records import Table

SHORT, LONG, LONGEST = 12, 50, 99
ID = 2**47
"""Of the table and the match. Like the next, it takes as many bytes as a real one."""
SNOWFLAKE = 1456074443980800031
TICK_SECONDS = 0.005


def measure(options, show):
    rows, peaks = [], {}
    with TemporaryDirectory() as folder:
        for rounds in (SHORT, LONG, LONGEST):
            show(f"records: playing {rounds} rounds")
            database = Path(folder, f"{rounds}.db")
            last, write, read = asyncio.run(_store(database, rounds))
            most, size = None if rounds == LONGEST else 5, database.stat().st_size / 1e6
            rows += [
                Row(f"{rounds} rounds, database", size, "MB", at_most=most, note=f"{last:,} entries"),
                Row(f"{rounds} rounds, packing an order", write, "ms"),
                Row(f"{rounds} rounds, reading a position", read, "ms"),
            ]
            for job in (_export, _verify, _import) if rounds != LONG else (_export,):
                show(f"records: {job.__name__[1:]} of {rounds} rounds")
                with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
                    peaks[job, rounds] = fresh.submit(_measured, job, database).result()
            size = database.with_suffix(".export").stat().st_size / 1e6
            rows.append(Row(f"{rounds} rounds, export", size, "MB", at_most=10 * 2**20 / 1e6))
    for job in (_export, _verify, _import):
        (peak, note), (baseline, _) = peaks[job, LONGEST], peaks[job, SHORT]
        name = f"peak memory of {job.__name__[1:]}, {LONGEST} rounds against {SHORT}"
        rows.append(Row(name, peak, "MB", baseline, at_most=1.5, note=note))
    return rows


def _play(umpire):
    """The computer's orders, one line at a time, as a person gives them."""
    while not umpire.result:
        seat = umpire.waiting()[0]
        for _, line in split_lines(umpire.advise(seat)):
            before = umpire.record.position
            try:
                yield before, umpire.order(seat, line, str(SNOWFLAKE + umpire.record.seq * 99991))
            except OrderError:
                break


async def _store(database, rounds):
    """The count of entries, and the median milliseconds to pack one and to read a position."""
    ruleset = build_ruleset(find_game("deluxe"), None, {"max_rounds": rounds})
    umpire, first = Umpire.start(ruleset, Key.new(0, 1), str(SNOWFLAKE))
    seats = {seat: [SNOWFLAKE] for seat in ruleset.seats}
    writes, reads = [], []
    async with open_database(database) as db:
        batch = Batch()
        tables.save(batch, Table(ID, 1, 1, "deluxe", "over", 1, seats=seats, match_id=ID), None)
        matches.create(batch, ID, ruleset)
        matches.append(batch, ID, matches.Journalled(first, None), time.time(), umpire.record.position)
        await db.commit(batch)
        for before, outcome in _play(umpire):
            batch, entry, began = Batch(False), matches.Journalled(outcome, SNOWFLAKE), time.perf_counter()
            matches.append(batch, ID, entry, time.time(), umpire.record.position, before)
            writes.append(1000 * (time.perf_counter() - began))
            matches.save(batch, ID, umpire.record)
            await db.commit(batch)
        for seq in range(1, umpire.record.seq, 37):
            began = time.perf_counter()
            await matches.position(db, ID, seq)
            reads.append(1000 * (time.perf_counter() - began))
    return umpire.record.seq, median(writes), median(reads)


def _measured(job, database):
    began = time.perf_counter()
    held = job(database)
    peak = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) * 1024 / 1e6
    loop = f"; the event loop waited {1000 * held:.0f} ms at most" if held else ""
    return peak, f"{time.perf_counter() - began:.0f} s{loop}"


def _export(database):
    async def export(desk):
        database.with_suffix(".export").write_bytes((await history.export(desk, ID))[0])

    return asyncio.run(_longest_wait(database, export))


def _verify(database):
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        cli.main(["verify", str(database.with_suffix(".export"))])


def _import(database):
    content, caller = database.with_suffix(".export").read_bytes(), Caller(1, 1, 2, "1", manages_server=True)
    return asyncio.run(
        _longest_wait(database, lambda desk: importing.import_game(desk, caller, content, "export", ""))
    )


async def _longest_wait(database, work):
    """Of another task on the event loop, while the work is done."""
    # The bot loads the games as it starts.
    installed_games()
    async with open_database(database) as db:
        task = asyncio.create_task(work(Desk(db, Uptime(time.time, 0), Limits(), Workers())))
        longest = 0
        while not task.done():
            began = time.perf_counter()
            await asyncio.sleep(TICK_SECONDS)
            longest = max(longest, time.perf_counter() - began - TICK_SECONDS)
        await task
    return longest

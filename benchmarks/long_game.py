"""One order late in a game of WW III that is kept going for ten times its usual length, and early on."""

import asyncio
import itertools
import time
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory

from benchmarks.report import Row
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.packs.rulesets import build_ruleset
from whitecell.engine.registry import find_game
from whitecell.referee import history, playing, proposals, recording
from whitecell.referee.change import Caller
from whitecell.referee.desk import Desk
from whitecell.referee.limits import Limits
from whitecell.referee.uptime import Uptime
from whitecell.referee.workers.rulings import Applied
from whitecell.referee.workers.staff import Workers
from whitecell.store.database import open_database
from whitecell.store.records import Table

USUAL_ORDERS = 170
REPEATS = 30
TABLE = 1
HOLDERS = {"nato": 1, "pact": 2}
_interactions = itertools.count(10**18)


def measure(options, show):
    with TemporaryDirectory() as folder:
        (late_times, late_bytes), (early_times, early_bytes) = asyncio.run(_run(Path(folder))).values()
    return [
        Row("a late order against an early one", median(late_times), "ms", median(early_times), at_most=1.2),
        Row("bytes that it writes", fmean(late_bytes), "kB", fmean(early_bytes), at_most=1.2),
    ]


def _caller(seat):
    return Caller(HOLDERS[seat], 1, 1, str(next(_interactions)))


async def _run(folder):
    async with AsyncExitStack() as stack:
        found = {}
        for orders in (10 * USUAL_ORDERS, USUAL_ORDERS // 3):
            path = folder / f"{orders}.db"
            db = await stack.enter_async_context(open_database(path))
            desk = Desk(db, Uptime(time.time, 0), Limits(), Workers())
            await _play(desk, orders)
            found[desk, path.with_name(f"{path.name}-wal")] = [], []
        for _ in range(REPEATS):
            for (desk, log), (times, written) in found.items():
                await desk.db.purge_log()
                began = time.perf_counter()
                await playing.give_order(desk, _caller("nato"), TABLE, "nato", "pass", None)
                await history.since_last_order(desk, await desk.table(TABLE), "nato", HOLDERS["nato"])
                times.append(1000 * (time.perf_counter() - began))
                written.append(log.stat().st_size / 1000)
                assert not await proposals.undo(desk, _caller("nato"), TABLE, "nato", None)
                await desk.db.write("DELETE FROM outbox")
        return found


async def _play(desk, orders):
    """To the first ground contest after that many orders. Lost tokens are given back, and no nuke flies."""
    seats = {seat: [user] for seat, user in HOLDERS.items()}
    change = await desk.start(Table(TABLE, 1, 1, "ww3", "lobby", 1, seats=seats), None)
    await desk.begin_match(change, build_ruleset(find_game("ww3")))
    await desk.commit(change, None)
    for count in itertools.count():
        async with desk.change(TABLE) as change:
            umpire = Umpire(change.snapshot.ruleset, change.snapshot.record)
            state = umpire.position.state
            if count >= orders and state.phase == "ground1" and len(umpire.waiting()) == 2:
                return
            for side, kinds in (("nato", ("europe", "air", "naval", "ground")), ("pact", ("superpower",))):
                for kind in (*kinds, "superpower"):
                    if state.sides[side].tokens[kind] < 5:
                        recording.record(
                            change, Applied.to(umpire, umpire.adjust(f"tokens.{side}.{kind}", 10))
                        )
            if state.sides["pact"].tokens["ground"] < state.sides["nato"].tokens["ground"] + 8:
                recording.record(change, Applied.to(umpire, umpire.adjust("tokens.pact.ground", 30)))
                recording.record(change, Applied.to(umpire, umpire.adjust("tokens.nato.ground", 10)))
        seat = umpire.waiting()[0]
        order = umpire.game.default_answer(umpire.view(seat)) or umpire.advise(seat)
        await playing.give_order(desk, _caller(seat), TABLE, seat, order, None)
        await desk.db.write("DELETE FROM outbox")

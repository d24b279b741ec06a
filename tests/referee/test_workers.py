"""Real worker processes."""

import asyncio
import os
import signal
import sys
import time
from pathlib import Path

import pytest

from whitecell import Match, OrderError
from whitecell.engine.matches.undo import UndoNeedsConsentError
from whitecell.panel import menus
from whitecell.referee.errors import TooLargeError, WorkerBugError, trace_of
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.workers import jobs, rulings
from whitecell.referee.workers.pool import Pool
from whitecell.referee.workers.worker import Caps

CAPS = Caps(seconds=60, megabytes=512, slow_after=60, depth=4)


def modules():
    return set(sys.modules)


def wait_for_file(path):
    while not path.exists():
        time.sleep(0.01)
    return os.getpid()


def nap():
    """Long enough for Pebble to end the process, if the job has been cancelled."""
    time.sleep(0.3)
    return os.getpid()


def die_once(mark):
    if not mark.exists():
        mark.touch()
        os._exit(1)
    return "done"


def fail(card):
    raise KeyError(card)


@pytest.fixture
def umpire():
    return Match.new("ww3", seed=1)._umpire


@pytest.fixture
def snapshot(umpire):
    return Snapshot(1, umpire.ruleset, umpire.record)


@pytest.fixture
async def pool(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2])
    # The pool sets it for good, and other tests start programs from the working folder.
    monkeypatch.setenv("PYTHONSAFEPATH", "1")
    made = Pool(1, CAPS)
    yield made
    await made.stop()


async def test_a_worker_is_another_process_that_chooses_and_draws_as_the_library_does(pool, umpire, snapshot):
    assert await pool.call(1, os.getpid) == await pool.call(2, os.getpid) != os.getpid()
    assert (await pool.run(jobs.move, snapshot, "pact", "normal")).order == umpire.advise("pact")
    assert (await pool.run(jobs.board, snapshot, None)).png == Match(umpire).picture(None)


async def test_a_worker_that_dies_is_replaced_and_the_job_is_done(pool, tmp_path):
    assert await pool.call(1, die_once, tmp_path / "mark") == "done" and pool.lost == 1
    os.kill(await pool.call(1, os.getpid), signal.SIGKILL)
    await asyncio.sleep(0.3)
    assert await pool.call(1, os.getpid)


@pytest.mark.parametrize("job", [(time.sleep, 600), (sum, range(10**12))])
async def test_a_job_past_its_time_is_refused_with_the_cause(pool, job):
    pool.caps = CAPS._replace(seconds=0.1)
    with pytest.raises(TooLargeError, match=r"more than 0\.1 s"):
        await pool.call(1, *job)
    pool.caps = CAPS
    assert await pool.call(1, os.getpid)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
async def test_a_job_past_its_memory_is_refused_with_the_cause(pool):
    with pytest.raises(TooLargeError, match="more than 512 MB"):
        await pool.call(1, bytearray, 600 * 2**20)
    assert await pool.call(1, os.getpid)


async def test_a_slow_table_holds_up_itself_and_no_other(pool, tmp_path):
    pool.caps = CAPS._replace(slow_after=0.05)
    slow, behind = (asyncio.create_task(pool.call(1, wait_for_file, tmp_path / "go")) for _ in range(2))
    await asyncio.sleep(0)
    other = await pool.call(2, os.getpid)
    assert not slow.done() and not behind.done()
    (tmp_path / "go").touch()
    assert await slow != other and await behind
    assert len(pool._workers) == 1


async def test_the_worker_with_full_caches_outlasts_the_one_that_stood_in_for_it(pool, tmp_path):
    pool.caps = CAPS._replace(slow_after=0.2)
    first = await pool.call(1, os.getpid)
    slow = asyncio.create_task(pool.call(1, wait_for_file, tmp_path / "go"))
    await asyncio.sleep(0)
    assert await pool.call(2, nap) != first
    pool._workers[0]._caps = CAPS
    (tmp_path / "go").touch()
    assert await slow == first
    assert await pool.call(3, os.getpid) == first and len(pool._workers) == 1


async def test_a_bug_in_a_worker_comes_back_without_its_message(pool):
    with pytest.raises(WorkerBugError) as raised:
        await pool.call(1, fail, "Ambush")
    assert "in fail\nKeyError" in trace_of(raised.value) and "Ambush" not in trace_of(raised.value)


async def test_a_worker_applies_and_refuses_orders_as_the_library_does(pool, umpire, snapshot):
    def given(text):
        return pool.run(rulings.order, snapshot, umpire.record, "pact", text, "cause")

    with pytest.raises(UndoNeedsConsentError):
        await given("undo")
    with pytest.raises(OrderError) as there:
        await given("play Nonsense")
    with pytest.raises(OrderError) as here:
        umpire.order("pact", "play Nonsense")
    assert str(there.value) == str(here.value)
    applied = await given(text := umpire.advise("pact"))
    assert applied == rulings.Applied.to(umpire, umpire.order("pact", text, "cause"))


async def test_menus_are_made_without_loading_discord(pool, umpire, snapshot):
    assert (await pool.run(menus.home, snapshot, "pact", True)).prompt == umpire.prompt("pact")
    assert "discord" not in await pool.call(1, modules)


async def test_a_cancelled_job_gives_up_its_turn(pool):
    running, waiting = (asyncio.create_task(pool.call(owner, time.sleep, 600)) for owner in (1, 2))
    await asyncio.sleep(0.1)
    waiting.cancel()
    running.cancel()
    assert await pool.call(3, os.getpid)

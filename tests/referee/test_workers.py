"""Real worker processes."""

import asyncio
import os
import sys
import time
from pathlib import Path

import pytest

from whitecell import Match, OrderError
from whitecell.chat import menus
from whitecell.engine.undo import UndoNeedsConsentError
from whitecell.referee.errors import WorkerBugError, trace_of
from whitecell.referee.workers import jobs, rulings
from whitecell.referee.workers.pool import OverloadError, Pool, WorkerLostError


def own_id(ruleset, position):
    return os.getpid()


def environment(ruleset, position):
    print("A stray print must not be taken for an answer.")
    return dict(os.environ)


def modules(ruleset, position):
    return set(sys.modules)


def hang(ruleset, position):
    time.sleep(600)


def die_once(ruleset, position, mark):
    if not mark.exists():
        mark.touch()
        os._exit(1)
    return "done"


def fail(ruleset, position, card):
    raise KeyError(card)


@pytest.fixture
def umpire():
    return Match.new("ww3", seed=1)._umpire


@pytest.fixture
async def pool(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    monkeypatch.setenv("DISCORD_TOKEN", "secret.token")
    made = Pool(1, 60, most_waiting=2)
    yield made
    await made.stop()


async def test_a_worker_is_another_process_that_chooses_and_draws_as_the_library_does(pool, umpire):
    assert await pool.run(own_id, umpire) == await pool.run(own_id, umpire) != os.getpid()
    assert (await pool.run(jobs.move, umpire, "pact", "normal")).order == umpire.advise("pact")
    assert (await pool.run(jobs.board, umpire, None)).png == Match(umpire).picture(None)
    assert "DISCORD_TOKEN" not in await pool.run(environment, umpire)


async def test_a_worker_that_dies_is_replaced_and_the_job_is_done(pool, umpire, tmp_path):
    assert await pool.run(die_once, umpire, tmp_path / "mark") == "done"
    assert pool.lost == 1 and len(pool.processes) == 1


async def test_a_worker_that_overruns_is_ended(pool, umpire):
    pool._seconds = 0.3
    with pytest.raises(WorkerLostError):
        await pool.run(hang, umpire)
    pool._seconds = 60
    assert not pool.processes and await pool.run(own_id, umpire)


async def test_a_bug_in_a_worker_comes_back_without_its_message(pool, umpire):
    with pytest.raises(WorkerBugError) as raised:
        await pool.run(fail, umpire, "Ambush")
    assert "in fail\nKeyError" in trace_of(raised.value) and "Ambush" not in trace_of(raised.value)


async def test_a_worker_applies_and_refuses_orders_as_the_library_does(pool, umpire):
    def given(text):
        return pool.run(rulings.order, umpire, umpire.record, "pact", text, "cause")

    with pytest.raises(UndoNeedsConsentError):
        await given("undo")
    with pytest.raises(OrderError) as there:
        await given("play Nonsense")
    with pytest.raises(OrderError) as here:
        umpire.order("pact", "play Nonsense")
    assert str(there.value) == str(here.value)
    applied = await given(text := umpire.advise("pact"))
    assert applied == (
        umpire.order("pact", text, "cause"),
        umpire.record,
        (umpire.waiting(), umpire.headline()),
    )


async def test_menus_are_made_without_loading_discord(pool, umpire):
    assert (await pool.run(menus.home, umpire, "pact", True)).prompt == umpire.prompt("pact")
    assert "discord" not in await pool.run(modules, umpire)


async def test_under_overload_the_stalest_jobs_are_dropped(pool, umpire):
    answers = await asyncio.gather(*(pool.run(own_id, umpire) for _ in range(5)), return_exceptions=True)
    assert [isinstance(answer, OverloadError) for answer in answers] == [False, True, True, False, False]


async def test_a_cancelled_job_gives_up_its_turn(pool, umpire):
    running, waiting = (asyncio.create_task(pool.run(hang, umpire)) for _ in range(2))
    await asyncio.sleep(0.1)
    waiting.cancel()
    running.cancel()
    assert await pool.run(own_id, umpire)

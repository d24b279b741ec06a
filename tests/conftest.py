import compileall
import gc
import itertools

import pytest
from hypothesis import HealthCheck, settings

from tests.chat.club import open_club
from whitecell.engine.rules.dice import Key
from whitecell.referee import uptime

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure(config):
    # Where Python is told to write no bytecode, each bot process of a test would compile it all again.
    if not hasattr(config, "workerinput"):
        compileall.compile_dir(config.rootpath / "bot", quiet=2)


def pytest_collection_finish():
    """What is loaded by now stays, and need not be searched for garbage again and again."""
    gc.freeze()
    gc.set_threshold(30_000)


@pytest.fixture
def database(tmp_path):
    return tmp_path / "whitecell.db"


@pytest.fixture
def seeded(monkeypatch):
    """Real games have no seed. Here each secret follows from the one before, so that a failure repeats."""
    new, seeds = Key.new, itertools.count()
    monkeypatch.setattr(
        Key, "new", lambda first, seed=None: new(first, next(seeds) if seed is None else seed)
    )


@pytest.fixture
def bugs(caplog):
    """The bugs that the bot has reported. Any that the test does not take out fail it."""
    expected = []
    yield expected
    found = [record.trace for record in caplog.get_records("call") if record.msg.startswith("Bug ")]
    assert len(found) == len(expected), "\n".join(found)


@pytest.fixture
async def club(database, seeded, bugs):
    async with open_club(database) as opened:
        yield opened


@pytest.fixture
def slow_ticks(monkeypatch):
    """For tests in which days pass: the clock ticks every quarter of an hour. It must come before `club`."""
    monkeypatch.setattr(uptime, "TICK_SECONDS", 900)

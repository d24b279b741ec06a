"""A real bot process, pointed at the stand-in, that can be killed and started again."""

import asyncio
import os
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.standins.messages import PATIENCE_SECONDS, wait_for

REPOSITORY = Path(__file__).resolve().parents[2]


def _children(pid):
    found = []
    for listed in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(FileNotFoundError, ProcessLookupError):
            found += map(int, listed.read_text().split())
    return found


class BotProcess:
    """`async with` starts it and waits for it to connect, unless `connect` is false, and kills it after."""

    def __init__(self, standin, entry="whitecell.cli:main", *, arguments=(), env=None, connect=True):
        self._folder = TemporaryDirectory(prefix="whitecell-")
        self.folder = Path(self._folder.name)
        self.database = self.folder / "whitecell.db"
        #: Read at each start. Nothing of the developer's own bot gets in.
        self.env = {
            **{name: value for name, value in os.environ.items() if not name.startswith("WHITECELL_")},
            "DISCORD_TOKEN": standin.token,
            "WHITECELL_DB": str(self.database),
            "PYTHONPATH": str(REPOSITORY),
            "PYTHONUNBUFFERED": "1",
            **(env or {}),
        }
        self._standin = standin
        self._command = [sys.executable, "-m", "tests.standins.launcher", standin.address, entry, *arguments]
        self._connect = connect
        self._log = self.folder / "output.log"
        self._process = None

    async def __aenter__(self):
        try:
            await self.start(self._connect)
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, error_type=BaseException, *_):
        await self.kill()
        if error_type:
            print(self.output)
        self._folder.cleanup()

    @property
    def running(self):
        return self._process is not None and self._process.returncode is None

    @property
    def output(self):
        """All that it has printed, over every start."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def pid(self):
        return self._process.pid

    def query(self, sql, *values):
        with closing(sqlite3.connect(self.database, timeout=30)) as connection:
            return connection.execute(sql, values).fetchall()

    def count(self, rows):
        return self.query(f"SELECT count(*) FROM {rows}")[0][0]

    def children(self):
        """The ids of all the processes that it has started. Linux only."""
        found = _children(self.pid)
        return [*found, *self.workers()]

    def workers(self):
        """Those that its fork server has started."""
        return [worker for child in _children(self.pid) for worker in _children(child)]

    async def start(self, connect=True):
        assert not self.running
        gateway = self._standin.gateway
        identifies = gateway.identifies
        with self._log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *self._command,
                cwd=self.folder,
                env=self.env,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        if connect:
            await wait_for(lambda: gateway.identifies > identifies or not self.running, "the bot to connect")
            assert self.running, f"The bot exited with {self._process.returncode}:\n{self.output}"

    async def exited(self):
        """Wait for its exit code."""
        return await asyncio.wait_for(self._process.wait(), PATIENCE_SECONDS)

    async def kill(self):
        """SIGKILL."""
        if self.running:
            with suppress(ProcessLookupError):
                self._process.kill()
            await self.exited()

    async def terminate(self):
        """SIGTERM; returns the exit code."""
        self._process.terminate()
        return await self.exited()

    async def restart(self):
        """SIGKILL, then start again on the same database."""
        await self.kill()
        await self.start()

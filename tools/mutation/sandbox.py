"""The package and its tests in a folder of their own, so that no mutant is ever in the working tree."""

import multiprocessing
import os
import pickle
import shutil
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import coverage
import pytest

from tools.mutation.mutants import Mutant

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "bot" / "whitecell"
LIBRARIES = [
    "pytest",
    "coverage",
    "hypothesis.strategies",
    "discord",
    "simcord",
    "PIL.ImageDraw",
    "numpy",
    __name__,
]
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(LIBRARIES)


class _Recorder:
    """A pytest plug-in that notes which lines each test runs, and how long it takes."""

    def __init__(self, file: Path, package: Path) -> None:
        self.file, self.seconds = file, {}
        self.coverage = coverage.Coverage(str(file.with_suffix(".coverage")), source=[str(package)])
        self.coverage.start()

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self.coverage.switch_context(nodeid)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.seconds[report.nodeid] = self.seconds.get(report.nodeid, 0) + report.duration

    def pytest_sessionfinish(self) -> None:
        self.coverage.stop()
        self.coverage.save()
        self.file.write_bytes(pickle.dumps(self.seconds))


def _pytest(folder: Path, arguments: Sequence[str], record: bool) -> None:
    os.chdir(folder)
    sys.path[:0], sys.dont_write_bytecode = [str(folder / "bot"), str(folder)], False
    plugins = [_Recorder(folder / "record", folder / "bot")] if record else []
    with (folder / "output").open("w") as output, redirect_stdout(output), redirect_stderr(output):
        options = [
            "-xq",
            "--tb=line",
            "-p",
            "no:cacheprovider",
            "-W",
            "ignore::pytest.PytestAssertRewriteWarning",
        ]
        sys.exit(pytest.main([*options, *arguments], plugins))


class Sandbox:
    def __init__(self, folder: Path, tests: Sequence[str]) -> None:
        """Runs the tests once, to learn which of them reach each line."""
        self._folder, self._package = folder, folder / "bot" / "whitecell"
        for part in ("bot", "rules", "images", "tests"):
            shutil.copytree(ROOT / part, folder / part)
        shutil.copy(ROOT / "pyproject.toml", folder)
        if not self._passes(tests, None, record=True):
            sys.exit(f"The tests fail with no mutant:\n{(folder / 'output').read_text()}")
        self._seconds: dict[str, float] = pickle.loads((folder / "record").read_bytes())
        self._coverage = coverage.Coverage(str(folder / "record.coverage"))
        self._coverage.load()

    def report_uncovered(self, files: Sequence[Path]) -> None:
        self._coverage.report(
            [str(self._copied(path)) for path in files], show_missing=True, skip_covered=True
        )

    def catches(self, mutant: Mutant) -> bool:
        """By the tests that reach its statement, the quickest first. A mutant that hangs is caught."""
        path = self._copied(mutant.path)
        reached = self._coverage.get_data().contexts_by_lineno(str(path))
        tests = {test for line in mutant.statement for test in reached.get(line, ())}
        # What runs on import can matter to any test.
        tests = sorted(
            self._seconds if "" in tests else tests, key=lambda test: (round(self._seconds[test], 1), test)
        )
        original = path.read_text("utf-8")
        self._write(path, mutant.code)
        try:
            return bool(tests) and not self._passes(tests, 30 + 2 * sum(map(self._seconds.get, tests)))
        finally:
            self._write(path, original)

    def _copied(self, path: Path) -> Path:
        return self._package / path.relative_to(PACKAGE)

    def _write(self, path: Path, code: str) -> None:
        path.write_text(code, "utf-8")
        # Python trusts its cache by size and second, and two mutants can share both.
        for cached in path.parent.glob(f"__pycache__/{path.stem}.*"):
            cached.unlink()

    def _passes(self, arguments: Sequence[str], seconds: float | None, record: bool = False) -> bool:
        process = _FORKS.Process(target=_pytest, args=(self._folder, arguments, record))
        process.start()
        process.join(seconds)
        process.kill()
        process.join()
        return process.exitcode == 0

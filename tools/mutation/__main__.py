"""`python -m tools.mutation PART`: tries a random sample of mutants, and prints those that the tests miss."""

import argparse
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tools.mutation.mutants import Mutant, mutants_of

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "bot" / "whitecell"
# Each part's tests. A kit is held by its own, and by those of the games that use it.
TESTS = {
    **{f"games/{game}": [f"games/{game}"] for game in ("ww3", "east_west", "nato_warsaw", "waw85", "deluxe")},
    "kits/areas": ["kits/areas", "games/nato_warsaw", "games/deluxe"],
    "kits/hexes": ["kits/test_hexes.py", "games/east_west", "games/waw85"],
    "kits/cards": ["games/ww3", "games/waw85"],
}
# What shows, checks, stores or plays a game, and decides nothing in it.
NOT_RULES = {
    *("computer", "pictures", "scene", "view", "narration", "wording", "prompts", "references", "symbols"),
    *("adjust", "checks", "data", "migrations", "game"),
}


def rule_files(part: str, only: str) -> list[Path]:
    folder = PACKAGE / part
    return [
        path
        for path in sorted(folder.rglob("*.py"))
        if NOT_RULES.isdisjoint(path.relative_to(folder).with_suffix("").parts) and only in str(path)
    ]


class Copy:
    """The package in a folder of its own, so that no mutant is ever in the working tree."""

    def __init__(self, folder: Path, part: str) -> None:
        self.package = folder / "bot" / "whitecell"
        shutil.copytree(PACKAGE, self.package)
        for data in ("rules", "images"):
            (folder / data).symlink_to(ROOT / data)
        shutil.copytree(ROOT / "tests", folder / "tests")
        shutil.copy(ROOT / "pyproject.toml", folder)
        self.folder = folder
        self.tests = [*(f"tests/{path}" for path in TESTS[part]), "-k", "rule or kits"]

    def python(self, *arguments: str, timeout: float | None = None) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [sys.executable, "-m", *arguments],
            cwd=self.folder,
            env=os.environ | {"PYTHONPATH": str(self.package.parent), "PYTHONDONTWRITEBYTECODE": ""},
            capture_output=True,
            text=True,
            timeout=timeout,
        )

    def test(self, *runner: str, timeout: float | None = None) -> subprocess.CompletedProcess[str]:
        return self.python(*runner, "pytest", "-xq", "--tb=no", *self.tests, timeout=timeout)

    def path_of(self, path: Path) -> Path:
        return self.package / path.relative_to(PACKAGE)

    def catches(self, mutant: Mutant, timeout: float) -> bool:
        path = self.path_of(mutant.path)
        path.write_text(mutant.code, encoding="utf-8")
        # Python trusts its cache by size and second, and two mutants can share both.
        shutil.rmtree(path.parent / "__pycache__", ignore_errors=True)
        try:
            return self.test(timeout=timeout).returncode != 0
        except subprocess.TimeoutExpired:
            return True
        finally:
            shutil.copy(mutant.path, path)
            shutil.rmtree(path.parent / "__pycache__", ignore_errors=True)

    def uncovered(self, files: list[Path]) -> str:
        self.test("coverage", "run", "--branch", "--source", str(self.package), "-m")
        paths = (str(self.path_of(path)) for path in files)
        return self.python("coverage", "report", "--show-missing", "--skip-covered", *paths).stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=TESTS)
    parser.add_argument("--sample", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="only the files that have this in their path")
    parser.add_argument("--uncovered", action="store_true", help="first list the lines that no test runs")
    given = parser.parse_args()
    files = rule_files(given.part, given.only)
    mutants = [mutant for path in files for mutant in mutants_of(path)]
    sample = random.Random(given.seed).sample(mutants, min(given.sample, len(mutants)))
    with tempfile.TemporaryDirectory() as folder:
        copy, began = Copy(Path(folder), given.part), time.monotonic()
        if (untouched := copy.test()).returncode:
            sys.exit(f"The tests fail with no mutant:\n{untouched.stdout}")
        timeout = 4 * (time.monotonic() - began)
        if given.uncovered:
            print(copy.uncovered(files), flush=True)
        caught = 0
        for mutant in sample:
            if copy.catches(mutant, timeout):
                caught += 1
            else:
                print(f"{mutant.path.relative_to(ROOT)}:{mutant.line}\n{mutant.diff}", flush=True)
    print(f"{given.part}, seed {given.seed}: caught {caught} of {len(sample)}, drawn from {len(mutants)}")


if __name__ == "__main__":
    main()

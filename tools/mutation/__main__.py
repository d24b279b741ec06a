"""`python -m tools.mutation PART`: tries a random sample of mutants, and prints those that the tests miss."""

import argparse
import random
import tempfile
from pathlib import Path

from tools.mutation.mutants import mutants_of
from tools.mutation.sandbox import PACKAGE, ROOT, Sandbox

# Each part's tests. A kit is held by its own, and by those of the games that use it.
TESTS = {
    **{f"games/{game}": [f"games/{game}"] for game in ("ww3", "east_west", "nato_warsaw", "waw85", "deluxe")},
    "kits/areas": ["kits/areas", "games/nato_warsaw", "games/deluxe"],
    "kits/hexes": ["kits/test_hexes.py", "games/east_west", "games/waw85"],
    "kits/cards": ["games/ww3", "games/waw85"],
}
# What shows, checks, stores or plays a game, and decides nothing in it.
NOT_RULES = {
    *("computer", "scene", "view", "narration", "wording", "prompts", "references", "symbols"),
    *("adjust", "checks", "data", "migrations", "game"),
    *("questions", "threats", "briefing", "drafts", "slots", "sheets"),
}


def rule_files(part: str, only: str) -> list[Path]:
    folder = PACKAGE / part
    return [
        path
        for path in sorted(folder.rglob("*.py"))
        if NOT_RULES.isdisjoint(path.relative_to(folder).with_suffix("").parts) and only in str(path)
    ]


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
        sandbox = Sandbox(
            Path(folder), [*(f"tests/{path}" for path in TESTS[given.part]), "-k", "rule or kits"]
        )
        if given.uncovered:
            sandbox.report_uncovered(files)
        caught = 0
        for mutant in sample:
            if sandbox.catches(mutant):
                caught += 1
            else:
                print(f"{mutant.path.relative_to(ROOT)}:{mutant.line}\n{mutant.diff}", flush=True)
    print(f"{given.part}, seed {given.seed}: caught {caught} of {len(sample)}, drawn from {len(mutants)}")


if __name__ == "__main__":
    main()

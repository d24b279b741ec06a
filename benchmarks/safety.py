"""A long run of the safety test: python -m benchmarks.safety [FIRST_SEED [SEEDS]]"""

import asyncio
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.chat.test_safety import try_seed

ACTS = 150


def main(first=100, seeds=20):
    done = Counter()
    for seed in range(first, first + seeds):
        print(f"Seed {seed}", flush=True)
        with TemporaryDirectory() as folder:
            done += asyncio.run(try_seed(Path(folder, "whitecell.db"), seed, ACTS))
    print(f"{seeds * ACTS} acts held. Those that changed the table: {dict(done)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

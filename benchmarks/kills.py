"""Kills a real bot process at random moments of play, and checks that nothing is lost.

python -m benchmarks.kills --kills 200
"""

import argparse
import asyncio
import contextlib
import io

from tests.faults.killing import play_and_kill
from tests.faults.wired import wired


async def soak(kills, seed):
    async with wired() as world:
        return await play_and_kill(world, kills, seed)


def main():
    parser = argparse.ArgumentParser(description="Kill the bot at random moments of play.")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with contextlib.redirect_stdout(io.StringIO()):
        tally = asyncio.run(soak(args.kills, args.seed))
    for name, count in sorted(tally.items()):
        print(f"{count:6}  {name}")
    print("Nothing was lost, repeated or rolled again.")


if __name__ == "__main__":
    main()

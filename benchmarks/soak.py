"""Many random games under the contract suite's checks.

python -m benchmarks.soak ww3 --games 2000
"""

import argparse
import sys
import traceback

from tests.contract.checks import check_game
from whitecell import Match


def main():
    parser = argparse.ArgumentParser(description="Many random games under the contract suite's checks.")
    parser.add_argument("game")
    parser.add_argument("--scenario", help="by default, each in turn")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--spacing", type=int, default=8, help="1 checks as often as the tests do (8)")
    args = parser.parse_args()
    scenarios = [args.scenario] if args.scenario else Match.scenarios(args.game)
    orders = failures = 0
    for seed in range(args.seed, args.seed + args.games):
        scenario = scenarios[seed % len(scenarios)]
        try:
            orders += check_game(args.game, scenario, seed, pictures=seed % 50 == 0, spacing=args.spacing)
        except Exception:
            failures += 1
            print(f"{scenario}, seed {seed}:\n{traceback.format_exc()}", flush=True)
        if (done := seed - args.seed + 1) % 25 == 0:
            print(f"{done} played", file=sys.stderr, flush=True)
    print(f"{args.games} games, {orders} orders, {failures} failures")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())

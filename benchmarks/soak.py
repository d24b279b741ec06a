"""Many random games under the contract suite's checks.

python -m benchmarks.soak ww3 --games 2000
python -m benchmarks.soak ww3 --with packs
python -m benchmarks.soak ww3 --with adjustments
"""

import argparse
import sys
import traceback

from tqdm import tqdm

from tests.contract.adjustments import check_adjusted_game
from tests.contract.checks import check_game
from tests.contract.packs import check_pack, generated_pack
from whitecell import Match

PACK_ORDERS, ADJUSTED_ORDERS = 100, 400


def main():
    parser = argparse.ArgumentParser(description="Many random games under the contract suite's checks.")
    parser.add_argument("game")
    parser.add_argument("--with", dest="twist", choices=("packs", "adjustments"), help="random ones of these")
    parser.add_argument("--scenario", help="by default, each in turn")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--spacing", type=int, default=8, help="1 checks as often as the tests do (8)")
    args = parser.parse_args()
    scenarios = [args.scenario] if args.scenario else Match.scenarios(args.game)
    failures = 0
    for seed in tqdm(range(args.seed, args.seed + args.games), unit="game", leave=False):
        scenario, clues = scenarios[seed % len(scenarios)], []
        try:
            _play(args, scenario, seed, clues)
        except Exception:
            failures += 1
            tqdm.write("\n".join([f"{scenario}, seed {seed}:", *clues[-10:], traceback.format_exc()]))
    print(f"{args.games} games, {failures} failures")
    return 1 if failures else 0


def _play(args, scenario, seed, clues):
    """`clues` gains the pack, or the orders and adjustments."""
    if args.twist == "packs":
        clues.append(generated_pack(args.game, scenario, seed))
        check_pack(clues[0], seed, PACK_ORDERS)
    elif args.twist == "adjustments":
        check_adjusted_game(args.game, scenario, seed, ADJUSTED_ORDERS, clues)
    else:
        check_game(args.game, scenario, seed, pictures=seed % 50 == 0, spacing=args.spacing)


if __name__ == "__main__":
    sys.exit(main())

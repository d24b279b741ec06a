"""Plays seeded games on an old commit, gives the same orders to a new one, and shows where they differ."""

import sys
from argparse import ArgumentParser, Namespace
from concurrent.futures import ThreadPoolExecutor

from tools.guard.checkouts import ROOT, checkout, run
from tools.guard.comparing import compare
from tools.guard.recordings import Size, scenarios

SAMPLE = Size(range(1, 2), 0, 400)
FULL = Size(range(10), 2500, None)


def arguments() -> Namespace:
    parser = ArgumentParser("python -m tools.guard", description=__doc__)
    parser.add_argument("old", help="a commit; its games are recorded once, in .guard/")
    parser.add_argument("new", nargs="?", help="a commit; by default the working tree")
    parser.add_argument("--full", action="store_true", help="hundreds of whole games, in place of a sample")
    parser.add_argument("--game", action="append", help="only this game; may be repeated")
    parser.add_argument("--scenario", action="append", help="only this scenario; may be repeated")
    parser.add_argument(
        "--skip", action="append", default=[], choices=("advise", "picture"), help="what is meant to change"
    )
    parser.add_argument("--jobs", type=int, default=1, help="how many processes")
    return parser.parse_args()


def main(args: Namespace) -> str | None:
    old, new = checkout(args.old), checkout(args.new) if args.new else ROOT
    chosen = [
        (game, scenario)
        for game, scenario in run(old, scenarios)
        if game in (args.game or [game]) and scenario in (args.scenario or [scenario])
    ]
    if not chosen:
        return "There is no such game or scenario."
    size, games, orders, differing = FULL if args.full else SAMPLE, 0, 0, 0
    with ThreadPoolExecutor(args.jobs) as pool:
        results = pool.map(lambda pair: compare(old, new, *pair, size, args.skip), chosen)
        for (game, scenario), found in zip(chosen, results, strict=True):
            verdict = f"{found.differing} differ\n{found.first}\n" if found.differing else "the same"
            print(f"{game} {scenario}: {found.games} games, {found.orders:,} orders, {verdict}", flush=True)
            games, orders, differing = games + found.games, orders + found.orders, differing + found.differing
    if differing:
        return f"{differing} of {games} games differ."
    print(f"All {games} games, with {orders:,} orders, are the same.")
    return None


if __name__ == "__main__":
    sys.exit(main(arguments()))

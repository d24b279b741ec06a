"""Measures World at War 85's balance and computer player, and soaks it. Its page has the figures.

python -m benchmarks.waw85 [balance|strength|soak] [--games N] [--seed N] [--scenario NAME ...]
"""

import argparse
import sys
import time
from collections import Counter
from random import Random
from typing import get_args

from tests.contract.checks import check_point
from whitecell import Match
from whitecell.engine.orders.parser import resolve
from whitecell.engine.packs.rulesets import build_ruleset
from whitecell.engine.players.selfplay import play_out
from whitecell.engine.registry import find_game
from whitecell.games.waw85.concepts.tables import Munition

GAME = find_game("waw85")
ORDERS_BETWEEN_CHECKS = 100


def contest(scenario, seeds, random=None):
    ruleset, began = build_ruleset(GAME, scenario), time.process_time()
    players = {seat: "random" if seat == random else "normal" for seat in ruleset.seats}
    games = [play_out(ruleset, players, seed) for seed in seeds]
    wins = Counter(game.result.winners for game in games)
    hand_offs = sum(game.hand_offs for game in games) / len(games)
    return (
        f"NATO {wins['nato',]}, Pact {wins['pact',]}, drawn {wins[()]}; {hand_offs:.0f} hand-offs and "
        f"{(time.process_time() - began) / len(games):.2f} s a game"
    )


def random_game(scenario, seed, used):
    """Options and standing orders are random too, or the orders that they lead to would never be open."""
    rng, options = Random(seed), {}
    if scenario == "generator":
        options = {
            "victory": rng.choice(["points", "values", "length", "kills"]),
            "battle": rng.choice(["meeting", "offensive", "counterattack"]),
            **{name: rng.random() < 0.4 for name in ("ew", "events", "night")},
        }
    match = Match.new("waw85", scenario, options, seed)

    def give(seat, text):
        order, args, _ = resolve(GAME.orders, match._umpire.view(seat), text)
        used.update([order.label, args.get("munition")])
        match.order(seat, text)

    for topic in ("opfire", "aa", "retreats", "swaps"):
        give(rng.choice(match.seats), f"standing all {topic} {rng.choice(['ask', 'auto'])}")
    while not match.result:
        seat = rng.choice(match.waiting())
        if rng.random() < 1 / ORDERS_BETWEEN_CHECKS:
            check_point(match, seat, rng)
        query, view = (
            rng.choice([order for order in GAME.orders if not order.step]),
            match._umpire.view(seat),
        )
        if rng.random() < 0.02 and (args := query.complete(view, {}, rng)):
            give(seat, query.write(args))
        give(seat, match.suggest(seat, rng))


def soak(scenarios, seeds):
    used = Counter()
    for seed in seeds:
        try:
            random_game(scenarios[seed % len(scenarios)], seed, used)
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    wanted = dict.fromkeys([*(order.label for order in GAME.orders), *get_args(Munition)])
    print(f"{len(seeds)} games, no failure.", ", ".join(f"{name} {used[name]}" for name in wanted))
    return f"Never used: {unused}" if (unused := ", ".join(name for name in wanted if not used[name])) else 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["balance", "strength", "soak"])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scenario", nargs="+", default=Match.scenarios("waw85"))
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    if arguments.measure == "soak":
        return soak(arguments.scenario, seeds)
    for scenario in arguments.scenario:
        for random in (None,) if arguments.measure == "balance" else ("nato", "pact"):
            print(
                f"{scenario}{f', {random} at random' * bool(random)}: {contest(scenario, seeds, random)}",
                flush=True,
            )
    return 0


if __name__ == "__main__":
    sys.exit(main())

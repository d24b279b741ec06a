"""Measures East & West's balance and its computer player. Its page has the figures.

python -m benchmarks.east_west [balance|strength|codes|breaker] [--games N] [--seed N] [--scenario NAME ...]
"""

import argparse
from collections import Counter
from random import Random
from statistics import mean

from whitecell import Match
from whitecell.games.east_west.computer.codebreaker import best_guess
from whitecell.games.east_west.preparation.ciphers import CODES, fitting, reply
from whitecell.games.east_west.state import Guess

SIDES = ("west", "east")


def play(scenario: str, seed: int, random: str = "", deaf: str = "") -> Match:
    """The computer plays both sides, but for a `random` one. A `deaf` side never guesses a code."""
    match, rng = Match.new("east-west", scenario, seed=seed), Random(seed)
    while not match.result:
        seat = match.waiting()[0]
        text = match.suggest(seat, rng) if seat == random else match.advise(seat)
        match.order(seat, "done" if seat == deaf and text.startswith("guess") else text)
    return match


def wins(matches: list[Match]) -> str:
    counts = Counter(match.result.winners[0] if match.result.winners else "draw" for match in matches)
    points = [match.view(None)["board"]["points"] for match in matches]
    lead = mean(each["west"] - each["east"] for each in points)
    return (
        f"West {counts['west']}, East {counts['east']}, drawn {counts['draw']}; West's mean lead {lead:+.1f}"
    )


def breaker() -> str:
    needed = []
    for code in CODES:
        tried: list[Guess] = []
        while not tried or tried[-1].guess != code:
            guess = best_guess(fitting(tried, False), False)
            tried.append(Guess(guess, reply(code, guess, False)))
        needed.append(len(tried))
    return f"{mean(needed):.3f} guesses on average over {len(CODES)} codes, {max(needed)} at most"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["balance", "strength", "codes", "breaker"])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scenario", nargs="+", default=["europe", "middle-east", "china"])
    arguments = parser.parse_args()
    if arguments.measure == "breaker":
        print(breaker())
        return
    trials = {
        "balance": {"computer against computer": {}},
        "strength": {f"{side} at random": {"random": side} for side in SIDES},
        "codes": {f"{side} never guesses": {"deaf": side} for side in SIDES},
    }[arguments.measure]
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    for scenario in arguments.scenario:
        for title, handicap in trials.items():
            matches = [play(scenario, seed, **handicap) for seed in seeds]
            print(f"{scenario}, {title}: {wins(matches)}", flush=True)


if __name__ == "__main__":
    main()

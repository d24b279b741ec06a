"""Each level against the one below: whole sides against whole sides, and each seed from both sides.

A lopsided scenario holds any player's wins near a half. So the two games of a seed are also compared: the
seed goes to whoever did better with the same side, by the result and then by `Game.score`.
"""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from typing import NamedTuple

from benchmarks import arena, yardstick
from benchmarks.report import Row, chosen_games, wilson

RIVALS = {"normal": arena.RELEASE, "hard": "normal", "easy": "normal"}
TARGET = 65
MOST_SECONDS = 10


class Outcome(NamedTuple):
    """For the first side against the second."""

    result: int
    """1 for a win, -1 for a loss, and 0 if neither has won."""
    lead: float
    """After the arena's round, or at the end."""
    longest_turn: float
    refused: int


def measure(options, show):
    yardstick.install()
    rows = []
    with ProcessPoolExecutor(options.jobs) as pool:
        for game in chosen_games(options):
            for place, level in product(arena.arenas(game, options), options.level or RIVALS):
                title, outcomes = f"{game.id}, {place.scenario}: {level}", []
                numbers = range(2 * options.seed, 2 * (options.seed + options.games // 2))
                for outcome in pool.map(partial(play, game.id, place, level, options.whole), numbers):
                    outcomes.append(outcome)
                    show(f"{title}, game {len(outcomes)} of {len(numbers)}")
                rows += _rows(title, level, outcomes, place.rounds, options.whole or not place.rounds)
    return rows


def play(game_id, place, level, whole, number):
    """The level has the first side in an even game, and the second in an odd one. Its rival has the rest."""
    umpire = arena.start(game_id, place.scenario, number // 2)
    sides = arena.sides(umpire)
    levels = dict.fromkeys(umpire.ruleset.seats, RIVALS[level]) | dict.fromkeys(sides[number % 2], level)
    thought, refused, lead = Counter(), 0, None
    while not umpire.result:
        if lead is None and 0 < place.rounds < arena.score(umpire).round:
            lead = _lead(umpire)
            if not whole:
                break
        seat = umpire.waiting()[0]
        turn = arena.think(umpire, levels[seat], seat)
        thought[seat, umpire.game.turn(umpire.view(seat))] += turn.seconds * (levels[seat] == level)
        refused += not arena.give(umpire, levels[seat], turn)
    first, second = (bool(umpire.result and set(side) & set(umpire.result.winners)) for side in sides[:2])
    return Outcome(first - second, _lead(umpire) if lead is None else lead, max(thought.values()), refused)


def _lead(umpire):
    """`Score` lists the sides in the order of their seats."""
    score = arena.score(umpire)
    first, second, *_ = (score.point_worth * score.points[side] + score.forces[side] for side in score.points)
    return first - second


def _share(title, won, count, at_least=None, note=""):
    low, high = wilson(won, count)
    interval = f"{won:g} of {count}, 95% interval {low:.0%} to {high:.0%}"
    return Row(title, 100 * won / count, "%", at_least=at_least, note=f"{interval}; {note}".rstrip("; "))


def _rows(title, level, outcomes, rounds, whole):
    pairs = list(zip(outcomes[::2], outcomes[1::2], strict=True))
    target, rows = None if level == "easy" else TARGET, []
    if whole:
        wins = [sum(own.result > 0 for own, _ in pairs), sum(other.result < 0 for _, other in pairs)]
        undecided = sum(not each.result for each in outcomes)
        note = f"{wins[0]} as the first side, {wins[1]} as the second; neither won {undecided}"
        rows.append(_share(f"{title} beats {RIVALS[level]}", sum(wins), len(outcomes), target, note))
    better = sum(_above(own[:2], other[:2]) for own, other in pairs)
    refused = sum(each.refused for each in outcomes)
    note = f"{refused} of the yardstick's orders were refused" * bool(refused)
    rows.append(_share(f"{title} does better with the same side", better, len(pairs), target, note))
    if level == "hard":
        longest = max(each.longest_turn for each in outcomes)
        rows.append(Row(f"{title}, longest thought in a turn", longest, "s", at_most=MOST_SECONDS))
    won, lost = ([each.lead for each in outcomes if each.result == result] for result in (1, -1))
    if rounds and whole and won and lost:
        right = sum(_above(*pair) for pair in product(won, lost)) / len(won) / len(lost)
        note = f"{len(won)} games won by the first side, each against {len(lost)} lost"
        rows.append(
            Row(f"{title}, the lead after round {rounds} picks the won game", 100 * right, "%", note=note)
        )
    return rows


def _above(one, other):
    """A tie is a half."""
    return (one > other) + (one == other) / 2

"""Counts the computer's blunders in self-play, and lists the orders that it never gives.

A game's module in `benchmarks/counters` has `count(umpire, turn)`, which is called before each order. It
yields a name and a truth for each chance to blunder: whether the blunder was made.
"""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from itertools import product
from unittest import mock

from benchmarks import arena, yardstick
from benchmarks.report import Row, chosen_games
from whitecell.engine.orders.order import Order

MOST_PERCENT = 2
"""Of the chances."""
GAMES_EACH = 20
"""Counting is slow, so one game is played for so many of `--games`."""


def measure(options, show):
    yardstick.install()
    rows = []
    with ProcessPoolExecutor(options.jobs) as pool:
        for game, level in product(chosen_games(options), options.level or ("normal", "hard")):
            given = set()
            for place in arena.arenas(game, options):
                title, tally = f"{game.id}, {place.scenario}: {level}", Counter()
                seeds = range(options.seed, options.seed + max(1, options.games // GAMES_EACH))
                for counts, orders in pool.map(partial(play, game.id, place, level, options.whole), seeds):
                    show(f"blunders: {title}")
                    tally, given = tally + counts, given | orders
                rows += [_row(title, name, tally, len(seeds)) for name in sorted({name for name, _ in tally})]
            offered = {_name(each) for each in game.orders if each.listed and not each.asks}
            never = sorted(offered - given)
            rows.append(Row(f"{game.id}: {level}, orders never given", len(never), note=", ".join(never)))
    return rows


def play(game_id, place, level, whole, seed):
    """How often each blunder was and was not made, and the orders that were given, standing orders' too."""
    module = f"benchmarks.counters.{game_id.replace('-', '_')}"
    count = import_module(module).count if find_spec(module) else lambda umpire, turn: ()
    umpire, tally, given, action = arena.start(game_id, place.scenario, seed), Counter(), set(), Order.action

    def noted(order, view, args):
        found = action(order, view, args)
        given.add(_name(order))
        return found

    while not umpire.result and (whole or not 0 < place.rounds < arena.score(umpire).round):
        turn = arena.think(umpire, level, umpire.waiting()[0])
        tally.update(count(umpire, turn))
        with mock.patch.object(Order, "action", noted):
            arena.give(umpire, level, turn)
    return tally, given


def _name(order):
    return f"{order.verb} ({order.label})"


def _row(title, name, tally, games):
    made, chances = tally[name, True], tally[name, True] + tally[name, False]
    note = f"{made} of {chances} in {games} games"
    return Row(f"{title}, {name}", 100 * made / chances, "%", at_most=MOST_PERCENT, note=note)

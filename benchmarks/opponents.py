"""`hard` and `easy` against `normal`. Each seed is played twice, with the sides swapped."""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from unittest import mock

from benchmarks.report import Row, chosen_games, wilson
from whitecell.engine.packs.rulesets import build_ruleset
from whitecell.engine.players.selfplay import play_out
from whitecell.engine.registry import find_game

SCENARIOS = {"ww3": "balanced", "east-west": "fulda", "nato-warsaw": "central-front", "waw85": "tank-meeting"}
"""Short, and open to both sides. The other games use their tutorials."""
FIRST_SEED = 10_000
"""No player was tuned on these."""


def measure(options, show):
    rows = []
    with ProcessPoolExecutor(options.jobs) as pool:
        for game in chosen_games(options):
            scenario = SCENARIOS.get(game.id, "tutorial")
            for level in ("hard", "easy"):
                results = []
                for result in pool.map(partial(_play, game.id, scenario, level), range(options.games)):
                    results.append(result)
                    show(f"opponents: {game.id}, {level}, game {len(results)} of {options.games}")
                rows += _rows(f"{game.id}, {scenario}: {level}", results, level == "hard")
    return rows


# Thought is limited and timed in CPU seconds, so that a busy machine plays as an idle one does.
@mock.patch.multiple(time, monotonic=time.process_time, perf_counter=time.process_time)
def _play(game, scenario, level, number):
    """Whether the level won, whether nobody did, and its longest thought."""
    ruleset = build_ruleset(find_game(game), scenario)
    seat = list(ruleset.seats)[number % 2]
    played = play_out(
        ruleset, dict.fromkeys(ruleset.seats, "normal") | {seat: level}, FIRST_SEED + number // 2
    )
    return seat in played.result.winners, not played.result.winners, played.longest_thought


def _rows(title, results, aimed):
    wins, draws, thoughts = zip(*results, strict=True)
    low, high = wilson(sum(wins), len(wins))
    note = f"95% interval {low:.0%} to {high:.0%}; {sum(draws)} of {len(wins)} had no winner"
    share = Row(
        f"{title} beats normal", 100 * sum(wins) / len(wins), "%", at_least=65 if aimed else None, note=note
    )
    return [share, *([Row(f"{title}, longest decision", max(thoughts), "s", at_most=2)] if aimed else [])]

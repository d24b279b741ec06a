"""A real bot process under load, against the last release: how soon panels come, and its memory."""

import json
import os
import subprocess
import sys
from statistics import fmean, median, quantiles

from benchmarks.release import REPOSITORY, released
from benchmarks.report import Row, chosen_games

ROUNDS = 2
"""The two bots take turns, so that a slow spell of the machine falls on both."""


def measure(options, show):
    release = released()

    def both(trial, rounds=1):
        found = ({}, {})
        for number in range(1, rounds + 1):
            show(f"load: {trial}, round {number} of {rounds}")
            for figures, source in zip(found, (REPOSITORY, release), strict=True):
                for name, values in _trial(trial, source, options).items():
                    figures[name] = figures.get(name, []) + values
        return found

    stream, stuck, replay = both("stream", ROUNDS), both("stuck"), both("replay")

    watched = {}
    for _ in range(ROUNDS):
        show("load: with pages open")
        for name, values in _trial("watched", REPOSITORY, options).items():
            watched[name] = watched.get(name, []) + values
    pages = (watched, stream[0])

    def row(measure, trial, name, summary, unit, **target):
        return Row(measure, summary(trial[0][name]), unit, summary(trial[1][name]), **target)

    note = f"{options.rate} orders a second"
    return [
        row("order to new panel, p99", stream, "panels", _p99, "ms", at_most=0.5, note=note),
        row("order to new panel, median", stream, "panels", median, "ms"),
        row("acknowledgement, median", stream, "acknowledgements", median, "ms"),
        Row("acknowledgement, slowest", max(stream[0]["acknowledgements"]), "ms", at_most=1000),
        row("memory, with workers", stream, "memory", max, "MB", at_most=1),
        row("orders applied", stream, "applied", sum, "", at_least=1),
        row("movers' panels that get their picture", stream, "pictured", fmean, "%"),
        Row("the last of those, after the last order", max(stream[0]["last picture"]), "s"),
        row(
            "with 200 pages open, against none: order to new panel, p99",
            pages,
            "panels",
            _p99,
            "ms",
            at_most=1.2,
        ),
        row("the median", pages, "panels", median, "ms", at_most=1.2),
        row("memory", pages, "memory", max, "MB", note=f"{sum(watched['updates'])} updates were sent"),
        row("another table's panel while one job is stuck, slowest", stuck, "panels", max, "ms"),
        row("the computer's move during a replay", replay, "during", max, "ms"),
        row("the computer's move without one", replay, "without", max, "ms"),
    ]


def _p99(values):
    return quantiles(values, n=100)[-1]


def _trial(name, source, options):
    """In a process of its own, so that it stocks the database with that source's code."""
    games = [game.id for game in chosen_games(options)]
    command = [sys.executable, "-m", "benchmarks.load_trials", name, source, str(options.rate), *games]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [source / "bot", REPOSITORY]))}
    done = subprocess.run(command, cwd=REPOSITORY, env=environment, check=True, stdout=subprocess.PIPE)
    return json.loads(done.stdout)

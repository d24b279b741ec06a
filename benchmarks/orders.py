"""`Match.order` on the computer's texts, against the last release. Only the public `Match` is used."""

import time

from benchmarks.release import RELEASE, REPOSITORY, released
from benchmarks.report import Row
from tools.guard.checkouts import run
from whitecell import Match

SPEED_UPS = {("nato-warsaw", "full"): 2, ("deluxe", "full"): 2, ("east-west", "europe"): 1.5}
SEED, MOST_LINES, TRIES = 1, 1500, 3


def measure(options, show):
    release = released()
    for (game, scenario), speed_up in SPEED_UPS.items():
        if options.game and game not in options.game:
            continue
        show(f"orders: {game}")
        texts = run(release, computers_texts, game, scenario)
        # Each try is a new process, so no cache has seen its positions.
        tries = [
            [run(code, ms_a_line, game, scenario, texts) for code in (REPOSITORY, release)]
            for _ in range(TRIES)
        ]
        now, before = map(min, zip(*tries, strict=True))
        note = f"{before / now:.2f} times as fast as {RELEASE}, over {_lines(texts):,} lines"
        name = f"{game} {scenario}: a line of an order"
        yield Row(name, now, "ms", before, at_most=round(1 / speed_up, 3), note=note)


def computers_texts(game, scenario):
    match, texts = Match.new(game, scenario, seed=SEED), []
    while not match.result and _lines(texts) < MOST_LINES:
        seat = match.waiting()[0]
        texts.append((seat, match.advise(seat)))
        match.order(*texts[-1])
    return texts


def ms_a_line(game, scenario, texts):
    match = Match.new(game, scenario, seed=SEED)
    began = time.process_time()
    for seat, text in texts:
        match.order(seat, text)
    return (time.process_time() - began) * 1000 / _lines(texts)


def _lines(texts):
    return sum(len(text.replace(";", "\n").splitlines()) for _, text in texts)

"""An undo at the end of a long trail, against the order that it takes back."""

import time
from random import Random
from statistics import median

from benchmarks.report import Row
from whitecell import Match
from whitecell.engine.matches.record import encode

TRAIL, TRIES = 190, 30


def measure(options, show):
    match, rng = Match.new("east-west", "world", seed=1), Random(1)
    seat = match.waiting()[0]
    line = next(text for text in iter(lambda: match.suggest(seat, rng), None) if text.startswith("place"))
    for _ in range(TRAIL):
        match.order(seat, line)
    orders, undos = zip(
        *([_ms(match, seat, line), _ms(match, seat, "undo")] for _ in range(TRIES)), strict=True
    )
    return [
        Row(
            f"an undo after {TRAIL} orders, against an order", median(undos), "ms", median(orders), at_most=2
        ),
        Row(
            "the trail in the snapshot, for each order", len(encode(match._umpire.record.trail)) / TRAIL, "B"
        ),
    ]


def _ms(match, seat, text):
    began = time.process_time()
    match.order(seat, text)
    return (time.process_time() - began) * 1000

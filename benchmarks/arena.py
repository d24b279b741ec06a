"""Games between the computer's levels and the yardstick, an order at a time."""

import time
from typing import NamedTuple
from unittest import mock

from benchmarks import yardstick
from whitecell.engine.errors import OrderError
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.packs.rulesets import build_ruleset
from whitecell.engine.players.levels import choose
from whitecell.engine.registry import find_game
from whitecell.engine.rules.dice import Key

RELEASE = "release"
"""The level of the yardstick."""
FIRST_SEED = 10_000
"""No player was tuned on these."""


class Arena(NamedTuple):
    scenario: str
    rounds: int = 0
    """If whole games take too long: the round after which one is scored."""


ARENAS = {
    "ww3": (Arena("standard"), Arena("balanced")),
    "east-west": (Arena("world"), Arena("middle-east")),
    "waw85": (Arena("breakthrough"), Arena("river-town")),
    "nato-warsaw": (Arena("full", 6), Arena("central-front")),
    "deluxe": (Arena("full", 5), Arena("europe", 5)),
}
"""Each game's largest scenario, and one that its players were not tuned on."""


class Turn(NamedTuple):
    """An order that is about to be given."""

    seat: str
    text: str
    seconds: float


def arenas(game, options):
    known = {each.scenario: each for each in ARENAS.get(game.id, ())}
    return [known.get(name, Arena(name)) for name in options.scenario or known]


def start(game_id, scenario, seed):
    return Umpire.start(build_ruleset(find_game(game_id), scenario), Key.new(0, seed))[0]


def sides(umpire):
    """The seats of each side, in the order of play."""
    found = {}
    for seat in umpire.ruleset.seats:
        found.setdefault(umpire.game.side(umpire.ruleset.data, seat), []).append(seat)
    return list(found.values())


def score(umpire):
    return umpire.game.score(umpire.view(None))


# Thought is limited and timed in CPU seconds, so that a busy machine plays as an idle one does.
@mock.patch.multiple(time, monotonic=time.process_time, perf_counter=time.process_time)
def think(umpire, level, seat):
    began = time.process_time()
    if level == RELEASE:
        text = yardstick.advise(umpire.game, umpire.asked(seat))
    else:
        text = choose(umpire, seat, level).order
    return Turn(seat, text, time.process_time() - began)


def give(umpire, level, turn):
    """False if today's rules refused the yardstick's order, and `normal` gave one in its place."""
    try:
        umpire.order(turn.seat, turn.text)
    except OrderError:
        if level != RELEASE:
            raise
        umpire.order(turn.seat, umpire.advise(turn.seat))
        return False
    return True

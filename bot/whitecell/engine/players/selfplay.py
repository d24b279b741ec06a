"""Whole games between computer and random players, for `whitecell simulate` and the soaks."""

import time
from collections.abc import Mapping
from random import Random
from typing import Literal, NamedTuple

from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.players.levels import Level, choose
from whitecell.engine.rules.dice import Key
from whitecell.engine.rules.play import Result

Player = Level | Literal["random", "computer"]
"""`computer` is `normal`."""
MOST_ORDERS = 200_000


class Played(NamedTuple):
    result: Result
    orders: int
    hand_offs: int
    """How often the game had to wait for a player other than the one who had just moved."""
    longest_thought: float
    """Seconds."""


def play_out(ruleset: Ruleset, players: Mapping[str, Player], seed: int, planning: bool = False) -> Played:
    return play_on(Umpire.start(ruleset, Key.new(0, seed))[0], players, seed, planning)


def play_on(umpire: Umpire, players: Mapping[str, Player], seed: int, planning: bool = False) -> Played:
    """Each player moves for as long as they can. With `planning`, they leave plans and standing orders."""
    rng = Random(seed)
    seat, hand_offs, longest = umpire.waiting()[0], 0, 0.0
    for orders in range(MOST_ORDERS):
        if umpire.result:
            return Played(umpire.result, orders, hand_offs, longest)
        if planning and (plan := umpire.game.plan_ahead(umpire.view(seat))):
            umpire.order(seat, plan)
            continue
        if seat not in umpire.waiting():
            seat, hand_offs = umpire.waiting()[0], hand_offs + 1
            if planning and (plan := umpire.game.plan_ahead(umpire.view(seat))):
                umpire.order(seat, plan)
                continue
        player, began = players[seat], time.perf_counter()
        if player == "random":
            text = umpire.suggest(seat, rng)
        else:
            text = choose(umpire, seat, "normal" if player == "computer" else player).order
        longest = max(longest, time.perf_counter() - began)
        umpire.order(seat, text)
    raise RuntimeError(f"The game with seed {seed} did not end in {MOST_ORDERS:,} orders")

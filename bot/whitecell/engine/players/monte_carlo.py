"""The search: orders are played out in imagined worlds, where all that a seat cannot know is drawn afresh."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import Any

from whitecell.engine.errors import OrderError
from whitecell.engine.matches.procedure import advance, give, view_of, waiting_for
from whitecell.engine.matches.record import decode_position, encode
from whitecell.engine.orders.parser import split_lines
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.rules.dice import Dice, Roll
from whitecell.engine.rules.play import Play, SeatView
from whitecell.engine.rules.search import Search, Trial

MOST_ORDERS_AHEAD = 2000
LEAST_WORLDS = 2
"""Cut short before this many, a search has seen only luck."""


class _OutOfTimeError(Exception):
    pass


class _EvenDice(Dice):
    """Over six worlds in a row a given die shows each face once, and opposite faces in each pair of them.

    A die is known by its purpose, so two orders that are tried in one world meet the same luck.
    """

    def __init__(self, world: int) -> None:
        super().__init__("imagined", world, "")
        self._world = world
        self._rolled: Counter[tuple[str | None, str]] = Counter()

    def roll(self, seat: str | None, purpose: str, sides: int = 6) -> int:
        if sides % 2:
            return super().roll(seat, purpose, sides)
        self._rolled[seat, purpose] += 1
        block, place = divmod(self._world, sides)
        value = _faces(f"{seat} {purpose} {self._rolled[seat, purpose]} {block}", sides)[place]
        self.rolls.append(Roll(sides, value, seat, purpose))
        return value


@lru_cache(maxsize=4096)
def _faces(die: str, sides: int) -> tuple[int, ...]:
    rng = Random(die)
    lows = rng.sample(range(1, sides // 2 + 1), sides // 2)
    return tuple(face for low in lows for face in rng.sample((low, sides + 1 - low), 2))


class _Trial(Trial):
    def __init__(self, search: "MonteCarlo", play: Play[Any, Any]) -> None:
        self._search = search
        self.play = play

    def view(self, seat: str) -> SeatView[Any, Any]:
        return view_of(self._search.ruleset, self.play.position, seat)

    def give(self, seat: str, text: str) -> None:
        """As in a real game, a line that a roll has made illegal ends the text."""
        ruleset, rolled = self._search.ruleset, len(self.play.dice.rolls)
        self.play.halted = None
        for _, line in split_lines(text):
            if self.play.halted:
                return
            try:
                give(ruleset, self.play, seat, line)
            except OrderError:
                if len(self.play.dice.rolls) == rolled:
                    raise
                return
            advance(ruleset, self.play, seat)

    def play_on(
        self, until: Callable[[Any], bool], player: Callable[[Any], str] | None = None
    ) -> Play[Any, Any]:
        player = player or self._search.ruleset.game.advise
        for _ in range(MOST_ORDERS_AHEAD):
            if self.play.over or until(self.play):
                break
            if self._search.out_of_time:
                raise _OutOfTimeError
            seat = waiting_for(self.play.position)[0]
            self.give(seat, player(self.view(seat)))
        return self.play


class MonteCarlo(Search):
    """Its worlds are numbered, so one view always leads to one choice, unless the time runs out."""

    def __init__(self, ruleset: Ruleset, position: bytes, seat: str, seconds: float = math.inf) -> None:
        self.ruleset = ruleset
        self.seat = seat
        self._position = position
        self._deadline = time.monotonic() + seconds
        self._worlds: dict[int, bytes] = {}
        self.used = False
        """Whether any world has been imagined."""

    @property
    def out_of_time(self) -> bool:
        return time.monotonic() > self._deadline

    def imagine(self, number: int) -> _Trial:
        """The same number gives the same hidden things and the same dice."""
        self.used = True
        position = decode_position(self.ruleset.game, self._worlds.get(number, self._position))
        play: Play[Any, Any] = Play(self.ruleset.data, position, _EvenDice(number))
        if number not in self._worlds:
            position.standing = {
                seat: settings if seat == self.seat else {} for seat, settings in position.standing.items()
            }
            self.ruleset.game.redeal(play, self.seat, Random(number))
            self._worlds[number] = encode(position)
            play.dice = _EvenDice(number)
        return _Trial(self, play)

    def worlds(self, count: int) -> Iterator[Trial]:
        for number in range(count):
            yield self.imagine(number)
            if self.out_of_time:
                return

    def best(self, orders: Iterable[str], worth: Callable[[Trial], float], trials: int) -> str:
        """The trials are spent in rounds that each drop the worse half of the orders."""
        self.used = True
        totals = dict.fromkeys(orders, 0.0)
        rounds, tried = math.ceil(math.log2(len(totals))), 0
        likeliest = next(iter(totals))
        with suppress(_OutOfTimeError):
            while len(totals) > 1:
                for _ in range(max(LEAST_WORLDS, trials // (rounds * len(totals)) // 2 * 2)):
                    totals = {order: sum_ + self._try(order, tried, worth) for order, sum_ in totals.items()}
                    tried += 1
                kept = sorted(totals, key=lambda order: -totals[order])[: math.ceil(len(totals) / 2)]
                totals = {order: sum_ for order, sum_ in totals.items() if order in kept}
        return max(totals, key=totals.__getitem__) if tried >= LEAST_WORLDS else likeliest

    def _try(self, order: str, number: int, worth: Callable[[Trial], float]) -> float:
        if self.out_of_time:
            raise _OutOfTimeError
        trial = self.imagine(number)
        try:
            trial.give(self.seat, order)
        except OrderError:
            return -math.inf
        return worth(trial)

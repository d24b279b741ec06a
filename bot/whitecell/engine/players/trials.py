"""A few quick games of a scenario, to find its dead ends and who wins it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from whitecell.engine import names
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.packs.bids import side_names
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.rules.dice import Key

MOST_TEXTS = 600
"""A few rounds of the largest game."""
RANDOM_TEXTS = 150


class Trial(NamedTuple):
    outcome: str
    dead_end: bool = False


def trials(ruleset: Ruleset, games: int) -> Iterator[Trial | None]:
    """The computer plays each. Random orders then try what it does not, and count only if they are stuck."""
    for seed in range(games):
        yield _play(ruleset, seed, None)
        wander = _play(ruleset, seed, Random(seed))
        yield wander if wander.dead_end else None


def _play(ruleset: Ruleset, seed: int, rng: Random | None) -> Trial:
    umpire, seat = Umpire.start(ruleset, Key.new(0, seed))[0], ""
    for _ in range(RANDOM_TEXTS if rng else MOST_TEXTS):
        if umpire.result:
            break
        seat = seat if seat in umpire.waiting() else umpire.waiting()[0]
        try:
            umpire.order(seat, umpire.suggest(seat, rng) if rng else umpire.advise(seat))
        # Whatever stops a game is what the author wants to hear of.
        except Exception as error:
            player = "Random play" if rng else "The computer"
            where = f"{umpire.headline()}, as {ruleset.seats[seat]}, with seed {seed}"
            return Trial(f"{player} cannot go on at {where}: {error or type(error).__name__}", True)
    return Trial(_outcome(umpire))


def _outcome(umpire: Umpire) -> str:
    ruleset = umpire.ruleset
    if umpire.result:
        sides = side_names(ruleset.game, ruleset.data)
        winners = list(dict.fromkeys(sides[ruleset.sides[seat]] for seat in umpire.result.winners))
        return f"won by {names.listing(winners)}" if winners else "drawn"
    score = ruleset.game.score(umpire.view(None))
    if not score:
        return f"not over after {MOST_TEXTS} texts"
    leader = max(score.points, key=lambda side: score.points[side] * score.point_worth + score.forces[side])
    return f"not over after {MOST_TEXTS} texts, with {leader} ahead"


def summary(played: Iterable[Trial]) -> list[str]:
    played = list(played)
    outcomes = Counter(each.outcome for each in played if not each.dead_end)
    dead_ends = [f"Dead end. {each.outcome}" for each in played if each.dead_end]
    tally = [f"{names.counted(count, 'game')} {outcome}." for outcome, count in outcomes.most_common()]
    return [*tally, *(dead_ends or ["No dead end was met."])]

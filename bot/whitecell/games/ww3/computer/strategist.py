"""The `hard` player. It deals the enemy many possible hands, and finds the best answer to them all."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from random import Random

from whitecell.engine.rules.search import Search
from whitecell.games.ww3.computer import player
from whitecell.games.ww3.computer.allocation import (
    Allocation,
    allocate,
    head_start,
    margins,
    share_out,
    to_swap,
)
from whitecell.games.ww3.computer.values import worth
from whitecell.games.ww3.contests import Contest
from whitecell.games.ww3.data import ENEMY
from whitecell.games.ww3.hands import free_cards, order_of
from whitecell.games.ww3.state import CONTESTS, SeatView, own

HANDS = 32
KEEP = "keep"
WIN = {"intelligence": 4.0, "naval": 0.15, "air": 0.2, "ground": 3.0}
"""Intelligence shows the enemy's hand, which wins the day's other contests cheaply."""
UNOPPOSED = {"intelligence": 0.2, "naval": 1.25, "air": 0.0, "ground": 1.3}
"""What a side loses besides, when it is beaten without having played a card."""
ROUT = 1.2
KEPT_POINT, SWAPPED = 0.04, 0.085
DOUBT = 0.6
"""Points by which a person's bid may differ from the one expected of that hand."""
LEFT_OVER, UNSWAPPED = 0.14, 0.3
"""How likely the enemy is still to hold a card whose contests are over, and one that fits no contest."""

Bids = Counter[tuple[int, bool]]
"""How many hands lead to each enemy bid: its total, and whether it includes a card."""


def deliberate(view: SeatView, search: Search) -> str:
    if not isinstance(view.step, Contest) or to_swap(view, greedy := allocate(view)):
        return player.advise(view)
    return order_of("play", _Planner(view, _enemy_bids(view, list(greedy))).best(greedy)[view.state.phase])


def _enemy_hands(view: SeatView, phases: Sequence[str]) -> Iterator[list[str]]:
    """A redeal would take every unseen card as equally likely, though the enemy plays and swaps by choice."""
    data, side, rng = view.data, view.state.sides[ENEMY[view.seat]], Random(0)
    ahead, seen = {"event", *(CONTESTS[phase] for phase in phases)}, own(view).seen or ()
    known, weights = [], {}
    for name, card in data.deck(ENEMY[view.seat]).items():
        if name in side.spent or name in side.shown:
            continue
        if ahead.isdisjoint(data.uses(card)):
            weights[name] = LEFT_OVER if card.score else UNSWAPPED
        elif name in seen:
            known.append(name)
        else:
            weights[name] = 1
    for _ in range(HANDS):
        drawn = sorted(weights, key=lambda name: rng.expovariate(weights[name]))
        yield [*rng.sample(known, len(known)), *drawn][: len(side.hand)]


def _enemy_bids(view: SeatView, phases: Sequence[str]) -> dict[str, Bids]:
    enemy = ENEMY[view.seat]
    deck, leads = view.data.deck(enemy), margins(view, enemy, phases)
    starts = {phase: head_start(view, enemy, phase) for phase in phases}
    bids: dict[str, Bids] = {phase: Counter() for phase in phases}
    for hand in _enemy_hands(view, phases):
        for phase, cards in share_out(view.data, enemy, hand, leads).items():
            bids[phase][starts[phase] + sum(deck[card].score for card in cards), bool(cards)] += 1
    return bids


class _Planner:
    """Moves and swaps cards between the day's contests and tomorrow's hand for as long as that helps."""

    def __init__(self, view: SeatView, bids: dict[str, Bids]) -> None:
        self._sight, self._bids = view, bids
        data, self._deck = view.data, view.data.deck(view.seat)
        self._starts = {phase: head_start(view, view.seat, phase) for phase in bids}
        self._worth = {card: worth(data, view.seat, card) for card in own(view).hand}
        self._places = {
            card: [KEEP, *(phase for phase in bids if CONTESTS[phase] in data.uses(self._deck[card]))]
            for card in free_cards(view)
            if not self._deck[card].event
        }
        self._contest = cache(self._contest_worth)

    def best(self, greedy: Allocation) -> Allocation:
        starts = [
            {card: next((phase for phase in greedy if card in greedy[phase]), KEEP) for card in self._places},
            *({card: places[end] for card, places in self._places.items()} for end in (0, -1)),
        ]
        plan = max(map(self._climb, starts), key=self._value)
        return {phase: [card for card in plan if plan[card] == phase] for phase in self._bids}

    def _climb(self, plan: dict[str, str]) -> dict[str, str]:
        while True:
            moves = [{card: place} for card in plan for place in self._places[card] if place != plan[card]]
            moves += [
                {one: plan[other], other: plan[one]}
                for one, other in combinations(plan, 2)
                if plan[one] != plan[other]
                and plan[one] in self._places[other]
                and plan[other] in self._places[one]
            ]
            better = max([plan, *(plan | move for move in moves)], key=self._value)
            if better is plan:
                return plan
            plan = better

    def _value(self, plan: dict[str, str]) -> float:
        points: dict[str, int] = {}
        kept = []
        for card, place in plan.items():
            if place == KEEP:
                kept.append(self._worth[card])
            else:
                points[place] = points.get(place, 0) + self._deck[card].score
        best = sorted(kept, reverse=True)[: self._sight.data.war.hand_limit]
        tomorrow = SWAPPED * len(kept) + sum(max(0, KEPT_POINT * each - SWAPPED) for each in best)
        today = sum(self._contest(phase, points.get(phase)) for phase in self._bids)
        return round(today + tomorrow, 9)

    def _contest_worth(self, phase: str, points: int | None) -> float:
        """`points` is None for no card."""
        kind, mine = CONTESTS[phase], self._starts[phase] + (points or 0)
        factor, value = self._sight.data.contests.rout_factor, 0.0
        for (theirs, has_card), hands in self._bids[phase].items():
            win, loss = _chance(mine - theirs - 0.5), _chance(theirs - mine - 0.5)
            outcome = (win - loss) * WIN[kind] / 2
            outcome += UNOPPOSED[kind] * (win * (not has_card) - loss * (points is None))
            if kind == "air":
                outcome += ROUT * win * _chance(mine - factor * theirs + 0.5)
                outcome -= ROUT * loss * _chance(theirs - factor * mine + 0.5)
            value += hands * outcome
        return value / HANDS


def _chance(margin: float) -> float:
    return (1 + math.tanh(margin / DOUBT)) / 2

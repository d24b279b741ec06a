"""The `hard` player. It deals the enemy many possible hands, and finds the best answer to them all."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import combinations

from whitecell.engine.rules.modifiers import total
from whitecell.engine.rules.search import Search, Trial
from whitecell.games.ww3.computer import player
from whitecell.games.ww3.computer.values import worth
from whitecell.games.ww3.contests import Contest, score
from whitecell.games.ww3.data import ENEMY
from whitecell.games.ww3.hands import free_cards, order_of
from whitecell.games.ww3.state import CONTESTS, SeatView, own

HANDS = 20
KEEP = "keep"
WIN = {"intelligence": 0.6, "naval": 0.1, "air": 0.25, "ground": 3.0}
UNOPPOSED = {"intelligence": 0.25, "naval": 0.45, "air": 0.0, "ground": 1.0}
"""What a side loses besides, when it is beaten without having played a card."""
ROUT = 0.9
KEPT_POINT = 0.055
DOUBT = 1.2
"""Points by which a person's bid may differ from the one expected of that hand."""
LEFT_OVER = 0.35
"""How likely a hand still is for each card in it that could have been played earlier today."""

Bid = tuple[float, int, bool]
"""An enemy bid: its likelihood, its total, and whether it includes a card."""


def deliberate(view: SeatView, search: Search) -> str:
    if not isinstance(view.step, Contest):
        return player.advise(view)
    phases = player.open_contests(view)
    hands = [_enemy_bids(view, trial, phases) for trial in search.worlds(HANDS)]
    plan = _Planner(view, {phase: [bids[phase] for bids in hands] for phase in phases}).best()
    return player.swap_idle_cards(view) or order_of("play", plan[view.state.phase])


def _enemy_bids(view: SeatView, trial: Trial, phases: Sequence[str]) -> dict[str, Bid]:
    data, enemy = view.data, ENEMY[view.seat]
    side, deck = trial.play.state.sides[enemy], data.deck(enemy)
    side.committed = None
    past = set(CONTESTS.values()) - {CONTESTS[phase] for phase in phases}
    likelihood = LEFT_OVER ** sum(set(data.uses(deck[card])) <= past for card in side.hand)
    return {
        phase: (likelihood, total(score(data, view.state, enemy, phase, cards)), bool(cards))
        for phase, cards in player.allocate(trial.view(enemy), phases).items()
    }


class _Planner:
    """Moves and swaps cards between the day's contests and tomorrow's hand for as long as that helps."""

    def __init__(self, view: SeatView, bids: dict[str, list[Bid]]) -> None:
        self._sight, self._bids = view, bids
        data, self._deck = view.data, view.data.deck(view.seat)
        self._starts = {phase: total(score(data, view.state, view.seat, phase, ())) for phase in bids}
        self._worth = {card: worth(data, view.seat, card) for card in own(view).hand}
        self._places = {
            card: [KEEP, *(phase for phase in bids if CONTESTS[phase] in data.uses(self._deck[card]))]
            for card in free_cards(view)
            if not self._deck[card].event
        }
        self._contest = cache(self._contest_worth)

    def best(self) -> dict[str, list[str]]:
        greedy = player.allocate(self._sight, list(self._bids))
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
        tomorrow = sum(sorted(kept, reverse=True)[: self._sight.data.war.hand_limit])
        today = sum(self._contest(phase, points.get(phase)) for phase in self._bids)
        return round(today + KEPT_POINT * tomorrow, 9)

    def _contest_worth(self, phase: str, points: int | None) -> float:
        """`points` is None for no card."""
        kind, mine = CONTESTS[phase], self._starts[phase] + (points or 0)
        factor, value = self._sight.data.contests.rout_factor, 0.0
        for likelihood, theirs, has_card in self._bids[phase]:
            win, loss = _chance(mine - theirs - 0.5), _chance(theirs - mine - 0.5)
            outcome = (win - loss) * WIN[kind] / 2
            outcome += UNOPPOSED[kind] * (win * (not has_card) - loss * (points is None))
            if kind == "air":
                outcome += ROUT * win * _chance(mine - factor * theirs + 0.5)
                outcome -= ROUT * loss * _chance(theirs - factor * mine + 0.5)
            value += likelihood * outcome
        return value / sum(bid[0] for bid in self._bids[phase])


def _chance(margin: float) -> float:
    return (1 + math.tanh(margin / DOUBT)) / 2

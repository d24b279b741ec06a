"""Spreads a hand over the day's contests, against an estimate of the enemy's. Fitted by self-play."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from whitecell.engine.rules.modifiers import total
from whitecell.games.ww3.computer.values import weakest, worth
from whitecell.games.ww3.contests import Contest, score
from whitecell.games.ww3.data import ENEMY, Data
from whitecell.games.ww3.hands import free_cards
from whitecell.games.ww3.plans import later_contests
from whitecell.games.ww3.state import CONTESTS, SeatView, own


class Stakes(NamedTuple):
    win: float
    any_card: float
    """The penalty avoided by playing any card at all in a contest that is lost."""
    spread: float
    """By how many points the enemy's total is uncertain."""
    committed: float
    """The share of its points of this kind that the enemy is expected to play."""


STAKES = {
    "intelligence": Stakes(1.3, 0.4, 2.7, 1.0),
    "naval": Stakes(0.17, 0.55, 3.8, 0.7),
    "air": Stakes(1.1, 0.1, 3.5, 0.4),
    "ground": Stakes(3.0, 0.7, 2.0, 0.8),
}
KEPT_POINT = 0.026
SWAPPED = 0.11
"""What any card is worth as half of a swap."""

Allocation = dict[str, list[str]]


def open_contests(view: SeatView) -> list[str]:
    now = isinstance(view.step, Contest) and view.seat in view.waiting
    return [view.state.phase] * now + later_contests(view)


def head_start(view: SeatView, side: str, phase: str) -> int:
    return total(score(view.data, view.state, side, phase, ()))


def expected_totals(
    view: SeatView, side: str, phases: Sequence[str], seen: Sequence[str] | None = None
) -> dict[str, float]:
    """What a side should total in each contest, going by its hand if that was `seen`, or else by its deck."""
    data, cards = view.data, view.state.sides[side]
    deck, gone = data.deck(side), {*cards.spent, *cards.shown}
    likely = [deck[card] for card in seen or deck if card not in gone]
    points = Counter[str]()
    for card in likely:
        # A card that fits several contests is expected on the ground.
        uses = data.uses(card)
        points["ground" if "ground" in uses else uses[0]] += card.score
    share, contests = 1 if seen else len(cards.hand) / max(1, len(likely)), Counter(map(CONTESTS.get, phases))
    return {
        phase: head_start(view, side, phase) + share * STAKES[kind].committed * points[kind] / contests[kind]
        for phase in phases
        for kind in [CONTESTS[phase]]
    }


def margins(
    view: SeatView, side: str, phases: Sequence[str], seen: Sequence[str] | None = None
) -> dict[str, float]:
    """A side's expected lead in each contest, before its own cards."""
    theirs = expected_totals(view, ENEMY[side], phases, seen)
    return {phase: head_start(view, side, phase) - theirs[phase] for phase in phases}


def allocate(view: SeatView) -> Allocation:
    leads = margins(view, view.seat, open_contests(view), own(view).seen)
    return share_out(view.data, view.seat, free_cards(view), leads)


def share_out(data: Data, side: str, hand: Sequence[str], margins: Mapping[str, float]) -> Allocation:
    """Each card, the strongest first, goes where it adds most, unless it is better kept or swapped."""
    deck, leads = data.deck(side), dict(margins)
    chosen: Allocation = {phase: [] for phase in leads}
    for card in sorted(hand, key=lambda name: -deck[name].score):
        points, uses = deck[card].score, data.uses(deck[card])
        gains = {
            phase: _value(phase, lead + points, True) - _value(phase, lead, bool(chosen[phase]))
            for phase, lead in leads.items()
            if CONTESTS[phase] in uses
        }
        if gains and max(gains.values()) > max(SWAPPED, KEPT_POINT * worth(data, side, card)):
            chosen[best := max(gains, key=gains.__getitem__)].append(card)
            leads[best] += points
    return chosen


def _value(phase: str, lead: float, has_card: bool) -> float:
    stakes = STAKES[CONTESTS[phase]]
    chance = (1 + math.tanh(lead / stakes.spread / 2)) / 2
    return chance * stakes.win - (1 - chance) * stakes.any_card * (not has_card)


def to_swap(view: SeatView, chosen: Allocation) -> list[str]:
    """The weakest cards that have no contest today, if they are not worth a place in tomorrow's hand."""
    war, deck = view.data.war, view.data.deck(view.seat)
    used = {card for cards in chosen.values() for card in cards}
    idle = [card for card in weakest(view, len(deck)) if card not in used and not deck[card].event]
    spare = [
        card
        for place, card in enumerate(idle)
        if place < len(idle) - war.hand_limit or KEPT_POINT * worth(view.data, view.seat, card) < SWAPPED
    ]
    # A swap that does not shrink the hand could go on for ever.
    return spare[: war.swap_discard] if 0 < war.swap_draw < war.swap_discard <= len(spare) else []

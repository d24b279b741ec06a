"""Counts the cards: how often a formation will still act, and who is likely to act before it does."""

from functools import cache

from whitecell.games.waw85.field import Field
from whitecell.games.waw85.turn.sequence import END, ENDS_TO_STOP, MARK
from whitecell.games.waw85.victory import lengths


def turns_left(field: Field, side: str) -> int:
    state = field.state
    known = field.data.scoring == "length" and side == state.attacker and state.secrets[side].term
    last = known or next(
        (turn for turn in lengths(field)[len(lengths(field)) // 2 :] if turn >= state.turn), state.turn
    )
    return max(1, last - state.turn + 1)


@cache
def _sooner(ends: int, needed: int, rivals: int) -> float:
    """The chance that one card is drawn before all of its rivals, and before `needed` of the End cards."""
    total, chance, cards = 0.0, 1.0, rivals + ends + 1
    for drawn in range(min(needed, ends + 1)):
        total += chance / (cards - drawn)
        chance *= (ends - drawn) / (cards - drawn)
    return total


def is_opening(field: Field) -> bool:
    """Before the first deck is made."""
    state = field.state
    return state.turn == 1 and not state.deck and not state.ends_drawn


def turns_to_come(field: Field, side: str) -> int:
    """Those whose decks are yet to be made."""
    return turns_left(field, side) - 1 + is_opening(field)


def _ends(field: Field) -> tuple[tuple[int, int], tuple[int, int]]:
    """The End cards, and how many of them stop the turn: now, and in a later turn."""
    state = field.state
    now = state.deck.count(END + MARK) + state.ends_held, ENDS_TO_STOP - state.ends_drawn
    return now, (ENDS_TO_STOP + field.data.options.third_end, ENDS_TO_STOP)


def draw_chances(field: Field) -> tuple[float, float]:
    """That a card is drawn before the turn ends: one that is in the deck now, and one of a later turn."""
    now, later = _ends(field)
    return _sooner(*now, 0), _sooner(*later, 0)


class Tempo:
    """From the point of view of one formation."""

    def __init__(self, field: Field, formation: str) -> None:
        state = self._state = field.state
        self._own, self._cards = state.deck.count(formation), state.formations[formation].card.cards
        self._now, self._next = _ends(field)
        self._turns = turns_to_come(field, field.side_of(formation))
        self.impulses = self._own * _sooner(*self._now, 0) + self._turns * self._cards * _sooner(
            *self._next, 0
        )
        """How many more it can expect."""

    def before(self, other: str) -> float:
        """How many impulses another formation can expect before this one's next."""
        missed = 1 - self._own * _sooner(*self._now, self._own - 1) if self._own else 1
        later = self._state.formations[other].card.cards * _sooner(*self._next, self._cards)
        return self._state.deck.count(other) * _sooner(*self._now, self._own) + missed * later * bool(
            self._turns
        )

"""Decks that are drawn lazily, so that no future card exists in the state."""

from collections.abc import Sequence
from random import Random

from whitecell.engine.rules.dice import Dice

HIDDEN = "?"


def draw(
    dice: Dice, deck: list[str], discards: Sequence[list[str]], count: int, seat: str | None, purpose: str
) -> list[str]:
    """Take up to `count` cards at random. An empty deck is refilled from the discard piles."""
    drawn: list[str] = []
    while len(drawn) < count:
        if not deck:
            deck += sorted(card for pile in discards for card in pile)
            for pile in discards:
                pile.clear()
            if not deck:
                break
        drawn.append(dice.draw(deck, seat, purpose))
    return drawn


def move(cards: Sequence[str], source: list[str], target: list[str]) -> None:
    for card in list(cards):
        source.remove(card)
        target.append(card)


def face_down(pile: Sequence[str]) -> list[str]:
    return [HIDDEN] * len(pile)


def redeal(piles: Sequence[list[str]], rng: Random, first: Sequence[str] = ()) -> None:
    """Deal the piles' cards afresh, keeping each pile's size. Cards in `first` go to the first pile."""
    cards = sorted(card for pile in piles for card in pile)
    rng.shuffle(cards)
    cards.sort(key=lambda card: card not in first)
    for pile in piles:
        pile[:], cards = sorted(cards[: len(pile)]), cards[len(pile) :]

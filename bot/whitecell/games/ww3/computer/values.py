"""What cards are worth, by rules of thumb. The bot also discards by these for a player who asks it to."""

from whitecell.games.ww3.data import PACT, Data, ThreatCard
from whitecell.games.ww3.hands import free_cards, usable
from whitecell.games.ww3.state import SeatView


def worth(data: Data, side: str, name: str) -> float:
    """Roughly what a war card is worth keeping."""
    card = data.deck(side)[name]
    uses = data.uses(card)
    if card.event:
        return 9
    if uses == ["nuke"]:
        return 2.5
    weight = max({"ground": 1.3, "air": 1.0, "naval": 0.6}.get(use, 0.5) for use in uses)
    return card.score * weight + len(uses) / 2


def weakest(view: SeatView, count: int) -> list[str]:
    return sorted(free_cards(view), key=lambda name: worth(view.data, view.seat, name))[:count]


def appeal(card: ThreatCard, side: str) -> float:
    """Roughly what playing a threat card is worth to a side."""
    if not usable(card, side):
        return -99
    tokens = max(({"ground": 10, "air": 4}.get(kind, 1) for kind in card.gain), default=0)
    reward = tokens + 4 * card.draw + card.disarm / 2 + 7 * card.sabotage
    return reward + card.tension * (0.6 if side == PACT else -0.4)

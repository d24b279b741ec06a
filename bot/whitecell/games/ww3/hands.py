"""Cards as players see them: in words, and as the slots of orders."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from whitecell.engine.errors import OrderError
from whitecell.engine.names import counted, listing
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.slots import Option, Source
from whitecell.games.ww3.data import ENEMY, SIDES, Data, Event, ThreatCard, WarCard
from whitecell.games.ww3.state import PHASES, SeatView, own

Need = Callable[[SeatView, Args], str | None]
"""The use that an order needs of its cards. None takes any card."""


def threat_reward(card: ThreatCard) -> str:
    parts = [" or ".join(f"+1 {kind}" for kind in card.gain)]
    parts.append(f"draw {counted(card.draw, 'war card')}" if card.draw else "")
    parts.append(f"enemy superpower −{card.disarm}" if card.disarm else "")
    parts.append("sabotage the enemy's first draws" if card.sabotage else "")
    return ", ".join(filter(None, parts))


def event_effect(event: Event) -> str:
    choices = [f"+1 {kind}" for kind in event.gain] + ["regain 1 air lost today"] * event.recover_air
    parts = [" or ".join(choices) + ", unless sunk" * event.convoy]
    parts.append(f"draw {counted(event.draw, 'card')}" if event.draw else "")
    parts.append(f"enemy {event.enemy_loses} −1" if event.enemy_loses else "")
    parts.append(f"enemy loses {counted(event.enemy_discards, 'card')}" if event.enemy_discards else "")
    return ", ".join(filter(None, parts))


def describe_threat(card: ThreatCard) -> str:
    only = "" if card.use == "both" else f"{SIDES[card.use]} only"
    return " · ".join(filter(None, [f"Tension +{card.tension}", threat_reward(card) or "no reward", only]))


def describe(data: Data, card: WarCard) -> str:
    if card.event:
        return f"Event: {event_effect(card.event)}"
    uses = listing(data.uses(card), "or").capitalize()
    return uses + (f" · {card.score}" if card.score else "") + " · can sink the convoy" * card.cancels_convoy


def free_cards(view: SeatView, use: str | None = None) -> list[str]:
    """The seat's cards that are not committed and can serve as `use`, the strongest first."""
    side, deck = own(view), view.data.deck(view.seat)
    free = [name for name in side.hand if name not in (side.committed or ())]
    fitting = [name for name in free if use is None or use in view.data.uses(deck[name])]
    return sorted(fitting, key=lambda name: -deck[name].score)


def card_options(view: SeatView, names: Sequence[str]) -> list[Option]:
    deck = view.data.deck(view.seat)
    plans = {card: phase for phase, cards in own(view).plans.items() for card in cards}
    return [
        Option(
            name,
            f"{name} ({deck[name].score})" if deck[name].score else name,
            describe(view.data, deck[name]) + (f" · planned: {PHASES[plans[name]]}" if name in plans else ""),
        )
        for name in names
    ]


@lru_cache(maxsize=16)
def _as_options(names: tuple[str, ...]) -> list[Option]:
    return [Option(name) for name in dict.fromkeys(names)]


def from_hand(need: Need = lambda view, args: None) -> Source[SeatView]:
    """The arguments of a slot that takes war cards."""

    def why_not(view: SeatView, args: Args, name: str) -> OrderError:
        deck = view.data.deck(view.seat)
        if name not in deck:
            return OrderError(f"{name} is not in your deck.", "WW3-2")
        if name not in own(view).hand:
            return OrderError(f"You do not hold {name}.")
        if name in (own(view).committed or ()):
            return OrderError(f"{name} is committed to this contest.", "WW3-9")
        uses = listing(view.data.uses(deck[name]), "or")
        return OrderError(f"{name} is for {uses}, and cannot be played for {need(view, args)}.", "WW3-10")

    def known(view: SeatView) -> list[Option]:
        return _as_options((*view.data.deck(view.seat), *view.data.deck(ENEMY[view.seat])))

    def options(view: SeatView, args: Args) -> list[Option]:
        return card_options(view, free_cards(view, need(view, args)))

    return Source(kind="card", options=options, known=known, why_not=why_not)


def usable(card: ThreatCard, side: str) -> bool:
    return card.use in ("both", side)


def order_of(verb: str, cards: Sequence[str]) -> str:
    return f"{verb} {', '.join(cards)}" if cards else "pass"

"""What a moderator can set: tokens, the tension, and where each card is."""

from collections import Counter
from functools import partial
from itertools import cycle, islice

from whitecell.engine.errors import OrderError
from whitecell.engine.game import Bidding
from whitecell.engine.rules.adjustables import Adjustable, Adjustables, Branch, attribute
from whitecell.games.ww3 import restarts
from whitecell.games.ww3.data import ENEMY, MOST_CARDS, MOST_TOKENS, NATO, PACT, SIDES, TOKENS
from whitecell.games.ww3.state import Play, gain, pause_plans
from whitecell.games.ww3.threat import ThreatDiscard, ThreatTurn
from whitecell.games.ww3.victory import check_victory

MOST_TENSION = 999
SPENT = "played"
BID_TOKENS = ("air", "naval", "superpower")
"""Ground tokens are left out, as NATO wins by having more of them."""
BIDDING = Bidding("token", "tokens", 12, "They are dealt in turn to its air, naval and superpower forces.")


def adjustables(play: Play) -> Adjustables:
    state = play.state
    tree: dict[str, Adjustable | Adjustables] = {
        "tokens": {side: {kind: _token(play, side, kind) for kind in TOKENS} for side in SIDES},
        "cards": {side: partial(_war_cards, play, side) for side in SIDES},
        "hands": {side: _size(play, side, own.hand, own.deck) for side, own in state.sides.items()},
        "discards": {side: _size(play, side, own.discards, own.deck) for side, own in state.sides.items()},
        "fired": {side: attribute(state.sides[side], "ever_fired") for side in SIDES},
        "sabotaged": {side: attribute(state.sides[side], "sabotaged") for side in SIDES},
    }
    if state.phase != "threat":
        tree["routed"] = {side: attribute(state.sides[side], "routed") for side in SIDES}
        tree["air_lost_today"] = {
            side: attribute(state.sides[side], "air_lost_today", range(MOST_TOKENS + 1)) for side in SIDES
        }
    else:
        tree["tension"] = attribute(state, "tension", range(MOST_TENSION + 1))
        tree["threats"] = _threat_cards(play)
        tree["threat_hands"] = {
            side: _size(play, side, own.threat_hand, state.threat_deck) for side, own in state.sides.items()
        }
        tree["threat_discards"] = {
            side: _size(play, side, own.threat_discards, state.threat_deck)
            for side, own in state.sides.items()
        }
    return Branch(tree | dict(restarts.adjustables(play)), {"day": ("round",)})


def _size(play: Play, side: str, hand: list[str], deck: list[str]) -> Adjustable:
    """Cards are drawn, or put back, at random."""

    def resize(count: int) -> None:
        own = play.state.sides[side]
        if own.committed or own.shown:
            raise OrderError("Cards are in the contest now being fought. Try again after it.")
        if count > len(hand) + len(deck):
            raise OrderError(f"There are only {len(hand) + len(deck)} cards to deal it from.")
        while len(hand) != count:
            source, target = (deck, hand) if len(hand) < count else (hand, deck)
            _move(play, play.dice.draw(list(source), side, "the referee's deal"), [source], target)
        pause_plans(play, side)

    return Adjustable(len(hand), range(MOST_CARDS + 1), resize, secret=True, known=True)


def review(play: Play) -> None:
    """A turn that the change has made pointless ends at once."""
    step, crisis = play.stack[-1], play.data.crisis
    if isinstance(step, ThreatTurn | ThreatDiscard):
        within = len(play.state.sides[step.side].threat_hand) <= crisis.hand_limit
        if play.state.tension >= crisis.war_at or (isinstance(step, ThreatDiscard) and within):
            play.end_step()
    check_victory(play)


def _token(play: Play, side: str, kind: str) -> Adjustable:
    tokens = play.state.sides[side].tokens
    if kind != "europe":
        return Adjustable(tokens[kind], range(MOST_TOKENS + 1), partial(tokens.__setitem__, kind))
    europe = play.data.start(NATO).europe + play.data.start(PACT).europe

    def share(count: int) -> None:
        tokens[kind], play.state.sides[ENEMY[side]].tokens[kind] = count, europe - count

    return Adjustable(tokens[kind], range(europe + 1), share)


def _war_cards(play: Play, name: str) -> Adjustables:
    side = play.state.sides[name]
    piles = {"hand": side.hand, "deck": side.deck, "discards": side.discards, SPENT: side.spent}

    def place(card: str, where: str) -> None:
        if card in side.shown or card in (side.committed or ()):
            raise OrderError(f"{card} is in the contest now being fought, and cannot be in two places.")
        _move(play, card, list(piles.values()), piles[where])
        pause_plans(play, name)

    lies = {card: where for where, pile in piles.items() for card in pile}
    return {
        card: Adjustable(
            lies.get(card, ""), list(piles), partial(place, card), secret=True, known=card in side.spent
        )
        for card in play.data.deck(name)
    }


def _threat_cards(play: Play) -> Adjustables:
    state = play.state
    piles = {name: side.threat_hand for name, side in state.sides.items()} | {"deck": state.threat_deck}

    players = {f"played by {name}": name for name in SIDES}

    def place(card: str, where: str) -> None:
        if any(card == played for _, played in state.threats):
            raise OrderError(f"{card} is in play, and cannot be in two places.")
        discards = (side.threat_discards for side in state.sides.values())
        _move(play, card, [*piles.values(), *discards], piles.get(where, []))
        state.threats += [(players[where], card)] if where in players else []

    played = {card: f"played by {name}" for name, card in state.threats}
    lies = {card: where for where, pile in piles.items() for card in pile} | played
    return {
        card: Adjustable(
            lies.get(card, ""), [*piles, *players], partial(place, card), secret=True, known=card in played
        )
        for card in play.data.threat_cards
    }


def _move(play: Play, card: str, piles: list[list[str]], target: list[str]) -> None:
    source = next(pile for pile in piles if card in pile)
    source.remove(card)
    target.append(card)
    target.sort()
    for name, side in play.state.sides.items():
        for pile, verb in ((source, "takes"), (target, "gives you")):
            if source is not target and (pile is side.hand or pile is side.threat_hand):
                play.tell(name, f"The referee {verb} {card}.")


def grant_bid(play: Play, side: str, amount: int) -> None:
    shares = Counter(islice(cycle(BID_TOKENS), amount))
    play.say(f"{', '.join(gain(play, side, kind, count) for kind, count in shares.items())}.")

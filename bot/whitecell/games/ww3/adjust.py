"""What a moderator can set: tokens, the tension, and where each card is."""

from functools import partial

from whitecell.engine.errors import OrderError
from whitecell.engine.rules.adjustables import Adjustable, Adjustables, attribute
from whitecell.games.ww3.data import ENEMY, MOST_TOKENS, NATO, PACT, SIDES, TOKENS
from whitecell.games.ww3.state import Play, pause_plans
from whitecell.games.ww3.threat import ThreatDiscard, ThreatTurn
from whitecell.games.ww3.victory import check_victory

MOST_TENSION = 999


def adjustables(play: Play) -> Adjustables:
    state = play.state
    tree: dict[str, Adjustable | Adjustables] = {
        "tokens": {side: {kind: _token(play, side, kind) for kind in TOKENS} for side in SIDES},
        "cards": {side: partial(_war_cards, play, side) for side in SIDES},
        "sabotaged": {side: attribute(state.sides[side], "sabotaged") for side in SIDES},
    }
    if state.day:
        tree["routed"] = {side: attribute(state.sides[side], "routed") for side in SIDES}
    else:
        tree["tension"] = attribute(state, "tension", range(MOST_TENSION + 1))
        tree["threats"] = _threat_cards(play)
    return tree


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
    piles = {"hand": side.hand, "deck": side.deck, "discards": side.discards}

    def place(card: str, where: str) -> None:
        if card in side.shown or card in (side.committed or ()):
            raise OrderError(f"{card} is in the contest now being fought, and cannot be in two places.")
        _move(play, card, [*piles.values(), side.spent], piles[where])
        pause_plans(play, name)

    return {
        card: Adjustable("", list(piles), partial(place, card), secret=True) for card in play.data.deck(name)
    }


def _threat_cards(play: Play) -> Adjustables:
    state = play.state
    piles = {name: side.threat_hand for name, side in state.sides.items()} | {"deck": state.threat_deck}

    def place(card: str, where: str) -> None:
        if any(card == played for _, played in state.threats):
            raise OrderError(f"{card} is in play, and cannot be in two places.")
        _move(
            play,
            card,
            [*piles.values(), *(side.threat_discards for side in state.sides.values())],
            piles[where],
        )

    return {
        card: Adjustable("", list(piles), partial(place, card), secret=True)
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

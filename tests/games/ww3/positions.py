"""WW III positions for tests."""

from tests.rigging import editing
from whitecell import Match

PHASES = ("intelligence", "naval", "air", "ground1", "ground2", "nuclear", "event", "operations")


def board(match, seat=None):
    return match.view(seat)["board"]


def tokens(match, side):
    return board(match)["tokens"][side]


def kind(match, seat):
    prompt = match.view(seat)["prompt"]
    return prompt and prompt["kind"]


def set_threats(match, **hands):
    with editing(match) as position:
        state = position.state
        for name, hand in hands.items():
            state.threat_deck += state.sides[name].threat_hand
            state.sides[name].threat_hand = []
            for pile in (state.threat_deck, *(side.threat_hand for side in state.sides.values())):
                pile[:] = [card for card in pile if card not in hand]
            state.sides[name].threat_hand = list(hand)
    return match


def crisis(side, *hand):
    """The side's first turn, holding these threat cards."""
    match = Match.new("ww3", seed=1)
    if side == "nato":
        match.order("pact", "pass")
    return set_threats(match, **{side: hand})


def set_hands(match, nato=(), pact=()):
    with editing(match) as position:
        for name, hand in (("nato", nato), ("pact", pact)):
            side = position.state.sides[name]
            cards = side.deck + side.hand + side.discards + side.spent
            assert set(hand) <= set(cards)
            side.hand, side.discards, side.spent = sorted(hand), [], []
            side.deck = sorted(card for card in cards if card not in hand)
    return match


def war(phase="intelligence", nato=(), pact=(), options=None, **changes):
    """Day 1 at a phase, with these hands, and the starting tokens but for changes such as `pact_air=3`."""
    match = Match.new("ww3", options=options, seed=1)
    match.adjust("tension", 100)
    start = board(match)["tokens"]
    while board(match)["phase"] != phase:
        match.order(match.waiting()[0], "pass")
    with editing(match) as position:
        for name, side in position.state.sides.items():
            side.tokens, side.air_lost_today = start[name], 0
    for name, count in changes.items():
        match.adjust(f"tokens.{name.replace('_', '.')}", count)
    return set_hands(match, nato, pact)


def fight(match, nato=None, pact=None):
    match.order("nato", f"play {nato}" if nato else "pass")
    match.order("pact", f"play {pact}" if pact else "pass")


def idle(match, until):
    """Nobody plays a card."""
    while not match.result and not until(board(match)):
        seat = match.waiting()[0]
        match.order(seat, match.advise(seat) if kind(match, seat) == "discard" else "pass")

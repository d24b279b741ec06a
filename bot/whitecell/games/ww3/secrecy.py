"""What each seat cannot know: hands, decks, unseen discards, commitments and plans."""

from random import Random

from msgspec.structs import replace

from whitecell.games.ww3.data import Data
from whitecell.games.ww3.state import CONTESTS, Play, Side, State
from whitecell.kits import cards
from whitecell.kits.cards import face_down


def conceal(state: State, seat: str) -> State:
    sides = {name: side if name == seat else _face_down(side) for name, side in state.sides.items()}
    return replace(state, sides=sides, threat_deck=face_down(state.threat_deck))


def _face_down(side: Side) -> Side:
    return replace(
        side,
        deck=face_down(side.deck),
        hand=face_down(side.hand),
        committed=None if side.committed is None else [],
        discards=face_down(side.discards),
        threat_hand=face_down(side.threat_hand),
        threat_discards=face_down(side.threat_discards),
        seen=None,
        plans={},
        paused=[],
    )


def redeal(play: Play, seat: str, rng: Random) -> None:
    state = play.state
    hidden = {name: side for name, side in state.sides.items() if name != seat}
    threats = [pile for side in hidden.values() for pile in (side.threat_hand, side.threat_discards)]
    cards.redeal([*threats, state.threat_deck], rng)
    seen = state.sides[seat].seen if seat else None
    for name, side in hidden.items():
        cards.redeal([side.hand, side.discards, side.deck], rng, first=seen or ())
        side.seen, side.plans, side.paused = None, {}, []
        if side.committed is not None:
            side.committed = [card for card in _fitting(play.data, state, name) if rng.random() < 0.7]


def _fitting(data: Data, state: State, side: str) -> list[str]:
    use = CONTESTS[state.phase]
    return [card for card in state.sides[side].hand if use in data.uses(data.deck(side)[card])]

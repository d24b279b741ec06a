"""Why the computer would give an order, for `/hint`."""

from whitecell.games.ww3.computer.allocation import expected_totals, head_start, open_contests
from whitecell.games.ww3.contests import Contest
from whitecell.games.ww3.data import ENEMY, PACT
from whitecell.games.ww3.events import ConvoyAnswer, EventTurn
from whitecell.games.ww3.nuclear import NuclearTurn
from whitecell.games.ww3.spoils import AirStrike, IntelligenceReward
from whitecell.games.ww3.state import CONTESTS, SeatView, own
from whitecell.games.ww3.threat import ThreatTurn

_BY_STEP: dict[type, tuple[str, str]] = {
    NuclearTurn: (
        "This shot wins the war, or the war is nearly lost without it.",
        "A nuke would likely arm the enemy, and one token is not yet worth that.",
    ),
    EventTurn: ("An event costs nothing, and does most good early.", "You hold no event."),
    ConvoyAnswer: ("One card is a fair price for an enemy ground token.", "You cannot sink it."),
    AirStrike: ("That is the loss that brings the enemy nearest to defeat.", ""),
    IntelligenceReward: ("You gain more cards than you give up, and choose which to lose.", ""),
}
"""The reason to act, and the reason to pass."""


def reason(view: SeatView, text: str) -> str | None:
    verb = text.split()[0]
    if verb == "discard":
        return "These add least to the contests ahead."
    if verb == "swap":
        return "These cards would change no contest today, and a fresh one may."
    if isinstance(view.step, Contest):
        return _contest(view, text)
    if isinstance(view.step, ThreatTurn):
        aim = "an early war" if view.seat == PACT else "a long crisis"
        if verb == "pass":
            return f"No card in your hand is worth its tension, and {aim} suits you."
        return f"It gives the best reward for its tension, and {aim} suits you."
    reasons = _BY_STEP.get(type(view.step))
    return reasons[verb == "pass"] if reasons else None


def _contest(view: SeatView, text: str) -> str:
    phase, seen, deck = view.state.phase, own(view).seen, view.data.deck(view.seat)
    theirs = expected_totals(view, ENEMY[view.seat], open_contests(view), seen)[phase]
    estimate = (
        f"Going by {'the hand that you saw' if seen else 'its deck'}, the enemy totals about {theirs:.0f}."
    )
    if text == "pass":
        return f"{estimate} You have no {CONTESTS[phase]} card that is not worth more later."
    cards = text.removeprefix("play ").split(", ")
    mine = head_start(view, view.seat, phase) + sum(deck[card].score for card in cards if card in deck)
    if mine < theirs and len(cards) == 1:
        return f"{estimate} Your {mine} may well lose, but to play no card would cost more."
    return f"{estimate} This makes {mine}, and any other card is worth more elsewhere."

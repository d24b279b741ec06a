"""Why the computer would give an order, for `/hint`."""

from whitecell.games.ww3.contests import Contest
from whitecell.games.ww3.data import PACT
from whitecell.games.ww3.events import ConvoyAnswer, EventTurn
from whitecell.games.ww3.nuclear import NuclearTurn
from whitecell.games.ww3.spoils import AirStrike, IntelligenceReward
from whitecell.games.ww3.state import CONTESTS, SeatView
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
        return "These cards have no contest left today, and a fresh one may help on the ground."
    if isinstance(view.step, Contest):
        kind = CONTESTS[view.state.phase]
        if verb == "pass":
            return f"You have no {kind} card that is not worth more later."
        return f"This is the best chance in the {kind} contest that still leaves cards for what follows."
    if isinstance(view.step, ThreatTurn):
        aim = "an early war" if view.seat == PACT else "a long crisis"
        if verb == "pass":
            return f"No card in your hand is worth its tension, and {aim} suits you."
        return f"It gives the best reward for its tension, and {aim} suits you."
    reasons = _BY_STEP.get(type(view.step))
    return reasons[verb == "pass"] if reasons else None

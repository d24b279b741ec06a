"""The computer's answer to each question."""

from collections.abc import Sequence

from whitecell.games.ww3.computer.allocation import allocate, to_swap
from whitecell.games.ww3.computer.values import appeal, weakest
from whitecell.games.ww3.contests import Contest
from whitecell.games.ww3.data import ENEMY, NATO, PACT
from whitecell.games.ww3.events import ConvoyAnswer, EventTurn, play_any_event, raiders
from whitecell.games.ww3.hands import order_of
from whitecell.games.ww3.nuclear import TARGETS, NuclearTurn, weapons
from whitecell.games.ww3.operations import Operations, discard_all_but, surplus
from whitecell.games.ww3.plans import BY_POST, later_contests
from whitecell.games.ww3.spoils import AirStrike, IntelligenceDiscard, IntelligenceReward, due, strike_targets
from whitecell.games.ww3.state import SeatView, own, planned
from whitecell.games.ww3.threat import ThreatDiscard, ThreatTurn, discard_weakest
from whitecell.games.ww3.victory import victor

DESPERATE_EUROPE = 2


def advise(view: SeatView) -> str:
    step = view.step
    if isinstance(step, Contest):
        spare = to_swap(view, chosen := allocate(view))
        return order_of("swap", spare) if spare else order_of("play", chosen[view.state.phase])
    if isinstance(step, AirStrike):
        return f"strike {_best_target(view, strike_targets(view))}"
    if isinstance(step, NuclearTurn):
        return _nuke(view)
    if isinstance(step, ThreatTurn):
        return _threat(view)
    return _routine(view)


def _routine(view: SeatView) -> str:
    match view.step:
        case ThreatDiscard():
            return discard_weakest(view)
        case IntelligenceReward():
            return "draw"
        case IntelligenceDiscard():
            return order_of("discard", weakest(view, due(view)))
        case EventTurn():
            return play_any_event(view)
        case ConvoyAnswer():
            return order_of("play", raiders(view)[:1])
    return order_of("discard", weakest(view, surplus(view)))


def default_answer(view: SeatView) -> str | None:
    """A paused plan is still the player's own wish. No nuke is ever fired for an absent player."""
    if isinstance(view.step, NuclearTurn):
        return "pass"
    plan = planned(own(view), view.state.phase)
    if plan is not None and isinstance(view.step, Contest):
        return order_of("play", plan)
    if plan is not None and isinstance(view.step, Operations):
        return discard_all_but(view, plan)
    return None


def plan_ahead(view: SeatView) -> str | None:
    if any(view.standing.get(name) != setting for name, setting in BY_POST.items()):
        return "standing quick"
    side = own(view)
    unplanned = [phase for phase in later_contests(view) if phase not in side.plans or phase in side.paused]
    if not unplanned:
        return None
    cards = allocate(view)[unplanned[0]]
    return f"plan {unplanned[0]} with {', '.join(cards)}" if cards else f"plan {unplanned[0]}"


def _threat(view: SeatView) -> str:
    deck = view.data.threat_cards
    best = max(own(view).threat_hand, key=lambda name: appeal(deck[name], view.seat), default=None)
    if best is None or appeal(deck[best], view.seat) < 0:
        return "pass"
    return f"play {best} for {deck[best].gain[0]}" if deck[best].gain else f"play {best}"


def _wins_outright(view: SeatView, target: str) -> bool:
    tokens = {name: dict(side.tokens) for name, side in view.state.sides.items()}
    hit = tokens[ENEMY[view.seat]]
    hit[target] = max(0, hit[target] - 1)
    return victor(tokens[NATO], tokens[PACT]) is not None


def _best_target(view: SeatView, targets: Sequence[str]) -> str:
    return next((target for target in targets if _wins_outright(view, target)), "ground")


def _nuke(view: SeatView) -> str:
    """Fire to win, or when defeat is a day away."""
    sides, armed = view.state.sides, weapons(view, {})
    target = _best_target(view, TARGETS)
    if view.seat == NATO:
        desperate = sides[NATO].tokens["europe"] <= DESPERATE_EUROPE
    else:
        desperate = sides[PACT].tokens["ground"] <= sides[NATO].tokens["ground"]
    if armed and (_wins_outright(view, target) or desperate):
        return f"nuke {armed[0].value} at {target}"
    return "pass"

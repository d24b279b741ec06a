"""A greedy player. It spreads its hand over the day's contests against an estimate of the enemy's."""

import math
from collections.abc import Sequence

from whitecell.engine.rules.modifiers import total
from whitecell.games.ww3.computer.values import appeal, weakest, worth
from whitecell.games.ww3.contests import Contest, score
from whitecell.games.ww3.data import ENEMY, NATO, PACT
from whitecell.games.ww3.events import ConvoyAnswer, EventTurn, play_any_event, raiders
from whitecell.games.ww3.hands import free_cards, order_of
from whitecell.games.ww3.nuclear import TARGETS, NuclearTurn, weapons
from whitecell.games.ww3.operations import Operations, discard_all_but, surplus
from whitecell.games.ww3.plans import BY_POST, later_contests
from whitecell.games.ww3.spoils import AirStrike, IntelligenceDiscard, IntelligenceReward, due, strike_targets
from whitecell.games.ww3.state import CONTESTS, SeatView, own, planned
from whitecell.games.ww3.threat import ThreatDiscard, ThreatTurn, discard_weakest
from whitecell.games.ww3.victory import victor

WIN_WORTH = {"intelligence": 0.7, "naval": 0.25, "air": 0.9, "ground": 3.0}
ANY_CARD_WORTH = {"intelligence": 0.3, "naval": 0.5, "air": 0.1, "ground": 1.0}
"""The penalty avoided by playing any card at all in a contest that is lost."""
KEPT_POINT_WORTH = 0.02
SPREAD_POINTS = 4.0
DESPERATE_EUROPE = 3


def advise(view: SeatView) -> str:
    step = view.step
    if isinstance(step, Contest):
        chosen = allocate(view, open_contests(view))
        return swap_idle_cards(view) or order_of("play", chosen[view.state.phase])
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
    cards = allocate(view, open_contests(view))[unplanned[0]]
    return f"plan {unplanned[0]} with {', '.join(cards)}" if cards else f"plan {unplanned[0]}"


def open_contests(view: SeatView) -> list[str]:
    now = isinstance(view.step, Contest) and view.seat in view.waiting
    return [view.state.phase] * now + later_contests(view)


def allocate(view: SeatView, phases: Sequence[str]) -> dict[str, list[str]]:
    """Give each card, the strongest first, to the contest where it adds most."""
    data, deck = view.data, view.data.deck(view.seat)
    margins = {phase: _margin_without_cards(view, phase, phases) for phase in phases}
    chosen: dict[str, list[str]] = {phase: [] for phase in phases}

    def value(phase: str, cards: Sequence[str]) -> float:
        margin = margins[phase] + sum(deck[card].score for card in cards)
        chance = 1 / (1 + math.exp(max(-30, min(30, -margin / SPREAD_POINTS))))
        kind = CONTESTS[phase]
        return chance * WIN_WORTH[kind] - (1 - chance) * ANY_CARD_WORTH[kind] * (not cards)

    for card in free_cards(view):
        gains = {
            phase: value(phase, [*cards, card]) - value(phase, cards)
            for phase, cards in chosen.items()
            if CONTESTS[phase] in data.uses(deck[card])
        }
        if gains and max(gains.values()) > KEPT_POINT_WORTH * worth(data, view.seat, card) / 2:
            chosen[max(gains, key=gains.__getitem__)].append(card)
    return chosen


def _margin_without_cards(view: SeatView, phase: str, phases: Sequence[str]) -> float:
    data, state, enemy, kind = view.data, view.state, ENEMY[view.seat], CONTESTS[phase]
    deck, side = data.deck(enemy), state.sides[enemy]
    likely = [card for card in own(view).seen or deck if card not in side.spent and card not in side.shown]
    # A card that fits several contests is expected on the ground.
    main_use = {
        card: "ground" if "ground" in data.uses(deck[card]) else data.uses(deck[card])[0] for card in likely
    }
    points = sum(deck[card].score for card in likely if main_use[card] == kind)
    share = 1 if own(view).seen else len(side.hand) / max(1, len(likely))
    expected = points * share / sum(CONTESTS[other] == kind for other in phases)
    bonuses = [total(score(data, state, name, phase, ())) for name in (view.seat, enemy)]
    return bonuses[0] - bonuses[1] - expected


def swap_idle_cards(view: SeatView) -> str | None:
    """Before the ground war, trade cards whose contests are over for a chance of a useful one."""
    war, deck = view.data.war, view.data.deck(view.seat)
    if CONTESTS[view.state.phase] != "ground" or not war.swap_draw:
        return None
    idle = [
        card
        for card in weakest(view, war.swap_discard)
        if worth(view.data, view.seat, card) < 5 and "ground" not in view.data.uses(deck[card])
    ]
    return order_of("swap", idle) if len(idle) == war.swap_discard else None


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
        desperate = sides[PACT].tokens["ground"] - sides[NATO].tokens["ground"] <= 1
    if armed and (_wins_outright(view, target) or desperate):
        return f"nuke {armed[0].value} at {target}"
    return "pass"

"""A greedy player. It spreads its hand over the day's contests against an estimate of the enemy's."""

import math
from collections.abc import Sequence

from whitecell.engine.rules.modifiers import total
from whitecell.games.ww3.contests import Contest, score
from whitecell.games.ww3.data import ENEMY, NATO, PACT
from whitecell.games.ww3.events import ConvoyAnswer, EventTurn, play_any_event, raiders
from whitecell.games.ww3.hands import free_cards, order_of, weakest, worth
from whitecell.games.ww3.nuclear import TARGETS, NuclearTurn, weapons
from whitecell.games.ww3.operations import Operations, discard_all_but, surplus
from whitecell.games.ww3.plans import BY_POST, later_contests
from whitecell.games.ww3.spoils import AirStrike, IntelligenceDiscard, IntelligenceReward, due, strike_targets
from whitecell.games.ww3.state import CONTESTS, Sight, own, planned
from whitecell.games.ww3.threat import ThreatDiscard, ThreatTurn, appeal, discard_weakest
from whitecell.games.ww3.victory import victor

WIN_WORTH = {"intelligence": 0.7, "naval": 0.25, "air": 0.9, "ground": 3.0}
ANY_CARD_WORTH = {"intelligence": 0.3, "naval": 0.5, "air": 0.1, "ground": 1.0}
"""What having played some card saves when the contest is lost."""
KEPT_POINT_WORTH = 0.02
SPREAD_POINTS = 4.0
DESPERATE_EUROPE = 3


def advise(sight: Sight) -> str:
    step = sight.step
    if isinstance(step, Contest):
        chosen = allocate(sight, open_contests(sight))
        return swap_idle_cards(sight) or order_of("play", chosen[sight.state.phase])
    if isinstance(step, AirStrike):
        return f"strike {_best_target(sight, strike_targets(sight))}"
    if isinstance(step, NuclearTurn):
        return _nuke(sight)
    if isinstance(step, ThreatTurn):
        return _threat(sight)
    return _routine(sight)


def _routine(sight: Sight) -> str:
    match sight.step:
        case ThreatDiscard():
            return discard_weakest(sight)
        case IntelligenceReward():
            return "draw"
        case IntelligenceDiscard():
            return order_of("discard", weakest(sight, due(sight)))
        case EventTurn():
            return play_any_event(sight)
        case ConvoyAnswer():
            return order_of("play", raiders(sight)[:1])
    return order_of("discard", weakest(sight, surplus(sight)))


def default_answer(sight: Sight) -> str | None:
    """A paused plan is still the player's own wish. No nuke is ever fired for an absent player."""
    if isinstance(sight.step, NuclearTurn):
        return "pass"
    plan = planned(own(sight), sight.state.phase)
    if plan is not None and isinstance(sight.step, Contest):
        return order_of("play", plan)
    if plan is not None and isinstance(sight.step, Operations):
        return discard_all_but(sight, plan)
    return None


def plan_ahead(sight: Sight) -> str | None:
    if any(sight.standing.get(name) != setting for name, setting in BY_POST.items()):
        return "standing quick"
    side = own(sight)
    unplanned = [phase for phase in later_contests(sight) if phase not in side.plans or phase in side.paused]
    if not unplanned:
        return None
    cards = allocate(sight, open_contests(sight))[unplanned[0]]
    return f"plan {unplanned[0]} with {', '.join(cards)}" if cards else f"plan {unplanned[0]}"


def open_contests(sight: Sight) -> list[str]:
    now = isinstance(sight.step, Contest) and sight.seat in sight.waiting
    return [sight.state.phase] * now + later_contests(sight)


def allocate(sight: Sight, phases: Sequence[str]) -> dict[str, list[str]]:
    """Give each card, the strongest first, to the contest where it adds most."""
    data, deck = sight.data, sight.data.deck(sight.seat)
    margins = {phase: _margin_without_cards(sight, phase, phases) for phase in phases}
    chosen: dict[str, list[str]] = {phase: [] for phase in phases}

    def value(phase: str, cards: Sequence[str]) -> float:
        margin = margins[phase] + sum(deck[card].score for card in cards)
        chance = 1 / (1 + math.exp(max(-30, min(30, -margin / SPREAD_POINTS))))
        kind = CONTESTS[phase]
        return chance * WIN_WORTH[kind] - (1 - chance) * ANY_CARD_WORTH[kind] * (not cards)

    for card in free_cards(sight):
        gains = {
            phase: value(phase, [*cards, card]) - value(phase, cards)
            for phase, cards in chosen.items()
            if CONTESTS[phase] in data.uses(deck[card])
        }
        if gains and max(gains.values()) > KEPT_POINT_WORTH * worth(data, sight.seat, card) / 2:
            chosen[max(gains, key=gains.__getitem__)].append(card)
    return chosen


def _margin_without_cards(sight: Sight, phase: str, phases: Sequence[str]) -> float:
    data, state, enemy, kind = sight.data, sight.state, ENEMY[sight.seat], CONTESTS[phase]
    deck, side = data.deck(enemy), state.sides[enemy]
    likely = [card for card in own(sight).seen or deck if card not in side.spent and card not in side.shown]
    # A card that fits several contests is expected on the ground.
    main_use = {
        card: "ground" if "ground" in data.uses(deck[card]) else data.uses(deck[card])[0] for card in likely
    }
    points = sum(deck[card].score for card in likely if main_use[card] == kind)
    share = 1 if own(sight).seen else len(side.hand) / max(1, len(likely))
    expected = points * share / sum(CONTESTS[other] == kind for other in phases)
    bonuses = [total(score(data, state, name, phase, ())) for name in (sight.seat, enemy)]
    return bonuses[0] - bonuses[1] - expected


def swap_idle_cards(sight: Sight) -> str | None:
    """Before the ground war, trade cards whose contests are over for a chance of a useful one."""
    war, deck = sight.data.war, sight.data.deck(sight.seat)
    if CONTESTS[sight.state.phase] != "ground" or not war.swap_draw:
        return None
    idle = [
        card
        for card in weakest(sight, war.swap_discard)
        if worth(sight.data, sight.seat, card) < 5 and "ground" not in sight.data.uses(deck[card])
    ]
    return order_of("swap", idle) if len(idle) == war.swap_discard else None


def _threat(sight: Sight) -> str:
    deck = sight.data.threat_cards
    best = max(own(sight).threat_hand, key=lambda name: appeal(deck[name], sight.seat), default=None)
    if best is None or appeal(deck[best], sight.seat) < 0:
        return "pass"
    return f"play {best} for {deck[best].gain[0]}" if deck[best].gain else f"play {best}"


def _wins_outright(sight: Sight, target: str) -> bool:
    tokens = {name: dict(side.tokens) for name, side in sight.state.sides.items()}
    hit = tokens[ENEMY[sight.seat]]
    hit[target] = max(0, hit[target] - 1)
    return victor(tokens[NATO], tokens[PACT]) is not None


def _best_target(sight: Sight, targets: Sequence[str]) -> str:
    return next((target for target in targets if _wins_outright(sight, target)), "ground")


def _nuke(sight: Sight) -> str:
    """Fire to win, or when defeat is a day away."""
    sides, armed = sight.state.sides, weapons(sight, {})
    target = _best_target(sight, TARGETS)
    if sight.seat == NATO:
        desperate = sides[NATO].tokens["europe"] <= DESPERATE_EUROPE
    else:
        desperate = sides[PACT].tokens["ground"] - sides[NATO].tokens["ground"] <= 1
    if armed and (_wins_outright(sight, target) or desperate):
        return f"nuke {armed[0].value} at {target}"
    return "pass"

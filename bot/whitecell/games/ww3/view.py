"""A seat's view as data and as text."""

from collections.abc import Iterator
from typing import Any

from whitecell.engine.game import Reference, Score
from whitecell.engine.names import counted, listing
from whitecell.engine.rules.hints import hint_lines
from whitecell.engine.rules.modifiers import total
from whitecell.games.ww3.data import NATO, PACT, SIDES, Data
from whitecell.games.ww3.hands import describe, describe_threat
from whitecell.games.ww3.plans import STANDINGS, describe_plans
from whitecell.games.ww3.state import PHASES, SeatView, Side, own, planned

HINTED_DAYS = 2


def board(view: SeatView) -> dict[str, Any]:
    state, last = view.state, view.state.last
    side = own(view) if view.seat else Side({}, [])
    return {
        "phase": state.phase,
        "day": state.day,
        "tension": state.tension,
        "tokens": {name: each.tokens for name, each in state.sides.items()},
        "hand": side.hand,
        "threat_hand": side.threat_hand,
        "commitment": side.committed,
        "seen": side.seen,
        "plans": {phase: planned(side, phase) for phase in side.plans},
        "standing": {each.name: each.of(view.standing) for each in STANDINGS} if view.seat else {},
        "hand_sizes": {name: len(each.hand) for name, each in state.sides.items()},
        "threat_hand_sizes": {name: len(each.threat_hand) for name, each in state.sides.items()},
        "deck_sizes": {"threat": len(state.threat_deck)} | {n: len(s.deck) for n, s in state.sides.items()},
        "committed": [name for name, each in state.sides.items() if each.committed is not None],
        "threats_in_play": [card for _, card in state.threats],
        "last_contest": last
        and {
            "day": last.day,
            "phase": last.phase,
            "winner": last.winner,
            "totals": {name: total(score) for name, score in last.scores.items()},
        },
    }


def headline(view: SeatView) -> str:
    if not view.state.day:
        return f"Crisis · tension {view.state.tension} of {view.data.crisis.war_at}"
    return f"Day {view.state.day} · {PHASES[view.state.phase]}"


def score(view: SeatView) -> Score:
    tokens = {SIDES[name]: side.tokens for name, side in view.state.sides.items()}
    forces = {
        side: sum(own[kind] for kind in ("ground", "air", "naval", "superpower"))
        for side, own in tokens.items()
    }
    europe, colours = {side: own["europe"] for side, own in tokens.items()}, ("#1f5591", "#e2574c")
    return Score(view.state.day, "Europe", europe, forces, 1, dict(zip(SIDES.values(), colours, strict=True)))


def summary(view: SeatView) -> list[str]:
    sides = view.state.sides
    lines = [f"Europe: NATO holds {sides[NATO].tokens['europe']}, the Pact {sides[PACT].tokens['europe']}."]
    for name, side in sides.items():
        forces = [f"{side.tokens[kind]} {kind}" for kind in ("ground", "air", "naval", "superpower")]
        forces += [counted(side.tokens["nuke"], "nuke token")] * bool(side.tokens["nuke"])
        held = counted(len(side.hand if view.state.day else side.threat_hand), "card")
        lines.append(f"{SIDES[name]}: {', '.join(forces)}; {held} in hand.")
    return lines


def notes(view: SeatView) -> list[str]:
    side = own(view)
    lines = describe_plans(view)
    if side.committed is not None:
        lines.insert(0, f"Committed: {listing(side.committed) or 'no card'}")
    if side.seen:
        deck = view.data.deck(NATO if view.seat == PACT else PACT)
        cards = [f"{card} ({describe(view.data, deck[card]).replace(' · ', ' ')})" for card in side.seen]
        lines.append(f"Seen in the enemy's hand this morning: {'; '.join(cards)}")
    if view.state.day <= HINTED_DAYS and view.seat in view.waiting:
        lines += hint_lines(view.data.hints, view.state.phase)
    return lines


def references(data: Data) -> Iterator[Reference]:
    for name, threat in data.threat_cards.items():
        yield Reference(name, f"Threat card. {describe_threat(threat)}.", "WW3-5")
    for side, title in SIDES.items():
        for name, card in data.deck(side).items():
            rule = "WW3-22" if card.event else "WW3-10"
            yield Reference(name, f"{title} war card, type {card.type}. {describe(data, card)}.", rule)

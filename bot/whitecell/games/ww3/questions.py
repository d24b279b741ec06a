"""What anybody may ask: a card or some tokens, what threatens them, and how near a side is to winning."""

from collections.abc import Sequence

from whitecell.engine.names import counted, listing
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.questions import Question
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.rules.log import Loss
from whitecell.engine.rules.modifiers import total
from whitecell.games.ww3.contests import force_bonus
from whitecell.games.ww3.data import ENEMY, NATO, PACT, SIDES, TOKENS
from whitecell.games.ww3.hands import describe, describe_threat
from whitecell.games.ww3.state import SeatView, token_name
from whitecell.games.ww3.victory import VITAL

CONTESTED = {"europe": "ground", "ground": "ground", "air": "air", "naval": "naval"}
"""The cards that fight for each kind of token."""
BEST_NAMED = 4
NEAR_DEFEAT = 4
_MEANINGS = {
    "europe": "The Pact wins by taking the last of NATO's (WW3-25).",
    "ground": "NATO wins by having more than the Pact, and loses with none (WW3-25, WW3-26).",
    "air": "NATO loses with none (WW3-25).",
    "naval": "NATO loses with none (WW3-25).",
    "superpower": "A side with none loses (WW3-25, WW3-26).",
    "nuke": "Each is fired like a nuke card (WW3-21).",
}


def _show(view: SeatView, args: Args) -> str:
    name, data, sides = args["thing"], view.data, view.state.sides
    if name in TOKENS:
        counts = [f"{title} {sides[side].tokens[name]}" for side, title in SIDES.items()]
        bonuses = [
            f"{title} adds {bonus} to its {name} cards (WW3-12)."
            for side, title in SIDES.items()
            if name == CONTESTED.get(name) and (bonus := _bonus(view, side, name))
        ]
        return " ".join([f"{name.capitalize()}: {', '.join(counts)}.", _MEANINGS[name], *bonuses])
    rows = [
        f"{name}, {title} war card. {describe(data, card)}. {_whereabouts(view, side, name)}"
        for side, title in SIDES.items()
        if (card := data.deck(side).get(name))
    ]
    if threat := data.threat_cards.get(name):
        played = [f" {SIDES[side]} has played it." for side, card in view.state.threats if card == name]
        rows.append(f"{name}, threat card. {describe_threat(threat)}.{''.join(played)}")
    return "\n".join(rows)


def _whereabouts(view: SeatView, side: str, name: str) -> str:
    holder = view.state.sides[side]
    if name in (*holder.spent, *holder.shown):
        return "It has been played since the deck was last shuffled."
    if side != view.seat:
        return "It has not been played since the deck was last shuffled."
    return (
        "You hold it."
        if name in holder.hand
        else "You have discarded it."
        if name in holder.discards
        else "It is in your deck."
    )


def _bonus(view: SeatView, side: str, kind: str) -> int:
    sides = view.state.sides
    return total(force_bonus(view.data, sides[side].tokens[kind], sides[ENEMY[side]].tokens[kind]))


def _threats(view: SeatView, args: Args) -> str:
    kind = args["tokens"]
    victims = [NATO] if kind == "europe" else [view.seat] if view.seat else list(SIDES)
    return "\n".join(row for victim in victims for row in _threats_to(view, victim, kind))


def _threats_to(view: SeatView, victim: str, kind: str) -> list[str]:
    data, enemy, tokens = view.data, ENEMY[victim], view.state.sides[victim].tokens[kind]
    foe, deck, ways = view.state.sides[enemy], data.deck(enemy), []
    if kind in CONTESTED:
        ways.append(_contest_cost(victim, kind))
    if kind in ("ground", "naval") or (kind == "superpower" and tokens > data.contests.strike_floor):
        ways.append("An air rout takes 1 (WW3-16).")
    unplayed = [name for name in deck if name not in (*foe.spent, *foe.shown)]
    if kind != "europe":
        nukes = sum("nuke" in data.uses(deck[name]) for name in unplayed)
        stock = (
            f"{counted(foe.tokens['nuke'], 'nuke token')} and {counted(nukes, 'nuke card')} not yet played"
        )
        ways.append(f"Each nuke takes 1 (WW3-19), and {SIDES[enemy]} has {stock}.")
    rows = [f"{SIDES[victim]} has {tokens} {token_name(kind)}.", *ways]
    if (use := CONTESTED.get(kind)) and unplayed:
        cards = sorted(
            (name for name in unplayed if use in data.uses(deck[name])), key=lambda name: -deck[name].score
        )
        held = (
            len(foe.hand)
            if view.state.day
            else len(foe.hand) + data.war.opening_draw + data.war.logistics_draw
        )
        likely = sum(deck[name].score for name in cards) * min(1, held / len(unplayed))
        best = listing([f"{name} {deck[name].score}" for name in cards], most=BEST_NAMED) or "none"
        rows.append(
            f"{SIDES[enemy]} starts that contest at {_bonus(view, enemy, use):+}. "
            f"Its {use} cards not yet played: {best}. "
            f"A hand of {held} holds about {likely:.0f} points of them."
        )
    return rows


def _contest_cost(victim: str, kind: str) -> str:
    if CONTESTED[kind] != "ground":
        return f"A lost {kind} contest takes 1 ({'WW3-15' if kind == 'air' else 'WW3-14'})."
    cost = 2 if victim == PACT else 1
    unopposed = f", or {cost + 1} if no card was played" * (victim == PACT or kind == "europe")
    return f"Each of a day's two ground contests takes {cost} if it is lost{unopposed} (WW3-18)."


def _values(view: SeatView, args: Args) -> str:
    sides = view.state.sides
    rows = [
        f"{title}: {', '.join(f'{sides[side].tokens[kind]} {token_name(kind)}' for kind in TOKENS)}."
        for side, title in SIDES.items()
    ]
    return "\n".join([*rows, *(_needs(view, side)[1] for side in SIDES)])


def _needs(view: SeatView, side: str) -> tuple[int, str]:
    """How many tokens a side is from its nearest victory, and that in words."""
    nato, pact = view.state.sides[NATO].tokens, view.state.sides[PACT].tokens
    if side == PACT:
        kind = min(VITAL, key=nato.__getitem__)
        return nato[kind], f"The Pact is nearest to winning by NATO's last {nato[kind]} {token_name(kind)}."
    gap = max(0, pact["ground"] - nato["ground"] + 1)
    if pact["superpower"] < gap and pact["superpower"] <= NEAR_DEFEAT:
        return pact[
            "superpower"
        ], f"NATO is nearest to winning by the Pact's last {pact['superpower']} superpower."
    return gap, f"NATO wins if the ground tokens shift {gap} more its way."


def changes(before: SeatView, now: SeatView, losses: Sequence[Loss]) -> list[str]:
    rows = []
    if now.state.day != before.state.day:
        rows.append("The war has begun." if now.state.day == 1 else f"It is day {now.state.day}.")
    if played := [
        card for _, card in now.state.threats if card not in {card for _, card in before.state.threats}
    ]:
        rows.append(f"Played: {listing(played)}. Tension {before.state.tension} → {now.state.tension}.")
    for side, who in ((now.seat, "You"), (ENEMY[now.seat], "The enemy")):
        old, new = before.state.sides[side].tokens, now.state.sides[side].tokens
        if moved := [
            f"{token_name(kind)} {old[kind]} → {new[kind]}" for kind in TOKENS if old[kind] != new[kind]
        ]:
            rows.append(f"{who}: {', '.join(moved)}.")
    if drawn := [
        card for card in now.state.sides[now.seat].hand if card not in before.state.sides[now.seat].hand
    ]:
        rows.append(f"New in your hand: {listing(drawn)}.")
    left, danger = _needs(now, ENEMY[now.seat])
    return rows + [danger] * (left <= NEAR_DEFEAT)


def _kinds(kinds: Sequence[str]) -> list[Option]:
    return [Option(kind, kind.capitalize()) for kind in kinds]


def _things(view: SeatView, args: Args) -> list[Option]:
    """The seat's own cards come first."""
    data, side = view.data, view.state.sides.get(view.seat)
    held = [*side.hand, *side.threat_hand] if side else []
    cards = dict.fromkeys([*held, *data.deck(NATO), *data.deck(PACT), *data.threat_cards])
    return [*_kinds(TOKENS), *(Option(name, kind="card") for name in cards if name not in TOKENS)]


QUESTIONS = (
    Question(
        verb="show",
        aliases=("look", "look at"),
        label="Look at a card or tokens",
        help="What it does, and where it is.",
        slots=(Pick(name="thing", ask="Look at what?", options=_things),),
        preview=_show,
    ),
    Question(
        verb="threats",
        aliases=("threat", "threats to"),
        label="Threats to my tokens",
        help="How the enemy can take a kind of token, and the cards that it has left for that.",
        slots=(
            Pick(name="tokens", ask="Threats to which tokens?", options=lambda view, args: _kinds(VITAL)),
        ),
        preview=_threats,
    ),
    Question(
        verb="values", label="Tokens and victory", help="How near each side is to winning.", preview=_values
    ),
)

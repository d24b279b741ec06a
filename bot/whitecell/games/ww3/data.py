"""The schema of `rules/ww3`."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from whitecell.engine import names
from whitecell.engine.errors import DataError

NATO, PACT = "nato", "pact"
SIDES = {NATO: "NATO", PACT: "Pact"}
ENEMY = {NATO: PACT, PACT: NATO}
TOKENS = ("europe", "air", "naval", "ground", "superpower", "nuke")
MOST_TOKENS = 99
MOST_CARDS = 200

Number = Annotated[int, Meta(ge=0, le=MOST_TOKENS)]
Positive = Annotated[int, Meta(ge=1, le=MOST_TOKENS)]
Cards = Annotated[int, Meta(ge=0, le=20)]
CardName = Annotated[str, Meta(min_length=1, max_length=48)]
Force = Literal["ground", "air", "naval", "superpower"]
Use = Literal["intelligence", "naval", "air", "ground", "nuke", "event"]
Escalation = Literal["dud", "stand down", "escalation", "major escalation", "armageddon"]


class Tokens(Struct, frozen=True):
    europe: Number
    air: Number
    naval: Number
    ground: Number
    superpower: Number
    nuke: Number


class ThreatCard(Struct, frozen=True, omit_defaults=True):
    use: Literal["both", "nato", "pact"]
    tension: Number
    gain: tuple[Force, ...] = ()
    draw: Cards = 0
    disarm: Number = 0
    sabotage: bool = False


class Event(Struct, frozen=True, omit_defaults=True):
    gain: tuple[Force, ...] = ()
    recover_air: bool = False
    draw: Cards = 0
    enemy_loses: Force | None = None
    enemy_discards: Cards = 0
    convoy: bool = False


class WarCard(Struct, frozen=True, omit_defaults=True):
    type: Annotated[str, Meta(min_length=1, max_length=3)]
    score: Number = 0
    event: Event | None = None
    cancels_convoy: bool = False


class Crisis(Struct, frozen=True):
    tension: Annotated[int, Meta(ge=0, le=999)]
    draw: Annotated[int, Meta(ge=1, le=20)]
    hand_limit: Cards
    war_at: Annotated[int, Meta(ge=1, le=999)]
    sabotage_days: Number
    sabotage_cards: Cards


class War(Struct, frozen=True):
    opening_draw: Cards
    logistics_draw: Annotated[int, Meta(ge=1, le=20)]
    hand_limit: Cards
    swap_discard: Annotated[int, Meta(ge=1, le=20)]
    swap_draw: Cards


class ForceBonus(Struct, frozen=True):
    lead_needed: Positive
    lead: Number
    double: Number


class Contests(Struct, frozen=True):
    intelligence_draw: Cards
    intelligence_discard: Cards
    naval_draw: Cards
    rout_factor: Positive
    rout_penalty: Number
    strike_floor: Number


class Options(Struct, frozen=True):
    cumulative_bonus: Annotated[bool, Meta(description="The bonuses for a lead and for double add up")] = (
        False
    )


class Data(Struct, frozen=True, dict=True):
    tokens: dict[Literal["nato", "pact"], Tokens]
    crisis: Crisis
    war: War
    force_bonus: ForceBonus
    contests: Contests
    escalation: dict[Annotated[int, Meta(ge=2, le=12)], Escalation]
    card_types: dict[Annotated[str, Meta(pattern="^[A-Z]$")], tuple[Use, ...]]
    threat_cards: dict[CardName, ThreatCard]
    war_cards: dict[Literal["nato", "pact"], dict[CardName, WarCard]]
    options: Options = Options()
    hints: dict[str, Annotated[str, Meta(max_length=300)]] = {}
    """By phase."""

    def deck(self, side: str) -> dict[str, WarCard]:
        return self.war_cards["nato" if side == NATO else "pact"]

    def start(self, side: str) -> Tokens:
        return self.tokens["nato" if side == NATO else "pact"]

    def uses(self, card: WarCard) -> list[Use]:
        """WW3-10: what a card's letters let it be played as."""
        return self._uses[card.type]

    @cached_property
    def _uses(self) -> dict[str, list[Use]]:
        types = {card.type for deck in self.war_cards.values() for card in deck.values()}
        return {
            letters: [use for letter in letters.upper() for use in self.card_types.get(letter, ())]
            for letters in types
        }


def check(data: Data) -> None:
    for path, cause in _faults(data):
        raise DataError(path, cause)


def _faults(data: Data) -> Iterator[tuple[tuple[str, ...], str]]:
    for key, table in (("tokens", data.tokens), ("war_cards", data.war_cards)):
        if len(table) < len(SIDES):
            yield (key,), f"{key} needs both nato and pact."
    if missing := [str(roll) for roll in range(2, 13) if roll not in data.escalation]:
        yield ("escalation",), f"escalation has no result for {names.listing(missing)}."
    if data.war.swap_draw >= data.war.swap_discard:
        yield ("war",), "swap_draw must be less than swap_discard, or a player could swap for ever."
    for letter in (letter for letter, uses in data.card_types.items() if not uses):
        yield ("card_types", letter), f"The card type {letter} needs at least one use."
    yield from _name_faults(("threat_cards",), list(data.threat_cards))
    for side in SIDES:
        yield from _name_faults(("war_cards", side), list(data.deck(side)))
        for name, card in data.deck(side).items():
            if not set(card.type.upper()) <= set(data.card_types):
                yield ("war_cards", side, name), names.unknown("card type", card.type, data.card_types)
            elif ("event" in data.uses(card)) != (card.event is not None):
                yield ("war_cards", side, name), f"{name} needs both the type V and an event, or neither."
    # The cards that the two hands can hold back may never be played.
    tensions = sorted(card.tension for card in data.threat_cards.values())
    certain = sum(tensions[: max(0, len(tensions) - 2 * data.crisis.hand_limit)])
    if data.crisis.tension + certain < data.crisis.war_at:
        cause = (
            f"War might never come: war_at is {data.crisis.war_at}, and the threat cards assure {certain}."
        )
        yield ("crisis", "war_at"), cause


def _name_faults(path: tuple[str, ...], cards: list[str]) -> Iterator[tuple[tuple[str, ...], str]]:
    if len(cards) > MOST_CARDS:
        yield path, f"A deck can have {MOST_CARDS} cards at most, and this has {len(cards)}."
    for name in cards:
        if reason := names.untypeable(name):
            yield (*path, name), reason

"""The state of a game, and the small changes that every chapter makes to it."""

from collections.abc import Sequence

from msgspec import Struct

from whitecell.engine.names import counted, listing
from whitecell.engine.orders.standing import Standing
from whitecell.engine.rules import play
from whitecell.engine.rules.modifiers import Modifier
from whitecell.games.ww3.data import SIDES, Data, Use
from whitecell.kits import cards

CONTESTS: dict[str, Use] = {
    "intelligence": "intelligence",
    "naval": "naval",
    "air": "air",
    "ground1": "ground",
    "ground2": "ground",
}
"""The day's contests in order, and the cards that fit each."""
PHASES = {
    "threat": "Crisis",
    "intelligence": "Intelligence",
    "naval": "Naval war",
    "air": "Air war",
    "ground1": "First ground war",
    "ground2": "Second ground war",
    "nuclear": "Nuclear exchange",
    "event": "Events",
    "operations": "Operations",
}
PAUSE = Standing(
    "pause",
    "When I draw, lose or see cards",
    {"on": "Pause my plans and ask me", "off": "Carry on with my plans"},
)


class Side(Struct, omit_defaults=True):
    tokens: dict[str, int]
    deck: list[str]
    hand: list[str] = []
    """Committed cards stay here until they are shown, so the hand's size betrays nothing."""
    committed: list[str] | None = None
    shown: list[str] = []
    """Cards on the table in the contest that is being settled."""
    spent: list[str] = []
    """Discards that everybody has seen."""
    discards: list[str] = []
    threat_hand: list[str] = []
    threat_discards: list[str] = []
    seen: list[str] | None = None
    """The enemy's hand, as today's intelligence showed it."""
    plans: dict[str, list[str]] = {}
    """By phase: the cards to commit, or for `operations` the cards to keep."""
    paused: list[str] = []
    sabotaged: bool = False
    routed: bool = False
    air_lost_today: int = 0
    fired_today: bool = False
    ever_fired: bool = False


class Report(Struct, frozen=True):
    """A contest that has been fought."""

    day: int
    phase: str
    scores: dict[str, list[Modifier]]
    winner: str | None


class State(Struct):
    sides: dict[str, Side]
    threat_deck: list[str]
    tension: int
    threats: list[tuple[str, str]] = []
    """Each threat card in play, after the side that played it."""
    day: int = 0
    phase: str = "threat"
    last: Report | None = None


Play = play.Play[State, Data]
SeatView = play.SeatView[State, Data]


def own(view: SeatView) -> Side:
    return view.state.sides[view.seat]


def gain(play: Play, side: str, kind: str, count: int = 1) -> str:
    """Returns the change in words."""
    tokens = play.state.sides[side].tokens
    tokens[kind] += count
    return f"{SIDES[side]} {token_name(kind)} {tokens[kind] - count} → {tokens[kind]}"


def lose(play: Play, side: str, kind: str, count: int = 1) -> str:
    """Tokens stop at 0. Returns the change in words."""
    lost = min(count, play.state.sides[side].tokens[kind])
    if kind == "air":
        play.state.sides[side].air_lost_today += lost
    return gain(play, side, kind, -lost)


def token_name(kind: str) -> str:
    return {"europe": "Europe", "nuke": "nuke tokens"}.get(kind, kind)


def draw(play: Play, side: str, count: int, rule: str) -> str:
    """WW3-3: draw war cards. Returns what the opponent may know, in words."""
    holder = play.state.sides[side]
    drawn = cards.draw(play.dice, holder.deck, (holder.spent, holder.discards), count, side, "war card")
    holder.hand = sorted(holder.hand + drawn)
    if drawn:
        play.tell(side, f"You draw {listing(drawn, most=30)}.", rule)
        pause_plans(play, side)
    return f"{SIDES[side]} draws {counted(len(drawn), 'war card')}"


def spend(play: Play, side: str, names: Sequence[str]) -> None:
    """Play cards face up."""
    cards.move(names, play.state.sides[side].hand, play.state.sides[side].spent)


def discard(play: Play, side: str, names: Sequence[str], rule: str) -> None:
    cards.move(names, play.state.sides[side].hand, play.state.sides[side].discards)
    play.tell(side, f"You discard {listing(names, most=30)}.", rule)


def discard_at_random(play: Play, side: str, count: int, rule: str) -> str:
    holder = play.state.sides[side]
    lost = [play.dice.draw(holder.hand, side, "random discard") for _ in range(min(count, len(holder.hand)))]
    holder.discards += lost
    if lost:
        play.tell(side, f"You lose {listing(lost)}.", rule)
        pause_plans(play, side)
    return f"{SIDES[side]} loses {counted(len(lost), 'card')} at random"


def pause_plans(play: Play, side: str) -> None:
    """WW3-H1: a plan waits for its owner once the cards that it was made with have changed."""
    if PAUSE.of(play.standing(side)) == "on":
        play.state.sides[side].paused = list(play.state.sides[side].plans)


def planned(side: Side, phase: str) -> list[str] | None:
    """The part of a plan that is still in the hand. None if there is no plan."""
    return [card for card in side.plans[phase] if card in side.hand] if phase in side.plans else None

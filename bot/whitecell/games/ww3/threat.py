"""The crisis before the war: WW3-4 to WW3-7."""

from whitecell.engine.errors import OrderError
from whitecell.engine.names import counted, listing
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick, Several
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.ww3.computer.values import appeal
from whitecell.games.ww3.data import ENEMY, PACT, SIDES
from whitecell.games.ww3.day import Dawn
from whitecell.games.ww3.hands import describe_threat, order_of, usable
from whitecell.games.ww3.operations import DISCARDS
from whitecell.games.ww3.state import Play, SeatView, State, draw, gain, lose, own
from whitecell.games.ww3.turns import Asked
from whitecell.games.ww3.victory import check_victory
from whitecell.kits import cards


class Opportunity(Step, tag="Opportunity"):
    """The start of a side's turn, unless the last turn has started the war."""

    side: str

    def run(self, play: Play) -> None:
        state = play.state
        if state.tension >= play.data.crisis.war_at:
            return begin_war(play)
        discards = [side.threat_discards for side in state.sides.values()]
        drawn = cards.draw(play.dice, state.threat_deck, discards, play.data.crisis.draw, self.side, "threat")
        state.sides[self.side].threat_hand = sorted(state.sides[self.side].threat_hand + drawn)
        if drawn:
            play.tell(self.side, f"You draw {listing(drawn)}.", "WW3-4")
        return play.push(ThreatTurn(self.side), ThreatLimit(self.side), Opportunity(ENEMY[self.side]))


class ThreatTurn(Asked, tag="ThreatTurn"):
    def prompt(self, view: SeatView) -> Prompt:
        advice = "An early war suits you" if self.side == PACT else "A long crisis lets you build up"
        return Prompt(
            "threat",
            f"Play one threat card, or pass. A card gives you its reward and raises the tension, which is "
            f"{view.state.tension}. War breaks out at {view.data.crisis.war_at}. {advice}.",
        )


class ThreatLimit(Step, tag="ThreatLimit"):
    side: str

    def run(self, play: Play) -> None:
        excess = len(play.state.sides[self.side].threat_hand) - play.data.crisis.hand_limit
        if excess > 0 and play.state.tension < play.data.crisis.war_at:
            play.push(ThreatDiscard(self.side))


class ThreatDiscard(Asked, tag="ThreatDiscard"):
    def prompt(self, view: SeatView) -> Prompt:
        limit = view.data.crisis.hand_limit
        text = f"You may hold {limit} threat cards. Discard {excess(view)}; the enemy will not see which."
        return Prompt("discard", text)

    def standing(self, view: SeatView) -> str | None:
        return discard_weakest(view) if DISCARDS.of(view.standing) == "auto" else None


def begin_war(play: Play) -> None:
    """WW3-7."""
    play.say(f"Tension reaches {play.state.tension}. War breaks out!", "WW3-7", "heading", news="story")
    end_crisis(play.state)
    for name in play.state.sides:
        draw(play, name, play.data.war.opening_draw, "WW3-7")
    play.push(Dawn())


def end_crisis(state: State) -> None:
    state.threat_deck, state.threats = [], []
    for side in state.sides.values():
        side.threat_hand, side.threat_discards = [], []


def excess(view: SeatView) -> int:
    return len(own(view).threat_hand) - view.data.crisis.hand_limit


def discard_weakest(view: SeatView) -> str:
    hand = sorted(own(view).threat_hand, key=lambda name: appeal(view.data.threat_cards[name], view.seat))
    return order_of("discard", hand[: excess(view)])


def _held(view: SeatView, args: Args) -> list[Option]:
    deck = view.data.threat_cards
    return [Option(name, note=describe_threat(deck[name])) for name in own(view).threat_hand]


def _playable(view: SeatView, args: Args) -> list[Option]:
    return [card for card in _held(view, args) if usable(view.data.threat_cards[card.value], view.seat)]


def _all_threats(view: SeatView) -> list[Option]:
    return [Option(name) for name in view.data.threat_cards]


def _why_not(view: SeatView, args: Args, name: str) -> OrderError:
    if name in own(view).threat_hand:
        return OrderError(f"Only {SIDES[ENEMY[view.seat]]} may play {name}.", "WW3-4")
    return OrderError(f"You do not hold {name}.", "WW3-4")


def _gains(view: SeatView, args: Args) -> list[Option]:
    return [Option(kind, f"+1 {kind}") for kind in view.data.threat_cards[args["card"]].gain]


def _play(play: Play, side: str, args: Args) -> None:
    state, card = play.state, play.data.threat_cards[args["card"]]
    state.sides[side].threat_hand.remove(args["card"])
    state.threats.append((side, args["card"]))
    play.disclose()
    state.tension += card.tension
    effects = [f"Tension {state.tension - card.tension} + {card.tension} = {state.tension}"]
    if card.gain:
        effects.append(gain(play, side, args["token"]))
    if card.draw:
        effects.append(draw(play, side, card.draw, "WW3-5"))
    if card.disarm:
        effects.append(lose(play, ENEMY[side], "superpower", card.disarm))
    if card.sabotage:
        state.sides[ENEMY[side]].sabotaged = True
        days, fewer = play.data.crisis.sabotage_days, counted(play.data.crisis.sabotage_cards, "card")
        effects.append(f"{SIDES[ENEMY[side]]} will draw {fewer} fewer for the war's first {days} days")
    play.say(
        f"{SIDES[side]} plays {args['card']}. {'. '.join(effects)}.",
        "WW3-6" if card.sabotage else "WW3-5",
        news="turn",
    )
    play.end_step()
    check_victory(play)


def _pass(play: Play, side: str, args: Args) -> None:
    play.say(f"{SIDES[side]} plays no threat card.", "WW3-4", "minor")
    play.end_step()


def _discard(play: Play, side: str, args: Args) -> None:
    holder = play.state.sides[side]
    cards.move(args["cards"], holder.threat_hand, holder.threat_discards)
    play.tell(side, f"You discard {listing(args['cards'])}.", "WW3-4")
    play.say(f"{SIDES[side]} discards {counted(len(args['cards']), 'threat card')}.", "WW3-4", "minor")
    play.end_step()


STEPS = (Opportunity, ThreatTurn, ThreatLimit, ThreatDiscard)
ORDERS = (
    Order(
        verb="play",
        label="Play a threat card",
        help="Play a threat card for its reward. It raises the tension.",
        rule="WW3-4",
        step=ThreatTurn,
        slots=(
            Pick(
                name="card",
                ask="Play a threat card",
                kind="card",
                options=_playable,
                known=_all_threats,
                why_not=_why_not,
            ),
            Pick(
                name="token",
                ask="Which token do you take?",
                word="for",
                options=_gains,
                needed=lambda view, args: bool(_gains(view, args)),
                implied_if_only=True,
            ),
        ),
        apply=_play,
        weight=8,
    ),
    Order(verb="pass", label="Pass", help="Play no threat card.", rule="WW3-4", step=ThreatTurn, apply=_pass),
    Order(
        verb="discard",
        label="Discard",
        help="Discard threat cards down to the limit.",
        rule="WW3-4",
        step=ThreatDiscard,
        slots=(
            Several(
                name="cards",
                ask="Choose what to discard",
                kind="card",
                options=_held,
                known=_all_threats,
                why_not=_why_not,
                bounds=lambda view, args: (excess(view), excess(view)),
            ),
        ),
        apply=_discard,
    ),
)

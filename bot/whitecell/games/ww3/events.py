"""Event cards and the answer to the convoy: WW3-22 and WW3-23."""

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.orders.standing import Standing
from whitecell.engine.rules.play import Prompt
from whitecell.games.ww3.data import ENEMY, SIDES, Data, Event
from whitecell.games.ww3.hands import card_options, free_cards, from_hand, order_of
from whitecell.games.ww3.state import Play, SeatView, discard_at_random, draw, gain, lose, own, spend
from whitecell.games.ww3.turns import Asked, Turn, next_turn, pass_turn
from whitecell.games.ww3.victory import check_victory

EVENTS = Standing("events", "Events", {"ask": "Ask me", "play": "Play all my events", "hold": "Play none"})
CONVOY = Standing(
    "convoy",
    "When an enemy convoy sails",
    {"ask": "Ask me", "cancel": "Sink it if I can", "allow": "Let it through"},
)
_ANY_CARD = from_hand()


class EventTurn(Turn, tag="EventTurn"):
    def prompt(self, view: SeatView) -> Prompt:
        if not free_cards(view, "event"):
            return Prompt(
                "event", "You have no event to play. You are asked anyway, so that the enemy cannot tell."
            )
        return Prompt(
            "event", "Play an event, or pass. You take turns until both sides have passed in a row."
        )

    def standing(self, view: SeatView) -> str | None:
        setting = EVENTS.of(view.standing)
        return None if setting == "ask" else "pass" if setting == "hold" else play_any_event(view)


class ConvoyAnswer(Asked, tag="ConvoyAnswer"):
    card: str
    token: str | None

    def prompt(self, view: SeatView) -> Prompt:
        if raiders(view):
            choice = f"You can sink it by spending {raiders(view)[0]}."
        else:
            choice = "You hold no card that can sink it. You are asked anyway, so that the enemy cannot tell."
        return Prompt("answer", f"The enemy plays {self.card}, for one more {self.token} token. {choice}")

    def standing(self, view: SeatView) -> str | None:
        setting = CONVOY.of(view.standing)
        return None if setting == "ask" else order_of("play", raiders(view)[: setting == "cancel"])


def raiders(view: SeatView) -> list[str]:
    return [name for name in free_cards(view) if view.data.deck(view.seat)[name].cancels_convoy]


def play_any_event(view: SeatView) -> str:
    for name in free_cards(view, "event"):
        tokens = _tokens(view, {"card": name})
        return f"play {name} for {tokens[0].value}" if tokens else f"play {name}"
    return "pass"


def _event(data: Data, side: str, name: str) -> Event:
    event = data.deck(side)[name].event
    assert event
    return event


def _tokens(view: SeatView, args: Args) -> list[Option]:
    event = _event(view.data, view.seat, args["card"])
    options = [Option(kind, f"+1 {kind}") for kind in event.gain]
    if event.recover_air and own(view).air_lost_today and "air" not in event.gain:
        options.append(Option("air", "Regain 1 air"))
    return options


def _why_not_token(view: SeatView, args: Args, kind: str) -> OrderError:
    if kind == "air" and _event(view.data, view.seat, args["card"]).recover_air:
        return OrderError(f"{args['card']} brings back an air token lost today, and you have lost none.")
    return OrderError(f"{args['card']} cannot give {kind}.")


def _play(play: Play, side: str, args: Args) -> None:
    next_turn(play)
    spend(play, side, [args["card"]])
    play.reveal()
    if _event(play.data, side, args["card"]).convoy:
        play.say(f"{SIDES[side]} plays {args['card']}.", "WW3-22", "minor", news="turn")
        play.push(ConvoyAnswer(ENEMY[side], args["card"], args["token"]))
    else:
        _take_effect(play, side, args["card"], args["token"], f"{SIDES[side]} plays {args['card']}")


def _take_effect(play: Play, side: str, name: str, token: str | None, opening: str) -> None:
    event, parts = _event(play.data, side, name), [opening]
    if token:
        parts.append(gain(play, side, token))
        play.state.sides[side].air_lost_today -= token not in event.gain
    if event.draw:
        parts.append(draw(play, side, event.draw, "WW3-22"))
    if event.enemy_loses:
        parts.append(lose(play, ENEMY[side], event.enemy_loses))
    if event.enemy_discards:
        parts.append(discard_at_random(play, ENEMY[side], event.enemy_discards, "WW3-22"))
    play.say(f"{'. '.join(parts)}.", "WW3-22", news="turn")
    check_victory(play)


def _sink(play: Play, side: str, args: Args) -> None:
    spend(play, side, [args["card"]])
    play.reveal()
    play.say(f"{SIDES[side]} answers with {args['card']}. The convoy is sunk.", "WW3-23", news="turn")
    play.end_step()


def _let_through(play: Play, side: str, args: Args) -> None:
    convoy = play.current(ConvoyAnswer)
    play.end_step()
    _take_effect(play, ENEMY[side], convoy.card, convoy.token, "The convoy gets through")


def _why_no_raider(view: SeatView, args: Args, name: str) -> OrderError:
    return OrderError(
        f"{name} cannot sink a convoy." if name in own(view).hand else f"You do not hold {name}."
    )


STEPS = (EventTurn, ConvoyAnswer)
ORDERS = (
    Order(
        verb="play",
        label="Play an event",
        help="Play an event card.",
        rule="WW3-22",
        step=EventTurn,
        slots=(
            Pick(name="card", ask="Play an event", **from_hand(lambda view, args: "event")),
            Pick(
                name="token",
                ask="Which token do you take?",
                word="for",
                options=_tokens,
                known=lambda view: [Option(kind) for kind in ("ground", "air", "naval", "superpower")],
                why_not=_why_not_token,
                needed=lambda view, args: bool(_tokens(view, args)),
                implied_if_only=True,
            ),
        ),
        apply=_play,
        weight=4,
    ),
    Order(verb="pass", label="Pass", help="Play no event.", rule="WW3-22", step=EventTurn, apply=pass_turn),
    Order(
        verb="play",
        label="Sink the convoy",
        help="Answer the convoy with Attack Convoys.",
        rule="WW3-23",
        step=ConvoyAnswer,
        slots=(
            Pick(
                name="card",
                ask="Sink the convoy",
                kind="card",
                options=lambda view, args: card_options(view, raiders(view)),
                known=_ANY_CARD["known"],
                why_not=_why_no_raider,
            ),
        ),
        apply=_sink,
    ),
    Order(
        verb="pass",
        label="Let it through",
        help="Let the convoy through.",
        rule="WW3-23",
        step=ConvoyAnswer,
        apply=_let_through,
    ),
)

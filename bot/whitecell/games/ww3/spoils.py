"""The choices that a winner makes: the intelligence reward (WW3-13) and the air strike (WW3-16, WW3-17)."""

from collections.abc import Sequence

from whitecell.engine.errors import OrderError
from whitecell.engine.names import counted
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick, Several
from whitecell.engine.orders.standing import Standing
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.ww3.computer.values import weakest
from whitecell.games.ww3.data import ENEMY, SIDES
from whitecell.games.ww3.hands import from_hand, order_of
from whitecell.games.ww3.state import Play, SeatView, State, discard, discard_at_random, draw, lose, own
from whitecell.games.ww3.turns import Asked
from whitecell.games.ww3.victory import check_victory

STRIKE_TARGETS = ("ground", "naval", "superpower")
INTELLIGENCE = Standing(
    "intelligence",
    "When I win intelligence",
    {"ask": "Ask me", "draw": "Draw, and discard my weakest card", "decline": "Draw nothing"},
)
STRIKE = Standing(
    "strike",
    "After an air rout",
    {
        "ask": "Ask me",
        "ground": "Strike ground",
        "naval": "Strike naval",
        "superpower": "Strike superpower if I may, else ground",
    },
)


class IntelligenceReward(Asked, tag="IntelligenceReward"):
    def prompt(self, view: SeatView) -> Prompt:
        contests = view.data.contests
        return Prompt(
            "draw",
            f"You won the intelligence contest. You may draw {contests.intelligence_draw} cards, and "
            f"then discard any {contests.intelligence_discard}. Drawing is nearly always right.",
        )

    def standing(self, view: SeatView) -> str | None:
        return {"draw": "draw", "decline": "pass"}.get(INTELLIGENCE.of(view.standing))


class IntelligenceDiscard(Step, tag="IntelligenceDiscard"):
    side: str

    def waiting(self, state: State) -> Sequence[str]:
        return (self.side,) if state.sides[self.side].hand else ()

    def prompt(self, view: SeatView) -> Prompt:
        return Prompt("discard", f"Now discard {counted(due(view), 'card')}. The enemy will not see which.")

    def standing(self, view: SeatView) -> str | None:
        automatic = INTELLIGENCE.of(view.standing) == "draw"
        return order_of("discard", weakest(view, due(view))) if automatic else None


class CaughtUnready(Step, tag="CaughtUnready"):
    """The loser of the intelligence contest played no card."""

    side: str

    def run(self, play: Play) -> None:
        play.say(f"For playing no card, {discard_at_random(play, self.side, 1, 'WW3-13')}.", "WW3-13")


class AirStrike(Asked, tag="AirStrike"):
    def prompt(self, view: SeatView) -> Prompt:
        return Prompt(
            "strike",
            "You routed the enemy in the air. Choose one of its tokens to destroy. Ground forces most often "
            "decide the war.",
        )

    def standing(self, view: SeatView) -> str | None:
        target = STRIKE.of(view.standing)
        if target == "ask":
            return None
        return f"strike {target if target in strike_targets(view) else 'ground'}"


def due(view: SeatView) -> int:
    return min(view.data.contests.intelligence_discard, len(own(view).hand))


def strike_targets(view: SeatView) -> Sequence[str]:
    """WW3-17."""
    superpower = view.state.sides[ENEMY[view.seat]].tokens["superpower"]
    return STRIKE_TARGETS if superpower > view.data.contests.strike_floor else STRIKE_TARGETS[:-1]


def target_options(view: SeatView, kinds: Sequence[str]) -> list[Option]:
    tokens = view.state.sides[ENEMY[view.seat]].tokens
    return [Option(kind, f"{kind.capitalize()} ({tokens[kind]} left)") for kind in kinds]


def _why_not(view: SeatView, args: Args, target: str) -> OrderError:
    if target == "superpower":
        floor = view.data.contests.strike_floor
        return OrderError(f"An air strike cannot take superpower below {floor}.", "WW3-17", "strike ground")
    return OrderError(
        f"An air strike hits ground, naval or superpower, not {target}.", "WW3-16", "strike ground"
    )


def _draw(play: Play, side: str, args: Args) -> None:
    play.say(f"{draw(play, side, play.data.contests.intelligence_draw, 'WW3-13')}.", "WW3-13", "minor")
    play.end_step()
    if play.data.contests.intelligence_discard:
        play.push(IntelligenceDiscard(side))


def _discard(play: Play, side: str, args: Args) -> None:
    discard(play, side, args["cards"], "WW3-13")
    play.say(f"{SIDES[side]} discards {counted(len(args['cards']), 'card')}.", "WW3-13", "minor")
    play.end_step()


def _strike(play: Play, side: str, args: Args) -> None:
    play.say(
        f"{SIDES[side]} strikes from the air. {lose(play, ENEMY[side], args['target'])}.",
        "WW3-16",
        news="turn",
    )
    play.end_step()
    check_victory(play)


def _decline(play: Play, side: str, args: Args) -> None:
    play.say(f"{SIDES[side]} declines its reward.", tone="minor")
    play.end_step()


STEPS = (IntelligenceReward, IntelligenceDiscard, CaughtUnready, AirStrike)
ORDERS = (
    Order(
        verb="draw",
        label="Draw cards",
        help="Take the reward for winning intelligence.",
        rule="WW3-13",
        step=IntelligenceReward,
        apply=_draw,
        weight=3,
    ),
    Order(
        verb="discard",
        label="Discard",
        help="Discard after the intelligence draw.",
        rule="WW3-13",
        step=IntelligenceDiscard,
        slots=(
            Several(
                name="cards",
                ask="Choose what to discard",
                bounds=lambda view, args: (due(view), due(view)),
                **from_hand(),
            ),
        ),
        apply=_discard,
    ),
    Order(
        verb="strike",
        label="Strike",
        help="After an air rout, destroy an enemy token.",
        rule="WW3-16",
        step=AirStrike,
        slots=(
            Pick(
                name="target",
                ask="Strike what?",
                options=lambda view, args: target_options(view, strike_targets(view)),
                known=lambda view: [Option(kind) for kind in (*STRIKE_TARGETS, "air", "europe")],
                why_not=_why_not,
            ),
        ),
        apply=_strike,
        weight=5,
    ),
    Order(
        verb="pass",
        label="Decline",
        help="Decline a draw or a strike.",
        step=(IntelligenceReward, AirStrike),
        apply=_decline,
    ),
)

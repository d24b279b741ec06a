"""WW III as the engine sees it."""

from collections.abc import Mapping

from whitecell.engine.game import Bidding, Game
from whitecell.games.ww3 import (
    adjust,
    contests,
    day,
    events,
    nuclear,
    operations,
    plans,
    questions,
    secrecy,
    setup,
    spoils,
    threat,
)
from whitecell.games.ww3.computer import player, reasons, strategist
from whitecell.games.ww3.data import PACT, SIDES, Data, check
from whitecell.games.ww3.scene.board import board_scene
from whitecell.games.ww3.scene.hand import hand_scene
from whitecell.games.ww3.state import Play, SeatView, State
from whitecell.games.ww3.victory import check_victory
from whitecell.games.ww3.view import board, headline, notes, references, score, summary


class WorldWarThree(Game[State, Data]):
    id = "ww3"
    state_type = State
    data_type = Data
    steps = (
        *threat.STEPS,
        *day.STEPS,
        *contests.STEPS,
        *spoils.STEPS,
        *nuclear.STEPS,
        *events.STEPS,
        *operations.STEPS,
    )
    orders = (
        *threat.ORDERS,
        *contests.ORDERS,
        *spoils.ORDERS,
        *nuclear.ORDERS,
        *events.ORDERS,
        *operations.ORDERS,
        *plans.ORDERS,
        *questions.QUESTIONS,
    )

    check_data = staticmethod(check)
    new_state = staticmethod(setup.new_state)
    redeal = staticmethod(secrecy.redeal)
    adjustables = staticmethod(adjust.adjustables)
    review = staticmethod(adjust.review)
    grant_bid = staticmethod(adjust.grant_bid)
    release = staticmethod(contests.release)
    board = staticmethod(board)
    headline = staticmethod(headline)
    summary = staticmethod(summary)
    score = staticmethod(score)
    notes = staticmethod(notes)
    changes = staticmethod(questions.changes)
    references = staticmethod(references)
    scene = staticmethod(board_scene)
    panel_scene = staticmethod(hand_scene)
    advise = staticmethod(player.advise)
    deliberate = staticmethod(strategist.deliberate)
    default_answer = staticmethod(player.default_answer)
    plan_ahead = staticmethod(player.plan_ahead)

    def seats(self, data: Data) -> Mapping[str, str]:
        return SIDES

    def bidding(self, data: Data) -> Bidding:
        return adjust.BIDDING

    def begin(self, play: Play) -> None:
        play.say("The crisis begins. The Pact moves first.", "WW3-4")
        play.push(threat.Opportunity(PACT))
        check_victory(play)

    def conceal(self, data: Data, state: State, seat: str) -> State:
        return secrecy.conceal(state, seat)

    def turn(self, view: SeatView) -> str:
        if isinstance(step := view.stack[-1], threat.ThreatTurn | threat.ThreatDiscard):
            return f"Crisis · {SIDES[step.side]}"
        return headline(view)

    def reason(self, view: SeatView, text: str) -> str:
        return reasons.reason(view, text) or super().reason(view, text)

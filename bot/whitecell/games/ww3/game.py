"""WW III as the engine sees it."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

from whitecell.engine.game import Game, Picture, Reference
from whitecell.engine.orders.forms import Form
from whitecell.engine.rules.adjustables import Adjustables
from whitecell.engine.rules.search import Search
from whitecell.games.ww3 import (
    adjust,
    contests,
    day,
    events,
    nuclear,
    operations,
    plans,
    secrecy,
    setup,
    spoils,
    threat,
)
from whitecell.games.ww3.computer import player, reasons, strategist
from whitecell.games.ww3.data import PACT, SIDES, Data, check
from whitecell.games.ww3.pictures.board import draw_board
from whitecell.games.ww3.pictures.hand import draw_hand
from whitecell.games.ww3.state import Play, SeatView, State
from whitecell.games.ww3.victory import check_victory
from whitecell.games.ww3.view import board, headline, notes, references, summary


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
    )

    def check_data(self, data: Data) -> None:
        check(data)

    def seats(self, data: Data) -> Mapping[str, str]:
        return SIDES

    def new_state(self, data: Data) -> State:
        return setup.new_state(data)

    def begin(self, play: Play) -> None:
        play.say("The crisis begins. The Pact moves first.", "WW3-4")
        play.push(threat.Opportunity(PACT))
        check_victory(play)

    def conceal(self, data: Data, state: State, seat: str) -> State:
        return secrecy.conceal(state, seat)

    def redeal(self, play: Play, seat: str, rng: Random) -> None:
        secrecy.redeal(play, seat, rng)

    def adjustables(self, play: Play) -> Adjustables:
        return adjust.adjustables(play)

    def review(self, play: Play) -> None:
        adjust.review(play)

    def release(self, play: Play, left: State) -> None:
        contests.release(play, left)

    def board(self, view: SeatView) -> dict[str, Any]:
        return board(view)

    def headline(self, view: SeatView) -> str:
        return headline(view)

    def turn(self, view: SeatView) -> str:
        if isinstance(step := view.stack[-1], threat.ThreatTurn | threat.ThreatDiscard):
            return f"Crisis · {SIDES[step.side]}"
        return headline(view)

    def summary(self, view: SeatView) -> list[str]:
        return summary(view)

    def notes(self, view: SeatView) -> list[str]:
        return notes(view)

    def references(self, data: Data) -> Iterable[Reference]:
        return references(data)

    def picture(self, view: SeatView, place: str | None = None) -> Picture:
        return draw_board(view)

    def panel_picture(self, view: SeatView, form: Form | None) -> Picture:
        return draw_hand(view, form)

    def advise(self, view: SeatView) -> str:
        return player.advise(view)

    def deliberate(self, view: SeatView, search: Search) -> str:
        return strategist.deliberate(view, search)

    def reason(self, view: SeatView, text: str) -> str:
        return reasons.reason(view, text) or super().reason(view, text)

    def default_answer(self, view: SeatView) -> str | None:
        return player.default_answer(view)

    def plan_ahead(self, view: SeatView) -> str | None:
        return player.plan_ahead(view)

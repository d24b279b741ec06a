"""WW III as the engine sees it."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

from whitecell.engine.game import Entry, Game, Picture
from whitecell.engine.orders.forms import Form
from whitecell.engine.rules.adjustables import Dials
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
    view,
)
from whitecell.games.ww3.computer import player, reasons, strategist
from whitecell.games.ww3.data import PACT, SIDES, Data, check
from whitecell.games.ww3.pictures.board import draw_board
from whitecell.games.ww3.pictures.hand import draw_hand
from whitecell.games.ww3.state import Play, Sight, State
from whitecell.games.ww3.victory import check_victory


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

    def dials(self, play: Play) -> Dials:
        return adjust.dials(play)

    def review(self, play: Play) -> None:
        adjust.review(play)

    def release(self, play: Play, left: State) -> None:
        contests.release(play, left)

    def board(self, sight: Sight) -> dict[str, Any]:
        return view.board(sight)

    def headline(self, sight: Sight) -> str:
        return view.headline(sight)

    def summary(self, sight: Sight) -> list[str]:
        return view.summary(sight)

    def notes(self, sight: Sight) -> list[str]:
        return view.notes(sight)

    def glossary(self, data: Data) -> Iterable[Entry]:
        return view.glossary(data)

    def picture(self, sight: Sight, place: str | None = None) -> Picture:
        return draw_board(sight)

    def panel_picture(self, sight: Sight, form: Form | None) -> Picture:
        return draw_hand(sight, form)

    def advise(self, sight: Sight) -> str:
        return player.advise(sight)

    def deliberate(self, sight: Sight, search: Search) -> str:
        return strategist.deliberate(sight, search)

    def reason(self, sight: Sight, text: str) -> str:
        return reasons.reason(sight, text) or super().reason(sight, text)

    def default_answer(self, sight: Sight) -> str | None:
        return player.default_answer(sight)

    def plan_ahead(self, sight: Sight) -> str | None:
        return player.plan_ahead(sight)

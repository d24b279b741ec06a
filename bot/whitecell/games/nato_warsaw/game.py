"""NATO vs. WARSAW as the engine sees it."""

from collections.abc import Iterable
from random import Random
from typing import Any

from whitecell.engine.game import Reference
from whitecell.engine.orders.standing import standing_order
from whitecell.engine.rules.adjustables import Adjustables
from whitecell.games.nato_warsaw import adjust, politics, resigning, victory
from whitecell.games.nato_warsaw.computer import player
from whitecell.games.nato_warsaw.data import TOPICS, Data, check
from whitecell.games.nato_warsaw.powers import advantages, opening, seal, spies
from whitecell.games.nato_warsaw.setup import set_up
from whitecell.games.nato_warsaw.state import Play, SeatView, State
from whitecell.games.nato_warsaw.territories import neutrals
from whitecell.games.nato_warsaw.units import aircraft, missiles, navies, technology
from whitecell.games.nato_warsaw.view import board, references, summary
from whitecell.games.nato_warsaw.world import ColdWar
from whitecell.kits.areas import game as kit
from whitecell.kits.areas.computer.doctrine import Doctrine

STANDINGS = (*kit.STANDINGS, aircraft.INTERCEPTION, missiles.RETALIATION, victory.DISBANDING)


class NatoWarsaw(kit.AreaGame[State, Data]):
    id = "nato-warsaw"
    state_type = State
    data_type = Data
    reasons = player.REASONS
    hard = Doctrine(mix=("bodies",), good_odds=0.6, hopeless=0.9, fear=0.5)
    steps = (*kit.STEPS, *aircraft.STEPS, *navies.STEPS, *missiles.STEPS, *politics.STEPS, *victory.STEPS)
    orders = (
        *kit.orders(TOPICS),
        *opening.ORDERS,
        *neutrals.ORDERS,
        *spies.ORDERS,
        *missiles.ORDERS,
        *technology.ORDERS,
        *seal.ORDERS,
        *aircraft.ORDERS,
        *navies.ORDERS,
        *victory.ORDERS,
        *politics.ORDERS,
        *advantages.ORDERS,
        standing_order(STANDINGS),
    )

    def check_data(self, data: Data) -> None:
        super().check_data(data)
        check(data)

    def new_state(self, data: Data) -> State:
        state = super().new_state(data)
        set_up(data, state)
        return state

    def conceal(self, data: Data, state: State, seat: str) -> State:
        return seal.conceal(state, seat)

    def redeal(self, play: Play, seat: str, rng: Random) -> None:
        seal.redeal(play, seat, rng)

    def adjustables(self, play: Play) -> Adjustables:
        return {**super().adjustables(play), **adjust.adjustables(play.state)}

    def review(self, play: Play) -> None:
        victory.check_victory(play, ColdWar.of(play))

    def resign(self, play: Play, seat: str) -> None:
        resigning.resign(play, seat)

    def board(self, view: SeatView) -> dict[str, Any]:
        standing = {each.name: each.of(view.standing) for each in STANDINGS} if view.seat else {}
        return board(ColdWar.of(view)) | {"standing": standing}

    def summary(self, view: SeatView) -> list[str]:
        return summary(ColdWar.of(view))

    def references(self, data: Data) -> Iterable[Reference]:
        return references(ColdWar(data, self.new_state(data)))

    def notes(self, view: SeatView) -> list[str]:
        return seal.notes(view)

    def command(self, view: SeatView, doctrine: Doctrine) -> str:
        return player.advise(view, doctrine)

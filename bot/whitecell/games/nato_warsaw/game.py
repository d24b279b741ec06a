"""NATO vs. WARSAW as the engine sees it."""

from collections.abc import Iterable
from typing import Any

from whitecell.engine.game import Reference
from whitecell.games.nato_warsaw import adjust, battles, politics, resigning, turn, victory
from whitecell.games.nato_warsaw.computer import player
from whitecell.games.nato_warsaw.data import TOPICS, Data, check
from whitecell.games.nato_warsaw.migrations import MIGRATIONS
from whitecell.games.nato_warsaw.powers import advantages, opening, seal, second_attack, spies
from whitecell.games.nato_warsaw.setup import set_up
from whitecell.games.nato_warsaw.state import SeatView, State
from whitecell.games.nato_warsaw.territories import neutrals
from whitecell.games.nato_warsaw.units import (
    aircraft,
    bombers,
    missiles,
    navies,
    nuclear_bombs,
    submarines,
    technology,
)
from whitecell.games.nato_warsaw.view import closed_land, references, summary
from whitecell.games.nato_warsaw.world import ColdWar
from whitecell.kits.areas import bids, economy, placing, standing
from whitecell.kits.areas import game as kit
from whitecell.kits.areas.battles import orders as battle_orders
from whitecell.kits.areas.battles.muster import LOSSES
from whitecell.kits.areas.movement import converging
from whitecell.kits.areas.movement import orders as movement_orders
from whitecell.kits.areas.questions.answers import QUESTIONS
from whitecell.kits.areas.turn import done

STANDINGS = (
    LOSSES,
    battle_orders.ATTACKS,
    submarines.SUBMARINES,
    aircraft.INTERCEPTION,
    missiles.RETALIATION,
    victory.DISBANDING,
    navies.RUNS,
    navies.CHASES,
)


class NatoWarsaw(kit.AreaGame[State, Data]):
    id = "nato-warsaw"
    state_type = State
    data_type = Data
    standings = STANDINGS
    hard_doctrine = player.HARD
    migrations = MIGRATIONS
    steps = (
        *kit.STEPS,
        *turn.STEPS,
        *battles.STEPS,
        *submarines.STEPS,
        *aircraft.STEPS,
        *navies.STEPS,
        *missiles.STEPS,
        *nuclear_bombs.STEPS,
        *politics.STEPS,
        *victory.STEPS,
    )
    orders = (
        *economy.orders(TOPICS),
        *placing.place_orders(TOPICS),
        placing.end_placing(TOPICS),
        *movement_orders.orders(TOPICS, aircraft.forecast),
        *converging.orders(TOPICS),
        *bombers.ORDERS,
        *done.orders(TOPICS, opening.check_attacks),
        *battle_orders.orders(TOPICS, opening.check_attacks),
        *submarines.ORDERS,
        *opening.ORDERS,
        *second_attack.ORDERS,
        *neutrals.ORDERS,
        *spies.ORDERS,
        *missiles.ORDERS,
        *nuclear_bombs.ORDERS,
        *technology.ORDERS,
        *seal.ORDERS,
        *aircraft.ORDERS,
        *navies.ORDERS,
        *victory.ORDERS,
        *politics.ORDERS,
        *advantages.ORDERS,
        *bids.orders("NW-B16", adjust.review),
        standing.order(STANDINGS),
        *QUESTIONS,
    )

    adjustables = staticmethod(adjust.adjustables)
    review = staticmethod(adjust.review)
    conceal = staticmethod(seal.conceal)
    redeal = staticmethod(seal.redeal)
    notes = staticmethod(seal.notes)
    rest_of_round = staticmethod(turn.rest_of_round)
    summary = staticmethod(summary)
    resign = staticmethod(resigning.resign)
    command = staticmethod(player.advise)

    def check_data(self, data: Data) -> None:
        super().check_data(data)
        check(data)

    def new_state(self, data: Data) -> State:
        state = super().new_state(data)
        set_up(data, state)
        return state

    def board(self, view: SeatView) -> dict[str, Any]:
        return super().board(view) | {"closed": closed_land(ColdWar.of(view))}

    def references(self, data: Data) -> Iterable[Reference]:
        return references(ColdWar(data, self.new_state(data)))

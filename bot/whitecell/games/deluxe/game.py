"""A&A Deluxe as the engine sees it."""

from collections.abc import Iterable
from random import Random
from typing import Any

from whitecell.engine.game import Reference
from whitecell.games.deluxe import adjust, atom_bomb, politics, references, vichy, victory
from whitecell.games.deluxe.advantages import NationalAdvantages
from whitecell.games.deluxe.combat import escapes, scramble, stages
from whitecell.games.deluxe.computer import player
from whitecell.games.deluxe.data import TOPICS, Data, check
from whitecell.games.deluxe.migrations import MIGRATIONS
from whitecell.games.deluxe.missions import bombing, handovers, kamikaze, partisans, sorties
from whitecell.games.deluxe.missions import common as mission_common
from whitecell.games.deluxe.missions.convoys import ConvoyRaids
from whitecell.games.deluxe.production import repairs, spending
from whitecell.games.deluxe.setup import set_up
from whitecell.games.deluxe.state import Play, SeatView, State
from whitecell.games.deluxe.turn import blocks, rounds
from whitecell.games.deluxe.view import board, summary
from whitecell.games.deluxe.world import WorldWar
from whitecell.kits.areas import bids, standing
from whitecell.kits.areas import game as kit
from whitecell.kits.areas.battles import orders as battle_orders
from whitecell.kits.areas.battles.muster import LOSSES
from whitecell.kits.areas.computer.doctrine import Doctrine
from whitecell.kits.areas.movement import converging
from whitecell.kits.areas.movement import orders as movement_orders
from whitecell.kits.areas.questions.answers import QUESTIONS
from whitecell.kits.areas.turn import done

STANDINGS = (
    LOSSES,
    battle_orders.ATTACKS,
    escapes.ESCAPES,
    scramble.SCRAMBLES,
    bombing.INTERCEPTION,
    mission_common.MISSIONS,
    vichy.ROLLS,
)
_TURN_ORDERS = blocks.in_blocks(
    *spending.ORDERS,
    *movement_orders.orders(TOPICS),
    *converging.orders(TOPICS),
    *repairs.ORDERS,
    *atom_bomb.ORDERS,
    *politics.ORDERS,
    *done.orders(TOPICS),
    *battle_orders.orders(TOPICS),
    *escapes.ORDERS,
    *scramble.ORDERS,
)


class Deluxe(kit.AreaGame[State, Data]):
    id = "deluxe"
    state_type = State
    data_type = Data
    standings = STANDINGS
    migrations = MIGRATIONS
    reasons = player.REASONS
    hard = Doctrine(enough=6)
    steps = (
        *kit.STEPS,
        *rounds.STEPS,
        *stages.STEPS,
        *escapes.STEPS,
        *scramble.STEPS,
        *bombing.STEPS,
        *partisans.STEPS,
        *kamikaze.STEPS,
        politics.Welcome,
        atom_bomb.Blast,
        *vichy.STEPS,
        ConvoyRaids,
        handovers.Handovers,
        NationalAdvantages,
    )
    orders = (
        *_TURN_ORDERS,
        *vichy.ORDERS,
        *sorties.ORDERS,
        *bombing.ORDERS,
        *partisans.ORDERS,
        *kamikaze.ORDERS,
        *mission_common.ORDERS,
        *handovers.ORDERS,
        *bids.orders("DX-B9", adjust.review),
        standing.order(STANDINGS),
        *QUESTIONS,
    )

    adjustables = staticmethod(adjust.adjustables)
    review = staticmethod(adjust.review)
    conceal = staticmethod(blocks.focused)
    rest_of_round = staticmethod(rounds.rest_of_round)
    summary = staticmethod(summary)
    resign = staticmethod(victory.resign)
    command = staticmethod(player.advise)
    default_answer = staticmethod(blocks.wind_up)

    def check_data(self, data: Data) -> None:
        super().check_data(data)
        check(data)

    def live_minutes(self, data: Data) -> int | None:
        """DX-27."""
        return data.turns.minutes if data.options.clock else None

    def new_state(self, data: Data) -> State:
        state = super().new_state(data)
        set_up(WorldWar(data, state))
        return state

    def redeal(self, play: Play, seat: str, rng: Random) -> None:
        """Nothing is hidden."""

    def board(self, view: SeatView) -> dict[str, Any]:
        return board(WorldWar.of(view), super().board(view))

    def references(self, data: Data) -> Iterable[Reference]:
        return references.references(WorldWar(data, self.new_state(data)))

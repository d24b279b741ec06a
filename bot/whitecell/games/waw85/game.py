"""World at War 85, as the engine sees it."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from whitecell.engine.dials import Dials
from whitecell.engine.forms import Form
from whitecell.engine.game import Entry, Game, Picture
from whitecell.engine.migrations import Migration
from whitecell.engine.play import Step
from whitecell.engine.search import Search
from whitecell.engine.slots import Option
from whitecell.games.waw85 import (
    air_defence,
    air_support,
    artillery,
    asking,
    assault,
    checks,
    cleanup,
    deployment,
    dials,
    drops,
    engineers,
    events,
    helicopters,
    impulse,
    journeys,
    moves,
    opfire,
    queries,
    retreat,
    secrecy,
    setup,
    shooting,
    standing,
    transport,
    turn,
    view,
)
from whitecell.games.waw85.computer.player import advise
from whitecell.games.waw85.computer.reasons import reason
from whitecell.games.waw85.computer.strategist import deliberate
from whitecell.games.waw85.counters import TITLES
from whitecell.games.waw85.data import Data
from whitecell.games.waw85.generator import muster, objectives, purchase, terms
from whitecell.games.waw85.pictures import board
from whitecell.games.waw85.state import GamePlay, GameSight, State


class WorldAtWar(Game[State, Data]):
    id = "waw85"
    # The lists of a board got a greatest length.
    migrations = (Migration(),)
    state_type = State
    data_type = Data
    steps = (
        objectives.Generate,
        objectives.PlaceObjectives,
        terms.Seal,
        terms.Open,
        terms.Terms,
        terms.Bids,
        purchase.Purchase,
        muster.Muster,
        muster.TakeField,
        setup.DealValues,
        deployment.Deploy,
        deployment.SetUp,
        setup.TakePositions,
        turn.Opening,
        turn.NewTurn,
        turn.DrawCard,
        turn.EndTurn,
        events.Initiative,
        events.ChooseFormation,
        events.ChooseJam,
        events.ChooseUnit,
        air_support.CallAir,
        air_support.AirAttack,
        air_defence.Flak,
        air_defence.AirDefence,
        impulse.Activate,
        impulse.Impulse,
        journeys.SetOut,
        journeys.NextHex,
        journeys.Arrive,
        moves.FireOnArrival,
        opfire.Opportunity,
        transport.Board,
        helicopters.Settle,
        assault.Storm,
        assault.Occupy,
        retreat.FallBack,
        retreat.Retreat,
        drops.Touchdown,
        engineers.Breach,
        cleanup.ClearMarkers,
        cleanup.Regroup,
        cleanup.Swaps,
    )
    # A panel opens the first order's menu and has room for ten buttons, so the commonest come first.
    orders = (
        *drops.ORDERS,
        moves.MOVE,
        shooting.FIRE,
        *impulse.COMMAND_ORDERS,
        *artillery.ORDERS,
        *assault.ORDERS,
        *transport.ORDERS,
        *helicopters.ORDERS,
        *engineers.ORDERS,
        impulse.END,
        impulse.PASS,
        shooting.EQUIP,
        *opfire.ORDERS,
        *air_support.ORDERS,
        *air_defence.ORDERS,
        *retreat.ORDERS,
        *events.ORDERS,
        *cleanup.ORDERS,
        *objectives.ORDERS,
        *terms.ORDERS,
        *purchase.ORDERS,
        *asking.ORDERS,
        *deployment.ORDERS,
        *muster.ORDERS,
        *queries.ORDERS,
        *standing.ORDERS,
    )

    def check_data(self, data: Data) -> None:
        checks.check_data(data)

    def seats(self, data: Data) -> Mapping[str, str]:
        return TITLES

    def new_state(self, data: Data) -> State:
        return setup.new_state(data)

    def begin(self, play: GamePlay) -> None:
        first: list[Step] = [setup.DealValues(), *map(deployment.Deploy, play.data.setup)]
        if play.data.generated:
            first = [
                objectives.Generate(),
                *first,
                terms.Seal(),
                terms.Open(),
                purchase.Purchase(),
                muster.Muster(),
            ]
        play.push(*first, setup.TakePositions(), turn.Opening())

    def conceal(self, data: Data, state: State, seat: str) -> State:
        return secrecy.conceal(state, seat)

    def redeal(self, play: GamePlay, seat: str, rng: Random) -> None:
        secrecy.redeal(play, seat, rng)

    def dials(self, play: GamePlay) -> Dials:
        return dials.dials(play)

    def release(self, play: GamePlay, left: State) -> None:
        terms.release(play)

    def board(self, sight: GameSight) -> dict[str, Any]:
        return view.board(sight)

    def headline(self, sight: GameSight) -> str:
        return view.headline(sight)

    def summary(self, sight: GameSight) -> list[str]:
        return view.summary(sight)

    def notes(self, sight: GameSight) -> list[str]:
        return view.notes(sight)

    def glossary(self, data: Data) -> Iterable[Entry]:
        return view.glossary(data)

    def places(self, sight: GameSight) -> Sequence[Option]:
        return view.places(sight)

    def picture(self, sight: GameSight, place: str | None = None) -> Picture:
        return board.picture(sight, place)

    def panel_picture(self, sight: GameSight, form: Form | None) -> Picture | None:
        return board.panel_picture(sight, form)

    def advise(self, sight: GameSight) -> str:
        return advise(sight)

    def deliberate(self, sight: GameSight, search: Search) -> str:
        return deliberate(sight, search)

    def reason(self, sight: GameSight, text: str) -> str:
        return reason(text) or super().reason(sight, text)

"""World at War 85, as the engine sees it."""

from collections.abc import Mapping
from typing import Any

from whitecell.engine.game import Game, UnitTable
from whitecell.engine.rules.migrations import Migration
from whitecell.engine.rules.play import Step
from whitecell.games.waw85 import (
    adjust,
    bids,
    briefing,
    checks,
    deployment,
    drafts,
    prompts,
    questions,
    saving,
    secrecy,
    setup,
    standing,
)
from whitecell.games.waw85.assault import assaults, retreat
from whitecell.games.waw85.cards import air_defence, air_support, events, impulse
from whitecell.games.waw85.computer.player import advise
from whitecell.games.waw85.computer.strategist import deliberate, reason
from whitecell.games.waw85.concepts.counters import TITLES
from whitecell.games.waw85.data import Data
from whitecell.games.waw85.fire import direct, opportunity
from whitecell.games.waw85.generator import muster, objectives, purchase, terms
from whitecell.games.waw85.indirect_fire import artillery, screens
from whitecell.games.waw85.movement import execution as movement_execution
from whitecell.games.waw85.movement import exits, helicopters, march, transport
from whitecell.games.waw85.movement import orders as movement_orders
from whitecell.games.waw85.movement.costs import POINT
from whitecell.games.waw85.scene.board import panel_scene, scene
from whitecell.games.waw85.scene.overlays import overlays
from whitecell.games.waw85.series_rules import engineers, parachutes
from whitecell.games.waw85.state import Play, SeatView, State
from whitecell.games.waw85.turn import marker_removal, restarts
from whitecell.games.waw85.turn import sequence as turn_sequence
from whitecell.games.waw85.view import board, headline, notes, places, references, score, summary


def _forget_answers(position: dict[str, Any]) -> None:
    for secrets in position["state"]["secrets"].values():
        secrets.pop("answer", None)


def _pay_hex_by_hex(position: dict[str, Any]) -> None:
    """A move was paid for as it set out. One that is under way gets 1 MP back for each hex still to come."""
    state = position["state"]
    to_come = sum(len(step["path"]) for step in position["stack"] if step["step"] == "NextHex")
    for unit in map(state.get("units", {}).get, state.get("moving", ())):
        unit["spent"] = max(0, unit.get("spent", 0) - POINT * to_come)


def _name_the_falling(position: dict[str, Any]) -> None:
    landing = [step["units"] for step in position["stack"] if step["step"] == "Touchdown"]
    position["state"]["falling"] = [name for units in landing for name in units]


def _to_format_4(position: dict[str, Any]) -> None:
    _pay_hex_by_hex(position)
    _name_the_falling(position)


class WorldAtWar(Game[State, Data]):
    id = "waw85"
    migrations = (
        Migration(),  # The lists of a board got a greatest length.
        Migration(position=_forget_answers),
        Migration(position=_to_format_4),
        Migration(),  # The handicap, a pack's picture and a formation's move are new.
    )
    unit_table = UnitTable(
        "types",
        {
            "armour": "armor",
            "color": "colour",
            "reduced": "back",
            "move": "mp",
            "firepower": "dice",
            "to": "",
        },
    )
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
        turn_sequence.Opening,
        turn_sequence.NewTurn,
        turn_sequence.DrawCard,
        turn_sequence.EndTurn,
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
        movement_execution.SetOut,
        movement_execution.NextHex,
        movement_execution.Arrive,
        movement_orders.FireOnArrival,
        march.Follow,
        opportunity.Opportunity,
        opportunity.UnderFire,
        screens.Spread,
        transport.Meet,
        transport.Load,
        helicopters.Settle,
        assaults.Charge,
        assaults.ResolveAssault,
        assaults.Occupy,
        retreat.FallBack,
        retreat.Retreat,
        parachutes.Descent,
        parachutes.Overstacked,
        parachutes.Touchdown,
        engineers.Breach,
        marker_removal.ClearMarkers,
        marker_removal.Regroup,
        marker_removal.Swaps,
    )
    # A panel opens the first order's menu and has room for ten buttons, so the commonest come first.
    orders = (
        *parachutes.ORDERS,
        movement_orders.MOVE,
        direct.FIRE,
        *impulse.COMMAND_ORDERS,
        *artillery.ORDERS,
        *assaults.ORDERS,
        *transport.ORDERS,
        *helicopters.ORDERS,
        *engineers.ORDERS,
        exits.EXIT,
        impulse.END,
        march.MARCH,
        impulse.PASS,
        direct.EQUIP,
        *impulse.RARE_ORDERS,
        *screens.ORDERS,
        *opportunity.ORDERS,
        *air_support.ORDERS,
        *air_defence.ORDERS,
        *retreat.ORDERS,
        *events.ORDERS,
        *marker_removal.ORDERS,
        *objectives.ORDERS,
        *terms.ORDERS,
        *purchase.ORDERS,
        *prompts.ORDERS,
        *deployment.ORDERS,
        *muster.ORDERS,
        *questions.QUESTIONS,
        *standing.ORDERS,
    )

    check_data = staticmethod(checks.check_data)
    new_state = staticmethod(setup.new_state)
    redeal = staticmethod(secrecy.redeal)
    adjustables = staticmethod(adjust.adjustables)
    take_up = staticmethod(restarts.take_up)
    as_scenario = staticmethod(saving.as_scenario)
    without_secrets = staticmethod(saving.without_secrets)
    bidding = staticmethod(bids.bidding)
    grant_bid = staticmethod(bids.grant_bid)
    board = staticmethod(board)
    headline = staticmethod(headline)
    summary = staticmethod(summary)
    score = staticmethod(score)
    notes = staticmethod(notes)
    changes = staticmethod(briefing.changes)
    references = staticmethod(references)
    places = staticmethod(places)
    scene = staticmethod(scene)
    panel_scene = staticmethod(panel_scene)
    overlays = staticmethod(overlays)
    advise = staticmethod(advise)
    in_turn = staticmethod(drafts.in_turn)
    open_turn = staticmethod(drafts.open_turn)
    deliberate = staticmethod(deliberate)

    def seats(self, data: Data) -> Mapping[str, str]:
        return TITLES

    def begin(self, play: Play) -> None:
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
        play.push(*first, setup.TakePositions(), turn_sequence.Opening())

    def conceal(self, data: Data, state: State, seat: str) -> State:
        return secrecy.conceal(state, seat)

    def release(self, play: Play, left: State) -> None:
        terms.release(play)

    def reason(self, view: SeatView, text: str) -> str:
        return reason(view, text) or super().reason(view, text)

"""East & West, as the engine sees it."""

from collections.abc import Mapping

from whitecell.engine.game import Bidding, Game
from whitecell.engine.rules.migrations import Migration
from whitecell.games.east_west import (
    adjust,
    briefing,
    checks,
    drafts,
    questions,
    references,
    secrecy,
    setup,
    standing,
)
from whitecell.games.east_west.combat import attacks, battle, damage, reconstitution, retreat
from whitecell.games.east_west.computer.coach import coach
from whitecell.games.east_west.computer.player import advise
from whitecell.games.east_west.computer.reasons import reason
from whitecell.games.east_west.computer.strategist import deliberate
from whitecell.games.east_west.data import Data
from whitecell.games.east_west.maps.sheets import SIDES
from whitecell.games.east_west.movement import orders as movement_orders
from whitecell.games.east_west.movement import partisans, reserves, transfers
from whitecell.games.east_west.preparation import codes, transport
from whitecell.games.east_west.scene.board import panel_scene, scene
from whitecell.games.east_west.scene.overlays import overlays
from whitecell.games.east_west.state import Play, SeatView, State
from whitecell.games.east_west.strikes import air, flak, missiles
from whitecell.games.east_west.turn import restarts, stages
from whitecell.games.east_west.turn import sequence as turn_sequence
from whitecell.games.east_west.turn.stages import Operations
from whitecell.games.east_west.view import board, headline, notes, places, score, summary, whole_map

# A panel has room for ten buttons, so the orders that every turn needs come first.
CHAPTERS = (
    setup,
    codes,
    transport,
    air,
    movement_orders,
    attacks,
    missiles,
    reserves,
    transfers,
    reconstitution,
    partisans,
    battle,
    retreat,
    damage,
    flak,
    standing,
)


class EastAndWest(Game[State, Data]):
    id = "east-west"
    migrations = (
        # Rivers and straits got a greatest length, and `ReplaceCodes` is new.
        Migration(),
        # Ground support is no longer used up. `Flak`, `Bombing` and `reduced_on` are new.
        Migration(position=lambda position: position["state"].pop("supporting")),
        # The options `solving_hints` and `close_victory` are new.
        Migration(),
    )
    state_type = State
    data_type = Data
    steps = (
        setup.SetUp,
        turn_sequence.NewTurn,
        codes.ChooseCodes,
        codes.ReplaceCodes,
        codes.Prepare,
        transport.Convoys,
        transport.Intercept,
        transport.TakeLosses,
        transport.SailOn,
        turn_sequence.MissilePhase,
        missiles.AimMissiles,
        missiles.MissilesLand,
        damage.KeepAirGroup,
        turn_sequence.AirPhase,
        air.FlyMissions,
        air.AirBattle,
        flak.Flak,
        air.Bombing,
        turn_sequence.GroundPhase,
        stages.OpenTurn,
        stages.Operations,
        battle.GiveSupport,
        battle.RollBattle,
        retreat.Retreat,
        battle.Pursue,
        turn_sequence.EndTurn,
    )
    orders = (*(order for chapter in CHAPTERS for order in chapter.ORDERS), *questions.QUESTIONS)

    check_data = staticmethod(checks.check_data)
    new_state = staticmethod(setup.new_state)
    begin = staticmethod(turn_sequence.begin)
    redeal = staticmethod(secrecy.redeal)
    adjustables = staticmethod(adjust.adjustables)
    review = staticmethod(adjust.review)
    take_up = staticmethod(restarts.take_up)
    grant_bid = staticmethod(adjust.grant_bid)
    board = staticmethod(board)
    headline = staticmethod(headline)
    summary = staticmethod(summary)
    score = staticmethod(score)
    notes = staticmethod(notes)
    in_turn = staticmethod(drafts.in_turn)
    open_turn = staticmethod(drafts.open_turn)
    outlook = staticmethod(briefing.outlook)
    changes = staticmethod(briefing.changes)
    references = staticmethod(references.references)
    places = staticmethod(places)
    scene = staticmethod(scene)
    panel_scene = staticmethod(panel_scene)
    overlays = staticmethod(overlays)
    advise = staticmethod(advise)
    deliberate = staticmethod(deliberate)

    def seats(self, data: Data) -> Mapping[str, str]:
        return {side: side.title() for side in SIDES}

    def bidding(self, data: Data) -> Bidding:
        return adjust.BIDDING

    def maps(self, data: Data) -> Mapping[str, str]:
        return {whole_map(map_): theatre.title for map_, theatre in data.theatres.items()}

    def conceal(self, data: Data, state: State, seat: str) -> State:
        return secrecy.conceal(state, seat)

    def release(self, play: Play, left: State) -> None:
        transport.release(play)
        codes.release(play, left)

    def turn(self, view: SeatView) -> str:
        moving = [step.side.title() for step in view.stack if isinstance(step, Operations)]
        return " · ".join([headline(view), *moving[-1:] * (view.state.phase == "ground")])

    def reason(self, view: SeatView, text: str) -> str:
        return reason(view, text) or super().reason(view, text)

    def hint(self, view: SeatView, text: str) -> tuple[str, str]:
        return coach(view, text) or super().hint(view, text)

"""An area game as the engine sees it. A game adds its own steps, orders and secrets."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from whitecell.engine.game import Bidding, Game, Score
from whitecell.engine.orders.forms import Form
from whitecell.engine.orders.slots import Option
from whitecell.engine.orders.standing import Standing
from whitecell.engine.rules.log import Loss
from whitecell.engine.rules.play import Play, SeatView, Step
from whitecell.engine.rules.search import Search
from whitecell.engine.scenes.scene import Scene
from whitecell.kits.areas import bids
from whitecell.kits.areas.adjust import check_owners
from whitecell.kits.areas.battles import attacks
from whitecell.kits.areas.battles import steps as battle_steps
from whitecell.kits.areas.computer.doctrine import NORMAL, Doctrine
from whitecell.kits.areas.computer.planner import Plan
from whitecell.kits.areas.computer.strategist import deliberate, reason
from whitecell.kits.areas.data import AreaData, check_map
from whitecell.kits.areas.movement.converging import Converge
from whitecell.kits.areas.movement.execution import Arrival
from whitecell.kits.areas.placing import FirstPlacement
from whitecell.kits.areas.questions import briefing
from whitecell.kits.areas.scene.board import board_scene, panel_scene
from whitecell.kits.areas.scene.overlays import overlays
from whitecell.kits.areas.scene.terrain import sheet_of
from whitecell.kits.areas.setup import set_up
from whitecell.kits.areas.slots import all_areas
from whitecell.kits.areas.state import AreaState
from whitecell.kits.areas.turn import phases
from whitecell.kits.areas.turn.done import attack_forecasts
from whitecell.kits.areas.turn.ending import LandAircraft
from whitecell.kits.areas.view import board, headline
from whitecell.kits.areas.world import World

S = TypeVar("S", bound=AreaState)
D = TypeVar("D", bound=AreaData)

STEPS = (
    *phases.STEPS,
    *attacks.STEPS,
    *battle_steps.STEPS,
    Arrival,
    Converge,
    LandAircraft,
    FirstPlacement,
    bids.PlaceBid,
)


class AreaGame(Game[S, D]):
    standings: Sequence[Standing]
    hard_doctrine = NORMAL
    """Where the search of `hard` begins."""

    def check_data(self, data: D) -> None:
        check_map(data)

    def seats(self, data: D) -> Mapping[str, str]:
        return {power: data.powers[power].name for power in data.playing}

    def side(self, data: D, seat: str) -> str:
        return data.powers[seat].side

    def new_state(self, data: D) -> S:
        state = self.state_type(nations={}, owners={}, units={})
        set_up(World.over(data, state))
        return state

    def begin(self, play: Play[S, D]) -> None:
        play.state.round = 1
        play.push(*self.rest_of_round(play.data, play.data.playing[0]))

    def take_up(self, play: Play[S, D]) -> None:
        check_owners(World.of(play))

    def bidding(self, data: D) -> Bidding:
        return bids.BIDDING

    def grant_bid(self, play: Play[S, D], side: str, amount: int) -> None:
        powers = [power for power in play.data.playing if self.side(play.data, power) == side]
        play.push(*[bids.PlaceBid(power, amount) for power in filter(World.of(play).in_game, powers)][:1])

    def board(self, view: SeatView[S, D]) -> dict[str, Any]:
        standing = {each.name: each.of(view.standing) for each in self.standings} if view.seat else {}
        return board(World.of(view)) | {"standing": standing | view.standing}

    def headline(self, view: SeatView[S, D]) -> str:
        return headline(World.of(view))

    def turn(self, view: SeatView[S, D]) -> str:
        return self.headline(view).removesuffix(f" · {view.state.phase}")

    def in_turn(self, stack: Sequence[Step], seat: str) -> bool:
        return any(isinstance(step, phases.Placing) and step.power == seat for step in stack)

    def open_turn(self, play: Play[S, D], seat: str) -> bool:
        world = World.of(play)
        if self.in_turn(play.stack, seat) or not world.in_game(seat):
            return False
        world.skip_to_turn(seat)
        play.drop(lambda step: True)
        play.push(*self.rest_of_round(play.data, seat))
        return True

    @abstractmethod
    def rest_of_round(self, data: D, seat: str) -> Sequence[Step]:
        """The steps from the seat's turn to the next round."""

    def outlook(self, view: SeatView[S, D]) -> list[str]:
        return briefing.outlook(view)

    def changes(self, before: SeatView[S, D], now: SeatView[S, D], losses: Sequence[Loss]) -> list[str]:
        return briefing.changes(before, now, losses)

    def places(self, view: SeatView[S, D]) -> Sequence[Option]:
        regions = [name for name, areas in view.data.regions.items() if set(areas) <= set(view.data.links)]
        return [*(Option(name, note="A region") for name in regions), *all_areas(view)]

    def scene(self, view: SeatView[S, D], place: str | None = None) -> Scene:
        return board_scene(sheet_of(self.folder.name, view.data), view, place)

    def panel_scene(self, view: SeatView[S, D], form: Form | None) -> Scene | None:
        return panel_scene(sheet_of(self.folder.name, view.data), view, form)

    def score(self, view: SeatView[S, D]) -> Score:
        """An area is reckoned to be held for a few rounds."""
        world = World.of(view)
        sides = {power: self.side(view.data, power).capitalize() for power in view.data.playing}
        incomes, forces = dict.fromkeys(sides.values(), 0), dict.fromkeys(sides.values(), 0)
        colours = {sides[power]: view.data.powers[power].colour for power in reversed(sides)}
        for power in filter(world.in_game, sides):
            incomes[sides[power]] += world.income(power)
        for unit in world.state.everyone():
            if unit.power in sides and world.type(unit).fights:
                forces[sides[unit.power]] += world.worth(unit.power, unit.kind)
        return Score(view.state.round, "Income", incomes, forces, 3, colours)

    def forecasts(self, view: SeatView[S, D]) -> dict[str, str]:
        return (
            dict(line.split(": ", 1) for line in attack_forecasts(view))
            if view.seat == view.state.mover
            else {}
        )

    def overlays(self, view: SeatView[S, D], place: str | None) -> dict[str, list[str]]:
        return overlays(World.of(view), place)

    @abstractmethod
    def command(self, view: SeatView[S, D], doctrine: Doctrine) -> Plan:
        """The order of a computer player with these parameters."""

    def advise(self, view: SeatView[S, D]) -> str:
        if isinstance(view.step, bids.PlaceBid):
            return bids.advise(view)
        return self.command(view, NORMAL).text

    def deliberate(self, view: SeatView[S, D], search: Search) -> str:
        if isinstance(view.step, bids.PlaceBid):
            return bids.advise(view)
        return deliberate(view, search, self.command, self.hard_doctrine)

    def reason(self, view: SeatView[S, D], text: str) -> str:
        return reason(view, text, self.command, self.hard_doctrine) or super().reason(view, text)

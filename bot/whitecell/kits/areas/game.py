"""An area game as the engine sees it. A game adds its own steps, orders and secrets."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from whitecell.engine.dials import Dials
from whitecell.engine.forms import Form
from whitecell.engine.game import Entry, Game, Picture
from whitecell.engine.orders import Order
from whitecell.engine.play import Play, Sight
from whitecell.engine.search import Search
from whitecell.engine.slots import Option
from whitecell.kits.areas import (
    adjust,
    attacks,
    battle,
    battle_orders,
    done_orders,
    economy,
    move_orders,
    phases,
    retreat,
    turn,
    view,
)
from whitecell.kits.areas.computer.doctrine import NORMAL, Doctrine
from whitecell.kits.areas.computer.reasons import reason
from whitecell.kits.areas.computer.strategist import deliberate
from whitecell.kits.areas.data import AreaData, check_map
from whitecell.kits.areas.marching import Arrival
from whitecell.kits.areas.muster import LOSSES
from whitecell.kits.areas.pictures.board import draw_board, draw_panel
from whitecell.kits.areas.slots import all_areas
from whitecell.kits.areas.state import AreaState
from whitecell.kits.areas.world import World

S = TypeVar("S", bound=AreaState)
D = TypeVar("D", bound=AreaData)

STEPS = (
    *turn.STEPS,
    *phases.STEPS,
    *attacks.STEPS,
    *battle.STEPS,
    *retreat.STEPS,
    Arrival,
    economy.FirstPlacement,
)
STANDINGS = (LOSSES, battle_orders.ATTACKS, retreat.SUBMARINES)


def orders(rules: dict[str, str]) -> tuple[Order, ...]:
    """The kit's orders, citing the game's own rule for each topic."""
    return (
        *economy.orders(rules),
        *move_orders.orders(rules),
        *move_orders.raid_orders(rules),
        *done_orders.orders(rules),
        *battle_orders.orders(rules),
    )


class AreaGame(Game[S, D]):
    reasons: Mapping[str, str]
    """By verb, why the computer gives the game's own orders."""
    hard: Doctrine
    """What the `hard` player's styles vary."""

    def check_data(self, data: D) -> None:
        check_map(data)

    def seats(self, data: D) -> Mapping[str, str]:
        return {power: data.powers[power].name for power in data.playing}

    def side(self, data: D, seat: str) -> str:
        return data.powers[seat].side

    def new_state(self, data: D) -> S:
        state = self.state_type(nations={}, owners={}, units={})
        turn.set_up(World.over(data, state))
        return state

    def begin(self, play: Play[S, D]) -> None:
        play.push(turn.NewRound())

    def dials(self, play: Play[S, D]) -> Dials:
        return adjust.dials(World.of(play))

    def board(self, sight: Sight[S, D]) -> dict[str, Any]:
        return view.board(World.of(sight))

    def headline(self, sight: Sight[S, D]) -> str:
        return World.of(sight).headline()

    def turn(self, sight: Sight[S, D]) -> str:
        return self.headline(sight).removesuffix(f" · {sight.state.phase}")

    def summary(self, sight: Sight[S, D]) -> list[str]:
        return view.summary(World.of(sight))

    def glossary(self, data: D) -> Iterable[Entry]:
        return view.glossary(World.over(data, self.new_state(data)))

    def places(self, sight: Sight[S, D]) -> Sequence[Option]:
        regions = [name for name, areas in sight.data.regions.items() if set(areas) <= set(sight.data.links)]
        return [*(Option(name, note="A region") for name in regions), *all_areas(sight)]

    def picture(self, sight: Sight[S, D], place: str | None = None) -> Picture:
        return draw_board(self.folder.name, sight, place)

    def panel_picture(self, sight: Sight[S, D], form: Form | None) -> Picture | None:
        return draw_panel(self.folder.name, sight, form)

    @abstractmethod
    def command(self, sight: Sight[S, D], doctrine: Doctrine) -> str:
        """The order of a computer player with these tastes."""

    def advise(self, sight: Sight[S, D]) -> str:
        return self.command(sight, NORMAL)

    def deliberate(self, sight: Sight[S, D], search: Search) -> str:
        return deliberate(sight, search, self.command, self.hard)

    def reason(self, sight: Sight[S, D], text: str) -> str:
        return reason(sight, text, self.reasons) or super().reason(sight, text)

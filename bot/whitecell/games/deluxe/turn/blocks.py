"""DX-26: the two powers of a block take their turns at the same time.

Each power has a run of steps of its own on the engine's stack, above its `OwnTurn`. `Together` lies on top of
both, and waits for whomever either waits for. An order lifts it off, brings the seat's run to the top, and is
then carried out by code that knows of only one turn.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import msgspec

from whitecell.engine.orders.order import Order
from whitecell.engine.rules.play import Prompt, Step, last_place
from whitecell.games.deluxe.data import Data
from whitecell.games.deluxe.state import BlockTurn, GameWorld, Play, SeatView, State
from whitecell.kits.areas.situation import AreaView
from whitecell.kits.areas.turn.done import stranded
from whitecell.kits.areas.turn.phases import OtherMoves, Shared, step_of


class OwnTurn(Step, tag="OwnTurn"):
    """Lies under a power's steps. Its turn is over when none is left above."""

    power: str


class Together(Shared, tag="Together"):
    def waiting(self, state: State) -> Sequence[str]:
        asked = {*state.asked, *(state.beside.asked if state.beside else ())}
        return [power for power in state.nations if power in asked]

    def inner(self, view: AreaView) -> Step:
        stack = view.stack
        upper = last_place(stack, OwnTurn)
        return stack[-2] if stack[upper] == OwnTurn(view.state.mover) else stack[upper - 1]

    def prompt(self, view: SeatView) -> Prompt:
        return self.inner(view).prompt(view)

    def standing(self, view: SeatView) -> str | None:
        return wind_up(view) if view.state.nations[view.seat].out else None


def wind_up(view: SeatView) -> str:
    """DX-27: the order that ends the present step, for a seat that is out of the game or of time."""
    lost = isinstance(step_of(view), OtherMoves) and stranded(GameWorld.of(view), view.seat)
    return "done anyway" if lost else "done"


def _belongs_beside(state: State, seat: str) -> bool:
    """Whether the seat's business is in the other turn. A defender's question comes before its own turn."""

    def claim(turn: State | BlockTurn) -> tuple[bool, bool, str]:
        asked, own = seat in turn.asked, seat == turn.mover
        return asked, asked != own, turn.mover if asked else ""

    return state.beside is not None and claim(state.beside) > claim(state)


def focused(data: Data, state: State, seat: str) -> State:
    """The state as the seat sees it, with its own turn in front."""
    if not _belongs_beside(state, seat):
        return state
    turned = msgspec.structs.replace(state)
    turned.swap()
    return turned


def _swap(play: Play) -> None:
    play.swap_turns(OwnTurn)
    play.state.swap()


def _advance(play: Play) -> None:
    while not (isinstance(step := play.step, OwnTurn) or step.waiting(play.state) or play.over):
        play.end_step()
        step.run(play)
    play.state.asked = list(step.waiting(play.state))


def settle(play: Play) -> None:
    """Run both turns on until each needs a player: what one does can answer a question of the other's."""
    _advance(play)
    if play.state.beside:
        _swap(play)
        _advance(play)
        _swap(play)
    play.push(Together())


@contextmanager
def turn_of(play: Play, seat: str) -> Iterator[None]:
    """Switch to the seat's turn. `steps_ended` is kept, so the other power keeps its menus and clock."""
    if not isinstance(play.step, Together):
        yield
        return
    ended = play.position.steps_ended
    play.end_step()
    if beside := _belongs_beside(play.state, seat):
        _swap(play)
    yield
    _advance(play)
    other = play.state.beside
    interrupted = other is not None and other.mover in play.state.asked
    if beside:
        _swap(play)
    settle(play)
    play.position.steps_ended = ended + interrupted


def in_blocks(*orders: Order) -> list[Order[State, Data]]:
    """Orders that name their steps, made to find them under `Together`."""
    return [_in_block(order) for order in orders]


def _in_block(order: Order[State, Data, object]) -> Order[State, Data, object]:

    if not (steps := order.step):
        return order

    def when(view: SeatView) -> bool:
        return isinstance(step_of(view), steps) and (order.when is None or order.when(view))

    def apply(play: Play, seat: str, action: object) -> None:
        with turn_of(play, seat):
            order.apply(play, seat, action)

    own = steps if isinstance(steps, tuple) else (steps,)
    return replace(order, step=(Together, *own), when=when, apply=apply)

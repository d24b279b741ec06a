"""The phases of a turn that wait for the mover."""

from collections.abc import Sequence

from whitecell.engine.names import listing
from whitecell.engine.rules.hints import hinted
from whitecell.engine.rules.play import Prompt, Step, StepT
from whitecell.kits.areas.battles.muster import pending_attacks
from whitecell.kits.areas.movement.landing import airborne
from whitecell.kits.areas.situation import AreaPlay, AreaView
from whitecell.kits.areas.state import AreaState
from whitecell.kits.areas.world import World


class Shared(Step):
    """The top step while several powers take their turns at once, each with steps of its own."""

    def inner(self, view: AreaView) -> Step:
        raise NotImplementedError


def step_of(view: AreaView) -> Step | None:
    """The step that concerns the seat."""
    return view.step.inner(view) if isinstance(view.step, Shared) else view.step


def asked_by(view: AreaView, kind: type[StepT]) -> StepT:
    """`step_of`, for an order that is open at only one kind of step."""
    step = step_of(view)
    assert isinstance(step, kind)
    return step


def with_advice(view: AreaView, text: str) -> str:
    """A prompt, then the game's reminders, and the scenario's hint for this round, power or phase."""
    state = view.state
    text = " ".join([text, *World.of(view).reminders(state.mover)])
    keys = (f"{state.mover} {state.phase} {state.round}", f"{state.mover} {state.phase}", state.phase)
    return hinted(text, view.data.hints, *keys)


class Phase(Step, tag="Phase"):
    name: str

    def run(self, play: AreaPlay) -> None:
        play.state.phase = self.name


class MoversStep(Step):
    power: str

    def waiting(self, state: AreaState) -> Sequence[str]:
        return (self.power,)


class Buying(MoversStep, tag="Buying"):
    def prompt(self, view: AreaView) -> Prompt:
        world = World.of(view)
        nation = world.nation(self.power)
        research = bool(world.data.research.technologies)
        text = f"{'Research and buy' if research else 'Spend your income'}. You have {nation.money} IPC"
        text += f", and have bought {world.describe(nation.bought)}." if nation.bought else "."
        if not world.has_government(self.power):
            text = "Without your capital you cannot research or buy."
        return Prompt("buy", with_advice(view, text))


class CombatMoves(MoversStep, tag="CombatMoves"):
    def prompt(self, view: AreaView) -> Prompt:
        attacks = pending_attacks(World.of(view), self.power)
        text = "Make your combat moves." + (f" So far you attack {listing(attacks)}." if attacks else "")
        return Prompt("move", with_advice(view, text))


class OtherMoves(MoversStep, tag="OtherMoves"):
    def prompt(self, view: AreaView) -> Prompt:
        world, text = World.of(view), "Move the units that have not fought."
        flying = (
            area for area, plane in airborne(world, self.power) if world.may_move(self.power, plane, area)
        )
        if areas := list(dict.fromkeys(flying)):
            text += f" Land your aircraft from {listing(areas)}, or leave that to the bot."
        return Prompt("move", with_advice(view, text))


class Placing(MoversStep, tag="Placing"):
    def waiting(self, state: AreaState) -> Sequence[str]:
        return (self.power,) if state.nations[self.power].bought else ()

    def prompt(self, view: AreaView) -> Prompt:
        world = World.of(view)
        return Prompt("place", with_advice(view, f"Place {world.describe(world.nation(self.power).bought)}."))


STEPS = (Phase, Buying, CombatMoves, OtherMoves, Placing)

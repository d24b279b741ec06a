"""What rule code works with: steps, one seat's view of the match, and the match itself."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec

from whitecell.engine.rules.dice import Dice
from whitecell.engine.rules.log import Line, Loss, News, Tone

S = TypeVar("S")
"""A game's state."""
D = TypeVar("D")
"""A game's data: the cards, units, tables and options that the match began with."""


# Covariant, so that a kit's code takes the play or the view of any game that is built on it.
S_co = TypeVar("S_co", covariant=True)
D_co = TypeVar("D_co", covariant=True)


class Prompt(msgspec.Struct, frozen=True):
    """What a seat is asked to decide, and what is at stake."""

    kind: str
    text: str


class Result(msgspec.Struct, frozen=True):
    winners: tuple[str, ...]
    reason: str


class Step(msgspec.Struct, tag_field="step"):
    """A place in the procedure. Its fields are public. Snapshots store them, and the `tag` that it declares.

    The top step stays while it waits for anybody. When it waits for nobody, it is taken off and run.
    """

    def waiting(self, state: Any) -> Sequence[str]:
        return ()

    def prompt(self, view: Any) -> Prompt:
        """Asked only of a seat that is waited for."""
        raise NotImplementedError

    def standing(self, view: Any) -> str | None:
        """The order that the seat's plans and standing orders give now, or None to ask the player."""
        return None

    def run(self, play: Any) -> None:
        pass


StepT = TypeVar("StepT", bound=Step)


def last_place(stack: Sequence[Step], kind: type[Step]) -> int:
    """The index of the topmost step of a kind."""
    place = len(stack) - 1
    while not isinstance(stack[place], kind):
        place -= 1
    return place


class Position(msgspec.Struct):
    """All that an undo or a rewind puts back."""

    format: int
    state: Any
    stack: list[Any]
    """Steps; the last is the current one."""
    standing: dict[str, dict[str, str]] = {}
    """Each seat's standing orders, where they differ from the default."""
    result: Result | None = None
    steps_ended: int = 0
    """Tells one question from the next when the two look alike."""


@dataclass(frozen=True, slots=True)
class SeatView(Generic[S_co, D_co]):
    """The match as one seat knows it, to be read and never changed. A spectator's seat is empty."""

    seat: str
    data: D_co
    state: S_co
    stack: Sequence[Step]
    standing: dict[str, str]
    waiting: tuple[str, ...]
    result: Result | None

    @property
    def step(self) -> Step | None:
        return self.stack[-1] if self.stack and not self.result else None

    def current(self, kind: type[StepT]) -> StepT:
        assert isinstance(self.stack[-1], kind)
        return self.stack[-1]


class Play(Generic[S_co, D_co]):
    """The whole match, secrets and all, while one journal entry is applied to it."""

    def __init__(self, data: D_co, position: Position, dice: Dice) -> None:
        self.data = data
        self.state: S_co = position.state
        self.position = position
        self.dice = dice
        self.lines: list[Line] = []
        self.losses: list[Loss] = []
        self.revealed = False
        self.disclosed = False
        self.halted: str | None = None

    @property
    def over(self) -> bool:
        return self.position.result is not None

    @property
    def step(self) -> Step:
        return self.stack[-1]

    @property
    def stack(self) -> Sequence[Step]:
        """To be read. Only this class's methods change it."""
        return self.position.stack

    @property
    def certain(self) -> bool:
        """Nothing has been rolled or revealed, so the acting seat could have foreseen all of it."""
        return not (self.dice.rolls or self.revealed)

    def current(self, kind: type[StepT]) -> StepT:
        step = self.position.stack[-1]
        assert isinstance(step, kind)
        return step

    def standing(self, seat: str) -> dict[str, str]:
        return self.position.standing.setdefault(seat, {})

    def push(self, *steps: Step) -> None:
        """Do these next, in the order given."""
        self.position.stack.extend(reversed(steps))

    def push_before(self, kind: type[Step], *steps: Step) -> None:
        """Do these just before the next step of a kind."""
        place = last_place(self.position.stack, kind) + 1
        self.position.stack[place:place] = reversed(steps)

    def skip_to(self, *kinds: type[Step]) -> None:
        """End steps without running them, until the current one is of these kinds."""
        while not isinstance(self.step, kinds):
            self.end_step()

    def swap_turns(self, base: type[Step]) -> None:
        """For turns taken at once, each with its steps above a `base` step: exchange the top two."""
        stack = self.position.stack
        upper = last_place(stack, base)
        lower = last_place(stack[:upper], base)
        stack[lower:] = stack[upper:] + stack[lower:upper]

    def end_step(self) -> None:
        """Take the current step off without running it."""
        self.position.stack.pop()
        self.position.steps_ended += 1

    def drop(self, unwanted: Callable[[Step], bool]) -> None:
        """Take steps off, wherever they are in the stack, without running them."""
        self.position.stack[:] = [step for step in self.position.stack if not unwanted(step)]

    def say(
        self,
        text: str,
        rule: str | None = None,
        tone: Tone = "plain",
        news: News | None = None,
        why: str = "",
    ) -> None:
        """Give `news` for what is bought, won or lost, and `why` for whatever dice or sums have decided."""
        self.lines.append(Line(text, rule, None, tone, news, why))

    def tell(self, seats: str | Sequence[str], text: str, rule: str | None = None) -> None:
        """A line for these seats alone."""
        self.lines.append(Line(text, rule, (seats,) if isinstance(seats, str) else tuple(seats)))

    def reveal(self) -> None:
        """A secret has been shown, so what led to it can no longer be undone freely."""
        self.dice.before_chance()
        self.revealed = True

    def disclose(self) -> None:
        """A seat shows a secret of its own and learns nothing by it, so it may still undo freely."""
        self.disclosed = True

    def halt(self, reason: str) -> None:
        """Leave the rest of this text unplayed. Only for what follows from a roll or a shown secret."""
        self.halted = reason

    def finish(self, winners: Sequence[str], reason: str, rule: str | None = None) -> None:
        if not self.over:
            self.position.result = Result(tuple(winners), reason)
            self.say(reason, rule, "heading")

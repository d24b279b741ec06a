"""What a game's `hard` player is given to look ahead with."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Protocol

from whitecell.engine.rules.play import Play, SeatView


class Trial(Protocol):
    """One imagined world. Nothing in it is true but what the seat knows, so all of it may be read."""

    play: Play[Any, Any]

    def view(self, seat: str) -> SeatView[Any, Any]: ...

    def play_on(
        self, until: Callable[[Any], bool], player: Callable[[Any], str] | None = None
    ) -> Play[Any, Any]:
        """Give every seat's orders until the play meets a condition or ends. `player` takes a view."""


class Search(Protocol):
    @property
    def out_of_time(self) -> bool: ...

    def worlds(self, count: int) -> Iterator[Trial]:
        """At least one, and fewer than asked if the time runs out."""

    def best(self, orders: Iterable[str], worth: Callable[[Trial], float], trials: int) -> str:
        """The order after which `worth` is highest on average. Put the likeliest first: it wins a tie."""

"""Asking a side, with the tutorial's hints."""

from collections.abc import Sequence

from whitecell.engine import names
from whitecell.engine.rules.hints import hinted
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.east_west.data import Data
from whitecell.games.east_west.maps.sheets import Side
from whitecell.games.east_west.state import SeatView, State


class Asked(Step):
    """A step that waits for one side."""

    side: Side

    def waiting(self, state: State) -> Sequence[str]:
        return (self.side,)


def prompt(view: SeatView, kind: str, text: str) -> Prompt:
    """A turn without a hint of its own for this kind of question repeats the latest one."""
    turns = sorted(each for each in view.data.hints.items() if each[0] <= view.state.turn)
    return Prompt(kind, hinted(text, {key: hint for _, hints in turns for key, hint in hints.items()}, kind))


def where(data: Data, maps: Sequence[str]) -> str:
    """` (Europe and Middle East)`, or nothing when there is only one map."""
    titles = [data.theatres[name].title for name in maps]
    return f" ({names.listing(titles)})" if len(data.theatres) > 1 else ""

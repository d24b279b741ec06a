"""NW-14: what this game adds to the area kit's opening position."""

from whitecell.games.nato_warsaw.data import WARSAW, Data
from whitecell.games.nato_warsaw.state import State
from whitecell.kits.areas.data import read_forces


def set_up(data: Data, state: State) -> None:
    state.reserve = read_forces(data.opening.reserve) if WARSAW in data.playing else {}

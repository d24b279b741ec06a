"""The `hard` player. It counts the cards, and finds where each enemy could move to and fire from."""

from whitecell.engine.rules.search import Search
from whitecell.games.waw85.computer.doctrine import HARD
from whitecell.games.waw85.computer.player import advise
from whitecell.games.waw85.state import SeatView


def deliberate(view: SeatView, search: Search) -> str:
    return advise(view, HARD)

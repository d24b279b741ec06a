"""A bid: victory points where they are compared, and otherwise off-board strikes."""

from msgspec import structs

from whitecell.engine.game import Bidding
from whitecell.games.waw85.concepts.counters import SEATS
from whitecell.games.waw85.concepts.tables import MOST_STRIKES, Battery
from whitecell.games.waw85.data import Data
from whitecell.games.waw85.state import Play
from whitecell.games.waw85.victory import has_need

STRIKE = Battery(0, 3, 4)
"""For a side that has none of its own."""


def _by_points(data: Data) -> bool:
    return not has_need(data) and data.scoring != "length"


def bidding(data: Data) -> Bidding:
    if not _by_points(data):
        return Bidding("HE strike", "HE strikes", 6, "They are called from off the board, like any other.")
    most = 20 if data.scoring == "values" else 600
    return Bidding("victory point", "victory points", most, "They are added to its score.")


def grant_bid(play: Play, side: str, amount: int) -> None:
    if _by_points(play.data):
        play.state.handicap[SEATS[side]] = play.state.handicap.get(SEATS[side], 0) + amount
        return
    stock = play.state.strikes.setdefault(SEATS[side], {})
    battery = stock.get("he", STRIKE)
    stock["he"] = structs.replace(battery, count=min(MOST_STRIKES, battery.count + amount))

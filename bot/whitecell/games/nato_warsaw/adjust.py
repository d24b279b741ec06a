"""What a moderator can set beyond the area kit's."""

from functools import partial

from whitecell.engine.rules.adjustables import Adjustable, Adjustables
from whitecell.games.nato_warsaw.state import State
from whitecell.kits.areas.adjust import MOST_ROUNDS


def adjustables(state: State) -> Adjustables:
    set_round = partial(setattr, state, "nato_roused")
    return {"nato_attacked_in": Adjustable(state.nato_roused, range(MOST_ROUNDS + 1), set_round)}

"""What a moderator can set beyond the area kit's."""

from functools import partial

from whitecell.engine.rules.adjustables import Adjustable, Adjustables
from whitecell.games.nato_warsaw.state import GameWorld
from whitecell.kits.areas import adjust as kit


def adjustables(world: GameWorld) -> Adjustables:
    state = world.state
    set_round = partial(setattr, state, "nato_roused")
    return {
        **kit.adjustables(world),
        "nato_attacked_in": Adjustable(state.nato_roused, range(kit.MOST_ROUNDS + 1), set_round),
    }

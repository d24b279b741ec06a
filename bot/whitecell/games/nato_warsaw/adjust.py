"""What a moderator can set beyond the area kit's."""

from whitecell.engine.rules.adjustables import Adjustables, attribute
from whitecell.games.nato_warsaw.state import GameWorld, Play
from whitecell.kits.areas import adjust as kit


def adjustables(play: Play) -> Adjustables:
    roused = attribute(play.state, "nato_roused", range(kit.MOST_ROUNDS + 1))
    return {**kit.adjustables(GameWorld.of(play)), "nato_attacked_in": roused}

"""A neutral country taking a side."""

from whitecell.games.nato_warsaw.state import Globe, Play
from whitecell.kits.areas.conquest import destroy, hand_over
from whitecell.kits.areas.data import NEUTRAL

IRAQ_CLOSED = "Iraq is an ordinary neutral"


def join(play: Play, world: Globe, area: str, power: str, rule: str) -> None:
    """With its army. Nothing happens unless it is still neutral and the power is still in the game."""
    if area not in world.data.links or world.owner(area) or not world.in_game(power):
        return
    army = [unit for unit in world.at(area) if unit.power == NEUTRAL]
    for unit in army:
        unit.power, unit.spent = power, power == world.state.mover
    guests = [unit for unit in world.at(area) if not world.allied(power, unit.power) and not unit.came_from]
    destroy(play, world, area, guests)
    hand_over(world, area, power)
    play.say(f"{area} joins {world.name(power)}" + (f", with {world.describe(army)}." if army else "."), rule)

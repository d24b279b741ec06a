"""DX-1: what this edition adds to the area kit's opening position."""

from whitecell.games.deluxe import politics
from whitecell.games.deluxe.data import JAPAN
from whitecell.games.deluxe.state import GameWorld
from whitecell.kits.areas.data import read_forces


def set_up(world: GameWorld) -> None:
    data, state = world.data, world.state
    state.queues = {power: read_forces(data.queues.get(power, "")) for power in data.playing}
    state.partisans = data.missions.partisans.tokens
    state.kamikaze = data.missions.kamikaze.tokens * (JAPAN in data.playing)
    for area, kind in data.damaged.items():
        if unit := world.find(area, kind):
            unit.damage = min(1, world.most_damage(unit, area))
    for pair in data.politics.wars:
        politics.open_war(world, *pair)

"""The opening position of an area game."""

from whitecell.kits.areas.data import NEUTRAL, read_forces
from whitecell.kits.areas.state import Nation
from whitecell.kits.areas.world import World


def set_up(world: World) -> None:
    """The starting forces, and one income in hand."""
    data, state = world.data, world.state
    state.units = {area: [] for area in data.links}
    state.nations = {power: Nation(out=power not in data.playing) for power in data.powers}
    for name, area in data.land.items():
        if name not in data.links:
            continue
        owner = area.owner if area.owner in data.playing else ""
        if owner:
            state.owners[name] = owner
        for kind, count in data.starting_forces(name).items():
            if place := data.port(name) if data.units[kind].domain == "sea" else name:
                world.add(place, owner or NEUTRAL, {kind: count})
        if area.on_deck and (port := data.port(name)):
            world.add(port, owner or NEUTRAL, read_forces(area.on_deck))
    for power in data.playing:
        for name, forces in data.setup.get(power, {}).items():
            if name in data.links:
                world.add(name, power, read_forces(forces))
        state.nations[power].stock = dict(data.stock.get(power, {}))
        state.nations[power].money = state.nations[power].first_income = sum(
            map(world.value, world.lands(power))
        )

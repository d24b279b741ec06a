"""What the live map can light up."""

from whitecell.games.waw85.concepts.counters import TITLES
from whitecell.games.waw85.movement.paths import destinations, immobile
from whitecell.games.waw85.state import SeatView
from whitecell.games.waw85.threats import rested
from whitecell.kits.hexes.grid import Hex


def overlays(view: SeatView, place: str | None) -> dict[str, list[Hex]]:
    field, control = rested(view), view.state.control
    if place is None:
        return {
            f"{title} holds": [h for h in control if control[h] == side] for side, title in TITLES.items()
        }
    grid, levels = field.atlas.grid, field.atlas.levels
    units = [name for name in field.on_map() if field.hex(name) == place]
    height = max(map(field.height, units), default=levels[place])
    reach = {hex_ for name in units if not immobile(field, name) for hex_ in destinations(field, [name])}
    seen = [hex_ for hex_ in grid if field.clear(place, height, hex_, levels[hex_])]
    return {"Reach": sorted(reach), "Line of sight": seen}

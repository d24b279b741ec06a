"""What the live map can light up."""

from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import SIDES
from whitecell.games.east_west.state import SeatView
from whitecell.games.east_west.threats import Threats
from whitecell.kits.hexes.grid import Hex


def overlays(view: SeatView, place: str | None) -> dict[str, list[Hex]]:
    field = Field(view)
    if place is None:
        holders = field.atlas.owner | view.state.markers
        return {f"{side.title()} holds": [h for h in holders if holders[h] == side] for side in SIDES}
    if not (units := field.stacks.get(place)):
        return {}
    reach = Threats(field, field.sides[units[0]]).reach
    return {"Reach": sorted({hex_ for name in units for hex_ in reach.get(name, ())})}

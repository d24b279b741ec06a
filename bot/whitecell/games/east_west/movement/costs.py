"""What the ground alone costs each type of unit."""

from functools import lru_cache

from whitecell.engine.rules.modifiers import Modifier, total
from whitecell.games.east_west.data import Costs, UnitType
from whitecell.games.east_west.maps.atlas import Atlas
from whitecell.kits.hexes.grid import Hex

Exits = dict[Hex, tuple[tuple[Hex, int], ...]]


def can_stand(atlas: Atlas, kind: UnitType, hex_: Hex) -> bool:
    """EW-21, EW-23."""
    return hex_ in atlas.country and (kind.foot or atlas.terrain[hex_] != "high mountain")


def ground_costs(atlas: Atlas, costs: Costs, kind: UnitType, here: Hex, there: Hex) -> list[Modifier]:
    """EW-21, EW-22, EW-24."""
    terrain = atlas.terrain[there]
    found = [Modifier(1, "the hex", "EW-21")]
    if (here, there) in atlas.straits:
        found.append(Modifier(costs.strait, "strait", "EW-21"))
    if not kind.foot:
        if (here, there) in atlas.rivers:
            found.append(Modifier(costs.river, "river", "EW-21"))
        if terrain in ("woods", "mountain"):
            found.append(Modifier(costs.woods if terrain == "woods" else costs.mountain, terrain, "EW-21"))
    if terrain == "marsh" and kind.marsh:
        found.append(Modifier(kind.marsh, "marsh", "EW-24"))
    return found


def exits(atlas: Atlas, costs: Costs, kind: UnitType) -> Exits:
    """From each land hex, where a step leads and what it costs. High mountains are left out."""
    return _exits(atlas, costs, kind.foot, kind.marsh)


@lru_cache(maxsize=32)
def _exits(atlas: Atlas, costs: Costs, foot: bool, marsh: int) -> Exits:
    kind = UnitType("", (), foot=foot, marsh=marsh)
    # A hex is entered from six sides, mostly at one cost. Sharing those steps saves megabytes.
    steps: dict[tuple[Hex, int], tuple[Hex, int]] = {}

    def step(here: Hex, there: Hex) -> tuple[Hex, int]:
        found = there, total(ground_costs(atlas, costs, kind, here, there))
        return steps.setdefault(found, found)

    return {
        here: tuple(
            step(here, there)
            for there in atlas.neighbours[here]
            if there in atlas.country and atlas.terrain[there] != "high mountain"
        )
        for here in atlas.country
    }

"""W85-9: what each step costs one class of mover, whatever the units on the map. Costs are in half points."""

from functools import lru_cache
from typing import Literal, NamedTuple

from whitecell.games.waw85.concepts.atlas import Atlas
from whitecell.games.waw85.concepts.tables import Costs
from whitecell.games.waw85.field import Fault, Field
from whitecell.kits.hexes.grid import Hex, Hexside, hexside
from whitecell.kits.hexes.paths import cheapest

POINT = 2
SWIM = 999
"""Stands for a unit's whole move."""
GAS = 2 * POINT
OFF_MAP = ""


class Conditions(NamedTuple):
    mobility: Literal["troops", "vehicle", "air"]
    amphibious: bool
    swims: bool
    costs: Costs
    ground: tuple[tuple[Hex, str], ...]
    fires: tuple[Hex, ...]
    gas: tuple[Hex, ...]
    mud: bool
    laid: tuple[Hexside, ...]
    fallen: tuple[Hexside, ...]


class MoveCosts:
    def __init__(self, atlas: Atlas, conditions: Conditions) -> None:
        self.atlas, self.conditions = atlas, conditions
        self._ground = dict(conditions.ground)
        self._gassed = {hex_ for centre in conditions.gas for hex_ in atlas.grid.within(centre, 1)}
        self._bridges = (atlas.bridges - set(conditions.fallen)) | set(conditions.laid)
        self._links: dict[Hex, list[tuple[Hex, int]]] = {}
        self._distances: dict[Hex, dict[Hex, int]] = {}

    def cost(self, here: Hex, there: Hex) -> int | Fault:
        atlas, now = self.atlas, self.conditions
        if there in now.fires:
            return f"{there} is on fire.", "W85-9.7" if now.mobility == "air" else "W85-9.0"
        if now.mobility == "air":
            return POINT
        terrain = atlas.chart[self._ground.get(there) or atlas.terrain[there]]
        side, vehicle = hexside(here, there), now.mobility == "vehicle"
        way = atlas.ways.get(side) if here else "road" if there in atlas.paved else None
        if "rubble" in (self._ground.get(here), self._ground.get(there)):
            way = None
        if terrain.water and not now.amphibious and not way:
            return f"{there} is open water.", "W85-9.5"
        points = getattr(now.costs, way)[vehicle] if way else terrain.mp[vehicle]
        points += now.costs.mud[vehicle] * (now.mud and way != "road")
        points += now.costs.climb * bool(here and atlas.levels[there] > atlas.levels[here])
        if side in atlas.rivers and side not in self._bridges:
            if side not in atlas.fords:
                return SWIM if now.swims else (f"No bridge or ford leads from {here} to {there}.", "W85-9.5")
            points += now.costs.ford
        return int(points * POINT) + GAS * (there in self._gassed)

    def links(self, here: Hex) -> list[tuple[Hex, int]]:
        if (known := self._links.get(here)) is None:
            costs = ((there, self.cost(here, there)) for there in self.atlas.neighbours[here])
            known = self._links[here] = [(there, cost) for there, cost in costs if isinstance(cost, int)]
        return known

    def distances(self, goal: Hex) -> dict[Hex, int]:
        """Roughly what it costs to reach a hex from anywhere, for the computer's plans."""
        if goal not in self._distances:

            def steps(here: Hex) -> list[tuple[Hex, int]]:
                return [(there, min(cost, 8 * POINT)) for there, cost in self.links(here)]

            self._distances[goal] = cheapest([goal], steps).costs
        return self._distances[goal]


def move_costs_of(field: Field, name: str) -> MoveCosts:
    kind, state = field.kind(name), field.state
    conditions = Conditions(
        "air" if kind.helicopter else "vehicle" if kind.vehicle else "troops",
        kind.has("amphibious"),
        kind.has("amphibious") or field.data.scenario_rules.wade_rivers,
        field.data.tables.costs,
        tuple(state.ground.items()),
        tuple(state.fires),
        tuple(state.gas),
        state.mud,
        tuple(state.laid_bridges),
        tuple(state.fallen_bridges),
    )
    return _going(field.atlas, conditions)


_going = lru_cache(maxsize=64)(MoveCosts)


def points(half_points: int) -> str:
    return f"{half_points / POINT:g}"

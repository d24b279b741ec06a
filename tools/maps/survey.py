"""Lays a hex grid over the earth and samples it, as a recipe directs."""

from pathlib import Path

import shapely
from shapely.geometry.base import BaseGeometry

from tools.maps.earth import Earth, Projection, polygons
from tools.maps.hexsides import Lattice
from whitecell.kits.hexes.grid import Grid, Hex, Hexside, hexside

LAND_SHARE = 0.4
"""Less than half, so that narrow coasts such as Jutland's and the Levant's stay in play."""
TERRAIN_SHARE = 0.45
LAKE_SHARE = 0.4
WATER = ("sea", "lake")


def grid_of(bounds: dict) -> Grid:
    return Grid(*(range(bounds[axis][0], bounds[axis][1] + 1) for axis in ("columns", "rows")))


class Survey:
    def __init__(self, recipe: dict, data: Path) -> None:
        self.recipe, self.grid = recipe, grid_of(recipe)
        width, height = self.grid.size
        self.frame = shapely.box(0, 0, width, height)
        self.projection = Projection(recipe["centre"], recipe["hex_km"], (width / 2, height / 2))
        self.earth = Earth(data, self.projection, self.frame)
        self.cells = {hex_: shapely.Polygon(self.grid.corners(hex_)) for hex_ in self.grid}
        self.land = self.earth.shapes("land")
        self.lakes = self.earth.shapes("lakes", recipe.get("lakes", []))
        self.outlines = self._outlines()
        self.terrain = self._terrain()
        self.country = {hex_: self._country(hex_) for hex_ in self.grid if self.terrain[hex_] not in WATER}
        self.places: dict[str, dict] = {}
        self._settle_towns()
        self.straits = self._straits()
        self.rivers = self._rivers()

    def point(self, degrees: list[float]) -> shapely.Point:
        return shapely.Point(self.projection.place(*degrees))

    def nearest(self, point: shapely.Point) -> list[Hex]:
        return sorted(self.grid, key=lambda hex_: point.distance(self.cells[hex_].centroid))

    def _share(self, hex_: Hex, area: BaseGeometry) -> float:
        cell = self.cells[hex_]
        if not area.intersects(cell):
            return 0
        return (
            shapely.make_valid(shapely.clip_by_rect(area, *cell.bounds)).intersection(cell).area / cell.area
        )

    def _outlines(self) -> dict[str, BaseGeometry]:
        """An earlier country keeps what a later one overlaps, which is how a modern state is divided."""
        outlines: dict[str, BaseGeometry] = {}
        for name, country in self.recipe["countries"].items():
            parts = [
                self.earth.shapes(layer, country[layer])
                for layer in ("countries", "provinces")
                if layer in country
            ]
            outlines[name] = shapely.union_all(parts).difference(shapely.union_all(list(outlines.values())))
        return outlines

    def _terrain(self) -> dict[Hex, str]:
        terrain = {
            hex_: "clear" if self._share(hex_, self.land) >= LAND_SHARE else "sea" for hex_ in self.grid
        }
        for kind, features in self.recipe["terrain"].items():
            area = shapely.union_all([self._feature(feature) for feature in features.values()])
            for hex_ in self.grid:
                if terrain[hex_] != "sea" and self._share(hex_, area) >= TERRAIN_SHARE:
                    terrain[hex_] = kind
        terrain |= {hex_: "lake" for hex_ in self.grid if self._share(hex_, self.lakes) >= LAKE_SHARE}
        return terrain | dict.fromkeys(self.recipe.get("gulfs", []), "sea")

    def _feature(self, feature: str | list) -> BaseGeometry:
        """A Natural Earth region by name, or a width in kilometres and the points of a spine."""
        if isinstance(feature, str):
            return self.earth.shapes("regions", [feature])
        km, *spine = feature
        points = [self.point(degrees) for degrees in spine]
        line = shapely.LineString(points) if len(points) > 1 else points[0]
        return line.buffer(km / 2 / self.projection.unit_km)

    def _country(self, hex_: Hex) -> str:
        return max(
            self.outlines,
            key=lambda name: (
                self._share(hex_, self.outlines[name]) or -self.outlines[name].distance(self.cells[hex_])
            ),
        )

    def _settle_towns(self) -> None:
        for country, entry in self.recipe["countries"].items():
            for kind in ("city", "industry"):
                for name in entry.get(kind, []):
                    given = self.recipe.get("at", {}).get(name)
                    point = self.point(given) if given else self.earth.town(name, self.outlines[country])
                    self.places[name] = {"hex": self._site(name, point, country), "kind": kind}
                    if name in self.recipe.get("ports", []):
                        self.places[name]["port"] = True

    def _site(self, name: str, point: shapely.Point, country: str) -> Hex:
        """The nearest free hex of the town's country, on the coast if it is a port."""
        taken = {place["hex"] for place in self.places.values()}
        for hex_ in self.nearest(point)[:7]:
            coastal = any(self.terrain[other] == "sea" for other in self.grid.neighbours[hex_])
            inland_port = name in self.recipe.get("ports", []) and not coastal
            if hex_ not in taken and self.country.get(hex_) == country and not inland_port:
                # Towns stand in valleys and clearings.
                if self.terrain[hex_] != "desert":
                    self.terrain[hex_] = "clear"
                return hex_
        raise LookupError(f"{name} has no free hex of {country} near {self.nearest(point)[0]}")

    def _straits(self) -> set[Hexside]:
        """Where the recipe allows straits: the hexsides whose two hexes share no dry land."""
        if not self.recipe.get("straits"):
            return set()
        found = set()
        for side in self.grid.hexsides():
            if all(hex_ in self.country for hex_ in side) and any(
                self._share(hex_, self.land) < 0.99 for hex_ in side
            ):
                both = shapely.union_all([self.cells[hex_].buffer(0.01) for hex_ in side])
                pieces = polygons(self.land.intersection(both))
                main = {
                    max(range(len(pieces)), key=lambda at: pieces[at].intersection(self.cells[hex_]).area)
                    for hex_ in side
                }
                if len(main) > 1:
                    found.add(side)
        return found

    def _rivers(self) -> set[Hexside]:
        lattice = Lattice(self.grid)
        found = {hexside(*side.split("-")) for side in self.recipe.get("river_mouths", [])}
        for names in self.recipe["rivers"].values():
            found |= lattice.snap(self.earth.shapes("rivers", names).intersection(self.frame))
        return {side for side in found - self.straits if all(hex_ in self.country for hex_ in side)}

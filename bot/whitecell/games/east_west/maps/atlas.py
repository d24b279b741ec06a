"""All of a match's maps as one index by hex. It never changes, so matches on the same maps share it."""

from functools import cached_property, lru_cache

import msgspec

from whitecell.games.east_west.maps.sheets import ENEMY, SIDES, TERRAINS, Sheet, Side, Theatre, Town
from whitecell.kits.hexes.grid import Grid, Hex, Hexside
from whitecell.kits.hexes.paths import spread

FAR = 999
"""The distance between hexes of different maps."""


class Atlas:
    def __init__(self, sheets: dict[str, Sheet], theatres: dict[str, Theatre]) -> None:
        self.theatres = theatres
        self.grids: dict[str, Grid] = {}
        self.map_of: dict[Hex, str] = {}
        self.neighbours: dict[Hex, tuple[Hex, ...]] = {}
        self.terrain: dict[Hex, str] = {}
        self.country: dict[Hex, str] = {}
        """Land hexes only."""
        self.owner: dict[Hex, Side] = {}
        """Whose territory a hex is at the start."""
        self.rivers: set[Hexside] = set()
        self.straits: set[Hexside] = set()
        """Each hexside is there both ways round."""
        self.towns: dict[Hex, Town] = {}
        self.names: dict[Hex, str] = {}
        for name, theatre in theatres.items():
            self._add(name, sheets[name], theatre)
        self.gates = {name: gate for theatre in theatres.values() for name, gate in theatre.entries.items()}
        self.hexes = {name: hex_ for hex_, name in self.names.items()}
        self.hexes |= {name: gate.hex for name, gate in self.gates.items()}

    def _add(self, name: str, sheet: Sheet, theatre: Theatre) -> None:
        grid = self.grids[name] = grid_of(sheet)
        owners = {country: side for side, countries in theatre.territory.items() for country in countries}
        self.neighbours |= grid.neighbours
        for hex_, (column, row) in grid.positions.items():
            down, across = row - grid.rows.start, column - grid.columns.start
            self.map_of[hex_], self.terrain[hex_] = name, TERRAINS[sheet.terrain[down][across]]
            if self.terrain[hex_] not in ("sea", "lake"):
                self.country[hex_] = sheet.letters[sheet.country[down][across]]
                if self.country[hex_] in owners:
                    self.owner[hex_] = owners[self.country[hex_]]
        for listed, found in ((sheet.rivers, self.rivers), (sheet.straits, self.straits)):
            for side in listed:
                found |= {(side[:4], side[5:]), (side[5:], side[:4])}
        for town_name, town in sheet.places.items():
            self.towns[town.hex], self.names[town.hex] = town, town_name

    def grid(self, hex_: Hex) -> Grid:
        return self.grids[self.map_of[hex_]]

    def theatre(self, hex_: Hex) -> Theatre:
        return self.theatres[self.map_of[hex_]]

    def distance(self, one: Hex, other: Hex) -> int:
        grid = self.grids[self.map_of[one]]
        return grid.distance(one, other) if other in grid.positions else FAR

    def label(self, hex_: Hex) -> str:
        """`Kassel (1416)`, or the bare number."""
        return f"{self.names[hex_]} ({hex_})" if hex_ in self.names else hex_

    def describe(self, hex_: Hex) -> str:
        town = self.towns.get(hex_)
        ground = ("port" if town.port else town.kind) if town else self.terrain[hex_]
        return f"{ground}, {self.country[hex_]}" if hex_ in self.country else ground

    def is_port(self, hex_: Hex) -> bool:
        return hex_ in self.towns and self.towns[hex_].port

    @cached_property
    def frontier(self) -> list[Hexside]:
        """The border between the two blocs."""
        return [
            (hex_, other)
            for hex_, side in self.owner.items()
            for other in self.neighbours[hex_]
            if side == "west" and self.owner.get(other) == "east"
        ]

    @cached_property
    def from_frontier(self) -> dict[Hex, int]:
        """A hex that touches the border is 1 from it."""
        touching = (hex_ for side in self.frontier for hex_ in side)
        return {hex_: steps + 1 for hex_, steps in spread(touching, self.neighbours).items()}

    @cached_property
    def objectives(self) -> dict[Side, list[Hex]]:
        """The enemy's cities and industries."""
        return {side: [hex_ for hex_ in self.towns if self.owner.get(hex_) == ENEMY[side]] for side in SIDES}

    @cached_property
    def closed_to(self) -> dict[Side, frozenset[Hex]]:
        """The neutral hexes that a side enters only in retreat."""
        return {
            side: frozenset(
                hex_
                for hex_, country in self.country.items()
                if country in self.theatre(hex_).closed.get(side, ())
            )
            for side in SIDES
        }

    @cached_property
    def carrier_waters(self) -> frozenset[Hex]:
        """The sea hexes that are joined to one of the `carrier_seas`."""
        starts = (hex_ for theatre in self.theatres.values() for hex_ in theatre.carrier_seas.values())
        dry = {hex_ for hex_, terrain in self.terrain.items() if terrain != "sea"}
        return frozenset(spread(starts, self.neighbours, dead_ends=dry).keys() - dry)

    @cached_property
    def lands(self) -> dict[str, frozenset[Hex]]:
        """Each country's hexes."""
        found: dict[str, set[Hex]] = {}
        for hex_, country in self.country.items():
            found.setdefault(country, set()).add(hex_)
        return {country: frozenset(hexes) for country, hexes in found.items()}


def grid_of(sheet: Sheet) -> Grid:
    column, row = sheet.first
    return Grid(range(column, column + len(sheet.terrain[0])), range(row, row + len(sheet.terrain)))


def atlas_of(sheets: dict[str, Sheet], theatres: dict[str, Theatre]) -> Atlas:
    return _shared(msgspec.msgpack.encode((sheets, theatres)))


@lru_cache(maxsize=16)
def _shared(encoded: bytes) -> Atlas:
    return Atlas(*msgspec.msgpack.decode(encoded, type=tuple[dict[str, Sheet], dict[str, Theatre]]))

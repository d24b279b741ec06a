"""W85-10.2: line of sight over terrain, heights and smoke."""

from functools import lru_cache
from typing import NamedTuple

from whitecell.games.waw85.concepts.atlas import Atlas
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.lines import crossings

SMOKE_HEIGHT = 99
_CLEAR, _BLOCKED = 1, 2


class Obstacle(NamedTuple):
    hex: Hex
    why: str
    rule: str


class Sightlines:
    """The map with its markers, as an eye sees it. Only hexes that can matter to a line are kept."""

    def __init__(
        self, atlas: Atlas, ground: dict[Hex, str], fires: dict[Hex, int], smoke: frozenset[Hex]
    ) -> None:
        self.atlas, self.smoke = atlas, smoke
        self.tops: dict[Hex, int] = {}
        self._known: dict[tuple[Hex, int, int], bytearray] = {}
        self._notable: dict[int, tuple[int, bool]] = {}
        for hex_, number in atlas.index.items():
            terrain = atlas.chart[ground.get(hex_) or atlas.terrain[hex_]]
            self.tops[hex_] = top = atlas.levels[hex_] + max(terrain.height, fires.get(hex_, 0))
            if top or terrain.obscures or hex_ in smoke:
                self._notable[number] = (SMOKE_HEIGHT if hex_ in smoke else top, terrain.obscures)

    def clear(self, one: Hex, height: int, other: Hex, other_height: int) -> bool:
        """As `block`, remembered in a byte for each pair. Put first the end that is asked about most."""
        if (row := self._known.get(key := (one, height, other_height))) is None:
            row = self._known[key] = bytearray(len(self.tops))
        if not (known := row[place := self.atlas.ordinals[other]]):
            known = row[place] = _BLOCKED if self.block(one, height, other, other_height) else _CLEAR
        return known == _CLEAR

    def block(self, one: Hex, height: int, other: Hex, other_height: int) -> Obstacle | None:
        """What stops sight between two units, if anything does."""
        if self.smoke and one != other and (veiled := [hex_ for hex_ in (other, one) if hex_ in self.smoke]):
            if len(veiled) == 2 or self.atlas.distance(one, other) > 1:
                return Obstacle(veiled[0], "is filled with smoke", "W85-14.8")
            return None
        if height < other_height:
            one, height, other, other_height = other, other_height, one, height
        start, edges, veils = self.atlas.index[one], 0, 0
        for offset, along_edge, near, far in crossings(self.atlas.index[other] - start):
            if (found := self._notable.get(start + offset)) is None:
                continue
            top, obscures = found
            if top > other_height:
                if top < height and far > (near if height - top == 1 else 1):
                    continue
                edges += along_edge
                if not along_edge or edges == 2:
                    hex_ = self.atlas.by_index[start + offset]
                    return Obstacle(hex_, *_cause(top, height, other_height, along_edge))
            elif obscures and not along_edge and top == height and (veils := veils + 1) == 2:
                return Obstacle(
                    self.atlas.by_index[start + offset], "is the second obscuring hex", "W85-10.2.2"
                )
        return None


def _cause(top: int, high: int, low: int, along_edge: bool) -> tuple[str, str]:
    if top == SMOKE_HEIGHT:
        return "is filled with smoke", "W85-14.8"
    if along_edge:
        return "is the second blocking hex whose edge the line follows", "W85-10.2.2"
    if top < high:
        return "casts a blind spot", "W85-10.2.3"
    return "stands in the way", "W85-10.2.2" if high == low else "W85-10.2.3"


@lru_cache(maxsize=16)
def scene_of(
    atlas: Atlas,
    ground: tuple[tuple[Hex, str], ...],
    fires: tuple[Hex, ...],
    flames: int,
    smoke: tuple[Hex, ...],
) -> Sightlines:
    return Sightlines(atlas, dict(ground), dict.fromkeys(fires, flames), frozenset(smoke))

"""What a side could do to a hex in its next turn."""

from functools import cached_property
from typing import NamedTuple

from whitecell.games.east_west.combat import odds
from whitecell.games.east_west.combat.battle import full_totals
from whitecell.games.east_west.data import Column
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import Side
from whitecell.games.east_west.movement.paths import Mover, Surroundings
from whitecell.games.east_west.state import Mission
from whitecell.games.east_west.strikes import effects
from whitecell.games.east_west.strikes.air_groups import air_groups, radius
from whitecell.games.east_west.strikes.missiles import in_range
from whitecell.kits.hexes.grid import Hex


class Assault(NamedTuple):
    units: list[str]
    attack: int
    defence: int
    column: Column | None


class Threats:
    """With all of the side's movement points, and every aircraft at its base."""

    def __init__(self, field: Field, side: Side) -> None:
        self.field, self.side = field.copy(), side
        self.field.state.missions = []
        for unit in self.field.units.values():
            unit.weakened = unit.landed = unit.retreated = False

    @cached_property
    def reach(self) -> dict[str, set[Hex]]:
        field, around = self.field, Surroundings(self.field, self.side)
        ashore = (name for name in field.on_map(self.side) if field.hex(name) in field.atlas.country)
        return {
            name: {field.hex(name), *Mover(field, name, around).reach()}
            for name in ashore
            if field.kinds[name].move
        }

    def entering(self, hex_: Hex) -> list[str]:
        return [name for name, reach in self.reach.items() if hex_ in reach]

    def assault(self, target: Hex) -> Assault | None:
        """The strongest units take the hexes around it, those with no river to cross first."""
        beside, field = self.field.atlas.neighbours[target], self.field
        posts = {
            name: able
            for name, reach in self.reach.items()
            if (
                able := [
                    hex_
                    for hex_ in beside
                    if hex_ in reach and not odds.attack_fault(field, name, hex_, target)
                ]
            )
        }
        if not posts:
            return None
        field, going = field.copy(), []
        for name in posts:
            field.lift(name, "map")
        for name in sorted(posts, key=lambda name: (-field.strength(name), len(posts[name]))):
            if free := [hex_ for hex_ in posts[name] if field.room(hex_) > 0]:
                field.put(name, min(free, key=lambda hex_: self._drawback(field, name, hex_, target)))
                going.append(name)
        if not going:
            return None
        attack, defence = full_totals(field, going, target)
        return Assault(going, attack, defence, odds.column_for(field.data, attack, defence))

    @staticmethod
    def _drawback(field: Field, name: str, hex_: Hex, target: Hex) -> tuple[bool, bool]:
        wading = (hex_, target) in field.atlas.rivers and not field.kinds[name].foot
        return wading, odds.is_mixed(field, [name, *field.troops(hex_)])

    def strikes(self, hex_: Hex) -> list[tuple[Mission, float]]:
        """Each with its best chance of a hit there, without NBC."""
        field, side = self.field, self.side
        if not (targets := effects.targets_in(field, side, hex_)):
            return []
        launchers = (
            name for name in field.on_map(side) if field.kinds[name].range and in_range(field, name, [hex_])
        )
        bombers = (group.name for group in air_groups(field, side, "bomber") if hex_ in radius(field, group))
        missions = [
            *(Mission(side, name, "missile", hex_) for name in launchers),
            *(Mission(side, name, "bomber", hex_) for name in bombers),
        ]
        return [(mission, max(map(effects.aim(field, mission).chance, targets))) for mission in missions]

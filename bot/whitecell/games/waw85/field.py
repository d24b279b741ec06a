"""Questions about a position that many rules ask."""

from functools import cached_property
from typing import TypeAlias

from whitecell.engine.errors import OrderError
from whitecell.games.waw85.concepts.atlas import Terrain
from whitecell.games.waw85.concepts.counters import ENEMY, Kind, Side
from whitecell.games.waw85.concepts.tables import Weather
from whitecell.games.waw85.data import Mines
from whitecell.games.waw85.fire.line_of_sight import Obstacle, Sightlines, scene_of
from whitecell.games.waw85.state import Hq, LeaderState, Play, SeatView
from whitecell.kits.hexes.grid import Hex, hexside

Fault: TypeAlias = tuple[str, str | None]
"""Why something is not allowed, and the rule."""

STACKING = 2
NIGHT_SIGHT = 7
ALTITUDE = {"flying": 2, "hovering": 1, "noe": 0}


def refuse(fault: Fault | None) -> None:
    if fault:
        raise OrderError(*fault)


class Field:
    """Its `sightlines` is read once, so make a new field after changing a marker."""

    def __init__(self, source: Play | SeatView) -> None:
        self.data, self.state = source.data, source.state
        self.units, self.atlas = self.state.units, self.data.atlas
        self.distance, self._kinds = self.atlas.distance, self.data.kinds

    def kind(self, name: str) -> Kind:
        """The side of the counter that is up."""
        unit = self.units[name]
        kind = self._kinds[unit.kind]
        return kind.back if unit.reduced or unit.mode == "hovering" else kind

    def hex(self, name: str) -> Hex:
        hex_ = self.units[name].hex
        assert hex_, f"{name} is off the map"
        return hex_

    def on_map(self, side: str | None = None) -> list[str]:
        """Without riders."""
        return [
            name
            for name, unit in self.units.items()
            if unit.hex and not unit.carrier and (side is None or unit.side == side)
        ]

    def enemies(self, name: str) -> list[str]:
        return self.on_map(ENEMY[self.units[name].side])

    def at(self, hex_: Hex, side: str | None = None) -> list[str]:
        """Without riders."""
        return [
            name
            for name, unit in self.units.items()
            if unit.hex == hex_ and not unit.carrier and (side is None or unit.side == side)
        ]

    def members(self, formation: str | None) -> list[str]:
        return [
            name for name, unit in self.units.items() if unit.formation == formation and not unit.eliminated
        ]

    def rider(self, carrier: str) -> str | None:
        return next((name for name, unit in self.units.items() if unit.carrier == carrier), None)

    def ready(self, side: str) -> list[str]:
        """The units that could take opportunity fire."""
        return [
            name for name in self.on_map(side) if not (self.units[name].done or self.units[name].disrupted)
        ]

    def side_of(self, formation: str) -> Side:
        return self.state.formations[formation].card.side

    def aloft(self, name: str) -> bool:
        return self.units[name].mode in ("flying", "hovering")

    def stacked(self, one: str, other: str) -> bool:
        """Of two units in a hex: what is in the air is in no stack with what is on the ground."""
        falling = self.state.falling
        return self.aloft(one) == self.aloft(other) and (one in falling) == (other in falling)

    def grounded(self, name: str) -> bool:
        """W85-9.7.2: it holds its hex against the enemy, and can be assaulted."""
        unit = self.units[name]
        if unit.mode == "noe":
            return not (unit.hex and self.ground(unit.hex).height)
        return unit.mode in (None, "landed")

    def holders(self, hex_: Hex, side: str | None = None) -> list[str]:
        return [name for name in self.at(hex_, side) if self.grounded(name)]

    def room(self, hex_: Hex, side: str, leaving: tuple[str, ...] = ()) -> int:
        """W85-9.2: how many more of a side's units the hex can take."""
        return STACKING - sum(not self.aloft(name) and name not in leaving for name in self.at(hex_, side))

    def terrain(self, hex_: Hex) -> str:
        return self.state.ground.get(hex_) or self.atlas.terrain[hex_]

    def ground(self, hex_: Hex) -> Terrain:
        return self.atlas.chart[self.terrain(hex_)]

    def cover(self, hex_: Hex, vehicle: bool) -> int:
        wreck = self.data.tables.wreck_cover[vehicle] if hex_ in self.state.wrecks else 0
        return max(self.ground(hex_).cover[vehicle], wreck)

    def describe(self, hex_: Hex) -> str:
        level = self.atlas.levels[hex_]
        return self.terrain(hex_) + f", level {level}" * bool(level) + ", road" * (hex_ in self.atlas.paved)

    def bridged(self, one: Hex, other: Hex) -> bool:
        side, state = hexside(one, other), self.state
        return side in state.laid_bridges or (side in self.atlas.bridges and side not in state.fallen_bridges)

    def minefields(self, hex_: Hex) -> list[Mines]:
        """The markers on the map, the top one first."""
        top = self.state.mines.get(hex_)
        return [top, *self.state.more_mines.get(hex_, ())] if top else []

    def mined(self, hex_: Hex, side: str) -> bool:
        """By a marker on the map that would attack this side."""
        return hex_ in self.state.mines and any(owner != side for owner in self.minefields(hex_))

    def dug_in(self, name: str) -> bool:
        """W85-16.1: it ignores the first hit of an attack."""
        return not self.units[name].mode and self.units[name].hex in self.state.positions

    def hq_with(self, name: str) -> Hq | None:
        """W85-1.9.11: an HQ that a loss has left with another formation's unit does nothing for it."""
        hq = self.state.formations[self.units[name].formation].hq
        return hq if hq and hq.unit == name else None

    def leader_with(self, name: str) -> LeaderState | None:
        own = ("", self.units[name].nation)
        return next(
            (each for each in self.state.leaders.values() if each.unit == name and each.nation in own), None
        )

    def hq_bonus(self, name: str) -> int:
        hq = self.hq_with(name)
        return hq.bonus[hq.reduced] if hq else 0

    def leader_bonus(self, name: str) -> int:
        leader = self.leader_with(name)
        return leader.card.bonus[leader.wounded] if leader else 0

    def morale(self, name: str) -> int:
        """W85-1.9.11: a leader lends his own to his unit."""
        if leader := self.leader_with(name):
            return leader.card.morale[leader.wounded]
        return self.state.formations[self.units[name].formation].card.morale

    def jammed(self, formation: str) -> bool:
        hq = self.state.formations[formation].hq
        return bool(hq and hq.jam)

    @cached_property
    def weather(self) -> Weather:
        """W85-16.5: a squall replaces the weather while it lasts."""
        tables = self.data.tables
        return tables.squall if self.state.squall else tables.weather[self.state.weather]

    @cached_property
    def visibility(self) -> int:
        return min(self.weather.sight, NIGHT_SIGHT) if self.data.options.night else self.weather.sight

    @cached_property
    def sightlines(self) -> Sightlines:
        state, flames = self.state, self.data.tables.fire_height
        return scene_of(
            self.atlas, tuple(state.ground.items()), tuple(state.fires), flames, tuple(state.smoke)
        )

    def altitude(self, hex_: Hex, mode: str | None) -> int:
        return self.sightlines.tops[hex_] + ALTITUDE[mode] if mode in ALTITUDE else self.atlas.levels[hex_]

    def height(self, name: str, hex_: Hex | None = None) -> int:
        return self.altitude(hex_ or self.hex(name), self.units[name].mode)

    def block(self, one: Hex, height: int, other: Hex, other_height: int) -> Obstacle | None:
        if self.visibility < 99 and self.distance(one, other) > self.visibility:
            dark = self.visibility < self.weather.sight
            when = "at night" if dark else "in this weather"
            why = f"is beyond the {self.visibility} hexes that can be seen {when}"
            return Obstacle(other, why, "W85-16.6" if dark else "W85-16.5")
        block = self.sightlines.block(one, height, other, other_height)
        if block and block.hex not in self.state.smoke:
            what = "fire" if block.hex in self.state.fires else self.terrain(block.hex)
            level = self.atlas.levels[block.hex]
            return block._replace(why=f"({what}{f', level {level}' * bool(level)}) {block.why}")
        return block

    def clear(self, one: Hex, height: int, other: Hex, other_height: int) -> bool:
        if self.visibility < 99 and self.distance(one, other) > self.visibility:
            return False
        return self.sightlines.clear(one, height, other, other_height)

    def sees(self, name: str, hex_: Hex, height: int | None = None) -> bool:
        height = self.atlas.levels[hex_] if height is None else height
        return self.clear(self.hex(name), self.height(name), hex_, height)

    def relocate(self, name: str, hex_: Hex | None) -> None:
        """Set a unit down with its rider. No rule is applied."""
        for each in filter(None, (name, self.rider(name))):
            self.units[each].hex = hex_

"""A planned move: who walks, who flies, and who is carried by what."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from whitecell.kits.areas.state import Unit


class Route(NamedTuple):
    hazards: int
    """Areas on the way where interceptors wait."""
    cost: int
    path: tuple[str, ...]
    """From the origin to the destination, both included."""


class Voyage(NamedTuple):
    ship: Unit
    path: tuple[str, ...]
    boarding: tuple[Unit, ...] = ()
    leaving: tuple[Unit, ...] = ()


@dataclass
class Move:
    power: str
    origin: str
    destination: str
    units: list[Unit]
    attack: bool
    raid: bool = False
    routes: dict[Unit, Route] = field(default_factory=dict)
    voyages: list[Voyage] = field(default_factory=list)
    lifts: dict[Unit, list[Unit]] = field(default_factory=dict)
    """Each aircraft's passengers."""
    hauled: dict[Unit, str] = field(default_factory=dict)
    """Troops that go over land by a game's own means, with the words for it: `by rail`."""

    def with_units(self, twins: Mapping[Unit, Unit]) -> "Move":
        """The same move in a copy of the position, given each unit's counterpart there."""

        def others(units: Iterable[Unit]) -> list[Unit]:
            return [twins[unit] for unit in units]

        return replace(
            self,
            units=others(self.units),
            routes={twins[unit]: route for unit, route in self.routes.items()},
            voyages=[
                Voyage(twins[ship], path, tuple(others(boarding)), tuple(others(leaving)))
                for ship, path, boarding, leaving in self.voyages
            ],
            lifts={twins[plane]: others(load) for plane, load in self.lifts.items()},
            hauled={twins[unit]: way for unit, way in self.hauled.items()},
        )

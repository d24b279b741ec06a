"""All that a power can bring against an area, found by planning real moves on a copy."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from whitecell.engine.errors import OrderError
from whitecell.kits.areas.battles.muster import attackers_in, landing_parties, landing_troops
from whitecell.kits.areas.movement.execution import arrive, execute
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.movement.planning import movable, plan
from whitecell.kits.areas.movement.routes import routes_to
from whitecell.kits.areas.state import Unit, with_cargo
from whitecell.kits.areas.world import World


class Party(NamedTuple):
    """Units that go together, by the names that an order gives them."""

    origin: str
    destination: str
    units: dict[str, int]
    by: str | None = None


def gather(
    world: World, power: str, area: str, origins: Container[str] | None = None, landings: bool = True
) -> list[Party]:
    """Moves them there, so each transport and each deck is counted once. The world must be a copy."""
    places = [
        origin
        for origin, units in world.state.units.items()
        if origin != area and (origins is None or origin in origins)
        if any(unit.power == power for unit in with_cargo(units))
    ]
    gathering = _Gathering(world, power, places)
    if area not in world.data.land:
        gathering.send(area, "sea")
    else:
        gathering.send(area, "land")
        if landings:
            gathering.ship(area)
        gathering.drop(area)
    gathering.send(area, "air")
    return gathering.parties


def describe_parties(world: World, area: str, parties: Sequence[Party]) -> list[str]:
    """`Holland: 6 infantry, 1 fighter`, for each origin and way."""
    merged: dict[str, Counter[str]] = {}
    for origin, destination, units, by in parties:
        title = f"{origin} by {by}" if by in ("sea", "air") else origin
        merged.setdefault(title if destination == area else f"Escorts in {destination}", Counter()).update(
            units
        )
    return [f"{title}: {world.describe(units)}" for title, units in merged.items()]


class _Gathering:
    def __init__(self, world: World, power: str, origins: Sequence[str]) -> None:
        self.world, self.power, self.origins = world, power, origins
        self.parties: list[Party] = []

    def send(self, area: str, domain: str, trait: str = "") -> None:
        """Those that get there by their own power: all that can attack, or only those with the trait."""
        world = self.world
        for origin in self.origins:
            if origin != area and (domain != "land" or origin in world.data.land):
                groups = self._ready(origin, domain, lambda unit: world.type(unit).attack > 0)
                groups = [like for like in groups if not trait or trait in world.type(like[0]).traits]
                able = [like for like in groups if routes_to(world, like[0], origin, area)]
                self._send_most(origin, area, [], able, "land" if domain == "land" else None)

    def ship(self, area: str) -> None:
        """Troops that are aboard come first."""
        data = self.world.data
        for origin in sorted(self.origins, key=data.land.__contains__) if data.coast(area) else ():
            if origin not in data.land or data.coast(origin):
                self._send_most(
                    origin, area, [], self._troops(origin), "sea" if origin in data.land else None
                )
        for zone in landing_parties(self.world, area):
            contested = any(not self.world.allied(self.power, unit.power) for unit in self.world.at(zone))
            self.send(zone, "sea", "" if contested else "bombard")

    def drop(self, area: str) -> None:
        """An armed aircraft carries troops only if none can come otherwise, since it then does not fight."""
        world = self.world
        there = [*attackers_in(world, self.power, area), *landing_troops(world, area)]
        needed = not any(world.domain(unit) == "land" for unit in there)
        for origin in (origin for origin in self.origins if origin in world.data.land):
            for like in self._ready(origin, "air", lambda unit: world.type(unit).hold is not None):
                for plane in like if needed or not world.type(like[0]).attack else ():
                    if routes_to(world, plane, origin, area):
                        self._send_most(origin, area, [plane], self._troops(origin), "air")

    def _troops(self, origin: str) -> list[list[Unit]]:
        return self._ready(origin, "land", lambda unit: self.world.type(unit).attack > 0)

    def _ready(self, origin: str, domain: str, wanted: Callable[[Unit], bool]) -> list[list[Unit]]:
        """Like units together, the strongest first. Secret ones stay out, since a `Party` may be public."""
        world = self.world
        ready = world.remember(("movable", self.power, origin), lambda: movable(world, self.power, origin))
        groups = (like for like in ready.values() if like[0].power == self.power and not like[0].hidden)
        fit = (like for like in groups if world.domain(like[0]) == domain and wanted(like[0]))
        return sorted(fit, key=lambda like: -world.type(like[0]).attack)

    def _send_most(
        self, origin: str, area: str, carriers: list[Unit], groups: Iterable[list[Unit]], by: str | None
    ) -> None:
        left = [list(like) for like in groups]
        if not left:
            return
        move = self._plan(origin, area, [*carriers, *(unit for like in left for unit in like)], by)
        if not move:
            # A kind that does not fit may do so later, once a leader has opened another transport.
            while larger := self._one_more(origin, area, move.units if move else carriers, left, by):
                move = larger
        if move:
            self.parties.append(Party(origin, area, dict(Counter(unit.kind for unit in move.units)), by))
            execute(self.world, move)
            arrive(self.world, area)

    def _one_more(
        self, origin: str, area: str, chosen: list[Unit], left: list[list[Unit]], by: str | None
    ) -> Move | None:
        for like in filter(None, left):
            if move := self._plan(origin, area, [*chosen, like[0]], by):
                del like[0]
                return move
        return None

    def _plan(self, origin: str, area: str, units: list[Unit], by: str | None) -> Move | None:
        with suppress(OrderError):
            return plan(self.world, self.power, origin, area, units, by=by)
        return None

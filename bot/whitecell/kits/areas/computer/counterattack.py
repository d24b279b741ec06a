"""What the enemy could bring against each area in its next turn, and what that would cost."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property

from whitecell.kits.areas.computer.doctrine import NORMAL, Doctrine
from whitecell.kits.areas.computer.estimate import Force, Piece, Side, fight, joined, worth
from whitecell.kits.areas.computer.policy import Policy
from whitecell.kits.areas.movement.routes import distances, shut_canal
from whitecell.kits.areas.movement.transport import fits
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import UNLIMITED, World

SHELLING = 1.25
"""What a landing on a landmark is multiplied by, for a better choice of troops."""
SHELLS = Piece(50, 200, "air")
"""A bombardment is counted as a sliver of this, which adds fire and takes no loss."""
SALVO = 0.5
"""The share of a ship's fire that its one salvo is worth."""
COMMANDO = {Piece(4, 3, "land"): 1.0}
"""What an aircraft is feared to drop on a landmark. It may be a unit that nobody can see."""


class Raider:
    """Most never come into question, so their force is worked out when it is first asked for."""

    def __init__(self, policy: Policy, origin: str, units: list[Unit], troops: bool) -> None:
        self._policy, self._units = policy, units
        self.power, self.origin, self.troops = units[0].power, origin, troops

    @cached_property
    def force(self) -> Force:
        return self._policy.force(self._units, self.origin, attacking=True)


def seats(world: World, ship: Unit) -> int:
    hold = world.type(ship).hold
    return min(hold.room, hold.seats) if hold else 0


def is_troop(world: World, unit: Unit) -> bool:
    kind = world.type(unit)
    return kind.domain == "land" and kind.attack > 0 and kind.move > 0


class Counterattack:
    """`opened` is land that will be left empty, so that fast units can drive through it."""

    def __init__(self, policy: Policy, doctrine: Doctrine = NORMAL, opened: Collection[str] = ()) -> None:
        self._policy, self._world, self._doctrine, self._opened = policy, policy.world, doctrine, opened
        self._surface: dict[str, list[Raider]] = {}
        self._aircraft: list[tuple[Raider, int]] = []
        self._carriers: list[tuple[Raider, int]] = []
        self._guns: dict[str, list[Raider]] = {}
        self._decks: dict[str, set[str]] = {}
        """By power, where its carriers could be."""
        self._raiders: dict[str, list[Raider]] = {}
        self._pooled: dict[tuple[str, ...], Side | None] = {}
        world, rivals = self._world, set(policy.rivals())
        mobile = {name for name, kind in world.data.units.items() if kind.move and (kind.attack or kind.hold)}
        self._seas: dict[tuple[str, str, int], dict[str, int]] = {}
        self._landmarks = set(world.landmarks())
        for origin, units in (*world.state.units.items(), *policy.arrivals().items()):
            stacks: dict[tuple[str, str], list[Unit]] = {}
            for unit in units:
                if unit.power in rivals and unit.kind in mobile and not unit.hidden:
                    stacks.setdefault((unit.power, unit.kind), []).append(unit)
            for stack in stacks.values():
                self._add(origin, stack)

    def raiders(self, area: str) -> list[str]:
        """The powers that have troops in reach."""
        return list(dict.fromkeys(each.power for each in self._on_the_ground(area) if each.troops))

    def foremost(self, areas: Iterable[str]) -> list[str]:
        """The powers that can reach any of the areas, the strongest there first."""
        near = {
            raider: None for area in sorted(areas) if self.against(area) for raider in self._raiders[area]
        }
        totals: dict[str, float] = {}
        for raider in near:
            totals[raider.power] = totals.get(raider.power, 0) + worth(raider.force)
        return sorted(totals, key=lambda power: -totals[power])

    def against(self, area: str, beaten: Collection[str] = ()) -> Side | None:
        """Without the enemies that stand in the `beaten` areas."""
        if (raiders := self._raiders.get(area)) is None:
            raiders = self._raiders[area] = self._in_reach(area)
        if not raiders:
            return None
        key = (area, *[each.origin for each in raiders if each.origin in beaten]) if beaten else (area,)
        if key not in self._pooled:
            self._pooled[key] = self._pool(area, [each for each in raiders if each.origin not in beaten])
        return self._pooled[key]

    def chance(self, area: str, defenders: Force) -> float:
        """That the land would fall."""
        return fight(enemy, Side(defenders)).takes if (enemy := self.against(area)) else 0

    def loss(self, area: str, defenders: Force, prize: float, beaten: Collection[str] = ()) -> float:
        """In IPC, less the enemy's own."""
        if not (enemy := self.against(area, beaten)):
            return 0
        outcome = fight(enemy, Side(defenders))
        return max(0, outcome.defender_loss - outcome.attacker_loss + outcome.takes * prize)

    def _add(self, origin: str, stack: list[Unit]) -> None:
        world, first = self._world, stack[0]
        kind = world.type(first)
        reach = self._policy.reach(first, origin)
        if kind.domain == "air" and kind.hold and self._has_load(first):
            drop = Raider(self._policy, origin, stack, troops=True)
            drop.force = COMMANDO
            self._carriers.append((drop, reach))
        if kind.domain == "sea":
            zones = self._sailing(first.power, origin, reach)
            if kind.hold:
                self._add_landings(stack, origin, zones)
            if kind.attack:
                self._post(zones, Raider(self._policy, origin, stack, troops=False))
            if kind.deck:
                self._decks.setdefault(first.power, set()).update(zones)
            if "bombard" in kind.traits:
                guns = Raider(self._policy, origin, stack, troops=False)
                guns.force = {SHELLS: SALVO * kind.attack * len(stack) / SHELLS.hit}
                for area in self._landmarks:
                    if area in world.data.links and not zones.keys().isdisjoint(world.data.coast(area)):
                        self._guns.setdefault(area, []).append(guns)
        elif kind.attack:
            raider = Raider(self._policy, origin, stack, kind.domain == "land")
            if raider.troops:
                self._post(dict.fromkeys(self._overland(first, origin, reach)), raider)
            else:
                self._aircraft.append((raider, reach))

    def _has_load(self, plane: Unit) -> bool:
        """Anywhere on the map, or perhaps out of sight."""
        world, power = self._world, plane.power
        return not world.data.secret_kinds.isdisjoint(world.for_sale(power)) or any(
            unit.power == power and is_troop(world, unit) and fits(world, plane, unit)
            for unit in world.state.everyone()
        )

    def _post(self, areas: Iterable[str], raider: Raider) -> None:
        for area in areas:
            self._surface.setdefault(area, []).append(raider)

    def _overland(self, unit: Unit, origin: str, move: int) -> Iterator[str]:
        world = self._world
        for area in world.data.land_beside(origin) if move > 0 else ():
            yield area
            if move > 1 and world.owner(area):
                passage = world.passage(unit, area)
                is_open = passage.clear or area in self._opened or world.allied(unit.power, world.owner(area))
                if is_open and not passage.halts:
                    yield from self._overland(unit, area, move - 1)

    def _sailing(self, power: str, origin: str, move: int) -> dict[str, int]:
        """Fleets that are in the way may be gone by then."""
        if known := self._seas.get((power, origin, move)):
            return known
        steps, pending = self._seas.setdefault((power, origin, move), {origin: 0}), [origin]
        for here in pending:
            for there in self._world.data.coast(here) if steps[here] < move else ():
                if there not in steps and not shut_canal(self._world, power, here, there):
                    steps[there] = steps[here] + 1
                    pending.append(there)
        return steps

    def _add_landings(self, ships: list[Unit], origin: str, zones: dict[str, int]) -> None:
        """For a landmark, it also counts troops that the ships could fetch from across the last zone."""
        data, near = self._world.data, [zone for zone in zones if zones[zone] <= 1]
        beaches = dict.fromkeys(area for zone in zones for area in data.land_beside(zone))
        if landing := self._landing(ships, origin, near):
            self._post((area for area in beaches if area not in self._landmarks), landing)
        for area in (area for area in beaches if area in self._landmarks):
            if landing := self._landing(ships, origin, [*near, *filter(zones.get, data.coast(area))]):
                self._post([area], landing)

    def _landing(self, ships: list[Unit], origin: str, calls: list[str]) -> Raider | None:
        """The troops aboard, and those that the ships could pick up in these zones."""
        world, power = self._world, ships[0].power
        ports = dict.fromkeys(area for zone in calls for area in world.data.land_beside(zone))
        ashore = [u for area in ports for u in world.at(area) if u.power == power and is_troop(world, u)]
        troops = [*(unit for ship in ships for unit in ship.cargo), *ashore]
        leaders = (
            sum(unit.kind == world.landing_leader for unit in troops) if world.landing_leader else UNLIMITED
        )
        load = troops[: min(len(ships), leaders) * seats(world, ships[0])]
        return Raider(self._policy, origin, load, troops=True) if load else None

    def _on_the_ground(self, area: str) -> list[Raider]:
        found = self._surface.get(area, [])
        if area in self._landmarks:
            steps = distances(self._world, area)
            drops = [each for each, reach in self._carriers if steps.get(each.origin, UNLIMITED) < reach]
            return found + drops[:1]
        return found

    def _in_reach(self, area: str) -> list[Raider]:
        world, surface = self._world, self._on_the_ground(area)
        powers = {each.power for each in surface}
        if area in world.data.land and not powers:
            return []
        steps, found, homes = distances(world, area), list(surface), dict[str, int]()
        landing = {each.power for each in surface if each.origin not in world.data.land}
        found += [each for each in self._guns.get(area, ()) if each.power in landing]
        for raider, reach in self._aircraft:
            out = steps.get(raider.origin, UNLIMITED)
            if out > reach or (area in world.data.land and raider.power not in powers):
                continue
            if raider.power not in homes:
                decks = self._decks.get(raider.power, ())
                fields = (
                    a
                    for a in steps
                    if a in decks or (a != area and world.allied(raider.power, world.owner(a)))
                )
                homes[raider.power] = steps.get(next(fields, ""), UNLIMITED)
            if out + homes[raider.power] <= reach:
                found.append(raider)
        return found

    def _pool(self, area: str, raiders: list[Raider]) -> Side | None:
        able = dict.fromkeys(
            each.power for each in raiders if each.troops or area not in self._world.data.land
        )
        land, decisive = self._world.data.land, area in self._landmarks

        def share(raider: Raider) -> float:
            if raider.troops:
                return SHELLING if decisive and raider.origin not in land else 1
            return self._doctrine.air_share if area in land and not decisive else 1

        forces = []
        for power in able:
            total: dict[Piece, float] = {}
            for raider in raiders:
                if raider.power == power:
                    weight = share(raider)
                    for piece, count in raider.force.items():
                        total[piece] = total.get(piece, 0) + count * weight
            forces.append(total)
        if len(forces) > 1:
            strongest, *others = sorted(forces, key=lambda force: -Side(force).strength)
            forces = [joined([strongest, joined(others, self._doctrine.coalition)])]
        return Side(forces[0]) if forces else None

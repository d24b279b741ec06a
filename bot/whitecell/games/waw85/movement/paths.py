"""W85-9: where a unit or a stack can go, and by which path. Hidden mines play no part here."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import pairwise
from typing import NamedTuple

from whitecell.engine.errors import OrderError
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.field import STACKING, Fault, Field, refuse
from whitecell.games.waw85.movement.costs import OFF_MAP, POINT, SWIM, move_costs_of, points
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.paths import Reach, cheapest

NOE_POINTS = 12
UNLIMITED = 900
MINE_EXIT = 2 * POINT


class Route(NamedTuple):
    path: list[Hex]
    """Without the hex that it starts from."""
    spent: dict[str, int]
    """By each unit in its whole move, with any earlier part."""
    swims: bool
    exposed: list[str]
    """The disrupted units that come into the enemy's sight, and so can go no farther."""


def half_move(field: Field, name: str) -> int:
    return field.kind(name).mp // 2 * POINT


def allowance(field: Field, name: str) -> int:
    unit = field.units[name]
    if unit.mode:
        return {"flying": UNLIMITED, "noe": NOE_POINTS * POINT}.get(unit.mode, 0)
    return half_move(field, name) if "move" in unit.sequels else field.kind(name).mp * POINT


def spent_so_far(field: Field, name: str) -> int:
    """In a move that is still open."""
    unit = field.units[name]
    return unit.spent if "go on" in unit.sequels or "move" in unit.sequels else 0


def immobile(field: Field, name: str) -> Fault | None:
    unit = field.units[name]
    if field.kind(name).has("towed"):
        return f"{name} is towed, and moves only when loaded.", "W85-9.6"
    if unit.bridge:
        return f"{name} must lift its bridge before it moves.", "W85-16.3"
    if unit.mode in ("hovering", "landed"):
        return (
            f"{name} is {unit.mode}, and stays in its hex.",
            "W85-9.7.3" if unit.mode == "hovering" else "W85-9.7.4",
        )
    return None


def entry_hexes(field: Field, name: str) -> Sequence[Hex]:
    card = field.state.formations[field.units[name].formation].card
    return card.enter or field.atlas.near_edge(field.data.home(card.side))


class Mover:
    """One unit, moving with `stack`. It may end in the enemy's hex at `assault`."""

    def __init__(
        self, field: Field, name: str, stack: Sequence[str] = (), assault: Hex | None = None
    ) -> None:
        self.field, self.name, self.unit, self.assault = field, name, field.units[name], assault
        self.start, self.spent = self.unit.hex or OFF_MAP, spent_so_far(field, name)
        self.budget = allowance(field, name) - self.spent
        self.move_costs = move_costs_of(field, name)
        self.mines = {} if self.unit.mode else field.state.mines
        self.closed: dict[Hex, Fault] = {}
        (self._close_aloft if field.aloft(name) else self._close)(stack or (name,))
        self._watchers: dict[Hex, list[Hex]] = {}

    def _close(self, stack: Sequence[str]) -> None:
        field, crowds = self.field, dict[Hex, int]()
        for other, unit in field.units.items():
            if not unit.hex or unit.carrier or other in stack or field.aloft(other):
                continue
            if unit.side == self.unit.side:
                crowds[unit.hex] = crowds.get(unit.hex, 0) + 1
                if crowds[unit.hex] + len(stack) > STACKING:
                    self.closed[unit.hex] = f"{unit.hex} would hold more than {STACKING} units.", "W85-9.2"
            elif unit.hex != self.assault and field.grounded(other) and not self._overflies(unit.hex):
                self.closed[unit.hex] = (
                    f"{other} holds {unit.hex}: only an assault enters it.",
                    "W85-13.0",
                )

    def _close_aloft(self, stack: Sequence[str]) -> None:
        """W85-9.7.1: over the enemy, even helicopters stack only two."""
        field = self.field
        for hex_ in {field.hex(foe) for foe in field.enemies(self.name) if field.grounded(foe)}:
            if len({*field.at(hex_, self.unit.side), *stack}) > STACKING:
                self.closed[hex_] = (
                    f"Only {STACKING} helicopters can be over the enemy in {hex_}.",
                    "W85-9.7.1",
                )

    def _overflies(self, hex_: Hex) -> bool:
        return bool(self.unit.mode and self.field.ground(hex_).height)

    def step(self, here: Hex, there: Hex) -> int | Fault:
        if not here and there not in entry_hexes(self.field, self.name):
            return f"{self.name} cannot enter the map at {there}.", "W85-18.0"
        cost = self.move_costs.cost(here, there)
        if not isinstance(cost, int):
            return cost
        if fault := self.closed.get(there) or (self.unit.disrupted and self.shaken(here, there)):
            return fault
        if cost == SWIM:
            whole = here == self.start and not self.spent and "move" not in self.unit.sequels
            return self.budget if whole else ("Swimming a river takes a whole move from its bank.", "W85-9.5")
        return cost + MINE_EXIT * (here in self.mines)

    @cached_property
    def _foes(self) -> list[tuple[Hex, int]]:
        return [
            (self.field.hex(foe), self.field.height(foe)) for foe in self.field.on_map(ENEMY[self.unit.side])
        ]

    @cached_property
    def _beside_foes(self) -> set[Hex]:
        return {near for hex_, _ in self._foes for near in (hex_, *self.field.atlas.neighbours[hex_])}

    def _seen_from(self, hex_: Hex) -> list[Hex]:
        if hex_ and hex_ not in self._watchers:
            field, height = self.field, self.field.height(self.name, hex_)
            self._watchers[hex_] = [at for at, high in self._foes if field.clear(at, high, hex_, height)]
        return self._watchers.get(hex_, [])

    def shaken(self, here: Hex, there: Hex) -> Fault | None:
        """W85-10.8: the limits on a disrupted unit."""
        distance = self.field.distance
        if here in self._beside_foes:
            return f"{self.name} is disrupted and next to the enemy, so it stays where it is.", "W85-10.8"
        if there in self._beside_foes:
            return f"{self.name} is disrupted, and cannot move next to the enemy.", "W85-10.8"
        if any(distance(at, there) < distance(at, here) for at in self._seen_from(here)):
            return f"{self.name} is disrupted, and cannot close on an enemy that it sees.", "W85-10.8"
        return None

    def comes_into_sight(self, here: Hex, there: Hex) -> bool:
        return self.unit.disrupted and not self._seen_from(here) and bool(self._seen_from(there))

    def _steps(self, here: Hex, goal: Hex | None = None) -> Iterator[tuple[Hex, int]]:
        if here != self.start and (
            here == self.assault or (here in self.mines and self.field.mined(here, self.unit.side))
        ):
            return
        if here and not self.unit.disrupted and here not in self.mines:
            for there, cost in self.move_costs.links(here):
                if there not in self.closed and (cost != SWIM or isinstance(self.step(here, there), int)):
                    yield there, min(cost, self.budget) if cost == SWIM else cost
            return
        began_seen = self.unit.disrupted and bool(self._seen_from(self.start))
        if self.unit.disrupted and not began_seen and self._seen_from(here):
            return
        for there in self.field.atlas.neighbours[here] if here else entry_hexes(self.field, self.name):
            step = self.step(here, there)
            stopped = began_seen and there != goal and self.comes_into_sight(here, there)
            if isinstance(step, int) and not stopped:
                yield there, step

    def has_a_step(self) -> bool:
        return any(cost <= self.budget for _, cost in self._steps(self.start))

    def reach(self, most: int | None = None) -> Reach[Hex]:
        """It goes round the minefields that it knows of."""
        budget = self.budget if most is None else min(self.budget, most - self.spent)
        return cheapest([self.start], self._steps, budget)

    def path(self, waypoints: Sequence[Hex]) -> list[Hex]:
        """Neighbouring waypoints are followed as given, and a gap is filled by the cheapest way."""
        path: list[Hex] = []
        for here, there in pairwise([self.start, *waypoints]):
            beside = (
                there in self.field.atlas.neighbours[here]
                if here
                else there in entry_hexes(self.field, self.name)
            )
            if beside and len(waypoints) > 1:
                path.append(there)
                continue
            found = cheapest([here], partial(self._steps, goal=there), goal=there)
            if there in found.costs and not (beside and found.costs[there] > self.budget):
                path += found.path(there)[1:]
            elif beside:
                path.append(there)
            else:
                raise OrderError(*self._no_way(here, there))
        return path

    def _no_way(self, here: Hex, there: Hex) -> Fault:
        if there in self.closed:
            return self.closed[there]
        if here:
            line = [here, *(hexes[0] for hexes in self.field.atlas.grid.line(here, there)), there]
            if fault := self._first_fault(line):
                return f"{self.name} has no way to {there}. {fault[0]}", fault[1]
        return f"{self.name} has no way to {there} that avoids known mines. Name each hex.", "W85-9.0"

    def _first_fault(self, line: Sequence[Hex]) -> Fault | None:
        for here, there in pairwise(line):
            if not isinstance(step := self.step(here, there), int):
                return step
            if there != line[-1] and self.comes_into_sight(here, there):
                return (
                    f"{self.name} is disrupted, and must stop in {there}, in the enemy's sight.",
                    "W85-10.8",
                )
        return None

    def price(self, path: Sequence[Hex]) -> int:
        line = [self.start, *path]
        refuse(self._first_fault(line))
        spent = sum(step for pair in pairwise(line) if isinstance(step := self.step(*pair), int))
        if spent > self.budget:
            rule = "W85-9.7.2" if self.unit.mode else "W85-9.0"
            if "move" in self.unit.sequels and not self.unit.mode:
                rule = "W85-9.8.1" if self.field.rider(self.name) else "W85-9.8.2"
            elif any(self.move_costs.cost(*pair) == SWIM for pair in pairwise(line)):
                rule = "W85-9.5"
            has = f"the path costs {points(spent)} and it has {points(self.budget)}"
            raise OrderError(f"{self.name} cannot reach {path[-1]}: {has}.", rule)
        return spent


def check_stack(field: Field, stack: Sequence[str]) -> None:
    if len({field.units[name].hex for name in stack}) > 1 or len(stack) > STACKING:
        raise OrderError("Only two units in one hex can act together.", "W85-7.6")
    if len({bool(spent_so_far(field, name)) for name in stack}) > 1:
        raise OrderError("Units move together only if they set out together.", "W85-7.6")
    if len({field.units[name].mode for name in stack}) > 1:
        raise OrderError("A helicopter moves together only with another in the same mode.", "W85-9.7")


def route(field: Field, stack: Sequence[str], waypoints: Sequence[Hex], assault: Hex | None = None) -> Route:
    """The path that every unit of a stack can pay for."""
    check_stack(field, stack)
    movers = sorted((Mover(field, name, stack, assault) for name in stack), key=lambda mover: mover.budget)
    refusals = []
    for guide in movers:
        try:
            if not (path := guide.path(waypoints)):
                raise OrderError(f"{guide.name} is in {waypoints[-1]} already.", "W85-9.0")
            swims = guide.move_costs.cost(guide.start, path[0]) == SWIM
            spent = {mover.name: mover.spent + mover.price(path) for mover in movers}
            last = [guide.start, *path][-2:]
            return Route(path, spent, swims, [each.name for each in movers if each.comes_into_sight(*last)])
        except OrderError as error:
            refusals.append(error)
    raise refusals[0]


def destinations(field: Field, stack: Sequence[str], most: int | None = None) -> dict[Hex, int]:
    """Each hex that all of a stack can reach, and what it costs the first of them."""
    first, *others = (Mover(field, name, stack).reach(most).costs for name in stack)
    return {hex_: cost for hex_, cost in first.items() if cost and all(hex_ in other for other in others)}

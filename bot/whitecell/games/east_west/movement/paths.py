"""Where a unit can go by land, at what cost, and why not."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from whitecell.engine.errors import OrderError
from whitecell.engine.rules.modifiers import Modifier, arithmetic, total
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps import neutrals
from whitecell.games.east_west.maps.sheets import ENEMY, Side
from whitecell.games.east_west.movement.costs import can_stand, exits, ground_costs
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.paths import cheapest


class Way(NamedTuple):
    path: list[Hex]
    cost: int
    allowance: int


def check_ground(field: Field, name: str, hex_: Hex, leaving: bool = False) -> None:
    """Whether a unit may be in a hex at all. One that is `leaving` a closed country may halt inside it."""
    atlas, side, place = field.atlas, field.sides[name], field.atlas.label(hex_)
    if hex_ not in atlas.country:
        raise OrderError(f"{name} cannot enter {place}: it is {atlas.terrain[hex_]}.", "EW-21")
    if not can_stand(atlas, field.kinds[name], hex_):
        raise OrderError(f"{name} cannot enter {place}: only foot climbs high mountains.", "EW-23")
    if hex_ in field.state.contaminated:
        raise OrderError(f"{name} cannot enter {place}: it is contaminated.", "EW-O1")
    if field.holder(hex_) == ENEMY[side]:
        blocker = field.at(hex_)[0]
        rule = "EW-53" if field.kinds[blocker].role == "partisan" else "EW-25"
        raise OrderError(f"{name} cannot enter {place}: {blocker} is there.", rule)
    if neutrals.is_closed(field, side, hex_) and not leaving:
        raise OrderError(f"{name} cannot enter {place}: {atlas.country[hex_]} is neutral.", "EW-51")
    if field.kinds[name].move and field.units[name].hex != hex_:
        check_room(field, hex_, 1)


def check_room(field: Field, hex_: Hex, arriving: int) -> None:
    if field.room(hex_) < arriving:
        limit = field.stack_limit(hex_)
        rule = "EW-25" if limit == field.data.movement.stack else "EW-O4"
        there = len(field.troops(hex_))
        raise OrderError(
            f"{field.atlas.label(hex_)} holds {limit} at most, and that would make {there + arriving}.", rule
        )


class Surroundings:
    """What the other units and the neutrals mean for one side's moves."""

    def __init__(self, field: Field, side: Side) -> None:
        self.field, atlas = field, field.atlas
        self.enemies = field.manned(ENEMY[side])
        shielded = atlas.straits if field.data.options.sea_shields else set()
        self.zone = {
            there
            for here in self.enemies
            for there in atlas.neighbours[here]
            if (here, there) not in shielded
        }
        """EW-26, EW-O5: the hexes that cost more for being next to an enemy."""
        self.barred = set(field.state.contaminated)
        self.barred.update(hex_ for hex_, stack in field.stacks.items() if field.sides[stack[0]] != side)
        fewest = min(field.data.movement.stack, field.data.movement.rough_stack)
        crowded = (hex_ for hex_, stack in field.stacks.items() if len(stack) >= fewest)
        self.full = {hex_ for hex_ in crowded if field.room(hex_) <= 0}
        self.closed = atlas.closed_to[side]

    def restack(self, *hexes: Hex) -> None:
        """Call after a friendly unit has come to or left these hexes."""
        self.full.difference_update(hexes)
        self.full.update(hex_ for hex_ in hexes if self.field.room(hex_) <= 0)


class Mover:
    def __init__(self, field: Field, name: str, around: Surroundings | None = None) -> None:
        self.field, self.name, self.atlas = field, name, field.atlas
        self.kind, self.start = field.kinds[name], field.hex(name)
        self.around = around or Surroundings(field, field.sides[name])
        self.exits = exits(self.atlas, field.data.movement.costs, self.kind)
        self.leaving = field.data.movement.costs.leaving_enemy if self._is_engaged() else 0
        self.points = self._points()
        self.allowance = total(self.points)
        country = self.atlas.country[self.start]
        # A unit that was driven into a closed country may cross it on the way out.
        inside = self.start in self.around.closed
        self.closed = self.around.closed - self.atlas.lands[country] if inside else self.around.closed
        welcome = (country, *field.nation(name).home)
        priced = (each for each in self.atlas.theatre(self.start).neutral if each not in welcome)
        self.priced = frozenset[Hex]().union(*(self.atlas.lands.get(each, ()) for each in priced))

    def _points(self) -> list[Modifier]:
        """EW-27."""
        movement, points = self.field.data.movement, [Modifier(self.kind.move, "movement", "EW-21")]
        abroad = self.atlas.owner.get(self.start) == ENEMY[self.field.sides[self.name]]
        if (
            abroad
            and not self.kind.foot
            and self.atlas.from_frontier.get(self.start, 0) >= movement.supply_depth
        ):
            points.append(Modifier(-movement.supply_loss, "supply", "EW-27"))
        return points

    def _is_engaged(self) -> bool:
        """EW-26, EW-O6."""
        if self.field.units[self.name].landed:
            return False
        atlas, start = self.atlas, self.start
        beside = [hex_ for hex_ in atlas.neighbours[start] if hex_ in self.around.enemies]
        if not self.field.data.options.easy_withdrawal:
            return bool(beside)
        return any(
            atlas.terrain[start] == atlas.terrain[hex_] == "clear"
            and (start, hex_) not in atlas.rivers
            and (start, hex_) not in atlas.straits
            for hex_ in beside
        )

    def steps(self, here: Hex) -> list[tuple[Hex, int]]:
        """The steps that `step_costs` prices, as bare numbers for the search."""
        around, closed = self.around, self.closed
        zone, barred, full = around.zone, around.barred, around.full
        base = self.leaving if here == self.start else 0
        near = base + self.field.data.movement.costs.beside_enemy
        found = [
            (there, cost + (near if there in zone else base))
            for there, cost in self.exits[here]
            if there not in barred and there not in full and there not in closed
        ]
        # A path that the bot finds never cuts through a neutral: that costs a point, so the player names it.
        return [step for step in found if step[0] in self.priced] if here in self.priced else found

    def step_costs(self, here: Hex, there: Hex, first: bool) -> list[Modifier]:
        costs = self.field.data.movement.costs
        found = ground_costs(self.atlas, costs, self.kind, here, there)
        if there in self.around.zone:
            found.append(Modifier(costs.beside_enemy, "next to an enemy", "EW-26"))
        if first and self.leaving:
            found.append(Modifier(self.leaving, "leaving an enemy", "EW-26"))
        return found

    def reach(self) -> dict[Hex, int]:
        """Each hex where the move can end, with its cost."""
        if self._starts_in_desert():
            costs = {hex_: cost for hex_, cost, _ in self._desert_ways()}
        else:
            costs = cheapest([self.start], self.steps, self.allowance).costs
        costs = dict.fromkeys(self._whole_moves(), self.allowance) | costs
        return {
            hex_: cost
            for hex_, cost in costs.items()
            if hex_ != self.start and (hex_ not in self.around.closed or hex_ in self.halts)
        }

    def free_reach(self) -> dict[Hex, int]:
        """Without the neutral hexes that would cost a political point."""
        return {hex_: cost for hex_, cost in self.reach().items() if hex_ not in self.priced}

    @cached_property
    def halts(self) -> dict[Hex, int]:
        """EW-51: for a unit too deep in a closed country to leave in one move, the hexes there that are
        nearer to a way out, each with the cost that is left. Friends are ignored, since they can move."""
        around, beside_enemy = self.around, self.field.data.movement.costs.beside_enemy
        if self.start not in around.closed:
            return {}

        def inward(there: Hex) -> Iterator[tuple[Hex, int]]:
            for here in self.atlas.neighbours[there]:
                if here in inside and there not in around.barred:
                    for to, cost in self.exits[here]:
                        if to == there:
                            yield here, cost + beside_enemy * (there in around.zone)

        inside = around.closed - self.closed
        rim = {there for here in inside for there, _ in self.exits[here] if there not in around.closed}
        left = cheapest(rim, inward).costs
        if self.start not in left or left[self.start] + self.leaving <= self.allowance:
            return {}
        return {hex_: cost for hex_, cost in left.items() if hex_ in inside and cost < left[self.start]}

    def way(self, end: Hex, via: Sequence[Hex] = ()) -> Way:
        """The cheapest legal way. Raises `OrderError`, naming the hex where it fails."""
        for hex_ in (*via, end):
            if hex_ not in self.atlas.grid(self.start):
                raise OrderError(f"{self.atlas.label(hex_)} is on another map than {self.name}.", "EW-21")
            check_ground(self.field, self.name, hex_, leaving=hex_ in self.halts)
        if end == self.start:
            raise OrderError(f"{self.name} is at {self.atlas.label(end)} already.", "EW-21")
        if not via and self._starts_in_desert():
            for hex_, _, path in self._desert_ways(end):
                if hex_ == end:
                    return self._priced(path)
        if (
            not via
            and end in self._whole_moves()
            and end not in cheapest([self.start], self.steps, self.allowance, end).costs
        ):
            return Way([self.start, end], self.allowance, self.allowance)
        path = [self.start]
        for hex_ in (*via, end):
            path += self._leg(path[-1], hex_)[1:]
        return self._priced(path)

    def _leg(self, start: Hex, end: Hex) -> list[Hex]:
        place = self.atlas.label(end)
        if self.atlas.terrain[end] == "high mountain":
            raise OrderError(
                f"{self.name} can climb to {place} only from the next hex, as its whole move.", "EW-23"
            )
        found = cheapest([start], self.steps, goal=end)
        if end not in found.costs:
            raise OrderError(
                f"{self.name} has no open path to {place}: water, enemies or full hexes bar it.", "EW-25"
            )
        return found.path(end)

    def _priced(self, path: list[Hex]) -> Way:
        points = list(self.points)
        if self.kind.desert and all(self.atlas.terrain[hex_] == "desert" for hex_ in path):
            points.append(Modifier(-self.kind.desert, "desert", "EW-24"))
        steps = [self.step_costs(here, there, at == 0) for at, (here, there) in enumerate(pairwise(path))]
        cost, allowance, spent = sum(map(total, steps)), total(points), 0
        for at, step in enumerate(steps):
            if spent + total(step) > allowance:
                has = arithmetic(points) if len(points) > 1 else allowance
                # Supply or desert is the cause if the printed points would have been enough.
                rule = points[-1].rule if cost <= self.kind.move else "EW-21"
                stops = [hex_ for hex_ in path[1 : at + 1] if hex_ not in self.around.closed]
                raise OrderError(
                    f"{self.name} cannot reach {self.atlas.label(path[-1])}: the cheapest path costs "
                    f"{cost} and it has {has}. It fails at {self.atlas.label(path[at + 1])}, "
                    f"with {allowance - spent} left for {arithmetic(step)}.",
                    rule,
                    f"move {self.name} to {stops[-1]}" if stops and stops[-1] in self.reach() else None,
                )
            spent += total(step)
        return Way(path, cost, allowance)

    def _whole_moves(self) -> Iterator[Hex]:
        """EW-23, EW-O7: the neighbours that may be entered whatever they cost."""
        around = self.around
        for hex_ in self.atlas.neighbours[self.start]:
            allowed = self.field.data.options.minimum_move or self.atlas.terrain[hex_] == "high mountain"
            free = hex_ not in around.barred and hex_ not in around.full and hex_ not in self.closed
            if allowed and free and can_stand(self.atlas, self.kind, hex_):
                yield hex_

    def _starts_in_desert(self) -> bool:
        return bool(self.kind.desert) and self.atlas.terrain[self.start] == "desert"

    def _desert_ways(self, wanted: Hex | None = None) -> Iterator[tuple[Hex, int, list[Hex]]]:
        """EW-24: a path that touches other ground keeps all its points, so it can beat a cheaper one."""
        terrain = self.atlas.terrain

        def steps(node: tuple[Hex, bool]) -> list[tuple[tuple[Hex, bool], int]]:
            return [
                ((there, node[1] and terrain[there] == "desert"), cost) for there, cost in self.steps(node[0])
            ]

        found = cheapest([(self.start, True)], steps, self.allowance)
        for (hex_, wholly), cost in sorted(found.costs.items(), key=lambda item: item[1], reverse=not wanted):
            if cost <= self.allowance - self.kind.desert * wholly:
                yield hex_, cost, [node[0] for node in found.path((hex_, wholly))] if hex_ == wanted else []

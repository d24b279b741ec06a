"""What a moderator can set: money, owners, units, wars and technologies."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import combinations

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.rules.adjustables import (
    Adjustable,
    Adjustables,
    Branch,
    attribute,
    one_of,
    switch,
    yes_no,
)
from whitecell.kits.areas.data import MOST_IN_AREA, MOST_ON_MAP, MOST_UNITS, NEUTRAL
from whitecell.kits.areas.movement.transport import stow
from whitecell.kits.areas.state import Nation, Unit, war_key, with_cargo
from whitecell.kits.areas.world import World

MOST_MONEY, MOST_ROUNDS = 9999, 999
NOTHING = "none"


def adjustables(world: World, more: Callable[[str], Adjustables] = lambda area: {}) -> Adjustables:
    """`more` gives what else can be set in an area."""
    nations = {power: world.nation(power) for power in world.data.playing}
    stock = [kind for kind, unit in world.data.units.items() if unit.domain == "stock"]
    rivals = [war_key(*pair) for pair in combinations(world.data.playing, 2) if not world.allied(*pair)]
    state = world.state

    def stocked(nation: Nation) -> Adjustables:
        held = {
            kind: Adjustable(nation.stock.get(kind, 0), range(100), partial(nation.stock.__setitem__, kind))
            for kind in stock
        }
        return Branch(held, world.data.unit_aliases)

    def by_power(adjustables_of: Callable[[Nation], Adjustable | Adjustables]) -> Adjustables:
        return Branch(
            {power: adjustables_of(nation) for power, nation in nations.items()}, world.data.power_aliases
        )

    tree: dict[str, Adjustable | Adjustables] = {
        "money": by_power(lambda nation: attribute(nation, "money", range(MOST_MONEY + 1))),
        "areas": Branch(
            {area: partial(_area, world, area, more) for area in world.data.links}, world.data.area_aliases
        ),
        "technologies": by_power(
            lambda nation: {
                name: switch(nation.technologies, name) for name in world.data.research.technologies
            }
        ),
        "stock": by_power(stocked),
        "wars": {key: switch(state.wars, key) for key in rivals},
        "out": by_power(partial(_out, world)),
        "round": attribute(state, "round", range(1, MOST_ROUNDS + 1)),
    }
    for branch, members in (("technologies", world.data.research.technologies), ("stock", stock)):
        if not members:
            del tree[branch]
    return tree


def _out(world: World, nation: Nation) -> Adjustable:
    """Whether it has resigned or surrendered."""

    def leave(out: bool) -> None:
        nation.out = out
        sides = {world.data.powers[power].side for power in world.data.playing if world.in_game(power)}
        if out and (len(sides) < 2 or any(world.nation(power) is nation for power in world.movers())):
            nation.out = False
            raise OrderError("A power cannot be taken out in its own turn, nor leave one side alone.")

    return yes_no(nation.out, leave)


def tally(counts: dict[str, int], kind: str, most: int = MOST_UNITS) -> Adjustable:
    """In a mapping that lists no zeros."""

    def count(number: int) -> None:
        counts[kind] = number
        if not number:
            del counts[kind]

    return Adjustable(counts.get(kind, 0), range(most + 1), count)


def _area(world: World, area: str, more: Callable[[str], Adjustables]) -> Adjustables:
    powers = [*world.data.playing, *world.bystanders]
    aliases = world.data.power_aliases
    tree: dict[str, Adjustable | Adjustables] = {}
    if area in world.data.land:
        tree["owner"] = Adjustable(
            world.owner(area) or NEUTRAL, powers, partial(_set_owner, world, area), aliases=aliases
        )
        tree["taken_this_turn"] = switch(world.state.taken, area)
    tree["forces"] = _garrison(world, area, powers)
    tree["units"] = Branch({power: partial(_forces, world, area, power) for power in powers}, aliases)
    return {**tree, **more(area)}


def _garrison(world: World, area: str, powers: list[str]) -> Adjustable:
    """All that fights in the area, but for secret units: `germany 4 infantry, 1 tank; italy 2 tank`."""
    kinds = [kind for kind in _kinds(world, area) if kind not in world.data.secret_kinds]
    kinds = [kind for kind in kinds if world.data.units[kind].fights]

    def written(counts: Counter[tuple[str, str]]) -> str:
        lists = {
            power: [f"{count} {kind}" for kind in kinds if (count := counts[power, kind])] for power in powers
        }
        return "; ".join(f"{power} {', '.join(own)}" for power, own in lists.items() if own) or NOTHING

    def read(text: str) -> Counter[tuple[str, str]]:
        counts: Counter[tuple[str, str]] = Counter()
        for part in filter(str.strip, text.split(";")) if names.fold(text) != NOTHING else ():
            name, *pairs = re.split(r"([0-9]{1,3})\s*(?:x\s|×)?", part)
            if not (names.fold(name) and pairs):
                raise OrderError(
                    f"Write forces as “{powers[0]} 2 {kinds[0]}, 1 {kinds[-1]}”, or “{NOTHING}”."
                )
            power = one_of(name.strip(" :"), powers, world.data.power_aliases, "power called")
            for count, kind in zip(pairs[::2], pairs[1::2], strict=True):
                what = f"unit that can be in {area} called"
                counts[power, one_of(kind.strip(" ,+"), kinds, world.data.unit_aliases, what)] += int(count)
        return counts

    def present() -> Counter[tuple[str, str]]:
        return Counter((unit.power, unit.kind) for unit in with_cargo(world.at(area)) if unit.kind in kinds)

    def replace(text: str) -> None:
        wanted = read(text)
        # Ships come before what they carry.
        for power, kind in sorted(
            {*present(), *wanted}, key=lambda each: (world.data.units[each[1]].domain != "sea", each)
        ):
            _set_count(world, area, power, kind, wanted[power, kind])

    return Adjustable(written(present()), (), replace, spelt=lambda text: written(read(text)))


def _kinds(world: World, area: str) -> list[str]:
    domains = ("land", "air") if area in world.data.land else ("land", "air", "sea")
    return [kind for kind, unit in world.data.units.items() if unit.domain in domains]


def check_owners(world: World) -> None:
    """In a position, enemy troops in a land are most often those that its writer forgot to take away."""
    for area, owner in world.state.owners.items():
        if foes := [u for u in world.foes(owner, area) if world.domain(u) == "land" and world.type(u).fights]:
            advice = f"areas.{area}.forces sets all that is there."
            raise OrderError(
                f"{world.name(owner)} has {area}, but troops of {world.whose(foes)} are there. {advice}"
            )


def check_quiet(world: World, area: str) -> None:
    fighting = world.state.battle and world.state.battle.area == area
    if fighting or any(unit.tag for unit in world.at(area)):
        raise OrderError(f"Units in {area} are in the middle of a fight. Change it when that is over.")


def _set_owner(world: World, area: str, owner: str) -> None:
    check_quiet(world, area)
    former = world.state.owners.pop(area, NEUTRAL)
    if owner != NEUTRAL:
        world.state.owners[area] = owner
    for unit in world.at(area):
        if unit.power == former and not world.type(unit).fights:
            unit.power = owner


def _forces(world: World, area: str, power: str) -> Adjustables:
    kinds = _kinds(world, area)
    there = [unit for unit in with_cargo(world.at(area)) if unit.power == power]
    counts = {
        kind: Adjustable(
            sum(unit.kind == kind for unit in there),
            range((unit.limit if kind in world.data.secret_kinds else MOST_UNITS) + 1),
            partial(_set_count, world, area, power, kind),
            secret=kind in world.data.secret_kinds,
        )
        for kind, unit in world.data.units.items()
        if kind in kinds
    }
    return Branch(counts, world.data.unit_aliases)


def _check_room(world: World, area: str, more: int) -> None:
    """Secret units are not counted, so that a refusal tells nothing of them."""
    stacks = {
        name: sum(unit.kind not in world.data.secret_kinds for unit in with_cargo(units))
        for name, units in world.state.units.items()
    }
    if (total := stacks[area] + more) > MOST_IN_AREA:
        raise OrderError(f"That makes {total} units in {area}. A referee can set up {MOST_IN_AREA} at most.")
    if (total := sum(stacks.values()) + more) > MOST_ON_MAP:
        raise OrderError(
            f"That makes {total:,} units on the map. A referee can set up {MOST_ON_MAP:,} at most."
        )


def _set_count(world: World, area: str, power: str, kind: str, count: int) -> None:
    check_quiet(world, area)
    secret = kind in world.data.secret_kinds
    there = [unit for unit in with_cargo(world.at(area)) if (unit.power, unit.kind) == (power, kind)]
    if not secret and count > len(there):
        _check_room(world, area, count - len(there))
    surplus = sorted(there, key=lambda unit: -len(unit.cargo))[count:]
    world.take(area, surplus)
    for carrier in world.at(area):
        carrier.cargo = [unit for unit in carrier.cargo if unit not in surplus]
    more = [Unit(power, kind, hidden=secret) for _ in range(count - len(there))]
    if area in world.data.land or world.data.units[kind].domain != "land":
        world.state.units[area] += more
        return
    ships = [unit for unit in world.at(area) if unit.power == power and world.domain(unit) == "sea"]
    if (loads := stow(world, ships, more, led=False)) is None:
        raise OrderError(f"The ships of {world.name(power)} in {area} have no room for {count} {kind}.")
    for ship, load in loads.items():
        ship.cargo += load

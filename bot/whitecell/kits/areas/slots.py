"""Slots and options that the area games' orders share."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, Self, TypeVar, cast

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.locations import Location
from whitecell.engine.orders.reader import Args
from whitecell.engine.orders.slots import Amounts, Option, Pick, likeliest_first
from whitecell.engine.rules.memory import remembered
from whitecell.kits.areas.battles.combat import Combatant
from whitecell.kits.areas.data import NEUTRAL
from whitecell.kits.areas.movement.routes import distances
from whitecell.kits.areas.situation import AreaView, by_power
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import UNLIMITED, World

V = TypeVar("V", bound=AreaView)
W = TypeVar("W", bound=World)
WhyNot = Callable[[V, Args, str], OrderError]


class Detachment(NamedTuple):
    """So many units of each kind, in an area."""

    area: str
    units: dict[str, int]


def detachment(view: AreaView, args: Args) -> Detachment:
    return Detachment(args["area"], args["units"])


def named(slot: str) -> Callable[[AreaView, Args], str]:
    """Resolves an order whose action is the one name that it takes."""
    return lambda view, args: args[slot]


def area_option(world: World, area: str, note: str | None = None) -> Option:
    aliases = world.data.land[area].aliases if area in world.data.land else ()
    return Option(
        area, "", brief(world, area) if note is None else note, tuple(aliases), group=_region(world, area)
    )


def _region(world: World, area: str) -> str:
    """A region names only the areas that frame it, so an area goes with the one that is nearest."""
    data = world.data
    if area not in data.area_regions:
        steps = distances(world, area)
        near = {
            name: sum(steps[each] for each in frame) / len(frame)
            for name, frame in data.regions.items()
            if frame and steps.keys() >= set(frame)
        }
        data.area_regions[area] = min(near, key=near.__getitem__, default="")
    return data.area_regions[area]


def brief(world: World, area: str) -> str:
    """Who holds it and what is there, for a menu. Where rivals meet, each power's units are told apart."""
    there = by_power(world.at(area))
    holder = world.owner(area) if area in world.data.land else next(iter(there), "")
    if all(world.allied(holder or NEUTRAL, power) for power in there):
        units = world.describe(world.at(area)) or "empty"
    else:
        ranked = sorted(there, key=lambda power: power == world.state.mover)
        units = "; ".join(f"{world.name(power)} {world.describe(there[power])}" for power in ranked)
    held = f"{world.name(world.owner(area))}, {world.value(area)} IPC: " if area in world.data.land else ""
    return held + units


def all_areas(view: AreaView) -> list[Option]:
    return view.data.area_options


def spellings(view: AreaView) -> Mapping[str, str]:
    return view.data.spellings


def unit_option(world: World, name: str, note: str = "", area: str | None = None) -> Option:
    """`name` is a kind, or an ally's kind such as `usa tank`. `area` is where such units stand."""
    ally, kind = ("", name) if name in world.data.units else name.split(" ", 1)
    aliases = world.data.unit_aliases[kind]
    return Option(name, "", note, tuple(f"{ally} {each}" for each in aliases) if ally else aliases, area)


def all_units(view: AreaView) -> list[Option]:
    world = World.of(view)
    return [unit_option(world, kind) for kind in world.data.units]


def area_slot(
    ask: str,
    bar: Callable[[W, str, str], OrderError | None],
    word: str = "",
    among: Callable[[W, str], Iterable[str]] | None = None,
) -> Location[AreaView]:
    """An area to which `bar` has no objection. It takes the world, the seat and the area.

    `among` narrows the search: `bar` must object to every other area too. Without it, all land is tried.
    """
    return site_slot(ask, lambda world, seat, units, area: bar(world, seat, area), word, among)


def anywhere(world: World, seat: str) -> Iterable[str]:
    return world.data.links


def site_slot(
    ask: str,
    bar: Callable[[W, str, Mapping[str, int], str], OrderError | None],
    word: str,
    among: Callable[[W, str], Iterable[str]] | None,
) -> Location[AreaView]:
    """As `area_slot`, with a `bar` that also takes the units that the order has named."""

    def objection(world: World, seat: str, args: Args, area: str) -> OrderError | None:
        if not among and area not in world.data.land:
            return OrderError(f"{area} is a sea zone. Name a land area.")
        return bar(cast("W", world), seat, args.get("units", {}), area)

    def options(view: AreaView, args: Args) -> list[Option]:
        world = cast("W", World.of(view))
        areas = among(world, view.seat) if among else (a for a in world.data.links if a in world.data.land)
        return [area_option(world, area) for area in areas if not objection(world, view.seat, args, area)]

    return Location(
        name="area",
        ask=ask,
        word=word,
        options=remembered(options),
        known=all_areas,
        spellings=spellings,
        accepts=lambda view, args, area: not objection(World.of(view), view.seat, args, area),
        why_not=lambda view, args, area: (
            objection(World.of(view), view.seat, args, area) or OrderError(f"You cannot name {area} here.")
        ),
    )


def unless(test: Callable[[W, str, str], object], reason: str) -> Callable[[W, str, str], OrderError | None]:
    """A bar for `area_slot`, with one reason in which `{}` stands for the area."""
    return lambda world, seat, area: None if test(world, seat, area) else OrderError(reason.format(area))


def area_choice(
    ask: str,
    areas: Callable[[V, Args], Iterable[str]],
    word: str = "",
    why_not: WhyNot[V] | None = None,
    name: str = "area",
    implied: bool = True,
) -> Pick[V]:
    """One of a few areas, or of a mapping to their notes. If `implied`, a lone one need not be named."""

    def options(view: V, args: Args) -> list[Option]:
        world, found = World.of(view), areas(view, args)
        return [
            area_option(world, area, found[area] if isinstance(found, Mapping) else None) for area in found
        ]

    slot = Pick(name=name, kind="location", ask=ask, word=word, options=options, implied_if_only=implied)
    return replace(slot, known=all_areas, why_not=why_not) if why_not else slot


def unit_choice(
    ask: str, options: Callable[[V, Args], Sequence[Option]], why_not: WhyNot[V] | None = None
) -> Pick[V]:
    """One kind of unit."""
    return Pick(name="unit", kind="unit", ask=ask, options=options, known=all_units, why_not=why_not)


class Pool(NamedTuple):
    """The units that an order can choose from."""

    kinds: Mapping[str, int]
    area: str | None = None
    most: int = UNLIMITED
    """In all."""

    @classmethod
    def of(cls, units: Iterable[Unit | Combatant], area: str, most: int = UNLIMITED) -> Self:
        return cls(Counter(unit.kind for unit in units), area, most)


def some_units_slot(ask: str, pool: Callable[[V, Args], Pool]) -> Amounts[V]:
    """For an order that takes all the pool, unless it names some."""
    return replace(units_slot(f"{ask} Left out, all do.", pool, "{} can"), extra=True, without="All of them")


def units_slot(
    ask: str,
    pool: Callable[[V, Args], Pool],
    note: str = "",
    why_not: WhyNot[V] | None = None,
) -> Amounts[V]:
    """So many of each kind. In `note`, `{}` stands for how many there are."""

    def options(view: V, args: Args) -> list[Option]:
        world, (kinds, area, _) = World.of(view), pool(view, args)
        return [unit_option(world, kind, note.format(count), area) for kind, count in kinds.items()]

    def most(view: V, args: Args, chosen: dict[str, int], kind: str) -> int:
        kinds, _, in_all = pool(view, args)
        return min(kinds.get(kind, 0) - chosen.get(kind, 0), in_all - sum(chosen.values()))

    return Amounts(name="units", ask=ask, options=options, most=most, known=all_units, why_not=why_not)


@remembered
def places(view: AreaView, args: Args) -> list[Option]:
    """Where the sides meet comes first, and then what is nearest to the asker's capital."""
    world, data = World.of(view), view.data
    seat = view.seat or data.playing[0]
    own = {area for area, units in world.state.units.items() if any(unit.power == seat for unit in units)}
    foreign = {area for area in data.links if world.foes(seat, area)}
    capital = data.powers[seat].capital
    steps = distances(world, capital) if capital in data.links else {}

    def rank(area: str) -> tuple[bool, int]:
        facing = foreign if area in own else own if area in foreign else set()
        return facing.isdisjoint(data.links[area]), steps.get(area, len(data.links))

    return likeliest_first([area_option(world, area) for area in sorted(data.links, key=rank)])

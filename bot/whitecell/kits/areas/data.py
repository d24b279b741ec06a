"""The schema of an area game's YAML."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from whitecell.engine import names
from whitecell.engine.errors import DataError, check_total
from whitecell.engine.orders.slots import Option

NEUTRAL = "neutral"
"""The power that a neutral country's army belongs to."""
MOST_UNITS = 200
"""Of one kind, power and area, in a set-up or a referee's change."""
MOST_IN_AREA, MOST_ON_MAP = 500, 3000
"""Units of all kinds and powers, likewise."""
MOST_ENTRIES = {"powers": 20, "units": 100, "canals": 100, "regions": 100}
MOST_NEIGHBOURS, MOST_ALIASES = 40, 20

Pips = Annotated[int, Meta(ge=0, le=6)]
Small = Annotated[int, Meta(ge=0, le=99)]
Money = Annotated[int, Meta(ge=0, le=999)]
Forces = Annotated[str, Meta(max_length=400)]
"""`3 infantry, 1 tank`."""
Trait = Literal[
    "foot",  # is raised in any own land
    "flak",  # fires at attacking aircraft, and is captured with its land
    "factory",
    "blitz",
    "bombard",
    "submarine",
    "raider",  # can fly a bombing run
    "unarmed",  # rolls no dice, but takes part in battles and can be hit
    "secret",  # is seen only by its owner until it fights, and fits on any ship
]


class Hold(Struct, frozen=True, omit_defaults=True):
    """What a ship or an aircraft can carry."""

    room: Small
    seats: Small = 99
    only: list[str] = []
    """The kinds that it takes, if not every land unit."""


class UnitType(Struct, frozen=True, omit_defaults=True):
    domain: Literal["land", "air", "sea", "stock"]
    """Stock, such as a missile, is bought and kept but never stands on the map."""
    attack: Pips = 0
    defence: Pips = 0
    move: Annotated[int, Meta(ge=0, le=20)] = 0
    traits: list[Trait] = []
    bulk: Small = 2
    """The room that it takes in a hold or on a deck."""
    hold: Hold | None = None
    deck: Small = 0
    limit: Small = 0
    """The most that a power may have. 0 is no limit."""
    aliases: list[str] = []
    plural: str = ""
    icon: str = ""
    about: str = ""

    @property
    def fights(self) -> bool:
        return bool(self.attack or self.defence) or "unarmed" in self.traits


class Area(Struct, frozen=True, omit_defaults=True):
    """A land area. A name that has neighbours and is not listed as land is a sea zone."""

    value: Small = 0
    owner: str = ""
    forces: Forces = ""
    """The owner's, or the neutral army. Ships start in `port`."""
    on_deck: Forces = ""
    """Aircraft that start on the carriers."""
    port: str = ""
    group: str = ""
    aliases: list[str] = []
    label: str = ""
    """For the map, if the name is too long."""


class Canal(Struct, frozen=True):
    between: tuple[str, str]
    banks: list[str]


class Power(Struct, frozen=True):
    name: str
    side: str
    capital: str
    colour: Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
    prices: dict[str, Annotated[int, Meta(ge=1, le=999)]] = {}
    defence: dict[str, Pips] = {}
    move: dict[str, Small] = {}
    """Where its units differ from the common type."""


class Research(Struct, frozen=True):
    price: Annotated[int, Meta(ge=1, le=999)]
    needs: Pips
    technologies: dict[str, str]
    """In the order of the die that picks one, each with what it does."""


class AreaData(Struct, frozen=True, kw_only=True, dict=True):
    powers: dict[str, Power]
    playing: list[str]
    """The seats, in turn order."""
    units: dict[str, UnitType]
    land: dict[str, Area]
    neighbours: dict[str, list[str]]
    edition: Literal[1, 2] = 1
    """Which drawing of the map these neighbours belong to. A stored game keeps the one that it began with."""
    canals: dict[str, Canal]
    research: Research = Research(1, 0, {})
    regions: dict[str, list[str]]
    """Named close-ups, each with the areas that it must show."""
    setup: dict[str, dict[str, Forces]] = {}
    """By power and area: starting forces beside those that `land` lists."""
    stock: dict[str, dict[str, Small]] = {}
    """What each power has in store at the start."""
    theatre: list[str] = []
    """The areas in play, if not all."""
    hints: dict[str, str] = {}
    """Advice for a learner, by phase or by `power phase`."""

    @cached_property
    def links(self) -> dict[str, list[str]]:
        """The neighbours, within the theatre."""
        inside = set(self.theatre or self.neighbours)
        return {
            area: [other for other in others if other in inside]
            for area, others in self.neighbours.items()
            if area in inside
        }

    @cached_property
    def spellings(self) -> dict[str, str]:
        return {
            names.fold(name): each.value for each in self.area_options for name in (*each.aliases, each.value)
        }

    @cached_property
    def area_options(self) -> list[Option]:
        return [
            Option(area, aliases=tuple(self.land[area].aliases) if area in self.land else ())
            for area in self.links
        ]

    @cached_property
    def area_regions(self) -> dict[str, str]:
        """Filled in as menus ask."""
        return {}

    @cached_property
    def area_aliases(self) -> dict[str, Sequence[str]]:
        return {each.value: each.aliases for each in self.area_options}

    @cached_property
    def unit_aliases(self) -> dict[str, tuple[str, ...]]:
        """With each alias's plural, where that is no other unit's name."""
        own = {kind: (self.plural(kind), *unit.aliases) for kind, unit in self.units.items()}
        taken = {names.fold(name) for kind in own for name in (kind, *own[kind])}
        return {
            kind: (*own[kind], *(f"{each}s" for each in unit.aliases if names.fold(f"{each}s") not in taken))
            for kind, unit in self.units.items()
        }

    @cached_property
    def power_aliases(self) -> dict[str, Sequence[str]]:
        return {key: (power.name,) for key, power in self.powers.items()}

    @cached_property
    def canal_at(self) -> dict[tuple[str, str], str]:
        return {
            ends: name for name, canal in self.canals.items() for ends in (canal.between, canal.between[::-1])
        }

    @cached_property
    def distances(self) -> dict[tuple[str, bool], dict[str, int]]:
        """Filled by `routes.distances` as they are asked for."""
        return {}

    @cached_property
    def allies(self) -> dict[str, frozenset[str]]:
        """Each power's side, itself included."""
        return {
            name: frozenset(other for other, each in self.powers.items() if each.side == power.side)
            for name, power in self.powers.items()
        }

    @cached_property
    def secret_kinds(self) -> frozenset[str]:
        return frozenset(kind for kind, unit in self.units.items() if "secret" in unit.traits)

    @cached_property
    def _coasts(self) -> dict[str, list[str]]:
        return {
            area: [each for each in others if each not in self.land] for area, others in self.links.items()
        }

    def coast(self, area: str) -> list[str]:
        return self._coasts[area]

    def land_beside(self, area: str) -> list[str]:
        """The land beside an area."""
        return [other for other in self.links[area] if other in self.land]

    def port(self, area: str) -> str | None:
        return next((zone for zone in (self.land[area].port, *self.coast(area)) if zone in self.links), None)

    def plural(self, kind: str) -> str:
        return self.units[kind].plural or f"{kind}s"

    def starting_forces(self, area: str) -> dict[str, int]:
        return read_forces(self.land[area].forces)


def read_forces(text: str) -> dict[str, int]:
    """Raises `ValueError` unless the text is like `3 infantry, 1 tank`."""
    forces: dict[str, int] = {}
    for part in filter(None, map(str.strip, text.split(","))):
        if not (found := re.fullmatch(r"([0-9]{1,3}) +(.+)", part)) or int(found[1]) > MOST_UNITS:
            raise ValueError(f"{names.quote(part)} must be a number up to {MOST_UNITS}, then a unit.")
        forces[found[2]] = forces.get(found[2], 0) + int(found[1])
    return forces


def check_known(path: tuple[str, ...], kind: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise DataError(path, names.unknown(kind, name, known))


def check_forces(data: AreaData, path: tuple[str, ...], text: str) -> dict[str, int]:
    try:
        forces = read_forces(text)
    except ValueError as error:
        raise DataError(path, str(error)) from None
    for kind in forces:
        check_known(path, "unit", kind, [name for name, unit in data.units.items() if unit.domain != "stock"])
        check_total(path, forces[kind], MOST_UNITS, f"{data.plural(kind)} in one place")
    check_total(path, sum(forces.values()), MOST_IN_AREA, "units in one place")
    return forces


def check_armies(data: AreaData, arrivals: Mapping[tuple[str, ...], str]) -> None:
    """Refuse too many units in all. `arrivals` are the forces that the game's own rules bring in."""
    stacks: Counter[str] = Counter()
    for path, area, count in _starting_stacks(data):
        stacks[area] += count
        check_total(path, stacks[area], MOST_IN_AREA, f"units in {area}")
        check_total(path, stacks.total(), MOST_ON_MAP, "units on the map")
    total = stacks.total()
    for path, text in arrivals.items():
        total += sum(check_forces(data, path, text).values())
        check_total(path, total, MOST_ON_MAP, "units on the map or yet to arrive")


def _starting_stacks(data: AreaData) -> Iterator[tuple[tuple[str, ...], str, int]]:
    for name, area in data.land.items():
        for key, text in (("forces", area.forces), ("on_deck", area.on_deck)):
            for kind, count in read_forces(text).items() if name in data.links else ():
                afloat = key == "on_deck" or data.units[kind].domain == "sea"
                if place := data.port(name) if afloat else name:
                    yield ("land", name, key), place, count
    for power in data.playing:
        for name, text in data.setup.get(power, {}).items():
            if name in data.links:
                yield ("setup", power, name), name, sum(read_forces(text).values())


def check_map(data: AreaData) -> None:
    """Refuse names that lead nowhere, and borders that go one way."""
    _check_sizes(data)
    for table in ("neighbours", "units", "regions"):
        for name in getattr(data, table):
            if problem := names.untypeable(name):
                raise DataError((table, name), problem)
    for area, others in data.neighbours.items():
        for other in others:
            check_known(("neighbours", area), "area", other, data.neighbours)
            if area not in data.neighbours[other]:
                raise DataError(("neighbours", area), f"{area} touches {other}, which does not touch it.")
    for path, areas in _named_areas(data):
        for area in areas:
            check_known(path, "area", area, data.neighbours)
    _check_plurals(data)
    _check_land(data)
    _check_powers(data)


def _check_sizes(data: AreaData) -> None:
    for table, most in MOST_ENTRIES.items():
        check_total((table,), len(getattr(data, table)), most, f"entries in {table}")
    for area, others in data.neighbours.items():
        check_total(("neighbours", area), len(others), MOST_NEIGHBOURS, f"neighbours of {area}")
    for table in ("land", "units"):
        for name, each in getattr(data, table).items():
            check_total((table, name, "aliases"), len(each.aliases), MOST_ALIASES, f"aliases of {name}")


def _check_plurals(data: AreaData) -> None:
    """Menus and the computer write orders with them."""
    meanings = Counter(
        spelling for kind in data.units for spelling in set(map(names.fold, (kind, data.plural(kind))))
    )
    for kind in (kind for kind, unit in data.units.items() if unit.plural):
        path, plural = ("units", kind, "plural"), data.plural(kind)
        if problem := names.untypeable(plural):
            raise DataError(path, problem)
        if meanings[names.fold(plural)] > 1:
            raise DataError(path, f"{names.quote(plural)} would mean two kinds of unit.")


def _named_areas(data: AreaData) -> Iterator[tuple[tuple[str, ...], list[str]]]:
    yield ("theatre",), data.theatre
    yield from ((("land", name), [name]) for name in data.land)
    yield from ((("regions", name), areas) for name, areas in data.regions.items())
    yield from ((("canals", name), [*each.between, *each.banks]) for name, each in data.canals.items())


def _check_land(data: AreaData) -> None:
    for name, area in data.land.items():
        coast = [other for other in data.neighbours[name] if other not in data.land]
        if area.owner:
            check_known(("land", name, "owner"), "power", area.owner, data.powers)
        if area.port:
            check_known(("land", name, "port"), f"sea zone beside {name} called", area.port, coast)
        forces = check_forces(data, ("land", name, "forces"), area.forces)
        on_deck = check_forces(data, ("land", name, "on_deck"), area.on_deck)
        if any(data.units[kind].domain != "air" for kind in on_deck):
            raise DataError(("land", name, "on_deck"), "Only aircraft can start on a deck.")
        if not coast and (on_deck or any(data.units[kind].domain == "sea" for kind in forces)):
            raise DataError(("land", name, "forces"), f"{name} has no coast, so it cannot have ships.")


def _check_setup(data: AreaData, path: tuple[str, ...], area: str, text: str) -> None:
    check_known(path, "area", area, data.neighbours)
    for kind in check_forces(data, path, text):
        if data.units[kind].domain == ("sea" if area in data.land else "land"):
            raise DataError(path, f"{names.a(kind, capital=True)} cannot start in {area}.")


def _check_powers(data: AreaData) -> None:
    for name in data.playing:
        check_known(("playing",), "power", name, data.powers)
    if len({data.powers[name].side for name in data.playing}) < 2 or len(set(data.playing)) < len(
        data.playing
    ):
        raise DataError(("playing",), "A game needs powers of at least two sides, each named once.")
    for name, areas in data.setup.items():
        check_known(("setup", name), "power", name, data.powers)
        for area, text in areas.items():
            _check_setup(data, ("setup", name, area), area, text)
    for name, stock in data.stock.items():
        check_known(("stock", name), "power", name, data.powers)
        for kind in stock:
            check_known(("stock", name, kind), "unit", kind, data.units)
    for name, power in data.powers.items():
        check_known(("powers", name, "capital"), "land area", power.capital, data.land)
        for table in ("prices", "defence", "move"):
            for kind in getattr(power, table):
                check_known(("powers", name, table, kind), "unit", kind, data.units)

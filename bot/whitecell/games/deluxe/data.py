"""The schema of `rules/deluxe`, and the names that the rules mention."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from whitecell.engine.errors import DataError
from whitecell.kits.areas.battles.combat import Layer
from whitecell.kits.areas.data import (
    AreaData,
    Forces,
    Money,
    Pips,
    Small,
    UnitType,
    check_armies,
    check_forces,
    check_known,
)

AXIS, ALLIES = "axis", "allies"
GERMANY, JAPAN, USSR, USA, BRITAIN, CHINA, FRANCE, VICHY = _NAMED_POWERS = (
    "germany",
    "japan",
    "ussr",
    "usa",
    "uk-europe",
    "china",
    "france",
    "vichy",
)
FACTORIES = MINOR, MAJOR, COMPLEX = ("minor factory", "major factory", "industrial complex")
"""By level."""
AIR_BASE, NAVAL_BASE, RAIL, OIL = "air base", "naval base", "rail station", "oil derrick"
BUNKER, CRATER, INFANTRY, ELITE, DESTROYER = "bunker", "crater", "infantry", "elite infantry", "destroyer"
_NAMED_UNITS: tuple[str, ...] = (
    *FACTORIES,
    AIR_BASE,
    NAVAL_BASE,
    RAIL,
    OIL,
    BUNKER,
    CRATER,
    INFANTRY,
    ELITE,
    DESTROYER,
)
_NAMED_UNITS += ("artillery", "tank", "fighter", "transport")
IMPASSABLE = "impassable"

TOPICS = {
    "turn": "DX-28",
    "units": "DX-2",
    "battle": "DX-B1",
    "move": "DX-B1",
    "landing": "DX-B1",
    "capital": "DX-B1",
    "transport": "DX-21",
    "airlift": "DX-22",
    "submarine": "DX-19",
    "raid": "DX-29",
    "place": "DX-6",
    "canal": "DX-B4",
    "prices": "DX-2",
    "research": "DX-34",
}
"""The rule that the area kit cites for each of its topics."""

Positive = Annotated[int, Meta(ge=1, le=9)]


class Options(Struct, frozen=True):
    max_rounds: Annotated[int, Meta(ge=1, le=99, description="After this round the victory cities decide")]
    advantages: Annotated[bool, Meta(description="A national advantage after each of the first ten rounds")]
    clock: Annotated[bool, Meta(description="In a live game, 15 minutes for each block of turns")]


class Profile(UnitType, frozen=True, omit_defaults=True):
    cost: Small = 0
    """0 if it cannot be bought."""
    worth: Small = 0
    """For an obsolete unit, in the order of losses."""
    block: Small = 0
    queued: bool = False
    light: bool = False
    """A minor factory can build it."""
    heavy: bool = False
    """It cannot be carried in the combat moves."""
    quota: str = ""
    """A factory builds only so many a turn of the kinds that share this name."""
    lives: Positive = 1
    crowd: Positive = 1
    """So many absorb one hit."""
    support: tuple[str, ...] = ()
    """The kinds that give it +1 in attack, in the order tried."""
    superiority: bool = False
    first_without: str = ""
    """It strikes first unless the enemy has this kind."""
    blind: tuple[Layer, ...] = ()
    dogfight: tuple[Pips, Pips] = (0, 0)
    """In attack and in defence."""
    escape: Pips = 0
    salvo: Small = 0
    """It rolls so many dice in the first round, and none later."""
    attack_at_sea: Pips = 0
    shots: Small = 0
    """At aircraft."""
    tows: tuple[str, ...] = ()
    escort: bool = False
    """It can escort and intercept a bombing raid."""
    bombs: Small = 0
    output: Small = 0
    needs_value: Small = 0
    most_damage: Small = 0
    """Only what stands still has this: facilities, the bunker and the crater."""
    hardened: bool = False
    """Only a `raider` can damage it."""


class Turns(Struct, frozen=True):
    blocks: list[Annotated[list[str], Meta(min_length=1, max_length=2)]]
    joint: list[tuple[str, str]]
    minutes: Annotated[int, Meta(ge=1, le=999)]


class Politics(Struct, frozen=True):
    camps: list[list[str]]
    wars: list[tuple[str, str]]
    at_peace: dict[str, list[str]]
    """Each power that waits, and whom it goes to war with when the peace ends."""
    peace_ends: Small
    leanings: dict[str, str]
    """The side that each group of friendly neutrals leans to."""
    neutral_blocks: dict[str, dict[str, str]]
    """For each group of strict neutrals, who gets it when a side attacks."""
    burma_road: list[str]
    china_may_enter: list[str]


class Front(Struct, frozen=True):
    needs: Annotated[int, Meta(ge=1, le=99)]
    cities: dict[str, str]


class Victory(Struct, frozen=True):
    fronts: dict[str, Front]
    at_the_end: Small


class Works(Struct, frozen=True):
    upgrade: Money
    quota: Small
    neutral_port: Money
    base_range: Pips
    scramble: Small
    rail_units: Small
    rail_range: Small
    blocks_at: Small


class BombingRules(Struct, frozen=True):
    heavy: Small
    from_base: Small
    flak: Pips


class Convoys(Struct, frozen=True):
    loss: Money
    zones: list[str]
    open_loss: Money
    open_zones: list[str]
    open_ends: list[str]


class Tokens(Struct, frozen=True):
    tokens: Small
    most: Small
    hits_on: Pips


class PartisanRules(Tokens, frozen=True):
    security: Pips
    elites: Pips


class KamikazeRules(Tokens, frozen=True):
    zones: list[str]
    interceptors: dict[str, Pips]


class AtomBomb(Struct, frozen=True):
    round: Small
    home: str
    range: Small
    kills: Small


class Missions(Struct, frozen=True):
    bombing: BombingRules
    convoys: Convoys
    partisans: PartisanRules
    kamikaze: KamikazeRules
    atom_bomb: AtomBomb


class VichyRoll(Struct, frozen=True):
    power: str
    needs: Pips
    areas: list[str]
    sinks: bool = False


class Vichy(Struct, frozen=True):
    seat: str
    rolls: list[VichyRoll]


class Advantage(Struct, frozen=True):
    round: Small
    power: str
    about: str
    unit: str = ""
    areas: list[str] = []
    """Where it counts, if not everywhere."""
    attack: Pips = 0
    defence: Pips = 0
    dogfight: Pips = 0
    deck: Pips = 0
    heavy: bool = False
    income: Money = 0
    forces: Forces = ""


class Data(AreaData, frozen=True, kw_only=True):
    units: dict[str, Profile]  # type: ignore[assignment]
    options: Options
    turns: Turns
    queues: dict[str, Forces]
    damaged: dict[str, str]
    politics: Politics
    victory: Victory
    works: Works
    missions: Missions
    vichy: Vichy
    advantages: dict[str, Advantage]

    @cached_property
    def cities(self) -> dict[str, str]:
        """The victory cities in play, by area."""
        fronts = self.victory.fronts.values()
        return {area: city for front in fronts for city, area in front.cities.items() if area in self.links}

    @cached_property
    def blocks(self) -> list[list[str]]:
        """The turn blocks, with only the powers that play."""
        seated = ([power for power in block if power in self.playing] for block in self.turns.blocks)
        return list(filter(None, seated))

    def is_island(self, area: str) -> bool:
        """A capital never counts as one."""
        capital = any(power.capital == area for power in self.powers.values())
        return not capital and not any(other in self.land for other in self.neighbours[area])


def check(data: Data) -> None:
    for table, needed in (("powers", _NAMED_POWERS), ("units", _NAMED_UNITS)):
        for name in needed:
            if name not in getattr(data, table):
                raise DataError((table,), f"The rules mention {name}, so it cannot be taken away.")
    for kind, known, mentions in (
        ("power", data.powers, _powers(data)),
        ("land area", data.land, _lands(data)),
        ("area", data.neighbours, _areas(data)),
        ("unit", data.units, _units(data)),
    ):
        for path, names in mentions:
            for name in names:
                check_known(path, kind, name, known)
    if data.secret_kinds:
        raise DataError(("units", min(data.secret_kinds), "traits"), "This game has no secret units.")
    _check_powers(data)
    arrivals: dict[tuple[str, ...], str] = {("queues", power): text for power, text in data.queues.items()}
    arrivals |= {("advantages", name, "forces"): each.forces for name, each in data.advantages.items()}
    check_armies(data, arrivals)


def _check_powers(data: Data) -> None:
    seated = [power for block in data.turns.blocks for power in block]
    for power in data.playing:
        if seated.count(power) != 1 or data.powers[power].side not in (AXIS, ALLIES):
            raise DataError(("playing",), f"{power} needs one turn block, and the side {AXIS} or {ALLIES}.")
    for power, queue in data.queues.items():
        if not all(data.units[kind].queued for kind in check_forces(data, ("queues", power), queue)):
            raise DataError(("queues", power), "Only units that are `queued` can start in a build queue.")
    for name, advantage in data.advantages.items():
        for kind in check_forces(data, ("advantages", name, "forces"), advantage.forces):
            if data.units[kind].domain == "sea":
                raise DataError(("advantages", name, "forces"), "These arrive in a capital, so no ships.")


Mentions = Iterator[tuple[tuple[str, ...], list[str]]]


def _powers(data: Data) -> Mentions:
    politics = data.politics
    yield ("turns",), [power for group in (*data.turns.blocks, *data.turns.joint) for power in group]
    yield ("queues",), list(data.queues)
    groups = (*politics.camps, *politics.wars, politics.at_peace, *politics.at_peace.values())
    yield ("politics",), [power for group in groups for power in group]
    yield ("politics",), [power for block in politics.neutral_blocks.values() for power in block.values()]
    yield ("vichy", "rolls"), [roll.power for roll in data.vichy.rolls]
    yield from ((("advantages", name), [each.power]) for name, each in data.advantages.items())


def _lands(data: Data) -> Mentions:
    yield ("politics",), [*data.politics.burma_road, *data.politics.china_may_enter]
    yield ("victory",), [area for front in data.victory.fronts.values() for area in front.cities.values()]
    yield ("missions",), [*data.missions.convoys.open_ends, data.missions.atom_bomb.home]
    yield ("vichy",), [data.vichy.seat]


def _areas(data: Data) -> Mentions:
    convoys = data.missions.convoys
    yield ("damaged",), list(data.damaged)
    yield ("missions",), [*convoys.zones, *convoys.open_zones, *data.missions.kamikaze.zones]
    yield ("vichy", "rolls"), [area for roll in data.vichy.rolls for area in roll.areas]


def _units(data: Data) -> Mentions:
    for kind, unit in data.units.items():
        yield ("units", kind), list(filter(None, (*unit.support, *unit.tows, unit.first_without)))
    yield ("missions", "kamikaze"), list(data.missions.kamikaze.interceptors)

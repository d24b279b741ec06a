"""The schema of rules/waw85, and of a scenario file."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from whitecell.engine import names
from whitecell.engine.rules.uploads import Upload
from whitecell.games.waw85.concepts.atlas import OPPOSITE, Atlas, Edge, Sheet, Terrain, atlas_of
from whitecell.games.waw85.concepts.counters import Kind, Points, Side, Small, UnitType, laid_over
from whitecell.games.waw85.concepts.tables import (
    Battery,
    Battle,
    Generator,
    Leader,
    Morale,
    Munition,
    Size,
    Tables,
    Turn,
)
from whitecell.kits.hexes.grid import Hex

Mode = Literal["flying", "noe", "hovering", "landed"]
Ammo = Literal["ready", "reloading", "low_ammo", "no_ammo"]
Status = Literal[
    "disrupted",
    "reduced",
    "eliminated",
    "done",
    "out_of_command",
    "loaded",
    "reloading",
    "low_ammo",
    "no_ammo",
]
Scoring = Literal["kills", "hold", "points", "values", "length", "exit"]
Pixel = Annotated[float, Meta(ge=0, le=100_000)]
Mines = Literal["nato", "pact", "random"]


class Formation(Struct, frozen=True, omit_defaults=True):
    side: Side
    morale: Morale = 7
    title: str = ""
    nation: str = ""
    range: tuple[Small, Small] = (5, 4)
    """Of its HQ: whole, then reduced."""
    cards: Annotated[int, Meta(ge=1, le=2)] = 1
    hq: tuple[Small, Small] | None = None
    """The bonus, whole and reduced, of an HQ that starts off the map."""
    turn: Turn = 1
    """When its cards join the deck."""
    enter: tuple[Hex, ...] = ()
    """Where its units come on, if not by their home edge: hexes, runs such as `A3-A9`, or edges."""
    drop: tuple[Hex, ...] = ()
    drop_radius: Small = 3
    exit: tuple[Hex, ...] = ()
    """The edge hexes from which its units may leave the map."""
    exit_by: Turn | None = None
    """Its units that have not left by the end of this turn are lost."""


class Counter(UnitType, frozen=True, omit_defaults=True):
    """A unit of a scenario. Its own values lie over those of its type."""

    formation: str = ""
    type: str = ""
    hex: Hex | None = None
    nation: str = ""
    """In a scratch force, where it differs from the formation's."""
    status: tuple[Status, ...] = ()
    mode: Mode | None = None
    on: str | None = None
    """The transport that it starts in."""
    hq: Small | None = None


class SupportWeapon(Struct, frozen=True, omit_defaults=True):
    type: str
    formation: str
    unit: str | None = None


class AirSupport(Struct, frozen=True, omit_defaults=True):
    type: str
    side: Side
    turn: Turn = 1


class Designated(Struct, frozen=True, omit_defaults=True):
    nation: str
    turns: tuple[Turn, Turn] = (1, 99)
    """The first and the last in which the card is in the deck."""


class Objective(Struct, omit_defaults=True):
    hexes: Annotated[tuple[Hex, ...], Meta(min_length=1)]
    holder: Side | None = None


class Victory(Struct, frozen=True, omit_defaults=True):
    by: Scoring = "kills"
    attacker: Side = "pact"
    need: Points = 0
    """The attacker's objectives for `hold`, their worth for `values`, and its armed units for `exit`."""
    sudden_death: bool = False
    """The attacker wins at the end of any turn in which it has what it needs."""
    rout: bool = False
    """A side with no armed ground unit left at the end of a turn loses at once."""


class ScenarioRules(Struct, frozen=True, omit_defaults=True):
    """W85-18.5: the core rules that a scenario sets aside."""

    noe_fire: bool = False
    fly_and_fire: Annotated[int, Meta(ge=0, le=99)] = 12
    fire_from_water: bool = False
    wrecks_in_water: bool = False
    wade_rivers: bool = False
    no_bridging: bool = False
    ew_nato: Annotated[int, Meta(ge=0, le=6)] = 3
    designate_any: bool = False
    notes: Annotated[tuple[Annotated[str, Meta(max_length=200)], ...], Meta(max_length=5)] = ()
    """Rules that the players keep for themselves."""


class Markers(Struct, frozen=True, omit_defaults=True):
    mines: dict[Hex, Mines] = {}
    hidden: dict[Side, tuple[Hex, ...]] = {}
    positions: tuple[Hex, ...] = ()
    smoke: tuple[Hex, ...] = ()
    fires: tuple[Hex, ...] = ()
    rubble: tuple[Hex, ...] = ()
    wrecks: tuple[Hex, ...] = ()


class Deployment(Struct, frozen=True, omit_defaults=True):
    """A side that may change its ready set-up."""

    depth: Annotated[int, Meta(ge=1, le=99)]
    """From its home edge."""
    mines: Small = 0
    mine_sites: tuple[Hex, ...] = ()
    """The hidden mines of the ready set-up are drawn from these."""


class MapPicture(Upload, frozen=True):
    hexes: dict[Hex, tuple[Pixel, Pixel]] = field(default_factory=dict)
    """The centres of two hexes, far apart. Without them, the picture is cut to the edges of the map."""


class Options(Struct, frozen=True, omit_defaults=True):
    events: Annotated[bool, Meta(description="Battlefield events and friction")] = False
    night: Annotated[bool, Meta(description="Fight at night")] = False
    ready_setup: Annotated[bool, Meta(description="Skip the set-up, and take the ready one")] = False
    ew: Annotated[bool, Meta(description="Electronic warfare (generator: with a sealed bid)")] = False
    third_end: Annotated[bool, Meta(description="A third End Operations card")] = False
    size: Annotated[str, Meta(description="Generator: small, medium, large or regimental")] = "small"
    battle: Annotated[Battle, Meta(description="Generator: meeting, offensive or counterattack")] = "meeting"
    victory: Annotated[
        Literal["points", "values", "length", "kills"],
        Meta(description="Generator: win by points, values, length or kills"),
    ] = "points"
    maps: Annotated[str, Meta(description="Generator: boards, such as 1 2 or 1/2", max_length=200)] = ""
    nato_edge: Annotated[Edge, Meta(description="NATO's home edge")] = "west"
    objectives: Annotated[int, Meta(description="Generator: objectives, when won by values", ge=1, le=5)] = 5


class Data(Struct, frozen=True, dict=True, omit_defaults=True):
    types: dict[str, UnitType]
    terrain: dict[str, Terrain]
    boards: dict[str, Sheet]
    tables: Tables
    generator: Generator
    generated: bool = False
    turns: Turn = 6
    map: Sheet = Sheet()
    map_picture: MapPicture | None = None
    initiative: tuple[str, ...] = ()
    formations: dict[str, Formation] = {}
    units: dict[str, Counter] = {}
    leaders: dict[str, Leader] = {}
    weapons: dict[str, SupportWeapon] = {}
    air: dict[str, AirSupport] = {}
    strikes: dict[Side, dict[Munition, Battery]] = {}
    designated: tuple[Designated, ...] = ()
    ew_advantage: Side | None = None
    weather: Small = 0
    markers: Markers = Markers()
    setup: dict[Side, Deployment] = {}
    objectives: dict[str, Objective] = {}
    victory: Victory = Victory()
    scenario_rules: ScenarioRules = ScenarioRules()
    hints: dict[Turn, dict[str, str]] = {}
    """By turn and kind of prompt."""
    options: Options = Options()

    @property
    def size(self) -> Size:
        return self.generator.sizes[names.find(self.options.size, self.generator.sizes) or ""]

    @property
    def scoring(self) -> Scoring:
        return self.options.victory if self.generated else self.victory.by

    @property
    def length(self) -> int:
        return self.size.turns if self.generated else self.turns

    def home(self, side: str) -> Edge:
        return self.options.nato_edge if side == "nato" else OPPOSITE[self.options.nato_edge]

    def stretch(self, entries: tuple[str, ...]) -> tuple[Hex, ...]:
        """The hexes that `north`, `A3-A9` and `B4` stand for. What is none of these is left as it is."""
        return tuple(dict.fromkeys(hex_ for entry in entries for hex_ in self.atlas.stretch(entry)))

    def carrier_of(self, name: str) -> str | None:
        """A unit that is only said to be `loaded` rides in the transport in its hex."""
        rider = self.units[name]
        if rider.on or "loaded" not in rider.status:
            return rider.on
        beside = (other for other, counter in self.units.items() if counter.hex == rider.hex)
        return next((other for other in beside if self.kinds[own_kind(other)].has("transport")), "")

    @property
    def sheet(self) -> Sheet:
        if self.generated and not self.map.boards:
            rows = (self.options.maps or self.size.maps).split("/")
            return Sheet(title="Generated battle", boards=tuple(tuple(row.split()) for row in rows))
        return self.map

    @cached_property
    def atlas(self) -> Atlas:
        return atlas_of(self.sheet, self.boards, self.terrain)

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        """By type, and for a scenario's units by `own_kind`."""
        kinds = {name: Kind(name, printed) for name, printed in self.types.items()}
        for name, counter in self.units.items():
            printed = laid_over(self.types.get(counter.type, UnitType()), counter, UnitType.__struct_fields__)
            kinds[own_kind(name)] = Kind(counter.type or counter.target or "unit", printed)
        return kinds


def own_kind(unit: str) -> str:
    return f"#{unit}"

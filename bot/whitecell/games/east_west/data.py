"""The schema of rules/east_west: maps, forces, tables and options."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from whitecell.engine.names import fold
from whitecell.games.east_west.maps.atlas import Atlas, atlas_of
from whitecell.games.east_west.maps.sheets import Sheet, Side, Theatre
from whitecell.kits.hexes.grid import Hex

Count = Annotated[int, Meta(ge=0, le=999)]
Positive = Annotated[int, Meta(ge=1, le=999)]
Face = Annotated[int, Meta(ge=1, le=7)]
"""The least that a die must show. 7 is never."""
Totals = tuple[Annotated[int, Meta(ge=2, le=12)], ...]
Line = Literal["favourable", "even", "unfavourable"]
Band = Literal["better", "worse"]
Target = Literal["base", "armour", "infantry"]
Outcome = Literal["AE", "A2/3R", "A2", "A1", "N", "D1", "D2", "D2/3R", "DE"]
Role = Literal["troops", "launcher", "missile base", "airfield", "carrier", "vstol", "partisan"]


class UnitType(Struct, frozen=True, omit_defaults=True):
    title: str
    symbol: tuple[str, ...]
    role: Role = "troops"
    move: Count = 0
    range: Count = 0
    target: Target | None = None
    foot: bool = False
    airborne: bool = False
    marine: bool = False
    desert: Count = 0
    """Movement lost by a move wholly in desert."""
    marsh: Count = 0
    """Extra cost of a marsh hex."""


class Nation(Struct, frozen=True, omit_defaults=True):
    side: Side
    home: tuple[str, ...] = ()
    """Where its units may set up. The first is its own country."""
    bloc: Literal["soviet", "pact", "cuban", "arab", "african"] | None = None
    home_bonus: Count = 0
    forward: str | None = None
    """Where one of its divisions may start under EW-O14."""


class Counter(Struct, frozen=True, omit_defaults=True):
    nation: str
    type: str
    strength: Count = 0
    back: Count | None = None
    """The reduced side. Without it, half the strength, rounded up."""
    at: Hex | None = None
    """Its hex in the ready set-up. Without one, it starts off the map."""
    origin: str | None = None
    """Where a reserve waits."""
    turn: Positive = 1
    """When a reserve is ready."""
    aboard: str | None = None

    @property
    def reduced_strength(self) -> int:
        return (self.strength + 1) // 2 if self.back is None else self.back


class Route(Struct, frozen=True, omit_defaults=True):
    origins: tuple[str, ...]
    sectors: Annotated[tuple[str, ...], Meta(min_length=1)]
    ports: Annotated[tuple[str, ...], Meta(min_length=1)]
    beyond_channel: tuple[str, ...] = ()
    """Ports that open with the Danish straits."""


class Costs(Struct, frozen=True):
    strait: Count
    river: Count
    woods: Count
    mountain: Count
    beside_enemy: Count
    leaving_enemy: Count


class Movement(Struct, frozen=True):
    costs: Costs
    stack: Positive
    rough_stack: Positive
    supply_depth: Positive
    supply_loss: Count
    sea_range: Positive
    sea_transfers: Count
    drop_lost_on: Face
    departures: Positive
    partisans: Count


class Column(Struct, frozen=True, array_like=True):
    attack: Positive
    defence: Positive
    results: Annotated[tuple[Outcome, ...], Meta(min_length=6, max_length=6)]

    @property
    def name(self) -> str:
        return f"{self.attack}:{self.defence}"


class Combat(Struct, frozen=True):
    columns: Annotated[tuple[Column, ...], Meta(min_length=1)]
    """The worst odds first."""
    rout_hexes: Annotated[tuple[Annotated[int, Meta(ge=1, le=4)], ...], Meta(min_length=1)]
    river: Count
    mountain: Count
    mixed_nations: Count
    cuban: Count
    support: Count
    advance: Positive


class Hits(Struct, frozen=True, array_like=True):
    conventional: Totals
    nbc: Totals


class Strikes(Struct, frozen=True):
    missile: dict[Line, dict[Band, dict[Target, Hits]]]
    air: dict[Line, dict[Band, dict[Target, Hits]]]
    nbc_clears: dict[Line, Totals]
    reduced_loses: Count
    place_hits: Positive


class Air(Struct, frozen=True):
    interceptor_range: Positive
    bomber_range: Positive
    support_range: Count
    vstol_depth: Count
    flak_range: Count
    flak_hits_on: dict[Band, Face]


class Transport(Struct, frozen=True):
    points: dict[Side, Positive]
    least: Count
    sectors: tuple[str, str, str]
    """The middle one touches both others."""
    turns: tuple[Positive, ...]
    losses: dict[Positive, Annotated[tuple[Count, ...], Meta(min_length=6, max_length=6)]]
    """By the least difference: the combat points lost on each face of the die."""


class Scoring(Struct, frozen=True):
    actual: Count
    moral: Count
    nbc: Count
    neutrality: Count


class Options(Struct, frozen=True):
    contamination: Annotated[bool, Meta(description="An NBC hit closes its hex for good (EW-O1)")] = False
    carrier: Annotated[bool, Meta(description="A US carrier sails in the Middle East (EW-O2)")] = False
    flak: Annotated[bool, Meta(description="Mobile launchers fire at passing aircraft (EW-O3)")] = False
    rough_stacking: Annotated[bool, Meta(description="One unit a hex in rough ground (EW-O4)")] = False
    sea_shields: Annotated[bool, Meta(description="No +1 for an enemy across a strait (EW-O5)")] = False
    easy_withdrawal: Annotated[bool, Meta(description="The +2 to leave is for open ground (EW-O6)")] = False
    minimum_move: Annotated[bool, Meta(description="A unit can always move one hex (EW-O7)")] = False
    risky_drops: Annotated[bool, Meta(description="A drop rolls for each spare interceptor (EW-O8)")] = False
    hard_retreats: Annotated[bool, Meta(description="Vehicles suffer in rough retreats (EW-O9)")] = False
    woods_defence: Annotated[bool, Meta(description="Woods defend as mountains do (EW-O10)")] = False
    city_defence: Annotated[bool, Meta(description="Foot is doubled in cities (EW-O11)")] = False
    home_defence: Annotated[bool, Meta(description="Some armies fight harder at home (EW-O12)")] = False
    river_advance: Annotated[bool, Meta(description="One unit may advance over a river (EW-O13)")] = False
    forward_allies: Annotated[bool, Meta(description="Dutch and Belgians start forward (EW-O14)")] = False
    positional_codes: Annotated[bool, Meta(description="A reply has a mark for each digit in turn")] = False
    solving_hints: Annotated[bool, Meta(description="A hint for a guess gives the best one")] = False
    close_victory: Annotated[bool, Meta(description="A lead of 1 wins a map, so few games are drawn")] = False
    ready_setup: Annotated[bool, Meta(description="Skip the set-up and use the ready one")] = False


class Data(Struct, frozen=True, dict=True):
    turns: Positive
    base_spacing: Count
    code_lasts: Positive
    types: dict[str, UnitType]
    nations: dict[str, Nation]
    movement: Movement
    combat: Combat
    strikes: Strikes
    air: Air
    transport: Transport
    scoring: Scoring
    sheets: dict[str, Sheet]
    theatres: Annotated[dict[str, Theatre], Meta(min_length=1)]
    units: dict[str, Counter]
    routes: dict[str, Route] = {}
    hints: dict[Positive, dict[str, str]] = {}
    """By turn, then by the prompt's kind."""
    options: Options = Options()

    def winning_lead(self, map_: str) -> int:
        """EW-49: the least for a moral victory."""
        return min(1, self.theatres[map_].moral) if self.options.close_victory else self.theatres[map_].moral

    @cached_property
    def atlas(self) -> Atlas:
        return atlas_of(self.sheets, self.theatres)

    @cached_property
    def kinds(self) -> dict[str, UnitType]:
        """Each unit's type."""
        return {name: self.types[counter.type] for name, counter in self.units.items()}

    @cached_property
    def spellings(self) -> dict[str, str]:
        return {fold(name): name for name in self.units}

    @cached_property
    def sides(self) -> dict[str, Side]:
        """Each unit's side."""
        return {name: self.nations[counter.nation].side for name, counter in self.units.items()}

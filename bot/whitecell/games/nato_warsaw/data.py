"""The schema of `rules/nato_warsaw`, and the names that the rules mention."""

from typing import Annotated

from msgspec import Meta, Struct

from whitecell.engine.errors import DataError
from whitecell.kits.areas.data import AreaData, Forces, Money, Pips, Small, check_armies, check_known

WARSAW, NATO, CHINA, USA = POWERS = ("warsaw", "nato", "china", "usa")
WEST = (NATO, USA)
COASTS = ("Eastern United States", "Western United States")
AMERICAS = ("north america", "americas", "south america")
"""Groups of areas."""
HELICOPTERS = ("helicopter", "chinook", "troop helicopter")
CUBA = "West Indies"
FLAK_HITS_ON = 1
_NAMED_AREAS = (
    *COASTS,
    CUBA,
    *("India", "Pakistan", "Afghanistan", "Japan", "South Korea", "Finland"),
    *("Iraq", "Syria", "Trans-Jordan", "Saudi Arabia", "Egypt", "Libya", "Algeria"),
)
_NAMED_UNITS = (*HELICOPTERS, "infantry", "tank", "fighter", "bomber", "cruiser", "seal", "missile", "spy")

TOPICS = {
    "turn": "NW-B1",
    "units": "NW-B2",
    "battle": "NW-B3",
    "move": "NW-B4",
    "landing": "NW-B5",
    "transport": "NW-B6",
    "submarine": "NW-B7",
    "raid": "NW-B8",
    "place": "NW-B9",
    "capital": "NW-B10",
    "canal": "NW-B10",
    "research": "NW-B11",
    "airlift": "NW-35",
    "prices": "NW-1",
    "secret": "NW-27",
}
"""The rule that the area kit cites for each of its topics."""

Factor = Annotated[int, Meta(ge=1, le=9)]


class Options(Struct, frozen=True):
    max_rounds: Annotated[
        int, Meta(ge=0, le=999, description="After this round the greatest gain in income wins (0: never)")
    ]
    dear_guards: Annotated[bool, Meta(description="Guards cost 4, and Warsaw may have only 4")]


class Courting(Struct, frozen=True):
    succeeds_on: Pips
    rates: dict[str, dict[str, Small]]
    south_america_wakes: Small


class Cuba(Struct, frozen=True):
    price: Money
    army: Forces
    navy: Forces


class Israel(Struct, frozen=True):
    arabs: dict[str, Forces]
    defenders: Forces
    ground_hits_on: Pips
    air_hits_on: Pips
    kills: Factor


class Opening(Struct, frozen=True):
    targets: list[str]
    reserve: Forces
    korea_price: Money
    finnish_kills: Factor
    afghan_bonus: Small
    second_attack_needs: Pips
    afghan_defence: Pips = 0
    """The least that Afghanistan's own troops defend on."""


class Truce(Struct, frozen=True):
    ends: Small
    china_bonus: Money


class Defeat(Struct, frozen=True):
    surrender_price: Money
    coasts_price: Money
    britain_price: Money
    britain_forces: Forces
    major_value: Small


class Missiles(Struct, frozen=True):
    fails_on: Annotated[int, Meta(ge=2, le=7)]
    half_works_on: dict[str, Pips]
    range: dict[str, Small]
    consent_needs: Pips
    neutral_answer_needs: Pips
    closed_rounds: Small
    lasting_damage: Small


class Spies(Struct, frozen=True):
    theft_needs: Pips
    caught_after_success: Pips
    caught_after_failure: Pips
    saboteur_dies_on: Pips
    defection_needs: Pips


class DearGuards(Struct, frozen=True):
    price: Annotated[int, Meta(ge=1, le=99)]
    limit: Small


class Special(Struct, frozen=True):
    dear_guards: DearGuards
    marines_in_area: Small
    national_guard: Forces
    nato_loose_placements: Small
    china_infantry_factor: Factor
    sun_tzu_attack: Pips
    airborne_spetsnaz_attack: Pips
    seal_assault: Pips
    helicopter_deck_defence: Pips
    run_deep_on: Pips
    intercepted_bomber_attack: Pips
    interceptor_against_bombers: Pips


class Technology(Struct, frozen=True):
    heavy_bomber_dice: Factor
    infra_red_attack: Pips
    stealth_units: Small
    stealth_submarine_attack: Pips
    cruise_hits_on: Pips
    cruise_range: dict[str, Small]
    cruise_dice: dict[str, Factor]


class Data(AreaData, frozen=True, kw_only=True):
    options: Options
    courting: Courting
    cuba: Cuba
    israel: Israel
    opening: Opening
    truce: Truce
    defeat: Defeat
    missiles: Missiles
    spies: Spies
    special: Special
    technology: Technology
    tie_goes_to: str = ""
    """The power that wins alone if it shares the lead at the round limit."""
    head_starts: dict[str, int] = {}  # noqa: RUF012 - msgspec copies the default
    """By power, what is added to its gain in income at the round limit."""


def check(data: Data) -> None:
    for table, needed in (("powers", POWERS), ("land", _NAMED_AREAS), ("units", _NAMED_UNITS)):
        for name in needed:
            if name not in getattr(data, table):
                raise DataError((table,), f"The rules mention {name}, so it cannot be taken away.")
    for path, areas in ((("opening", "targets"), data.opening.targets), (("israel",), data.israel.arabs)):
        for area in areas:
            check_known(path, "land area", area, data.land)
    for power in data.head_starts:
        check_known(("head_starts", power), "power", power, data.powers)
    buyable = [*data.land, *{area.group for area in data.land.values()}]
    for power, rates in data.courting.rates.items():
        for name in rates:
            check_known(("courting", "rates", power, name), "area or group", name, buyable)
    forces: dict[tuple[str, ...], str] = {
        ("cuba", "army"): data.cuba.army,
        ("cuba", "navy"): data.cuba.navy,
        ("israel", "defenders"): data.israel.defenders,
        ("opening", "reserve"): data.opening.reserve,
        ("defeat", "britain_forces"): data.defeat.britain_forces,
        ("special", "national_guard"): data.special.national_guard,
    }
    forces |= {("israel", "arabs", area): army for area, army in data.israel.arabs.items()}
    check_armies(data, forces)

"""What missiles and bombers share: the tables, the targets, NBC warheads and the damage."""

from collections.abc import Sequence
from typing import NamedTuple

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.games.east_west.combat.damage import eliminate, lose_step
from whitecell.games.east_west.data import Band, Line, Target, Totals
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps import neutrals
from whitecell.games.east_west.maps.sheets import ENEMY, Side
from whitecell.games.east_west.slots import flag
from whitecell.games.east_west.state import Mark, Mission, Play, State
from whitecell.kits.hexes.grid import Hex

NBC = flag("nbc", "Which warhead?", "NBC warhead", "About twice the chance; its first user pays for each")


class Aim(NamedTuple):
    """The numbers that one strike needs. The preview, the roll and the computer all read these."""

    line: Line
    band: Band
    hits: dict[Target, Totals]
    clears: Totals
    skipped: int
    """The numbers that a reduced launcher has lost."""

    def chance(self, target: Target) -> float:
        return chance({*self.hits[target], *self.clears})


def chance(totals: Sequence[int] | set[int]) -> float:
    return sum(6 - abs(total - 7) for total in set(totals)) / 36


def line_for(state: State, side: Side) -> Line:
    """EW-7: the striker gains by knowing the defence code, and suffers if its attack code is known."""
    sees = state.codes[ENEMY[side]]["defence"].broken is not None
    is_seen = state.codes[side]["attack"].broken is not None
    return "even" if sees == is_seen else "favourable" if sees else "unfavourable"


def band_for(field: Field, mission: Mission) -> Band:
    """EW-51, EW-56, EW-57."""
    gate = field.atlas.gates.get(mission.source)
    nation = gate.air if gate else field.data.units[mission.source].nation
    better = field.atlas.theatre(mission.target).better_band
    return "better" if mission.side in better or nation in better else "worse"


def aim(field: Field, mission: Mission) -> Aim:
    strikes, missile = field.data.strikes, mission.duty == "missile"
    line, band = line_for(field.state, mission.side), band_for(field, mission)
    rows = (strikes.missile if missile else strikes.air)[line][band]
    skipped = strikes.reduced_loses if missile and field.units[mission.source].reduced else 0
    printed = {target: row.nbc if mission.nbc else row.conventional for target, row in rows.items()}
    lost = {total for totals in printed.values() for total in totals[:skipped]}
    clears = tuple(total for total in strikes.nbc_clears[line] if mission.nbc and total not in lost)
    return Aim(line, band, {target: totals[skipped:] for target, totals in printed.items()}, clears, skipped)


def is_ruin(field: Field, hex_: Hex) -> bool:
    return field.state.hits.get(hex_, 0) >= field.data.strikes.place_hits or hex_ in field.state.contaminated


def town_at_stake(field: Field, side: Side, hex_: Hex, nbc: bool = False) -> bool:
    """An enemy town that the side has yet to score or, under EW-O1, one of its own that it has lost."""
    if hex_ not in field.atlas.towns or hex_ not in field.atlas.owner or is_ruin(field, hex_):
        return False
    marker = field.state.markers.get(hex_)
    if field.atlas.owner[hex_] == side:
        return nbc and field.data.options.contamination and marker == ENEMY[side]
    return marker != side


def targets_in(field: Field, side: Side, hex_: Hex, nbc: bool = False) -> dict[Target, list[str]]:
    """EW-12, EW-13: what a strike on the hex can hit, by row of the table. A town counts as armour."""
    found: dict[Target, list[str]] = {}
    if field.holder(hex_) == side:
        return found
    for name in field.stacks.get(hex_, ()):
        if target := field.kinds[name].target:
            found.setdefault(target, []).append(name)
    if town_at_stake(field, side, hex_, nbc):
        found.setdefault("armour", [])
    return found


def all_targets(field: Field, side: Side) -> list[Hex]:
    lost = [hex_ for hex_, holder in field.state.markers.items() if holder != side]
    candidates = dict.fromkeys([*field.stacks, *field.atlas.objectives[side], *lost])
    return [hex_ for hex_ in candidates if targets_in(field, side, hex_, nbc=True)]


def check_target(field: Field, mission: Mission) -> None:
    if not targets_in(field, mission.side, mission.target, mission.nbc):
        place = field.atlas.label(mission.target)
        if any(gate.air and gate.hex == mission.target for gate in field.atlas.gates.values()):
            raise OrderError(f"The aircraft at entry hex {place} cannot be struck.", "EW-13")
        if field.holder(mission.target) == mission.side:
            raise OrderError(f"Your own units are at {place}.", "EW-11")
        raise OrderError(f"There is no enemy unit, city or industry to strike at {place}.", "EW-11")


def pays_for_nbc(field: Field, mission: Mission) -> bool:
    """EW-15."""
    first = field.state.first_nbc.get(field.atlas.map_of[mission.target], mission.side)
    return mission.nbc and first == mission.side


def violates_neutrality(field: Field, mission: Mission) -> bool:
    """EW-55: only units that belong in a country neutral to both sides may be struck there freely."""
    hex_ = mission.target
    if hex_ not in field.atlas.owner and not any(
        neutrals.trespasses(field, name, hex_) for name in field.at(hex_)
    ):
        return False
    return neutrals.is_neutral(field, mission.side, hex_)


def _in_all(share: float, arrives: float) -> str:
    return f"{share * arrives:.0%}" + f" ({share:.0%} if it gets through)" * (arrives < 1)


def _needs(field: Field, mission: Mission, numbers: Aim, arrives: float) -> list[str]:
    hex_ = mission.target
    lines = [
        f"{mission.source} at {field.atlas.label(hex_)}: {numbers.line} line (EW-7), {numbers.band} band."
    ]
    if numbers.skipped:
        lines.append(f"It is reduced, so it has lost its first {numbers.skipped} numbers (EW-42).")
    for target, units in targets_in(field, mission.side, hex_, mission.nbc).items():
        if target == "armour" and town_at_stake(field, mission.side, hex_, mission.nbc):
            units = [*units, field.atlas.names[hex_]]
        needs = ", ".join(map(str, sorted({*numbers.hits[target], *numbers.clears}))) or "nothing"
        lines.append(
            f"{names.listing(units)} ({target}): hit on {needs}, {_in_all(numbers.chance(target), arrives)}."
        )
    return lines


def preview(field: Field, mission: Mission, arrives: float = 1) -> str:
    """`arrives` is the chance that the strike gets past all that could stop it."""
    numbers = aim(field, mission)
    lines = _needs(field, mission, numbers, arrives)
    if mission.nbc:
        price = (
            f"costs {field.data.scoring.nbc} political point" if pays_for_nbc(field, mission) else "is free"
        )
        lines.append(
            f"NBC clears the hex {_in_all(chance(numbers.clears), arrives)} of the time, and {price} (EW-15)."
        )
    if violates_neutrality(field, mission):
        lines.append("The hex is neutral, which costs a political point (EW-46).")
    return "\n".join(lines)


def declare(play: Play, field: Field, mission: Mission, text: str, rule: str) -> None:
    play.state.missions.append(mission)
    play.say(f"{text}{' with an NBC warhead' * mission.nbc}.", rule)
    if pays_for_nbc(field, mission):
        map_ = field.atlas.map_of[mission.target]
        play.state.first_nbc[map_] = mission.side
        play.state.penalties[map_][mission.side] += play.data.scoring.nbc
        play.say(
            f"{mission.side.title()} used NBC first, and loses {play.data.scoring.nbc} political point.",
            "EW-15",
            news="story",
        )
    if mission.duty != "interceptor" and violates_neutrality(field, mission):
        neutrals.charge(play, mission.side, mission.target, f"{mission.source} strikes")


def resolve(play: Play, missions: Sequence[Mission]) -> None:
    """The strikes land together: a launcher that is hit has already fired with its full numbers."""
    field = Field(play)
    for mission, numbers in [(mission, aim(field, mission)) for mission in missions]:
        mission.spent = True
        dice = [play.dice.roll(mission.side, f"{mission.source} strike") for _ in range(2)]
        roll = sum(dice)
        rows = [*_needs(field, mission, numbers, 1), f"The dice were {dice[0]} + {dice[1]} = {roll}."]
        effects = _land(play, field, mission, numbers, roll)
        play.state.marks.append(Mark("hit" if effects else "miss", mission.side, [mission.target]))
        rule = "EW-14" if mission.nbc else "EW-11" if mission.duty == "missile" else "EW-18"
        head = f"{mission.source} rolls {roll} at {field.atlas.label(mission.target)} ({numbers.line})"
        play.say(
            f"{head}: {'; '.join(effects) or 'a miss'}.",
            rule,
            news="turn" if effects else None,
            why="\n".join(rows),
        )


def _land(play: Play, field: Field, mission: Mission, numbers: Aim, roll: int) -> list[str]:
    hex_, clears = mission.target, roll in numbers.clears
    targets = targets_in(field, mission.side, hex_, mission.nbc)
    struck = [target for target in targets if clears or roll in numbers.hits[target]]
    if struck and mission.duty == "missile" and (guard := _carrier_guard(field, hex_)):
        guard.spent = True
        return [f"{guard.source} shoots the missile down (EW-O2)"]
    effects = []
    for name in [name for target in struck for name in targets[target]]:
        effects.append(eliminate(field, name) if clears else lose_step(play, field, name))
    if "armour" in struck and town_at_stake(field, mission.side, hex_):
        effects.append(_hit_town(field, mission.side, hex_))
    if struck and mission.nbc and field.data.options.contamination and hex_ not in field.state.contaminated:
        field.state.contaminated.append(hex_)
        field.state.markers.pop(hex_, None)
        effects.append("the hex is closed for good (EW-O1)")
    return effects


def _hit_town(field: Field, side: Side, hex_: Hex) -> str:
    """EW-46, EW-47."""
    field.state.hits[hex_] = field.state.hits.get(hex_, 0) + 1
    if not is_ruin(field, hex_):
        return f"{field.atlas.names[hex_]} is damaged"
    field.state.markers[hex_] = side
    return f"{field.atlas.names[hex_]} is destroyed"


def _carrier_guard(field: Field, hex_: Hex) -> Mission | None:
    """EW-O2: one of the carrier's own aircraft, on patrol over it, that has stopped nothing yet."""
    for mission in field.state.missions:
        counter = field.data.units.get(mission.source)
        on_station = mission.duty == "interceptor" and mission.target == hex_ and not mission.spent
        if on_station and counter and counter.aboard in field.at(hex_):
            return mission
    return None

"""What a strike can expect to gain, when NBC pays, and where the missiles go."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from whitecell.games.east_west.computer.doctrine import Doctrine
from whitecell.games.east_west.computer.values import UNIT, Values
from whitecell.games.east_west.data import Target
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, Side
from whitecell.games.east_west.state import Duty, Mission
from whitecell.games.east_west.strikes import effects
from whitecell.games.east_west.strikes.air_groups import idle_groups
from whitecell.games.east_west.strikes.missiles import AimMissiles, deck_aircraft, in_range, loaded_bases
from whitecell.kits.hexes.grid import Hex

FIRST_STEP = 0.4
"""The share of a base's worth that goes with its first step."""
ANSWER = 0.8
"""What each of the enemy's free answers to NBC costs, in fines."""


class Strike(NamedTuple):
    gain: float
    mission: Mission


class Targets:
    """One side's targets, valued in political points. Each strike placed lowers the next one's gain."""

    def __init__(self, field: Field, doctrine: Doctrine, side: Side) -> None:
        self.field, self.doctrine, self.side, self.values = field, doctrine, side, Values(field)
        self.hexes = effects.all_targets(field, side)
        self.stakes, self._chances, self._unused = cache(self._stakes), cache(self._aim), cache(self._sources)
        self._aimed: dict[Hex, list[Mission]] = {}
        for mission in field.state.missions:
            if mission.side == side and mission.duty != "interceptor" and not mission.spent:
                self._aimed.setdefault(mission.target, []).append(mission)

    def place(self, mission: Mission) -> None:
        self.field.state.missions.append(mission)
        self._aimed.setdefault(mission.target, []).append(mission)
        if mission.nbc:
            self.field.state.first_nbc.setdefault(self.field.atlas.map_of[mission.target], self.side)

    def best(self, source: str, duty: Duty, hexes: Iterable[Hex]) -> Strike | None:
        return max(
            (self.strike(source, duty, hex_) for hex_ in hexes), key=lambda each: each.gain, default=None
        )

    def strike(self, source: str, duty: Duty, hex_: Hex, after: Iterable[Mission] = ()) -> Strike:
        """With the better warhead. `after` are strikes on the hex that are not placed yet."""
        field, map_ = self.field, self.field.atlas.map_of[hex_]
        plain, nbc = (Mission(self.side, source, duty, hex_, each) for each in (False, True))
        before = [*self._aimed.get(hex_, ()), *after]
        gain, first = self.gain(plain, before), field.state.first_nbc.get(map_)
        fine = self.doctrine.scruple * field.data.scoring.nbc * (first != ENEMY[self.side])
        surplus = self.gain(nbc, before) - gain - fine
        if not first and surplus > 0:
            surplus -= (
                ANSWER * fine * self._unused(ENEMY[self.side], map_) / max(1, self._unused(self.side, map_))
            )
        if hex_ not in field.atlas.owner and effects.violates_neutrality(field, plain):
            gain -= field.data.scoring.neutrality
        return Strike(gain + surplus, nbc) if surplus > 0 else Strike(gain, plain)

    def gain(self, mission: Mission, before: Iterable[Mission] = ()) -> float:
        """Its hit takes a first step if those before it all miss, and the last if one of them hits."""
        map_, value = self.field.atlas.map_of[mission.target], 0.0
        hits, clears = self._chances(mission.source, mission.duty, mission.nbc, map_)
        for target, first, second in self.stakes(mission.target, mission.nbc):
            none, one = 1.0, 0.0
            for other in before:
                chance = self._chances(other.source, other.duty, other.nbc, map_)[0][target]
                none, one = none * (1 - chance), one * (1 - chance) + none * chance
            value += hits[target] * (none * first + one * second) + clears * none * second
        return value

    def _aim(self, source: str, duty: Duty, nbc: bool, map_: str) -> tuple[dict[Target, float], float]:
        anywhere = next(iter(self.field.atlas.grids[map_]))
        numbers = effects.aim(self.field, Mission(self.side, source, duty, anywhere, nbc))
        return {target: numbers.chance(target) for target in numbers.hits}, effects.chance(numbers.clears)

    def _stakes(self, hex_: Hex, nbc: bool) -> list[tuple[Target, float, float]]:
        """For each row of the table, what a first and a second hit are worth."""
        field, found = self.field, []
        for target, units in effects.targets_in(field, self.side, hex_).items():
            steps = [self._steps(name) for name in units]
            spoilt = nbc and field.data.options.contamination
            if target == "armour" and effects.town_at_stake(field, self.side, hex_) and not spoilt:
                share = self.doctrine.first_hit * bool(self.values.turns_left)
                steps.append((1 - share, 0) if field.state.hits.get(hex_) else (share, 1 - share))
            if (
                units
                and units == field.troops(hex_)
                and (town := self.values.scoring(ENEMY[self.side], hex_))
            ):
                steps.append((town, 0) if all(field.units[name].reduced for name in units) else (0, town))
            found.append((target, sum(first for first, _ in steps), sum(second for _, second in steps)))
        return found

    def _steps(self, name: str) -> tuple[float, float]:
        field, values = self.field, self.values
        if field.kinds[name].role == "troops":
            whole: float = field.strength(name) + UNIT
            last: float = field.data.units[name].reduced_strength + UNIT
        else:
            whole = (
                self.doctrine.installation
                * values.turns_left
                * (1 + (field.kinds[name].role == "airfield") / 2)
            )
            last = (1 - FIRST_STEP) * whole
        if field.units[name].reduced:
            return values.strength * last, 0
        return values.strength * (whole - last), values.strength * last

    def _sources(self, side: Side, map_: str) -> int:
        """The strikes that a side has yet to place this turn."""
        field, used = self.field, {mission.source for mission in self.field.state.missions}
        launchers = sum(
            bool(field.kinds[name].range) for name in field.on_map(side, [map_]) if name not in used
        )
        return launchers + len(idle_groups(field, side, "bomber", [map_]))


def missile_order(targets: Targets, name: str) -> str | None:
    strike = targets.best(name, "missile", in_range(targets.field, name, targets.hexes))
    if not strike or strike.gain < 0 or not targets.stakes(strike.mission.target, False):
        return None
    targets.place(strike.mission)
    return f"missile {name} at {strike.mission.target}{' nbc' * strike.mission.nbc}"


def aim_missiles(targets: Targets, step: AimMissiles) -> list[str]:
    field = targets.field
    orders = [missile_order(targets, name) for name in loaded_bases(field, step.side, step.maps)]
    threatened = {each.target for each in field.state.missions if each.side != step.side}
    for name in deck_aircraft(field, step.side, step.maps)[:1]:
        if field.hex(field.data.units[name].aboard or "") in threatened:
            orders.append(f"guard {name}")
    return [order for order in orders if order]

"""Chooses targets for missiles and aircraft, by the damage that each can expect to do."""

from collections import Counter
from collections.abc import Iterable, Sequence

from whitecell.games.east_west.computer.doctrine import Doctrine
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, Side
from whitecell.games.east_west.state import Duty, Mission
from whitecell.games.east_west.strikes import effects
from whitecell.games.east_west.strikes.air import FlyMissions, over, patrolling, raided
from whitecell.games.east_west.strikes.air_groups import radius
from whitecell.games.east_west.strikes.missiles import AimMissiles, deck_aircraft, in_range, loaded_bases
from whitecell.kits.hexes.grid import Hex


def worth(field: Field, doctrine: Doctrine, mission: Mission, numbers: effects.Aim) -> float:
    side, hex_ = mission.side, mission.target
    turns_left = field.data.turns - field.state.turn
    value = 0.0
    for target, units in effects.targets_in(field, side, hex_).items():
        damage = sum(_step_worth(field, doctrine, name, turns_left) for name in units)
        if target == "armour" and effects.town_at_stake(field, side, hex_):
            damage += doctrine.point * (
                0.8 if field.state.hits.get(hex_) else doctrine.first_hit if turns_left else 0.1
            )
        value += numbers.chance(target) * damage
    fines = effects.pays_for_nbc(field, mission) + effects.violates_neutrality(field, mission)
    return value - doctrine.point * fines


def _step_worth(field: Field, doctrine: Doctrine, name: str, turns_left: int) -> float:
    if field.kinds[name].role != "troops":
        return doctrine.installation * turns_left
    return field.strength(name) * (1.4 if field.units[name].reduced else 0.6) * min(1, (turns_left + 1) / 3)


def best_strike(
    field: Field, doctrine: Doctrine, side: Side, source: str, duty: Duty, targets: Iterable[Hex]
) -> Mission | None:
    aimed = Counter(each.target for each in field.state.missions if each.side == side and not each.spent)
    best, most = None, 0.0
    aims: dict[tuple[str, bool], effects.Aim] = {}
    for hex_ in targets:
        map_ = field.atlas.map_of[hex_]
        # It never starts an NBC exchange, but answers one, since the answer is free.
        nbc = field.state.first_nbc.get(map_) == ENEMY[side]
        mission = Mission(side, source, duty, hex_, nbc)
        if (map_, nbc) not in aims:
            aims[map_, nbc] = effects.aim(field, mission)
        value = worth(field, doctrine, mission, aims[map_, nbc]) * doctrine.crowding ** aimed[hex_]
        if duty == "bomber" and patrolling(field, ENEMY[side], hex_):
            value *= 0.1
        if value > most:
            best, most = mission, value
    return best


def missile_order(field: Field, doctrine: Doctrine, name: str) -> str | None:
    side = field.sides[name]
    mission = best_strike(
        field,
        doctrine,
        side,
        name,
        "missile",
        in_range(field, name, effects.all_targets(field, side)),
    )
    if not mission:
        return None
    field.state.missions.append(mission)
    return f"missile {name} at {mission.target}{' nbc' * mission.nbc}"


def aim_missiles(field: Field, doctrine: Doctrine, step: AimMissiles) -> list[str]:
    orders = [missile_order(field, doctrine, name) for name in loaded_bases(field, step.side, step.maps)]
    threatened = {each.target for each in field.state.missions if each.side != step.side}
    for name in deck_aircraft(field, step.side, step.maps)[:1]:
        if field.hex(field.data.units[name].aboard or "") in threatened:
            orders.append(f"guard {name}")
    return [order for order in orders if order]


def fly_missions(field: Field, doctrine: Doctrine, step: FlyMissions) -> list[str]:
    side, orders = step.side, []
    targets = [hex_ for hex_ in effects.all_targets(field, side) if field.atlas.map_of[hex_] in step.maps]
    for group in step.idle(field, "bomber"):
        reach = radius(field, group)
        if mission := best_strike(
            field, doctrine, side, group.name, "bomber", (hex_ for hex_ in targets if hex_ in reach)
        ):
            field.state.missions.append(mission)
            orders.append(f"bomb {mission.target} from {group.name}{' nbc' * mission.nbc}")
    for group in step.idle(field, "interceptor"):
        reach = radius(field, group)
        wanted = (
            hex_ for hex_ in _patrols(field, side) if hex_ in reach and field.atlas.map_of[hex_] in step.maps
        )
        if hex_ := next(wanted, None):
            field.state.missions.append(Mission(side, group.name, "interceptor", hex_))
            orders.append(f"intercept {hex_} from {group.name}")
    return orders


def _patrols(field: Field, side: Side) -> Sequence[Hex]:
    """Enemy raids that would still get through, the least escorted first; then own raids, as escort."""

    def count(whose: Side, duty: Duty, hex_: Hex) -> int:
        return len(over(field.state, whose, duty, hex_))

    def outnumbered(hex_: Hex) -> int:
        return count(ENEMY[side], "interceptor", hex_) - count(side, "interceptor", hex_)

    raids = [
        hex_
        for hex_ in raided(field, ENEMY[side])
        if outnumbered(hex_) + count(ENEMY[side], "bomber", hex_) > 0
    ]
    return sorted(raids, key=outnumbered) + sorted(raided(field, side), key=outnumbered, reverse=True)

"""Leaving a battle: the attacker's retreat."""

from collections.abc import Iterable, Sequence

from whitecell.kits.areas.battles.combat import AIRBORNE, ATTACKER, DEFENDER, Combat, Combatant
from whitecell.kits.areas.battles.conquest import write_off
from whitecell.kits.areas.movement.execution import sail_with_aircraft
from whitecell.kits.areas.movement.routes import admits, shut_canal
from whitecell.kits.areas.odds.solver import describe, odds_of
from whitecell.kits.areas.situation import AreaPlay, by_power
from whitecell.kits.areas.state import Battle, Unit
from whitecell.kits.areas.world import World

PREVIEW_TRIALS = 1000


def current(world: World) -> Battle:
    assert world.state.battle
    return world.state.battle


def units_of(world: World, combatants: Iterable[Combatant]) -> list[Unit]:
    tags = {each.tag for each in combatants}
    return [unit for unit in world.at(current(world).area) if unit.tag in tags]


def side_power(battle: Battle, side: int) -> str:
    """The power that answers for a side."""
    return battle.defender if side == DEFENDER else battle.attacker


def side_names(world: World) -> list[str]:
    """For each side, every power that is still in the battle."""
    battle = current(world)
    return [
        world.whose(units) if units else world.name(side_power(battle, side))
        for side, units in enumerate(battle.combat.sides)
    ]


def tell_round(play: AreaPlay, world: World) -> None:
    battle = current(world)
    if battle.report:
        told = " ".join([f"Round {battle.combat.round}.", *battle.report])
        play.say(told.replace(" \n", "\n"), world.rules["battle"], why="\n".join(battle.reasons))
        battle.report, battle.reasons = [], []


def odds_lines(world: World, combat: Combat, area: str) -> list[str]:
    try:
        return describe(odds_of(combat, PREVIEW_TRIALS), area in world.data.land)
    except ValueError as too_large:
        return [str(too_large)]


def is_open_water(world: World, power: str, zone: str, other: str) -> bool:
    clear = not (world.foes(power, other) or other in world.state.battles or world.is_engaged(other))
    return clear and not shut_canal(world, power, zone, other)


def retreats(world: World) -> list[str]:
    battle = current(world)
    if all(each.layer in AIRBORNE for each in battle.combat.sides[ATTACKER]):
        return []
    units = units_of(world, battle.combat.sides[ATTACKER])
    if battle.area in world.data.land:
        friendly = (area for area in battle.origins if not world.is_attack(battle.attacker, area))
        return [area for area in friendly if admits(world, battle.attacker, battle.area, area, units)]
    ships = [unit for unit in units if world.domain(unit) != "air"][:1]
    return [z for z in battle.origins for ship in ships if can_fall_back(world, ship, battle.area, z)]


def can_fall_back(world: World, ship: Unit, zone: str, other: str) -> bool:
    """Enemies too weak to have stopped it on the way in do not stop it on the way out."""
    busy = other in world.state.battles or world.is_engaged(other)
    return world.passage(ship, other).clear and not busy and not shut_canal(world, ship.power, zone, other)


def can_retreat(world: World) -> bool:
    """Aircraft alone need nowhere to go: they land later."""
    return bool(retreats(world)) or all(
        each.layer in AIRBORNE for each in current(world).combat.sides[ATTACKER]
    )


def break_off(play: AreaPlay, world: World, area: str | None) -> None:
    """All the attackers leave. Troops with nowhere to go are lost."""
    battle = current(world)
    units = units_of(world, battle.combat.sides[ATTACKER])
    surface = [unit for unit in units if world.domain(unit) != "air"]
    where = f" to {area}" if area else ""
    for power, own in by_power(units).items():
        told = f"{world.name(power)} retreats{where} with {world.describe(own)}."
        play.say(told, world.rules["battle"], news="turn")
    leave(world, ATTACKER, units, area)
    if area is None:
        write_off(play, world, battle.area, surface, "There is no way back.", world.rules["battle"])


def leave(world: World, side: int, units: Sequence[Unit], area: str | None) -> None:
    battle, tags = current(world), {unit.tag for unit in units}
    battle.combat.sides[side][:] = [each for each in battle.combat.sides[side] if each.tag not in tags]
    surface = [unit for unit in units if world.domain(unit) != "air"]
    for unit in units:
        unit.tag = 0
        if side == ATTACKER:
            unit.fought, unit.spent = True, unit in surface
        for passenger in unit.cargo:
            passenger.bound = ""
    if area:
        sail_with_aircraft(world, surface, battle.area, area)
    world.forget()


def submarines(world: World, side: int) -> list[Combatant]:
    return [each for each in current(world).combat.sides[side] if each.layer in ("submarine", "deep")]

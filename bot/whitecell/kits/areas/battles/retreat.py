"""Leaving a battle: the attacker's retreat, and either side's submarines slipping away."""

from collections.abc import Iterable, Sequence
from typing import Any

from whitecell.engine.orders.standing import Standing
from whitecell.engine.rules.play import Prompt, Step
from whitecell.kits.areas.battles.combat import AIRBORNE, ATTACKER, DEFENDER, Combat, Combatant
from whitecell.kits.areas.battles.conquest import destroy
from whitecell.kits.areas.movement.execution import sail_with_aircraft
from whitecell.kits.areas.movement.routes import shut_canal
from whitecell.kits.areas.odds.solver import describe, odds_of
from whitecell.kits.areas.state import Battle, Unit
from whitecell.kits.areas.world import AnyPlay, World

PREVIEW_TRIALS = 1000
SUBMARINES = Standing(
    "submarines",
    "Defending submarines",
    {
        "helpless": "Withdraw when they have nothing to fire at",
        "withdraw": "Withdraw at the first chance",
        "stay": "Always stay",
        "ask": "Ask me",
    },
)


def current(world: World) -> Battle:
    assert world.state.battle
    return world.state.battle


def units_of(world: World, combatants: Iterable[Combatant]) -> list[Unit]:
    tags = {each.tag for each in combatants}
    return [unit for unit in world.at(current(world).area) if unit.tag in tags]


def tell_round(play: AnyPlay, world: World) -> None:
    battle = current(world)
    if battle.report:
        told = " ".join([f"Round {battle.combat.round}.", *battle.report])
        play.say(told.replace(" \n", "\n"), world.rules["battle"])
        battle.report = []


def odds_lines(world: World, combat: Combat, area: str) -> list[str]:
    try:
        return describe(odds_of(combat, PREVIEW_TRIALS), area in world.data.land)
    except ValueError as too_large:
        return [str(too_large)]


def is_open_water(world: World, power: str, zone: str, other: str) -> bool:
    clear = not world.foes(power, other) and other not in world.state.battles
    return clear and not shut_canal(world, power, zone, other)


def retreats(world: World) -> list[str]:
    battle = current(world)
    if all(each.layer in AIRBORNE for each in battle.combat.sides[ATTACKER]):
        return []
    if battle.area in world.data.land:
        units = units_of(world, battle.combat.sides[ATTACKER])
        friendly = (area for area in battle.origins if not world.is_attack(battle.attacker, area))
        return [area for area in friendly if world.may_retreat_to(units, area)]
    return [zone for zone in battle.origins if is_open_water(world, battle.attacker, battle.area, zone)]


def can_retreat(world: World) -> bool:
    """Aircraft alone need nowhere to go: they land later."""
    return bool(retreats(world)) or all(
        each.layer in AIRBORNE for each in current(world).combat.sides[ATTACKER]
    )


def break_off(play: AnyPlay, world: World, area: str | None) -> None:
    """All the attackers leave. Troops with nowhere to go are lost."""
    battle = current(world)
    units = units_of(world, battle.combat.sides[ATTACKER])
    surface = [unit for unit in units if world.type(unit).domain != "air"]
    where = f" to {area}" if area else ""
    play.say(
        f"{world.name(battle.attacker)} retreats{where} with {world.describe(units)}.",
        world.rules["battle"],
        news="turn",
    )
    leave(world, ATTACKER, units, area)
    if area is None:
        destroy(play, world, battle.area, surface)


def leave(world: World, side: int, units: Sequence[Unit], area: str | None) -> None:
    battle, tags = current(world), {unit.tag for unit in units}
    battle.combat.sides[side][:] = [each for each in battle.combat.sides[side] if each.tag not in tags]
    surface = [unit for unit in units if world.type(unit).domain != "air"]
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


def withdrawals(world: World, side: int) -> list[str]:
    """Attacking submarines go back the way that the attack came; defending ones to any open zone."""
    battle = current(world)
    if not submarines(world, side):
        return []
    if world.submarines_submerge:
        return [battle.area]
    if side == ATTACKER:
        return retreats(world)
    zones = [
        z for z in world.data.coast(battle.area) if is_open_water(world, battle.defender, battle.area, z)
    ]
    return sorted(
        zones, key=lambda zone: -sum(world.allied(battle.defender, u.power) for u in world.at(zone))
    )


def withdraw(play: AnyPlay, world: World, side: int, zone: str) -> None:
    units = units_of(world, submarines(world, side))
    play.say(
        f"{world.name(units[0].power)} withdraws {world.describe(units)} to {zone}.", world.rules["submarine"]
    )
    leave(world, side, units, zone)
    if side == DEFENDER:
        play.push(*world.steps_after_withdrawal(zone, len(units)))


def helpless(world: World) -> bool:
    return all(each.layer in AIRBORNE for each in current(world).combat.sides[ATTACKER])


class OfferWithdrawal(Step, tag="OfferWithdrawal"):
    def run(self, play: AnyPlay) -> None:
        world = World.of(play)
        tell_round(play, world)
        battle = current(world)
        if battle.combat.over or not (zones := withdrawals(world, DEFENDER)):
            return
        setting = SUBMARINES.of(play.position.standing.get(battle.defender, {}))
        if setting == "ask":
            play.push(Withdrawal(battle.defender))
        elif setting == "withdraw" or (setting == "helpless" and helpless(world)):
            withdraw(play, world, DEFENDER, zones[0])


class Withdrawal(Step, tag="Withdrawal"):
    power: str

    def waiting(self, state: Any) -> Sequence[str]:
        return () if state.battle.combat.over else (self.power,)

    def prompt(self, view: Any) -> Prompt:
        world = World.of(view)
        battle = current(world)
        attackers = world.describe(battle.combat.sides[ATTACKER])
        return Prompt("withdraw", f"Your submarines in {battle.area} face {attackers}. Withdraw, or stay?")


STEPS = (OfferWithdrawal, Withdrawal)

"""The odds in an attack's preview, against all that the defender is known to be able to add."""

from collections.abc import Callable

from whitecell.engine.rules.dice import Dice
from whitecell.engine.rules.play import Play, Position
from whitecell.kits.areas.battles.combat import ATTACKER, DEFENDER, Combat
from whitecell.kits.areas.battles.muster import (
    bombarding,
    landing_parties,
    muster,
    order_of_loss,
    pending_attacks,
)
from whitecell.kits.areas.battles.retreat import PREVIEW_TRIALS, odds_lines
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.odds.solver import MOST_UNITS, odds_of, percent
from whitecell.kits.areas.situation import AreaPlay
from whitecell.kits.areas.world import World

_LOSES = {
    "fighters last": "cheapest units first, but fighters last",
    "weakest": "weakest units first",
    "hold": "cheapest units first, but one land unit last",
}


def declare(world: World, power: str, area: str) -> None:
    """On a copy: all that declaring the attack does, such as starting a war or calling up troops."""
    play: AreaPlay = Play(world.data, Position(format=0, state=world.state, stack=[]), Dice("", 0, ""))
    world.attack_declared(play, power, area)
    world.forget()


def declare_all(world: World, power: str) -> None:
    for area in pending_attacks(world, power):
        declare(world, power, area)


def move_forecast(world: World, move: Move, losses: str) -> list[str]:
    return battle_forecast(world, move.power, move.destination, losses)


def battle_forecast(
    world: World, power: str, area: str, losses: str, proviso: Callable[[], str] | None = None
) -> list[str]:
    """The world is a copy. `losses` is the power's standing order, and `proviso` a line to head the odds."""
    if area not in world.data.land:
        declare_all(world, power)
    declare(world, power, area)
    lines = [*_reinforcements(world, power, area), *_sea_battles(world, power, area, losses)]
    combat = _combat(world, power, area, losses)
    attackers, defenders = (world.describe(side) for side in combat.sides)
    if not defenders:
        return [*lines, f"No defender is to be seen in {area}."]
    lines.append(f"In {area}: {attackers} against {defenders}.")
    chances = odds_lines(world, combat, area)
    if max(map(len, combat.sides)) > MOST_UNITS:
        return [*lines, *chances]
    lines += [proviso(), *chances] if proviso else chances
    if absent := muster(world, power, area).absent:
        combat.sides[DEFENDER][:] = [each for each in combat.sides[DEFENDER] if each not in absent]
        lines.append(f"If no more defenders come, your chance is {percent(_chance(combat))}.")
    order = _LOSES.get(losses, "cheapest units first")
    return [*lines, f"This supposes that you lose your {order}, and the defender its cheapest."]


def short_forecast(world: World, power: str, area: str, losses: str) -> str:
    """In one line, for a copy on which the attack has been declared."""
    lines, combat = _reinforcements(world, power, area), _combat(world, power, area, losses)
    chances = odds_lines(world, combat, area)[0] if combat.sides[DEFENDER] else "No defender is to be seen."
    if at_sea := _sea_battles(world, power, area, losses):
        lines += [*at_sea, "Then, on land:"]
    return " ".join([*lines, chances])


def _reinforcements(world: World, power: str, area: str) -> list[str]:
    return [
        f"Counting {world.describe(absent)} that could still come to defend {place}."
        for place in (area, *landing_parties(world, area))
        if (absent := muster(world, power, place).absent)
    ]


def _sea_battles(world: World, power: str, area: str, losses: str) -> list[str]:
    return [
        f"{zone} must be won first. {odds_lines(world, _combat(world, power, zone, losses), zone)[0]}"
        for zone in defended_approaches(world, power, area)
    ]


def defended_approaches(world: World, power: str, area: str) -> list[str]:
    return [
        zone for zone in landing_parties(world, area) if muster(world, power, zone).combat.sides[DEFENDER]
    ]


def _combat(world: World, power: str, area: str, losses: str) -> Combat:
    combat = muster(world, power, area).combat
    busy = [ship for zone in defended_approaches(world, power, area) for ship in world.at(zone)]
    guns = zip(bombarding(world, power, area), combat.bombard, strict=True)
    combat.bombard = [gun for ship, gun in guns if ship not in busy]
    combat.sides[ATTACKER][:] = order_of_loss(combat.sides[ATTACKER], losses)
    return combat


def chance_to_win(world: World, power: str, area: str, losses: str) -> float:
    return _chance(_combat(world, power, area, losses))


def _chance(combat: Combat) -> float:
    return odds_of(combat, PREVIEW_TRIALS).attacker if combat.sides[ATTACKER] else 0

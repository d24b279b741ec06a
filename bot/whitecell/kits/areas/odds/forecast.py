"""The odds in an attack's preview, against all that the defender is known to be able to add."""

from collections.abc import Callable

from whitecell.engine.rules.dice import Dice
from whitecell.engine.rules.play import Play, Position
from whitecell.kits.areas.battles.combat import ATTACKER, DEFENDER, Combat
from whitecell.kits.areas.battles.muster import landing_parties, muster, order_of_loss, sandbox
from whitecell.kits.areas.battles.retreat import PREVIEW_TRIALS, odds_lines
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.odds.solver import MOST_UNITS, odds_of, percent
from whitecell.kits.areas.situation import AreaPlay
from whitecell.kits.areas.world import World

_LOSES = {"weakest": "weakest units first", "hold": "cheapest units first, but one land unit last"}


def declare(world: World, power: str, area: str) -> None:
    """On a copy: all that declaring the attack does, such as starting a war or calling up troops."""
    play: AreaPlay = Play(world.data, Position(format=0, state=world.state, stack=[]), Dice("", 0, ""))
    world.attack_declared(play, power, area)
    world.forget()


def move_forecast(world: World, move: Move, losses: str) -> list[str]:
    return battle_forecast(world, move.power, move.destination, losses)


def battle_forecast(
    world: World, power: str, area: str, losses: str, proviso: Callable[[], str] | None = None
) -> list[str]:
    """The world is a copy. `losses` is the power's standing order, and `proviso` a line to head the odds."""
    declare(world, power, area)
    reinforced, lines = _reinforced(world, power, area)
    lines += _sea_battles(reinforced, power, area, losses)
    combat = _combat(reinforced, power, area, losses)
    attackers, defenders = (world.describe(side) for side in combat.sides)
    if not defenders:
        return [*lines, f"No defender is to be seen in {area}."]
    lines.append(f"In {area}: {attackers} against {defenders}.")
    chances = odds_lines(world, combat, area)
    if max(map(len, combat.sides)) > MOST_UNITS:
        return [*lines, *chances]
    lines += [proviso(), *chances] if proviso else chances
    if world.reserves(power, area):
        alone = percent(chance_to_win(world, power, area, losses))
        lines.append(f"If no more defenders come, your chance is {alone}.")
    order = _LOSES.get(losses, "cheapest units first")
    return [*lines, f"This supposes that you lose your {order}, and the defender its cheapest."]


def short_forecast(world: World, power: str, area: str, losses: str) -> str:
    """In one line, for a copy on which the attack has been declared."""
    reinforced, lines = _reinforced(world, power, area)
    combat = _combat(reinforced, power, area, losses)
    chances = odds_lines(world, combat, area)[0] if combat.sides[DEFENDER] else "No defender is to be seen."
    if at_sea := _sea_battles(reinforced, power, area, losses):
        lines += [*at_sea, "Then, on land:"]
    return " ".join([*lines, chances])


def _reinforced(world: World, power: str, area: str) -> tuple[World, list[str]]:
    """The world once every reserve has come, and who they are."""
    reserves = {zone: world.reserves(power, zone) for zone in (area, *landing_parties(world, area))}
    if not any(reserves.values()):
        return world, []
    reinforced, lines = sandbox(world), []
    for zone in filter(reserves.__getitem__, reserves):
        reinforced.state.units[zone] += reserves[zone]
        lines.append(f"Counting {world.describe(reserves[zone])} that could still come to defend {zone}.")
    return reinforced, lines


def _sea_battles(world: World, power: str, area: str, losses: str) -> list[str]:
    return [
        f"{zone} must be won first. {odds_lines(world, _combat(world, power, zone, losses), zone)[0]}"
        for zone in landing_parties(world, area)
        if world.foes(power, zone)
    ]


def _combat(world: World, power: str, area: str, losses: str) -> Combat:
    combat = muster(world, power, area).combat
    combat.sides[ATTACKER][:] = order_of_loss(combat.sides[ATTACKER], losses)
    return combat


def chance_to_win(world: World, power: str, area: str, losses: str) -> float:
    combat = _combat(world, power, area, losses)
    return odds_of(combat, PREVIEW_TRIALS).attacker if combat.sides[ATTACKER] else 0

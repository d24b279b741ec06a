"""Land changing hands, and units leaving the board."""

from collections.abc import Sequence

from whitecell.engine.rules.log import Loss
from whitecell.kits.areas.data import NEUTRAL
from whitecell.kits.areas.situation import AreaPlay
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import World


def capture(play: AreaPlay, world: World, power: str, area: str) -> None:
    """Factories and AA guns change sides. An ally's land is given back, if it has a government."""
    former, first = world.owner(area), world.data.land[area].owner
    freed = first != power and first in world.data.playing and world.allied(power, first)
    freed = freed and not world.nation(first).out
    freed = freed and (world.has_government(first) or area == world.data.powers[first].capital)
    owner = first if freed else power
    others = [unit for unit in world.at(area) if not world.allied(power, unit.power)]
    destroy(play, world, area, [unit for unit in others if world.type(unit).fights])
    for unit in others:
        unit.power, unit.spent = owner, True
    hand_over(world, area, owner)
    verb = f"frees {area} for {world.name(first)}" if freed else f"takes {area}"
    capital = any(each.capital == area for each in world.data.powers.values())
    rule = world.rules["capital" if freed else "move"]
    play.say(f"{world.name(power)} {verb}.", rule, news="story" if capital else "turn")
    world.land_taken(play, power, area, former)
    world.forget()


def join(play: AreaPlay, world: World, area: str, power: str, rule: str) -> None:
    """A neutral takes a side, with its army. Nothing happens if it has one, or the power is out."""
    if area not in world.data.links or world.owner(area) or not world.in_game(power):
        return
    army = [unit for unit in world.at(area) if unit.power == NEUTRAL]
    for unit in army:
        unit.power, unit.spent = power, power in world.movers()
    guests = [unit for unit in world.at(area) if not world.allied(power, unit.power) and not unit.came_from]
    destroy(play, world, area, guests)
    hand_over(world, area, power)
    told = f"{area} joins {world.name(power)}" + (f", with {world.describe(army)}." if army else ".")
    play.say(told, rule, news="turn")


def hand_over(world: World, area: str, owner: str) -> None:
    state = world.state
    state.owners[area] = owner
    state.fresh_news()
    for news in (state.taken, state.changed):
        if area not in news:
            news.append(area)
    world.forget()


def destroy(play: AreaPlay, world: World, area: str, units: Sequence[Unit]) -> None:
    """A secret unit shows itself as it dies."""
    world.take(area, units)
    lost = [each for unit in units for each in (unit, *unit.cargo)]
    play.losses += [Loss(world.name(each.power), each.kind, world.data.plural(each.kind)) for each in lost]
    for secret in (each for each in lost if each.hidden):
        play.say(f"{world.name(secret.power)} loses a hidden {secret.kind} in {area}.", world.rules["secret"])
        play.reveal()


def pay(world: World, payer: str, amount: int, payee: str = "") -> int:
    """As much as the payer has. Returns what was paid."""
    amount = min(amount, world.nation(payer).money)
    world.nation(payer).money -= amount
    if payee in world.state.nations:
        world.nation(payee).money += amount
    return amount

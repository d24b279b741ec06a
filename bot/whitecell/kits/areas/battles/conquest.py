"""Land changing hands, and units leaving the board."""

from collections.abc import Iterable, Iterator, Sequence

from whitecell.engine.names import listing
from whitecell.engine.rules.log import Loss
from whitecell.kits.areas.data import NEUTRAL
from whitecell.kits.areas.movement.routes import admits, distances
from whitecell.kits.areas.situation import AreaPlay, by_power
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import World


def capture(play: AreaPlay, world: World, power: str, area: str, joint: bool = False) -> None:
    """Factories and AA guns change sides.

    An ally's land is given back if it has a government, unless it was taken with borrowed units: `joint`.
    """
    former, first = world.owner(area), world.data.land[area].owner
    freed = first != power and first in world.data.playing and world.allied(power, first)
    freed = freed and not (joint or world.nation(first).out)
    freed = freed and (world.has_government(first) or area == world.data.powers[first].capital)
    owner = first if freed else power
    others = [unit for unit in world.at(area) if not world.allied(power, unit.power)]
    caught = [unit for unit in others if world.type(unit).fights]
    write_off(play, world, area, caught, f"{area} is overrun.", world.rules["move"])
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
    hand_over(world, area, power)
    told = f"{area} joins {world.name(power)}" + (f", with {world.describe(army)}." if army else ".")
    play.say(told, rule, news="turn")
    expel(play, world, area, rule)


def expel(play: AreaPlay, world: World, area: str, rule: str) -> None:
    """After land has changed hands without a fight: those who may no longer stay go to the nearest friend."""
    owner = world.owner(area) or NEUTRAL
    guests = [unit for unit in world.at(area) if not world.allied(owner, unit.power) and not unit.came_from]
    for unit in guests:
        if not world.type(unit).move:
            unit.power = owner
    for power, units in by_power(unit for unit in guests if unit.power != owner).items():
        if not (haven := next(_havens(world, power, area, units), None)):
            write_off(play, world, area, units, f"There is no way out of {area}.", rule)
            continue
        world.shift(units, area, haven)
        if seen := world.describe(unit for unit in units if not unit.hidden):
            play.say(f"{world.name(power)} withdraws {seen} from {area} to {haven}.", rule)
    world.forget()


def _havens(world: World, power: str, area: str, units: list[Unit]) -> Iterator[str]:
    for land in distances(world, area):
        shut = land in world.state.battles or world.is_engaged(land) or world.bar_to_entering(land)
        if world.allied(power, world.owner(land)) and not shut and admits(world, power, area, land, units):
            yield land


def hand_over(world: World, area: str, owner: str) -> None:
    state = world.state
    state.owners[area] = owner
    state.fresh_news()
    for news in (state.taken, state.changed):
        if area not in news:
            news.append(area)
    world.forget()


def loss_report(world: World, units: Iterable[Unit]) -> list[str]:
    """For each power: `NATO loses 1 transport, with 2 infantry aboard.`"""
    lines = []
    for power, lost in by_power(unit for unit in units if not unit.hidden).items():
        cargo = [
            world.describe(own) + f" of {world.name(owner)}" * (owner != power)
            for owner, own in by_power(_in_holds(lost)).items()
        ]
        aboard = f", with {listing(cargo)} aboard" if cargo else ""
        lines.append(f"{world.name(power)} loses {world.describe(lost)}{aboard}.")
    return lines


def loss_shares(world: World, units: Sequence[Unit]) -> list[str]:
    """The `loss_report`, after a line that has given the sum. One power's losses need none."""
    return loss_report(world, units) if len(by_power(units)) > 1 else []


def _in_holds(units: Iterable[Unit]) -> list[Unit]:
    return [each for unit in units for each in unit.cargo if not each.hidden]


def write_off(play: AreaPlay, world: World, area: str, units: Sequence[Unit], why: str, rule: str) -> None:
    """Destroy units, and tell of it after the sentence `why`."""
    if report := loss_report(world, units):
        play.say(" ".join([why, *report]), rule, news="turn")
    bury(play, world, area, units)


def destroy(play: AreaPlay, world: World, area: str, units: Sequence[Unit]) -> None:
    """For units whose loss the caller tells of. What they carried gets a line of its own."""
    if report := loss_report(world, _in_holds(units)):
        play.say(" ".join([f"Cargo is lost in {area}.", *report]), world.rules["transport"])
    bury(play, world, area, units)


def bury(play: AreaPlay, world: World, area: str, units: Sequence[Unit]) -> None:
    """The caller tells of them and of their cargo. A secret unit shows itself as it dies."""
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

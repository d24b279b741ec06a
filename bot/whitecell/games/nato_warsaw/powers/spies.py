"""Warsaw's spies: NW-16 to NW-18."""

from typing import NamedTuple

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.slots import Option, Pick
from whitecell.games.nato_warsaw.data import CHINA
from whitecell.games.nato_warsaw.politics import bar_to_war
from whitecell.games.nato_warsaw.state import GameWorld, Order, Play, SeatView
from whitecell.kits.areas.battles import chances
from whitecell.kits.areas.battles.attacks import divert_aircraft
from whitecell.kits.areas.battles.conquest import destroy, pay
from whitecell.kits.areas.economy import undiscovered
from whitecell.kits.areas.movement.routes import distances
from whitecell.kits.areas.slots import anywhere, area_slot, named, unit_choice, unit_option, unless
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.turn.phases import Buying

MISSION = "spy"
_ORDINARY = {"chinook": "helicopter", "marine": "infantry", "seal": "infantry"}
"""What a defector becomes, where Warsaw has no such unit."""


def _has_free_spy(view: SeatView) -> bool:
    return view.state.nations[view.seat].stock.get("spy", 0) > view.state.used.count(MISSION)


def _return(world: GameWorld, power: str, caught: bool) -> str:
    """Each spy has one mission a turn."""
    if caught:
        world.nation(power).stock["spy"] -= 1
        return "The spy is caught."
    world.state.used.append(MISSION)
    return "The spy gets away."


def _is_rival(world: GameWorld, power: str, other: str) -> bool:
    """The truce with China holds for spies too."""
    playing = other in world.data.playing and not world.allied(power, other)
    return playing and not (other == CHINA and bar_to_war(world, power, other))


def _keeper(world: GameWorld, power: str, technology: str) -> str | None:
    return next(
        (other for other in world.data.playing if other != power and world.knows(other, technology)), None
    )


def _secrets(view: SeatView, args: Args) -> list[Option]:
    world = GameWorld.of(view)
    return [
        Option(name, note=f"From {world.name(keeper)}")
        for name in undiscovered(world, view.seat)
        if (keeper := _keeper(world, view.seat, name))
    ]


def _steal(play: Play, seat: str, name: str) -> None:
    world = GameWorld.of(play)
    spies, keeper, die = world.data.spies, _keeper(world, seat, name), play.dice.roll(seat, "theft")
    stolen, caught = die >= spies.theft_needs, False
    told = f"A spy rolls {die}, and {'steals' if stolen else 'fails to steal'} {name}."
    if stolen:
        world.nation(seat).technologies.append(name)
    why = chances.at_least("The theft succeeds", spies.theft_needs)
    if die < 6:
        hunt = play.dice.roll(keeper, "catching a spy")
        needs = spies.caught_after_success if stolen else spies.caught_after_failure
        caught, why = hunt <= needs, f"{why} {chances.at_most('The spy is then caught', needs)}"
        told += f" {world.name(keeper or '')} rolls {hunt}."
    play.say(f"{told} {_return(world, seat, caught)}", "NW-16", why=why)


def _bar_to_sabotage(world: GameWorld, seat: str, area: str) -> OrderError | None:
    if _is_rival(world, seat, world.owner(area)) and world.has(area, "factory"):
        return None
    return OrderError(f"{area} has no factory that you may sabotage.")


def _sabotage(play: Play, seat: str, area: str) -> None:
    world = GameWorld.of(play)
    victim = world.owner(area)
    guard = play.dice.roll(victim, "catching a spy")
    told = f"A spy enters the factory in {area}. {world.name(victim)} rolls {guard}."
    why = chances.at_most("The spy is caught", world.data.spies.saboteur_dies_on)
    if not (caught := guard <= world.data.spies.saboteur_dies_on):
        die = play.dice.roll(seat, "sabotage")
        why += f" {chances.of_sum([die])}"
        told += f" The spy rolls {die}, and {world.name(victim)} loses {pay(world, victim, die)} IPC."
    play.say(f"{told} {_return(world, seat, caught)}", "NW-17", why=why)


def _bribe(world: GameWorld, unit: Unit) -> int:
    return (world.worth(unit.power, unit.kind) + 1) // 2


def _refuge(world: GameWorld, power: str, area: str, unit: Unit) -> str | None:
    """The nearest of the power's land, or for a ship the nearest open zone beside it."""
    lands = [land for land in world.lands(power) if not world.bar_to_entering(land)]
    if world.domain(unit) == "sea":
        lands = [
            zone
            for land in lands
            for zone in world.data.coast(land)
            if zone != area and not world.foes(power, zone)
        ]
    steps = distances(world, area)
    return min(lands, key=lambda land: steps.get(land, 99), default=None)


def _turnable(world: GameWorld, power: str, area: str) -> dict[str, Unit]:
    units = [
        u for u in world.at(area) if not u.hidden and world.type(u).move and _is_rival(world, power, u.power)
    ]
    return {
        u.kind: u
        for u in sorted(units, key=lambda u: -_bribe(world, u))
        if _bribe(world, u) <= world.nation(power).money
    }


def _turnable_options(view: SeatView, args: Args) -> list[Option]:
    world = GameWorld.of(view)
    units = _turnable(world, view.seat, args["area"])
    return [
        unit_option(world, kind, f"{_bribe(world, unit)} IPC", args["area"]) for kind, unit in units.items()
    ]


class Defection(NamedTuple):
    area: str
    kind: str
    bribe: int


def _defection(view: SeatView, args: Args) -> Defection:
    world, area, kind = GameWorld.of(view), args["area"], args["unit"]
    return Defection(area, kind, _bribe(world, _turnable(world, view.seat, area)[kind]))


def _defection_preview(view: SeatView, defection: Defection) -> str:
    return f"This costs {defection.bribe} IPC, and needs a {view.data.spies.defection_needs}."


def _defect(play: Play, seat: str, defection: Defection) -> None:
    world, area = GameWorld.of(play), defection.area
    unit = _turnable(world, seat, area)[defection.kind]
    paid, die = pay(world, seat, defection.bribe), play.dice.roll(seat, "defection")
    world.state.used.append(MISSION)
    target = f"{names.a(unit.kind)} of {world.name(unit.power)}"
    told = f"A spy offers {paid} IPC to {target} in {area}, and rolls {die}"
    why = chances.at_least("It defects", world.data.spies.defection_needs)
    if die < world.data.spies.defection_needs or not (refuge := _refuge(world, seat, area, unit)):
        play.say(f"{told}: it stays loyal.", "NW-18", why=why)
        return
    play.say(f"{told}: it defects to {refuge}.", "NW-18", why=why)
    destroy(play, world, area, [unit])
    world.add(refuge, seat, {_ORDINARY.get(unit.kind, unit.kind): 1})[0].spent = True
    if area not in world.data.land:
        divert_aircraft(play, world, area)


_BAR_TO_DEFECTION = unless(_turnable, "{} has no rival unit that you can afford to turn.")
ORDERS = (
    Order[str](
        verb="steal",
        label="Spy: steal",
        help="Send a spy for another power's technology.",
        rule="NW-16",
        step=Buying,
        when=_has_free_spy,
        slots=(Pick(name="technology", ask="Steal which technology?", options=_secrets),),
        resolve=named("technology"),
        apply=_steal,
        weight=0.3,
    ),
    Order[str](
        verb="sabotage",
        label="Spy: sabotage",
        help="Send a spy to cost a factory's owner one die of IPC.",
        rule="NW-17",
        step=Buying,
        when=_has_free_spy,
        slots=(area_slot("Sabotage which factory?", _bar_to_sabotage),),
        resolve=named("area"),
        apply=_sabotage,
        weight=0.2,
    ),
    Order[Defection](
        verb="defect",
        aliases=("turn",),
        label="Spy: defection",
        help="Pay half a unit's price, and roll for it to change sides.",
        rule="NW-18",
        step=Buying,
        when=_has_free_spy,
        slots=(
            area_slot("Turn a unit where?", _BAR_TO_DEFECTION, "in", among=anywhere),
            unit_choice("Which unit?", _turnable_options),
        ),
        resolve=_defection,
        preview=_defection_preview,
        apply=_defect,
        weight=0.1,
    ),
)

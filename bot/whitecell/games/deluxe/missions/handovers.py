"""DX-33: transports pass to an ally. The owner says so at any time, so the missions wait for nobody."""

from typing import NamedTuple

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.slots import Amounts, Option, Pick
from whitecell.engine.rules.play import Step
from whitecell.games.deluxe.data import AIR_BASE, CHINA, NAVAL_BASE
from whitecell.games.deluxe.state import GameWorld, Order, Play, SeatView
from whitecell.kits.areas.slots import all_units, area_choice, unit_option
from whitecell.kits.areas.state import Unit


def _at_base(world: GameWorld, power: str, area: str) -> list[Unit]:
    """Its empty transports there, if a base serves them."""
    on_land = area in world.data.land
    empty = [
        unit for unit in world.at(area) if unit.power == power and world.type(unit).hold and not unit.cargo
    ]
    base, lands = (AIR_BASE, [area]) if on_land else (NAVAL_BASE, world.data.links[area])
    return empty if empty and any(world.serves(power, land, base) for land in lands) else []


class Handovers(Step, tag="Handovers"):
    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        for giver, area, kind, count, receiver in world.state.handovers:
            if units := [unit for unit in _at_base(world, giver, area) if unit.kind == kind][:count]:
                for unit in units:
                    unit.power = receiver
                play.say(
                    f"{world.name(giver)} hands {world.describe(units)} in {area} to {world.name(receiver)}.",
                    "DX-33",
                )
            else:
                told = f"{world.name(giver)} has no empty {kind} at a base in {area} to hand over."
                play.say(told, "DX-33", "minor")
        world.state.handovers = []


def _spare(view: SeatView) -> dict[tuple[str, str], int]:
    """By area and kind, those not yet promised."""
    world, spare = GameWorld.of(view), dict[tuple[str, str], int]()
    for area in (area for area, units in view.state.units.items() if units):
        for unit in _at_base(world, view.seat, area):
            spare[area, unit.kind] = spare.get((area, unit.kind), 0) + 1
    for giver, area, kind, count, _ in view.state.handovers:
        if giver == view.seat and (area, kind) in spare:
            spare[area, kind] -= count
    return {key: count for key, count in spare.items() if count > 0}


def _most(view: SeatView, args: Args, chosen: dict[str, int], kind: str) -> int:
    return 0 if chosen else max(count for (_, other), count in _spare(view).items() if other == kind)


def _areas(view: SeatView, args: Args) -> list[str]:
    ((wanted, needed),) = args["units"].items()
    return [area for (area, kind), count in _spare(view).items() if kind == wanted and count >= needed]


def _allies(view: SeatView, args: Args) -> list[Option]:
    world, seat = GameWorld.of(view), view.seat
    others = (power for power in view.data.playing if power not in (seat, CHINA) and world.in_game(power))
    return [Option(power, world.name(power)) for power in others if world.allied(seat, power)]


class Gift(NamedTuple):
    area: str
    units: dict[str, int]
    ally: str


def _gift(view: SeatView, args: Args) -> Gift:
    return Gift(args["area"], args["units"], args["ally"])


def _promise(play: Play, seat: str, gift: Gift) -> None:
    world, (area, units, ally) = GameWorld.of(play), gift
    world.state.handovers += [(seat, area, kind, count, ally) for kind, count in units.items()]
    told = f"{world.describe(units)} in {area} to {world.name(ally)}"
    play.say(f"In the special missions {world.name(seat)} will hand {told}.", "DX-33", "minor")


def _not_at_base(view: SeatView, args: Args, name: str) -> OrderError:
    return OrderError(
        "Only an empty transport beside a friendly naval base, or on a friendly air base, can change hands."
    )


ORDERS = (
    Order[Gift](
        verb="hand over",
        aliases=("reassign", "give"),
        label="Hand over transports",
        help="Give transports at a base to an ally, in this round's special missions.",
        rule="DX-33",
        when=lambda view: bool(_allies(view, {})),
        slots=(
            Amounts(
                name="units",
                ask="Hand over which transports?",
                options=lambda view, _: [
                    unit_option(GameWorld.of(view), kind)
                    for kind in dict.fromkeys(kind for _, kind in _spare(view))
                ],
                most=_most,
                known=all_units,
                why_not=_not_at_base,
            ),
            area_choice("Which of them?", _areas, "in", _not_at_base),
            Pick(name="ally", ask="To whom?", word="to", options=_allies),
        ),
        resolve=_gift,
        apply=_promise,
        weight=0,
    ),
)

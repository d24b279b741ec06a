"""Placing a bid, as leagues do: as units where the side already stands, or as money."""

from collections.abc import Callable, Iterable
from typing import Any

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.game import Bidding
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Count, Option, Pick
from whitecell.engine.rules.play import Prompt
from whitecell.kits.areas.situation import AreaOrder, AreaPlay, AreaView
from whitecell.kits.areas.slots import area_slot
from whitecell.kits.areas.turn.phases import PowerStep
from whitecell.kits.areas.world import World

BIDDING = Bidding(
    "IPC",
    "IPC",
    99,
    "It is placed before play, as money or as units: one to an area, in the side's land or with its ships.",
)


class PlaceBid(PowerStep, tag="PlaceBid"):
    """One power places it for its whole side."""

    left: int
    areas: tuple[str, ...] = ()

    def prompt(self, view: AreaView) -> Prompt:
        return Prompt("bid", f"Place your side's bid, as units or as money. {self.left} IPC are left.")


def _holder(world: World, seat: str, area: str) -> str | None:
    """Whose a unit in the area would be."""
    ships = [unit.power for unit in world.at(area) if world.domain(unit) == "sea" and not unit.hidden]
    there = [world.owner(area)] if area in world.data.land else sorted(ships, key=lambda power: power != seat)
    return next((power for power in there if world.allied(seat, power) and world.in_game(power)), None)


def _wares(world: World, power: str, area: str, money: int) -> Iterable[str]:
    domains = ("land", "air") if area in world.data.land else ("sea",)
    for kind, most in world.for_sale(power).items():
        card = world.data.units[kind]
        open_ = card.fights and card.domain in domains and kind not in world.data.secret_kinds
        if open_ and 0 < world.worth(power, kind) <= money and not 0 < most <= world.count(power, kind):
            yield kind


def _bar(view: AreaView, world: World, area: str) -> OrderError | None:
    step = view.current(PlaceBid)
    if area in step.areas:
        return OrderError(f"A bid puts one unit in an area, and {area} has had its own.")
    if not (power := _holder(world, view.seat, area)):
        return OrderError(
            f"Your side has {'no ship in' if area not in world.data.land else 'no hold of'} {area}."
        )
    if not any(_wares(world, power, area, step.left)):
        return OrderError(f"{step.left} IPC buy nothing in {area}.")
    return world.bar_to_entering(area)


def _kinds(view: AreaView, args: Args) -> list[Option]:
    world = World.of(view)
    if (area := args["area"]) not in world.data.links or not (power := _holder(world, view.seat, area)):
        return []
    return [
        Option(
            kind, note=f"{world.worth(power, kind)} IPC", aliases=tuple(view.data.unit_aliases.get(kind, ()))
        )
        for kind in _wares(world, power, area, view.current(PlaceBid).left)
    ]


def _friends(view: AreaView, args: Args) -> list[Option]:
    world = World.of(view)
    return [
        Option(power, world.name(power), aliases=tuple(view.data.power_aliases.get(power, ())))
        for power in view.data.playing
        if world.allied(view.seat, power) and world.in_game(power)
    ]


def _check_unit(view: AreaView, args: Args) -> None:
    if bar := _bar(view, World.of(view), args["area"]):
        raise bar


def _bar_to_area(world: World, seat: str, area: str) -> OrderError | None:
    return None if _holder(world, seat, area) else OrderError(f"Your side has no land or ship in {area}.")


def orders(rule: str, review: Callable[[Any], None]) -> tuple[AreaOrder, ...]:
    """`review` is the game's, since new units come as they would by an adjustment."""

    def spend(play: AreaPlay, amount: int) -> None:
        step = play.current(PlaceBid)
        step.left -= amount
        if not step.left:
            play.end_step()
        review(play)

    def place(play: AreaPlay, seat: str, args: Args) -> None:
        world, area, kind = World.of(play), args["area"], args["unit"]
        power = _holder(world, seat, area)
        assert power
        world.add(area, power, {kind: 1})
        play.current(PlaceBid).areas += (area,)
        play.say(f"The bid gives {world.name(power)} {names.a(kind)} in {area}.", rule)
        spend(play, world.worth(power, kind))

    def bank(play: AreaPlay, seat: str, args: Args) -> None:
        world, power = World.of(play), args.get("power") or seat
        amount = args.get("amount") or play.current(PlaceBid).left
        world.nation(power).money += amount
        play.say(f"The bid gives {world.name(power)} {amount} IPC.", rule)
        spend(play, amount)

    return (
        Order(
            verb="bid",
            label="Place a unit",
            help="Spend some of the bid on one unit, at its full price.",
            rule=rule,
            step=PlaceBid,
            slots=(
                area_slot("Where?", _bar_to_area, "in", lambda world, seat: world.data.links),
                Pick(name="unit", ask="Which unit?", kind="unit", options=_kinds),
            ),
            check=_check_unit,
            apply=place,
            weight=4,
        ),
        Order(
            verb="bank",
            label="Take money",
            help="Give some of the bid to a power of your side.",
            rule=rule,
            step=PlaceBid,
            slots=(
                Count(
                    name="amount",
                    ask="How many IPC?",
                    bounds=lambda view, args: (1, view.current(PlaceBid).left),
                    filler=frozenset({"ipc", "ipcs"}),
                ),
                Pick(name="power", ask="For whom?", word="for", options=_friends, implied_if_only=True),
            ),
            apply=bank,
        ),
        Order(
            verb="done",
            label="Keep the rest as money",
            help="What is left of the bid goes to your own treasury.",
            rule=rule,
            step=PlaceBid,
            apply=bank,
        ),
    )


def advise(view: AreaView) -> str:
    """The cheapest troops, in the land that faces the strongest enemy."""
    world, left = World.of(view), view.current(PlaceBid).left

    def menace(area: str) -> int:
        near = (unit for other in world.data.land_beside(area) for unit in world.at(other))
        return sum(
            unit.power in view.data.playing and not world.allied(view.seat, unit.power) for unit in near
        )

    open_ = [area for area in world.data.links if area in world.data.land and not _bar(view, world, area)]
    for area in sorted(filter(menace, open_), key=menace, reverse=True):
        power = world.owner(area)
        troops = [kind for kind in _wares(world, power, area, left) if view.data.units[kind].domain == "land"]
        if troops:
            return f"bid {min(troops, key=lambda kind: world.worth(power, kind))} in {area}"
    return "done"

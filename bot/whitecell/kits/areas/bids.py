"""Placing a bid, as leagues do: as units where the side already stands, or as money."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.game import Bidding
from whitecell.engine.orders.locations import Location
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Count, Option, Pick
from whitecell.engine.rules.play import Prompt
from whitecell.kits.areas.situation import AreaOrder, AreaPlay, AreaView
from whitecell.kits.areas.slots import all_areas, area_option, spellings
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


def _bar(view: AreaView, kind: str, area: str) -> OrderError | None:
    world, step = World.of(view), view.current(PlaceBid)
    if area in step.areas:
        return OrderError(f"A bid puts one unit in an area, and {area} has had its own.")
    if not (power := _holder(world, view.seat, area)):
        return OrderError(f"Your side has no land or ship in {area}.")
    if kind not in _wares(world, power, area, step.left):
        return OrderError(f"The bid cannot buy {world.name(power)} {names.a(kind)} in {area}.")
    return world.bar_to_entering(area)


def _sites(view: AreaView, args: Args) -> list[Option]:
    world = World.of(view)
    return [area_option(world, area) for area in world.data.links if not _bar(view, args["unit"], area)]


def _all_kinds(view: AreaView) -> list[Option]:
    return [Option(kind, aliases=tuple(view.data.unit_aliases[kind])) for kind in view.data.units]


def _kinds(view: AreaView, args: Args) -> list[Option]:
    world = World.of(view)
    return [
        kind._replace(note=f"{world.worth(view.seat, kind.value)} IPC")
        for kind in _all_kinds(view)
        if any(not _bar(view, kind.value, area) for area in world.data.links)
    ]


def _why_not(view: AreaView, args: Args, kind: str) -> OrderError:
    price, left = World.of(view).worth(view.seat, kind), view.current(PlaceBid).left
    if price > left:
        return OrderError(f"{names.a(kind, capital=True)} costs {price} IPC, and {left} are left.")
    return OrderError(f"The bid cannot buy {names.a(kind)} anywhere.")


def _without_count(line: str) -> str | None:
    """As players write it: `bid 1 tank in Egypt`."""
    found = re.fullmatch(r"bid:?\s+(?:1|an?|one)\s+(.+)", line, re.IGNORECASE)
    return found and f"bid {found[1]}"


def _friends(view: AreaView, args: Args) -> list[Option]:
    world = World.of(view)
    return [
        Option(power, world.name(power), aliases=tuple(view.data.power_aliases.get(power, ())))
        for power in view.data.playing
        if world.allied(view.seat, power) and world.in_game(power)
    ]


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
                Pick(
                    name="unit",
                    ask="Which unit?",
                    kind="unit",
                    options=_kinds,
                    known=_all_kinds,
                    why_not=_why_not,
                ),
                Location(
                    name="area",
                    ask="Where?",
                    word="in",
                    options=_sites,
                    known=all_areas,
                    spellings=spellings,
                    accepts=lambda view, args, area: not _bar(view, args["unit"], area),
                    why_not=lambda view, args, area: (
                        _bar(view, args["unit"], area) or OrderError(f"Not in {area}.")
                    ),
                ),
            ),
            phrasing=_without_count,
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
    world = World.of(view)

    def menace(area: str) -> int:
        near = (unit for other in world.data.land_beside(area) for unit in world.at(other))
        return sum(
            unit.power in view.data.playing and not world.allied(view.seat, unit.power) for unit in near
        )

    for area in sorted(filter(menace, world.state.owners), key=menace, reverse=True):
        troops = [kind for kind, card in view.data.units.items() if card.domain == "land" and card.move]
        if troops := [kind for kind in troops if not _bar(view, kind, area)]:
            return f"bid {min(troops, key=lambda kind: world.worth(world.owner(area), kind))} in {area}"
    return "done"

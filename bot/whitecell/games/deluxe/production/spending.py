"""The orders that buy, take out of the build queue, upgrade and place."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.locations import Location
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.slots import Amounts, Option
from whitecell.games.deluxe.data import CHINA, TOPICS
from whitecell.games.deluxe.production import building
from whitecell.games.deluxe.state import GameWorld, Order, Play, SeatView
from whitecell.kits.areas import economy, placing
from whitecell.kits.areas.sites import allot
from whitecell.kits.areas.situation import AreaView
from whitecell.kits.areas.slots import all_units, area_slot, named, site_slot, unit_option
from whitecell.kits.areas.turn.phases import Buying, Placing
from whitecell.kits.areas.world import World


def _direct(world: GameWorld, units: Mapping[str, int]) -> dict[str, int]:
    """Those that need no time in the queue."""
    return {kind: count for kind, count in units.items() if not world.data.units[kind].queued}


def _catalogue(view: AreaView, args: Args) -> list[Option]:
    world, options = GameWorld.of(view), []
    for kind in world.for_sale(view.seat):
        later = f" now, {rest} to finish" if (rest := building.balance(world, kind)) else ""
        about = economy.profile(world, view.seat, kind) or f"builds {world.data.units[kind].output} a turn"
        options.append(unit_option(world, kind, f"{world.price(view.seat, kind)} IPC{later}: {about}"))
    return options


def _total(view: AreaView, chosen: dict[str, int]) -> str:
    world, seat = GameWorld.of(view), view.seat
    rooms = (
        building.room(world, seat, land, world.state.assigned.get(land, {})) for land in world.lands(seat)
    )
    built = sum(
        count for kind, count in _direct(world, chosen).items() if not world.data.units[kind].most_damage
    )
    left = "" if seat == CHINA else f" Your factories can build {max(0, sum(rooms) - built)} more."
    return economy.running_total(view, chosen) + left


def _site_slot(queued: bool) -> Location[AreaView]:
    def bar(world: GameWorld, seat: str, units: Mapping[str, int], area: str) -> OrderError | None:
        if not (built := units if queued else _direct(world, units)):
            return OrderError(
                "That goes into your build queue. You name its land when you finish it.", "DX-7"
            )
        try:
            building.assign(world, seat, built, area)
        except OrderError as error:
            return error
        return None

    slot = site_slot("Build where?", bar, "in", building.yards)
    return replace(slot, optional=True, without="Start with my capital")


class Build(NamedTuple):
    """What is to be built this turn."""

    plan: building.Plan
    price: int


class Purchase(NamedTuple):
    build: Build
    queued: dict[str, int]


def _purchase(view: SeatView, args: Args) -> Purchase:
    world, seat, units = GameWorld.of(view), view.seat, args["units"]
    price, money = economy.cost(world, seat, units), world.nation(seat).money
    if price > money:
        raise OrderError(f"That costs {price} IPC, and you have {money}.", "DX-2")
    direct = _direct(world, units)
    build = Build(building.assign(world, seat, direct, args["area"]), economy.cost(world, seat, direct))
    return Purchase(build, {kind: count for kind, count in units.items() if kind not in direct})


def _buy(play: Play, seat: str, purchase: Purchase) -> None:
    world, (build, queued) = GameWorld.of(play), purchase
    if build.plan:
        _build(play, seat, build, "buys", "DX-6")
    if queued:
        nation, price = world.nation(seat), economy.cost(world, seat, queued)
        nation.money -= price
        building.add_to(world.state.entering.setdefault(seat, {}), queued)
        paid = f"pays {price} IPC to put {world.describe(queued)} in its build queue"
        play.say(f"{world.name(seat)} {paid}, and has {nation.money} left.", "DX-7", "minor", news="turn")


def _build(play: Play, seat: str, build: Build, verb: str, rule: str) -> None:
    world, nation = GameWorld.of(play), play.state.nations[seat]
    building.book(world, seat, build.plan)
    nation.money -= build.price
    what = f"{building.describe_plan(world, build.plan)} for {build.price} IPC"
    play.say(f"{world.name(seat)} {verb} {what}, and has {nation.money} left.", rule, "minor", news="turn")


def _balance(world: GameWorld, units: Mapping[str, int]) -> int:
    return sum(building.balance(world, kind) * count for kind, count in units.items())


def _queue(view: SeatView, args: Args) -> list[Option]:
    world = GameWorld.of(view)
    return [
        unit_option(world, kind, f"{count} in the queue, {building.balance(world, kind)} IPC each")
        for kind, count in view.state.queues.get(view.seat, {}).items()
    ]


def _most_finished(view: SeatView, args: Args, chosen: dict[str, int], kind: str) -> int:
    world = GameWorld.of(view)
    money = world.nation(view.seat).money - _balance(world, chosen)
    return min(
        view.state.queues[view.seat][kind] - chosen.get(kind, 0),
        money // max(1, building.balance(world, kind)),
    )


def _not_queued(view: SeatView, args: Args, kind: str) -> OrderError:
    if kind in view.state.entering.get(view.seat, {}):
        return OrderError(f"The {kind} must stay in the queue until your next turn.")
    return OrderError(f"Your build queue has no {kind}. “buy” puts one in.")


def _from_queue(view: SeatView, args: Args) -> Build:
    world = GameWorld.of(view)
    return Build(
        building.assign(world, view.seat, args["units"], args["area"]), _balance(world, args["units"])
    )


def _finish(play: Play, seat: str, build: Build) -> None:
    for units in build.plan.values():
        building.add_to(play.state.queues[seat], units, -1)
    _build(play, seat, build, "finishes", "DX-7")


def _upgrade(play: Play, seat: str, area: str) -> None:
    world, price = GameWorld.of(play), play.data.works.upgrade
    world.nation(seat).money -= price
    world.state.upgrades.append(area)
    told = f"{world.name(seat)} pays {price} IPC to upgrade the factory in {area}."
    play.say(told, "DX-5", "minor", news="turn")


def complete_works(play: Play, world: GameWorld, power: str) -> None:
    """With the turn's placing: upgrades take effect, and the queue moves on."""
    state = world.state
    for area in [area for area in state.upgrades if world.owner(area) == power and area not in state.taken]:
        if (factory := world.factory(area)) and (level := building.next_level(world, area)):
            factory.kind = level
            play.say(f"{area} now has 1 {level}.", "DX-5")
    building.add_to(state.queues.setdefault(power, {}), state.entering.pop(power, {}))


def _bar_to_placing(world: World, seat: str, units: Mapping[str, int], area: str) -> OrderError | None:
    bar = placing.bar_to_placing(world, seat, units, area)
    return bar and OrderError(f"{bar.reason} {building.assignments(GameWorld.of(world), seat)}", bar.rule)


def _place_all(play: Play, seat: str, args: Args) -> None:
    world = GameWorld.of(play)
    for land, units in building.unplaced(world, seat).items():
        # What cannot be placed after all is lost, so that a turn can always be ended.
        waiting = {kind: min(count, world.nation(seat).bought.get(kind, 0)) for kind, count in units.items()}
        fit = {
            k: n for k, n in waiting.items() if n and not placing.bar_to_placing(world, seat, {k: n}, land)
        }
        if fit:
            placing.place_units(play, seat, allot(world, seat, land, fit))
    if lost := world.nation(seat).bought:
        play.say(
            f"{world.name(seat)} loses {world.describe(lost)} with the land that was to build them.", "DX-6"
        )
        lost.clear()


_PLACE, _PLACE_EARLY = placing.place_orders(TOPICS, _bar_to_placing)
ORDERS = (
    Order[Purchase](
        verb="buy",
        aliases=economy.BUYING_WORDS,
        label="Buy",
        help="Buy units for this turn. Some kinds go into your build queue instead, at half price.",
        rule="DX-6",
        step=Buying,
        when=economy.governs,
        slots=(
            replace(
                economy.BASKET,
                options=_catalogue,
                total=_total,
                typed_most=economy.MOST_BOUGHT,
                why_not=lambda view, _, kind: building.not_for_sale(GameWorld.of(view), view.seat, kind),
            ),
            _site_slot(queued=False),
        ),
        resolve=_purchase,
        apply=_buy,
        weight=1.5,
    ),
    Order[Build](
        verb="finish",
        aliases=("launch", "build"),
        label="Finish from the queue",
        help="Pay the second half for what has waited in your build queue, and have it built this turn.",
        rule="DX-7",
        step=Buying,
        when=economy.governs,
        slots=(
            Amounts(
                name="units",
                ask="Finish what from the queue?",
                options=_queue,
                most=_most_finished,
                known=all_units,
                why_not=_not_queued,
            ),
            _site_slot(queued=True),
        ),
        resolve=_from_queue,
        apply=_finish,
    ),
    Order[str](
        verb="upgrade",
        label="Upgrade a factory",
        help="Raise a factory by one level, from the end of this turn.",
        rule="DX-5",
        step=Buying,
        when=economy.governs,
        slots=(area_slot("Upgrade which factory?", building.bar_to_upgrading, among=GameWorld.lands),),
        resolve=named("area"),
        apply=_upgrade,
        weight=0.1,
    ),
    economy.end_buying(TOPICS),
    Order[Args](
        verb="done",
        label="Place all",
        help="Place everything where it was assigned, and end your turn. Ships go to the home sea zone.",
        rule="DX-6",
        step=Placing,
        apply=_place_all,
        weight=2,
    ),
    replace(_PLACE, weight=1),
    _PLACE_EARLY,
)

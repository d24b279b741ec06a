"""Research, buying and placing."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.names import counted
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Amounts, Count, Option
from whitecell.engine.rules.play import Step
from whitecell.kits.areas.battles.narration import dice_text
from whitecell.kits.areas.slots import Basket, all_units, area_slot, unit_option
from whitecell.kits.areas.turn.done import check_landings, end_step
from whitecell.kits.areas.turn.phases import Buying, OtherMoves, Placing
from whitecell.kits.areas.world import AnyPlay, World

MOST_BOUGHT = 100
"""Of one kind in one order."""
MOST_RESEARCH_DICE = 25


def cost(world: World, power: str, units: Mapping[str, int]) -> int:
    return sum(world.price(power, kind) * count for kind, count in units.items())


def allowance(world: World, power: str, kind: str) -> int:
    """How many more of a kind the power may have."""
    if not (limit := world.for_sale(power)[kind]):
        return MOST_BOUGHT
    return limit - world.count(power, kind) - world.nation(power).bought.get(kind, 0)


def profile(world: World, power: str, kind: str) -> str:
    unit, own = world.data.units[kind], world.data.powers[power]
    defence, move = own.defence.get(kind, unit.defence), own.move.get(kind, unit.move)
    values = f"attack {unit.attack}, defence {defence}, move {move}"
    return ". ".join(filter(None, (values * unit.fights, unit.about)))


def _for_sale(view: Any, args: Args) -> list[Option]:
    world, seat = World.of(view), view.seat
    return [
        unit_option(world, kind, f"{world.price(seat, kind)} IPC: {profile(world, seat, kind)}")
        for kind in world.for_sale(seat)
    ]


def affordable(view: Any, args: Args, chosen: dict[str, int], kind: str) -> int:
    world, seat = World.of(view), view.seat
    money = world.nation(seat).money - cost(world, seat, chosen)
    return max(0, min(money // world.price(seat, kind), allowance(world, seat, kind) - chosen.get(kind, 0)))


def running_total(view: Any, chosen: dict[str, int]) -> str:
    world = World.of(view)
    spent = cost(world, view.seat, chosen)
    return f"So far {spent} IPC, with {world.nation(view.seat).money - spent} left."


def _buy(play: AnyPlay, seat: str, args: Args) -> None:
    world = World.of(play)
    nation, price = world.nation(seat), cost(world, seat, args["units"])
    nation.money -= price
    for kind, count in args["units"].items():
        nation.bought[kind] = nation.bought.get(kind, 0) + count
    bought = f"{world.name(seat)} buys {world.describe(args['units'])} for {price} IPC"
    play.say(f"{bought}, and has {nation.money} left.", world.rules["prices"], "minor", news="turn")


def undiscovered(world: World, power: str) -> list[str]:
    return [name for name in world.data.research.technologies if name not in world.nation(power).technologies]


def _research_dice(view: Any, args: Args) -> tuple[int, int]:
    return 1, min(MOST_RESEARCH_DICE, view.state.nations[view.seat].money // view.data.research.price)


def _research_preview(view: Any, args: Args) -> str:
    research = view.data.research
    chance = 1 - ((research.needs - 1) / 6) ** args["dice"]
    return f"This costs {args['dice'] * research.price} IPC. The chance of a discovery is {chance:.0%}."


def _research(play: AnyPlay, seat: str, args: Args) -> None:
    world = World.of(play)
    research, nation, rule = world.data.research, world.nation(seat), world.rules["research"]
    nation.money -= args["dice"] * research.price
    dice = [play.dice.roll(seat, "research") for _ in range(args["dice"])]
    successes = sum(die >= research.needs for die in dice)
    found = counted(successes, "discovery", "discoveries") if successes else "no discovery"
    play.say(
        f"{world.name(seat)} spends {len(dice) * research.price} IPC on research {dice_text(dice)}: {found}.",
        rule,
    )
    table = list(research.technologies)
    while successes and undiscovered(world, seat):
        die = play.dice.roll(seat, "technology", len(table))
        if (name := table[die - 1]) not in nation.technologies:
            nation.technologies.append(name)
            successes -= 1
            play.say(f"A {die} gives {name}: {research.technologies[name]}", rule, news="turn")


def sites(world: World, power: str, area: str) -> list[str]:
    """The land that would raise units placed here: itself, or for a sea zone its shores."""
    lands = [area] if area in world.data.land else world.data.links[area]
    return [
        land
        for land in lands
        if world.owner(land) == power and land not in world.state.taken and not world.bar_to_entering(land)
    ]


def allot(world: World, power: str, area: str, units: Mapping[str, int]) -> list[tuple[str, str]]:
    """For each unit, the land that raises it and its kind. Raises `OrderError` if there is no room."""
    if not (lands := sites(world, power, area)):
        raise world.refusal(
            f"New units need land that you have held since the turn began, and {area} has none.", "place"
        )
    placed = {land: dict(world.state.placed.get(land, {})) for land in lands}
    allotted: list[tuple[str, str]] = []
    for kind, count in units.items():
        ship = world.data.units[kind].domain == "sea"
        if not ship and area not in world.data.land:
            raise world.refusal(f"Only ships can be placed at sea, not {kind}.", "place")
        if ship and area in world.data.land and not world.data.port(area):
            raise world.refusal(f"{area} has no coast.", "place")
        for done in range(count):
            free = [land for land in lands if world.room_to_place(power, land, kind, placed) > 0]
            if not free:
                raise world.refusal(f"{area} has room for {done or 'no'} more {kind} this turn.", "place")
            land = max(free, key=lambda land: world.has(land, "factory"))
            allotted.append((land, kind))
            if kind not in world.data.secret_kinds:
                placed[land][kind] = placed[land].get(kind, 0) + 1
    return allotted


def bar_to_placing(world: World, seat: str, args: Args, area: str) -> OrderError | None:
    try:
        allot(world, seat, area, args["units"])
    except OrderError as error:
        return error
    return None


def _own_shores(world: World, seat: str) -> list[str]:
    lands = sorted(world.lands(seat), key=lambda land: not world.has(land, "factory"))
    return [*lands, *dict.fromkeys(zone for land in lands for zone in world.data.coast(land))]


def _waiting_units(view: Any, args: Args) -> list[Option]:
    world = World.of(view)
    bought = world.nation(view.seat).bought
    kinds = [kind for kind in bought if world.data.units[kind].domain != "stock"]
    return [unit_option(world, kind, f"{bought[kind]} to place") for kind in kinds]


def put_down(world: World, power: str, area: str, units: Mapping[str, int]) -> None:
    bought = world.nation(power).bought
    for land, kind in allot(world, power, area, units):
        at_sea = world.data.units[kind].domain == "sea" and area == land
        world.add((at_sea and world.data.port(area)) or area, power, {kind: 1})
        if kind not in world.data.secret_kinds:
            placed = world.state.placed.setdefault(land, {})
            placed[kind] = placed.get(kind, 0) + 1
        bought[kind] -= 1
        if not bought[kind]:
            del bought[kind]


def place_units(play: AnyPlay, seat: str, args: Args) -> None:
    world, area, rule = World.of(play), args["area"], World.of(play).rules["place"]
    put_down(world, seat, area, args["units"])
    secret = {kind: count for kind, count in args["units"].items() if kind in world.data.secret_kinds}
    if public := {kind: count for kind, count in args["units"].items() if kind not in secret}:
        play.say(f"{world.name(seat)} places {world.describe(public)} in {area}.", rule)
    if secret:
        play.say(
            f"{world.name(seat)} places {world.describe(secret)} in secret.", world.rules["secret"], "minor"
        )
        play.tell(seat, f"Your {world.describe(secret)} is in {area}.", world.rules["secret"])


class FirstPlacement(Step, tag="FirstPlacement"):
    """A `place` that was typed during the moves, kept until the aircraft have landed."""

    area: str
    units: dict[str, int]

    def run(self, play: AnyPlay) -> None:
        place_units(play, play.state.mover, {"area": self.area, "units": self.units})


def _end_moves_and_place(play: AnyPlay, seat: str, args: Args) -> None:
    play.end_step()
    play.push_before(Placing, FirstPlacement(args["area"], args["units"]))


def _unplaced(view: Any, args: Args) -> str:
    world = World.of(view)
    waiting = world.describe(world.nation(view.seat).bought)
    return f"You have not placed {waiting}. They wait until your next turn."


def _end_placing(play: AnyPlay, seat: str, args: Args) -> None:
    world = World.of(play)
    waiting = world.describe(world.nation(seat).bought)
    play.say(
        f"{world.name(seat)} has not placed {waiting}. They wait until its next turn.",
        world.rules["place"],
        "minor",
    )
    play.end_step()


def governs(view: Any) -> bool:
    return World.of(view).has_government(view.seat)


def place_orders(
    rules: dict[str, str], bar: Callable[..., OrderError | None] = bar_to_placing
) -> tuple[Order, ...]:
    place = Order(
        verb="place",
        label="Place",
        help="Place new units. Ships named with a land area go to its home sea zone.",
        rule=rules["place"],
        step=Placing,
        slots=(
            Amounts(
                name="units",
                ask="Place which units?",
                options=_waiting_units,
                most=lambda view, _, chosen, kind: (
                    view.state.nations[view.seat].bought[kind] - chosen.get(kind, 0)
                ),
                known=all_units,
                why_not=lambda view, args, kind: OrderError(f"You have no {kind} to place."),
            ),
            area_slot("Where?", bar, "in", among=_own_shores),
        ),
        apply=place_units,
        weight=12,
    )
    early = replace(
        place, step=OtherMoves, check=check_landings, apply=_end_moves_and_place, weight=0, listed=False
    )
    return place, early


BASKET = Basket(
    name="units",
    ask="Buy what?",
    options=_for_sale,
    most=affordable,
    total=running_total,
    known=all_units,
    why_not=lambda view, args, kind: OrderError(f"Your power cannot buy {names.a(kind)}."),
)


def end_buying(rules: dict[str, str]) -> Order:
    about = "Go on to your combat moves."
    return Order(verb="done", label="End buying", help=about, rule=rules["turn"], step=Buying, apply=end_step)


def orders(rules: dict[str, str]) -> tuple[Order, ...]:
    return (
        Order(
            verb="buy",
            label="Buy",
            help="Buy units, to be placed at the end of your turn.",
            rule=rules["prices"],
            step=Buying,
            when=governs,
            slots=(BASKET,),
            apply=_buy,
            weight=2,
        ),
        Order(
            verb="research",
            label="Research",
            help="Buy dice that may discover a technology.",
            rule=rules["research"],
            step=Buying,
            when=lambda view: governs(view) and bool(undiscovered(World.of(view), view.seat)),
            slots=(Count(name="dice", ask="How many dice?", bounds=_research_dice),),
            preview=_research_preview,
            apply=_research,
            weight=0.2,
        ),
        end_buying(rules),
        *place_orders(rules),
        Order(
            verb="done",
            label="End the turn",
            help="End your turn, keeping the unplaced units for the next.",
            rule=rules["place"],
            step=Placing,
            preview=_unplaced,
            apply=_end_placing,
        ),
    )

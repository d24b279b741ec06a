"""Buying units, and research."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.names import counted
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Amounts, Count, Option
from whitecell.kits.areas.battles import chances
from whitecell.kits.areas.battles.narration import dice_text
from whitecell.kits.areas.situation import AreaOrder, AreaPlay, AreaView
from whitecell.kits.areas.slots import all_units, unit_option
from whitecell.kits.areas.turn.done import declining
from whitecell.kits.areas.turn.phases import Buying
from whitecell.kits.areas.turn.warnings import unspent
from whitecell.kits.areas.world import World

MOST_BOUGHT = 100
"""Of one kind in one order."""
MOST_RESEARCH_DICE = 25
BUYING_WORDS = ("purchase", "purchase units", "buy units", "bought")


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


def _for_sale(view: AreaView, args: Args) -> list[Option]:
    world, seat = World.of(view), view.seat
    return [
        unit_option(world, kind, f"{world.price(seat, kind)} IPC: {profile(world, seat, kind)}")
        for kind in world.for_sale(seat)
    ]


def affordable(view: AreaView, args: Args, chosen: dict[str, int], kind: str) -> int:
    world, seat = World.of(view), view.seat
    money = world.nation(seat).money - cost(world, seat, chosen)
    return max(0, min(money // world.price(seat, kind), allowance(world, seat, kind) - chosen.get(kind, 0)))


def running_total(view: AreaView, chosen: dict[str, int]) -> str:
    world = World.of(view)
    spent = cost(world, view.seat, chosen)
    return f"So far {spent} IPC, with {world.nation(view.seat).money - spent} left."


class Purchase(NamedTuple):
    units: dict[str, int]
    price: int


def _purchase(view: AreaView, args: Args) -> Purchase:
    return Purchase(args["units"], cost(World.of(view), view.seat, args["units"]))


def _buy(play: AreaPlay, seat: str, purchase: Purchase) -> None:
    world = World.of(play)
    nation, (units, price) = world.nation(seat), purchase
    nation.money -= price
    for kind, count in units.items():
        nation.bought[kind] = nation.bought.get(kind, 0) + count
    bought = f"{world.name(seat)} buys {world.describe(units)} for {price} IPC"
    play.say(f"{bought}, and has {nation.money} left.", world.rules["prices"], "minor", news="turn")


def undiscovered(world: World, power: str) -> list[str]:
    return [name for name in world.data.research.technologies if name not in world.nation(power).technologies]


def _research_dice(view: AreaView, args: Args) -> tuple[int, int]:
    return 1, min(MOST_RESEARCH_DICE, view.state.nations[view.seat].money // view.data.research.price)


def _dice_bought(view: AreaView, args: Args) -> int:
    return int(args["dice"])


def _research_preview(view: AreaView, count: int) -> str:
    research = view.data.research
    chance = 1 - ((research.needs - 1) / 6) ** count
    return f"This costs {count * research.price} IPC. The chance of a discovery is {chance:.0%}."


def _research(play: AreaPlay, seat: str, count: int) -> None:
    world = World.of(play)
    research, nation, rule = world.data.research, world.nation(seat), world.rules["research"]
    nation.money -= count * research.price
    dice = [play.dice.roll(seat, "research") for _ in range(count)]
    successes = sum(die >= research.needs for die in dice)
    found = counted(successes, "discovery", "discoveries") if successes else "no discovery"
    play.say(
        f"{world.name(seat)} spends {len(dice) * research.price} IPC on research {dice_text(dice)}: {found}.",
        rule,
        why=f"{chances.at_least('A die discovers', research.needs)} "
        + chances.of_hits(world.name(seat), [7 - research.needs] * count, successes),
    )
    table = list(research.technologies)
    while successes and undiscovered(world, seat):
        die = play.dice.roll(seat, "technology", len(table))
        if (name := table[die - 1]) not in nation.technologies:
            nation.technologies.append(name)
            successes -= 1
            why = f"Each of the {len(undiscovered(world, seat)) + 1} that were still unknown was as likely."
            play.say(f"A {die} gives {name}: {research.technologies[name]}", rule, news="turn", why=why)


def governs(view: AreaView) -> bool:
    return World.of(view).has_government(view.seat)


BASKET = Amounts(
    name="units",
    ask="Buy what?",
    options=_for_sale,
    most=affordable,
    total=running_total,
    known=all_units,
    why_not=lambda view, args, kind: OrderError(f"Your power cannot buy {names.a(kind)}."),
)


def end_buying(rules: dict[str, str]) -> AreaOrder:
    return replace(
        declining("End buying", "Go on to your combat moves.", rules["turn"], Buying), warning=unspent
    )


def orders(rules: dict[str, str]) -> tuple[AreaOrder, ...]:
    buy = Order(
        verb="buy",
        aliases=BUYING_WORDS,
        label="Buy",
        help="Buy units, to be placed at the end of your turn.",
        rule=rules["prices"],
        step=Buying,
        when=governs,
        slots=(BASKET,),
        resolve=_purchase,
        apply=_buy,
        weight=2,
    )
    research = Order(
        verb="research",
        label="Research",
        help="Buy dice that may discover a technology.",
        rule=rules["research"],
        step=Buying,
        when=lambda view: governs(view) and bool(undiscovered(World.of(view), view.seat)),
        slots=(Count(name="dice", ask="How many dice?", bounds=_research_dice),),
        resolve=_dice_bought,
        preview=_research_preview,
        apply=_research,
        weight=0.2,
    )
    return buy, research, end_buying(rules)

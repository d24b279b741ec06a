"""Neutral countries, bought and attacked: NW-B12, NW-2 to NW-7, and NW-31."""

from typing import NamedTuple

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args
from whitecell.engine.rules.play import Step
from whitecell.games.nato_warsaw.data import CHINA, CUBA, NATO, USA, WARSAW, WEST
from whitecell.games.nato_warsaw.politics import call_national_guard, go_to_war, is_answer_on_cuba
from whitecell.games.nato_warsaw.state import IRAQ_CLOSED, RESTING, GameWorld, Order, Play, SeatView
from whitecell.games.nato_warsaw.territories import israel
from whitecell.kits.areas.battles import chances
from whitecell.kits.areas.battles.conquest import join
from whitecell.kits.areas.data import NEUTRAL, read_forces
from whitecell.kits.areas.slots import area_slot
from whitecell.kits.areas.turn.phases import Buying

_SEQUELS = {
    "Iraq": "NATO then receives Saudi Arabia.",
    "Libya": "NATO then receives Algeria.",
    "Egypt": "NATO then receives Trans-Jordan, and the Arabs attack Israel.",
    CUBA: "Whatever the roll, the USA may attack it once this round.",
}


def courting_price(world: GameWorld, power: str, area: str) -> int:
    """0 if it is not for sale to this power."""
    if (power, area) == (WARSAW, CUBA):
        return world.data.cuba.price
    rates = world.data.courting.rates.get(power, {})
    return world.data.land[area].value * rates.get(area, rates.get(world.group(area), 0))


def bar_to_courting(world: GameWorld, power: str, area: str) -> OrderError | None:
    if world.owner(area):
        return OrderError(f"{area} is not neutral.")
    if not (price := courting_price(world, power, area)):
        rule = {"south america": "NW-4", "pacific": "NW-6", "africa": "NW-22"}.get(world.group(area))
        return OrderError(f"{area} is not for sale to {world.name(power)}.", rule)
    if area == "Iraq" and IRAQ_CLOSED in world.state.events:
        return OrderError("Since the attack on Israel failed, Iraq is not for sale.", "NW-8")
    if f"court {area}" in world.state.used:
        return OrderError(f"You have tried {area} once this turn.")
    if price > world.nation(power).money:
        return OrderError(f"{area} costs {price} IPC, and you have {world.nation(power).money}.")
    return world.bar_to_entering(area)


class Courtship(NamedTuple):
    area: str
    price: int


def _courtship(view: SeatView, args: Args) -> Courtship:
    return Courtship(args["area"], courting_price(GameWorld.of(view), view.seat, args["area"]))


def _courting_preview(view: SeatView, courtship: Courtship) -> str:
    world, (area, price) = GameWorld.of(view), courtship
    army = world.describe(
        read_forces(world.data.cuba.army)
        if area == CUBA
        else [u for u in world.at(area) if u.power == NEUTRAL]
    )
    return (
        f"This costs {price} IPC. "
        f"On 1 to {world.data.courting.succeeds_on} "
        f"you gain {area}, worth {world.value(area)}, with {army or 'no army'}. {_SEQUELS.get(area, '')}"
    ).strip()


def _court(play: Play, seat: str, courtship: Courtship) -> None:
    world, (area, price) = GameWorld.of(play), courtship
    die = play.dice.roll(seat, "economic conquest")
    world.nation(seat).money -= price
    world.state.used.append(f"court {area}")
    won = die <= world.data.courting.succeeds_on
    play.say(
        f"{world.name(seat)} pays {price} IPC for {area} and rolls {die}: {'success' if won else 'failure'}.",
        "NW-B12",
        why=chances.at_most("It succeeds", world.data.courting.succeeds_on),
    )
    if area == CUBA:
        world.state.cuba_tried = world.state.round
    if won and area == CUBA:
        _cuba_joins_warsaw(play, world)
    elif won:
        _bought(play, world, seat, area)


def _bought(play: Play, world: GameWorld, power: str, area: str) -> None:
    join(play, world, area, power, "NW-B12")
    if world.group(area) == "south america":
        for unit in world.at(area):
            unit.marks = (RESTING,) * (world.state.round < world.data.courting.south_america_wakes)
        if power == WARSAW and world.at_war(WARSAW, USA):
            call_national_guard(play, world)
    elif area == "Iraq":
        israel.follow_iraq(play, world)
        join(play, world, "Saudi Arabia", NATO, "NW-7")
    elif area == "Libya":
        join(play, world, "Algeria", NATO, "NW-7")
    elif area == "Egypt":
        israel.arab_attack(play, world)


def _cuba_joins_warsaw(play: Play, world: GameWorld) -> None:
    """NW-5: the new garrison takes the place of the neutral one."""
    if world.in_game(WARSAW):
        _disband(play, world, CUBA, "NW-5")
        world.add(CUBA, NEUTRAL, read_forces(world.data.cuba.army))
        join(play, world, CUBA, WARSAW, "NW-5")
        world.state.cuba_joined = world.state.round


def _disband(play: Play, world: GameWorld, area: str, rule: str) -> None:
    if army := [unit for unit in world.at(area) if unit.power == NEUTRAL]:
        world.take(area, army)
        play.say(f"The army of {area} disbands: {world.describe(army)}.", rule, "minor")


def cuban_yard(world: GameWorld, round_: int) -> str | None:
    """NW-5: where Cuba launches its ships as Warsaw's turn of that round begins, if it does."""
    due = 0 < world.state.cuba_joined == round_ - 1 and world.owner(CUBA) == WARSAW
    return world.data.port(CUBA) if due else None


class CubanNavy(Step, tag="CubanNavy"):
    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        if world.state.mover == WARSAW and (port := cuban_yard(world, world.state.round)):
            navy = world.add(port, WARSAW, read_forces(world.data.cuba.navy))
            play.say(f"{CUBA} has held for a round, and launches {world.describe(navy)} in {port}.", "NW-5")


def rolls_into_iraq(world: GameWorld, power: str, area: str) -> bool:
    return (
        (power, area) == (WARSAW, "Iraq") and not world.owner(area) and IRAQ_CLOSED not in world.state.events
    )


def roll_in(play: Play, world: GameWorld) -> None:
    """NW-7."""
    play.say("Warsaw rolls into Iraq, whose army does not resist.", "NW-7")
    _disband(play, world, "Iraq", "NW-7")
    for area in ("Saudi Arabia", "Syria", "Trans-Jordan"):
        if not (area == "Trans-Jordan" and israel.ANNEXED in world.state.events):
            join(play, world, area, NATO, "NW-7")


def is_neutral_japan(world: GameWorld, area: str) -> bool:
    return world.group(area) == "japan" and not world.owner(area) and world.in_game(USA)


def japan_attacked(play: Play, world: GameWorld, attacker: str) -> None:
    """NW-31: Japan, its islands and its fleet pass to the USA."""
    for area in [area for area in world.data.links if is_neutral_japan(world, area)]:
        join(play, world, area, USA, "NW-31")
    for ship in world.at(world.data.port("Japan") or ""):
        if ship.power == NEUTRAL:
            ship.power = USA
    go_to_war(play, world, attacker, [USA, NATO] if world.enemies(NATO) else [USA], "NW-31")


def after_attack(play: Play, world: GameWorld, power: str, area: str, taken: bool) -> None:
    """Where a neutral turns once its battle is over."""
    if world.group(area) == "africa" and not taken:
        join(play, world, area, {WARSAW: NATO, CHINA: USA}.get(power, WARSAW), "NW-2")
    elif is_answer_on_cuba(world, power, area) and not taken:
        _cuba_joins_warsaw(play, world)
    elif area == "Iraq" and taken:
        israel.follow_iraq(play, world)
    elif area in ("India", "Pakistan") and power not in WEST:
        outcomes = {
            ("Pakistan", False): {"Pakistan": NATO},
            ("Pakistan", True): {"India": NATO},
            ("India", False): {"India": NATO, "Pakistan": power},
            ("India", True): {"Pakistan": NATO},
        }
        for country, protector in outcomes[area, taken].items():
            join(play, world, country, protector, "NW-3")


def consequence(world: GameWorld, power: str, area: str) -> str | None:
    if world.owner(area):
        return None
    if rolls_into_iraq(world, power, area):
        return "Iraq will not resist land units, but NATO receives Saudi Arabia, Syria and Trans-Jordan."
    if is_neutral_japan(world, area):
        return "Japan and its forces join the USA, which goes to war with you."
    if world.group(area) == "africa":
        return f"If {area} holds out, it joins your enemies."
    if area in ("India", "Pakistan") and power not in WEST:
        return "Win or lose, India or Pakistan joins NATO. A battle there after that is an attack on NATO."
    return None


ORDERS = (
    Order[Courtship](
        verb="court",
        aliases=("influence", "conquer"),
        label="Buy a neutral",
        help="Economic conquest: pay, and roll to win a neutral and its army.",
        rule="NW-B12",
        step=Buying,
        when=lambda view: GameWorld.of(view).has_government(view.seat),
        slots=(area_slot("Which neutral?", bar_to_courting),),
        resolve=_courtship,
        preview=_courting_preview,
        apply=_court,
        weight=0.3,
    ),
)

"""The technologies that have orders of their own: cruise missiles (NW-44) and stealth (NW-45)."""

from typing import NamedTuple

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.slots import Option, Pick
from whitecell.games.nato_warsaw.data import HELICOPTERS
from whitecell.games.nato_warsaw.politics import bar_to_nato, break_truce
from whitecell.games.nato_warsaw.state import STEALTH, GameWorld, Order, Play, SeatView
from whitecell.kits.areas.battles import chances
from whitecell.kits.areas.battles.attacks import divert_aircraft
from whitecell.kits.areas.battles.conquest import destroy, pay
from whitecell.kits.areas.battles.narration import dice_text
from whitecell.kits.areas.movement.routes import distances
from whitecell.kits.areas.slots import (
    Detachment,
    Pool,
    anywhere,
    area_slot,
    detachment,
    unit_option,
    units_slot,
    unless,
)
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.turn.phases import Buying, CombatMoves

CRUISE, INDUSTRY = "cruise missile", "industry"


def launchers(world: GameWorld, power: str) -> dict[str, str]:
    """For each area in range, the kind that would fire: the one with the most dice."""
    technology, found = world.data.technology, dict[str, str]()
    for kind in sorted(technology.cruise_range, key=lambda kind: technology.cruise_dice.get(kind, 1)):
        for base, units in world.state.units.items():
            if any((unit.power, unit.kind) == (power, kind) for unit in units):
                reach = technology.cruise_range[kind]
                found |= {area: kind for area, steps in distances(world, base).items() if steps <= reach}
    return found


def _marks(world: GameWorld, power: str, area: str) -> dict[str, Unit | None]:
    """Each unit that could be hit, and `industry` for a run on a factory."""
    units = [unit for unit in world.foes(power, area) if world.at_war(power, unit.power)]
    marks: dict[str, Unit | None] = {unit.kind: unit for unit in units if unit.kind != "factory"}
    return marks | ({INDUSTRY: None} if any(unit.kind == "factory" for unit in units) else {})


def bar_to_cruise(world: GameWorld, seat: str, area: str) -> OrderError | None:
    if not _marks(world, seat, area):
        return OrderError(f"Nothing in {area} belongs to a power that you are at war with.")
    if area not in world.remember(("launchers",), lambda: launchers(world, seat)):
        return OrderError(f"{area} is out of range of your cruisers and bombers.")
    return bar_to_nato(world, seat)


def _mark_options(view: SeatView, args: Args) -> list[Option]:
    world = GameWorld.of(view)
    industry = Option(INDUSTRY, note="Costs the owner IPC", aliases=("factory",), location=args["area"])
    hit = f"Destroyed on 1 to {world.data.technology.cruise_hits_on}"
    return [
        unit_option(world, name, hit, args["area"]) if unit else industry
        for name, unit in _marks(world, view.seat, args["area"]).items()
    ]


class CruiseStrike(NamedTuple):
    launcher: str
    area: str
    target: str


def _cruise_strike(view: SeatView, args: Args) -> CruiseStrike:
    return CruiseStrike(launchers(GameWorld.of(view), view.seat)[args["area"]], args["area"], args["target"])


def _cruise(play: Play, seat: str, strike: CruiseStrike) -> None:
    world, technology, (launcher, area, target) = GameWorld.of(play), play.data.technology, strike
    world.state.used.append(CRUISE)
    told = f"A {launcher} of {world.name(seat)} fires a cruise missile at"
    if (unit := _marks(world, seat, area)[target]) is None:
        dice = [play.dice.roll(seat, CRUISE) for _ in range(technology.cruise_dice.get(launcher, 1))]
        victim = next(unit.power for unit in world.at(area) if unit.kind == "factory")
        break_truce(world, seat, victim)
        play.say(
            f"{told} {area} {dice_text(dice)}: "
            f"{world.name(victim)} loses {pay(world, victim, sum(dice))} IPC.",
            "NW-44",
            why=chances.of_sum(dice),
        )
        return
    break_truce(world, seat, unit.power)
    die = play.dice.roll(seat, CRUISE)
    hit = die <= technology.cruise_hits_on
    text = f"{told} {names.a(unit.kind)} in {area}, and rolls {die}: {'destroyed' if hit else 'a miss'}."
    play.say(text, "NW-44", why=chances.at_most("It hits", technology.cruise_hits_on))
    if hit:
        destroy(play, world, area, [unit])
        if area not in world.data.land:
            divert_aircraft(play, world, area)


def _cloakable(world: GameWorld, power: str, area: str) -> list[Unit]:
    return [
        unit
        for unit in world.at(area)
        if unit.power == power and STEALTH not in unit.marks
        if "submarine" in world.type(unit).traits
        or (world.domain(unit) == "air" and unit.kind not in HELICOPTERS)
    ]


def _cloaks_left(view: SeatView) -> int:
    return view.data.technology.stealth_units - view.state.used.count(STEALTH)


def _to_cloak(view: SeatView, args: Args) -> Pool:
    return Pool.of(_cloakable(GameWorld.of(view), view.seat, args["area"]), args["area"], _cloaks_left(view))


def _cloak(play: Play, seat: str, forces: Detachment) -> None:
    world, (area, units) = GameWorld.of(play), forces
    for unit in world.pick(_cloakable(world, seat, area), units):
        unit.marks += (STEALTH,)
        world.state.used.append(STEALTH)
    play.say(f"Stealthy this turn: {world.describe(units)} of {world.name(seat)} in {area}.", "NW-45")


_BAR_TO_STEALTH = unless(_cloakable, "You have no fighter, bomber or submarine in {}.")
ORDERS = (
    Order[CruiseStrike](
        verb="cruise",
        aliases=("cruise missile",),
        label="Cruise missile",
        help="Fire one cruise missile at a unit, or at a factory's output.",
        rule="NW-44",
        step=(Buying, CombatMoves),
        when=lambda view: (
            GameWorld.of(view).knows(view.seat, "cruise missiles") and CRUISE not in view.state.used
        ),
        slots=(
            area_slot("Into which area?", bar_to_cruise, among=anywhere),
            Pick(
                name="target",
                kind="unit",
                ask="At what?",
                word="at",
                options=_mark_options,
                implied_if_only=True,
            ),
        ),
        resolve=_cruise_strike,
        apply=_cruise,
        weight=0.5,
    ),
    Order[Detachment](
        verb="stealth",
        label="Stealth",
        help="Make aircraft or submarines stealthy for this turn. They are the first to move.",
        rule="NW-45",
        step=(Buying, CombatMoves),
        when=lambda view: GameWorld.of(view).knows(view.seat, STEALTH) and _cloaks_left(view) > 0,
        slots=(
            area_slot("The units where?", _BAR_TO_STEALTH, "in", among=anywhere),
            units_slot("Which units?", _to_cloak),
        ),
        resolve=detachment,
        apply=_cloak,
        weight=0.3,
    ),
)

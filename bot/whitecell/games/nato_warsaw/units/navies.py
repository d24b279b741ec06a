"""Sea battles: China's hit and run (NW-25), and aircraft hunting submarines (NW-34 and NW-38)."""

from collections.abc import Sequence

from whitecell.engine.orders.order import Args
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.nato_warsaw.data import CHINA, HELICOPTERS
from whitecell.games.nato_warsaw.state import FLYING_ON, GameWorld, Order, Play, SeatView, State
from whitecell.kits.areas.battles.combat import AIRBORNE, ATTACKER
from whitecell.kits.areas.battles.conquest import destroy
from whitecell.kits.areas.battles.narration import dice_text
from whitecell.kits.areas.battles.retreat import current, is_open_water, leave, tell_round, units_of
from whitecell.kits.areas.movement.landing import range_to_land
from whitecell.kits.areas.slots import area_option, named
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.turn.done import end_step


def _attackers(world: GameWorld, kinds: Sequence[str]) -> list[Unit]:
    return [unit for unit in units_of(world, current(world).combat.sides[ATTACKER]) if unit.kind in kinds]


def _runners(world: GameWorld) -> list[Unit]:
    """The cruisers with movement left over."""
    full = world.data.powers[CHINA].move.get("cruiser", world.data.units["cruiser"].move)
    return [unit for unit in _attackers(world, ["cruiser"]) if unit.power == CHINA and unit.moved < full]


def _havens(world: GameWorld) -> list[str]:
    """The open zones that all the runners can reach with what they have left."""
    battle, runners = current(world), _runners(world)
    full = world.data.powers[CHINA].move.get("cruiser", world.data.units["cruiser"].move)
    reached = [battle.area]
    for _ in range(min((full - unit.moved for unit in runners), default=0)):
        onward = [z for at in reached for z in world.data.coast(at) if is_open_water(world, CHINA, at, z)]
        reached = list(dict.fromkeys([*reached, *onward]))
    return reached[1:]


class OfferHitAndRun(Step, tag="OfferHitAndRun"):
    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        battle = current(world)
        if battle.combat.round == 1 and not battle.unattended and battle.combat.sides[1] and _havens(world):
            tell_round(play, world)
            play.push(HitAndRun())


class HitAndRun(Step, tag="HitAndRun"):
    def waiting(self, state: State) -> Sequence[str]:
        return (CHINA,)

    def prompt(self, view: SeatView) -> Prompt:
        area = current(GameWorld.of(view)).area
        return Prompt("run", f"Your cruisers in {area} have fired. Run before the enemy replies, or stay?")


def _run(play: Play, seat: str, zone: str) -> None:
    world = GameWorld.of(play)
    runners = _runners(world)
    play.end_step()
    leave(world, ATTACKER, runners, zone)
    play.say(f"China hits and runs: {world.describe(runners)} to {zone}.", "NW-25")


class FlyOn(Step, tag="FlyOn"):
    """Aircraft whose targets have all run deep lose their non-combat move."""

    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        attackers, defenders = current(world).combat.sides
        aircraft = units_of(world, (each for each in attackers if each.layer in AIRBORNE))
        if not (aircraft and defenders and all(each.layer == "deep" for each in defenders)):
            return
        for unit in aircraft:
            unit.marks += (FLYING_ON,)
        tell_round(play, world)
        play.say(
            f"No target is left for {world.describe(aircraft)}. Such aircraft fly on, and take no more "
            "orders this turn: the bot lands them.",
            "NW-38",
        )


def _chasers(world: GameWorld, zone: str) -> list[Unit]:
    """The helicopters that could fly one zone further, and still land."""
    helicopters = [unit for unit in _attackers(world, HELICOPTERS) if FLYING_ON not in unit.marks]
    return [unit for unit in helicopters if world.range_left(unit) > range_to_land(world, unit, zone)]


def chase_steps(world: GameWorld, zone: str, submarines: int) -> list[Step]:
    battle = current(world)
    return (
        [Chase(battle.attacker, zone, submarines)] if not battle.unattended and _chasers(world, zone) else []
    )


class Chase(Step, tag="Chase"):
    power: str
    zone: str
    submarines: int

    def waiting(self, state: State) -> Sequence[str]:
        return (self.power,)

    def prompt(self, view: SeatView) -> Prompt:
        return Prompt(
            "chase",
            f"The submarines have gone to {self.zone}. "
            "Your helicopters can leave the battle and fire at them once more.",
        )


def _chase(play: Play, seat: str, args: Args) -> None:
    world, step = GameWorld.of(play), play.current(Chase)
    play.end_step()
    chasers = _chasers(world, step.zone)
    quarry = [unit for unit in world.foes(seat, step.zone) if "submarine" in world.type(unit).traits]
    leave(world, ATTACKER, chasers, None)
    world.shift(chasers, current(world).area, step.zone)
    dice = [play.dice.roll(seat, "helicopter") for _ in chasers]
    for unit in chasers:
        unit.moved += 1
    hits = sum(die <= world.type(unit).attack for unit, die in zip(chasers, dice, strict=True))
    sunk = quarry[-step.submarines :][:hits]
    play.say(
        f"Helicopters chase to {step.zone} {dice_text(dice)}, and sink {world.describe(sunk) or 'nothing'}.",
        "NW-34",
    )
    destroy(play, world, step.zone, sunk)


def _haven_options(view: SeatView, args: Args) -> list[Option]:
    world = GameWorld.of(view)
    return [area_option(world, zone) for zone in _havens(world)]


STEPS = (OfferHitAndRun, HitAndRun, FlyOn, Chase)
ORDERS = (
    Order[str](
        verb="run",
        label="Hit and run",
        help="Take your cruisers away before the enemy replies.",
        rule="NW-25",
        step=HitAndRun,
        slots=(
            Pick(
                name="zone",
                kind="location",
                ask="Run to where?",
                word="to",
                options=_haven_options,
                implied_if_only=True,
            ),
        ),
        resolve=named("zone"),
        apply=_run,
    ),
    Order[Args](
        verb="done",
        aliases=("stay",),
        label="Stay",
        help="Keep your cruisers in the battle.",
        rule="NW-25",
        step=HitAndRun,
        apply=end_step,
    ),
    Order[Args](
        verb="chase",
        label="Chase",
        help="Send your helicopters after the submarines.",
        rule="NW-34",
        step=Chase,
        apply=_chase,
    ),
    Order[Args](
        verb="done",
        aliases=("stay",),
        label="Let them go",
        help="Do not chase.",
        rule="NW-34",
        step=Chase,
        apply=end_step,
    ),
)

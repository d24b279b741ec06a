"""Sea battles: China's hit and run (NW-25), and aircraft hunting submarines (NW-34 and NW-38)."""

from collections.abc import Sequence
from typing import NamedTuple

from whitecell.engine.names import counted
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.standing import Standing
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.nato_warsaw.data import CHINA, HELICOPTERS
from whitecell.games.nato_warsaw.state import FLYING_ON, GameWorld, Order, Play, SeatView, State
from whitecell.kits.areas.battles import chances
from whitecell.kits.areas.battles.combat import AIRBORNE, ATTACKER
from whitecell.kits.areas.battles.conquest import destroy
from whitecell.kits.areas.battles.narration import dice_text
from whitecell.kits.areas.battles.retreat import current, is_open_water, leave, tell_round, units_of
from whitecell.kits.areas.movement.decks import range_to_land
from whitecell.kits.areas.slots import Pool, area_choice, some_units_slot
from whitecell.kits.areas.state import Battle, Unit
from whitecell.kits.areas.turn.done import declining
from whitecell.kits.areas.turn.phases import PowerStep

RUNS = Standing(
    "runs",
    "Chinese cruisers, after their first shot",
    {"ask": "Ask me, unless I fight to the end", "always": "Run to the nearest open zone", "never": "Stay"},
)
CHASES = Standing(
    "chases",
    "Helicopters, when submarines withdraw",
    {"ask": "Ask me, unless I fight to the end", "always": "Chase", "never": "Let them go"},
)


def _attackers(world: GameWorld, kinds: Sequence[str]) -> list[Unit]:
    return [unit for unit in units_of(world, current(world).combat.sides[ATTACKER]) if unit.kind in kinds]


def _havens(world: GameWorld) -> dict[str, list[Unit]]:
    """Each open zone, with the cruisers that have the movement left to reach it."""
    full = world.data.powers[CHINA].move.get("cruiser", world.data.units["cruiser"].move)
    cruisers = [unit for unit in _attackers(world, ["cruiser"]) if unit.power == CHINA]
    steps, pending = {(area := current(world).area): 0}, [area]
    havens = {}
    for here in pending:
        able = [unit for unit in cruisers if unit.moved + steps[here] < full]
        for zone in world.data.coast(here) if able else ():
            if zone not in steps and is_open_water(world, CHINA, here, zone):
                steps[zone], havens[zone] = steps[here] + 1, able
                pending.append(zone)
    return havens


def _is_offered(setting: str, battle: Battle) -> bool:
    """One who fights to the end has asked not to be asked."""
    return setting == "always" or (setting == "ask" and not battle.unattended)


class OfferHitAndRun(Step, tag="OfferHitAndRun"):
    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        battle, setting = current(world), RUNS.of(play.position.standing.get(CHINA, {}))
        if (
            battle.combat.round == 1
            and _is_offered(setting, battle)
            and battle.combat.sides[1]
            and _havens(world)
        ):
            tell_round(play, world)
            play.push(HitAndRun())


class Run(NamedTuple):
    cruisers: int
    zone: str


def _runners(view: SeatView, args: Args) -> Pool:
    world = GameWorld.of(view)
    return Pool.of(next(iter(_havens(world).values())), current(world).area)


def _zones(view: SeatView, args: Args) -> list[str]:
    wanted = sum(args["units"].values())
    return [zone for zone, able in _havens(GameWorld.of(view)).items() if len(able) >= wanted]


def _count_and_zone(view: SeatView, args: Args) -> Run:
    able = _havens(GameWorld.of(view))[args["zone"]]
    return Run(sum(args["units"].values()) or len(able), args["zone"])


def _run(play: Play, seat: str, run: Run) -> None:
    world = GameWorld.of(play)
    runners = _havens(world)[run.zone][: run.cruisers]
    play.end_step()
    leave(world, ATTACKER, runners, run.zone)
    play.say(f"China hits and runs: {world.describe(runners)} to {run.zone}.", "NW-25")


class HitAndRun(Step, tag="HitAndRun"):
    def waiting(self, state: State) -> Sequence[str]:
        return (CHINA,)

    def prompt(self, view: SeatView) -> Prompt:
        area = current(GameWorld.of(view)).area
        return Prompt("run", f"Your cruisers in {area} have fired. Run before the enemy replies, or stay?")

    def standing(self, view: SeatView) -> str | None:
        always = RUNS.of(view.standing) == "always"
        return f"run to {next(iter(_havens(GameWorld.of(view))))}" if always else None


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


def offer_chase(play: Play, world: GameWorld, zone: str, submarines: int) -> None:
    battle = current(world)
    if _is_offered(CHASES.of(play.position.standing.get(battle.attacker, {})), battle) and _chasers(
        world, zone
    ):
        play.push(Chase(battle.attacker, zone, submarines))


class Chase(PowerStep, tag="Chase"):
    zone: str
    submarines: int

    def prompt(self, view: SeatView) -> Prompt:
        return Prompt(
            "chase",
            f"The submarines have gone to {self.zone}. "
            "Your helicopters can leave the battle and fire at them once more.",
        )

    def standing(self, view: SeatView) -> str | None:
        return "chase" if CHASES.of(view.standing) == "always" else None


def _able_to_chase(view: SeatView, args: Args) -> Pool:
    world = GameWorld.of(view)
    return Pool.of(_chasers(world, view.current(Chase).zone), current(world).area)


def _pursuit(view: SeatView, args: Args) -> dict[str, int]:
    return dict(args["units"] or _able_to_chase(view, args).kinds)


def _chase(play: Play, seat: str, units: dict[str, int]) -> None:
    world, step = GameWorld.of(play), play.current(Chase)
    play.end_step()
    chasers = world.pick(_chasers(world, step.zone), units)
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
        why=chances.of_hits("Helicopters", [world.type(unit).attack for unit in chasers], hits),
    )
    destroy(play, world, step.zone, sunk)


STEPS = (OfferHitAndRun, HitAndRun, FlyOn, Chase)
ORDERS = (
    Order[Run](
        verb="run",
        label="Hit and run",
        help="Take your cruisers away before the enemy replies.",
        rule="NW-25",
        step=HitAndRun,
        slots=(
            some_units_slot("Which run?", _runners),
            area_choice("Run to where?", _zones, "to", name="zone"),
        ),
        resolve=_count_and_zone,
        preview=lambda view, run: f"You take {counted(run.cruisers, 'cruiser')} to {run.zone}.",
        apply=_run,
    ),
    declining("Stay", "Keep your cruisers in the battle.", "NW-25", HitAndRun, "stay"),
    Order[dict[str, int]](
        verb="chase",
        label="Chase",
        help="Send your helicopters after the submarines.",
        rule="NW-34",
        step=Chase,
        slots=(some_units_slot("Which chase?", _able_to_chase),),
        resolve=_pursuit,
        preview=lambda view, units: f"You send {GameWorld.of(view).describe(units)} after them.",
        apply=_chase,
    ),
    declining("Let them go", "Do not chase.", "NW-34", Chase, "stay"),
)

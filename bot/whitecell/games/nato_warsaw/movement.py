"""Who may move, and what lies in the way: NW-B4, NW-4, NW-24, NW-32, NW-33, NW-36 and NW-37."""

from whitecell.engine.errors import OrderError
from whitecell.engine.rules.play import Step
from whitecell.games.nato_warsaw import politics
from whitecell.games.nato_warsaw.data import NATO, USA, WEST
from whitecell.games.nato_warsaw.powers import advantages
from whitecell.games.nato_warsaw.state import FLYING_ON, RESTING, SECOND_WAVE, STEALTH, GameWorld
from whitecell.games.nato_warsaw.units import aircraft
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.movement.routes import attacks_allowed
from whitecell.kits.areas.state import Unit, start_of
from whitecell.kits.areas.world import Deck, Passage


def may_move(world: GameWorld, power: str, unit: Unit, area: str) -> bool:
    if FLYING_ON in unit.marks or not (world.commands(power, unit) or _may_borrow(world, power, unit)):
        return False
    if world.state.second_wave:
        return SECOND_WAVE in unit.marks
    return RESTING not in unit.marks or world.state.round >= world.data.courting.south_america_wakes


def _may_borrow(world: GameWorld, power: str, unit: Unit) -> bool:
    """NW-32."""
    lent = (power, unit.power) == (NATO, USA) and world.state.lending and not unit.hidden
    return lent and attacks_allowed(world) and not politics.bar_to_nato(world, power)


def is_attacker(world: GameWorld, power: str, unit: Unit) -> bool:
    idle = unit.raiding or (world.state.second_wave and SECOND_WAVE not in unit.marks)
    return world.commands(power, unit) and not idle


def passage(world: GameWorld, unit: Unit, area: str) -> Passage:
    kind = world.type(unit)
    if kind.domain == "air":
        return Passage(
            free=unit.kind == "fighter" and unit.power in WEST and world.owner(area) in WEST,
            hazard=STEALTH not in unit.marks and bool(aircraft.interceptors(world, unit.power, area)),
        )
    return Passage(
        halts=unit.kind == "tank" and world.group(area) == "china",
        clear=(area not in world.data.land or "blitz" in kind.traits) and not world.foes(unit.power, area),
        overrun=True,
    )


def deck(world: GameWorld, carrier: Unit) -> Deck:
    """NW-33."""
    return Deck(world.type(carrier).deck, WEST if carrier.power == USA else (carrier.power,))


def check_move(world: GameWorld, move: Move) -> None:
    wakes = world.data.courting.south_america_wakes
    if move.attack and attacks_allowed(world) and world.state.round < wakes:
        starts = [
            *(start_of(unit, move.origin) for unit in move.units),
            *(route.path[-2] for route in move.routes.values()),
        ]
        if any(world.group(area) == "south america" for area in starts):
            raise OrderError(f"Nobody may attack from South America before round {wakes}.", "NW-4")
    advantages.check_marines(world, move)
    advantages.check_joint_attack(world, move)


def steps_in_flight(world: GameWorld, move: Move) -> list[Step]:
    return [*aircraft.overflights(world, move), *politics.landfall(world, move)]

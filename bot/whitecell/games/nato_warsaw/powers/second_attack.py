"""NW-15: in round 1 the survivors of one of Warsaw's attacks may attack again."""

from whitecell.engine.errors import OrderError
from whitecell.games.nato_warsaw.data import WARSAW
from whitecell.games.nato_warsaw.powers.opening import is_opening
from whitecell.games.nato_warsaw.state import SECOND_WAVE, GameWorld, Order, Play
from whitecell.games.nato_warsaw.turn import attack_steps
from whitecell.kits.areas.slots import area_slot, named
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.turn.phases import OtherMoves

PRESSED = "second attack"


def _survivors(world: GameWorld, area: str) -> list[Unit]:
    return [unit for unit in world.at(area) if unit.power == WARSAW and unit.fought and not unit.raiding]


def _bar_to_pressing(world: GameWorld, seat: str, area: str) -> OrderError | None:
    if area in world.state.taken and _survivors(world, area):
        return None
    return OrderError(f"You have not taken {area} in battle this turn.")


def _press(play: Play, seat: str, area: str) -> None:
    world, die = GameWorld.of(play), play.dice.roll(seat, "second attack")
    world.state.events.append(PRESSED)
    if die < world.data.opening.second_attack_needs:
        play.say(f"Warsaw rolls {die}: there is no second attack.", "NW-15")
        return
    play.say(f"Warsaw rolls {die}: the survivors in {area} may attack again.", "NW-15")
    world.state.second_wave = True
    for unit in _survivors(world, area):
        unit.fought, unit.spent, unit.came_from, unit.arrived_by = False, False, "", ""
        unit.moved *= world.domain(unit) == "air"
        unit.marks += (SECOND_WAVE,)
    play.push(*attack_steps(seat))


ORDERS = (
    Order[str](
        verb="press",
        label="Second attack",
        help="Roll for the survivors of one round 1 attack to attack again.",
        rule="NW-15",
        step=OtherMoves,
        when=lambda view: is_opening(GameWorld.of(view)) and PRESSED not in view.state.events,
        slots=(area_slot("With the survivors where?", _bar_to_pressing, "from"),),
        resolve=named("area"),
        apply=_press,
    ),
)

"""W85-18.4: leaving the map, where a scenario allows or demands it."""

from whitecell.engine import names
from whitecell.engine.orders.order import Args
from whitecell.games.waw85.cards.impulse import absent, action, begin, unready
from whitecell.games.waw85.field import Fault, Field
from whitecell.games.waw85.fire.damage import eliminate, withdraw
from whitecell.games.waw85.movement.costs import POINT
from whitecell.games.waw85.movement.paths import MINE_EXIT, Mover, check_stack, immobile
from whitecell.games.waw85.slots import stack_slot
from whitecell.games.waw85.state import Play

RULE = "W85-18.4"


def exit_fault(field: Field, args: Args, name: str) -> Fault | None:
    unit = field.units[name]
    if not (exits := field.state.formations[unit.formation].card.exit):
        return f"{unit.formation} cannot leave the map in this scenario.", RULE
    if fault := unready(field, name, "go on", "move") or absent(field, name) or immobile(field, name):
        return fault
    if (here := field.hex(name)) not in exits:
        return f"{name} can leave only from {names.listing(exits, 'or', 8)}.", RULE
    mover = Mover(field, name)
    if mover.budget < POINT + MINE_EXIT * (here in mover.mines):
        return f"{name} has too little of its move left to leave the map.", RULE
    return mover.shaken(here, here) if unit.disrupted else None


def _plan(field: Field, args: Args) -> list[str]:
    stack: list[str] = args["units"]
    check_stack(field, stack)
    return stack


def _leave(play: Play, stack: list[str]) -> None:
    field = Field(play)
    begin(play, stack)
    for name in [*stack, *filter(None, map(field.rider, stack))]:
        play.say(f"{name} leaves the map from {field.hex(name)}.", RULE, news="turn")
        play.state.exited[name] = field.units[name]
        withdraw(play, name, RULE)


def lose_stragglers(play: Play) -> None:
    field = Field(play)
    for formation, force in play.state.formations.items():
        if force.card.exit_by and force.card.exit_by <= play.state.turn:
            # Riders go first, so that no die is rolled for them.
            for name in sorted(field.members(formation), key=lambda name: not field.units[name].carrier):
                eliminate(play, name, "has not left the map in time, and is lost", RULE)


EXIT = action(
    _plan,
    _leave,
    verb="exit",
    label="Leave the map",
    help="From one of its formation's exit hexes, for 1 MP. It does not come back.",
    rule=RULE,
    slots=(stack_slot("Which unit leaves?", exit_fault),),
    weight=3,
)

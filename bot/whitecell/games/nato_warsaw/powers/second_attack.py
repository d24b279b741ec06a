"""NW-15: in round 1 the survivors of one of Warsaw's attacks may attack again."""

from whitecell.engine.errors import OrderError
from whitecell.engine.names import listing
from whitecell.games.nato_warsaw.data import WARSAW
from whitecell.games.nato_warsaw.powers.opening import is_opening
from whitecell.games.nato_warsaw.state import FOUGHT_IN, SECOND_WAVE, GameWorld, Order, Play
from whitecell.games.nato_warsaw.turn import attack_steps
from whitecell.kits.areas.battles import chances
from whitecell.kits.areas.slots import anywhere, area_slot, named
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.turn.phases import OtherMoves

PRESSED = "second attack"


def _attacks(world: GameWorld) -> dict[str, dict[Unit, str]]:
    """By battle, Warsaw's survivors and where each is now."""
    found: dict[str, dict[Unit, str]] = {}
    for area, units in world.state.units.items():
        for unit in (unit for unit in units if unit.power == WARSAW and unit.fought):
            marks = (mark.removeprefix(FOUGHT_IN) for mark in unit.marks if mark.startswith(FOUGHT_IN))
            if battle := next(marks, area if area in world.state.taken and not unit.raiding else None):
                found.setdefault(battle, {})[unit] = area
    return found


def _named_attacks(world: GameWorld, area: str) -> list[str]:
    """An attack is named by its target, or by where its survivors have retreated to."""
    attacks = world.remember(("first attacks",), lambda: _attacks(world))
    return (
        [area] if area in attacks else [battle for battle, left in attacks.items() if area in left.values()]
    )


def bar_to_pressing(world: GameWorld, seat: str, area: str) -> OrderError | None:
    if not (battles := _named_attacks(world, area)):
        return OrderError(f"No survivor of an attack is in {area}, or has fought there.")
    if len(battles) > 1:
        return OrderError(f"{area} has the survivors of several attacks. Name one: {listing(battles, 'or')}.")
    return None


def _press(play: Play, seat: str, area: str) -> None:
    world, die = GameWorld.of(play), play.dice.roll(seat, "second attack")
    world.state.events.append(PRESSED)
    why = chances.at_least("There is a second attack", world.data.opening.second_attack_needs)
    if die < world.data.opening.second_attack_needs:
        play.say(f"Warsaw rolls {die}: there is no second attack.", "NW-15", why=why)
        return
    survivors = _attacks(world)[_named_attacks(world, area)[0]]
    places = listing(list(dict.fromkeys(survivors.values())))
    play.say(f"Warsaw rolls {die}: the survivors in {places} may attack again.", "NW-15", why=why)
    world.state.second_wave = True
    for unit in survivors:
        unit.wake = ()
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
        slots=(area_slot("With the survivors where?", bar_to_pressing, "from", anywhere),),
        resolve=named("area"),
        apply=_press,
    ),
)

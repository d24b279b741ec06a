"""NW-B15: a nuclear bomb is cheaper than a missile, and a bomber must bring it through."""

from whitecell.engine.errors import OrderError
from whitecell.engine.names import listing
from whitecell.engine.orders.order import Args
from whitecell.engine.rules.play import Step
from whitecell.games.nato_warsaw.state import GameWorld, Order, Play, SeatView
from whitecell.games.nato_warsaw.units import missiles
from whitecell.games.nato_warsaw.units.bombers import face_flak
from whitecell.kits.areas.movement.execution import make_move
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.movement.orders import PlannedMove
from whitecell.kits.areas.movement.planning import movable, plan
from whitecell.kits.areas.slots import area_choice, area_slot
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.turn.phases import CombatMoves

BOMB = "nuclear bomb"
ARMED = "armed"
"""The mark of the bomber that carries it."""


def _bombers(world: GameWorld, power: str) -> dict[str, Unit]:
    """By area, the fittest that can take off."""
    ready = (
        (area, units[0])
        for area, there in world.state.units.items()
        if any("raider" in world.type(unit).traits for unit in there)
        for units in movable(world, power, area).values()
    )
    return {area: unit for area, unit in ready if unit.power == power and "raider" in world.type(unit).traits}


def _flights(world: GameWorld, power: str, area: str) -> dict[str, Move | OrderError]:
    """From each bomber's base: its flight to the area, or why it has none."""
    found: dict[str, Move | OrderError] = {}
    for base, bomber in world.remember(("bombers", power), lambda: _bombers(world, power)).items():
        try:
            found[base] = plan(world, power, base, area, [bomber], raid=True)
        except OrderError as error:
            found[base] = error
    return found


def _bar_to_dropping(world: GameWorld, seat: str, area: str) -> OrderError | None:
    if bar := missiles.bar_to_striking(world, seat, area):
        return bar
    flights = _flights(world, seat, area).values()
    errors = [each for each in flights if isinstance(each, OrderError)]
    if not flights:
        return OrderError("You have no bomber that can take off.")
    return errors[0] if len(errors) == len(flights) else None


def _bases(view: SeatView, args: Args) -> list[str]:
    flights = _flights(GameWorld.of(view), view.seat, args["area"])
    return [base for base, flight in flights.items() if isinstance(flight, Move)]


def _no_base(view: SeatView, args: Args, base: str) -> OrderError:
    flight = _flights(GameWorld.of(view), view.seat, args["area"]).get(base)
    return (
        flight if isinstance(flight, OrderError) else OrderError(f"{base} has no bomber that can take off.")
    )


def _sortie(view: SeatView, args: Args) -> PlannedMove:
    move = _flights(GameWorld.of(view), view.seat, args["area"])[args["base"]]
    assert isinstance(move, Move)
    return PlannedMove(move, view.state)


def _preview(view: SeatView, sortie: PlannedMove) -> str:
    world, area = GameWorld.of(view), sortie.move.destination
    ((bomber, route),) = sortie.move.routes.items()
    lines = [f"The {bomber.kind} flies from {sortie.move.origin}, and the bomb is lost if it is shot down."]
    if hazards := [passed for passed in route.path[1:-1] if world.passage(bomber, passed).hazard]:
        lines.append(f"Fighters in {listing(hazards)} can intercept.")
    lines += ["The AA fires at it first."] * world.has(area, "flak")
    return " ".join([*lines, missiles.strike_preview(view, area)])


def _drop(play: Play, seat: str, sortie: PlannedMove) -> None:
    world, move = GameWorld.of(play), sortie.in_position(play.state)
    area = move.destination
    if missiles.release(play, world, seat, BOMB):
        play.say(f"{world.name(seat)} sends a nuclear bomb against {area}", "NW-B15", "heading")
        play.push(Detonation(area, neutral=not world.owner(area)))
        missiles.provoke(play, world, seat, area)
        move.units[0].marks += (ARMED,)
        make_move(play, world, move)


class Detonation(Step, tag="Detonation"):
    area: str
    neutral: bool
    """Whether the area was, when the bomber took off."""

    def run(self, play: Play) -> None:
        world, area = GameWorld.of(play), self.area
        power, struck = world.state.mover, world.value(area)
        why: list[str] = []
        bombers, told = face_flak(
            play, world, area, [unit for unit in world.at(area) if ARMED in unit.marks], why
        )
        if told := told + ["The bomb is lost with its bomber."] * (not bombers):
            play.say(" ".join(told), "NW-B15", why="\n".join(why))
        if bombers:
            missiles.detonate(play, world, power, area, spared=bombers)
            missiles.offer_answer(play, world, power, area, struck, self.neutral)


STEPS = (Detonation,)
ORDERS = (
    Order[PlannedMove](
        verb="drop bomb",
        aliases=("drop the bomb", "drop nuclear bomb", "drop a nuclear bomb", "drop"),
        label="Drop a nuclear bomb",
        help="Send one bomber with a nuclear bomb against a land area.",
        rule="NW-B15",
        step=CombatMoves,
        when=lambda view: missiles.has_weapon(view, BOMB),
        slots=(
            area_slot("Drop it where?", _bar_to_dropping, "on"),
            area_choice("With the bomber from where?", _bases, "from", _no_base, name="base"),
        ),
        resolve=_sortie,
        preview=_preview,
        confirm=True,
        apply=_drop,
        weight=0.2,
    ),
)

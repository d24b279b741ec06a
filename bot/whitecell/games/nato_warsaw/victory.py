"""Lost capitals, surrender and victory: NW-10 to NW-12."""

from collections import Counter
from collections.abc import Sequence

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.standing import Standing
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.nato_warsaw.data import CHINA, COASTS, NATO, USA, WARSAW, WEST
from whitecell.games.nato_warsaw.state import GameWorld, Order, Play, SeatView, State
from whitecell.kits.areas.battles.attacks import divert_aircraft
from whitecell.kits.areas.battles.conquest import destroy, pay
from whitecell.kits.areas.data import read_forces
from whitecell.kits.areas.slots import Detachment, Pool, area_slot, detachment, units_slot

DISBANDING = Standing(
    "disbanding", "NATO's losses when Britain falls", {"rear": "Take them from the rear", "ask": "Ask me"}
)


def _capital(world: GameWorld, power: str) -> str:
    return world.data.powers[power].capital


def _in_play(world: GameWorld, areas: Sequence[str]) -> list[str]:
    return [area for area in areas if area in world.data.links]


def major_western_land(world: GameWorld) -> list[str]:
    """By printed value, whatever a missile has done."""
    lands = [*world.lands(NATO), *world.lands(USA)]
    return [area for area in lands if world.data.land[area].value >= world.data.defeat.major_value]


def russian_factories(world: GameWorld) -> list[str]:
    """Those that Warsaw began with, standing or not, and those that it holds now."""
    first = [
        name for name, area in world.data.land.items() if area.owner == WARSAW and "factory" in area.forces
    ]
    return _in_play(world, first) + [area for area in world.lands(WARSAW) if world.has(area, "factory")]


def usa_has_government(world: GameWorld) -> bool:
    """NW-12: in exile, in any American land of value or any major land of NATO."""
    return bool(major_western_land(world)) or any(world.data.land[area].value for area in world.lands(USA))


def is_beaten(world: GameWorld, power: str) -> bool:
    if power == CHINA:
        return _capital(world, CHINA) in world.data.links and world.owner(_capital(world, CHINA)) != CHINA
    if power == WARSAW:
        return all(world.owner(area) != WARSAW for area in russian_factories(world))
    home = [area for area in world.data.links if world.group(area) == "north america"]
    return (
        power == USA and not major_western_land(world) and all(world.owner(area) not in WEST for area in home)
    )


def remove_forces(play: Play, world: GameWorld, power: str) -> None:
    """Its land stays its own until somebody takes it, and so do the factories there."""
    nation = world.nation(power)
    nation.out, nation.bought, nation.stock = True, {}, {}
    forces = {unit for unit in world.state.everyone() if unit.power == power and unit.kind != "factory"}
    if seen := world.describe(unit for unit in forces if not unit.hidden):
        play.say(f"{world.name(power)} removes {seen}.", "NW-11", "minor")
    for area, units in world.state.units.items():
        for carrier in units:
            carrier.cargo = [unit for unit in carrier.cargo if unit not in forces]
        if gone := [unit for unit in units if unit in forces]:
            destroy(play, world, area, gone)
            if area not in world.data.land:
                divert_aircraft(play, world, area)


class Surrender(Step, tag="Surrender"):
    """NW-11: a power that has had its turn to recover, and has not, surrenders."""

    def run(self, play: Play) -> None:
        world, power = GameWorld.of(play), play.state.mover
        if is_beaten(world, power):
            conqueror = world.state.conquerors.get(power, "")
            paid = pay(world, power, world.data.defeat.surrender_price, conqueror)
            to = f" to {world.name(conqueror)}" * bool(conqueror)
            told = f"{world.name(power)} surrenders, gives up {paid} IPC{to}, and removes its forces."
            play.say(told, "NW-11", news="story")
            remove_forces(play, world, power)
        check_victory(play, world)


def check_victory(play: Play, world: GameWorld) -> None:
    left = [power for power in world.data.playing if world.in_game(power)]
    moscow = world.owner(_capital(world, WARSAW))
    coasts = all(world.owner(area) == WARSAW for area in _in_play(world, COASTS))
    homeland = _in_play(world, [name for name, area in world.data.land.items() if area.owner == CHINA])
    capitals = sum(world.owner(_capital(world, power)) == CHINA for power in (WARSAW, NATO, USA))
    china_stands = (
        any(CHINA in world.enemies(power) for power in WEST)
        and world.owner(_capital(world, CHINA)) not in WEST
    )
    if WARSAW in left and coasts and not major_western_land(world):
        play.finish([WARSAW], "Warsaw wins: the West has lost all its major land.", "NW-10")
    elif CHINA in left and capitals >= 2 and all(world.owner(area) == CHINA for area in homeland):
        play.finish([CHINA], "China wins: it holds all its own land and two foreign capitals.", "NW-10")
    elif (
        WARSAW not in left
        and moscow in WEST
        and not china_stands
        and all(world.owner(a) in WEST for a in russian_factories(world))
    ):
        told = f"{world.name(moscow)} wins: it holds Moscow, and the West every Russian factory."
        play.finish([moscow], told, "NW-10")
    elif all(world.allied(left[0], power) for power in left):
        play.finish(left, f"No rival is left in the game: victory goes to {world.names(left)}.", "NW-10")


def gain(world: GameWorld, power: str) -> int:
    return world.land_income(power) - world.nation(power).first_income


def score(world: GameWorld, power: str) -> int:
    return gain(world, power) + world.data.head_starts.get(power, 0)


def scored_by(world: GameWorld) -> str:
    return "income gained" + " with head starts" * any(map(world.data.head_starts.get, world.data.playing))


def points(world: GameWorld) -> list[str]:
    return [
        f"{world.name(power)} has gained {gain(world, power):+} income{_sources(world, power)}."
        + f" Its head start is {(start := world.data.head_starts.get(power, 0))}." * bool(start)
        for power in world.data.playing
        if world.in_game(power)
    ]


def _sources(world: GameWorld, power: str) -> str:
    shifts = {
        area: world.value(area) * (world.owner(area) == power) - land.value * (land.owner == power)
        for area, land in world.data.land.items()
        if area in world.data.links
    }
    shifts["bonuses"] = gain(world, power) - sum(shifts.values())
    told = ", ".join(f"{source} {shift:+}" for source, shift in shifts.items() if shift)
    return told and f": {told}"


def check_round_limit(play: Play, world: GameWorld) -> None:
    if 0 < world.data.options.max_rounds <= world.state.round:
        gains = {power: score(world, power) for power in world.data.playing if world.in_game(power)}
        winners = [power for power, amount in gains.items() if amount == max(gains.values())]
        winners = [power for power in winners if power == world.data.tie_goes_to] or winners
        table = ", ".join(f"{world.name(power)} {amount:+}" for power, amount in gains.items())
        play.say("\n".join(points(world)), "NW-10")
        play.finish(
            winners,
            f"Round {world.state.round} is over. "
            f"Victory goes to {world.names(winners)}, by {scored_by(world)}: {table}.",
            "NW-10",
        )


def land_taken(play: Play, world: GameWorld, power: str, area: str, former: str) -> None:
    """NW-12."""
    defeat = world.data.defeat
    if former:
        world.state.conquerors[former] = power
    if former == NATO and area == _capital(world, NATO) and world.in_game(NATO):
        told = f"NATO has lost {area}, and gives up {pay(world, NATO, defeat.britain_price, power)} IPC."
        play.say(told, "NW-12", news="story")
        _disband_next(play, world, read_forces(defeat.britain_forces))
    elif former == USA and area in COASTS and all(world.owner(coast) not in WEST for coast in COASTS):
        paid = pay(world, USA, defeat.coasts_price, power)
        play.say(
            f"The USA has lost both coasts. It pays {world.name(power)} {paid} IPC, and governs from exile.",
            "NW-12",
            news="story",
        )


def _removable(world: GameWorld, area: str, due: dict[str, int]) -> dict[str, int]:
    there = Counter(unit.kind for unit in world.at(area) if unit.power == NATO and world.owner(area) in WEST)
    return {kind: min(count, there[kind]) for kind, count in due.items() if count and there[kind]}


def _disband_next(play: Play, world: GameWorld, due: dict[str, int]) -> None:
    if any(_removable(world, area, due) for area in world.state.owners):
        play.push(Disbanding(due))


class Disbanding(Step, tag="Disbanding"):
    due: dict[str, int]

    def waiting(self, state: State) -> Sequence[str]:
        return (NATO,)

    def prompt(self, view: SeatView) -> Prompt:
        return Prompt(
            "disband", f"Britain has fallen. Remove {GameWorld.of(view).describe(self.due)} from your land."
        )

    def standing(self, view: SeatView) -> str | None:
        return None if DISBANDING.of(view.standing) == "ask" else "done"


def _remove(play: Play, world: GameWorld, area: str, units: dict[str, int], due: dict[str, int]) -> None:
    for kind, count in units.items():
        world.take(area, [unit for unit in world.at(area) if (unit.power, unit.kind) == (NATO, kind)][:count])
        due[kind] -= count
    play.say(f"NATO removes {world.describe(units)} from {area}.", "NW-12")


def _disband(play: Play, seat: str, forces: Detachment) -> None:
    world, due = GameWorld.of(play), play.current(Disbanding).due
    play.end_step()
    _remove(play, world, forces.area, forces.units, due)
    _disband_next(play, world, due)


def disband_from_rear(play: Play, seat: str, args: Args) -> None:
    world, due = GameWorld.of(play), play.current(Disbanding).due
    play.end_step()

    def danger(area: str) -> int:
        return sum(len(world.foes(NATO, near)) for near in (area, *world.data.links[area]))

    for area in sorted(world.state.owners, key=danger):
        if units := _removable(world, area, due):
            _remove(play, world, area, units, due)


def _due_in(view: SeatView, args: Args) -> Pool:
    return Pool(_removable(GameWorld.of(view), args["area"], view.current(Disbanding).due), args["area"])


def _bar_to_disbanding(world: GameWorld, seat: str, area: str) -> OrderError | None:
    due = read_forces(world.data.defeat.britain_forces)
    return None if _removable(world, area, due) else OrderError(f"You have nothing to remove in {area}.")


STEPS = (Disbanding,)
ORDERS = (
    Order[Detachment](
        verb="disband",
        label="Remove units",
        help="Name units that NATO gives up for the loss of Britain.",
        rule="NW-12",
        step=Disbanding,
        slots=(
            area_slot("Remove units from where?", _bar_to_disbanding, "in"),
            units_slot("Which units?", _due_in),
        ),
        resolve=detachment,
        apply=_disband,
    ),
    Order[Args](
        verb="done",
        label="Take them from the rear",
        help="Let the bot choose.",
        rule="NW-12",
        step=Disbanding,
        apply=disband_from_rear,
    ),
)

"""What this edition adds to the position as data and as text."""

from typing import Any

from whitecell.games.deluxe import victory
from whitecell.games.deluxe.data import ALLIES, AXIS, IMPASSABLE, VICHY
from whitecell.games.deluxe.politics import is_waiting, leans_to
from whitecell.games.deluxe.state import GameWorld, SeatView
from whitecell.kits.areas import view as kit
from whitecell.kits.areas.world import Markings


def _phases(world: GameWorld) -> dict[str, str]:
    state = world.state
    turns = {turn.mover: turn.phase for turn in (state, state.beside) if turn}
    return {power: turns[power] for power in world.data.playing if power in turns}


def board(world: GameWorld, shown: dict[str, Any]) -> dict[str, Any]:
    state = world.state
    for area, entry in shown["areas"].items():
        entry["damage"] = kit.damage(world.at(area))
    return shown | {
        "turns": _phases(world),
        "queue": {power: dict(world.under_construction(power)) for power in world.data.playing},
        "assigned": state.assigned,
        "cities": {city: world.owner(area) or None for area, city in world.data.cities.items()},
        "advantages": state.advantages,
        "partisans": state.partisans,
        "kamikaze": state.kamikaze,
        "atom_bomb": state.bomb or None,
    }


def summary(view: SeatView) -> list[str]:
    world, state, playing = GameWorld.of(view), view.state, view.data.playing
    lines = [
        f"{line} Queue: {world.describe(queue)}." if (queue := world.under_construction(power)) else line
        for power, line in zip(playing, kit.summary(world), strict=True)
    ]
    turns = "; ".join(f"{world.name(power)}: {phase}" for power, phase in _phases(world).items())
    allies = [power for power in playing if world.side(power) == ALLIES]
    peace = [
        f"{world.name(power)} with {world.names(others)}"
        for power in playing
        if world.side(power) == AXIS
        and (others := [other for other in allies if not world.at_war(power, other)])
    ]
    waiting = [power for power in playing if is_waiting(world, power)]
    notes = (
        (state.beside, f"Playing now. {turns}."),
        (True, victory.standings(world)),
        (peace, f"At peace: {'; '.join(peace)}."),
        (
            waiting,
            f"Neutral until attacked or round {world.data.politics.peace_ends}: {world.names(waiting)}.",
        ),
        (world.lands(VICHY), f"Vichy holds {len(world.lands(VICHY))} areas."),
        (
            state.partisans or state.kamikaze,
            f"Tokens: {state.partisans} partisans, {state.kamikaze} kamikaze.",
        ),
        (state.advantages, f"Advantages: {', '.join(state.advantages)}."),
        (state.bomb, f"The atom bomb is in {state.bomb}."),
    )
    return [*lines, *(note for applies, note in notes if applies)]


def markings(world: GameWorld) -> Markings:
    score = f"{victory.axis_cities(world)}, needing {world.data.victory.at_the_end}"
    return Markings(
        {area: _caption(world, area) for area in world.data.links}, ("Axis victory cities", score)
    )


def _caption(world: GameWorld, area: str) -> str:
    missions = world.data.missions
    notes = (
        "convoy" * (area in missions.convoys.zones or area in missions.convoys.open_zones),
        "kamikaze" * (area in missions.kamikaze.zones and world.state.kamikaze > 0),
        "A-bomb" * (area == world.state.bomb),
        world.group(area) * (bool(leans_to(world, area)) or world.group(area) == IMPASSABLE),
    )
    return ", ".join(filter(None, notes))

"""DX-B8 and DX-27: how the game ends."""

from whitecell.engine.errors import OrderError
from whitecell.engine.names import counted, listing
from whitecell.games.deluxe.data import ALLIES, AXIS, Front
from whitecell.games.deluxe.state import GameWorld, Play

TITLES = {AXIS: "The Axis", ALLIES: "The Allies"}


def axis_cities(world: GameWorld, front: Front | None = None) -> int:
    areas = front.cities.values() if front else world.data.cities
    return sum(world.side(world.owner(area)) == AXIS for area in areas)


def points(world: GameWorld) -> list[str]:
    held: dict[str, list[str]] = {AXIS: [], ALLIES: []}
    for area, city in world.data.cities.items():
        if (side := world.side(world.owner(area))) in held:
            held[side].append(city)
    return [
        f"{TITLES[side]} hold {counted(len(cities), 'victory city', 'victory cities')}"
        + (f": {', '.join(cities)}." if cities else ".")
        for side, cities in held.items()
    ]


def _seats(world: GameWorld, side: str) -> list[str]:
    return [power for power in world.data.playing if world.side(power) == side and world.in_game(power)]


def _win(play: Play, world: GameWorld, side: str, reason: str) -> None:
    if not play.over:
        play.say("\n".join(points(world)), "DX-B8")
    play.finish(_seats(world, side), f"{TITLES[side]} win: {reason}.", "DX-B8")


def check(play: Play, world: GameWorld) -> None:
    state, data = world.state, world.data
    capitals = [data.powers[power].capital for power in data.playing if world.side(power) == AXIS]
    if all(world.side(world.owner(area)) == ALLIES for area in capitals):
        _win(play, world, ALLIES, f"they hold {listing([data.cities.get(area, area) for area in capitals])}")
    for name, front in data.victory.fronts.items():
        if (held := axis_cities(world, front)) < front.needs:
            state.leading.pop(name, None)
        elif name not in state.leading:
            state.leading[name] = state.blocks_played
            told = f"The Axis hold {held} victory cities in {name}. Keeping {front.needs} for a round wins."
            play.say(told, "DX-B8", news="story")
        elif state.blocks_played - state.leading[name] >= len(data.blocks):
            _win(play, world, AXIS, f"they have held {held} victory cities in {name} for a round")


def check_round_limit(play: Play, world: GameWorld) -> None:
    if world.state.round >= world.data.options.max_rounds:
        held, needs = axis_cities(world), world.data.victory.at_the_end
        count = f"after round {world.state.round} the Axis hold {held} of {len(world.data.cities)} cities"
        _win(play, world, AXIS if held >= needs else ALLIES, f"{count}, and needed {needs}")


def standings(world: GameWorld) -> str:
    fronts = [
        f"{axis_cities(world, front)} in {name} ({front.needs} for a round win)"
        for name, front in world.data.victory.fronts.items()
    ]
    end = f"After round {world.data.options.max_rounds} they need {world.data.victory.at_the_end} in all."
    return f"Victory cities of the Axis: {listing(fronts)}. {end}"


def resign(play: Play, seat: str) -> None:
    """Its units stay and defend themselves. A side loses when all its powers have left."""
    world = GameWorld.of(play)
    if not world.in_game(seat):
        raise OrderError(f"{world.name(seat)} has resigned already.")
    world.nation(seat).out = True
    told = f"{world.name(seat)} resigns. Its forces hold their ground, and take no more turns."
    play.say(told, "DX-B8", news="story")
    if not _seats(world, world.side(seat)):
        _win(play, world, ALLIES if world.side(seat) == AXIS else AXIS, "all their enemies have resigned")

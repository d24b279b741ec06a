"""NATO vs. WARSAW's blunders."""

from benchmarks.counters import areas
from whitecell.games.nato_warsaw.state import GameWorld
from whitecell.games.nato_warsaw.units import missiles

FEAST = 100
"""IPC that one missile destroys."""


def _capital(world, seat):
    return {world.data.powers[seat].capital} & set(world.data.links)


def count(umpire, turn):
    yield from areas.count(umpire, turn, _capital)
    world, (verb, *words) = GameWorld.of(umpire.view(turn.seat)), turn.text.split(maxsplit=2)
    if verb in ("launch", "buy") and turn.seat == "warsaw" and world.nation("warsaw").stock.get("missile"):
        feasts = verb == "launch" and missiles.harm(world, "warsaw", words[1]) >= FEAST
        yield "armies left under Warsaw's missile", feasts

"""What this game adds to the position as data and as text."""

from collections.abc import Iterator

from whitecell.engine.game import Reference
from whitecell.games.nato_warsaw.state import GameWorld, SeatView
from whitecell.games.nato_warsaw.victory import score, scored_by
from whitecell.kits.areas import view as kit

_STATED = {
    "marine": ("special.marines_in_area",),
    "spetsnaz": ("special.airborne_spetsnaz_attack",),
    "seal": ("special.seal_assault",),
    "heavy bombers": ("technology.heavy_bomber_dice",),
    "infra-red": ("technology.infra_red_attack",),
    "stealth": ("technology.stealth_units",),
}
"""What the description of a unit or a technology states."""


def closed_land(world: GameWorld) -> list[str]:
    return [area for area in world.state.blasts if world.bar_to_entering(area)]


def summary(view: SeatView) -> list[str]:
    world = GameWorld.of(view)
    wars = [world.names(key.split(" and ")) for key in world.state.wars]
    gains = [f"{world.name(power)} {score(world, power):+}" for power in world.data.playing]
    limit = world.data.options.max_rounds
    decides = f", which decides after round {limit}" * bool(limit)
    return [
        *kit.summary(world),
        f"At war: {'; '.join(wars)}." if wars else "The world is at peace.",
        f"{scored_by(world).capitalize()}{decides}: {', '.join(gains)}.",
    ]


def references(world: GameWorld) -> Iterator[Reference]:
    for entry in kit.references(world):
        yield entry._replace(values=(*entry.values, *_STATED.get(entry.title.lower(), ())))

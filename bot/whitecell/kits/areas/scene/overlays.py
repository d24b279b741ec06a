"""What the live map can light up."""

from whitecell.kits.areas.movement.routes import routes
from whitecell.kits.areas.questions.threats import at_combat_moves
from whitecell.kits.areas.world import World


def overlays(world: World, place: str | None) -> dict[str, list[str]]:
    """A power's reach is that of its next combat moves, without transports."""
    found: dict[str, list[str]] = {}
    if place is None:
        for area in filter(world.data.links.__contains__, world.data.land):
            if power := world.data.powers.get(world.owner(area)):
                found.setdefault(f"Held by {power.side}", []).append(area)
        return found
    for seat in world.data.playing if place in world.data.links else ():
        if world.in_game(seat) and any(unit.power == seat for unit in world.at(place)):
            trial = at_combat_moves(world, seat)
            for unit in (unit for unit in trial.at(place) if unit.power == seat and trial.type(unit).move):
                name = f"{world.name(seat)}'s reach by {trial.domain(unit)}"
                found[name] = sorted({*found.get(name, ()), *routes(trial, unit, place)})
    return found

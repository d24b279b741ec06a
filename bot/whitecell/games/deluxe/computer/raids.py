"""The computer's special missions, and its atom bomb."""

from whitecell.games.deluxe import atom_bomb
from whitecell.games.deluxe.data import FACTORIES, OIL, USA
from whitecell.games.deluxe.missions import kamikaze, sorties
from whitecell.games.deluxe.missions.bombing import payload
from whitecell.games.deluxe.missions.common import Mission, TokenMission
from whitecell.games.deluxe.state import GameWorld
from whitecell.kits.areas.state import Unit

WORTH_A_TOKEN = 10
"""IPC of damage, or of ship."""


def advise(world: GameWorld, step: Mission, seat: str) -> str:
    return (_tokens(world, step, seat) if isinstance(step, TokenMission) else _bombing(world, seat)) or "done"


def _harm(world: GameWorld, facility: Unit, area: str) -> int:
    """What wrecking it would cost an owner who needs it."""
    return (world.most_damage(facility, area) - facility.damage) * (facility.kind in (*FACTORIES, OIL))


def _tokens(world: GameWorld, step: TokenMission, seat: str) -> str | None:
    at_sea = isinstance(step, kamikaze.Kamikaze)
    worths = {
        (area, unit.kind): world.worth(unit.power, unit.kind)
        if at_sea
        else _harm(world, unit, area) + world.value(area)
        for area, units in step.open_targets(world, seat).items()
        for unit in units
    }
    area, kind = best = max(worths, key=worths.__getitem__, default=("", ""))
    if worths.get(best, 0) < WORTH_A_TOKEN:
        return None
    count = step.tokens(world) if at_sea else min(2, step.tokens(world))
    return f"{'kamikaze' if at_sea else 'partisans'} in {area} at {count} {kind}"


def _bombing(world: GameWorld, seat: str) -> str | None:
    """Strategic bombers, against unguarded works that the raids so far will not have wrecked."""
    flying = sorties.raiders(world)
    for origin, idle in sorties.squadrons(world, seat):
        for plane in (unit for unit in idle if "raider" in world.type(unit).traits):
            for area in sorties.targets(world, plane, origin):
                for facility in (
                    () if sorties.interceptors(world, seat, area) else sorties.bombable(world, plane, area)
                ):
                    coming = sum(
                        payload(world, each) for each in flying.get(area, ()) if facility.kind in each.marks
                    )
                    if _harm(world, facility, area) - coming >= payload(world, plane):
                        return f"raid 1 {plane.kind} from {origin} to {area} at {facility.kind}"
    return None


def ground_zero(world: GameWorld) -> str | None:
    def ruin(area: str) -> int:
        dead = atom_bomb.exposed(world, area)[: world.data.missions.atom_bomb.kills]
        works = sum(_harm(world, facility, area) for facility in world.facilities(area))
        return world.value(area) + works + sum(world.worth(unit.power, unit.kind) for unit in dead)

    lands = (area for area in world.state.owners if not atom_bomb.bar_to_dropping(world, USA, area))
    return max(lands, key=ruin, default=None)

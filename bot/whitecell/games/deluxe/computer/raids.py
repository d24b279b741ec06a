"""The computer's special missions, and its atom bomb."""

from collections.abc import Iterator

from whitecell.games.deluxe import atom_bomb
from whitecell.games.deluxe.data import AIR_BASE, FACTORIES, OIL, USA
from whitecell.games.deluxe.missions import kamikaze, sorties
from whitecell.games.deluxe.missions.bombing import payload
from whitecell.games.deluxe.missions.common import Mission, TokenMission
from whitecell.games.deluxe.movement import base_bonus
from whitecell.games.deluxe.state import GameWorld
from whitecell.kits.areas.computer.planner import Plan
from whitecell.kits.areas.state import Unit

WORTH_A_TOKEN = 10
"""IPC of damage, or of ship."""
WORTH_A_RAID = 0.4
FLAK = 1 / 6


def advise(world: GameWorld, step: Mission, seat: str) -> Plan:
    if isinstance(step, TokenMission):
        return _tokens(world, step, seat) or Plan("done", "No target is worth a token.")
    if isinstance(step, sorties.Sorties):
        return _bombing(world, seat) or Plan("done", "No raid would cost the enemy more than it costs you.")
    return Plan("done")


def _harm(world: GameWorld, facility: Unit, area: str) -> int:
    """What wrecking it would cost an owner who needs it."""
    return (world.most_damage(facility, area) - facility.damage) * (facility.kind in (*FACTORIES, OIL))


def _tokens(world: GameWorld, step: TokenMission, seat: str) -> Plan | None:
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
    return Plan(
        f"{'kamikaze' if at_sea else 'partisans'} in {area} at {count} {kind}",
        f"The {kind} in {area} is the dearest target in reach, at {worths[best]} IPC.",
    )


def _bombing(world: GameWorld, seat: str) -> Plan | None:
    """The raid that gains most: one area's bombers, with its fighters if they will be met."""
    raids = [
        raid
        for origin, idle in sorties.squadrons(world, seat)
        for kind in dict.fromkeys(unit.kind for unit in idle if world.type(unit).bombs)
        for raid in _raids(world, origin, [unit for unit in idle if unit.kind == kind], idle)
    ]
    gain, text = max(raids, default=(0, ""))
    if gain < WORTH_A_RAID:
        return None
    return Plan(text, f"The raid should cost the enemy {gain:.1f} IPC more than it costs you.")


def _raids(
    world: GameWorld, origin: str, bombers: list[Unit], idle: list[Unit]
) -> Iterator[tuple[float, str]]:
    plane, flying = bombers[0], sorties.raiders(world)
    for area in sorties.targets(world, plane, origin):
        guards = sorties.interceptors(world, plane.power, area)
        escort = [
            u for u in idle if guards and world.type(u).escort and _reaches(world, u, origin, area, plane)
        ]
        for facility in sorties.bombable(world, plane, area):
            load = payload(world, plane) + (not guards and world.serves(plane.power, origin, AIR_BASE))
            coming = sum(payload(world, each) for each in flying.get(area, ()) if facility.kind in each.marks)
            if flight := bombers[: max(0, _harm(world, facility, area) - coming) // load]:
                gain = len(flight) * ((1 - FLAK) * load - FLAK * world.worth(plane.power, plane.kind))
                gain += _downed(world, flight + escort, guards, 0) - _downed(
                    world, guards, flight + escort, 1
                )
                yield (
                    gain,
                    f"raid {world.describe(flight + escort)} from {origin} to {area} at {facility.kind}",
                )


def _reaches(world: GameWorld, escort: Unit, origin: str, area: str, bomber: Unit) -> bool:
    radius = (world.type(escort).move + base_bonus(world, escort, origin)) // 2
    return sorties.targets(world, bomber, origin)[area].cost <= radius


def _downed(world: GameWorld, firing: list[Unit], targets: list[Unit], side: int) -> float:
    """The worth of what one round of a dogfight should bring down."""
    hits = min(len(targets), sum(world.type(unit).dogfight[side] for unit in firing) / 6)
    return hits * min((world.worth(unit.power, unit.kind) for unit in targets), default=0)


def ground_zero(world: GameWorld) -> str | None:
    def ruin(area: str) -> int:
        dead = atom_bomb.exposed(world, area)[: world.data.missions.atom_bomb.kills]
        works = sum(_harm(world, facility, area) for facility in world.facilities(area))
        return world.value(area) + works + sum(world.worth(unit.power, unit.kind) for unit in dead)

    lands = (area for area in world.state.owners if not atom_bomb.bar_to_dropping(world, USA, area))
    return max(lands, key=ruin, default=None)

"""After the battles: aircraft that can carry troops take them from the rear towards the aim."""

from whitecell.kits.areas.computer.parties import load_for
from whitecell.kits.areas.computer.planner import Planner
from whitecell.kits.areas.movement.landing import is_airfield

WORTH_FLYING = 2
"""The steps that a flight must save."""


def plan_airlifts(planner: Planner) -> None:
    """Both ends are out of the enemy's reach, so that neither a garrison nor the aircraft is put at risk."""
    world, power = planner.world, planner.power
    for base in world.state.owners:
        planes = [u for u in world.at(base) if u.power == power and world.type(u).hold and not u.moved]
        for plane in planes if planes and not planner.threats.raiders(base) else ():
            waiting = {kind: sum(not u.moved for u in units) for kind, units in planner.ready(base).items()}
            if not (load := load_for(world, plane, waiting)):
                continue
            heights = {
                area: planner.aims.ashore(area).height
                for area in planner.routes(plane, base)
                if is_airfield(world, power, area) and not planner.threats.raiders(area)
            }
            goal = min(heights, key=heights.__getitem__, default=base)
            saved = planner.aims.ashore(base).height - planner.aims.ashore(goal).height
            if saved >= WORTH_FLYING and planner.order(base, goal, {plane.kind: 1, **load}):
                planner.reasons.append(f"The airlift to {goal} saves its troops {saved:.0f} steps.")

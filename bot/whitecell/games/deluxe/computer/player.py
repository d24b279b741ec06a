"""The computer's answer to each step."""

from whitecell.games.deluxe import atom_bomb, politics
from whitecell.games.deluxe.computer import raids
from whitecell.games.deluxe.computer.budget import spend
from whitecell.games.deluxe.data import ALLIES, AXIS, CHINA, FRANCE, JAPAN, USA, USSR, VICHY
from whitecell.games.deluxe.missions.common import Mission
from whitecell.games.deluxe.production import repairs
from whitecell.games.deluxe.state import GameWorld, SeatView
from whitecell.kits.areas.computer import player
from whitecell.kits.areas.computer.doctrine import Doctrine
from whitecell.kits.areas.computer.planner import Planner
from whitecell.kits.areas.turn.phases import Buying, CombatMoves, OtherMoves, Placing, step_of
from whitecell.kits.areas.world import World

JAPAN_STRIKES = 2
"""The round from which Japan attacks the Western powers."""
REASONS = {
    "repair": "Damage costs more in lost output than it does to mend.",
    "finish": "Half of the price is paid already, so these are the best buy.",
    "upgrade": "There is more money than the factories can turn into units.",
    "raid": "No fighter guards the target, so the bombs should cost the enemy more than the guns cost you.",
    "partisans": "This is the dearest damage that the partisans can do.",
    "kamikaze": "These are the dearest ships in reach of the kamikaze.",
    "drop": "This is where the bomb destroys the most.",
}


def wants(world: World, power: str, area: str) -> bool:
    """Strict neutrals are left alone, and Japan keeps its peace with the USSR."""
    assert isinstance(world, GameWorld)
    owner, treaties, paris = world.owner(area), world.data.politics, world.data.powers[FRANCE].capital
    if not owner:
        return (
            world.side(power) == AXIS
            and world.group(area) not in treaties.neutral_blocks
            and world.value(area) > 0
        )
    if owner == VICHY:
        return world.side(power) != AXIS and paris in world.data.links[area]
    if world.side(power) != AXIS:
        return owner in treaties.at_peace.get(power, ())
    if power == JAPAN:
        strikes = treaties.peace_ends - 1 if owner == USA else JAPAN_STRIKES
        return world.side(owner) == ALLIES and owner != USSR and world.state.round >= strikes
    return owner == USSR and (world.owner(paris) != FRANCE or world.state.round > 1)


def advise(view: SeatView, doctrine: Doctrine) -> str:
    world, step, seat = GameWorld.of(view), step_of(view), view.seat
    if isinstance(step, Mission):
        return raids.advise(world, step, seat)
    if isinstance(step, Placing):
        return "done"
    if isinstance(step, Buying):
        lines = spend(Planner(world, seat, wants, doctrine)) if world.has_government(seat) else []
        return "\n".join([*lines, "done"])
    if isinstance(step, CombatMoves) and atom_bomb.has_bomb(view) and (area := raids.ground_zero(world)):
        return f"drop bomb on {area}"
    if isinstance(step, OtherMoves):
        if ships := repairs.ships_in_neutral_ports(world, seat):
            return f"repair {ships[0][1].kind} in {ships[0][0]}"
        planner = Planner(world, seat, wants, doctrine)
        _win_over_neutrals(planner)
        return "\n".join(player.phase(planner, step))
    return player.advise(view, wants, doctrine)


def _win_over_neutrals(planner: Planner) -> None:
    """One unit is enough for each."""
    world, power = planner.world, planner.power
    assert isinstance(world, GameWorld)
    for area in world.data.links if power != CHINA else ():
        if politics.leans_to(world, area) == world.side(power) and (world.value(area) or world.at(area)):
            nearby = [
                *world.data.links[area],
                *(far for zone in world.data.coast(area) for far in world.data.links[zone]),
            ]
            sources = (near for near in dict.fromkeys(nearby) if world.at(near))
            any(
                planner.order(near, area, {kind: 1})
                for near in sources
                for kind in list(planner.spare(near, "land"))[:1]
            )

"""DX-26: where the two powers of a block meet on the map."""

from whitecell.engine.errors import OrderError
from whitecell.games.deluxe.state import GameWorld, Play
from whitecell.kits.areas.battles.muster import claimed, landing_parties
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.state import Unit


def partner(world: GameWorld) -> str:
    """The block's other power, if the two may attack together."""
    pair = world.movers()
    return pair[-1] if any(set(pair) == set(joint) for joint in world.data.turns.joint) else ""


def bar_to_meddling(world: GameWorld, area: str) -> OrderError | None:
    if world.is_engaged(area):
        return OrderError(
            f"{world.name(world.movers()[-1])} is in the middle of a battle in {area}.", "DX-26"
        )
    if area in claimed(world) and not partner(world):
        return OrderError(
            f"{world.name(world.movers()[-1])} is attacking {area}, and you cannot join in.", "DX-26"
        )
    return None


def check_move(world: GameWorld, move: Move) -> None:
    ends = [move.destination, *(voyage.path[-1] for voyage in move.voyages)]
    starts = [voyage.path[0] for voyage in move.voyages if world.is_engaged(voyage.path[0])]
    for area in (*ends, *starts):
        if bar := bar_to_meddling(world, area):
            raise bar


def may_move(world: GameWorld, power: str, unit: Unit, area: str) -> bool:
    return world.commands(power, unit) and not (world.state.beside and _is_pinned(world, area))


def _is_pinned(world: GameWorld, area: str) -> bool:
    """Nobody walks out of a battle, or out from under an enemy's attack."""
    rival = world.state.beside and not world.allied(*world.movers())
    return world.is_engaged(area) or bool(rival and area in claimed(world))


def is_attacker(world: GameWorld, power: str, unit: Unit) -> bool:
    arrived = (bool(unit.came_from) or unit.arrived_by == "sea") and not unit.fought
    return world.commands(power, unit) or (arrived and unit.power == partner(world))


def take_over_joint_battle(play: Play, world: GameWorld, area: str) -> None:
    """Whoever chooses a joint battle fights it for both, with the sea battles that its landings wait for."""
    state, ally = world.state, partner(world)
    if not ally or area not in (theirs := claimed(world)):
        return
    assert state.beside
    for place in [each for each in (*landing_parties(world, area), area) if each in theirs]:
        world.attack_declared(play, ally, place)
        state.battles += [place] * (place not in state.battles)
        state.beside.battles = [each for each in state.beside.battles if each != place]
    world.forget()

"""Setting whose turn it is, and the phase."""

from collections.abc import Callable, Sequence

from whitecell.engine.errors import OrderError
from whitecell.engine.rules.adjustables import Adjustable, Adjustables
from whitecell.engine.rules.play import Step
from whitecell.kits.areas.battles.muster import pending_attacks
from whitecell.kits.areas.state import ATTACK, BUY, PLACE, REGROUP
from whitecell.kits.areas.turn.phases import Buying, CombatMoves, OtherMoves, Placing
from whitecell.kits.areas.world import World

PHASES: dict[str, type[Step]] = {BUY: Buying, ATTACK: CombatMoves, REGROUP: OtherMoves, PLACE: Placing}
PHASE_ALIASES = {
    BUY: ("purchase",),
    ATTACK: ("combat move", "attack"),
    REGROUP: ("noncombat moves", "noncombat move"),
    PLACE: ("placement", "mobilize"),
}


def from_phase(turn: Sequence[Step], phase: str) -> Sequence[Step]:
    return turn[next(place for place, step in enumerate(turn) if isinstance(step, PHASES[phase])) :]


def adjustables(world: World, restart: Callable[[str, str], None]) -> Adjustables:
    """`restart` takes a power and a phase."""
    state, playing = world.state, world.data.playing
    first = next(filter(world.in_game, playing), playing[0])

    def begin(power: str, phase: str) -> None:
        _check_restart(world, power)
        restart(power, phase)

    phases = dict.fromkeys([state.phase, *([state.beside.phase] if state.beside else [])])
    return {
        "turn": Adjustable(
            state.mover or first,
            playing,
            lambda power: begin(power, BUY),
            aliases=world.data.power_aliases,
            restarts=True,
        ),
        "phase": Adjustable(
            " and ".join(phases),
            list(PHASES),
            lambda phase: begin(state.mover or first, phase),
            aliases=PHASE_ALIASES,
            restarts=True,
        ),
    }


def _check_restart(world: World, power: str) -> None:
    state, movers = world.state, world.movers() if world.state.mover else []
    if not world.in_game(power):
        raise OrderError(f"{world.name(power)} is out of the game.")
    beside = state.beside and (state.beside.battle or state.beside.battles)
    if state.battle or state.battles or beside or any(unit.tag for unit in state.everyone()):
        raise OrderError("A battle is under way. Try again when the fighting is over.")
    for mover in movers:
        moved = any(unit.power == mover and unit.came_from for unit in state.everyone())
        raiding = any(unit.raiding and not unit.fought for unit in state.everyone())
        if raiding or (moved and pending_attacks(world, mover)):
            raise OrderError(f"{world.name(mover)} has attacks to fight. Try again after them.")

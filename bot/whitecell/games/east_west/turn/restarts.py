"""Setting the initiative, the phase and whose half of the turn it is."""

from functools import partial

from whitecell.engine.errors import OrderError
from whitecell.engine.rules.adjustables import NOBODY, Adjustable, Adjustables
from whitecell.games.east_west.combat.retreat import Retreat
from whitecell.games.east_west.maps.sheets import SIDES, Side
from whitecell.games.east_west.preparation.codes import ReplaceCodes
from whitecell.games.east_west.setup import SetUp
from whitecell.games.east_west.state import Play
from whitecell.games.east_west.turn import sequence
from whitecell.games.east_west.turn.stages import OpenTurn, Operations

PHASES = ("codes", "missiles", "air", "ground")


def adjustables(play: Play) -> Adjustables:
    state, maps = play.state, list(play.data.theatres)
    halves = [step.side for step in play.stack if isinstance(step, OpenTurn | Operations)]
    first = {
        "initiative" if len(maps) == 1 else f"initiative_{map_}": Adjustable(
            state.initiative.get(map_, NOBODY), SIDES, partial(_set_initiative, play, map_), restarts=True
        )
        for map_ in maps
    }
    mover = Adjustable(
        halves[-1] if halves else NOBODY, SIDES, partial(_restart, play, "ground"), restarts=True
    )
    return {
        **first,
        "phase": Adjustable(state.phase, PHASES, partial(_restart, play), restarts=True),
        "mover": mover,
    }


def _set_initiative(play: Play, map_: str, side: Side) -> None:
    play.state.initiative[map_] = side
    _restart(play, play.state.phase if play.state.phase in PHASES else PHASES[0])


def _restart(play: Play, phase: str, mover: Side | None = None) -> None:
    """Within the ground phase, what has moved or attacked stays so."""
    state = play.state
    if state.battle or any(isinstance(step, Retreat) for step in play.stack):
        raise OrderError("An attack is under way. Try again when it is over.")
    for map_, theatre in play.data.theatres.items():
        if map_ not in state.initiative:
            given = theatre.first if state.turn == 1 else None
            state.initiative[map_] = given or sequence.dice_off(play, map_, "has the initiative", "EW-3")
    if phase != "ground":
        sequence.refresh(state)
    state.missions = [each for each in state.missions if each.spent]
    state.phase, state.won, state.sealed, state.allocating = phase, None, {}, []
    play.drop(lambda step: True)
    if phase == "codes":
        sequence.prepare(play)
        return
    halves = [OpenTurn(side, maps) for side, maps in sequence.sittings(state.initiative)]
    begun = next((place for place, half in enumerate(halves) if half.side == mover), 0)
    strikes = [sequence.MissilePhase(), sequence.AirPhase(), sequence.GroundPhase()]
    steps = halves[begun:] if phase == "ground" else strikes[PHASES.index(phase) - 1 :]
    play.push(ReplaceCodes([]), *steps, sequence.EndTurn())


def take_up(play: Play) -> None:
    play.drop(lambda step: isinstance(step, SetUp) and play.state.turn > 1)

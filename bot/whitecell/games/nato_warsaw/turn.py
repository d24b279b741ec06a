"""NW-B1: a round, and a power's turn."""

from whitecell.engine.rules.play import Step
from whitecell.games.nato_warsaw.data import WARSAW, Data
from whitecell.games.nato_warsaw.powers.opening import EndOpening
from whitecell.games.nato_warsaw.powers.seal import RecoverSeal
from whitecell.games.nato_warsaw.state import RESTING, GameWorld, Play
from whitecell.games.nato_warsaw.territories.neutrals import CubanNavy, cuban_yard
from whitecell.games.nato_warsaw.units.bombers import BombingRuns
from whitecell.games.nato_warsaw.victory import Surrender, check_round_limit
from whitecell.kits.areas.battles.attacks import Battles, DeclareAttacks, DivertAircraft, OpenFire, Walkovers
from whitecell.kits.areas.data import read_forces
from whitecell.kits.areas.state import ATTACK, PLACE, REGROUP
from whitecell.kits.areas.turn.ending import LandAircraft, collect, rest
from whitecell.kits.areas.turn.phases import Buying, CombatMoves, OtherMoves, Phase, Placing
from whitecell.kits.areas.turn.restarts import from_phase


class NewRound(Step, tag="NewRound"):
    def run(self, play: Play) -> None:
        check_round_limit(play, GameWorld.of(play))
        if not play.over:
            play.state.round += 1
        play.push(*map(Turn, play.data.playing), self)


class Turn(Step, tag="Turn"):
    power: str

    def run(self, play: Play) -> None:
        world, state, power = GameWorld.of(play), play.state, self.power
        state.begin_turn(power)
        if not world.in_game(power):
            return
        state.used, state.satellites = [], ""
        play.say(f"Round {state.round}: {world.name(power)}", "NW-B1", "heading")
        play.push(*_turn(power))


def _turn(power: str) -> list[Step]:
    return [
        CubanNavy(),
        Buying(power),
        *attack_steps(power),
        OtherMoves(power),
        LandAircraft(),
        Phase(PLACE),
        Placing(power),
        EndTurn(power),
        Surrender(),
    ]


def attack_steps(power: str) -> list[Step]:
    """Warsaw's second attack (NW-15) goes through these again."""
    return [
        Phase(ATTACK),
        CombatMoves(power),
        DeclareAttacks(),
        OpenFire(),
        BombingRuns(),
        Walkovers(),
        Battles(power),
        DivertAircraft(),
        EndOpening(),
        RecoverSeal(),
        Phase(REGROUP),
    ]


class EndTurn(Step, tag="EndTurn"):
    power: str

    def run(self, play: Play) -> None:
        collect(play, world := GameWorld.of(play), self.power)
        _tidy(world, self.power)


def _tidy(world: GameWorld, power: str) -> None:
    state = world.state
    rest(state, [power])
    awake = state.round >= world.data.courting.south_america_wakes
    for unit in (unit for units in state.units.values() for unit in units if unit.marks):
        unit.marks = (RESTING,) * (RESTING in unit.marks and not awake)


def skip_to_turn(world: GameWorld, power: str) -> None:
    state, playing = world.state, world.data.playing
    state.battle, state.battles, state.second_wave = None, [], False
    state.reserve, state.used, state.satellites = {}, [], ""
    for _ in playing:
        _tidy(world, state.mover)
        following = (playing.index(state.mover) + 1) % len(playing)
        state.round += not following
        state.begin_turn(playing[following])
        if state.mover == WARSAW and (port := cuban_yard(world, state.round)):
            world.add(port, WARSAW, read_forces(world.data.cuba.navy))
        if state.mover == power:
            break


def restart(play: Play, power: str, phase: str) -> None:
    """Within its own turn, what a power has moved stays moved."""
    state = play.state
    if power != state.mover:
        _tidy(GameWorld.of(play), state.mover)
        state.used, state.satellites = [], ""
        state.begin_turn(power)
    state.phase, state.second_wave = phase, False
    play.drop(lambda step: True)
    play.push(*from_phase(_turn(power), phase), *rest_of_round(play.data, power)[1:])


def rest_of_round(data: Data, seat: str) -> list[Step]:
    return [*map(Turn, data.playing[data.playing.index(seat) :]), NewRound()]


STEPS = (NewRound, Turn, CubanNavy, BombingRuns, EndOpening, RecoverSeal, EndTurn, Surrender)

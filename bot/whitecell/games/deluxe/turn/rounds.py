"""A round: the blocks of turns, then the special missions (DX-26 and DX-28)."""

from whitecell.engine.errors import OrderError
from whitecell.engine.rules.play import Step
from whitecell.games.deluxe import politics, victory
from whitecell.games.deluxe.advantages import NationalAdvantages
from whitecell.games.deluxe.combat.scramble import Alerts, ReturnToBase, return_to_base
from whitecell.games.deluxe.data import Data
from whitecell.games.deluxe.missions.bombing import BombingRaids
from whitecell.games.deluxe.missions.convoys import ConvoyRaids
from whitecell.games.deluxe.missions.handovers import Handovers
from whitecell.games.deluxe.missions.kamikaze import KamikazeRaids
from whitecell.games.deluxe.missions.partisans import PartisanRaids
from whitecell.games.deluxe.movement import fuel
from whitecell.games.deluxe.production.repairs import Refit
from whitecell.games.deluxe.production.spending import complete_works
from whitecell.games.deluxe.state import FINISHED, MISSIONS, BlockTurn, GameWorld, Play
from whitecell.games.deluxe.turn.blocks import OwnTurn, Together, settle
from whitecell.games.deluxe.vichy import VichyRolls
from whitecell.kits.areas.battles.attacks import Battles, DeclareAttacks, DivertAircraft, OpenFire, Walkovers
from whitecell.kits.areas.state import ATTACK, BUY, ESCAPED, PLACE, REGROUP
from whitecell.kits.areas.turn.ending import LandAircraft, collect, rest
from whitecell.kits.areas.turn.phases import Buying, CombatMoves, OtherMoves, Phase, Placing
from whitecell.kits.areas.turn.restarts import from_phase


class RoundOfBlocks(Step, tag="RoundOfBlocks"):
    def run(self, play: Play) -> None:
        victory.check_round_limit(play, GameWorld.of(play))
        if not play.over:
            play.state.round += 1
        play.push(*map(Block, play.data.blocks), SpecialMissions(), self)


class Block(Step, tag="Block"):
    powers: list[str]

    def run(self, play: Play) -> None:
        world, state = GameWorld.of(play), play.state
        play.push(EndBlock())
        if not (powers := [power for power in self.powers if world.in_game(power)]):
            return
        state.begin_turn(powers[0])
        state.beside = BlockTurn(powers[1]) if len(powers) > 1 else None
        play.say(f"Round {state.round}: {world.names(powers)}", "DX-26", "heading")
        _begin_turns(play, world, powers, BUY)


def _begin_turns(play: Play, world: GameWorld, powers: list[str], phase: str) -> None:
    politics.end_the_peace(play, world)
    for power in reversed(powers):
        fuel(world, power)
        play.push(*from_phase(_turn(power), phase), OwnTurn(power))
    settle(play)


def _turn(power: str) -> list[Step]:
    return [
        Buying(power),
        Phase(ATTACK),
        CombatMoves(power),
        DeclareAttacks(),
        Alerts(),
        OpenFire(),
        Walkovers(),
        Battles(power),
        ReturnToBase(),
        DivertAircraft(),
        Phase(REGROUP),
        OtherMoves(power),
        Refit(),
        LandAircraft(),
        Phase(PLACE),
        Placing(power),
        Income(power),
    ]


class Income(Step, tag="Income"):
    power: str

    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        complete_works(play, world, self.power)
        collect(play, world, self.power)
        world.state.phase = FINISHED


class EndBlock(Step, tag="EndBlock"):
    """Units rest only now, since the power that finishes first must not disturb the other's."""

    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        _tidy(world)
        world.state.blocks_played += 1
        victory.check(play, world)


def _tidy(world: GameWorld) -> None:
    state = world.state
    marked = [area for area, units in state.units.items() if any(unit.marks for unit in units)]
    return_to_base(world, marked)
    for unit in (unit for area in marked for unit in world.at(area) if ESCAPED in unit.marks):
        unit.marks = ()
    rest(state, list(state.nations))
    state.beside, state.assigned, state.upgrades, state.railed = None, {}, [], {}


def _block_of(data: Data, power: str) -> int:
    """The special missions, which have no mover, come after the last."""
    return next((place for place, block in enumerate(data.blocks) if power in block), len(data.blocks))


def skip_to_turn(world: GameWorld, power: str) -> None:
    state = world.state
    state.round += _block_of(world.data, power) <= _block_of(world.data, state.mover)
    state.battle, state.battles = None, []
    _tidy(world)
    state.begin_turn(power)
    for pair in politics.wars_due(world):
        politics.open_war(world, *pair)
    fuel(world, power)


def restart(play: Play, power: str, phase: str) -> None:
    """For both powers of the block. Within it, what has been moved or bought stays so."""
    world, state = GameWorld.of(play), play.state
    powers = [each for each in play.data.blocks[_block_of(play.data, power)] if world.in_game(each)]
    if power in world.movers():
        if FINISHED in (state.phase, state.beside and state.beside.phase):
            raise OrderError("One power of this block has collected its income. Try again in the next block.")
        powers = world.movers()
    else:
        if state.mover and (any(world.nation(each).bought for each in world.movers()) or state.upgrades):
            raise OrderError("What has been bought in this turn is not built yet. Try again after that.")
        if state.mover or state.phase == MISSIONS:
            _tidy(world)
        state.begin_turn(powers[0])
    state.phase, state.beside = phase, BlockTurn(powers[1], phase) if powers[1:] else None
    play.drop(lambda step: True)
    play.push(EndBlock(), *rest_of_round(play.data, power)[1:])
    _begin_turns(play, world, powers, phase)


def rest_of_round(data: Data, seat: str) -> list[Step]:
    return [*map(Block, data.blocks[_block_of(data, seat) :]), SpecialMissions(), RoundOfBlocks()]


class SpecialMissions(Step, tag="SpecialMissions"):
    def run(self, play: Play) -> None:
        play.state.begin_turn("")
        play.state.phase = MISSIONS
        play.say(f"Round {play.state.round}: special missions", "DX-28", "heading")
        raids = (BombingRaids(), ConvoyRaids(), PartisanRaids(), KamikazeRaids())
        play.push(VichyRolls(), *raids, Handovers(), NationalAdvantages())


STEPS = (RoundOfBlocks, Block, OwnTurn, Together, Refit, Income, EndBlock, SpecialMissions)

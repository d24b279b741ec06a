"""A seat leaving the game. Its ally takes over; without one, its forces go as in a surrender."""

from msgspec.structs import replace

from whitecell.engine.errors import OrderError
from whitecell.games.nato_warsaw.data import NATO
from whitecell.games.nato_warsaw.politics import go_to_war
from whitecell.games.nato_warsaw.state import GameWorld, Play
from whitecell.games.nato_warsaw.turn import NewRound, Turn
from whitecell.games.nato_warsaw.units.aircraft import Overflight, Scramble
from whitecell.games.nato_warsaw.units.missiles import Retaliation
from whitecell.games.nato_warsaw.units.submarines import OfferWithdrawal, Withdrawal
from whitecell.games.nato_warsaw.victory import Disbanding, check_victory, disband_from_rear, remove_forces
from whitecell.kits.areas.battles.conquest import pay, write_off
from whitecell.kits.areas.battles.retreat import current
from whitecell.kits.areas.battles.steps import ChooseLosses, Losses, chief_defender
from whitecell.kits.areas.turn.ending import rest


def resign(play: Play, seat: str) -> None:
    world = GameWorld.of(play)
    if not world.in_game(seat):
        raise OrderError(f"{world.name(seat)} is out of the game already.")
    left = [power for power in world.data.playing if power != seat and world.in_game(power)]
    if all(world.allied(left[0], power) for power in left) and not world.allied(seat, left[0]):
        play.finish(left, f"{world.name(seat)} resigns.")
        return
    step = play.step
    if seat == world.state.mover:
        _abandon_turn(play, world)
    elif isinstance(step, Retaliation) and step.power == seat:
        play.end_step()
    elif isinstance(step, Disbanding) and seat == NATO:
        disband_from_rear(play, seat, {})
    if heir := next((power for power in left if world.allied(seat, power)), None):
        told = f"{world.name(seat)} resigns, and {world.name(heir)} takes over its land, forces and money."
        play.say(told, news="story")
        _bequeath(play, world, seat, heir)
    else:
        play.say(f"{world.name(seat)} resigns, and removes its forces.", "NW-11", news="story")
    remove_forces(play, world, seat)
    if isinstance(step := play.step, Scramble) and step.defender == seat:
        play.end_step()
        play.push(Overflight(step.area, step.destination, step.kinds, step.answers))
    if world.state.battle:
        _recount_battle(play, world)
    check_victory(play, world)


def _abandon_turn(play: Play, world: GameWorld) -> None:
    """Its attacks are lost with it."""
    play.skip_to(Turn, NewRound)
    state = world.state
    for area in [
        area for area in state.units if area in world.data.land and world.is_attack(state.mover, area)
    ]:
        force = [unit for unit in world.at(area) if world.commands(state.mover, unit)]
        write_off(play, world, area, force, f"The attack on {area} is given up.", "NW-11")
    state.battle, state.battles, state.second_wave = None, [], False
    rest(state, [state.mover])


def _bequeath(play: Play, world: GameWorld, power: str, heir: str) -> None:
    """A hidden unit is disbanded, since its place was never the heir's to know."""
    for area in world.lands(power):
        world.state.owners[area] = heir
    for unit in world.state.everyone():
        if unit.power == power and unit.kind not in world.data.secret_kinds:
            unit.power, unit.lent = heir, False
    own, heirs = world.nation(power), world.nation(heir)
    pay(world, power, own.money, heir)
    heirs.first_income += own.first_income
    for enemy in world.enemies(power):
        go_to_war(play, world, enemy, [heir], "NW-20")


def _recount_battle(play: Play, world: GameWorld) -> None:
    """Units have left the board or changed owner in mid-battle. Their question is put afresh."""
    battle, step = current(world), play.step
    powers = {unit.tag: unit.power for unit in world.at(battle.area)}
    for side in battle.combat.sides:
        side[:] = [replace(each, power=powers[each.tag]) for each in side if each.tag in powers]
    if battle.defender in world.data.playing and not world.in_game(battle.defender):
        battle.defender = chief_defender(battle.combat, battle.defender)
    if isinstance(step, Withdrawal | ChooseLosses) and not world.in_game(step.power):
        play.end_step()
        play.push(OfferWithdrawal() if isinstance(step, Withdrawal) else Losses(step.side))

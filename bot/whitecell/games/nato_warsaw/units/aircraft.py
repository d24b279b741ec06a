"""NW-37: fighters intercept aircraft that pass over."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from msgspec import field
from msgspec.structs import replace

from whitecell.engine.orders.order import Args
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.nato_warsaw.politics import break_truce
from whitecell.games.nato_warsaw.state import STEALTH, GameWorld, Play, SeatView, State
from whitecell.kits.areas.battles.combat import Combat, Combatant, Roller
from whitecell.kits.areas.battles.conquest import destroy
from whitecell.kits.areas.battles.muster import order_of_loss
from whitecell.kits.areas.battles.narration import fight_aloud
from whitecell.kits.areas.movement.execution import IN_FLIGHT
from whitecell.kits.areas.movement.interception import interception, interception_orders, roll_call
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.odds.forecast import battle_forecast, chance_to_win
from whitecell.kits.areas.odds.solver import percent
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import World

TRIALS = 200
INTERCEPTION = interception("Enemy aircraft passing over")


def interceptors(world: GameWorld, power: str, area: str) -> list[Unit]:
    return [unit for unit in world.at(area) if unit.kind == "fighter" and world.at_war(power, unit.power)]


def overflights(world: GameWorld, move: Move) -> list["Overflight"]:
    passing: dict[str, list[str]] = {}
    for unit, route in move.routes.items():
        if route.hazards:
            for area in route.path[1:-1]:
                passing.setdefault(area, []).append(unit.kind)
    return [
        Overflight(area, move.destination, sorted(set(kinds)))
        for area, kinds in passing.items()
        if interceptors(world, move.power, area)
    ]


class Flight(Step):
    area: str
    destination: str
    """The aircraft already stand here, tagged as in flight."""
    kinds: list[str]
    answers: dict[str, bool] = field(default_factory=dict)
    """Whether each power that has been asked intercepts."""

    def aircraft(self, world: GameWorld) -> list[Unit]:
        flying = [
            unit for unit in world.at(self.destination) if unit.tag == IN_FLIGHT and unit.kind in self.kinds
        ]
        return [unit for unit in flying if STEALTH not in unit.marks]

    def fighters(self, world: GameWorld) -> list[Unit]:
        return interceptors(world, world.state.mover, self.area)


class Overflight(Flight, tag="Overflight"):
    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        aircraft, fighters = self.aircraft(world), self.fighters(world)
        if not (aircraft and fighters):
            return
        play.reveal()
        rising, asked = roll_call(play, INTERCEPTION, fighters, len(aircraft), self.answers)
        if asked:
            play.push(Scramble(self.area, self.destination, self.kinds, self.answers, defender=asked))
        elif rising:
            _dogfight(play, world, self, rising)


class Scramble(Flight, tag="Scramble", kw_only=True):
    defender: str

    def waiting(self, state: State) -> Sequence[str]:
        return (self.defender,)

    def prompt(self, view: SeatView) -> Prompt:
        world = GameWorld.of(view)
        aircraft = world.describe(self.aircraft(world))
        fighters = world.describe(unit for unit in self.fighters(world) if unit.power == self.defender)
        return Prompt("intercept", f"Passing over {self.area}: {aircraft}. Intercept with {fighters}?")


def _waves(
    world: GameWorld, area: str, aircraft: list[Unit], fighters: list[Unit]
) -> Iterator[tuple[Combat, list[Unit]]]:
    """The escorts fight first, at their usual values. Only when they are gone do the bombers.

    Each combat is to be fought before the next is asked for. Its tags are places in the list beside it.
    """
    special = world.data.special
    for bombers in (False, True):
        wave = [unit for unit in aircraft if (unit.kind == "bomber") == bombers]
        if not (wave and fighters):
            continue
        units = [*wave, *fighters]
        lined_up: list[Combatant] = []
        for tag, unit in enumerate(units):
            each = replace(world.combatant(unit, area, unit in wave, []), tag=tag, dice=1, kills=1)
            hit = special.intercepted_bomber_attack if unit in wave else special.interceptor_against_bombers
            lined_up.append(replace(each, hit=hit) if bombers else each)
        combat = Combat((order_of_loss(lined_up[: len(wave)]), order_of_loss(lined_up[len(wave) :])))
        yield combat, units
        fighters = [unit for unit in fighters if unit not in _downed(combat, units)]


def _downed(combat: Combat, units: list[Unit]) -> list[Unit]:
    survivors = {each.tag for side in combat.sides for each in side}
    return [unit for tag, unit in enumerate(units) if tag not in survivors]


def _dogfight(play: Play, world: GameWorld, flight: Flight, fighters: list[Unit]) -> None:
    aircraft = flight.aircraft(world)
    sides = (world.whose(aircraft), world.whose(fighters))
    play.say(f"Interception over {flight.area}", "NW-37", "heading")
    for fighter in fighters:
        break_truce(world, world.state.mover, fighter.power)
    for combat, units in _waves(world, flight.area, aircraft, fighters):
        fight_aloud(play, world, combat, sides, "NW-37")
        downed = _downed(combat, units)
        destroy(play, world, flight.destination, [unit for unit in downed if unit in aircraft])
        destroy(play, world, flight.area, [unit for unit in downed if unit not in aircraft])


def _downed_on_the_way(world: GameWorld, move: Move, roll: Roller) -> list[Unit]:
    """One trial of a move that has been made: the aircraft lost if all the interceptors rise."""
    lost: list[Unit] = []
    for flight in overflights(world, move):
        aircraft = [
            unit
            for unit, route in move.routes.items()
            if route.hazards and unit.kind in flight.kinds and unit not in lost and STEALTH not in unit.marks
        ]
        for combat, units in _waves(world, flight.area, aircraft, flight.fighters(world)):
            combat.fight(roll)
            lost += [unit for unit in _downed(combat, units) if unit in aircraft]
    return lost


def _if_intercepted(world: GameWorld, move: Move, losses: str) -> str:
    """The seed is fixed, so that one question has one answer."""
    rng, area, there = Random(0), move.destination, world.at(move.destination)
    trials = Counter(
        frozenset(_downed_on_the_way(world, move, lambda power, purpose: rng.randint(1, 6)))
        for _ in range(TRIALS)
    )
    wins = 0.0
    for downed, times in trials.items():
        world.take(area, downed)
        wins += times * chance_to_win(world, move.power, area, losses)
        world.state.units[area] = there
    chance = percent(wins / TRIALS)
    return f"If your aircraft are intercepted, the attacker wins about {chance}. If they are not:"


def forecast(world: World, move: Move, losses: str) -> list[str]:
    exposed = any(route.hazards for route in move.routes.values())
    proviso = partial(_if_intercepted, GameWorld.of(world), move, losses) if exposed else None
    return battle_forecast(world, move.power, move.destination, losses, proviso)


def _answer(rises: bool, play: Play, seat: str, args: Args) -> None:
    flight = play.current(Scramble)
    play.end_step()
    play.push(Overflight(flight.area, flight.destination, flight.kinds, {**flight.answers, seat: rises}))


STEPS = (Overflight, Scramble)
ORDERS = interception_orders("NW-37", Scramble, partial(_answer, True), partial(_answer, False))

"""What a power could bring against an area in its next combat moves, and with what chance."""

from collections.abc import Container
from math import prod
from typing import NamedTuple

from whitecell.kits.areas.battles.muster import muster, order_of_loss, pending_attacks, sandbox
from whitecell.kits.areas.battles.retreat import PREVIEW_TRIALS
from whitecell.kits.areas.movement.gathering import Party, describe_parties, gather
from whitecell.kits.areas.odds.forecast import chance_to_win, declare, defended_approaches
from whitecell.kits.areas.odds.solver import MOST_UNITS, odds_of
from whitecell.kits.areas.state import ATTACK, BUY
from whitecell.kits.areas.world import World


class Threat(NamedTuple):
    power: str
    area: str
    parties: list[Party]
    world: World
    """A copy in which they have moved."""

    def forces(self) -> list[str]:
        begun = ["- those already there"] * (not self.parties)
        return begun + [f"- {text}" for text in describe_parties(self.world, self.area, self.parties)]

    def approach(self) -> float:
        """The chance of winning the sea battles that its landings wait for."""
        zones = defended_approaches(self.world, self.power, self.area)
        return prod(chance_to_win(self.world, self.power, zone, "cheapest") for zone in zones)

    def chance(self) -> float:
        """Of winning the battle itself, and on land with a unit left to take it."""
        combat = muster(self.world, self.power, self.area).combat
        attackers, defenders = combat.sides
        on_land = self.area in self.world.data.land
        if not attackers or (on_land and not any(each.layer == "land" for each in attackers)):
            return 0
        if not defenders or max(map(len, combat.sides)) > MOST_UNITS:
            return float(len(attackers) > len(defenders))
        attackers[:] = order_of_loss(attackers, "hold")
        odds = odds_of(combat, PREVIEW_TRIALS)
        return odds.takes if on_land else odds.attacker


def at_combat_moves(world: World, power: str) -> World:
    """A copy: the power's present turn if it can still attack in that, and otherwise its next."""
    trial = sandbox(world)
    state = trial.state
    if not any(
        turn and turn.mover == power and turn.phase in (BUY, ATTACK) for turn in (state, state.beside)
    ):
        trial.skip_to_turn(power)
    state.mover, state.phase, state.beside, state.battle = power, ATTACK, None, None
    trial.forget()
    return trial


def threat(
    world: World, power: str, area: str, origins: Container[str] | None = None, landings: bool = True
) -> Threat | None:
    trial = at_combat_moves(world, power)
    if area in world.data.land and not trial.is_attack(power, area):
        return None
    parties = gather(trial, power, area, origins, landings)
    if not parties and area not in pending_attacks(trial, power):
        return None
    declare(trial, power, area)
    return Threat(power, area, parties, trial)


def worst_threat(world: World, power: str, area: str) -> tuple[float, Threat] | None:
    """With its chance. A landing is left out if its sea battle makes the attack less likely to succeed."""
    if not (full := threat(world, power, area)):
        return None
    approach = full.approach()
    found = [(approach * full.chance(), full)]
    if approach < 1 and (overland := threat(world, power, area, landings=False)):
        found.append((overland.chance(), overland))
    return max(found, key=lambda pair: pair[0])


def rivals(world: World, seat: str, area: str) -> list[str]:
    """Who would come as an enemy: of the owner, of the fleet that is there, or else of the asker."""
    playing = [power for power in world.data.playing if world.in_game(power)]
    there = [unit.power for unit in world.at(area) if unit.power in playing]
    if area in world.data.land:
        holders = [world.owner(area) or seat]
    else:
        holders = [seat] if not there or any(world.allied(seat, power) for power in there) else there
    return [power for power in playing if not all(world.allied(power, holder) for holder in holders)]

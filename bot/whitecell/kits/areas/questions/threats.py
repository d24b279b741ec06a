"""What a power could bring against an area in its next combat moves, and with what chance."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from whitecell.kits.areas.battles.combat import DEFENDER
from whitecell.kits.areas.battles.muster import muster, pending_attacks, sandbox
from whitecell.kits.areas.battles.retreat import PREVIEW_TRIALS
from whitecell.kits.areas.movement.gathering import Party, gather
from whitecell.kits.areas.odds.forecast import chance_to_win, declare, defended_approaches, short_forecast
from whitecell.kits.areas.odds.solver import MOST_UNITS, odds_of
from whitecell.kits.areas.state import ATTACK, BUY
from whitecell.kits.areas.world import World

_WAYS = {"sea": " by sea", "air": " by air"}


class Threat(NamedTuple):
    power: str
    area: str
    parties: list[Party]
    world: World
    """A copy in which they have moved."""

    def forces(self) -> list[str]:
        begun = ["- those already there"] * (not self.parties)
        return begun + [f"- {text}" for text in describe_parties(self.world, self.area, self.parties)]

    def odds(self) -> str:
        return short_forecast(self.world, self.power, self.area, "hold")

    def chance(self) -> float:
        """Of taking the land, with the sea battles that come first."""
        world, power, area = self.world, self.power, self.area
        combat = muster(world, power, area).combat
        if not any(each.layer == "land" for each in combat.sides[0]):
            return 0
        if max(map(len, combat.sides)) > MOST_UNITS:
            return float(len(combat.sides[0]) > len(combat.sides[DEFENDER]))
        chance = odds_of(combat, PREVIEW_TRIALS).takes if combat.sides[DEFENDER] else 1
        if all(party.by != "land" for party in self.parties):
            for zone in defended_approaches(world, power, area):
                chance *= chance_to_win(world, power, zone, "cheapest")
        return chance


def describe_parties(world: World, area: str, parties: Sequence[Party]) -> Iterator[str]:
    """`Holland: 6 infantry, 1 fighter`, for each origin and way."""
    merged: dict[tuple[str, str], Counter[str]] = {}
    for origin, destination, units, by in parties:
        how = _WAYS.get(by or "", "") if destination == area else f", as escort to {destination}"
        merged.setdefault((origin, how), Counter()).update(units)
    return (f"{origin}{how}: {world.describe(units)}" for (origin, how), units in merged.items())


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


def threat(world: World, power: str, area: str, origins: Container[str] | None = None) -> Threat | None:
    trial = at_combat_moves(world, power)
    if area in world.data.land and not trial.is_attack(power, area):
        return None
    parties = gather(trial, power, area, origins)
    if not parties and area not in pending_attacks(trial, power):
        return None
    declare(trial, power, area)
    return Threat(power, area, parties, trial)


def rivals(world: World, seat: str, area: str) -> list[str]:
    """Who would come as an enemy: of the owner, of the fleet that is there, or else of the asker."""
    playing = [power for power in world.data.playing if world.in_game(power)]
    there = [unit.power for unit in world.at(area) if unit.power in playing]
    if area in world.data.land:
        holders = [world.owner(area) or seat]
    else:
        holders = [seat] if not there or any(world.allied(seat, power) for power in there) else there
    return [power for power in playing if not all(world.allied(power, holder) for holder in holders)]

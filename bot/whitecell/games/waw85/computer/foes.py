"""One enemy as one unit sees it: what each could do to the other, and how soon."""

from typing import NamedTuple

from whitecell.games.waw85.computer.doctrine import Doctrine
from whitecell.games.waw85.computer.estimates import (
    Losses,
    Table,
    by_range,
    expected,
    is_stabilised,
    loaded_arms,
    losses,
    moving_dice,
    or_farther,
    posts,
)
from whitecell.games.waw85.computer.tempo import Tempo
from whitecell.games.waw85.concepts.counters import Kind
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire.shots import Posture, mark_of
from whitecell.games.waw85.fire.weapons import Armament
from whitecell.games.waw85.movement.costs import POINT, move_costs_of
from whitecell.kits.hexes.grid import Hex

LEAST_WORTH = 25
RALLIES = 0.5
"""About how often a disrupted unit is able to act in its next impulse."""


def worth(field: Field, name: str, doctrine: Doctrine) -> float:
    """A unit's cost, with all that would be lost with it."""
    rider = field.rider(name)
    staff = bool(field.hq_with(name)) + bool(field.leader_with(name)) / 2
    points = max(LEAST_WORTH, field.kind(name).cost) + (field.kind(rider).cost if rider else 0)
    cards = field.state.formations[field.units[name].formation].card.cards
    return points * (1 + doctrine.second_card * (cards - 1)) + doctrine.staff * staff


def bounty(field: Field, name: str, doctrine: Doctrine) -> float:
    """An enemy is worth more if it stands in an objective."""
    hex_ = field.units[name].hex
    holding = any(hex_ in each.hexes for each in field.state.objectives.values())
    due = field.state.deck.count(field.units[name].formation)
    return worth(field, name, doctrine) * (1 + doctrine.preemption * due) + doctrine.eviction * holding


def firing_posts(field: Field, name: str, arms: tuple[Armament, ...]) -> dict[Hex, int]:
    """W85-11.0: where it could move to and still fire."""
    points = field.kind(name).mp if is_stabilised(arms) else field.kind(name).mp // 2
    return posts(move_costs_of(field, name), field.hex(name), points * POINT)


class Viewer(NamedTuple):
    name: str
    kind: Kind
    posture: Posture
    arms: tuple[Armament, ...]
    lost: Losses
    tempo: Tempo


class Foe:
    def __init__(self, field: Field, doctrine: Doctrine, name: str, viewer: Viewer) -> None:
        unit, mark = field.units[name], mark_of(field, name)
        self.field, self.viewer, self.name, self.hex, self.height = field, viewer, name, mark.hex, mark.height
        self.worth, self.arms = bounty(field, name, doctrine), loaded_arms(field, name)
        self.disrupted, self.ready = unit.disrupted, not (unit.done or unit.disrupted or unit.mode == "noe")
        self.range = max((arm.weapon.range for arm in self.arms), default=0)
        self.stride = mark.kind.mp * 2 // 3
        """About how many hexes it covers in a move."""
        cover = field.cover(mark.hex, mark.kind.vehicle) * (not mark.airborne)
        shelter = self.shelter = (
            cover + bool((cover and mark.still) or field.weather.conceals),
            field.dug_in(name),
        )
        lost, night = losses(field, name, doctrine.shock), field.data.options.night
        bonus = max(field.hq_bonus(viewer.name), field.leader_bonus(viewer.name))
        self.standing_shot, self.moving_shot = (
            by_range(viewer.arms, dice, mark.kind, mark.posture, shelter, lost, night)
            for dice in (bonus, bonus + moving_dice(field, viewer.name, viewer.arms))
        )
        self.bonus = max(field.hq_bonus(name), field.leader_bonus(name))
        self.menace = viewer.tempo.before(unit.formation) ** doctrine.counting * (
            RALLIES if unit.disrupted else 1
        )
        """The weight of its next attack."""
        self.menace /= 1 + doctrine.distraction * self._other_targets()
        self.charge = self._charge(mark.kind)
        self.threats: dict[tuple[int, bool], tuple[Table, Table]] = {}

    def threats_in(self, shelter: tuple[int, bool]) -> tuple[Table, Table]:
        """The harm that it could do at each range from a halt, and after a move."""
        field, viewer = self.field, self.viewer
        standing, moving = (
            by_range(
                self.arms, dice, viewer.kind, viewer.posture, shelter, viewer.lost, field.data.options.night
            )
            for dice in (self.bonus, self.bonus + moving_dice(field, self.name, self.arms))
        )
        self.threats[shelter] = standing, or_farther(moving)
        return self.threats[shelter]

    def _charge(self, kind: Kind) -> float:
        """W85-13: what its assault would take."""
        own = self.viewer.kind
        if not kind.assault or own.helicopter or (own.target == "heavy" and not kind.ap):
            return 0
        hit = kind.assault.hit - (kind.infantry and own.vehicle)
        dice = kind.assault.dice + self.field.hq_bonus(self.name)
        return expected(dice, max(1, hit), 0, 6, 0, self.viewer.lost)

    def _other_targets(self) -> int:
        """It has one shot, however many units it sees."""
        field = self.field
        return sum(
            field.distance(self.hex, hex_ := field.hex(other)) <= self.range
            and field.clear(self.hex, self.height, hex_, field.height(other))
            for other in field.enemies(self.name)
            if other != self.viewer.name
        )

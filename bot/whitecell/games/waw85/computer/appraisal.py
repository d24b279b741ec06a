"""What each hex is worth to one unit: its shots, its dangers, and its progress."""

from typing import NamedTuple

from whitecell.games.waw85.cards.command import command_range, ready_hq
from whitecell.games.waw85.computer.doctrine import Doctrine
from whitecell.games.waw85.computer.estimates import FARTHEST, by_range, loaded_arms
from whitecell.games.waw85.computer.goals import FAR, foot_of, goal_of, pace, turns_left, way_out
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire.damage import life
from whitecell.games.waw85.fire.shots import Posture, mark_of
from whitecell.games.waw85.fire.weapons import Armament
from whitecell.games.waw85.movement.costs import POINT, move_costs_of
from whitecell.kits.hexes.grid import Hex

LEAST_WORTH = 25
MINE_HARM = 0.3
Table = tuple[float, ...]


def worth(field: Field, name: str) -> float:
    """A unit's cost with its rider's, and a bonus if it stands in an objective."""
    rider, hex_ = field.rider(name), field.units[name].hex
    points = max(LEAST_WORTH, field.kind(name).cost) + (field.kind(rider).cost if rider else 0)
    return points + 40 * any(hex_ in each.hexes for each in field.state.objectives.values())


class Foe(NamedTuple):
    name: str
    hex: Hex
    height: int
    worth: float
    ready: bool
    menace: float
    arms: tuple[Armament, ...]
    standing_shot: Table
    moving_shot: Table
    threats: dict[int, Table]
    """The harm that it could do at each range, by the cover of the target's hex."""


class HexValue(NamedTuple):
    place: float
    """The worth of ending there."""
    shot: float
    """The best shot from a halt."""
    snapshot: float
    """The best on the move."""
    opfire: float
    """The worst that the enemy could do to a unit passing through."""


class Appraisal:
    def __init__(self, field: Field, name: str, doctrine: Doctrine) -> None:
        self.field, self.name, self.doctrine = field, name, doctrine
        self.unit, self.kind = field.units[name], field.kind(name)
        self.worth, self.life = (
            max(LEAST_WORTH, self.kind.cost) + 30 * bool(field.rider(name)),
            life(field, name),
        )
        self.night, self.here = field.data.options.night, foot_of(field, name)
        self.hovers = self.kind.helicopter and not field.rider(name)
        self.posture: Posture = "aloft" if self.hovers else "noe" if self.kind.helicopter else "ground"
        self.arms = () if self.unit.disrupted else loaded_arms(field, name)
        self.foes = [
            self._foe(foe)
            for foe in field.enemies(name)
            if field.distance(self.here, field.hex(foe)) <= FARTHEST
        ]
        self.goal = goal_of(field, name, doctrine)
        self.distances = move_costs_of(field, name).distances(self.goal.hex)
        self.stakes = doctrine.last_stand if turns_left(field, self.unit.side) == 1 else 1
        self.pull, self.prizes = self._pull(), self._prizes()
        hq = ready_hq(field, self.unit.formation)
        self.hq = (
            field.units[hq.unit].hex
            if hq and hq.unit and hq.unit != name and not self.kind.has("recon")
            else None
        )
        self.reach_of_hq = command_range(field, self.unit.formation) + 2
        self._views: dict[Hex, HexValue] = {}

    def _foe(self, name: str) -> Foe:
        field, unit = self.field, self.field.units[name]
        mark = mark_of(field, name)
        cover = field.cover(mark.hex, mark.kind.vehicle) * (not mark.airborne) + 2 * (
            mark.hex in field.state.positions
        )
        bonus = max(field.hq_bonus(self.name), field.leader_bonus(self.name))
        stabilised = any(arm.weapon.colour == "orange" for arm in self.arms)
        shaken = bonus - ((self.unit.side == "pact") if stabilised else 2)
        standing, moving = (
            by_range(self.arms, dice, mark.kind, mark.posture, cover, mark.life, self.night)
            for dice in (bonus, shaken)
        )
        menace = 0.4 if unit.disrupted else 1.0
        ready = not (unit.done or unit.disrupted or unit.mode == "noe")
        return Foe(
            name,
            mark.hex,
            mark.height,
            worth(field, name),
            ready,
            menace,
            loaded_arms(field, name),
            standing,
            moving,
            {},
        )

    def _pull(self) -> float:
        """The worth of each half movement point of progress. Guns and missile carriers hang back."""
        kind, doctrine = self.kind, self.doctrine
        role = 1.0
        if self.field.rider(self.name) or way_out(self.field, self.name):
            role = 1.3
        elif kind.has("indirect") or self.hovers or not (kind.assault or kind.has("bridge")):
            role = 0.0 if kind.has("indirect") or not kind.armed else 0.35
        urge = 0.6 if self.goal.held else 1 + doctrine.haste * self.goal.urgency**2
        return role * urge * doctrine.pull * max(self.worth, 45) / pace(self.field, self.name)

    def _prizes(self) -> dict[Hex, float]:
        field, side = self.field, self.unit.side
        if not self.kind.armed or self.kind.helicopter:
            return {}
        prizes = {}
        for objective in field.state.objectives.values():
            for hex_ in objective.hexes:
                nearest = min((field.distance(foe.hex, hex_) for foe in self.foes), default=FARTHEST)
                manned = any(other != self.name for other in field.holders(hex_, side))
                guard = (0.15 if manned else 0.8) * (nearest <= 10)
                prizes[hex_] = (
                    self.doctrine.capture
                    * self.stakes
                    * (guard if field.state.control.get(hex_) == side else 1)
                )
        return prizes

    def view(self, hex_: Hex) -> HexValue:
        if (known := self._views.get(hex_)) is None:
            known = self._views[hex_] = self._look(hex_)
        return known

    def _look(self, hex_: Hex) -> HexValue:
        field, doctrine = self.field, self.doctrine
        height = field.altitude(hex_, "hovering" if self.hovers else self.unit.mode)
        cover = (
            0
            if self.kind.helicopter
            else field.cover(hex_, self.kind.vehicle) + 2 * (hex_ in field.state.positions)
        )
        clear, distance = field.clear, field.distance
        shot = snapshot = opfire = worst = total = 0.0
        for foe in self.foes:
            if (far := distance(foe.hex, hex_)) > FARTHEST:
                continue
            if (table := foe.threats.get(cover)) is None:
                bonus = field.hq_bonus(foe.name)
                table = foe.threats[cover] = by_range(
                    foe.arms, bonus, self.kind, self.posture, cover, self.life, self.night
                )
            threat, own = table[far] * foe.menace, foe.standing_shot[far]
            if (threat or own) and clear(foe.hex, foe.height, hex_, height):
                shot, snapshot = max(shot, own * foe.worth), max(snapshot, foe.moving_shot[far] * foe.worth)
                opfire = max(opfire, threat * foe.ready)
            else:
                threat *= doctrine.lurking
            worst, total = max(worst, threat), total + threat
        danger = min(1.0, worst + doctrine.crossfire * (total - worst))
        mined = MINE_HARM * (
            not self.unit.mode and hex_ != self.unit.hex and field.mined(hex_, self.unit.side)
        )
        place = (
            self.progress(hex_) + doctrine.overwatch * shot - self.worth * (doctrine.caution * danger + mined)
        )
        return HexValue(
            place,
            doctrine.aggression * shot,
            doctrine.aggression * snapshot,
            opfire * self.worth * doctrine.gauntlet,
        )

    def progress(self, hex_: Hex) -> float:
        straggling = self.hq and self.field.distance(self.hq, hex_) > self.reach_of_hq
        left = self.distances.get(hex_, FAR * POINT)
        return self.prizes.get(hex_, 0) - self.pull * left - self.doctrine.cohesion * bool(straggling)

    def nearest_foe(self) -> int:
        ground = [foe.hex for foe in self.foes if self.field.holders(foe.hex, ENEMY[self.unit.side])]
        return min((self.field.distance(self.here, hex_) for hex_ in ground), default=FARTHEST)

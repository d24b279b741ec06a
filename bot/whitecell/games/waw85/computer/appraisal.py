"""What each hex is worth to one unit: its shots, its dangers, and its progress."""

from typing import NamedTuple

from whitecell.games.waw85.cards.command import command_range, ready_hq
from whitecell.games.waw85.computer.doctrine import Doctrine
from whitecell.games.waw85.computer.estimates import FARTHEST, loaded_arms, losses
from whitecell.games.waw85.computer.foes import Foe, Viewer, worth
from whitecell.games.waw85.computer.goals import FAR, aims, foot_of, goal_of, pace, way_out
from whitecell.games.waw85.computer.tempo import Tempo
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire.shots import Posture
from whitecell.games.waw85.movement.costs import POINT, move_costs_of
from whitecell.kits.hexes.grid import Hex

MINE_HARM = 0.3
PERIL = 0.34
"""The loss to one enemy's attack from which an HQ or a loaded transport keeps away."""
UNHURRIED = 0.5
"""The urgency below which any unit keeps away from all but certain death."""
SILENCED = 0.6
"""How much of its threat an enemy loses by being hit."""
FAR_OPFIRE = 0.3
"""By default nobody takes opportunity fire beyond printed range, but a player may."""
SHELLING = 0.3
"""The danger that stands for off-board strikes, while the enemy has any."""
SIDELINE = 0.4
"""The share of its worth that an objective keeps if the side can win without it."""


class HexValue(NamedTuple):
    place: float
    """The worth of ending there."""
    shot: float
    """The best shot from a halt."""
    snapshot: float
    """The best on the move."""
    watchers: dict[str, float]
    """What each enemy could do to a unit passing through."""
    danger: float
    """The share of its worth that the unit can expect to lose before it acts again."""
    peril: float
    """The most that one enemy could take without moving, or by assault."""


class Appraisal:
    def __init__(self, field: Field, name: str, doctrine: Doctrine) -> None:
        self.field, self.name, self.doctrine = field, name, doctrine
        self.unit, self.kind = field.units[name], field.kind(name)
        self.worth, self.here = worth(field, name, doctrine), foot_of(field, name)
        self.hovers = self.kind.helicopter and not field.rider(name) and self.unit.mode != "flying"
        low = self.kind.helicopter and not self.hovers and self.unit.mode != "flying"
        posture: Posture = "noe" if low else "aloft" if self.kind.helicopter else "ground"
        self.arms = () if self.unit.disrupted else loaded_arms(field, name)
        self.tempo, self.lost = Tempo(field, self.unit.formation), losses(field, name, doctrine.shock)
        viewer = Viewer(name, self.kind, posture, self.arms, self.lost, self.tempo)
        self.foes = [
            Foe(field, doctrine, foe, viewer)
            for foe in field.enemies(name)
            if field.distance(self.here, field.hex(foe)) <= FARTHEST
        ]
        self.aims = aims(field, self.unit.side)
        self.goal = goal_of(field, name, doctrine, self.aims, self.tempo.impulses)
        self.distances = move_costs_of(field, name).distances(self.goal.hex)
        self.stakes = 1 + doctrine.last_stand / (1 + self.tempo.impulses) ** 2
        self.pull, self.prizes = self._pull(), self._prizes()
        hq = ready_hq(field, self.unit.formation)
        self.hq = (
            field.units[hq.unit].hex
            if hq and hq.unit and hq.unit != name and not self.kind.has("recon")
            else None
        )
        self.reach_of_hq = command_range(field, self.unit.formation) + 2
        self.precious = bool(field.hq_with(name) or field.rider(name)) and self.tempo.impulses >= 1
        unhurried = self.goal.urgency < UNHURRIED and self.tempo.impulses >= 1
        self._bearable = (PERIL if self.precious else doctrine.dread if unhurried else 1) * self.lost[-1]
        needed = not self.goal.held and self.goal.title in self.aims
        self.fear = 1 - doctrine.desperation * needed * self.goal.urgency**2
        self._shared = {field.hex(other) for other in field.on_map(self.unit.side) if other != name}
        batteries = field.state.strikes.get(ENEMY[self.unit.side], {}).values()
        self._shelling = SHELLING * any(battery.count for battery in batteries)
        self._views: dict[Hex, HexValue] = {}

    def _pull(self) -> float:
        """The worth of each half movement point of progress. Guns and missile carriers hang back."""
        kind, doctrine = self.kind, self.doctrine
        role = 1.0
        if self.field.rider(self.name) or way_out(self.field, self.name):
            role = 1.3
        elif kind.has("indirect") or kind.helicopter or not (kind.assault or kind.has("bridge")):
            role = 0.0 if kind.has("indirect") or not kind.armed else 0.35
        pressing = self.goal.urgency and not self.goal.held
        urge = 1 + doctrine.haste * self.goal.urgency**2 if pressing else doctrine.homing
        urge *= min(1, self.tempo.impulses + 0.1)
        return role * urge * doctrine.pull * max(self.worth, 45) / pace(self.field, self.name)

    def _prizes(self) -> dict[Hex, float]:
        field, side = self.field, self.unit.side
        if not self.kind.armed or self.kind.helicopter:
            return {}
        prizes = {}
        for title, objective in field.state.objectives.items():
            value = self.doctrine.capture * self.stakes * (1 if title in self.aims else SIDELINE)
            for hex_ in objective.hexes:
                nearest = min((field.distance(foe.hex, hex_) for foe in self.foes), default=FARTHEST)
                manned = any(other != self.name for other in field.holders(hex_, side))
                guard = (0.15 if manned else 0.8) * (nearest <= 12)
                prizes[hex_] = value * (guard if field.state.control.get(hex_) == side else 1)
        return prizes

    def view(self, hex_: Hex) -> HexValue:
        if (known := self._views.get(hex_)) is None:
            known = self._views[hex_] = self._look(hex_)
        return known

    def closely(self, hex_: Hex, still: bool = False, target: str = "", hit: float = 0) -> float:
        """The worth of ending there, `still` and so concealed, or after a shot with this chance to `hit`."""
        return self._look(hex_, still, target, hit).place

    def _look(self, hex_: Hex, still: bool = False, target: str = "", hit: float = 0) -> HexValue:
        field, doctrine = self.field, self.doctrine
        height = field.altitude(hex_, "hovering" if self.hovers else self.unit.mode)
        cover = 0 if self.kind.helicopter else field.cover(hex_, self.kind.vehicle)
        concealed = bool((still and cover) or field.weather.conceals)
        shelter = cover + concealed, not self.kind.helicopter and hex_ in field.state.positions
        clear, distance = field.clear, field.distance
        shot = snapshot = worst = total = peril = 0.0
        watchers = {}
        for foe in self.foes:
            if (far := distance(foe.hex, hex_)) > FARTHEST:
                continue
            standing, moving = foe.threats.get(shelter) or foe.threats_in(shelter)
            direct, own = standing[far], foe.standing_shot[far]
            if (direct or own) and clear(foe.hex, foe.height, hex_, height):
                shot, snapshot = max(shot, own * foe.worth), max(snapshot, foe.moving_shot[far] * foe.worth)
                if direct and foe.ready:
                    watchers[foe.name] = direct * (1 if far <= foe.range else FAR_OPFIRE)
            else:
                direct = 0
            charge = foe.charge * (far <= foe.stride + 1)
            mobile = doctrine.lurking * moving[far - foe.stride if far > foe.stride else 0]
            quiet = 1 - SILENCED * hit if foe.name == target else 1
            threat = max(direct, mobile, doctrine.closing * charge) * foe.menace * quiet
            worst, total = max(worst, threat), total + threat
            if not foe.disrupted:
                peril = max(peril, max(direct, charge) * quiet)
        danger = min(self.lost[-1], worst + doctrine.crossfire * (total - worst))
        mined = MINE_HARM * (
            not self.unit.mode and hex_ != self.unit.hex and field.mined(hex_, self.unit.side)
        )
        rash = max(0, peril - self._bearable) * doctrine.prudence * (1 if self.precious else 0.5)
        crowded = doctrine.crowding * (danger + self._shelling) if hex_ in self._shared else 0
        risk = self.fear * (doctrine.caution * danger + crowded) + mined + rash
        place = self.progress(hex_) + doctrine.overwatch * shot - self.worth * risk
        return HexValue(place, shot, snapshot, watchers, danger, peril)

    def gauntlet(self, watchers: dict[str, float]) -> float:
        """The share of its worth that opportunity fire should take. The first hit ends the move."""
        return (max(watchers.values()) + sum(watchers.values())) / 2 if watchers else 0

    def opfire(self, hex_: Hex) -> float:
        return self.gauntlet(self.view(hex_).watchers) * self.worth * self.doctrine.gauntlet

    def progress(self, hex_: Hex) -> float:
        straggling = self.hq and self.field.distance(self.hq, hex_) > self.reach_of_hq
        left = self.distances.get(hex_, FAR * POINT)
        return self.prizes.get(hex_, 0) - self.pull * left - self.doctrine.cohesion * bool(straggling)

    def nearest_foe(self) -> int:
        ground = [foe.hex for foe in self.foes if self.field.holders(foe.hex, ENEMY[self.unit.side])]
        return min((self.field.distance(self.here, hex_) for hex_ in ground), default=FARTHEST)

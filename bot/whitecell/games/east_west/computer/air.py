"""Air missions: stop what raids it can, and fly in one escorted mass where the enemy can answer."""

from collections.abc import Iterator
from typing import NamedTuple

from whitecell.games.east_west.computer.fire import Strike, Targets
from whitecell.games.east_west.maps.sheets import ENEMY
from whitecell.games.east_west.state import Duty, Mission, SeatView
from whitecell.games.east_west.strikes.air import FlyMissions, over, patrolling, raided, still_to_come
from whitecell.games.east_west.strikes.air_groups import AirGroup, radius
from whitecell.kits.hexes.grid import Hex

TARGETS_TRIED = 5
DECOY = 0.1
"""What a bomber that will be stopped is still worth: it takes up an interceptor."""
SUPPORTED = 0.15
"""What a combat point of ground support adds for each enemy stack near the base, in combat points."""


class Raid(NamedTuple):
    gain: float
    """For each bomber."""
    strikes: list[Strike]
    escorts: list[AirGroup]


def fly_missions(targets: Targets, view: SeatView) -> list[str]:
    wing = _Wing(targets, view)
    return [*wing.interceptions(), *wing.raids()]


class _Wing:
    def __init__(self, targets: Targets, view: SeatView) -> None:
        self.targets, self.view, self.field = targets, view, targets.field
        self.step, self.side = view.current(FlyMissions), targets.side
        self.bombers, self.fighters = (self.step.idle(self.field, duty) for duty in ("bomber", "interceptor"))
        self.reach = {group: radius(self.field, group) for group in (*self.bombers, *self.fighters)}
        # A VSTOL does more as a bomber.
        self.fighters = [group for group in self.fighters if not group.vstol]

    def _reaching(self, groups: list[AirGroup], hex_: Hex) -> list[AirGroup]:
        here = self.field.atlas.map_of[hex_] in self.step.maps
        return [group for group in groups if here and hex_ in self.reach[group]]

    def _patrol(self, groups: list[AirGroup], hex_: Hex) -> Iterator[str]:
        duty: Duty = "interceptor"
        for group in groups:
            self.fighters.remove(group)
            self.field.state.missions.append(Mission(self.side, group.name, duty, hex_))
            yield f"intercept {hex_} from {group.name}"

    def _away(self, hex_: Hex) -> list[AirGroup]:
        """Interceptors at their base already defend it."""
        return [group for group in self._reaching(self.fighters, hex_) if group.base != hex_]

    def interceptions(self) -> Iterator[str]:
        """First where each interceptor spares most, counting those that the escorts cancel."""
        field, enemy = self.field, ENEMY[self.side]
        if not (raids := raided(field, enemy)):
            return
        theirs = Targets(field, self.targets.doctrine, enemy)
        while raids:
            found = []
            for hex_ in raids:
                bombers, able = over(field.state, enemy, "bomber", hex_), self._away(hex_)
                escorts = patrolling(field, enemy, hex_) - patrolling(field, self.side, hex_)
                sent = able[: max(0, escorts + len(bombers))]
                stopped = len(sent) - max(0, escorts)
                found.append(
                    (stopped * theirs.gain(bombers[0]) / max(1, len(sent)) if bombers else 0, hex_, sent)
                )
            gain, hex_, sent = max(found)
            if gain <= 0:
                return
            raids.remove(hex_)
            yield from self._patrol(sent, hex_)
            self.fighters = [group for group in self.fighters if group.base != hex_]

    def raids(self) -> Iterator[str]:
        while self.bombers:
            leader, targets = self.bombers[0], self.targets
            hexes = [hex_ for hex_ in targets.hexes if self._reaching([leader], hex_)]
            hexes = [hex_ for hex_ in hexes if targets.stakes(hex_, False)]
            hexes.sort(key=lambda hex_: -targets.strike(leader.name, "bomber", hex_).gain)
            raid = max(map(self._raid, hexes[:TARGETS_TRIED]), key=lambda each: each.gain, default=None)
            if not raid or raid.gain <= self._support(leader):
                self.bombers.remove(leader)
                continue
            for _, mission in raid.strikes:
                targets.place(mission)
                self.bombers = [group for group in self.bombers if group.name != mission.source]
                yield f"bomb {mission.target} from {mission.source}{' nbc' * mission.nbc}"
            yield from self._patrol(raid.escorts, raid.strikes[0].mission.target)

    def _raid(self, hex_: Hex) -> Raid:
        """A lone bomber if nothing can stop it, and otherwise all that can reach the hex."""
        field, enemy = self.field, ENEMY[self.side]
        defenders = patrolling(field, enemy, hex_) + still_to_come(self.view, field, enemy, hex_)
        defenders = max(0, defenders - patrolling(field, self.side, hex_))
        going, escorts = self._reaching(self.bombers, hex_), self._away(hex_)[:defenders]
        stopped = defenders - len(escorts)
        strikes: list[Strike] = []
        for group in going if defenders else going[:1]:
            strike = self.targets.strike(
                group.name, "bomber", hex_, [each.mission for each in strikes[stopped:]]
            )
            # NBC carriers are stopped first, and their fine is paid even so.
            if stopped and field.state.first_nbc.get(field.atlas.map_of[hex_]) != enemy:
                strike.mission.nbc = False
                strike = Strike(min(strike.gain, self.targets.gain(strike.mission)), strike.mission)
            strikes.append(strike)
        gain = sum(each.gain * (DECOY if at < stopped else 1) for at, each in enumerate(strikes))
        return Raid(gain / len(strikes), strikes, escorts)

    def _support(self, group: AirGroup) -> float:
        field, near = self.field, self.field.data.air.support_range
        fights = sum(
            bool(group.base and field.atlas.distance(group.base, hex_) <= near)
            for hex_ in field.manned(ENEMY[self.side])
        )
        return SUPPORTED * fights * field.data.combat.support * self.targets.values.strength

"""DX-8: aircraft rise from an air base to defend the sea beside it."""

from collections.abc import Container, Iterable, Sequence

from whitecell.engine.orders.order import Args
from whitecell.engine.orders.standing import Standing
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.deluxe.data import AIR_BASE
from whitecell.games.deluxe.state import SCRAMBLED, GameWorld, Order, Play, SeatView, State
from whitecell.kits.areas.battles.muster import attackers_in, landing_parties, pending_attacks
from whitecell.kits.areas.movement.landing import is_airfield
from whitecell.kits.areas.situation import by_power
from whitecell.kits.areas.slots import Pool, units_slot
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.turn.done import declining
from whitecell.kits.areas.turn.phases import asked_by

SCRAMBLES = Standing(
    "scrambles",
    "Aircraft at an air base, when the sea beside it is attacked",
    {
        "even": "Scramble if that makes the defence as strong as the attack",
        "always": "Scramble",
        "never": "Stay on the ground",
        "ask": "Ask me",
    },
)


def ready(world: GameWorld, base: str, enemy: str) -> list[Unit]:
    """The aircraft there that could rise against this enemy, the best defenders first."""
    planes = [
        unit
        for unit in world.at(base)
        if (kind := world.type(unit)).domain == "air" and kind.defence and not kind.salvo
        if world.at_war(enemy, unit.power) and world.serves(unit.power, base, AIR_BASE)
    ]
    return sorted(planes, key=lambda unit: -world.type(unit).defence)


def cover(world: GameWorld, zone: str, enemy: str, kinds: Container[str] | None = None) -> list[Unit]:
    """All that could scramble to a sea zone, of these kinds or of any."""
    bases = [] if zone in world.data.land else world.data.land_beside(zone)
    flights = ([u for u in ready(world, base, enemy) if kinds is None or u.kind in kinds] for base in bases)
    return [plane for flight in flights for plane in flight[: world.data.works.scramble]]


def _room(world: GameWorld, base: str) -> int:
    flown = (unit for zone in world.data.coast(base) for unit in world.at(zone) if SCRAMBLED in unit.marks)
    return world.data.works.scramble - sum(unit.came_from == base for unit in flown)


class Alerts(Step, tag="Alerts"):
    """An `Alert` for each power at each air base beside a sea battle, or beside the ships of a landing."""

    def run(self, play: Play) -> None:
        world, power = GameWorld.of(play), play.state.mover
        attacks = pending_attacks(world, power)
        zones = [area for area in attacks if area not in world.data.land]
        zones += [zone for area in attacks for zone in landing_parties(world, area)]
        shores = ((base, zone) for zone in dict.fromkeys(zones) for base in world.data.links[zone])
        play.push(
            *(
                Alert(base, zone, owner)
                for base, zone in shores
                if base in world.data.land
                for owner in by_power(ready(world, base, power))
            )
        )


class Alert(Step, tag="Alert"):
    base: str
    zone: str
    power: str

    def available(self, world: GameWorld) -> list[Unit]:
        return [plane for plane in self._on_the_ground(world) if plane.power == self.power]

    def _on_the_ground(self, world: GameWorld) -> list[Unit]:
        busy = world.is_engaged(self.base) or world.is_engaged(self.zone)
        return [] if busy or _room(world, self.base) <= 0 else ready(world, self.base, world.state.mover)

    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        if not (planes := self.available(world)[: _room(world, self.base)]):
            return
        power, mover = self.power, world.state.mover
        sure = ("always", "even")
        flight = [u for u in self._on_the_ground(world) if SCRAMBLES.of(play.standing(u.power)) in sure]
        setting = SCRAMBLES.of(play.standing(power))
        attack = sum(world.type(unit).attack for unit in attackers_in(world, mover, self.zone))
        defence = sum(
            world.type(unit).defence
            for unit in (*flight[: _room(world, self.base)], *world.foes(mover, self.zone))
        )
        play.reveal()
        if setting == "ask":
            play.push(Scramble(self.base, self.zone, power))
        elif setting == "always" or (setting == "even" and defence >= attack):
            self.take_off(play, world, planes)

    def take_off(self, play: Play, world: GameWorld, planes: Sequence[Unit]) -> None:
        for plane in planes:
            plane.marks, plane.came_from = (*plane.marks, SCRAMBLED), self.base
        world.shift(planes, self.base, self.zone)
        flight = f"{world.describe(planes)} from {self.base} to {self.zone}"
        play.say(f"{world.name(planes[0].power)} scrambles {flight}.", "DX-8")


class Scramble(Alert, tag="Scramble"):
    def waiting(self, state: State) -> Sequence[str]:
        return (self.power,)

    def prompt(self, view: SeatView) -> Prompt:
        world = GameWorld.of(view)
        attackers = world.describe(attackers_in(world, view.state.mover, self.zone))
        most = _room(world, self.base)
        return Prompt(
            "scramble", f"{self.zone} is attacked by {attackers}. Scramble up to {most} from {self.base}?"
        )


class ReturnToBase(Step, tag="ReturnToBase"):
    def run(self, play: Play) -> None:
        return_to_base(GameWorld.of(play), play.state.contested)


def return_to_base(world: GameWorld, zones: Iterable[str], power: str = "") -> None:
    """One power's aircraft, or everybody's. Those whose base has fallen are left for the kit to divert."""
    for zone in zones:
        risen = [unit for unit in world.at(zone) if SCRAMBLED in unit.marks and not unit.tag]
        for plane in (unit for unit in risen if power in ("", unit.power)):
            base, plane.came_from, plane.marks = plane.came_from, "", ()
            if is_airfield(world, plane.power, base):
                world.shift([plane], zone, base)


def _planes(view: SeatView, args: Args) -> Pool:
    world, step = GameWorld.of(view), asked_by(view, Scramble)
    return Pool.of(step.available(world), step.base, _room(world, step.base))


def _flight(view: SeatView, args: Args) -> list[Unit]:
    world = GameWorld.of(view)
    return world.pick(asked_by(view, Scramble).available(world), args["units"])


def _scramble(play: Play, seat: str, planes: list[Unit]) -> None:
    step = play.current(Scramble)
    play.end_step()
    step.take_off(play, GameWorld.of(play), planes)


STEPS = (Alerts, Alert, Scramble, ReturnToBase)
ORDERS = (
    Order[list[Unit]](
        verb="scramble",
        label="Scramble",
        help="Send aircraft from the air base into the sea battle.",
        rule="DX-8",
        step=Scramble,
        slots=(units_slot("Scramble which aircraft?", _planes),),
        resolve=_flight,
        apply=_scramble,
    ),
    declining("Stay down", "Do not scramble.", "DX-8", Scramble),
)

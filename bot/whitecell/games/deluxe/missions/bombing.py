"""DX-29: a raid meets the interceptors, then the facility's own guns, and then drops its bombs."""

from collections.abc import Sequence
from functools import partial

from msgspec import field

from whitecell.engine.orders.order import Args
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.deluxe.combat.dice import SIDES
from whitecell.games.deluxe.combat.odds import DeluxeCombat
from whitecell.games.deluxe.data import AIR_BASE, BUNKER
from whitecell.games.deluxe.missions.common import roll_against
from whitecell.games.deluxe.missions.sorties import Sorties, interceptors, raiders
from whitecell.games.deluxe.state import GameWorld, Play, SeatView, State
from whitecell.kits.areas.battles import chances
from whitecell.kits.areas.battles.combat import casualties
from whitecell.kits.areas.battles.conquest import destroy, loss_report
from whitecell.kits.areas.battles.muster import LOSSES, line_up, order_of_loss
from whitecell.kits.areas.battles.narration import roller, volleys
from whitecell.kits.areas.movement.interception import interception, interception_orders, roll_call
from whitecell.kits.areas.state import Unit

INTERCEPTION = interception("Bombing raids on your land")


class BombingRaids(Step, tag="BombingRaids"):
    def run(self, play: Play) -> None:
        play.push(sorties := Sorties([]), TakeOff())
        sorties.call_up(GameWorld.of(play))


class TakeOff(Step, tag="TakeOff"):
    def run(self, play: Play) -> None:
        """An air base's bonus is fixed now, so that damage to it in these raids does not take it away."""
        world = GameWorld.of(play)
        raids = raiders(world)
        for plane, origin in (pair for flight in raids.values() for pair in flight.items()):
            plane.boost = int(world.serves(plane.power, origin, AIR_BASE))
        play.push(*map(Raid, raids), Homecoming())


class Raid(Step, tag="Raid"):
    area: str
    answers: dict[str, bool] = field(default_factory=dict)
    """Whether each power that has been asked intercepts."""

    def forces(self, world: GameWorld) -> tuple[dict[Unit, str], list[Unit]]:
        flight = raiders(world).get(self.area, {})
        return flight, interceptors(world, next(iter(flight)).power, self.area) if flight else []

    def run(self, play: Play) -> None:
        flight, fighters = self.forces(GameWorld.of(play))
        rising, asked = roll_call(play, INTERCEPTION, fighters, len(flight), self.answers)
        play.reveal()
        if asked:
            play.push(Interception(self.area, self.answers, power=asked))
        else:
            self.fly(play, flight, rising)

    def fly(self, play: Play, flight: dict[Unit, str], fighters: list[Unit]) -> None:
        world = GameWorld.of(play)
        told = [f"Raid on {self.area} by {world.describe(list(flight))}."]
        why: list[str] = []
        if opposed := bool(fighters):
            told += _dogfight(play, world, self.area, flight, fighters, why)
        for facility in world.facilities(self.area):
            if bombers := {plane: origin for plane, origin in flight.items() if facility.kind in plane.marks}:
                told += _bomb(play, world, self.area, facility, bombers, opposed, why)
        play.say(" ".join(told), "DX-29", news="turn", why="\n".join(why))


def _dogfight(
    play: Play, world: GameWorld, area: str, flight: dict[Unit, str], fighters: list[Unit], why: list[str]
) -> list[str]:
    """The downed are taken out of `flight`."""
    combat, units = line_up(world, area, list(flight), fighters)
    assert isinstance(combat, DeluxeCombat)
    names = [world.whose(side) for side in (flight, fighters)]
    shots = combat.shoot("dogfight", roller(play, world))
    told = ["Dogfight.", *volleys(names, shots)]
    why += chances.of_volleys(names, shots)
    for side in SIDES:
        setting = LOSSES.of(play.standing(combat.sides[side][0].power), area)
        hit = casualties(order_of_loss(combat.sides[side], setting), combat.suffered[side])
        told += loss_report(world, lost := [units[each.tag] for each in hit])
        for plane in lost:
            destroy(play, world, flight.pop(plane, area), [plane])
    return told


def payload(world: GameWorld, plane: Unit) -> int:
    heavy = any(each.heavy and each.unit == plane.kind for each in world.advantages(plane.power).values())
    return world.data.missions.bombing.heavy if heavy else world.type(plane).bombs


def _bomb(
    play: Play,
    world: GameWorld,
    area: str,
    facility: Unit,
    bombers: dict[Unit, str],
    opposed: bool,
    why: list[str],
) -> list[str]:
    rules, told = world.data.missions.bombing, []
    if facility.kind != BUNKER:
        downed, dice = roll_against(play, facility.power, "AA", [rules.flak] * len(bombers), why)
        told.append(f"The guns of the {facility.kind} {dice} down {downed}.")
        told += loss_report(world, lost := sorted(bombers, key=lambda plane: world.type(plane).cost)[:downed])
        for plane in lost:
            destroy(play, world, bombers.pop(plane), [plane])
    if harm := sum(
        payload(world, plane) + rules.from_base * (plane.boost and not opposed) for plane in bombers
    ):
        facility.damage = min(facility.damage + harm, most := world.most_damage(facility, area))
        told.append(f"The bombs do {harm}: the {facility.kind} has {facility.damage} damage of {most}.")
    return told


class Interception(Raid, tag="Interception", kw_only=True):
    power: str

    def waiting(self, state: State) -> Sequence[str]:
        return (self.power,)

    def standing(self, view: SeatView) -> str | None:
        return "done" if view.state.nations[self.power].out else None

    def prompt(self, view: SeatView) -> Prompt:
        world = GameWorld.of(view)
        flight, fighters = self.forces(world)
        own = world.describe(unit for unit in fighters if unit.power == self.power)
        return Prompt(
            "intercept", f"{self.area} is raided by {world.describe(list(flight))}. Intercept with {own}?"
        )


class Homecoming(Step, tag="Homecoming"):
    def run(self, play: Play) -> None:
        for flight in raiders(GameWorld.of(play)).values():
            for plane in flight:
                plane.raiding, plane.bound, plane.marks, plane.boost = False, "", (), 0


def _answer(opposed: bool, play: Play, seat: str, args: Args) -> None:
    raid = play.current(Interception)
    play.end_step()
    play.push(Raid(raid.area, {**raid.answers, seat: opposed}))


STEPS = (BombingRaids, Sorties, TakeOff, Raid, Interception, Homecoming)
ORDERS = interception_orders("DX-29", Interception, partial(_answer, True), partial(_answer, False))

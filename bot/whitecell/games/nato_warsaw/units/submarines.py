"""NW-B7: after a round of battle, either side's submarines can withdraw."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import field

from whitecell.engine.orders.reader import Args
from whitecell.engine.orders.standing import Standing
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.nato_warsaw.state import GameWorld, Order, Play, SeatView, State
from whitecell.games.nato_warsaw.units.navies import offer_chase
from whitecell.kits.areas.battles.combat import AIRBORNE, ATTACKER, DEFENDER, Combatant
from whitecell.kits.areas.battles.retreat import (
    current,
    is_open_water,
    leave,
    retreats,
    submarines,
    tell_round,
    units_of,
)
from whitecell.kits.areas.battles.steps import PressOrRetreat
from whitecell.kits.areas.situation import by_power
from whitecell.kits.areas.slots import Pool, area_choice, some_units_slot
from whitecell.kits.areas.turn.done import declining

SUBMARINES = Standing(
    "submarines",
    "Defending submarines",
    {
        "helpless": "Withdraw when they have nothing to fire at",
        "withdraw": "Withdraw at the first chance",
        "stay": "Always stay",
        "ask": "Ask me",
    },
)


def helpless(world: GameWorld) -> bool:
    return all(each.layer in AIRBORNE for each in current(world).combat.sides[ATTACKER])


def withdrawals(world: GameWorld, power: str) -> list[str]:
    """Attacking submarines go back the way that the attack came; defending ones to any other open zone."""
    battle = current(world)
    if not _boats(world, power):
        return []
    if power == battle.attacker:
        return retreats(world)
    zones = [
        z
        for z in world.data.coast(battle.area)
        if z not in battle.origins and is_open_water(world, power, battle.area, z)
    ]
    return sorted(zones, key=lambda zone: -sum(world.allied(power, u.power) for u in world.at(zone)))


def _boats(world: GameWorld, power: str) -> list[Combatant]:
    """Those that the power decides for. The ones that aircraft can still hit come first."""
    if power == current(world).attacker:
        return submarines(world, ATTACKER)
    own = (each for each in submarines(world, DEFENDER) if each.power == power)
    return sorted(own, key=lambda each: each.layer == "deep")


class Departure(NamedTuple):
    boats: list[Combatant]
    zone: str


def _depart(play: Play, world: GameWorld, side: int, departure: Departure) -> None:
    boats, zone = departure
    for power, own in by_power(boats).items():
        play.say(f"{world.name(power)} withdraws {world.describe(own)} to {zone}.", "NW-B7")
    leave(world, side, units_of(world, boats), zone)
    if side == DEFENDER and (in_sight := sum(each.layer != "deep" for each in boats)):
        offer_chase(play, world, zone, in_sight)


class OfferWithdrawal(Step, tag="OfferWithdrawal"):
    """To each defending power in turn."""

    heard: list[str] = field(default_factory=list)

    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        tell_round(play, world)
        powers = [power for power in by_power(submarines(world, DEFENDER)) if power not in self.heard]
        if current(world).combat.over or not powers:
            return
        power = powers[0]
        play.push(OfferWithdrawal([*self.heard, power]))
        if not (zones := withdrawals(world, power)):
            return
        setting = SUBMARINES.of(play.position.standing.get(power, {}))
        if setting == "ask":
            play.push(Withdrawal(power))
        elif setting == "withdraw" or (setting == "helpless" and helpless(world)):
            _depart(play, world, DEFENDER, Departure(_boats(world, power), zones[0]))


class Withdrawal(Step, tag="Withdrawal"):
    power: str

    def waiting(self, state: State) -> Sequence[str]:
        return () if state.combat.over else (self.power,)

    def prompt(self, view: SeatView) -> Prompt:
        world = GameWorld.of(view)
        battle = current(world)
        attackers = world.describe(battle.combat.sides[ATTACKER])
        return Prompt("withdraw", f"Your submarines in {battle.area} face {attackers}. Withdraw, or stay?")


def _zones(view: SeatView, args: Args) -> list[str]:
    return withdrawals(GameWorld.of(view), view.seat)


def _own_boats(view: SeatView, args: Args) -> Pool:
    world = GameWorld.of(view)
    return Pool.of(_boats(world, view.seat), current(world).area)


def _departure(view: SeatView, args: Args) -> Departure:
    world = GameWorld.of(view)
    boats = _boats(world, view.seat)
    return Departure(world.pick(boats, args["units"]) if args["units"] else boats, args["zone"])


def _withdraw(play: Play, seat: str, departure: Departure) -> None:
    side = ATTACKER if isinstance(play.step, PressOrRetreat) else DEFENDER
    if side == DEFENDER:
        play.end_step()
    _depart(play, GameWorld.of(play), side, departure)


STEPS = (OfferWithdrawal, Withdrawal)
ORDERS = (
    Order[Departure](
        verb="withdraw",
        label="Withdraw submarines",
        help="Take some or all of your submarines out of the battle.",
        rule="NW-B7",
        step=(PressOrRetreat, Withdrawal),
        when=lambda view: bool(_zones(view, {})),
        slots=(
            some_units_slot("Which withdraw?", _own_boats),
            area_choice("To which zone?", _zones, "to", name="zone"),
        ),
        resolve=_departure,
        preview=lambda view, going: f"You take {GameWorld.of(view).describe(going.boats)} to {going.zone}.",
        apply=_withdraw,
    ),
    declining("Stay", "Keep your submarines in the battle.", "NW-B7", Withdrawal, "stay"),
)

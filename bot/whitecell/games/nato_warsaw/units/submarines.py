"""NW-B7: after a round of battle, either side's submarines can withdraw."""

from collections.abc import Sequence

from whitecell.engine.orders.reader import Args
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.orders.standing import Standing
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.nato_warsaw.state import GameWorld, Order, Play, SeatView, State
from whitecell.games.nato_warsaw.units.navies import chase_steps
from whitecell.kits.areas.battles.combat import AIRBORNE, ATTACKER, DEFENDER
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
from whitecell.kits.areas.slots import area_option, named
from whitecell.kits.areas.turn.done import end_step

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


def withdrawals(world: GameWorld, side: int) -> list[str]:
    """Attacking submarines go back the way that the attack came; defending ones to any open zone."""
    battle = current(world)
    if not submarines(world, side):
        return []
    if side == ATTACKER:
        return retreats(world)
    zones = [
        z for z in world.data.coast(battle.area) if is_open_water(world, battle.defender, battle.area, z)
    ]
    return sorted(
        zones, key=lambda zone: -sum(world.allied(battle.defender, u.power) for u in world.at(zone))
    )


def withdraw(play: Play, world: GameWorld, side: int, zone: str) -> None:
    units = units_of(world, submarines(world, side))
    play.say(f"{world.name(units[0].power)} withdraws {world.describe(units)} to {zone}.", "NW-B7")
    leave(world, side, units, zone)
    if side == DEFENDER:
        play.push(*chase_steps(world, zone, len(units)))


def helpless(world: GameWorld) -> bool:
    return all(each.layer in AIRBORNE for each in current(world).combat.sides[ATTACKER])


class OfferWithdrawal(Step, tag="OfferWithdrawal"):
    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        tell_round(play, world)
        battle = current(world)
        if battle.combat.over or not (zones := withdrawals(world, DEFENDER)):
            return
        setting = SUBMARINES.of(play.position.standing.get(battle.defender, {}))
        if setting == "ask":
            play.push(Withdrawal(battle.defender))
        elif setting == "withdraw" or (setting == "helpless" and helpless(world)):
            withdraw(play, world, DEFENDER, zones[0])


class Withdrawal(Step, tag="Withdrawal"):
    power: str

    def waiting(self, state: State) -> Sequence[str]:
        return () if state.combat.over else (self.power,)

    def prompt(self, view: SeatView) -> Prompt:
        world = GameWorld.of(view)
        battle = current(world)
        attackers = world.describe(battle.combat.sides[ATTACKER])
        return Prompt("withdraw", f"Your submarines in {battle.area} face {attackers}. Withdraw, or stay?")


STEPS = (OfferWithdrawal, Withdrawal)


def _side(step: object) -> int:
    return ATTACKER if isinstance(step, PressOrRetreat) else DEFENDER


def _withdraw(play: Play, seat: str, zone: str) -> None:
    side = _side(play.step)
    if side == DEFENDER:
        play.end_step()
    withdraw(play, GameWorld.of(play), side, zone)


def _zones(view: SeatView, args: Args) -> list[Option]:
    world = GameWorld.of(view)
    return [area_option(world, zone) for zone in withdrawals(world, _side(view.step))]


ORDERS = (
    Order[str](
        verb="withdraw",
        label="Withdraw submarines",
        help="Take your submarines out of the battle.",
        rule="NW-B7",
        step=(PressOrRetreat, Withdrawal),
        when=lambda view: bool(_zones(view, {})),
        slots=(
            Pick(
                name="zone",
                kind="location",
                ask="To which zone?",
                word="to",
                options=_zones,
                implied_if_only=True,
            ),
        ),
        resolve=named("zone"),
        apply=_withdraw,
    ),
    Order[Args](
        verb="done",
        aliases=("stay",),
        label="Stay",
        help="Keep your submarines in the battle.",
        rule="NW-B7",
        step=Withdrawal,
        apply=end_step,
    ),
)

"""The computer player: the area kit's, with this game's politics and special orders."""

from collections.abc import Iterable, Iterator

from whitecell.games.nato_warsaw.computer import weapons
from whitecell.games.nato_warsaw.computer.policy import ColdWarPolicy
from whitecell.games.nato_warsaw.data import USA, WARSAW
from whitecell.games.nato_warsaw.powers import opening, second_attack
from whitecell.games.nato_warsaw.powers.spies import MISSION
from whitecell.games.nato_warsaw.state import GameWorld, SeatView
from whitecell.games.nato_warsaw.territories import neutrals
from whitecell.games.nato_warsaw.units import missiles
from whitecell.games.nato_warsaw.units.submarines import Withdrawal, helpless, withdrawals
from whitecell.kits.areas.battles.attacks import Battles
from whitecell.kits.areas.computer import player
from whitecell.kits.areas.computer.assault import plan_attacks
from whitecell.kits.areas.computer.doctrine import Doctrine
from whitecell.kits.areas.computer.planner import Plan, Planner
from whitecell.kits.areas.computer.purchases import Shop
from whitecell.kits.areas.economy import undiscovered
from whitecell.kits.areas.turn.phases import Buying, CombatMoves, OtherMoves

HARD = Doctrine(
    good_odds=0.6,
    poor_odds=20,
    turns_held=5.5,
    fear=0.4,
    air_share=0.3,
    coalition=0.2,
    daring=1.8,
    haste=0.06,
    reserve=0,
    least_strike=25,
)
"""Fitted by self-play in `tutorial` and `full`."""
SPARE_FOR_RESEARCH = 50
RESEARCH_PAYS = 10
"""The rounds that a discovery needs to be worth its price."""
SAFE = 0.2
HEAVY_HELICOPTERS = {USA: "chinook", WARSAW: "troop helicopter"}


def advise(view: SeatView, doctrine: Doctrine) -> Plan:
    world, step, seat = GameWorld.of(view), view.step, view.seat
    policy = ColdWarPolicy(world, seat)
    if isinstance(step, missiles.Retaliation):
        return Plan(
            step.answer(world), "An answer is free, and is worth giving to an enemy where it does most harm."
        )
    if isinstance(step, Withdrawal) and helpless(world) and (zones := withdrawals(world, seat)):
        return Plan(f"withdraw to {zones[0]}", "The submarines have nothing there that they can hit.")
    if isinstance(step, Buying):
        planner = Planner(policy, doctrine)
        return next(_before_buying(world, planner), None) or _buy(planner)
    if isinstance(step, CombatMoves):
        planner = player.reinforced(policy, doctrine, player.ASHORE)
        special = None if world.state.second_wave else next(weapons.before_attacking(planner), None)
        return special or _attack(world, planner)
    return _free_order(world, step, seat) or player.advise(policy, step, doctrine)


def _free_order(world: GameWorld, step: object, seat: str) -> Plan | None:
    def fullest(areas: Iterable[str]) -> str:
        return max(areas, key=lambda area: len(world.at(area)), default="")

    state = world.state
    if isinstance(step, Battles) and seat == USA and not state.satellites:
        area = fullest(area for area in state.battles if area in world.data.land)
        reason = "The satellites count for most in the largest battle."
        return Plan(f"satellites on {area}", reason) if area else None
    if (
        isinstance(step, OtherMoves)
        and opening.is_opening(world)
        and second_attack.PRESSED not in state.events
    ):
        area = fullest(area for area in state.taken if not second_attack.bar_to_pressing(world, seat, area))
        reason = f"The roll is free, and {area} has the most survivors."
        return Plan(f"press from {area}", reason) if area else None
    return None


def _attack(world: GameWorld, planner: Planner) -> Plan:
    fallback = opening.some_opening(world) if opening.owes_attack(world) else None
    plan_attacks(planner, opening.targets(world) if fallback else ())
    if fallback and opening.owes_attack(GameWorld.of(planner.world)):
        return Plan(fallback, "Warsaw must open the war, whatever the odds.")
    weapons.plan_raids(planner)
    return planner.finish("done")


def _is_calm(planner: Planner) -> bool:
    return planner.dangers.get(planner.world.data.powers[planner.power].capital, 0) < SAFE


def _buy(planner: Planner) -> Plan:
    world, power = planner.world, planner.power
    if not world.has_government(power):
        return Plan("done")
    shop = Shop(planner)
    if _is_calm(planner):
        if (weapon := weapons.weapon_to_buy(planner)) and (price := world.price(power, weapon)) <= shop.money:
            shop.basket[weapon], shop.money = 1, shop.money - price
            shop.say(f"An enemy army is large enough to be worth a {weapon}.")
        ports = [land for land in shop.lands if world.has(land, "factory") and planner.aims.is_overseas(land)]
        if ports and planner.policy.rounds_left() > 1 and "seal" in shop.kinds:
            shop.buy("seal", ports[0])
    return shop.plan()


def _before_buying(world: GameWorld, planner: Planner) -> Iterator[Plan]:
    power, left = planner.power, planner.policy.rounds_left()
    nation, used = world.nation(power), world.state.used
    if opening.is_opening(world) and world.state.reserve and (area := _springboard(world)):
        yield Plan(
            f"deploy {world.describe(world.state.reserve)} in {area}",
            "The reserve goes beside the richest land that you may attack first.",
        )
    if nation.stock.get("spy", 0) > used.count(MISSION):
        yield from _missions(world, power)
    yield from weapons.launches(planner)
    if (heavy := HEAVY_HELICOPTERS.get(power)) and not world.count(power, heavy):
        for area in world.state.owners:
            if any((unit.power, unit.kind) == (power, "helicopter") for unit in world.at(area)):
                yield Plan(f"designate in {area}", "It costs nothing, and the helicopter carries more.")
    if world.has_government(power) and _is_calm(planner):
        # A die at a time, while a turn's income is in hand: one a turn, and more from savings.
        rich = nation.money >= max(SPARE_FOR_RESEARCH, world.income(power), world.data.research.price)
        if rich and left >= RESEARCH_PAYS and undiscovered(world, power):
            yield Plan("research 1", "The game has long enough to run for a discovery to pay.")
        if bargains := list(_bargains(world, power, left, planner.doctrine.reserve)):
            yield Plan("\n".join(bargains), "These neutrals bring more in income and troops than they cost.")


def _springboard(world: GameWorld) -> str | None:
    """The strongest border area beside the richest opening."""
    for target in sorted(opening.targets(world), key=lambda area: -world.value(area)):
        beside = [
            area for area in world.data.links[target] if not opening.bar_to_deploying(world, WARSAW, area)
        ]
        if beside:
            return max(beside, key=lambda area: len(world.at(area)))
    return None


def _missions(world: GameWorld, power: str) -> Iterator[Plan]:
    for name in undiscovered(world, power):
        if any(world.knows(other, name) for other in world.data.playing):
            yield Plan(f"steal {name}", "A rival has this technology, and a spy is cheaper than research.")
    for enemy in world.enemies(power):
        for area in world.lands(enemy) if world.nation(enemy).money else ():
            if world.has(area, "factory"):
                yield Plan(
                    f"sabotage {area}", "The spy has nothing to steal, and the enemy has money to lose."
                )


def _bargains(world: GameWorld, power: str, rounds_left: int, reserve: int) -> Iterator[str]:
    """Neutrals at up to twice their value that hand the enemy nothing. In the last round, at any price."""
    purse = world.nation(power).money - reserve * bool(rounds_left)
    for area in sorted(world.data.land, key=lambda area: -world.value(area)):
        if area in world.data.links and area not in ("Iraq", "Libya", "Egypt"):
            price = neutrals.courting_price(world, power, area)
            cheap = 0 < price <= min(2 * world.value(area) if rounds_left else purse, purse)
            if cheap and not neutrals.bar_to_courting(world, power, area):
                purse -= price
                yield f"court {area}"

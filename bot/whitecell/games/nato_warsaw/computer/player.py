"""The computer player: the area kit's, with this game's politics and special orders."""

from collections.abc import Iterator

from whitecell.games.nato_warsaw.data import CHINA, USA, WARSAW, WEST
from whitecell.games.nato_warsaw.powers import opening
from whitecell.games.nato_warsaw.powers.spies import MISSION
from whitecell.games.nato_warsaw.state import GameWorld, SeatView
from whitecell.games.nato_warsaw.territories import neutrals
from whitecell.games.nato_warsaw.units import missiles
from whitecell.games.nato_warsaw.units.submarines import Withdrawal, helpless, withdrawals
from whitecell.kits.areas.battles.attacks import Battles
from whitecell.kits.areas.computer import player
from whitecell.kits.areas.computer.doctrine import Doctrine
from whitecell.kits.areas.computer.planner import Planner
from whitecell.kits.areas.economy import undiscovered
from whitecell.kits.areas.turn.phases import Buying, CombatMoves
from whitecell.kits.areas.world import Relation, World

HOME_RESERVE = 12
"""The IPC that neutrals must leave for units."""
SPARE_FOR_RESEARCH = 80
WORTH_A_MISSILE = 90
REASONS = {
    "deploy": "The reserve goes beside the richest land that you may attack first.",
    "steal": "A rival has this technology, and a spy is cheaper than research.",
    "sabotage": "The spy has nothing to steal, and the enemy has money to lose.",
    "launch": "The army there is worth more than what an answer in kind is likely to cost.",
    "court": "These neutrals pay for themselves within two turns.",
    "research": "There is more money than the front can use this turn.",
    "satellites": "The satellites count for most in the largest battle.",
}


def advise(view: SeatView, doctrine: Doctrine) -> str:
    world, step = GameWorld.of(view), view.step
    if isinstance(step, missiles.Retaliation):
        return step.answer(world)
    if isinstance(step, Withdrawal) and helpless(world) and (zones := withdrawals(world, view.seat)):
        return f"withdraw to {zones[0]}"
    if isinstance(step, Buying) and (order := next(_before_buying(world, view.seat, doctrine), None)):
        return order
    if isinstance(step, Battles) and view.seat == USA and not world.state.satellites:
        lands = [area for area in world.state.battles if area in world.data.land]
        if lands:
            return f"satellites on {max(lands, key=lambda area: len(world.at(area)))}"
    fallback = (
        opening.some_opening(world) if isinstance(step, CombatMoves) and opening.owes_attack(world) else None
    )
    return (
        player.advise(view, wants, doctrine, opening.targets(world) if fallback else ()) or fallback or "done"
    )


def wants(world: World, power: str, area: str) -> bool:
    """Warsaw fights the West. China keeps its truce, and turns on the West once that is busy."""
    assert isinstance(world, GameWorld)
    owner = world.owner(area)
    if world.relation(power, area) is not Relation.TARGET:
        return False
    if not owner:
        return world.value(area) > 0 and world.group(area) != "japan"
    if not world.in_game(owner):
        return True
    if power == CHINA:
        return world.at_war(owner, WARSAW) and world.state.round > 1
    return owner in WEST if power == WARSAW else owner == WARSAW


def _before_buying(world: GameWorld, power: str, doctrine: Doctrine) -> Iterator[str]:
    nation, used = world.nation(power), world.state.used
    if opening.is_opening(world) and world.state.reserve and (area := _springboard(world)):
        yield f"deploy {world.describe(world.state.reserve)} in {area}"
    if nation.stock.get("spy", 0) > used.count(MISSION):
        yield from _missions(world, power)
    if nation.stock.get("missile") and "missile" not in used:
        yield from _launches(world, power)
    if world.has_government(power) and Planner(world, power, wants, doctrine).garrison_lacks() <= 0:
        if bargains := list(_bargains(world, power)):
            yield "\n".join(bargains)
        price = world.data.research.price
        dice = min(6, 1 + (nation.money - SPARE_FOR_RESEARCH) // price, nation.money // price)
        if dice > 0 and undiscovered(world, power):
            yield f"research {dice}"


def _springboard(world: GameWorld) -> str | None:
    """The strongest border area beside the richest opening."""
    for target in sorted(opening.targets(world), key=lambda area: -world.value(area)):
        beside = [
            area for area in world.data.links[target] if not opening.bar_to_deploying(world, WARSAW, area)
        ]
        if beside:
            return max(beside, key=lambda area: len(world.at(area)))
    return None


def _missions(world: GameWorld, power: str) -> Iterator[str]:
    for name in undiscovered(world, power):
        if any(world.knows(other, name) for other in world.data.playing):
            yield f"steal {name}"
    for enemy in world.enemies(power):
        if world.nation(enemy).money:
            yield from (f"sabotage {area}" for area in world.lands(enemy) if world.has(area, "factory"))


def _launches(world: GameWorld, power: str) -> Iterator[str]:
    """Only at a great army, since a missile is answered in kind."""
    lands = [area for enemy in world.enemies(power) for area in world.lands(enemy)]
    for area in sorted(lands, key=lambda area: -missiles.harm(world, power, area)):
        worth = missiles.harm(world, power, area) - 15 * world.value(area) * (power == WARSAW)
        if worth >= WORTH_A_MISSILE and not missiles.bar_to_launching(world, power, area):
            yield f"launch at {area}"


def _bargains(world: GameWorld, power: str) -> Iterator[str]:
    """Neutrals at their plain value that hand the enemy nothing."""
    purse = world.nation(power).money - HOME_RESERVE
    for area in sorted(world.data.land, key=lambda area: -world.value(area)):
        if area in world.data.links and area not in ("Iraq", "Libya", "Egypt"):
            price = neutrals.courting_price(world, power, area)
            cheap = 0 < price <= min(2 * world.value(area), purse)
            if cheap and not neutrals.bar_to_courting(world, power, area):
                purse -= price
                yield f"court {area}"

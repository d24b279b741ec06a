"""Giving the orders for the chosen attacks. Where the estimate leaves doubt, the real odds decide."""

from collections import Counter
from collections.abc import Collection

from whitecell.kits.areas.battles.muster import landing_parties, muster
from whitecell.kits.areas.computer.offence import LONG_SHOT, SURE, Attack, Offensive
from whitecell.kits.areas.computer.parties import DROPPED, SHIPPED
from whitecell.kits.areas.computer.planner import Planner
from whitecell.kits.areas.odds.solver import MOST_UNITS, odds_of, percent

TRIALS = 40
SAFE_CROSSING = 0.8
DOUBT = 0.1
"""How far the real chance may fall short of the doctrine's, as it comes from few trials."""


def plan_attacks(planner: Planner, required: Collection[str] = ()) -> None:
    """If any areas are `required`, one is attacked whatever the odds."""
    chosen = Offensive(planner).choose(required)
    opening = next((attack for attack in chosen if attack.area in required), None)
    # Landings come last, to find their sea battles set and their escorts free.
    chosen.sort(key=lambda attack: any(party.source.ship for party in attack.parties))
    made = [attack for attack in chosen if _send(planner, attack, attack is opening)]
    planner.outcomes = {attack.area: attack.outcome for attack in made}
    planner.spoils = sum(attack.spoils for attack in made)
    planner.reasons += [_reason(attack) for attack in sorted(made, key=lambda attack: -attack.gain)]
    if not made:
        planner.reasons.append("No attack would gain more than its losses and the enemy's reply would cost.")


def _reason(attack: Attack) -> str:
    kills, losses = round(attack.outcome.defender_loss), round(attack.outcome.attacker_loss)
    if not kills:
        return f"{attack.area} is undefended."
    reply = round(attack.spoils - attack.gain)
    return (
        f"{attack.area}: about {percent(attack.chance)} to win, destroying {kills} IPC for {losses}"
        + f", with {reply} at risk to the reply" * (reply > 0)
        + "."
    )


def _send(planner: Planner, attack: Attack, anyway: bool) -> bool:
    area, columns = attack.area, dict[tuple[int, str], Counter[str]]()
    if not planner.world.is_attack(planner.power, area):
        return False
    go_back, whole = planner.bookmark(), True
    for party in attack.parties:
        if party.source.way not in (SHIPPED, DROPPED):
            columns.setdefault((party.source.way, party.source.origin), Counter()).update(party.units)
        else:
            whole &= planner.order(party.source.origin, area, party.units)
    for (_, origin), units in columns.items():
        whole &= planner.order_each(origin, area, units)
    afloat = all(_cover(planner, zone, area) for zone in landing_parties(planner.world, area))
    plain = whole and attack.chance > SURE and area in planner.world.data.land
    if afloat and (anyway or plain or _holds_up(planner, attack)):
        return True
    go_back()
    return False


def _cover(planner: Planner, zone: str, beach: str) -> bool:
    """Warships come along if the landing must fight its way in, or has defenders to shell."""
    opposed = bool(muster(planner.world, planner.power, zone).combat.sides[1])
    shelling = bool(planner.world.foes(planner.power, beach)) and not planner.threats.against(zone)
    for origin in [a for a in planner.world.state.units if a not in planner.world.data.land and a != zone]:
        world = planner.world
        ships = {
            kind: len(units)
            for kind, units in (planner.ready(origin) if opposed or shelling else {}).items()
            if (card := world.type(units[0])).domain == "sea" and card.attack and not card.deck
            if (opposed or "bombard" in card.traits) and not units[-1].moved
            if zone in planner.routes(units[-1], origin)
        }
        if opposed or not planner.threats.against(origin):
            planner.order(origin, zone, ships)
    combat = muster(planner.world, planner.power, zone).combat
    if not combat.sides[1] or max(map(len, combat.sides)) > MOST_UNITS:
        return True
    return odds_of(combat, TRIALS).attacker >= SAFE_CROSSING


def _holds_up(planner: Planner, attack: Attack) -> bool:
    world, area = planner.world, attack.area
    combat = muster(world, planner.power, area).combat
    if not combat.sides[0] or max(map(len, combat.sides)) > MOST_UNITS:
        return bool(combat.sides[0])
    odds, on_land = odds_of(combat, TRIALS), area in world.data.land
    chance = odds.takes if on_land else odds.attacker + odds.stalemate
    least = LONG_SHOT if attack.chance < planner.doctrine.good_odds else planner.doctrine.good_odds
    loot = odds.defender_loss if world.owner(area) or not on_land else 0
    prize = planner.prize(area) + planner.opening(area)
    return chance >= least - DOUBT and chance * prize + loot > odds.attacker_loss

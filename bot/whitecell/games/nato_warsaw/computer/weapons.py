"""The computer's missiles, bombs, technologies, bombing runs and SEAL."""

from collections.abc import Iterator

from whitecell.games.nato_warsaw.data import USA, WARSAW
from whitecell.games.nato_warsaw.powers import seal
from whitecell.games.nato_warsaw.state import STEALTH, GameWorld
from whitecell.games.nato_warsaw.units import missiles, nuclear_bombs, technology
from whitecell.kits.areas.computer.estimate import Piece, Side, fight
from whitecell.kits.areas.computer.planner import Plan, Planner
from whitecell.kits.areas.computer.policy import Policy
from whitecell.kits.areas.movement.routes import distances

MISSILE, BOMB = "missile", nuclear_bombs.BOMB
WORKS, FLAK, DIE = 5 / 6, 1 / 6, 3.5
TEMPTING = 35
"""What it lets an enemy's missile gain without a care. Each unit beyond that counts as lost."""


def strikes(planner: Planner) -> list[tuple[float, str]]:
    """The targets worth a nuclear weapon, the best first, each with its gain after the enemy's answer."""
    world, power, least = planner.world, planner.power, planner.doctrine.least_strike
    assert isinstance(world, GameWorld)
    lands = (area for enemy in world.enemies(power) for area in world.lands(enemy))
    harms = {area: WORKS * missiles.harm(world, power, area) for area in lands}
    gains = [
        (harm - _answer(world, power, area), area)
        for area, harm in harms.items()
        if harm >= least and not missiles.bar_to_striking(world, power, area)
    ]
    return sorted((each for each in gains if each[0] >= least), reverse=True)


def strikers(world: GameWorld, power: str, area: str) -> Iterator[tuple[float, float]]:
    """For each enemy whose missile could strike there: its chance to launch, and the harm that it ignores."""
    for enemy in world.enemies(power):
        if world.nation(enemy).stock.get(MISSILE) and not missiles.bar_to_launching(world, enemy, area):
            consent = (7 - world.data.missiles.consent_needs) / 6 if enemy == USA else 1
            yield consent, TEMPTING + _answer(world, enemy, area)


def _answer(world: GameWorld, power: str, area: str) -> float:
    """NW-41 and NW-42."""
    other = {USA: WARSAW, WARSAW: USA}.get(power, "")
    if other not in world.data.playing or not world.in_game(other):
        return 0
    budget, harm = world.value(area), 0
    for land in missiles.Retaliation(other, power, None if power == USA else budget).targets(world):
        if power == USA:
            return WORKS * missiles.harm(world, other, land)
        if world.value(land) <= budget:
            budget, harm = budget - world.value(land), harm + missiles.harm(world, other, land)
    return harm


def _strike_reason(gain: float, area: str) -> str:
    return f"The strike on {area} should destroy {gain:.0f} IPC more than any answer in kind."


def launches(planner: Planner) -> Iterator[Plan]:
    world, power = planner.world, planner.power
    assert isinstance(world, GameWorld)
    if world.nation(power).stock.get(MISSILE) and MISSILE not in world.state.used:
        for gain, area in strikes(planner):
            if not missiles.bar_to_launching(world, power, area):
                yield Plan(f"launch at {area}", _strike_reason(gain, area))


def _bomb_runs(planner: Planner) -> Iterator[Plan]:
    for gain, area in strikes(planner):
        for base in _bomber_bases(planner):
            if planner.planned(base, area, {"bomber": 1}, raid=True):
                yield Plan(f"drop bomb on {area} from {base}", _strike_reason(gain, area))


def _bomber_bases(planner: Planner) -> list[str]:
    world = planner.world
    return [
        area
        for area, units in world.state.units.items()
        if any((unit.power, unit.kind) == (planner.power, "bomber") for unit in units)
        and "bomber" in planner.ready(area)
    ]


def weapon_to_buy(planner: Planner) -> str | None:
    """One at a time, while there is a target for it. The USA seldom gets consent to use those that it has."""
    world, power = planner.world, planner.power
    assert isinstance(world, GameWorld)
    stock, for_sale = world.nation(power).stock, world.for_sale(power)
    if power == USA or stock.get(MISSILE) or stock.get(BOMB) or not planner.policy.rounds_left():
        return None
    if BOMB in for_sale and any(_bomb_runs(planner)):
        return BOMB
    reached = (not missiles.bar_to_launching(world, power, area) for _, area in strikes(planner))
    return MISSILE if MISSILE in for_sale and any(reached) else None


def before_attacking(planner: Planner) -> Iterator[Plan]:
    world, power = planner.world, planner.power
    assert isinstance(world, GameWorld)
    if world.nation(power).stock.get(BOMB) and MISSILE not in world.state.used:
        yield from _bomb_runs(planner)
    if world.knows(power, "cruise missiles") and technology.CRUISE not in world.state.used:
        yield from _cruise(world, power)
    if world.knows(power, STEALTH) and STEALTH not in world.state.used:
        yield from _cloak(planner)
    if power == USA:
        yield from _assault(world, planner.policy)


def _cruise(world: GameWorld, power: str) -> Iterator[Plan]:
    marks = [
        (world.worth(unit.power, unit.kind), area, unit.kind)
        for area in technology.launchers(world, power)
        if not technology.bar_to_cruise(world, power, area)
        for unit in world.foes(power, area)
        if world.at_war(power, unit.power) and world.type(unit).fights
    ]
    for price, area, kind in sorted(marks, reverse=True):
        yield Plan(f"cruise {area} at {kind}", f"At {price} IPC it is the dearest unit in range.")


def _cloak(planner: Planner) -> Iterator[Plan]:
    world = planner.world
    assert isinstance(world, GameWorld)
    for kind in ("bomber", "fighter"):
        for area in world.state.owners:
            if count := min(len(planner.ready(area).get(kind, ())), world.data.technology.stealth_units):
                yield Plan(
                    f"stealth in {area} {count} {kind}",
                    "These aircraft have most to lose to AA and fighters.",
                )


def _assault(world: GameWorld, policy: Policy) -> Iterator[Plan]:
    swimmer = Side({Piece(world.worth(USA, "seal"), world.data.special.seal_assault, "land"): 1})
    for zone in seal.within_reach(world, USA):
        foes = world.foes(USA, zone)
        afloat = all(
            world.domain(unit) == "sea" and "submarine" not in world.type(unit).traits for unit in foes
        )
        if afloat and not seal.bar_to_assault(world, USA, zone) and not world.bar_to_attacking(USA, zone):
            outcome = fight(swimmer, Side(policy.force(foes, zone)))
            if outcome.wins > 0.5 and outcome.defender_loss > outcome.attacker_loss:
                yield Plan(f"assault {zone}", "The SEAL should sink more there than it risks.")


def plan_raids(planner: Planner) -> None:
    """For the bombers that no battle needs."""
    world, power = planner.world, planner.power
    assert isinstance(world, GameWorld)
    dice = world.data.technology.heavy_bomber_dice if world.knows(power, "heavy bombers") else 1
    for base in _bomber_bases(planner):
        bombers = planner.ready(base)["bomber"]
        price, exposed = world.worth(power, "bomber"), STEALTH not in bombers[-1].marks
        gains = {
            area: len(bombers)
            * (dice * DIE - (dice * DIE + price) * FLAK * (exposed and world.has(area, "flak")))
            for area, steps in distances(world, base).items()
            if 2 * steps <= world.range_left(bombers[-1]) and world.has(area, "factory")
            if world.owner(area) in world.enemies(power)
            if world.nation(world.owner(area)).money >= len(bombers) * dice * DIE
            if all(unit.power != power for unit in world.at(area))
        }
        for area in sorted(gains, key=lambda area: -gains[area]):
            if gains[area] > 0 and planner.order(base, area, {"bomber": len(bombers)}, raid=True):
                planner.reasons.append(f"Bombing {area} should gain {gains[area]:.1f} IPC.")
                break

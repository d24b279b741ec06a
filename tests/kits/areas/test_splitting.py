"""One order against the same thing given as several, and the limits of a turn."""

from collections import Counter
from random import Random

import pytest

from tests.games.deluxe import positions as deluxe
from tests.games.nato_warsaw import positions as cold_war
from tests.games.nato_warsaw.positions import at, board, owner, skip_to, start
from tests.rigging import refusal, rolling
from whitecell.engine.errors import OrderError
from whitecell.kits.areas.battles.muster import landing_troops, sandbox
from whitecell.kits.areas.movement.execution import arrive, execute
from whitecell.kits.areas.movement.planning import choose, plan
from whitecell.kits.areas.movement.routes import distances
from whitecell.kits.areas.state import ATTACK, REGROUP
from whitecell.kits.areas.world import World

# The mover and its enemy, then the kinds that are scattered over land and over sea.
GAMES = {
    "nato-warsaw": (
        cold_war,
        "warsaw",
        "nato",
        ["infantry", "tank", "fighter"],
        ["transport", "carrier", "cruiser"],
    ),
    "deluxe": (
        deluxe,
        "germany",
        "ussr",
        ["elite infantry", "tank", "fighter"],
        ["transport", "carrier", "submarine"],
    ),
}


def scatter(empty, rng, power, enemy, troops, ships):
    """A few units of both sides near Poland. Returns the world, and the areas around."""
    world = sandbox(empty)
    world.state.phase = rng.choice([ATTACK, REGROUP])
    near = [area for area, steps in distances(world, "Poland").items() if steps <= 3]
    for area in near:
        kinds = troops if area in world.data.land else ships
        holder = world.owner(area) if area in world.data.land else rng.choice([power, power, enemy])
        if holder in (power, enemy) and rng.random() < 0.7:
            world.add(
                area, holder, Counter(rng.choices(kinds, k=rng.randint(1, 6 if holder == power else 2)))
            )
    return world, near


def after(world, power, *orders):
    """The position that the orders lead to, or None if one is refused."""
    world = sandbox(world)
    try:
        for origin, destination, units, via in orders:
            execute(world, plan(world, power, origin, destination, choose(world, power, origin, units), via))
            arrive(world, destination)
    except OrderError:
        return None
    return world


def delivered(world, area, kind):
    """How many are in the area, or bound for it."""
    aboard = sum(unit.kind == kind for unit in landing_troops(world, area))
    return aboard + sum(each.kind == kind for unit in world.at(area) for each in (unit, *unit.cargo))


def trials(game, count):
    positions, power, enemy, troops, ships = GAMES[game]
    empty = World.of(positions.start()._umpire.view(power))
    for seed in range(count):
        rng = Random(seed)
        world, near = scatter(empty, rng, power, enemy, troops, ships)
        own = [(area, unit) for area in near for unit in world.at(area) if unit.power == power]
        for origin, unit in rng.sample(own, min(6, len(own))):
            ends = [area for area, steps in distances(world, origin).items() if 0 < steps <= 3]
            yield seed, world, power, origin, unit, rng.choice(ends), rng


@pytest.mark.parametrize("game", GAMES)
def test_like_units_can_go_in_one_order_if_and_only_if_they_can_go_in_two(game):
    outcomes = Counter()
    for seed, world, power, origin, unit, end, rng in trials(game, 60):
        if (count := sum(each.kind == unit.kind for each in world.at(origin))) < 2:
            continue
        part = rng.randint(1, count - 1)
        whole = after(world, power, (origin, end, {unit.kind: count}, ()))
        split = after(world, power, *((origin, end, {unit.kind: n}, ()) for n in (part, count - part)))
        assert (whole is None) == (split is None), (seed, origin, end, unit.kind, count, part)
        assert not whole or delivered(whole, end, unit.kind) == delivered(split, end, unit.kind)
        outcomes[bool(whole)] += 1
    assert min(outcomes[True], outcomes[False]) > 20


@pytest.mark.parametrize("game", GAMES)
def test_a_land_or_sea_unit_can_go_in_two_legs_if_and_only_if_it_can_go_in_one(game):
    outcomes = Counter()
    for seed, world, power, origin, unit, _, rng in trials(game, 60):
        beside = world.data.land_beside if origin in world.data.land else world.data.coast
        if world.domain(unit) == "air" or world.type(unit).deck or not beside(origin):
            continue
        middle = rng.choice(beside(origin))
        end = rng.choice(beside(middle))
        world = sandbox(world)
        for area in world.data.links:
            world.take(area, [u for u in world.at(area) if u.power == power])
        world.add(origin, power, one := {unit.kind: 1})
        whole = after(world, power, (origin, end, one, (middle,)))
        legs = after(world, power, (origin, middle, one, ()), (middle, end, one, ()))
        # After the battles a ship may only pass weak enemies, as an empty transport always may.
        if (world.state.phase == ATTACK and not world.type(unit).hold) or not world.foes(power, middle):
            assert (whole is None) == (legs is None), (seed, origin, middle, end, unit.kind)
            outcomes[bool(whole)] += 1
    assert min(outcomes[True], outcomes[False]) > 20


@pytest.mark.parametrize("game", GAMES)
def test_two_strikes_on_land_are_allowed_or_refused_whichever_is_ordered_first(game):
    outcomes = Counter()
    for seed, world, power, origin, unit, _, rng in trials(game, 60):
        targets = [area for area in world.data.land if world.foes(power, area)]
        if unit.kind == "fighter" and world.state.phase == ATTACK and len(targets) > 1:
            orders = [(origin, area, {"fighter": 1}, ()) for area in rng.sample(targets, 2)]
            allowed = after(world, power, *orders) is not None
            assert allowed == (after(world, power, *orders[::-1]) is not None), (seed, orders)
            outcomes[allowed] += 1
    assert min(outcomes[True], outcomes[False]) > 2


@pytest.mark.rule("NW-B4")
@pytest.mark.parametrize(
    "orders",
    [
        "move 1 tank from Poland to Poland via Germany",
        "move 1 tank from Poland to Germany\nmove 1 tank from Germany to Poland",
    ],
)
def test_a_tank_blitzes_there_and_back(orders):
    match = start(units={"Poland": "warsaw: 1 tank"})
    assert "already" in refusal(match, "warsaw", "move 1 tank from Poland to Poland").reason
    match.order("warsaw", orders)
    assert owner(match, "Germany") == "warsaw" and at(match, "Poland") == {"warsaw": {"tank": 1}}


@pytest.mark.rule("NW-B4")
def test_a_tank_that_has_met_the_enemy_and_an_aircraft_that_attacks_go_no_further():
    match = start(units={"Poland": "warsaw: 1 tank, 1 fighter", "Germany": "nato: 1 infantry"})
    match.order("warsaw", "move 1 tank, 1 fighter from Poland to Germany")
    for kind in ("tank", "fighter"):
        assert refusal(match, "warsaw", f"move 1 {kind} from Germany to Poland")


SHIPPING = {"Baltic Sea": "warsaw: 1 transport", "Poland": "warsaw: 3 infantry"}


@pytest.mark.rule("NW-B6")
def test_a_transport_that_has_sailed_takes_on_troops_from_the_port_that_it_left():
    match = start(units=SHIPPING)
    crossing = "move 1 infantry from Poland to Great Britain"
    match.order("warsaw", f"{crossing}\n{crossing}")
    assert refusal(match, "warsaw", crossing)
    match.order("warsaw", "done")
    assert at(match, "Great Britain") == {"warsaw": {"infantry": 2}}


@pytest.mark.rule("NW-B6")
def test_a_transport_loads_nothing_among_enemies_that_it_has_sailed_to():
    units = {
        "North Sea": "warsaw: 1 transport",
        "Baltic Sea": "nato: 1 submarine",
        "Poland": "warsaw: 1 infantry",
    }
    match = start(units=units)
    match.order("warsaw", "move 1 transport from North Sea to Baltic Sea")
    assert refusal(match, "warsaw", "move 1 infantry from Poland to Finland")


@pytest.mark.rule("NW-B1")
@pytest.mark.parametrize(
    ("before", "later"),
    [
        ("1 infantry from Poland to Baltic Sea", "1 infantry from Baltic Sea to Karelia"),
        ("1 infantry from Poland to Baltic Sea", "1 transport from Baltic Sea to North Sea"),
        ("1 infantry from Poland to Sweden", "1 infantry from Poland to Karelia"),
        ("1 infantry from Poland to Karelia", "1 infantry from Poland to Karelia"),
    ],
)
def test_what_is_shipped_before_the_battles_is_not_shipped_after_them(before, later):
    match = start(units=SHIPPING)
    match.order("warsaw", f"move {before}\ndone")
    assert board(match)["phase"] == "other moves" and refusal(match, "warsaw", f"move {later}")
    match.adjust("areas.Russia.units.warsaw.factory", 1)
    skip_to(match, "warsaw", "other moves")
    match.order("warsaw", f"move {later}")


@pytest.mark.rule("NW-35")
def test_a_helicopter_that_has_flown_troops_into_battle_carries_no_more_that_turn():
    match = start(units={"Poland": "warsaw: 1 helicopter, 2 infantry"})
    match.order("warsaw", "move 1 helicopter, 1 infantry from Poland to Germany by air\ndone")
    match.order("warsaw", "move 1 helicopter from Germany to Poland")
    with rolling():
        assert (
            refusal(match, "warsaw", "move 1 helicopter, 1 infantry from Poland to Ukraine by air").rule
            == "NW-35"
        )

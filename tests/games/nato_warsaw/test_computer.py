"""The computer player's habits. Its win rate is measured by `whitecell simulate`."""

from random import Random

import pytest

from tests.games.nato_warsaw.positions import board, owner, start
from whitecell import Match
from whitecell.games.nato_warsaw.computer.policy import ColdWarPolicy
from whitecell.games.nato_warsaw.state import GameWorld
from whitecell.kits.areas.computer.doctrine import NORMAL
from whitecell.kits.areas.computer.planner import Planner
from whitecell.kits.areas.questions.threats import worst_threat
from whitecell.kits.areas.world import World


def play_turn(match, level="normal"):
    """Returns all that was ordered."""
    power, texts = board(match)["turn"], []
    while not match.result and board(match)["turn"] == power:
        texts.append(match.advise(seat := match.waiting()[0], level))
        match.order(seat, texts[-1])
    return "\n".join(texts)


def without_missiles(turn="warsaw", **position):
    match = start(turn, **position)
    match.adjust("stock.warsaw.missile", 0)
    match.adjust("stock.warsaw.spy", 0)
    return match


def danger(match, enemy, area):
    threat = worst_threat(World.of(match._umpire.view(None)), enemy, area)
    return threat[0] if threat else 0


def where(match, power, kind):
    return [area for area, each in board(match)["areas"].items() if kind in each["units"].get(power, {})]


def test_it_attacks_at_good_odds_and_not_at_bad_ones():
    units = {
        "Romania": "warsaw: 3 infantry, 2 tank",
        "Greece": "nato: 1 infantry",
        "Turkey": "nato: 9 infantry",
    }
    match = without_missiles(units=units, money=0)
    match.order("warsaw", "done")
    assert "to Greece" in match.advise("warsaw") and "to Turkey" not in match.advise("warsaw")


def test_it_guards_its_capital():
    units = {"Russia": "warsaw: 1 infantry", "Orel": "warsaw: 4 infantry", "Komi": "nato: 8 tank"}
    match = without_missiles(units=units, owners={"Komi": "nato"}, money=12)
    assert danger(match, "nato", "Russia") > 0.9
    play_turn(match)
    assert danger(match, "nato", "Russia") < 0.2


def test_it_ships_troops_overseas():
    units = {"Eastern Canada": "usa: 2 infantry", "Grand Banks": "usa: 1 transport"}
    match = start("usa", units, owners={"France": "warsaw"}, money=0)
    play_turn(match)
    assert owner(match, "France") == "nato"


def test_it_wins_the_tutorial_against_random_play():
    match, rng = Match.new("nato-warsaw", "tutorial", seed=1), Random(1)
    while not match.result:
        seat = match.waiting()[0]
        match.order(seat, match.advise(seat) if seat == "warsaw" else match.suggest(seat, rng))
    assert match.result.winners == ("warsaw",)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_does_not_march_into_an_army_that_would_destroy_it(level):
    match = without_missiles(units={"Ukraine": "warsaw: 3 tank", "Greece": "nato: 12 tank"}, money=0)
    match.order("warsaw", "done\ndone")
    play_turn(match, level)
    assert [danger(match, "nato", area) for area in where(match, "warsaw", "tank")] == [0]


def test_it_sends_no_aircraft_where_it_could_not_land_again():
    units = {"Karelia": "warsaw: 2 fighter", "Western Approaches": "nato: 1 transport"}
    match = without_missiles(units=units | {"Baltic Sea": "nato: 1 transport"}, money=0)
    orders = play_turn(match)
    assert "to Baltic Sea" in orders and "Western Approaches" not in orders and "anyway" not in orders
    assert where(match, "warsaw", "fighter")


def test_it_takes_a_lone_transport_out_of_reach():
    match = start("nato", {"North Sea": "nato: 1 transport", "Barents Sea": "warsaw: 3 cruiser"}, money=0)
    assert danger(match, "warsaw", "North Sea") > 0.9
    play_turn(match)
    assert [danger(match, "warsaw", zone) for zone in where(match, "nato", "transport")] == [0]


def test_it_drops_a_paratrooper_on_land_that_is_left_empty():
    match = without_missiles(units={"Ukraine": "warsaw: 1 bomber, 1 paratrooper"}, money=0)
    assert "with 1 paratrooper, 1 bomber to" in play_turn(match)
    assert board(match)["income"]["warsaw"] > 45


def test_it_attacks_with_its_allys_troops():
    units = {"Germany": "nato: 2 infantry; usa: 6 tank", "Poland": "warsaw: 3 infantry"}
    assert "usa tank to Poland" in play_turn(start("nato", units, money=0))


@pytest.mark.parametrize(
    ("technology", "order"),
    [("cruise missiles", "cruise North Sea at battleship"), ("stealth", "stealth in Poland 1 bomber")],
)
def test_it_uses_its_technology(technology, order):
    units = {"Baltic Sea": "warsaw: 1 cruiser", "Poland": "warsaw: 1 bomber"}
    units["North Sea"] = "nato: 1 battleship, 2 transport"
    assert order in play_turn(without_missiles(units=units, money=0, knows=[technology]))


def test_an_idle_bomber_raids_a_factory():
    match = without_missiles(units={"Poland": "warsaw: 1 bomber", "Germany": "nato: 1 factory"}, money=0)
    assert "raid from Poland with 1 bomber to Germany" in play_turn(match)


def test_the_reason_is_the_plans_own():
    match = without_missiles(units={"Poland": "warsaw: 6 infantry", "Germany": "nato: 1 infantry"})
    match.order("warsaw", "done")
    umpire = match._umpire
    assert "Germany: about" in umpire.game.reason(umpire.view("warsaw"), match.advise("warsaw"))


def test_the_seal_sinks_a_ship_that_is_worth_the_risk():
    match = start("usa", {"North Sea": "usa: 1 cruiser", "Baltic Sea": "warsaw: 1 transport"}, money=0)
    match.adjust("areas.North Sea.units.usa.seal", 1)
    assert "assault Baltic Sea" in play_turn(match)


def test_a_helicopter_flies_infantry_into_battle():
    match = without_missiles(units={"Ukraine": "warsaw: 1 helicopter, 1 infantry"}, money=0)
    match.order("warsaw", "done")
    assert "with 1 infantry, 1 helicopter to" in match.advise("warsaw")


def test_hard_spends_its_last_money_on_neutrals_and_its_hint_says_why():
    match = without_missiles(money=10)
    text, umpire = match.advise("warsaw", "hard"), match._umpire
    assert text.startswith("court") and not match.advise("warsaw").startswith("court")
    assert umpire.game.reason(umpire.view("warsaw"), text).endswith("than they cost.")


def largest_stack(match, power, kind):
    return max(each["units"].get(power, {}).get(kind, 0) for each in board(match)["areas"].values())


@pytest.mark.parametrize(("missiles", "most"), [(0, range(8, 9)), (1, range(1, 6))])
def test_it_spreads_its_aircraft_out_while_the_enemy_has_a_missile(missiles, most):
    match = start("nato", {"Gibraltar": "nato: 8 fighter"}, money=0)
    match.adjust("stock.warsaw.missile", missiles)
    play_turn(match)
    assert largest_stack(match, "nato", "fighter") in most


def test_a_large_army_does_not_wait_in_a_port_for_transports_that_it_lacks():
    match = without_missiles(units={"Kamchatka": "warsaw: 60 infantry"}, money=0)
    play_turn(match)
    assert "Kamchatka" not in where(match, "warsaw", "infantry")


def test_hard_takes_the_land_that_wins_the_last_round_of_a_duel():
    match = Match.new("nato-warsaw", "central-front", seed=1)
    position = {"round": 4, "turn": "nato", "phase": "combat moves", "nato_attacked_in": 1}
    position |= {"wars.nato and warsaw": "yes", "events.opening_attack": "yes"}
    position |= {"areas.Greece.owner": "warsaw", "areas.Greece.forces": "warsaw 9 infantry"}
    match.adjust_all(position)
    play_turn(match, "hard")
    assert match.result.winners == ("nato",)


def planner(match):
    view = match._umpire.view(seat := match.waiting()[0])
    return Planner(ColdWarPolicy(GameWorld.of(view), seat), NORMAL)


def threatened(match):
    return set(planner(match).dangers)


def test_it_fears_a_drop_only_from_an_enemy_that_has_troops_to_fly():
    units = {"Poland": "warsaw: 2 bomber, 3 infantry", "Great Britain": "nato: 1 infantry"}
    assert "Great Britain" not in threatened(start("nato", units))
    assert "Great Britain" in threatened(start("nato", units | {"Russia": "warsaw: 1 paratrooper"}))


def test_it_fears_the_seal_which_it_cannot_see():
    assert "Russia" in threatened(start("warsaw", {"Germany": "usa: 1 bomber"}))


def test_hard_spends_a_missile_on_a_smaller_army():
    match = start("warsaw", {"Sweden": "nato: 12 infantry"}, money=0)
    match.adjust("stock.warsaw.spy", 0)
    assert match.advise("warsaw", "hard") == "launch at Sweden" != match.advise("warsaw")

"""A preview counts what the defender is known to be able to add."""

from tests.games.deluxe import positions as deluxe
from tests.games.east_west import positions as east_west
from tests.games.nato_warsaw import positions as nato_warsaw
from tests.games.nato_warsaw.positions import preview
from tests.games.waw85.positions import FOOT, blue
from tests.games.waw85.test_assault import storm
from whitecell import odds
from whitecell.kits.areas.odds.solver import percent

BASE = {"Novgorod": "ussr: 1 air base, 4 fighter"}


def wins(attack, defend, game):
    return f"attacker wins {percent(odds(attack, defend, game).attacker)}"


def test_a_sea_battle_counts_the_scramble_in_every_preview():
    match = deluxe.start(units={"B-2": "germany: 2 destroyer", "B-3": "ussr: 1 destroyer", **BASE})
    move, after = "move 2 destroyer from B-2 to B-3", wins("2 dd", "1 dd, 3 fighters", "deluxe")
    alone = percent(odds("2 dd", "1 dd", "deluxe").attacker)
    assert after in preview(match, "germany", move) and f"chance is {alone}" in preview(
        match, "germany", move
    )
    match.order("germany", move)
    assert after in preview(match, "germany", "done") and after in preview(match, "germany", "fight B-3")


def test_once_the_aircraft_have_stayed_down_they_are_not_counted():
    match = deluxe.start(units={"B-2": "germany: 2 destroyer", "B-3": "ussr: 1 destroyer", **BASE})
    match.order("ussr", "standing scrambles never")
    move = "move 2 destroyer from B-2 to B-3"
    assert "Counting 3 fighters" in preview(match, "germany", move), "a standing order is secret"
    match.order("germany", f"{move}\ndone")
    assert wins("2 dd", "1 dd", "deluxe") in preview(match, "germany", "fight B-3")


def test_a_landing_must_first_beat_the_scramble_in_an_empty_sea():
    match = deluxe.start(
        units={"Germany": "germany: 1 elite infantry", "B-2": "germany: 1 transport", **BASE}
    )
    shown = preview(match, "germany", "move 1 elite infantry from Germany to Novgorod")
    assert "must be won first. The attacker wins 0%" in shown


def test_a_landing_in_america_meets_the_national_guard():
    units = {"Alaska": "warsaw: 2 tank", "Western Canada": "warsaw: 2 tank"}
    match = nato_warsaw.start(units=units, owners=dict.fromkeys(units, "warsaw"))
    shown = preview(match, "warsaw", "move 2 tank from Western Canada to Western United States")
    assert "against 2 infantry" in shown and wins("2 tanks", "2 inf", "nato-warsaw") in shown
    assert not nato_warsaw.at(match, "Western United States")


def test_aircraft_that_pass_over_fighters_get_the_odds_after_the_interception():
    units = {"Poland": "warsaw: 1 bomber", "Germany": "nato: 1 fighter", "France": "nato: 1 infantry"}
    shown = preview(
        nato_warsaw.start(units=units), "warsaw", "move 1 bomber from Poland to France via Germany"
    )
    # The bomber outlives the fighter, 2 against 3, one time in four. It then wins 4 times in 7.
    chance = int(shown.partition("intercepted, the attacker wins about ")[2].partition("%")[0])
    assert abs(chance - 100 / 7) < 5 and "attacker wins 57%" in shown


def test_a_preview_follows_the_attackers_own_order_of_loss():
    match = nato_warsaw.start(
        units={"Poland": "warsaw: 1 infantry, 1 fighter", "Germany": "nato: 1 infantry"}
    )
    match.order("warsaw", "standing losses hold")
    shown = preview(match, "warsaw", "move 1 infantry, 1 fighter from Poland to Germany")
    assert (
        wins("1 fighter then 1 infantry", "1 infantry", "nato-warsaw") in shown and "land unit last" in shown
    )


def test_a_bombing_run_counts_the_interceptors_that_can_still_come():
    match = east_west.sandbox(
        "Home USA airfield 2 0501, Red USSR airfield 2 0520, T USSR armour 8 0515", "air"
    )
    shown = east_west.preview(match, "west", "bomb T from Home")
    assert (
        ", 0% (" in shown and "1 interceptor that East could still send" in shown and "1 more escort" in shown
    )
    match.order("west", "intercept T from Home")
    assert "if it gets through" not in east_west.preview(match, "west", "bomb T from Home")
    match.order("west", "done")
    assert "could still send" not in east_west.preview(match, "east", "bomb Home from Red")


def test_an_assault_counts_the_fire_on_the_way():
    one_die = {**FOOT, "assault": [1, 4]}
    match = storm(one_die, one_die, {"d2": blue(FOOT, "D5")})
    match.adjust("units.a1.hex", "C3")
    shown = preview(match, "pact", "assault a1 C4 C5")
    assert "25% if you arrive unhurt" in shown
    assert float(shown.partition("You take C5 ")[2].partition("%")[0]) < 25

"""The computer player's habits. Its win rate is measured by `whitecell simulate`."""

from random import Random

from tests.games.nato_warsaw.positions import at, board, owner, start
from whitecell import Match


def play_turn(match):
    power = board(match)["turn"]
    while not match.result and board(match)["turn"] == power:
        match.order(match.waiting()[0], match.advise(match.waiting()[0]))


def test_it_attacks_at_good_odds_and_not_at_bad_ones():
    units = {
        "Romania": "warsaw: 3 infantry, 2 tank",
        "Greece": "nato: 1 infantry",
        "Turkey": "nato: 9 infantry",
    }
    match = start(units=units, money=0)
    match.adjust("stock.warsaw.missile", 0)
    match.order("warsaw", "done")
    assert "to Greece" in match.advise("warsaw") and "to Turkey" not in match.advise("warsaw")


def test_it_guards_its_capital():
    units = {"Russia": "warsaw: 2 infantry", "Komi": "nato: 9 tank", "Karelia": "warsaw: 1 factory"}
    match = start(units=units, owners={"Komi": "nato"}, money=12)
    match.adjust("stock.warsaw.missile", 0)
    play_turn(match)
    assert at(match, "Russia", "warsaw") == {"infantry": 8}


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


def test_hard_does_not_march_into_an_army_that_would_destroy_it():
    units = {"Ukraine": "warsaw: 3 tank", "Greece": "nato: 12 tank"}
    match = start(units=units, money=0)
    match.adjust("stock.warsaw.missile", 0)
    match.order("warsaw", "done")
    match.order("warsaw", "done")
    normal, hard = (Match(match._umpire.copy()) for _ in range(2))
    normal.order("warsaw", normal.advise("warsaw"))
    hard.order("warsaw", hard.advise("warsaw", "hard"))
    assert at(normal, "Northern Balkans", "warsaw") == {"tank": 3}
    assert at(hard, "Poland", "warsaw") == {"tank": 3}

"""The computer player. Win rates are measured by benchmarks/east_west.py."""

import pytest

from tests.games.east_west.positions import board, hex_of, real, sandbox
from tests.rigging import log_text
from whitecell import Match
from whitecell.engine.packs.rulesets import build_ruleset
from whitecell.engine.players.selfplay import play_out
from whitecell.engine.registry import find_game
from whitecell.games.east_west.computer import strategist
from whitecell.games.east_west.computer.codebreaker import best_guess
from whitecell.games.east_west.preparation.ciphers import CODES, fitting, reply
from whitecell.games.east_west.state import Guess


def guesses_needed(code):
    tried = []
    while not tried or tried[-1].guess != code:
        guess = best_guess(fitting(tried, False), False)
        tried.append(Guess(guess, reply(code, guess, False)))
    return len(tried)


def test_it_breaks_the_average_code_in_under_five_guesses():
    assert len(CODES) == 504
    assert sum(map(guesses_needed, CODES)) / len(CODES) <= 4.8


def play_turn(match):
    while match.waiting() == ("west",):
        match.order("west", match.advise("west"))
    return match


def test_it_walks_into_an_open_city_and_stays():
    match = play_turn(sandbox("A USA armour 8 1005", towns={"Jena": "1406", "Gera": "1408"}))
    while board(match)["turn"] < 3:
        match.order(match.waiting()[0], match.advise(match.waiting()[0]))
    assert board(match)["points"]["west"] == 1


def test_it_masses_for_good_odds_and_leaves_bad_ones_alone():
    results = ("A1", "N", "D1", "D2/3R", "DE", "DE")
    match = play_turn(
        sandbox("A USA armour 8 0503, C USA armour 8 0509, B USSR mech 4 0506", results=results)
    )
    assert "16 to 4" in log_text(match)
    match = play_turn(sandbox("A USA armour 5 0505, B USSR mech 8 0506", results=("AE",) * 4 + ("N", "D1")))
    assert "Attack on" not in log_text(match) and hex_of(match, "A")


@pytest.mark.parametrize(("seat", "other"), [("west", "east"), ("east", "west")])
def test_it_beats_random_play(seat, other):
    ruleset = build_ruleset(find_game("east-west"), "china")
    assert play_out(ruleset, {seat: "computer", other: "random"}, seed=0).result.winners == (seat,)


def test_its_transport_points_say_nothing_of_its_codes():
    def points(code):
        match = Match.new("east-west", "asia", {"ready_setup": True}, seed=1)
        match.order("west", f"code attack {code}; code defence {code}")
        match.order("east", "code attack 123; code defence 123")
        while not (order := match.advise("west")).startswith("control"):
            match.order("west", order)
        return order

    assert len({points(code) for code in ("123", "456", "789", "951")}) == 1


def play_hard(match):
    while match.waiting() == ("west",):
        match.order("west", match.advise("west", "hard"))
    return match


def test_hard_shares_its_units_between_two_attacks():
    units = "A USA armour 8 0503, C USA armour 8 0504, D USA armour 8 0508, E USA armour 8 0509"
    match = play_hard(sandbox(f"{units}, X USSR mech 4 0705, Y USSR mech 4 0708", results=None))
    assert log_text(match).count("16 to 4") == 2


def test_hard_leaves_a_bait_that_a_far_larger_force_would_avenge():
    guards = ", ".join(f"G{number} USSR armour 9 1106" for number in range(3))
    baited = sandbox(f"A USA armour 9 0406, Bait USSR mech 1 0906, {guards}", results=None)
    assert "Attack on" not in log_text(play_hard(baited))
    alone = sandbox("A USA armour 9 0406, Bait USSR mech 1 0906", results=None)
    assert "Attack on" in log_text(play_hard(alone))


@pytest.mark.parametrize("scenario", ["middle-east", "world"])
def test_hards_orders_are_legal_on_crowded_maps(scenario, monkeypatch):
    monkeypatch.setattr(strategist, "MOVING_WORK", 6000)
    monkeypatch.setattr(strategist, "FIGHTING_WORK", 1000)
    match = play_hard(real(scenario))
    assert match.waiting() == ("east",) and "Attack on" in log_text(match)

"""The computer player. Win rates are measured by benchmarks/east_west.py."""

import pytest

from tests.games.east_west.positions import CODES as CODES_IN_PLAY
from tests.games.east_west.positions import board, hex_of, real, sandbox, skip_to
from tests.rigging import editing, log_text
from whitecell import Match
from whitecell.engine.packs.rulesets import build_ruleset
from whitecell.engine.players.selfplay import play_out
from whitecell.engine.registry import find_game
from whitecell.games.east_west.computer import strategist
from whitecell.games.east_west.computer.codebreaker import best_guess
from whitecell.games.east_west.preparation.ciphers import CODES, fitting, reply
from whitecell.games.east_west.setup import FIXED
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
    match = play_turn(sandbox("A USA armour 8 0503, C USA armour 8 0509, B USSR mech 4 0506", results=None))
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


def test_hard_does_not_leave_a_town_in_the_turn_that_it_would_score():
    match = sandbox("A USA armour 24 1206, B USSR mech 6 1506", towns={"Jena": "1206"}, results=None)
    with editing(match) as position:
        position.state.turn = 3
    assert hex_of(play_hard(match), "A") == "1206"


@pytest.mark.parametrize("scenario", ["middle-east", "world"])
def test_hards_orders_are_legal_on_crowded_maps(scenario, monkeypatch):
    monkeypatch.setattr(strategist, "MOVING_WORK", 6000)
    monkeypatch.setattr(strategist, "FIGHTING_WORK", 1000)
    match = play_hard(real(scenario))
    assert match.waiting() == ("east",) and "Attack on" in log_text(match)


def orders(match):
    return match.advise("west").splitlines()


def test_it_escorts_a_bomber_that_an_interceptor_could_stop():
    match = sandbox("F USA airfield 2 0503, B USSR armour 9 1206, G USSR airfield 2 2906", "air")
    assert orders(match) == ["bomb 1206 from F", "intercept 1206 from F", "done"]


def test_it_meets_a_raid():
    match = sandbox("F USA airfield 2 0503, A USA armour 9 0906, G USSR airfield 2 2806", "air", "east")
    match.order("east", "bomb 0906 from G\ndone")
    assert "intercept 0906 from F" in orders(match)


def test_it_sails_to_an_open_port_that_it_could_not_march_to():
    sea = " ".join(f"{column:02}01" for column in range(1, 31))
    match = sandbox(
        "A USA mech 6 0502", ground={"sea": sea}, towns={"Kiel": "0502 port", "Stettin": "1802 port"}
    )
    assert "sail A to 1802" in orders(match)


def test_in_the_last_turn_it_gets_within_reach_of_a_town():
    match = sandbox("A USA armour 8 0506", towns={"Jena": "1506"})
    with editing(match) as position:
        position.state.turn = 10
    assert "West 0.5, East 0" in skip_to(play_turn(match), None).result.reason


def set_up(scenario, seat):
    match = Match.new("east-west", scenario, {"ready_setup": False}, seed=1)
    while match.waiting() != (seat,):
        match.order(match.waiting()[0], "done")
    match.order(seat, match.advise(seat, "hard"))
    return match


def nearest_base(match):
    """How far the East's most forward base or airfield is from the frontier."""
    units, depths = board(match)["units"].values(), match._umpire.ruleset.data.atlas.from_frontier
    return min(depths[each["hex"]] for each in units if each["side"] == "east" and each["type"] in FIXED)


def test_hard_sets_its_bases_up_beyond_a_move_from_the_frontier(monkeypatch):
    monkeypatch.setattr(strategist, "MOVING_WORK", 6000)
    assert nearest_base(Match.new("east-west", "china")) <= 6
    assert nearest_base(set_up("china", "east")) > 9


@pytest.mark.parametrize("scenario", ["tutorial", "middle-east", "world"])
@pytest.mark.parametrize("seat", ["west", "east"])
def test_hards_set_up_is_legal_and_moves_troops(scenario, seat, monkeypatch):
    monkeypatch.setattr(strategist, "MOVING_WORK", 20_000)
    ready = board(Match.new("east-west", scenario, {"ready_setup": False}, seed=1))["units"]
    placed = board(set_up(scenario, seat))["units"]
    assert any(each["hex"] != ready[name]["hex"] and each["strength"] > 2 for name, each in placed.items())


def about_to_break(own_attack_code_broken):
    """In turn 5 only 789 fits the East's defence code."""
    match = Match.new("east-west", "china", {"ready_setup": True, "solving_hints": True}, seed=1)
    for side, codes in CODES_IN_PLAY.items():
        match.order(side, f"code attack {codes['attack']}; code defence {codes['defence']}")
    with editing(match) as position:
        codes, position.state.turn = position.state.codes, 5
        codes["east"]["attack"].guessable = False
        codes["east"]["defence"].guesses = [Guess(each, reply("789", each, False)) for each in ("781", "189")]
        codes["east"]["defence"].guesses += [Guess("719", reply("789", "719", False))]
        codes["west"]["attack"].broken = 5 if own_attack_code_broken else None
    return match


def test_hard_keeps_a_solved_code_until_its_own_attack_code_is_safe_again():
    assert about_to_break(False).advise("west", "hard") == "guess defence 789"
    match = about_to_break(True)
    assert match.advise("west") == "guess defence 789"
    text, umpire = match.advise("west", "hard"), match._umpire
    assert "sure to miss" in umpire.game.reason(umpire.view("west"), text)
    match.order("west", text)
    assert board(match)["lines"]["west"] == "unfavourable"

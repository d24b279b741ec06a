"""The exact odds, held against arithmetic and against the code that fights real battles."""

import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.nato_warsaw.positions import at, start
from whitecell import Match, odds
from whitecell.cli import main
from whitecell.engine.rules.dice import Key
from whitecell.kits.areas.battles.combat import Combat, Combatant, Hits, casualties
from whitecell.kits.areas.odds.solver import odds_of, simulate

GAME = "nato-warsaw"


def chances(result):
    return result.attacker, result.defender, result.both


def test_one_tank_against_one_infantry():
    result = odds("1 tank", "1 infantry", game=GAME)
    assert chances(result) == chances(odds("1@3", "1@2")) == pytest.approx((1 / 2, 1 / 4, 1 / 4))
    assert (result.takes, result.attacker_loss, result.trials) == pytest.approx((1 / 2, 2.5, 0))


def test_one_tank_against_a_us_tank():
    assert chances(odds("1 tank", "1 us tank", game=GAME)) == pytest.approx((1 / 3, 1 / 3, 1 / 3))


def test_aa_first_strikes_and_bombardment_are_exact():
    # A fighter on 3 against infantry on 2 wins half, after the 5 in 6 that it passes the AA.
    flak = odds("1 ftr", "1 inf, 1 aa", game=GAME)
    assert (flak.attacker, flak.takes) == pytest.approx((5 / 12, 0))
    # 1/3 to strike first; else 1/2 to be sunk.
    assert chances(odds("1 sub", "1 cruiser", game=GAME)) == pytest.approx((1 / 2, 1 / 2, 0))
    # Round 1 hits with 1 - 5/6 * 2/6; later the infantry alone wins a quarter.
    landing = odds("1 infantry, 1 battleship", "1 infantry", game=GAME)
    assert landing.attacker == pytest.approx(2 / 3 * (13 / 18 + 5 / 18 / 4))


def test_units_are_lost_in_the_order_given():
    assert odds("2@1, 1@4", "2@2").attacker > odds("1@4, 2@1", "2@2").attacker


def test_a_battle_that_nobody_can_win_is_a_stalemate():
    assert odds("2@0", "1@0").stalemate == 1


def test_submarines_against_aircraft_are_simulated_and_say_so(capsys):
    result = odds("1 fighter", "1 submarine", game=GAME)
    assert result.trials and abs(result.attacker - 1 / 2) < result.margin
    main(["odds", "1 fighter", "1 submarine", "--game", GAME])
    assert "simulated" in capsys.readouterr().out


def test_the_command_prints_json(capsys):
    main(["odds", "1@3", "1@2", "--json"])
    assert json.loads(capsys.readouterr().out)["attacker"] == pytest.approx(1 / 2)


def test_a_hundred_a_side_is_exact():
    result = odds("100@2", "100@2")
    assert result.attacker == pytest.approx(result.defender) and sum(chances(result)) == pytest.approx(1)


@pytest.mark.parametrize(
    ("attack", "game", "reason"),
    [
        ("501@1", None, "at most 500"),
        ("999999999 infantry", GAME, "at most 500"),
        ("", None, "no units"),
        ("-3@1", None, "not like"),
        ("3@7", None, "0 to 6"),
        ("3 infantry", None, "need a game"),
        ("3 infantri", GAME, "Did you mean"),
        ("1@1", "ww3", "no such battles"),
    ],
)
def test_bad_input_is_refused(attack, game, reason):
    with pytest.raises(ValueError, match=reason):
        odds(attack, "1 infantry" if game == GAME else "1@1", game)


def test_importing_whitecell_loads_no_numpy():
    subprocess.run(
        [sys.executable, "-c", "import sys, whitecell; assert 'numpy' not in sys.modules"], check=True
    )


def test_hits_go_where_they_can_all_be_used():
    ship, deep, plane = (Combatant("unit", 1, layer=layer) for layer in ("sea", "deep", "air"))
    assert casualties([ship, deep], [Hits(1, ("air",)), Hits(1, ("deep",))]) == [ship, deep]
    assert casualties([plane, ship], [Hits(2, ("air",))]) == [ship]


units = st.builds(
    Combatant,
    kind=st.just("unit"),
    hit=st.integers(0, 6),
    layer=st.sampled_from(["land", "air"]),
    cost=st.integers(1, 5),
    dice=st.sampled_from([1, 1, 3]),
    kills=st.sampled_from([1, 1, 2]),
    first=st.booleans(),
)
sides = st.lists(units, min_size=1, max_size=5)


@settings(max_examples=25)
@given(sides, sides, st.integers(0, 2), st.integers(0, 2))
def test_the_exact_odds_agree_with_the_battle_code(attackers, defenders, ships, flak):
    combat = Combat((attackers, defenders), [Combatant("battleship", 4)] * ships, flak)
    exact, fought = odds_of(combat), simulate(combat, 1000)
    assert not exact.trials and sum(exact.attacker_survivors) == pytest.approx(1)
    for field in (
        "attacker",
        "defender",
        "both",
        "stalemate",
        "takes",
        "attacker_survivors",
        "defender_survivors",
    ):
        assert getattr(exact, field) == pytest.approx(getattr(fought, field), abs=2 * fought.margin), field


def test_battles_in_a_match_come_out_as_the_odds_say():
    forces = {"Poland": "warsaw: 2 infantry, 1 fighter", "Germany": "nato: 2 infantry, 1 aa"}
    match, taken, battles = start(units=forces), 0, 300
    match.order("warsaw", "move 2 infantry, 1 fighter from Poland to Germany\ndone")
    for seed in range(battles):
        trial = Match(match._umpire.copy())
        trial._umpire.record.keys[0] = Key.new(0, seed)
        trial.order("warsaw", "fight Germany to the end")
        taken += "aa" in at(trial, "Germany", "warsaw")
    assert taken / battles == pytest.approx(odds("2 inf, 1 ftr", "2 inf, 1 aa", GAME).takes, abs=0.08)

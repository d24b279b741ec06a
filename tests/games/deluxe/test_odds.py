"""The odds of this edition's battles, against figures worked by hand and against the battles themselves."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.deluxe.positions import at, start
from whitecell import Match, odds
from whitecell.engine.packs.rulesets import build_ruleset
from whitecell.engine.registry import find_game
from whitecell.engine.rules.dice import Key
from whitecell.kits.areas.odds.calculator import named_combat
from whitecell.kits.areas.odds.solver import UNHURRIED_TRIALS, odds_of, simulate

RULESET = build_ruleset(find_game("deluxe"))
TROOPS = ["infantry", "mech", "elite", "artillery", "heavy artillery", "tank", "heavy tank"]
AIRCRAFT = ["war plane", "fighter", "tactical bomber", "strategic bomber"]
SHIPS = [
    "transport",
    "submarine",
    "destroyer",
    "cruiser",
    "battle cruiser",
    "carrier",
    "dreadnought",
    "battleship",
]
FIELDS = ("attacker", "defender", "both", "stalemate", "takes", "attacker_survivors", "defender_survivors")


@pytest.mark.rule("DX-28")
@pytest.mark.parametrize(
    ("attack", "defence", "attacker", "both"),
    [
        # 4 against 2: the rounds with a hit are 16, 4 and 8 in 36.
        ("1 tank", "1 infantry", 16 / 28, 8 / 28),
        # The gun fires first on 4, and the tank then on 3.
        ("1 tank", "1 heavy artillery", (1 / 3 * 1 / 2) / (1 - 1 / 6), 0),
        ("1 tank", "1 infantry, 1 bunker", 12 / 30, 12 / 30),
        # Three dice on 5, and never again.
        ("1 strategic bomber", "1 infantry", 215 / 216 * 2 / 3, 215 / 216 / 3),
    ],
)
def test_odds_worked_by_hand(attack, defence, attacker, both):
    result = odds(attack, defence, game="deluxe")
    assert (result.attacker, result.both, result.trials) == (pytest.approx(attacker), pytest.approx(both), 0)


def side(*kinds):
    return st.lists(st.sampled_from(kinds), min_size=1, max_size=4).map(", ".join)


battles = st.one_of(
    st.tuples(
        side(*TROOPS, *AIRCRAFT).map("tank, {}".format), side(*TROOPS, *AIRCRAFT, "aa").map("inf, {}".format)
    ),
    st.tuples(side(*TROOPS).map("{}, battleship".format), side("infantry", "tank").map("{}, bunker".format)),
    st.tuples(side(*SHIPS, *AIRCRAFT), st.tuples(side(*SHIPS), side("fighter", "submarine")).map(", ".join)),
)


@pytest.mark.rule("DX-28")
@settings(max_examples=20)
@given(battles)
def test_the_exact_and_the_sampled_odds_agree_with_the_battle_code(battle):
    combat = named_combat(RULESET, *battle)[0]
    fought = simulate(combat, 400)
    for reckoned in (odds_of(combat), odds_of(combat, UNHURRIED_TRIALS - 1)):
        assert sum(reckoned.attacker_survivors) == pytest.approx(1)
        for field in FIELDS:
            assert getattr(reckoned, field) == pytest.approx(getattr(fought, field), abs=2 * fought.margin), (
                field
            )


def test_battles_in_a_match_come_out_as_the_odds_say():
    attack, defence = (
        "2 infantry, 1 artillery, 1 tactical bomber",
        "2 infantry, 1 heavy artillery, 1 war plane",
    )
    match = start(units={"Poland": f"germany: {attack}", "Baltic States": f"ussr: {defence}"})
    match.order("germany", f"move {attack} from Poland to Baltic States\ndone")
    wiped_out, battles = 0, 300
    for seed in range(battles):
        trial = Match(match._umpire.copy())
        trial._umpire.record.keys[0] = Key.new(0, seed)
        trial.order("germany", "fight Baltic States to the end")
        wiped_out += not at(trial, "Baltic States", "ussr")
    expected = odds(attack, defence, game="deluxe")
    assert wiped_out / battles == pytest.approx(expected.attacker + expected.both, abs=0.08)

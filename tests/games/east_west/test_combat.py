"""Attacks, retreats and advances. In the sandbox the die picks the result, whatever the odds."""

import pytest

from tests.games.east_west.positions import (
    A1,
    A_ROUT,
    D1,
    D2,
    D_ROUT,
    condition,
    hex_of,
    preview,
    real,
    sandbox,
)
from tests.rigging import log_text, refusal, rolling

PAIR = "A USA armour 8 0505, B USSR mech 4 0506"
GORGE = {"sea": " ".join(f"{column:02}{row:02}" for column in (4, 6) for row in range(1, 31))}
"""Only column 5 is land, so a retreat has one path."""


def attack(match, die, text="attack 0506"):
    with rolling(die):
        match.order("west", text)
    return match


def odds(match, text="attack 0506"):
    """The two totals that the attack is rolled at."""
    line = next(
        line for line in log_text(attack(match, A1, text)).splitlines() if line.startswith("Attack on")
    )
    return line.split(". ")[1].split(",")[0]


@pytest.mark.rule("EW-36")
@pytest.mark.parametrize(
    ("attacker", "defender", "column"),
    [(3, 6, "1:2"), (7, 4, "1:1"), (8, 3, "2:1"), (5, 6, "1:2"), (9, 1, "6:1")],
)
def test_odds_round_in_the_defenders_favour(attacker, defender, column):
    assert odds(sandbox(f"A USA armour {attacker} 0505, B USSR mech {defender} 0506")).endswith(column)


@pytest.mark.rule("EW-36")
def test_an_attack_below_one_to_two_is_refused():
    assert refusal(sandbox("A USA armour 3 0505, B USSR mech 7 0506"), "west", "attack 0506").rule == "EW-36"


@pytest.mark.rule("EW-36")
def test_hexes_combine_a_stack_splits_and_a_unit_attacks_once():
    match = sandbox(
        f"{PAIR}, C USA armour 8 0505, D USA armour 8 0605, E USSR mech 4 0404, F USA mech 6 0101",
        results=("N",) * 6,
    )
    assert odds(match, "attack 0506 with A, D") == "16 to 4 is 4:1"
    assert (
        refusal(match, "west", "attack 0404 with A").rule
        == refusal(match, "west", "move F to 0102").rule
        == "EW-36"
    )
    attack(match, 1, "attack 0404 with C")


def test_an_attack_is_previewed_with_every_modifier_and_each_chance():
    match = sandbox(
        PAIR, rivers="0505-0506", ground={"mountain": "0506"}, results=("AE", "N", "N", "DE", "DE", "DE")
    )
    assert preview(match, "west", "attack B").splitlines()[:3] == [
        "Attack 6: (A 8 − river 2 = 6)",
        "Defence 6: (B 4 + mountains 2 = 6)",
        "Odds 1:1: attacker eliminated 17%, no effect 33%, defender eliminated 50%.",
    ]


@pytest.mark.rule("EW-37")
@pytest.mark.parametrize(
    ("result", "attacker", "defender"),
    [
        ("AE", None, "0506"),
        ("A1", "0504", "0506"),
        ("A2", "0503", "0506"),
        ("N", "0505", "0506"),
        ("D1", "0505", "0507"),
        ("D2", "0505", "0508"),
        ("DE", "0505", None),
    ],
)
def test_combat_results(result, attacker, defender):
    match = attack(sandbox(PAIR, ground=GORGE, results=(result,) * 6), 1)
    assert (hex_of(match, "A"), hex_of(match, "B")) == (attacker, defender)


@pytest.mark.rule("EW-37")
@pytest.mark.parametrize("end", ["0507", "0508", "0509"])
def test_the_winner_of_a_rout_picks_the_path(end):
    match = sandbox("A USA armour 8 0505, B USSR mech 4 0506", ground=GORGE)
    match.order("west", "standing retreats ask")
    refusal(attack(match, D_ROUT), "west", "retreat to 0510")
    match.order("west", f"retreat to {end}")
    assert (hex_of(match, "B"), condition(match, "B")) == (end, "reduced")


@pytest.mark.rule("EW-37")
def test_by_default_a_routed_enemy_is_sent_towards_its_own_country_and_not_into_a_town():
    match = sandbox("A USA armour 8 0805, B USSR mech 4 0806", towns={"Ulm": "0607"})
    attack(match, D_ROUT, "attack 0806")
    assert hex_of(match, "B").startswith("11")


@pytest.mark.rule("EW-37")
def test_the_winner_must_spare_the_loser_if_a_path_can():
    match = attack(sandbox(PAIR, ground=GORGE, rivers="0503-0504"), A_ROUT)
    assert (hex_of(match, "A"), condition(match, "A")) == ("0504", "reduced")


@pytest.mark.rule("EW-38")
def test_a_retreat_leads_away_and_avoids_the_enemy_if_it_can():
    match = sandbox(f"{PAIR}, C USA mech 6 0707")
    match.order("east", "standing retreats ask")
    attack(match, D1, "attack B with A")
    for end in ("0605", "0606"):
        assert refusal(match, "east", f"retreat to {end}").rule == "EW-38"
    match.order("east", "retreat to 0507")


@pytest.mark.rule("EW-38")
@pytest.mark.parametrize(
    ("behind", "fate"),
    [
        ({}, "full"),
        ({"ground": {"sea": GORGE["sea"] + " 0507"}}, "lost"),
        ({"ground": GORGE | {"marsh": "0507"}}, "reduced"),
        ({"ground": GORGE | {"high mountain": "0507"}}, "reduced"),
        ({"rivers": "0506-0507"}, "reduced"),
    ],
)
def test_what_lies_behind_a_retreating_unit(behind, fate):
    match = sandbox("A USA armour 8 0505, B USSR infantry 4 0506", **({"ground": GORGE} | behind))
    assert condition(attack(match, D1), "B") == fate


@pytest.mark.rule("EW-38")
def test_a_unit_cannot_retreat_onto_an_enemy():
    assert (
        condition(attack(sandbox(f"{PAIR}, C USA mech 6 0507", ground=GORGE), D1, "attack B with A"), "B")
        == "lost"
    )


@pytest.mark.rule("EW-O9")
@pytest.mark.parametrize(
    "behind",
    [
        {"ground": GORGE | {"woods": "0507"}},
        {"ground": GORGE | {"mountain": "0507"}},
        {"ground": GORGE, "straits": "0506-0507"},
    ],
)
@pytest.mark.parametrize(
    ("kind", "option", "fate"),
    [("mech", True, "reduced"), ("mech", False, "full"), ("infantry", True, "full")],
)
def test_hard_retreats_cost_vehicles_a_step(behind, kind, option, fate):
    match = sandbox(f"A USA armour 8 0505, B USSR {kind} 4 0506", hard_retreats=option, **behind)
    assert condition(attack(match, D1), "B") == fate


@pytest.mark.rule("EW-39")
def test_a_stack_may_retreat_apart():
    match = sandbox(f"{PAIR}, C USSR mech 4 0506")
    match.order("east", "standing retreats ask")
    attack(match, D1).order("east", "retreat to 0406\nretreat to 0606")
    assert {hex_of(match, "B"), hex_of(match, "C")} == {"0406", "0606"}


@pytest.mark.rule("EW-39")
def test_a_full_hex_is_pushed_back_or_the_unit_is_lost():
    units = f"{PAIR}, C USSR mech 3 0507, D USSR mech 6 0507, E USSR mech 6 0507"
    match = attack(sandbox(units, ground=GORGE), D1)
    assert (hex_of(match, "B"), hex_of(match, "C")) == ("0507", "0508")
    assert condition(attack(sandbox(units, ground={"sea": GORGE["sea"] + " 0508"}), D1), "B") == "lost"


@pytest.mark.rule("EW-39")
def test_a_retreated_unit_adds_no_defence_and_shares_the_result():
    match = sandbox(
        f"{PAIR}, C USSR mech 3 0507, D USA armour 6 0508", ground=GORGE, results=("D1", "DE") * 3
    )
    attack(attack(match, 1), 2, "attack 0507 with D")
    assert "6 to 3" in log_text(match) and condition(match, "B") == "lost"


@pytest.mark.rule("EW-40")
@pytest.mark.parametrize(("die", "fate"), [(D1, "full"), (D2, "full"), (D_ROUT, "lost")])
def test_a_base_ignores_retreats_and_dies_of_a_rout(die, fate):
    match = attack(sandbox("A USA armour 8 0505, B USSR base 1 0506"), die)
    assert (condition(match, "B"), hex_of(match, "B")) == (fate, "0506" if fate == "full" else None)


@pytest.mark.rule("EW-43")
def test_no_attack_across_a_strait():
    assert refusal(sandbox(PAIR, straits="0505-0506"), "west", "attack B").rule == "EW-43"


@pytest.mark.rule("EW-43")
@pytest.mark.parametrize(
    ("attacker", "defender", "setting", "totals"),
    [
        ("armour", "armour", {"rivers": "0505-0506"}, "6 to 4"),
        ("infantry", "armour", {"rivers": "0505-0506"}, "8 to 4"),
        ("armour", "mech", {"ground": {"mountain": "0506"}}, "8 to 6"),
        ("armour", "armour", {"ground": {"mountain": "0506"}}, "8 to 4"),
        ("infantry", "infantry", {"ground": {"high mountain": "0506"}}, "8 to 8"),
    ],
)
def test_terrain_in_combat(attacker, defender, setting, totals):
    assert odds(sandbox(f"A USA {attacker} 8 0505, B USSR {defender} 4 0506", **setting)).startswith(totals)


@pytest.mark.rule("EW-44")
def test_a_mixed_stack_attacking_across_a_river():
    match = sandbox("A USA armour 8 0505, C WG mech 6 0505, B USSR mech 3 0506", rivers="0505-0506")
    assert odds(match) == "8 to 3 is 2:1"


@pytest.mark.rule("EW-44")
def test_nations_in_different_hexes_lose_nothing():
    assert odds(sandbox(f"{PAIR}, C WG mech 6 0605")).startswith("14 to 4")


@pytest.mark.rule("EW-45")
def test_up_to_three_attackers_advance_but_not_across_a_river():
    more = "C USA mech 6 0505, D USA mech 6 0605, E USA mech 6 0605, F USA mech 6 0405"
    match = attack(sandbox(f"{PAIR}, {more}", rivers="0405-0506"), D2)
    assert refusal(match, "west", "advance F").rule == "EW-45"
    refusal(match, "west", "advance A, C, D, E")
    match.order("west", "advance A, C, D")
    assert hex_of(match, "D") == "0506"


@pytest.mark.rule("EW-O13")
def test_one_unit_may_advance_across_a_river():
    match = attack(sandbox(f"{PAIR}, C USA mech 6 0505", rivers="0505-0506", river_advance=True), D2)
    assert refusal(match, "west", "advance A, C").rule == "EW-O13"
    match.order("west", "advance C")


@pytest.mark.rule("EW-O10")
@pytest.mark.parametrize(("option", "totals"), [(False, "8 to 4"), (True, "8 to 6")])
def test_woods_may_defend_as_mountains(option, totals):
    assert odds(sandbox(PAIR, ground={"woods": "0506"}, woods_defence=option)).startswith(totals)


@pytest.mark.rule("EW-O11")
@pytest.mark.parametrize(
    ("kind", "option", "totals"),
    [("infantry", True, "8 to 8"), ("infantry", False, "8 to 4"), ("mech", True, "8 to 4")],
)
def test_foot_may_be_doubled_in_cities(kind, option, totals):
    match = sandbox(f"A USA armour 8 0505, B USSR {kind} 4 0506", towns={"Jena": "0506"}, city_defence=option)
    assert odds(match).startswith(totals)


@pytest.mark.rule("EW-O12")
@pytest.mark.parametrize(("column", "totals"), [("05", "8 to 9"), ("15", "8 to 8")])
def test_west_germans_add_one_at_home_after_doubling(column, totals):
    units = f"A USSR armour 8 {column}05, B WG infantry 4 {column}06"
    match = sandbox(units, first="east", towns={"Town": f"{column}06"}, city_defence=True, home_defence=True)
    match.order("east", "attack B")
    assert totals in log_text(match)


@pytest.mark.rule("EW-O12")
def test_israelis_add_two_at_home():
    match = real("middle-east", first="east", home_defence=True)
    match.order("east", "attack 6114")
    assert "(36IL 8 + at home 2 = 10)" in log_text(match)

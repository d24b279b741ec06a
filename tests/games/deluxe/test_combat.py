"""This edition's battles, one rule at a time."""

import pytest

from tests.games.deluxe.positions import (
    at,
    board,
    damage,
    first_round,
    loaded,
    preview,
    said,
    sea_round,
    start,
    to_phase,
)
from tests.rigging import refusal


@pytest.mark.rule("DX-B1")
def test_the_attacker_may_retreat_and_a_stalemate_ends_the_battle():
    match, _ = first_round("2 infantry", "1 infantry", dice={"infantry": [6, 6, 1]})
    match.order("germany", "retreat Eastern Poland")
    assert at(match, "Eastern Poland") == {"germany": {"infantry": 1}}
    assert (
        "Neither side can hit"
        in sea_round(
            "1 fighter",
            "1 submarine",
            match=start(units={"B-2": "germany: 1 fighter, 1 carrier", "B-3": "ussr: 1 submarine"}),
        )[1]
    )


@pytest.mark.rule("DX-B2")
@pytest.mark.parametrize("ship", ["battleship", "carrier"])
def test_a_capital_ship_takes_two_hits(ship):
    match, _ = sea_round("3 destroyer", f"1 {ship}", dice={"destroyer": [1]})
    assert damage(match, "B-3") == {ship: 1}
    with loaded(destroyer=[1]):
        match.order("germany", "fight")
    assert "ussr" not in at(match, "B-3")


@pytest.mark.rule("DX-11")
@pytest.mark.parametrize(("harm", "dice"), [(0, "[6 6 6], infantry ≤2 [6]"), (2, "[6], infantry ≤2 [6 6 6]")])
def test_a_bunker_shelters_three_infantry_less_its_damage(harm, dice):
    _, report = first_round("1 infantry", "4 infantry, 1 bunker", damage={"Belarus": {"bunker": harm}})
    assert f"USSR: infantry ≤3 (2, +1 bunker) {dice}" in report


@pytest.mark.rule("DX-12")
@pytest.mark.parametrize(
    ("attack", "told"),
    [
        ("2 infantry, 1 artillery", "infantry ≤2 (1, +1 artillery) [6], infantry ≤1 [6]"),
        ("1 mechanized infantry, 1 elite infantry", "mechanized infantry ≤2 (1, +1 elite infantry)"),
        ("1 elite infantry, 1 artillery", "elite infantry ≤3 (2, +1 artillery)"),
        ("2 elite infantry, 1 tank", "elite infantry ≤3 (2, +1 tank) [6], elite infantry ≤2 [6]"),
        ("1 heavy tank, 1 fighter", "heavy tank ≤5 (4, +1 fighter)"),
        ("1 heavy tank, 1 tactical bomber", "heavy tank ≤5 (4, +1 tactical bomber)"),
    ],
)
def test_support_is_one_to_one_and_only_in_attack(attack, told):
    _, report = first_round(attack, "1 infantry, 1 artillery")
    assert told in report and "USSR: infantry ≤2 [6]" in report


@pytest.mark.rule("DX-12")
def test_a_battleship_supports_a_dreadnought():
    assert "dreadnought ≤5 (4, +1 battleship)" in sea_round("1 dreadnought, 1 battleship", "3 destroyer")[1]


@pytest.mark.rule("DX-13")
def test_a_tank_hits_infantry_on_four_but_heavy_artillery_on_three_and_the_gun_fires_first():
    assert "tank ≤4 (3, +1 ground superiority)" in first_round("1 tank", "1 infantry")[1]
    report = first_round("1 tank", "1 infantry, 1 heavy artillery")[1]
    assert (
        "First strike. USSR: heavy artillery ≤4 [6], 0 hits.\nGeneral combat. Germany: tank ≤3 [6]" in report
    )


@pytest.mark.rule("DX-13")
def test_war_planes_and_cruisers_have_superiority_in_their_own_element():
    assert "war plane ≤2 (1, +1 air superiority)" in first_round("1 heavy tank", "1 war plane")[1]
    assert "air superiority" not in first_round("1 tank, 1 fighter", "1 war plane")[1]
    assert sea_round("1 cruiser", "1 cruiser")[1].count("cruiser ≤4 (3, +1 sea superiority)") == 2
    assert "Germany: cruiser ≤3 [6]" in sea_round("1 cruiser", "1 dreadnought")[1]


@pytest.mark.rule("DX-14")
@pytest.mark.parametrize(
    ("fight", "striker", "victim", "foil"),
    [
        (first_round, "heavy artillery", "tank", "tactical bomber"),
        (first_round, "tactical bomber", "tank", "fighter"),
        (sea_round, "submarine", "cruiser", "destroyer"),
    ],
)
def test_the_victim_of_a_first_strike_does_not_fire(fight, striker, victim, foil):
    dice = {striker: [6, 1] if striker == "tactical bomber" else [1]}
    report = fight(f"1 {striker}", f"1 {victim}", dice={striker: [1]})[1]
    assert "First strike" in report and f"{victim} ≤" not in report and f"loses 1 {victim}" in report
    report = fight(f"1 {striker}", f"1 {victim}, 1 {foil}", dice=dice)[1]
    assert "First strike. Germany" not in report and f"{victim} ≤" in report


@pytest.mark.rule("DX-15")
def test_destroyers_do_not_hinder_german_submarines_in_round_one():
    assert "First strike. Germany: submarine" in sea_round("1 submarine", "1 destroyer", round=1)[1]
    assert "First strike" not in sea_round("1 submarine", "1 destroyer", round=2)[1]


@pytest.mark.rule("DX-16")
def test_one_dogfight_comes_first_and_the_victims_of_the_aa_still_fire_in_it():
    dice = {"aa": [1, 1, 1], "fighter": [2, 6, 6, 6]}
    match, report = first_round("1 tank, 4 fighter", "1 infantry, 1 aa, 2 fighter", dice=dice)
    assert (
        "Dogfight. Germany: fighter ≤2 [2 6 6 6], 1 hit.\nUSSR: fighter ≤3 [6 6], aa ≤1 [1 1 1], 3 hits."
        in report
    )
    assert at(match, "Belarus") == {
        "germany": {"tank": 1, "fighter": 1},
        "ussr": {"infantry": 1, "aa": 1, "fighter": 1},
    }
    with loaded():
        later = said(match, "germany", "fight")
    assert "Dogfight" not in later and "aa ≤" not in later and "fighter ≤5" in later


@pytest.mark.rule("DX-17")
def test_a_strategic_bomber_rolls_three_dice_in_the_first_round_only():
    match, report = first_round("1 tank, 1 strategic bomber", "1 infantry")
    assert "strategic bomber ≤5 [6 6 6]" in report
    with loaded():
        assert "bomber" not in said(match, "germany", "fight")
    assert "strategic bomber ≤1 [6 6 6]" in first_round("1 tank", "1 strategic bomber")[1]
    assert (
        "strategic bomber ≤4 [6 6 6]"
        in first_round("1 strategic bomber", "1 destroyer", area="B-2", origin="Poland")[1]
    )


@pytest.mark.rule("DX-18")
def test_only_tactical_bombers_hit_submarines_and_submarines_hit_no_aircraft():
    raid = {"area": "B-2", "origin": "Poland", "dice": {"rest": 1, "escape": 6, "destroyer": 6}}
    match, _ = first_round("1 fighter, 1 strategic bomber, 1 war plane", "1 submarine, 1 destroyer", **raid)
    assert at(match, "B-2", "ussr") == {"submarine": 1} and len(at(match, "B-2", "germany")) == 3
    assert not at(first_round("1 tactical bomber", "1 submarine", **raid)[0], "B-2", "ussr")


@pytest.mark.rule("DX-19")
@pytest.mark.parametrize(
    ("fight", "attack", "kind", "needs"),
    [
        (sea_round, "destroyer", "submarine", 3),
        (sea_round, "destroyer", "transport", 1),
        (first_round, "tank", "strategic bomber", 2),
    ],
)
def test_a_defender_rolls_to_escape(fight, attack, kind, needs):
    for die in (needs, needs + 1):
        origin, area = ("B-2", "B-3") if fight is sea_round else ("Eastern Poland", "Belarus")
        match = start(
            units={origin: f"germany: 1 {attack}", area: f"ussr: 1 {kind}"},
            owners={"Eastern Poland": "germany"},
        )
        match.order("ussr", "standing escapes ask")
        fight(f"1 {attack}", "", match=match)
        with loaded(escape=die, **{attack: 1}):
            report = said(match, "ussr", "escape")
        left = sum(each["units"].get("ussr", {}).get(kind, 0) for each in board(match)["areas"].values())
        assert f"Escape of {kind} ≤{needs}" in report and left == (die == needs)


@pytest.mark.rule("DX-19")
def test_a_submarine_submerges_after_a_round_but_must_roll_against_a_destroyer():
    match, _ = sea_round("1 submarine", "1 cruiser")
    match.order("germany", "submerge")
    assert board(match, "germany")["phase"] == "other moves" and len(at(match, "B-3")) == 2
    match, _ = sea_round("1 submarine", "1 destroyer")
    with loaded(escape=4, destroyer=1):
        assert "none away" in said(match, "germany", "submerge")
    assert "germany" not in at(match, "B-3")


@pytest.mark.rule("DX-20")
def test_a_heavy_tank_takes_two_hits():
    match, _ = first_round("3 infantry", "1 heavy tank", dice={"infantry": [1]})
    assert damage(match, "Belarus") == {"heavy tank": 1}
    with loaded(infantry=[1]):
        assert "Germany takes Belarus" in said(match, "germany", "fight")


@pytest.mark.rule("DX-23")
@pytest.mark.parametrize(("hits", "left"), [(1, 7), (2, 4), (3, 1), (4, 0)])
def test_ten_transports_absorb_four_hits(hits, left):
    match, _ = sea_round(
        "4 destroyer", "10 transport, 1 cruiser", dice={"destroyer": [1] * hits}, match=_choosing()
    )
    match.order("ussr", f"lose {hits} transports")
    assert at(match, "B-3", "ussr") == {"cruiser": 1} | ({"transport": left} if left else {})


@pytest.mark.rule("DX-23")
def test_aircraft_alone_may_attack_transports_that_have_no_escort():
    match, report = first_round("1 fighter", "4 transport", area="B-2", origin="Poland", dice={"fighter": 1})
    assert "Escape of transport" in report and "loses 3 transports" in report and not at(match, "B-2", "ussr")


@pytest.mark.rule("DX-16")
def test_aircraft_alone_may_attack_an_air_transport_on_the_ground():
    match, report = first_round("1 fighter", "1 air transport", dice={"fighter": 1})
    assert "Dogfight" in report and not at(match, "Belarus", "ussr")


def _choosing():
    match = start(units={"B-2": "germany: 4 destroyer", "B-3": "ussr: 10 transport, 1 cruiser"})
    match.order("ussr", "standing losses ask")
    return match


LANDING = {"Germany": "germany: 1 elite infantry", "Baltic States": "ussr: 9 infantry"}


@pytest.mark.rule("DX-25")
def test_four_kinds_of_ship_bombard():
    fleet = "1 transport, 1 destroyer, 1 cruiser, 1 battle cruiser, 1 dreadnought, 1 battleship"
    match = start(units=LANDING | {"B-2": f"germany: {fleet}"})
    match.order(
        "germany",
        "move 1 destroyer, 1 cruiser, 1 battle cruiser, 1 dreadnought, 1 battleship from B-2 to B-3",
    )
    with loaded(infantry=1):
        report = said(match, "germany", "move 1 elite from Germany to Baltic States\nfight Baltic States")
    assert report.count("(bombarding)") == 4 and "destroyer" not in report and "battleship ≤6" in report


@pytest.mark.rule("DX-8")
@pytest.mark.parametrize("harm", [0, 1])
def test_three_aircraft_scramble_from_a_whole_air_base_and_fly_home(harm):
    units = {
        "B-2": "germany: 1 destroyer",
        "B-3": "ussr: 1 destroyer",
        "Novgorod": "ussr: 1 air base, 4 fighter",
    }
    match = start(units=units, damage={"Novgorod": {"air base": harm}})
    match.order("ussr", "standing scrambles ask")
    assert (
        "3 fighters that could still come" in preview(match, "germany", "move 1 destroyer from B-2 to B-3")
    ) != harm
    match.order("germany", "move 1 destroyer from B-2 to B-3\ndone")
    assert ("ussr" in match.waiting()) != harm
    if not harm:
        refusal(match, "ussr", "scramble 4 fighters")
        match.order("ussr", "scramble 3 fighters")
        with loaded(fighter=1):
            assert "fighter ≤5 [1 1 1]" in said(match, "germany", "fight B-3")
        assert at(match, "Novgorod", "ussr")["fighter"] == 4


@pytest.mark.rule("DX-28")
def test_the_phases_of_a_turn_and_the_steps_of_a_round():
    units = {"Germany": "germany: 1 minor factory", "B-2": "germany: 1 submarine, 1 fighter, 1 carrier"}
    match = start(units=units | {"B-3": "ussr: 1 transport, 1 carrier, 1 fighter"})
    match.order("germany", "buy 1 infantry\nmove 1 submarine, 1 fighter from B-2 to B-3")
    assert refusal(match, "germany", "buy 1 infantry").reason.startswith("You cannot")
    match.order("germany", "done")
    with loaded():
        report = said(match, "germany", "fight B-3")
    places = [report.index(step) for step in ("First strike", "Escape", "Dogfight", "General combat")]
    assert places == sorted(places)
    match.order("germany", "retreat")
    for name in ("other moves", "place", "finished"):
        assert board(match, "germany")["phase"] == name
        to_phase(match, "germany", {"other moves": "place"}.get(name, "finished"))
    assert board(match)["money"]["germany"] == 100 - 3 + 35

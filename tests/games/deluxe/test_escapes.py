"""Retreats, escapes and scrambles, and the odds that follow them."""

import pytest

from tests.games.deluxe.positions import at, board, loaded, owner, preview, said, start
from tests.rigging import refusal
from whitecell import odds
from whitecell.kits.areas.odds.solver import UNHURRIED_TRIALS, odds_of, simulate


def asked(match):
    return [(seat, match.view(seat)["prompt"]["kind"]) for seat in match.waiting() if seat != "japan"]


def sea_battle(attack, defence, askers=("ussr",), **dice):
    match = start(units={"B-2": f"germany: {attack}", "B-3": defence})
    for seat in askers:
        match.order(seat, "standing escapes ask")
    with loaded(**dice):
        match.order("germany", f"move {attack} from B-2 to B-3\nfight B-3")
    return match


@pytest.mark.rule("DX-19")
def test_the_transports_run_while_the_submarines_fight():
    match = sea_battle("1 destroyer", "ussr: 2 submarine, 3 transport")
    assert preview(match, "ussr", "escape 2 transport") == "These try to escape: 2 transports on ≤1."
    assert refusal(match, "ussr", "escape 4 transport") and refusal(
        match, "ussr", "escape 1 submarine to B-2"
    )
    with loaded(escape=[1, 2]):
        report = said(match, "ussr", "escape 2 transport to B-2")
    assert at(match, "B-3", "ussr") == {"submarine": 2, "transport": 2} and at(match, "B-2") == {
        "ussr": {"transport": 1}
    }
    assert "Escape of submarine" not in report and "stay submerged" not in report


@pytest.mark.rule("DX-19")
def test_each_defender_chooses_for_its_own_units():
    match = sea_battle("1 destroyer", "ussr: 2 submarine; usa: 1 submarine", ("ussr", "usa"))
    match.order("ussr", "stay")
    assert asked(match) == [("usa", "escape")] and "1 submarine on ≤3" in match.view("usa")["prompt"]["text"]
    with loaded(escape=3):
        assert "USA: Escape of submarine ≤3 [3]: 1 submarine away." in said(match, "usa", "escape")
    assert "against 2 submarines" in match.view("germany")["prompt"]["text"]


@pytest.mark.rule("DX-19")
def test_a_bomber_escapes_to_the_airfield_that_its_owner_names():
    match = start(units={"Poland": "germany: 1 infantry", "Baltic States": "ussr: 1 strategic bomber"})
    match.order("ussr", "standing escapes ask")
    match.order("germany", "move 1 infantry from Poland to Baltic States\nfight Baltic States")
    assert refusal(match, "ussr", "escape to Germany")
    with loaded(escape=2):
        match.order("ussr", "escape to Moscow")
    assert (
        at(match, "Moscow") == {"ussr": {"strategic bomber": 1}}
        and owner(match, "Baltic States") == "germany"
    )


@pytest.mark.rule("DX-19")
def test_only_a_destroyer_hits_a_submerged_submarine_which_rolls_in_every_round():
    match = sea_battle("1 destroyer, 2 dreadnought", "ussr: 2 submarine", ())
    match.order("ussr", "standing escapes always")
    with loaded(escape=4, dreadnought=1):
        report = said(match, "germany", "fight on")
    assert "stay submerged" in report and "dreadnought ≤" not in report and "destroyer ≤2" in report
    match.order("ussr", "standing escapes never")
    with loaded(escape=[3, 4], destroyer=2):
        report = said(match, "germany", "fight on")
    assert "1 submarine away" in report and "USSR loses 1 submarine" in report


@pytest.mark.rule("DX-19")
def test_a_submarine_that_fails_in_the_first_round_is_still_on_the_surface():
    match = sea_battle("1 destroyer, 1 battleship", "ussr: 1 submarine")
    with loaded(escape=4, battleship=1):
        assert "USSR loses 1 submarine" in said(match, "ussr", "escape")


@pytest.mark.rule("DX-19")
def test_some_attacking_submarines_submerge_while_the_rest_fight():
    match = sea_battle("3 submarine", "ussr: 1 carrier", ())
    assert preview(match, "germany", "submerge 2 submarines") == "You take 2 submarines out of the battle."
    match.order("germany", "submerge 2 submarines")
    assert "you have 1 submarine against" in match.view("germany")["prompt"]["text"]
    assert board(match, "germany")["battle"]["round"] == 2


@pytest.mark.rule("DX-19")
def test_a_submerged_attacker_is_safe_from_all_but_the_destroyer_and_leaves_when_that_sinks():
    match = sea_battle("2 submarine", "ussr: 1 destroyer, 1 cruiser", ())
    assert "Only destroyers" in preview(match, "germany", "submerge")
    with loaded(escape=4, cruiser=1, submarine=[1, 6]):
        report = said(match, "germany", "submerge")
    assert "cruiser ≤" not in report and "USSR loses 1 destroyer" in report
    with loaded():
        assert "2 submarines away" in said(match, "germany", "fight on")


@pytest.mark.rule("DX-19")
def test_the_odds_follow_submerged_submarines():
    match = sea_battle("2 submarine, 1 carrier", "ussr: 2 destroyer, 1 cruiser", ())
    with loaded():
        match.order("germany", "submerge 1 submarine")
    combat = match._umpire.view("germany").state.combat
    fought = simulate(combat, 1500)
    for reckoned in (odds_of(combat), odds_of(combat, UNHURRIED_TRIALS - 1)):
        assert reckoned.attacker_survivors == pytest.approx(fought.attacker_survivors, abs=0.05)
        assert reckoned.attacker_loss == pytest.approx(fought.attacker_loss, abs=1.2)


@pytest.mark.rule("DX-17")
def test_a_bomber_that_survives_the_first_round_breaks_off_and_the_odds_know_it():
    assert odds("1 bomber", "4 infantry", game="deluxe").attacker_loss == pytest.approx(
        12 * (1 - (4 / 6) ** 4)
    )
    match = start(units={"Poland": "germany: 1 strategic bomber", "Baltic States": "ussr: 4 infantry"})
    with loaded():
        report = said(
            match, "germany", "move 1 bomber from Poland to Baltic States\nfight Baltic States to the end"
        )
    assert "nothing more to fire" in report and at(match, "Baltic States", "germany")


@pytest.mark.rule("DX-B1")
def test_the_odds_count_ships_with_nothing_to_fire_at_as_saved_if_they_can_retreat():
    def expected_loss(origin):
        match = start(units={"B-3": "ussr: 1 carrier, 1 tactical bomber"})
        match.adjust(f"areas.{origin}.units.germany.submarine", 4)
        match.order("germany", "move 4 submarine from B-2 to B-3" if origin == "B-2" else "done")
        return float(preview(match, "germany", "fight B-3").split("attacker ")[2].split()[0])

    assert expected_loss("B-2") < 24 and expected_loss("B-3") == 32


@pytest.mark.rule("DX-B1")
def test_the_route_keeps_to_friendly_land_and_so_keeps_the_retreat():
    for friendly, weak in (("Eastern Poland", "Baltic States"), ("Baltic States", "Eastern Poland")):
        units = {"Poland": "germany: 1 tank", weak: "ussr: 1 infantry", "Belarus": "ussr: 1 infantry"}
        match = start(units=units, owners={friendly: "germany"})
        with loaded():
            match.order("germany", "move 1 tank from Poland to Belarus\nfight Belarus")
        match.order("germany", "retreat")
        assert at(match, friendly) == {"germany": {"tank": 1}}


@pytest.mark.rule("DX-24")
def test_a_fleet_retreats_among_enemies_that_could_not_stop_it():
    match = start(
        units={"B-1": "germany: 1 destroyer", "B-2": "ussr: 1 submarine", "B-3": "ussr: 1 destroyer"}
    )
    with loaded():
        match.order(
            "germany", "move 1 destroyer from B-1 to B-2\nmove 1 destroyer from B-2 to B-3\nfight B-3"
        )
    match.order("germany", "retreat B-2")
    assert (
        at(match, "B-2", "germany") == {"destroyer": 1} and board(match, "germany")["phase"] == "other moves"
    )


@pytest.mark.rule("DX-B1")
def test_no_fleet_retreats_into_a_battle_that_is_still_to_be_fought():
    match = start(
        units={"B-1": "germany: 2 destroyer", "B-2": "ussr: 1 submarine", "B-3": "ussr: 1 destroyer"}
    )
    with loaded(destroyer=[6, 6, 1, 6]):
        report = said(
            match, "germany", "move 1 destroyer from B-1 to B-2\nmove 1 destroyer from B-1 to B-3\nfight B-3"
        )
    assert "Round 2." in report


@pytest.mark.rule("DX-B1")
def test_troops_may_retreat_from_a_defender_that_cannot_hit_them():
    match = start(units={"Poland": "germany: 1 tank", "Baltic States": "ussr: 1 aa"})
    with loaded():
        match.order("germany", "move 1 tank from Poland to Baltic States\nfight Baltic States")
    match.order("germany", "retreat Poland")
    assert owner(match, "Baltic States") == "ussr"


def scrambled(attack, soviet, american, base="ussr: 1 air base, 2 fighter; usa: 2 fighter"):
    match = start(units={"B-2": f"germany: {attack}", "B-3": "ussr: 1 transport", "Novgorod": base})
    match.order("ussr", f"standing scrambles {soviet}")
    match.order("usa", f"standing scrambles {american}")
    match.order("germany", f"move {attack} from B-2 to B-3\ndone")
    return match


@pytest.mark.rule("DX-8")
@pytest.mark.parametrize(
    ("attack", "soviet", "american", "risen"),
    [
        ("1 destroyer", "always", "never", [2, 0]),
        ("1 destroyer", "never", "always", [0, 2]),
        ("1 destroyer", "always", "always", [2, 1]),
        ("3 battle cruiser", "even", "even", [2, 1]),
        ("3 battle cruiser", "even", "never", [0, 0]),
        ("4 dreadnought", "even", "even", [0, 0]),
    ],
)
def test_each_power_scrambles_by_its_own_standing_order(attack, soviet, american, risen):
    match = scrambled(attack, soviet, american)
    assert [at(match, "B-3", power).get("fighter", 0) for power in ("ussr", "usa")] == risen


@pytest.mark.rule("DX-8")
def test_a_power_that_is_asked_scrambles_only_its_own_into_the_room_that_is_left():
    match = scrambled("1 destroyer", "always", "ask")
    assert asked(match) == [("usa", "scramble")] and refusal(match, "usa", "scramble 2 fighter")
    match.order("usa", "scramble 1 fighter")
    assert at(match, "Novgorod", "usa") == {"fighter": 1}


@pytest.mark.rule("DX-8")
def test_aircraft_can_cover_a_landing_against_a_scramble():
    units = {"Poland": "germany: 1 elite infantry, 1 fighter", "B-2": "germany: 1 transport"}
    match = start(units=units | {"Novgorod": "ussr: 1 air base, 1 fighter"})
    flight = "move 1 fighter from Poland to B-3"
    assert refusal(match, "germany", flight)
    match.order("germany", "move 1 elite from Poland to Novgorod")
    report = preview(match, "germany", flight)
    assert "Counting 1 fighter" in report and "1 fighter, 1 transport against 1 fighter" in report

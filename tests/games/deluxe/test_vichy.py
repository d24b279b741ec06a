"""DX-36 and DX-37: who passes to Vichy, and the choice to roll for it."""

import pytest

from tests.games.deluxe.positions import MISSIONS, at, board, loaded, owner, said, start
from tests.rigging import log_text, refusal, rolling

PARIS = "move 1 tank from Western Germany to France"


def france(units):
    return start(units={"Western Germany": "germany: 1 tank", "France": "france: 1 infantry"} | units)


def take_paris(match, before=""):
    with loaded(tank=1):
        match.order("germany", f"{before}{PARIS}\nfight France")


@pytest.mark.rule("DX-36")
def test_all_the_french_outside_london_pass_to_vichy_and_the_attack_on_their_fleet_lapses():
    free = {"United Kingdom": "france: 1 infantry", "Egypt": "france: 1 infantry"}
    match = france(free | {"B-1": "germany: 1 submarine", "B-2": "france: 1 destroyer"})
    take_paris(match, "move 1 submarine from B-1 to B-2\n")
    assert list(at(match, "United Kingdom")) == ["france"] and list(at(match, "Egypt")) == ["vichy"]
    assert "there is no battle" in said(match, "germany", "fight B-2")
    assert at(match, "B-2", "vichy") == {"destroyer": 1}


@pytest.mark.rule("DX-36")
def test_a_scrambled_french_fighter_goes_home_and_an_allys_stays():
    base = "ussr: 1 air base, 1 fighter; france: 1 fighter"
    match = france({"B-2": "germany: 1 destroyer", "B-3": "ussr: 1 destroyer", "Novgorod": base})
    take_paris(match, "move 1 destroyer from B-2 to B-3\n")
    assert at(match, "Novgorod", "vichy") == {"fighter": 1} and at(match, "B-3", "ussr")["fighter"] == 1


@pytest.mark.rule("DX-36")
def test_a_battle_that_japan_has_begun_goes_on_against_vichy():
    match = france({"Siam": "japan: 1 infantry", "French Indo-China": "france: 1 infantry"})
    with loaded():
        match.order("japan", "move 1 infantry from Siam to French Indo-China\nfight French Indo-China")
    take_paris(match)
    with loaded(infantry=[1, 6]):
        report = said(match, "japan", "fight on")
    assert "Vichy: infantry" in report and owner(match, "French Indo-China") == "japan"


def rolls(units, owners=None):
    return start(MISSIONS, units, owners=owners)


FLEETS = {"A-24": "vichy: 1 destroyer", "M-1": "vichy: 1 battleship"}


@pytest.mark.rule("DX-37")
def test_a_power_may_roll_for_some_of_its_list_in_its_order_or_for_none():
    match = rolls(FLEETS | {"I-12": "vichy: 1 destroyer"})
    assert match.waiting() == ("uk-europe",) and refusal(match, "uk-europe", "roll for Syria")
    with rolling(3, 4):
        assert "Vichy loses 1 destroyer" in said(match, "uk-europe", "roll for I-12, A-24")
    assert not at(match, "A-24") and at(match, "I-12") and at(match, "M-1")
    with rolling():
        assert "makes no roll" in said(match, "france", "pass")
    assert match.waiting() == ("germany",)


@pytest.mark.rule("DX-37")
def test_a_standing_order_rolls_or_passes_and_a_power_that_resigns_is_not_waited_for():
    match = rolls(FLEETS)
    match.order("france", "standing vichy always")
    match.order("germany", "standing vichy never")
    with rolling(1, 2):
        match.order("uk-europe", "resign")
    assert [list(at(match, zone)) for zone in FLEETS] == [["france"], ["vichy"]]
    assert board(match)["phase"] != MISSIONS


@pytest.mark.rule("DX-37")
def test_the_other_sides_troops_withdraw_from_land_that_comes_over():
    match = rolls({"Syria": "vichy: 1 infantry; uk-europe: 2 tank"}, {"Syria": "vichy"})
    with rolling(1):
        match.order("italy", "done")
    assert at(match, "Syria") == {"italy": {"infantry": 1}}
    assert "UK Europe withdraws 2 tanks from Syria" in log_text(match)

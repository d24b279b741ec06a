"""The computer player's habits. Its win rate is measured by `whitecell simulate`."""

from tests.games.deluxe.positions import MISSIONS, at, board, loaded, owner, start
from whitecell import Match
from whitecell.games.deluxe.computer.policy import WarPolicy
from whitecell.games.deluxe.state import GameWorld
from whitecell.kits.areas.computer import placement
from whitecell.kits.areas.computer.doctrine import NORMAL
from whitecell.kits.areas.computer.planner import Planner
from whitecell.kits.areas.sites import Placement


def play_turn(match, power):
    while power in match.waiting():
        match.order(power, match.advise(power))


def test_it_plays_every_power_through_a_round_and_takes_paris():
    match = Match.new("deluxe", seed=1)
    while board(match)["round"] == 1:
        play_turn(match, match.waiting()[0])
    assert owner(match, "France") == "germany" and owner(match, "Finland") == "germany"
    assert board(match)["income"]["japan"] > 34 and board(match)["money"]["usa"] < 65 + 20


def test_it_puts_an_elite_in_the_ship_for_a_landing():
    units = {"United Kingdom": "uk-europe: 9 infantry, 1 elite infantry", "A-19": "uk-europe: 1 transport"}
    match = start("uk-europe", units, purse=0)
    play_turn(match, "uk-europe")
    assert any(at(match, area, "uk-europe") for area in ("Holland/Belgium", "Western Germany"))


def test_it_repairs_finishes_and_fills_its_factory():
    match = start(
        units={"Germany": "germany: 1 major factory, 5 infantry"},
        damage={"Germany": {"major factory": 6}},
        purse=40,
    )
    play_turn(match, "germany")
    built = at(match, "Germany", "germany")
    assert (
        built["elite infantry"] == built["strategic bomber"] == 1
        and not board(match)["areas"]["Germany"]["damage"]
    )


def test_it_flies_its_special_missions():
    units = {
        "Belarus": "ussr: 1 strategic bomber",
        "Novgorod": "germany: 1 major factory",
        "P-6": "usa: 1 battleship",
    }
    match, verbs = start(MISSIONS, units, owners={"Novgorod": "germany"}), []
    with loaded():
        while board(match)["round"] == 5:
            text = match.advise(seat := match.waiting()[0])
            verbs.append(text.split()[0])
            match.order(seat, text)
    assert {"raid", "partisans", "kamikaze"} <= set(verbs)


def test_it_names_no_land_for_a_unit_that_a_pack_sends_through_the_queue(tmp_path):
    (pack := tmp_path / "pack.yaml").write_text("game: deluxe\nunits: {infantry: {queued: yes, cost: 1}}")
    match = Match.new("deluxe", pack, seed=1)
    match.adjust("money.germany", 1)
    play_turn(match, "germany")
    assert "germany" not in match.waiting()


def test_it_flies_troops_from_the_rear_to_the_front():
    match = start("ussr", {"Yenisey": "ussr: 1 air transport, 2 infantry"}, purse=0)
    play_turn(match, "ussr")
    (field,) = (area for area in board(match)["areas"] if at(match, area, "ussr"))
    assert field != "Yenisey" and at(match, field, "ussr") == {"infantry": 2, "air transport": 1}


def test_it_lands_nowhere_that_would_cost_the_transport():
    units = {"Japan": "japan: 1 infantry, 1 elite infantry", "P-6": "japan: 1 transport"}
    for bombers in ({}, dict.fromkeys(("Midway", "Alaska", "Guam"), "usa: 3 strategic bomber")):
        match = start("japan", units | bombers, purse=0)
        match.order("japan", "done")
        assert ("elite infantry to" in match.advise("japan")) == (not bombers)


def test_it_allows_for_the_reply_of_a_power_that_its_attack_would_rouse():
    units = {"Poland": "germany: 12 infantry", "Baltic States": "ussr: 3 infantry"}
    for reserve, attacks in (("1 infantry", True), ("30 tank", False)):
        match = start(units=units | {"Novgorod": f"ussr: {reserve}"}, round=2, peace=True, purse=0)
        match.order("germany", "done")
        assert ("to Baltic States" in match.advise("germany")) == attacks


def test_it_keeps_a_garrison_in_rome_against_a_landing_with_guns_behind_it():
    units = {
        "Southern Italy": "italy: 6 infantry",
        "M-8": "uk-europe: 1 transport, 4 cruiser",
        "Egypt": "uk-europe: 1 elite infantry, 2 infantry, 1 strategic bomber",
    }
    match = start("italy", units, purse=0)
    play_turn(match, "italy")
    assert at(match, "Southern Italy", "italy")["infantry"] >= 4


def test_it_escorts_a_raid_that_will_be_met():
    units = {
        "Baltic States": "ussr: 2 strategic bomber, 4 fighter",
        "Poland": "germany: 1 major factory, 1 fighter",
    }
    assert "4 fighters" in start(MISSIONS, units).advise("ussr")


def test_ships_are_placed_in_the_order_that_they_were_allotted():
    """Otherwise a zone that two ports share could use up the ship that only one of them can launch."""
    planner = Planner(WarPolicy(GameWorld.of(start("usa")._umpire.view("usa")), "usa"), NORMAL)
    zones = ["A-25", "A-25", "A-20", "A-25"]
    placement.write(planner, [Placement(zone, {"transport": 1}, []) for zone in zones])
    assert planner.lines == [
        "place 2 transports in A-25",
        "place 1 transport in A-20",
        "place 1 transport in A-25",
    ]

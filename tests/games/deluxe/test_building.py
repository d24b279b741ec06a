"""Factories, the build queue, bases, oil and repairs."""

import re

import pytest

from tests.games.deluxe.positions import (
    at,
    board,
    buttons,
    damage,
    money,
    next_turn,
    run_until,
    start,
    to_phase,
)
from tests.rigging import refusal
from whitecell import Match

BERLIN = {"Germany": "germany: 1 industrial complex"}


@pytest.mark.rule("DX-3")
@pytest.mark.parametrize(
    ("kind", "output", "most"),
    [("industrial complex", 10, 20), ("major factory", 5, 10), ("minor factory", 3, 6)],
)
def test_a_factory_builds_so_many_and_is_shut_at_that_much_damage(kind, output, most):
    match = start(units={"Germany": f"germany: 1 {kind}"})
    assert refusal(match, "germany", f"buy {output + 1} infantry").rule == "DX-3"
    match.order("germany", f"buy {output} infantry")
    match.order("germany", "undo")
    match.adjust(f"areas.Germany.damage.{kind}", output)
    assert "builds 0 units" in refusal(match, "germany", "buy 1 infantry").reason
    with pytest.raises(ValueError, match=f"from 0 to {most}"):
        match.adjust(f"areas.Germany.damage.{kind}", most + 1)


@pytest.mark.rule("DX-3")
def test_factories_cost_30_20_and_14():
    match = start()
    match.order("germany", "buy 1 industrial complex, 1 major factory\nbuy 1 minor factory in Denmark")
    next_turn(match, "germany")
    match.order("germany", "finish 1 industrial complex in Poland\nfinish 1 major factory in Norway")
    assert money(match, "germany") == 100 + 35 - 64 and at(match, "Denmark") == {
        "germany": {"minor factory": 1}
    }


@pytest.mark.rule("DX-B3")
def test_damage_lowers_output_until_it_is_repaired_at_one_a_point():
    match = start(units=BERLIN, damage={"Germany": {"industrial complex": 8}})
    assert "builds 2 units a turn, with its 8 damage" in refusal(match, "germany", "buy 3 infantry").reason
    match.order("germany", "repair industrial complex in Germany by 3\nbuy 5 infantry")
    assert money(match, "germany") == 100 - 3 - 15 and damage(match, "Germany") == {"industrial complex": 5}
    match.order("germany", "repair complex")
    assert not damage(match, "Germany") and "Repair" not in buttons(match, "germany")


@pytest.mark.rule("DX-4")
@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("buy 1 minor factory in Java", "island"),
        ("buy 1 minor factory in Belarus", "needs land worth 2"),
        ("finish 1 major factory in Denmark", "needs land worth 3"),
        ("finish 1 major factory in Sweden", "was neutral"),
        ("finish 1 industrial complex in France", "yours at the start"),
        ("buy 1 minor factory in Norway", "only one factory"),
        ("buy 1 heavy artillery in Norway", "cannot build heavy artillery"),
        ("buy 1 tactical bomber in Norway", "cannot build tactical bombers"),
        ("finish 4 heavy tanks", "at most 3 heavy tanks"),
        ("finish 4 strategic bombers", "at most 3 strategic bombers"),
        ("finish 2 battleships, 2 carriers", "at most 3 capital ships"),
    ],
)
def test_limits_on_factories(order, reason):
    owners = dict.fromkeys(("Java", "Belarus", "Sweden", "France"), "germany")
    match = start(units=BERLIN | {"Norway": "germany: 1 minor factory"}, owners=owners)
    for kind in (
        "major factory",
        "industrial complex",
        "heavy tank",
        "strategic bomber",
        "battleship",
        "carrier",
    ):
        match.adjust(f"queue.germany.{kind}", 4)
    error = refusal(match, "germany", order)
    assert reason in error.reason and error.rule == "DX-4"
    match.order(
        "germany", "finish 1 major factory in France\nbuy 1 minor factory in Sweden\nfinish 3 heavy tanks"
    )


@pytest.mark.rule("DX-5")
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("industrial complex", "major factory"),
        ("major factory", "minor factory"),
        ("minor factory", "minor factory"),
    ],
)
def test_capture_lowers_a_factory_one_level(before, after):
    match = start(units={"Poland": "germany: 1 infantry", "Baltic States": f"ussr: 1 {before}"})
    match.order("germany", "move 1 infantry from Poland to Baltic States\ndone")
    assert at(match, "Baltic States") == {"germany": {"infantry": 1, after: 1}}


@pytest.mark.rule("DX-5")
def test_an_upgrade_is_ten_for_one_level_a_turn():
    match = start(units={"Poland": "germany: 1 minor factory", "Denmark": "germany: 1 minor factory"})
    assert "needs land worth 3" in refusal(match, "germany", "upgrade Denmark").reason
    match.order("germany", "upgrade Poland")
    assert (
        money(match, "germany") == 90
        and "one level a turn" in refusal(match, "germany", "upgrade Poland").reason
    )
    assert refusal(match, "germany", "buy 4 infantry in Poland").rule == "DX-3"
    next_turn(match, "germany")
    assert at(match, "Poland", "germany") == {"major factory": 1}


@pytest.mark.rule("DX-6")
def test_units_appear_only_where_they_were_assigned():
    match = start(units=BERLIN | {"Western Germany": "germany: 1 major factory"})
    assert "Poland has no factory" in refusal(match, "germany", "buy 1 tank in Poland").reason
    match.order("germany", "buy 1 tank, 1 submarine in Western Germany\nbuy 11 infantry")
    assert board(match)["assigned"]["Western Germany"] == {"tank": 1, "submarine": 1, "infantry": 1}
    to_phase(match, "germany", "place")
    error = refusal(match, "germany", "place 1 tank in Germany")
    assert error.rule == "DX-6" and "You assigned" in error.reason
    match.order("germany", "place 2 infantry in Germany\nplace 1 submarine in B-1\ndone")
    assert at(match, "Germany", "germany")["infantry"] == 10 and at(match, "B-1", "germany") == {
        "submarine": 1
    }
    assert at(match, "Western Germany", "germany") == {"major factory": 1, "tank": 1, "infantry": 1}


def test_others_are_told_of_what_goes_into_a_queue():
    match = Match.new("deluxe", seed=1)
    run_until(match, lambda: "germany" in board(match)["turns"])
    match.order("germany", "buy 2 battleships")
    assert re.search("Being built: .*2 battleships", match.ask("ussr", "show power germany"))
    assert "Their new units: Germany 2 battleships" in match.ask("ussr", "briefing")


@pytest.mark.rule("DX-7")
def test_a_battleship_costs_nine_on_entering_the_queue_and_nine_on_leaving():
    match = start(units=BERLIN)
    assert "costs 108 IPC, and you have 100" in refusal(match, "germany", "buy 12 battleships").reason
    assert "when you finish it" in refusal(match, "germany", "buy 1 battleship in Germany").reason
    match.order("germany", "buy 1 battleship")
    assert money(match, "germany") == 91
    assert "until your next turn" in refusal(match, "germany", "finish 1 battleship").reason
    next_turn(match, "germany")
    next_turn(match, "germany")
    before = money(match, "germany")
    match.order("germany", "finish 1 battleship")
    assert money(match, "germany") == before - 9 and not at(match, "B-2")
    to_phase(match, "germany", "finished")
    assert (
        at(match, "B-2") == {"germany": {"battleship": 1}}
        and "battleship" not in board(match)["queue"]["germany"]
    )


@pytest.mark.rule("DX-7")
@pytest.mark.parametrize("kind", ["war plane", "cruiser", "dreadnought", "rail station", "oil derrick"])
def test_obsolete_units_cannot_be_bought(kind):
    assert refusal(start(units=BERLIN), "germany", f"buy 1 {kind}").rule == "DX-7"


@pytest.mark.rule("DX-8")
def test_a_naval_base_repairs_for_nothing_and_a_neutral_port_for_three():
    ship = "germany: 1 battleship"
    units = {"Germany": "germany: 1 naval base", "B-2": ship, "A-31": ship, "A-22": ship}
    match = start(units=units, damage={zone: {"battleship": 1} for zone in ("B-2", "A-31", "A-22")})
    to_phase(match, "germany", "other moves")
    refusal(match, "germany", "repair battleship in A-22")
    match.order("germany", "repair battleship in A-31")
    refusal(match, "germany", "move 1 battleship from A-31 to A-32")
    match.order("germany", "done")
    assert [damage(match, zone) for zone in ("B-2", "A-31", "A-22")] == [{}, {}, {"battleship": 1}]
    assert money(match, "germany") == 100 - 3 + 35


@pytest.mark.rule("DX-9")
def test_a_rail_station_repairs_heavy_tanks():
    units = {"Germany": "germany: 1 rail station, 1 heavy tank", "Poland": "germany: 1 heavy tank"}
    match = start(units=units, damage={area: {"heavy tank": 1} for area in units})
    to_phase(match, "germany", "finished")
    assert not damage(match, "Germany") and damage(match, "Poland") == {"heavy tank": 1}


@pytest.mark.rule("DX-10")
def test_damage_to_an_oil_derrick_comes_off_the_income():
    match = start(units={"Romania": "germany: 1 oil derrick"}, damage={"Romania": {"oil derrick": 4}})
    assert board(match)["income"]["germany"] == 31 and board(match)["areas"]["Romania"]["value"] == 0
    match.order("germany", "repair oil derrick by 1")
    to_phase(match, "germany", "finished")
    assert money(match, "germany") == 100 - 1 + 32


@pytest.mark.rule("DX-11")
def test_a_land_has_one_bunker_and_a_captor_restores_it_for_six():
    match = start(units={"Poland": "germany: 1 infantry, 1 bunker", "Baltic States": "ussr: 1 bunker"})
    assert refusal(match, "germany", "finish 1 bunker in Poland").rule == "DX-11"
    match.order("germany", "move 1 infantry from Poland to Baltic States")
    next_turn(match, "germany")
    assert damage(match, "Baltic States") == {"bunker": 3}
    before = money(match, "germany")
    match.order("germany", "restore bunker")
    assert money(match, "germany") == before - 6 and not damage(match, "Baltic States")


@pytest.mark.rule("DX-B6")
def test_china_upgrades_no_factory():
    match = start("china", {"Manchuria": "china: 1 minor factory"}, owners={"Manchuria": "china"})
    refusal(match, "china", "upgrade Manchuria")
    assert money(match, "china") == 100


@pytest.mark.rule("DX-B6")
def test_china_builds_infantry_anywhere_and_stays_at_home():
    match = start("china", {"Yunnan": "china: 2 infantry"})
    assert refusal(match, "china", "buy 1 tank").rule == "DX-B6"
    match.order("china", "buy 7 infantry, 1 artillery in Kansu")
    assert refusal(match, "china", "move 1 infantry from Yunnan to Shan State").rule == "DX-B6"
    match.order("china", "move 1 infantry from Yunnan to Burma")
    to_phase(match, "china", "finished")
    assert at(match, "Kansu", "china") == {"infantry": 7, "artillery": 1}
    assert refusal(start("china", owners={"Burma": "japan"}), "china", "buy 1 artillery").rule == "DX-B6"


@pytest.mark.rule("DX-6")
def test_china_launches_no_ship_inland():
    match = start("china")
    match.adjust("queue.china.battle cruiser", 1)
    assert "no coast" in str(refusal(match, "china", "finish 1 battle cruiser in Shensi"))


@pytest.mark.rule("DX-6")
def test_nothing_is_built_in_land_that_a_pack_makes_impassable(tmp_path):
    (pack := tmp_path / "pack.yaml").write_text("game: deluxe\nland: {Germany: {group: impassable}}")
    match = Match.new("deluxe", pack, seed=1)
    assert "No unit may enter" in str(refusal(match, "germany", "buy 1 infantry in Germany"))

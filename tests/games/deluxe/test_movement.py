"""Bases, rail, block points, canals and transports."""

import pytest

from tests.games.deluxe.positions import at, board, loaded, money, owner, said, start, to_phase
from tests.rigging import refusal


@pytest.mark.rule("DX-B1")
def test_a_captor_takes_the_capitals_money_and_a_liberator_gives_land_back():
    units = {"Smolensk": "germany: 1 tank", "Persia": "uk-europe: 1 infantry", "Yunnan": "china: 1 infantry"}
    match = start(units=units, owners={"Smolensk": "germany", "Burma": "japan"})
    match.order("germany", "move 1 tank from Smolensk to Moscow\ndone")
    assert owner(match, "Moscow") == "germany" and (money(match, "germany"), money(match, "ussr")) == (200, 0)
    match = start("china", units, owners={"Burma": "japan"})
    match.order("china", "move 1 infantry from Yunnan to Burma\ndone")
    assert owner(match, "Burma") == "uk-pacific"


@pytest.mark.rule("DX-B1")
def test_aircraft_need_a_place_to_land_and_nothing_enters_the_sahara():
    match = start("italy", {"Libya": "italy: 1 tank, 1 fighter", "A-26": "uk-europe: 1 destroyer"})
    assert "Sahara" in refusal(match, "italy", "move 1 tank from Libya to Sahara").reason
    assert "no place to land" in refusal(match, "italy", "move 1 fighter from Libya to A-26").reason


@pytest.mark.rule("DX-B2")
def test_a_carrier_holds_two_aircraft():
    match = start(units={"Germany": "germany: 3 fighter", "B-2": "germany: 1 carrier"})
    assert "No carrier" in refusal(match, "germany", "move 3 fighters from Germany to B-2").reason
    match.order("germany", "move 2 fighters from Germany to B-2")
    assert at(match, "B-2", "germany")["fighter"] == 2


@pytest.mark.rule("DX-25")
def test_a_damaged_carrier_holds_one():
    match = start(
        units={"Germany": "germany: 2 fighter", "B-2": "germany: 1 carrier"}, damage={"B-2": {"carrier": 1}}
    )
    assert "No carrier" in refusal(match, "germany", "move 2 fighters from Germany to B-2").reason
    match.order("germany", "move 1 fighter from Germany to B-2")


@pytest.mark.rule("DX-B4")
@pytest.mark.parametrize(
    ("here", "there", "banks"),
    [
        ("M-8", "I-1", ["Egypt", "Trans-Jordan"]),
        ("A-27", "P-58", ["Central America"]),
        ("A-26", "M-4", ["Gibraltar"]),
        ("A-14", "B-1", ["Denmark"]),
        ("M-6", "M-9", ["Turkey"]),
    ],
)
def test_a_canal_is_open_to_the_side_that_holds_its_banks(here, there, banks):
    units, order = {here: "germany: 1 destroyer"}, f"move 1 destroyer from {here} to {there}"
    shut = start(units=units, owners=dict.fromkeys(banks, "italy") | {banks[-1]: "usa"})
    assert refusal(shut, "germany", order).rule == "DX-B4"
    start(units=units, owners=dict.fromkeys(banks, "italy")).order("germany", order)


@pytest.mark.rule("DX-8")
@pytest.mark.parametrize(
    ("base", "order"),
    [
        ("air base", "move 1 war plane from Germany to Sicily"),
        ("naval base", "move 1 destroyer from B-2 to A-5"),
    ],
)
def test_a_base_gives_one_more_range_unless_it_has_any_damage(base, order):
    units = {"Germany": f"germany: 1 {base}, 1 war plane", "B-2": "germany: 1 destroyer"}
    start(units=units).order("germany", order)
    match = start(units=units, damage={"Germany": {base: 1}})
    assert "cannot reach" in refusal(match, "germany", order).reason
    match.order("germany", f"repair {base}\n{order}")


@pytest.mark.rule("DX-9")
def test_a_station_sends_three_units_three_areas_after_the_battles():
    match = start("ussr", {"Moscow": "ussr: 1 rail station, 4 infantry, 1 heavy artillery"})
    refusal(match, "ussr", "move 1 infantry from Moscow to Bessarabia")
    to_phase(match, "ussr", "other moves")
    refusal(match, "ussr", "move 1 infantry from Moscow to Buryatia")
    assert "by rail" in said(match, "ussr", "move 1 infantry, 1 heavy artillery from Moscow to Bessarabia")
    assert refusal(match, "ussr", "move 2 infantry from Moscow to Urals").rule == "DX-9"
    match.order("ussr", "move 1 infantry from Moscow to Urals\nmove 2 infantry from Moscow to Smolensk")
    assert at(match, "Bessarabia", "ussr") == {"infantry": 1, "heavy artillery": 1}


@pytest.mark.rule("DX-20")
def test_mechanized_infantry_tows_one_gun_after_the_battles():
    match = start(units={"Western Germany": "germany: 1 mechanized infantry, 1 artillery, 1 heavy artillery"})
    order = "move 1 mech, 1 heavy artillery from Western Germany to Poland"
    refusal(match, "germany", order)
    to_phase(match, "germany", "other moves")
    refusal(match, "germany", "move 1 mech, 1 artillery, 1 heavy artillery from Western Germany to Poland")
    assert "1 heavy artillery in tow" in said(match, "germany", order)


@pytest.mark.rule("DX-21")
@pytest.mark.parametrize(
    ("load", "in_combat", "afterwards"),
    [
        ("1 elite infantry, 1 tank", True, True),
        ("1 elite infantry, 2 infantry", True, True),
        ("3 infantry", False, True),
        ("1 heavy tank", False, True),
        ("1 elite infantry, 1 heavy artillery", False, False),
        ("1 elite infantry, 1 infantry, 1 artillery", False, False),
    ],
)
def test_a_transport_carries_three_points_and_in_combat_needs_an_elite(load, in_combat, afterwards):
    match = start(units={"Germany": f"germany: {load}", "B-2": "germany: 1 transport"})
    for legal, goal in ((in_combat, "Novgorod"), (afterwards, "Norway")):
        if legal:
            match.order("germany", f"move {load} from Germany to {goal}")
            match.order("germany", "undo")
        else:
            assert refusal(match, "germany", f"move {load} from Germany to {goal}").rule == "DX-21"
        to_phase(match, "germany", "other moves")


AIRFIELD = {"Poland": "germany: 1 air transport, 2 infantry, 1 elite infantry, 1 artillery"}


@pytest.mark.rule("DX-22")
def test_a_drop_needs_an_elite_and_the_aircraft_lands_elsewhere():
    match = start(units=AIRFIELD)
    for load in ("2 infantry", "1 elite infantry, 2 infantry", "1 elite infantry, 1 artillery"):
        assert (
            refusal(match, "germany", f"move 1 air transport, {load} from Poland to Belarus").rule == "DX-22"
        )
    match.order("germany", "move 1 air transport, 1 elite infantry, 1 infantry from Poland to Belarus")
    to_phase(match, "germany", "finished")
    assert (
        at(match, "Belarus") == {"germany": {"elite infantry": 1, "infantry": 1}}
        and owner(match, "Belarus") == "germany"
    )
    assert any("air transport" in area["units"].get("germany", {}) for area in board(match)["areas"].values())


@pytest.mark.rule("DX-22")
@pytest.mark.parametrize(
    "rest", [" from Poland to Baltic States by air", ", 1 art from Poland to Baltic States"]
)
def test_troops_can_be_dropped_on_land_that_they_could_walk_to(rest):
    match = start(units=AIRFIELD)
    told = said(match, "germany", f"move 1 air transport, 1 elite infantry, 1 infantry{rest}\ndone")
    assert (
        "1 infantry, 1 elite infantry carried by air" in told and owner(match, "Baltic States") == "germany"
    )
    assert at(match, "Baltic States", "germany").get("artillery", 0) == ("art" in rest)


@pytest.mark.rule("DX-22")
def test_after_the_battles_an_air_transport_lands_with_its_cargo():
    match = start(units=AIRFIELD)
    to_phase(match, "germany", "other moves")
    match.order("germany", "move 1 air transport, 2 infantry from Poland to Western Germany")
    refusal(match, "germany", "move 1 air transport from Western Germany to Denmark")
    assert at(match, "Western Germany", "germany") == {"air transport": 1, "infantry": 2}


@pytest.mark.rule("DX-22")
def test_troops_are_lost_with_a_transport_that_is_shot_down():
    match = start(units=AIRFIELD | {"Belarus": "ussr: 1 aa"})
    with loaded(aa=1):
        match.order("germany", "move 1 air transport, 1 elite infantry from Poland to Belarus\nfight Belarus")
    assert at(match, "Belarus") == {"ussr": {"aa": 1}}


@pytest.mark.rule("DX-24")
@pytest.mark.parametrize(
    ("guard", "stops"), [("2 infantry", False), ("3 infantry", True), ("1 tank, 1 rail station", True)]
)
def test_it_takes_three_block_points_to_stop_a_tank(guard, stops):
    match = start(units={"Poland": "germany: 1 tank", "Baltic States": f"ussr: {guard}"})
    if stops:
        refusal(match, "germany", "move 1 tank from Poland to Novgorod")
    else:
        match.order("germany", "move 1 tank from Poland to Novgorod\ndone")
        assert (owner(match, "Baltic States"), owner(match, "Novgorod")) == ("ussr", "germany")


@pytest.mark.rule("DX-24")
def test_it_takes_three_block_points_to_stop_a_ship():
    match = start(units={"B-1": "germany: 1 destroyer", "B-2": "ussr: 1 destroyer, 2 transport"})
    match.order("germany", "move 1 destroyer from B-1 to B-3")
    match.order("germany", "undo")
    match.adjust("areas.B-2.units.ussr.submarine", 1)
    refusal(match, "germany", "move 1 destroyer from B-1 to B-3")


@pytest.mark.rule("DX-20")
@pytest.mark.rule("DX-22")
def test_an_air_transport_that_has_dropped_a_full_load_takes_no_other():
    match = start(units={"Poland": "germany: 1 air transport, 3 elite infantry"})
    match.order("germany", "move 1 air transport, 2 elite from Poland to Baltic States\ndone")
    match.order("germany", "move 1 air transport from Baltic States to Poland")
    assert (
        refusal(match, "germany", "move 1 air transport, 1 elite from Poland to Germany by air").rule
        == "DX-22"
    )


@pytest.mark.rule("DX-B1")
def test_place_all_sends_a_new_carrier_to_the_aircraft_that_wait_for_it():
    for zone in ("B-1", "B-2"):
        match = start(units={"Germany": "germany: 1 industrial complex, 1 fighter"})
        match.order("germany", "finish 1 carrier\ndone\ndone")
        match.order("germany", f"move 1 fighter from Germany to {zone}\ndone\ndone")
        assert at(match, zone) == {"germany": {"carrier": 1, "fighter": 1}}

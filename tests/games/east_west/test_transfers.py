"""Sea transfer, airborne drops and reserves."""

import pytest

from tests.games.east_west.positions import D1, board, condition, hex_of, real, sandbox, skip_to, unit
from tests.rigging import log_text, refusal, rolling
from whitecell.games.east_west.data import Route
from whitecell.games.east_west.maps.sheets import Gate

SEA = {"sea": " ".join(f"05{row:02}" for row in range(2, 30))}
PORTS = {"Home": "0501 port", "Near": "0616 port", "Far": "0617 port", "Inland": "0909"}
LANES = {
    "Lane": Route(("America",), ("Atlantic", "North Sea"), ("Near",)),
    "Spare": Route(("America",), ("Atlantic",), ("Far",)),
}


def coast(units, **more):
    return sandbox(units, ground=SEA, towns=PORTS, **more)


def next_turn(match):
    return skip_to(match, "move", "west", turn=board(match)["turn"] + 1)


@pytest.mark.rule("EW-28")
def test_one_unit_a_turn_sails_fifteen_hexes_between_ports_and_lands_weakened():
    match = coast("A USA armour 8 0501, B USA armour 8 0501, C USA armour 8 0610")
    for order in ("sail A to Far", "sail A to 0610", "sail C to Near"):
        assert refusal(match, "west", order).rule == "EW-28"
    match.order("west", "sail A to Near")
    assert (unit(match, "A")["strength"], hex_of(match, "A")) == (4, "0616")
    assert refusal(match, "west", "sail B to Near").rule == "EW-28"
    refusal(match, "west", "move A to 0716")
    assert unit(next_turn(match), "A")["strength"] == 8


@pytest.mark.rule("EW-29")
def test_a_marine_lands_on_any_coast_at_full_strength_and_moves_on():
    match = coast("M USA marine 4 0501")
    match.order("west", "sail M to 0610\nmove M to 0910")
    assert unit(match, "M")["strength"] == 4


@pytest.mark.rule("EW-29")
def test_a_marine_may_stay_at_sea():
    match = coast("M USA marine 4 0501")
    match.order("west", "sail M to 0510")
    next_turn(match).order("west", "sail M to 0622")


@pytest.mark.rule("EW-30")
def test_a_drop_starts_beside_an_airfield():
    match = sandbox(
        "Home USA airfield 2 0505, P USA airborne 4 0506, Q USA airborne 4 0507, A USA mech 6 0506"
    )
    assert (
        refusal(match, "west", "drop Q at 2929").rule
        == refusal(match, "west", "drop A at 2929").rule
        == "EW-30"
    )
    match.order("west", "drop P at 2929")
    assert (hex_of(match, "P"), condition(match, "Home")) == ("2929", "full")


@pytest.mark.rule("EW-30")
def test_a_drop_from_a_captured_airfield_destroys_it():
    units = "Red USSR airfield 2 1505, P USA airborne 4 1506"
    refusal(sandbox(f"{units}, G USSR mech 6 1505"), "west", "drop P at 2020")
    match = sandbox(units)
    match.order("west", "drop P at 2020")
    assert condition(match, "Red") == "lost"


@pytest.mark.rule("EW-30")
def test_a_drop_may_cross_to_another_map():
    match = real("world")
    match.order("west", "drop 1LL at Kashgar")
    assert "1LL drops on Kashgar" in log_text(match)


@pytest.mark.rule("EW-31")
@pytest.mark.parametrize(
    ("cover", "dice", "fate"), [("0530", (6,), "lost"), ("0530", (5,), "full"), ("0505", (), "full")]
)
def test_a_drop_without_equal_cover_is_lost_on_a_six(cover, dice, fate):
    match = sandbox(f"Home USA airfield 2 {cover}, Red USSR airfield 2 2505, P USA airborne 4 America")
    with rolling(*dice):
        match.order("west", "drop P at 2001")
    assert condition(match, "P") == fate


@pytest.mark.rule("EW-31")
def test_paratroops_land_weakened_and_neither_move_nor_attack():
    match = sandbox("P USA airborne 4 America, B USSR mech 2 2002")
    match.order("west", "drop P at 2001")
    assert unit(match, "P")["strength"] == 2
    refusal(match, "west", "move P to 1901")
    assert refusal(match, "west", "attack B with P").rule == "EW-31"


@pytest.mark.rule("EW-O8")
@pytest.mark.parametrize(("option", "dice", "fate"), [(False, (1,), "full"), (True, (1, 6), "lost")])
def test_a_risky_drop_rolls_for_each_surplus_interceptor(option, dice, fate):
    match = sandbox(
        "Red USSR airfield 2 2505, Far USSR airfield 2 2515, P USA airborne 4 America", risky_drops=option
    )
    with rolling(*dice):
        match.order("west", "drop P at 2001")
    assert condition(match, "P") == fate


@pytest.mark.rule("EW-32")
def test_land_reserves_fill_a_free_entry_hex_and_stop():
    units = "A USA mech 6 France, B USA mech 6 France, C USA mech 6 France, D USA mech 6 America"
    gates = {"Paris": Gate("0110", "west", ("France",))}
    refusal(sandbox(f"{units}, E USSR mech 6 0110", entries=gates), "west", "enter A at Paris")
    match = sandbox(units, entries=gates)
    assert refusal(match, "west", "enter D at Paris").rule == "EW-32"
    match.order("west", "enter A, B at Paris")
    assert refusal(match, "west", "enter C at Paris").rule == "EW-32"
    refusal(match, "west", "move A to 0210")
    next_turn(match).order("west", "enter C")


@pytest.mark.rule("EW-33")
def test_three_units_a_turn_leave_for_a_sector_and_move_one_sector_a_turn():
    match = coast(", ".join(f"{name} USA armour 7 America" for name in "ABCD"), routes=LANES)
    match.order("west", "ship A, B, C by Lane")
    assert refusal(match, "west", "ship D by Spare").rule == "EW-33"
    assert unit(next_turn(match), "A")["sector"] == "North Sea"
    assert refusal(match, "west", "land A at Near").rule == "EW-33"
    match.adjust("units.B.reduced", "yes")
    next_turn(match).order("west", "land A, B at Near")
    assert [unit(match, name)["strength"] for name in "AB"] == [4, 2]
    refusal(match, "west", "move A to 0716")


@pytest.mark.rule("EW-33")
@pytest.mark.parametrize(
    ("path", "value"), [("places.Far.marker", "east"), ("places.Far.hits", 2), ("units.E.hex", "0617")]
)
def test_a_convoy_cannot_land_in_an_occupied_or_destroyed_city(path, value):
    match = coast("A USA armour 7 America, E USSR mech 6 2020", routes=LANES)
    match.order("west", "ship A by Spare")
    next_turn(match).adjust(path, value)
    assert refusal(match, "west", "land A at Far").rule == "EW-33"


@pytest.mark.rule("EW-34")
def test_arriving_marines_land_beside_the_city_at_full_strength():
    match = coast("M USA marine 4 America, A USA mech 6 America", routes=LANES)
    match.order("west", "ship M, A by Spare")
    refusal(next_turn(match), "west", "land A at 0618")
    refusal(match, "west", "land M at 0717")
    match.order("west", "land M at 0618\nmove M to 0818")
    assert unit(match, "M")["strength"] == 4


@pytest.mark.rule("EW-34")
def test_a_route_changes_only_when_all_its_ports_are_closed():
    match = coast("A USA mech 6 America, B USA mech 6 America, E USSR mech 6 2020", routes=LANES)
    match.order("west", "ship A, B by Spare")
    assert refusal(match, "west", "divert A to Lane").rule == "EW-34"
    match.adjust("units.E.hex", "0617")
    match.order("west", "divert A to Lane\ndivert B to reserve")
    assert (unit(next_turn(match), "A")["sector"], unit(match, "B")["status"]) == ("North Sea", "reserve")


@pytest.mark.rule("EW-34")
def test_the_airlift_to_alma_ata_is_never_contested():
    match = real("asia", first="east")
    match.order("east", "ship 5MR by Airlift")
    skip_to(match, "guess").order("west", "control 20 22 20\ndone")
    with rolling():
        match.order("east", "control 18 20 20\ndone")
    skip_to(match, "move", "east", turn=2)
    while "Chinese" not in match.view("east")["prompt"]["text"]:
        match.order("east", "done")
        skip_to(match, "move", "east")
    match.order("east", "land 5MR at Alma Ata")


@pytest.mark.rule("EW-28")
def test_a_unit_that_was_driven_into_a_port_begins_its_turn_there():
    match = coast("A USA armour 8 0716, E USSR mech 8 0816", first="east")
    match.order("west", "standing retreats ask")
    with rolling(D1):
        match.order("east", "attack A")
    match.order("west", "retreat to Near")
    match.order("east", "done")
    match.order("west", "sail A to Home")


@pytest.mark.rule("EW-28")
def test_a_marine_that_has_just_arrived_cannot_sail_on():
    match = coast("M USA marine 4 America", routes=LANES)
    match.order("west", "ship M by Spare")
    next_turn(match).order("west", "land M at Far")
    assert refusal(match, "west", "sail M to Near").rule == "EW-28"
    next_turn(match).order("west", "sail M to Near")


@pytest.mark.rule("EW-26")
@pytest.mark.rule("EW-29")
def test_a_marine_that_lands_beside_an_enemy_pays_nothing_to_leave():
    match = coast("M USA marine 4 0501, E USSR mech 6 0609")
    match.order("west", "sail M to 0610\nmove M to 0614")


@pytest.mark.rule("EW-34")
def test_paratroops_that_have_turned_back_wait_a_turn_to_drop():
    match = coast("P USA airborne 4 America, E USSR mech 6 0617", routes=LANES)
    match.order("west", "ship P by Spare")
    next_turn(match).order("west", "divert P to reserve")
    assert refusal(match, "west", "drop P at 2020").rule == "EW-34"
    next_turn(match).order("west", "drop P at 2020")

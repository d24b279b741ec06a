"""Movement by land."""

import pytest

from tests.games.east_west.positions import condition, hex_of, preview, sandbox, skip_to
from tests.rigging import refusal


def cost(match, text):
    """The points that the move takes. It is then made."""
    shown = preview(match, "west", text)
    match.order("west", text)
    return int(shown.split(", ")[1].split()[0])


def lane(kind, hexes="0506"):
    """Column 5 runs between two seas, so that there is no way round what stands in it."""
    banks = " ".join(f"{column:02}{row:02}" for column in (4, 6) for row in range(1, 31))
    return {"sea": banks} | {kind: hexes}


@pytest.mark.rule("EW-21")
@pytest.mark.parametrize(
    ("obstacle", "points"),
    [
        ({"ground": lane("clear")}, 1),
        ({"ground": lane("woods")}, 2),
        ({"ground": lane("mountain")}, 4),
        ({"ground": lane("clear"), "rivers": "0505-0506"}, 3),
        ({"ground": lane("clear"), "straits": "0505-0506"}, 4),
    ],
)
def test_terrain_costs(obstacle, points):
    assert cost(sandbox("A USA armour 8 0505", **obstacle), "move A to 0506") == points


@pytest.mark.rule("EW-21")
def test_no_sea_no_lake_and_no_hex_without_the_points():
    match = sandbox("A USA armour 8 0505", ground=lane("mountain", "0509") | {"lake": "0504"})
    assert (
        refusal(match, "west", "move A to 0504").rule
        == refusal(match, "west", "move A to 0605").rule
        == "EW-21"
    )
    assert str(refusal(match, "west", "move A to 0510")) == (
        "A cannot reach 0510: the cheapest path costs 8 and it has 6. It fails at 0509, with 3 left for "
        "the hex 1 + mountain 3 = 4 (EW-21). Try: move A to 0508"
    )
    match.order("west", "move A to 0506")
    assert refusal(match, "west", "move A to 0507").rule == "EW-21"


def test_the_bot_finds_the_cheapest_path_to_a_named_city_unless_told_a_way():
    setting = {"ground": {"mountain": "0506"}, "towns": {"Bad Hersfeld": "0507"}}
    assert cost(sandbox("A USA armour 8 0505", **setting), "move A to bad hers") == 3
    assert cost(sandbox("A USA armour 8 0505", **setting), "move A to 0507 via 0506") == 5


@pytest.mark.rule("EW-22")
@pytest.mark.parametrize(
    ("kind", "points"), [("armour", 5), ("mech_marine", 5), ("infantry", 2), ("marine", 2), ("airborne", 2)]
)
def test_crossing_a_river_into_woods_next_to_an_enemy(kind, points):
    match = sandbox(f"A USA {kind} 8 0505, B USSR mech 6 0507", ground=lane("woods"), rivers="0505-0506")
    assert cost(match, "move A to 0506") == points


@pytest.mark.rule("EW-23")
def test_only_foot_climbs_high_mountains_one_hex_as_its_whole_move():
    match = sandbox(
        "A USA armour 8 0505, F USA infantry 4 0505, G USA infantry 4 0504",
        ground=lane("high mountain", "0506 0507"),
    )
    for order in ("move A to 0506", "move G to 0506", "move F to 0507"):
        assert refusal(match, "west", order).rule == "EW-23"
    assert cost(match, "move F to 0506") == 4


@pytest.mark.rule("EW-23")
def test_a_unit_cannot_attack_high_mountains_that_it_could_not_enter():
    match = sandbox("A USA armour 8 0505, B USSR infantry 2 0506", ground={"high mountain": "0506"})
    assert refusal(match, "west", "attack B with A").rule == "EW-23"


@pytest.mark.rule("EW-24")
@pytest.mark.parametrize(("kind", "hexes"), [("armour", 4), ("mech", 5), ("infantry", 4)])
def test_a_move_wholly_in_desert_is_shorter(kind, hexes):
    match = sandbox(
        f"A USA {kind} 8 0501", ground=lane("desert", " ".join(f"050{row}" for row in range(1, 10)))
    )
    assert refusal(match, "west", f"move A to 050{hexes + 2}").rule == (
        "EW-21" if kind == "infantry" else "EW-24"
    )
    match.order("west", f"move A to 050{hexes + 1}")


@pytest.mark.rule("EW-24")
def test_a_detour_off_the_desert_keeps_every_point():
    desert = [f"{column:02}{row:02}" for column in range(1, 11) for row in range(1, 11)]
    desert.remove("0603")
    assert cost(sandbox("A USA armour 8 0501", ground={"desert": " ".join(desert)}), "move A to 0506") == 6


@pytest.mark.rule("EW-24")
@pytest.mark.parametrize(("kind", "points"), [("infantry", 1), ("mech", 2), ("armour", 3), ("launcher", 3)])
def test_marsh_costs(kind, points):
    assert cost(sandbox(f"A USA {kind} 2 0505", ground=lane("marsh")), "move A to 0506") == points


@pytest.mark.rule("EW-25")
def test_no_fourth_unit_in_a_hex_even_in_passing_and_none_through_an_enemy():
    full = ", ".join(f"{name} USA mech 6 0506" for name in "BCD")
    match = sandbox(f"A USA armour 8 0505, {full}, E USSR airfield 2 0504", ground=lane("clear"))
    for end in ("0506", "0507", "0504", "0503"):
        assert refusal(match, "west", f"move A to {end}").rule == "EW-25"
    match.order("west", "move B to 0508\nmove A to 0507")


@pytest.mark.rule("EW-25")
def test_a_stack_moves_at_the_pace_of_its_slowest():
    match = sandbox("A USA armour 8 0505, F USA infantry 4 0505")
    assert "F cannot reach" in str(refusal(match, "west", "move 0505 to 0510"))
    match.order("west", "move 0505 to 0509")
    assert hex_of(match, "A") == hex_of(match, "F") == "0509"


def test_a_group_marches_as_far_as_each_unit_can():
    match = sandbox("A USA armour 8 0505, F USA infantry 4 0504")
    match.order("west", "march A, F to 0525")
    assert (hex_of(match, "A"), hex_of(match, "F")) == ("0511", "0508")


@pytest.mark.rule("EW-26")
@pytest.mark.parametrize(
    ("enemy", "points"), [("mech 6 0507", 2), ("mech 6 0504", 3), ("base 1 0507", 1), ("airfield 2 0504", 1)]
)
def test_enemy_ground_units_slow_those_who_come_and_go(enemy, points):
    assert cost(sandbox(f"A USA armour 8 0505, B USSR {enemy}"), "move A to 0506") == points


@pytest.mark.rule("EW-27")
@pytest.mark.parametrize(
    ("kind", "column", "hexes"), [("armour", 14, 6), ("armour", 15, 5), ("infantry", 15, 4)]
)
def test_supply_shortens_a_move_from_five_hexes_inside_enemy_land(kind, column, hexes):
    match = sandbox(f"A USA {kind} 8 {column}01")
    assert refusal(match, "west", f"move A to {column}0{hexes + 2}").rule == (
        "EW-27" if hexes == 5 else "EW-21"
    )
    match.order("west", f"move A to {column}0{hexes + 1}")


@pytest.mark.rule("EW-O4")
@pytest.mark.parametrize("terrain", ["mountain", "marsh", "woods"])
def test_rough_ground_may_hold_only_one_unit(terrain):
    units = "A USA infantry 4 0505, B USA infantry 4 0506"
    sandbox(units, ground=lane(terrain)).order("west", "move A to 0506")
    assert (
        refusal(sandbox(units, ground=lane(terrain), rough_stacking=True), "west", "move A to 0506").rule
        == "EW-O4"
    )


@pytest.mark.rule("EW-O5")
@pytest.mark.parametrize(("option", "points"), [(False, 2), (True, 1)])
def test_an_enemy_across_a_strait_may_cost_nothing(option, points):
    match = sandbox("A USA armour 8 0505, B USSR mech 6 0507", straits="0506-0507", sea_shields=option)
    assert cost(match, "move A to 0506") == points


@pytest.mark.rule("EW-O6")
@pytest.mark.parametrize(
    ("cover", "points"),
    [
        ({}, 3),
        ({"rivers": "0504-0505"}, 1),
        ({"straits": "0504-0505"}, 1),
        ({"ground": {"woods": "0504"}}, 1),
    ],
)
def test_leaving_an_enemy_may_cost_only_in_the_open(cover, points):
    match = sandbox("A USA armour 8 0505, B USSR mech 6 0504", easy_withdrawal=True, **cover)
    assert cost(match, "move A to 0506") == points


@pytest.mark.rule("EW-O7")
def test_a_unit_may_always_move_one_hex():
    setting = {
        "units": "A USA armour 8 0505, B USSR mech 6 0504",
        "ground": lane("mountain"),
        "rivers": "0505-0506",
    }
    refusal(sandbox(**setting), "west", "move A to 0506")
    sandbox(**setting, minimum_move=True).order("west", "move A to 0506")


@pytest.mark.rule("EW-41")
def test_two_reduced_units_become_the_weaker_after_a_turn_together():
    match = sandbox(
        "A USA armour 8 0505, B USA armour 6 0506, C WG armour 6 0505, D USA mech 6 0707, E USA armour 6 0707"
    )
    for name in "ABCDE":
        match.adjust(f"units.{name}.reduced", "yes")
    match.order("west", "move B to 0505")
    assert refusal(match, "west", "merge A with B").rule == "EW-41"
    skip_to(match, "move", "west", turn=2)
    assert (
        refusal(match, "west", "merge A with C").rule
        == refusal(match, "west", "merge D with E").rule
        == "EW-41"
    )
    match.order("west", "merge A with B")
    assert (condition(match, "A"), condition(match, "B")) == ("lost", "full")


def test_a_whole_turn_is_one_text_and_a_bad_line_stops_all_of_it():
    match = sandbox("A USA armour 8 0503, C USA armour 8 0603, B USSR mech 4 0506")
    assert "Line 2" in str(refusal(match, "west", "move A to 0505\nmove C to 0620\nattack B"))
    match.order("west", "move A to 0505; move C to 0605; attack B with A, C advance; done")
    assert match.waiting() == ("east",)


def test_done_warns_of_what_is_unused():
    match = sandbox(
        "A USA armour 8 0505, L USA launcher 2 0101, P USA airborne 4 America, B USSR mech 4 0506"
    )
    assert preview(match, "west", "done").splitlines() == [
        "Not moved: A and L.",
        "Still in reserve: P.",
        "Launchers not fired: L.",
        "Could be attacked: 0506.",
    ]

"""The hex kit."""

import math
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whitecell.kits.hexes.grid import Grid, hexside, lettered
from whitecell.kits.hexes.lines import crossings, index
from whitecell.kits.hexes.paths import cheapest, spread
from whitecell.kits.hexes.scene.geometry import region

GRID = Grid(range(1, 13), range(1, 10))
HEXES = st.sampled_from(list(GRID))


def test_even_columns_sit_half_a_hex_lower():
    grid = Grid(range(1, 30), range(1, 5), lettered)
    assert set(grid.neighbours["A1"]) == {"A2", "B1"}
    assert grid.neighbours["B2"] == ("B1", "C2", "C3", "B3", "A3", "A2")
    assert "AA1" in grid.neighbours["Z1"]


@given(HEXES)
def test_neighbours_are_mutual_and_one_unit_apart(hex_):
    for other in GRID.neighbours[hex_]:
        assert hex_ in GRID.neighbours[other]
        assert math.dist(GRID.centre(hex_), GRID.centre(other)) == pytest.approx(1)
        for end in GRID.ends((hex_, other)):
            assert all(
                min(math.dist(end, corner) for corner in GRID.corners(each)) < 1e-9 for each in (hex_, other)
            )


@given(HEXES, st.integers(0, 6))
def test_distance_is_the_number_of_steps(start, radius):
    steps = spread([start], GRID.neighbours)
    assert steps == {hex_: GRID.distance(start, hex_) for hex_ in GRID}
    assert set(GRID.within(start, radius)) == {hex_ for hex_ in GRID if steps[hex_] <= radius}


@given(HEXES, HEXES)
def test_a_line_is_the_same_from_either_end_and_has_no_gap(start, end):
    line = GRID.line(start, end)
    assert line == GRID.line(end, start)[::-1]
    assert [{GRID.distance(start, hex_) for hex_ in step} for step in line] == [
        {at + 1} for at in range(len(line))
    ]


def test_a_line_along_a_hexside_names_both_hexes():
    assert GRID.line("0505", "0705") == [("0604", "0605")]
    assert GRID.line("0505", "0508") == [("0506",), ("0507",)]


def test_the_cheapest_path_goes_round_what_is_dear_and_keeps_to_its_budget():
    def steps(here):
        return [(there, 9 if there == "0506" else 1) for there in GRID.neighbours[here]]

    found = cheapest(["0505"], steps, budget=3)
    assert found.costs["0507"] == 3 and "0506" not in found.costs and "0508" not in found.costs
    assert len(found.path("0507")) == 4


def test_names_repeat_their_letter_past_z_and_a_hexside_is_the_same_from_both_hexes():
    assert [lettered(column, 3) for column in (1, 26, 27, 28, 53)] == ["A3", "Z3", "AA3", "BB3", "AAA3"]
    assert hexside("B2", "A2") == hexside("A2", "B2") == ("A2", "B2")


def test_a_grid_that_starts_anywhere_fills_its_size_exactly():
    grid = Grid(range(3, 8), range(4, 7))
    across, down = zip(*(corner for hex_ in grid for corner in grid.corners(hex_)), strict=True)
    assert (min(across), min(down), max(across), max(down)) == pytest.approx((0, 0, *grid.size))
    east, south_east, *others = grid.corners("0304")
    assert len(others) == 4 and south_east[1] > east[1]
    assert [math.dist(grid.centre("0304"), corner) for corner in grid.corners("0304", 0.5)] == pytest.approx(
        [0.5 / math.sqrt(3)] * 6
    )


def test_each_hexside_is_listed_once_and_has_two_ends():
    assert sorted(Grid(range(1, 3), range(1, 3), lettered).hexsides()) == [
        ("A1", "A2"),
        ("A1", "B1"),
        ("A2", "B1"),
        ("A2", "B2"),
        ("B1", "B2"),
    ]
    for side in GRID.hexsides():
        assert math.dist(*GRID.ends(side)) == pytest.approx(1 / math.sqrt(3))


@given(HEXES, HEXES)
def test_a_shift_takes_the_start_to_the_end_and_its_neighbours_along(start, end):
    assert GRID.shifted(start, start, end) == end
    for way in range(6):
        if beside := GRID.towards(start, way):
            assert GRID.shifted(beside, start, end) == GRID.towards(end, way)


def test_a_line_names_the_hexes_nearest_to_each_of_its_steps():
    for start, end in product(("0101", "0605"), list(GRID)[::2]):
        line = GRID.line(start, end)
        assert len(line) == max(0, GRID.distance(start, end) - 1)
        for step, named in enumerate(line, 1):
            ends = zip(GRID.centre(start), GRID.centre(end), strict=True)
            point = [one + (other - one) * step / (len(line) + 1) for one, other in ends]
            away = {hex_: math.dist(point, GRID.centre(hex_)) for hex_ in GRID}
            assert set(named) == {hex_ for hex_ in GRID if away[hex_] < min(away.values()) + 1e-9}


def thread(start, end, hex_):
    """Whether the line between two centres runs along a hex's edge, or None if it misses the hex."""
    (x, y), (x2, y2), (at_x, at_y) = map(GRID.centre, (start, end, hex_))
    sides = [round((x2 - x) * (cy - y) - (y2 - y) * (cx - x), 6) for cx, cy in GRID.corners(hex_)]
    between = 0 < (at_x - x) * (x2 - x) + (at_y - y) * (y2 - y) < (x2 - x) ** 2 + (y2 - y) ** 2
    if hex_ in (start, end) or not between:
        return None
    return False if min(sides) < 0 < max(sides) else sides.count(0) == 2 or None


def test_a_thread_crosses_what_geometry_says_in_order_and_with_both_distances():
    names, start = {index(GRID, hex_): hex_ for hex_ in GRID}, "0605"
    for end in [*GRID.within(start, 4), "1105", "0102", "0206", "1002", "1108"]:
        found = crossings(index(GRID, end) - index(GRID, start))
        assert {names[index(GRID, start) + each.offset]: each[1:] for each in found} == {
            hex_: (along, GRID.distance(start, hex_), GRID.distance(end, hex_))
            for hex_ in GRID
            if (along := thread(start, end, hex_)) is not None
        }
        assert [each.from_start for each in found] == sorted(each.from_start for each in found)


def test_a_search_finds_a_cheaper_way_late_keeps_the_first_of_two_equal_ones_and_stops_at_its_goal():
    links = {
        "a": [("b", 1), ("c", 5), ("d", 2)],
        "b": [("c", 1), ("d", 1)],
        "c": [("e", 1)],
        "d": [],
        "e": [],
    }
    asked = []

    def steps(here):
        asked.append(here)
        return links[here]

    found = cheapest(["a"], steps)
    assert found.costs == {"a": 0, "b": 1, "c": 2, "d": 2, "e": 3} and asked == list("abcde")
    assert (found.path("e"), found.path("d"), found.path("a")) == (list("abce"), ["a", "d"], ["a"])
    assert "e" not in cheapest(["a"], steps, goal="c").costs
    asked.clear()
    assert cheapest(["a"], steps, budget=2).costs.keys() == set("abcd") and asked == ["a", "b"]


def test_a_search_goes_on_past_a_way_that_it_has_bettered():
    links = {"a": [("b", 1), ("c", 3), ("d", 4)], "b": [("c", 1)], "c": [], "d": [("e", 1)], "e": []}
    assert cheapest(["a"], links.get).costs["e"] == 5


def test_spreading_stops_at_its_limit_and_counts_from_the_nearest_start():
    steps = spread(["0101", "0105"], GRID.neighbours, most=2)
    assert steps == {
        hex_: near
        for hex_ in GRID
        if (near := min(GRID.distance(hex_, each) for each in ("0101", "0105"))) <= 2
    }


def test_a_dead_end_is_entered_and_not_left():
    assert spread(["0101"], GRID.neighbours, dead_ends={"0102", "0201"}) == {"0101": 0, "0102": 1, "0201": 1}


def test_a_rim_has_the_sides_that_face_outwards():
    rim = GRID.rim(["0505", "0506"])
    assert len(rim) == 10 and ("0505", "0506") not in rim


def test_a_region_is_outlined_once_and_a_gap_in_it_is_a_hole():
    ring = region(GRID, GRID.neighbours["0505"], "#000000")
    assert [len(each) // 2 - 1 for each in (*ring.rings, *ring.holes)] == [18, 6] and len(ring.holes) == 1

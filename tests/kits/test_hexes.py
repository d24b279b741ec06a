"""The hex kit."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whitecell.kits.hexes.grid import Grid, lettered
from whitecell.kits.hexes.paths import cheapest, spread
from whitecell.kits.hexes.pictures.labels import Lettering
from whitecell.kits.hexes.pictures.window import Window
from whitecell.render.canvas import Canvas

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


def test_a_dead_end_is_entered_and_not_left():
    assert spread(["0101"], GRID.neighbours, dead_ends={"0102", "0201"}) == {"0101": 0, "0102": 1, "0201": 1}


def test_a_rim_has_the_sides_that_face_outwards():
    assert len(GRID.rim(["0505", "0506"])) == 10


@given(HEXES)
def test_a_window_shows_what_it_frames_and_stays_on_the_map(hex_):
    window = Window.around(GRID, [hex_], 500, 5, 8)
    assert window.shows(hex_, 0) and min(window.corner) >= 0


def test_a_label_moves_aside_or_is_left_out():
    lettering = Lettering(Canvas.blank(200, 100, "#ffffff"))
    assert lettering.write([(100, 30)], "Kassel", 20, "#000000")
    assert not lettering.write([(110, 32), (5, 80)], "Fulda", 20, "#000000")
    assert lettering.write([(110, 32), (100, 70)], "Fulda", 20, "#000000")

"""Line of sight, W85-10.2."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.waw85.positions import CHOPPER, FOOT, TANK, battle, blue, red, sees
from tests.rigging import refusal
from whitecell.games.waw85.concepts.atlas import Sheet, atlas_of
from whitecell.games.waw85.fire.line_of_sight import Sightlines
from whitecell.kits.hexes.grid import Grid, lettered
from whitecell.kits.hexes.lines import crossings, index

GRID = Grid(range(1, 10), range(1, 10), lettered)
HEXES = list(GRID)


def sightlines(terrain=None, levels=None, **units):
    return battle({"t1": red(TANK, "N20"), "e1": blue(FOOT, "N1"), **units}, terrain, levels)


@pytest.mark.rule("W85-10.2")
def test_units_do_not_block_and_neighbours_always_see_each_other():
    match = sightlines({"C1": "woods", "C2": "town"}, {"C2": 3}, e2=blue(TANK, "A2"), e3=blue(TANK, "A3"))
    assert sees(match, "A1", "A6") and sees(match, "C1", "C2")


@pytest.mark.rule("W85-10.2")
def test_los_names_the_blocking_hex_and_the_range():
    match = sightlines({"A3": "woods"})
    assert "range 5: blocked. A3 " in match.order("pact", "los A1 A6")
    assert "range 19" in match.ask("nato", "los e1 t1")


@pytest.mark.rule("W85-10.2.2")
def test_one_blocking_hex_or_two_obscuring_hexes_stop_a_shot():
    match = sightlines({"A3": "rough", "A5": "cultivated", "N10": "town"})
    assert sees(match, "A1", "A5") and not sees(match, "A1", "A6")
    assert refusal(match, "pact", "fire t1 at e1").rule == "W85-10.2.2"


@pytest.mark.rule("W85-10.2.2")
@pytest.mark.parametrize(
    ("terrain", "clear"),
    [
        ({"B2": "woods"}, True),
        ({"B2": "woods", "B3": "woods"}, False),
        ({"B2": "woods", "D3": "town"}, False),
        ({"B2": "rough", "B3": "rough", "D2": "rough"}, True),
    ],
)
def test_a_line_along_hexsides_is_blocked_by_the_second_blocking_edge(terrain, clear):
    assert sees(sightlines(terrain), "A3", "E3") == clear


@pytest.mark.rule("W85-10.2.3")
def test_example_an_obstacle_one_lower_and_two_hexes_off_hides_two_hexes():
    match = sightlines({"A3": "woods"}, {"A1": 2})
    assert [sees(match, "A1", f"A{row}") for row in (3, 4, 5, 6)] == [True, False, False, True]
    assert not sees(match, "A5", "A1")


@pytest.mark.rule("W85-10.2.3")
def test_an_obstacle_two_lower_hides_one_hex():
    match = sightlines({"A4": "woods"}, {"A1": 3})
    assert [sees(match, "A1", f"A{row}") for row in (5, 6)] == [False, True]


@pytest.mark.rule("W85-10.2.3")
def test_a_unit_back_from_the_crest_sees_along_the_hill_but_not_down():
    match = sightlines(None, {"A1": 2, "A2": 2, "A9": 2})
    assert sees(match, "A1", "A9") and sees(match, "A2", "A5") and not sees(match, "A1", "A5")


@pytest.mark.rule("W85-9.7.1")
@pytest.mark.rule("W85-9.7.2")
@pytest.mark.rule("W85-9.7.3")
@pytest.mark.parametrize(
    ("mode", "under", "height"),
    [
        ("flying", "clear", 2),
        ("flying", "city", 3),
        ("hovering", "clear", 1),
        ("noe", "clear", 0),
        ("noe", "city", 1),
    ],
)
def test_example_a_helicopters_height_counts_from_the_obstacle_under_it(mode, under, height):
    match = sightlines({"A1": under, "A3": "woods"}, h1=red(CHOPPER, "A1", mode=mode))
    answer = match.ask("pact", "los h1 A8")
    assert f"h1 (height {height})" in answer and answer.endswith("clear.") == (height > 1)


@pytest.mark.rule("W85-14.8")
def test_smoke_blocks_every_height_and_is_seen_into_only_from_next_door():
    units = {"h1": red(CHOPPER, "A1"), "e1": blue(FOOT, "N1")}
    match = battle(units, markers={"smoke": ["A4", "A5"]})
    assert sees(match, "A3", "A4")
    assert not any(sees(match, *pair) for pair in (("h1", "A9"), ("A2", "A4"), ("A4", "A5")))


@settings(max_examples=60)
@given(st.integers(), st.floats(0.05, 0.4))
def test_sight_is_mutual_on_any_ground_at_any_heights(seed, density):
    rng, chart = Random(seed), sightlines()._umpire.ruleset.data.terrain
    terrain = {
        hex_: rng.choice(["woods", "town", "rough", "cultivated"]) for hex_ in HEXES if rng.random() < density
    }
    levels = {hex_: rng.randint(1, 3) for hex_ in HEXES if rng.random() < density}
    atlas = atlas_of(Sheet(cols=9, rows=9, terrain=terrain, levels=levels), {}, chart)
    seen = Sightlines(atlas, {}, {rng.choice(HEXES): 2}, frozenset(rng.sample(HEXES, 2)))
    one, along_edges = rng.choice(HEXES[36:45]), 0
    for other in HEXES:
        along_edges += any(each.along_edge for each in crossings(index(GRID, other) - index(GRID, one)))
        for climb, other_climb in ((0, 0), (1, 0), (2, 0), (0, 3), (1, 1)):
            near, far = (one, atlas.levels[one] + climb), (other, atlas.levels[other] + other_climb)
            assert seen.clear(*near, *far) == seen.clear(*far, *near) == (seen.block(*near, *far) is None)
    assert along_edges >= 5


def test_a_thread_crosses_the_hexes_that_plain_geometry_says():
    for end in HEXES:
        (x0, y0), (x1, y1) = GRID.centre("E5"), GRID.centre(end)
        inside = set()
        for step in range(1, 200):
            x, y = x0 + (x1 - x0) * step / 200, y0 + (y1 - y0) * step / 200
            near = sorted(
                ((x - cx) ** 2 + (y - cy) ** 2, hex_)
                for hex_ in GRID.within("E5", GRID.distance("E5", end))
                for cx, cy in [GRID.centre(hex_)]
            )
            if len(near) > 1 and near[1][0] - near[0][0] > 1e-9:
                inside.add(index(GRID, near[0][1]) - index(GRID, "E5"))
        offset = index(GRID, end) - index(GRID, "E5")
        assert {each.offset for each in crossings(offset) if not each.along_edge} == inside - {0, offset}

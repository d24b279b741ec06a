"""Known facts of geography, and what the rulebook says of each map."""

import pytest

from whitecell.engine.packs.rulesets import build_ruleset
from whitecell.engine.registry import find_game
from whitecell.kits.hexes.paths import spread


@pytest.fixture(scope="module")
def atlas():
    return build_ruleset(find_game("east-west"), "world").data.atlas


def joined(atlas, start, barriers=frozenset()):
    """The land that can be walked to from a place without crossing these hexsides."""
    land = {
        here: [
            there
            for there in atlas.neighbours[here]
            if there in atlas.country and (here, there) not in barriers
        ]
        for here in atlas.country
    }
    return spread([atlas.hexes[start]], land)


@pytest.mark.parametrize(
    ("one", "other", "touch"),
    [
        ("West Germany", "East Germany", True),
        ("West Germany", "Czechoslovakia", True),
        ("West Germany", "Poland", False),
        ("Austria", "Hungary", True),
        ("Denmark", "West Germany", True),
        ("France", "East Germany", False),
        ("Israel", "Syria", True),
        ("Israel", "Iraq", False),
        ("Iraq", "Kuwait", True),
        ("Cyprus", "Turkey", False),
        ("China", "Soviet Union", True),
    ],
)
def test_which_countries_touch(atlas, one, other, touch):
    beside = {atlas.country.get(there) for here in atlas.lands[one] for there in atlas.neighbours[here]}
    assert (other in beside) == touch


@pytest.mark.parametrize(
    ("one", "other", "km", "hex_km"),
    [
        ("Hamburg", "Munich", 612, 41),
        ("Berlin", "Warsaw", 517, 41),
        ("Damascus", "Baghdad", 752, 46),
        ("Alma Ata", "Urumchi", 865, 37),
    ],
)
def test_distances_are_true_to_scale(atlas, one, other, km, hex_km):
    assert atlas.distance(atlas.hexes[one], atlas.hexes[other]) == pytest.approx(km / hex_km, rel=0.2)


def test_every_place_but_cyprus_can_be_reached_by_land(atlas):
    reached = {hex_ for start in ("Berlin", "Baghdad", "Alma Ata") for hex_ in joined(atlas, start)}
    assert {name for name, hex_ in atlas.hexes.items() if hex_ not in reached} == {"Limassol", "RAF"}


def test_copenhagen_lies_beyond_a_strait(atlas):
    assert atlas.hexes["Copenhagen"] not in joined(atlas, "Hamburg", atlas.straits)


@pytest.mark.parametrize(
    ("one", "other"), [("Brussels", "Kassel"), ("Berlin", "Poznan"), ("Nuremberg", "Munich")]
)
def test_a_great_river_cannot_be_slipped_past(atlas, one, other):
    dry = joined(atlas, one, atlas.rivers | atlas.straits).get(atlas.hexes[other], 999)
    assert dry >= 2 * joined(atlas, one)[atlas.hexes[other]]


def test_each_kind_of_ground_is_only_on_its_own_map(atlas):
    found = {(atlas.terrain[hex_], map_) for hex_, map_ in atlas.map_of.items()}
    for terrain, map_ in {
        "woods": "europe",
        "desert": "middle-east",
        "marsh": "china",
        "high mountain": "china",
    }.items():
        assert {where for kind, where in found if kind == terrain} == {map_}
    assert {atlas.map_of[side[0]] for side in atlas.straits} == {"europe"}


def test_every_port_is_on_the_sea(atlas):
    for hex_ in filter(atlas.is_port, atlas.towns):
        assert "sea" in {atlas.terrain[there] for there in atlas.neighbours[hex_]}


def test_each_side_has_towns_enough_that_a_winning_lead_is_in_reach(atlas):
    for hexes in atlas.objectives.values():
        counts = [atlas.map_of[hex_] for hex_ in hexes]
        assert counts.count("europe") >= 70 and min(counts.count("china"), counts.count("middle-east")) >= 40


def test_the_missile_bases_in_asia_stand_well_back_from_the_border():
    data = build_ruleset(find_game("east-west"), "asia").data
    assert min(data.atlas.from_frontier[unit.at] for unit in data.units.values() if unit.type == "base") >= 5


def test_the_tutorial_is_a_part_of_europe(atlas):
    part = build_ruleset(find_game("east-west"), "tutorial").data.atlas
    assert part.terrain.items() <= atlas.terrain.items() and part.names.items() <= atlas.names.items()

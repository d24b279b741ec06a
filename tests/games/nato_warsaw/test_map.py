"""The map's borders, its shapes and its pictures."""

from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageDraw

from tests.games.nato_warsaw.table import board
from whitecell import Match
from whitecell.engine.forms import Draft, resume
from whitecell.kits.areas.pictures import board as pictures
from whitecell.kits.areas.pictures.atlas import Window, load_atlas
from whitecell.kits.areas.pictures.maps import layout
from whitecell.kits.areas.world import World

MATCH = Match.new("nato-warsaw", seed=1)
AREAS = board(MATCH)["areas"]
ATLAS = load_atlas("nato_warsaw")
INLAND = {
    "Orel",
    "Russia",
    "Buryat",
    "Kazak",
    "Uzbek",
    "Turkmen",
    "Shensi",
    "Tsinghai",
    "Sinkiang",
    "Tibet",
    "Mongolia",
    "Switzerland",
    "Afghanistan",
    "Congo",
    "Rhodesia",
}


def land_beside(area):
    return {other for other in AREAS[area]["neighbours"] if not AREAS[other]["sea"]}


def test_neighbours_are_mutual_and_all_can_be_reached():
    reached = ["Poland"]
    for area in reached:
        assert all(area in AREAS[other]["neighbours"] for other in AREAS[area]["neighbours"])
        reached += [other for other in AREAS[area]["neighbours"] if other not in reached]
    assert set(reached) == set(AREAS) == set(ATLAS.anchors)


def test_every_coast_has_a_sea_zone():
    assert {area for area in AREAS if land_beside(area) == set(AREAS[area]["neighbours"])} == INLAND


def test_known_facts():
    assert land_beside("Great Britain") == land_beside("Japan") == set() and land_beside("Gibraltar") == {
        "Spain"
    }
    assert "Spain" in land_beside("France") and "Karelia" in land_beside("Finland")
    assert land_beside("South Korea") == {"North Korea"}
    assert "Gulf of Alaska" in AREAS["Bering Sea"]["neighbours"]


def test_each_anchor_lies_in_its_area():
    for name, (x, y) in ATLAS.anchors.items():
        spot = Image.new("1", (5, 5))
        for ring in ATLAS.rings[name]:
            ImageDraw.Draw(spot).polygon([(px - x + 2, py - y + 2) for px, py in ring], 1)
        assert spot.getpixel((2, 2)), name


@pytest.mark.parametrize("region", MATCH._umpire.ruleset.data.regions)
def test_a_close_up_shows_its_areas_and_no_label_overlaps_another(region):
    world = World.of(MATCH._umpire.sight(None))
    areas = world.data.regions[region]
    window = Window.around(ATLAS, areas, pictures.WIDTH, pictures.CLOSE_UP, pictures.CLOSEST, pictures.MARGIN)
    placed = layout(ATLAS, world, window, areas)
    assert {area for area in areas if world.at(area)} <= set(placed)
    for (_, a), (_, b) in combinations(placed.values(), 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


def test_pictures_show_close_ups_moves_and_where_units_can_go():
    match = Match.new("nato-warsaw", seed=1)
    game, before = match._umpire.game, match.picture(None)
    assert "Germany (NATO, 6): NATO 8 infantry" in game.picture(match._umpire.sight(None), "Germany").alt
    match.order("warsaw", "move 2 tanks from Romania to Germany")
    assert match.picture(None) != before
    sight = match._umpire.sight("warsaw")
    form = resume(game.orders, sight, Draft("Move", {"origin": ["Poland"], "units": ["tank", "1"]}))
    assert Image.open(BytesIO(game.panel_picture(sight, form).png)).width == pictures.WIDTH

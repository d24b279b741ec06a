"""The map's borders, its shapes and its pictures."""

from io import BytesIO

from PIL import Image

from tests.games.nato_warsaw.positions import board
from tests.kits.areas import maps
from whitecell import Match
from whitecell.engine.orders.forms import Answers, resume
from whitecell.engine.scenes.scene import WIDTH
from whitecell.render.picture import paint

MATCH = Match.new("nato-warsaw", seed=1)
AREAS = board(MATCH)["areas"]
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
    return maps.land_beside(AREAS, area)


def test_neighbours_are_mutual_and_all_can_be_reached():
    maps.check_borders(MATCH)


def test_every_coast_has_a_sea_zone():
    assert {area for area in AREAS if land_beside(area) == set(AREAS[area]["neighbours"])} == INLAND


def test_known_facts():
    assert land_beside("Great Britain") == land_beside("Japan") == set() and land_beside("Gibraltar") == {
        "Spain"
    }
    assert "Spain" in land_beside("France") and "Karelia" in land_beside("Finland")
    assert land_beside("South Korea") == {"North Korea"}
    assert "Gulf of Alaska" in AREAS["Bering Sea"]["neighbours"]


def test_neighbours_are_the_areas_that_touch_in_the_drawing():
    maps.check_drawn_neighbours(MATCH)


def test_ice_closes_both_northern_passages():
    seas = {name: {each for each in area["neighbours"] if AREAS[each]["sea"]} for name, area in AREAS.items()}
    assert seas["Kara Sea"] == {"Barents Sea"} and seas["Hudson Bay"] == {"Labrador Sea"}
    assert seas["Laptev Sea"] == {"Bering Sea"} and seas["Beaufort Sea"] == {"Bering Sea", "Gulf of Alaska"}
    assert maps.moves(MATCH, "air", "Eastern United States", "Yakut") > 4
    assert maps.moves(MATCH, "sea", "Alaska", "Norway") > 6


def test_each_anchor_lies_in_its_area():
    maps.check_anchors(MATCH)


def test_pictures_show_close_ups_moves_and_where_units_can_go():
    match = Match.new("nato-warsaw", seed=1)
    game, before = match._umpire.game, match.picture(None)
    assert "Germany (NATO, 6): NATO 8 infantry" in paint(game.scene(match._umpire.view(None), "Germany")).alt
    match.order("warsaw", "move 2 tanks from Romania to Germany")
    assert match.picture(None) != before
    view = match._umpire.view("warsaw")
    form = resume(game.orders, view, Answers("Move", {"origin": ["Poland"], "units": ["tank", "1"]}))
    assert Image.open(BytesIO(paint(game.panel_scene(view, form)).png)).width == WIDTH

"""Pictures: that each shows what it is asked for."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from tests.games.east_west.positions import real, sandbox
from tests.render.reading import legible_words
from whitecell.engine.orders.forms import Answers, resume
from whitecell.render.picture import BAR, paint
from whitecell.render.windows import whole, windows


def image(picture):
    return Image.open(BytesIO(picture.png)).convert("RGB")


def shown(match, place=None):
    return paint(match._umpire.game.scene(match._umpire.view("west"), place))


@pytest.mark.parametrize("place", ["Fulda", "3Arm", "1418"])
def test_the_board_zooms_to_a_place_a_unit_or_a_hex(place):
    match = real("tutorial")
    assert place in {option.value for option in match._umpire.game.places(match._umpire.view("west"))}
    assert "Fulda (1418)" in shown(match, place).alt and "3Arm 8" in shown(match, place).alt


def test_a_move_leaves_an_arrow_that_the_same_position_lacks():
    moved, placed = real("tutorial"), real("tutorial")
    moved.order("west", "move 3Arm to 1520")
    placed.adjust("units.3Arm.hex", "1520")
    _, top, _, bottom = ImageChops.difference(image(shown(moved)), image(shown(placed))).getbbox()
    assert bottom - top > 100


def test_where_to_shades_what_cannot_be_reached_and_numbers_and_names_what_is_occupied():
    match = sandbox("A USA infantry 4 1515, B USSR infantry 4 1715")
    game, view = match._umpire.game, match._umpire.view("west")
    form = resume(game.orders, view, Answers("Move a stack")).choose(["1515"])
    scene = game.panel_scene(view, form)
    assert "1615" in scene.lit and "1715" not in scene.lit
    assert {"1515", "1715", "A", "B", *scene.lit} <= legible_words(scene)
    (window,), pictures = windows(scene), [image(paint(each)) for each in (scene, replace(scene, lit=()))]
    places = scene.sheet.places.items()
    for hex_, shaded in (
        ("1615", False),
        (next(h for h, at in places if h not in scene.lit and window.shows(at.at, 50)), True),
    ):
        x, y = window.pixel(scene.sheet.places[hex_].at)
        now, plain = (sum(each.getpixel((x, y + BAR))) for each in pictures)
        assert (now + 100 < plain) == shaded


@pytest.mark.parametrize(("region", "town"), [("Poland", "Warsaw"), ("Europe front", "Kassel")])
def test_a_country_or_a_front_is_a_place_to_look_at(region, town):
    match = real("europe")
    scene = match._umpire.game.scene(match._umpire.view(None), region)
    window = windows(scene)[0]
    assert window.scale > 1.2 * whole(scene.sheet, window.height).scale
    assert window.shows(scene.sheet.places[match._umpire.ruleset.data.atlas.hexes[town]].at)
    assert match.picture(None, region.lower()) == paint(scene).png

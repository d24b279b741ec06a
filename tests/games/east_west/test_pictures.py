"""Pictures: that each shows what it is asked for."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from tests.games.east_west.positions import real, sandbox
from whitecell.engine.orders.forms import Answers, resume


def image(picture):
    return Image.open(BytesIO(picture.png)).convert("RGB")


def shown(match, place=None):
    return match._umpire.game.picture(match._umpire.view("west"), place)


def panel(match, label, *choices):
    game, view = match._umpire.game, match._umpire.view("west")
    form = resume(game.orders, view, Answers(label))
    for choice in choices:
        form = form.choose([choice])
    return game.panel_picture(view, form)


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


def test_choosing_a_stack_shades_what_it_cannot_reach():
    picture = image(panel(sandbox("A USA infantry 4 1515"), "Move a stack", "1515"))
    width, height = picture.size
    assert (
        sum(picture.getpixel((width // 2 + 20, height // 2 + 100))) > sum(picture.getpixel((15, 100))) + 100
    )


def test_choices_too_far_apart_for_a_close_up_are_shown_on_the_whole_map():
    assert image(panel(real("china", "missiles"), "Aim a base", "Base6")).width > 1000

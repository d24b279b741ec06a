"""Framing, the laying out of pieces, kept tiles, and what has changed."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageColor

from tests.render.reading import laid_out, legible_words
from whitecell import Match
from whitecell.engine.scenes.changes import changed, with_changes
from whitecell.engine.scenes.scene import WIDTH, Look, Piece, Place, Scene, Sheet, Wash
from whitecell.render.ground import ground
from whitecell.render.text import label
from whitecell.render.windows import around, windows

SQUARES = {
    f"{x},{y}": Place((x + 50, y + 50), ((x, y, x + 100, y, x + 100, y + 100, x, y + 100),))
    for x in range(0, 4000, 100)
    for y in range(0, 2000, 100)
}
FLAT = Sheet((4000, 2000), "#0000ff", places=SQUARES, closest=2, legible=1)
ROUND = replace(FLAT, wraps=True)


@given(st.lists(st.sampled_from(sorted(SQUARES)), min_size=1, max_size=3), st.sampled_from([FLAT, ROUND]))
def test_a_window_shows_what_it_frames_and_stays_on_the_sheet(places, sheet):
    window = around(sheet, places)
    assert all(window.shows(SQUARES[place].at) for place in places)
    assert 0 <= window.top <= 2000 * window.scale - window.height + 1
    assert sheet.wraps or 0 <= window.left <= window.girth - WIDTH


def test_a_close_up_runs_on_across_the_date_line():
    window = around(ROUND, ["3900,500", "0,500"])
    image = ground(window, {"3900,500": Wash("#ff0000"), "0,500": Wash("#00ff00")})
    seen = [image.getpixel(window.pixel(SQUARES[place].at)) for place in ("3900,500", "0,500")]
    assert window.scale == 2 and seen == [(255, 0, 0), (0, 255, 0)]


def test_a_kept_tile_never_shows_another_positions_colours():
    window = around(FLAT, ["500,500"])
    for colour in ("#ff0000", "#00ff00", "#ff0000"):
        image = ground(window, {"500,500": Wash(colour)})
        assert image.getpixel(window.pixel((550, 550))) == ImageColor.getrgb(colour)


def test_choices_too_far_apart_to_read_come_with_a_close_up():
    wide, close = windows(Scene(FLAT, "", focus=["0,0"], lit=["3000,1000"]))
    assert wide.shows((3050, 1050)) and not wide.readable and close.readable and close.shows((50, 50))


def test_a_label_moves_aside_and_one_with_no_room_is_listed():
    def named(name, reach):
        figure = label(name, 28, "#000000")
        return Piece((550, 550), (Look(figure, reach=reach),), listing=(figure,))

    scene = Scene(
        FLAT, "", pieces=[named("Kassel", 0), named("Fulda", 40), named("Gera", 5)], focus=["500,500"]
    )
    _, (kassel, fulda) = laid_out(scene)
    assert kassel.centre == kassel.spot and 30 < abs(fulda.centre[1] - fulda.spot[1]) <= 40
    assert legible_words(scene) == {"Kassel", "Fulda", "Gera"}


def scene_of(match, place=None):
    return match._umpire.game.scene(match._umpire.view(None), place)


def test_a_briefing_rings_where_the_seats_own_things_changed():
    match = Match.new("deluxe", seed=1)
    before = scene_of(match)
    match.adjust("areas.Ukraine.units.ussr.infantry", 1)
    match.adjust("areas.Japan.units.japan.infantry", 1)
    briefed = with_changes(before, scene_of(match), "ussr")
    assert set(changed(before, scene_of(match))) == {"Ukraine", "Japan"}
    assert briefed.ringed == briefed.action == ["Ukraine"]


@pytest.mark.parametrize(("game", "scenario"), [("east-west", "europe"), ("waw85", "breakthrough")])
def test_a_unit_and_its_hex_can_be_read_in_its_close_up(game, scenario):
    match = Match.new(game, scenario, seed=1)
    placed = {name: unit.hex for name, unit in match._umpire.view(None).state.units.items() if unit.hex}
    for name, hex_ in list(placed.items())[::7]:
        words = legible_words(scene_of(match, name))
        assert hex_ in words and (name in words or any(w[-1] == "…" and w[:-1] in name for w in words))


def test_a_tactical_counter_shows_its_values():
    assert any(
        word.startswith("AP 4/") for word in legible_words(scene_of(Match.new("waw85", "tutorial"), "leo1"))
    )

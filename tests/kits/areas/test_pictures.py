"""Regions, close-ups across the map's edge, crowded stacks, alt text, and sides without colour."""

from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageColor, ImageStat

from tests.kits.areas import maps
from tests.render.reading import laid_out
from whitecell import Match
from whitecell.engine.scenes.scene import WIDTH
from whitecell.games.east_west.scene import style as east_west
from whitecell.games.waw85.scene import style as waw85
from whitecell.kits.areas.scene.alt import ALT_CHARACTERS
from whitecell.kits.areas.scene.sides import livery_of
from whitecell.kits.areas.scene.stacks import Chip, _dots, chip_figure
from whitecell.kits.areas.world import World
from whitecell.render.canvas import Canvas
from whitecell.render.ground import ground
from whitecell.render.windows import around

MATCHES = {game: Match.new(game, seed=1) for game in ("deluxe", "nato-warsaw")}
# Machado, Oliveira and Fernandes (2009), at full severity.
SIGHT = {
    "protanopia": (0.152, 1.053, -0.205, 0, 0.115, 0.786, 0.099, 0, -0.004, -0.048, 1.052, 0),
    "deuteranopia": (0.367, 0.861, -0.228, 0, 0.280, 0.673, 0.047, 0, -0.012, 0.043, 0.969, 0),
    "tritanopia": (1.256, -0.077, -0.179, 0, -0.078, 0.931, 0.148, 0, 0.005, 0.691, 0.304, 0),
}


def world_of(match):
    return World.of(match._umpire.view(None))


def picture(match, place=None):
    return match._umpire.game.scene(match._umpire.view(None), place)


def seen(image, sight):
    linear = image.convert("RGB").point(lambda level: 255 * (level / 255) ** 2.2)
    return linear.convert("RGB", SIGHT[sight]).point(lambda level: 255 * (level / 255) ** (1 / 2.2))


def opponents(world):
    powers = world.data.powers
    return [(a, b) for a, b in combinations(powers, 2) if powers[a].side != powers[b].side]


@pytest.mark.parametrize("game", MATCHES)
def test_a_theatre_is_a_place_to_look_at(game):
    match = MATCHES[game]
    assert Image.open(BytesIO(match.picture(match.seats[0], "pacific"))).width == WIDTH
    europe, pacific = picture(match, "Europe").alt, picture(match, "Pacific").alt
    assert "Germany" in europe and "Germany" not in pacific
    assert "Manchuria" in pacific and "Manchuria" not in europe


@pytest.mark.parametrize(("scenario", "offered"), [("europe", "Europe"), ("pacific", "Pacific")])
def test_a_scenario_offers_only_its_own_theatre(scenario, offered):
    umpire = Match.new("deluxe", scenario=scenario, seed=1)._umpire
    assert {each.value for each in umpire.game.places(umpire.view(None))} & {"Europe", "Pacific"} == {offered}


@pytest.mark.parametrize("game", MATCHES)
def test_every_region_is_a_close_up_of_its_areas(game):
    for name in world_of(MATCHES[game]).data.regions:
        maps.check_region(MATCHES[game], name)


@pytest.mark.parametrize(
    ("game", "area", "across"),
    [("deluxe", "Central United States", "Western United States"), ("nato-warsaw", "Midway Rise", "Hawaii")],
)
def test_a_close_up_runs_on_across_the_edge_of_the_map(game, area, across):
    scene = replace(picture(MATCHES[game], area), focus=[area, across])
    (window, laid), places = laid_out(scene), scene.sheet.places
    assert abs(places[area].at[0] - places[across].at[0]) > scene.sheet.size[0] / 2
    assert window.readable and {area, across} <= {each.piece.place for each in laid}
    at_sea = ImageColor.getrgb(scene.sheet.colour)
    assert ground(window, scene.washes).getpixel(window.pixel(places[across].at)) != at_sea


def test_alt_text_says_whose_units_are_where():
    match = MATCHES["deluxe"]
    whole, close = picture(match).alt, picture(match, "Eastern Poland").alt
    assert "Germany has 35 in Germany" in whole and "China has 9 in Szechwan" in whole
    assert all(f"{world_of(match).name(power)} has" in whole for power in match.seats)
    assert "Eastern Poland (USSR, 1): USSR 9 infantry" in close and "Germany has 8 in Slovakia" in close
    assert all(len(alt) <= ALT_CHARACTERS and alt.endswith(".") for alt in (whole, close))


@pytest.mark.parametrize("game", MATCHES)
def test_opponents_differ_in_counter_marker_and_land_even_in_one_colour(game):
    world = world_of(MATCHES[game])

    def shapes(power):
        chip = Chip("", "9", "#000000", livery_of(world, power))
        for figure in (chip_figure(chip), _dots((chip,), True, False), _dots((chip,), False, False)):
            canvas = Canvas(Image.new("RGB", (80, 80), "white"))
            canvas.stick(figure, (40, 40), 1.2)
            yield canvas.image.convert("L")

    for a, b in opponents(world):
        assert livery_of(world, a).pattern != livery_of(world, b).pattern
        for own, other in zip(shapes(a), shapes(b), strict=True):
            assert ImageStat.Stat(ImageChops.difference(own, other)).sum[0] > 30 * 255, (a, b)


@pytest.mark.parametrize("sight", SIGHT)
def test_the_land_of_warsaw_and_of_the_usa_can_be_told_apart_with_colour_blindness(sight):
    scene, areas = picture(MATCHES["nato-warsaw"]), ["Yakut", "Western Canada"]
    window = around(scene.sheet, areas)
    image = seen(ground(window, scene.washes), sight)
    warsaw, usa = (
        ImageStat.Stat(image.crop((x - 12, y - 12, x + 12, y + 12)).convert("L"))
        for x, y in (window.pixel(scene.sheet.places[area].at) for area in areas)
    )
    assert usa.mean[0] - warsaw.mean[0] > 20


@pytest.mark.parametrize("sight", SIGHT)
@pytest.mark.parametrize("liveries", [east_west.LIVERIES, waw85.LIVERIES])
def test_the_hex_games_sides_differ_in_lightness_and_shape_too(liveries, sight):
    one, other = liveries.values()
    dark, light = (seen(Image.new("RGB", (1, 1), each.counter), sight).convert("L") for each in (one, other))
    assert light.getpixel((0, 0)) - dark.getpixel((0, 0)) > 50 and one.rounding > 5 * other.rounding

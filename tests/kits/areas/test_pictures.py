"""Regions, close-ups across the map's edge, crowded stacks, alt text, and sides without colour."""

from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageColor, ImageStat

from tests.kits.areas import maps
from whitecell import Match
from whitecell.kits.areas.pictures import board as pictures
from whitecell.kits.areas.pictures import maps as drawing
from whitecell.kits.areas.pictures.alt import ALT_CHARACTERS
from whitecell.kits.areas.pictures.atlas import sheet_of
from whitecell.kits.areas.pictures.sides import look_of
from whitecell.kits.areas.pictures.stacks import Chip, draw_chip
from whitecell.kits.areas.world import World
from whitecell.render.canvas import Canvas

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
    return match._umpire.game.picture(match._umpire.view(None), place)


def seen(image, sight):
    linear = image.convert("RGB").point(lambda level: 255 * (level / 255) ** 2.2)
    return linear.convert("RGB", SIGHT[sight]).point(lambda level: 255 * (level / 255) ** (1 / 2.2))


def opponents(world):
    powers = world.data.powers
    return [(a, b) for a, b in combinations(powers, 2) if powers[a].side != powers[b].side]


@pytest.mark.parametrize("game", MATCHES)
def test_a_theatre_is_a_place_to_look_at(game):
    match = MATCHES[game]
    assert Image.open(BytesIO(match.picture(match.seats[0], "pacific"))).width == pictures.WIDTH
    europe, pacific = picture(match, "Europe").alt, picture(match, "Pacific").alt
    assert "Germany" in europe and "Germany" not in pacific
    assert "Manchuria" in pacific and "Manchuria" not in europe


@pytest.mark.parametrize(("scenario", "offered"), [("europe", "Europe"), ("pacific", "Pacific")])
def test_a_scenario_offers_only_its_own_theatre(scenario, offered):
    umpire = Match.new("deluxe", scenario=scenario, seed=1)._umpire
    assert {each.value for each in umpire.game.places(umpire.view(None))} & {"Europe", "Pacific"} == {offered}


@pytest.mark.parametrize("game", MATCHES)
def test_a_region_holds_its_areas_and_is_closer_than_the_whole_map(game):
    match = MATCHES[game]
    atlas = maps.atlas_of(match)
    for name, areas in world_of(match).data.regions.items():
        window = maps.window_on(match, areas)
        assert window.scale > 1.5 * pictures.WIDTH / atlas.size[0], name
        assert all(window.shows(atlas.anchors[area]) for area in areas), name


@pytest.mark.parametrize(
    ("game", "area", "across"),
    [("deluxe", "Central United States", "Western United States"), ("nato-warsaw", "Midway Rise", "Hawaii")],
)
def test_a_close_up_runs_on_across_the_edge_of_the_map(game, area, across):
    match = MATCHES[game]
    atlas, window = maps.atlas_of(match), maps.window_on(match, [area, across])
    assert abs(atlas.anchors[area][0] - atlas.anchors[across][0]) > atlas.size[0] / 2
    assert window.scale > 1.5 and {area, across} <= set(maps.check_close_up(match, [area, across]))
    sheet = sheet_of(match._umpire.game.folder.name, world_of(match).data)
    ground = drawing._ground(sheet, world_of(match), window, ()).image
    at_sea = ImageColor.getrgb(drawing.SEA)
    assert ground.getpixel(window.place(atlas.anchors[across])) != at_sea


def test_a_stack_with_no_room_on_the_map_is_spelled_out_under_it(monkeypatch):
    match, listed = MATCHES["deluxe"], []
    monkeypatch.setattr(drawing, "draw_list", lambda _, areas, __: listed.extend(areas))
    world, atlas = world_of(match), maps.atlas_of(match)
    window = maps.window_on(match, ["United Kingdom", "Romania", "Sicily"])
    drawing.close_up(sheet_of("deluxe", world.data), world, window, [])
    placed = drawing.layout(atlas, world, window, [])
    in_full = {area for area, (stack, _) in placed.items() if stack.rows and stack.rows[0][0].icon}
    assert listed and in_full | set(listed) == set(drawing.occupied(atlas, world, window))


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
        look, canvas = look_of(world, power), Canvas.blank(60, 50, "#ffffff")
        draw_chip(canvas, Chip("", "1", "#000000", look), (2, 2))
        markers = [drawing._marker(9, "#000000", look, on_land) for on_land in (True, False)]
        return [canvas.image.convert("L"), *(marker.getchannel("A") for marker in markers)]

    for a, b in opponents(world):
        assert look_of(world, a).pattern != look_of(world, b).pattern
        for own, other in zip(shapes(a), shapes(b), strict=True):
            assert ImageStat.Stat(ImageChops.difference(own, other)).sum[0] > 30 * 255, (a, b)


@pytest.mark.parametrize("sight", SIGHT)
def test_the_land_of_warsaw_and_of_the_usa_can_be_told_apart_with_colour_blindness(sight):
    match = MATCHES["nato-warsaw"]
    world, atlas = world_of(match), maps.atlas_of(match)
    window = maps.window_on(match, ["Yakut", "Western Canada"])
    ground = seen(drawing._ground(sheet_of("nato_warsaw", world.data), world, window, ()).image, sight)
    warsaw, usa = (
        ImageStat.Stat(ground.crop((x - 12, y - 12, x + 12, y + 12)).convert("L"))
        for x, y in (window.place(atlas.anchors[area]) for area in ("Yakut", "Western Canada"))
    )
    assert usa.mean[0] - warsaw.mean[0] > 20

"""What every area game's map must hold to."""

from itertools import combinations

from PIL import Image, ImageDraw

from whitecell.kits.areas.pictures import board as pictures
from whitecell.kits.areas.pictures.atlas import Window, load_atlas
from whitecell.kits.areas.pictures.maps import layout
from whitecell.kits.areas.world import World


def _atlas(match):
    return load_atlas(match._umpire.game.folder.name)


def land_beside(areas, name):
    return {other for other in areas[name]["neighbours"] if not areas[other]["sea"]}


def check_borders(match):
    """Neighbours are mutual, and all can be reached."""
    areas = match.view(None)["board"]["areas"]
    reached = ["Poland"]
    for area in reached:
        assert all(area in areas[other]["neighbours"] for other in areas[area]["neighbours"])
        reached += [other for other in areas[area]["neighbours"] if other not in reached]
    assert set(reached) == set(areas) == set(_atlas(match).anchors)


def check_anchors(match):
    """Each lies in its area."""
    atlas = _atlas(match)
    for name, (x, y) in atlas.anchors.items():
        spot = Image.new("1", (5, 5))
        for xs, ys, _ in atlas.rings[name]:
            ImageDraw.Draw(spot).polygon([(px - x + 2, py - y + 2) for px, py in zip(xs, ys, strict=True)], 1)
        assert spot.getpixel((2, 2)), name


def check_close_up(match, areas):
    """It shows the areas, and no label overlaps another. Returns its layout."""
    world, atlas = World.of(match._umpire.view(None)), _atlas(match)
    window = Window.around(atlas, areas, pictures.WIDTH, pictures.CLOSE_UP, pictures.CLOSEST, pictures.MARGIN)
    placed = layout(atlas, world, window, areas)
    assert {area for area in areas if world.at(area)} <= set(placed)
    for (_, a), (_, b) in combinations(placed.values(), 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
    return placed

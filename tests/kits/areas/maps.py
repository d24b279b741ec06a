"""What every area game's map must hold to."""

import math
from collections import Counter
from itertools import combinations, pairwise

from PIL import Image, ImageDraw

from whitecell.kits.areas.pictures import board as pictures
from whitecell.kits.areas.pictures.atlas import Window, load_atlas, sheet_of
from whitecell.kits.areas.pictures.maps import layout, occupied
from whitecell.kits.areas.world import World

BESIDE = ((3, 0), (-3, 0), (0, 3), (0, -3))
CORNER = 6
"""Areas that meet only at a corner are found side by side at this many points, at most."""


def atlas_of(match):
    return load_atlas(sheet_of(match._umpire.game.folder.name, match._umpire.ruleset.data))


def window_on(match, areas):
    sizes = (pictures.WIDTH, pictures.CLOSE_UP, pictures.CLOSEST, pictures.MARGIN)
    return Window.around(atlas_of(match), areas, *sizes)


def moves(match, by, start, end):
    """The fewest by `land`, `sea` or `air`. By sea it counts between the zones beside the two places."""
    data = match._umpire.ruleset.data
    starts, ends = (data.coast(area) if by == "sea" else [area] for area in (start, end))
    steps, reached = dict.fromkeys(starts, 0), list(starts)
    for area in reached:
        for other in data.links[area]:
            barred = other in data.land and data.land[other].group == "impassable"
            if other not in steps and not barred and (by == "air" or (other in data.land) == (by == "land")):
                steps[other] = steps[area] + 1
                reached.append(other)
    return min((steps[area] for area in ends if area in steps), default=None)


def land_beside(areas, name):
    return {other for other in areas[name]["neighbours"] if not areas[other]["sea"]}


def check_borders(match):
    """Neighbours are mutual, and all can be reached."""
    areas = match.view(None)["board"]["areas"]
    reached = ["Poland"]
    for area in reached:
        assert all(area in areas[other]["neighbours"] for other in areas[area]["neighbours"])
        reached += [other for other in areas[area]["neighbours"] if other not in reached]
    assert set(reached) == set(areas) == set(atlas_of(match).anchors)


def check_anchors(match):
    """Each lies in its area."""
    atlas = atlas_of(match)
    for name, (x, y) in atlas.anchors.items():
        spot = Image.new("1", (5, 5))
        for xs, ys, _ in atlas.rings[name]:
            ImageDraw.Draw(spot).polygon([(px - x + 2, py - y + 2) for px, py in zip(xs, ys, strict=True)], 1)
        assert spot.getpixel((2, 2)), name


def check_drawn_neighbours(match):
    """Areas are neighbours if they share a border in the drawing, and not if they are apart in it."""
    atlas, data = atlas_of(match), match._umpire.ruleset.data
    names = sorted(atlas.rings, key=lambda name: name in data.land)
    image = Image.new("I", atlas.size)
    for number, name in enumerate(names, 1):
        for xs, ys, _ in atlas.rings[name]:
            ImageDraw.Draw(image).polygon(list(zip(xs, ys, strict=True)), number)
    (width, height), pixels, met = atlas.size, image.load(), Counter()
    for name in names:
        for xs, ys, _ in atlas.rings[name]:
            for x, y in _every_other_unit(xs, ys):
                around = {pixels[(x + dx) % width, min(max(y + dy, 0), height - 1)] for dx, dy in BESIDE}
                met.update((name, names[n - 1]) for n in around if n and names[n - 1] != name)
    # An island's zone has no ring round it, so a border need only be found from one side.
    listed = {(name, other) for name, others in data.neighbours.items() for other in others}
    unseen = {(a, b) for a, b in listed if not met[a, b] + met[b, a]}
    unlisted = {pair: samples for pair, samples in met.items() if samples > CORNER and pair not in listed}
    assert not unseen and not unlisted, (unseen, unlisted)


def _every_other_unit(xs, ys):
    along = 0.0
    for (x0, y0), (x1, y1) in pairwise(zip(xs, ys, strict=True)):
        length = math.dist((x0, y0), (x1, y1))
        while along < length:
            yield round(x0 + (x1 - x0) * along / length), round(y0 + (y1 - y0) * along / length)
            along += 2
        along -= length


def close_ups(match):
    """The regions that have room for every unit."""
    world, atlas = World.of(match._umpire.view(None)), atlas_of(match)
    return [
        name
        for name, areas in world.data.regions.items()
        if len(occupied(atlas, world, window_on(match, areas))) <= pictures.MOST_STACKS
    ]


def check_close_up(match, areas):
    """It shows the areas, and no label overlaps another. Returns its layout."""
    world = World.of(match._umpire.view(None))
    placed = layout(atlas_of(match), world, window_on(match, areas), areas)
    assert {area for area in areas if world.at(area)} <= set(placed)
    for (_, a), (_, b) in combinations(placed.values(), 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
    return placed

"""What every area game's map must hold to."""

import math
from collections import Counter
from itertools import combinations, pairwise

from PIL import Image, ImageDraw

from tests.render.reading import laid_out
from whitecell.engine.scenes.shapes import points_of
from whitecell.kits.areas.scene.terrain import sheet_of
from whitecell.render.picture import listed
from whitecell.render.windows import whole

BESIDE = ((3, 0), (-3, 0), (0, 3), (0, -3))
CORNER = 6
"""Areas that meet only at a corner are found side by side at this many points, at most."""


def sheet(match):
    return sheet_of(match._umpire.game.folder.name, match._umpire.ruleset.data)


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
    assert set(reached) == set(areas) == set(sheet(match).places)


def check_anchors(match):
    """Each lies in its area."""
    for name, ((x, y), rings) in sheet(match).places.items():
        spot = Image.new("1", (5, 5))
        for ring in rings:
            ImageDraw.Draw(spot).polygon([(px - x + 2, py - y + 2) for px, py in points_of(ring)], 1)
        assert spot.getpixel((2, 2)), name


def check_drawn_neighbours(match):
    """Areas are neighbours if they share a border in the drawing, and not if they are apart in it."""
    atlas, data = sheet(match), match._umpire.ruleset.data
    names = sorted(atlas.places, key=lambda name: name in data.land)
    image = Image.new("I", atlas.size)
    for number, name in enumerate(names, 1):
        for ring in atlas.places[name].rings:
            ImageDraw.Draw(image).polygon(ring, number)
    (width, height), pixels, met = atlas.size, image.load(), Counter()
    for name in names:
        for ring in atlas.places[name].rings:
            for x, y in _every_other_unit(ring):
                around = {pixels[(x + dx) % width, min(max(y + dy, 0), height - 1)] for dx, dy in BESIDE}
                met.update((name, names[n - 1]) for n in around if n and names[n - 1] != name)
    # An island's zone has no ring round it, so a border need only be found from one side.
    listed = {(name, other) for name, others in data.neighbours.items() for other in others}
    unseen = {(a, b) for a, b in listed if not met[a, b] + met[b, a]}
    unlisted = {pair: samples for pair, samples in met.items() if samples > CORNER and pair not in listed}
    assert not unseen and not unlisted, (unseen, unlisted)


def _every_other_unit(ring):
    along = 0.0
    for (x0, y0), (x1, y1) in pairwise(points_of(ring)):
        length = math.dist((x0, y0), (x1, y1))
        while along < length:
            yield round(x0 + (x1 - x0) * along / length), round(y0 + (y1 - y0) * along / length)
            along += 2
        along -= length


def check_region(match, name):
    """It comes closer, no label hides another, and each of its units is shown or listed."""
    scene = match._umpire.game.scene(match._umpire.view(None), name)
    window, laid = laid_out(scene)
    assert window.scale > 1.3 * whole(scene.sheet).scale
    assert all(window.shows(scene.sheet.places[area].at) for area in scene.focus)
    for a, b in combinations([each.box for each in laid if each.look.reach is not None], 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
    in_full = [each.piece.listing for each in laid if not each.look.brief]
    armed = [piece.listing for piece in scene.pieces if piece.listing and piece.place in scene.focus]
    assert all(each in in_full or each in listed(scene, window, laid) for each in armed)
